// Lines, triangles, quads and batches of them.
#include "hge/gfx/paint.h"

#include "hge/base/error.h"

#include <math.h>

static float to_texels(float share, int size)
{
    // Games divide whole texels by the texture's size; this undoes the rounding of that.
    float texels = share * (float)size, whole = rintf(texels);
    return fabsf(texels - whole) < 0.002f ? whole : texels;
}

static Corner corner_of(const Paint *paint, hgeVertex vertex)
{
    if (paint->texture) {
        vertex.tx = to_texels(vertex.tx, paint->texture->unit_width);
        vertex.ty = to_texels(vertex.ty, paint->texture->unit_height);
    }
    return hge_corner_from(vertex);
}

// A line is a parallelogram that covers one pixel in each column, or in each row if it is steep.
static void paint_line(const Paint *paint, const hgeVertex ends[2])
{
    Corner from = corner_of(paint, ends[0]), to = corner_of(paint, ends[1]);
    double run_x = to.x - from.x, run_y = to.y - from.y;
    bool steep = fabs(run_y) > fabs(run_x);
    double half = (double)hge_pass.line_width / 2, length = fabs(steep ? run_y : run_x);
    double reach_x = length > 0 ? run_x / length * half : half;
    double reach_y = length > 0 ? run_y / length * half : 0;
    // The nudge puts a line on whole coordinates in the pixels that start there. It is the least
    // step that survives the renderer's rounding.
    const double nudge = SUBPIXELS >> hge_renderer->limits->subpixel_bits;
    from.x += nudge - reach_x;
    from.y += nudge - reach_y;
    to.x += nudge + reach_x;
    to.y += nudge + reach_y;
    Corner corners[4] = {from, to, to, from};
    for (int i = 0; i < 4; i++)
        *(steep ? &corners[i].x : &corners[i].y) += i < 2 ? -half : half;
    hge_paint_quad(paint, corners);
}

static bool is_stamp(const hgeVertex v[4], bool textured)
{
    for (int i = 1; i < 4; i++) {
        if (v[i].col != v[0].col || v[i].z != v[0].z)
            return false;
    }
    return !textured ||
           (v[0].ty == v[1].ty && v[1].tx == v[2].tx && v[2].ty == v[3].ty && v[3].tx == v[0].tx);
}

static void paint_quad(const Paint *paint, const hgeVertex v[4], hgeTexture handle, int blend)
{
    const Texture *texture = paint->texture;
    if (paint->region || !is_stamp(v, texture != NULL)) {
        Corner corners[4];
        for (int i = 0; i < 4; i++)
            corners[i] = corner_of(paint, v[i]);
        hge_paint_quad(paint, corners);
        return;
    }
    hgeStamp stamp = {
        .x = {v[0].x, v[1].x, v[2].x, v[3].x},
        .y = {v[0].y, v[1].y, v[2].y, v[3].y},
        .color = v[0].col,
        .z = v[0].z,
        .texture = handle,
        .blend = blend,
    };
    if (texture) {
        stamp.left = to_texels(v[0].tx, texture->unit_width);
        stamp.top = to_texels(v[0].ty, texture->unit_height);
        stamp.right = to_texels(v[2].tx, texture->unit_width);
        stamp.bottom = to_texels(v[2].ty, texture->unit_height);
    }
    hge_paint_stamp_unbounded(&stamp);
}

static bool check_primitive(hgePrimitive primitive)
{
    static bool told;
    bool known = primitive == HGE_LINES || primitive == HGE_TRIPLES || primitive == HGE_QUADS;
    if (!known)
        hge_error_once(&told, "%d is not HGE_LINES, HGE_TRIPLES or HGE_QUADS", (int)primitive);
    return known;
}

void hgeGfx_RenderPrimitives(hgePrimitive primitive, const hgeVertex *vertices, int count,
                             hgeTexture texture, int blend)
{
    Paint paint;
    if (!vertices || !check_primitive(primitive) || !paint_make(&paint, texture, blend))
        return;
    for (const hgeVertex *v = vertices; count > 0; count--, v += primitive) {
        if (primitive == HGE_QUADS) {
            paint_quad(&paint, v, texture, blend);
        } else if (primitive == HGE_LINES) {
            paint_line(&paint, v);
        } else {
            Corner a = corner_of(&paint, v[0]), b = corner_of(&paint, v[1]),
                   c = corner_of(&paint, v[2]);
            hge_paint_triangle(&paint, &a, &b, &c);
        }
    }
}

void hgeGfx_RenderLine(float x1, float y1, float x2, float y2, uint32_t color, float z)
{
    const hgeVertex ends[2] = {{x1, y1, z, color, 0, 0}, {x2, y2, z, color, 0, 0}};
    hgeGfx_RenderPrimitives(HGE_LINES, ends, 1, HGE_NO_TEXTURE, HGE_BLEND_ALPHA);
}

void hgeGfx_RenderTriple(const hgeTriple *triple)
{
    if (triple)
        hgeGfx_RenderPrimitives(HGE_TRIPLES, triple->v, 1, triple->tex, triple->blend);
}

void hgeGfx_RenderQuad(const hgeQuad *quad)
{
    if (quad)
        hgeGfx_RenderPrimitives(HGE_QUADS, quad->v, 1, quad->tex, quad->blend);
}

void hgeGfx_RenderQuadWithin(const hgeQuad *quad, float left, float top, float right, float bottom)
{
    const Region region = {left, top, right, bottom};
    Paint paint;
    if (!quad || !paint_make(&paint, quad->tex, quad->blend))
        return;
    paint.region = hge_pass.samples_as_direct3d ? NULL : &region;
    paint_quad(&paint, quad->v, quad->tex, quad->blend);
}

static struct {
    hgeVertex vertices[4000];
    hgePrimitive primitive;
    hgeTexture texture;
    int blend;
    int room; // 0 while the array is not lent
} batch;

hgeVertex *hgeGfx_StartBatch(hgePrimitive primitive, hgeTexture texture, int blend, int *max_count)
{
    bool possible = hge_pass.target && check_primitive(primitive);
    batch.primitive = primitive;
    batch.texture = texture;
    batch.blend = blend;
    batch.room = possible ? COUNT_OF(batch.vertices) / (int)primitive : 0;
    if (max_count)
        *max_count = batch.room;
    return possible ? batch.vertices : NULL;
}

void hgeGfx_FinishBatch(int count)
{
    if (batch.room) {
        hgeGfx_RenderPrimitives(batch.primitive, batch.vertices, min_int(count, batch.room),
                                batch.texture, batch.blend);
    }
    batch.room = 0;
}
