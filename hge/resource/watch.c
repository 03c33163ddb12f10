// Files are polled rather than watched through the system, which sees an editor that writes a new
// file and renames it just as well as one that writes in place, on any kind of disk.
#include "hge/resource/watch.h"

#include "hge/base/error.h"
#include "hge/base/file.h"
#include "hge/base/memory.h"
#include "hge/base/environment.h"
#include "hge/platform/clock.h"

enum {
    POLL_MS = 100,
    BUCKETS = 4093 // a prime, as addresses are evenly spaced
};

typedef struct Watch {
    char *filename;
    hgeReloadFunc reload; // NULL once it is no longer wanted
    void *user;
    uint64_t loaded, seen; // stamps
    char *error;
    struct Watch *next; // in its bucket
} Watch;

static ARRAY(Watch *) watches;
static Watch *buckets[BUCKETS]; // the wanted ones, by user
static int unwanted;
static bool switched_on, polling;

void hgeResource_EnableReload(bool enable)
{
    switched_on = enable;
}

bool hgeResource_IsReloadEnabled(void)
{
    return switched_on || hge_env_is_on("HGE_RELOAD");
}

static uint64_t stamp_of(const char *filename)
{
    char *path = hgeResource_MakePath(filename);
    uint64_t stamp = path ? hge_file_stamp(path) : 0;
    hge_free(path);
    return stamp;
}

static Watch **bucket_of(const void *user)
{
    return &buckets[(uintptr_t)user % BUCKETS];
}

// Only once they are the most, so that freeing everything does not walk the list each time.
static void drop_unwanted(void)
{
    if (polling || unwanted * 2 <= watches.count)
        return;
    unwanted = 0;
    int kept = 0;
    for (int i = 0; i < watches.count; i++) {
        Watch *watch = watches.items[i];
        if (watch->reload) {
            watches.items[kept++] = watch;
            continue;
        }
        hge_free(watch->filename);
        hge_free(watch->error);
        hge_free(watch);
    }
    watches.count = kept;
}

void hgeResource_Watch(const char *filename, hgeReloadFunc reload, void *user)
{
    Watch *watch = filename && reload && hgeResource_IsReloadEnabled() ? NEW(Watch) : NULL;
    if (!watch)
        return;
    uint64_t stamp = stamp_of(filename);
    *watch = (Watch){hge_copy_string(filename), reload, user, stamp, stamp, NULL, *bucket_of(user)};
    if (watch->filename && ARRAY_PUSH(watches, watch)) {
        *bucket_of(user) = watch;
    } else {
        hge_free(watch->filename);
        hge_free(watch);
    }
}

void hgeResource_Unwatch(const void *user)
{
    for (Watch **link = bucket_of(user), *watch; (watch = *link);) {
        if (watch->user == user) {
            watch->reload = NULL;
            unwanted++;
            *link = watch->next;
        } else {
            link = &watch->next;
        }
    }
    drop_unwanted();
}

static void look_at(Watch *watch)
{
    // A file must stand still from one look to the next, or it may be half written.
    uint64_t stamp = stamp_of(watch->filename), before = watch->seen;
    watch->seen = stamp;
    if (!stamp || stamp == watch->loaded || stamp != before)
        return;
    watch->loaded = stamp;
    Attempt attempt = {0};
    hge_attempt_begin(&attempt);
    watch->reload(watch->filename, watch->user);
    hge_replace_string(&watch->error, hge_attempt_end(&attempt) ? NULL : hge_last_error());
}

void hge_watch_poll(void)
{
    static double next;
    if (polling || !watches.count || hge_clock_now() < next)
        return;
    polling = true;
    for (int i = 0; i < watches.count; i++) {
        if (watches.items[i]->reload)
            look_at(watches.items[i]);
    }
    polling = false;
    drop_unwanted();
    next = hge_clock_now() + POLL_MS / 1000.0;
}

const char *hgeResource_GetReloadError(void)
{
    for (int i = 0; i < watches.count; i++) {
        if (watches.items[i]->error && watches.items[i]->reload)
            return watches.items[i]->error;
    }
    return NULL;
}
