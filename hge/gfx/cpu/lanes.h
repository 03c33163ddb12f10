// The vector types that the kernels are written in. An instruction set's header defines LANES,
// includes this, and adds the few operations that the compiler's vector extensions lack.
#pragma once

#include "hge/base/common.h"

#ifndef LANES
#define LANES 1
#endif

typedef uint32_t Words __attribute__((vector_size(LANES * 4)));
typedef int32_t Ints __attribute__((vector_size(LANES * 4)));
typedef float Floats __attribute__((vector_size(LANES * 4)));
typedef int16_t Shorts __attribute__((vector_size(LANES * 4)));
typedef uint16_t UnsignedShorts __attribute__((vector_size(LANES * 4)));

// (value * weight + 2^14) >> 15
ALWAYS_INLINE Shorts scale(Shorts value, Shorts weight);
ALWAYS_INLINE Shorts min_shorts(Shorts a, Shorts b);
ALWAYS_INLINE Words min_words(Words a, Words b);
ALWAYS_INLINE Ints clamp_ints(Ints values, Ints low, Ints high);

// Each byte by itself, stopping at 255.
ALWAYS_INLINE Words add_bytes(Words a, Words b);

// These two give `b` where either is NaN.
ALWAYS_INLINE Floats min_floats(Floats a, Floats b);
ALWAYS_INLINE Floats max_floats(Floats a, Floats b);
ALWAYS_INLINE Floats square_roots(Floats values);

// A bit for each lane in which a comparison held.
ALWAYS_INLINE uint32_t lane_bits(Ints mask);

// The bits that are set in any lane.
ALWAYS_INLINE uint32_t any_bits(Words words);

// From green and alpha in each lane's halves, alpha * 257 in both.
ALWAYS_INLINE UnsignedShorts spread_alpha(Shorts green_alpha);

// texels[index] and texels[index + 1], for each lane.
ALWAYS_INLINE void gather_pairs(const uint32_t *texels, const uint32_t index[LANES], Words *left,
                                Words *right);

// words >> bits, where that is no constant.
ALWAYS_INLINE Words shifted_down(Words words, int bits);

// Each lane's 16 bits from `lowest` up, in both of its halves.
ALWAYS_INLINE Shorts paired_bits(Words words, int lowest);

// rows * pitch + columns, of which each is less than 2^15.
ALWAYS_INLINE Words texel_indices(Words columns, Words rows, uint32_t pitch);

// Where it defines HAS_PERMUTE, permute() picks a lane for each lane, and permute_two() does so
// from two vectors. With more than 4 lanes, load_stacked() and store_stacked() move `columns`
// pixels at each of several offsets.
//
// Where it defines HAS_WINDOWS, load_window() takes WINDOW_SIDE texels from each of half as many
// rows, and window_texels() picks from them. weights_from_signed() gives magnitudes, up to 2^15
// - 1.
enum {
    WINDOW_SIDE = LANES / 2
};
