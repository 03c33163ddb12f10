// The moths, their nests, and the sparks that burn them.
#include "level.h"

enum {
    TO_HERO // the one flow field
};

static const float waking_distance = 1300, moth_speed = 230, burst_radius = 85;

static void hatch(Level *level, Thing *nest)
{
    Moth *moth = level->moths;
    while (moth->body)
        moth++;
    hgeVector fan = {0, -hgeRandom_NextFloat(&level->random, 400, 1300)};
    fan = hgeVector_Rotate(fan, hgeRandom_NextFloat(&level->random, -1.4f, 1.4f));
    hgeBodyInfo info = {HGE_BODY_CHARACTER,
                        hgeCollider_Box(-17, -17, 34, 34),
                        .position = hgeBody_Get(nest->body).position,
                        .velocity = fan,
                        .layers = MOTH,
                        .ignores = HERO | CRATE | LIFT,
                        .user = moth,
                        .weightless = true,
                        .jostles = true};
    *moth = (Moth){hgeWorld_Add(level->world, &info), nest, 20};
    hgeBody_SetDropThrough(moth->body, true);
    nest->moths++;
    level->moth_count++;
}

static void wake_nest(Level *level, Thing *nest)
{
    hgeVector at = hgeBody_Get(nest->body).position;
    float distance = hgePaths_GetDistance(level->paths, TO_HERO, at.x, at.y);
    if (distance < 0 || distance > waking_distance)
        return;
    level->queen_is_awake |= hgeProperties_GetBool(nest->object->properties, "queen", false);
    // Each nest has only so many, and lets a few out in each step.
    int brood = hgeProperties_GetInt(nest->object->properties, "moths", 0);
    for (int i = 0; i <= brood / 100 && nest->moths < brood && level->moth_count < MOST_MOTHS; i++)
        hatch(level, nest);
}

static void fly(const Level *level, const Moth *moth, float delta)
{
    hgeBodyState now = hgeBody_Get(moth->body);
    int seed = (int)(moth - level->moths);
    hgeVector flutter = {hgeNoise_Get(seed, level->time, 0, 0),
                         hgeNoise_Get(seed, 0, level->time, 5)};
    hgeVector way = hgePaths_GetFlow(level->paths, TO_HERO, now.position.x, now.position.y);
    way = hgeVector_Scale(hgeVector_Add(way, hgeVector_Scale(flutter, 3)), moth_speed);
    hgeVector velocity = hgeVector_Lerp(now.velocity, way, 2 * delta);
    hgeBody_SetVelocity(moth->body, velocity.x, velocity.y);
}

void moths_step(Level *level, float delta)
{
    hgeVector head = hgeBody_Get(level->hero.body).position;
    head.y -= 50;
    hgePaths_SetGoals(level->paths, TO_HERO, &head, 1);
    for (int i = 0; i < level->thing_count; i++) {
        if (level->things[i].health > 0)
            wake_nest(level, &level->things[i]);
    }
    for (int i = 0; i < MOST_MOTHS; i++) {
        if (level->moths[i].body)
            fly(level, &level->moths[i], delta);
    }
}

static void fell_moth(Level *level, Moth *moth)
{
    report(MOTH_FELL, hgeBody_Get(moth->body).position, 0);
    hgeBody_Remove(moth->body);
    moth->body = 0;
    level->moth_count--;
}

// Its moths go with it.
static void fell_nest(Level *level, const Thing *nest)
{
    report(NEST_FELL, hgeBody_Get(nest->body).position, 0);
    hgeBody_Remove(nest->body);
    level->is_won |= hgeProperties_GetBool(nest->object->properties, "queen", false);
    for (Moth *moth = level->moths; moth < level->moths + MOST_MOTHS; moth++) {
        if (moth->body && (moth->nest == nest || level->is_won))
            fell_moth(level, moth);
    }
}

static void burn(Level *level, hgeBody body, hgeVector from)
{
    hgeBodyState victim = hgeBody_Get(body);
    hgeVector away = hgeVector_Normalize(hgeVector_Subtract(victim.position, from));
    away.y -= 0.7f; // which makes crates tumble
    hgeBody_Push(body, hgeVector_Scale(away, 400), from);
    if (victim.layers != MOTH && victim.layers != NEST)
        return;
    int damage = hgeRandom_NextInt(&level->random, 12, 28);
    report(DAMAGED, victim.position, damage);
    Moth *moth = victim.user;
    Thing *nest = victim.user;
    if (victim.layers == MOTH && (moth->health -= damage) <= 0)
        fell_moth(level, moth);
    else if (victim.layers == NEST && (nest->health -= damage) <= 0)
        fell_nest(level, nest);
}

void spark_burst(Level *level, hgeBody spark)
{
    enum {
        MOST_VICTIMS = 8
    };
    hgeVector at = hgeBody_Get(spark).position;
    hgeBody_Remove(spark);
    report(BURST, at, 0);
    hgeCollider blast = hgeCollider_Circle(at.x, at.y, burst_radius);
    hgeBody victims[MOST_VICTIMS];
    int count =
        hgeWorld_Find(level->world, &blast, &(hgeWorldFilter){.layers = MOTH | NEST | CRATE},
                      victims, MOST_VICTIMS);
    for (int i = 0; i < count && i < MOST_VICTIMS; i++)
        burn(level, victims[i], at);
}
