/* Keyboard, mouse and touch. Everything describes the current frame, or during a fixed step (see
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
    HGE_INPUT_TEXT, /**< One typed character, in `chr`. */
    HGE_INPUT_TOUCHDOWN,
    HGE_INPUT_TOUCHMOVE,
    HGE_INPUT_TOUCHUP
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
    float x, y; /**< Where the mouse was, or the finger. */
    int finger; /**< In a touch event, as in hgeTouch. */
} hgeInputEvent;

/** Tells whether a key or mouse button went down in this frame. Auto-repeat does not count. */
HGE_API bool hgeInput_KeyDown(int key);

/** Tells whether a key or mouse button went up in this frame. After a quick tap, both this and
 *  hgeInput_KeyDown() are true. */
HGE_API bool hgeInput_KeyUp(int key);

/** Tells whether a key or mouse button is held. Losing the focus releases everything. */
HGE_API bool hgeInput_GetKeyState(int key);

/** Returns a key's name to show, such as "Left Arrow", or "?" for an unknown code. */
HGE_API const char *hgeInput_GetKeyName(int key);

/** Like hgeInput_KeyDown(), but for the key at the place where a US keyboard has `key`, whatever
 * the player's layout is. On a French keyboard, HGEK_W is the key marked Z. */
HGE_API bool hgeInput_PhysicalKeyDown(int key);

/** Like hgeInput_KeyUp(), for the key at that place on a US keyboard. */
HGE_API bool hgeInput_PhysicalKeyUp(int key);

/** Like hgeInput_GetKeyState(), for the key at that place on a US keyboard. */
HGE_API bool hgeInput_GetPhysicalKeyState(int key);

/** Returns what the player's own keyboard has at the place where a US keyboard has `key`. The text
 *  lasts until the next frame. */
HGE_API const char *hgeInput_GetPhysicalKeyName(int key);

/** Returns the last key or mouse button pressed in this frame, or 0. Auto-repeat counts. */
HGE_API int hgeInput_GetKey(void);

/** Returns the Unicode character that hgeInput_GetKey()'s press typed, or 0. Enter, Backspace, Tab
 *  and Escape give their control characters. */
HGE_API int hgeInput_GetChar(void);

/** Returns all that was typed in this frame, as UTF-8 without control characters. It is never NULL,
 *  and lasts until the next frame. Calling this turns text entry on: see hgeTextEntry. */
HGE_API const char *hgeInput_GetText(void);

/** Returns what the player is still composing in an input method (IME), or "". Draw it at the
 * caret. It lasts until the next frame. Calling this turns text entry on. */
HGE_API const char *hgeInput_GetComposition(void);

/** Tells the input method where text is being typed, so that its list of candidates appears beside
 *  that area. Call it in each frame while the player types; it turns text entry on. */
HGE_API void hgeInput_SetTextArea(float x, float y, float width, float height);

/** During text entry, an input method for Chinese, Japanese or Korean takes the keys that it needs,
 *  and a Steam Deck shows its on-screen keyboard. At other times every key reaches the game, and
 *  types what the keyboard's layout says. */
typedef enum hgeTextEntry {
    /** On while the game keeps calling hgeInput_GetText(), hgeInput_GetComposition() or
     *  hgeInput_SetTextArea(), as a focused edit box does. This is the default. */
    HGE_TEXT_ENTRY_AUTO,
    HGE_TEXT_ENTRY_ON,
    HGE_TEXT_ENTRY_OFF /**< For a game that reads text during play, for cheat codes perhaps. */
} hgeTextEntry;

/** Chooses when text entry is on, from the next frame. */
HGE_API void hgeInput_SetTextEntry(hgeTextEntry mode);

/** Gives the mouse position, which is kept within the screen. Either pointer may be NULL. */
HGE_API void hgeInput_GetMousePos(float *x, float *y);

/** Moves the mouse pointer to a position on the screen. */
HGE_API void hgeInput_SetMousePos(float x, float y);

/** Gives how far the mouse moved in this frame, in game units. Either pointer may be NULL. */
HGE_API void hgeInput_GetMouseMotion(float *dx, float *dy);

/** Sets whether the mouse is relative, for aiming or turning a view: its pointer is hidden and
 *  stays where it is, and no edge stops its motion. A browser waits for the player's next click. */
HGE_API void hgeInput_SetRelativeMouse(bool relative);

/** Returns what hgeInput_SetRelativeMouse() last set. */
HGE_API bool hgeInput_IsMouseRelative(void);

/** Returns how many notches the wheel turned in this frame. Positive is away from the player. */
HGE_API int hgeInput_GetMouseWheel(void);

/** Tells whether the mouse pointer is over the game's picture. */
HGE_API bool hgeInput_IsMouseOver(void);

enum {
    HGE_MAX_FINGERS = 10
};

/** A finger on a touch screen. The first to come down also moves the mouse and holds its left
 *  button, so a game that is made for the mouse needs none of this. */
typedef struct hgeTouch {
    int finger;             /**< From 1 to HGE_MAX_FINGERS. It stays the same until it lifts. */
    float x, y;             /**< Kept within the screen. */
    float start_x, start_y; /**< Where it came down. */
    bool began, ended;      /**< It came down, or lifted, in this frame. A quick tap has both. */
} hgeTouch;

/** Counts the fingers that are down, together with those that lifted in this frame. */
HGE_API int hgeInput_GetTouchCount(void);

/** Copies one of those fingers, counting from 0 in the order in which they came down.
 *  @return false if there is none with that index. */
HGE_API bool hgeInput_GetTouch(int index, hgeTouch *touch);

/** Takes the next of this frame's events. Those that are not taken are dropped when the frame ends.
 *  @return false if there are no more. */
HGE_API bool hgeInput_GetEvent(hgeInputEvent *event);

/** Copies one of this frame's events, counting from 0, whether or not it has been taken.
 *  @return false if there is no event with that index. */
HGE_API bool hgeInput_PeekEvent(int index, hgeInputEvent *event);
