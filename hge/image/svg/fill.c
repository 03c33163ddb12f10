// A scanline rasteriser. Each row of pixels is crossed by several scanlines, on which the shape's
// extent is exact, so a pixel's coverage is the average of theirs.
#include "hge/image/svg/paint.h"

#include <stdlib.h>

enum {
    SCANLINES = 16, // in a row of pixels
    SUBPIXELS = 256 // across one
};

typedef struct Edge {
    Point top;
    double bottom, slope;
    double x; // on the present scanline
    int winding;
} Edge;

typedef struct Raster {
    Svg *svg;
    FillRule rule;
    Area area;
    // Sorted by their tops. Those from `done` to `started` cross the scanline, from left to right.
    Edge *edges;
    int count, done, started;
    // For each pixel of the row, how much more of it is covered than of the one before.
    int *changes;
} Raster;

static Bounds collect_edges(Raster *raster, const Path *path, Matrix to_pixels)
{
    Bounds bounds = NO_BOUNDS;
    const PathPoint *points = path->points.items;
    for (int first = 0, end; first < path->points.count; first = end) {
        end = subpath_end(path, first);
        Point from = transformed(to_pixels, points[end - 1].at);
        for (int i = first; i < end; i++) {
            Point to = transformed(to_pixels, points[i].at);
            double slope = (to.x - from.x) / (to.y - from.y);
            bool down = to.y > from.y;
            if (isfinite(slope) && isfinite(to.y - from.y))
                raster->edges[raster->count++] =
                    (Edge){down ? from : to, down ? to.y : from.y, slope, 0, down ? 1 : -1};
            bounds = including(bounds, from = to);
        }
    }
    return bounds;
}

static int compare_tops(const void *first, const void *second)
{
    const Edge *a = first, *b = second;
    return (a->top.y > b->top.y) - (a->top.y < b->top.y);
}

// The edges are nearly in order from the scanline before, which suits an insertion sort.
static void move_to_scanline(Raster *raster, double y)
{
    Edge *edges = raster->edges;
    while (raster->started < raster->count && edges[raster->started].top.y <= y)
        raster->started++;
    int kept = raster->started;
    for (int i = raster->started - 1; i >= raster->done; i--) {
        if (edges[i].bottom <= y)
            continue;
        Edge edge = edges[i];
        edge.x = edge.top.x + (y - edge.top.y) * edge.slope;
        int place = --kept;
        for (; place + 1 < raster->started && edges[place + 1].x < edge.x; place++)
            edges[place] = edges[place + 1];
        edges[place] = edge;
        if (!hge_svg_spend(raster->svg, 1 + (place - kept) / 4))
            break;
    }
    raster->done = kept;
}

static void add_scanline(Raster *raster, int weight)
{
    int winding = 0, mask = raster->rule.is_even_odd ? 1 : ~0;
    for (const Edge *edge = raster->edges + raster->done; edge < raster->edges + raster->started;
         edge++) {
        bool was_inside = winding & mask;
        winding += edge->winding;
        if (was_inside == ((winding & mask) != 0))
            continue;
        double x = clamp_double(edge->x, raster->area.left, raster->area.right) - raster->area.left;
        int place = (int)((raster->rule.is_crisp ? round(x) : x) * SUBPIXELS + 0.5);
        int change = was_inside ? -weight : weight, part = place % SUBPIXELS;
        raster->changes[place / SUBPIXELS] += change * (SUBPIXELS - part);
        raster->changes[place / SUBPIXELS + 1] += change * part;
    }
}

static void paint_row(Raster *raster, Layer *layer, int y, const Paint *paint)
{
    const int whole = SCANLINES * SUBPIXELS, width = raster->area.right - raster->area.left;
    bool is_solid = paint->kind == PAINT_COLOR && paint->color[3] * paint->opacity >= 1;
    uint32_t *row = layer_pixel(layer, raster->area.left, y), solid = packed(paint->color);
    for (int i = 0, coverage = 0; i < width; i++) {
        coverage += raster->changes[i];
        if (is_solid && coverage == whole) {
            row[i] = solid;
        } else if (coverage) {
            Rgba color = hge_svg_paint_at(paint, raster->area.left + i, y);
            row[i] = packed(
                over(color * (paint->opacity * (float)coverage / (float)whole), unpacked(row[i])));
        }
    }
    memset(raster->changes, 0, (size_t)(width + 2) * sizeof *raster->changes);
}

void hge_svg_fill(const Scope *scope, const Path *path, FillRule rule, const Paint *paint)
{
    Raster raster = {.svg = scope->svg, .rule = rule};
    if (!path->points.count ||
        !svg_has(raster.svg, (raster.edges = hge_alloc((size_t)path->points.count, sizeof(Edge)))))
        return;
    Area area = raster.area =
        hge_svg_area_of(collect_edges(&raster, path, scope->to_pixels), scope->layer->area);
    if (area_size(area) && hge_svg_spend(raster.svg, area_size(area) * hge_svg_paint_cost(paint)) &&
        svg_has(raster.svg,
                (raster.changes = hge_alloc((size_t)(area.right - area.left) + 2, sizeof(int))))) {
        qsort(raster.edges, (size_t)raster.count, sizeof(Edge), compare_tops);
        hge_svg_layer_touch(scope->layer, area);
        int scanlines = rule.is_crisp ? 1 : SCANLINES;
        for (int y = area.top; y < area.bottom && !raster.svg->failed; y++) {
            for (int i = 0; i < scanlines; i++) {
                move_to_scanline(&raster, y + (i + 0.5) / scanlines);
                add_scanline(&raster, SCANLINES / scanlines);
            }
            paint_row(&raster, scope->layer, y, paint);
        }
    }
    hge_free(raster.changes);
    hge_free(raster.edges);
}
