#include "helpers/maps/lattice.h"

#include "hge/base/common.h"

#include <math.h>

// A grid of parallelograms, which is every layout that is not staggered.
typedef struct Axes {
    hgeVector origin, across, down;
} Axes;

static Axes axes_of(const Lattice *lattice)
{
    float width = (float)max_int(lattice->width, 1), height = (float)max_int(lattice->height, 1);
    if (lattice->layout == HGE_LAYOUT_ISOMETRIC)
        return (Axes){{floorf((float)lattice->rows * width / 2), 0},
                      {width / 2, height / 2},
                      {-width / 2, height / 2}};
    return (Axes){{0, 0}, {width, lattice->skew.y}, {lattice->skew.x, height}};
}

// Staggered cells, described as if rows were shifted; turned() swaps x and y if columns are. Each
// is a hexagon with its points up and down, and a diamond is one whose sides have no length.
typedef struct Comb {
    float width, height;
    float tip;  // the height of each pointed end
    float step; // from one row to the next
} Comb;

// Tiled rounds these down to whole pixels.
static Comb comb_of(const Lattice *lattice)
{
    int across = lattice->stagger_x ? lattice->height : lattice->width,
        down = lattice->stagger_x ? lattice->width : lattice->height;
    int tip = max_int((down - lattice->side) / 2, 0), step = max_int(tip + lattice->side, 1);
    return (Comb){(float)max_int(across & ~1, 2), (float)(step + tip), (float)tip, (float)step};
}

static hgeVector turned(const Lattice *lattice, float x, float y)
{
    return lattice->stagger_x ? (hgeVector){y, x} : (hgeVector){x, y};
}

static int to_cell(float place)
{
    return isnan(place) ? 0 : (int)clamp_float(place, -2.0f * FARTHEST_CELL, 2.0f * FARTHEST_CELL);
}

static float row_shift(const Lattice *lattice, const Comb *comb, float row)
{
    return is_shifted(lattice, to_cell(row)) ? comb->width / 2 : 0;
}

hgeVector hge_cell_to_world(const Lattice *lattice, float column, float row)
{
    if (is_staggered(lattice)) {
        Comb comb = comb_of(lattice);
        hgeVector cell = turned(lattice, column, row);
        float line = floorf(cell.y);
        return turned(lattice, cell.x * comb.width + row_shift(lattice, &comb, line),
                      line * comb.step + (cell.y - line) * comb.height);
    }
    Axes axes = axes_of(lattice);
    return (hgeVector){column * axes.across.x + row * axes.down.x + axes.origin.x,
                       column * axes.across.y + row * axes.down.y};
}

hgeVector hge_world_to_cell(const Lattice *lattice, float x, float y)
{
    if (is_staggered(lattice)) {
        Comb comb = comb_of(lattice);
        hgeVector point = turned(lattice, x, y);
        float line = floorf(point.y / comb.step),
              place = (point.x - row_shift(lattice, &comb, line)) / comb.width;
        // Beside a cell's upper tip lie the lower tips of the row before.
        if (point.y - line * comb.step < comb.tip * fabsf(2 * (place - floorf(place)) - 1))
            line--;
        return turned(
            lattice, (point.x - row_shift(lattice, &comb, line)) / comb.width,
            fminf(line + (point.y - line * comb.step) / comb.height, nextafterf(line + 1, line)));
    }
    Axes axes = axes_of(lattice);
    double a = (double)axes.across.x, b = (double)axes.across.y, c = (double)axes.down.x,
           d = (double)axes.down.y, right = (double)x - (double)axes.origin.x;
    return (hgeVector){(float)((right * d - (double)y * c) / (a * d - b * c)),
                       (float)(((double)y * a - right * b) / (a * d - b * c))};
}

hgeVector hge_object_to_world(const Lattice *lattice, hgeVector point)
{
    float width = (float)lattice->width, height = (float)lattice->height;
    if (lattice->layout == HGE_LAYOUT_ISOMETRIC) // both axes are measured in tile heights
        return hge_cell_to_world(lattice, point.x / height, point.y / height);
    if (lattice->layout == HGE_LAYOUT_OBLIQUE)
        return hge_cell_to_world(lattice, point.x / width, point.y / height);
    return point;
}

hgeVector hge_cell_foot(const Lattice *lattice)
{
    if (is_staggered(lattice)) {
        Comb comb = comb_of(lattice);
        return (hgeVector){0, lattice->stagger_x ? comb.width : comb.height};
    }
    return (hgeVector){axes_of(lattice).down.x, (float)lattice->height};
}

int hge_cell_outline(const Lattice *lattice, hgeVector corner, hgeVector points[MAX_CELL_CORNERS])
{
    int count = 0;
    if (is_staggered(lattice)) {
        Comb comb = comb_of(lattice);
        points[count++] = turned(lattice, comb.width / 2, 0);
        points[count++] = turned(lattice, comb.width, comb.tip);
        if (lattice->side)
            points[count++] = turned(lattice, comb.width, comb.step);
        points[count++] = turned(lattice, comb.width / 2, comb.height);
        points[count++] = turned(lattice, 0, comb.step);
        if (lattice->side)
            points[count++] = turned(lattice, 0, comb.tip);
    } else {
        Axes axes = axes_of(lattice);
        points[count++] = (hgeVector){0};
        points[count++] = axes.across;
        points[count++] = hgeVector_Add(axes.across, axes.down);
        points[count++] = axes.down;
    }
    for (int i = 0; i < count; i++)
        points[i] = hgeVector_Add(points[i], corner);
    return count;
}

hgeRect hge_bounds_of(const hgeVector *points, int count)
{
    hgeRect bounds = {0};
    for (int i = 0; i < count; i++)
        hgeRect_Encapsulate(&bounds, points[i].x, points[i].y);
    return bounds;
}

CellRange hge_corners_in(const Lattice *lattice, hgeRect area)
{
    hgeVector corners[4];
    for (int i = 0; i < 4; i++)
        corners[i] =
            hge_world_to_cell(lattice, i & 1 ? area.x2 : area.x1, i & 2 ? area.y2 : area.y1);
    hgeRect cells = hge_bounds_of(corners, 4);
    int margin = is_staggered(lattice);
    return (CellRange){to_cell(floorf(cells.x1)) - margin, to_cell(floorf(cells.y1)) - margin,
                       to_cell(ceilf(cells.x2)) + margin, to_cell(ceilf(cells.y2)) + margin};
}

hgeRect hge_bounds_of_cells(const Lattice *lattice, CellRange cells)
{
    // The two outermost lines on each side, as one of them may be shifted.
    const int columns[] = {cells.left, min_int(cells.left + 1, cells.right),
                           max_int(cells.right - 1, cells.left), cells.right},
              rows[] = {cells.top, min_int(cells.top + 1, cells.bottom),
                        max_int(cells.bottom - 1, cells.top), cells.bottom};
    hgeRect bounds = {0};
    if (cells.right < cells.left || cells.bottom < cells.top)
        return hgeRect_Make(0, 0, 0, 0);
    for (int i = 0; i < 16; i++) {
        int column = columns[i % 4], row = rows[i / 4];
        hgeVector points[MAX_CELL_CORNERS];
        int count = hge_cell_outline(lattice, hge_cell_to_world(lattice, (float)column, (float)row),
                                     points);
        for (int n = 0; n < count; n++)
            hgeRect_Encapsulate(&bounds, points[n].x, points[n].y);
    }
    return bounds;
}
