// Where the player's files are.
#include "hge/resource/player_files.h"

#include "hge/base/buffer.h"
#include "hge/base/common.h"
#include "hge/base/environment.h"
#include "hge/base/error.h"
#include "hge/base/file.h"
#include "hge/base/memory.h"
#include "hge/base/os.h"
#include "hge/base/utf8.h"
#include "hge/platform/run.h"
#include "hge/resource/carried.h"
#include "hge/resource/paths.h"
#include "hge/resource/programs.h"

#include <hge/save.h>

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
bool hge_is_plain_name(const char *name)
{
    for (const char *at = name; *at; at++) {
        if ((unsigned char)*at < ' ' || strchr("/\\:*?\"<>|", *at))
            return false;
    }
    return name[strspn(name, ".")] != '\0' && !hge_file_is_draft(name) && !is_device_name(name);
}

bool hge_check_plain_name(const char *name, const char *what)
{
    if (!hge_require(name, what))
        return false;
    if (is_device_name(name))
        hge_error("%s must be a plain file name, not '%s', which is a device on Windows", what,
                  name);
    else if (!hge_is_plain_name(name))
        hge_error("%s must be a plain file name, with none of / \\ : * ? \" < > |, not '%s'", what,
                  name);
    return hge_is_plain_name(name);
}

bool hgeSave_SetGameName(const char *name)
{
    if (name && !hge_check_plain_name(name, "the game's name"))
        return false;
    if (name)
        hge_program_set_name(name);
    return hge_replace_string(&game_name, name);
}

bool hge_player_identify(const char *name, const char *title)
{
    if (!name && !game_name)
        hge_program_set_title(title);
    return !name || hgeSave_SetGameName(name);
}

static bool is_scripted(void)
{
    return hge_run_is_headless() || hge_env_text("HGE_FRAMES") || hge_env_text("HGE_REPLAY") ||
           hge_env_text("HGE_RECORD");
}

// Not SDL_GetPrefPath(), which creates the folder even for a game that only looks for a save.
static bool add_lasting_folder(Buffer *path, bool will_write)
{
    const char *chosen = hge_env_text("HGE_SAVE_FOLDER");
    if (chosen)
        return hge_buffer_printf(path, "%s/", chosen);
    Attempt attempt = {0};
    hge_attempt_begin(&attempt);
    char *data = hge_os_data_folder();
    if (hge_attempt_end(&attempt) && !data)
        hge_error("there is no folder to save in, as neither HOME nor HGE_SAVE_FOLDER is set");
    if (data && game_name && will_write)
        hge_program_will_write_as(data, game_name);
    const char *name = game_name || !data ? game_name : hge_program_folder(data, will_write);
    const bool added =
        data && name &&
        hge_buffer_printf(path, "%s/%s/%s", data, name, is_scripted() ? "scripted-runs/" : "");
    hge_free(data);
    return added;
}

static bool add_folder(Buffer *path, bool will_write)
{
    const char *replayed = hge_carried_folder();
    return replayed ? hge_buffer_add_string(path, replayed) : add_lasting_folder(path, will_write);
}

// Takes over the path.
static char *with_folders(char *path, bool will_write)
{
    if (!path || !will_write || hge_folder_create(path, true))
        return path;
    hge_free(path);
    return NULL;
}

static const char *within(const char *path, const char *folder)
{
    const size_t length = folder ? strlen(folder) : 0;
    return length && strncmp(path, folder, length) == 0 ? path + length : NULL;
}

// An ini file may be anywhere, and an old game keeps it beside its executable. A recording carries
// it under a name that is the same wherever the game is installed.
static char *carried_name(const char *name, const char *folder)
{
    const char *inside = within(name, folder);
    if (!hge_path_is_absolute(name) && hge_carried_name_is_safe(name))
        return hge_copy_string(name);
    if (inside && hge_carried_name_is_safe(inside))
        return hge_copy_string(inside);
    const char *rest = within(name, hge_executable_folder());
    rest = rest ? rest : within(name, hge_resource_folder());
    Buffer flat = {0};
    hge_buffer_add_string(&flat, "hge-elsewhere/_");
    for (rest = rest ? rest : name; *rest; rest++)
        hge_buffer_add_char(
            &flat, (char)(strchr("/\\:", *rest) || (unsigned char)*rest < ' ' ? '_' : *rest));
    return hge_buffer_take(&flat);
}

char *hge_player_path(const char *name, bool will_write)
{
    const bool is_absolute = hge_path_is_absolute(name), replaying = hge_carried_folder();
    const bool carries = replaying || hge_carry_is_wanted();
    if (is_absolute && !carries)
        return hge_path_resolve("", name);
    Buffer folder = {0};
    char *path = NULL, *carried = NULL;
    if (add_folder(&folder, will_write && !is_absolute) &&
        (!carries || (carried = carried_name(name, folder.data))))
        path = hge_path_resolve(folder.data, replaying ? carried : name);
    if (path && carried) {
        // A name in the folder is carried as it is spelled on the disk, for hgeSave_Enum().
        const char *spelled = within(path, folder.data);
        hge_carry_file(spelled && hge_carried_name_is_safe(spelled) ? spelled : carried, path);
    }
    hge_free(carried);
    hge_buffer_free(&folder);
    return with_folders(path, will_write && (replaying || !is_absolute));
}

char *hge_player_folder(const char *wildcard, bool will_write)
{
    Buffer folder = {0};
    if (!add_folder(&folder, will_write)) {
        hge_buffer_free(&folder);
        return NULL;
    }
    hge_carry_matching(folder.data, wildcard);
    return with_folders(hge_buffer_take(&folder), will_write);
}

char *hge_player_output_path(const char *name)
{
    if (hge_path_is_absolute(name))
        return hge_path_resolve("", name);
    hge_carried_folder(); // which may want HGE_SAVE_FOLDER while that is still empty
    hge_carry_leave_out(name);
    Buffer folder = {0};
    char *path = add_lasting_folder(&folder, true) ? hge_path_resolve(folder.data, name) : NULL;
    hge_buffer_free(&folder);
    return with_folders(path, true);
}
