// Smaller copies of a texture's rectangles, for drawing them shrunken.
//
// An ordinary mipmap halves the whole texture, which mixes the pictures of a sheet into each other.
// So each rectangle is halved by itself, when it is first drawn that small. The renderer does the
// halving, by drawing, so it is fast and works for targets too.
#pragma once

#include "hge/gfx/renderer.h"

typedef struct ReductionKey {
    Texture *source;
    TexelBox region;
    // How often each axis is halved. They differ for a picture that is squeezed along one.
    uint8_t level_u, level_v;
    // Along these axes the region is the whole texture, and coordinates may go beyond it.
    bool open_u, open_v;
    // The texture is too large for the renderer, and the region is in its own `pixels`. Level 0 is
    // then a copy too.
    bool cropped;
} ReductionKey;

typedef struct Reduction {
    Texture *texture; // NULL on failure
    TexelBox box;
} Reduction;

// Starts afresh if the copies have grown past their limit. Call it before those for one shape.
void hge_reductions_tidy(void);

// Finds the copy or makes it, which may run the draw list.
Reduction hge_reduction_get(ReductionKey key);

// Goes up whenever a copy stops being valid for any cause but a change to its source.
extern uint32_t hge_reductions_dropped;

void hge_reductions_forget(Texture *source);
void hge_reductions_free(void);
