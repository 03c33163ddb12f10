// Files and programs for the hge command, over hge/base/file.h. Paths are relative to the working
// directory, and failures are printed.
#pragma once

#include "text.h"

typedef enum PathKind {
    PATH_MISSING,
    PATH_FILE,
    PATH_FOLDER,
    PATH_OTHER // a device, a pipe, or a link to nothing
} PathKind;

// Prints that `what` could not be done to `path`, and errno's cause. Gives false.
bool cannot(const char *what, const char *path);

PathKind path_kind(const char *path);

// The library finds relative names beside the executable, so it is given these. A kept string.
const char *absolute_path(const char *path);

// The same with no links, . or .. in it; NULL, without a word, if there is no such file.
const char *real_path(const char *path);

// Without the working directory at its start.
const char *short_path(const char *path);

// Whether `path` may be written: it is not there yet, or `force` is set. If not, says so.
bool may_write(const char *path, bool force);

// Makes a folder and those above it.
bool make_folders(const char *path);

// Adds a whole file, of up to 1 GiB, to `content`.
bool read_file(const char *path, Buffer *content);

// These make the folders on the way. Whatever happens, the file is the old one or the new one.
bool write_file(const char *path, const void *data, size_t size);
bool write_program(const char *path, const void *data, size_t size);
bool copy_file(const char *from, const char *to);

// A name beside `path` for work in progress, and the step that then puts it in its place.
const char *draft_path(const char *path);
bool move_path(const char *from, const char *to);

// Removes a file, or a folder with all in it. Links are not followed.
bool remove_tree(const char *path);

// Adds the sorted names in a folder, hidden ones too.
bool list_folder(const char *folder, List *names);

// Adds every file under a folder, sorted and relative to it, but nothing hidden.
bool list_tree(const char *folder, List *names);

typedef struct Launch {
    const char *folder;           // to run in
    const char *const *variables; // "NAME=value" to set or "NAME" to unset, up to a NULL
    Buffer *output;               // collects stdout, which is otherwise ours
    Buffer *errors;               // the same for stderr; it may be `output`
} Launch;

// Runs a program from PATH without a shell, and waits for it. `words` ends in NULL, and `launch`
// may be NULL. Gives its exit status, 128 plus a signal's number, or -1 if it could not be started.
int run_program(const char *const *words, const Launch *launch);

// Where PATH has a program, or NULL without a word.
const char *find_program(const char *name);

// The running hge command's real path, or NULL.
const char *own_path(void);

bool errors_go_to_terminal(void);

// Has a Windows console show UTF-8 and obey escape codes.
void prepare_terminal(void);
