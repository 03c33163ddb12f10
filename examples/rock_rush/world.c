#include "world.h"

#include <hge/hge.h>

#include <math.h>

#define FULL_TURN 6.2831853f
#define SMALLEST_ROCK 18.0f
#define MARGIN 60.0f // things wrap around this far outside the screen

enum {
    BEST_MULTIPLIER = 20
};

static hgeVector heading(float angle, float length)
{
    return hgeVector_Rotate(hgeVector_Make(length, 0), angle);
}

static hgeVector scatter(float slowest, float fastest)
{
    float angle = hgeRandom_Float(0, FULL_TURN);
    return heading(angle, hgeRandom_Float(slowest, fastest));
}

static void add(World *world, Thing thing)
{
    for (int i = 0; i < MOST_THINGS; i++) {
        if (world->things[i].kind == GONE) {
            world->things[i] = thing;
            return;
        }
    }
}

static void add_sparks(World *world, hgeVector at, int count, uint32_t color)
{
    for (int i = 0; i < count; i++) {
        Thing spark = {
            .kind = SPARK, .at = at, .speed = scatter(40, 320), .radius = 14, .color = color};
        spark.life = hgeRandom_Float(0.2f, 0.8f);
        add(world, spark);
    }
}

static void add_rock(World *world, hgeVector at, hgeVector speed, float radius)
{
    Thing rock = {.kind = ROCK, .at = at, .speed = speed, .radius = radius, .life = INFINITY};
    rock.angle = hgeRandom_Float(0, FULL_TURN);
    rock.spin = hgeRandom_Float(-1.5f, 1.5f);
    rock.color =
        hgeColorHSV_GetHWColor(hgeColorHSV_Make(hgeRandom_Float(0.95f, 1.12f), 0.3f, 1, 1));
    add(world, rock);
}

static void send_rock(World *world)
{
    hgeVector at = {hgeRandom_Float(0, WIDTH), -MARGIN};
    if (hgeRandom_Int(0, 1))
        at = hgeVector_Make(-MARGIN, hgeRandom_Float(0, HEIGHT));
    add_rock(world, at, scatter(50, 130 - world->time_left), 46);
}

void world_start(World *world)
{
    *world = (World){.multiplier = 1, .shields = 3, .time_left = ROUND_SECONDS, .safe_for = 1};
    world->ship = (Thing){.at = {WIDTH / 2.0f, HEIGHT / 2.0f}, .radius = 14};
    for (int i = 0; i < 5; i++)
        send_rock(world);
}

bool world_is_over(const World *world)
{
    return world->time_left <= 0 || world->shields < 0;
}

static float distance(const Thing *a, const Thing *b)
{
    return hgeVector_Length(hgeVector_Subtract(a->at, b->at)) - a->radius - b->radius;
}

static float wrap(float position, float size)
{
    return position < -MARGIN ? size + MARGIN : (position > size + MARGIN ? -MARGIN : position);
}

static void move(Thing *thing, hgeVector push, float drag, float delta)
{
    thing->speed = hgeVector_Scale(hgeVector_Add(thing->speed, hgeVector_Scale(push, delta)),
                                   expf(-drag * delta));
    thing->at = hgeVector_Add(thing->at, hgeVector_Scale(thing->speed, delta));
    thing->angle += thing->spin * delta;
}

static void break_rock(World *world, Thing *rock)
{
    Thing broken = *rock;
    rock->kind = GONE;
    world->rocks_broken++;
    world->score += 10 * world->multiplier;
    world->shake = fmaxf(world->shake, broken.radius / 10);
    add_sparks(world, broken.at, (int)broken.radius / 2, 0xFFFF9040);
    if (broken.radius <= SMALLEST_ROCK) {
        add(world,
            (Thing){.kind = GEM, .at = broken.at, .speed = broken.speed, .radius = 14, .life = 6});
        return;
    }
    for (int i = 0; i < 2; i++)
        add_rock(world, broken.at, scatter(60, 150), broken.radius * 0.62f);
}

static void fly(World *world, const Controls *controls, float delta)
{
    Thing *ship = &world->ship;
    ship->angle = controls->aim;
    move(ship, hgeVector_Scale(controls->move, 1900), 5, delta);
    ship->at =
        hgeVector_Make(fminf(fmaxf(ship->at.x, 0), WIDTH), fminf(fmaxf(ship->at.y, 0), HEIGHT));
    world->reload -= delta;
    if (!controls->fire || world->reload > 0)
        return;
    world->reload = 0.16f;
    world->shots_fired++;
    // Gems earn a wider volley.
    int shots = 1 + world->multiplier / 7;
    for (int i = 0; i < shots; i++) {
        float angle = ship->angle + 0.14f * ((float)i - (float)(shots - 1) / 2);
        add(world, (Thing){.kind = SHOT,
                           .at = hgeVector_Add(ship->at, heading(angle, 24)),
                           .speed = heading(angle, 760),
                           .radius = 6,
                           .angle = angle,
                           .life = 0.8f,
                           .color = 0xFF80E0FF});
    }
}

static void update_gem(World *world, Thing *gem, bool has_ship, float delta)
{
    float gap = has_ship ? distance(gem, &world->ship) : INFINITY;
    hgeVector towards = hgeVector_Normalize(hgeVector_Subtract(world->ship.at, gem->at));
    move(gem, hgeVector_Scale(towards, gap < 110 ? 1800 : 0), 2.5f, delta);
    if (gap > 0)
        return;
    gem->kind = GONE;
    world->gems_taken++;
    world->score += 25 * world->multiplier;
    world->multiplier += world->multiplier < BEST_MULTIPLIER;
    add_sparks(world, gem->at, 8, 0xFF50FFB0);
}

static void update_rock(World *world, Thing *rock, bool has_ship)
{
    rock->at = hgeVector_Make(wrap(rock->at.x, WIDTH), wrap(rock->at.y, HEIGHT));
    if (has_ship && world->safe_for <= 0 && distance(rock, &world->ship) < 0) {
        break_rock(world, rock);
        add_sparks(world, world->ship.at, 50, 0xFF80C0FF);
        world->hits_taken++;
        world->shields--;
        world->multiplier = 1;
        world->safe_for = 2;
        world->shake = 14;
        return;
    }
    for (Thing *shot = world->things; shot < world->things + MOST_THINGS; shot++) {
        if (shot->kind == SHOT && distance(rock, shot) < 0) {
            shot->kind = GONE;
            break_rock(world, rock);
            return;
        }
    }
}

void world_update(World *world, const Controls *controls, float delta)
{
    world->shots_fired = world->rocks_broken = world->gems_taken = world->hits_taken = 0;
    world->shake *= expf(-8 * delta);
    if (controls) {
        world->time_left -= delta;
        world->safe_for -= delta;
        world->next_rock -= delta;
        fly(world, controls, delta);
    }
    if (world->next_rock < 0) {
        world->next_rock = 0.9f + world->time_left / 40;
        send_rock(world);
    }
    for (Thing *thing = world->things; thing < world->things + MOST_THINGS; thing++) {
        thing->life -= delta;
        if (thing->life <= 0 || (thing->kind == SHOT && !controls))
            thing->kind = GONE;
        if (thing->kind == GEM)
            update_gem(world, thing, controls, delta);
        else if (thing->kind != GONE)
            move(thing, hgeVector_Make(0, 0), thing->kind == SPARK ? 3 : 0, delta);
        if (thing->kind == ROCK)
            update_rock(world, thing, controls);
    }
}
