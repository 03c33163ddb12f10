// A resource manager's insides.
#pragma once

#include "helpers/script/script.h"

#include <hge/wrappers.h>

// A group that the game has asked for a resource in, other than the one that its declaration names.
typedef struct Membership {
    int group;
    bool holds; // until that group is purged
} Membership;

// It is freed once every group that holds it has been purged, and nothing made from it is left.
typedef struct Resource {
    hgeResourceManager *manager;
    const Declaration *declaration;
    bool made;      // it has been tried, whether or not that worked
    bool outdated;  // its settings are to be applied again
    bool complete;  // it worked, and so did all that it needs
    bool file_lost; // it failed for want of its file, which may yet turn up in a pack
    bool awaited;   // its file has failed, and is watched for a better one
    bool held;      // by the group that its declaration names
    ARRAY(Membership) memberships;
    struct Resource *needs[MOST_NEEDS]; // what it was made from
    int users;                          // how often it is among others' `needs`
    Product product;
    Product *ready;   // while it is made: what a background load has made of its file
    unsigned request; // the latest call of hgeResourceManager_PrecacheLater() to queue it
    void *wrapper;
} Resource;

static inline bool resource_exists(const Resource *resource)
{
    return product_exists(&resource->product);
}

// A file whose saving has the script read again.
typedef struct ScriptWatch {
    hgeResourceManager *manager;
    const char *filename; // a kept name
} ScriptWatch;

struct hgeResourceManager {
    hgeResourceManagerOptions options;
    const hgeResourceWrapperMethods *wrappers;
    Script script;
    ARRAY(Resource *) resources;          // by their declarations' indices; NULL until asked for
    Map unknown[HGE_RESOURCE_TYPE_COUNT]; // names that have been reported
    Map kept_names;                       // which outlast live reloads
    Arena kept_memory;                    // for those and the resources
    // What live reload has replaced is kept until the script is changed, as the game may hold it.
    ARRAY(Script) old_scripts; // that declared those
    ARRAY(Resource *) old_resources;
    ARRAY(ScriptWatch *) watches;
    struct PrecacheJob *jobs; // the background loads that it is waiting for
    unsigned requests;
    bool save_refused; // the script on disk is broken, and an earlier one is in use
    int calls;         // that are under way
    bool doomed;       // it was destroyed during one of them
};

// These go around whatever can call the game back: a wrapper's methods, or the diagnostics' sink.
// If the game destroys the manager from there, leaving does that, and returns false.
void hge_manager_enter(hgeResourceManager *manager);
bool hge_manager_leave(hgeResourceManager *manager);

// Where the resource of one of the script's declarations is kept; NULL on failure.
Resource **hge_manager_slot(hgeResourceManager *manager, const Declaration *declaration);

// The resource of a declaration, which may not be made yet. NULL for NULL, or on failure.
Resource *hge_manager_resource(hgeResourceManager *manager, const Declaration *declaration);

// Makes a resource for `group`. With a declared resource, 0 means only the group that it declares.
void hge_manager_hold(Resource *resource, int group);

// Calls `visit` for each resource of a group, with each group that is to hold it. Returns whether
// all the calls gave true.
bool hge_manager_for_group(hgeResourceManager *manager, int group,
                           bool (*visit)(Resource *resource, int holder, void *user), void *user);

// Has a group's unfinished background loads come to nothing; with 0, all of them.
void hge_manager_drop_jobs(hgeResourceManager *manager, int group);

// The resource that another names, which may not be made yet. NULL, and no error, if there is none.
Resource *hge_manager_look_up(hgeResourceManager *manager, Reference wanted);

// Makes the resources whose type `is_setting`.
void hge_manager_apply_settings(hgeResourceManager *manager);

void hge_manager_free_resources(hgeResourceManager *manager);

// Makes a resource, or brings it up to date, if that is still to do.
void hge_manager_make_once(Resource *resource);

// The resource of a name that the game asks for. Never NULL: on failure it is an empty one.
const Resource *hge_manager_get(hgeResourceManager *manager, hgeResourceType type, const char *name,
                                int group);

// The one copy of a name that lasts until the script is changed. NULL for NULL, or on failure.
const char *hge_manager_keep_name(hgeResourceManager *manager, const char *name);

// Makes a resource that `script` declares, or reports why it cannot.
void hge_manager_load(const Script *script, Resource *resource, const Recipe *recipe);

// Frees only its product.
void hge_manager_unload(Resource *resource);

void hge_manager_report_undeclared(const Script *script, hgeResourceType type, Reference wanted,
                                   bool suggest);

void hge_manager_watch(hgeResourceManager *manager);
void hge_manager_unwatch(hgeResourceManager *manager);

// Has a resource that failed made again when its file is saved.
void hge_manager_await(Resource *resource);
