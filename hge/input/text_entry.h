// Turns the input method and the on-screen keyboard on while the player is entering text, and off
// otherwise. An input method that is on takes W, A, S, D and the arrows for itself.
#pragma once

#include <hge/api.h>

#include <SDL.h>

enum {
    // An SDL_TEXTINPUT event that SDL will not drop when text entry ends. The number is free in
    // SDL, and sorts with its other keyboard events.
    PLAIN_TEXT_EVENT = SDL_KEYDOWN + 0xF0
};

// The game is reading typed text in this frame.
void hge_text_entry_ask(void);

// Call this before each frame's events, if there is a window. Returns whether text is being
// entered.
bool hge_text_entry_update(void);
void hge_text_entry_close(void);

// An input method has begun to compose this. Returns false if the game should not hear of it.
bool hge_text_entry_allows(const char *composition);

// Whether SDL sends no text at present, so that it must be made from the keys.
bool hge_text_entry_is_mute(void);
