// A resource manager's insides.
#pragma once

#include "helpers/script/resources.h"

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
};

// Where the resource of one of the script's declarations is kept; NULL on failure.
Resource **hge_manager_slot(hgeResourceManager *manager, const Declaration *declaration);

// Makes a resource, or brings it up to date, if that is still to do. Never NULL.
const Resource *hge_manager_make_once(hgeResourceManager *manager, const Declaration *declaration);

// The one copy of a name that lasts until the script is changed. NULL for NULL, or on failure.
const char *hge_manager_keep_name(hgeResourceManager *manager, const char *name);

void hge_manager_watch(hgeResourceManager *manager);
