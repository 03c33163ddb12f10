// The hero, and the embers that she throws.
#include "world.h"

#define WALK_SPEED 90.0f
#define DASH_SPEED 250.0f
#define DASH_TIME 0.2f
#define DASH_REST 0.6f
#define EMBER_SPEED 220.0f
#define EMBER_RANGE 150.0f
#define EMBERS_A_SECOND 1.5f

bool hero_is_dashing(const World *world)
{
    return world->since_dash < DASH_TIME;
}

static void walk(World *world, Thing *hero)
{
    hgeVector stride = hgeVector_Scale(hero->speed, STEP);
    for (Thing *other = world->things; other < world->things + world->count; other++) {
        hgeVector next = hgeVector_Add(hero->at, stride);
        float overlap =
            thing_radius(hero) + thing_radius(other) - hgeVector_Distance(next, other->at);
        if (thing_is_obstacle(other) && overlap > 0)
            stride = hgeVector_Add(stride, hgeVector_Scale(way_to(other->at, next), overlap));
    }
    hgeRect feet;
    hgeRect_SetRadius(&feet, hero->at.x, hero->at.y, thing_radius(hero));
    hgeMapMove move = hgeTileMap_MoveBox(world->map, feet, stride.x, stride.y, NULL);
    hero->at = hgeVector_Add(hero->at, move.moved);
}

static bool is_target(const Thing *thing)
{
    return thing_is_creature(thing) || thing->kind == POT ||
           (thing->kind == BRAZIER && !thing->active);
}

// Eight directions are too few to hit anything with, so a throw leans to what it was meant for.
static hgeVector aim(World *world, hgeVector from)
{
    hgeVector best = world->facing;
    float least = 1e9f;
    for (Thing *thing = world->things; thing < world->things + world->count; thing++) {
        float distance = hgeVector_Distance(from, thing->at);
        if (!is_target(thing) || distance > EMBER_RANGE)
            continue;
        float ahead = hgeVector_Dot(way_to(from, thing->at), world->facing);
        float doubt = distance * (1.3f - ahead) * (thing->kind == POT ? 3.0f : 1.0f);
        if (ahead > 0.6f && doubt < least && world_is_clear(world, from, thing->at)) {
            best = way_to(from, thing->at);
            least = doubt;
        }
    }
    return best;
}

static void throw_ember(World *world, const Thing *hero)
{
    Thing *ember = world_add(world, EMBER, hero->at);
    if (!ember)
        return;
    ember->speed = hgeVector_Scale(aim(world, hero->at), EMBER_SPEED);
    world->embers--;
    world_tell(world, THREW, hero->at);
}

void hero_step(World *world, Orders orders)
{
    Thing *hero = &world->things[0];
    world->since_dash += STEP;
    world->embers = hgeApproach(world->embers, FULL_LANTERN, EMBERS_A_SECOND * STEP);
    if (hgeVector_Length(orders.way) > 0.2f && !hero_is_dashing(world))
        world->facing = hgeVector_Normalize(orders.way);
    if (orders.dash && world->since_dash > DASH_REST) {
        world->since_dash = 0;
        world_tell(world, DASHED, hero->at);
    }
    if (orders.throw &&world->embers >= 1)
        throw_ember(world, hero);
    hero->speed = hero_is_dashing(world)
                      ? hgeVector_Scale(world->facing, DASH_SPEED)
                      : hgeVector_Lerp(hero->speed, hgeVector_Scale(orders.way, WALK_SPEED), 0.3f);
    walk(world, hero);
}

void hero_hurt(World *world, const Thing *by)
{
    Thing *hero = &world->things[0];
    if (hero->dazed > 0 || hero_is_dashing(world))
        return;
    hero->dazed = 1.2f;
    hero->speed = hgeVector_Scale(way_to(by->at, hero->at), 300);
    world_tell(world, WAS_HURT, hero->at);
    if (--hero->health == 0)
        world_end(world, FALLEN);
}

static void burn(World *world, Thing *thing, const Thing *ember)
{
    if (thing_is_creature(thing)) {
        creature_strike(world, thing, ember);
    } else if (thing->kind == BRAZIER && !thing->active) {
        thing->active = true;
        thing->timer = 0;
        world_tell(world, KINDLED, thing->at);
    } else if (thing->kind == POT) {
        thing->kind = GONE;
        world_tell(world, SHATTERED, thing->at);
        world_add(world, world->things[0].health < FULL_HEALTH ? HEART : GEM, thing->at);
    }
}

void ember_step(World *world, Thing *ember)
{
    ember->at = hgeVector_Add(ember->at, hgeVector_Scale(ember->speed, STEP));
    world_tell(world, EMBER_FLEW, ember->at);
    bool spent = ember->timer * EMBER_SPEED > EMBER_RANGE || world_has(world, "wall", ember->at);
    for (Thing *thing = world->things; thing < world->things + world->count; thing++) {
        if (!spent && (thing_is_obstacle(thing) || thing_is_creature(thing)) &&
            things_touch(ember, thing) &&
            hgeVector_Dot(ember->speed, way_to(ember->before, thing->at)) > 0) {
            burn(world, thing, ember);
            spent = true;
        }
    }
    if (spent) {
        world_tell(world, EMBER_BURST, ember->at);
        ember->kind = GONE;
    }
}
