// Putting together again what a game has drawn in several calls.
#include "helpers/review/labels.h"

#include "hge/base/common.h"
#include "hge/base/map.h"

#include <math.h>
#include <string.h>

enum {
    SHADOW_REACH = 256, // how many labels back a shadow is looked for
    MOST_ANSWERS = 4096
};

// Answers are remembered, as the same texts are asked about in every frame.
static Likeness likeness_of(const char *text)
{
    static Likeness each[] = {LIKE_NO_STRING, STARTS_A_STRING, IS_A_STRING};
    static Arena memory;
    static Map answers;
    static unsigned revision;
    hge_sources_lock();
    if (revision != hge_sources_revision() || answers.count > MOST_ANSWERS) {
        revision = hge_sources_revision();
        hge_map_free(&answers);
        hge_arena_free(&memory);
    }
    const Likeness *known = hge_map_get(&answers, text);
    const Likeness answer = known ? *known : hge_likeness_of(text);
    const char *key = known ? NULL : hge_arena_copy_text(&memory, text, strlen(text));
    if (key)
        hge_map_put(&answers, key, &each[answer]);
    hge_sources_unlock();
    return answer;
}

static float worst_excess(const Label *label)
{
    float worst = 0;
    for (const Fit *fit = label->fits; fit < label->fits + LIMIT_COUNT; fit++)
        worst = fmaxf(worst, hge_fit_excess(fit));
    return worst;
}

// Whether two labels are one text and its shadow, outline or glow.
static bool is_echo(const Label *first, const Label *second)
{
    const hgeVector shift = hgeVector_Subtract(second->anchor, first->anchor);
    const float near = first->line_height / 3;
    if (fabsf(shift.x) > near || fabsf(shift.y) > near ||
        strcmp(hge_buffer_text(&first->text), hge_buffer_text(&second->text)) != 0)
        return false;
    // The two letters of "ll" are as near as that.
    return !first->is_one_character || fabsf(shift.x) < first->width * 0.7f;
}

static void swap(Label *first, Label *second)
{
    const Label kept = *first;
    *first = *second;
    *second = kept;
}

// The copy that fits best stands for them all: a shadow may stick out where its text does not.
static void drop_echoes(Labels *labels)
{
    Label *items = labels->all.items;
    int kept = 0;
    for (int i = 0; i < labels->count; i++) {
        int twin = kept - 1;
        const int farthest = max_int(kept - SHADOW_REACH, 0);
        while (twin >= farthest && !is_echo(&items[twin], &items[i]))
            twin--;
        if (twin < farthest)
            swap(&items[kept++], &items[i]);
        else if (worst_excess(&items[i]) <= worst_excess(&items[twin]))
            swap(&items[twin], &items[i]);
    }
    labels->count = kept;
}

static void absorb(Label *label, const Label *next)
{
    hgeRect bounds = hge_outline_bounds(&label->outline);
    for (int i = 0; i < 4; i++)
        hgeRect_Encapsulate(&bounds, next->outline.corners[i].x, next->outline.corners[i].y);
    label->outline = hge_outline_of(bounds);
    for (int limit = 0; limit < LIMIT_COUNT; limit++) {
        for (int axis = 0; axis < 2; axis++) {
            Span *span = &label->fits[limit].spans[axis];
            const Span *other = &next->fits[limit].spans[axis];
            if (span->room > 0 && other->room > 0) {
                span->before = fmaxf(span->before, other->before);
                span->after = fmaxf(span->after, other->after);
            }
        }
    }
    label->missing = label->missing ? label->missing : next->missing;
    label->borrowed = label->borrowed ? label->borrowed : next->borrowed;
    label->is_one_character &= next->is_one_character;
}

// Adds the next label to one that it goes on from. `last` is the latest part of that one.
static bool join(Label *label, const hgeRect *last, const Label *next)
{
    const hgeRect bounds = hge_outline_bounds(&next->outline);
    const float line = label->line_height, gap = bounds.x1 - last->x2,
                drop = (bounds.y1 + bounds.y2 - last->y1 - last->y2) / 2;
    if (label->clues.certain || next->clues.certain || label->font != next->font || drop < -line ||
        drop > 3 * line)
        return false;
    const bool is_next_letter = label->is_one_character && next->is_one_character &&
                                fabsf(drop) < line && gap > -line / 2 && gap < line;
    const size_t length = label->text.length;
    if (!is_next_letter && !(label->is_one_character && next->is_one_character) &&
        likeness_of(label->text.data) != STARTS_A_STRING)
        return false;
    hge_buffer_printf(&label->text, "%s%s", gap > line / 4 || gap < -line ? " " : "",
                      next->text.data);
    if (is_next_letter || likeness_of(label->text.data) != LIKE_NO_STRING) {
        absorb(label, next);
        return true;
    }
    hge_buffer_truncate(&label->text, length);
    return false;
}

void hge_labels_join(Labels *labels)
{
    drop_echoes(labels);
    Label *items = labels->all.items;
    hgeRect last = {0};
    int kept = 0;
    for (int i = 0; i < labels->count; i++) {
        const hgeRect bounds = hge_outline_bounds(&items[i].outline);
        if (!kept || !join(&items[kept - 1], &last, &items[i]))
            swap(&items[kept++], &items[i]);
        last = bounds;
    }
    labels->count = kept;
}
