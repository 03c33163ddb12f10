#include "hge/base/file.h"

#include "hge/base/buffer.h"
#include "hge/base/error.h"
#include "hge/base/memory.h"
#include "hge/base/utf8.h"

#include <dirent.h>
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

FileKind hge_file_kind(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return FILE_MISSING;
    return S_ISDIR(status.st_mode) ? FILE_FOLDER : FILE_PLAIN;
}

uint64_t hge_file_stamp(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return 0;
    uint64_t changed =
        (uint64_t)status.st_ctim.tv_sec * 1000000000 + (uint64_t)status.st_ctim.tv_nsec;
    return ((changed * 1000003 + (uint64_t)status.st_size) * 1000003 + status.st_ino) * 2 + 1;
}

static void report_failure(const char *name, bool reading)
{
    hge_error_in(name, "cannot %s the file: %s", reading ? "read" : "write", strerror(errno));
}

FILE *hge_file_open(const char *path, const char *mode)
{
    FILE *file = fopen(path, mode);
    if (!file)
        report_failure(path, mode[0] == 'r');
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
    struct stat status;
    FILE *file = fopen(path, "rb");
    if (!file || fstat(fileno(file), &status) != 0) {
        report_failure(name, true);
        goto failed;
    }
    // The size is only a hint: a pipe has none, and a file may be growing.
    for (uint64_t expected = (uint64_t)status.st_size; !feof(file); expected = content.length) {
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

static bool write_whole(const char *path, const void *data, size_t size, bool sync)
{
    FILE *file = fopen(path, "wb");
    if (!file)
        return false;
    bool written = (size == 0 || fwrite(data, 1, size, file) == size) && fflush(file) == 0 &&
                   (!sync || fsync(fileno(file)) == 0);
    return fclose(file) == 0 && written;
}

// `old` is NULL if there is no file yet.
static bool write_and_rename(const char *draft, const char *path, const struct stat *old,
                             const void *data, size_t size)
{
    if (old && access(path, W_OK) != 0)
        return false;
    if (!write_whole(draft, data, size, true))
        return false;
    if (old)
        chmod(draft, old->st_mode & 0777);
    return rename(draft, path) == 0;
}

#define DRAFT_SUFFIX ".hge-draft"

bool hge_file_is_draft(const char *name)
{
    const char *extension = strrchr(name, '.');
    return extension && strcmp(extension, DRAFT_SUFFIX) == 0;
}

// A draft is named after its file and its process, which may have been killed since.
static bool remove_if_abandoned(const char *name, void *file)
{
    const char *path = file, *own_name = path + hge_folder_length(path);
    size_t length = strlen(own_name);
    if (!hge_file_is_draft(name) || strncmp(name, own_name, length) != 0 || name[length] != '.')
        return true;
    char *end;
    long process = strtol(name + length + 1, &end, 10);
    Buffer draft = {0};
    if (process > 0 && strcmp(end, DRAFT_SUFFIX) == 0 && kill((pid_t)process, 0) != 0 &&
        errno == ESRCH && hge_buffer_printf(&draft, "%s%s", path, name + length))
        remove(draft.data);
    hge_buffer_free(&draft);
    return true;
}

static void remove_abandoned_drafts(const char *path)
{
    char *folder = hge_copy_text(path, hge_folder_length(path));
    if (folder)
        hge_folder_list(*folder ? folder : ".", remove_if_abandoned, (void *)path);
    hge_free(folder);
}

bool hge_file_replace(const char *path, const void *data, size_t size)
{
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) { // a device or a pipe must not be renamed over
        bool written = write_whole(path, data, size, false);
        if (!written)
            report_failure(path, false);
        return written;
    }
    char *behind_links = realpath(path, NULL);
    const char *real = behind_links ? behind_links : path;
    remove_abandoned_drafts(real);
    Buffer draft = {0};
    bool replaced = hge_buffer_printf(&draft, "%s.%ld" DRAFT_SUFFIX, real, (long)getpid());
    if (replaced && !write_and_rename(draft.data, real, exists ? &old : NULL, data, size)) {
        report_failure(path, false);
        remove(draft.data);
        replaced = false;
    }
    hge_buffer_free(&draft);
    free(behind_links);
    return replaced;
}

bool hge_file_delete(const char *path)
{
    if (unlink(path) == 0 || errno == ENOENT)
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

bool hge_folder_create(const char *path)
{
    bool created = true;
    for (const char *slash = strchr(path + 1, '/'); created && slash;
         slash = strchr(slash + 1, '/')) {
        char *folder = hge_copy_text(path, (size_t)(slash - path));
        created = folder && (hge_file_kind(folder) == FILE_FOLDER || mkdir(folder, 0700) == 0);
        if (folder && !created)
            hge_error_in(folder, "cannot create the folder: %s", strerror(errno));
        hge_free(folder);
    }
    return created;
}

void hge_folder_list(const char *path, bool (*visit)(const char *name, void *user), void *user)
{
    DIR *folder = opendir(path);
    if (!folder)
        return;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        bool is_dots = strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0;
        if (!is_dots && !visit(entry->d_name, user))
            break;
    }
    closedir(folder);
}
