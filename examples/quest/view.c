#include "view.h"

#include "assets.h"
#include "effects.h"

#include <math.h>
#include <stdlib.h>

static hgeLighting *lighting;
static hgeCamera camera = {.snap = true};

bool view_create(void)
{
    lighting = hgeLighting_Create();
    return lighting != NULL;
}

void view_destroy(void)
{
    hgeLighting_Destroy(lighting);
}

hgeVector thing_place(const Thing *thing)
{
    hgeVector at = hgeVector_Lerp(thing->before, thing->at, hgeTimer_GetStepShare());
    return (hgeVector){roundf(at.x), roundf(at.y)};
}

void view_follow(const World *world, float half_life)
{
    // The camera is fixed to the hero's pixel, or she would shiver against it.
    static hgeVector lead;
    lead = hgeVector_Lerp(lead, hgeVector_Scale(world->facing, 14),
                          hgeDamp(0, 1, half_life, hgeTimer_GetDelta()));
    camera.bounds = hgeTileMap_GetInfo(world->map)->bounds;
    camera.position = hgeVector_Add(thing_place(&world->things[0]),
                                    (hgeVector){roundf(lead.x), roundf(lead.y) - 8});
}

// A tile's properties in Tiled say how it takes the light.
static void add_tile(const hgeMapSprite *placed, void *unused)
{
    (void)unused;
    if (!placed->tile)
        return;
    hgeMaterial material = hgeMaterial_Make(0xFFFFFFFF);
    material.normal.map = placed->normal_map;
    material.roughness.value = hgeProperties_GetFloat(placed->tile->properties, "roughness", 0.7f);
    material.specular.value = 0.25f;
    material.emission_strength = hgeProperties_GetFloat(placed->tile->properties, "glow", 0);
    if (material.emission_strength > 0)
        material.emission.map = placed->sprite.texture;
    hgeLighting_AddSpriteEx(lighting, &placed->sprite, &material, placed->x, placed->y,
                            placed->rotation, 1, 1);
}

static void add_sprite(hgeSprite sprite, hgeVector at, float glow)
{
    hgeMaterial material = hgeMaterial_Make(0xFFFFFFFF);
    material.normal.map = hgeResourceManager_GetTexture(resources, "normals", 0);
    material.roughness.map = hgeResourceManager_GetTexture(resources, "roughness", 0);
    material.emission.map = hgeResourceManager_GetTexture(resources, "glow", 0);
    material.specular.value = 0.15f;
    material.emission_strength = glow;
    hgeLighting_AddSprite(lighting, &sprite, &material, at.x, at.y);
}

// Counts up `rate` times a second, out of step with things in other places.
static int beat(const Thing *thing, float rate)
{
    return (int)(hgeTimer_GetTime() * (double)rate) + (int)(thing->health ? 0 : thing->at.x / 16);
}

static hgeVector bobbing(hgeVector at, float height)
{
    return (hgeVector){
        at.x, at.y - roundf(height + 1.5f * sinf((float)hgeTimer_GetTime() * 4 + at.x / 20))};
}

static void add_hero(const World *world, const Thing *hero, hgeVector at)
{
    if (hero->dazed > 0 && fmodf(hero->dazed, 0.2f) < 0.07f)
        return;
    bool sideways = fabsf(world->facing.x) > 0.6f, away = !sideways && world->facing.y < 0;
    bool leftwards = sideways ? world->facing.x < 0 : away;
    int stride = hgeVector_Length(hero->speed) > 20 ? (int)(world->time * 10) % 4 : 0;
    hgeSprite body = frame_of("hero", (sideways ? 4 : 8 * away) + stride);
    hgeSprite_SetFlip(&body, sideways && leftwards, false, false);
    add_sprite(body, at, hero_is_dashing(world) ? 5 : 1);
    add_sprite(frame_of("lantern", 0),
               (hgeVector){at.x + (leftwards ? -7.0f : 7.0f), at.y - (float)(stride % 2)}, 1);
}

static void add_thing(const World *world, const Thing *thing)
{
    static const char *const still[KIND_COUNT] = {
        [PILLAR] = "pillar", [POT] = "pot", [CRYSTAL] = "crystal", [TORCH] = "sconce"};
    hgeVector at = thing_place(thing);
    float glow = thing->dazed > 0 ? 25 : 1;
    hgeSprite sprite;
    switch (thing->kind) {
    case HERO:
        add_hero(world, thing, at);
        break;
    case SHADE:
    case GLOOM:
        add_sprite(frame_of(thing->kind == SHADE ? "shade" : "gloom", beat(thing, 8)),
                   bobbing(at, 2), glow);
        break;
    case WATCHER:
        add_sprite(frame_of("watcher", (int)fminf(thing->timer * 2.5f, 3)), at, glow);
        break;
    case BRAZIER:
    case FIRE:
        add_sprite(frame_of("brazier", thing->active), at, 1);
        break;
    case GEM:
    case HEART:
        sprite = thing->kind == GEM ? frame_of("gem", beat(thing, 6)) : frame_of("heart", 0);
        add_sprite(sprite, bobbing(at, 5), 1);
        break;
    case SPIKES:
        add_sprite(frame_of("spikes", spikes_height(world, thing)), at, 1);
        break;
    case GATE: // rises out of sight
        sprite = frame_of("gate", 0);
        float raised = roundf(20 * hgeEase_InOut(HGE_CURVE_SINE, thing->active ? thing->timer : 0));
        hgeSprite_SetTextureRect(&sprite, sprite.tx, sprite.ty, sprite.tw, sprite.th - raised,
                                 true);
        add_sprite(sprite, at, 1);
        break;
    default:
        if (still[thing->kind])
            add_sprite(frame_of(still[thing->kind], 0), at, 1);
    }
}

// What stands or floats on the floor has a dark patch under it, whatever the lamps do.
static void add_footing(const Thing *thing)
{
    if (!thing_is_obstacle(thing) && !thing_is_creature(thing) && thing->kind != HERO)
        return;
    hgeSprite patch = frame_of("shadow", 0);
    hgeMaterial material = hgeMaterial_Make(0xFFFFFFFF);
    material.opacity.value = 0.6f;
    material.specular.value = 0;
    hgeVector at = thing_place(thing);
    hgeLighting_AddSpriteEx(lighting, &patch, &material, at.x,
                            at.y + (thing_is_obstacle(thing) ? 2.0f : 0), 0,
                            (thing_radius(thing) + 3) / 10, 0);
}

static int compare_depths(const void *first, const void *second)
{
    const Thing *a = first, *b = second;
    float a_depth = a->kind == SPIKES ? -1 : a->at.y, b_depth = b->kind == SPIKES ? -1 : b->at.y;
    if (a_depth != b_depth)
        return a_depth < b_depth ? -1 : 1;
    return (a->at.x > b->at.x) - (a->at.x < b->at.x);
}

static void add_things(const World *world)
{
    static Thing sorted[MAX_THINGS];
    for (int i = 0; i < world->count; i++) {
        sorted[i] = world->things[i];
        add_footing(&sorted[i]);
    }
    qsort(sorted, (size_t)world->count, sizeof *sorted, compare_depths);
    for (int i = 0; i < world->count; i++)
        add_thing(world, &sorted[i]);
}

static void draw_halo(float x, float y, float size, uint32_t color)
{
    hgeSprite halo = *hgeResourceManager_GetSprite(resources, "halo");
    hgeSprite_SetColor(&halo, color);
    hgeSprite_RenderEx(&halo, x, y, 0, size / halo.width, 0);
}

static void draw_flame(const Thing *thing, float x, float y, float scale)
{
    hgeSprite flame = frame_of("flame", beat(thing, 12));
    draw_halo(x, y - 7 * scale, 64 * scale, 0x70FF7828);
    hgeSprite_RenderEx(&flame, x, y, 0, scale, 0);
}

// Fire and magic are light themselves, so they are drawn over the lit picture.
static void draw_radiance(const Thing *thing)
{
    hgeVector at = thing_place(thing);
    if ((thing->kind == BRAZIER || thing->kind == FIRE) && thing->active) {
        draw_flame(thing, at.x, at.y - 11,
                   thing->kind == FIRE ? 1 : hgeEase_Out(HGE_CURVE_BACK, thing->timer * 2 + 0.1f));
    } else if (thing->kind == TORCH) {
        draw_flame(thing, at.x, at.y - 15, 0.5f);
    } else if (thing->kind == EMBER || thing->kind == ORB) {
        bool own = thing->kind == EMBER;
        draw_halo(at.x, at.y - 9, 24, own ? 0xFFFF8030 : 0xFFFF40B0);
        hgeShape_Circle(at.x, at.y - 9, 4, (hgePen){.color = own ? 0xFFE85020 : 0xFF701070});
        hgeShape_Circle(at.x, at.y - 9, 2.7f, (hgePen){.color = own ? 0xFFFFF0B0 : 0xFFFFB0E8});
    } else if (thing->kind == CRYSTAL) {
        draw_halo(at.x, at.y - 8, 48, 0x4840B0FF);
    } else if (thing->kind == GLOOM && !thing->active) { // its shield
        for (int i = 0; i < 3; i++) {
            hgeShape_Arc(at.x, at.y - 18, 35, (float)hgeTimer_GetTime() * 2 + (float)i * TURN / 3,
                         1.5f, (hgePen){.color = 0xA0A060FF, .width = 2, .blend = HGE_BLEND_ADD});
        }
    }
}

// Points from the hero to the nearest cold brazier, or the open gate, if that is out of sight.
static void draw_pointer(const World *world, hgeRect visible)
{
    hgeVector hero = thing_place(&world->things[0]);
    const Thing *goal = NULL;
    for (const Thing *thing = world->things; thing < world->things + world->count; thing++) {
        bool wanted = thing->kind == (thing->active ? GATE : BRAZIER);
        if (wanted &&
            (!goal || hgeVector_Distance(thing->at, hero) < hgeVector_Distance(goal->at, hero)))
            goal = thing;
    }
    if (!goal || hgeRect_TestPoint(&visible, goal->at.x, goal->at.y))
        return;
    hgeVector arrow[] = {{34, 0}, {27, 4}, {29, 0}, {27, -4}};
    float angle = hgeVector_Angle(way_to(hero, goal->at));
    for (int i = 0; i < COUNT(arrow); i++)
        arrow[i] =
            hgeVector_Add(hgeVector_Rotate(arrow[i], angle), (hgeVector){hero.x, hero.y - 8});
    hgeShape_Polygon(arrow, COUNT(arrow), (hgePen){.color = 0xC0FFE090});
}

void view_render(Journey *journey, float dawn)
{
    hgeTileMap *map = journey->map;
    const World *world = &journey->world;
    hgeCamera shaken = camera;
    shaken.position = hgeVector_Add(camera.position, effects_shake());
    hgeRect visible = hgeCamera_GetVisible(&shaken);
    hgeCamera_Begin(&shaken);

    uint32_t night = hgeProperties_GetColor(hgeTileMap_GetInfo(map)->properties, "ambient", 0);
    hgeColor ambient =
        hgeColor_Lerp(hgeColor_FromHWColor(night), hgeColor_Make(1, 0.86f, 0.72f, 1), dawn);
    hgeLighting_SetAmbient(lighting, hgeColor_GetHWColor(ambient), 1);
    hgeTileMap_VisitLayer(map, world->ground, visible, add_tile, NULL);
    hgeTileMap_VisitLayer(map, hgeTileMap_FindLayer(map, "details"), visible, add_tile, NULL);
    add_things(world);
    lights_add(lighting, world, visible);
    hgeLighting_Render(lighting);

    hgeTileMap_RenderLayer(map, hgeTileMap_FindLayer(map, "roof"), visible);
    for (int i = 0; i < world->count; i++)
        draw_radiance(&world->things[i]);
    effects_render();
    draw_pointer(world, visible);
    hgeCamera_End();
}
