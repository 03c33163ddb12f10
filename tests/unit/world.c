// A world's pairs, events and questions.
#include "stepping.h"

enum {
    CROWD = 160
};

typedef struct Thing {
    hgeBody body;
    hgeBodyInfo info;
} Thing;

static hgeRandom random_source;
static Thing things[CROWD];

static float any(float low, float high)
{
    return hgeRandom_NextFloat(&random_source, low, high);
}

static void add_thing(hgeWorld *world, int index)
{
    float size = index % 40 ? any(2, 25) : any(100, 3000);
    const hgeCollider colliders[] = {hgeCollider_Circle(any(-3, 3), 0, size),
                                     hgeCollider_Box(-size, -5, size, any(1, 40)),
                                     hgeCollider_Capsule(0, -size, 3, size, 4)};
    hgeBodyInfo *info = &things[index].info;
    *info = (hgeBodyInfo){.collider = colliders[hgeRandom_NextInt(&random_source, 0, 2)],
                          .position = {any(-300, 300), any(-300, 300) + (index % 9 ? 0 : 1e5f)},
                          .velocity = {any(-600, 600), any(-600, 600)},
                          .spin = index % 3 ? 0 : any(-5, 5),
                          .layers = hgeRandom_NextInt(&random_source, 1, 7),
                          .ignores = hgeRandom_NextInt(&random_source, 0, 3),
                          .user = &things[index]};
    things[index].body = hgeWorld_Add(world, info);
}

static hgeCollider placed(int index)
{
    hgeBodyState state = hgeBody_Get(things[index].body);
    return hgeCollider_Place(&things[index].info.collider, state.position.x, state.position.y,
                             state.angle);
}

static int index_of(hgeBody body)
{
    return (int)((Thing *)hgeBody_Get(body).user - things);
}

// Bodies that are apart after a step may have met during it.
static bool have_crossed(int a, int b)
{
    hgeCollider starts[2];
    hgeVector ways[2];
    for (int i = 0; i < 2; i++) {
        const Thing *thing = &things[i ? b : a];
        const hgeBodyState end = hgeBody_Get(thing->body);
        ways[i] = hgeVector_Scale(end.velocity, STEP);
        starts[i] = hgeCollider_Place(&thing->info.collider, end.position.x - ways[i].x,
                                      end.position.y - ways[i].y, end.angle - end.spin * STEP);
    }
    starts[0].radius += 0.05f;
    return hgeCollider_Sweep(&starts[0], ways[0].x - ways[1].x, ways[0].y - ways[1].y, &starts[1],
                             NULL);
}

static void check_pairs(hgeWorld *world)
{
    static bool listed[CROWD][CROWD];
    memset(listed, 0, sizeof listed);
    const hgeContact *contact;
    for (int i = 0; (contact = hgeWorld_GetContact(world, i)); i++) {
        int a = index_of(contact->a), b = index_of(contact->b);
        assert_false(listed[a][b]);
        listed[a][b] = listed[b][a] = true;
    }
    for (int a = 0; a < CROWD; a++) {
        for (int b = 0; b < a; b++) {
            const hgeBodyInfo *one = &things[a].info, *other = &things[b].info;
            hgeCollider first = placed(a), second = placed(b);
            hgeOverlap overlap;
            bool meet = one->layers & ~other->ignores && other->layers & ~one->ignores;
            bool touch = hgeCollider_Overlap(&first, &second, &overlap) && meet;
            if (fabsf(overlap.depth) > 0.05f && (touch || !meet || !have_crossed(a, b)))
                assert_int_equal(listed[a][b], touch);
        }
    }
}

static void check_questions(hgeWorld *world)
{
    hgeVector from = {any(-600, 600), any(-600, 600)}, to = {any(-600, 600), any(-600, 600)};
    hgeCollider area = hgeCollider_Circle(from.x, from.y, any(1, 60));
    hgeCollider point = hgeCollider_Circle(from.x, from.y, 0);
    const hgeWorldFilter filter = {.layers = 4, .except = things[1].body};
    int count = 0;
    float nearest = -INFINITY, ray_share = 1, sweep_share = 1;
    for (int i = 0; i < CROWD; i++) {
        if (i == 1 || !(things[i].info.layers & 4))
            continue;
        hgeCollider collider = placed(i);
        hgeOverlap overlap;
        hgeHit hit;
        count += hgeCollider_Overlap(&area, &collider, NULL);
        hgeCollider_Overlap(&point, &collider, &overlap);
        nearest = fmaxf(nearest, overlap.depth);
        hgeCollider_CastRay(&collider, from, to, &hit);
        ray_share = fminf(ray_share, hit.share);
        hgeCollider_Sweep(&area, to.x - from.x, to.y - from.y, &collider, &hit);
        sweep_share = fminf(sweep_share, hit.share);
    }
    hgeBody found[2];
    assert_int_equal(hgeWorld_Find(world, &area, &filter, found, COUNT(found)), count);
    hgeCollider closest = placed(index_of(hgeWorld_FindNearest(world, from, INFINITY, &filter)));
    hgeOverlap overlap;
    hgeCollider_Overlap(&point, &closest, &overlap);
    assert_exactly(overlap.depth, nearest);
    hgeWorldHit hit;
    hgeWorld_CastRay(world, from, to, &filter, &hit);
    assert_exactly(hit.share, ray_share);
    hgeWorld_Sweep(world, &area, to.x - from.x, to.y - from.y, &filter, &hit);
    assert_exactly(hit.share, sweep_share);
}

TEST(pairs_events_and_questions_agree_with_brute_force)
{
    random_source = hgeRandom_Make(3);
    hgeWorld *world = hgeWorld_Create(NULL, 0, 0);
    for (int i = 0; i < CROWD; i++)
        add_thing(world, i);
    int open = 0, begun = 0;
    for (int step = 0; step < 30; step++) {
        hgeWorld_Step(world, STEP);
        for (hgeContact contact; hgeWorld_NextEvent(world, &contact);) {
            open += contact.type == HGE_CONTACT_BEGIN ? 1 : -1;
            begun += contact.type == HGE_CONTACT_BEGIN;
        }
        assert_true(hgeWorld_GetContact(world, open - 1) && !hgeWorld_GetContact(world, open));
        check_pairs(world);
        // Questions see at once what is added, removed and put elsewhere, be it few or many.
        for (int change = 0; change < (step % 10 ? 6 : 100); change++) {
            int index = hgeRandom_NextInt(&random_source, 0, CROWD - 1);
            if (change % 2) {
                hgeBody_Remove(things[index].body);
                add_thing(world, index);
            } else {
                hgeBody_Place(things[index].body, any(-300, 300), any(-300, 300), any(0, 7));
            }
            check_questions(world);
        }
    }
    assert_true(begun > 300);
    assert_quiet();
    hgeWorld_Destroy(world);
}

TEST(a_contact_begins_once_and_ends_once)
{
    hgeWorld *world = hgeWorld_Create(NULL, 0, 0);
    hgeBody coin = ADD_BOX(world, SENSOR, 100, 0, 10, 10, .layers = 2);
    hgeBody hero = ADD_BOX(world, SENSOR, 0, 0, 10, 10, .layers = 4, .velocity = {120, 0});
    hgeContact contact = run_until(world, HGE_CONTACT_BEGIN, 60);
    assert_false(hgeContact_Match(&contact, 4, 4));
    assert_true(hgeContact_Match(&contact, 4, 2) && contact.a == hero && contact.b == coin);
    assert_true(contact.overlap.normal.x == -1 && contact.speed == 120);
    assert_int_equal(run_until(world, HGE_CONTACT_BEGIN, 3).a, 0);
    hgeBody_SetLayers(hero, 4, 2);
    assert_int_equal(run_until(world, HGE_CONTACT_END, 1).a, coin);
    hgeWorld_Destroy(world);
    assert_false(hgeBody_Get(hero).exists);
}

TEST(a_bullet_that_is_removed_by_its_first_hit_has_no_second)
{
    hgeWorld *world = hgeWorld_Create(NULL, 0, 0);
    hgeBody bullet = ADD_BOX(world, SENSOR, 0, 0, 30, 30, .layers = 2);
    for (int i = -1; i <= 1; i++)
        ADD_BOX(world, SENSOR, i * 12, 0, 10, 10, .layers = 4);
    int counts[4] = {0};
    for (int step = 0; step < 3; step++) {
        hgeWorld_Step(world, STEP);
        for (hgeContact contact; hgeWorld_NextEvent(world, &contact);) {
            counts[contact.type]++;
            hgeBody_Remove(bullet);
            for (int i = 0; i < 100; i++) // which moves the others in memory
                ADD_BOX(world, SENSOR, 100 + i * 20, step * 20, 5, 5, .layers = 8);
        }
    }
    assert_true(counts[HGE_CONTACT_BEGIN] == 1 && counts[HGE_CONTACT_END] == 1);
    assert_quiet();
    hgeWorld_Destroy(world);
}

TEST(sensors_rays_and_sweeps_meet_the_map)
{
    hgeTileMap *map = MAP("   #", "-- #", "####");
    hgeWorld *world = hgeWorld_Create(map, 0, 0);
    assert_null(hgeWorld_Create(map, 0, 0));
    assert_logged("already in another world");
    hgeBody bullet = ADD_BOX(world, SENSOR, 0, 18, 4, 4, .velocity = {120, 0});
    hgeContact contact = run_until(world, HGE_CONTACT_BEGIN, 60);
    assert_true(hgeContact_Match(&contact, 1, HGE_MAP_LAYER) && contact.a == bullet && !contact.b);
    assert_near(contact.overlap.point.x, 48, 2);
    hgeWorldHit hit;
    hgeVector high = {8, 0}, low = {8, 40};
    assert_true(hgeWorld_CastRay(world, high, low, NULL, &hit) && hit.point.y == 16);
    assert_true(
        hgeWorld_CastRay(world, high, low, &(hgeWorldFilter){.ignore_one_way = true}, &hit));
    assert_exactly(hit.point.y, 32);
    assert_true(hgeWorld_CastRay(world, low, high, NULL, &hit) && hit.inside);
    hgeCollider ball = hgeCollider_Circle(4, 28, 4);
    assert_true(hgeWorld_Sweep(world, &ball, 80, 0, NULL, &hit) && hit.solid.column == 3);
    assert_near(hit.share, 0.5, 1e-6);
    hgeTileMap_Destroy(map);
    assert_false(hgeWorld_CastRay(world, high, low, NULL, NULL));
    hgeWorld_Destroy(world);
}

TEST(a_sensor_in_the_open_notices_a_tile_that_is_put_on_it)
{
    hgeTileMap *map = MAP("         #");
    hgeWorld *world = hgeWorld_Create(map, 0, 0);
    hgeBody sensor = ADD_BOX(world, SENSOR, 8, 8, 4, 4, .layers = 1);
    assert_int_equal(run_until(world, HGE_CONTACT_BEGIN, 2).a, 0);
    const hgeMapLayer *layer = hgeTileMap_GetLayer(map, 0);
    hgeTileMap_SetTile(map, layer, 0, 0, hgeTileMap_GetTile(map, layer, 9, 0, NULL), 0);
    assert_int_equal(run_until(world, HGE_CONTACT_BEGIN, 1).a, sensor);
    hgeWorld_Destroy(world);
    hgeTileMap_Destroy(map);
}

TEST(drawn_places_lie_between_steps)
{
    hgeWorld *world = hgeWorld_Create(NULL, 0, 0);
    hgeBody body = ADD_BOX(world, SENSOR, 0, 0, 4, 4, .layers = 1);
    hgeBody_MoveTo(body, 10, 0);
    hgeBody_SetSpin(body, 60);
    run(world, 1);
    hgeWorld_Interpolate(world, 0.25f);
    hgeBodyState now = hgeBody_Get(body);
    assert_true(now.position.x == 10 && now.drawn.x == 2.5f);
    assert_near(now.drawn_angle, 0.25, 1e-6);
    run(world, 2);
    assert_true(hgeBody_Get(body).drawn.x == 10 && hgeBody_Get(body).velocity.x == 0);
    hgeWorld_Destroy(world);
}

TEST(bad_numbers_are_reported_and_change_nothing)
{
    hgeWorld *world = hgeWorld_Create(NULL, 0, 0);
    assert_int_equal(hgeWorld_Add(world, &(hgeBodyInfo){0}), 0);
    assert_logged("its collider is empty");
    assert_int_equal(ADD_BOX(world, RIGID, NAN, 0, 4, 4, .layers = 1), 0);
    assert_logged("one of its numbers is not finite");
    hgeBody body = ADD_BOX(world, CHARACTER, 1, 2, 4, 4, .layers = 1);
    hgeBody_SetVelocity(body, NAN, 0);
    assert_logged("velocity is not a finite number");
    hgeBody_Place(body, 0, INFINITY, 0);
    hgeBody_MoveTo(body, NAN, 0);
    hgeBody_Push(body, (hgeVector){NAN, 0}, (hgeVector){0});
    hgeWorld_SetGravity(world, 0, NAN);
    hgeWorld_Step(world, NAN);
    run(world, 2);
    assert_true(hgeBody_Get(body).position.x == 1 && hgeBody_Get(body).position.y == 2);
    hgeWorld_Destroy(world);
}

TEST(one_call_draws_bodies_the_map_and_paths)
{
    start(64, 48);
    hgeTileMap *map = MAP("    ", "    ", "   #");
    hgeWorld *world = hgeWorld_Create(map, 0, 0);
    hgePaths *paths = hgePaths_Create(&(hgePathsInfo){.map = map});
    ADD_BOX(world, CHARACTER, 10, 38, 12, 12, .layers = 1);
    hgePaths_Find(paths, (hgeVector){8, 8}, (hgeVector){56, 8}, NULL, 0);
    begin();
    hgeWorld_RenderDebug(world, paths);
    hgeGfx_EndScene();
    assert_pixel(10, 38, 0xFF123012);
    assert_pixel(30, 8, 0xFF40FFFF);
    assert_pixel(56, 40, 0xFF501414);
    assert_pixel(30, 24, 0xFF000000);
    hgePaths_Destroy(paths);
    hgeWorld_Destroy(world);
    hgeTileMap_Destroy(map);
}

RUN_TESTS(CASE(a_sensor_in_the_open_notices_a_tile_that_is_put_on_it),
          CASE(pairs_events_and_questions_agree_with_brute_force),
          CASE(a_contact_begins_once_and_ends_once),
          CASE(a_bullet_that_is_removed_by_its_first_hit_has_no_second),
          CASE(sensors_rays_and_sweeps_meet_the_map), CASE(drawn_places_lie_between_steps),
          CASE(bad_numbers_are_reported_and_change_nothing),
          CASE(one_call_draws_bodies_the_map_and_paths))
