// A resource manager's insides.
#pragma once

#include "helpers/script/resources.h"

// A file whose saving has the script read again.
typedef struct ScriptWatch {
    hgeResourceManager *manager;
    const char *filename; // a kept name
} ScriptWatch;

struct hgeResourceManager {
    hgeResourceManagerOptions options;
    Script script;
    ARRAY(Resource *) resources;          // by their declarations' indices; NULL until asked for
    Map unknown[HGE_RESOURCE_TYPE_COUNT]; // names that have been reported
    Map kept_names;                       // which outlast live reloads
    Arena kept_memory;                    // for those and the resources
    // What live reload has replaced is kept until the script is changed, as the game may hold it.
    ARRAY(Script) old_scripts; // that declared those
    ARRAY(Resource *) old_resources;
    ARRAY(ScriptWatch *) watches;
    bool save_refused; // the script on disk is broken, and an earlier one is in use
};

// Where the resource of one of the script's declarations is kept; NULL on failure.
Resource **hge_manager_slot(hgeResourceManager *manager, const Declaration *declaration);

// Makes a resource, or brings it up to date, if that is still to do. Never NULL.
const Resource *hge_manager_make_once(hgeResourceManager *manager, const Declaration *declaration);

// The one copy of a name that lasts until the script is changed. NULL for NULL, or on failure.
const char *hge_manager_keep_name(hgeResourceManager *manager, const char *name);

// Makes a resource that `script` declares, or reports why it cannot.
void hge_manager_load(const Script *script, Resource *resource, const Ingredients *ingredients);

void hge_manager_report_undeclared(const Script *script, hgeResourceType type, Reference wanted,
                                   bool suggest);

void hge_manager_watch(hgeResourceManager *manager);
void hge_manager_unwatch(hgeResourceManager *manager);

// Has a resource that failed made again when its file is saved.
void hge_manager_await(Resource *resource);
