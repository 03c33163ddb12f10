#include "hge/resource/packs.h"

#include "hge/base/error.h"
#include "hge/base/file.h"
#include "hge/base/map.h"
#include "hge/base/memory.h"
#include "hge/resource/jobs.h"
#include "hge/resource/paths.h"

#include <hge/resource.h>

#include <SDL_mutex.h>
#include <string.h>
#include <zip.h>

static bool is_no_zip(int code)
{
#ifdef ZIP_ER_TRUNCATED_ZIP // from libzip 1.11
    if (code == ZIP_ER_TRUNCATED_ZIP)
        return true;
#endif
    return code == ZIP_ER_NOZIP;
}

enum {
    CHUNK_SIZE = 64 << 10 // read with the lock held, so this is all that another thread waits for
};

typedef struct Pack {
    struct Pack *older;
    char *name; // as the game gave it
    char *key;  // of its full path
    uint64_t stamp;
    zip_t *archive;
    SDL_mutex *lock; // libzip lets only one thread use an archive at a time
    Map entries;     // libzip's own case-blind search is linear
    Arena memory;
} Pack;

struct PackEntry {
    const Pack *pack;
    zip_uint64_t index;
};

static Pack *newest;

static void destroy(Pack *pack)
{
    if (pack->archive)
        zip_discard(pack->archive);
    SDL_DestroyMutex(pack->lock);
    hge_map_free(&pack->entries);
    hge_arena_free(&pack->memory);
    hge_free(pack->name);
    hge_free(pack->key);
    hge_free(pack);
}

static bool index_entry(Pack *pack, zip_uint64_t index, zip_flags_t encoding)
{
    const char *name = zip_get_name(pack->archive, index, encoding);
    if (!name || !*name || name[strlen(name) - 1] == '/')
        return true;
    char *key = hge_path_key(name);
    bool indexed = key && hge_map_get(&pack->entries, key);
    if (key && !indexed) {
        PackEntry *entry = hge_arena_alloc(&pack->memory, sizeof *entry);
        char *kept = hge_arena_copy_text(&pack->memory, key, strlen(key));
        indexed = entry && kept && hge_map_put(&pack->entries, kept, entry);
        if (indexed)
            *entry = (PackEntry){pack, index};
    }
    hge_free(key);
    return indexed;
}

static bool open_archive(Pack *pack, const char *path, const char *password)
{
    int code = 0;
    pack->archive = zip_open(path, ZIP_RDONLY, &code);
    if (!pack->archive) {
        zip_error_t error;
        zip_error_init_with_code(&error, code);
        hge_error_in(pack->name, "cannot attach the pack: %s",
                     is_no_zip(code) ? "it is not a ZIP file, or is cut short"
                                     : zip_error_strerror(&error));
        zip_error_fini(&error);
        return false;
    }
    if (!(pack->lock = SDL_CreateMutex())) {
        hge_error_in(pack->name, "cannot attach the pack: there is not enough memory");
        return false;
    }
    if (password && *password)
        zip_set_default_password(pack->archive, password);
    // An old game asks for a name in the bytes of its code page, and a new one in UTF-8.
    zip_int64_t count = zip_get_num_entries(pack->archive, 0);
    for (zip_uint64_t i = 0; (zip_int64_t)i < count; i++) {
        if (!index_entry(pack, i, ZIP_FL_ENC_RAW) || !index_entry(pack, i, ZIP_FL_ENC_GUESS))
            return false;
    }
    return true;
}

// Where the list points to the pack with this key, or to its end.
static Pack **link_to(const char *key)
{
    Pack **link = &newest;
    while (*link && strcmp((*link)->key, key) != 0)
        link = &(*link)->older;
    return link;
}

bool hgeResource_AttachPack(const char *filename, const char *password)
{
    hge_jobs_settle();
    char *path = hge_require(filename, "the pack's name") ? hgeResource_MakePath(filename) : NULL;
    Pack *pack = path ? NEW(Pack) : NULL;
    bool attached =
        pack && (pack->name = hge_copy_string(filename)) && (pack->key = hge_path_key(path));
    if (attached && *link_to(pack->key)) {
        hge_error_in(filename, "the pack is already attached");
        attached = false;
    }
    attached = attached && open_archive(pack, path, password);
    if (attached) {
        static uint64_t last_stamp;
        pack->stamp = last_stamp += 2; // files have the odd ones
        pack->older = newest;
        newest = pack;
    } else if (pack) {
        destroy(pack);
    }
    hge_free(path);
    return attached;
}

static void detach(Pack **link)
{
    Pack *pack = *link;
    if (pack) {
        *link = pack->older;
        destroy(pack);
    }
}

void hgeResource_RemovePack(const char *filename)
{
    hge_jobs_settle();
    char *path = filename ? hgeResource_MakePath(filename) : NULL;
    char *key = path ? hge_path_key(path) : NULL;
    if (key)
        detach(link_to(key));
    hge_free(key);
    hge_free(path);
}

void hgeResource_RemoveAllPacks(void)
{
    hge_jobs_settle();
    while (newest)
        detach(&newest);
}

const PackEntry *hge_pack_find(const char *name)
{
    char *key = newest && !hge_path_is_absolute(name) ? hge_path_key(name) : NULL;
    const PackEntry *entry = NULL;
    for (const Pack *pack = newest; key && pack && !entry; pack = pack->older)
        entry = hge_map_get(&pack->entries, key);
    hge_free(key);
    return entry;
}

uint64_t hge_pack_stamp(const PackEntry *entry)
{
    return entry->pack->stamp;
}

static void list_pack(const Pack *pack, void (*visit)(const char *path, void *user), void *user)
{
    for (zip_int64_t i = zip_get_num_entries(pack->archive, 0); i-- > 0;) {
        const char *path = zip_get_name(pack->archive, (zip_uint64_t)i, ZIP_FL_ENC_GUESS);
        const PackEntry *found = path ? hge_pack_find(path) : NULL;
        if (found && found->pack == pack && found->index == (zip_uint64_t)i)
            visit(path, user);
    }
}

void hge_packs_list(void (*visit)(const char *path, void *user), void *user)
{
    for (const Pack *pack = newest; pack; pack = pack->older)
        list_pack(pack, visit, user);
}

bool hge_pack_list(const char *filename, void (*visit)(const char *path, void *user), void *user,
                   bool *is_locked)
{
    hge_jobs_settle();
    char *path = hgeResource_MakePath(filename), *key = path ? hge_path_key(path) : NULL;
    const Pack *pack = key ? *link_to(key) : NULL;
    if (key && !pack)
        hge_error_in(filename, "the pack is not attached");
    hge_free(key);
    hge_free(path);
    *is_locked = false;
    if (!pack)
        return false;
    zip_stat_t status;
    for (zip_int64_t i = zip_get_num_entries(pack->archive, 0); i-- > 0;)
        *is_locked |= zip_stat_index(pack->archive, (zip_uint64_t)i, 0, &status) == 0 &&
                      status.encryption_method != ZIP_EM_NONE;
    list_pack(pack, visit, user);
    return true;
}

static void report_unreadable(const PackEntry *entry, const char *name, zip_error_t *error,
                              bool encrypted)
{
    int code = zip_error_code_zip(error);
    const char *cause = code == ZIP_ER_OK ? "the entry is damaged" : zip_error_strerror(error);
    if (code == ZIP_ER_NOPASSWD)
        cause = "it needs a password";
    else if (code == ZIP_ER_WRONGPASSWD)
        cause = "the password is wrong";
    else if (encrypted) // one wrong password in 256 passes the format's own check
        cause = "the password is wrong, or the entry is damaged";
    hge_error_in(name, "cannot read it from %s: %s", entry->pack->name, cause);
}

// libzip 1.7 leaks when it finds this out for itself.
static bool check_methods(const PackEntry *entry, const char *name, const zip_stat_t *status)
{
    bool can_decrypt = zip_encryption_method_supported(status->encryption_method, false);
    if (can_decrypt && zip_compression_method_supported(status->comp_method, false))
        return true;
    hge_error_in(name, "cannot read it from %s: its kind of %s is not supported", entry->pack->name,
                 can_decrypt ? "compression" : "encryption");
    return false;
}

// Errors are copied, and reported without the lock: the game's sink may wait for other readers.
static void copy_error(zip_error_t *to, const zip_error_t *from)
{
    zip_error_set(to, zip_error_code_zip(from), zip_error_code_system(from));
}

static zip_int64_t read_chunk(const Pack *pack, zip_file_t *file, char *data, zip_uint64_t size)
{
    SDL_LockMutex(pack->lock);
    const zip_int64_t got = zip_fread(file, data, size < CHUNK_SIZE ? size : CHUNK_SIZE);
    SDL_UnlockMutex(pack->lock);
    return got;
}

static bool read_all(const Pack *pack, zip_file_t *file, char *data, zip_uint64_t size)
{
    for (zip_int64_t got; size; data += got, size -= (zip_uint64_t)got) {
        if ((got = read_chunk(pack, file, data, size)) <= 0)
            return false;
    }
    return read_chunk(pack, file, data, 1) == 0; // only a read past the end checks the CRC
}

static zip_file_t *open_entry(const PackEntry *entry, const char *name, zip_stat_t *status)
{
    const Pack *pack = entry->pack;
    SDL_LockMutex(pack->lock);
    const bool known = zip_stat_index(pack->archive, entry->index, 0, status) == 0;
    SDL_UnlockMutex(pack->lock);
    if (known && !check_methods(entry, name, status))
        return NULL;
    zip_error_t error;
    zip_error_init(&error);
    SDL_LockMutex(pack->lock);
    zip_file_t *file = known ? zip_fopen_index(pack->archive, entry->index, 0) : NULL;
    copy_error(&error, zip_get_error(pack->archive));
    SDL_UnlockMutex(pack->lock);
    if (!file)
        report_unreadable(entry, name, &error, false);
    zip_error_fini(&error);
    return file;
}

char *hge_pack_read(const PackEntry *entry, const char *name, size_t limit, size_t *size)
{
    zip_stat_t status;
    *size = 0;
    zip_file_t *file = open_entry(entry, name, &status);
    if (!file)
        return NULL;
    char *data = status.size <= limit ? hge_alloc((size_t)status.size + 1, 1) : NULL;
    const bool is_read = data && read_all(entry->pack, file, data, status.size);
    zip_error_t error;
    zip_error_init(&error);
    copy_error(&error, zip_file_get_error(file));
    SDL_LockMutex(entry->pack->lock);
    zip_fclose(file);
    SDL_UnlockMutex(entry->pack->lock);
    if (hge_check_file_size(name, status.size, limit) && data && !is_read) {
        report_unreadable(entry, name, &error, status.encryption_method != ZIP_EM_NONE);
        hge_free(data);
        data = NULL;
    }
    zip_error_fini(&error);
    *size = data ? (size_t)status.size : 0;
    return data;
}
