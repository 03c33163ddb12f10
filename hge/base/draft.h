// Replacing a file atomically. The new content goes to a temporary file beside it, the draft, which
// is then renamed over the old one. So after a crash or on a full disk the file is either wholly
// old or wholly new.
//
// A file's draft always has the same name and is held locked. Writers therefore take turns, also
// across processes, and a draft that a killed process left behind is simply used again.
#pragma once

#include <hge/api.h>

#include <stdio.h>

typedef struct Draft {
    const char *name; // of the file, in messages
    char *path;       // of the file
    char *own_path;   // NULL for a device or a pipe, which is written directly
    FILE *file;
} Draft;

// Waits until nobody else is writing the file, so that it can be read and then replaced without
// losing their change. If `path` is a link, the file behind it is replaced. `path` must outlive the
// draft, which must be closed even if this fails.
bool hge_draft_open(Draft *draft, const char *path);

// Replaces the file. With `durable`, the data is on the disk before it takes the old file's place.
bool hge_draft_commit(Draft *draft, const void *data, size_t size, bool durable);

// Discards the draft unless it has been committed. One that is all zero is ignored.
void hge_draft_close(Draft *draft);
