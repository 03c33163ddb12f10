#include "hge/input/pads.h"

#include "hge/base/common.h"
#include "hge/base/text.h"
#include "hge/input/keys.h"
#include "hge/input/sdl_pads.h"
#include "hge/input/state.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

// An axis lets go later than it presses, so that one which rests near halfway does not chatter.
#define PRESS_AT 0.5f
#define RELEASE_MARGIN 0.1f

static float stick_zone, trigger_zone;
static char names[HGE_MAX_PADS][80];

void hge_pads_reset_dead_zones(void)
{
    hgePad_SetDeadZones(0.2f, 0.05f);
}

void hgePad_SetDeadZones(float sticks, float triggers)
{
    stick_zone = clamp_float(sticks, 0, 0.9f);
    trigger_zone = clamp_float(triggers, 0, 0.9f);
}

static uint32_t bit_of(int button)
{
    return hge_is_pad_button(button) ? 1u << (button - HGE_PAD_SOUTH) : 0;
}

static bool is_analog(int button)
{
    return button >= HGE_PAD_LSTICK_LEFT && button < HGE_PAD_BUTTON_END;
}

static hgeAxis axis_of(int button)
{
    return (hgeAxis)(button >= HGE_PAD_LTRIGGER ? HGE_AXIS_LTRIGGER + button - HGE_PAD_LTRIGGER
                                                : (button - HGE_PAD_LSTICK_LEFT) / 2);
}

static float sign_of(int button)
{
    return button < HGE_PAD_LTRIGGER && (button - HGE_PAD_LSTICK_LEFT) % 2 == 0 ? -1 : 1;
}

static uint32_t held_after_moving(Pad *pad, hgeAxis axis, float value)
{
    pad->axes[axis] = value;
    uint32_t held = pad->held;
    float press_at = fmaxf(PRESS_AT, axis < HGE_AXIS_LTRIGGER ? stick_zone : trigger_zone);
    for (int button = HGE_PAD_LSTICK_LEFT; button < HGE_PAD_BUTTON_END; button++) {
        float push = value * sign_of(button);
        if (axis_of(button) == axis && push >= press_at)
            held |= bit_of(button);
        else if (axis_of(button) == axis && push < press_at - RELEASE_MARGIN)
            held &= ~bit_of(button);
    }
    return held;
}

static uint32_t held_after(Pad *pad, const RawEvent *raw)
{
    int button = raw->key;
    switch (raw->kind) {
    case RAW_AXIS:
        return held_after_moving(pad, (hgeAxis)raw->value, raw->x);
    case RAW_DOWN:
    case RAW_REPEAT:
        return is_analog(button) ? held_after_moving(pad, axis_of(button), sign_of(button))
                                 : pad->held | bit_of(button);
    case RAW_UP:
        return is_analog(button) && (pad->held & bit_of(button))
                   ? held_after_moving(pad, axis_of(button), 0)
                   : pad->held & ~bit_of(button);
    default: // plugged in or out
        pad->style = (PadStyle)raw->value;
        memset(pad->axes, 0, sizeof pad->axes);
        return 0;
    }
}

uint32_t hge_pad_apply(Pad *pad, const RawEvent *raw)
{
    bool connected = raw->kind != RAW_UNPLUG;
    pad->plugged |= connected && !pad->connected;
    pad->unplugged |= !connected && pad->connected;
    pad->connected = connected;
    uint32_t held = held_after(pad, raw), pressed = held & ~pad->held;
    pad->went_down |= pressed;
    pad->went_up |= pad->held & ~held;
    pad->held = held;
    return pressed;
}

void hge_pad_set_name(int pad, const char *name)
{
    snprintf(names[pad - 1], sizeof names[0], "%.*s", hge_quotable_length(name, strlen(name)),
             name);
}

static const Input *input_with_pads(void)
{
    hge_sdl_pads_want();
    return hge_input();
}

static float stick_length(const Pad *pad, int axis)
{
    return axis < HGE_AXIS_LTRIGGER ? hypotf(pad->axes[axis], pad->axes[axis ^ 1])
                                    : pad->axes[axis];
}

// All of them as one: every button of any, and each stick of whichever pushes that farthest.
static Pad merge(const Pad pads[HGE_MAX_PADS])
{
    Pad all = {0};
    for (const Pad *pad = pads; pad < pads + HGE_MAX_PADS; pad++) {
        all.connected |= pad->connected;
        all.plugged |= pad->plugged;
        all.unplugged |= pad->unplugged;
        all.held |= pad->held;
        all.went_down |= pad->went_down;
        all.went_up |= pad->went_up;
        const Pad before = all;
        for (int axis = 0; pad->connected && axis < HGE_AXIS_COUNT; axis++) {
            if (stick_length(pad, axis) > stick_length(&before, axis))
                all.axes[axis] = pad->axes[axis];
        }
    }
    return all;
}

static Pad pad_numbered(int number)
{
    const Pad *pads = input_with_pads()->pads;
    if (number == HGE_ANY_PAD)
        return merge(pads);
    return number > 0 && number <= HGE_MAX_PADS ? pads[number - 1] : (Pad){0};
}

// For what only one can answer, HGE_ANY_PAD is the one last used or else the first. 0 is none.
static int one_connected(int number)
{
    if (number == HGE_ANY_PAD)
        number = hgePad_GetLastUsed();
    for (int other = 1; !number && other <= HGE_MAX_PADS; other++)
        number = hgePad_IsConnected(other) ? other : 0;
    return hgePad_IsConnected(number) ? number : 0;
}

bool hgePad_IsConnected(int pad)
{
    return pad_numbered(pad).connected;
}

bool hgePad_WasPlugged(int pad)
{
    return pad_numbered(pad).plugged;
}

bool hgePad_WasUnplugged(int pad)
{
    return pad_numbered(pad).unplugged;
}

const char *hgePad_GetName(int pad)
{
    int number = one_connected(pad);
    if (!number)
        return "";
    return *names[number - 1] ? names[number - 1] : "Gamepad";
}

bool hgePad_ButtonDown(int pad, int button)
{
    return pad_numbered(pad).went_down & bit_of(button);
}

bool hgePad_ButtonUp(int pad, int button)
{
    return pad_numbered(pad).went_up & bit_of(button);
}

bool hgePad_GetButtonState(int pad, int button)
{
    return pad_numbered(pad).held & bit_of(button);
}

float hgePad_GetButtonValue(int pad, int button)
{
    if (is_analog(button))
        return clamp_float(hgePad_GetAxis(pad, axis_of(button)) * sign_of(button), 0, 1);
    return hgePad_GetButtonState(pad, button);
}

const char *hgePad_GetButtonName(int pad, int button)
{
    int number = one_connected(pad);
    return hge_pad_button_name(number ? pad_numbered(number).style : PAD_XBOX, button);
}

float hgePad_GetAxis(int pad, hgeAxis axis)
{
    if ((unsigned)axis >= HGE_AXIS_COUNT)
        return 0;
    Pad state = pad_numbered(pad);
    float length = stick_length(&state, (int)axis);
    float zone = axis < HGE_AXIS_LTRIGGER ? stick_zone : trigger_zone;
    return length > zone ? state.axes[axis] / length * fminf((length - zone) / (1 - zone), 1) : 0;
}

int hgePad_GetLastUsed(void)
{
    return input_with_pads()->last_pad;
}
