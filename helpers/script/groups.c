// Which groups hold a resource, and freeing it when none does.
#include "helpers/script/manager.h"

#include <hge/resource.h>

static Membership *membership_of(const Resource *resource, int group)
{
    for (int i = 0; i < resource->memberships.count; i++) {
        if (resource->memberships.items[i].group == group)
            return &resource->memberships.items[i];
    }
    return NULL;
}

void hge_manager_hold(Resource *resource, int group)
{
    resource->held = resource->declaration->place.file != NULL;
    Membership *membership = membership_of(resource, group);
    if (membership)
        membership->holds = true;
    else if (!resource->held || (group && group != resource->declaration->settings.group))
        (void)ARRAY_PUSH(resource->memberships, (Membership){group, true});
    hge_manager_make_once(resource);
}

void hge_manager_apply_settings(hgeResourceManager *manager)
{
    for (int i = 0; i < manager->script.declarations.count; i++) {
        const Declaration *declaration = manager->script.declarations.items[i];
        Resource *resource = hge_resource_types[declaration->type].is_setting
                                 ? hge_manager_resource(manager, declaration)
                                 : NULL;
        if (resource)
            hge_manager_hold(resource, 0);
    }
}

static bool is_declared_in(const Declaration *declaration, int group)
{
    return declaration->place.file && (!group || declaration->settings.group == group);
}

bool hge_manager_for_group(hgeResourceManager *manager, int group,
                           bool (*visit)(Resource *resource, int holder, void *user), void *user)
{
    bool all = true;
    for (int i = 0; i < manager->script.declarations.count; i++) {
        const Declaration *declaration = manager->script.declarations.items[i];
        Resource *resource = hge_manager_resource(manager, declaration);
        if (is_declared_in(declaration, group))
            all &= resource && visit(resource, 0, user);
        for (int j = 0; resource && j < resource->memberships.count; j++) {
            int member_of = resource->memberships.items[j].group;
            if (!group || member_of == group)
                all &= visit(resource, member_of, user);
        }
    }
    return all;
}

static bool hold_now(Resource *resource, int holder, void *unused)
{
    (void)unused;
    hge_manager_hold(resource, holder);
    return resource->complete;
}

bool hgeResourceManager_Precache(hgeResourceManager *manager, int group)
{
    if (!manager)
        return false;
    hge_manager_enter(manager);
    const bool complete = hge_manager_for_group(manager, group, hold_now, NULL);
    return hge_manager_leave(manager) && complete;
}

static void drop_wrapper(Resource *resource)
{
    void *wrapper = resource->wrapper;
    resource->wrapper = NULL;
    if (wrapper)
        resource->manager->wrappers->destroy(resource->declaration->type, wrapper);
}

static void release_if_unused(Resource *resource)
{
    bool used = resource->held || resource->users;
    for (int i = 0; i < resource->memberships.count; i++)
        used |= resource->memberships.items[i].holds;
    if (used)
        return;
    if (hge_resource_types[resource->declaration->type].wrapping != WRAPPED_FOR_GOOD)
        drop_wrapper(resource);
    hgeResource_Unwatch(resource);
    hge_manager_unload(resource);
    resource->made = resource->awaited = resource->outdated = false;
    for (int i = 0; i < MOST_NEEDS; i++) {
        Resource *need = resource->needs[i];
        resource->needs[i] = NULL;
        if (need && --need->users == 0)
            release_if_unused(need);
    }
}

static void purge(Resource *resource, int group)
{
    if (hge_resource_types[resource->declaration->type].is_setting)
        return;
    bool let_go = resource->held && is_declared_in(resource->declaration, group);
    if (let_go) {
        resource->held = false;
        // If it has to stay for another group, the next request still gets the script's settings.
        resource->outdated = resource_exists(resource);
    }
    for (int i = 0; i < resource->memberships.count; i++) {
        Membership *membership = &resource->memberships.items[i];
        if (membership->holds && (!group || membership->group == group)) {
            membership->holds = false;
            let_go = true;
        }
    }
    if (let_go || (!group && resource->made))
        release_if_unused(resource);
}

static void forget(Resource *resource, int group)
{
    (void)group;
    drop_wrapper(resource);
    ARRAY_FREE(resource->memberships);
}

static void for_each_resource(const hgeResourceManager *manager,
                              void (*visit)(Resource *resource, int group), int group)
{
    for (int i = 0; i < manager->resources.count; i++) {
        if (manager->resources.items[i])
            visit(manager->resources.items[i], group);
    }
    for (int i = 0; i < manager->old_resources.count; i++)
        visit(manager->old_resources.items[i], group);
}

void hgeResourceManager_Purge(hgeResourceManager *manager, int group)
{
    if (!manager)
        return;
    hge_manager_enter(manager);
    hge_manager_drop_jobs(manager, group);
    for_each_resource(manager, purge, group);
    hge_manager_leave(manager);
}

void hge_manager_free_resources(hgeResourceManager *manager)
{
    hge_manager_drop_jobs(manager, 0);
    for_each_resource(manager, purge, 0);
    for_each_resource(manager, forget, 0);
}
