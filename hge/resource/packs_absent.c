// Stands in for packs.c in a build without libzip.
#include "hge/base/error.h"
#include "hge/resource/packs.h"

#include <hge/resource.h>

bool hgeResource_AttachPack(const char *filename, const char *password)
{
    (void)password;
    hge_error_in(filename, "packs need libzip, and this hge was built without it");
    return false;
}

void hgeResource_RemovePack(const char *filename)
{
    (void)filename;
}

void hgeResource_RemoveAllPacks(void) {}

const PackEntry *hge_pack_find(const char *name)
{
    (void)name;
    return NULL;
}

uint64_t hge_pack_stamp(const PackEntry *entry)
{
    (void)entry;
    return 0;
}

char *hge_pack_read(const PackEntry *entry, const char *name, size_t limit, size_t *size)
{
    (void)entry, (void)name, (void)limit;
    *size = 0;
    return NULL;
}

void hge_packs_list(void (*visit)(const char *path, void *user), void *user)
{
    (void)visit, (void)user;
}

bool hge_pack_list(const char *filename, void (*visit)(const char *path, void *user), void *user,
                   bool *is_locked)
{
    (void)visit, (void)user;
    *is_locked = false;
    hge_error_in(filename, "the pack is not attached");
    return false;
}
