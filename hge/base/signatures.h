// Naming a file's format from its first bytes, so that a loader can say what it was given.
#pragma once

#include <hge/api.h>

enum {
    SIGNATURE_SIZE = 72 // this many bytes are enough to tell
};

// For a loader that does not recognise a file. If the file has a known signature, reports what it
// is and what to export instead, and returns true. `wanted` is what the loader reads, such as
// "a sound"; with NULL, only formats that no part of hge reads are reported.
bool hge_refuse_by_signature(const char *name, const void *bytes, size_t size, const char *wanted);

// Whether the bytes from `offset` on are those of `mark`.
bool hge_has_mark(const void *bytes, size_t size, size_t offset, const char *mark);

// The formats of optional decoders. By these the loaders choose one, and hge bundle links it.
bool hge_is_gif(const void *bytes, size_t size);
bool hge_is_webp(const void *bytes, size_t size);
bool hge_is_xml(const void *bytes, size_t size);
bool hge_is_flac(const void *bytes, size_t size); // also within Ogg
bool hge_is_opus(const void *bytes, size_t size);
bool hge_is_vorbis(const void *bytes, size_t size); // any other Ogg file
