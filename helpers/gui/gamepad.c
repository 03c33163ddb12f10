// Working a GUI from a gamepad.
#include "helpers/gui/gui.h"
#include "hge/base/common.h"

#include <hge/gamepad.h>
#include <hge/keys.h>
#include <hge/shapes.h>

#define FIRST_REPEAT 0.4f
#define NEXT_REPEAT 0.08f

typedef struct PadKey {
    int button, key;
    bool repeats;
} PadKey;

static const PadKey pad_keys[] = {
    {HGE_PAD_SOUTH, HGEK_ENTER, false},
    {HGE_PAD_EAST, HGEK_ESCAPE, false},
    {HGE_PAD_LSHOULDER, HGE_PAD_LSHOULDER, false},
    {HGE_PAD_RSHOULDER, HGE_PAD_RSHOULDER, false},
    {HGE_PAD_UP, HGEK_UP, true},
    {HGE_PAD_DOWN, HGEK_DOWN, true},
    {HGE_PAD_LEFT, HGEK_LEFT, true},
    {HGE_PAD_RIGHT, HGEK_RIGHT, true},
    {HGE_PAD_LSTICK_UP, HGEK_UP, true},
    {HGE_PAD_LSTICK_DOWN, HGEK_DOWN, true},
    {HGE_PAD_LSTICK_LEFT, HGEK_LEFT, true},
    {HGE_PAD_LSTICK_RIGHT, HGEK_RIGHT, true},
};

void hgeGUI_UseGamepad(hgeGUI *gui, bool use)
{
    if (gui)
        gui->no_gamepad = !use;
}

int hge_gui_pad_key(hgeGUI *gui, float delta)
{
    if (gui->no_gamepad)
        return 0;
    bool still_held = false;
    gui->pad_repeats = false;
    for (const PadKey *pad = pad_keys; pad < pad_keys + COUNT_OF(pad_keys); pad++) {
        if (hgePad_ButtonDown(HGE_ANY_PAD, pad->button)) {
            gui->pad_arrow = pad->repeats ? pad->key : 0;
            gui->until_repeat = FIRST_REPEAT;
            return pad->key;
        }
        still_held |= pad->key == gui->pad_arrow && hgePad_GetButtonState(HGE_ANY_PAD, pad->button);
    }
    gui->pad_arrow = still_held ? gui->pad_arrow : 0;
    gui->until_repeat -= delta;
    if (gui->until_repeat > 0)
        return 0;
    gui->until_repeat = NEXT_REPEAT;
    gui->pad_repeats = true;
    return gui->pad_arrow;
}

void hge_control_show_focus(const hgeGUIObject *control)
{
    const hgeGUI *gui = control->gui;
    if (!gui || gui->focused != control || gui->no_gamepad || !hgePad_GetLastUsed())
        return;
    const hgeRect *rect = &control->rect;
    const float gap = 3;
    hgeShape_Rect(rect->x1 - gap, rect->y1 - gap, rect->x2 - rect->x1 + 2 * gap,
                  rect->y2 - rect->y1 + 2 * gap, (hgePen){.color = control->color, .width = 2});
}
