// Everything from outside that steers a game. It comes from SDL or from a replay, and is all that
// a recording has to keep.
#pragma once

#include <hge/api.h>

typedef enum RawKind {
    RAW_DOWN,      // key, place, value: its character or USUAL_CHARACTER; or key, pad
    RAW_REPEAT,    // the same, for auto-repeat and double clicks
    RAW_UP,        // key, place; or key, pad
    RAW_MOVE,      // x, y
    RAW_MOTION,    // x, y: how far a relative mouse moved
    RAW_WHEEL,     // value
    RAW_TEXT,      // value: one character
    RAW_COMPOSE,   // value: one more character of the composition, or 0 to empty it
    RAW_LOCKS,     // value: HGE_INPUT_CAPSLOCK and the like
    RAW_LEAVE,     // the mouse leaves the window
    RAW_PLUG,      // pad, value: its PadStyle, text: its name
    RAW_UNPLUG,    // pad
    RAW_AXIS,      // pad, value: the axis, x
    RAW_CLIPBOARD, // text: what the game finds there
    RAW_TOUCH,     // value: the finger, x, y; it comes down, or moves if it is down
    RAW_LIFT,      // value: the finger
    RAW_WINDOW,    // x, y: the window's size
    RAW_SIZE,      // x, y: the size of a game that expands
    RAW_FOCUS,
    RAW_BLUR,
    RAW_CLOSE,
    RAW_STEP,     // x: seconds a frame, from now on
    RAW_SEED,     // value
    RAW_LOADED,   // value: how many background loads finish
    RAW_CLOCK,    // reading: what the game is told when it next asks for a real time or date
    RAW_ANSWER,   // key: a Topic; x: the answer, from the frame's question number `value` on
    RAW_LANGUAGE, // text: the system's languages
    RAW_END,      // nothing; a replay lasts until its last event
    RAW_KIND_COUNT
} RawKind;

enum {
    USUAL_CHARACTER = -1 // what the key types on a US keyboard
};

typedef struct RawEvent {
    RawKind kind;
    int key, value;
    int place; // the key that a US keyboard has there; 0 if that is the same
    int pad;   // from 1, for a gamepad's raw events alone
    float x, y;
    const char *text; // borrowed
    int64_t reading;
} RawEvent;

typedef void (*Deliver)(const RawEvent *raw);
