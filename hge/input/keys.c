#include "hge/input/keys.h"

#include "hge/base/utf8.h"

#include <hge/input.h>

typedef struct Key {
    const char *symbol;
    const char *name;
    SDL_Scancode scancode;
    char characters[3]; // on a US keyboard: plain, then shifted
} Key;

#define KEY(symbol, name, scancode, characters)                                                    \
    [HGEK_##symbol] = {#symbol, name, SDL_SCANCODE_##scancode, characters}

static const Key keys[HGE_KEY_COUNT] = {
    KEY(LBUTTON, "Left Mouse Button", UNKNOWN, ""),
    KEY(RBUTTON, "Right Mouse Button", UNKNOWN, ""),
    KEY(MBUTTON, "Middle Mouse Button", UNKNOWN, ""),
    KEY(XBUTTON1, "Mouse Button 4", UNKNOWN, ""),
    KEY(XBUTTON2, "Mouse Button 5", UNKNOWN, ""),
    KEY(WHEELUP, "Wheel Up", UNKNOWN, ""),
    KEY(WHEELDOWN, "Wheel Down", UNKNOWN, ""),
    KEY(BACKSPACE, "Backspace", BACKSPACE, "\b\b"),
    KEY(TAB, "Tab", TAB, "\t\t"),
    KEY(ENTER, "Enter", RETURN, "\r\r"),
    KEY(SHIFT, "Shift", UNKNOWN, ""),
    KEY(CTRL, "Ctrl", UNKNOWN, ""),
    KEY(ALT, "Alt", UNKNOWN, ""),
    KEY(LSHIFT, "Left Shift", LSHIFT, ""),
    KEY(RSHIFT, "Right Shift", RSHIFT, ""),
    KEY(LCTRL, "Left Ctrl", LCTRL, ""),
    KEY(RCTRL, "Right Ctrl", RCTRL, ""),
    KEY(LALT, "Left Alt", LALT, ""),
    KEY(RALT, "Right Alt", RALT, ""),
    KEY(PAUSE, "Pause", PAUSE, ""),
    KEY(CAPSLOCK, "Caps Lock", CAPSLOCK, ""),
    KEY(ESCAPE, "Escape", ESCAPE, "\033\033"),
    KEY(SPACE, "Space", SPACE, "  "),
    KEY(PGUP, "Page Up", PAGEUP, ""),
    KEY(PGDN, "Page Down", PAGEDOWN, ""),
    KEY(END, "End", END, ""),
    KEY(HOME, "Home", HOME, ""),
    KEY(LEFT, "Left Arrow", LEFT, ""),
    KEY(UP, "Up Arrow", UP, ""),
    KEY(RIGHT, "Right Arrow", RIGHT, ""),
    KEY(DOWN, "Down Arrow", DOWN, ""),
    KEY(INSERT, "Insert", INSERT, ""),
    KEY(DELETE, "Delete", DELETE, ""),
    KEY(0, "0", 0, "0)"),
    KEY(1, "1", 1, "1!"),
    KEY(2, "2", 2, "2@"),
    KEY(3, "3", 3, "3#"),
    KEY(4, "4", 4, "4$"),
    KEY(5, "5", 5, "5%"),
    KEY(6, "6", 6, "6^"),
    KEY(7, "7", 7, "7&"),
    KEY(8, "8", 8, "8*"),
    KEY(9, "9", 9, "9("),
    KEY(A, "A", A, "aA"),
    KEY(B, "B", B, "bB"),
    KEY(C, "C", C, "cC"),
    KEY(D, "D", D, "dD"),
    KEY(E, "E", E, "eE"),
    KEY(F, "F", F, "fF"),
    KEY(G, "G", G, "gG"),
    KEY(H, "H", H, "hH"),
    KEY(I, "I", I, "iI"),
    KEY(J, "J", J, "jJ"),
    KEY(K, "K", K, "kK"),
    KEY(L, "L", L, "lL"),
    KEY(M, "M", M, "mM"),
    KEY(N, "N", N, "nN"),
    KEY(O, "O", O, "oO"),
    KEY(P, "P", P, "pP"),
    KEY(Q, "Q", Q, "qQ"),
    KEY(R, "R", R, "rR"),
    KEY(S, "S", S, "sS"),
    KEY(T, "T", T, "tT"),
    KEY(U, "U", U, "uU"),
    KEY(V, "V", V, "vV"),
    KEY(W, "W", W, "wW"),
    KEY(X, "X", X, "xX"),
    KEY(Y, "Y", Y, "yY"),
    KEY(Z, "Z", Z, "zZ"),
    KEY(LWIN, "Left Win", LGUI, ""),
    KEY(RWIN, "Right Win", RGUI, ""),
    KEY(APPS, "Application", APPLICATION, ""),
    KEY(NUMPAD0, "NumPad 0", KP_0, "00"),
    KEY(NUMPAD1, "NumPad 1", KP_1, "11"),
    KEY(NUMPAD2, "NumPad 2", KP_2, "22"),
    KEY(NUMPAD3, "NumPad 3", KP_3, "33"),
    KEY(NUMPAD4, "NumPad 4", KP_4, "44"),
    KEY(NUMPAD5, "NumPad 5", KP_5, "55"),
    KEY(NUMPAD6, "NumPad 6", KP_6, "66"),
    KEY(NUMPAD7, "NumPad 7", KP_7, "77"),
    KEY(NUMPAD8, "NumPad 8", KP_8, "88"),
    KEY(NUMPAD9, "NumPad 9", KP_9, "99"),
    KEY(MULTIPLY, "Multiply", KP_MULTIPLY, "**"),
    KEY(ADD, "Add", KP_PLUS, "++"),
    KEY(SUBTRACT, "Subtract", KP_MINUS, "--"),
    KEY(DECIMAL, "Decimal", KP_PERIOD, ".."),
    KEY(DIVIDE, "Divide", KP_DIVIDE, "//"),
    KEY(F1, "F1", F1, ""),
    KEY(F2, "F2", F2, ""),
    KEY(F3, "F3", F3, ""),
    KEY(F4, "F4", F4, ""),
    KEY(F5, "F5", F5, ""),
    KEY(F6, "F6", F6, ""),
    KEY(F7, "F7", F7, ""),
    KEY(F8, "F8", F8, ""),
    KEY(F9, "F9", F9, ""),
    KEY(F10, "F10", F10, ""),
    KEY(F11, "F11", F11, ""),
    KEY(F12, "F12", F12, ""),
    KEY(NUMLOCK, "Num Lock", NUMLOCKCLEAR, ""),
    KEY(SCROLLLOCK, "Scroll Lock", SCROLLLOCK, ""),
    KEY(SEMICOLON, "Semicolon", SEMICOLON, ";:"),
    KEY(EQUALS, "Equals", EQUALS, "=+"),
    KEY(COMMA, "Comma", COMMA, ",<"),
    KEY(MINUS, "Minus", MINUS, "-_"),
    KEY(PERIOD, "Period", PERIOD, ".>"),
    KEY(SLASH, "Slash", SLASH, "/?"),
    KEY(GRAVE, "Grave", GRAVE, "`~"),
    KEY(LBRACKET, "Left bracket", LEFTBRACKET, "[{"),
    KEY(BACKSLASH, "Backslash", BACKSLASH, "\\|"),
    KEY(RBRACKET, "Right bracket", RIGHTBRACKET, "]}"),
    KEY(APOSTROPHE, "Apostrophe", APOSTROPHE, "'\""),
};

typedef struct PadButton {
    const char *symbol;
    const char *names[PAD_STYLE_COUNT]; // the first stands for any that is left out
} PadButton;

#define BUTTON(symbol, ...) [HGE_PAD_##symbol - HGE_PAD_SOUTH] = {"PAD_" #symbol, {__VA_ARGS__}}

static const PadButton pad_buttons[HGE_PAD_BUTTON_END - HGE_PAD_SOUTH] = {
    BUTTON(SOUTH, "A", "Cross", "B"),
    BUTTON(EAST, "B", "Circle", "A"),
    BUTTON(WEST, "X", "Square", "Y"),
    BUTTON(NORTH, "Y", "Triangle", "X"),
    BUTTON(BACK, "Back", "Share", "Minus"),
    BUTTON(GUIDE, "Guide", "PS", "Home"),
    BUTTON(START, "Start", "Options", "Plus"),
    BUTTON(LSTICK, "Left Stick", "L3"),
    BUTTON(RSTICK, "Right Stick", "R3"),
    BUTTON(LSHOULDER, "LB", "L1", "L"),
    BUTTON(RSHOULDER, "RB", "R1", "R"),
    BUTTON(UP, "D-Pad Up"),
    BUTTON(DOWN, "D-Pad Down"),
    BUTTON(LEFT, "D-Pad Left"),
    BUTTON(RIGHT, "D-Pad Right"),
    BUTTON(LSTICK_LEFT, "Left Stick Left"),
    BUTTON(LSTICK_RIGHT, "Left Stick Right"),
    BUTTON(LSTICK_UP, "Left Stick Up"),
    BUTTON(LSTICK_DOWN, "Left Stick Down"),
    BUTTON(RSTICK_LEFT, "Right Stick Left"),
    BUTTON(RSTICK_RIGHT, "Right Stick Right"),
    BUTTON(RSTICK_UP, "Right Stick Up"),
    BUTTON(RSTICK_DOWN, "Right Stick Down"),
    BUTTON(LTRIGGER, "LT", "L2", "ZL"),
    BUTTON(RTRIGGER, "RT", "R2", "ZR"),
};

const char *hge_pad_button_name(PadStyle style, int button)
{
    if (!hge_is_pad_button(button))
        return "?";
    const char *const *names = pad_buttons[button - HGE_PAD_SOUTH].names;
    return names[style] ? names[style] : names[0];
}

const char *hge_key_symbol(int key)
{
    if (hge_is_pad_button(key))
        return pad_buttons[key - HGE_PAD_SOUTH].symbol;
    return hge_key_in_range(key) ? keys[key].symbol : NULL;
}

const char *hgeInput_GetKeyName(int key)
{
    return hge_key_in_range(key) && keys[key].name ? keys[key].name : "?";
}

int hge_key_from_symbol(const char *symbol)
{
    const char *bare = hge_after_prefix(symbol, "HGEK_");
    bare = bare ? bare : hge_after_prefix(symbol, "HGE_");
    for (int key = 0; key < HGE_PAD_BUTTON_END; key++) {
        if (hge_key_symbol(key) &&
            hge_equal_ignoring_case(hge_key_symbol(key), bare ? bare : symbol))
            return key;
    }
    return 0;
}

int hge_key_us_character(int key, bool shifted)
{
    return hge_key_in_range(key) ? keys[key].characters[shifted] : 0;
}

static int key_that_types(SDL_Keycode character)
{
    for (int key = 0; key < HGE_KEY_COUNT; key++) {
        bool on_keypad = key >= HGEK_NUMPAD0 && key <= HGEK_DIVIDE;
        if (character && !on_keypad && keys[key].characters[0] == character)
            return key;
    }
    return 0;
}

int hge_key_at(SDL_Scancode scancode)
{
    switch (scancode) {
    case SDL_SCANCODE_UNKNOWN:
        return 0;
    case SDL_SCANCODE_KP_ENTER:
        return HGEK_ENTER;
    default:
        break;
    }
    for (int key = 0; key < HGE_KEY_COUNT; key++) {
        if (keys[key].scancode == scancode)
            return key;
    }
    return 0;
}

int hge_key_from_sdl(const SDL_Keysym *keysym)
{
    if (keysym->sym & SDLK_SCANCODE_MASK)
        return hge_key_at((SDL_Scancode)(keysym->sym & ~SDLK_SCANCODE_MASK));
    // The digit row types punctuation on French keyboards, and letters are not Latin on Russian
    // ones. Such keys go by their place, as they do on Windows.
    bool digit_row = keysym->scancode >= SDL_SCANCODE_1 && keysym->scancode <= SDL_SCANCODE_0;
    int key = digit_row ? 0 : key_that_types(keysym->sym);
    return key ? key : hge_key_at(keysym->scancode);
}

const char *hge_key_name_in_layout(int key)
{
    static char names[HGE_KEY_COUNT][8];
    if (!hge_key_in_range(key) || (key >= HGEK_0 && key <= HGEK_9))
        return NULL;
    SDL_Keycode typed = SDL_GetKeyFromScancode(keys[key].scancode);
    if (typed <= ' ' || typed == SDLK_DELETE || (typed & SDLK_SCANCODE_MASK) ||
        typed == keys[key].characters[0])
        return NULL;
    if (key_that_types(typed))
        return keys[key_that_types(typed)].name;
    SDL_strlcpy(names[key], SDL_GetKeyName(typed), sizeof names[key]);
    return names[key];
}
