#include "hge/base/file.h"

#include "hge/base/buffer.h"
#include "hge/base/error.h"
#include "hge/base/memory.h"
#include "hge/base/os.h"
#include "hge/base/utf8.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

FileKind hge_file_kind(const char *path)
{
    FileStatus status;
    if (!hge_os_status(path, &status))
        return FILE_MISSING;
    return status.is_folder ? FILE_FOLDER : FILE_PLAIN;
}

uint64_t hge_file_stamp(const char *path)
{
    FileStatus status;
    if (!hge_os_status(path, &status))
        return 0;
    return ((status.changed * 1000003 + status.size) * 1000003 + status.identity) * 2 + 1;
}

static void report_failure(const char *name, bool reading)
{
    hge_error_in(name, "cannot %s the file: %s", reading ? "read" : "write", strerror(errno));
}

FILE *hge_file_open(const char *path, const char *mode)
{
    FILE *file = hge_os_open(path, mode);
    if (!file)
        report_failure(path, mode[0] == 'r' && mode[1] != '+');
    return file;
}

bool hge_check_file_size(const char *name, uint64_t size, size_t limit)
{
    if (size > limit)
        hge_error_in(name, "the file is larger than the limit of %zu MiB", limit >> 20);
    return size <= limit;
}

char *hge_file_read(const char *path, const char *name, size_t limit, size_t *size)
{
    Buffer content = {0};
    FileStatus status;
    FILE *file = hge_os_status(path, &status) ? hge_os_open(path, "rb") : NULL;
    if (!file) {
        report_failure(name, true);
        goto failed;
    }
    // The size is only a hint: a pipe has none, and a file may be growing.
    for (uint64_t expected = status.size; !feof(file); expected = content.length) {
        if (!hge_check_file_size(name, expected, limit) ||
            !hge_buffer_reserve(&content, (size_t)expected - content.length + 1))
            goto failed;
        size_t room = content.capacity - content.length - 1;
        size_t got = fread(content.data + content.length, 1, room, file);
        if (ferror(file)) {
            report_failure(name, true);
            goto failed;
        }
        hge_buffer_truncate(&content, content.length + got);
    }
    fclose(file);
    *size = content.length;
    return hge_buffer_take(&content);
failed:
    if (file)
        fclose(file);
    hge_buffer_free(&content);
    return NULL;
}

bool hge_file_delete(const char *path)
{
    if (hge_os_remove(path) || errno == ENOENT)
        return true;
    hge_error_in(path, "cannot delete the file: %s", strerror(errno));
    return false;
}

size_t hge_folder_length(const char *path)
{
    size_t length = strlen(path);
    while (length && path[length - 1] != '/' && path[length - 1] != '\\')
        length--;
    return length;
}

char *hge_path_key(const char *path)
{
    Buffer key = {0};
    for (int depth = 0; *path; path += strspn(path, "/\\")) {
        const char *end = path + strcspn(path, "/\\");
        bool up = end - path == 2 && strncmp(path, "..", 2) == 0;
        if (up && depth > 0 && !key.failed) {
            hge_buffer_truncate(&key, hge_folder_length(key.data) - 1);
            depth--;
        } else if (end - path > 1 || (end > path && *path != '.')) {
            hge_buffer_add_char(&key, '/');
            while (path < end)
                hge_buffer_add_utf8(&key, hge_fold_case(hge_utf8_next(&path)));
            depth += !up;
        }
        path = end;
    }
    return hge_buffer_take(&key);
}

#ifdef _WIN32
#define OS_SEPARATORS "/\\"
#else
#define OS_SEPARATORS "/" // in a real path, a backslash is part of a name
#endif

bool hge_folder_create(const char *path, bool is_private)
{
    size_t length = strlen(path);
    while (length && !strchr(OS_SEPARATORS, path[length - 1]))
        length--;
    if (length <= 1)
        return true;
    char *folder = hge_copy_text(path, length - 1);
    if (!folder)
        return false;
    bool created = hge_file_kind(folder) == FILE_FOLDER;
    if (!created && hge_folder_create(folder, is_private)) {
        created = hge_os_make_folder(folder, is_private) || hge_file_kind(folder) == FILE_FOLDER;
        if (!created)
            hge_error_in(folder, "cannot create the folder: %s", strerror(errno));
    }
    hge_free(folder);
    return created;
}

typedef struct Visitor {
    bool (*visit)(const char *name, void *user);
    void *user;
} Visitor;

static bool visit_unless_dots(const char *name, void *user)
{
    const Visitor *visitor = user;
    return strcmp(name, ".") == 0 || strcmp(name, "..") == 0 || visitor->visit(name, visitor->user);
}

bool hge_folder_list(const char *path, bool (*visit)(const char *name, void *user), void *user)
{
    return hge_os_list(path, visit_unless_dots, &(Visitor){visit, user});
}
