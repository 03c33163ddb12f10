// The texture atlas that all fonts share. It keeps glyphs, and tiles of outlined text, at the sizes
// that were drawn lately. When it is full, the page that was used longest ago is emptied.
#pragma once

#include "helpers/font/ink.h"

enum {
    LARGEST_CELL = 254 // pixels along a side; what is larger is drawn in tiles
};

typedef struct Cell {
    uint64_t key;
    uint32_t filling; // which filling of its page it belongs to
    uint32_t frame;   // when it was last used
    PixelBox bounds;  // of the ink. Its texels have a border of one more.
    uint16_t x, y;    // in the page, inside that border
    uint8_t page;
    bool has_texels; // false for a blank glyph, and for one that is too large
    bool has_colors, takes_text_color;
} Cell;

// Call before each text. False if the cache cannot be made.
bool hge_glyph_cache_begin(uint32_t frame);

// Cells last until the next one is added. NULL if there is none, or none could be made.
const Cell *hge_cell_find(uint64_t key);
const Cell *hge_cell_add_ink(uint64_t key, const Ink *ink);

// The canvas must cover `bounds` and a pixel around them.
const Cell *hge_cell_add_canvas(uint64_t key, PixelBox bounds, const Canvas *canvas);

// Paints a cell's glyph, as hge_ink_paint() would.
void hge_cell_paint(const Cell *cell, const Canvas *canvas, uint32_t tint);

// Gives a stamp with the cell's texture, to fill in; or NULL. Stamps wait for
// hge_glyph_cache_flush(). So a text with many new glyphs changes a texture only once, and making
// stamps and drawing them are two tight loops.
hgeStamp *hge_cell_add_stamp(const Cell *cell);
void hge_glyph_cache_flush(void);

void hge_glyph_cache_free(void);
