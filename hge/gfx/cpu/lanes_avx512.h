#pragma once

#define LANES 16
#define KERNEL(name) hge_##name##_avx512
#define HAS_ANY_BIT
#define HAS_JOIN_BYTES
#define HAS_PERMUTE
#define HAS_STORE_WHERE
#define HAS_WINDOWS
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

ALWAYS_INLINE Ints clamp_ints(Ints values, Ints low, Ints high)
{
    return (Ints)_mm512_min_epi32(_mm512_max_epi32((__m512i)values, (__m512i)low), (__m512i)high);
}

ALWAYS_INLINE Words add_bytes(Words a, Words b)
{
    return (Words)_mm512_adds_epu8((__m512i)a, (__m512i)b);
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

ALWAYS_INLINE uint32_t lane_bits(Ints mask)
{
    return _mm512_movepi32_mask((__m512i)mask);
}

ALWAYS_INLINE uint32_t any_bits(Words words)
{
    return (uint32_t)_mm512_reduce_or_epi32((__m512i)words);
}

ALWAYS_INLINE Words join_bytes(Shorts low, Shorts high)
{
    const Words even_bytes =
        (Words){0, 4, 8, 12, 0, 4, 8, 12, 0, 4, 8, 12, 0, 4, 8, 12} * 0x01010101 + 0x02020000;
    return (Words)_mm512_mask_shuffle_epi8((__m512i)low, 0xAAAAAAAAAAAAAAAA, (__m512i)high,
                                           (__m512i)even_bytes);
}

ALWAYS_INLINE bool any_bit(Words words)
{
    return _mm512_test_epi32_mask((__m512i)words, (__m512i)words);
}

ALWAYS_INLINE void store_where(void *to, Ints mask, Words values)
{
    _mm512_mask_storeu_epi32(to, _mm512_movepi32_mask((__m512i)mask), (__m512i)values);
}

ALWAYS_INLINE Words permute(Words words, Words lanes)
{
    return (Words)_mm512_permutexvar_epi32((__m512i)lanes, (__m512i)words);
}

ALWAYS_INLINE Words permute_two(Words low, Words high, Words lanes)
{
    return (Words)_mm512_permutex2var_epi32((__m512i)low, (__m512i)lanes, (__m512i)high);
}

ALWAYS_INLINE Words shifted_down(Words words, int bits)
{
    return (Words)_mm512_srlv_epi32((__m512i)words, _mm512_set1_epi32(bits));
}

ALWAYS_INLINE Shorts paired_bits(Words words, int lowest)
{
    const long long starts = 0x2820282008000800 + lowest * 0x0101010101010101;
    return (Shorts)_mm512_multishift_epi64_epi8(_mm512_set1_epi64(starts), (__m512i)words);
}

ALWAYS_INLINE Words texel_indices(Words columns, Words rows, uint32_t pitch)
{
    return (Words)_mm512_madd_epi16((__m512i)rows, _mm512_set1_epi32((int)pitch)) + columns;
}

typedef struct Window {
    Words upper, lower;
} Window;

ALWAYS_INLINE Words load_two_rows(const uint32_t *texels, ptrdiff_t pitch)
{
    return (Words)_mm512_inserti64x4(
        _mm512_castsi256_si512(_mm256_loadu_si256((const void *)texels)),
        _mm256_loadu_si256((const void *)(texels + pitch)), 1);
}

ALWAYS_INLINE Window load_window(const uint32_t *texels, ptrdiff_t pitch)
{
    return (Window){load_two_rows(texels, pitch), load_two_rows(texels + 2 * pitch, pitch)};
}

ALWAYS_INLINE Words window_texels(Window window, Words index)
{
    return permute_two(window.upper, window.lower, index);
}

ALWAYS_INLINE Shorts weights_from_signed(Shorts values)
{
    return (Shorts)_mm512_min_epu16(_mm512_abs_epi16((__m512i)values),
                                    _mm512_set1_epi16(INT16_MAX));
}

ALWAYS_INLINE __m256i load_half(const uint32_t *from, const ptrdiff_t *rows, int columns)
{
    return columns == 8 ? _mm256_loadu_si256((const void *)(from + rows[0]))
                        : _mm256_loadu2_m128i((const void *)(from + rows[1]),
                                              (const void *)(from + rows[0]));
}

ALWAYS_INLINE Words load_stacked(const uint32_t *from, const ptrdiff_t *rows, int columns)
{
    return (Words)_mm512_inserti64x4(_mm512_castsi256_si512(load_half(from, rows, columns)),
                                     load_half(from, rows + 8 / columns, columns), 1);
}

// Straight to memory, this takes no shuffle, but compilers do not choose it.
#define STORE_QUARTER(to, words, quarter)                                                          \
    __asm__("vextracti32x4 $" #quarter ", %1, %0" : "=m"(*(uint32_t(*)[4])(to)) : "v"(words))

ALWAYS_INLINE void store_stacked(uint32_t *to, const ptrdiff_t *rows, int columns, Words words)
{
    if (columns == 8) {
        _mm256_storeu_si256((void *)(to + rows[0]), _mm512_castsi512_si256((__m512i)words));
        _mm256_storeu_si256((void *)(to + rows[1]), _mm512_extracti64x4_epi64((__m512i)words, 1));
        return;
    }
    _mm_storeu_si128((void *)(to + rows[0]), _mm512_castsi512_si128((__m512i)words));
    STORE_QUARTER(to + rows[1], words, 1);
    STORE_QUARTER(to + rows[2], words, 2);
    STORE_QUARTER(to + rows[3], words, 3);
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
