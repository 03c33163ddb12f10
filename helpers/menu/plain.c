// Titles, labels, buttons, check boxes, and the rows that hold other GUI controls.
#include "helpers/menu/menu.h"

#include <hge/keys.h>
#include <hge/shapes.h>

#include <math.h>

#define LONGEST_LINE 18.0f // in heights of a line; a longer label wraps

static hgeFont *font_of(const MenuNode *node)
{
    return node->kind == &hge_menu_title ? node->menu->theme.title_font : node->menu->theme.font;
}

static void measure_text(MenuNode *node)
{
    const Theme *theme = &node->menu->theme;
    // The extra unit keeps rounding from wrapping a line that just fits.
    const float width = hge_menu_width(node->menu, &node->label, font_of(node)) + 1;
    node->width = fminf(width, LONGEST_LINE * theme->line) + 2 * theme->padding;
}

static void fit_text(MenuNode *node)
{
    const Theme *theme = &node->menu->theme;
    const bool is_title = node->kind == &hge_menu_title;
    node->wrapped = node->wrapped ? node->wrapped : hgeText_Create(NULL, "");
    hgeText_SetFont(node->wrapped, font_of(node));
    hgeText_SetText(node->wrapped, hge_menu_text(node->menu, &node->label));
    hgeText_SetBox(node->wrapped, fmaxf(width_of(node->box) - 2 * theme->padding, 1),
                   is_title ? HGE_TEXT_CENTER : (theme->mirrored ? HGE_TEXT_RIGHT : HGE_TEXT_LEFT));
    node->height = node->least_height =
        ceilf(fmaxf(hgeText_GetHeight(node->wrapped), theme->line)) + theme->row - theme->line;
}

static void draw_text(MenuNode *node)
{
    const Theme *theme = &node->menu->theme;
    hgeFont_SetColor(font_of(node), node->kind == &hge_menu_title && !node->dimmed
                                        ? theme->style.title_color
                                        : hge_menu_ink(node));
    hgeText_Render(node->wrapped, node->box.x1 + theme->padding,
                   node->box.y1 + (theme->row - theme->line) / 2);
}

const MenuKind hge_menu_title = {.measure = measure_text, .fit = fit_text, .draw = draw_text},
               hge_menu_label = {.measure = measure_text, .fit = fit_text, .draw = draw_text};

static void measure_button(MenuNode *node)
{
    const Theme *theme = &node->menu->theme;
    node->width = hge_menu_width(node->menu, &node->label, theme->font) + 4 * theme->padding;
}

static void draw_button(MenuNode *node)
{
    hge_menu_draw_face(node, node->box, true);
    hge_menu_write(node, inset_by(node->box, node->menu->theme.padding, 0), HGE_TEXT_CENTER,
                   hge_menu_ink(node), hge_menu_text(node->menu, &node->label));
}

static void click_button(MenuNode *node, hgeVector point)
{
    (void)point;
    hge_menu_report(node, HGE_GUI_CHOSEN);
}

bool hge_menu_click_on_enter(MenuNode *node, int key, bool repeats)
{
    (void)repeats;
    if (key == HGEK_ENTER)
        node->kind->click(node, (hgeVector){0});
    return key == HGEK_ENTER;
}

const MenuKind hge_menu_button = {.takes_focus = true,
                                  .measure = measure_button,
                                  .draw = draw_button,
                                  .key = hge_menu_click_on_enter,
                                  .click = click_button};

void hge_menu_measure_row(MenuNode *node, float value_width)
{
    const Theme *theme = &node->menu->theme;
    const float text = hge_menu_width(node->menu, &node->label, theme->font);
    node->label_width = text > 0 ? text + 2 * theme->padding : 0;
    node->value_width = fmaxf(ceilf(value_width), 1);
}

// Its box is at the row's end, so its label needs no lining up.
static void measure_check_box(MenuNode *node)
{
    const Theme *theme = &node->menu->theme;
    node->width =
        hge_menu_width(node->menu, &node->label, theme->font) + 3 * theme->padding + theme->line;
}

static void draw_check_box(MenuNode *node)
{
    const hgeMenu *menu = node->menu;
    const Theme *theme = &menu->theme;
    const float side = theme->line - 2 * floorf(theme->line / 12);
    const float end = width_of(node->box) - theme->padding;
    const hgeRect box = inset_by(hge_menu_part(menu, node->box, end - side, end), 0,
                                 (height_of(node->box) - side) / 2);
    hge_menu_draw_face(node, node->box, false);
    hge_menu_write(node, hge_menu_part(menu, node->box, theme->padding, end - side), HGE_TEXT_LEFT,
                   hge_menu_ink(node), hge_menu_text(menu, &node->label));
    hge_menu_fill(node, box, node->value != 0 ? hge_menu_accent(node) : theme->style.track_color);
    if (node->value == 0) {
        hge_menu_outline(node, box, theme->style.disabled_color);
        return;
    }
    const hgeVector tick[] = {{box.x1 + side * 0.25f, box.y1 + side * 0.52f},
                              {box.x1 + side * 0.43f, box.y1 + side * 0.7f},
                              {box.x1 + side * 0.76f, box.y1 + side * 0.3f}};
    hgeShape_Polyline(tick, COUNT_OF(tick),
                      (hgePen){.color = theme->style.track_color | 0xFF000000,
                               .width = fmaxf(side * 0.14f, 1.5f),
                               .round = true});
}

static void click_check_box(MenuNode *node, hgeVector point)
{
    (void)point;
    node->value = node->value == 0 ? 1.0f : 0.0f;
    hge_menu_report(node, HGE_GUI_CHANGED);
}

const MenuKind hge_menu_check_box = {.takes_focus = true,
                                     .measure = measure_check_box,
                                     .draw = draw_check_box,
                                     .key = hge_menu_click_on_enter,
                                     .click = click_check_box};

static void measure_guest(MenuNode *node)
{
    hge_menu_measure_row(node, node->least.x);
}

static void fit_guest(MenuNode *node)
{
    node->height = node->least_height = fmaxf(node->least.y, node->height);
}

static void draw_guest(MenuNode *node)
{
    hgeGUIObject *guest = hge_menu_control_of(node);
    if (!guest)
        return;
    hge_menu_draw_row(node);
    if (!guest->is_static)
        hge_menu_draw_field(node, guest->rect);
    NOTIFY(guest, render, guest);
}

const MenuKind hge_menu_guest = {.measure = measure_guest, .fit = fit_guest, .draw = draw_guest};
