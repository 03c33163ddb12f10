// Loading a group in the background. Each resource is one load. Its file is loaded as a part of
// that, and the resource is then made as usual, from that product instead of from the file.
#include "helpers/script/manager.h"

#include <hge/resource.h>

typedef struct PrecacheJob {
    struct PrecacheJob *next, **link; // among the manager's
    Resource *resource;               // NULL once it is no longer wanted
    hgeResourceType type;
    int group;     // that is to hold it, as for hge_manager_hold()
    int asked_for; // the group that the game named
    bool is_first; // of its resource's in one request, and so the one to load the file
    bool has_part;
    Product product;
} PrecacheJob;

static void unlink_job(PrecacheJob *job)
{
    if (!job->resource)
        return;
    job->resource = NULL;
    *job->link = job->next;
    if (job->next)
        job->next->link = job->link;
}

void hge_manager_drop_jobs(hgeResourceManager *manager, int group)
{
    for (PrecacheJob *job = manager->jobs, *next; job; job = next) {
        next = job->next;
        const int holder = job->group ? job->group : job->resource->declaration->settings.group;
        if (!group || job->asked_for == group || (!job->asked_for && holder == group))
            unlink_job(job);
    }
}

static void add_parts(void *user, hgeLoader *loader)
{
    PrecacheJob *job = user;
    const Resource *resource = job->resource;
    const Declaration *declaration = resource->declaration;
    const ResourceType *row = &hge_resource_types[job->type];
    const Reference file = declaration->settings.file;
    // A missing file is left for the manager, which can say more about it.
    if (!row->make_later || resource->made || !job->is_first || !hgeResource_Exists(file.name))
        return;
    const Recipe recipe = {.settings = &declaration->settings,
                           .raw_bytes = resource->manager->options.raw_bytes};
    Attempt attempt = {.origin = declaration->place.file ? declaration->place : file.place};
    hge_attempt_begin(&attempt);
    job->has_part = row->make_later(loader, &job->product, &recipe);
    hge_attempt_end(&attempt);
}

// A live reload may have replaced it since.
static bool is_current(const Resource *resource)
{
    const hgeResourceManager *manager = resource->manager;
    const int index = resource->declaration->index;
    return index < manager->resources.count && manager->resources.items[index] == resource;
}

static bool finish(void *user)
{
    PrecacheJob *job = user;
    Resource *resource = job->resource;
    unlink_job(job);
    if (!resource || !is_current(resource))
        return true;
    hgeResourceManager *manager = resource->manager;
    hge_manager_enter(manager);
    resource->ready = job->has_part ? &job->product : NULL;
    hge_manager_hold(resource, job->group);
    resource->ready = NULL;
    const bool exists = resource_exists(resource);
    hge_manager_leave(manager);
    return exists;
}

static void destroy(void *user)
{
    PrecacheJob *job = user;
    unlink_job(job);
    if (product_exists(&job->product))
        hge_resource_types[job->type].free(&job->product);
    hge_free(job);
}

typedef struct Request {
    hgeLoader *loader;
    int group;
    unsigned number;
} Request;

static bool queue(const Request *request, Resource *resource, int group);

static bool queue_needs(const Request *request, const Resource *resource)
{
    const Settings *settings = &resource->declaration->settings;
    bool queued = true;
    for (int i = 0; i < MOST_NEEDS && !resource->made; i++) {
        const Reference wanted = settings->needs[i];
        Resource *need = hge_manager_look_up(resource->manager, wanted);
        if (need && !need->made && need->request != request->number)
            queued &= queue(request, need, need->declaration->place.file ? 0 : settings->group);
    }
    return queued;
}

static bool queue(const Request *request, Resource *resource, int group)
{
    static const hgeLoadSteps steps = {
        .add_parts = add_parts, .finish = finish, .destroy = destroy};
    hgeResourceManager *manager = resource->manager;
    PrecacheJob *job = queue_needs(request, resource) ? NEW(PrecacheJob) : NULL;
    if (!job)
        return false;
    *job = (PrecacheJob){.next = manager->jobs,
                         .link = &manager->jobs,
                         .resource = resource,
                         .type = resource->declaration->type,
                         .group = group,
                         .is_first = resource->request != request->number,
                         .asked_for = request->group};
    if (job->next)
        job->next->link = &job->next;
    manager->jobs = job;
    resource->request = request->number;
    return hgeLoader_Add(request->loader, resource->declaration->name, &steps, job);
}

static bool queue_wanted(Resource *resource, int group, void *user)
{
    const Request *request = user;
    if (hge_resource_types[resource->declaration->type].is_setting ||
        (resource->request == request->number && !group && resource->declaration->place.file))
        return true;
    return queue(request, resource, group);
}

bool hgeResourceManager_PrecacheLater(hgeResourceManager *manager, hgeLoader *loader, int group)
{
    if (!manager || !hge_require(loader, "the loader"))
        return false;
    hge_manager_enter(manager);
    const bool queued = hge_manager_for_group(manager, group, queue_wanted,
                                              &(Request){loader, group, ++manager->requests});
    return hge_manager_leave(manager) && queued;
}
