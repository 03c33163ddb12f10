#include "hge/gfx/cpu/raster.h"

#include "hge/gfx/cpu/reach.h"
#include "hge/gfx/cpu/surface.h"

#include <math.h>

typedef struct Band {
    const Kernels *kernels;
    const Canvas *canvas;
    const Batch *batch;
    Box box; // the shape's, within the band and the clip
    int reach;
} Band;

// A convex shape being turned into a Fill. Its attributes are known at corner 0, corner 1 and the
// last corner.
typedef struct Shape {
    Fill fill;

    int anchor_x, anchor_y; // the pixel at which planes are exact
    // How the shares of corner 1 and of the last corner stand at the anchor, and change by the
    // pixel.
    double share[2], share_dx[2], share_dy[2];
} Shape;

// What a shape's record gives for those three corners.
typedef struct Attributes {
    float u[3], v[3], z[3];
    uint32_t colors[3], style;
    TexelBox bounds;
    const TexelBox *coarse;
    const SpriteRecord *round_box; // or NULL
} Attributes;

ALWAYS_INLINE void find_shares(Shape *shape, Point origin, Point first, Point last, double area)
{
    double scale = SUBPIXELS / area;
    shape->share_dx[0] = (last.y - origin.y) * scale;
    shape->share_dy[0] = (origin.x - last.x) * scale;
    shape->share_dx[1] = (origin.y - first.y) * scale;
    shape->share_dy[1] = (first.x - origin.x) * scale;
    double x = shape->anchor_x + 0.5 - origin.x / (double)SUBPIXELS;
    double y = shape->anchor_y + 0.5 - origin.y / (double)SUBPIXELS;
    for (int i = 0; i < 2; i++)
        shape->share[i] = x * shape->share_dx[i] + y * shape->share_dy[i];
}

// Also leaves out the columns that the circle reaches only in other bands.
ALWAYS_INLINE void set_circle(Outline *outline, Point middle, int reach)
{
    const float x = outline->middle_x = (float)middle.x / SUBPIXELS,
                y = outline->middle_y = (float)middle.y / SUBPIXELS,
                radius = outline->radius = (float)reach / REACH_STEPS;
    Box *box = &outline->box;
    const float down = y - clamp_float(y, (float)box->top + 0.5f, (float)box->bottom - 0.5f);
    const float across = sqrtf(max_float(radius * radius - down * down, 0));
    box->left = max_int(box->left, (int)(x - across + 0.5f));
    box->right = min_int(box->right, (int)(x + across + 0.5f));
}

// False if the shape has no pixels in the band.
ALWAYS_INLINE bool outline(Shape *shape, const Band *band, const Point *corners, int count)
{
    Point origin = corners[0], first = corners[1], last = corners[count - 1];
    int64_t area = area_between(origin, first, last);
    if (area == 0)
        return false;
    Box visible = box_intersection(box_around(corners, count), band->batch->clip);
    shape->anchor_x = (visible.left + visible.right) / 2;
    shape->anchor_y = (visible.top + visible.bottom) / 2;
    find_shares(shape, origin, first, last, (double)area);
    if (!outline_make(&shape->fill.outline, corners, count, area > 0, band->box))
        return false;
    if (count == 4 && band->reach)
        set_circle(&shape->fill.outline, middle_of(corners), band->reach);
    return true;
}

ALWAYS_INLINE int64_t to_fixed(double value)
{
    const double limit = 0x1p47; // only slivers come near it, and sums of these still fit
    return llrint(clamp_double(value, -limit, limit));
}

ALWAYS_INLINE uint32_t reduce(int64_t value, uint32_t period)
{
    if (!period)
        return (uint32_t)value;
    int64_t rest = value % period;
    return (uint32_t)(rest < 0 ? rest + period : rest);
}

// The plane through three values, which are already in fixed-point units.
ALWAYS_INLINE Plane plane_through(const Shape *shape, double origin, double first, double last,
                                  uint32_t period)
{
    double a = first - origin, b = last - origin;
    int64_t dx = to_fixed(a * shape->share_dx[0] + b * shape->share_dx[1]);
    int64_t dy = to_fixed(a * shape->share_dy[0] + b * shape->share_dy[1]);
    int64_t at_anchor = to_fixed(origin + a * shape->share[0] + b * shape->share[1]);
    return (Plane){reduce(at_anchor - shape->anchor_x * dx - shape->anchor_y * dy, period),
                   reduce(dx, period), reduce(dy, period)};
}

// One texture coordinate of a shape, in the texels of a copy's level 0.
typedef struct Coordinate {
    double at[3];
    int size;       // of the copy
    int first, end; // the texels that may be read
    bool clamps;
} Coordinate;

ALWAYS_INLINE double farthest_of(const Coordinate *coordinate)
{
    const double *at = coordinate->at;
    const double a = fabs(at[0]), b = fabs(at[1]), c = fabs(at[2]);
    return coordinate->clamps ? (a > b ? (a > c ? a : c) : (b > c ? b : c)) : 0;
}

ALWAYS_INLINE bool stays_within(const Coordinate *coordinate)
{
    for (int i = 0; i < 3; i++) {
        if (coordinate->at[i] < 0 || coordinate->at[i] > coordinate->size)
            return false;
    }
    return true;
}

// `size` is that of the level that is read.
ALWAYS_INLINE Axis axis_through(const Shape *shape, const Coordinate *coordinate, int size,
                                int bits, uint32_t style)
{
    const bool mirrors = style & STYLE_MIRROR, is_held = coordinate->clamps || mirrors;
    const double one = 1 << bits, lead = (style & STYLE_NEAREST ? NEAREST_BIAS : -0.5) * one;
    int first = coordinate->first, end = coordinate->end;
    if (size != coordinate->size) {
        first = min_int(first * size / coordinate->size, size - 1);
        end = (end * size + coordinate->size - 1) / coordinate->size;
    }
    // A coordinate that repeats may read the border, which holds the opposite edge.
    Axis axis = {.low = is_held ? (first + 1) << bits : 0,
                 .high = is_held ? end << bits : ((size + 1) << bits) - !(style & STYLE_NEAREST)};
    double offset = one + lead;
    if (!coordinate->clamps && !stays_within(coordinate)) {
        // A mirror folds the true coordinate, while a repeat must wrap the first texel of the two.
        axis.mirrors = mirrors;
        axis.period = (uint32_t)size << (bits + mirrors);
        axis.offset = (uint32_t)(mirrors ? offset : one);
        offset = mirrors ? 0 : lead;
    }
    const double scale = size == coordinate->size ? one : one * size / coordinate->size;
    const double *at = coordinate->at;
    axis.plane = plane_through(shape, at[0] * scale + offset, at[1] * scale + offset,
                               at[2] * scale + offset, axis.period);
    return axis;
}

ALWAYS_INLINE void set_sampler(Sampler *sampler, const Shape *shape, const Texture *texture,
                               uint32_t style, const Coordinate *u, const Coordinate *v)
{
    const Level *level = &surface_of(texture)->levels[style >> STYLE_LEVEL_SHIFT & 15];
    int bits = level->fraction_bits;
    // A clamped coordinate can lie far outside, and must still fit.
    const double farthest_u = farthest_of(u), farthest_v = farthest_of(v);
    while (bits > WEIGHT_BITS &&
           (farthest_u > farthest_v ? farthest_u : farthest_v) > 1 << (30 - bits))
        bits--;
    sampler->texels = level->origin - (level->pitch + 1);
    sampler->pitch = (uint32_t)level->pitch;
    sampler->fraction_bits = bits;
    sampler->u = axis_through(shape, u, level->width, bits, style);
    sampler->v = axis_through(shape, v, level->height, bits, style);
}

// See SpriteRecord for how the two copies lie.
ALWAYS_INLINE Coordinate in_coarse_copy(Coordinate fine, int size, int first, int end)
{
    const int texels = end - first, fine_texels = fine.end - fine.first;
    const double scale =
        fine.clamps ? (texels < fine_texels ? 0.5 : 1) : (double)texels / fine_texels;
    Coordinate coarse = {.size = size, .first = first, .end = end, .clamps = fine.clamps};
    for (int i = 0; i < 3; i++)
        coarse.at[i] = first + (fine.at[i] - fine.first) * scale;
    return coarse;
}

ALWAYS_INLINE void set_texture(Shape *shape, const Batch *batch, const Attributes *given)
{
    Fill *fill = &shape->fill;
    const uint32_t style = given->style;
    const Texture *texture = batch_texture(batch, style);
    const Coordinate u = {{given->u[0], given->u[1], given->u[2]},
                          texture->width,
                          given->bounds.left,
                          given->bounds.right,
                          style & STYLE_CLAMP_U};
    const Coordinate v = {{given->v[0], given->v[1], given->v[2]},
                          texture->height,
                          given->bounds.top,
                          given->bounds.bottom,
                          style & STYLE_CLAMP_V};
    fill->sampling = style & STYLE_NEAREST ? SAMPLE_NEAREST : SAMPLE_LINEAR;
    fill->extras |= style & STYLE_COLORADD ? FILL_COLORADD : 0u;
    fill->premultiplied = style & STYLE_PREMULTIPLIED;
    set_sampler(&fill->fine, shape, texture, style, &u, &v);
    fill->coarse_weight =
        (int)(style >> STYLE_COARSE_SHARE_SHIFT) * ((1 << WEIGHT_BITS) / COARSE_SHARES);
    if (!fill->coarse_weight)
        return;
    const Texture *coarse = batch_coarse_texture(batch, style);
    const Coordinate coarse_u =
        in_coarse_copy(u, coarse->width, given->coarse->left, given->coarse->right);
    const Coordinate coarse_v =
        in_coarse_copy(v, coarse->height, given->coarse->top, given->coarse->bottom);
    set_sampler(&fill->coarse, shape, coarse, style, &coarse_u, &coarse_v);
}

static Arc arc_of(float radius)
{
    const float reach = radius + ROUND_BOX_MARGIN, slope = FULL_WEIGHT / (2 * radius);
    return (Arc){(int32_t)(reach * reach * slope), slope,
                 (int)(slope * (255.0f / FULL_WEIGHT) + 0.5f)};
}

ALWAYS_INLINE void set_round_box(Shape *shape, const SpriteRecord *box)
{
    const double one = 1 << ROUND_FRACTION_BITS, x = (double)box->right * one,
                 y = (double)box->bottom * one;
    const float reach = box->rounding.radius + ROUND_BOX_MARGIN;
    RoundBox *round = &shape->fill.round;
    round->x = plane_through(shape, -x, x, -x, 0);
    round->y = plane_through(shape, -y, -y, y, 0);
    round->inner_x = box->right - reach;
    round->inner_y = box->bottom - reach;
    round->reach = reach;
    round->line_width = box->rounding.line_width;
    round->is_ring = round->line_width < min_float(box->right, box->bottom);
    const float least_radius = box->rounding.radius - (round->is_ring ? round->line_width : 0);
    const bool has_arcs = !round->x.dy && !round->y.dx && least_radius >= LEAST_ARC_RADIUS;
    shape->fill.sampling = has_arcs ? SAMPLE_ARCS : SAMPLE_ROUND;
    shape->fill.premultiplied = true;
    if (has_arcs)
        round->arcs[0] = arc_of(box->rounding.radius);
    if (has_arcs && round->is_ring)
        round->arcs[1] = arc_of(least_radius);
}

ALWAYS_INLINE void set_gradient(Shape *shape, const uint32_t colors[3])
{
    shape->fill.extras |= FILL_GRADIENT;
    for (int channel = 0; channel < 4; channel++) {
        double values[3];
        for (int i = 0; i < 3; i++)
            values[i] = ((colors[i] >> (8 * channel) & 255) + 0.5) * (1 << COLOR_FRACTION_BITS);
        shape->fill.channels[channel] = plane_through(shape, values[0], values[1], values[2], 0);
    }
}

ALWAYS_INLINE void fill_shape(const Band *band, const Point *corners, int count,
                              const Attributes *given)
{
    Shape shape;
    if (!outline(&shape, band, corners, count))
        return;
    const uint32_t *colors = given->colors;
    const unsigned mode = band->batch->mode;
    shape.fill.sampling = SAMPLE_NONE;
    shape.fill.color = colors[0];
    shape.fill.additive = given->style & STYLE_ADD;
    shape.fill.premultiplied = false;
    shape.fill.coarse_weight = 0;
    shape.fill.extras =
        (mode & MODE_MULTIPLY ? FILL_MULTIPLY : 0u) | (mode & MODE_SCREEN ? FILL_SCREEN : 0u);
    if (colors[0] != colors[1] || colors[0] != colors[2])
        set_gradient(&shape, colors);
    if (given->round_box)
        set_round_box(&shape, given->round_box);
    else if (given->style & STYLE_TEXTURED)
        set_texture(&shape, band->batch, given);
    if (band->canvas->depths) {
        const double one = 1 << DEPTH_BITS;
        const float *z = given->z;
        shape.fill.extras |= FILL_TEST_DEPTH | (mode & MODE_WRITE_DEPTH ? FILL_WRITE_DEPTH : 0u);
        shape.fill.depth =
            plane_through(&shape, (double)z[0] * one, (double)z[1] * one, (double)z[2] * one, 0);
    }
    band->kernels->fill(band->canvas, &shape.fill);
}

static void fill_triangle(const Band *band, const VertexRecord vertices[3])
{
    const VertexRecord *a = &vertices[0], *b = &vertices[1], *c = &vertices[2];
    const Point corners[3] = {{a->x, a->y}, {b->x, b->y}, {c->x, c->y}};
    const Attributes given = {
        {a->u, b->u, c->u}, {a->v, b->v, c->v}, {a->z, b->z, c->z}, {a->color, b->color, c->color},
        a->style,           a->bounds,          &a->coarse,         NULL};
    fill_shape(band, corners, 3, &given);
}

static void fill_sprite(const Band *band, const SpriteRecord *sprite)
{
    const Point corners[4] = {{sprite->x0, sprite->y0},
                              {sprite->x1, sprite->y1},
                              {sprite_x2(sprite), sprite_y2(sprite)},
                              {sprite->x3, sprite->y3}};
    Attributes given = {{sprite->left, sprite->right, sprite->left},
                        {sprite->top, sprite->top, sprite->bottom},
                        {sprite->z, sprite->z, sprite->z},
                        {sprite->color, sprite->color, sprite->color},
                        sprite->style,
                        .coarse = &sprite->coarse,
                        .round_box = band->batch->mode & MODE_ROUND ? sprite : NULL};
    if (sprite->style & STYLE_TEXTURED)
        given.bounds = sprite_bounds(sprite, batch_texture(band->batch, sprite->style));
    fill_shape(band, corners, 4, &given);
}

void hge_raster_shape(const Kernels *kernels, const Canvas *canvas, const Batch *batch,
                      const Entry *entry)
{
    const int top = canvas->top + entry->top;
    const Band band = {kernels,
                       canvas,
                       batch,
                       {entry->left, top, entry->left + entry->width, top + entry->height},
                       entry->reach};
    if (entry->kind == ENTRY_SPRITE)
        fill_sprite(&band, entry->source);
    else
        fill_triangle(&band, entry->source);
}
