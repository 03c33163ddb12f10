// Colour glyphs that are a graph of fills, clips, transforms and blends (version 1 of the COLR
// table), as in Noto Color Emoji.
#include "helpers/font/truetype/colors.h"

#include <math.h>

// Where the header has the offsets of the table's lists.
enum {
    GLYPH_LIST_AT = 14,
    LAYER_LIST_AT = 18,
    CLIP_LIST_AT = 22
};

// A damaged graph may have loops, so a glyph has only so much work to spend.
enum {
    DEEPEST_GRAPH = 64,
    MOST_WORK = 40000, // a node costs 1
    WORK_OF_A_FILL = 20,
    FARTHEST = 1 << 24
};

typedef struct Walk {
    const Ink *ink;
    InkShape *shape;
    int depth, work;
} Walk;

static const PixelBox everywhere = {-FARTHEST, -FARTHEST, FARTHEST, FARTHEST};

// Each of these paints on the canvas unless it is NULL, and returns the pixels that it may touch.
static PixelBox paint_node(Walk *walk, Colr paint, const Affine *map, const Canvas *canvas);
static PixelBox paint_glyph(Walk *walk, FT_UInt id, const Affine *map, const Canvas *canvas);

static Colr list_at(const Face *face, unsigned place)
{
    unsigned size = 0;
    const char *table = hb_blob_get_data(face->colr, &size);
    const Colr start = {(const uint8_t *)table, size, 0};
    Colr header = start;
    header.at = colr_unsigned(&header, 2) == 1 ? place : size;
    return colr_follow(&header, 4, start);
}

// `records` is at the count of a sorted list. Moves it to the last record whose first glyph is not
// above `id`, and is false if there is none.
static bool find_record(Colr *records, unsigned record_size, FT_UInt id)
{
    uint64_t low = 0, high = colr_unsigned(records, 4), first = records->at;
    while (low < high) {
        uint64_t middle = (low + high) / 2;
        records->at = first + middle * record_size;
        if (colr_unsigned(records, 2) <= id)
            low = middle + 1;
        else
            high = middle;
    }
    records->at = first + (low ? low - 1 : 0) * record_size;
    return low > 0;
}

static Affine combined(const Affine *outer, Affine inner)
{
    hgeVector origin = affine_apply(outer, inner.dx, inner.dy);
    return (Affine){outer->xx * inner.xx + outer->xy * inner.yx,
                    outer->xx * inner.xy + outer->xy * inner.yy,
                    origin.x,
                    outer->yx * inner.xx + outer->yy * inner.yx,
                    outer->yx * inner.xy + outer->yy * inner.yy,
                    origin.y};
}

static float read_fixed(Colr *colr)
{
    return (float)(int32_t)colr_unsigned(colr, 4) / 65536;
}

static float read_radians(Colr *colr)
{
    return colr_fraction(colr) * (float)M_PI;
}

static Affine read_matrix(Colr matrix)
{
    float values[6];
    for (int i = 0; i < COUNT_OF(values); i++)
        values[i] = read_fixed(&matrix);
    return (Affine){values[0], values[2], values[4], values[1], values[3], values[5]};
}

static Affine read_transform(Colr paint, Colr fields, uint32_t format)
{
    if (format < PAINT_TRANSLATE)
        return read_matrix(colr_follow(&fields, 3, paint));
    Affine map = {.xx = 1, .yy = 1};
    if (format < PAINT_SCALE) {
        map.dx = colr_length(&fields);
        map.dy = colr_length(&fields);
        return map;
    }
    if (format < PAINT_ROTATE) {
        map.xx = colr_fraction(&fields);
        map.yy = format < PAINT_SCALE_EVENLY ? colr_fraction(&fields) : map.xx;
    } else if (format < PAINT_SKEW) {
        float angle = read_radians(&fields);
        map = (Affine){cosf(angle), -sinf(angle), 0, sinf(angle), cosf(angle), 0};
    } else {
        map.xy = -tanf(read_radians(&fields));
        map.yx = tanf(read_radians(&fields));
    }
    hgeVector centre = format % 4 >= 2 ? colr_point(&fields) : (hgeVector){0, 0};
    hgeVector moved = affine_apply(&map, centre.x, centre.y);
    map.dx = centre.x - moved.x;
    map.dy = centre.y - moved.y;
    return map;
}

// Two clear canvases of one size. Free the first one's pixels.
static bool make_pair(PixelBox box, Canvas pair[2])
{
    if (pixel_box_is_empty(box))
        return false;
    int width = box.right - box.left;
    size_t size = (size_t)width * (size_t)(box.bottom - box.top);
    uint32_t *pixels = hge_alloc(2 * size, sizeof *pixels);
    pair[0] = (Canvas){pixels, width, box};
    pair[1] = (Canvas){pixels ? pixels + size : NULL, width, box};
    return pixels != NULL;
}

// Combines a source and its backdrop, and lays that over the canvas.
static void merge_pair(Compositing mode, const Canvas pair[2], const Canvas *canvas)
{
    for (int y = pair->box.top; y < pair->box.bottom; y++) {
        for (int x = pair->box.left; x < pair->box.right; x++) {
            uint32_t *pixel = canvas_at(canvas, x, y);
            *pixel = color_over(
                hge_composite(mode, *canvas_at(&pair[0], x, y), *canvas_at(&pair[1], x, y)),
                *pixel);
        }
    }
    hge_free(pair->pixels);
}

static PixelBox paint_within_outline(Walk *walk, Colr fill, FT_UInt id, const Affine *map,
                                     const Canvas *canvas)
{
    FT_Face glyphs = walk->ink->face->glyphs;
    FT_Outline *outline = &glyphs->glyph->outline;
    if (FT_Load_Glyph(glyphs, id, FT_LOAD_NO_SCALE) != 0)
        return (PixelBox){0};
    PixelBox bounds = hge_outline_place(outline, map);
    Colr fields = fill;
    Canvas pair[2];
    if (!canvas) {
        bounds = pixel_box_overlap(bounds, paint_node(walk, fill, map, NULL));
    } else if (colr_unsigned(&fields, 1) == PAINT_SOLID) {
        hge_outline_fill(outline, canvas, colr_color(&fields, walk->ink, walk->shape), false);
    } else if (make_pair(pixel_box_overlap(bounds, canvas->box), pair)) {
        walk->work += WORK_OF_A_FILL;
        hge_outline_fill(outline, &pair[1], 0xFFFFFFFF, false);
        paint_node(walk, fill, map, &pair[0]);
        merge_pair(COMPOSITE_SRC_IN, pair, canvas);
    }
    return bounds;
}

static PixelBox paint_composite(Walk *walk, Colr paint, Colr fields, const Affine *map,
                                const Canvas *canvas)
{
    Colr above = colr_follow(&fields, 3, paint);
    uint32_t number = colr_unsigned(&fields, 1);
    Compositing mode = number <= COMPOSITE_HSL_LUMINOSITY ? (Compositing)number : COMPOSITE_CLEAR;
    Colr below = colr_follow(&fields, 3, paint);
    Canvas pair[2];
    if (canvas && !make_pair(canvas->box, pair))
        return (PixelBox){0};
    walk->work += 10 * WORK_OF_A_FILL;
    PixelBox source = paint_node(walk, above, map, canvas ? &pair[0] : NULL);
    PixelBox backdrop = paint_node(walk, below, map, canvas ? &pair[1] : NULL);
    if (canvas)
        merge_pair(mode, pair, canvas);
    if (mode == COMPOSITE_SRC_IN || mode == COMPOSITE_DEST_IN)
        return pixel_box_overlap(source, backdrop);
    if (mode == COMPOSITE_SRC || mode == COMPOSITE_SRC_OUT || mode == COMPOSITE_DEST_ATOP)
        return source;
    if (mode == COMPOSITE_DEST || mode == COMPOSITE_DEST_OUT || mode == COMPOSITE_SRC_ATOP)
        return backdrop;
    return pixel_box_around(source, backdrop);
}

static PixelBox paint_solid(uint32_t color, const Canvas *canvas)
{
    PixelBox box = canvas ? canvas->box : (PixelBox){0};
    for (int y = box.top; y < box.bottom; y++) {
        for (int x = box.left; x < box.right; x++)
            *canvas_at(canvas, x, y) = color_over(color, *canvas_at(canvas, x, y));
    }
    return everywhere;
}

static PixelBox paint_in_turn(Walk *walk, Colr fields, const Affine *map, const Canvas *canvas)
{
    const Colr list = list_at(walk->ink->face, LAYER_LIST_AT);
    uint32_t count = colr_unsigned(&fields, 1);
    Colr layers = list;
    layers.at += 4 + 4 * (uint64_t)colr_unsigned(&fields, 4);
    PixelBox bounds = {0};
    while (count--)
        bounds =
            pixel_box_around(bounds, paint_node(walk, colr_follow(&layers, 4, list), map, canvas));
    return bounds;
}

static PixelBox paint_by_format(Walk *walk, Colr paint, const Affine *map, const Canvas *canvas)
{
    Colr fields = paint;
    uint32_t format = colr_unsigned(&fields, 1);
    if (format < PAINT_LAYERS || format > PAINT_COMPOSITE)
        return (PixelBox){0};
    if (format == PAINT_LAYERS)
        return paint_in_turn(walk, fields, map, canvas);
    if (format < PAINT_LINEAR)
        return paint_solid(colr_color(&fields, walk->ink, walk->shape), canvas);
    if (format < PAINT_WITHIN_OUTLINE) {
        walk->work += WORK_OF_A_FILL;
        hge_paint_gradient(walk->ink, paint, map, canvas, walk->shape);
        return everywhere;
    }
    if (format == PAINT_OTHER_GLYPH)
        return paint_glyph(walk, colr_unsigned(&fields, 2), map, canvas);
    if (format == PAINT_COMPOSITE)
        return paint_composite(walk, paint, fields, map, canvas);
    Colr child = colr_follow(&fields, 3, paint);
    if (format == PAINT_WITHIN_OUTLINE)
        return paint_within_outline(walk, child, colr_unsigned(&fields, 2), map, canvas);
    Affine inner = combined(map, read_transform(paint, fields, format));
    return paint_node(walk, child, &inner, canvas);
}

static PixelBox paint_node(Walk *walk, Colr paint, const Affine *map, const Canvas *canvas)
{
    if (walk->depth == DEEPEST_GRAPH || ++walk->work > MOST_WORK)
        return (PixelBox){0};
    walk->depth++;
    PixelBox bounds = paint_by_format(walk, paint, map, canvas);
    walk->depth--;
    return bounds;
}

static PixelBox clip_of(const Face *face, FT_UInt id, const Affine *map)
{
    const Colr list = list_at(face, CLIP_LIST_AT);
    Colr record = list;
    record.at++;                                                                   // its format
    if (!find_record(&record, 7, id) || (colr_unsigned(&record, 4) & 0xFFFF) < id) // its last glyph
        return everywhere;
    Colr box = colr_follow(&record, 3, list);
    box.at++;
    hgeVector low = colr_point(&box), high = colr_point(&box);
    const hgeVector corners[] = {low, {low.x, high.y}, high, {high.x, low.y}};
    hgeRect bounds = {0};
    for (int i = 0; i < COUNT_OF(corners); i++) {
        hgeVector corner = affine_apply(map, corners[i].x, corners[i].y);
        hgeRect_Encapsulate(&bounds, corner.x, corner.y);
    }
    return hge_pixel_box_of(bounds);
}

static bool find_root(const Face *face, FT_UInt id, Colr *root)
{
    const Colr list = list_at(face, GLYPH_LIST_AT);
    Colr record = list;
    bool found = find_record(&record, 6, id) && colr_unsigned(&record, 2) == id;
    *root = colr_follow(&record, 4, list);
    return found;
}

static PixelBox paint_glyph(Walk *walk, FT_UInt id, const Affine *map, const Canvas *canvas)
{
    PixelBox clip = clip_of(walk->ink->face, id, map);
    clip = canvas ? pixel_box_overlap(clip, canvas->box) : clip;
    Colr root;
    if (pixel_box_is_empty(clip) || !find_root(walk->ink->face, id, &root))
        return (PixelBox){0};
    Canvas clipped = {0};
    if (canvas)
        clipped = (Canvas){canvas_at(canvas, clip.left, clip.top), canvas->pitch, clip};
    return pixel_box_overlap(clip, paint_node(walk, root, map, canvas ? &clipped : NULL));
}

bool hge_paint_graph(const Ink *ink, const Canvas *canvas, InkShape *shape)
{
    Colr root;
    if (!find_root(ink->face, ink->id, &root))
        return false;
    Affine map = hge_ink_transform(ink, ink->face->units_per_em);
    PixelBox bounds = paint_glyph(&(Walk){ink, shape, 0, 0}, ink->id, &map, canvas);
    // The format says that a glyph which would fill everything is not drawn.
    shape->bounds = bounds.right < FARTHEST ? bounds : (PixelBox){0};
    shape->has_colors = true;
    return true;
}
