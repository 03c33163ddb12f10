// The fingers on a touch screen.
#pragma once

#include "hge/input/raw_event.h"

#include <hge/input.h>

typedef struct Touches {
    hgeTouch all[2 * HGE_MAX_FINGERS]; // with room for those that have lifted in this frame
    int count;
    int mouse_finger; // 0 while none acts as the mouse
} Touches;

// Drops the fingers that have lifted.
void hge_touches_move_on(Touches *touches);

// NULL if that finger is not down.
hgeTouch *hge_touches_find(Touches *touches, int finger);

// Takes a RAW_TOUCH or RAW_LIFT. Gives the finger that it changed, or NULL.
const hgeTouch *hge_touches_apply(Touches *touches, const RawEvent *raw);
