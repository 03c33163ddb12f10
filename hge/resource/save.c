#include <hge/save.h>

#include "hge/base/error.h"
#include "hge/base/file.h"
#include "hge/base/memory.h"
#include "hge/base/os.h"
#include "hge/platform/readings.h"
#include "hge/resource/listing.h"
#include "hge/resource/player_files.h"
#include "hge/resource/save_format.h"

static bool check_name(const char *name)
{
    return hge_check_plain_name(name, "a save's name");
}

static bool is_readable(const char *path, char *data, size_t size, const void *unused)
{
    (void)unused;
    return hge_save_unwrap(path, data, &size);
}

char *hgeSave_MakePath(const char *name)
{
    if (!name)
        return hge_player_folder(NULL, true);
    return check_name(name) ? hge_player_path(name, true) : NULL;
}

bool hgeSave_Write(const char *name, const void *data, size_t size)
{
    Buffer file = {0};
    const bool written = (size == 0 || hge_require(data, "the save's data")) && check_name(name) &&
                         hge_check_file_size(name, size, MAX_FILE_SIZE) &&
                         hge_save_wrap(&file, data, size) &&
                         hge_player_store(name, file.data, file.length, is_readable, NULL);
    hge_buffer_free(&file);
    return written;
}

// Takes over the path, which is NULL after a failure.
static char *read_save(char *path, size_t *size)
{
    size_t length = 0;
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

void *hgeSave_Read(const char *name, size_t *size)
{
    return read_save(check_name(name) ? hge_player_path(name, false) : NULL, size);
}

void *hgeSave_ReadPrevious(const char *name, size_t *size)
{
    return read_save(check_name(name) ? hge_player_previous_path(name, false) : NULL, size);
}

bool hgeSave_Exists(const char *name)
{
    char *path = name && hge_is_plain_name(name) ? hge_player_path(name, false) : NULL;
    const bool exists = path && hge_file_kind(path) == FILE_PLAIN;
    hge_free(path);
    return exists;
}

bool hgeSave_GetInfo(const char *name, hgeSaveInfo *info)
{
    if (!hge_require(info, "the place for a save's information"))
        return false;
    *info = (hgeSaveInfo){0};
    FileStatus status;
    char *path = name && hge_is_plain_name(name) ? hge_player_path(name, false) : NULL;
    if (!path || !hge_os_status(path, &status) || !status.is_regular) {
        hge_free(path);
        return false;
    }
    Attempt probe = {.quiet = true};
    hge_attempt_begin(&probe);
    char *data = read_save(path, &info->size);
    hge_attempt_end(&probe);
    info->damaged = !data;
    info->written = hge_read_date(status.written);
    hge_free(data);
    return true;
}

bool hgeSave_HasPrevious(const char *name)
{
    Attempt probe = {.quiet = true};
    char *path = name && hge_is_plain_name(name) ? hge_player_previous_path(name, false) : NULL;
    if (path && hge_file_kind(path) != FILE_PLAIN)
        hge_replace_string(&path, NULL);
    hge_attempt_begin(&probe);
    char *data = read_save(path, NULL);
    hge_attempt_end(&probe);
    const bool is_good = data != NULL;
    hge_free(data);
    return is_good;
}

bool hgeSave_Delete(const char *name)
{
    return check_name(name) && hge_player_discard(name, is_readable, NULL);
}

char **hgeSave_Enum(const char *wildcard)
{
    wildcard = wildcard ? wildcard : "*";
    char *folder = hge_player_folder(wildcard, false);
    char **names = folder ? hge_list_matching(folder, wildcard, FILE_PLAIN) : NULL;
    hge_free(folder);
    return names;
}
