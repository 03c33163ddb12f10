#pragma once

#define LANES 4
#define KERNEL(name) hge_##name##_neon
#define HAS_PERMUTE
#define KERNELS_NAME "neon"

#include "hge/gfx/cpu/lanes.h"

#include <arm_neon.h>

ALWAYS_INLINE Shorts scale(Shorts value, Shorts weight)
{
    return (Shorts)vqrdmulhq_s16((int16x8_t)value, (int16x8_t)weight);
}

ALWAYS_INLINE Shorts min_shorts(Shorts a, Shorts b)
{
    return (Shorts)vminq_s16((int16x8_t)a, (int16x8_t)b);
}

ALWAYS_INLINE Words min_words(Words a, Words b)
{
    return (Words)vminq_u32((uint32x4_t)a, (uint32x4_t)b);
}

ALWAYS_INLINE Ints clamp_ints(Ints values, Ints low, Ints high)
{
    return (Ints)vminq_s32(vmaxq_s32((int32x4_t)values, (int32x4_t)low), (int32x4_t)high);
}

ALWAYS_INLINE Words add_bytes(Words a, Words b)
{
    return (Words)vqaddq_u8((uint8x16_t)a, (uint8x16_t)b);
}

ALWAYS_INLINE Floats min_floats(Floats a, Floats b)
{
    return (Floats)vbslq_f32((uint32x4_t)(a < b), (float32x4_t)a, (float32x4_t)b);
}

ALWAYS_INLINE Floats max_floats(Floats a, Floats b)
{
    return (Floats)vbslq_f32((uint32x4_t)(a > b), (float32x4_t)a, (float32x4_t)b);
}

ALWAYS_INLINE Floats square_roots(Floats values)
{
    return (Floats)vsqrtq_f32((float32x4_t)values);
}

ALWAYS_INLINE uint32_t lane_bits(Ints mask)
{
    return vaddvq_u32((uint32x4_t)((Words)mask & (Words){1, 2, 4, 8}));
}

ALWAYS_INLINE uint32_t any_bits(Words words)
{
    return words[0] | words[1] | words[2] | words[3];
}

ALWAYS_INLINE Words permute(Words words, Words lanes)
{
    return (Words)vqtbl1q_u8((uint8x16_t)words, (uint8x16_t)(lanes * 0x04040404 + 0x03020100));
}

ALWAYS_INLINE Words permute_two(Words low, Words high, Words lanes)
{
    return (Words)vqtbl2q_u8((uint8x16x2_t){{(uint8x16_t)low, (uint8x16_t)high}},
                             (uint8x16_t)(lanes * 0x04040404 + 0x03020100));
}

ALWAYS_INLINE UnsignedShorts spread_alpha(Shorts green_alpha)
{
    const Words third_bytes = (Words){2, 6, 10, 14} * 0x01010101;
    return (UnsignedShorts)vqtbl1q_u8((uint8x16_t)green_alpha, (uint8x16_t)third_bytes);
}

ALWAYS_INLINE void gather_pairs(const uint32_t *texels, const uint32_t index[LANES], Words *left,
                                Words *right)
{
    uint32x4_t low = vcombine_u32(vld1_u32(texels + index[0]), vld1_u32(texels + index[1]));
    uint32x4_t high = vcombine_u32(vld1_u32(texels + index[2]), vld1_u32(texels + index[3]));
    *left = (Words)vuzp1q_u32(low, high);
    *right = (Words)vuzp2q_u32(low, high);
}
