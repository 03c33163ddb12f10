// What a bundle for Linux and one for Windows share.
#pragma once

#include "hge/base/map.h"
#include "text.h"
#include "tool.h"

#define HGE_LICENSE "licenses/hge.txt"

typedef struct Bundle {
    const struct Target *target;
    const char *program;
    List from, to; // files to copy, and their places in the bundle
    Map sources;   // from each of `to` to its `from`

    // The target's plan() sets these.
    const char *name, *platform; // together, the folder's name
    const char *needs;           // of the player's machine
    Buffer credits;              // a line for each library
} Bundle;

typedef struct Target {
    const char *program_folder; // in the bundle, with its slash
    const char *archive_extension;

    // Adds the program's libraries and their licences.
    bool (*plan)(Bundle *bundle, const Arguments *arguments);

    // Adds to `folder` what is not a copy, and makes the archive, which is beside it.
    bool (*finish)(const Bundle *bundle, const char *folder, const char *archive);
} Target;

extern const Target linux_target, windows_target;

// `to` is a kept string.
bool plan_file(Bundle *bundle, const char *from, const char *to);
