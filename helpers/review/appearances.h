// Following each text from the frame in which it appears until it goes, and then judging it.
#pragma once

#include "helpers/review/edges.h"
#include "helpers/review/findings.h"

typedef struct Appearance {
    Label label; // as in its latest frame
    Parts parts;
    int frames;
    int frames_unchanged;
    bool is_continued; // in the present frame
    Sighting best;
    EdgeWatch edges[LIMIT_COUNT][2];
    Sighting worst[LIMIT_COUNT];
    Fit worst_fits[LIMIT_COUNT];
    Sighting overlap;
    Buffer overlapped; // the other text
    int overlap_frames;
} Appearance;

// Takes the labels of a frame. With none, every appearance ends.
void hge_appearances_follow(const Labels *labels);

// Writes the findings of an appearance that has ended.
void hge_appearance_judge(const Appearance *appearance);
