// Copying the player's files into a recording.
#include "hge/resource/carried.h"

#include "hge/base/environment.h"
#include "hge/base/file.h"
#include "hge/base/map.h"
#include "hge/base/wildcard.h"
#include "hge/resource/folders.h"
#include "hge/resource/listing.h"
#include "hge/resource/paths.h"
#include "hge/resource/player_files.h"

#include <string.h>

enum {
    MOST_CARRIED = 48 << 20 // bytes; each may take four in the text
};

static struct Carrying {
    void (*write)(const char *line);
    Buffer waiting; // lines from before Initiate
    Map seen;       // by hge_path_key()
    Arena keys;
    bool has_everything;
    uint64_t total;
} carrying;

static bool has_begun; // the recording of HGE_RECORD

static void forget(void)
{
    hge_buffer_free(&carrying.waiting);
    hge_map_free(&carrying.seen);
    hge_arena_free(&carrying.keys);
    carrying = (struct Carrying){0};
}

void hge_carry_to(void (*write)(const char *line))
{
    if (!write) {
        if (carrying.write)
            forget();
        return;
    }
    has_begun = hge_env_text("HGE_RECORD") != NULL;
    if (!has_begun)
        forget();
    Buffer waiting = carrying.waiting;
    carrying.waiting = (Buffer){0};
    carrying.write = write;
    write(hge_buffer_text(&waiting));
    hge_buffer_free(&waiting);
}

bool hge_carry_is_wanted(void)
{
    const bool is_asked_for = hge_env_text("HGE_RECORD") != NULL;
    has_begun &= is_asked_for;
    return carrying.write || (is_asked_for && !has_begun);
}

// Returns whether this is the first time.
static bool mark_seen(const char *name)
{
    char *key = hge_carry_is_wanted() && !carrying.has_everything ? hge_path_key(name) : NULL;
    char *kept = key && !hge_map_get(&carrying.seen, key)
                     ? hge_arena_copy_text(&carrying.keys, key, strlen(key))
                     : NULL;
    hge_free(key);
    return kept && hge_map_put(&carrying.seen, kept, kept);
}

void hge_carry_leave_out(const char *name)
{
    mark_seen(name);
}

void hge_carry_file(const char *name, const char *path)
{
    FileStatus status;
    if (!mark_seen(name) || !hge_os_status(path, &status) || !status.is_regular ||
        !hge_carried_name_is_safe(name))
        return;
    if (status.size > MOST_CARRIED - carrying.total) {
        hge_error_in(path,
                     "the recording leaves this file out: the limit for all that it carries "
                     "is %d MiB",
                     MOST_CARRIED >> 20);
        return;
    }
    carrying.total += status.size;
    CarriedFile file = {.name = name};
    char *data = hge_file_read(path, path, MOST_CARRIED, &file.size);
    Buffer line = {0};
    file.data = data;
    if (data && hge_carried_format(&line, &file)) {
        if (carrying.write)
            carrying.write(line.data);
        else
            hge_buffer_add(&carrying.waiting, line.data, line.length);
    }
    hge_buffer_free(&line);
    hge_free(data);
}

static void carry_from(const char *folder, const char *name)
{
    char *path = hge_path_resolve(folder, name);
    if (path)
        hge_carry_file(name, path);
    hge_free(path);
}

static bool carry_unless_output(const char *name, const FileStatus *status, void *folder)
{
    (void)status;
    if (!hge_wildcard_matches(REFUSED_FOLDER "*", name) &&
        !hge_wildcard_matches("scripted-runs/*", name) &&
        !hge_wildcard_matches("shot???.png", name))
        carry_from(folder, name);
    return true;
}

void hge_carry_matching(const char *folder, const char *wildcard)
{
    if (!hge_carry_is_wanted() || carrying.has_everything)
        return;
    if (!wildcard) {
        hge_folder_walk(folder, carry_unless_output, (void *)folder);
        carrying.has_everything = true; // whatever turns up later, the game made it
        return;
    }
    char **names = hge_list_matching(folder, wildcard, FILE_PLAIN);
    for (int i = 0; names && names[i]; i++)
        carry_from(folder, names[i]);
    hge_free(names);
}
