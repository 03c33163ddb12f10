// What lies over the level: health, embers, counts, hints and fades.
#include "assets.h"
#include "view.h"

#include <math.h>
#include <stdio.h>

static void draw_icon(const char *name, int frame, float x, float y)
{
    hgeSprite icon = frame_of(name, frame);
    hgeSprite_Render(&icon, x, y);
}

static void draw_hero_status(const World *world)
{
    draw_panel(3, 3, 122, 27);
    for (int i = 0; i < FULL_HEALTH; i++)
        draw_icon("heart", i >= world->things[0].health, 17 + 12 * (float)i, 16);
    for (int i = 0; i < FULL_LANTERN; i++) {
        float x = 85 + 12 * (float)i, share = fminf(fmaxf(world->embers - (float)i, 0), 1);
        hgeShape_Circle(x, 16, 4.4f, (hgePen){.color = 0xFF403850});
        hgeShape_Arc(x, 16, 4.4f, -TURN / 4, share * TURN, (hgePen){.color = 0xFFF08028});
        if (share == 1)
            hgeShape_Circle(x, 16, 2.6f, (hgePen){.color = 0xFFFFE890});
    }
}

static void draw_counts(const World *world)
{
    char text[32];
    int burning = world_count_braziers(world, true);
    hgeSprite flame = frame_of("flame", 0);
    draw_panel(WIDTH - 91, 3, 88, 27);
    hgeSprite_RenderEx(&flame, WIDTH - 77, 21, 0, 0.5f, 0);
    snprintf(text, sizeof text, "%d/%d", burning, burning + world_count_braziers(world, false));
    write_text("small", WIDTH - 70, 12, HGE_TEXT_LEFT, 0xFFFFE8C0, text);
    draw_icon("gem", 0, WIDTH - 36, 16);
    snprintf(text, sizeof text, "%d", world->gems);
    write_text("small", WIDTH - 28, 12, HGE_TEXT_LEFT, 0xFFFFE8C0, text);
}

static void draw_gloom_health(const Thing *gloom)
{
    const float width = 150, left = (WIDTH - width) / 2;
    draw_panel(left - 10, 5, width + 20, 22);
    hgeShape_Rect(left, 13, width * (float)gloom->health / GLOOM_HEALTH, 6,
                  (hgePen){.color = gloom->active ? 0xFFFF60B8 : 0xFF6848B0});
}

// Hints name the buttons that the player has chosen, on the device in their hands.
static void draw_hint(const char *name)
{
    static const char *const names[] = {"up", "left", "down", "right", "throw", "dash"};
    hgePlaceholder buttons[COUNT(names)];
    for (int i = 0; i < COUNT(names); i++)
        buttons[i] = (hgePlaceholder){names[i],
                                      hgeActions_GetLabel(actions, names[i], HGE_DEVICE_IN_USE), 0};
    char text[256], for_pad[64];
    snprintf(for_pad, sizeof for_pad, "%s.gamepad", name);
    bool has_own = hgePad_GetLastUsed() && hgeStringTable_GetString(strings, for_pad);
    hgeStringTable_Format(strings, has_own ? for_pad : name, buttons, COUNT(buttons), text,
                          sizeof text);
    float width =
        hgeFont_GetStringWidth(hgeResourceManager_GetFont(resources, "small"), text, true);
    draw_panel(floorf((WIDTH - width) / 2) - 14, HEIGHT - 34, width + 28, 28);
    write_text("small", WIDTH / 2.0f, HEIGHT - 25, HGE_TEXT_CENTER, 0xFFFFE8C0, text);
}

static const char *hint_for(const World *world)
{
    for (const Thing *thing = world->things; thing < world->things + world->count; thing++) {
        if (thing->kind == GATE && thing->active && thing->timer < 4)
            return "hint.gate";
        if (thing->kind == HINT && things_touch(thing, &world->things[0]))
            return thing->name;
    }
    return NULL;
}

void hud_render(const Journey *journey)
{
    const World *world = &journey->world;
    draw_hero_status(world);
    draw_counts(world);
    if (world_find(world, GLOOM))
        draw_gloom_health(world_find(world, GLOOM));
    if (hint_for(world))
        draw_hint(hint_for(world));

    float dark = fmaxf(1 - world->time * 2, world->since_outcome / FADE_TIME);
    hgeShape_Rect(0, 0, WIDTH, HEIGHT, (hgePen){.color = hgeARGB((int)(dark * 255), 8, 6, 16)});
    float shown = hgeEase_Out(HGE_CURVE_CUBIC, fminf(world->time, 2.8f - world->time) * 2);
    write_text("heading", WIDTH / 2.0f, roundf(36 + 12 * shown), HGE_TEXT_CENTER,
               hgeARGB((int)(shown * 255), 255, 255, 255), say(journey->place));
}
