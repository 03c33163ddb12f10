#include "hge/gfx/cpu/raster.h"

#include "hge/gfx/cpu/surface.h"

#include <math.h>

typedef struct Band {
    const Kernels *kernels;
    const Canvas *canvas;
    const Batch *batch;
    Box box; // the shape's, within the band and the clip
} Band;

// A convex shape being turned into a Fill. Its attributes are known at corner 0, corner 1 and the
// last corner.
typedef struct Shape {
    Fill fill;
    Spans spans;
    int anchor_x, anchor_y; // the pixel at which planes are exact
    // How the shares of corner 1 and of the last corner stand at the anchor, and change by the
    // pixel.
    double share[2], share_dx[2], share_dy[2];
} Shape;

static void find_shares(Shape *shape, Point origin, Point first, Point last, double area)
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

// False if the shape has no pixels in the band.
static bool outline(Shape *shape, const Band *band, const Point *corners, int count)
{
    Point origin = corners[0], first = corners[1], last = corners[count - 1];
    int64_t area = area_between(origin, first, last);
    if (area == 0 || !hge_find_spans(corners, count, band->box, &shape->spans))
        return false;
    shape->fill = (Fill){.spans = &shape->spans};
    Box visible = box_intersection(hge_box_around(corners, count), band->batch->clip);
    shape->anchor_x = (visible.left + visible.right) / 2;
    shape->anchor_y = (visible.top + visible.bottom) / 2;
    find_shares(shape, origin, first, last, (double)area);
    return true;
}

static int64_t to_fixed(double value)
{
    const double limit = 0x1p47; // only slivers come near it, and sums of these still fit
    return llrint(clamp_double(value, -limit, limit));
}

static uint32_t reduce(int64_t value, uint32_t period)
{
    if (!period)
        return (uint32_t)value;
    int64_t rest = value % period;
    return (uint32_t)(rest < 0 ? rest + period : rest);
}

// The plane through three values, which are already in fixed-point units.
static Plane plane_through(const Shape *shape, double origin, double first, double last,
                           uint32_t period)
{
    double a = first - origin, b = last - origin;
    int64_t dx = to_fixed(a * shape->share_dx[0] + b * shape->share_dx[1]);
    int64_t dy = to_fixed(a * shape->share_dy[0] + b * shape->share_dy[1]);
    int64_t at_anchor = to_fixed(origin + a * shape->share[0] + b * shape->share[1]);
    return (Plane){reduce(at_anchor - shape->anchor_x * dx - shape->anchor_y * dy, period),
                   reduce(dx, period), reduce(dy, period)};
}

static bool all_within(const float values[3], int size)
{
    for (int i = 0; i < 3; i++) {
        if (values[i] < 0 || values[i] > (float)size)
            return false;
    }
    return true;
}

static void set_texture(Shape *shape, const Texture *texture, uint32_t style, const float u[3],
                        const float v[3])
{
    Fill *fill = &shape->fill;
    const Level *level = &surface_of(texture)->levels[style >> STYLE_LEVEL_SHIFT & 15];
    bool nearest = style & STYLE_NEAREST;
    bool wrap = !all_within(u, texture->width) || !all_within(v, texture->height);
    // A shape that does not wrap counts texels from the border, so that none is negative.
    int border = wrap ? 0 : 1;
    fill->sampling = nearest ? SAMPLE_NEAREST : SAMPLE_LINEAR;
    fill->extras |= (wrap ? FILL_WRAP : 0u) | (style & STYLE_COLORADD ? FILL_COLORADD : 0u);
    fill->texels = level->origin - (ptrdiff_t)border * (level->pitch + 1);
    fill->texel_pitch = (uint32_t)level->pitch;
    int last = border + (nearest ? 0 : -1);
    fill->last_texel = (uint32_t)((level->height + last) * level->pitch + level->width + last);
    fill->fraction_bits = level->fraction_bits;
    fill->period_u = wrap ? (uint32_t)level->width << level->fraction_bits : 0;
    fill->period_v = wrap ? (uint32_t)level->height << level->fraction_bits : 0;

    double one = 1 << level->fraction_bits,
           offset = (border + (nearest ? NEAREST_BIAS : -0.5)) * one;
    double across = one * level->width / texture->width,
           down = one * level->height / texture->height;
    fill->u = plane_through(shape, (double)u[0] * across + offset, (double)u[1] * across + offset,
                            (double)u[2] * across + offset, fill->period_u);
    fill->v = plane_through(shape, (double)v[0] * down + offset, (double)v[1] * down + offset,
                            (double)v[2] * down + offset, fill->period_v);
}

static void set_gradient(Shape *shape, const VertexRecord vertices[3])
{
    shape->fill.extras |= FILL_GRADIENT;
    for (int channel = 0; channel < 4; channel++) {
        double values[3];
        for (int i = 0; i < 3; i++)
            values[i] =
                ((vertices[i].color >> (8 * channel) & 255) + 0.5) * (1 << COLOR_FRACTION_BITS);
        shape->fill.channels[channel] = plane_through(shape, values[0], values[1], values[2], 0);
    }
}

// `vertices` stand for corner 0, corner 1 and the last corner.
static void fill_shape(const Band *band, const Point *corners, int count,
                       const VertexRecord vertices[3])
{
    Shape shape;
    if (!outline(&shape, band, corners, count))
        return;
    const VertexRecord *a = &vertices[0], *b = &vertices[1], *c = &vertices[2];
    shape.fill.color = a->color;
    shape.fill.additive = a->style & STYLE_ADD;
    shape.fill.extras = (a->style & STYLE_PREMULTIPLIED ? FILL_PREMULTIPLIED : 0u) |
                        (band->batch->mode & MODE_MULTIPLY ? FILL_MULTIPLY : 0u);
    if (a->color != b->color || a->color != c->color)
        set_gradient(&shape, vertices);
    if (a->style & STYLE_TEXTURED) {
        set_texture(&shape, batch_texture(band->batch, a->style), a->style,
                    (float[]){a->u, b->u, c->u}, (float[]){a->v, b->v, c->v});
    }
    if (band->canvas->depths) {
        const double one = 1 << DEPTH_BITS;
        shape.fill.extras |=
            FILL_TEST_DEPTH | (band->batch->mode & MODE_WRITE_DEPTH ? FILL_WRITE_DEPTH : 0u);
        shape.fill.depth =
            plane_through(&shape, (double)a->z * one, (double)b->z * one, (double)c->z * one, 0);
    }
    band->kernels->fill(band->canvas, &shape.fill);
}

static void fill_triangle(const Band *band, const VertexRecord vertices[3])
{
    Point corners[3];
    for (int i = 0; i < 3; i++)
        corners[i] = (Point){vertices[i].x, vertices[i].y};
    fill_shape(band, corners, 3, vertices);
}

static void fill_sprite(const Band *band, const SpriteRecord *sprite)
{
    const Point corners[4] = {{sprite->x0, sprite->y0},
                              {sprite->x1, sprite->y1},
                              {sprite_x2(sprite), sprite_y2(sprite)},
                              {sprite->x3, sprite->y3}};
    VertexRecord vertex = {.u = sprite->left,
                           .v = sprite->top,
                           .color = sprite->color,
                           .z = sprite->z,
                           .style = sprite->style};
    VertexRecord vertices[3] = {vertex, vertex, vertex};
    vertices[1].u = sprite->right;
    vertices[2].v = sprite->bottom;
    fill_shape(band, corners, 4, vertices);
}

void hge_raster_shape(const Kernels *kernels, const Canvas *canvas, const Batch *batch,
                      const Entry *entry)
{
    const int top = canvas->top + entry->top;
    const Band band = {kernels,
                       canvas,
                       batch,
                       {entry->left, top, entry->left + entry->width, top + entry->height}};
    if (entry->kind == ENTRY_SPRITE)
        fill_sprite(&band, entry->source);
    else
        fill_triangle(&band, entry->source);
}
