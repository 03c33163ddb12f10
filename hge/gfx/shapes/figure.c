// Gathering the outline of a smooth shape, and putting it in pixels.
#include "hge/gfx/shapes/shapes.h"

#include "hge/gfx/pass.h"
#include "hge/gfx/shapes/coverage.h"

#include <math.h>

// Coordinates this near count as the same, which forgives the rounding of floats.
#define NEAR (1.0f / 1024)

enum {
    FIRST_SIDES = 4096 // so that a small game never has to grow the arrays
};

typedef struct Side {
    hgeVector from, to;
} Side;

typedef struct Figure {
    ARRAY(Side) sides;
    ARRAY(Edge) edges;
    bool is_spoilt; // by a coordinate that is not finite, or for want of memory
} Figure;

static Figure figure;

bool hge_shape_take_pen(hgePen *pen)
{
    pen->hard |= hge_pass.is_pixel_art || hge_pass.filter_style;
    return hge_pass.target && pen->z >= 0 && pen->z <= 1;
}

void hge_figure_add(hgeVector first, const hgeVector *rest, int count)
{
    double area = 0;
    for (int i = 1; i < count; i++) {
        area += ((double)rest[i - 1].x - (double)first.x) * ((double)rest[i].y - (double)first.y) -
                ((double)rest[i - 1].y - (double)first.y) * ((double)rest[i].x - (double)first.x);
    }
    figure.is_spoilt |=
        !isfinite(area) || count > INT32_MAX / 4 - figure.sides.count ||
        !ARRAY_RESERVE(figure.sides, max_int(figure.sides.count + count + 1, FIRST_SIDES));
    for (int i = 0; !figure.is_spoilt && i <= count; i++) {
        const hgeVector a = i ? rest[i - 1] : first, b = i < count ? rest[i] : first;
        figure.sides.items[figure.sides.count++] = area < 0 ? (Side){a, b} : (Side){b, a};
    }
}

// One axis of a transform that does not turn: pixels = units * scale + shift.
typedef struct Ruler {
    float scale, shift;
    float steps; // to a unit, on which an edge is made crisp; 0 if none is
} Ruler;

static void find_rulers(const hgePen *pen, Ruler *across, Ruler *down)
{
    const Affine *to = &hge_pass.to_subpixels;
    *across = (Ruler){to->xx / SUBPIXELS, to->dx / SUBPIXELS, 0};
    *down = (Ruler){to->yy / SUBPIXELS, to->dy / SUBPIXELS, 0};
    const float least_scale = min_float(fabsf(across->scale), fabsf(down->scale));
    // A line that is thinner than a pixel could vanish.
    if (to->xy == 0 && to->yx == 0 && least_scale > 0 &&
        !(pen->width > 0 && pen->width * least_scale < 1 - NEAR))
        across->steps = down->steps = pen->width > 0 ? 2 : 1;
}

static bool is_whole(float value)
{
    return fabsf(value) < 1e7f &&
           fabsf(value - (float)(int)(value + copysignf(0.5f, value))) <= NEAR;
}

static bool is_on_step(const Ruler *ruler, float units)
{
    return ruler->steps != 0 &&
           (is_whole(units * ruler->steps) || is_whole(units * ruler->scale + ruler->shift));
}

// Rounds as the corners of triangles do.
static float nearest_pixel_edge(const Ruler *ruler, float units)
{
    units = is_whole(units * 2) ? rintf(units * 2) / 2 : units;
    return ceilf(rintf((units * ruler->scale + ruler->shift) * SUBPIXELS) / SUBPIXELS - 0.5f);
}

// Whether a filled shape is at least a pixel wide and high, so that it cannot vanish.
static bool is_thick(const Ruler *across, const Ruler *down, const hgeVector *points, int count)
{
    bool is_wide = false, is_high = false;
    for (int i = 1; i < count; i++) {
        is_wide |= fabsf((points[i].x - points[0].x) * across->scale) >= 1 - NEAR;
        is_high |= fabsf((points[i].y - points[0].y) * down->scale) >= 1 - NEAR;
    }
    return is_wide && is_high;
}

bool hge_figure_is_crisp(const hgePen *pen, const hgeVector *points, int count, bool closed)
{
    Ruler across, down;
    find_rulers(pen, &across, &down);
    const float half = max_float(pen->width, 0) / 2;
    if (half > 0 ? pen->round : !is_thick(&across, &down, points, count))
        return false;
    for (int i = 0; i < count; i++) {
        const hgeVector at = points[i], next = points[i + 1 < count ? i + 1 : (closed ? 0 : i)];
        if ((at.x != next.x && at.y != next.y) || !is_on_step(&across, at.x - half) ||
            !is_on_step(&down, at.y - half) ||
            (half > 0 && !(is_on_step(&across, at.x + half) && is_on_step(&down, at.y + half))))
            return false;
    }
    return true;
}

static void make_crisp(const Ruler *ruler, float *side, float reach, float new_reach)
{
    if (is_on_step(ruler, *side + reach))
        *side =
            (nearest_pixel_edge(ruler, *side + reach) - ruler->shift) / ruler->scale - new_reach;
}

void hge_figure_make_crisp(hgePen *pen, hgeVector *low, hgeVector *high)
{
    Ruler across, down;
    find_rulers(pen, &across, &down);
    const float half = max_float(pen->width, 0) / 2, scale = fabsf(across.scale);
    if (pen->hard || across.steps == 0 || !is_thick(&across, &down, (hgeVector[]){*low, *high}, 2))
        return;
    if (half > 0 && is_whole(pen->width))
        pen->width = rintf(pen->width * scale) / scale;
    const float new_half = max_float(pen->width, 0) / 2;
    make_crisp(&across, &low->x, -half, -new_half);
    make_crisp(&down, &low->y, -half, -new_half);
    make_crisp(&across, &high->x, half, new_half);
    make_crisp(&down, &high->y, half, new_half);
}

static Edge edge_of(Side side)
{
    const Affine *to = &hge_pass.to_subpixels;
    const double xx = to->xx, xy = to->xy, dx = to->dx, yx = to->yx, yy = to->yy, dy = to->dy;
    if (xx * yy < xy * yx) // a mirror would turn the figure inside out
        side = (Side){side.to, side.from};
    const double x0 = side.from.x, y0 = side.from.y, x1 = side.to.x, y1 = side.to.y;
    return (Edge){(xx * x0 + xy * y0 + dx) / SUBPIXELS, (yx * x0 + yy * y0 + dy) / SUBPIXELS,
                  (xx * x1 + xy * y1 + dx) / SUBPIXELS, (yx * x1 + yy * y1 + dy) / SUBPIXELS};
}

static double crisp_column(const Ruler *across, double pixels)
{
    const float units = (float)((pixels - (double)across->shift) / (double)across->scale);
    return is_on_step(across, units) ? (double)nearest_pixel_edge(across, units) : pixels;
}

// Only the edge itself is moved, not the slanting ones that it meets, which a neighbour may share.
// Level edges add no coverage, so the outline needs only the upright links to a moved one.
// Returns whether it was moved.
static bool add_side(Side side, const Ruler *across, const Ruler *down)
{
    const Edge edge = edge_of(side);
    Edge *next = &figure.edges.items[figure.edges.count++];
    *next = edge;
    const bool is_upright = fabsf(side.from.x - side.to.x) <= NEAR,
               is_level = fabsf(side.from.y - side.to.y) <= NEAR;
    if (is_upright && !is_level && is_on_step(across, side.from.x)) {
        next->x0 = next->x1 = nearest_pixel_edge(across, side.from.x);
        return next->x0 != edge.x0;
    }
    if (!is_level || is_upright || !is_on_step(down, side.from.y))
        return false;
    const double y = nearest_pixel_edge(down, side.from.y), x0 = crisp_column(across, edge.x0),
                 x1 = crisp_column(across, edge.x1);
    next[0] = (Edge){x0, edge.y0, x0, y};
    next[1] = (Edge){x1, y, x1, edge.y1};
    figure.edges.count++;
    return y != edge.y0;
}

static bool is_figure_thick(const Ruler *across, const Ruler *down)
{
    const Side *sides = figure.sides.items;
    hgeVector low = sides->from, high = low;
    for (int i = 1; i < figure.sides.count; i++) {
        low = (hgeVector){min_float(low.x, sides[i].from.x), min_float(low.y, sides[i].from.y)};
        high = (hgeVector){max_float(high.x, sides[i].from.x), max_float(high.y, sides[i].from.y)};
    }
    return is_thick(across, down, (hgeVector[]){low, high}, 2);
}

static void draw_figure(const hgePen *pen)
{
    Ruler across, down;
    find_rulers(pen, &across, &down);
    // A round line's sides must meet its curves.
    if (pen->hard || (pen->width > 0 && pen->round) || !is_figure_thick(&across, &down))
        across.steps = down.steps = 0;
    bool any_moved = false;
    double sum = 0;
    figure.edges.count = 0;
    for (int i = 0; i < figure.sides.count; i++)
        any_moved |= add_side(figure.sides.items[i], &across, &down);
    for (const Edge *edge = figure.edges.items; edge < figure.edges.items + figure.edges.count;
         edge++)
        sum += edge->x0 + edge->y0 + edge->x1 + edge->y1;
    Brush brush = hge_brush_make(pen);

    if (isfinite(sum))
        hge_coverage_draw(&brush, figure.edges.items, figure.edges.count,
                          pen->hard ? EDGES_HARD : (any_moved ? EDGES_MOVED : EDGES_SMOOTH));
}

void hge_figure_finish(const hgePen *pen)
{
    if (figure.sides.count && !figure.is_spoilt &&
        ARRAY_RESERVE(figure.edges, 2 * figure.sides.capacity))
        draw_figure(pen);
    figure.sides.count = 0;
    figure.is_spoilt = false;
}

void hge_shapes_free(void)
{
    hge_masks_free();
    hge_coverage_free();
    ARRAY_FREE(figure.sides);
    ARRAY_FREE(figure.edges);
}
