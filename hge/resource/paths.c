#include "hge/resource/paths.h"

#include "hge/base/buffer.h"
#include "hge/base/file.h"
#include "hge/base/memory.h"
#include "hge/base/os.h"
#include "hge/base/utf8.h"

#include <hge/resource.h>

#include <SDL.h>
#include <string.h>

static char *resource_folder;
static hgePathFunc path_func;
static void *path_user;

bool hge_path_is_absolute(const char *path)
{
    return path[0] == '/' || path[0] == '\\' || (path[0] && path[1] == ':');
}

const char *hge_executable_folder(void)
{
    static char *folder;
    if (!folder)
        folder = SDL_GetBasePath();
    return folder ? folder : "./"; // there is no base path without /proc
}

const char *hge_executable_name(void)
{
    static char *path;
    if (!path)
        path = hge_os_program_path();
    return path ? path + hge_folder_length(path) : "hge-game";
}

bool hge_paths_are_redirected(void)
{
    return path_func != NULL;
}

const char *hge_resource_folder(void)
{
    return resource_folder;
}

typedef struct Search {
    const char *wanted;
    Buffer found;
} Search;

static bool consider(const char *name, void *user)
{
    // Of several spellings the first in byte order wins, so that every machine picks the same.
    Search *search = user;
    if (hge_equal_ignoring_case(name, search->wanted) &&
        (!search->found.length || strcmp(name, search->found.data) < 0)) {
        hge_buffer_truncate(&search->found, 0);
        hge_buffer_add_string(&search->found, name);
    }
    return true;
}

static void add_part(Buffer *path, const char *part, size_t length)
{
    size_t start = path->length;
    if (!hge_buffer_add(path, part, length) || hge_file_kind(path->data) != FILE_MISSING)
        return;
    char *folder = hge_copy_text(path->data, start);
    Search search = {.wanted = path->data + start};
    if (folder)
        hge_folder_list(folder, consider, &search);
    if (search.found.length) {
        hge_buffer_truncate(path, start);
        hge_buffer_add_string(path, search.found.data);
    }
    hge_buffer_free(&search.found);
    hge_free(folder);
}

char *hge_path_resolve(const char *folder, const char *name)
{
    Buffer path = {0};
    if (!hge_path_is_absolute(name))
        hge_buffer_add_string(&path, folder);
    else if (strspn(name, "/\\") == 2) // as in \\server\share
        hge_buffer_add_char(&path, '/');
    while (*name) {
        size_t length = strcspn(name, "/\\");
        if (length)
            add_part(&path, name, length);
        name += length;
        if (*name)
            hge_buffer_add_char(&path, '/');
        name += strspn(name, "/\\");
    }
    return hge_buffer_take(&path);
}

bool hgeResource_SetFolder(const char *folder)
{
    if (!folder || !*folder)
        return hge_replace_string(&resource_folder, NULL);
    Buffer slashed = {0};
    char *path = NULL;
    if (hge_buffer_printf(&slashed, "%s/", folder))
        path = hge_path_resolve(hge_executable_folder(), slashed.data);
    hge_buffer_free(&slashed);
    if (!path)
        return false;
    hge_free(resource_folder);
    resource_folder = path;
    return true;
}

void hgeResource_SetPathFunc(hgePathFunc func, void *user)
{
    path_func = func;
    path_user = user;
}

char *hgeResource_MakePath(const char *filename)
{
    const char *name = filename ? filename : "";
    const char *chosen = path_func && *name != '/' ? path_func(name, path_user) : NULL;
    if (chosen)
        return hge_path_resolve(hge_executable_folder(), chosen);
    char *beside = hge_path_resolve(hge_executable_folder(), name);
    if (!beside || !resource_folder)
        return beside;
    char *inside = hge_path_resolve(resource_folder, name);
    bool only_beside =
        inside && hge_file_kind(inside) == FILE_MISSING && hge_file_kind(beside) != FILE_MISSING;
    hge_free(only_beside ? inside : beside);
    return only_beside ? beside : inside;
}
