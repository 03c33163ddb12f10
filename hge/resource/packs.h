// Reading from the attached ZIP files.
#pragma once

#include <hge/api.h>

typedef struct PackEntry PackEntry;

// From the pack that was attached last, of those that have it; or NULL. Reports nothing.
const PackEntry *hge_pack_find(const char *name);

// As hge_file_stamp(), for one name: it differs for each attaching of a pack, and from any file's.
uint64_t hge_pack_stamp(const PackEntry *entry);

// As hge_file_read().
char *hge_pack_read(const PackEntry *entry, const char *name, size_t limit, size_t *size);

// Visits the name of each file in the attached packs, as UTF-8.
void hge_packs_list(void (*visit)(const char *path, void *user), void *user);

// The same for one of them. False, reported, if it is not attached.
bool hge_pack_list(const char *filename, void (*visit)(const char *path, void *user), void *user,
                   bool *is_locked);
