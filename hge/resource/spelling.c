#include "hge/resource/spelling.h"

#include "hge/base/file.h"
#include "hge/base/map.h"
#include "hge/base/memory.h"
#include "hge/base/os.h"
#include "hge/base/utf8.h"

#include <stdatomic.h>
#include <string.h>

enum {
    SMALL_FOLDER = 64,    // names; listing so few again costs less than a write
    MOST_NAMES = 1 << 20, // in all the indexes, past which they are dropped
};

typedef struct FolderIndex {
    char *path;
    uint64_t listed; // the folder's stamp when it was listed
    uint64_t stamp;  // the same, or 0 if the folder could have changed since and kept that stamp
    Map names;       // from a name in small letters to its spelling
    size_t size;     // how many names `memory` holds, with those that have gone
    bool has_twins;  // names that differ only in letter case
    bool failed;
    Arena memory;
} FolderIndex;

static ARRAY(FolderIndex *) indexes;
static Map index_by_path;
static size_t indexed_names;
static atomic_flag in_use = ATOMIC_FLAG_INIT; // a thread that finds it set does without

static void empty(FolderIndex *index)
{
    hge_map_free(&index->names);
    hge_arena_free(&index->memory);
    *index = (FolderIndex){.path = index->path};
}

static void drop_all(void)
{
    for (int i = 0; i < indexes.count; i++) {
        empty(indexes.items[i]);
        hge_free(indexes.items[i]->path);
        hge_free(indexes.items[i]);
    }
    indexes.count = 0;
    indexed_names = 0;
    hge_map_free(&index_by_path);
}

static FolderIndex *index_of(const char *folder)
{
    if (indexed_names > MOST_NAMES)
        drop_all();
    FolderIndex *index = hge_map_get(&index_by_path, folder);
    if (index || !ARRAY_RESERVE(indexes, indexes.count + 1) || !(index = NEW(FolderIndex)))
        return index;
    indexes.items[indexes.count++] = index;
    indexed_names += SMALL_FOLDER;
    index->path = hge_copy_string(folder);
    return index->path && hge_map_put(&index_by_path, index->path, index) ? index : NULL;
}

static bool fold(Buffer *key, const char *name)
{
    while (*name)
        hge_buffer_add_utf8(key, hge_fold_case(hge_utf8_next(&name)));
    return !key->failed;
}

static const char *look_up(const FolderIndex *index, const char *name)
{
    char room[256];
    Buffer key = BUFFER_ON(room);
    const char *found = fold(&key, name) ? hge_map_get(&index->names, hge_buffer_text(&key)) : NULL;
    hge_buffer_free(&key);
    return found;
}

// A NULL spelling says that the name has gone.
static void put(FolderIndex *index, const char *name, const char *spelling)
{
    char room[256];
    Buffer key = BUFFER_ON(room);
    Arena *memory = &index->memory;
    char *kept_key = fold(&key, name) ? hge_arena_copy_text(memory, key.data, key.length) : NULL;
    char *kept = spelling ? hge_arena_copy_text(memory, spelling, strlen(spelling)) : NULL;
    index->failed |=
        !kept_key || (spelling && !kept) || !hge_map_put(&index->names, kept_key, kept);
    index->size++;
    hge_buffer_free(&key);
}

// Of several spellings the first in byte order wins, so that every machine picks the same.
static bool add_listed(const char *name, void *user)
{
    FolderIndex *index = user;
    const char *twin = look_up(index, name);
    index->has_twins |= twin != NULL;
    if (!twin || strcmp(name, twin) < 0)
        put(index, name, name);
    return !index->failed;
}

static uint64_t stamp_of(const char *folder)
{
    return hge_file_stamp(*folder ? folder : ".");
}

// File systems keep time coarsely, so a folder that has only just changed can change again and keep
// its stamp. Until it has settled, it is listed every time.
static void list_again(FolderIndex *index, uint64_t stamp)
{
    const char *folder = *index->path ? index->path : ".";
    const bool settled = hge_os_has_settled(folder);
    empty(index);
    hge_folder_list(folder, add_listed, index);
    index->stamp = settled && !index->failed ? stamp : 0;
    index->listed = index->failed ? 0 : stamp;
}

void hge_respell(Buffer *path, size_t start)
{
    char *folder = hge_copy_text(path->data, start);
    const uint64_t stamp = folder ? stamp_of(folder) : 0;
    const bool shared = stamp && !atomic_flag_test_and_set(&in_use);
    FolderIndex passing = {.path = folder}, *index = shared ? index_of(folder) : NULL;
    index = index ? index : &passing;
    if (stamp != index->stamp) {
        const size_t before = index->size;
        list_again(index, stamp);
        if (index != &passing)
            indexed_names += index->size - before;
    }
    path->failed |= !folder || index->failed;
    const char *found = look_up(index, path->data + start);
    if (found) {
        hge_buffer_truncate(path, start);
        hge_buffer_add_string(path, found);
    }
    if (shared)
        atomic_flag_clear(&in_use);
    empty(&passing);
    hge_free(folder);
}

uint64_t hge_stamp_folder_of(const char *path)
{
    char *folder = hge_copy_text(path, hge_folder_length(path));
    const uint64_t stamp = folder ? stamp_of(folder) : 0;
    hge_free(folder);
    return stamp;
}

// A folder that is written all the time never settles, so a large one is trusted without that. At
// worst, a file that another process made in the same instant is found only by its exact name.
void hge_note_own_change(const char *path, uint64_t stamp_before)
{
    if (!stamp_before || atomic_flag_test_and_set(&in_use))
        return;
    const size_t start = hge_folder_length(path);
    char *folder = hge_copy_text(path, start);
    FolderIndex *index = folder ? hge_map_get(&index_by_path, folder) : NULL;
    if (index && index->listed == stamp_before && index->names.count >= SMALL_FOLDER &&
        !index->has_twins) {
        const char *known = look_up(index, path + start);
        const char *now = hge_file_kind(path) == FILE_MISSING ? NULL : path + start;
        if (!known != !now) {
            put(index, path + start, now);
            indexed_names++;
        }
        index->stamp = index->listed = index->failed ? 0 : stamp_of(folder);
    }
    hge_free(folder);
    atomic_flag_clear(&in_use);
}
