// The input that a game sees, built up from raw events.
#pragma once

#include "hge/base/buffer.h"
#include "hge/base/memory.h"
#include "hge/input/pads.h"
#include "hge/input/touch.h"

#include <hge/input.h>

typedef struct Keys {
    bool held[HGE_KEY_COUNT], went_down[HGE_KEY_COUNT], went_up[HGE_KEY_COUNT];
} Keys;

// Frames have one of these, and fixed steps another, which is given the same raw events later.
typedef struct Input {
    Keys keys, physical;
    int locks;
    float x, y;
    float motion_x, motion_y;
    bool mouse_over;
    bool has_last_position; // from which the next move counts as motion
    int last_key, last_character, wheel;
    ARRAY(hgeInputEvent) events;
    int events_taken;
    Buffer text, composition;
    Touches touches;
    Pad pads[HGE_MAX_PADS];
    int last_pad;
} Input;

// The fixed step's during one, and otherwise the frame's.
Input *hge_input(void);

// Drops the last frame's edges, text and events. If that frame asked for no fixed step, the game
// was paused, and no step will see them either.
void hge_input_begin_frame(void);
void hge_input_apply(const RawEvent *raw);

// Switches to a fixed step's input: all that no step has seen, up to a button's second press.
void hge_input_begin_step(void);
// Switches back, and keeps what is left for the next frame's steps.
void hge_input_end_steps(void);

// The character that USUAL_CHARACTER stands for now.
int hge_input_usual_character(int key);
int hge_input_locks(void);
bool hge_input_finger_is_down(int finger);

void hge_input_place_mouse(float x, float y);

// Lets go of every key, lock and gamepad, with no events.
void hge_input_forget_keys(void);
void hge_input_free(void);
