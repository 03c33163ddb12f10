// The creatures of the keep, and its traps.
#include "world.h"

#include <math.h>

#define ORB_SPEED 75.0f

static bool sees_hero(const World *world, const Thing *creature, float range)
{
    hgeVector hero = world->things[0].at;
    return hgeVector_Distance(creature->at, hero) < range &&
           world_is_clear(world, creature->at, hero);
}

// Over water and lava, but not through walls or each other.
static void drift_to_hero(World *world, Thing *creature, float speed)
{
    hgeVector way = way_to(creature->at, world->things[0].at);
    for (Thing *other = world->things; other < world->things + world->count; other++) {
        if (other->kind == creature->kind && things_touch(other, creature))
            way = hgeVector_Add(way, way_to(other->at, creature->at));
    }
    creature->speed = hgeVector_Lerp(creature->speed, hgeVector_Scale(way, speed), 0.05f);
    hgeVector next = hgeVector_Add(creature->at, hgeVector_Scale(creature->speed, STEP));
    if (!world_has(world, "wall", (hgeVector){next.x, creature->at.y}))
        creature->at.x = next.x;
    if (!world_has(world, "wall", (hgeVector){creature->at.x, next.y}))
        creature->at.y = next.y;
    if (things_touch(creature, &world->things[0]))
        hero_hurt(world, creature);
}

static void cast_orb(World *world, const Thing *caster, hgeVector way)
{
    Thing *orb = world_add(world, ORB, caster->at);
    if (orb)
        orb->speed = hgeVector_Scale(way, ORB_SPEED);
}

void shade_step(World *world, Thing *shade)
{
    shade->active = shade->active || sees_hero(world, shade, 110);
    bool lunging = fmodf(shade->timer + shade->at.x / 999, 2) > 1.5f;
    if (shade->active)
        drift_to_hero(world, shade, lunging ? 110 : 36);
}

// Its eye opens as a warning, for as long as it has the hero in sight.
void watcher_step(World *world, Thing *watcher)
{
    if (!sees_hero(world, watcher, 145))
        watcher->timer = 0;
    if (watcher->timer > 1.6f) {
        watcher->timer = 0;
        cast_orb(world, watcher, way_to(watcher->at, world->things[0].at));
        world_tell(world, ORB_CAST, watcher->at);
    }
}

void gloom_step(World *world, Thing *gloom)
{
    gloom->active = world_count_braziers(world, false) == 0; // in the light, it can be hurt
    drift_to_hero(world, gloom, 22);
    if (gloom->timer < 2 + 1.5f * (float)gloom->health / GLOOM_HEALTH)
        return;
    gloom->timer = 0;
    hgeVector way = way_to(gloom->at, world->things[0].at);
    for (int i = 0; i < 12; i++)
        cast_orb(world, gloom, hgeVector_Rotate(way, (float)i * TURN / 12));
    world_tell(world, ORB_CAST, gloom->at);
}

void orb_step(World *world, Thing *orb)
{
    orb->at = hgeVector_Add(orb->at, hgeVector_Scale(orb->speed, STEP));
    bool hits = things_touch(orb, &world->things[0]) && !hero_is_dashing(world);
    if (hits)
        hero_hurt(world, orb);
    for (Thing *thing = world->things; thing < world->things + world->count; thing++)
        hits |= thing->kind == PILLAR && things_touch(orb, thing);
    if (hits || orb->timer > 4 || world_has(world, "wall", orb->at))
        orb->kind = GONE;
}

// They rise in a wave that runs across the level.
int spikes_height(const World *world, const Thing *spikes)
{
    float time = fmodf(world->time + (spikes->at.x + spikes->at.y) / 200, 2);
    return (time > 1) + (time > 1.4f);
}

void spikes_step(World *world, Thing *spikes)
{
    if (things_touch(spikes, &world->things[0]) && spikes_height(world, spikes) == 2)
        hero_hurt(world, spikes);
}

// The two braziers farthest from the hero go out, and a shade rises from each.
static void snuff_braziers(World *world)
{
    hgeVector hero = world->things[0].at;
    for (int i = 0; i < 2; i++) {
        Thing *farthest = NULL;
        for (Thing *thing = world->things; thing < world->things + world->count; thing++) {
            if (thing->kind == BRAZIER && thing->active &&
                (!farthest ||
                 hgeVector_Distance(thing->at, hero) > hgeVector_Distance(farthest->at, hero)))
                farthest = thing;
        }
        if (!farthest)
            return;
        farthest->active = false;
        world_tell(world, BANISHED, farthest->at);
        Thing *shade = world_add(world, SHADE, farthest->at);
        if (shade)
            shade->active = true;
    }
}

static void break_the_night(World *world)
{
    for (Thing *thing = world->things; thing < world->things + world->count; thing++) {
        if (thing_is_creature(thing) || thing->kind == ORB) {
            world_tell(world, thing->kind == GLOOM ? OPENED : BANISHED, thing->at);
            thing->kind = GONE;
        }
    }
    world_end(world, ESCAPED);
}

void creature_strike(World *world, Thing *creature, const Thing *ember)
{
    if (creature->kind == GLOOM && !creature->active)
        return;
    creature->health--;
    creature->dazed = 0.15f;
    world_tell(world, STRUCK, creature->at);
    if (creature->kind == GLOOM) {
        if (creature->health == 0)
            break_the_night(world);
        else if (creature->health % (GLOOM_HEALTH / 3) == 0)
            snuff_braziers(world);
    } else if (creature->health == 0) {
        world_tell(world, BANISHED, creature->at);
        creature->kind = GONE;
    } else {
        creature->active = true;
        creature->speed = hgeVector_Scale(ember->speed, 0.6f);
    }
}
