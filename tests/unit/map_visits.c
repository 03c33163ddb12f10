// What a game may do while a map calls it.
#include "side_view.h"

#define WIDE "*                                              *"
#define GAP "                                                "

static const hgeRect all = {-1000, -1000, 1000, 1000, true};
static int visits;

static void ask_about_the_rest(const hgeMapSolid *solid, const hgeVector *points, int count,
                               bool closed, void *user)
{
    (void)closed, (void)user;
    visits++;
    assert_true(hgeTileMap_TestBox(map, hgeRect_Make(0, 0, 64, 16), NULL));
    for (int i = 0; i < 100; i++)
        ADD_BOX(world, SOLID, 500, 500, 4, 4, .layers = 1);
    for (int i = 0; i < count && !solid->body; i++)
        assert_in_range(points[i].x, solid->column * 16, solid->column * 16 + 16);
}

TEST(a_visitor_of_solids_may_query_the_map_and_add_bodies)
{
    enter(MAP("/ L/"));
    ADD_BOX(world, SOLID, 100, 100, 4, 4, .layers = 1);
    visits = 0;
    hgeTileMap_VisitSolids(map, all, ask_about_the_rest, NULL);
    assert_int_equal(visits, 4);
    leave();
}

static void plant_behind(const hgeMapSprite *sprite, void *user)
{
    (void)user;
    visits += sprite->column + 1;
    for (int row = 0; row < sprite->row; row += 16) {
        for (int column = 0; column < 48; column += 16)
            assert_true(hgeTileMap_SetTile(map, sprite->layer, column, row, sprite->tile, 0));
    }
}

TEST(a_visitor_of_sprites_may_set_tiles)
{
    start(8, 8);
    const char *rows[33];
    for (int i = 0; i < COUNT(rows); i++)
        rows[i] = i == 32 ? WIDE : GAP;
    map = map_of(rows, COUNT(rows), "");
    hgeTileMap_ShowLayer(map, hgeTileMap_GetLayer(map, 0), true);
    visits = 0;
    hgeTileMap_VisitLayer(map, hgeTileMap_GetLayer(map, 0), all, plant_behind, NULL);
    assert_int_equal(visits, 1 + 48);
    hgeTileMap_Destroy(map);
}

static void destroy_at_sprite(const hgeMapSprite *sprite, void *user)
{
    (void)sprite, (void)user;
    visits++;
    leave();
}

static void destroy_at_solid(const hgeMapSolid *solid, const hgeVector *points, int count,
                             bool closed, void *user)
{
    (void)solid, (void)points, (void)count, (void)closed;
    destroy_at_sprite(NULL, user);
}

TEST(a_visitor_that_destroys_the_map_is_not_called_again)
{
    start(8, 8);
    visits = 0;
    enter(MAP("###"));
    hgeTileMap_VisitSolids(map, all, destroy_at_solid, NULL);
    enter(MAP("###"));
    hgeTileMap_ShowLayer(map, hgeTileMap_GetLayer(map, 0), true);
    hgeTileMap_VisitLayer(map, hgeTileMap_GetLayer(map, 0), all, destroy_at_sprite, NULL);
    assert_int_equal(visits, 2);
}

RUN_TESTS(CASE(a_visitor_of_solids_may_query_the_map_and_add_bodies),
          CASE(a_visitor_of_sprites_may_set_tiles),
          CASE(a_visitor_that_destroys_the_map_is_not_called_again))
