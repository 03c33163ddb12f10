// The one place where files are opened. Paths are UTF-8 and used as they are. Failures are
// reported with the path and the system's reason.
#pragma once

#include <hge/api.h>

#include <stdio.h>

#define MAX_FILE_SIZE ((size_t)1 << 30)
#define MAX_TEXT_SIZE ((size_t)256 << 20)

typedef enum FileKind {
    FILE_MISSING,
    FILE_PLAIN,
    FILE_FOLDER
} FileKind;

FileKind hge_file_kind(const char *path);
FILE *hge_file_open(const char *path, const char *mode);

// The whole file with a zero byte after it, to free with hge_free(). Messages call it `name`.
char *hge_file_read(const char *path, const char *name, size_t limit, size_t *size);

// Whether `size` is within `limit`; if not, reports that.
bool hge_check_file_size(const char *name, uint64_t size, size_t limit);

// Creates or replaces a file so that, whatever happens, it is either the old one or the new one.
bool hge_file_replace(const char *path, const void *data, size_t size);

// Calls `visit` with each name in a folder but . and .., until it returns false. Reports nothing.
void hge_folder_list(const char *path, bool (*visit)(const char *name, void *user), void *user);
