// Masks are gathered on pages, which are uploaded just before the draw list runs.
//
// That delay is what keeps neighbours free of cracks. Two shapes that each cover half of a pixel
// would leave a quarter of the background showing, as the second is laid over the first as if their
// halves were unrelated. So where a later mask fits beside an earlier one, the earlier is
// strengthened by just as much as the later will hide of it: level / (1 - later alpha).
#include "hge/gfx/shapes/masks.h"

#include "hge/gfx/draw_list.h"
#include "hge/gfx/paint.h"
#include "hge/gfx/surfaces.h"

#include <string.h>

enum {
    PAGE_SIDE = 512,
    MASKS_ACROSS = PAGE_SIDE / MASK_SIDE,
    MASKS_ON_A_PAGE = MASKS_ACROSS * MASKS_ACROSS,
    MOST_PAGES = 32,
    BUCKETS = 1 << 15,
    MOST_NEIGHBOURS = 16, // earlier masks that a new one is compared with
    // Two masks whose levels never add up to more are taken to lie side by side.
    MOST_SHARED_LEVEL = 255 + 48,
};

typedef struct Kept {
    Mask mask;
    Mask later; // the alpha that later neighbours lay on each pixel
    bool has_later;
    uint16_t left, top;
    int earlier; // the mask before it in its bucket: an index plus 1, or 0
} Kept;

typedef struct Pages {
    ARRAY(Kept) masks;
    int uploaded; // masks before this are finished
    Texture *textures[MOST_PAGES];
    int buckets[BUCKETS];
} Pages;

static Pages pages;

static int *bucket_of(const Kept *kept)
{
    return &pages.buckets[(kept->top / MASK_SIDE * 251 + kept->left / MASK_SIDE) % BUCKETS];
}

static void write_texels(const Kept *kept, uint32_t *texels)
{
    Mask mask = kept->mask;
    for (int i = 0; kept->has_later && i < MASK_AREA; i++) {
        const int rest = max_int(255 - kept->later.levels[i], 1);
        mask.levels[i] = (uint8_t)min_int((mask.levels[i] * 255 + rest / 2) / rest, 255);
    }
    for (int y = 0; y < MASK_SIDE; y++) {
        for (int x = 0; x < MASK_SIDE; x++)
            texels[y * PAGE_SIDE + x] = (uint32_t)mask.levels[y * MASK_SIDE + x] << 24 | 0xFFFFFF;
    }
}

static Box place_of(int index)
{
    const int left = index % MASKS_ACROSS * MASK_SIDE,
              top = index % MASKS_ON_A_PAGE / MASKS_ACROSS * MASK_SIDE;
    return (Box){left, top, left + MASK_SIDE, top + MASK_SIDE};
}

static void upload(void)
{
    uint32_t row[PAGE_SIDE * MASK_SIDE];
    while (pages.uploaded < pages.masks.count) {
        const int first = pages.uploaded,
                  end = min_int((first / MASKS_ACROSS + 1) * MASKS_ACROSS, pages.masks.count);
        for (int i = first; i < end; i++) {
            write_texels(&pages.masks.items[i], row + (ptrdiff_t)(i - first) * MASK_SIDE);
            *bucket_of(&pages.masks.items[i]) = 0;
        }
        Box box = place_of(first);
        box.right = place_of(end - 1).right;
        hge_renderer->upload(pages.textures[first / MASKS_ON_A_PAGE], 0, box, row, PAGE_SIDE);
        pages.uploaded = end;
    }
}

static bool lie_side_by_side(const Mask *a, const Mask *b)
{
    uint8_t most_shared = 0, touching = 0;
    for (int i = 0; i < MASK_AREA; i++) {
        const uint8_t room = (uint8_t)~a->levels[i], level = b->levels[i];
        const uint8_t shared = level > room ? (uint8_t)(level - room) : 0;
        most_shared = shared > most_shared ? shared : most_shared;
        touching |= a->levels[i] < level ? a->levels[i] : level;
    }
    return touching && most_shared <= MOST_SHARED_LEVEL - 255;
}

static void tell_neighbours(Kept *kept, uint32_t alpha)
{
    int *bucket = bucket_of(kept);
    kept->earlier = *bucket;
    *bucket = (int)(kept - pages.masks.items) + 1;
    for (int at = kept->earlier, seen = 0; at && seen < MOST_NEIGHBOURS; seen++) {
        Kept *earlier = &pages.masks.items[at - 1];
        at = earlier->earlier;
        if (earlier->left != kept->left || earlier->top != kept->top ||
            !lie_side_by_side(&earlier->mask, &kept->mask))
            continue;
        earlier->has_later = true;
        for (int i = 0; i < MASK_AREA; i++) {
            const int laid = (int)(kept->mask.levels[i] * alpha + 127) / 255;
            earlier->later.levels[i] = (uint8_t)min_int(earlier->later.levels[i] + laid, 255);
        }
    }
}

Brush hge_brush_make(const hgePen *pen)
{
    Paint paint = {0};
    paint_make(&paint, HGE_NO_TEXTURE, pen->blend);
    if (pages.uploaded == pages.masks.count)
        pages.uploaded = pages.masks.count = 0;
    return (Brush){
        .model = {.color = pen->color, .z = pen->z, .style = paint.style | STYLE_NO_SKEW},
        .mode = paint.mode | (hge_recorder.shader ? MODE_MASK : 0u),
        .lays_over = !paint.style && !(paint.mode & (MODE_MULTIPLY | MODE_SCREEN))};
}

// The page for the next mask, with room kept for that; NULL on failure.
static Texture *open_page(Brush *brush)
{
    if (pages.masks.count == MOST_PAGES * MASKS_ON_A_PAGE) {
        hge_list_flush();
        pages.uploaded = pages.masks.count = 0;
        brush->run = NULL;
    }
    const int index = pages.masks.count / MASKS_ON_A_PAGE;
    if (!pages.textures[index])
        pages.textures[index] = hge_surface_create(
            (Texture){.unit_width = PAGE_SIDE, .unit_height = PAGE_SIDE, .wrap = HGE_WRAP_CLAMP});
    return ARRAY_RESERVE(pages.masks, (index + 1) * MASKS_ON_A_PAGE) ? pages.textures[index] : NULL;
}

static bool start_run(Brush *brush, int left, int top, Texture *page, Box place)
{
    SpriteRecord *run = brush->run = list_add_sprite(page, NULL, brush->mode);
    if (!run)
        return false;
    *run = brush->model;
    run->x0 = run->x1 = run->x3 = left * SUBPIXELS;
    run->y0 = run->y1 = top * SUBPIXELS;
    run->y3 = (top + MASK_SIDE) * SUBPIXELS;
    run->left = run->right = (float)place.left;
    run->top = (float)place.top;
    run->bottom = (float)place.bottom;
    run->style |= page ? STYLE_TEXTURED | STYLE_NEAREST | page->style : 0;
    return true;
}

void hge_brush_draw(Brush *brush, int left, int top, const Mask *mask)
{
    Texture *page = mask ? open_page(brush) : NULL;
    if (mask && !page)
        return;
    const Box place = place_of(pages.masks.count);
    const SpriteRecord *run = brush->run;
    const bool goes_on = run && run->x1 == left * SUBPIXELS && run->y0 == top * SUBPIXELS &&
                         (run->style & STYLE_TEXTURED ? mask && place.left : !mask);
    if (!goes_on && !start_run(brush, left, top, page, place))
        return;
    brush->run->x1 += MASK_SIDE * SUBPIXELS;
    brush->run->right += MASK_SIDE;
    if (!mask)
        return;
    Kept *kept = &pages.masks.items[pages.masks.count++];
    *kept = (Kept){.mask = *mask, .left = (uint16_t)left, .top = (uint16_t)top};
    hge_recorder.before_run = upload;
    if (brush->lays_over)
        tell_neighbours(kept, brush->model.color >> 24);
}

void hge_masks_free(void)
{
    hge_list_flush();
    for (int i = 0; i < MOST_PAGES; i++) {
        hge_surface_destroy(pages.textures[i]);
        pages.textures[i] = NULL;
    }
    ARRAY_FREE(pages.masks);
    pages.uploaded = 0;
}
