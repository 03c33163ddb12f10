// Each solid's edges are cut wherever a neighbour's edge meets them. A piece is a border unless a
// neighbour covers the point just outside it.
#include "helpers/maps/borders.h"

#include "helpers/maps/content.h"

#include <math.h>

typedef struct Neighbour {
    int first, count; // of its points
    bool is_earlier;  // in the order of visiting, than the solid that is being cut
} Neighbour;

typedef struct Search {
    Obstacles obstacles;
    hgeRect area;
    Borders *borders;
    const hgeMapSolid *solid;
    bool passed_solid, failed;
    ARRAY(hgeVector) points; // the solid's own come first
    ARRAY(Neighbour) neighbours;
    ARRAY(double) cuts; // in order
} Search;

bool hge_clip_line(hgeVector from, hgeVector to, hgeRect area, double *enter, double *leave)
{
    const float axes[2][4] = {{from.x, to.x, area.x1, area.x2}, {from.y, to.y, area.y1, area.y2}};
    *enter = 0;
    *leave = 1;
    for (int i = 0; i < 2; i++) {
        double start = (double)axes[i][0], length = (double)axes[i][1] - start;
        double low = (double)axes[i][2] - start, high = (double)axes[i][3] - start;
        if (length == 0 && (low > 0 || high < 0))
            return false;
        if (length != 0) {
            *enter = fmax(*enter, fmin(low / length, high / length));
            *leave = fmin(*leave, fmax(low / length, high / length));
        }
    }
    return *enter < *leave;
}

bool hge_add_border(Borders *borders, Border whole, double start, double end)
{
    Point from = to_point(whole.from), along = minus(to_point(whole.to), from);
    whole.from = to_vector(plus_scaled(from, along, start));
    whole.to = to_vector(plus_scaled(from, along, end));
    return (end - start) * sqrt(dot(along, along)) < SKIN || ARRAY_PUSH(*borders, whole);
}

static void keep_points(Search *search, const hgeVector *points, int count)
{
    for (int i = 0; i < count && !search->failed; i++)
        search->failed = !ARRAY_PUSH(search->points, points[i]);
}

static void note_neighbour(const hgeMapSolid *solid, const hgeVector *points, int count,
                           bool closed, void *user)
{
    Search *search = user;
    const hgeMapSolid *own = search->solid;
    if (solid->layer == own->layer && solid->object == own->object && solid->shape == own->shape &&
        solid->column == own->column && solid->row == own->row) {
        search->passed_solid = true;
    } else if (closed && !solid->one_way && !search->failed) {
        Neighbour neighbour = {search->points.count, count, !search->passed_solid};
        search->failed = !ARRAY_PUSH(search->neighbours, neighbour);
        keep_points(search, points, count);
    }
}

static void cut_at(Search *search, double share)
{
    if (share <= search->cuts.items[0] || share >= search->cuts.items[search->cuts.count - 1])
        return;
    if (!ARRAY_PUSH(search->cuts, share)) {
        search->failed = true;
        return;
    }
    for (double *cut = &search->cuts.items[search->cuts.count - 1]; cut[-1] > share; cut--) {
        cut[0] = cut[-1];
        cut[-1] = share;
    }
}

static void cut_by_neighbours(Search *search, const Edge *edge)
{
    Point along = minus(edge->to, edge->from);
    double square = dot(along, along);
    for (int n = 0; n < search->neighbours.count; n++) {
        Neighbour neighbour = search->neighbours.items[n];
        const hgeVector *points = search->points.items + neighbour.first;
        Point last = minus(to_point(points[neighbour.count - 1]), edge->from);
        for (int i = 0; i < neighbour.count; i++) {
            Point next = minus(to_point(points[i]), edge->from);
            double before = dot(last, edge->normal), after = dot(next, edge->normal);
            if (fabs(after) <= SKIN)
                cut_at(search, dot(next, along) / square);
            else if (fabs(before) > SKIN && before * after < 0)
                cut_at(search,
                       dot(plus_scaled(last, minus(next, last), before / (before - after)), along) /
                           square);
            last = next;
        }
    }
}

// Where two solids share an edge from the same side, the earlier one gives it.
static bool is_hidden(const Search *search, Point middle, Point normal)
{
    for (int n = 0; n < search->neighbours.count; n++) {
        Neighbour neighbour = search->neighbours.items[n];
        const hgeVector *points = search->points.items + neighbour.first;
        if (hge_encloses(points, neighbour.count, plus_scaled(middle, normal, SKIN)) ||
            (neighbour.is_earlier &&
             hge_encloses(points, neighbour.count, plus_scaled(middle, normal, -SKIN))))
            return true;
    }
    return false;
}

static void add_edge(Search *search, Edge edge, bool is_line)
{
    if (cross(edge.normal, minus(edge.to, edge.from)) < 0)
        edge = (Edge){edge.to, edge.from, edge.normal};
    Border border = {.from = to_vector(edge.from),
                     .to = to_vector(edge.to),
                     .one_way = search->solid->one_way,
                     .is_line = is_line};
    double enter, leave;
    if ((border.one_way && !faces_up(edge.normal)) ||
        !hge_clip_line(border.from, border.to, search->area, &enter, &leave))
        return;
    search->cuts.count = 0;
    if (!ARRAY_PUSH(search->cuts, enter) || !ARRAY_PUSH(search->cuts, leave)) {
        search->failed = true;
        return;
    }
    cut_by_neighbours(search, &edge);
    for (int i = 1; i < search->cuts.count && !search->failed; i++) {
        double start = search->cuts.items[i - 1], end = search->cuts.items[i];
        Point middle = plus_scaled(edge.from, minus(edge.to, edge.from), (start + end) / 2);
        if (end > start && !is_hidden(search, middle, edge.normal))
            search->failed = !hge_add_border(search->borders, border, start, end);
    }
}

static void add_solid(const hgeMapSolid *solid, const hgeVector *points, int count, bool closed,
                      void *user)
{
    Search *search = user;
    search->solid = solid;
    search->passed_solid = false;
    search->points.count = search->neighbours.count = 0;
    hgeRect near = grown_rect(hge_bounds_of(points, count), (float)(4 * SKIN));
    keep_points(search, points, count); // since the next visit overwrites them
    hge_visit_obstacles(&search->obstacles, near, note_neighbour, search);
    if (search->failed)
        return;
    Edges edges = hge_edges_of(search->points.items, count, closed);
    // A one-way line is met from above.
    Point movement = {0, solid->one_way ? 1 : 0};
    for (Edge edge; !search->failed && hge_next_edge(&edges, movement, &edge);)
        add_edge(search, edge, edges.winding == 0);
}

bool hge_find_borders(const hgeTileMap *map, hgeRect area, Borders *borders)
{
    Search search = {.obstacles.map = map, .area = area, .borders = borders};
    hge_visit_obstacles(&search.obstacles, area, add_solid, &search);
    ARRAY_FREE(search.points);
    ARRAY_FREE(search.neighbours);
    ARRAY_FREE(search.cuts);
    return !search.failed;
}
