// What the benchmarks share.
#pragma once

#include <hge/hge.h>

// Seconds, from some point.
double bench_now(void);

// Sorts the values.
double bench_median(double *values, int count);

// Whether the command line asks for this benchmark. With no names, it asks for all.
bool bench_wanted(const char *name);

// Each prints its own results, and gives false if it could not run.
bool bench_sprites(void);
bool bench_strings(void);
bool bench_sound(void);
