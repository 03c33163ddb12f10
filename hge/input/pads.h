// What one gamepad is doing, built up from raw events.
#pragma once

#include "hge/input/raw_event.h"

#include <hge/gamepad.h>

// What is printed on its buttons.
typedef enum PadStyle {
    PAD_XBOX,
    PAD_PLAYSTATION,
    PAD_NINTENDO,
    PAD_STYLE_COUNT
} PadStyle;

typedef struct Pad {
    bool connected, plugged, unplugged;
    PadStyle style;
    uint32_t held, went_down, went_up; // a bit for each button
    float axes[HGE_AXIS_COUNT];        // before the dead zones
} Pad;

static inline bool hge_is_pad_button(int button)
{
    return button >= HGE_PAD_SOUTH && button < HGE_PAD_BUTTON_END;
}

// Returns the buttons that it presses.
uint32_t hge_pad_apply(Pad *pad, const RawEvent *raw);
void hge_pad_set_name(int pad, const char *name);
void hge_pads_reset_dead_zones(void);
