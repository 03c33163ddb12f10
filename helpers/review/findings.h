// What a game that is being reviewed writes for `hge strings review`, in the folder that HGE_REVIEW
// names: screenshots, and findings.txt. tools/review/findings.c describes that file.
#pragma once

#include "helpers/review/labels.h"

// A frame of the screen, shared by the sightings in it.
typedef struct Shot {
    hgeImage *image;
    int number, frame;
    int users;
    bool is_saved;
} Shot;

// A text at one moment. All zero is none.
typedef struct Sighting {
    Shot *shot;
    Buffer text;
    Outline outline, limit;
    float worth;    // how well it shows what it is kept for
    float contrast; // how clearly the text stands out, which decides between equals
} Sighting;

// Keeps the present frame in place of the sighting's, if it is worth more. With `looks_again`, also
// if it is worth as much and is about as clear. `limit` may be NULL.
void hge_sighting_offer(Sighting *sighting, const Label *label, const Outline *limit, float worth,
                        bool looks_again);
void hge_sighting_free(Sighting *sighting);

// Call it when the screen's scene has ended.
void hge_shots_end_frame(void);

bool hge_findings_open(const char *folder);

// Writes a finding, unless there is as good a one of that kind already. It is about a source, or
// if that is NULL about `words` that come from no table.
void hge_findings_add(const char *kind, const Source *source, const char *words,
                      const Sighting *sighting, const char *detail);

void hge_findings_close(int last_frame);
