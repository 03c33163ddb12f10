// How the fox runs, jumps, shoots and is hurt.
#include "level.h"

#include <math.h>

static const float run_speed = 500, jump_speed = 1100, spark_speed = 1500, spark_range = 900;

void hero_add(Level *level, hgeVector feet)
{
    hgeBodyInfo info = {HGE_BODY_CHARACTER, hgeCollider_Box(-20, -84, 40, 84),
                        .position = feet,   .layers = HERO,
                        .mass = 2,          .step_height = 22};
    level->hero =
        (Hero){hgeWorld_Add(level->world, &info), FULL_HEALTH, .facing = 1, .lantern = feet};
}

// Straight ahead, unless she can see a moth or a nest on that side.
static hgeVector aim(const Level *level, hgeVector wand)
{
    hgeVector ahead = {level->hero.facing, 0};
    hgeVector spot = hgeVector_Add(wand, hgeVector_Scale(ahead, 160));
    hgeBodyState prey = hgeBody_Get(
        hgeWorld_FindNearest(level->world, spot, 520, &(hgeWorldFilter){.layers = MOTH | NEST}));
    hgeWorldFilter rock = {.layers = HGE_MAP_LAYER, .ignore_one_way = true};
    if (!prey.exists || hgeWorld_CastRay(level->world, wand, prey.position, &rock, NULL))
        return ahead;
    return hgeVector_Normalize(hgeVector_Subtract(prey.position, wand));
}

static void shoot(Level *level, hgeVector feet)
{
    hgeVector wand = {feet.x + 16 * level->hero.facing, feet.y - 50};
    hgeBody *spark = &level->sparks[level->shots++ % MOST_SPARKS];
    hgeBody_Remove(*spark);
    *spark = hgeWorld_Add(level->world,
                          &(hgeBodyInfo){.collider = hgeCollider_Circle(0, 0, 14),
                                         .position = wand,
                                         .velocity = hgeVector_Scale(aim(level, wand), spark_speed),
                                         .layers = SPARK,
                                         .ignores = HERO | SPARK});
    level->hero.reloading = hgeTweens_After(level->clock, 0.12f, NULL, NULL);
    report(SHOT, wand, 0);
}

void hero_step(Level *level, Controls controls, float delta)
{
    Hero *hero = &level->hero;
    hgeTweens *clock = level->clock;
    hgeBodyState now = hgeBody_Get(hero->body);
    hgeVector velocity = now.velocity;
    if (!hgeTweens_IsRunning(clock, hero->stunned))
        velocity.x = hgeApproach(velocity.x, controls.run * run_speed, 5000 * delta);
    hero->facing = controls.run != 0 ? copysignf(1, controls.run) : hero->facing;

    // A jump may be pressed a moment before she lands, or after she has left an edge.
    if (now.hit_bottom)
        hero->was_standing = hgeTweens_After(clock, 0.1f, NULL, NULL);
    if (controls.jump)
        hero->wants_jump = hgeTweens_After(clock, 0.12f, NULL, NULL);
    if (hgeTweens_IsRunning(clock, hero->was_standing) &&
        hgeTweens_IsRunning(clock, hero->wants_jump)) {
        velocity.y = -jump_speed;
        hero->was_standing = hero->wants_jump = 0;
        report(JUMPED, now.position, 0);
    }
    if (velocity.y < 0 && !controls.jump_held)
        velocity.y = hgeApproach(velocity.y, 0, 4000 * delta);
    hgeBody_SetVelocity(hero->body, velocity.x, velocity.y);
    hgeBody_SetDropThrough(hero->body, controls.drop);

    if (controls.shoot && !hgeTweens_IsRunning(clock, hero->reloading))
        shoot(level, now.position);
    for (int i = 0; i < MOST_SPARKS; i++) {
        if (hgeVector_Distance(hgeBody_Get(level->sparks[i]).position, now.position) > spark_range)
            hgeBody_Remove(level->sparks[i]);
    }
    hgeCollider reach = hgeCollider_Circle(now.position.x, now.position.y - 42, 28);
    hgeBody moth;
    if (hgeWorld_Find(level->world, &reach, &(hgeWorldFilter){.layers = MOTH}, &moth, 1))
        hero_hurt(level, hgeRandom_NextInt(&level->random, 4, 7), hgeBody_Get(moth).position);
    if (hero->health <= 0 || now.bounds.y1 > hgeTileMap_GetInfo(level->map)->bounds.y2)
        hero_return(level);
}

void hero_hurt(Level *level, int damage, hgeVector from)
{
    Hero *hero = &level->hero;
    if (hgeTweens_IsRunning(level->clock, hero->safe))
        return;
    hgeBodyState now = hgeBody_Get(hero->body);
    hgeBody_SetVelocity(hero->body, copysignf(160, now.position.x - from.x), now.velocity.y);
    hero->health -= damage;
    hero->stunned = hgeTweens_After(level->clock, 0.1f, NULL, NULL);
    hero->safe = hgeTweens_After(level->clock, 0.7f, NULL, NULL);
    report(HURT, (hgeVector){now.position.x, now.bounds.y1}, damage);
}

void hero_return(Level *level)
{
    Hero *hero = &level->hero;
    report(HURT, hgeBody_Get(hero->body).position, 0);
    report(LANTERN_LIT, hero->lantern, 0);
    hgeBody_Place(hero->body, hero->lantern.x, hero->lantern.y, 0);
    hgeBody_SetVelocity(hero->body, 0, 0);
    hero->health = FULL_HEALTH;
    hero->safe = hgeTweens_After(level->clock, 2, NULL, NULL);
}
