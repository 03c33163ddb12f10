// Four numbers at a time, such as a sprite's corners, in the vectors that every processor has.
#pragma once

#include "hge/base/common.h"

#include <string.h>

#ifdef __SSE__
#include <xmmintrin.h>
#endif

typedef float Floats4 __attribute__((vector_size(16)));
typedef int32_t Ints4 __attribute__((vector_size(16)));

ALWAYS_INLINE Floats4 load_four(const float *from)
{
    Floats4 values;
    memcpy(&values, from, sizeof values);
    return values;
}

// A vector that is loaded soon after should be stored whole, or the load must wait.
ALWAYS_INLINE void store_four(float *to, Floats4 values)
{
    memcpy(to, &values, sizeof values);
}

// Into a struct's field and the three after it.
#define STORE_FOUR_FIELDS(to, first, values)                                                       \
    store_four((float *)((char *)(to) + offsetof(__typeof__(*(to)), first)), values)

// Four of the eight lanes of two vectors.
#ifdef __clang__
#define PICK(a, b, ...) __builtin_shufflevector(a, b, __VA_ARGS__)
#else
#define PICK(a, b, ...) __builtin_shuffle(a, b, (Ints4){__VA_ARGS__})
#endif

// A bit for each lane in which a comparison held.
ALWAYS_INLINE int set_lanes(Ints4 mask)
{
#ifdef __SSE__
    return _mm_movemask_ps((__m128)mask);
#else
    mask &= (Ints4){1, 2, 4, 8};
    return mask[0] | mask[1] | mask[2] | mask[3];
#endif
}

ALWAYS_INLINE bool all_set(Ints4 mask)
{
    return set_lanes(mask) == 15;
}

ALWAYS_INLINE Floats4 four_magnitudes(Floats4 values)
{
    return (Floats4)((Ints4)values & INT32_MAX);
}

ALWAYS_INLINE Floats4 four_floats(Ints4 values)
{
    return __builtin_convertvector(values, Floats4);
}
