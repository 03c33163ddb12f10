// Unpacking a replay's files into a folder that stands in for the player's.
#include "hge/resource/carried.h"

#include "hge/base/environment.h"
#include "hge/base/file.h"
#include "hge/resource/folders.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

typedef struct StandIn {
    char *folder;
    long remover; // the process that made the folder, if it is a temporary one
} StandIn;

static StandIn demo, scripted;
static char *scripted_source; // the value of HGE_REPLAY that `scripted` is for
static uint64_t scripted_stamp;
static bool scripted_failed;

static void put_away(StandIn *stand_in)
{
    if (stand_in->folder && stand_in->remover == hge_os_process())
        hge_folder_remove(stand_in->folder);
    hge_free(stand_in->folder);
    *stand_in = (StandIn){0};
}

static void put_both_away(void)
{
    put_away(&demo);
    put_away(&scripted);
}

static char *make_temporary_folder(void)
{
    static bool watching_exit;
    watching_exit = watching_exit || atexit(put_both_away) == 0;
    const char *top = hge_env_text("TMPDIR") ? hge_env_text("TMPDIR") : hge_env_text("TEMP");
    Buffer path = {0};
    for (int number = 0;; number++) {
        hge_buffer_truncate(&path, 0);
        if (!hge_buffer_printf(&path, "%s/hge-replay-%ld-%d/", top ? top : "/tmp", hge_os_process(),
                               number))
            break;
        if (hge_os_make_folder(path.data, true))
            return hge_buffer_take(&path);
        if (errno != EEXIST) {
            hge_error_in(path.data, "cannot create a folder for the replay's saves: %s",
                         strerror(errno));
            break;
        }
    }
    hge_buffer_free(&path);
    return NULL;
}

static bool note_any(const char *name, void *found)
{
    (void)name;
    *(bool *)found = true;
    return false;
}

// A test may give the run an empty folder, to look at the saves afterwards.
static char *empty_save_folder(void)
{
    const char *chosen = hge_env_text("HGE_SAVE_FOLDER");
    bool has_files = false;
    if (chosen)
        hge_folder_list(chosen, note_any, &has_files);
    Buffer path = {0};
    return chosen && !has_files && hge_buffer_printf(&path, "%s/", chosen) ? hge_buffer_take(&path)
                                                                           : NULL;
}

// Takes over `folder`; with NULL it makes a temporary one.
static bool unpack(StandIn *stand_in, const CarriedFiles *carried, char *folder)
{
    *stand_in =
        folder ? (StandIn){folder, 0} : (StandIn){make_temporary_folder(), hge_os_process()};
    bool unpacked = stand_in->folder != NULL;
    Buffer path = {0};
    for (int i = 0; unpacked && i < carried->files.count; i++) {
        const CarriedFile *file = &carried->files.items[i];
        hge_buffer_truncate(&path, 0);
        unpacked = hge_buffer_printf(&path, "%s%s", stand_in->folder, file->name) &&
                   hge_folder_create(path.data, true) &&
                   hge_file_put(path.data, path.data, file->data, file->size, false);
    }
    hge_buffer_free(&path);
    if (!unpacked)
        put_away(stand_in);
    return unpacked;
}

bool hge_carried_play(const CarriedFiles *carried)
{
    put_away(&demo);
    return !carried || !carried->is_complete || unpack(&demo, carried, NULL);
}

static void unpack_scripted(const char *path)
{
    put_away(&scripted);
    scripted_failed = !hge_replace_string(&scripted_source, path);
    if (!path)
        return;
    scripted_stamp = hge_file_stamp(path);
    size_t size = 0;
    char *data = hge_file_read(path, path, MAX_TEXT_SIZE, &size);
    char *text = data ? hge_text_decode(path, data, size, false, NULL) : NULL;
    CarriedFiles carried = {0};
    scripted_failed |= !text || !hge_carried_parse(path, text, &carried) ||
                       (carried.is_complete && !unpack(&scripted, &carried, empty_save_folder()));
    hge_carried_free(&carried);
    hge_free(text);
    hge_free(data);
}

static bool is_unpacked(const char *path)
{
    return path && scripted_source ? strcmp(path, scripted_source) == 0 : path == scripted_source;
}

bool hge_carried_play_scripted(void)
{
    const char *path = hge_env_text("HGE_REPLAY");
    if (!is_unpacked(path) || (path && (scripted_failed || hge_file_stamp(path) != scripted_stamp)))
        unpack_scripted(path);
    return !scripted_failed;
}

const char *hge_carried_folder(void)
{
    const char *path = hge_env_text("HGE_REPLAY");
    if (!is_unpacked(path)) {
        Attempt early = {.quiet = true}; // Initiate will report what is wrong with the file
        hge_attempt_begin(&early);
        unpack_scripted(path);
        hge_attempt_end(&early);
    }
    return demo.folder ? demo.folder : scripted.folder;
}
