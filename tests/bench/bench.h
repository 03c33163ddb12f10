// What the benchmarks share.
#pragma once

#include <hge/hge.h>
#include <hge/particles.h>

// Seconds, from some point: by the clock, and spent by all of this process's threads.
double bench_now(void);
double bench_cpu_time(void);

// The most memory that this process has had resident; 0 where the system does not say.
double bench_peak_kib(void);

// What malloc() has handed out, and not been given back.
double bench_heap_kib(void);

// Endless, and in the end `count` particles are alive.
hgeParticleSystemInfo bench_fountain(int count, float mean_life);

// Sorts the values.
double bench_median(double *values, int count);

// The parts of `measure`. Each prints a JSON object, and gives false if it could not run.
bool bench_strings(void);
bool bench_sound(void);
bool bench_shader(int which, int frames);
bool bench_particles(int count, float mean_life);
bool bench_loading(const char *way, int count, const char *folder);
bool bench_scaling(const char *job, int count, const char *folder);
