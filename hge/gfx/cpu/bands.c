// Where much overlaps, a band is drawn in two passes, so that nothing hidden is sampled.
//
// The first goes from front to back, as far as the last entry that covers. Such an entry draws its
// opaque pixels at once and leaves its edges for later; any other only notes what hides it. The
// second pass draws what lies behind all that, and then takes those steps from back to front.
#include "hge/gfx/cpu/bands.h"

#include "hge/gfx/cpu/bins.h"
#include "hge/gfx/cpu/raster.h"
#include "hge/gfx/cpu/shader/shading.h"
#include "hge/gfx/cpu/surface.h"
#include "hge/platform/workers.h"

#include <string.h>

enum {
    MOST_STEPS = 1 << 14,
    STACK_WORDS = 1 << 19,
    LEAST_LANES = 4,
    // What it costs an entry to cover, in pixels of a blit, as measured. Narrow vectors draw so
    // slowly that the same work weighs less.
    COVER_EFFORT = 2000,
    NARROW_COVER_EFFORT = 400,
};

// Either entries in a row, or the edges of some.
typedef struct Step {
    const Entry *entry; // NULL for edges
    int count;
    bool premultiplied; // of edges
    Edges kept;         // for one entry, `colors` may be a copy of what hides it
} Step;

// A thread's room for the first pass. When it is full, the rest is left to the second.
typedef struct Scratch {
    uint32_t stack[STACK_WORDS + 2 * ROW_SLACK];
    uint32_t *places[STACK_WORDS / LEAST_LANES + 1];
    Step steps[MOST_STEPS];
    uint32_t hidden[HGE_MAX_IMAGE_SIDE + ROW_SLACK];
} Scratch;

static struct {
    const DrawList *list;
    const Kernels *kernels;
    const Bin *bins;
    int first_band;
    ARRAY(Scratch *) scratches; // for each worker
} run;

const CpuShading *hge_cpu_shading;

typedef struct Pass {
    Canvas canvas;
    Scratch *scratch;
    Edges top; // of the stacks
    int step_count;
    bool any_hidden;
} Pass;

static const Entry *end_of(const Block *block)
{
    return block->entries + block->count;
}

static void fetch_record(const Entry *entry)
{
    if (entry->kind != ENTRY_SPRITE)
        return;
    __builtin_prefetch(entry->source);
    __builtin_prefetch((const char *)entry->source + sizeof(SpriteRecord) - 1);
}

static void draw(const Canvas *canvas, const Entry *entry, const Entry *end)
{
    const Kernels *kernels = run.kernels;
    for (; (entry = kernels->blits(canvas, entry, end)) < end; entry++) {
        const int top = canvas->top + entry->top;
        if (entry + 1 < end)
            fetch_record(entry + 1);
        if (canvas->hidden && !canvas->first_hidden && !canvas->edges &&
            kernels->look(canvas->hidden, entry) == SEEN_NOT)
            continue;
        if (entry->kind != ENTRY_CLEAR) {
            const Batch *batch = &run.list->batches.items[entry->batch];
            if (batch->shader)
                hge_cpu_shading->draw(canvas, batch, entry);
            else
                hge_raster_shape(kernels, canvas, batch, entry);
            continue;
        }
        kernels->clear(canvas, entry);
        hge_cpu_clear_depths(
            surface_of(run.list->target),
            (Box){entry->left, top, entry->left + entry->width, top + entry->height});
    }
}

static void add_step(Pass *pass, Step step)
{
    pass->scratch->steps[pass->step_count++] = step;
}

static void cover(Pass *pass, const Entry *entry)
{
    const Edges first = pass->top;
    Canvas canvas = pass->canvas;
    canvas.hidden = pass->scratch->hidden;
    canvas.edges = &pass->top;
    draw(&canvas, entry, entry + 1);
    pass->any_hidden = true;
    if (pass->top.places != first.places)
        add_step(pass, (Step){NULL, (int)(pass->top.places - first.places),
                              entry->flags & ENTRY_PREMULTIPLIED, first});
}

static void put_off(Pass *pass, const Entry *entry, Seen seen)
{
    Step *last = pass->scratch->steps + max_int(pass->step_count - 1, 0);
    if (seen == SEEN_PARTLY) {
        const size_t words = (size_t)(entry->width + 2 * ROW_SLACK - 1) / ROW_SLACK * ROW_SLACK;
        add_step(pass, (Step){entry, 1, .kept = pass->top});
        memcpy(pass->top.colors, pass->scratch->hidden + entry->left,
               entry->width * sizeof(uint32_t));
        pass->top.colors += words;
    } else if (pass->step_count && last->entry == entry + 1 && !last->kept.colors) {
        last->entry--;
        last->count++;
    } else {
        add_step(pass, (Step){.entry = entry, .count = 1});
    }
}

static bool has_room(const Pass *pass, const Entry *entry)
{
    const ptrdiff_t most = (ptrdiff_t)(entry->width + 2 * ROW_SLACK) * entry->height;
    return pass->step_count < MOST_STEPS &&
           pass->top.colors - pass->scratch->stack + most < STACK_WORDS;
}

// Gives how many of the block's entries are left, from its first.
static int go_back_through(Pass *pass, const Block *block, int *covering)
{
    if (!block->covering && !pass->any_hidden && pass->step_count < MOST_STEPS) {
        add_step(pass, (Step){.entry = block->entries, .count = block->count});
        return 0;
    }
    int left = block->count;
    while (left && *covering && has_room(pass, &block->entries[left - 1])) {
        const Entry *entry = &block->entries[--left];
        if (left)
            fetch_record(entry - 1);
        const Seen seen =
            pass->any_hidden ? run.kernels->look(pass->scratch->hidden, entry) : SEEN_WHOLLY;
        const bool covers = entry->flags & ENTRY_COVERS;
        *covering -= covers;
        if (seen != SEEN_NOT && covers)
            cover(pass, entry);
        else if (seen != SEEN_NOT)
            put_off(pass, entry, seen);
    }
    return left;
}

static void take_steps(const Pass *pass)
{
    for (const Step *step = pass->scratch->steps + pass->step_count;
         step-- > pass->scratch->steps;) {
        if (!step->entry) {
            run.kernels->blend_edges(step->kept, step->count, step->premultiplied);
            continue;
        }
        Canvas canvas = pass->canvas;
        canvas.hidden = step->kept.colors;
        canvas.first_hidden = step->entry->left;
        draw(&canvas, step->entry, step->entry + step->count);
    }
}

// How many entries cover; or none, if there is too little to hide for the first pass to pay.
// Small sprites are nearly all edge, so they must lie many layers deep.
static int worthwhile_covers(const Bin *bin, int width)
{
    int covering = 0;
    int64_t effort = 0;
    for (const Block *block = bin->first; block; block = block->next) {
        covering += block->covering;
        effort += block->effort;
    }
    if (!covering)
        return 0;
    const int cost = run.kernels->lanes > LEAST_LANES ? COVER_EFFORT : NARROW_COVER_EFFORT;
    const double layers = (double)effort / (width * BAND_ROWS);

    return layers >= 1 + (double)cost * covering / (double)effort ? covering : 0;
}

// Draws all of a bin with no first pass. The opaque blits that follow a clear, such as a map's
// ground, go before it, so that it is left with only their gaps.
static void draw_in_order(const Pass *pass, const Block *block)
{
    const Entry *first = block->entries, *entry = first;
    if (run.kernels->solids && first->kind == ENTRY_CLEAR) {
        uint32_t *covered = pass->scratch->hidden;
        for (entry++;; entry = (block = block->next)->entries) {
            entry = run.kernels->solids(&pass->canvas, entry, end_of(block), covered);
            if (entry < end_of(block) || !block->next)
                break;
        }
        Canvas gaps = pass->canvas;
        gaps.hidden = entry == first + 1 ? NULL : covered;
        draw(&gaps, first, first + 1);
    }
    draw(&pass->canvas, entry, end_of(block));
    while ((block = block->next))
        draw(&pass->canvas, block->entries, end_of(block));
}

static void draw_in_two_passes(Pass *pass, const Bin *bin, int covering)
{
    const Block *last = bin->last;
    int left = last->count;
    while (covering && (left = go_back_through(pass, last, &covering)) == 0 && last->previous)
        left = (last = last->previous)->count;

    Canvas behind = pass->canvas;
    behind.hidden = pass->any_hidden ? pass->scratch->hidden : NULL;
    for (const Block *block = bin->first; block; block = block == last ? NULL : block->next)
        draw(&behind, block->entries, block == last ? block->entries + left : end_of(block));
    take_steps(pass);
}

static const uint32_t *start_of_band(const Level *level, int band)
{
    return level->origin + (ptrdiff_t)min_int(band * BAND_ROWS, level->height) * level->pitch;
}

static void fill_band(int job, int worker)
{
    const int band = run.first_band + job;
    const Surface *target = surface_of(run.list->target);
    const Level *level = target->levels;
    const ptrdiff_t start = (ptrdiff_t)band * BAND_ROWS * level->pitch;
    const Bin *bin = &run.bins[band];
    if (!bin->first)
        return;
    Scratch *scratch = run.scratches.items[worker];
    Ahead ahead = {start_of_band(level, band + 1), start_of_band(level, band + 2)};
    Pass pass = {.canvas = {.ahead = &ahead,
                            .pixels = level->origin + start,
                            .depths = target->depths ? target->depths + start : NULL,
                            .pitch = level->pitch,
                            .top = band * BAND_ROWS,
                            .worker = worker},
                 .scratch = scratch,
                 .top = {align_up(scratch->stack, ROW_SLACK * sizeof(uint32_t)), scratch->places}};
    memset(scratch->hidden, 0, (size_t)(level->width + ROW_SLACK) * sizeof(uint32_t));
    const int covering = run.kernels->lanes ? worthwhile_covers(bin, level->width) : 0;
    if (covering)
        draw_in_two_passes(&pass, bin, covering);
    else
        draw_in_order(&pass, bin->first);
}

void hge_bands_run(const DrawList *list, const Kernels *kernels)
{
    // Not zeroed, so that only as much as is used of each takes memory.
    while (run.scratches.count < hge_workers_count()) {
        Scratch *scratch = hge_realloc(NULL, 1, sizeof *scratch);
        if (!scratch || !ARRAY_PUSH(run.scratches, scratch)) {
            hge_free(scratch);
            return;
        }
    }
    const int band_count = (list->target->height + BAND_ROWS - 1) / BAND_ROWS;
    run.list = list;
    run.kernels = kernels;
    if (hge_cpu_shading && !hge_cpu_shading->prepare(list, kernels))
        return;
    run.bins = hge_bins_sort(list, band_count, kernels->lanes);
    if (!run.bins)
        return;
    // Only the bands in use are shared out, so that a small drawing wakes no thread.
    int end = band_count;
    while (end > 0 && !run.bins[end - 1].first)
        end--;
    for (run.first_band = 0; run.first_band < end && !run.bins[run.first_band].first;)
        run.first_band++;
    hge_workers_run(fill_band, end - run.first_band);
}

void hge_bands_free(void)
{
    for (int i = 0; i < run.scratches.count; i++)
        hge_free(run.scratches.items[i]);
    ARRAY_FREE(run.scratches);
    hge_bins_free();
}
