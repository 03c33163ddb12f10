#include "helpers/review/appearances.h"

#include "hge/base/common.h"
#include "hge/base/number.h"

#include <math.h>
#include <string.h>

enum {
    LONGEST_TYPING_PAUSE = 60, // in frames
    LONGEST_FADE = 240
};

static ARRAY(Appearance *) appearances;
static unsigned frame_count;

static void destroy(Appearance *appearance)
{
    hge_buffer_free(&appearance->label.text);
    hge_buffer_free(&appearance->overlapped);
    ARRAY_FREE(appearance->parts);
    hge_sighting_free(&appearance->best);
    hge_sighting_free(&appearance->overlap);
    for (int limit = 0; limit < LIMIT_COUNT; limit++)
        hge_sighting_free(&appearance->worst[limit]);
    hge_free(appearance);
}

static bool differ_only_in_numbers(const char *first, const char *second)
{
    for (;; first++, second++) {
        first += strspn(first, "0123456789");
        second += strspn(second, "0123456789");
        if (*first != *second || !*first)
            return *first == *second;
    }
}

// Whether a label is the last one with more letters typed, perhaps before a cursor.
static bool goes_on_from(const Appearance *appearance, const Label *label)
{
    const Buffer *old = &appearance->label.text;
    const size_t typed =
        old->length - (old->length > 1 && strchr("_|", old->data[old->length - 1]));
    return !appearance->label.clues.certain && !label->clues.certain &&
           appearance->frames_unchanged < LONGEST_TYPING_PAUSE && label->text.length > typed &&
           memcmp(old->data, label->text.data, typed) == 0;
}

static bool have_same_sources(const Parts *first, const Parts *second)
{
    for (int i = 0; i < first->count && i < second->count; i++) {
        if (first->items[i].source != second->items[i].source)
            return false;
    }
    return first->count == second->count;
}

static bool is_same_text(const Appearance *appearance, const Label *label)
{
    const Label *old = &appearance->label;
    return !appearance->is_continued && old->text.length == label->text.length &&
           old->clues.certain == label->clues.certain &&
           strcmp(old->text.data, label->text.data) == 0;
}

// The nearest appearance of the same text. Games mostly draw in the same order in every frame.
static Appearance *find_same(const Label *label, int index)
{
    Appearance *nearest = NULL;
    float least = INFINITY;
    for (int i = 0; i < appearances.count && least > 0; i++) {
        Appearance *appearance = appearances.items[(index + i) % appearances.count];
        const float distance = is_same_text(appearance, label)
                                   ? hgeVector_Distance(appearance->label.anchor, label->anchor)
                                   : INFINITY;
        if (distance < least) {
            least = distance;
            nearest = appearance;
        }
    }
    return nearest;
}

// The appearance that a new text goes on with, or a new one. Its parts are brought up to date.
static Appearance *find_reworded(const Label *label)
{
    static Parts parts;
    const hgeRect bounds = hge_outline_bounds(&label->outline);
    for (int i = 0; i < appearances.count; i++) {
        Appearance *appearance = appearances.items[i];
        const hgeRect old = hge_outline_bounds(&appearance->label.outline);
        if (appearance->is_continued || !hgeRect_Intersect(&old, &bounds))
            continue;
        Clues clues = label->clues;
        clues.has_grown = goes_on_from(appearance, label);
        if (clues.has_grown) {
            hge_find_parts(label->text.data, clues, &appearance->parts);
            return appearance;
        }
        if (!differ_only_in_numbers(appearance->label.text.data, label->text.data))
            continue;
        hge_find_parts(label->text.data, clues, &parts);
        if (have_same_sources(&parts, &appearance->parts)) {
            const Parts spare = appearance->parts;
            appearance->parts = parts;
            parts = spare;
            return appearance;
        }
    }
    Appearance *fresh = NEW(Appearance);
    if (!fresh || !ARRAY_PUSH(appearances, fresh)) {
        hge_free(fresh);
        return NULL;
    }
    hge_find_parts(label->text.data, label->clues, &fresh->parts);
    return fresh;
}

// A second look costs a copy of the screen, so all texts take theirs in the same few frames.
static bool looks_again(const Appearance *appearance)
{
    return appearance->frames_unchanged == 3 ||
           (frame_count % 16 == 0 && appearance->frames_unchanged < LONGEST_FADE);
}

static void watch_limit(Appearance *appearance, Limit limit, bool is_reworded)
{
    const Label *label = &appearance->label;
    const Fit *fit = &label->fits[limit];
    float worth = 0;
    for (int axis = 0; axis < 2; axis++) {
        EdgeWatch *watch = &appearance->edges[limit][axis];
        const Span *span = &fit->spans[axis];
        hge_edges_watch(watch, span, label->line_height, is_reworded);
        const float excess = fmaxf(span->before, span->after);
        // A picture at rest is worth more than any in passing, and of those the nearest is best.
        if (span->applies && excess > LEAST_EXCESS)
            worth = fmaxf(worth, watch->still >= 2 && hge_edges_at_rest(watch) ? 1 + excess
                                                                               : 1 / (1 + excess));
    }
    Sighting *worst = &appearance->worst[limit];
    const Shot *earlier = worst->shot;
    if (worth > 0 && hge_label_visible_share(label) > 0)
        hge_sighting_offer(worst, label, &fit->outline, worth, looks_again(appearance));
    if (worst->shot != earlier)
        appearance->worst_fits[limit] = *fit;
}

static void take_frame(Appearance *appearance, const Label *label)
{
    Buffer text = appearance->label.text;
    const int shown = label->revealed < 0 ? (int)label->text.length : label->revealed;
    const bool is_reworded = label->revealed != appearance->label.revealed ||
                             strcmp(hge_buffer_text(&text), label->text.data) != 0;
    hge_buffer_truncate(&text, 0);
    if (!hge_buffer_add_string(&text, label->text.data))
        return;
    appearance->label = *label;
    appearance->label.text = text;
    appearance->is_continued = true;
    appearance->frames++;
    appearance->frames_unchanged = is_reworded ? 0 : appearance->frames_unchanged + 1;
    hge_sighting_offer(&appearance->best, label, NULL,
                       hge_label_visible_share(label) * (float)shown, looks_again(appearance));
    for (int limit = 0; limit < LIMIT_COUNT; limit++)
        watch_limit(appearance, (Limit)limit, is_reworded);
}

// Only texts that were plainly meant to stand side by side count: a dialog may cover a whole menu.
static bool run_into_each_other(const Label *first, const Label *second, bool are_neighbours)
{
    const hgeRect a = hge_outline_bounds(&first->outline), b = hge_outline_bounds(&second->outline);
    const bool share_holder = first->holder && first->holder == second->holder;
    const bool share_line = are_neighbours && fabsf(first->anchor.y - second->anchor.y) < 1;
    const float line = fminf(first->line_height, second->line_height);
    return (share_holder || share_line) && (first->color & second->color) >> 24 >= 0xC0 &&
           fminf(a.x2, b.x2) - fmaxf(a.x1, b.x1) > line / 4 &&
           fminf(a.y2, b.y2) - fmaxf(a.y1, b.y1) > line / 3;
}

// Of two texts, the one that starts first has run on too far.
static void watch_overlaps(Appearance *const *in_order, int count)
{
    enum {
        REACH = 32
    };
    for (int i = 0; i < count; i++) {
        for (int other = i + 1; in_order[i] && other < min_int(count, i + REACH); other++) {
            if (!in_order[other] ||
                !run_into_each_other(&in_order[i]->label, &in_order[other]->label, other == i + 1))
                continue;
            const hgeVector a = in_order[i]->label.outline.corners[0],
                            b = in_order[other]->label.outline.corners[0];
            const bool comes_first =
                fabsf(a.y - b.y) > in_order[i]->label.line_height / 2 ? a.y < b.y : a.x <= b.x;
            Appearance *first = in_order[comes_first ? i : other];
            const Label *second = &in_order[comes_first ? other : i]->label;
            first->overlap_frames++;
            hge_sighting_offer(&first->overlap, &first->label, &second->outline, 1,
                               looks_again(first));
            hge_buffer_truncate(&first->overlapped, 0);
            hge_buffer_add_string(&first->overlapped, second->text.data);
        }
    }
}

void hge_appearances_follow(const Labels *labels)
{
    static ARRAY(Appearance *) in_order;
    const int count = labels && ARRAY_RESERVE(in_order, labels->count) ? labels->count : 0;
    frame_count++;
    for (int i = 0; i < count; i++) {
        in_order.items[i] = find_same(&labels->all.items[i], i);
        if (in_order.items[i])
            take_frame(in_order.items[i], &labels->all.items[i]);
    }
    for (int i = 0; i < count; i++) {
        if (!in_order.items[i] && (in_order.items[i] = find_reworded(&labels->all.items[i])))
            take_frame(in_order.items[i], &labels->all.items[i]);
    }
    watch_overlaps(in_order.items, count);
    int kept = 0;
    for (int i = 0; i < appearances.count; i++) {
        Appearance *appearance = appearances.items[i];
        if (appearance->is_continued) {
            appearance->is_continued = false;
            appearances.items[kept++] = appearance;
            continue;
        }
        hge_appearance_judge(appearance);
        destroy(appearance);
    }
    appearances.count = kept;
}
