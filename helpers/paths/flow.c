// Flow fields: one search from the goals tells every cell its way.
#include "helpers/paths/grid.h"

#include "hge/base/common.h"
#include "hge/base/error.h"

bool hgePaths_SetGoals(hgePaths *paths, int field, const hgeVector *goals, int count)
{
    if (!paths)
        return false;
    if (field < 0 || field >= HGE_FLOW_FIELDS) {
        hge_error("there is no flow field %d; they are 0 to %d", field, HGE_FLOW_FIELDS - 1);
        return false;
    }
    Flow *flow = &paths->flows[field];
    count = goals ? max_int(count, 0) : 0;
    if (!ARRAY_RESERVE(flow->goals, count))
        return false;
    flow->is_fresh &= count == flow->goals.count;
    flow->goals.count = count;
    for (int i = 0; i < count; i++) {
        flow->is_fresh = flow->is_fresh &&
                         hge_cell_at(paths, goals[i]) == hge_cell_at(paths, flow->goals.items[i]);
        flow->goals.items[i] = goals[i];
    }
    return true;
}

static const Flow *fresh_flow(hgePaths *paths, int field)
{
    if (!paths || field < 0 || field >= HGE_FLOW_FIELDS || !paths->flows[field].goals.count)
        return NULL;
    Flow *flow = &paths->flows[field];
    if (!flow->is_fresh)
        flow->is_fresh =
            hge_search_cells(paths, &flow->visits, flow->goals.items, flow->goals.count, NO_CELL);
    return flow->is_fresh ? flow : NULL;
}

// For one who has been pushed into a wall's cell: the nearest cell beside it that has a way.
static int way_out(const hgePaths *paths, const Flow *flow, int cell, hgeVector point)
{
    int best = NO_CELL;
    float least = 0;
    for (int i = 0; i < 9; i++) {
        int column = cell % paths->columns + i % 3 - 1, row = cell / paths->columns + i / 3 - 1;
        int beside = row * paths->columns + column;
        if (cost_of(paths, column, row) == 0 || !visit_of(&flow->visits, beside))
            continue;
        float distance = hgeVector_Distance(point, hge_cell_middle(paths, beside));
        if (best == NO_CELL || distance < least) {
            best = beside;
            least = distance;
        }
    }
    return best;
}

hgeVector hgePaths_GetFlow(hgePaths *paths, int field, float x, float y)
{
    const Flow *flow = fresh_flow(paths, field);
    hgeVector point = {x, y}, next = point;
    int cell = hge_cell_at(paths, point);
    if (!flow || cell == NO_CELL)
        return (hgeVector){0};
    const Visit *visit = visit_of(&flow->visits, cell);
    if (visit) {
        next = visit->from >= 0 ? hge_cell_middle(paths, visit->from)
                                : flow->goals.items[-1 - visit->from];
    } else if (paths->costs[cell] == 0) {
        int beside = way_out(paths, flow, cell, point);
        next = beside != NO_CELL ? hge_cell_middle(paths, beside) : point;
    }
    return hgeVector_Normalize(hgeVector_Subtract(next, point));
}

float hgePaths_GetDistance(hgePaths *paths, int field, float x, float y)
{
    const Flow *flow = fresh_flow(paths, field);
    hgeVector point = {x, y};
    int cell = hge_cell_at(paths, point);
    if (!flow || cell == NO_CELL)
        return -1;
    if (paths->costs[cell] == 0 && !visit_of(&flow->visits, cell))
        cell = way_out(paths, flow, cell, point);
    const Visit *visit = visit_of(&flow->visits, cell);
    return visit ? visit->distance : -1;
}
