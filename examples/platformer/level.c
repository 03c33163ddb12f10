// Making a level from its map, and what happens when things meet.
#include "level.h"

#include <string.h>

static void add_lift(Level *level, Thing *lift)
{
    hgeProperties properties = lift->object->properties;
    lift->target = hgeBody_Get(lift->body).position;
    hgeVector travel = {hgeProperties_GetFloat(properties, "right", 0),
                        hgeProperties_GetFloat(properties, "down", 0)};
    hgeTweens_Start(level->clock,
                    &(hgeTweenInfo){.vector = &lift->target,
                                    .to_vector = hgeVector_Add(lift->target, travel),
                                    .seconds = hgeProperties_GetFloat(properties, "seconds", 2),
                                    .curve = HGE_CURVE_QUAD,
                                    .repeats = HGE_FOREVER,
                                    .back_and_forth = true});
}

// Each plank of a bridge hangs on the one before it, and the two ends on the map.
static void hang_plank(const Thing *plank)
{
    hgeProperties properties = plank->object->properties;
    hgeRect box = hgeBody_Get(plank->body).bounds;
    hgeBody before = hgeProperties_GetBool(properties, "first", false) ? 0 : plank[-1].body;
    hgeJoint_Add(&(hgeJointInfo){.a = plank->body, .b = before, .anchor = {box.x1, box.y1}});
    if (hgeProperties_GetBool(properties, "last", false))
        hgeJoint_Add(&(hgeJointInfo){.kind = HGE_JOINT_SPRING,
                                     .a = plank->body,
                                     .anchor = {box.x2 - 1, box.y1},
                                     .other_anchor = {box.x2, box.y1},
                                     .frequency = 12});
}

static void add_thing(Level *level, const hgeMapObject *object)
{
    const struct {
        const char *type;
        hgeBodyInfo info;
    } kinds[] = {
        {"crate", {HGE_BODY_RIGID, .layers = CRATE, .bounce = 0.15f}},
        {"plank", {HGE_BODY_RIGID, .layers = CRATE, .ignores = HGE_MAP_LAYER, .drag = 3}},
        {"lift", {HGE_BODY_SOLID, .layers = LIFT}},
        {"press", {HGE_BODY_SOLID, .layers = LIFT}},
        {"nest", {.layers = NEST, .ignores = ~(uint32_t)SPARK}},
        {"gem", {.layers = GEM, .ignores = ~(uint32_t)HERO}},
        {"lantern", {.layers = LANTERN, .ignores = ~(uint32_t)HERO}},
        {"zone", {.layers = ZONE, .ignores = ~(uint32_t)HERO}},
    };
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds && level->thing_count < MOST_THINGS; i++) {
        if (strcmp(object->type, kinds[i].type) != 0)
            continue;
        Thing *thing = &level->things[level->thing_count++];
        hgeBodyInfo info = kinds[i].info;
        info.user = thing;
        info.mass = hgeProperties_GetFloat(object->properties, "mass", 0);
        if (info.layers == NEST)
            info.collider = hgeCollider_Circle(0, object->height / 8, object->width / 3);
        *thing = (Thing){object, hgeWorld_AddObject(level->world, object, &info),
                         .health = hgeProperties_GetInt(object->properties, "health", 0)};
        if (info.layers == LIFT)
            add_lift(level, thing);
        if (info.layers == LANTERN && !level->hero.body)
            hero_add(level, (hgeVector){object->bounds.x2, object->bounds.y2});
        if (strcmp(object->type, "plank") == 0)
            hang_plank(thing);
    }
}

bool level_start(Level *level, hgeTileMap *map)
{
    *level = (Level){map,
                     hgeWorld_Create(map, 0, 2600),
                     hgePaths_Create(&(hgePathsInfo){.map = map}),
                     hgeTweens_Create(),
                     hgeRandom_Make(1),
                     .zoom = 1.35f};
    const hgeMapObject *object;
    for (int i = 0; (object = hgeTileMap_GetObject(map, i)); i++)
        add_thing(level, object);
    return level->hero.body != 0;
}

void level_free(Level *level)
{
    hgeTweens_Destroy(level->clock);
    hgePaths_Destroy(level->paths);
    hgeWorld_Destroy(level->world);
    hgeTileMap_Destroy(level->map);
    *level = (Level){0};
}

static void hero_meets(Level *level, hgeBody body)
{
    hgeBodyState other = hgeBody_Get(body);
    const Thing *thing = other.user;
    if (other.layers == GEM) {
        level->hero.gems++;
        report(GEM_TAKEN, other.position, 0);
        hgeBody_Remove(body);
    } else if (other.layers == LANTERN && other.position.x > level->hero.lantern.x) {
        level->hero.lantern = other.position;
        level->hero.health = FULL_HEALTH;
        report(LANTERN_LIT, other.position, 0);
    } else if (other.layers == ZONE) {
        float zoom = hgeProperties_GetFloat(thing->object->properties, "zoom", 1);
        hgeTweens_Start(level->clock, &(hgeTweenInfo){.value = &level->zoom,
                                                      .to = zoom,
                                                      .seconds = 1.5f,
                                                      .curve = HGE_CURVE_SINE});
        say(hgeProperties_GetString(thing->object->properties, "says", NULL));
    }
}

static void react(Level *level, hgeContact contact)
{
    if (contact.type == HGE_CONTACT_CRUSH && contact.a == level->hero.body)
        hero_return(level);
    if (contact.type != HGE_CONTACT_BEGIN)
        return;
    if (hgeContact_Match(&contact, SPARK, ~0u))
        spark_burst(level, contact.a);
    else if (hgeContact_Match(&contact, HERO, GEM | LANTERN | ZONE))
        hero_meets(level, contact.b);
    else if (hgeContact_Match(&contact, CRATE, ~0u) && contact.speed > 350)
        report(THUDDED, contact.overlap.point, 0);
}

void level_step(Level *level, Controls controls, float delta)
{
    level->time += level->is_won ? 0 : delta;
    hgeTweens_Update(level->clock, delta);
    for (const Thing *thing = level->things; thing < level->things + level->thing_count; thing++) {
        if (hgeBody_Get(thing->body).layers == LIFT)
            hgeBody_MoveTo(thing->body, thing->target.x, thing->target.y);
    }
    hero_step(level, controls, delta);
    moths_step(level, delta);
    hgeWorld_Step(level->world, delta);
    for (hgeContact contact; hgeWorld_NextEvent(level->world, &contact);)
        react(level, contact);
}
