#pragma once

#define LANES 4
#define KERNEL(name) hge_##name##_sse2
#define KERNELS_NAME "sse2"

#include "hge/gfx/cpu/lanes.h"

#include <emmintrin.h>

ALWAYS_INLINE Shorts scale(Shorts value, Shorts weight)
{
    // A value has nine bits, so four times it still fits, and leaves one bit to round with.
    return ((Shorts)_mm_mulhi_epi16(_mm_slli_epi16((__m128i)value, 2), (__m128i)weight) + 1) >> 1;
}

ALWAYS_INLINE Shorts min_shorts(Shorts a, Shorts b)
{
    return (Shorts)_mm_min_epi16((__m128i)a, (__m128i)b);
}

ALWAYS_INLINE Words min_words(Words a, Words b)
{
    Words a_is_less = (Words)(a < b);
    return (a & a_is_less) | (b & ~a_is_less);
}

ALWAYS_INLINE Ints clamp_ints(Ints values, Ints low, Ints high)
{
    const Ints below = values<low, above = values> high;
    return (values & ~(below | above)) | (low & below) | (high & above);
}

ALWAYS_INLINE Words add_bytes(Words a, Words b)
{
    return (Words)_mm_adds_epu8((__m128i)a, (__m128i)b);
}

ALWAYS_INLINE Floats min_floats(Floats a, Floats b)
{
    return _mm_min_ps(a, b);
}

ALWAYS_INLINE Floats max_floats(Floats a, Floats b)
{
    return _mm_max_ps(a, b);
}

ALWAYS_INLINE Floats square_roots(Floats values)
{
    return _mm_sqrt_ps(values);
}

ALWAYS_INLINE uint32_t lane_bits(Ints mask)
{
    return (uint32_t)_mm_movemask_ps((__m128)mask);
}

ALWAYS_INLINE uint32_t any_bits(Words words)
{
    words |= (Words)_mm_shuffle_epi32((__m128i)words, _MM_SHUFFLE(1, 0, 3, 2));
    return words[0] | words[1];
}

ALWAYS_INLINE UnsignedShorts spread_alpha(Shorts green_alpha)
{
    enum {
        ODD_HALVES = _MM_SHUFFLE(3, 3, 1, 1)
    };
    __m128i low = _mm_shufflelo_epi16((__m128i)green_alpha, ODD_HALVES);
    return (UnsignedShorts)_mm_shufflehi_epi16(low, ODD_HALVES) * 257;
}

ALWAYS_INLINE __m128 load_two_pairs(const uint32_t *first, const uint32_t *second)
{
    return (__m128)_mm_unpacklo_epi64(_mm_loadu_si64(first), _mm_loadu_si64(second));
}

ALWAYS_INLINE void gather_pairs(const uint32_t *texels, const uint32_t index[LANES], Words *left,
                                Words *right)
{
    __m128 low = load_two_pairs(texels + index[0], texels + index[1]);
    __m128 high = load_two_pairs(texels + index[2], texels + index[3]);
    *left = (Words)_mm_shuffle_ps(low, high, _MM_SHUFFLE(2, 0, 2, 0));
    *right = (Words)_mm_shuffle_ps(low, high, _MM_SHUFFLE(3, 1, 3, 1));
}
