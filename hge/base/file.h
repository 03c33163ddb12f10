// The one place where files are opened. Paths are UTF-8 and used as they are. Failures are
// reported with the path and the system's reason.
#pragma once

#include <hge/api.h>

#include <stdio.h>

#define MAX_FILE_SIZE ((size_t)1 << 30)
#define MAX_TEXT_SIZE ((size_t)256 << 20)
#define DRAFT_SUFFIX ".hge-draft" // of a temporary file

typedef enum FileKind {
    FILE_MISSING,
    FILE_PLAIN,
    FILE_FOLDER
} FileKind;

FileKind hge_file_kind(const char *path);

// A number that changes whenever the file does; 0 if there is none.
uint64_t hge_file_stamp(const char *path);

FILE *hge_file_open(const char *path, const char *mode);

// The whole file with a zero byte after it, to free with hge_free(). Messages call it `name`.
char *hge_file_read(const char *path, const char *name, size_t limit, size_t *size);

// Whether `size` is within `limit`; if not, reports that.
bool hge_check_file_size(const char *name, uint64_t size, size_t limit);

// These three are in draft.c.

// Creates or replaces a file so that, whatever happens, it is either the old one or the new one.
bool hge_file_replace(const char *path, const void *data, size_t size);

// The step within that: writes a temporary file and renames it to `path`, even over a link. With
// `durable` it first waits for the disk. Messages call the file `name`.
bool hge_file_put(const char *path, const char *name, const void *data, size_t size, bool durable);

// Whether a name is that of a file which hge_file_replace() is writing, or was when it was killed.
bool hge_file_is_draft(const char *name);

// True if the file is not there afterwards.
bool hge_file_delete(const char *path);

// The length of a path up to and including its last slash or backslash.
size_t hge_folder_length(const char *path);

// One spelling for all the names of a file: small letters, single slashes, and no . or .. that can
// be done without. Free it with hge_free().
char *hge_path_key(const char *path);

// Creates each missing folder up to the path's last slash. Only its owner may open a private one.
bool hge_folder_create(const char *path, bool is_private);

// Calls `visit` with each name in a folder but . and .., until it returns false. Reports nothing,
// but gives false, with errno set, if the folder cannot be read.
bool hge_folder_list(const char *path, bool (*visit)(const char *name, void *user), void *user);
