// What an export notes beside a string, so that an import can tell who has changed it since. A
// stamp such as "h5f1c09ab77e2 original=1b2c3d4e en=1b2c3d4e de=9a8b7c6d! fr=0" has fingerprints of
// the name, of the original, and of the text in each language. A ! marks an outdated translation.
#pragma once

#include "hge/base/buffer.h"

#define OWN_COLUMN "default" // stands for the table's own language where a tag cannot

// 0 for no text. Files keep these, so they must never change.
typedef uint32_t Fingerprint;
Fingerprint hge_fingerprint(const char *text);

enum {
    STAMP_KEY_SIZE = sizeof "h5f1c09ab77e2"
};

// The first word of the stamp for this name.
const char *hge_stamp_key(const char *name, char key[STAMP_KEY_SIZE]);

bool hge_begin_stamp(Buffer *out, const char *name, const char *original);
bool hge_add_to_stamp(Buffer *out, const char *language, const char *text, bool is_outdated);

// A string as it was exported.
typedef struct Sent {
    bool is_known, was_outdated;
    Fingerprint text, original;
} Sent;

Sent hge_read_stamp(const char *stamp, const char *language);
