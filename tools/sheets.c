#include "sheets.h"

#include "text.h"

#include <stdlib.h>

#define STB_RECT_PACK_IMPLEMENTATION
#include <stb_rect_pack.h>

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

// Tries ever larger sheets, until one takes them all or it is the largest.
static void fill_sheet(stbrp_rect *rects, int count, int largest_side)
{
    int64_t area = 0;
    for (int i = 0; i < count; i++)
        area += (int64_t)rects[i].w * rects[i].h;
    stbrp_node *nodes = allocate((size_t)largest_side, sizeof *nodes);
    for (int size = 0;; size++) {
        int width = held(1 << (size + 1) / 2, 1, largest_side),
            height = held(1 << size / 2, 1, largest_side);
        if ((int64_t)width * height < area && height < largest_side)
            continue;
        stbrp_context packer;
        stbrp_init_target(&packer, width, height, nodes, width);
        if (stbrp_pack_rects(&packer, rects, count) || height == largest_side)
            break;
    }
    free(nodes);
}

int arrange_pieces(Piece *pieces, int count, int border, int largest_side)
{
    stbrp_rect *rects = allocate((size_t)count, sizeof *rects);
    for (int i = 0; i < count; i++)
        rects[i] = (stbrp_rect){
            .id = i, .w = pieces[i].width + 2 * border, .h = pieces[i].height + 2 * border};
    int sheets = 0;
    for (int left = count; left > 0; sheets++) {
        fill_sheet(rects, left, largest_side);
        int tried = left;
        left = 0;
        for (int i = 0; i < tried; i++) {
            Piece *piece = &pieces[rects[i].id];
            piece->sheet = sheets;
            piece->x = rects[i].was_packed ? rects[i].x + border : 0;
            piece->y = rects[i].was_packed ? rects[i].y + border : 0;
            if (!rects[i].was_packed)
                rects[left++] = rects[i];
        }
    }
    free(rects);
    return sheets;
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
