// Replacing and deleting the player's files, so that nothing which might be wanted again is lost.
#include "hge/resource/player_files.h"

#include "hge/base/draft.h"
#include "hge/base/error.h"
#include "hge/base/file.h"
#include "hge/base/memory.h"
#include "hge/base/os.h"
#include "hge/resource/save_format.h"
#include "hge/resource/spelling.h"

#include <string.h>

char *hge_player_previous_path(const char *name, bool will_write)
{
    Buffer full = {0};
    char *path = hge_buffer_printf(&full, PREVIOUS_FOLDER "%s", name)
                     ? hge_player_path(full.data, will_write)
                     : NULL;
    hge_buffer_free(&full);
    return path;
}

// Takes over the path.
static bool put(char *path, const void *data, size_t size, bool durable)
{
    if (!path)
        return false;
    const uint64_t stamp = hge_stamp_folder_of(path);
    const bool written = hge_file_put(path, path, data, size, durable);
    hge_note_own_change(path, stamp);
    hge_free(path);
    return written;
}

// A copy is named after its checksum, so that the same content is kept only once.
static bool keep_refused(const char *name, const char *old, size_t size)
{
    Buffer full = {0};
    const bool kept = hge_buffer_printf(&full, REFUSED_FOLDER "%.200s.%08lX", name,
                                        (unsigned long)hge_save_checksum(old, size)) &&
                      put(hge_player_path(full.data, true), old, size, true);
    hge_buffer_free(&full);
    return kept;
}

// Keeps the file at `path` before `fresh` takes its place, or before it is deleted if that is NULL.
// Returns false if it must not be touched.
static bool keep_old(const char *name, const char *path, const void *fresh, size_t fresh_size,
                     IsReadable is_readable, const void *user)
{
    FileStatus status;
    if (!hge_os_status(path, &status) || !status.is_regular || !status.size)
        return true;
    size_t size = 0;
    char *old = hge_file_read(path, path, MAX_FILE_SIZE + MAX_SAVE_HEADER, &size);
    char *scratch = old ? hge_copy_text(old, size) : NULL;
    bool kept = scratch != NULL;
    if (kept && !(fresh && size == fresh_size && memcmp(old, fresh, size) == 0)) {
        Attempt probe = {.quiet = true};
        hge_attempt_begin(&probe);
        const bool readable = is_readable(path, scratch, size, user);
        // A previous version is only an extra: having no room for one must not stop the save.
        if (readable && fresh)
            put(hge_player_previous_path(name, true), old, size, false);
        hge_attempt_end(&probe);
        kept = readable || keep_refused(name, old, size);
    }
    hge_free(scratch);
    hge_free(old);
    return kept;
}

bool hge_player_store(const char *name, const void *data, size_t size, IsReadable is_readable,
                      const void *user)
{
    char *path = hge_player_path(name, true);
    if (!path)
        return false;
    const uint64_t stamp = hge_stamp_folder_of(path);
    Draft draft;
    const bool stored = hge_draft_open(&draft, path) &&
                        keep_old(name, path, data, size, is_readable, user) &&
                        hge_draft_commit(&draft, data, size, true);
    hge_draft_close(&draft);
    hge_note_own_change(path, stamp);
    hge_free(path);
    return stored;
}

static bool delete_file(const char *path)
{
    const uint64_t stamp = hge_stamp_folder_of(path);
    const bool gone = hge_file_delete(path);
    hge_note_own_change(path, stamp);
    return gone;
}

bool hge_player_discard(const char *name, IsReadable is_readable, const void *user)
{
    char *path = hge_player_path(name, false);
    char *previous = path ? hge_player_previous_path(name, false) : NULL;
    const bool gone = previous && keep_old(name, path, NULL, 0, is_readable, user) &&
                      delete_file(path) && delete_file(previous);
    hge_free(previous);
    hge_free(path);
    return gone;
}
