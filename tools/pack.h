#pragma once

#include "text.h"

typedef struct PackOptions {
    const char *password;  // or NULL
    bool compiles_shaders; // each one's compiled form goes beside it
} PackOptions;

// Writes a ZIP file of `names`, which are relative to `folder`.
bool write_pack(const char *path, const char *folder, const List *names, PackOptions options);
