// The one menu that is open: a column of rows, for the keyboard, the mouse or a gamepad.
#pragma once

#include <stdbool.h>

typedef struct Choice {
    int row;       // its id, or 0 if nothing was chosen
    int direction; // -1 or 1 for an arrow key, otherwise 0
} Choice;

// Replaces the last menu by an empty one, centred on the screen below `top`.
void menu_open(float top, float width);
void menu_close(void);

// `label` is a name in the string table, and must outlive the menu.
void menu_add(int id, const char *label);
void menu_enable(int id, bool enabled);
void menu_focus(int id);

// What a row shows on its right. Either makes it take the left and right arrows.
void menu_show_text(int id, const char *text);
void menu_show_level(int id, int tenths);

Choice menu_update(void);
void menu_render(void);

// Whether the player has pressed the button that backs out of a menu.
bool menu_is_dismissed(void);
