// Text with an outline or a shadow is composed in memory and drawn as one picture. So when it
// fades, the outline does not show through the letters, nor one letter's through the next.
//
// The picture is cut into tiles, which the glyph cache keeps under a hash of what is in them. Only
// a tile that is visible and has changed is composed again. Huge glyphs are drawn this way too.
#include "helpers/font/painter.h"

#include <math.h>

// The nearest ink to a pixel.
typedef struct Nearest {
    float distance; // to its edge, in pixels
    int16_t x, y;   // from this pixel to the one that has it
    float edge;     // how far that pixel's ink ends short of its centre
} Nearest;

static ARRAY(uint32_t) pixels;
static ARRAY(uint8_t) silhouette;
static ARRAY(Nearest) nearest;

void hge_compose_free(void)
{
    ARRAY_FREE(pixels);
    ARRAY_FREE(silhouette);
    ARRAY_FREE(nearest);
}

typedef struct Spread {
    float radius, squeeze; // distances across are multiplied by `squeeze`
} Spread;

ALWAYS_INLINE void try_neighbour(Spread spread, Nearest *own, const Nearest *neighbour, int x,
                                 int y)
{
    if (neighbour->distance >= min_float(own->distance, spread.radius + 1))
        return;
    x += neighbour->x;
    y += neighbour->y;
    float across = (float)x * spread.squeeze;
    float distance = sqrtf(across * across + (float)(y * y)) + neighbour->edge;
    if (distance < own->distance)
        *own = (Nearest){distance, (int16_t)x, (int16_t)y, neighbour->edge};
}

// One half of a distance transform ("dead reckoning"): each pixel asks those that came before it
// where their nearest ink is. `step` is 1 to go forwards and -1 to go back. The canvas's outermost
// pixels are only read.
static void sweep(Spread spread, int width, int height, int step)
{
    for (int y = step > 0 ? 1 : height - 2; y > 0 && y < height - 1; y += step) {
        for (int x = step > 0 ? 1 : width - 2; x > 0 && x < width - 1; x += step) {
            Nearest *own = &nearest.items[y * width + x];
            const Nearest *last_row = own - (ptrdiff_t)step * width;
            try_neighbour(spread, own, own - step, -step, 0);
            try_neighbour(spread, own, last_row, 0, -step);
            try_neighbour(spread, own, last_row - 1, -1, -step);
            try_neighbour(spread, own, last_row + 1, 1, -step);
        }
    }
}

// Widens the silhouette by the outline. A pixel that is half covered has an edge at its centre.
static void spread_silhouette(const Painter *painter, int width, int height)
{
    const hgeVector outline = painter->effects.outline;
    const Spread spread = {outline.y, outline.y / outline.x};
    uint8_t *covers = silhouette.items;
    for (int i = 0; i < width * height; i++) {
        float edge = 0.5f - (float)covers[i] / 255;
        nearest.items[i] = (Nearest){covers[i] ? edge : INFINITY, 0, 0, edge};
    }
    sweep(spread, width, height, 1);
    sweep(spread, width, height, -1);
    for (int i = 0; i < width * height; i++) {
        float cover = clamp_float(spread.radius + 0.5f - nearest.items[i].distance, 0, 1);
        cover = painter->ink.is_pixel_art ? roundf(cover) : cover;
        covers[i] = (uint8_t)max_int(covers[i], (int)(cover * 255 + 0.5f));
    }
}

// Puts the outline and the shadow behind what the canvas has within `box`.
static bool add_effects(const Painter *painter, const Canvas *canvas, PixelBox box)
{
    const Effects *effects = &painter->effects;
    int width = canvas->pitch, height = canvas->box.bottom - canvas->box.top;
    if (!ARRAY_RESERVE(silhouette, width * height) ||
        (effects->outline_color && !ARRAY_RESERVE(nearest, width * height)))
        return false;
    for (int i = 0; i < width * height; i++)
        silhouette.items[i] = (uint8_t)(canvas->pixels[i] >> 24);
    if (effects->outline_color)
        spread_silhouette(painter, width, height);
    uint32_t outline = color_premultiplied(effects->outline_color);
    uint32_t shadow = color_premultiplied(effects->shadow_color);
    int to_shadow = -(effects->shadow_y * width + effects->shadow_x);
    for (int y = box.top; y < box.bottom; y++) {
        uint32_t *pixel = canvas_at(canvas, box.left, y);
        const uint8_t *cover = silhouette.items + (pixel - canvas->pixels);
        for (int x = box.left; x < box.right; x++, pixel++, cover++) {
            *pixel = color_over(color_over(*pixel, color_scaled(outline, *cover)),
                                color_scaled(shadow, cover[to_shadow]));
        }
    }
    return true;
}

// With a direction of 1, where the effects of ink within a box may fall. With -1, where the ink may
// be whose effects fall within it. Both have a spare pixel or more around them.
static PixelBox with_effects(const Effects *effects, PixelBox box, int direction)
{
    PixelBox shadow =
        pixel_box_moved(box, direction * effects->shadow_x, direction * effects->shadow_y);
    int spare = direction > 0 ? 1 : 3;
    return pixel_box_grown(pixel_box_around(box, shadow), (int)ceilf(effects->outline.x) + spare,
                           (int)ceilf(effects->outline.y) + spare);
}

static bool overlaps(PixelBox a, PixelBox b)
{
    return !pixel_box_is_empty(pixel_box_overlap(a, b));
}

static void paint_piece(const Piece *piece, Canvas canvas)
{
    canvas.box = pixel_box_moved(canvas.box, -piece->x, -piece->y);
    const Cell *cell = hge_cell_find(piece->key);
    if (cell && cell->has_texels)
        hge_cell_paint(cell, &canvas, piece->color | 0xFF000000);
    else
        hge_ink_paint(&piece->ink, &canvas, piece->color | 0xFF000000);
}

// The cell's bounds start at (0, 0), so that it serves wherever the same text is drawn.
static const Cell *compose_tile(const Painter *painter, const Piece *pieces, int count,
                                PixelBox tile, uint64_t key)
{
    PixelBox source = with_effects(&painter->effects, tile, -1);
    int width = source.right - source.left, size = width * (source.bottom - source.top);
    if (!ARRAY_RESERVE(pixels, size))
        return NULL;
    memset(pixels.items, 0, (size_t)size * sizeof *pixels.items);
    Canvas canvas = {pixels.items, width, source};
    for (int i = 0; i < count; i++) {
        if (overlaps(pieces[i].bounds, source))
            paint_piece(&pieces[i], canvas);
    }
    if (painter->has_effects && !add_effects(painter, &canvas, pixel_box_grown(tile, 1, 1)))
        return NULL;
    canvas.box = pixel_box_moved(source, -tile.left, -tile.top);
    return hge_cell_add_canvas(key, pixel_box_moved(tile, -tile.left, -tile.top), &canvas);
}

static uint64_t hash_pair(uint64_t hash, uint32_t first, uint32_t second)
{
    return hash_number(hash_number(hash, (uint64_t)first << 32 | second), 1);
}

static uint64_t hash_effects(const Painter *painter)
{
    const Effects *effects = &painter->effects;
    uint64_t hash = hash_floats(painter->size_key, effects->outline.x, effects->outline.y);
    hash = hash_pair(hash, (uint32_t)effects->shadow_x, (uint32_t)effects->shadow_y);
    return hash_pair(hash, effects->outline_color, effects->shadow_color);
}

static void draw_tile(const Painter *painter, const Piece *pieces, int count, PixelBox tile)
{
    PixelBox source = with_effects(&painter->effects, tile, -1);
    uint64_t key = hash_pair(hash_effects(painter), (uint32_t)(tile.right - tile.left),
                             (uint32_t)(tile.bottom - tile.top));
    bool has_ink = false;
    for (const Piece *piece = pieces; piece < pieces + count; piece++) {
        if (!overlaps(piece->bounds, source))
            continue;
        has_ink = true;
        key = hash_number(hash_number(key, piece->key), piece->color & 0xFFFFFF);
        key = hash_pair(key, (uint32_t)(piece->x - tile.left), (uint32_t)(piece->y - tile.top));
    }
    const Cell *cell = has_ink ? hge_cell_find(key) : NULL;
    if (has_ink && !cell)
        cell = compose_tile(painter, pieces, count, tile, key);
    if (cell)
        hge_painter_draw_tile(painter, cell, tile.left, tile.top, pieces->color >> 24);
}

void hge_compose(const Painter *painter, const Piece *pieces, int count)
{
    PixelBox all = {0};
    for (int i = 0; i < count; i++)
        all = pixel_box_around(all, pieces[i].bounds);
    all = with_effects(&painter->effects, all, 1);
    PixelBox seen = pixel_box_overlap(all, painter->visible);
    if (pixel_box_is_empty(seen))
        return;
    int left = seen.left - (seen.left - all.left) % LARGEST_CELL;
    int top = seen.top - (seen.top - all.top) % LARGEST_CELL;
    for (int y = top; y < seen.bottom; y += LARGEST_CELL) {
        for (int x = left; x < seen.right; x += LARGEST_CELL) {
            PixelBox tile = {x, y, x + LARGEST_CELL, y + LARGEST_CELL};
            draw_tile(painter, pieces, count, pixel_box_overlap(tile, all));
        }
    }
}
