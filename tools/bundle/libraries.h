// The shared libraries that a Linux program needs, as ldd, objdump and dpkg-query know them.
#pragma once

#include "text.h"

typedef struct Library {
    const char *name, *path;
    bool is_stub; // see stubs.h
    List needs;
    bool is_spare;                 // used only on a machine that has none of its own
    const char *package, *version; // NULL if unknown
} Library;

typedef struct Libraries {
    Library *items; // without glibc and the GL libraries, which are never carried
    int count;
    int glibc[2]; // the oldest version that they and the program run with
    const char *processor;
} Libraries;

bool find_libraries(const char *program, Libraries *libraries);
void free_libraries(Libraries *libraries);
