#include <hge/gui_controls.h>

#include "helpers/gui/gui.h"

#include <hge/keys.h>

typedef struct Button {
    hgeGUIObject control;
    hgeSprite up;
    bool toggle;
    bool pressed; // its state
    bool held;    // under the mouse button
} Button;

static void render(hgeGUIObject *control)
{
    const Button *button = (Button *)control;
    hgeSprite sprite = button->up;
    if (button->pressed || button->held)
        sprite.tx += sprite.tw;
    hgeSprite_Render(&sprite, control->rect.x1, control->rect.y1);
    hge_control_show_focus(control);
}

static bool click(Button *button)
{
    button->pressed = button->toggle && !button->pressed;
    hge_control_reports_change(&button->control, button->toggle);
    return true;
}

static bool mouse_left(hgeGUIObject *control, bool down)
{
    Button *button = (Button *)control;
    bool was_held = button->held;
    button->held = down;
    return was_held && !down && click(button);
}

static bool key_click(hgeGUIObject *control, int key, int chr)
{
    (void)chr;
    return (key == HGEK_ENTER || key == HGEK_SPACE) && click((Button *)control);
}

static const hgeGUIMethods methods = {.destroy = hge_control_free,
                                      .render = render,
                                      .mouse_left = mouse_left,
                                      .key_click = key_click};

hgeGUIObject *hgeGUIButton_Create(int id, float x, float y, float width, float height,
                                  hgeTexture texture, float tx, float ty)
{
    Button *button =
        hge_control_new(sizeof *button, &methods, id, hgeRect_Make(x, y, x + width, y + height));
    if (!button)
        return NULL;
    button->up = hgeSprite_Make(texture, tx, ty, width, height);
    return &button->control;
}

void hgeGUIButton_SetMode(hgeGUIObject *control, bool toggle)
{
    Button *button = hge_control_as(control, &methods);
    if (button)
        button->toggle = toggle;
}

void hgeGUIButton_SetState(hgeGUIObject *control, bool pressed)
{
    Button *button = hge_control_as(control, &methods);
    if (button)
        button->pressed = pressed;
}

bool hgeGUIButton_GetState(const hgeGUIObject *control)
{
    const Button *button = hge_control_as(control, &methods);
    return button && (button->pressed || button->held);
}
