#include "helpers/particles/system.h"

#include "hge/base/memory.h"

typedef struct Member {
    void *object;
    const hgeParticleOwnerMethods *methods;
} Member;

struct hgeParticleManager {
    ARRAY(Member) members;
    hgeVector transposition;
};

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
    manager->members.items[index] = manager->members.items[--manager->members.count];
    member.methods->destroy(member.object);
}

hgeParticleManager *hgeParticleManager_Create(void)
{
    return NEW(hgeParticleManager);
}

void hgeParticleManager_Destroy(hgeParticleManager *manager)
{
    hgeParticleManager_KillAll(manager);
    if (manager)
        ARRAY_FREE(manager->members);
    hge_free(manager);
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
    hgeParticleSystem *system = methods->get_system(object, false);
    hgeParticleSystem_FireAt(system, x, y);
    hgeParticleSystem_Transpose(system, manager->transposition.x, manager->transposition.y);
    return true;
}

hgeParticleSystem *hgeParticleManager_Spawn(hgeParticleManager *manager,
                                            const hgeParticleSystemInfo *info, float x, float y)
{
    hgeParticleSystem *system = hgeParticleSystem_Create(info);
    return hgeParticleManager_Adopt(manager, system, &unwrapped, x, y) ? system : NULL;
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
    for (int i = 0; i < hgeParticleManager_GetCount(manager);) {
        look_ahead(manager, i);
        hgeParticleSystem *system = system_at(manager, i, false);
        hgeParticleSystem_Update(system, delta);
        if (hgeParticleSystem_IsFinished(system))
            kill_at(manager, i);
        else
            i++;
    }
}

void hgeParticleManager_Render(const hgeParticleManager *manager)
{
    for (int i = 0; i < hgeParticleManager_GetCount(manager); i++)
        hgeParticleSystem_Render(system_at(manager, i, true));
}

static int index_of(const hgeParticleManager *manager, const void *object)
{
    int index = hgeParticleManager_GetCount(manager) - 1;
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
    while (hgeParticleManager_GetCount(manager))
        kill_at(manager, manager->members.count - 1);
}

void hgeParticleManager_Transpose(hgeParticleManager *manager, float x, float y)
{
    if (manager)
        manager->transposition = (hgeVector){x, y};
    for (int i = 0; i < hgeParticleManager_GetCount(manager); i++)
        hgeParticleSystem_Transpose(system_at(manager, i, false), x, y);
}

hgeVector hgeParticleManager_GetTransposition(const hgeParticleManager *manager)
{
    return manager ? manager->transposition : (hgeVector){0, 0};
}
