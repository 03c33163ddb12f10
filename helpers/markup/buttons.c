// Pictures of keys and of gamepads' buttons, drawn with shapes so that they are sharp at any size.
#include "helpers/markup/icons.h"

#include "helpers/review/observer.h"
#include "hge/base/common.h"

#include <hge/gamepad.h>
#include <hge/input.h>
#include <hge/shapes.h>

#include <math.h>
#include <string.h>

#define LETTERING 32.0f // the height of the font that names are scaled from
#define NAME_SHARE 0.8f // of a button's height

static const uint32_t face_color = 0x303642, rim_color = 0xC8CEDA, plain_ink = 0xFFFFFF;

// Where and how a button is drawn.
typedef struct Cap {
    hgeVector middle;
    float radius;
    uint32_t alpha; // in its place in a colour
    float z;
} Cap;

static hgePen pen_for(const Cap *cap, uint32_t color, float width)
{
    return (hgePen){
        .color = cap->alpha | color, .width = width * cap->radius, .round = true, .z = cap->z};
}

static hgeFont *lettering(void)
{
    static hgeFont *font;
    font = font ? font : hgeFont_CreateBuiltIn(LETTERING);
    return font;
}

static bool is_between(int button, int first, int last)
{
    return button >= first && button <= last;
}

static bool is_stick(int button)
{
    return is_between(button, HGE_PAD_LSTICK, HGE_PAD_RSTICK) ||
           is_between(button, HGE_PAD_LSTICK_LEFT, HGE_PAD_RSTICK_DOWN);
}

static bool is_round(int button)
{
    return is_between(button, HGE_PAD_SOUTH, HGE_PAD_NORTH) || is_stick(button) ||
           is_between(button, HGE_PAD_UP, HGE_PAD_RIGHT);
}

// The way that a button points; zero if it has none.
static hgeVector direction_of(int button)
{
    static const struct {
        int buttons[4];
        hgeVector way;
    } ways[] = {{{HGEK_UP, HGE_PAD_UP, HGE_PAD_LSTICK_UP, HGE_PAD_RSTICK_UP}, {0, -1}},
                {{HGEK_DOWN, HGE_PAD_DOWN, HGE_PAD_LSTICK_DOWN, HGE_PAD_RSTICK_DOWN}, {0, 1}},
                {{HGEK_LEFT, HGE_PAD_LEFT, HGE_PAD_LSTICK_LEFT, HGE_PAD_RSTICK_LEFT}, {-1, 0}},
                {{HGEK_RIGHT, HGE_PAD_RIGHT, HGE_PAD_LSTICK_RIGHT, HGE_PAD_RSTICK_RIGHT}, {1, 0}}};
    for (int i = 0; i < 4 * COUNT_OF(ways); i++) {
        if (ways[i / 4].buttons[i % 4] == button)
            return ways[i / 4].way;
    }
    return (hgeVector){0, 0};
}

static bool points(int button)
{
    return hgeVector_Length(direction_of(button)) > 0;
}

// A binding names a key's place, so the player's own layout says what is printed there.
static const char *name_of(int button)
{
    return button >= HGE_PAD_SOUTH ? hgePad_GetButtonName(hgePad_GetLastUsed(), button)
                                   : hgeInput_GetPhysicalKeyName(button);
}

float hge_button_aspect(int button)
{
    if (is_round(button) || points(button))
        return 1;
    hgeFont_SetScale(lettering(), 1);
    const float name = hgeFont_GetStringWidth(lettering(), name_of(button), false) / LETTERING;
    return fmaxf(1, name * NAME_SHARE + 0.45f);
}

static void draw_name(const Cap *cap, const char *name, uint32_t color, float share)
{
    const float height = 2 * cap->radius * share;
    hgeFont_SetScale(lettering(), height / LETTERING);
    hgeFont_SetColor(lettering(), cap->alpha | color);
    hgeFont_SetZ(lettering(), cap->z);
    hge_observe_nothing(true);
    hgeFont_Render(lettering(),
                   cap->middle.x - hgeFont_GetStringWidth(lettering(), name, false) / 2,
                   cap->middle.y - height / 2, HGE_TEXT_LEFT, name);
    hge_observe_nothing(false);
}

// A point in radii, `along` a way from the middle and `aside` from that.
static hgeVector at(const Cap *cap, hgeVector way, float along, float aside)
{
    return (hgeVector){cap->middle.x + (way.x * along - way.y * aside) * cap->radius,
                       cap->middle.y + (way.y * along + way.x * aside) * cap->radius};
}

static void draw_arrow(const Cap *cap, hgeVector way, float base, float tip, hgePen pen)
{
    const float half = (tip - base) * 0.6f;
    hgeShape_Polygon(
        (hgeVector[]){at(cap, way, tip, 0), at(cap, way, base, half), at(cap, way, base, -half)}, 3,
        pen);
}

static void draw_bar(const Cap *cap, hgeVector way, float from, float to, hgePen pen)
{
    const hgeVector start = at(cap, way, from, 0), end = at(cap, way, to, 0);
    hgeShape_Line(start.x, start.y, end.x, end.y, pen);
}

// PlayStation's have shapes, and Xbox's have coloured letters.
static void draw_face_symbol(const Cap *cap, const char *name)
{
    const float stroke = 0.17f, half = 0.4f * cap->radius, slant = 0.7071f;
    const bool is_xbox = strcmp(name_of(HGE_PAD_SOUTH), "A") == 0;
    if (strcmp(name, "Cross") == 0) {
        draw_bar(cap, (hgeVector){slant, slant}, -0.55f, 0.55f, pen_for(cap, 0x80B0FF, stroke));
        draw_bar(cap, (hgeVector){slant, -slant}, -0.55f, 0.55f, pen_for(cap, 0x80B0FF, stroke));
    } else if (strcmp(name, "Circle") == 0) {
        hgeShape_Circle(cap->middle.x, cap->middle.y, 0.48f * cap->radius,
                        pen_for(cap, 0xFF7070, stroke));
    } else if (strcmp(name, "Square") == 0) {
        hgeShape_Rect(cap->middle.x - half, cap->middle.y - half, 2 * half, 2 * half,
                      pen_for(cap, 0xF090D8, stroke));
    } else if (strcmp(name, "Triangle") == 0) {
        draw_arrow(cap, (hgeVector){0, -1}, -0.3f, 0.52f, pen_for(cap, 0x50E0B0, stroke));
    } else {
        static const char letters[] = "ABXY";
        static const uint32_t inks[] = {0x70E060, 0xFF7060, 0x70B0FF, 0xFFD840};
        const char *letter = is_xbox && *name ? strchr(letters, *name) : NULL;
        draw_name(cap, name, letter ? inks[letter - letters] : plain_ink, 0.9f);
    }
}

static void draw_direction_pad(const Cap *cap, hgeVector way)
{
    hgePen arms = pen_for(cap, 0x788094, 0.42f), lit = pen_for(cap, plain_ink, 0.42f);
    arms.round = lit.round = false;
    draw_bar(cap, (hgeVector){1, 0}, -0.72f, 0.72f, arms);
    draw_bar(cap, (hgeVector){0, 1}, -0.72f, 0.72f, arms);
    draw_bar(cap, way, 0.1f, 0.72f, lit);
}

static void draw_stick(const Cap *cap, int button)
{
    const bool is_left =
        button == HGE_PAD_LSTICK || is_between(button, HGE_PAD_LSTICK_LEFT, HGE_PAD_LSTICK_DOWN);
    Cap letter = *cap;
    letter.middle = at(cap, direction_of(button), -0.22f, 0);
    if (points(button))
        draw_arrow(cap, direction_of(button), 0.34f, 0.84f, pen_for(cap, plain_ink, 0));
    else
        hgeShape_Circle(cap->middle.x, cap->middle.y, 0.68f * cap->radius,
                        pen_for(cap, 0x586074, 0));
    draw_name(&letter, is_left ? "L" : "R", plain_ink, 0.68f);
}

void hge_draw_button(int button, hgeRect area, uint32_t alpha, float z)
{
    const float width = area.x2 - area.x1, height = area.y2 - area.y1, rim = height / 16;
    const Cap cap = {
        {area.x1 + width / 2, area.y1 + height / 2}, height / 2, alpha & 0xFF000000, z};
    const float corner =
        is_round(button) ? cap.radius : height * (button >= HGE_PAD_SOUTH ? 0.36f : 0.2f);
    hgeShape_RoundRect(area.x1, area.y1, width, height, corner, pen_for(&cap, rim_color, 0));
    hgeShape_RoundRect(area.x1 + rim, area.y1 + rim, width - 2 * rim, height - 2 * rim,
                       corner - rim, pen_for(&cap, face_color, 0));
    if (is_between(button, HGE_PAD_SOUTH, HGE_PAD_NORTH))
        draw_face_symbol(&cap, name_of(button));
    else if (is_between(button, HGE_PAD_UP, HGE_PAD_RIGHT))
        draw_direction_pad(&cap, direction_of(button));
    else if (is_stick(button))
        draw_stick(&cap, button);
    else if (points(button))
        draw_arrow(&cap, direction_of(button), -0.35f, 0.5f, pen_for(&cap, plain_ink, 0));
    else
        draw_name(&cap, name_of(button), plain_ink, NAME_SHARE);
}
