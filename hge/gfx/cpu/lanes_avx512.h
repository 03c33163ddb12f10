#pragma once

#define LANES 16
#define KERNELS hge_kernels_avx512
#define LIT_KERNEL hge_lit_kernel_avx512
#define KERNELS_NAME "avx512"

#include "hge/gfx/cpu/lanes.h"

#include <immintrin.h>
#include <string.h>

ALWAYS_INLINE Shorts scale(Shorts value, Shorts weight)
{
    return (Shorts)_mm512_mulhrs_epi16((__m512i)value, (__m512i)weight);
}

ALWAYS_INLINE Shorts min_shorts(Shorts a, Shorts b)
{
    return (Shorts)_mm512_min_epi16((__m512i)a, (__m512i)b);
}

ALWAYS_INLINE Words min_words(Words a, Words b)
{
    return (Words)_mm512_min_epu32((__m512i)a, (__m512i)b);
}

ALWAYS_INLINE Floats min_floats(Floats a, Floats b)
{
    return _mm512_min_ps(a, b);
}

ALWAYS_INLINE Floats max_floats(Floats a, Floats b)
{
    return _mm512_max_ps(a, b);
}

ALWAYS_INLINE Floats square_roots(Floats values)
{
    return _mm512_sqrt_ps(values);
}

ALWAYS_INLINE bool any_lane(Ints mask)
{
    return _mm512_movepi32_mask((__m512i)mask);
}

ALWAYS_INLINE UnsignedShorts spread_alpha(Shorts green_alpha)
{
    const Words third_bytes =
        (Words){2, 6, 10, 14, 2, 6, 10, 14, 2, 6, 10, 14, 2, 6, 10, 14} * 0x01010101;
    return (UnsignedShorts)_mm512_shuffle_epi8((__m512i)green_alpha, (__m512i)third_bytes);
}

// Broadcast loads beat the gather instruction, which is microcoded on many processors.
ALWAYS_INLINE __m512i load_eight_pairs(const uint32_t *texels, const uint32_t *index)
{
    __m512i pairs = _mm512_setzero_si512();
#pragma GCC unroll 8
    for (int i = 0; i < 8; i++) {
        long long both;
        memcpy(&both, texels + index[i], sizeof both);
        pairs = _mm512_mask_set1_epi64(pairs, (__mmask8)(1 << i), both);
    }
    return pairs;
}

ALWAYS_INLINE void gather_pairs(const uint32_t *texels, const uint32_t index[LANES], Words *left,
                                Words *right)
{
    const Words evens = {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30};
    __m512i low = load_eight_pairs(texels, index), high = load_eight_pairs(texels, index + 8);
    *left = (Words)_mm512_permutex2var_epi32(low, (__m512i)evens, high);
    *right = (Words)_mm512_permutex2var_epi32(low, (__m512i)(evens + 1), high);
}
