// What the manager needs of a system beyond the public API.
#pragma once

#include <hge/particles.h>

// Asks for the memory that two coming updates will need: the particles of `soon`, which was `later`
// a few calls ago, and the system `later` itself.
void hge_particles_prefetch(const hgeParticleSystem *soon, const hgeParticleSystem *later);
