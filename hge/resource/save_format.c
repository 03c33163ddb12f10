#include "hge/resource/save_format.h"

#include "hge/base/error.h"
#include "hge/base/memory.h"
#include "hge/base/utf8.h"

#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define TAG "HGESAVE "
#define BOM "\xEF\xBB\xBF"

enum {
    VERSION = 1,
    TAG_LENGTH = sizeof TAG - 1,
    CHECKSUM_DIGITS = 8,
    SHORTEST_HEADER = sizeof(TAG "1 0 00000000\n") - 1,
};

uint32_t hge_save_checksum(const void *data, size_t size)
{
    return SDL_crc32(0, data, size);
}

static size_t write_header(char header[MAX_SAVE_HEADER], const void *data, size_t size)
{
    return (size_t)snprintf(header, MAX_SAVE_HEADER, TAG "%d %lu %08lX\n", VERSION,
                            (unsigned long)size, (unsigned long)hge_save_checksum(data, size));
}

bool hge_save_wrap(Buffer *file, const void *data, size_t size)
{
    char header[MAX_SAVE_HEADER];
    return hge_buffer_add(file, header, write_header(header, data, size)) &&
           (size == 0 || hge_buffer_add(file, data, size));
}

static size_t count_same(const char *a, const char *b, size_t length)
{
    size_t same = 0;
    for (size_t i = 0; i < length; i++)
        same += a[i] == b[i];
    return same;
}

// Whether the tag is there with one wrong byte, further along the first line, or in UTF-16.
static bool has_most_of_tag(const char *file, size_t size)
{
    char line[MAX_SAVE_HEADER + 1] = "";
    for (size_t i = 0, length = 0; i < size && i < MAX_SAVE_HEADER && file[i] != '\n'; i++) {
        if (file[i])
            line[length++] = file[i];
    }
    for (const char *at = line; *at; at++) {
        if (hge_after_prefix(at, TAG))
            return true;
    }
    return size >= TAG_LENGTH && count_same(file, TAG, TAG_LENGTH) >= TAG_LENGTH - 1;
}

// Whether the file is what is left when the start of a header of this length has been destroyed:
// the header ends in most of the right checksum, or is right wherever it has not been zeroed.
static bool ends_header_at(const char *file, size_t size, size_t length)
{
    size_t zeros = 0;
    while (zeros < length && !file[zeros])
        zeros++;
    if (file[length - 1] != '\n')
        return zeros == length && length >= SHORTEST_HEADER;
    char expected[MAX_SAVE_HEADER];
    const char *expected_end = expected + write_header(expected, file + length, size - length);
    const size_t rest = length - zeros, digits = CHECKSUM_DIGITS + 1;
    if (zeros >= TAG_LENGTH && rest <= digits)
        return memcmp(file + zeros, expected_end - rest, rest) == 0;
    return length >= digits && size > length &&
           count_same(file + length - digits, expected_end - digits, digits) >= digits - 2;
}

// A file that does not start with the tag was edited by hand, or else has lost its header. Returns
// what is wrong with it, or NULL if nothing suggests the latter.
static const char *fault_without_tag(const char *file, size_t size)
{
    if (size == 0)
        return "is empty";
    if (size < TAG_LENGTH && memcmp(file, TAG, size) == 0)
        return "is cut short";
    if (!*file && memcmp(file, file + 1, size - 1) == 0)
        return "has only zero bytes in it";
    bool lost = has_most_of_tag(file, size);
    for (size_t length = 1; !lost && length <= size && length < MAX_SAVE_HEADER / 2; length++)
        lost = ends_header_at(file, size, length);
    return lost ? "has a damaged first line" : NULL;
}

// Leaves the data at the start of the file if it is what the header says.
static bool take_data(char *file, size_t *size, const char *header, size_t length)
{
    const char *line_end = memchr(header, '\n', length);
    const size_t start = line_end ? (size_t)(line_end + 1 - header) : length;
    char expected[MAX_SAVE_HEADER];
    if (write_header(expected, header + start, length - start) != start ||
        memcmp(expected, header, start) != 0)
        return false;
    *size = length - start;
    memmove(file, header + start, *size + 1);
    return true;
}

// An editor or a version control system may have turned every line ending into CR LF.
static bool take_data_without_crs(char *file, size_t *size, const char *header, size_t length)
{
    const char *line_end = memchr(header, '\n', length);
    char *plain = line_end && line_end[-1] == '\r' ? hge_alloc(length + 1, 1) : NULL;
    size_t kept = 0;
    for (size_t i = 0; plain && i < length; i++) {
        if (header[i] != '\r' || header[i + 1] != '\n')
            plain[kept++] = header[i];
    }
    const bool taken = plain && take_data(file, size, plain, kept);
    hge_free(plain);
    return taken;
}

bool hge_save_unwrap(const char *path, char *file, size_t *size)
{
    const size_t mark = strncmp(file, BOM, strlen(BOM)) == 0 ? strlen(BOM) : 0;
    const char *header = file + mark;
    const size_t length = *size - mark;
    if (strncmp(header, TAG, TAG_LENGTH) != 0) {
        const char *fault = fault_without_tag(header, length);
        if (fault)
            hge_error_in(path, "this save %s", fault);
        return !fault;
    }
    const Place place = {.file = path, .line = 1};
    char *after_version = NULL;
    const long version = strtol(header + TAG_LENGTH, &after_version, 10);
    if (version > VERSION) {
        hge_error_at(place, "this save has version %ld, and this hge reads up to version %d",
                     version, VERSION);
        return false;
    }
    if (take_data(file, size, header, length) || take_data_without_crs(file, size, header, length))
        return true;
    const char *line_end = memchr(header, '\n', length);
    const bool is_short =
        !line_end || (size_t)(header + length - line_end - 1) < strtoul(after_version, NULL, 10);
    hge_error_at(place, "this save %s; to use it as it is, delete its first line",
                 is_short ? "is cut short" : "has been damaged or edited");
    return false;
}
