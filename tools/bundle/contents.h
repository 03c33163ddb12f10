// Looking into each of a game's files, also inside its packs.
#pragma once

#include "bundle/bundle.h"

typedef struct Content {
    const char *name;
    const char *path; // NULL in a pack
    const char *head; // up to its first MiB
    size_t size;      // of that
    bool is_locked;   // by a password, so only its name is known
} Content;

// Stops, and gives false, when `visit` does.
bool visit_game_files(Bundle *bundle, bool (*visit)(Bundle *bundle, const Content *file));
