// What an update costs for each living particle, with the births and deaths of a steady fountain.
#include "bench.h"

#include <stdio.h>

enum {
    ROUNDS = 31,
    UPDATES_A_ROUND = 2000000 // of a particle
};

static const float step = 1.0f / 60;

hgeParticleSystemInfo bench_fountain(int count, float mean_life)
{
    return (hgeParticleSystemInfo){.emission = (int)((float)count / mean_life),
                                   .lifetime = -1,
                                   .particle_life = {mean_life * 0.5f, mean_life * 1.5f},
                                   .spread = 6.28f,
                                   .speed = {50, 200},
                                   .gravity = {50, 100},
                                   .radial = {-20, 20},
                                   .tangential = {-20, 20},
                                   .size = {1, 0.3f, 0.5f},
                                   .spin = {0, 3, 0.5f},
                                   .color_start = {1, 0.8f, 0.2f, 1},
                                   .color_end = {1, 0.1f, 0, 0},
                                   .color_variation = 0.3f,
                                   .alpha_variation = 0.3f};
}

static double time_round(hgeParticleSystem *system)
{
    double updated = 0;
    const double start = bench_now();
    while (updated < UPDATES_A_ROUND) {
        hgeParticleSystem_Update(system, step);
        updated += hgeParticleSystem_GetParticlesAlive(system);
    }
    return (bench_now() - start) * 1e9 / updated;
}

bool bench_particles(int count, float mean_life)
{
    const hgeParticleSystemInfo info = bench_fountain(count, mean_life);
    hgeParticleSystem *system = hgeParticleSystem_Create(&info);
    hgeParticleSystem_FireAt(system, 640, 360);
    for (int frame = 0; frame < (int)(1.5f * mean_life / step); frame++)
        hgeParticleSystem_Update(system, step);
    const bool flowing = hgeParticleSystem_GetParticlesAlive(system) > 0;
    double times[ROUNDS];
    for (int round = 0; flowing && round < ROUNDS; round++)
        times[round] = time_round(system);
    if (flowing)
        printf("{\"nanoseconds\": %.3f}\n", bench_median(times, ROUNDS));
    hgeParticleSystem_Destroy(system);
    return flowing;
}
