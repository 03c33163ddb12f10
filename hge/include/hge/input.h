/* Keyboard and mouse. Everything describes the current frame, or during a fixed step (see
 * hge/timer.h) that step. Positions are in game units. */
#pragma once

#include <hge/api.h>
#include <hge/keys.h>

typedef enum hgeInputType {
    HGE_INPUT_KEYDOWN = 1,
    HGE_INPUT_KEYUP,
    HGE_INPUT_MBUTTONDOWN,
    HGE_INPUT_MBUTTONUP,
    HGE_INPUT_MOUSEMOVE,
    HGE_INPUT_MOUSEWHEEL,
    HGE_INPUT_TEXT /**< One typed character, in `chr`. */
} hgeInputType;

/** Bits of hgeInputEvent.flags. */
enum {
    HGE_INPUT_SHIFT = 1,
    HGE_INPUT_CTRL = 2,
    HGE_INPUT_ALT = 4,
    HGE_INPUT_CAPSLOCK = 8,
    HGE_INPUT_SCROLLLOCK = 16,
    HGE_INPUT_NUMLOCK = 32,
    HGE_INPUT_REPEAT = 64 /**< A key's auto-repeat, or a double click. */
};

typedef struct hgeInputEvent {
    hgeInputType type;
    int key; /**< HGEK_* */
    int flags;
    int chr;    /**< The Unicode character that was typed, or 0. */
    int wheel;  /**< Notches; positive is away from the player. */
    float x, y; /**< Where the mouse was. */
} hgeInputEvent;

/** Whether the key or button went down, or up, in this frame. Both can be true. */
HGE_API bool hgeInput_KeyDown(int key);
HGE_API bool hgeInput_KeyUp(int key);

/** Whether it is held. Losing the focus releases everything. */
HGE_API bool hgeInput_GetKeyState(int key);

/** A name to show, such as "Left Arrow"; "?" for an unknown code. */
HGE_API const char *hgeInput_GetKeyName(int key);

/** The same for the key at the place where a US keyboard has `key`, whatever the layout. Its name
 *  is what the player's own keyboard has there, and lasts until the next frame. */
HGE_API bool hgeInput_PhysicalKeyDown(int key);
HGE_API bool hgeInput_PhysicalKeyUp(int key);
HGE_API bool hgeInput_GetPhysicalKeyState(int key);
HGE_API const char *hgeInput_GetPhysicalKeyName(int key);

/** The frame's last press, auto-repeat and mouse buttons included, or 0. */
HGE_API int hgeInput_GetKey(void);

/** The character of that press, or 0. Enter, Backspace, Tab and Escape have one. */
HGE_API int hgeInput_GetChar(void);

/** All that was typed in this frame, as UTF-8 without control characters. Never NULL; it lasts
 *  until the next frame. */
HGE_API const char *hgeInput_GetText(void);

/** What the player is still composing in an input method, for Japanese and the like; "" if nothing.
 *  It lasts until the next frame. */
HGE_API const char *hgeInput_GetComposition(void);

/** Tells the input method where text is being typed, so that its window does not cover that. */
HGE_API void hgeInput_SetTextArea(float x, float y, float width, float height);

/** The position is kept within the screen. Either pointer may be NULL. */
HGE_API void hgeInput_GetMousePos(float *x, float *y);
HGE_API void hgeInput_SetMousePos(float x, float y);
HGE_API int hgeInput_GetMouseWheel(void);
HGE_API bool hgeInput_IsMouseOver(void);

/** Takes the frame's next event. Those left at the end of the frame are dropped. */
HGE_API bool hgeInput_GetEvent(hgeInputEvent *event);

/** Gives any of the frame's events, from 0, whether or not it has been taken. */
HGE_API bool hgeInput_PeekEvent(int index, hgeInputEvent *event);
