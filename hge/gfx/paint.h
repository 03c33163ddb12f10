// What sprites and triangles have in common on their way into the draw list.
#pragma once

#include "hge/base/witness.h"
#include "hge/gfx/pass.h"
#include "hge/gfx/sampling.h"
#include "hge/gfx/texels.h"
#include "hge/gfx/textures.h"

#include <hge/gfx.h>

#include <math.h>

typedef struct Paint {
    Texture *texture; // NULL for plain colour
    uint32_t style;
    unsigned mode;
    const Region *region; // the only texels that may be read; NULL for all
} Paint;

// Texel coordinates beyond this are brought back by whole repeats, to keep their fractions.
#define FARTHEST_TEXEL 65000.0f

_Static_assert((int)HGE_BLEND_COLORADD == STYLE_COLORADD && (int)HGE_BLEND_ADD == STYLE_ADD,
               "blend bits are copied into the style");

void hge_report_drawing_target_on_itself(void);

// False if nothing can be drawn now, or with this texture.
ALWAYS_INLINE bool paint_make(Paint *paint, hgeTexture texture, int blend)
{
    if (!hge_pass.target)
        return false;
    if (blend & HGE_BLEND_ZWRITE)
        hge_pass.all_write_depth = false;
    const bool writes_depth =
        hge_pass.target->has_depth && ((blend & HGE_BLEND_ZWRITE) || hge_pass.all_write_depth);
    *paint =
        (Paint){.style = (uint32_t)blend & STYLE_ADD, .mode = writes_depth ? MODE_WRITE_DEPTH : 0};
    if (blend & (HGE_BLEND_MULTIPLY | HGE_BLEND_SCREEN)) {
        paint->mode |= blend & HGE_BLEND_MULTIPLY ? MODE_MULTIPLY : MODE_SCREEN;
        paint->style = 0;
    }
    if (!texture.id)
        return true;
    Texture *found = hge_handle_get(&hge_textures, texture.id);
    if (found == hge_pass.target)
        hge_report_drawing_target_on_itself();
    if (!found || found == hge_pass.target)
        return false;
    const bool needs_twin = hge_pass.filters_cleanly && !found->premultiplied;
    paint->texture = needs_twin ? hge_texels_in_form(found, true) : found;
    paint->style |= ((uint32_t)blend & STYLE_COLORADD) | STYLE_TEXTURED | hge_pass.filter_style;
    return true;
}

// An edge of a shape: how far it runs in subpixels, and in texels.
typedef struct Stretch {
    float x, y, u, v;
} Stretch;

// Of a shape with these two edges: the lengths of the gradients of u and of v.
ALWAYS_INLINE Footprint footprint_of(Stretch a, Stretch b)
{
    const float area = fabsf(a.x * b.y - b.x * a.y) / SUBPIXELS;
    const float u_across = a.u * b.y - b.u * a.y, u_down = b.u * a.x - a.u * b.x;
    const float v_across = a.v * b.y - b.v * a.y, v_down = b.v * a.x - a.v * b.x;
    if (area == 0)
        return (Footprint){0};
    return (Footprint){sqrtf(u_across * u_across + u_down * u_down) / area,
                       sqrtf(v_across * v_across + v_down * v_down) / area};
}

// A corner in subpixels and texels, before rounding.
typedef struct Corner {
    double x, y, z, u, v;
    uint32_t color;
} Corner;

// `vertex` has texel coordinates here, not ones from 0 to 1.
Corner hge_corner_from(hgeVertex vertex);

void hge_paint_triangle(const Paint *paint, const Corner *a, const Corner *b, const Corner *c);
void hge_paint_quad(const Paint *paint, const Corner corners[4]);

// A quad's own coordinates, which may read all of the texture, where they form a stamp.
void hge_paint_stamp_unbounded(const hgeStamp *stamp);

// Text that is on a target is followed to wherever that is drawn.
ALWAYS_INLINE bool paint_is_witnessed(const Paint *paint)
{
    return hge_witness && paint->texture && paint->texture->is_target;
}

void hge_witness_triangle(const Paint *paint, const Corner *a, const Corner *b, const Corner *c);
