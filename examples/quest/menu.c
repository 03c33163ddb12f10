#include "menu.h"

#include "assets.h"

#include <stdio.h>
#include <stdlib.h>

#define ROW_HEIGHT 15.0f
#define MARGIN 11.0f
#define NOTCH 7.0f // of a level's bar

// A kind of GUI control of the game's own.
typedef struct Row {
    hgeGUIObject control;
    const char *label;
    char text[96];
    int tenths; // -1 for no bar
    int direction;
    float mouse_x;
} Row;

static hgeGUI *gui;
static hgeRect frame;

static bool has_value(const Row *row)
{
    return *row->text || row->tenths >= 0;
}

static float notch_x(const Row *row, int notch)
{
    return row->control.rect.x2 - 4 - (float)(10 - notch) * NOTCH;
}

static void render(hgeGUIObject *control)
{
    const Row *row = (Row *)control;
    const hgeRect *rect = &control->rect;
    bool focused = hgeGUI_GetFocus(gui) == control->id;
    uint32_t color = focused ? 0xFFFFE080 : (control->disabled ? 0xFF605C78 : 0xFFC8C4E0);
    if (focused)
        hgeShape_RoundRect(rect->x1, rect->y1, rect->x2 - rect->x1, ROW_HEIGHT, 3,
                           (hgePen){.color = 0xFF702C38});
    if (has_value(row)) {
        write_text("small", rect->x1 + 6, rect->y1 + 3, HGE_TEXT_LEFT, color, say(row->label));
        write_text("small", rect->x2 - 6, rect->y1 + 3, HGE_TEXT_RIGHT, color, row->text);
    } else {
        write_text("small", WIDTH / 2.0f, rect->y1 + 3, HGE_TEXT_CENTER, color, say(row->label));
    }
    for (int i = 0; row->tenths >= 0 && i < 10; i++)
        hgeShape_Rect(notch_x(row, i), rect->y1 + 4, NOTCH - 2, 7,
                      (hgePen){.color = i < row->tenths ? color : 0xFF383050});
}

static bool key_click(hgeGUIObject *control, int key, int chr)
{
    (void)chr;
    Row *row = (Row *)control;
    row->direction = (key == HGEK_RIGHT) - (key == HGEK_LEFT);
    return key == HGEK_ENTER || key == HGEK_SPACE || (row->direction && has_value(row));
}

static bool mouse_move(hgeGUIObject *control, float x, float y)
{
    (void)y;
    Row *row = (Row *)control;
    row->mouse_x = control->rect.x1 + x;
    hgeInputEvent event;
    for (int i = 0; hgeInput_PeekEvent(i, &event); i++) {
        if (event.type == HGE_INPUT_MOUSEMOVE) // a mouse that lies still leaves the focus alone
            hgeGUI_SetFocus(gui, control->id);
    }
    return false;
}

// A click on a bar moves its level towards the pointer.
static bool mouse_left(hgeGUIObject *control, bool down)
{
    Row *row = (Row *)control;
    row->direction = row->tenths < 0 ? 0 : (row->mouse_x < notch_x(row, row->tenths) ? -1 : 1);
    return down;
}

static void destroy(hgeGUIObject *control)
{
    free(control);
}

void menu_close(void)
{
    hgeGUI_Destroy(gui);
    gui = NULL;
}

void menu_open(float top, float width)
{
    menu_close();
    gui = hgeGUI_Create(NULL);
    hgeGUI_SetNavMode(gui, HGE_NAVIGATE_UP_DOWN);
    frame = hgeRect_Make((WIDTH - width) / 2, top, (WIDTH + width) / 2, top + 2 * MARGIN);
}

void menu_add(int id, const char *label)
{
    static const hgeGUIMethods methods = {.destroy = destroy,
                                          .render = render,
                                          .key_click = key_click,
                                          .mouse_move = mouse_move,
                                          .mouse_left = mouse_left};
    Row *row = malloc(sizeof *row);
    if (!row)
        return;
    float top = frame.y2 - MARGIN;
    hgeRect rect = hgeRect_Make(frame.x1 + MARGIN, top, frame.x2 - MARGIN, top + ROW_HEIGHT);
    *row = (Row){
        .control = {.id = id, .rect = rect, .methods = &methods}, .label = label, .tenths = -1};
    frame.y2 += ROW_HEIGHT;
    hgeGUI_AddCtrl(gui, &row->control);
    if (!hgeGUI_GetFocus(gui))
        menu_focus(id);
}

void menu_enable(int id, bool enabled)
{
    hgeGUI_EnableCtrl(gui, id, enabled);
}

void menu_focus(int id)
{
    hgeGUI_SetFocus(gui, id);
}

void menu_show_text(int id, const char *text)
{
    Row *row = (Row *)hgeGUI_GetCtrl(gui, id);
    if (row)
        snprintf(row->text, sizeof row->text, "%s", text);
}

void menu_show_level(int id, int tenths)
{
    Row *row = (Row *)hgeGUI_GetCtrl(gui, id);
    if (row)
        row->tenths = tenths;
}

Choice menu_update(void)
{
    int focus = hgeGUI_GetFocus(gui), id = hgeGUI_Update(gui, hgeTimer_GetDelta());
    const Row *row = (Row *)hgeGUI_GetCtrl(gui, id);
    if (row || focus != hgeGUI_GetFocus(gui))
        play_sound("click", row ? 100 : 50, 0);
    return (Choice){row ? id : 0, row ? row->direction : 0};
}

void menu_render(void)
{
    if (gui)
        draw_panel(frame.x1, frame.y1, frame.x2 - frame.x1, frame.y2 - frame.y1);
    hgeGUI_Render(gui);
}

bool menu_is_dismissed(void)
{
    return hgeActions_Pressed(actions, "pause") || hgePad_ButtonDown(HGE_ANY_PAD, HGE_PAD_EAST);
}
