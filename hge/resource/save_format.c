#include "hge/resource/save_format.h"

#include "hge/base/error.h"

#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define TAG "HGESAVE "

enum {
    VERSION = 1
};

static size_t write_header(char header[MAX_SAVE_HEADER], const void *data, size_t size)
{
    return (size_t)snprintf(header, MAX_SAVE_HEADER, TAG "%d %lu %08lX\n", VERSION,
                            (unsigned long)size, (unsigned long)SDL_crc32(0, data, size));
}

bool hge_save_wrap(Buffer *file, const void *data, size_t size)
{
    char header[MAX_SAVE_HEADER];
    return hge_buffer_add(file, header, write_header(header, data, size)) &&
           (size == 0 || hge_buffer_add(file, data, size));
}

bool hge_save_unwrap(const char *path, char *file, size_t *size)
{
    if (strncmp(file, TAG, strlen(TAG)) != 0)
        return true;
    const Place place = {.file = path, .line = 1};
    char *after_version = NULL;
    long version = strtol(file + strlen(TAG), &after_version, 10);
    if (version > VERSION) {
        hge_error_at(place, "this save has version %ld, and this hge reads up to version %d",
                     version, VERSION);
        return false;
    }
    const char *line_end = memchr(file, '\n', *size);
    const size_t start = line_end ? (size_t)(line_end + 1 - file) : *size, length = *size - start;
    char expected[MAX_SAVE_HEADER];
    if (write_header(expected, file + start, length) != start ||
        memcmp(expected, file, start) != 0) {
        bool is_short = !line_end || length < strtoul(after_version, NULL, 10);
        hge_error_at(place, "this save %s; to use it as it is, delete its first line",
                     is_short ? "is cut short" : "has been damaged or edited");
        return false;
    }
    memmove(file, file + start, length + 1);
    *size = length;
    return true;
}
