// Whether a text that sticks out of a limit is at fault, or only on its way in or out.
#pragma once

#include "helpers/review/labels.h"

// What one text has done along one axis of one limit. All zero is a fresh one.
typedef struct EdgeWatch {
    int frames;
    Span last;
    int still;                       // for how many frames
    float lowest, highest;           // of its positions
    float least_before, least_after; // of its excesses
    bool has_moved, has_rested;
    bool was_cut_at_start, was_cut_later, was_whole; // each while at rest
    bool has_leapt, was_at_fault_before_leap;        // in the last frame
    bool is_at_fault;                                // in an earlier place or wording
} EdgeWatch;

// Takes one frame. `is_reworded` tells that the text has changed, as a counter's does.
void hge_edges_watch(EdgeWatch *watch, const Span *span, float line_height, bool is_reworded);

bool hge_edges_at_rest(const EdgeWatch *watch);
bool hge_edges_at_fault(const EdgeWatch *watch);

// Less than this is rounding.
#define LEAST_EXCESS 0.75f
