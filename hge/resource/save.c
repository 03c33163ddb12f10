#include "hge/resource/save.h"

#include "hge/base/buffer.h"
#include "hge/base/common.h"
#include "hge/base/error.h"
#include "hge/base/memory.h"
#include "hge/base/os.h"
#include "hge/base/utf8.h"
#include "hge/resource/listing.h"
#include "hge/resource/paths.h"
#include "hge/resource/save_format.h"
#include "hge/base/environment.h"
#include "hge/platform/run.h"

#include <string.h>

static char *game_name;

// To Windows these are devices, in any folder and with any extension.
static bool is_device_name(const char *name)
{
    static const char *const devices[] = {"con", "prn", "aux", "nul", "com", "lpt"};
    for (int i = 0; i < COUNT_OF(devices); i++) {
        const char *rest = hge_after_prefix(name, devices[i]);
        if (rest && i >= 4) // the ports, which have numbers
            rest = *rest >= '1' && *rest <= '9' ? rest + 1 : NULL;
        if (rest && (!*rest || *rest == '.'))
            return true;
    }
    return false;
}

// A name from a player must not reach outside the folder, and must be one that Windows takes too.
static bool is_plain_name(const char *name)
{
    for (const char *at = name; *at; at++) {
        if ((unsigned char)*at < ' ' || strchr("/\\:*?\"<>|", *at))
            return false;
    }
    return name[strspn(name, ".")] != '\0' && !hge_file_is_draft(name) && !is_device_name(name);
}

static bool check_name(const char *name, const char *what)
{
    if (!hge_require(name, what))
        return false;
    if (is_device_name(name))
        hge_error("%s must be a plain file name, not '%s', which is a device on Windows", what,
                  name);
    else if (!is_plain_name(name))
        hge_error("%s must be a plain file name, with none of / \\ : * ? \" < > |, not '%s'", what,
                  name);
    return is_plain_name(name);
}

bool hgeSave_SetGameName(const char *name)
{
    return (!name || check_name(name, "the game's name")) && hge_replace_string(&game_name, name);
}

static bool is_scripted(void)
{
    return hge_run_is_headless() || hge_env_text("HGE_FRAMES") || hge_env_text("HGE_REPLAY") ||
           hge_env_text("HGE_RECORD");
}

// Not SDL_GetPrefPath(), which creates the folder even for a game that only looks for a save.
static bool add_player_folder(Buffer *path)
{
    const char *chosen = hge_env_text("HGE_SAVE_FOLDER");
    if (chosen)
        return hge_buffer_printf(path, "%s/", chosen);
    Attempt attempt = {0};
    hge_attempt_begin(&attempt);
    char *data = hge_os_data_folder();
    if (hge_attempt_end(&attempt) && !data)
        hge_error("there is no folder to save in, as neither HOME nor HGE_SAVE_FOLDER is set");
    bool added = data && hge_buffer_printf(path, "%s/%s/%s", data,
                                           game_name ? game_name : hge_executable_name(),
                                           is_scripted() ? "scripted-runs/" : "");
    hge_free(data);
    return added;
}

char *hge_player_path(const char *name, bool create_folder)
{
    Buffer folder = {0};
    bool ready =
        hge_path_is_absolute(name) ||
        (add_player_folder(&folder) && (!create_folder || hge_folder_create(folder.data, true)));
    char *path = ready ? hge_path_resolve(hge_buffer_text(&folder), name) : NULL;
    hge_buffer_free(&folder);
    return path;
}

static char *path_of_save(const char *name, bool create_folder)
{
    return check_name(name, "a save's name") ? hge_player_path(name, create_folder) : NULL;
}

char *hgeSave_MakePath(const char *name)
{
    return name ? path_of_save(name, true) : hge_player_path("", true);
}

bool hgeSave_Write(const char *name, const void *data, size_t size)
{
    char *path =
        size == 0 || hge_require(data, "the save's data") ? path_of_save(name, true) : NULL;
    Buffer file = {0};
    bool written = path && hge_check_file_size(path, size, MAX_FILE_SIZE) &&
                   hge_save_wrap(&file, data, size) &&
                   hge_file_replace(path, file.data, file.length);
    hge_buffer_free(&file);
    hge_free(path);
    return written;
}

void *hgeSave_Read(const char *name, size_t *size)
{
    size_t length = 0;
    char *path = path_of_save(name, false);
    char *data = path ? hge_file_read(path, path, MAX_FILE_SIZE + MAX_SAVE_HEADER, &length) : NULL;
    if (data && !hge_save_unwrap(path, data, &length)) {
        hge_free(data);
        data = NULL;
        length = 0;
    }
    hge_free(path);
    if (size)
        *size = length;
    return data;
}

bool hgeSave_Exists(const char *name)
{
    char *path = name && is_plain_name(name) ? hge_player_path(name, false) : NULL;
    bool exists = path && hge_file_kind(path) == FILE_PLAIN;
    hge_free(path);
    return exists;
}

bool hgeSave_Delete(const char *name)
{
    char *path = path_of_save(name, false);
    bool gone = path && hge_file_delete(path);
    hge_free(path);
    return gone;
}

char **hgeSave_Enum(const char *wildcard)
{
    char *folder = hge_player_path("", false);
    char **names = folder ? hge_list_matching(folder, wildcard ? wildcard : "*", FILE_PLAIN) : NULL;
    hge_free(folder);
    return names;
}
