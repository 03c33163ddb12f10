// Triangles: cutting away what renderers cannot take, and recording the rest.
#include "hge/gfx/paint.h"

#include "hge/base/error.h"
#include "hge/gfx/draw_list.h"

#include <math.h>

void hge_report_drawing_target_on_itself(void)
{
    static bool told;
    hge_error_once(&told, "a target's texture cannot be drawn in that target's own scene");
}

Corner hge_corner_from(hgeVertex vertex)
{
    // In floats first, to round exactly as a neighbouring sprite does.
    const Affine *to = &hge_pass.to_subpixels;
    float x = to->xx * vertex.x + to->xy * vertex.y + to->dx;
    float y = to->yx * vertex.x + to->yy * vertex.y + to->dy;
    Corner corner = {x, y, vertex.z, vertex.tx, vertex.ty, vertex.col};
    if (!isfinite(x) || !isfinite(y)) {
        corner.x =
            (double)to->xx * (double)vertex.x + (double)to->xy * (double)vertex.y + (double)to->dx;
        corner.y =
            (double)to->yx * (double)vertex.x + (double)to->yy * (double)vertex.y + (double)to->dy;
    }
    return corner;
}

// Maps three texel coordinates to the source. If they lie far from it, whole repeats are taken off:
// two at a time, which suits a mirrored texture too.
static void bring_near(const double given[3], Mapping mapping, int size, bool clamps, float near[3])
{
    const double first = given[0] * (double)mapping.scale;
    const bool is_far = !clamps && fabs(first) >= (double)FARTHEST_TEXEL;
    const double shift = (double)mapping.shift - (is_far ? first - fmod(first, 2.0 * size) : 0);
    const double limit = clamps ? (double)FARTHEST_TEXEL : 1e9;
    for (int i = 0; i < 3; i++)
        near[i] = (float)clamp_double(given[i] * (double)mapping.scale + shift, -limit, limit);
}

static Stretch stretch_between(const Corner *from, const Corner *to)
{
    const double limit = 1e9; // so that the squares of products are still floats
    return (Stretch){(float)(to->x - from->x), (float)(to->y - from->y),
                     (float)clamp_double(to->u - from->u, -limit, limit),
                     (float)clamp_double(to->v - from->v, -limit, limit)};
}

static void record_triangle(const Paint *paint, const Corner *a, const Corner *b, const Corner *c)
{
    const Box *visible = &hge_pass.visible;
    if (fmax(fmax(a->x, b->x), c->x) <= visible->left ||
        fmin(fmin(a->x, b->x), c->x) >= visible->right ||
        fmax(fmax(a->y, b->y), c->y) <= visible->top ||
        fmin(fmin(a->y, b->y), c->y) >= visible->bottom)
        return;
    Source source = {0};
    float u[3] = {0}, v[3] = {0};
    if (paint->texture) {
        source = *hge_choose_source(paint->texture, paint->region,
                                    footprint_of(stretch_between(a, b), stretch_between(a, c)));
        bring_near((double[]){a->u, b->u, c->u}, source.u, source.texture->width,
                   source.style & STYLE_CLAMP_U, u);
        bring_near((double[]){a->v, b->v, c->v}, source.v, source.texture->height,
                   source.style & STYLE_CLAMP_V, v);
    }
    VertexRecord *records = list_add_triangle(source.texture, source.coarse, paint->mode);
    if (!records)
        return;
    const uint32_t style = paint->style | (source.texture ? source_style(&source) : 0);
    const Corner *corners[3] = {a, b, c};
    for (int i = 0; i < 3; i++) {
        records[i] = (VertexRecord){.x = (int32_t)lrint(corners[i]->x),
                                    .y = (int32_t)lrint(corners[i]->y),
                                    .u = u[i],
                                    .v = v[i],
                                    .color = corners[i]->color,
                                    .z = (float)corners[i]->z,
                                    .style = style,
                                    .bounds = source.bounds,
                                    .coarse = source.coarse_bounds};
    }
}

enum {
    BOUNDS = 6,
    // A bound adds one corner to a convex shape; rounding could make it add half as many again.
    MAX_CORNERS = 32
};

// How far inside a bound (of the guard band or the depth range) a corner lies.
static double margin(const Corner *corner, int bound)
{
    const double margins[BOUNDS] = {
        GUARD_BAND + corner->x,
        GUARD_BAND - corner->x,
        GUARD_BAND + corner->y,
        GUARD_BAND - corner->y,
        corner->z,
        1 - corner->z,
    };
    return margins[bound];
}

static bool is_inside(const Corner *corner)
{
    return fabs(corner->x) <= GUARD_BAND && fabs(corner->y) <= GUARD_BAND && corner->z >= 0 &&
           corner->z <= 1;
}

static double mix(double from, double to, double share)
{
    return from + (to - from) * share;
}

// Always from the inside corner, so that two shapes cut their common edge at the same point.
static Corner crossing(const Corner *in, const Corner *out, int bound)
{
    double share = margin(in, bound) / (margin(in, bound) - margin(out, bound));
    Corner cut = {mix(in->x, out->x, share), mix(in->y, out->y, share), mix(in->z, out->z, share),
                  mix(in->u, out->u, share), mix(in->v, out->v, share), 0};
    for (int shift = 0; shift < 32; shift += 8)
        cut.color |=
            (uint32_t)lrint(mix(in->color >> shift & 255, out->color >> shift & 255, share))
            << shift;
    // With huge coordinates the sums above can miss the bound by far.
    double *exact = bound < 2 ? &cut.x : (bound < 4 ? &cut.y : &cut.z);
    *exact = bound < 4 ? (bound % 2 ? GUARD_BAND : -GUARD_BAND) : bound % 2;
    return cut;
}

static int cut_polygon(const Corner *corners, int count, int bound, Corner *kept)
{
    int kept_count = 0;
    for (int i = 0; i < count && kept_count + 2 <= MAX_CORNERS; i++) {
        const Corner *corner = &corners[i], *next = &corners[(i + 1) % count];
        bool inside = margin(corner, bound) >= 0;
        if (inside)
            kept[kept_count++] = *corner;
        if (inside != (margin(next, bound) >= 0))
            kept[kept_count++] =
                inside ? crossing(corner, next, bound) : crossing(next, corner, bound);
    }
    return kept_count;
}

static bool is_finite(const Corner *corner, bool textured)
{
    return isfinite(corner->x + corner->y + corner->z + (textured ? corner->u + corner->v : 0));
}

void hge_witness_triangle(const Paint *paint, const Corner *a, const Corner *b, const Corner *c)
{
    const Corner *corners[3] = {a, b, c};
    const Texture *target = paint->texture;
    WitnessedCorner seen[3];
    for (int i = 0; i < 3; i++)
        seen[i] = (WitnessedCorner){(float)(corners[i]->x / SUBPIXELS),
                                    (float)(corners[i]->y / SUBPIXELS),
                                    (float)(corners[i]->u * target->width / target->unit_width),
                                    (float)(corners[i]->v * target->height / target->unit_height)};
    if ((a->color | b->color | c->color) >> 24)
        hge_witness->target_drawn((hgeTexture){target->handle}, seen);
}

void hge_paint_triangle(const Paint *paint, const Corner *a, const Corner *b, const Corner *c)
{
    if (paint_is_witnessed(paint))
        hge_witness_triangle(paint, a, b, c);
    bool textured = paint->texture != NULL;
    if (!is_finite(a, textured) || !is_finite(b, textured) || !is_finite(c, textured))
        return;
    if (is_inside(a) && is_inside(b) && is_inside(c)) {
        record_triangle(paint, a, b, c);
        return;
    }
    Corner polygon[MAX_CORNERS] = {*a, *b, *c}, between[MAX_CORNERS];
    int count = 3;
    for (int bound = 0; bound < BOUNDS; bound += 2) {
        count = cut_polygon(polygon, count, bound, between);
        count = cut_polygon(between, count, bound + 1, polygon);
    }
    for (int i = 0; i < count; i++) {
        polygon[i].x = clamp_double(polygon[i].x, -GUARD_BAND, GUARD_BAND);
        polygon[i].y = clamp_double(polygon[i].y, -GUARD_BAND, GUARD_BAND);
    }
    for (int i = 2; i < count; i++)
        record_triangle(paint, &polygon[0], &polygon[i - 1], &polygon[i]);
}

void hge_paint_quad(const Paint *paint, const Corner corners[4])
{
    if (!is_finite(&corners[1], paint->texture) || !is_finite(&corners[3], paint->texture))
        return;
    hge_paint_triangle(paint, &corners[0], &corners[1], &corners[2]);
    hge_paint_triangle(paint, &corners[2], &corners[3], &corners[0]);
}
