// What sprites and triangles have in common on their way into the draw list.
#pragma once

#include "hge/base/witness.h"
#include "hge/gfx/pass.h"
#include "hge/gfx/textures.h"

#include <hge/gfx.h>

typedef struct Paint {
    Texture *texture; // NULL for plain colour
    uint32_t style;
    unsigned mode;
} Paint;

// Texel coordinates beyond this are brought back by whole repeats, to keep their fractions.
#define FARTHEST_TEXEL 65536.0f

_Static_assert((int)HGE_BLEND_COLORADD == STYLE_COLORADD && (int)HGE_BLEND_ADD == STYLE_ADD,
               "blend bits are copied into the style");

void hge_report_drawing_target_on_itself(void);

// False if nothing can be drawn now, or with this texture.
ALWAYS_INLINE bool paint_make(Paint *paint, hgeTexture texture, int blend)
{
    if (!hge_pass.target)
        return false;
    paint->texture = NULL;
    paint->style = (uint32_t)blend & STYLE_ADD;
    paint->mode = (blend & HGE_BLEND_ZWRITE) && hge_pass.target->has_depth ? MODE_WRITE_DEPTH : 0;
    if (blend & HGE_BLEND_MULTIPLY) {
        paint->mode |= MODE_MULTIPLY;
        paint->style = 0;
    }
    if (!texture.id)
        return true;
    paint->texture = hge_handle_get(&hge_textures, texture.id);
    paint->style |= ((uint32_t)blend & STYLE_COLORADD) | STYLE_TEXTURED | hge_pass.filter_style;
    if (paint->texture != hge_pass.target)
        return paint->texture != NULL;
    hge_report_drawing_target_on_itself();
    return false;
}

// Valid once the record has been added to the list.
ALWAYS_INLINE uint32_t paint_slot_style(const Paint *paint)
{
    return paint->texture ? paint->texture->style : 0;
}

// An edge of a shape: how far it runs in subpixels, and in texels.
typedef struct Run {
    double x, y, u, v;
} Run;

// The style bits of the mip level for a shape with these two edges.
uint32_t hge_level_style(const Texture *texture, Run a, Run b);

// A corner in subpixels and texels, before rounding.
typedef struct Corner {
    double x, y, z, u, v;
    uint32_t color;
} Corner;

// `vertex` has texel coordinates here, not ones from 0 to 1.
Corner hge_corner_from(hgeVertex vertex);

void hge_paint_triangle(const Paint *paint, const Corner *a, const Corner *b, const Corner *c);
void hge_paint_quad(const Paint *paint, const Corner corners[4]);

// Text that is on a target is followed to wherever that is drawn.
ALWAYS_INLINE bool paint_is_witnessed(const Paint *paint)
{
    return hge_witness && paint->texture && paint->texture->is_target;
}

void hge_witness_triangle(const Paint *paint, const Corner *a, const Corner *b, const Corner *c);
