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
