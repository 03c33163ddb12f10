// What the manager needs of a system beyond the public API.
#pragma once

#include <hge/particles.h>

// A manager frees its systems without telling the game, and the next system may get the same
// address. So what hgeParticleManager_Spawn() returns is a handle in the form of a pointer, and
// every public function resolves it first.
typedef struct Spawned {
    uint32_t handle; // 0 unless the system was spawned
    int index;       // among its manager's members
} Spawned;

// NULL on failure.
hgeParticleSystem *hge_particles_give_handle(hgeParticleSystem *system);
// The system behind a handle, or NULL if that has been freed. A real pointer is passed through.
hgeParticleSystem *hge_particles_resolve(const hgeParticleSystem *system);
Spawned *hge_particles_spawned(hgeParticleSystem *system);

// Asks for the memory that two coming updates will need: the particles of `soon`, which was `later`
// a few calls ago, and the system `later` itself.
void hge_particles_prefetch(const hgeParticleSystem *soon, const hgeParticleSystem *later);
