// A*, which with no target is Dijkstra's algorithm.
#include "helpers/paths/grid.h"

#include "hge/base/common.h"

#include <hge/timer.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct Search {
    hgePaths *paths;
    Visits *visits;
    int target;
    float diagonal;
} Search;

// Of two that promise the same, the one that has come further is nearer to the target.
static bool is_before(Waiting a, Waiting b)
{
    return a.estimate != b.estimate ? a.estimate < b.estimate : a.distance > b.distance;
}

static bool add_waiting(hgePaths *paths, Waiting waiting)
{
    if (!ARRAY_PUSH(paths->heap, waiting))
        return false;
    Waiting *heap = paths->heap.items;
    int place = paths->heap.count - 1;
    for (; place && is_before(waiting, heap[(place - 1) / 2]); place = (place - 1) / 2)
        heap[place] = heap[(place - 1) / 2];
    heap[place] = waiting;
    return true;
}

static Waiting take_first(hgePaths *paths)
{
    Waiting *heap = paths->heap.items, first = heap[0], last = heap[--paths->heap.count];
    int place = 0;
    for (int child; (child = 2 * place + 1) < paths->heap.count; place = child) {
        child += child + 1 < paths->heap.count && is_before(heap[child + 1], heap[child]);
        if (!is_before(heap[child], last))
            break;
        heap[place] = heap[child];
    }
    heap[place] = last;
    return first;
}

// Never more than the true cost, so that the path is the cheapest.
static float least_to_target(const Search *search, int cell)
{
    const hgePaths *paths = search->paths;
    if (search->target == NO_CELL)
        return 0;
    int across = abs(cell % paths->columns - search->target % paths->columns);
    int down = abs(cell / paths->columns - search->target / paths->columns);
    int both = paths->info.four_ways ? 0 : min_int(across, down);
    return paths->least_cost *
           ((float)(across - both) * paths->info.cell_width +
            (float)(down - both) * paths->info.cell_height + (float)both * search->diagonal);
}

static bool reach(const Search *search, int cell, int from, float distance)
{
    Visit *visit = &search->visits->cells[cell];
    // A way that is shorter only by rounding is not worth going over everything beyond it again.
    if (visit->search == search->visits->search && visit->distance <= distance * (1 + 1e-6f))
        return true;
    *visit = (Visit){search->visits->search, distance, from};
    return add_waiting(search->paths,
                       (Waiting){distance + least_to_target(search, cell), distance, cell});
}

static bool spread_from(const Search *search, Waiting here)
{
    static const int ways[][2] = {{1, 0}, {-1, 0}, {0, 1},  {0, -1},
                                  {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
    const hgePaths *paths = search->paths;
    int column = here.cell % paths->columns, row = here.cell / paths->columns;
    float own = paths->costs[here.cell];
    for (int i = 0; i < (paths->info.four_ways ? 4 : 8); i++) {
        int x = ways[i][0], y = ways[i][1];
        float cost = cost_of(paths, column + x, row + y);
        if (cost == 0 ||
            (x && y &&
             (cost_of(paths, column + x, row) == 0 || cost_of(paths, column, row + y) == 0)))
            continue;
        float straight = x ? paths->info.cell_width : paths->info.cell_height;
        float price = (x && y ? search->diagonal : straight) * ((own > 0 ? own : cost) + cost) / 2;
        if (!reach(search, here.cell + y * paths->columns + x, here.cell, here.distance + price))
            return false;
    }
    return true;
}

bool hge_search_cells(hgePaths *paths, Visits *visits, const hgeVector *sources, int count,
                      int target)
{
    size_t cells = (size_t)paths->columns * (size_t)paths->rows;
    if (!visits->cells)
        visits->cells = hge_alloc(cells, sizeof(Visit));
    if (!visits->cells)
        return false;
    if (++visits->search == 0) {
        memset(visits->cells, 0, cells * sizeof(Visit));
        visits->search = 1;
    }
    Search search = {
        paths, visits, target,
        hgeVector_Length((hgeVector){paths->info.cell_width, paths->info.cell_height})};
    paths->heap.count = 0;
    for (int i = 0; i < count; i++) {
        int cell = hge_cell_at(paths, sources[i]);
        if (cell != NO_CELL && !reach(&search, cell, -1 - i, 0))
            return false;
    }
    while (paths->heap.count) {
        Waiting next = take_first(paths);
        if (next.cell == target)
            break;
        if (next.distance == visits->cells[next.cell].distance && !spread_from(&search, next))
            return false;
    }
    return true;
}

int hgePaths_Find(hgePaths *paths, hgeVector from, hgeVector to, hgeVector *points, int room)
{
    int target = hge_cell_at(paths, to);
    if (target == NO_CELL || paths->costs[target] == 0 ||
        !hge_search_cells(paths, &paths->visits, &from, 1, target) ||
        !visit_of(&paths->visits, target))
        return 0;
    const Visit *visits = paths->visits.cells;
    int count = 0;
    for (int cell = target; visits[cell].from >= 0; cell = visits[cell].from) {
        paths->trail[paths->trail_end] = (Stride){visits[cell].from, cell, hgeTimer_GetTime()};
        paths->trail_end = (paths->trail_end + 1) % TRAIL_LENGTH;
        count++;
    }
    count = max_int(count, 1);
    for (int i = count - 1, cell = target; points && i >= 0; i--, cell = visits[cell].from) {
        if (i < room)
            points[i] = cell == target ? to : hge_cell_middle(paths, cell);
    }
    return count;
}
