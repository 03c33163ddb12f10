// Titles slide in, credits roll and a ticker runs past, so being cut off in one frame proves
// nothing. A text is at fault if it is cut off while at rest, and is not whole at another rest; or
// if it hardly moves and one of its ends never shows.
#include "helpers/review/edges.h"

#include <math.h>

enum {
    REST_FRAMES = 20,
    LAST_REST_FRAMES = 8 // when the text goes, or the replay ends
};

static bool is_cut(const Span *span)
{
    return span->before > LEAST_EXCESS || span->after > LEAST_EXCESS;
}

static void note_rest(EdgeWatch *watch)
{
    watch->has_rested = true;
    if (!is_cut(&watch->last))
        watch->was_whole = true;
    else if (watch->has_moved)
        watch->was_cut_later = true;
    else
        watch->was_cut_at_start = true;
}

bool hge_edges_at_rest(const EdgeWatch *watch)
{
    return watch->still >= LAST_REST_FRAMES || !watch->has_moved;
}

bool hge_edges_at_fault(const EdgeWatch *watch)
{
    if (watch->is_at_fault || !watch->frames)
        return watch->is_at_fault;
    EdgeWatch ended = *watch;
    if (ended.still >= LAST_REST_FRAMES)
        note_rest(&ended);
    const bool has_hidden_end =
        ended.least_before > LEAST_EXCESS || ended.least_after > LEAST_EXCESS;
    if (!ended.has_rested)
        return has_hidden_end && ended.highest - ended.lowest <= ended.last.room / 20;
    // What has waited at an edge to roll in shows both of its ends later. So does a ticker that is
    // wider than its room, and stops at each end.
    const bool is_scrolled = !has_hidden_end && ended.last.before + ended.last.after > 0;
    return !ended.was_whole &&
           ((ended.was_cut_later && !is_scrolled) || (ended.was_cut_at_start && has_hidden_end));
}

void hge_edges_watch(EdgeWatch *watch, const Span *span, float line_height, bool is_reworded)
{
    if (!span->applies)
        return;
    const float step = watch->frames ? fabsf(span->position - watch->last.position) +
                                           fabsf(span->room - watch->last.room)
                                     : 0;
    const bool moves = step > 0.01f, had_rested = watch->still >= LAST_REST_FRAMES;
    const bool was_at_fault = hge_edges_at_fault(watch);
    // A leap from rest to rest is the same words in another place, which is judged by itself.
    if (!watch->frames || (watch->has_leapt && !moves))
        *watch = (EdgeWatch){.lowest = span->position,
                             .highest = span->position,
                             .is_at_fault = watch->is_at_fault || watch->was_at_fault_before_leap};
    else if (is_reworded && (had_rested || (!moves && !watch->has_moved)))
        watch->is_at_fault = was_at_fault;
    watch->has_leapt = had_rested && step > line_height;
    watch->was_at_fault_before_leap = watch->has_leapt && was_at_fault;
    if (!watch->frames || is_reworded) {
        watch->has_rested = watch->was_whole = false;
        watch->was_cut_at_start = watch->was_cut_later = false;
        watch->least_before = watch->least_after = INFINITY;
    }
    watch->frames++;
    watch->last = *span;
    watch->still = moves ? 0 : watch->still + 1;
    watch->has_moved |= moves;
    watch->lowest = fminf(watch->lowest, span->position);
    watch->highest = fmaxf(watch->highest, span->position);
    watch->least_before = fminf(watch->least_before, span->before);
    watch->least_after = fminf(watch->least_after, span->after);
    if (watch->still >= REST_FRAMES)
        note_rest(watch);
}
