// Sliders and progress bars.
#include "helpers/menu/menu.h"

#include "helpers/languages/languages.h"

#include <hge/keys.h>
#include <hge/shapes.h>

#include <math.h>
#include <stdio.h>
#include <string.h>

#define TRACK_LENGTH 6.0f // in heights of a line

enum {
    NUMBER_SIZE = 96,
    MOST_DECIMALS = 4,
    HELD_STEPS = 50 // a held arrow crosses the range in at most so many repeats
};

static int decimals_in(float number)
{
    int decimals = 0;
    for (double scaled = (double)number; decimals < MOST_DECIMALS; decimals++) {
        if (fabs(scaled - round(scaled)) <= 1e-5 * fabs(scaled))
            break;
        scaled *= 10;
    }
    return decimals;
}

static const char *format_value(const MenuNode *node, float value, char text[NUMBER_SIZE])
{
    if (node->kind == &hge_menu_progress) {
        snprintf(text, NUMBER_SIZE, "%d%%", (int)(value * 100 + 0.001f));
        return text;
    }
    // From whole numbers, as printf() would use the C locale's decimal mark.
    const int decimals = max_int(decimals_in(node->step), decimals_in(node->min));
    const double unit = pow(10, decimals), digits = round(fabs((double)value) * unit);
    char plain[NUMBER_SIZE / 2];
    snprintf(plain, sizeof plain, "%s%.0f%s%.*d", value < 0 && digits > 0 ? "-" : "",
             floor(digits / unit), decimals ? "." : "", decimals, (int)fmod(digits, unit));
    Buffer local = {.data = text, .capacity = NUMBER_SIZE, .borrowed = true};
    if (!hge_add_localized_number(&local, plain, node->menu->theme.language) || !local.borrowed)
        snprintf(text, NUMBER_SIZE, "%s", plain);
    hge_buffer_free(&local);
    return text;
}

// Room for the longer of its two ends, as if every digit were a wide one.
static float measure_number(const MenuNode *node)
{
    const Theme *theme = &node->menu->theme;
    float widest = 0;
    for (int end = 0; end < 2; end++) {
        char text[NUMBER_SIZE];
        format_value(node, end ? node->max : node->min, text);
        for (char *digit = text; (digit = strpbrk(digit, "12345679"));)
            *digit = '0';
        widest = fmaxf(widest, hgeFont_GetStringWidth(theme->font, text, false));
    }
    return ceilf(widest) + theme->stroke;
}

static void measure(MenuNode *node)
{
    const Theme *theme = &node->menu->theme;
    if (node->number_edition != theme->edition)
        node->own_number_width = measure_number(node);
    node->number_edition = theme->edition;
    node->number_width = node->own_number_width;
    hge_menu_measure_row(node, TRACK_LENGTH * theme->line + node->number_width + theme->padding);
}

static float knob_radius(const MenuNode *node)
{
    return fmaxf(roundf(node->menu->theme.line * 0.32f), 2);
}

static hgeRect track_of(const MenuNode *node)
{
    const Theme *theme = &node->menu->theme;
    const hgeRect rect = hge_menu_value_rect(node);
    const float start = fmaxf(knob_radius(node), theme->padding);
    const float end = width_of(rect) - node->number_width - theme->padding - start - theme->gap;
    const float thickness = node->kind == &hge_menu_progress ? 0.25f : 0.125f;
    hgeRect track = hge_menu_part(node->menu, rect, start, fmaxf(end, start + 1));
    const float middle = floorf((rect.y1 + rect.y2) / 2),
                half = fmaxf(roundf(theme->line * thickness), 1);
    track.y1 = middle - half;
    track.y2 = middle + half;
    return track;
}

static float offset_of(const MenuNode *node, hgeRect track, float value)
{
    return width_of(track) * clamp_float((value - node->min) / (node->max - node->min), 0, 1);
}

static void draw(MenuNode *node)
{
    const hgeMenu *menu = node->menu;
    const hgeRect track = track_of(node), rect = hge_menu_value_rect(node);
    // A range on both sides of 0 is filled from there.
    const float at = offset_of(node, track, node->value),
                zero = node->max > 0 ? offset_of(node, track, 0) : 0;
    hge_menu_draw_row(node);
    hge_menu_fill(node, track, menu->theme.style.track_color);
    hge_menu_fill(node, hge_menu_part(menu, track, fminf(at, zero), fmaxf(at, zero)),
                  hge_menu_accent(node));
    if (node->kind == &hge_menu_slider)
        hgeShape_Circle(roundf(hge_menu_part(menu, track, at, at).x1), (track.y1 + track.y2) / 2,
                        knob_radius(node), (hgePen){.color = hge_menu_ink(node)});
    char text[NUMBER_SIZE];
    hge_menu_write(node, hge_menu_part(menu, rect, 0, width_of(rect) - menu->theme.padding),
                   HGE_TEXT_RIGHT, hge_menu_ink(node), format_value(node, node->value, text));
}

static void move_to(MenuNode *node, double value)
{
    const double min = (double)node->min, step = (double)node->step;
    double snapped = min + round((value - min) / step) * step;
    // A step such as 0.1 is not exact as a float, and its error must not add up.
    const int decimals = max_int(decimals_in(node->step), decimals_in(node->min));
    if (decimals < MOST_DECIMALS)
        snapped = round(snapped * pow(10, decimals)) / pow(10, decimals) + 0.0; // never -0
    const float before = node->value;
    node->value = value >= (double)node->max ? node->max
                                             : (float)clamp_double(snapped, min, (double)node->max);
    if (node->value != before)
        hge_menu_report(node, HGE_GUI_CHANGED);
}

void hge_menu_nudge_slider(MenuNode *node, int steps)
{
    move_to(node, (double)node->value + (double)node->step * steps);
}

static bool take_key(MenuNode *node, int key, bool repeats)
{
    const float held = (node->max - node->min) / node->step / HELD_STEPS;
    const int steps = repeats ? (int)clamp_float(held, 1, 1e6f) : 1;
    if (key == HGEK_LEFT || key == HGEK_RIGHT)
        hge_menu_nudge_slider(node, key == HGEK_RIGHT ? steps : -steps);
    else if (key == HGEK_HOME || key == HGEK_END)
        move_to(node, (double)(key == HGEK_END ? node->max : node->min));
    else
        return false;
    return true;
}

static void drag(MenuNode *node, hgeVector point)
{
    const hgeRect track = track_of(node);
    const float share = hge_menu_along(node->menu, track, point.x) / width_of(track);
    move_to(node, (double)node->min + (double)(node->max - node->min) * (double)share);
}

static void tap(MenuNode *node, hgeVector point)
{
    const hgeRect rect = hge_menu_value_rect(node);
    if (hgeRect_TestPoint(&rect, point.x, point.y))
        drag(node, point);
}

const MenuKind hge_menu_slider = {.takes_focus = true,
                                  .measure = measure,
                                  .draw = draw,
                                  .key = take_key,
                                  .click = tap,
                                  .drag = drag},
               hge_menu_progress = {.measure = measure, .draw = draw};
