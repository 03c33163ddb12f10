#include "sheets.h"

static int larger(int a, int b)
{
    return a > b ? a : b;
}

static int held(int value, int low, int high)
{
    return value > high ? high : larger(value, low);
}

void trim_piece(Piece *piece, bool rows_too)
{
    int left = piece->width, top = piece->height, right = 0, bottom = 0;
    for (int y = 0; y < piece->height; y++) {
        const uint32_t *row =
            piece->image->pixels + (ptrdiff_t)(piece->top + y) * piece->image->width + piece->left;
        for (int x = 0; x < piece->width; x++) {
            if (row[x] >> 24 == 0)
                continue;
            left = x < left ? x : left;
            top = y < top ? y : top;
            right = larger(right, x + 1);
            bottom = y + 1;
        }
    }
    piece->left += right ? left : 0;
    piece->width = larger(right - left, 1);
    if (rows_too) {
        piece->top += right ? top : 0;
        piece->height = larger(bottom - top, 1);
    }
}

hgeImage *draw_sheet(const Piece *pieces, int count, int sheet, int border, bool extrude,
                     uint32_t blank)
{
    int width = 1, height = 1, reach = extrude ? border : 0;
    for (const Piece *piece = pieces; piece < pieces + count; piece++) {
        while (piece->sheet == sheet && width < piece->x + piece->width + border)
            width *= 2;
        while (piece->sheet == sheet && height < piece->y + piece->height + border)
            height *= 2;
    }
    hgeImage *image = hgeImage_Create(width, height);
    for (int i = 0; image && i < width * height; i++)
        image->pixels[i] = blank;
    for (const Piece *piece = pieces; image && piece < pieces + count; piece++) {
        for (int y = -reach; piece->sheet == sheet && y < piece->height + reach; y++) {
            const uint32_t *row =
                piece->image->pixels +
                (ptrdiff_t)(piece->top + held(y, 0, piece->height - 1)) * piece->image->width;
            for (int x = -reach; x < piece->width + reach; x++)
                image->pixels[(piece->y + y) * width + piece->x + x] =
                    row[piece->left + held(x, 0, piece->width - 1)];
        }
    }
    return image;
}
