// Paths and flow fields.
#include "drawn_map.h"

enum {
    SIDE = 12
};

static hgeVector middle_of(int cell)
{
    int row = cell / SIDE;
    return (hgeVector){(float)(cell % SIDE) + 0.5f, (float)row + 0.5f};
}

// Infinite if the move is not allowed.
static double price_of(const hgePaths *paths, hgeVector from, hgeVector to, bool four_ways)
{
    double length = hgeVector_Distance(from, to);
    if (length > (four_ways ? 1 : 1.5) || !hgePaths_GetCost(paths, from.x, to.y) ||
        !hgePaths_GetCost(paths, to.x, from.y) || !hgePaths_GetCost(paths, to.x, to.y) ||
        !hgePaths_GetCost(paths, from.x, from.y))
        return INFINITY;
    return length *
           (hgePaths_GetCost(paths, from.x, from.y) + hgePaths_GetCost(paths, to.x, to.y)) / 2;
}

static void relax_all(const hgePaths *paths, int goal, bool four_ways, double *distances)
{
    for (int cell = 0; cell < SIDE * SIDE; cell++)
        distances[cell] = cell == goal ? 0 : INFINITY;
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < SIDE * SIDE * SIDE * SIDE; i++) {
            int from = i / (SIDE * SIDE), to = i % (SIDE * SIDE);
            double way =
                distances[from] + price_of(paths, middle_of(from), middle_of(to), four_ways);
            changed |= way < distances[to];
            distances[to] = fmin(way, distances[to]);
        }
    }
}

static void check_path(hgePaths *paths, hgeVector from, hgeVector goal, bool four_ways, double best)
{
    hgeVector points[SIDE * SIDE], at = from;
    int count = hgePaths_Find(paths, from, goal, points, COUNT(points));
    assert_int_equal(count > 0, isfinite(best) != 0);
    assert_near(hgePaths_GetDistance(paths, 3, from.x, from.y), count ? best : -1, 1e-3);
    double price = 0;
    for (int i = 0; i < count; at = points[i++])
        price += price_of(paths, at, points[i], four_ways);
    assert_near(price, count ? best : 0, 1e-3);
    count = hgePaths_Straighten(paths, from, points, count);
    at = from;
    for (int i = 0; i < count; at = points[i++]) {
        for (int part = 0; part < 40; part++) {
            hgeVector on = hgeVector_Lerp(at, points[i], (float)part / 40);
            assert_true(hgePaths_GetCost(paths, on.x, on.y) > 0);
        }
    }
    at = from;
    for (int step = 0; count && step < 2000 && hgeVector_Distance(at, goal) > 0.1f; step++) {
        at = hgeVector_Add(at, hgeVector_Scale(hgePaths_GetFlow(paths, 3, at.x, at.y), 0.1f));
        assert_true(hgePaths_GetCost(paths, at.x, at.y) > 0);
    }
    assert_true(!count || hgeVector_Distance(at, goal) <= 0.1f);
}

TEST(paths_and_flows_are_the_cheapest_and_cut_no_corner)
{
    hgeRandom random = hgeRandom_Make(5);
    for (int round = 0; round < 24; round++) {
        bool four_ways = round % 4 == 0;
        hgePaths *paths = hgePaths_Create(
            &(hgePathsInfo){.area = hgeRect_Make(0, 0, SIDE, SIDE), .four_ways = four_ways});
        int goal = hgeRandom_NextInt(&random, 0, SIDE * SIDE - 1);
        hgeVector end = middle_of(goal);
        assert_true(hgePaths_SetGoals(paths, 3, &end, 1));
        assert_exactly(hgePaths_GetDistance(paths, 3, end.x, end.y), 0);
        for (int cell = 0; cell < SIDE * SIDE; cell++) {
            float cost = (float[]){0, 0, 1, 1, 1, 1, 0.5f, 4}[hgeRandom_NextInt(&random, 0, 7)];
            hgePaths_SetCost(paths, middle_of(cell).x, middle_of(cell).y, cell == goal ? 1 : cost);
        }
        double distances[SIDE * SIDE];
        relax_all(paths, goal, four_ways, distances);
        for (int cell = 0; cell < SIDE * SIDE; cell++) {
            if (hgePaths_GetCost(paths, middle_of(cell).x, middle_of(cell).y) > 0)
                check_path(paths, middle_of(cell), end, four_ways, distances[cell]);
        }
        hgePaths_Destroy(paths);
    }
}

TEST(a_map_gives_walls_and_costs_and_can_be_read_again)
{
    hgeTileMap *map =
        MAP_WITH("<layer><properties><property name='cost' value='7' type='float'/>"
                 "</properties><data encoding='csv'>0,0,0,0,4,0,0,0,0,0</data></layer>",
                 " #   ", "-#   ");
    hgePaths *paths = hgePaths_Create(&(hgePathsInfo){.map = map});
    assert_true(hgePaths_GetCost(paths, 8, 24) == 1 && hgePaths_GetCost(paths, 72, 8) == 7);
    hgeVector from = {3, 3}, to = {60, 30}, points[4];
    assert_int_equal(hgePaths_Find(paths, from, to, points, 4), 0);
    hgeTileMap_SetTile(map, hgeTileMap_GetLayer(map, 0), 1, 1, NULL, 0);
    hgePaths_ReadMap(paths, map, hgeRect_Make(20, 20, 21, 21));
    assert_int_equal(hgePaths_Find(paths, from, to, points, 1), 4);
    assert_int_equal(hgePaths_Find(paths, from, to, points, 4), 4);
    assert_int_equal(hgePaths_Straighten(paths, from, points, 4), 2);
    assert_true(hgeVector_Equal(points[1], to));
    // The nearest of several goals; and the way out of a wall.
    hgePaths_SetGoals(paths, 0, (hgeVector[]){{8, 8}, {56, 24}}, 2);
    assert_true(hgePaths_GetFlow(paths, 0, 40, 24).x == 1 &&
                hgePaths_GetFlow(paths, 0, 18, 8).x == -1);
    hgePaths_Destroy(paths);
    paths = hgePaths_Create(&(hgePathsInfo){.map = map, .clearance = 1});
    assert_exactly(hgePaths_GetCost(paths, 24, 24), 0);
    assert_int_equal(hgePaths_Find(paths, (hgeVector){NAN, 0}, to, points, 4), 0);
    assert_quiet();
    assert_false(hgePaths_SetGoals(paths, HGE_FLOW_FIELDS, &to, 1));
    assert_null(hgePaths_Create(&(hgePathsInfo){.map = map, .cell_width = 1e-9f}));
    assert_logged("1 to 16777216 cells");
    hgePaths_Destroy(paths);
    hgeTileMap_Destroy(map);
}

TEST(a_corridor_of_one_tile_is_open_in_every_layout)
{
    static const char *const layouts[] = {
        "orientation='isometric'", "orientation='orthogonal'",
        "orientation='hexagonal' staggeraxis='y' staggerindex='odd' hexsidelength='16'"};
    hgeTileMap_Destroy(MAP("#")); // for its image
    for (int i = 0; i < COUNT(layouts); i++) {
        char text[1000];
        snprintf(text, sizeof text,
                 "<map %s width='5' height='5' tilewidth='64' tileheight='32'>"
                 "<tileset firstgid='1' tilewidth='16' tileheight='16'><image source='t.png'/>"
                 "</tileset><layer>" SOLID "<data encoding='csv'>1,1,1,1,1, 1,0,0,0,1, 1,1,1,0,1,"
                 "1,0,1,0,1, 1,1,1,1,1</data></layer></map>",
                 layouts[i]);
        write_text("m.tmx", text);
        hgeTileMap *map = hgeTileMap_Create("m.tmx");
        hgePaths *paths = hgePaths_Create(&(hgePathsInfo){.map = map});
        const hgeVector from = hgeTileMap_CellToWorld(map, 1.5f, 1.5f);
        hgeVector points[64];
        const int count =
            hgePaths_Find(paths, from, hgeTileMap_CellToWorld(map, 3.5f, 3.5f), points, 64);
        assert_in_range(count, 4, 64);
        for (int n = 0; n < count; n++)
            assert_false(hgeTileMap_TestPoint(map, points[n].x, points[n].y, NULL));
        assert_int_equal(
            hgePaths_Find(paths, from, hgeTileMap_CellToWorld(map, 1.5f, 3.5f), points, 64), 0);
        hgePaths_Destroy(paths);
        hgeTileMap_Destroy(map);
    }
    assert_quiet();
}

RUN_TESTS(CASE(a_corridor_of_one_tile_is_open_in_every_layout),
          CASE(paths_and_flows_are_the_cheapest_and_cut_no_corner),
          CASE(a_map_gives_walls_and_costs_and_can_be_read_again))
