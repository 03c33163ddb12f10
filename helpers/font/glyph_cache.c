#include "helpers/font/glyph_cache.h"

#include "hge/base/memory.h"

enum {
    PAGE_SIDE = 512,
    USUAL_PAGES = 8, // there are more only while the last two frames need more
    MOST_PAGES = 48,
    SHELF_STEP = 4, // shelves' heights are multiples of this
    STAMPS_AT_ONCE = 128,
    SLOTS = 1 << 14,
    PROBES = 16 // a key is in one of this many slots
};

// A row of cells of about one height.
typedef struct Shelf {
    int y, height, used;
} Shelf;

typedef struct Page {
    hgeTexture texture;
    uint32_t filling, frame;
    bool is_changed;
} Page;

typedef struct GlyphCache {
    Cell *slots;
    Page pages[MOST_PAGES];
    int page_count;
    uint32_t fillings, frame;

    // The page that new cells go into.
    int open_page;
    Shelf shelves[PAGE_SIDE / SHELF_STEP];
    int shelf_count;

    bool has_changes;
    ARRAY(hgeStamp) waiting;
} GlyphCache;

static GlyphCache cache;

void hge_glyph_cache_free(void)
{
    for (int i = 0; i < cache.page_count; i++) {
        if (hgeTexture_IsValid(cache.pages[i].texture))
            hgeTexture_Free(cache.pages[i].texture);
    }
    hge_free(cache.slots);
    ARRAY_FREE(cache.waiting);
    cache = (GlyphCache){0};
}

bool hge_glyph_cache_begin(uint32_t frame)
{
    if (cache.page_count && !hgeTexture_IsValid(cache.pages[0].texture))
        hge_glyph_cache_free(); // there has been a Shutdown
    cache.frame = frame;
    if (!cache.slots)
        cache.slots = hge_alloc(SLOTS + PROBES, sizeof(Cell));
    return cache.slots != NULL;
}

void hge_glyph_cache_flush(void)
{
    for (Page *page = cache.pages; cache.has_changes && page < cache.pages + cache.page_count;
         page++) {
        if (page->is_changed)
            hgeTexture_Unlock(page->texture);
        page->is_changed = false;
    }
    for (int i = 0; i < cache.waiting.count; i++)
        hgeGfx_RenderStamp(&cache.waiting.items[i]);
    cache.waiting.count = 0;
    cache.has_changes = false;
}

NEVER_INLINE static bool make_room_to_wait(void)
{
    if (!cache.has_changes)
        hge_glyph_cache_flush();
    return ARRAY_RESERVE(cache.waiting, max_int(cache.waiting.count + 1, STAMPS_AT_ONCE));
}

hgeStamp *hge_cell_add_stamp(const Cell *cell)
{
    if (cache.waiting.count == cache.waiting.capacity && !make_room_to_wait())
        return NULL;
    hgeStamp *stamp = &cache.waiting.items[cache.waiting.count++];
    stamp->texture = cache.pages[cell->page].texture;
    return stamp;
}

static bool is_live(const Cell *cell)
{
    return cell->filling && cell->filling == cache.pages[cell->page].filling;
}

static Cell *first_slot(uint64_t key)
{
    return &cache.slots[(key >> 32) % SLOTS];
}

const Cell *hge_cell_find(uint64_t key)
{
    Cell *cell = first_slot(key);
    for (const Cell *end = cell + PROBES; cell < end && cell->filling; cell++) {
        if (cell->key == key && is_live(cell)) {
            cell->frame = cache.pages[cell->page].frame = cache.frame;
            return cell;
        }
    }
    return NULL;
}

static Cell *slot_to_replace(uint64_t key)
{
    Cell *oldest = first_slot(key);
    for (Cell *cell = oldest, *end = cell + PROBES; cell < end; cell++) {
        if (!is_live(cell))
            return cell;
        oldest = cache.frame - cell->frame > cache.frame - oldest->frame ? cell : oldest;
    }
    return oldest;
}

static int page_to_empty(void)
{
    int oldest = 0;
    for (int i = 1; i < cache.page_count; i++) {
        const Page *page = &cache.pages[i], *best = &cache.pages[oldest];
        if (page->frame == best->frame ? page->filling < best->filling
                                       : cache.frame - page->frame > cache.frame - best->frame)
            oldest = i;
    }
    return oldest;
}

static bool open_page(void)
{
    int index = page_to_empty();
    bool is_needed = cache.frame - cache.pages[index].frame <= 1;
    if (cache.page_count < (is_needed ? MOST_PAGES : USUAL_PAGES)) {
        hgeTexture texture = hgeTexture_Create(PAGE_SIDE, PAGE_SIDE);
        if (!texture.id)
            return false;
        index = cache.page_count++;
        cache.pages[index].texture = texture;
    } else if (is_needed) {
        hge_glyph_cache_flush(); // stamps that are waiting may show what is there now
    }
    cache.pages[index].filling = ++cache.fillings;
    cache.open_page = index;
    cache.shelf_count = 0;
    return true;
}

static Shelf *shelf_for(int width, int height)
{
    int top = 0;
    for (Shelf *shelf = cache.shelves; shelf < cache.shelves + cache.shelf_count; shelf++) {
        bool suits = shelf->height >= height && shelf->height <= height + height / 2 + SHELF_STEP;
        if (suits && shelf->used + width <= PAGE_SIDE)
            return shelf;
        top = shelf->y + shelf->height;
    }
    height = (height + SHELF_STEP - 1) / SHELF_STEP * SHELF_STEP;
    if (!cache.page_count || top + height > PAGE_SIDE) {
        if (!open_page())
            return NULL;
        top = 0;
    }
    cache.shelves[cache.shelf_count] = (Shelf){top, height, 0};
    return &cache.shelves[cache.shelf_count++];
}

// Sets `texels` to the cell's place in its page, border and all, if it has any.
static const Cell *add_cell(uint64_t key, InkShape shape, Canvas *texels)
{
    int width = shape.bounds.right - shape.bounds.left;
    int height = shape.bounds.bottom - shape.bounds.top;
    bool has_texels = !pixel_box_is_empty(shape.bounds) && max_int(width, height) <= LARGEST_CELL;
    width = has_texels ? width + 2 : 0;
    height = has_texels ? height + 2 : 1;
    Shelf *shelf = shelf_for(width, height);
    if (!shelf)
        return NULL;
    Page *page = &cache.pages[cache.open_page];
    *texels = (Canvas){0};
    if (has_texels) {
        *texels = (Canvas){
            hgeTexture_LockRect(page->texture, false, shelf->used, shelf->y, width, height),
            PAGE_SIDE, pixel_box_grown(shape.bounds, 1, 1)};
        if (!texels->pixels)
            return NULL;
        page->is_changed = cache.has_changes = true;
    }
    Cell *cell = slot_to_replace(key);
    *cell = (Cell){.key = key,
                   .filling = page->filling,
                   .frame = cache.frame,
                   .bounds = shape.bounds,
                   .x = (uint16_t)(shelf->used + 1),
                   .y = (uint16_t)(shelf->y + 1),
                   .page = (uint8_t)cache.open_page,
                   .has_texels = has_texels,
                   .has_colors = shape.has_colors,
                   .takes_text_color = shape.takes_text_color};
    page->frame = cache.frame;
    shelf->used += width;
    return cell;
}

static void copy_straightened(const Canvas *from, const Canvas *to)
{
    for (int y = to->box.top; y < to->box.bottom; y++) {
        const uint32_t *source = canvas_at(from, to->box.left, y);
        uint32_t *row = canvas_at(to, to->box.left, y);
        for (int x = 0; x < to->box.right - to->box.left; x++)
            row[x] = hge_color_straight(source[x]);
    }
}

const Cell *hge_cell_add_ink(uint64_t key, const Ink *ink)
{
    Canvas texels;
    const Cell *cell = add_cell(key, hge_ink_shape(ink), &texels);
    if (!cell || !texels.pixels)
        return cell;
    for (int y = texels.box.top; y < texels.box.bottom; y++) {
        memset(canvas_at(&texels, texels.box.left, y), 0,
               (size_t)(texels.box.right - texels.box.left) * sizeof(uint32_t));
    }
    hge_ink_paint(ink, &texels, 0xFFFFFFFF);
    copy_straightened(&texels, &texels);
    return cell;
}

const Cell *hge_cell_add_canvas(uint64_t key, PixelBox bounds, const Canvas *canvas)
{
    Canvas texels;
    const Cell *cell = add_cell(key, (InkShape){bounds, .has_colors = true}, &texels);
    if (cell && texels.pixels)
        copy_straightened(canvas, &texels);
    return cell;
}

void hge_cell_paint(const Cell *cell, const Canvas *canvas, uint32_t tint)
{
    const Canvas texels = {
        hgeTexture_LockRect(cache.pages[cell->page].texture, true, cell->x, cell->y, 1, 1),
        PAGE_SIDE, cell->bounds};
    PixelBox box = pixel_box_overlap(cell->bounds, canvas->box);
    for (int y = box.top; texels.pixels && y < box.bottom; y++) {
        for (int x = box.left; x < box.right; x++) {
            uint32_t texel = *canvas_at(&texels, x, y), *pixel = canvas_at(canvas, x, y);
            if (texel >> 24 == 0)
                continue;
            uint32_t color = cell->has_colors ? texel : hge_color_tinted(texel, tint);
            *pixel = color_over(color_premultiplied(color), *pixel);
        }
    }
}
