// Rigid bodies and joints, with the map and with characters.
#include "side_view.h"

#define FLOOR "########################################"
#define EMPTY "                                        "

TEST(a_crate_slides_over_tiles_without_catching_even_where_one_was_replaced)
{
    enter(MAP(EMPTY, FLOOR, FLOOR));
    hgeBody crate = ADD_BOX(world, RIGID, 20, 8, 16, 16, .friction = -1, .velocity = {200, 0});
    run(world, 5);
    const hgeMapLayer *layer = hgeTileMap_GetLayer(map, 0);
    const hgeMapTile *stone = hgeTileMap_GetTile(map, layer, 0, 1, NULL);
    hgeTileMap_SetTile(map, layer, 10, 1, NULL, 0);
    run(world, 1);
    hgeTileMap_SetTile(map, layer, 10, 1, stone, 0);
    run(world, 114);
    assert_near(hgeBody_Get(crate).position.x, 420, 0.01);
    assert_near(hgeBody_Get(crate).angle, 0, 0.01);
    // It goes to sleep, and wakes when its floor is dug away.
    hgeBody_SetVelocity(crate, 0, 0);
    run(world, 60);
    for (int i = 0; i < 6; i++)
        hgeTileMap_SetTile(map, layer, 25 + i % 3, 1 + i / 3, NULL, 0);
    run(world, 30);
    assert_true(hgeBody_Get(crate).position.y > 60);
    leave();
}

TEST(a_stack_stands_and_a_fast_ball_bounces_off_a_thin_wall)
{
    enter(MAP(EMPTY, FLOOR));
    hgeBody top = 0;
    for (int i = 0; i < 8; i++)
        top = ADD_BOX(world, RIGID, 500, 6 - i * 20, 20, 20, .layers = 1);
    run(world, 180);
    assert_near(hgeBody_Get(top).position.x, 500, 1);
    assert_near(hgeBody_Get(top).position.y, -134, 2.5);
    hgeBody wall = ADD_BOX(world, SOLID, 200, -500, 2, 200, .layers = 1);
    hgeBody ball = hgeWorld_Add(world, &(hgeBodyInfo){.kind = HGE_BODY_RIGID,
                                                      .collider = hgeCollider_Circle(0, 0, 3),
                                                      .position = {0, -500},
                                                      .velocity = {7000, 0},
                                                      .bounce = 0.5f});
    hgeContact contact = run_until(world, HGE_CONTACT_BEGIN, 5);
    assert_true(contact.a == wall && contact.b == ball && contact.overlap.normal.x > 0.99f);
    assert_near(contact.speed, 7000, 1);
    assert_near(hgeBody_Get(ball).velocity.x, -3500, 1);
    leave();
}

TEST(a_crate_rises_through_a_one_way_platform_and_lands_on_it)
{
    enter(MAP("---"));
    hgeBody crate = ADD_BOX(world, RIGID, 24, 40, 10, 10, .velocity = {0, -400});
    run(world, 120);
    assert_near(hgeBody_Get(crate).bounds.y2, 0, 0.3);
    hgeBody_Push(crate, (hgeVector){0, -100 * hgeBody_Get(crate).mass}, (hgeVector){20, -5});
    assert_near(hgeBody_Get(crate).velocity.y, -100, 0.1);
    assert_true(hgeBody_Get(crate).spin > 1);
    leave();
}

TEST(a_character_pushes_a_light_crate_but_not_a_heavy_one_or_through_a_wall)
{
    enter(MAP("               #", "################"));
    hgeBody hero = ADD_BOX(world, CHARACTER, 20, 4, 12, 24, .mass = 1);
    hgeBody crate = ADD_BOX(world, RIGID, 50, 8, 16, 16, .mass = 100);
    walk(world, hero, 100, 60);
    assert_near(hgeBody_Get(crate).position.x, 50, 0.5);
    assert_near(hgeBody_Get(hero).bounds.x2, 42, 0.5);
    hgeBody_Remove(crate);
    crate = ADD_BOX(world, RIGID, 60, 8, 16, 16, .mass = 1);
    walk(world, hero, 100, 240);
    assert_near(hgeBody_Get(crate).bounds.x2, 240, 0.5);
    assert_near(hgeBody_Get(hero).bounds.x2, 224, 0.7);
    assert_near(hgeBody_Get(hero).bounds.y2, 16, 0.02);
    leave();
}

TEST(a_character_walks_along_crates_and_rides_them_on_a_lift)
{
    enter(NULL);
    hgeBody lift = ADD_BOX(world, SOLID, 0, 4, 200, 8, .layers = 1), last = 0;
    for (int i = 0; i < 4; i++)
        last = ADD_BOX(world, RIGID, i * 20.5f, -10, 20, 20, .layers = 1);
    hgeBody hero = ADD_BOX(world, CHARACTER, 0, -32, 12, 24, .layers = 1);
    run(world, 30);
    walk(world, hero, 60, 62);
    hgeBody_SetVelocity(lift, 30, -60);
    walk(world, hero, 0, 120);
    hgeBodyState rider = hgeBody_Get(hero);
    assert_true(rider.ground == last);
    assert_near(rider.position.x, 122, 2);
    assert_near(rider.bounds.y2, -140, 1);
    leave();
}

TEST(a_characters_weight_tips_a_seesaw_and_a_crate_rests_on_its_head)
{
    enter(NULL);
    hgeBody plank = ADD_BOX(world, RIGID, 0, 0, 200, 8, .layers = 1);
    hgeJoint_Add(&(hgeJointInfo){.a = plank, .min_angle = -0.3f, .max_angle = 0.3f});
    hgeBody hero = ADD_BOX(world, CHARACTER, 70, -16, 12, 24, .layers = 1);
    run(world, 120);
    assert_near(hgeBody_Get(plank).angle, 0.3, 0.02);
    assert_int_equal(hgeBody_Get(hero).ground, plank);
    hgeBodyState before = hgeBody_Get(hero);
    hgeBody crate = ADD_BOX(world, RIGID, before.position.x, -100, 10, 10, .layers = 1);
    run(world, 120);
    assert_near(hgeBody_Get(crate).bounds.y2, before.bounds.y1, 1);
    assert_near(hgeBody_Get(hero).position.x, before.position.x, 1);
    leave();
}

TEST(a_press_reports_crushing_a_crate)
{
    enter(MAP("    ", "####"));
    hgeBody crate = ADD_BOX(world, RIGID, 32, 8, 16, 16, .layers = 1);
    hgeBody press = ADD_BOX(world, SOLID, 32, -20, 40, 20, .velocity = {0, 60});
    hgeContact crush = run_until(world, HGE_CONTACT_CRUSH, 26);
    assert_true(crush.a == crate && crush.b == press);
    leave();
}

// A box at (100, 0), hung from the origin for ten seconds.
static hgeBodyState hung(hgeJointInfo info)
{
    info.a = ADD_BOX(world, RIGID, 100, 0, 10, 10, .drag = 3, .ignores = 1);
    info.anchor = (hgeVector){100, 0};
    assert_true(hgeJoint_Add(&info));
    run(world, 600);
    return hgeBody_Get(info.a);
}

TEST(each_joint_holds_in_its_own_way)
{
    enter(NULL);
    const double sag = 900 / pow(2 * 3.14159265 * 2, 2);
    assert_near(hung((hgeJointInfo){.kind = HGE_JOINT_ROD}).position.y, 100, 0.5);
    assert_near(hung((hgeJointInfo){.kind = HGE_JOINT_ROPE, .length = 150}).position.y, 150, 0.5);
    assert_near(hung((hgeJointInfo){.kind = HGE_JOINT_SPRING, .frequency = 2}).position.y,
                100 + sag, 0.6);
    assert_near(hung((hgeJointInfo){.kind = HGE_JOINT_WELD, .other_anchor = {0, 9}}).position.y, 0,
                0.1);
    hgeBodyState slid = hung((hgeJointInfo){.kind = HGE_JOINT_SLIDER, .other_anchor = {130, 40}});
    assert_near(hgeVector_Distance(slid.position, (hgeVector){130, 40}), 0, 0.5);
    hgeJointInfo wheel = {.kind = HGE_JOINT_WHEEL, .other_anchor = {100, -30}, .frequency = 2};
    assert_near(hung(wheel).position.y, sag, 0.6);

    hgeBody mill = ADD_BOX(world, RIGID, 0, 500, 50, 10, .layers = 1);
    hgeJoint hinge = hgeJoint_Add(&(hgeJointInfo){.a = mill, .anchor = {0, 500}});
    hgeJoint_SetMotor(hinge, 2, INFINITY);
    run(world, 30);
    assert_near(hgeBody_Get(mill).angle, 1, 0.05);
    hgeJoint_Remove(hinge);
    hgeJoint_Remove(hinge);
    run(world, 30);
    assert_true(hgeBody_Get(mill).position.y > 600);
    assert_int_equal(hgeJoint_Add(&(hgeJointInfo){.a = mill, .b = mill}), 0);
    assert_logged("two bodies of one world");
    forget_logged();
    leave();
}

static hgeRandom random_source;

// Often a number that is wild, or that makes things coincide.
static float wild(void)
{
    static const float numbers[] = {0, 0, 0, 16, 16, 32, -16, 1e-30f, 1e-3f, 1e6f, -1e30f, NAN};
    int choice = hgeRandom_NextInt(&random_source, 0, 2 * COUNT(numbers));
    return choice < COUNT(numbers) ? numbers[choice] : hgeRandom_NextFloat(&random_source, -9, 60);
}

static hgeVector wild_vector(void)
{
    hgeVector vector = {wild(), 0};
    vector.y = wild();
    return vector;
}

static void meddle(hgeBody *body, hgeBody other)
{
    hgeVector one = wild_vector(), two = wild_vector();
    hgeBodyInfo info = {.collider = {{one, two, {one.x, two.y}}}, .position = wild_vector()};
    int choice = hgeRandom_NextInt(&random_source, 0, 11);
    if (choice < 7) {
        info.kind = choice < 3 ? choice : HGE_BODY_RIGID;
        info.collider.count = hgeRandom_NextInt(&random_source, 1, 4);
        info.collider.radius = wild();
        info.mass = wild();
        info.upright = wild() == 16;
        info.bounce = wild();
        hgeBody_Remove(*body);
        *body = hgeWorld_Add(world, &info);
    } else if (choice == 7) {
        hgeBody_Push(*body, one, two);
    } else if (choice == 8) {
        hgeBody_Place(*body, one.x, one.y, two.x);
    } else if (choice == 9) {
        hgeBody_SetVelocity(*body, one.x, one.y);
        hgeBody_SetSpin(*body, two.x);
    } else {
        hgeJointInfo joint = {.a = *body, .b = other, .anchor = one, .other_anchor = two};
        joint.kind = hgeRandom_NextInt(&random_source, 0, HGE_JOINT_WHEEL);
        joint.frequency = wild();
        hgeJoint_SetMotor(hgeJoint_Add(&joint), one.x, two.x);
    }
}

static double play_wildly(int seed)
{
    random_source = hgeRandom_Make(seed);
    enter(MAP("    ", " /- ", "####"));
    hgeBody bodies[12] = {0};
    double sum = 0;
    for (int step = 0; step < 300; step++) {
        meddle(&bodies[step % COUNT(bodies)], bodies[step * 7 % 11]);
        hgeWorld_Step(world, step % 50 ? STEP : fminf(wild(), 0.1f));
        for (int i = 0; i < COUNT(bodies); i++) {
            hgeBodyState state = hgeBody_Get(bodies[i]);
            sum += (double)state.position.x + state.velocity.y + state.angle + state.spin;
        }
        forget_logged();
    }
    leave();
    return sum;
}

TEST(wild_bodies_stay_finite_and_repeat_exactly)
{
    for (int seed = 1; seed <= 30; seed++) {
        double first = play_wildly(seed);
        assert_true(isfinite(first));
        void *shift = malloc((size_t)seed * 100); // so that addresses differ
        assert_exactly(play_wildly(seed), first);
        free(shift);
    }
}

RUN_TESTS(CASE(a_crate_slides_over_tiles_without_catching_even_where_one_was_replaced),
          CASE(a_stack_stands_and_a_fast_ball_bounces_off_a_thin_wall),
          CASE(a_crate_rises_through_a_one_way_platform_and_lands_on_it),
          CASE(a_character_pushes_a_light_crate_but_not_a_heavy_one_or_through_a_wall),
          CASE(a_character_walks_along_crates_and_rides_them_on_a_lift),
          CASE(a_characters_weight_tips_a_seesaw_and_a_crate_rests_on_its_head),
          CASE(a_press_reports_crushing_a_crate), CASE(each_joint_holds_in_its_own_way),
          CASE(wild_bodies_stay_finite_and_repeat_exactly))
