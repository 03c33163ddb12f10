// The inner loops. Every set of kernels gives the bytes that kernels_scalar.c gives, and each
// pixel's value depends only on its own position, so neither SIMD nor threads can change a picture.
//
// All arithmetic rests on one rounded product, scale(x, w) = (x * w + 2^14) >> 15, of a channel
// (or a difference of two) and a 15-bit weight. An 8-bit value c is the weight (c * 257) >> 1.
#pragma once

#include "hge/gfx/cpu/spans.h"

enum {
    // Kernels may read this many pixels past a row's end, and write them back unchanged.
    ROW_SLACK = 16,
    DEPTH_BITS = 30,
    COLOR_FRACTION_BITS = 16,
    WEIGHT_BITS = 15,
};

// An upright sprite at its own size: every pixel has the same filter weights.
typedef struct Blit {
    uint32_t *pixels;       // the first to draw
    const uint32_t *texels; // the top left of the first pixel's four
    ptrdiff_t pixel_pitch, texel_pitch;
    int width, height;
    int weight_x, weight_y; // of the right and the lower texels
    uint32_t color;
    bool additive;
} Blit;

// A value at pixel (x, y): origin + x * dx + y * dy, modulo 2^32 or the coordinate's period.
typedef struct Plane {
    uint32_t origin, dx, dy;
} Plane;

static inline uint32_t plane_at(const Plane *plane, int x, int y)
{
    return plane->origin + (uint32_t)x * plane->dx + (uint32_t)y * plane->dy;
}

static inline uint32_t plane_wrapped_at(const Plane *plane, int x, int y, uint32_t period)
{
    return (uint32_t)((plane->origin + (uint64_t)x * plane->dx + (uint64_t)y * plane->dy) % period);
}

typedef enum Sampling {
    SAMPLE_NONE,
    SAMPLE_NEAREST,
    SAMPLE_LINEAR
} Sampling;

// What a fill may need beyond one colour times a texture.
enum {
    FILL_WRAP = 1,
    FILL_GRADIENT = 2,
    FILL_COLORADD = 4,
    FILL_TEST_DEPTH = 8,
    FILL_WRITE_DEPTH = 16,
    FILL_PREMULTIPLIED = 32,
    FILL_MULTIPLY = 64,
};

// Any other shape: a span for each row, and planes for what varies across it.
typedef struct Fill {
    uint32_t *pixels; // at (0, 0), as are the depths
    int32_t *depths;
    ptrdiff_t pitch;
    int top, bottom;
    const Span *spans; // from `top`

    Sampling sampling;
    unsigned extras;
    bool additive;
    uint32_t color;

    const uint32_t *texels;
    uint32_t texel_pitch;
    uint32_t last_texel; // an index is held to this, which keeps slivers from reading astray
    int fraction_bits;   // of u and v
    uint32_t period_u, period_v;
    Plane u, v;
    Plane channels[4]; // blue, green, red, alpha
    Plane depth;
} Fill;

struct LitShape;

typedef struct Kernels {
    const char *name;
    void (*blit)(const Blit *blit);
    void (*fill)(const Fill *fill);
    void (*shade)(const struct LitShape *shape);
} Kernels;

extern const Kernels hge_kernels_none, hge_kernels_sse2, hge_kernels_avx2, hge_kernels_avx512,
    hge_kernels_neon;

// The best that this processor runs, or those that HGE_SIMD names. NULL if it cannot run them.
const Kernels *hge_kernels_choose(void);
