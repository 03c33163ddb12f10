#include "host.h"

#include "os.h"
#include "tool.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

bool cannot(const char *what, const char *path)
{
    return fail(short_path(path), "cannot %s: %s", what, strerror(errno));
}

const char *absolute_path(const char *path)
{
    const char *full = os_full_path(path);
    size_t length = strlen(full);
    while (length > 1 && full[length - 1] == '/')
        length--;
    return kept_printf("%.*s", (int)length, full);
}

const char *short_path(const char *path)
{
    int cause = errno;
    const char *folder = real_path(".");
    size_t length = folder ? strlen(folder) : 0;
    errno = cause;
    return length > 1 && starts_with(path, folder) && path[length] == '/' ? path + length + 1
                                                                          : path;
}

bool may_write(const char *path, bool force)
{
    return force || path_kind(path) == PATH_MISSING ||
           fail(short_path(path), "this exists already; --force writes over it");
}

bool make_folders(const char *path)
{
    if (path_kind(path) == PATH_FOLDER)
        return true;
    const char *above = folder_of(path);
    if (strcmp(above, path) != 0 && !make_folders(above))
        return false;
    return os_make_folder(path) || path_kind(path) == PATH_FOLDER ||
           cannot("make the folder", path);
}

bool read_file(const char *path, Text *content)
{
    const size_t limit = (size_t)1 << 30;
    struct stat status;
    FILE *file = stat(path, &status) == 0 ? fopen(path, "rb") : NULL;
    if (!file)
        return cannot("read the file", path);
    char piece[1 << 16];
    size_t total = 0, got;
    bool fits = (uint64_t)status.st_size <= limit;
    for (text_add(content, "", 0); fits && (got = fread(piece, 1, sizeof piece, file));) {
        text_add(content, piece, got);
        fits = (total += got) <= limit;
    }
    bool read = !ferror(file) || cannot("read the file", path);
    fclose(file);
    return read && (fits || fail(short_path(path), "the file is larger than the limit of 1 GiB"));
}

const char *draft_path(const char *path)
{
    return kept_printf("%s.%ld.hge-draft", path, (long)getpid());
}

bool move_path(const char *from, const char *to)
{
    return os_move(from, to) || cannot("write this", to);
}

static bool write_whole(const char *path, const void *data, size_t size, bool runs)
{
    if (!make_folders(folder_of(path)))
        return false;
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode))
        return fail(short_path(path), "cannot write the file: something else has its name");
    const char *draft = draft_path(path);
    remove(draft);
    FILE *file = os_create(draft, runs);
    bool written = file && (size == 0 || fwrite(data, 1, size, file) == size) &&
                   fflush(file) == 0 && (!exists || os_sync(file));
    written = file && fclose(file) == 0 && written;
    if (written && exists && !runs)
        chmod(draft, old.st_mode & 0777);
    written = (written || cannot("write the file", path)) && move_path(draft, path);
    remove(draft);
    return written;
}

bool write_file(const char *path, const void *data, size_t size)
{
    return write_whole(path, data, size, false);
}

bool write_program(const char *path, const void *data, size_t size)
{
    return write_whole(path, data, size, true);
}

bool copy_file(const char *from, const char *to)
{
    Text content = {0};
    struct stat status;
    bool runs = stat(from, &status) == 0 && (status.st_mode & S_IXUSR);
    bool copied = read_file(from, &content) && write_whole(to, content.data, content.length, runs);
    text_free(&content);
    return copied;
}

bool list_folder(const char *folder, List *names)
{
    DIR *listing = opendir(folder);
    if (!listing)
        return cannot("read the folder", folder);
    List found = {0};
    for (const struct dirent *entry; (entry = readdir(listing));) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            list_add(&found, entry->d_name);
    }
    closedir(listing);
    list_sort(&found);
    for (int i = 0; i < found.count; i++)
        list_add(names, found.items[i]);
    list_free(&found);
    return true;
}

// `above` holds the real paths of the folders on the way here, as links can make a loop.
static bool list_below(const char *folder, const char *prefix, List *above, List *names)
{
    const char *real = real_path(folder);
    if (real && list_has(above, real))
        return true;
    List here = {0};
    bool listed = list_folder(folder, &here);
    list_add(above, real ? real : folder);
    for (int i = 0; listed && i < here.count; i++) {
        const char *name = here.items[i], *path = kept_printf("%s/%s", folder, name);
        PathKind kind = *name == '.' ? PATH_MISSING : path_kind(path);
        if (kind == PATH_FILE)
            list_add(names, kept_printf("%s%s", prefix, name));
        else if (kind == PATH_FOLDER)
            listed = list_below(path, kept_printf("%s%s/", prefix, name), above, names);
        else if (kind == PATH_OTHER)
            warn(short_path(path), "this is neither a file nor a folder, and is left out");
    }
    above->count--;
    list_free(&here);
    return listed;
}

bool list_tree(const char *folder, List *names)
{
    List above = {0};
    bool listed = list_below(folder, "", &above, names);
    list_free(&above);
    return listed;
}

bool remove_tree(const char *path)
{
    PathKind kind = path_kind(path);
    if (kind == PATH_MISSING)
        return true;
    List names = {0};
    bool emptied = kind != PATH_FOLDER || os_is_link(path) || list_folder(path, &names);
    for (int i = 0; emptied && i < names.count; i++)
        emptied = remove_tree(kept_printf("%s/%s", path, names.items[i]));
    list_free(&names);
    return emptied && (os_remove(path) || cannot("remove this", path));
}

bool errors_go_to_terminal(void)
{
    return isatty(STDERR_FILENO);
}

double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}
