// What host.c needs of the operating system: os_posix.c or os_windows.c, which also have host.h's
// path_kind() and real_path(). Nothing is printed; a failure leaves its cause in errno.
#pragma once

#include <hge/api.h>

#include <stdio.h>

// From the root, with forward slashes. A kept string.
const char *os_full_path(const char *path);

bool os_is_link(const char *path);
bool os_make_folder(const char *path);

// Replaces a file that is there.
bool os_move(const char *from, const char *to);

// A file, a link or an empty folder.
bool os_remove(const char *path);

// A new file, to write in binary. If it `runs`, it is marked as a program.
FILE *os_create(const char *path, bool runs);
bool os_sync(FILE *file);

// Has the terminal show UTF-8 and obey escape codes.
void os_prepare_terminal(void);
