#include "hge/gfx/reductions.h"

#include "hge/gfx/draw_list.h"
#include "hge/gfx/surfaces.h"

#include <string.h>

enum {
    // Small copies share pages, so that a map of many tiles is still one batch.
    PAGE_SIDE = 1024,
    LARGEST_ON_A_PAGE = 256,
    MOST_PAGES = 16,
    MOST_COPIES = 1 << 16,
    BUCKETS = 1 << 13,
    SHELF_HEIGHTS = 9, // the powers of two up to LARGEST_ON_A_PAGE
    // A texture's larger copies may have this many times its own texels. Without a limit, a
    // rectangle that scrolls over it would leave a copy behind in every frame.
    LARGE_COPIES_BUDGET = 2
};

typedef struct Copy {
    ReductionKey key; // with no source while this is free
    Reduction reduction;
    bool is_on_a_page;
    uint32_t version;     // of the source, when this was drawn
    uint64_t last_use;    // counts look-ups
    uint64_t list_number; // of the draw list that was open at the latest
    int next;             // in its bucket or among the free: an index plus 1, or 0
} Copy;

typedef struct Shelf {
    Texture *page;
    int left, top; // of the room that is left
} Shelf;

// A copy is drawn from the level before it, and GL cannot read the texture that it draws on. So odd
// and even levels are kept on different pages.
typedef struct Stack {
    Texture *page;
    int top; // of the room for new shelves
    Shelf shelves[SHELF_HEIGHTS];
} Stack;

typedef struct Store {
    ARRAY(Copy) copies;
    int buckets[BUCKETS];
    int first_free;
    uint64_t uses;
    ARRAY(Texture *) pages;
    int pages_used;
    Stack stacks[2];
} Store;

static Store store;
uint32_t hge_reductions_dropped;

static int *bucket_of(const ReductionKey *key)
{
    uint64_t region;
    memcpy(&region, &key->region, sizeof region);
    const uint64_t spread = 0x9E3779B97F4A7C15;
    const uint64_t mixed =
        (region * spread ^ ((uintptr_t)key->source + key->level_u * (uintptr_t)16 + key->level_v)) *
        spread;
    return &store.buckets[(mixed >> 40) % BUCKETS];
}

static bool is_same(const ReductionKey *a, const ReductionKey *b)
{
    return a->source == b->source && memcmp(&a->region, &b->region, sizeof a->region) == 0 &&
           a->level_u == b->level_u && a->level_v == b->level_v && a->open_u == b->open_u &&
           a->open_v == b->open_v && a->cropped == b->cropped;
}

static Copy *find(const ReductionKey *key)
{
    for (int at = *bucket_of(key); at; at = store.copies.items[at - 1].next) {
        if (is_same(&store.copies.items[at - 1].key, key))
            return &store.copies.items[at - 1];
    }
    return NULL;
}

static void flush_for(const Copy *copy)
{
    // Adding its shape may have run the list that was open at the look-up, so the next counts too.
    if (copy->list_number + 1 >= hge_recorder.list_number)
        hge_list_flush_for(copy->reduction.texture);
}

// Gives its texture if it had one of its own. Its room on a page stays unused until the next tidy.
static Texture *take_out(Copy *copy)
{
    if (!copy->is_on_a_page)
        hge_list_flush_for(copy->reduction.texture);
    hge_reductions_dropped++;
    const int at = (int)(copy - store.copies.items) + 1;
    int *link = bucket_of(&copy->key);
    while (*link != at)
        link = &store.copies.items[*link - 1].next;
    *link = copy->next;
    copy->key.source = NULL;
    copy->next = store.first_free;
    store.first_free = at;
    return copy->is_on_a_page ? NULL : copy->reduction.texture;
}

static int64_t area_of(const Texture *texture)
{
    return (int64_t)texture->unit_width * texture->unit_height;
}

// The least recently used of a source's large copies, if one more of `area` would pass the budget.
static Copy *find_surplus(const Texture *source, int64_t area)
{
    Copy *oldest = NULL;
    for (int i = 0; i < store.copies.count; i++) {
        Copy *copy = &store.copies.items[i];
        if (copy->key.source != source || copy->is_on_a_page)
            continue;
        area += area_of(copy->reduction.texture);
        oldest = oldest && oldest->last_use < copy->last_use ? oldest : copy;
    }
    const int64_t source_area = (int64_t)max_int(source->width, source->unit_width) *
                                max_int(source->height, source->unit_height);
    // The latest few may be those of the shape that is being drawn.
    const bool is_spare = oldest && store.uses - oldest->last_use > 2 * (uint64_t)MAX_LEVELS;
    return is_spare && area > LARGE_COPIES_BUDGET * source_area ? oldest : NULL;
}

static Reduction place_alone(const ReductionKey *key, int width, int height)
{
    Texture *texture = NULL;
    for (Copy *surplus;
         !texture && (surplus = find_surplus(key->source, (int64_t)width * height));) {
        texture = take_out(surplus);
        if (texture->width != width || texture->height != height) {
            hge_surface_destroy(texture);
            texture = NULL;
        }
    }
    texture = texture ? texture : hge_surface_create_page(width, height);
    const hgeWrap wrap = key->open_u || key->open_v ? key->source->wrap : HGE_WRAP_CLAMP;
    if (texture && texture->wrap != wrap) {
        texture->wrap = wrap;
        hge_renderer->apply_wrap(texture);
    }
    return (Reduction){texture, {0, 0, (uint16_t)width, (uint16_t)height}};
}

static bool turn_page(Stack *stack)
{
    if (store.pages_used == store.pages.count) {
        Texture *page = hge_surface_create_page(PAGE_SIDE, PAGE_SIDE);
        if (!page || !ARRAY_PUSH(store.pages, page)) {
            hge_surface_destroy(page);
            return false;
        }
    }
    stack->page = store.pages.items[store.pages_used++];
    stack->top = 0;
    return true;
}

static Reduction place_on_a_page(Stack *stack, int width, int height)
{
    int power = 0;
    while (1 << power < height)
        power++;
    Shelf *shelf = &stack->shelves[power];
    if (!shelf->page || shelf->left + width > PAGE_SIDE) {
        if ((!stack->page || stack->top + (1 << power) > PAGE_SIDE) && !turn_page(stack))
            return (Reduction){0};
        *shelf = (Shelf){stack->page, 0, stack->top};
        stack->top += 1 << power;
    }
    shelf->left += width;
    return (Reduction){shelf->page,
                       {(uint16_t)(shelf->left - width), (uint16_t)shelf->top,
                        (uint16_t)shelf->left, (uint16_t)(shelf->top + height)}};
}

static int halved(int size, int times)
{
    return (size + (1 << times) - 1) >> times;
}

static Copy *add(const ReductionKey *key)
{
    const int width = halved(key->region.right - key->region.left, key->level_u);
    const int height = halved(key->region.bottom - key->region.top, key->level_v);
    if (!ARRAY_RESERVE(store.copies, store.copies.count + 1))
        return NULL;
    const bool fits_a_page =
        !key->open_u && !key->open_v && max_int(width, height) <= LARGEST_ON_A_PAGE;
    const Reduction reduction =
        fits_a_page
            ? place_on_a_page(&store.stacks[max_int(key->level_u, key->level_v) % 2], width, height)
            : place_alone(key, width, height);
    if (!reduction.texture)
        return NULL;
    const int at = store.first_free ? store.first_free : ++store.copies.count;
    Copy *copy = &store.copies.items[at - 1];
    store.first_free = store.first_free ? copy->next : 0;
    int *bucket = bucket_of(key);
    *copy = (Copy){*key, reduction, fits_a_page, .next = *bucket};
    *bucket = at;
    key->source->has_reductions = true;
    return copy;
}

static Box box_of(TexelBox box)
{
    return (Box){box.left, box.top, box.right, box.bottom};
}

// Halving is exact, except that a picture that repeats must fill its copy to the very edge.
static float step_for(bool halves, bool repeats, int from, int to)
{
    return halves && !repeats ? 2 : (float)from / (float)to;
}

static void draw(const Copy *copy, Reduction larger)
{
    const ReductionKey *key = &copy->key;
    const Box to = box_of(copy->reduction.box), from = box_of(larger.box);
    const Texture *source = key->source;
    if (!key->level_u && !key->level_v) {
        hge_renderer->upload(copy->reduction.texture, 0, to,
                             source->pixels + (ptrdiff_t)from.top * source->unit_width + from.left,
                             source->unit_width);
        return;
    }
    const bool wraps = source->wrap != HGE_WRAP_CLAMP;
    hge_reduce_onto(
        copy->reduction.texture, to, larger.texture, from,
        step_for(key->level_u, key->open_u && wraps, from.right - from.left, to.right - to.left),
        step_for(key->level_v, key->open_v && wraps, from.bottom - from.top, to.bottom - to.top));
}

Reduction hge_reduction_get(ReductionKey key)
{
    const bool is_first = !key.level_u && !key.level_v;
    Reduction larger = {key.source, key.region};
    if (is_first && !key.cropped)
        return larger;
    Copy *copy = find(&key);
    if (!copy || copy->version != key.source->version) {
        ReductionKey before = key;
        before.level_u = (uint8_t)max_int(key.level_u - 1, 0);
        before.level_v = (uint8_t)max_int(key.level_v - 1, 0);
        if (!is_first && !(larger = hge_reduction_get(before)).texture)
            return larger;
        copy = find(&key); // again, as making that one may have moved or dropped this
        if (copy)
            flush_for(copy);
        else if (!(copy = add(&key)))
            return (Reduction){0};
        draw(copy, larger);
        copy->version = key.source->version;
    }
    copy->last_use = ++store.uses;
    copy->list_number = hge_recorder.list_number;
    return copy->reduction;
}

void hge_reductions_forget(Texture *source)
{
    for (int i = 0; source->has_reductions && i < store.copies.count; i++) {
        if (store.copies.items[i].key.source == source)
            hge_surface_destroy(take_out(&store.copies.items[i]));
    }
    source->has_reductions = false;
}

static void forget_all(void)
{
    hge_list_flush();
    for (int i = 0; i < store.copies.count; i++) {
        const Copy *copy = &store.copies.items[i];
        if (copy->key.source && !copy->is_on_a_page)
            hge_surface_destroy(copy->reduction.texture);
    }
    hge_reductions_dropped++;
    store.copies.count = store.first_free = store.pages_used = 0;
    memset(store.buckets, 0, sizeof store.buckets);
    memset(store.stacks, 0, sizeof store.stacks);
}

void hge_reductions_tidy(void)
{
    if (store.pages_used > MOST_PAGES || store.copies.count > MOST_COPIES)
        forget_all();
}

void hge_reductions_free(void)
{
    forget_all();
    for (int i = 0; i < store.pages.count; i++)
        hge_surface_destroy(store.pages.items[i]);
    ARRAY_FREE(store.pages);
    ARRAY_FREE(store.copies);
}
