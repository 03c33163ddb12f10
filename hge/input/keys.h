// Key codes: their spelling in files, and how they follow from SDL's.
#pragma once

#include "hge/input/pads.h"

#include <hge/keys.h>

#include <SDL_keyboard.h>

static inline bool hge_key_in_range(int key)
{
    return key > 0 && key < HGE_KEY_COUNT;
}

static inline bool hge_key_is_button(int key)
{
    return key == HGEK_LBUTTON || key == HGEK_RBUTTON || key == HGEK_MBUTTON ||
           key == HGEK_XBUTTON1 || key == HGEK_XBUTTON2;
}

// HGEK_SHIFT for HGEK_LSHIFT and HGEK_RSHIFT, and so on. Any other key gives itself.
static inline int hge_key_either_side(int key)
{
    return key >= HGEK_LSHIFT && key <= HGEK_RALT ? HGEK_SHIFT + (key - HGEK_LSHIFT) / 2 : key;
}

// Of HGEK_SHIFT, HGEK_CTRL or HGEK_ALT; the right one follows it. Otherwise 0.
static inline int hge_key_left_side(int key)
{
    return key >= HGEK_SHIFT && key <= HGEK_ALT ? HGEK_LSHIFT + (key - HGEK_SHIFT) * 2 : 0;
}

// What follows HGEK_, or for a gamepad's button what follows HGE_; otherwise NULL.
const char *hge_key_symbol(int key);

// These give 0 if there is none.
int hge_key_from_symbol(const char *symbol);
int hge_key_from_sdl(const SDL_Keysym *keysym);
int hge_key_at(SDL_Scancode scancode);
int hge_key_us_character(int key, bool shifted);

// What the player's layout has at a US key's place, or NULL if that is the same key.
const char *hge_key_name_in_layout(int key);
const char *hge_pad_button_name(PadStyle style, int button);
