#include "hge/resource/paths.h"

#include "hge/base/buffer.h"
#include "hge/base/callbacks.h"
#include "hge/base/file.h"
#include "hge/base/memory.h"
#include "hge/base/os.h"
#include "hge/resource/jobs.h"
#include "hge/resource/spelling.h"

#include <hge/resource.h>

#include <SDL.h>
#include <string.h>

static char *resource_folder;
static hgePathFunc path_func;
static void *path_user;

static struct {
    char *folder, *name, *base_path;
} executable;

bool hge_path_is_absolute(const char *path)
{
    return path[0] == '/' || path[0] == '\\' || (path[0] && path[1] == ':');
}

// This runs as the program loads. Later, an update may have renamed or replaced the executable, and
// the system would then give another path or none.
__attribute__((constructor)) static void find_executable(void)
{
    char *path = executable.folder ? NULL : hge_os_program_path();
    if (!path)
        return;
    for (char *at = path; (at = strchr(at, '\\')) && path[1] == ':';)
        *at = '/';
    const size_t length = hge_folder_length(path);
    if (hge_replace_string(&executable.name, path + length)) {
        path[length] = '\0';
        executable.folder = path;
    } else {
        hge_free(path);
    }
}

const char *hge_executable_folder(void)
{
    find_executable(); // a game's own constructors may run first
    if (!executable.folder && !executable.base_path)
        executable.base_path = SDL_GetBasePath(); // for systems without /proc
    return executable.folder ? executable.folder
                             : (executable.base_path ? executable.base_path : "./");
}

const char *hge_executable_name(void)
{
    find_executable();
    return executable.name ? executable.name : "hge-game";
}

bool hge_paths_are_redirected(void)
{
    return path_func != NULL;
}

const char *hge_resource_folder(void)
{
    return resource_folder;
}

static void add_part(Buffer *path, const char *part, size_t length)
{
    const size_t start = path->length;
    if (hge_buffer_add(path, part, length) && hge_file_kind(path->data) == FILE_MISSING)
        hge_respell(path, start);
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
    hge_jobs_settle();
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
    hge_jobs_settle();
    path_func = func;
    path_user = user;
}

char *hgeResource_MakePath(const char *filename)
{
    const char *name = filename ? filename : "";
    hge_callback_begin();
    const char *chosen = path_func && *name != '/' ? path_func(name, path_user) : NULL;
    hge_callback_end();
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
