// Joining a map's borders end to end.
#include "helpers/maps/borders.h"

#include "hge/base/common.h"

#include <math.h>
#include <stdlib.h>

#define SAME_PLACE ((float)(4 * SKIN))

// By the column of pixels in which they start and then downwards, so that they can be searched.
static int compare_starts(const void *first, const void *second)
{
    const Border *a = first, *b = second;
    const float keys[][2] = {{floorf(a->from.x), floorf(b->from.x)},
                             {a->from.y, b->from.y},
                             {a->from.x, b->from.x},
                             {a->to.x, b->to.x},
                             {a->to.y, b->to.y},
                             {a->one_way, b->one_way},
                             {a->is_line, b->is_line}};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        if (keys[i][0] != keys[i][1])
            return keys[i][0] < keys[i][1] ? -1 : 1;
    }
    return 0;
}

static int first_from(const Borders *borders, float column, float y)
{
    int low = 0;
    for (int high = borders->count; low < high;) {
        int middle = (low + high) / 2;
        hgeVector start = borders->items[middle].from;
        if (floorf(start.x) < column || (floorf(start.x) == column && start.y < y))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool goes_straight_on(const Border *border, const Border *next)
{
    Point start = to_point(border->from), joint = minus(to_point(border->to), start);
    Point whole = minus(to_point(next->to), start);
    return dot(joint, minus(whole, joint)) > 0 &&
           fabs(cross(whole, joint)) <= SKIN * sqrt(dot(whole, whole));
}

// The free border that starts where this one ends. Of several, the one that turns most to the
// right, so that solids which share only a corner keep their own outlines.
static Border *next_after(const Borders *borders, const Border *border, bool straight_only)
{
    Border *best = NULL;
    hgeVector end = border->to;
    Point way = minus(to_point(end), to_point(border->from));
    for (int side = -1; side <= 1; side += 2) {
        float column = floorf(end.x + (float)side * SAME_PLACE);
        for (int i = first_from(borders, column, end.y - SAME_PLACE); i < borders->count; i++) {
            Border *next = &borders->items[i];
            if (floorf(next->from.x) != column || next->from.y > end.y + SAME_PLACE)
                break;
            if (next == border || next->is_taken || fabsf(next->from.x - end.x) > SAME_PLACE ||
                next->one_way != border->one_way || next->is_line != border->is_line ||
                (straight_only && !goes_straight_on(border, next)))
                continue;
            if (!best || cross(way, minus(to_point(next->to), to_point(next->from))) > 0)
                best = next;
        }
    }
    return best;
}

static void mark_followers(Borders *borders, bool straight_only)
{
    for (int i = 0; i < borders->count; i++)
        borders->items[i].follows = borders->items[i].is_taken = false;
    for (int i = 0; i < borders->count; i++) {
        Border *next = next_after(borders, &borders->items[i], straight_only);
        if (next)
            next->follows = true;
    }
}

void hge_join_borders(Borders *borders)
{
    if (!borders->count)
        return;
    qsort(borders->items, (size_t)borders->count, sizeof(Border), compare_starts);
    mark_followers(borders, true);
    for (int i = 0; i < borders->count; i++) {
        Border *border = &borders->items[i], *next;
        while (!border->follows && !border->is_taken &&
               (next = next_after(borders, border, true))) {
            border->to = next->to;
            next->is_taken = true;
        }
    }
    int kept = 0;
    for (int i = 0; i < borders->count; i++) {
        if (!borders->items[i].is_taken)
            borders->items[kept++] = borders->items[i];
    }
    borders->count = kept;
}

// `points` has room for all the borders.
static void visit_chain(Borders *borders, Border *first, hgeVector *points, hgeMapOutlineFunc visit,
                        void *user)
{
    int count = 0;
    bool closed = false;
    points[count++] = first->from;
    for (Border *border = first; border; border = next_after(borders, border, false)) {
        border->is_taken = true;
        closed = count > 2 && !first->is_line &&
                 hgeVector_Distance(border->to, first->from) <= 2 * SAME_PLACE;
        if (closed)
            break;
        points[count++] = border->to;
    }
    visit(points, count, closed, first->one_way, user);
}

bool hgeTileMap_VisitOutlines(const hgeTileMap *map, hgeRect area, hgeMapOutlineFunc visit,
                              void *user)
{
    Borders borders = {0};
    bool found = !visit || hge_find_borders(map, area, &borders);
    hge_join_borders(&borders);
    mark_followers(&borders, false);
    hgeVector *points = found ? hge_alloc((size_t)borders.count + 1, sizeof *points) : NULL;
    // Open outlines first, each from its start. What is left is loops.
    for (int loops = 0; points && visit && loops < 2; loops++) {
        for (int i = 0; i < borders.count; i++) {
            if (!borders.items[i].is_taken && (loops || !borders.items[i].follows))
                visit_chain(&borders, &borders.items[i], points, visit, user);
        }
    }
    found = points != NULL;
    hge_free(points);
    ARRAY_FREE(borders);
    return found;
}
