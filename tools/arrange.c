// sheets.h's arrange_pieces(), through stb_rect_pack.
#include "sheets.h"
#include "text.h"

#include <stdlib.h>

typedef int (*Comparison)(const void *a, const void *b);
static void sort_rects(void *rects, size_t count, size_t size, Comparison compare);

#define STBRP_SORT sort_rects
#define STB_RECT_PACK_IMPLEMENTATION
#include <stb_rect_pack.h>

static Comparison packers_comparison;

static int compare_with_ids(const void *a, const void *b)
{
    const int order = packers_comparison(a, b);
    return order ? order : ((const stbrp_rect *)a)->id - ((const stbrp_rect *)b)->id;
}

// qsort() orders equal pieces differently on each system, and so would the sheets be.
static void sort_rects(void *rects, size_t count, size_t size, Comparison compare)
{
    packers_comparison = compare;
    qsort(rects, count, size, compare_with_ids);
}

static int side_of(int power, int largest_side)
{
    return 1 << power < largest_side ? 1 << power : largest_side;
}

// Tries ever larger sheets, until one takes them all or it is the largest.
static void fill_sheet(stbrp_rect *rects, int count, int largest_side)
{
    int64_t area = 0;
    for (int i = 0; i < count; i++)
        area += (int64_t)rects[i].w * rects[i].h;
    stbrp_node *nodes = hge_alloc((size_t)largest_side, sizeof *nodes);
    for (int size = 0;; size++) {
        int width = side_of((size + 1) / 2, largest_side), height = side_of(size / 2, largest_side);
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
    stbrp_rect *rects = hge_alloc((size_t)count, sizeof *rects);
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
