// Live reload of a script. A resource is restyled in place, unless it must be loaded or sized anew.
#include "helpers/script/manager.h"

#include <hge/resource.h>

#include <string.h>

static bool is_made_alike(const Settings *a, const Settings *b)
{
    bool same_file = a->file.name && b->file.name ? strcmp(a->file.name, b->file.name) == 0
                                                  : a->file.name == b->file.name;
    return same_file && a->mipmap == b->mipmap && a->zbuffer == b->zbuffer &&
           a->alpha == b->alpha && a->height == b->height &&
           memcmp(a->size, b->size, sizeof a->size) == 0 &&
           memcmp(a->mesh, b->mesh, sizeof a->mesh) == 0;
}

static void carry_over(hgeResourceManager *manager, Resource *resource)
{
    const Declaration *old = resource->declaration;
    Declaration *fresh = hge_map_get(&manager->script.names[old->type], old->name);
    // A file that was asked for by its name is in no script.
    if (!fresh && !old->place.file &&
        (fresh = hge_resource_script_declare(&manager->script, old->type, old->name))) {
        fresh->settings = old->settings;
        fresh->settings.file.name = fresh->name;
        fresh->settings.file.place.file =
            hge_manager_keep_name(manager, old->settings.file.place.file);
    }
    Resource **slot = fresh && is_made_alike(&old->settings, &fresh->settings)
                          ? hge_manager_slot(manager, fresh)
                          : NULL;
    if (!slot) {
        hgeResource_Unwatch(resource);
        (void)ARRAY_PUSH(manager->old_resources, resource);
        return;
    }
    *slot = resource;
    resource->declaration = fresh;
    resource->outdated = resource->made && fresh->place.file;
}

static void adopt(hgeResourceManager *manager, Script script)
{
    Resource **resources = manager->resources.items;
    int count = manager->resources.count;
    manager->resources.items = NULL;
    manager->resources.count = manager->resources.capacity = 0;
    manager->script = script;
    for (int i = 0; i < count; i++) {
        if (resources[i])
            carry_over(manager, resources[i]);
    }
    hge_free(resources);
    for (int i = 0; i < manager->resources.count; i++) {
        const Resource *resource = manager->resources.items[i];
        if (resource && resource->outdated)
            hge_manager_make_once(manager, resource->declaration);
    }
}

static bool has_read(const Script *script, const char *filename)
{
    for (int i = 0; i < script->files.count; i++) {
        if (strcmp(script->files.items[i], filename) == 0)
            return true;
    }
    return false;
}

static void reload(const char *filename, void *user)
{
    (void)filename;
    hgeResourceManager *manager = user;
    Script old = manager->script, fresh = {.raw_bytes = old.raw_bytes};
    unsigned errors = hge_error_count();
    if (!hge_resource_script_read(&fresh, old.files.items[0]) || hge_error_count() != errors ||
        !ARRAY_PUSH(manager->old_scripts, old)) {
        hge_resource_script_free(&fresh);
        return;
    }
    int replaced = manager->old_resources.count;
    adopt(manager, fresh);
    for (int i = 0; i < fresh.files.count; i++) {
        if (!has_read(&old, fresh.files.items[i]))
            hgeResource_Watch(fresh.files.items[i], reload, manager);
    }
    if (manager->old_resources.count == replaced)
        hge_resource_script_free(&manager->old_scripts.items[--manager->old_scripts.count]);
}

void hge_manager_watch(hgeResourceManager *manager)
{
    for (int i = 0; i < manager->script.files.count; i++)
        hgeResource_Watch(manager->script.files.items[i], reload, manager);
}
