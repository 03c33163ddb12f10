// Draws the glyphs of one text. Every text of every kind of font goes through a painter.
//
// The painter lays a grid of pixels over the text, as fine as the target's own under the present
// transform, and paints each glyph at its size in that grid. So nothing is ever stretched.
#pragma once

#include "helpers/font/font.h"
#include "helpers/font/glyph_cache.h"
#include "helpers/font/observer.h"
#include "helpers/font/text.h"

// What goes behind the text, in pixels of the grid.
typedef struct Effects {
    hgeVector outline;
    int shadow_x, shadow_y;
    uint32_t outline_color, shadow_color; // 0 for none
} Effects;

typedef struct Painter {
    const hgeFont *font;
    hgeVector at;           // where the game asked for the text
    hgeVector origin;       // of the grid: the nearest corner of a real pixel to that
    hgeVector across, down; // one pixel of the grid, in game units
    hgeVector to_pixels;    // pixels of the grid to a game unit along the text
    bool is_aligned;        // the grid's pixels are the target's
    PixelBox visible;
    hgeRect reach; // a glyph whose pen is outside this cannot be seen

    Ink ink; // has the font's size, and then each glyph in turn
    uint64_t size_key;
    Effects effects;
    bool has_effects;
    bool snaps_sprites;
    int first_icon;
    hgeRect inked; // kept only for an observer
} Painter;

// A glyph's pen position in game units from the text's own, and its colour.
typedef struct Mark {
    float x, y;
    unsigned emphasis;
    bool has_color; // otherwise it takes the font's
    uint32_t color;
} Mark;

// False if nothing can be drawn. The painter must then not be used.
bool hge_painter_begin(Painter *painter, hgeFont *font, float x, float y);

// For a bitmap font or the built-in one.
void hge_paint_glyph(Painter *painter, const Glyph *glyph, const Mark *mark);
void hge_paint_face_glyph(Painter *painter, const FaceUse *face, uint32_t id, const Mark *mark);
void hge_paint_icon(Painter *painter, const TextIcon *icon, const Mark *mark);

// Widens what the observer is told by a line that starts at `start`, from the text's own position.
void hge_note_line(const Painter *painter, hgeVector start, float width, DrawnText *drawn);

// `drawn` is what the observer is told, if there is one; the painter fills in its own part.
void hge_painter_end(Painter *painter, DrawnText *drawn);

// Shared with compose.c.

// An ink with its pen's place in the grid.
typedef struct Piece {
    Ink ink;
    uint64_t key;
    int x, y;
    PixelBox bounds; // in the grid
    uint32_t color;
} Piece;

// Draws pieces of one alpha as a single picture, with the painter's effects behind them.
void hge_compose(const Painter *painter, const Piece *pieces, int count);
void hge_compose_free(void);

// Draws a cell whose bounds are in the grid once moved by (x, y).
void hge_painter_draw_tile(const Painter *painter, const Cell *cell, int x, int y, uint32_t alpha);

void hge_painter_free(void);
