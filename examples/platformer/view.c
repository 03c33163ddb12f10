#include "view.h"

#include <math.h>
#include <string.h>

enum {
    MOST_NUMBERS = 48,
    MOST_LINES = 8
};

// A damage number, which rises as its age goes from 0 to 1.
typedef struct Number {
    hgeVector place;
    float age;
    int amount;
    uint32_t color;
} Number;

static struct View {
    hgeResourceManager *resources;
    hgeParticleManager *particles;
    hgeTweens *tweens;
    hgeCamera camera;
    Number numbers[MOST_NUMBERS];
    int number_count;
    float shown_health, dawn;
    hgeText *speech;
    const char *said[MOST_LINES];
    int said_count;
    float speech_age;
} view;

static hgeFont *font(const char *name)
{
    return hgeResourceManager_GetFont(view.resources, name);
}

static hgeSprite sprite(const char *name)
{
    return *hgeResourceManager_GetSprite(view.resources, name);
}

static hgeSprite frame_of(const char *name, int frame)
{
    hgeAnimation *animation = hgeResourceManager_GetAnimation(view.resources, name);
    hgeAnimation_SetFrame(animation, frame);
    return animation->sprite;
}

void view_start(hgeResourceManager *resources, const Level *level)
{
    view = (struct View){resources, hgeParticleManager_Create(), hgeTweens_Create(),
                         .camera.position = level->hero.lantern, .shown_health = FULL_HEALTH};
    view.speech = hgeText_Create(font("speech"), "");
    hgeText_SetBox(view.speech, 1060, HGE_TEXT_LEFT);
}

void view_free(void)
{
    hgeText_Destroy(view.speech);
    hgeTweens_Destroy(view.tweens);
    hgeParticleManager_Destroy(view.particles);
    view = (struct View){0};
}

void report(Happening what, hgeVector where, int amount)
{
    static const struct {
        const char *sound, *particles;
        int volume;
        float shake;
    } effects[] = {
        [JUMPED] = {"jump", NULL, 35, 0},          [SHOT] = {"shot", NULL, 18, 0},
        [BURST] = {"pop", "flash", 30, 3},         [MOTH_FELL] = {NULL, "dust", 0, 0},
        [NEST_FELL] = {"boom", "blast", 100, 40},  [HURT] = {"hurt", "flash", 60, 14},
        [THUDDED] = {"thud", NULL, 50, 0},         [GEM_TAKEN] = {"gem", "glitter", 40, 0},
        [LANTERN_LIT] = {"lit", "glitter", 50, 0},
    };
    if (effects[what].sound)
        hgeEffect_PlayAt(hgeResourceManager_GetEffect(view.resources, effects[what].sound, 0),
                         where.x, where.y, effects[what].volume, false);
    if (effects[what].particles) {
        hgeParticleSystem *preset =
            hgeResourceManager_GetParticleSystem(view.resources, effects[what].particles);
        hgeParticleManager_Spawn(view.particles, hgeParticleSystem_GetInfo(preset), where.x,
                                 where.y);
    }
    hgeCamera_Shake(&view.camera, effects[what].shake, 0.2f + effects[what].shake / 50);
    if (amount) {
        Number *number = &view.numbers[view.number_count++ % MOST_NUMBERS];
        where.x += hgeRandom_Float(-24, 24);
        *number = (Number){where, 0, amount, what == HURT ? 0xFF5A6E : 0xFFE9A0};
        hgeTweens_To(view.tweens, &number->age, 1, 0.8f, HGE_CURVE_QUAD);
    }
}

// The owl says each line once.
void say(const char *line)
{
    for (int i = 0; line && i < view.said_count; i++)
        line = strcmp(line, view.said[i]) == 0 ? NULL : line;
    if (line && view.said_count < MOST_LINES) {
        view.said[view.said_count++] = line;
        view.speech_age = 0;
    }
}

void view_update(const Level *level, float delta)
{
    hgeWorld_Interpolate(level->world, hgeTimer_GetStepShare());
    hgeVector fox = hgeBody_Get(level->hero.body).drawn;
    view.camera.zoom = level->zoom;
    view.camera.bounds = hgeTileMap_GetInfo(level->map)->bounds;
    hgeCamera_Follow(&view.camera,
                     (hgeVector){fox.x + 170 * level->hero.facing, fox.y - 220 / level->zoom}, 0.2f,
                     delta);
    hgeListener_SetPlace(fox.x, fox.y);
    // In short steps, as a burst that lasts less than one step gives nothing.
    for (int steps = (int)(delta * 60) + 1, step = 0; step < steps; step++)
        hgeParticleManager_Update(view.particles, delta / (float)steps);
    hgeTweens_Update(view.tweens, delta);
    view.shown_health = hgeDamp(view.shown_health, (float)level->hero.health, 0.1f, delta);
    view.dawn = hgeApproach(view.dawn, level->is_won, delta / 2);
    view.speech_age += delta;
}

static void draw_figures(const Level *level)
{
    double time = hgeTimer_GetTime();
    for (int i = 0; i < MOST_MOTHS; i++) {
        hgeBodyState moth = hgeBody_Get(level->moths[i].body);
        if (!moth.exists)
            continue;
        hgeSprite wings = frame_of("moth", (int)(time * 30) + i);
        hgeSprite_RenderEx(&wings, moth.drawn.x, moth.drawn.y, moth.velocity.x / 900, 0.45f, 0);
    }
    hgeBodyState fox = hgeBody_Get(level->hero.body);
    hgeSprite pose = !fox.hit_bottom              ? frame_of("leaping", fox.velocity.y > 0)
                     : fabsf(fox.velocity.x) > 20 ? frame_of("running", (int)(time * 18))
                                                  : frame_of("standing", (int)(time * 6));
    if (hgeTweens_IsRunning(level->clock, level->hero.safe))
        hgeSprite_SetColor(&pose, 0xD0FF9090);
    hgeSprite_RenderEx(&pose, fox.drawn.x, fox.drawn.y, 0, level->hero.facing / 2, 0.5f);
}

static void draw_lights(const Level *level, hgeRect visible)
{
    hgeSprite light = sprite("spark");
    hgeSprite_SetColor(&light, 0xFFFFD070);
    for (int i = 0; i < MOST_SPARKS; i++) {
        hgeBodyState spark = hgeBody_Get(level->sparks[i]);
        if (spark.exists)
            hgeSprite_RenderEx(&light, spark.drawn.x, spark.drawn.y,
                               hgeVector_Angle(spark.velocity), 1.1f, 0.55f);
    }
    // Fireflies, each of which wanders about its own place.
    float time = (float)hgeTimer_GetTime() / 5;
    hgeSprite_SetColor(&light, 0xC0D0FF80);
    for (int i = (int)(visible.x1 / 70) - 3; i < (int)(visible.x2 / 70) + 3; i++)
        hgeSprite_RenderEx(&light, (float)i * 70 + 300 * hgeNoise_Get(i, time, 0, 0),
                           1300 + 1100 * hgeNoise_Get(i, 0, time / 4, 9), 0, 0.2f + view.dawn / 4,
                           0);
    hgeParticleManager_Render(view.particles);
}

static void draw_numbers(void)
{
    hgeFont *digits = font("numbers");
    for (const Number *number = view.numbers; number < view.numbers + MOST_NUMBERS; number++) {
        if (!number->amount || number->age >= 1)
            continue;
        uint32_t alpha = (uint32_t)(255 * fminf(1, 5 * (1 - number->age)));
        hgeFont_SetColor(digits, alpha << 24 | number->color);
        hgeFont_Printf(digits, number->place.x, number->place.y - 40 - 80 * number->age,
                       HGE_TEXT_CENTER, "%d", number->amount);
    }
}

void view_draw_world(const Level *level, bool debug)
{
    // The dawn comes up from the bottom of the sky's picture.
    hgeSprite sky = sprite("sky");
    hgeSprite_RenderStretch(&sky, 0, -420 * view.dawn, WIDTH, HEIGHT);
    hgeRect visible = hgeCamera_GetVisible(&view.camera);
    hgeCamera_Begin(&view.camera);
    hgeTileMap_RenderLayer(level->map, hgeTileMap_FindLayer(level->map, "behind"), visible);
    draw_figures(level);
    hgeTileMap_RenderLayer(level->map, hgeTileMap_FindLayer(level->map, "front"), visible);
    draw_lights(level, visible);
    draw_numbers();
    if (debug)
        hgeWorld_RenderDebug(level->world, level->paths);
    hgeCamera_End();
}

static void draw_bar(float x, float y, float width, float share, uint32_t color)
{
    hgeShape_RoundRect(x - 5, y - 5, width + 10, 38, 19, (hgePen){.color = 0xC0120E2C});
    hgeShape_RoundRect(x, y, width * fmaxf(share, 0), 28, 14, (hgePen){.color = color});
}

static void draw_speech(void)
{
    float shown = fminf(view.speech_age, 7 - view.speech_age) * 4;
    if (!view.said_count || shown <= 0)
        return;
    float top = 200 * hgeEase_Out(HGE_CURVE_BACK, shown) - 164;
    hgeShape_RoundRect(500, top, 1260, 164, 28, (hgePen){.color = 0xE8120E2C});
    hgeShape_RoundRect(500, top, 1260, 164, 28, (hgePen){.color = 0xFF8A76B8, .width = 3});
    hgeSprite owl = sprite("owl");
    hgeSprite_RenderEx(&owl, 580, top + 82, 0, 0.62f, 0);
    hgeStringTable *words = hgeResourceManager_GetStringTable(view.resources, "words", 0);
    hgeText_SetText(view.speech, hgeStringTable_GetString(words, view.said[view.said_count - 1]));
    hgeText_Reveal(view.speech, (int)(view.speech_age * 60));
    hgeText_Render(view.speech, 665, top + 82 - hgeText_GetHeight(view.speech) / 2);
}

void view_draw_hud(const Level *level)
{
    draw_bar(56, 52, 380, view.shown_health / FULL_HEALTH, 0xFFFF5F7E);
    hgeSprite gem = sprite("gem");
    hgeSprite_RenderEx(&gem, 76, 130, 0, 0.7f, 0);
    hgeFont_Printf(font("speech"), 116, 108, HGE_TEXT_LEFT, "%d", level->hero.gems);
    for (const Thing *nest = level->things; nest < level->things + level->thing_count; nest++) {
        float full = hgeProperties_GetFloat(nest->object->properties, "health", 0);
        hgeVector top = {(nest->object->bounds.x1 + nest->object->bounds.x2) / 2,
                         nest->object->bounds.y1};
        top = hgeCamera_ToScreen(&view.camera, top);
        if (nest->health > 0 && nest->moths)
            draw_bar(top.x - 100, top.y - 30, 200, (float)nest->health / full, 0xFFC860F0);
    }
    draw_speech();
}
