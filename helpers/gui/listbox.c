#include <hge/gui_controls.h>

#include "helpers/gui/clip.h"
#include "helpers/gui/gui.h"
#include "hge/base/common.h"

#include <hge/keys.h>

#include <string.h>

#define TEXT_INSET 3.0f

typedef struct Listbox {
    hgeGUIObject control;
    hgeFont *font;
    hgeText *scratch;
    hgeListboxColors colors;
    ARRAY(char *) items;
    int selected, top;
    float mouse_y;
} Listbox;

// How many whole rows there are in a height; -1 for a negative one.
static int rows_in(const Listbox *list, float height)
{
    float row_height = hgeFont_GetHeight(list->font);
    return row_height > 0 ? (int)clamp_float(height / row_height + 1, 0, 1e6f) - 1 : 0;
}

static int row_count(const Listbox *list)
{
    return max_int(rows_in(list, list->control.rect.y2 - list->control.rect.y1), 0);
}

static bool has_item(const Listbox *list, int item)
{
    return list && item >= 0 && item < list->items.count;
}

static void scroll_to(Listbox *list, int top)
{
    list->top = max_int(min_int(top, list->items.count - row_count(list)), 0);
}

static void destroy(hgeGUIObject *control)
{
    hgeGUIListbox_Clear(control);
    ARRAY_FREE(((Listbox *)control)->items);
    hgeText_Destroy(((Listbox *)control)->scratch);
    hge_control_free(control);
}

static void render(hgeGUIObject *control)
{
    const Listbox *list = (Listbox *)control;
    const hgeRect *rect = &control->rect;
    hgeFontStyle style = hgeFont_GetStyle(list->font);
    hgeSprite highlight =
        hgeSprite_Make(HGE_NO_TEXTURE, 0, 0, rect->x2 - rect->x1, hgeFont_GetHeight(list->font));
    hgeSprite_SetColor(&highlight, list->colors.highlight);
    for (int row = 0; row < row_count(list) && has_item(list, list->top + row); row++) {
        float y = rect->y1 + (float)row * highlight.height;
        bool selected = list->top + row == list->selected;
        if (selected)
            hgeSprite_Render(&highlight, rect->x1, y);
        hgeFont_SetColor(list->font, selected ? list->colors.selected_text : list->colors.text);
        hge_draw_line_within(list->scratch, list->font,
                             hgeRect_Make(rect->x1 + TEXT_INSET, y, rect->x2, y + highlight.height),
                             HGE_TEXT_LEFT, list->items.items[list->top + row]);
    }
    hgeFont_SetStyle(list->font, &style);
    hge_control_show_focus(control);
}

static bool mouse_move(hgeGUIObject *control, float x, float y)
{
    (void)x;
    ((Listbox *)control)->mouse_y = y;
    return false;
}

static bool mouse_left(hgeGUIObject *control, bool down)
{
    Listbox *list = (Listbox *)control;
    int item = list->top + rows_in(list, list->mouse_y);
    if (!down || !has_item(list, item))
        return false;
    list->selected = item;
    return hge_control_reports_change(control, true);
}

static bool mouse_wheel(hgeGUIObject *control, int notches)
{
    Listbox *list = (Listbox *)control;
    scroll_to(list, list->top - clamp_int(notches, -list->items.count, list->items.count));
    return hge_control_reports_change(control, true);
}

static bool key_click(hgeGUIObject *control, int key, int chr)
{
    (void)chr;
    Listbox *list = (Listbox *)control;
    if (key == HGEK_ENTER)
        return list->items.count > 0;
    int item = list->selected + (key == HGEK_DOWN) - (key == HGEK_UP);
    if (item == list->selected || !has_item(list, item))
        return false;
    list->selected = item;
    scroll_to(list, clamp_int(list->top, item - row_count(list) + 1, item));
    return hge_control_reports_change(control, true);
}

static const hgeGUIMethods methods = {.destroy = destroy,
                                      .render = render,
                                      .mouse_move = mouse_move,
                                      .mouse_left = mouse_left,
                                      .mouse_wheel = mouse_wheel,
                                      .key_click = key_click,
                                      .kept_arrows = HGE_NAVIGATE_UP_DOWN};

hgeGUIObject *hgeGUIListbox_Create(int id, float x, float y, float width, float height,
                                   hgeFont *font, hgeListboxColors colors)
{
    Listbox *list =
        hge_control_new(sizeof *list, &methods, id, hgeRect_Make(x, y, x + width, y + height));
    if (!list)
        return NULL;
    list->font = font;
    list->scratch = hgeText_Create(font, "");
    list->colors = colors;
    return &list->control;
}

int hgeGUIListbox_AddItem(hgeGUIObject *control, const char *text)
{
    Listbox *list = hge_control_as(control, &methods);
    char *copy = list ? hge_copy_string(text ? text : "") : NULL;
    if (copy && ARRAY_PUSH(list->items, copy))
        return list->items.count - 1;
    hge_free(copy);
    return -1;
}

void hgeGUIListbox_DeleteItem(hgeGUIObject *control, int item)
{
    Listbox *list = hge_control_as(control, &methods);
    if (!has_item(list, item))
        return;
    char **items = list->items.items;
    hge_free(items[item]);
    list->items.count--;
    memmove(items + item, items + item + 1, (size_t)(list->items.count - item) * sizeof *items);
    list->selected = max_int(min_int(list->selected, list->items.count - 1), 0);
    scroll_to(list, list->top);
}

void hgeGUIListbox_Clear(hgeGUIObject *control)
{
    for (int item = hgeGUIListbox_GetNumItems(control) - 1; item >= 0; item--)
        hgeGUIListbox_DeleteItem(control, item);
}

const char *hgeGUIListbox_GetItemText(const hgeGUIObject *control, int item)
{
    const Listbox *list = hge_control_as(control, &methods);
    return has_item(list, item) ? list->items.items[item] : NULL;
}

int hgeGUIListbox_GetNumItems(const hgeGUIObject *control)
{
    const Listbox *list = hge_control_as(control, &methods);
    return list ? list->items.count : 0;
}

int hgeGUIListbox_GetNumRows(const hgeGUIObject *control)
{
    const Listbox *list = hge_control_as(control, &methods);
    return list ? row_count(list) : 0;
}

void hgeGUIListbox_SetSelectedItem(hgeGUIObject *control, int item)
{
    Listbox *list = hge_control_as(control, &methods);
    if (has_item(list, item))
        list->selected = item;
}

int hgeGUIListbox_GetSelectedItem(const hgeGUIObject *control)
{
    const Listbox *list = hge_control_as(control, &methods);
    return list ? list->selected : 0;
}

void hgeGUIListbox_SetTopItem(hgeGUIObject *control, int item)
{
    Listbox *list = hge_control_as(control, &methods);
    if (list && item >= 0 && item <= list->items.count - row_count(list))
        list->top = item;
}

int hgeGUIListbox_GetTopItem(const hgeGUIObject *control)
{
    const Listbox *list = hge_control_as(control, &methods);
    return list ? list->top : 0;
}
