// The formulas are those of gl/batch.vert.
#include "hge/gfx/cpu/shader/shapes.h"

#include <math.h>

#define NO_BOUND 1e30f

// The plane through the values at three corners.
static Slope slope_through(const VertexRecord v[3], double first, double second, double third)
{
    const double x1 = v[1].x - v[0].x, y1 = v[1].y - v[0].y, x2 = v[2].x - v[0].x,
                 y2 = v[2].y - v[0].y;
    const double scale = SUBPIXELS / (x1 * y2 - x2 * y1), a = second - first, b = third - first;
    const double dx = (a * y2 - b * y1) * scale, dy = (b * x1 - a * x2) * scale;
    return (Slope){first + dx * (0.5 - v[0].x / (double)SUBPIXELS) +
                       dy * (0.5 - v[0].y / (double)SUBPIXELS),
                   dx, dy};
}

static void describe_texture(const Batch *batch, const VertexRecord *vertex, DrawnTexture *drawn)
{
    const uint32_t style = vertex->style;
    const Texture *texture = batch->textures[0];
    const int level = (int)(style >> STYLE_LEVEL_SHIFT & 15);
    const int sizes[] = {texture ? texture->width : 1, texture ? texture->height : 1};
    const int first[] = {vertex->bounds.left, vertex->bounds.top},
              end[] = {vertex->bounds.right, vertex->bounds.bottom};
    ShaderSampler *sampler = &drawn->sampler;
    *sampler = (ShaderSampler){.level_count = 1, .plain = 0xFFFFFFFF};
    if (texture && (style & STYLE_TEXTURED)) {
        sampler->levels = &surface_of(texture)->levels[level];
        sampler->wrap = texture->wrap;
        sampler->is_nearest = style & STYLE_NEAREST;
        sampler->is_premultiplied = style & STYLE_PREMULTIPLIED;
    }
    for (int axis = 0; axis < 2; axis++) {
        const bool clamps = style & (axis ? STYLE_CLAMP_V : STYLE_CLAMP_U);
        const float size = (float)level_size(sizes[axis], level);
        drawn->size[axis] = (float)sizes[axis];
        const float ratio = size / (float)sizes[axis];
        const int own_first = (first[axis] + (1 << level) - 1) >> level,
                  own_end = end[axis] >> level;
        const bool has_own = clamps && own_first < own_end;
        const float low = floorf((float)first[axis] * ratio + 0.01f),
                    high = ceilf((float)end[axis] * ratio - 0.01f);
        sampler->low[axis] = clamps ? low + 0.5f : -NO_BOUND;
        sampler->high[axis] = clamps ? high - 0.5f : NO_BOUND;
        sampler->own_low[axis] = has_own ? (float)own_first + 0.5f : sampler->low[axis];
        sampler->own_high[axis] = has_own ? (float)own_end - 0.5f : sampler->high[axis];
        sampler->is_bounded |= clamps && (first[axis] > 0 || end[axis] < sizes[axis] ||
                                          sampler->wrap != HGE_WRAP_CLAMP);
        drawn->bounds[axis] = clamps ? low / size : -NO_BOUND;
        drawn->bounds[2 + axis] = clamps ? high / size : NO_BOUND;
    }
}

// Gives corners 0, 1 and 3 as a triangle would have them.
static void spread_sprite(const Batch *batch, const SpriteRecord *sprite, VertexRecord v[3])
{
    v[0] = (VertexRecord){.x = sprite->x0,
                          .y = sprite->y0,
                          .u = sprite->left,
                          .v = sprite->top,
                          .color = sprite->color,
                          .z = sprite->z,
                          .style = sprite->style};
    if (sprite->style & STYLE_TEXTURED)
        v[0].bounds = sprite_bounds(sprite, batch_texture(batch, sprite->style));
    v[1] = v[2] = v[0];
    v[1].x = sprite->x1;
    v[1].y = sprite->y1;
    v[1].u = sprite->right;
    v[2].x = sprite->x3;
    v[2].y = sprite->y3;
    v[2].v = sprite->bottom;
}

static void find_slopes(const Batch *batch, const VertexRecord v[3], Slope *slopes)
{
    const Texture *texture = batch->mode & MODE_ROUND ? NULL : batch->textures[0];
    const double width = texture ? texture->width : 1, height = texture ? texture->height : 1;
    slopes[INPUT_X] = (Slope){0.5, 1, 0};
    slopes[INPUT_Y] = (Slope){0.5, 0, 1};
    slopes[INPUT_Z] = slope_through(v, v[0].z, v[1].z, v[2].z);
    slopes[INPUT_U] =
        slope_through(v, (double)v[0].u / width, (double)v[1].u / width, (double)v[2].u / width);
    slopes[INPUT_V] =
        slope_through(v, (double)v[0].v / height, (double)v[1].v / height, (double)v[2].v / height);
    static const int shifts[] = {16, 8, 0, 24};
    for (int i = 0; i < COUNT_OF(shifts); i++) {
        double shares[3];
        for (int corner = 0; corner < 3; corner++)
            shares[corner] = (v[corner].color >> shifts[i] & 255) / 255.0;
        slopes[INPUT_RED + i] = slope_through(v, shares[0], shares[1], shares[2]);
    }
}

// A smooth shape's coordinates and texture give its coverage, so the shader gets neither.
static void take_coverage(ShadedShape *shape, DrawnTexture *drawn, const SpriteRecord *round_box)
{
    shape->coverage = round_box ? COVERAGE_ROUND : COVERAGE_MASK;
    shape->across = shape->slopes[INPUT_U];
    shape->down = shape->slopes[INPUT_V];
    shape->slopes[INPUT_U] = shape->slopes[INPUT_V] = (Slope){0};
    shape->mask = drawn->sampler;
    drawn->sampler = (ShaderSampler){.level_count = 1, .plain = 0xFFFFFFFF};
    if (!round_box)
        return;
    const float reach = round_box->rounding.radius + ROUND_BOX_MARGIN;
    shape->round = (RoundBox){.inner_x = round_box->right - reach,
                              .inner_y = round_box->bottom - reach,
                              .reach = reach,
                              .line_width = round_box->rounding.line_width};
}

bool hge_shaded_shape_make(const Canvas *canvas, const Batch *batch, const Entry *entry,
                           ShadedShape *shape, Spans *spans, DrawnTexture *drawn)
{
    const bool is_sprite = entry->kind == ENTRY_SPRITE;
    const SpriteRecord *sprite = entry->source;
    VertexRecord spread[3];
    if (is_sprite)
        spread_sprite(batch, sprite, spread);
    const VertexRecord *v = is_sprite ? spread : entry->source;
    Point corners[4] = {{v[0].x, v[0].y}, {v[1].x, v[1].y}, {v[2].x, v[2].y}, {v[2].x, v[2].y}};
    if (is_sprite)
        corners[2] = (Point){sprite_x2(sprite), sprite_y2(sprite)};
    const int top = canvas->top + entry->top;
    const Box box = {entry->left, top, entry->left + entry->width, top + entry->height};
    if (area_between(corners[0], corners[1], corners[3]) == 0 ||
        !hge_find_spans(corners, is_sprite ? 4 : 3, box, spans))
        return false;
    const unsigned mode = batch->mode;
    shape->canvas = canvas;
    shape->spans = spans;
    shape->additive = v->style & STYLE_ADD;
    shape->extras = (mode & MODE_MULTIPLY ? FILL_MULTIPLY : 0u) |
                    (mode & MODE_SCREEN ? FILL_SCREEN : 0u) |
                    (mode & MODE_WRITE_DEPTH ? FILL_WRITE_DEPTH : 0u);
    shape->coverage = COVERAGE_WHOLE;
    find_slopes(batch, v, shape->slopes);
    describe_texture(batch, v, drawn);
    if (mode & (MODE_ROUND | MODE_MASK))
        take_coverage(shape, drawn, mode & MODE_ROUND ? sprite : NULL);
    return true;
}
