// Everything from outside that steers a game. It comes from SDL or from a replay, and is all that
// a recording has to keep.
#pragma once

#include <hge/api.h>

typedef enum ActionKind {
    ACTION_DOWN,      // key, place, value: its character or USUAL_CHARACTER; or key, pad
    ACTION_REPEAT,    // the same, for auto-repeat and double clicks
    ACTION_UP,        // key, place; or key, pad
    ACTION_MOVE,      // x, y
    ACTION_WHEEL,     // value
    ACTION_TEXT,      // value: one character
    ACTION_COMPOSE,   // value: one more character of the composition, or 0 to empty it
    ACTION_LOCKS,     // value: HGE_INPUT_CAPSLOCK and the like
    ACTION_LEAVE,     // the mouse leaves the window
    ACTION_PLUG,      // pad, value: its PadStyle, text: its name
    ACTION_UNPLUG,    // pad
    ACTION_AXIS,      // pad, value: the axis, x
    ACTION_CLIPBOARD, // text: what the game finds there
    ACTION_FOCUS,
    ACTION_BLUR,
    ACTION_CLOSE,
    ACTION_STEP, // x: seconds a frame, from now on
    ACTION_SEED, // value
    ACTION_END,  // nothing; a replay lasts until its last action
    ACTION_KIND_COUNT
} ActionKind;

enum {
    USUAL_CHARACTER = -1 // what the key types on a US keyboard
};

typedef struct Action {
    ActionKind kind;
    int key, value;
    int place; // the key that a US keyboard has there; 0 if that is the same
    int pad;   // from 1, for a gamepad's actions alone
    float x, y;
    const char *text; // borrowed
} Action;
