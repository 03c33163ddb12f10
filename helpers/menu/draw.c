// Drawing a menu's tree, and the pieces that its controls are drawn from.
#include "helpers/menu/menu.h"

#include "helpers/review/observer.h"

#include <hge/keys.h>
#include <hge/panel.h>
#include <hge/shapes.h>
#include <hge/system.h>

#include <math.h>

static void draw_box(hgeRect rect, float radius, hgePen pen)
{
    if (pen.color >> 24 && width_of(rect) > 0 && height_of(rect) > 0)
        hgeShape_RoundRect(rect.x1, rect.y1, width_of(rect), height_of(rect), radius, pen);
}

void hge_menu_fill(const MenuNode *node, hgeRect rect, uint32_t color)
{
    draw_box(rect, node->menu->theme.radius, (hgePen){.color = color});
}

void hge_menu_outline(const MenuNode *node, hgeRect rect, uint32_t color)
{
    const Theme *theme = &node->menu->theme;
    const float half = theme->stroke / 2;
    draw_box(inset_by(rect, half, half), fmaxf(theme->radius - half, 0),
             (hgePen){.color = color, .width = theme->stroke});
}

static void draw_picture(const hgeSprite *sprite, float border, hgeRect rect)
{
    const hgePanel panel = hgePanel_Make(*sprite, border);
    hgePanel_Render(&panel, rect.x1, rect.y1, width_of(rect), height_of(rect));
}

static bool shows_focus(const MenuNode *node)
{
    return hge_menu_focused(node->menu) == node || node->menu->drop_down == node;
}

uint32_t hge_menu_ink(const MenuNode *node)
{
    const hgeMenuStyle *style = &node->menu->theme.style;
    return node->dimmed ? style->disabled_color
                        : (shows_focus(node) ? style->focus_text_color : style->text_color);
}

uint32_t hge_menu_accent(const MenuNode *node)
{
    const hgeMenuStyle *style = &node->menu->theme.style;
    return node->dimmed ? style->disabled_color : style->accent_color;
}

void hge_menu_write(const MenuNode *node, hgeRect rect, int align, uint32_t color, const char *text)
{
    const Theme *theme = &node->menu->theme;
    if (theme->mirrored && align != HGE_TEXT_CENTER)
        align = align == HGE_TEXT_LEFT ? HGE_TEXT_RIGHT : HGE_TEXT_LEFT;
    if (hgeFont_GetStyle(theme->font).color != color)
        hgeFont_SetColor(theme->font, color);
    rect.y1 += floorf((height_of(rect) - theme->line) / 2);
    hge_draw_line_within(node->menu->scratch, theme->font, rect, align, text);
}

void hge_menu_draw_face(const MenuNode *node, hgeRect rect, bool is_button)
{
    const Theme *theme = &node->menu->theme;
    const hgeMenuStyle *style = &theme->style;
    const Gesture *gesture = &node->menu->gesture;
    if (is_button && gesture->kind == GESTURE_PRESS && gesture->node == node)
        rect = inset_by(rect, theme->stroke, theme->stroke);
    if (is_button && style->button_sprite)
        draw_picture(style->button_sprite, style->button_border, rect);
    else if (is_button)
        hge_menu_fill(node, rect, style->button_color);
    if (!shows_focus(node))
        return;
    if (style->focus_sprite) {
        draw_picture(style->focus_sprite, style->button_border, rect);
        return;
    }
    if (!is_button || !style->button_sprite)
        hge_menu_fill(node, rect, style->focus_color);
    hge_menu_outline(node, rect, style->focus_outline_color);
}

void hge_menu_draw_field(const MenuNode *node, hgeRect rect)
{
    const Theme *theme = &node->menu->theme;
    const float inset = fminf(2 * theme->stroke, (theme->row - theme->line) / 2);
    hge_menu_fill(node, inset_by(rect, inset, inset), theme->style.track_color);
}

void hge_menu_draw_row(MenuNode *node)
{
    const hgeMenu *menu = node->menu;
    const float end = width_of(node->box) - width_of(hge_menu_value_rect(node));
    hge_menu_draw_face(node, node->box, false);
    if (end > 0)
        hge_menu_write(node, hge_menu_part(menu, node->box, menu->theme.padding, end),
                       HGE_TEXT_LEFT, hge_menu_ink(node), hge_menu_text(menu, &node->label));
}

void hge_menu_draw_arrow(const MenuNode *node, hgeRect rect, int key)
{
    const Theme *theme = &node->menu->theme;
    const float x = floorf((rect.x1 + rect.x2) / 2), y = floorf((rect.y1 + rect.y2) / 2);
    const float size = fmaxf(roundf(theme->line * 0.22f), 3), half = floorf(size * 0.6f);
    const float tip = (key == HGEK_RIGHT) != theme->mirrored ? half : -half;
    const hgeVector sideways[] = {{x - tip, y - size}, {x + tip, y}, {x - tip, y + size}};
    const hgeVector down[] = {{x - size, y - half}, {x, y + half}, {x + size, y - half}};
    hgeShape_Polygon(key == HGEK_DOWN ? down : sideways, 3,
                     (hgePen){.color = hge_menu_accent(node)});
}

static void draw_panel(MenuNode *node)
{
    const hgeMenuStyle *style = &node->menu->theme.style;
    if (node->place.bare)
        return;
    if (style->panel_sprite) {
        draw_picture(style->panel_sprite, style->panel_border, node->box);
        return;
    }
    hge_observe_panel(node->box);
    hge_menu_fill(node, node->box, style->panel_color);
    hge_menu_outline(node, node->box, style->outline_color);
}

static void draw_dialog(MenuNode *node)
{
    hgeShape_Rect(0, 0, (float)hgeSystem_GetWidth(), (float)hgeSystem_GetHeight(),
                  (hgePen){.color = node->menu->theme.style.shade_color});
    draw_panel(node);
}

static void draw_scroll(MenuNode *node)
{
    const hgeMenuStyle *style = &node->menu->theme.style;
    hge_menu_outline(node, node->box,
                     shows_focus(node) ? style->focus_outline_color : style->outline_color);
}

const MenuKind hge_menu_panel = {.flow = FLOW_DOWN, .scrolls = true, .draw = draw_panel},
               hge_menu_dialog = {.flow = FLOW_DOWN, .scrolls = true, .draw = draw_dialog},
               hge_menu_scroll = {.flow = FLOW_DOWN, .scrolls = true, .draw = draw_scroll};

static void draw_scroll_bar(const MenuNode *node)
{
    const hgeRect thumb = hge_menu_scroll_thumb(node);
    const float side = floorf(width_of(thumb) * 0.3f);
    const bool is_active = shows_focus(node) || node->menu->gesture.scroller == node;
    hge_menu_fill(node, inset_by(thumb, side, 0),
                  is_active ? hge_menu_accent(node) : node->menu->theme.style.disabled_color);
}

static void draw_node(MenuNode *node)
{
    if (node->control.hidden || height_of(node->seen) <= 0 || node->menu->doomed)
        return;
    hge_observe_control(&node->box);
    if (node->kind->draw)
        node->kind->draw(node);
    hge_observe_control(NULL);
    const bool clips = node->first && node->overflow > 0;
    const SavedClip outer =
        clips ? hge_clip_narrow(inset_by(node->view, -node->menu->theme.margin, 0))
              : (SavedClip){0};
    FOR_EACH_CHILD(child, node)
    draw_node(child);
    if (clips)
        hge_clip_restore(outer);
    if (node->overflow > 0 && !node->menu->doomed)
        draw_scroll_bar(node);
}

static void draw_modals(MenuNode *top)
{
    if (!top)
        return;
    draw_modals(top->modal_below);
    draw_node(top);
}

void hge_menu_draw(hgeMenu *menu)
{
    hgeFont *font = menu->theme.font, *title_font = menu->theme.title_font;
    const uint32_t color = hgeFont_GetStyle(font).color,
                   title_color = hgeFont_GetStyle(title_font).color;
    for (int i = 0; i < menu->panels.count; i++) {
        if (menu->panels.items[i]->kind == &hge_menu_panel)
            draw_node(menu->panels.items[i]);
    }
    draw_modals(menu->modal);
    if (menu->doomed) // and perhaps its fonts with it
        return;
    hgeFont_SetColor(font, color);
    hgeFont_SetColor(title_font, title_color);
}
