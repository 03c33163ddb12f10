// What differs between operating systems: os_posix.c or os_windows.c. All text is UTF-8. Nothing is
// reported here; a failure leaves its cause in errno.
#pragma once

#include <hge/api.h>

#include <stdio.h>

typedef struct FileStatus {
    bool is_folder;
    bool is_regular; // rather than a device or a pipe
    bool is_program; // where permissions say so
    uint64_t size;
    uint64_t changed, identity;
    int64_t written; // in seconds since 1970
} FileStatus;

bool hge_os_status(const char *path, FileStatus *status);
bool hge_os_is_link(const char *path);

// Whether a file last changed so long ago that another change would give it another `changed`.
bool hge_os_has_settled(const char *path);

// `mode` is "rb", "wb", or "r+b" to write into a file that exists and keep what it has. An open
// file may still be replaced or removed.
FILE *hge_os_open(const char *path, const char *mode);

// Creates or empties a file and opens it to write, as the only one to do so. If another process or
// thread has it open like this, errno is EBUSY. While open, it can still be renamed or removed.
FILE *hge_os_open_locked(const char *path);

// Waits until what has been flushed is on the disk.
bool hge_os_sync(FILE *file);

// Puts `draft` in the place of `path`, with its permissions, unless that file is read-only.
bool hge_os_replace(const char *draft, const char *path);

bool hge_os_remove(const char *path);
bool hge_os_remove_folder(const char *path); // an empty one, or a link to any
bool hge_os_make_folder(const char *path, bool is_private);

// Lets whoever may read a file run it too.
bool hge_os_make_program(const char *path);

// Calls `visit` with each name in a folder, even . and .., until it returns false.
bool hge_os_list(const char *path, bool (*visit)(const char *name, void *user), void *user);

// These give text to free with hge_free(), or NULL.
char *hge_os_full_path(const char *path);    // from the root, with forward slashes
char *hge_os_behind_links(const char *path); // the same, for a file that exists, with no link in it
char *hge_os_program_path(void);             // without any .exe
char *hge_os_data_folder(void);              // where this user's programs keep theirs

// NULL if it is not set. The text lasts until the variable changes.
const char *hge_os_variable(const char *name);

// NULL unsets it.
void hge_os_set_variable(const char *name, const char *value);

long hge_os_process(void);

void hge_os_sleep(double seconds);
