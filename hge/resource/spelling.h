// Finding how a name is spelled on a disk that tells letter cases apart. Each folder is listed once
// and indexed, and listed again when its time stamp changes.
#pragma once

#include "hge/base/buffer.h"

// The part of `path` from `start` on names no file. If the folder before it has that name in
// another letter case, this puts that in its place.
void hge_respell(Buffer *path, size_t start);

// Writing or deleting a file changes its folder's stamp too. Take the stamp before, and pass it
// afterwards, and the index is updated instead of being built again.
uint64_t hge_stamp_folder_of(const char *path);
void hge_note_own_change(const char *path, uint64_t stamp_before);
