// Lit triangles and shadow maps on the CPU.
#pragma once

#include "hge/gfx/cpu/kernels.h"
#include "hge/gfx/lit/lit_list.h"

// The shares of a triangle's vertices 1 and 2 at a pixel: (x - origin_x) * dx + (y - origin_y) *
// dy.
typedef struct Shares {
    float origin_x, origin_y;
    float dx[2], dy[2];
} Shares;

typedef struct BlockLight {
    uint16_t index;
    bool meets_walls; // they may shade some of the block
} BlockLight;

// A block of a shape's pixels, with the lights that may reach it.
typedef struct LitShape {
    const LitList *list;
    const LitMaterial *material;
    const LitVertex *vertices;
    bool is_flat; // its vertices have one normal, which is square to its maps' axes
    Shares shares;
    Box box;
    const Spans *spans; // which may be wider

    uint32_t *pixels; // at (0, 0), as are the depths
    float *depths;    // or NULL
    ptrdiff_t pitch;
    const float *atlas;
    uint32_t atlas_pitch;

    int light_count;
    BlockLight lights[HGE_MAX_LIGHTS];
} LitShape;

// Some rows of a triangle in the atlas of shadow maps.
typedef struct CutOut {
    const CutOutVertex *vertices;
    Shares shares;
    Spans spans;
    bool nearest;
    float *atlas;
    ptrdiff_t pitch;
} CutOut;

bool hge_cpu_run_depths(const DepthList *list, const Kernels *kernels);
void hge_cpu_run_lit(const LitList *list, const Kernels *kernels);
void hge_cpu_lit_free(void);
