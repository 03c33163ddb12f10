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

uint32_t hge_level_style(const Texture *texture, Run a, Run b)
{
    double area = (a.x * b.y - b.x * a.y) / SUBPIXELS;
    if (area == 0)
        return 0;
    double across = hypot(a.u * b.y - b.u * a.y, a.v * b.y - b.v * a.y);
    double down = hypot(b.u * a.x - a.u * b.x, b.v * a.x - a.v * b.x);
    double texels_a_pixel = fmax(across, down) / fabs(area);
    double nearest = clamp_double(log2(texels_a_pixel) + 0.5, 0, texture->levels - 1);
    return (uint32_t)nearest << STYLE_LEVEL_SHIFT;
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

// Takes whole repeats off three texel coordinates that lie far from the texture.
static void bring_near(double a, double b, double c, int size, float near[3])
{
    double shift = fabs(a) < (double)FARTHEST_TEXEL ? 0 : a - fmod(a, size);
    const double limit = 1e9;
    near[0] = (float)clamp_double(a - shift, -limit, limit);
    near[1] = (float)clamp_double(b - shift, -limit, limit);
    near[2] = (float)clamp_double(c - shift, -limit, limit);
}

static void record_triangle(const Paint *paint, const Corner *a, const Corner *b, const Corner *c)
{
    const Box *visible = &hge_pass.visible;
    if (fmax(fmax(a->x, b->x), c->x) <= visible->left ||
        fmin(fmin(a->x, b->x), c->x) >= visible->right ||
        fmax(fmax(a->y, b->y), c->y) <= visible->top ||
        fmin(fmin(a->y, b->y), c->y) >= visible->bottom)
        return;
    VertexRecord *records = list_add_triangle(paint->texture, paint->mode);
    if (!records)
        return;
    uint32_t style = paint->style | paint_slot_style(paint);
    float u[3] = {0}, v[3] = {0};
    if (paint->texture) {
        bring_near(a->u, b->u, c->u, paint->texture->width, u);
        bring_near(a->v, b->v, c->v, paint->texture->height, v);
    }
    if (paint->texture && paint->texture->levels > 1) {
        style |= hge_level_style(paint->texture,
                                 (Run){b->x - a->x, b->y - a->y, b->u - a->u, b->v - a->v},
                                 (Run){c->x - a->x, c->y - a->y, c->u - a->u, c->v - a->v});
    }
    const Corner *corners[3] = {a, b, c};
    for (int i = 0; i < 3; i++) {
        const Corner *corner = corners[i];
        records[i] = (VertexRecord){(int32_t)lrint(corner->x),
                                    (int32_t)lrint(corner->y),
                                    u[i],
                                    v[i],
                                    corner->color,
                                    (float)corner->z,
                                    style};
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
    WitnessedCorner seen[3];
    for (int i = 0; i < 3; i++)
        seen[i] = (WitnessedCorner){(float)(corners[i]->x / SUBPIXELS),
                                    (float)(corners[i]->y / SUBPIXELS), (float)corners[i]->u,
                                    (float)corners[i]->v};
    if ((a->color | b->color | c->color) >> 24)
        hge_witness->target_drawn((hgeTexture){paint->texture->handle}, seen);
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
