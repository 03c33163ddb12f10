#pragma once

#define LANES 8
#define KERNEL(name) hge_##name##_avx2
#define HAS_ANY_BIT
#define HAS_PERMUTE
#define HAS_STORE_WHERE
#define HAS_WINDOWS
#define KERNELS_NAME "avx2"

#include "hge/gfx/cpu/lanes.h"

#include <immintrin.h>
#include <string.h>

ALWAYS_INLINE Shorts scale(Shorts value, Shorts weight)
{
    return (Shorts)_mm256_mulhrs_epi16((__m256i)value, (__m256i)weight);
}

ALWAYS_INLINE Shorts min_shorts(Shorts a, Shorts b)
{
    return (Shorts)_mm256_min_epi16((__m256i)a, (__m256i)b);
}

ALWAYS_INLINE Words min_words(Words a, Words b)
{
    return (Words)_mm256_min_epu32((__m256i)a, (__m256i)b);
}

ALWAYS_INLINE Ints clamp_ints(Ints values, Ints low, Ints high)
{
    return (Ints)_mm256_min_epi32(_mm256_max_epi32((__m256i)values, (__m256i)low), (__m256i)high);
}

ALWAYS_INLINE Words add_bytes(Words a, Words b)
{
    return (Words)_mm256_adds_epu8((__m256i)a, (__m256i)b);
}

ALWAYS_INLINE Floats min_floats(Floats a, Floats b)
{
    return _mm256_min_ps(a, b);
}

ALWAYS_INLINE Floats max_floats(Floats a, Floats b)
{
    return _mm256_max_ps(a, b);
}

ALWAYS_INLINE Floats square_roots(Floats values)
{
    return _mm256_sqrt_ps(values);
}

ALWAYS_INLINE uint32_t lane_bits(Ints mask)
{
    return (uint32_t)_mm256_movemask_ps((__m256)mask);
}

ALWAYS_INLINE uint32_t any_bits(Words words)
{
    __m128i half =
        _mm256_castsi256_si128((__m256i)words) | _mm256_extracti128_si256((__m256i)words, 1);
    uint64_t pair = (uint64_t)(half[0] | half[1]);
    return (uint32_t)(pair | pair >> 32);
}

ALWAYS_INLINE Words permute(Words words, Words lanes)
{
    return (Words)_mm256_permutevar8x32_epi32((__m256i)words, (__m256i)lanes);
}

ALWAYS_INLINE Words permute_two(Words low, Words high, Words lanes)
{
    return (Words)_mm256_blendv_ps((__m256)permute(low, lanes), (__m256)permute(high, lanes),
                                   (__m256)(lanes << 28));
}

ALWAYS_INLINE bool any_bit(Words words)
{
    return !_mm256_testz_si256((__m256i)words, (__m256i)words);
}

ALWAYS_INLINE void store_where(void *to, Ints mask, Words values)
{
    _mm256_storeu_ps(to, _mm256_blendv_ps(_mm256_loadu_ps(to), (__m256)values, (__m256)mask));
}

ALWAYS_INLINE Words shifted_down(Words words, int bits)
{
    return (Words)_mm256_srlv_epi32((__m256i)words, _mm256_set1_epi32(bits));
}

ALWAYS_INLINE Shorts paired_bits(Words words, int lowest)
{
    const Words low_halves = (Words){0, 4, 8, 12, 0, 4, 8, 12} * 0x01010101 + 0x01000100;
    if (!__builtin_constant_p(lowest) || lowest)
        words = shifted_down(words, lowest);
    return (Shorts)_mm256_shuffle_epi8((__m256i)words, (__m256i)low_halves);
}

ALWAYS_INLINE Words texel_indices(Words columns, Words rows, uint32_t pitch)
{
    return (Words)_mm256_madd_epi16((__m256i)rows, _mm256_set1_epi32((int)pitch)) + columns;
}

typedef Words Window;

ALWAYS_INLINE Window load_window(const uint32_t *texels, ptrdiff_t pitch)
{
    return (Words)_mm256_loadu2_m128i((const void *)(texels + pitch), (const void *)texels);
}

ALWAYS_INLINE Words window_texels(Window window, Words index)
{
    return permute(window, index);
}

ALWAYS_INLINE Shorts weights_from_signed(Shorts values)
{
    return (Shorts)_mm256_min_epu16(_mm256_abs_epi16((__m256i)values),
                                    _mm256_set1_epi16(INT16_MAX));
}

ALWAYS_INLINE Words load_stacked(const uint32_t *from, const ptrdiff_t *rows, int columns)
{
    (void)columns;
    return (Words)_mm256_loadu2_m128i((const void *)(from + rows[1]),
                                      (const void *)(from + rows[0]));
}

ALWAYS_INLINE void store_stacked(uint32_t *to, const ptrdiff_t *rows, int columns, Words words)
{
    (void)columns;
    _mm_storeu_si128((void *)(to + rows[0]), _mm256_castsi256_si128((__m256i)words));
    // Straight to memory, this takes no shuffle, but compilers do not choose it.
    __asm__("vextracti128 $1, %1, %0" : "=m"(*(uint32_t(*)[4])(to + rows[1])) : "x"(words));
}

ALWAYS_INLINE UnsignedShorts spread_alpha(Shorts green_alpha)
{
    const Words third_bytes = (Words){2, 6, 10, 14, 2, 6, 10, 14} * 0x01010101;
    return (UnsignedShorts)_mm256_shuffle_epi8((__m256i)green_alpha, (__m256i)third_bytes);
}

ALWAYS_INLINE __m256 broadcast_pair(const uint32_t *pair)
{
    long long both;
    memcpy(&both, pair, sizeof both);
    return (__m256)_mm256_set1_epi64x(both);
}

// Broadcast loads and blends beat the gather instruction, which is microcoded on many processors.
ALWAYS_INLINE __m256 load_four_pairs(const uint32_t *texels, const uint32_t *index)
{
    __m256 low =
        _mm256_blend_ps(broadcast_pair(texels + index[0]), broadcast_pair(texels + index[1]), 0x0C);
    __m256 high =
        _mm256_blend_ps(broadcast_pair(texels + index[4]), broadcast_pair(texels + index[5]), 0xC0);
    return _mm256_blend_ps(low, high, 0xF0);
}

ALWAYS_INLINE void gather_pairs(const uint32_t *texels, const uint32_t index[LANES], Words *left,
                                Words *right)
{
    __m256 low = load_four_pairs(texels, index), high = load_four_pairs(texels, index + 2);
    *left = (Words)_mm256_shuffle_ps(low, high, _MM_SHUFFLE(2, 0, 2, 0));
    *right = (Words)_mm256_shuffle_ps(low, high, _MM_SHUFFLE(3, 1, 3, 1));
}
