#include "host.h"

#include "hge/base/file.h"
#include "hge/base/os.h"
#include "tool.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

bool cannot(const char *what, const char *path)
{
    return fail(short_path(path), "cannot %s: %s", what, strerror(errno));
}

PathKind path_kind(const char *path)
{
    FileStatus status;
    if (!hge_os_status(path, &status))
        return hge_os_is_link(path) ? PATH_OTHER : PATH_MISSING;
    return status.is_folder ? PATH_FOLDER : (status.is_regular ? PATH_FILE : PATH_OTHER);
}

static const char *keep_and_free(char *text)
{
    const char *kept = text ? keep(text, NULL) : NULL;
    hge_free(text);
    return kept;
}

const char *real_path(const char *path)
{
    return keep_and_free(hge_os_behind_links(path));
}

const char *absolute_path(const char *path)
{
    const char *full = keep_and_free(hge_os_full_path(path));
    full = full ? full : path;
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
    return hge_folder_create(kept_printf("%s/", absolute_path(path)), false);
}

bool read_file(const char *path, Buffer *content)
{
    size_t size = 0;
    char *data = hge_file_read(path, absolute_path(path), MAX_FILE_SIZE, &size);
    const bool read = data && hge_buffer_add(content, data, size);
    hge_free(data);
    return read;
}

const char *draft_path(const char *path)
{
    return kept_printf("%s.%ld" DRAFT_SUFFIX, path, hge_os_process());
}

bool move_path(const char *from, const char *to)
{
    return hge_os_replace(from, to) || cannot("write this", to);
}

bool write_file(const char *path, const void *data, size_t size)
{
    const PathKind kind = path_kind(path);
    if (kind == PATH_FOLDER || (kind == PATH_OTHER && real_path(path)))
        return fail(short_path(path), "cannot write the file: something else has its name");
    // A new file replaces nothing that could be lost, so it need not wait for the disk.
    return make_folders(folder_of(path)) &&
           hge_file_put(path, absolute_path(path), data, size, kind == PATH_FILE);
}

bool write_program(const char *path, const void *data, size_t size)
{
    return write_file(path, data, size) &&
           (hge_os_make_program(path) || cannot("make this a program", path));
}

bool copy_file(const char *from, const char *to)
{
    Buffer content = {0};
    FileStatus status;
    const bool runs = hge_os_status(from, &status) && status.is_program;
    const bool copied = read_file(from, &content) &&
                        (runs ? write_program : write_file)(to, content.data, content.length);
    hge_buffer_free(&content);
    return copied;
}

static bool add_name(const char *name, void *names)
{
    list_add(names, name);
    return true;
}

bool list_folder(const char *folder, List *names)
{
    const int before = names->count;
    const bool listed =
        hge_folder_list(folder, add_name, names) || cannot("read the folder", folder);
    if (names->count > before)
        list_sort(&(List){names->items + before, names->count - before});
    return listed;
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
    bool emptied = kind != PATH_FOLDER || hge_os_is_link(path) || list_folder(path, &names);
    for (int i = 0; emptied && i < names.count; i++)
        emptied = remove_tree(kept_printf("%s/%s", path, names.items[i]));
    list_free(&names);
    return emptied && ((kind == PATH_FOLDER ? hge_os_remove_folder : hge_os_remove)(path) ||
                       cannot("remove this", path));
}

bool errors_go_to_terminal(void)
{
    return isatty(STDERR_FILENO);
}

const char *own_path(void)
{
    char *path = hge_os_program_path();
    const char *kept = path ? keep(path, NULL) : NULL;
    hge_free(path);
    return kept;
}
