#include "hge/resource/listing.h"

#include "hge/base/buffer.h"
#include "hge/base/error.h"
#include "hge/base/memory.h"
#include "hge/base/utf8.h"
#include "hge/base/wildcard.h"
#include "hge/resource/packs.h"

#include <hge/resource.h>

#include <stdlib.h>
#include <string.h>

typedef struct Listing {
    const char *folder, *wildcard;
    FileKind kind;
    Buffer path;
    Buffer names; // each with its zero byte
    size_t count;
} Listing;

static bool consider(const char *name, void *user)
{
    Listing *listing = user;
    hge_buffer_truncate(&listing->path, 0);
    if (hge_wildcard_matches(listing->wildcard, name) && !hge_file_is_draft(name) &&
        hge_buffer_printf(&listing->path, "%s%s", listing->folder, name) &&
        hge_file_kind(listing->path.data) == listing->kind)
        listing->count += hge_buffer_add(&listing->names, name, strlen(name) + 1);
    return true;
}

static int compare_names(const void *first, const void *second)
{
    const char *a = *(const char *const *)first, *b = *(const char *const *)second;
    int tie = strcmp(a, b);
    while (*a || *b) {
        int order = (int)hge_fold_case(hge_utf8_next(&a)) - (int)hge_fold_case(hge_utf8_next(&b));
        if (order)
            return order;
    }
    return tie;
}

// Frees the listing.
static char **sorted_names(Listing *listing)
{
    size_t pointers = (listing->count + 1) * sizeof(char *);
    char **list = listing->names.failed || listing->path.failed
                      ? NULL
                      : hge_alloc(pointers + listing->names.length, 1);
    if (list) {
        char *name = memcpy(list + listing->count + 1, hge_buffer_text(&listing->names),
                            listing->names.length);
        for (size_t i = 0; i < listing->count; i++, name += strlen(name) + 1)
            list[i] = name;
        qsort(list, listing->count, sizeof *list, compare_names);
    }
    hge_buffer_free(&listing->path);
    hge_buffer_free(&listing->names);
    return list;
}

char **hge_list_matching(const char *folder, const char *wildcard, FileKind kind)
{
    Listing listing = {.folder = folder, .wildcard = wildcard, .kind = kind};
    hge_folder_list(folder, consider, &listing);
    return sorted_names(&listing);
}

// The listing's folder is the start of a path's key.
static void consider_packed(const char *path, void *user)
{
    Listing *listing = user;
    const char *name = path + hge_folder_length(path);
    char *key = hge_wildcard_matches(listing->wildcard, name) ? hge_path_key(path) : NULL;
    const size_t length = hge_folder_length(listing->folder);
    if (key && hge_folder_length(key) == length && strncmp(key, listing->folder, length) == 0)
        listing->count += hge_buffer_add(&listing->names, name, strlen(name) + 1);
    hge_free(key);
}

char **hgeResource_EnumPacked(const char *wildcard)
{
    char *key = hge_require(wildcard, "the wildcard") ? hge_path_key(wildcard) : NULL;
    if (!key)
        return NULL;
    Listing listing = {.folder = key, .wildcard = wildcard + hge_folder_length(wildcard)};
    hge_packs_list(consider_packed, &listing);
    hge_free(key);
    return sorted_names(&listing);
}

static void add_path(const char *path, void *user)
{
    Listing *listing = user;
    listing->count += hge_buffer_add(&listing->names, path, strlen(path) + 1);
}

char **hgeResource_ListPack(const char *filename, bool *is_locked)
{
    Listing listing = {0};
    bool unasked;
    return hge_require(filename, "the pack's name") &&
                   hge_pack_list(filename, add_path, &listing, is_locked ? is_locked : &unasked)
               ? sorted_names(&listing)
               : NULL;
}

static char **enumerate(const char *wildcard, FileKind kind)
{
    if (!hge_require(wildcard, "the wildcard"))
        return NULL;
    size_t length = hge_folder_length(wildcard);
    char *folder_name = hge_copy_text(wildcard, length);
    char *folder = folder_name ? hgeResource_MakePath(folder_name) : NULL;
    char **list = folder ? hge_list_matching(folder, wildcard + length, kind) : NULL;
    hge_free(folder);
    hge_free(folder_name);
    return list;
}

char **hgeResource_EnumFiles(const char *wildcard)
{
    return enumerate(wildcard, FILE_PLAIN);
}

char **hgeResource_EnumFolders(const char *wildcard)
{
    return enumerate(wildcard, FILE_FOLDER);
}
