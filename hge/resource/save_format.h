// The line that starts a save: "HGESAVE version size checksum". See docs/formats.md.
#pragma once

#include "hge/base/buffer.h"

enum {
    MAX_SAVE_HEADER = 64
};

uint32_t hge_save_checksum(const void *data, size_t size);

bool hge_save_wrap(Buffer *file, const void *data, size_t size);

// Leaves just the game's bytes in `file`, which has a zero byte after it, and a zero after them. A
// file with no trace of that line is all the game's.
bool hge_save_unwrap(const char *path, char *file, size_t *size);
