// Packing rectangles into images, for hge atlas and hge font.
#pragma once

#include <hge/image.h>

typedef struct Piece {
    const char *name;
    hgeImage *image;
    int left, top, width, height; // the part of the image to pack
    int sheet, x, y;              // where it is put
} Piece;

// Narrows a piece to what is not clear in it; for nothing, to its first pixel.
void trim_piece(Piece *piece, bool rows_too);

// Puts pieces, each with `border` pixels around it, on as few sheets as it can. Gives how many that
// is. Each piece must fit in `largest_side` by itself.
int arrange_pieces(Piece *pieces, int count, int border, int largest_side);

// The sides are powers of two. The border repeats each piece's edge if `extrude` is set, and is
// otherwise `blank` as all the rest is. Gives NULL on failure.
hgeImage *draw_sheet(const Piece *pieces, int count, int sheet, int border, bool extrude,
                     uint32_t blank);
