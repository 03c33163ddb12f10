// What the benchmarks share.
#pragma once

#include <hge/hge.h>

// Seconds, from some point: by the clock, and spent by all of this process's threads.
double bench_now(void);
double bench_cpu_time(void);

// The most memory that this process has had resident; 0 where the system does not say.
double bench_peak_kib(void);

// Sorts the values.
double bench_median(double *values, int count);

// The parts of `measure`. Each prints a JSON object, and gives false if it could not run.
bool bench_strings(void);
bool bench_sound(void);
