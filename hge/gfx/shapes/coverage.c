// Each edge adds, to the pixels that it crosses, how much the coverage changes there. Summing those
// changes along a row then gives each pixel's covered area. Changes are kept in square cells, which
// exist only where an edge passes, so the inside of a large shape costs next to nothing.
#include "hge/gfx/shapes/coverage.h"

#include "hge/gfx/draw_list.h"

#include <math.h>
#include <string.h>

enum {
    FIRST_CELLS = 1024 // so that a small game never has to grow them
};

typedef float Column __attribute__((vector_size(MASK_SIDE * sizeof(float)), aligned(4)));
typedef int32_t Levels __attribute__((vector_size(MASK_SIDE * sizeof(int32_t))));

typedef struct Cell {
    Column changes[MASK_SIDE];
} Cell;

typedef struct Grid {
    Box box;           // in pixels, on the sides of cells
    int pitch;         // in cells, with one to spare for what an edge adds to the right of the box
    ARRAY(int) places; // each cell's index plus 1, or 0
    ARRAY(Cell) cells;
} Grid;

static Grid grid;

static void add_change(int x, int y, double change)
{
    int *place = &grid.places.items[y / MASK_SIDE * grid.pitch + x / MASK_SIDE];
    if (!*place && ARRAY_PUSH(grid.cells, (Cell){0}))
        *place = grid.cells.count;
    if (*place)
        grid.cells.items[*place - 1].changes[x % MASK_SIDE][y % MASK_SIDE] += (float)change;
}

// A piece of an edge within one pixel covers what is to its right, and all of the next pixel.
static void add_in_pixel(int x, int y, double middle, double height)
{
    add_change(x, y, height * (x + 1 - middle));
    add_change(x + 1, y, height * (middle - x));
}

// A piece of an edge within one row, from `left` to `right`. `height` has a sign.
static void add_in_row(int y, double left, double right, double height)
{
    const int width = grid.box.right - grid.box.left;
    if (left >= width)
        return;
    if (right <= 0) {
        add_change(0, y, height);
        return;
    }
    if (left >= 0 && right <= (int)left + 1) {
        add_in_pixel((int)left, y, (left + right) / 2, height);
        return;
    }
    const double slope = height / (right - left);
    if (left < 0)
        add_change(0, y, -left * slope);
    for (int x = left < 0 ? 0 : (int)left; x < right && x < width; x++) {
        const double from = left > x ? left : x, to = right < x + 1 ? right : x + 1;
        add_in_pixel(x, y, (from + to) / 2, (to - from) * slope);
    }
}

static void add_edge(Edge edge)
{
    const double sign = edge.y0 < edge.y1 ? 1 : -1;
    edge = sign > 0 ? edge : (Edge){edge.x1, edge.y1, edge.x0, edge.y0};
    const double top = clamp_double(edge.y0, grid.box.top, grid.box.bottom),
                 bottom = clamp_double(edge.y1, grid.box.top, grid.box.bottom);
    if (top == bottom)
        return;
    const double slope = (edge.x1 - edge.x0) / (edge.y1 - edge.y0), start = edge.x0 - grid.box.left;
    double from = top, x = start + (top - edge.y0) * slope;
    for (int y = (int)top; y < bottom; y++) {
        const double to = bottom < y + 1 ? bottom : y + 1, next = start + (to - edge.y0) * slope;
        add_in_row(y - grid.box.top, x < next ? x : next, x < next ? next : x, sign * (to - from));
        from = to;
        x = next;
    }
}

static double on_subpixel(double pixels)
{
    return rint(pixels * SUBPIXELS) / SUBPIXELS;
}

// In each row, the first pixel whose centre is at or after the edge takes all of the change.
static void add_hard_edge(Edge edge)
{
    const double sign = edge.y0 < edge.y1 ? 1 : -1;
    edge = sign > 0 ? edge : (Edge){edge.x1, edge.y1, edge.x0, edge.y0};
    const double x0 = on_subpixel(edge.x0), y0 = on_subpixel(edge.y0),
                 run = on_subpixel(edge.x1) - x0, rise = on_subpixel(edge.y1) - y0;
    const Box box = grid.box;
    const int end = (int)clamp_double(ceil(y0 + rise - 0.5), box.top, box.bottom);
    for (int y = (int)clamp_double(ceil(y0 - 0.5), box.top, box.bottom); y < end; y++) {
        const double x = ceil(x0 + (y + 0.5 - y0) * run / rise - 0.5);
        add_change((int)clamp_double(x, box.left, box.right) - box.left, y - box.top, sign);
    }
}

// False if none of the figure can be seen.
static bool lay_grid(const Edge *edges, int count)
{
    const Box clip = hge_recorder.clip;
    Box box = {clip.right, clip.bottom, clip.left, clip.top};
    for (int i = 0; i < 2 * count; i++) {
        const Edge *edge = &edges[i / 2];
        const int x = (int)clamp_double(i % 2 ? edge->x1 : edge->x0, clip.left - 1, clip.right),
                  y = (int)clamp_double(i % 2 ? edge->y1 : edge->y0, clip.top - 1, clip.bottom);
        box = (Box){min_int(box.left, x), min_int(box.top, y), max_int(box.right, x + 1),
                    max_int(box.bottom, y + 1)};
    }
    box = box_intersection(box, clip);
    if (box_is_empty(box))
        return false;
    grid.box =
        (Box){box.left & -MASK_SIDE, box.top & -MASK_SIDE, (box.right + MASK_SIDE - 1) & -MASK_SIDE,
              (box.bottom + MASK_SIDE - 1) & -MASK_SIDE};
    grid.pitch = (grid.box.right - grid.box.left) / MASK_SIDE + 1;
    const int places = grid.pitch * ((grid.box.bottom - grid.box.top) / MASK_SIDE);
    // Room for the whole clip, so that a shape that grows does not allocate in every frame.
    const int most = (clip.right / MASK_SIDE + 2) * (clip.bottom / MASK_SIDE + 1);
    if (!ARRAY_RESERVE(grid.places, most) || !ARRAY_RESERVE(grid.cells, FIRST_CELLS))
        return false;
    memset(grid.places.items, 0, (size_t)places * sizeof *grid.places.items);
    grid.cells.count = 0;
    return true;
}

typedef enum Cover {
    COVER_NONE,
    COVER_PART,
    COVER_WHOLE
} Cover;

// Goes on summing from `sums`, which is left at the cell's last column.
static Cover sum_cell(const Cell *cell, Column *sums, Edging edging, Mask *mask)
{
    const int32_t is_moved = edging == EDGES_MOVED ? -1 : 0;
    for (int x = 0; x < MASK_SIDE; x++) {
        *sums += cell->changes[x];
        Levels levels =
            __builtin_convertvector((Column)((Levels)*sums & INT32_MAX) * 255 + 0.5f, Levels);
        levels += (levels - 255) & ((Levels)*sums >> 31) & is_moved; // on that side, half is none
        levels = ((levels & ~(levels >> 31)) | ((255 - levels) >> 31)) & 255;
        for (int y = 0; y < MASK_SIDE; y++)
            mask->levels[y * MASK_SIDE + x] = (uint8_t)levels[y];
    }
    uint8_t any = 0, every = 255;
    for (int i = 0; i < MASK_AREA; i++) {
        any |= mask->levels[i];
        every &= mask->levels[i];
    }
    return !any ? COVER_NONE : (every == 255 ? COVER_WHOLE : COVER_PART);
}

static void draw_row(Brush *brush, const int *places, int top, Edging edging)
{
    static const Cell unchanging;
    Column sums = {0};
    Mask mask;
    Cover cover = COVER_NONE;
    bool is_steady = true; // the last cell had no edge, so another without one is the same
    for (int left = grid.box.left; left < grid.box.right; left += MASK_SIDE, places++) {
        if (*places || !is_steady)
            cover = sum_cell(*places ? &grid.cells.items[*places - 1] : &unchanging, &sums, edging,
                             &mask);
        is_steady = !*places;
        if (cover != COVER_NONE)
            hge_brush_draw(brush, left, top, cover == COVER_PART ? &mask : NULL);
    }
}

void hge_coverage_draw(Brush *brush, const Edge *edges, int count, Edging edging)
{
    if (!lay_grid(edges, count))
        return;
    for (int i = 0; i < count; i++)
        edging == EDGES_HARD ? add_hard_edge(edges[i]) : add_edge(edges[i]);
    const int *places = grid.places.items;
    for (int top = grid.box.top; top < grid.box.bottom; top += MASK_SIDE, places += grid.pitch)
        draw_row(brush, places, top, edging);
}

void hge_coverage_free(void)
{
    ARRAY_FREE(grid.places);
    ARRAY_FREE(grid.cells);
}
