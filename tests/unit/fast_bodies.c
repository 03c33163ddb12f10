// Bodies that go further in a step than they are thick.
#include "side_view.h"

static hgeBody shoot(hgeBodyKind kind, float x, float speed)
{
    return hgeWorld_Add(world, &(hgeBodyInfo){.kind = kind,
                                              .collider = hgeCollider_Circle(0, 0, 2),
                                              .position = {x, 8},
                                              .velocity = {speed, 0},
                                              .weightless = true});
}

// A step's events: + or - and then the other body's letter, which is # for the map.
static const char *events_of(hgeBody bullet, float delta)
{
    static char text[32];
    char *at = text;
    hgeWorld_Step(world, delta);
    for (hgeContact contact; hgeWorld_NextEvent(world, &contact);) {
        const char *name = hgeBody_Get(contact.a == bullet ? contact.b : contact.a).user;
        *at++ = contact.type == HGE_CONTACT_BEGIN ? '+' : '-';
        *at++ = *(name ? name : "#");
    }
    *at = '\0';
    return text;
}

TEST(a_bullet_meets_all_that_it_passes_in_order)
{
    enter(MAP("        #       #"));
    ADD_BOX(world, SENSOR, 200, 8, 1, 16, .user = "c");
    ADD_BOX(world, CHARACTER, 90, 8, 4, 16, .weightless = true, .user = "b");
    ADD_BOX(world, SENSOR, 100, 30, 1, 16, .user = "beside the way");
    const hgeBody bullet = shoot(HGE_BODY_SENSOR, 0, 260 / STEP); // which ends in the second wall
    ADD_BOX(world, SOLID, 40, 8, 1, 16, .user = "a");
    assert_string_equal(events_of(bullet, STEP), "+a+b+#+c");
    const hgeContact *first = hgeWorld_GetContact(world, 0);
    assert_near(first->overlap.point.x, 199.5, 0.01);
    assert_true(first->b == bullet && first->overlap.normal.x == 1);
    assert_string_equal(events_of(bullet, STEP), "-c-b-#-a");
    assert_string_equal(events_of(bullet, 0), "");
    assert_string_equal(events_of(bullet, STEP), "");
    leave();
}

TEST(a_bullet_meets_what_it_starts_in_but_not_what_it_is_put_past)
{
    enter(NULL);
    ADD_BOX(world, SENSOR, 0, 8, 10, 10, .user = "a");
    const hgeBody bullet = shoot(HGE_BODY_SENSOR, 0, 6000);
    assert_string_equal(events_of(bullet, STEP), "+a");
    assert_string_equal(events_of(bullet, STEP), "-a");
    hgeBody_Place(bullet, -500, 8, 0);
    assert_string_equal(events_of(bullet, STEP), "");
    leave();
}

TEST(a_falling_character_meets_a_thin_trigger_and_bullets_meet_only_at_one_time)
{
    enter(NULL);
    ADD_BOX(world, SENSOR, 0, 1000, 100, 1, .user = "a");
    const hgeBody hero = ADD_BOX(world, CHARACTER, 0, 975, 10, 10, .velocity = {0, 3000});
    assert_string_equal(events_of(hero, STEP), "+a");
    hgeBody_Remove(hero);
    run(world, 1);
    const hgeBody bullet = shoot(HGE_BODY_SENSOR, 0, 6000);
    ADD_BOX(world, SENSOR, 50, -42, 2, 2, .velocity = {0, 6000}, .user = "b");
    ADD_BOX(world, SENSOR, 90, -2, 2, 2, .velocity = {0, 6000}, .user = "gone by then");
    assert_string_equal(events_of(bullet, STEP), "+b");
    leave();
}

TEST(a_fast_ball_passes_through_no_plank_or_character)
{
    for (int round = 0; round < 60; round++) {
        enter(NULL);
        const float speed = 1500 + 300 * (float)round, plank_speed = round % 3 == 1 ? -speed : 0;
        const hgeBody plank = round % 3 == 2
                                  ? ADD_BOX(world, CHARACTER, 300, 8, 2, 100, .weightless = true)
                                  : ADD_BOX(world, RIGID, 300, 8, 2, 100, .weightless = true,
                                            .velocity = {plank_speed, 0});
        const hgeBody ball = shoot(HGE_BODY_RIGID, 0, speed);
        assert_int_equal(run_until(world, HGE_CONTACT_BEGIN, 20).a, plank);
        run(world, 10);
        assert_true(hgeBody_Get(ball).position.x < hgeBody_Get(plank).position.x);
        leave();
    }
}

TEST(far_from_the_origin_a_character_still_keeps_to_slopes_and_walls)
{
    for (int pixels = 100000; pixels < 9000000; pixels *= 3) {
        const float away = (float)pixels;
        char more[500];
        snprintf(more, sizeof more,
                 "<objectgroup>" SOLID "<object x='%.0f' y='%.0f'><polygon "
                 "points='0,0 100,0 200,-70 300,0 400,0 400,-200 500,-200 500,50 "
                 "0,50'/></object></objectgroup>",
                 (double)away, (double)away);
        enter(MAP_WITH(more, " "));
        const hgeBody hero =
            ADD_BOX(world, CHARACTER, away + 20, away - 30, 11.3f, 21.7f, .layers = 1);
        walk(world, hero, 130, 300);
        const hgeBodyState end = hgeBody_Get(hero);
        assert_near(end.bounds.x2 - away, 400, 1);
        assert_near(end.bounds.y2 - away, 0, 1);
        assert_true(end.hit_bottom && end.hit_right);
        leave();
    }
}

RUN_TESTS(CASE(a_bullet_meets_all_that_it_passes_in_order),
          CASE(a_bullet_meets_what_it_starts_in_but_not_what_it_is_put_past),
          CASE(a_falling_character_meets_a_thin_trigger_and_bullets_meet_only_at_one_time),
          CASE(a_fast_ball_passes_through_no_plank_or_character),
          CASE(far_from_the_origin_a_character_still_keeps_to_slopes_and_walls))
