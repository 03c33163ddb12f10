// Characters among solids that move, and what a map then sees.
#include "side_view.h"

static hgeBody hero_at(float x, float feet)
{
    return ADD_BOX(world, CHARACTER, x, feet - 6, 10, 12, .layers = 1);
}

TEST(a_lift_carries_a_character_every_way_at_any_speed)
{
    enter(NULL);
    const hgeVector speeds[] = {{0, -50}, {80, 0}, {0, 3000}, {-700, -3000}, {3, 0.5f}};
    for (int round = 0; round < 2; round++) {
        hgeBody lift = ADD_BOX(world, SOLID, 0, 4, 40, 8, .one_way = round), hero = hero_at(5, 0);
        run(world, 1);
        for (int step = 0; step < 20 * COUNT(speeds); step++) {
            hgeBody_SetVelocity(lift, speeds[step / 20].x, speeds[step / 20].y);
            run(world, 1);
            hgeBodyState rider = hgeBody_Get(hero), under = hgeBody_Get(lift);
            assert_true(rider.hit_bottom && rider.ground == lift);
            assert_near(rider.position.x - under.position.x, 5, 0.01);
            assert_near(rider.bounds.y2, under.bounds.y1, 0.02);
        }
        hgeBody_Remove(lift);
        run(world, 1);
        assert_false(hgeBody_Get(hero).hit_bottom);
    }
    leave();
}

TEST(a_rising_platform_picks_up_a_character_who_can_drop_through_it)
{
    enter(MAP("  ", "##"));
    hgeBody hero = hero_at(16, 16);
    hgeBody lift = ADD_BOX(world, SOLID, 16, 100, 40, 4, .one_way = true, .velocity = {0, -2400});
    run(world, 4);
    assert_near(hgeBody_Get(hero).bounds.y2, hgeBody_Get(lift).bounds.y1, 0.02);
    hgeBody_SetVelocity(lift, 0, 0);
    hgeBody_SetDropThrough(hero, true);
    run(world, 60);
    assert_near(hgeBody_Get(hero).bounds.y2, 16, 0.02);
    leave();
}

TEST(a_wall_pushes_a_character_and_crushes_it_against_the_map)
{
    for (int speed = 60; speed <= 6000; speed *= 10) {
        enter(MAP("     #", "######"));
        hgeBody hero = hero_at(30, 16);
        hgeBody wall = ADD_BOX(world, SOLID, 0, 0, 8, 32, .velocity = {speed, 0});
        hgeContact crush = run_until(world, HGE_CONTACT_CRUSH, 100);
        assert_true(crush.a == hero && crush.b == wall && crush.overlap.normal.x == 1);
        assert_near(hgeBody_Get(hero).bounds.x2, 80, 0.02);
        assert_near(hgeBody_Get(hero).bounds.y2, 16, 0.02);
        assert_true(hgeBody_Get(wall).bounds.x2 > 70);
        leave();
    }
}

TEST(a_lift_crushes_its_rider_against_a_ceiling)
{
    enter(MAP("##"));
    hgeBody lift = ADD_BOX(world, SOLID, 16, 64, 40, 8, .velocity = {0, -60}),
            hero = hero_at(16, 60);
    hgeContact crush = run_until(world, HGE_CONTACT_CRUSH, 60);
    assert_true(crush.a == hero && crush.b == lift);
    assert_near(hgeBody_Get(hero).bounds.y1, 16, 0.02);
    assert_near(hgeBody_Get(lift).bounds.y1, 25, 1.1);
    leave();
}

TEST(a_character_climbs_slopes_and_low_ledges_and_is_told_of_landing)
{
    enter(MAP("      #", "  /####", "#######"));
    hgeBody hero = hero_at(8, 12);
    ADD_BOX(world, SOLID, 72, 15.25f, 8, 1.5f, .layers = 1);
    assert_near(run_until(world, HGE_CONTACT_BEGIN, 60).speed, sqrt(2 * 900 * 20), 15);
    walk(world, hero, 90, 80);
    hgeBodyState now = hgeBody_Get(hero);
    assert_true(now.hit_right && now.hit_bottom && !now.ground && now.velocity.x == 0);
    assert_near(now.bounds.x2, 96, 0.02);
    hgeBody_Push(hero, (hgeVector){0, -100 * now.mass}, now.position);
    assert_near(hgeBody_Get(hero).velocity.y, -100, 0.01);
    leave();
}

TEST(a_crowd_that_jostles_spreads_out)
{
    world = hgeWorld_Create(NULL, 0, 0);
    for (int i = 0; i < 30; i++)
        ADD_BOX(world, CHARACTER, 0, 0, 10, 10, .jostles = true);
    run(world, 240);
    const hgeContact *contact;
    for (int i = 0; (contact = hgeWorld_GetContact(world, i)); i++)
        assert_true(contact->overlap.depth < 1);
    hgeWorld_Destroy(world);
}

TEST(the_maps_own_calls_see_a_solid_body)
{
    enter(MAP("    "));
    hgeBody door = ADD_BOX(world, SOLID, 40, 8, 8, 16, .layers = 2);
    hgeMapMove move = hgeTileMap_MoveBox(map, hgeRect_Make(0, 0, 10, 10), 100, 0, NULL);
    assert_true(move.hit_right && move.box.x2 == 36 && move.solid.body == door);
    hgeBody_Place(door, 60, 8, 0);
    hgeMapHit hit;
    assert_true(hgeTileMap_CastRay(map, (hgeVector){0, 8}, (hgeVector){99, 8}, &hit));
    assert_true(hit.point.x == 56 && hit.solid.body == door);
    hgeBody_Remove(door);
    assert_false(hgeTileMap_TestPoint(map, 60, 8, NULL));
    leave();
}

TEST(a_ray_can_ignore_one_way_platforms_and_says_if_it_starts_inside)
{
    enter(MAP("--", "  ", "##"));
    hgeMapHit hit;
    hgeMapRayOptions options = {.ignore_one_way = true, .stop_inside = true};
    assert_true(hgeTileMap_CastRayEx(map, (hgeVector){8, -8}, (hgeVector){8, 40}, &options, &hit));
    assert_true(hit.point.y == 32 && !hit.inside);
    assert_false(hgeTileMap_CastRayEx(map, (hgeVector){8, 32}, (hgeVector){8, 0}, &options, &hit));
    assert_true(hgeTileMap_CastRayEx(map, (hgeVector){16, 40}, (hgeVector){16, 0}, &options, &hit));
    assert_true(hit.inside && hit.share == 0 && hit.solid.row == 2);
    assert_true(!hgeTileMap_CastRay(map, (hgeVector){8, 40}, (hgeVector){8, 20}, &hit) &&
                hit.inside);
    leave();
}

// In a pixel of a strip that is 40 high.
static bool is_solid_at(int pixel, float top)
{
    int column = pixel / 40;
    return hgeTileMap_TestPoint(map, (float)column + 0.4f, top + (float)(pixel % 40) + 0.3f, NULL);
}

TEST(an_object_keeps_its_shape_as_a_body_and_follows_it)
{
    enter(MAP_WITH("<objectgroup>" SOLID "<object name='cup' x='100' y='0' rotation='90'>"
                   "<polygon points='0,0 0,30 30,30 30,0 20,0 20,20 10,20 10,0'/></object>"
                   "<object name='ball' x='200' width='20' height='20'><ellipse/></object>"
                   "<object name='egg' x='300' width='60' height='20'><ellipse/></object>"
                   "</objectgroup>",
                   " "));
    static bool was_solid[400 * 40];
    for (int i = 0; i < COUNT(was_solid); i++)
        was_solid[i] = is_solid_at(i, 0);
    hgeBody bodies[3];
    for (int i = 0; i < COUNT(bodies); i++)
        bodies[i] =
            hgeWorld_AddObject(world, hgeTileMap_GetObject(map, i),
                               &(hgeBodyInfo){.kind = HGE_BODY_SOLID, .velocity = {0, 600}});
    run(world, 10);
    for (int i = 0; i < COUNT(was_solid); i++)
        assert_true(!is_solid_at(i, 0) && is_solid_at(i, 100) == was_solid[i]);
    const hgeMapObject *cup = hgeTileMap_FindObject(map, "cup");
    assert_near(cup->y, 100, 1e-3);
    assert_near(cup->bounds.y2, 130, 1e-3);
    hgeBody_Remove(bodies[0]);
    assert_false(cup->visible);
    hgeTileMap_SetObjectSolid(map, cup, true);
    hgeTileMap_MoveObject(map, cup, 0, 500, 0);
    assert_true(hgeTileMap_TestPoint(map, 5, 505, NULL) &&
                !hgeTileMap_TestPoint(map, 15, 505, NULL));
    leave();
}

typedef struct Outlines {
    int loops, lines, points;
    double area, length;
} Outlines;

static void add_up(const hgeVector *points, int count, bool closed, bool one_way, void *user)
{
    Outlines *all = user;
    all->loops += closed;
    all->lines += one_way;
    all->points += count;
    for (int i = 0; i < count - !closed; i++) {
        hgeVector a = points[i], b = points[(i + 1) % count];
        all->area += closed ? (a.x * b.y - a.y * b.x) / 2 : 0;
        all->length += hgeVector_Distance(a, b);
    }
}

static Outlines outlines_in(hgeRect area)
{
    Outlines all = {0};
    assert_true(hgeTileMap_VisitOutlines(map, area, add_up, &all));
    return all;
}

TEST(outlines_are_merged)
{
    enter(MAP_WITH("<objectgroup>" SOLID
                   "<object x='-10' y='48' width='40' height='8'/></objectgroup>",
                   "      ---", "    /#L  ", "   /###L ", "#########", "#########"));
    Outlines all = outlines_in(hgeRect_Make(-99, -99, 999, 999));
    assert_true(all.loops == 1 && all.lines == 1);
    assert_int_equal(all.points, 10 + 2);
    assert_exactly(all.area, 24 * 256 + 80);
    assert_exactly(outlines_in(hgeRect_Make(5, 40, 25, 60)).length, 20);
    leave();
}

TEST(outlines_of_random_maps_hold_the_area_of_their_tiles)
{
    hgeRandom random = hgeRandom_Make(4);
    for (int round = 0; round < 40; round++) {
        char rows[5][9] = {0};
        double area = 0;
        for (int i = 0; i < 40; i++) {
            char tile = rows[i / 8][i % 8] = "  ###/L"[hgeRandom_NextInt(&random, 0, 6)];
            area += tile == '#' ? 256 : tile == ' ' ? 0 : 128;
        }
        enter(MAP(rows[0], rows[1], rows[2], rows[3], rows[4]));
        assert_exactly(outlines_in(hgeRect_Make(-9, -9, 999, 999)).area, area);
        leave();
    }
}

RUN_TESTS(CASE(a_lift_carries_a_character_every_way_at_any_speed),
          CASE(a_rising_platform_picks_up_a_character_who_can_drop_through_it),
          CASE(a_wall_pushes_a_character_and_crushes_it_against_the_map),
          CASE(a_lift_crushes_its_rider_against_a_ceiling),
          CASE(a_character_climbs_slopes_and_low_ledges_and_is_told_of_landing),
          CASE(a_crowd_that_jostles_spreads_out), CASE(the_maps_own_calls_see_a_solid_body),
          CASE(a_ray_can_ignore_one_way_platforms_and_says_if_it_starts_inside),
          CASE(an_object_keeps_its_shape_as_a_body_and_follows_it), CASE(outlines_are_merged),
          CASE(outlines_of_random_maps_hold_the_area_of_their_tiles))
