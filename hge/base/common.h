// Small things that every part of the library uses.
#pragma once

#include <hge/api.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define ALWAYS_INLINE static inline __attribute__((always_inline))
#define NEVER_INLINE __attribute__((noinline))

#define TURN 6.28318530717958647692f

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high)
{
    return min_int(max_int(value, low), high);
}

// These two give `b` if either is NaN, and unlike fminf() take one instruction.
static inline float min_float(float a, float b)
{
    return a < b ? a : b;
}

static inline float max_float(float a, float b)
{
    return a > b ? a : b;
}

// NaN gives `low`.
static inline float clamp_float(float value, float low, float high)
{
    return value > low ? (value < high ? value : high) : low;
}

// NaN gives `low`.
static inline double clamp_double(double value, double low, double high)
{
    return value > low ? (value < high ? value : high) : low;
}

// For getters, whose output pointers may be NULL.
static inline void give_float(float *out, float value)
{
    if (out)
        *out = value;
}
