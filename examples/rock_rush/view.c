#include "view.h"

#include <hge/hge.h>

#include <math.h>

static hgeStringTable *strings;
static hgeFont *title_font, *font;
static hgeSprite ship, rock, glow;
static hgeAnimation gem;

// A missing string shows its name, so that a designer sees what to add.
static const char *text(const char *name)
{
    const char *string = hgeStringTable_GetString(strings, name);
    return string ? string : name;
}

static hgeSprite load_centred(const char *filename)
{
    hgeSprite sprite =
        hgeSprite_FromTexture(hgeTexture_LoadEx(filename, &(hgeTextureOptions){.mipmap = true}));
    hgeSprite_SetHotSpot(&sprite, sprite.width / 2, sprite.height / 2);
    return sprite;
}

bool view_load(void)
{
    strings = hgeStringTable_Create("rocks.txt");
    title_font = hgeFont_Create("title.fnt");
    font = hgeFont_CreateBuiltIn(28);
    ship = load_centred("ship.png");
    rock = load_centred("rock.png");
    glow = load_centred("glow.png");
    hgeSprite_SetBlendMode(&glow, HGE_BLEND_ADD);
    gem = hgeAnimation_Make(hgeTexture_Load("gem.png"), 8, 14, 0, 0, 48, 48);
    hgeSprite_SetHotSpot(&gem.sprite, 24, 24);
    hgeAnimation_Play(&gem);
    hgeSystem_SetTitle(text("title"));
    return strings && title_font && font;
}

void view_free(void)
{
    hgeStringTable_Destroy(strings);
    hgeFont_Destroy(title_font);
    hgeFont_Destroy(font);
}

static void draw_glow(hgeVector at, float angle, float length, float width, uint32_t color,
                      float strength)
{
    hgeSprite_SetColor(&glow, (color & 0xFFFFFF) | hgeARGB((int)(strength * 255), 0, 0, 0));
    hgeSprite_RenderEx(&glow, at.x, at.y, angle, length / glow.width, width / glow.height);
}

static void draw_sky(const World *world)
{
    hgeGfx_Clear(0xFF0A0C1E);
    draw_glow(hgeVector_Make(240, 160), 0.5f, 1100, 600, 0x5030A0, 0.6f);
    draw_glow(hgeVector_Make(760, 470), -0.4f, 900, 520, 0x106890, 0.6f);
    hgeRandom stars = hgeRandom_Make(7); // the same stars in every frame
    for (int i = 0; i < 160; i++) {
        float near = hgeRandom_NextFloat(&stars, 0.2f, 1);
        float x = hgeRandom_NextFloat(&stars, 0, WIDTH + 40) - world->ship.at.x * near / 24;
        float y = hgeRandom_NextFloat(&stars, 0, HEIGHT + 40) - world->ship.at.y * near / 24;
        draw_glow(hgeVector_Make(x, y), 0, 3 + 6 * near, 3 + 6 * near, 0xD0E0FF, near);
    }
}

static void draw_thing(const Thing *thing)
{
    hgeVector at = thing->at;
    if (thing->kind == ROCK) {
        hgeSprite_SetColor(&rock, thing->color);
        hgeSprite_RenderEx(&rock, at.x, at.y, thing->angle, thing->radius * 2.4f / rock.width, 0);
    } else if (thing->kind == GEM) {
        draw_glow(at, 0, 70, 70, 0x30E090, fminf(thing->life / 2, 0.6f));
        hgeSprite_RenderEx(&gem.sprite, at.x, at.y, 0, fminf(thing->life, 0.65f), 0);
    } else {
        float length = thing->radius + hgeVector_Length(thing->speed) / 12;
        draw_glow(at, hgeVector_Angle(thing->speed), length, 14, thing->color,
                  fminf(thing->life * 3, 1));
        draw_glow(at, hgeVector_Angle(thing->speed), length / 2, 7, 0xFFFFFF,
                  fminf(thing->life * 2, 1));
    }
}

static void draw_world(const World *world, bool with_ship)
{
    float time = (float)hgeTimer_GetTime();
    hgeGfx_SetTransform(0, 0, world->shake * sinf(time * 70), world->shake * cosf(time * 57), 0, 1,
                        1);
    for (Kind kind = GEM; kind <= SPARK; kind++) {
        for (const Thing *thing = world->things; thing < world->things + MOST_THINGS; thing++) {
            if (thing->kind == kind)
                draw_thing(thing);
        }
    }
    if (with_ship) {
        const Thing *player = &world->ship;
        hgeVector tail =
            hgeVector_Add(player->at, hgeVector_Rotate(hgeVector_Make(-22, 0), player->angle));
        draw_glow(tail, player->angle, 60 + 10 * sinf(time * 40), 28, 0xFFA040, 1);
        if (world->safe_for > 0)
            draw_glow(player->at, 0, 130, 130, 0x60B0FF, fminf(world->safe_for, 1));
        hgeSprite_RenderEx(&ship, player->at.x, player->at.y, player->angle, 0.8f, 0);
    }
    hgeGfx_ResetTransform();
}

static void draw_status(const World *world)
{
    hgeFont_Printf(font, 20, 12, HGE_TEXT_LEFT, "%s %d  ×%d", text("score"), world->score,
                   world->multiplier);
    hgeFont_Printf(font, WIDTH / 2.0f, 12, HGE_TEXT_CENTER, "%s %d", text("time"),
                   (int)ceilf(world->time_left));
    hgeFont_Printf(font, WIDTH - 20, 12, HGE_TEXT_RIGHT, "%s %d", text("shields"), world->shields);
}

static void draw_notice(const char *heading, const char *prompt)
{
    hgeSprite shade = hgeSprite_Make(HGE_NO_TEXTURE, 0, 0, WIDTH, 320);
    hgeSprite_SetColor(&shade, 0xB0060814);
    hgeSprite_Render(&shade, 0, 140);
    hgeFont_Render(title_font, WIDTH / 2.0f, 160, HGE_TEXT_CENTER, text(heading));
    hgeFont_SetColor(font, 0xFFFFD060);
    hgeFont_Render(font, WIDTH / 2.0f, 405, HGE_TEXT_CENTER, text(prompt));
    hgeFont_SetColor(font, 0xFFFFFFFF);
}

void view_draw(const World *world, Screen screen, int best_score)
{
    const int centred = HGE_TEXT_CENTER | HGE_TEXT_MIDDLE;
    hgeAnimation_Update(&gem, hgeTimer_GetDelta());
    hgeGfx_BeginScene(HGE_SCREEN);
    draw_sky(world);
    draw_world(world, screen == PLAYING || screen == PAUSED);
    if (screen == PLAYING) {
        draw_status(world);
    } else if (screen == RESULT) {
        draw_notice(world->shields < 0 ? "wrecked" : "time_up", "again");
        hgeFont_PrintfBox(font, 130, 240, WIDTH - 260, 160, centred, "%s %d\n%s %d", text("score"),
                          world->score, text("best"), best_score);
    } else {
        draw_notice(screen == TITLE ? "title" : "paused", "start");
        hgeFont_PrintfBox(font, 130, 240, WIDTH - 260, 160, centred, "%s\n\n%s", text("goal"),
                          text("controls"));
    }
    hgeGfx_EndScene();
}
