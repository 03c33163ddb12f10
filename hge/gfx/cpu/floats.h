// Numbers and vectors, LANES at a time. Only operations that every processor rounds alike are used.
#pragma once

#include "hge/gfx/cpu/colors.h"

#include <hge/space.h>

typedef struct Vectors {
    Floats x, y, z;
} Vectors;

ALWAYS_INLINE Floats all(float value)
{
    return value - (Floats){0};
}

ALWAYS_INLINE Floats floats_from(Ints values)
{
    return __builtin_convertvector(values, Floats);
}

// Towards zero. The values must be in range.
ALWAYS_INLINE Ints ints_from(Floats values)
{
    return __builtin_convertvector(values, Ints);
}

ALWAYS_INLINE Floats choose(Ints mask, Floats yes, Floats no)
{
    return (Floats)(((Ints)yes & mask) | ((Ints)no & ~mask));
}

ALWAYS_INLINE Floats only_where(Ints mask, Floats values)
{
    return (Floats)((Ints)values & mask);
}

// NaN gives `low`.
ALWAYS_INLINE Floats clamped(Floats values, float low, float high)
{
    return min_floats(max_floats(values, all(low)), all(high));
}

ALWAYS_INLINE Floats magnitudes(Floats values)
{
    return (Floats)((Ints)values & INT32_MAX);
}

ALWAYS_INLINE Floats between(Floats from, Floats to, Floats share)
{
    return from + (to - from) * share;
}

ALWAYS_INLINE Vectors all_vectors(hgeVector3 vector)
{
    return (Vectors){all(vector.x), all(vector.y), all(vector.z)};
}

ALWAYS_INLINE Vectors sums(Vectors a, Vectors b)
{
    return (Vectors){a.x + b.x, a.y + b.y, a.z + b.z};
}

ALWAYS_INLINE Vectors differences(Vectors a, Vectors b)
{
    return (Vectors){a.x - b.x, a.y - b.y, a.z - b.z};
}

ALWAYS_INLINE Vectors products(Vectors a, Vectors b)
{
    return (Vectors){a.x * b.x, a.y * b.y, a.z * b.z};
}

ALWAYS_INLINE Vectors scaled(Vectors vectors, Floats factors)
{
    return (Vectors){vectors.x * factors, vectors.y * factors, vectors.z * factors};
}

ALWAYS_INLINE Floats dots(Vectors a, Vectors b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

ALWAYS_INLINE Vectors units(Vectors vectors)
{
    return scaled(vectors, 1 / square_roots(dots(vectors, vectors) + 1e-30f));
}

// table[index] and table[index + 1].
ALWAYS_INLINE void gather_floats(const float *table, const uint32_t indices[LANES], Floats *first,
                                 Floats *second)
{
    Words left, right;
    gather_pairs((const void *)table, indices, &left, &right);
    *first = (Floats)left;
    *second = (Floats)right;
}

// The same from a table of `count`, for lanes that are mostly near the middle one.
ALWAYS_INLINE void look_up_pairs(const float *table, int count, Ints index, Floats *first,
                                 Floats *second)
{
#ifdef HAS_PERMUTE
    const int start = clamp_int(index[LANES / 2] - LANES, 0, count - 2 * LANES - 1);
    const Words offsets = (Words)(index - start);
    if (!any_bit(offsets & -(2u * LANES))) {
        table += start;
        *first = (Floats)permute_two(load(table), load(table + LANES), offsets);
        *second = (Floats)permute_two(load(table + 1), load(table + LANES + 1), offsets);
        return;
    }
#endif
    (void)count;
    uint32_t indices[LANES];
    store_indices(indices, (Words)index);
    gather_floats(table, indices, first, second);
}
