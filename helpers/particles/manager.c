#include "helpers/particles/system.h"

#include "hge/base/memory.h"

#include <hge/wrappers.h>

typedef struct Member {
    void *object;
    const hgeParticleOwnerMethods *methods;
} Member;

struct hgeParticleManager {
    ARRAY(Member) members;
    hgeVector transposition;
    int busy; // while an owner's method may be running, a destroyed manager waits to be freed
    bool destroyed;
};

static hgeParticleManager *hold(const hgeParticleManager *manager)
{
    hgeParticleManager *held = (hgeParticleManager *)manager;
    if (held)
        held->busy++;
    return held;
}

static void release(hgeParticleManager *held)
{
    if (held && --held->busy == 0 && held->destroyed) {
        ARRAY_FREE(held->members);
        hge_free(held);
    }
}

static hgeParticleSystem *itself(void *system, bool for_drawing)
{
    (void)for_drawing;
    return system;
}

static void destroy_system(void *system)
{
    hgeParticleSystem_Destroy(system);
}

static const hgeParticleOwnerMethods unwrapped = {.get_system = itself, .destroy = destroy_system};

static hgeParticleSystem *system_at(const hgeParticleManager *manager, int index, bool for_drawing)
{
    const Member *member = &manager->members.items[index];
    return member->methods->get_system(member->object, for_drawing);
}

static void kill_at(hgeParticleManager *manager, int index)
{
    Member member = manager->members.items[index];
    const Member moved = manager->members.items[--manager->members.count];
    manager->members.items[index] = moved;
    if (moved.methods == &unwrapped)
        hge_particles_spawned(moved.object)->index = index;
    member.methods->destroy(member.object);
}

hgeParticleManager *hgeParticleManager_Create(void)
{
    return NEW(hgeParticleManager);
}

void hgeParticleManager_Destroy(hgeParticleManager *manager)
{
    if (!hold(manager))
        return;
    manager->destroyed = true;
    hgeParticleManager_KillAll(manager);
    release(manager);
}

bool hgeParticleManager_Adopt(hgeParticleManager *manager, void *object,
                              const hgeParticleOwnerMethods *methods, float x, float y)
{
    if (!object || !methods)
        return false;
    if (!manager || !ARRAY_PUSH(manager->members, (Member){object, methods})) {
        methods->destroy(object);
        return false;
    }
    const hgeVector transposition = manager->transposition;
    hgeParticleSystem *system = methods->get_system(object, false);
    hgeParticleSystem_FireAt(system, x, y);
    hgeParticleSystem_Transpose(system, transposition.x, transposition.y);
    return true;
}

hgeParticleSystem *hgeParticleManager_Spawn(hgeParticleManager *manager,
                                            const hgeParticleSystemInfo *info, float x, float y)
{
    hgeParticleSystem *system = hgeParticleSystem_Create(info);
    hgeParticleSystem *handle = system ? hge_particles_give_handle(system) : NULL;
    if (!handle) {
        hgeParticleSystem_Destroy(system);
        return NULL;
    }
    hge_particles_spawned(system)->index = hgeParticleManager_GetCount(manager);
    return hgeParticleManager_Adopt(manager, system, &unwrapped, x, y) ? handle : NULL;
}

int hgeParticleManager_GetCount(const hgeParticleManager *manager)
{
    return manager ? manager->members.count : 0;
}

// Thousands of small systems lie scattered, and each update would begin by waiting for memory.
static void look_ahead(const hgeParticleManager *manager, int index)
{
    if (index + 4 >= manager->members.count)
        return;
    const Member *soon = &manager->members.items[index + 2], *later = soon + 2;
    if (soon->methods == &unwrapped && later->methods == &unwrapped)
        hge_particles_prefetch(soon->object, later->object);
}

void hgeParticleManager_Update(hgeParticleManager *manager, float delta)
{
    hold(manager);
    for (int i = 0; i < hgeParticleManager_GetCount(manager);) {
        look_ahead(manager, i);
        hgeParticleSystem *system = system_at(manager, i, false);
        hgeParticleSystem_Update(system, delta);
        if (hgeParticleSystem_IsFinished(system) && i < manager->members.count)
            kill_at(manager, i);
        else
            i++;
    }
    release(manager);
}

void hgeParticleManager_Render(const hgeParticleManager *manager)
{
    hgeParticleManager *held = hold(manager);
    for (int i = 0; i < hgeParticleManager_GetCount(manager); i++)
        hgeParticleSystem_Render(system_at(manager, i, true));
    release(held);
}

static int index_of(const hgeParticleManager *manager, const void *object)
{
    int index = hgeParticleManager_GetCount(manager) - 1;
    hgeParticleSystem *system = hge_particles_resolve(object);
    if (system != object) {
        const int known = system ? hge_particles_spawned(system)->index : -1;
        return system && known <= index && manager->members.items[known].object == system ? known
                                                                                          : -1;
    }
    while (index >= 0 && manager->members.items[index].object != object)
        index--;
    return index;
}

bool hgeParticleManager_IsAlive(const hgeParticleManager *manager, const void *system)
{
    return index_of(manager, system) >= 0;
}

void hgeParticleManager_Kill(hgeParticleManager *manager, const void *system)
{
    int index = index_of(manager, system);
    if (index >= 0)
        kill_at(manager, index);
}

void hgeParticleManager_KillAll(hgeParticleManager *manager)
{
    hold(manager);
    while (hgeParticleManager_GetCount(manager))
        kill_at(manager, manager->members.count - 1);
    release(manager);
}

void hgeParticleManager_Transpose(hgeParticleManager *manager, float x, float y)
{
    if (hold(manager))
        manager->transposition = (hgeVector){x, y};
    for (int i = 0; i < hgeParticleManager_GetCount(manager); i++)
        hgeParticleSystem_Transpose(system_at(manager, i, false), x, y);
    release(manager);
}

hgeVector hgeParticleManager_GetTransposition(const hgeParticleManager *manager)
{
    return manager ? manager->transposition : (hgeVector){0, 0};
}
