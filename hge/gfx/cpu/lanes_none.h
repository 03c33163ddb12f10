// One lane, in plain C. Lit pixels have no reference but this.
#pragma once

#define LANES 1
#define KERNEL(name) hge_##name##_none

#include "hge/gfx/cpu/lanes.h"

#include <math.h>
#include <string.h>

ALWAYS_INLINE Shorts scale(Shorts value, Shorts weight)
{
    return (Shorts){(int16_t)((value[0] * weight[0] + (1 << 14)) >> 15),
                    (int16_t)((value[1] * weight[1] + (1 << 14)) >> 15)};
}

ALWAYS_INLINE Shorts min_shorts(Shorts a, Shorts b)
{
    return (Shorts){(int16_t)min_int(a[0], b[0]), (int16_t)min_int(a[1], b[1])};
}

ALWAYS_INLINE Words min_words(Words a, Words b)
{
    return a[0] < b[0] ? a : b;
}

ALWAYS_INLINE Ints clamp_ints(Ints values, Ints low, Ints high)
{
    return (Ints){clamp_int(values[0], low[0], high[0])};
}

ALWAYS_INLINE Words add_bytes(Words a, Words b)
{
    uint32_t sum = 0;
    for (int shift = 0; shift < 32; shift += 8)
        sum |= (uint32_t)min_int((uint8_t)(a[0] >> shift) + (uint8_t)(b[0] >> shift), 255) << shift;
    return (Words){sum};
}

ALWAYS_INLINE Floats min_floats(Floats a, Floats b)
{
    return (Floats){min_float(a[0], b[0])};
}

ALWAYS_INLINE Floats max_floats(Floats a, Floats b)
{
    return (Floats){max_float(a[0], b[0])};
}

ALWAYS_INLINE Floats square_roots(Floats values)
{
    return (Floats){sqrtf(values[0])};
}

ALWAYS_INLINE uint32_t lane_bits(Ints mask)
{
    return (uint32_t)mask[0] & 1;
}

ALWAYS_INLINE uint32_t any_bits(Words words)
{
    return words[0];
}

ALWAYS_INLINE UnsignedShorts spread_alpha(Shorts green_alpha)
{
    return (UnsignedShorts)(((Words)green_alpha >> 16) * 0x01010101);
}

ALWAYS_INLINE void gather_pairs(const uint32_t *texels, const uint32_t index[LANES], Words *left,
                                Words *right)
{
    memcpy(left, texels + index[0], sizeof *left);
    memcpy(right, texels + index[0] + 1, sizeof *right);
}
