// What is solid in a map, and moving through it.
#include "drawn_map.h"

static const hgeMapMoveOptions side_view = {.side_view = true};

static hgeRect standing_at(float x, float y)
{
    return hgeRect_Make(x, y - 12, x + 10, y);
}

TEST(points_and_boxes_meet_cells_shapes_and_objects)
{
    hgeTileMap *map =
        MAP_WITH("<objectgroup>" SOLID
                 "<object name='door' x='100' y='0' width='20' height='10'><ellipse/></object>"
                 "<object x='200' width='9' height='9'><properties><property name='solid' "
                 "value='false'/></properties></object>"
                 "</objectgroup>",
                 "*#/L-");
    hgeMapSolid found;
    assert_false(hgeTileMap_TestPoint(map, 15.9f, 8, NULL));
    assert_true(hgeTileMap_TestPoint(map, 16, 0, &found) && found.column == 1 && !found.shape);
    assert_true(!hgeTileMap_TestPoint(map, 35, 5, NULL) &&
                hgeTileMap_TestPoint(map, 45, 5, &found) && found.shape);
    assert_true(hgeTileMap_TestPoint(map, 51, 5, NULL) && !hgeTileMap_TestPoint(map, 61, 5, NULL));
    assert_true(hgeTileMap_TestPoint(map, 70, 5, &found) && found.one_way);
    assert_true(!hgeTileMap_TestPoint(map, 101, 1, NULL) &&
                !hgeTileMap_TestPoint(map, 204, 4, NULL));
    assert_false(hgeTileMap_TestBox(map, hgeRect_Make(0, 0, 16, 16), NULL));
    assert_true(hgeTileMap_TestBox(map, hgeRect_Make(0, 0, 16.1f, 1), NULL));
    assert_true(hgeTileMap_TestBox(map, hgeRect_Make(90, -9, 130, 30), &found));
    assert_string_equal(found.object->name, "door");
    hgeTileMap_SetObjectSolid(map, found.object, false);
    assert_false(hgeTileMap_TestPoint(map, 110, 5, NULL));
    hgeTileMap_Destroy(map);
}

TEST(a_ray_stops_at_the_first_surface_even_along_a_seam)
{
    hgeTileMap *map = MAP("   -      ##", "  /       ##");
    hgeMapHit hit;
    assert_true(hgeTileMap_CastRay(map, hgeVector_Make(0, 24), hgeVector_Make(400, 24), &hit));
    assert_near(hit.point.x, 40, 1e-4);
    assert_near(hit.normal.y, -sqrt(0.5), 1e-6);
    assert_near(hit.share, 0.1, 1e-6);
    assert_true(hgeTileMap_CastRay(map, hgeVector_Make(70, 16), hgeVector_Make(1e6f, 16), &hit));
    assert_exactly(hit.point.x, 160);
    assert_true(hgeTileMap_CastRay(map, hgeVector_Make(56, -9), hgeVector_Make(56, 40), NULL));
    assert_false(hgeTileMap_CastRay(map, hgeVector_Make(56, 40), hgeVector_Make(56, -9), NULL));
    hgeTileMap_Destroy(map);
}

TEST(a_box_stops_exactly_at_walls_at_any_speed_and_slides_past_seams)
{
    hgeTileMap *map = MAP("#    #", "#    #", "######");
    hgeMapMove move = hgeTileMap_MoveBox(map, standing_at(20.3f, 13.7f), 1e5f, 1e5f, NULL);
    assert_true(move.hit_right && move.hit_bottom && !move.hit_left && !move.hit_top);
    assert_near(move.box.x2, 80, 1e-5);
    assert_near(move.box.y2, 32, 1e-5);
    move = hgeTileMap_MoveBox(map, move.box, -50, 1, NULL);
    assert_true(move.hit_bottom && !move.hit_left && move.solid.row == 2);
    assert_near(move.moved.x, -50, 1e-5);
    hgeTileMap_Destroy(map);
}

TEST(a_box_fits_through_a_gap_of_its_own_size)
{
    hgeTileMap *map = MAP("# #", "# #", "# #");
    assert_exactly(hgeTileMap_MoveBox(map, hgeRect_Make(16, -20, 32, -4), 0, 90, NULL).moved.y, 90);
    hgeTileMap_Destroy(map);
}

TEST(from_the_side_a_box_keeps_to_slopes_at_full_speed)
{
    hgeTileMap *map = MAP("    /#L     ", "   /###L    ", "############");
    static const float speeds[] = {0.01f, 0.03f, 0.37f, 1, 2.5f, 8, 19};
    for (int i = 0; i < 2 * COUNT(speeds); i++) {
        float speed = speeds[i / 2] * (i % 2 ? -1.0f : 1);
        for (hgeRect box = standing_at(i % 2 ? 150 : 25, 32); box.x1 >= 25 && box.x1 <= 150;) {
            hgeMapMove move = hgeTileMap_MoveBox(map, box, speed, 0.2f, &side_view);
            box = move.box;
            if (fabsf(move.moved.x - speed) > 1e-4f || !move.hit_bottom || move.hit_left ||
                move.hit_right)
                fail_msg("at a speed of %g it is stopped or falls at %g, %g", speed, box.x1,
                         box.y2);
            assert_near(box.y2, fminf(32, fmaxf(0, fmaxf(80 - box.x2, box.x1 - 96))), 0.03);
        }
    }
    hgeMapMove resting = hgeTileMap_MoveBox(map, standing_at(50, 20), 0, 5, &side_view),
               from_above = hgeTileMap_MoveBox(map, standing_at(50, 20), 0, 6, NULL);
    assert_near(hgeVector_Length(resting.moved), 0, 1e-5);
    assert_near(from_above.moved.x, -3, 1e-4);
    hgeTileMap_Destroy(map);
}

TEST(a_steep_slope_is_a_wall)
{
    hgeTileMap *map = MAP_WITH("<objectgroup>" SOLID
                               "<object><polyline points='40,32 50,0'/></object></objectgroup>",
                               "    ", "    ", "####");
    hgeMapMove move = hgeTileMap_MoveBox(map, standing_at(10, 32), 40, 1, &side_view);
    assert_true(move.hit_right && move.hit_bottom);
    assert_near(move.box.x2, 40, 0.02);
    assert_near(move.box.y2, 32, 0.02);
    hgeTileMap_Destroy(map);
}

TEST(what_is_one_way_stops_only_a_fall)
{
    hgeTileMap *map = MAP(" -- ");
    assert_exactly(hgeTileMap_MoveBox(map, standing_at(20, 40), 0, -60, &side_view).moved.y, -60);
    assert_exactly(hgeTileMap_MoveBox(map, standing_at(0, 12), 60, 0, &side_view).moved.x, 60);
    assert_exactly(hgeTileMap_MoveBox(map, standing_at(20, 3), 0, 40, &side_view).moved.y, 40);
    assert_exactly(hgeTileMap_MoveBox(map, standing_at(20, -9), 0, 40, &side_view).box.y2, 0);
    assert_exactly(hgeTileMap_MoveBox(map, standing_at(20, 0), 0, 40,
                                      &(hgeMapMoveOptions){.drop_through = true})
                       .moved.y,
                   40);
    hgeTileMap_Destroy(map);
}

TEST(a_box_that_starts_in_the_floor_is_pushed_out)
{
    hgeTileMap *map = MAP("    ", "####");
    hgeMapMove move = hgeTileMap_MoveBox(map, standing_at(10, 19), 20, 1, &side_view);
    assert_exactly(move.box.y2, 16);
    assert_near(move.box.x1, 30, 1e-5);
    hgeTileMap_Destroy(map);
}

TEST(no_walk_ends_inside_anything_or_escapes)
{
    hgeTileMap *map = MAP_WITH(
        "<objectgroup>" SOLID
        "<object x='100' y='40' width='25' height='14' rotation='25'><ellipse/></object>"
        "<object x='30' y='30'><polygon points='0,0 30,5 8,9 3,28'/></object>"
        "<object x='150' y='20'><polyline points='0,0 9,30 -20,50'/></object></objectgroup>",
        "############", "#          #", "#          #", "#    #     #", "#L        /#",
        "##L  /L  /##", "############");
    hgeRandom random = hgeRandom_Make(3);
    for (int walk = 0; walk < 100; walk++) {
        hgeRect box = hgeRect_Make(70, 18, 70 + hgeRandom_NextFloat(&random, 0.5f, 18),
                                   18 + hgeRandom_NextFloat(&random, 0.5f, 14));
        hgeVector push = {0};
        for (int i = 0; i < 400; i++) {
            float most = walk % 3 ? 3 : 60;
            if (i % 20 == 0)
                push = hgeVector_Make(hgeRandom_NextFloat(&random, -most, most),
                                      hgeRandom_NextFloat(&random, -most, most));
            box = hgeTileMap_MoveBox(map, box, push.x, push.y, walk % 2 ? &side_view : NULL).box;
            if (hgeTileMap_TestBox(map, box, NULL) || box.x1 < 15.9f || box.y1 < 15.9f ||
                box.x2 > 176.1f || box.y2 > 96.1f)
                fail_msg("step %d of walk %d ends at %g, %g", i, walk, box.x1, box.y1);
        }
    }
    hgeTileMap_Destroy(map);
}

// clang-format off
RUN_TESTS(
    CASE(points_and_boxes_meet_cells_shapes_and_objects),
    CASE(a_ray_stops_at_the_first_surface_even_along_a_seam),
    CASE(a_box_stops_exactly_at_walls_at_any_speed_and_slides_past_seams),
    CASE(a_box_fits_through_a_gap_of_its_own_size),
    CASE(from_the_side_a_box_keeps_to_slopes_at_full_speed),
    CASE(a_steep_slope_is_a_wall),
    CASE(what_is_one_way_stops_only_a_fall),
    CASE(a_box_that_starts_in_the_floor_is_pushed_out),
    CASE(no_walk_ends_inside_anything_or_escapes))
