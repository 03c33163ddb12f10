// What the name in an <icon> tag stands for: the game's own icon, a table's, or a gamepad's button.
#pragma once

#include <hge/sprite.h>
#include <hge/string_table.h>

// A button, or else a sprite. With neither, there is no such icon.
typedef struct Icon {
    int button;
    hgeSprite sprite;
} Icon;

// A table's picture is loaded when it is first needed.
Icon hge_find_icon(const char *name);

// Reads a table's "file.png" or "file.png, x, y, width, height", and loads the file. It needs
// Initiate. The caller frees the sprite's texture; there is none after an error.
hgeSprite hge_load_icon(const hgeNamedString *entry);

// The width of a button's picture over its height.
float hge_button_aspect(int button);

void hge_draw_button(int button, hgeRect area, uint32_t alpha, float z);
