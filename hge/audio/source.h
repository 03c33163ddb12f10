// The bytes of a sound file, in memory or on the disk.
#pragma once

#include <hge/api.h>

#include <stdio.h>

typedef struct Source {
    char *name;
    FILE *file;          // or
    uint8_t *memory;     // both owned
    int64_t start, size; // the part that is seen, which a container may narrow
    int64_t at;          // within that
} Source;

// With `leave_on_disk`, a file that is in no pack is only opened.
bool hge_source_open(Source *source, const char *filename, bool leave_on_disk);
bool hge_source_copy(Source *source, const void *data, size_t size, const char *name);
void hge_source_close(Source *source);

// These give how many bytes there were.
size_t hge_source_read(Source *source, void *bytes, size_t size);
size_t hge_source_read_at(Source *source, int64_t at, void *bytes, size_t size);

// As fseek(), but it gives the new place, or -1.
int64_t hge_source_seek(Source *source, int64_t offset, int whence);
