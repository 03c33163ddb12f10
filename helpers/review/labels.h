// The texts that are on the screen, or on a target that may later be drawn there. Places are in
// real pixels of that surface.
#pragma once

#include "helpers/font/observer.h"
#include "helpers/review/matching.h"
#include "hge/base/witness.h"

#include <hge/vector.h>

// What a text should stay inside, from the innermost.
typedef enum Limit {
    LIMIT_BOX,     // the one that it was drawn with
    LIMIT_CONTROL, // the GUI control that drew it
    LIMIT_PANEL,
    LIMIT_CLIP,
    LIMIT_TARGET,
    LIMIT_SCREEN,
    LIMIT_COUNT
} Limit;

typedef struct Outline {
    hgeVector corners[4];
} Outline;

// How a text lies in a limit along one axis, in the limit's own units.
typedef struct Span {
    bool applies;
    float before, after; // how far it sticks out at each end; negative if it does not
    float position;      // of the point that it was drawn at
    float room;
} Span;

typedef struct Fit {
    Span spans[2]; // across and down
    Outline outline;
} Fit;

// In the place of a missing character.
enum {
    UNKNOWN_ICON = 0xFFFC
};

typedef struct Label {
    Buffer text; // without marks
    Clues clues;
    const hgeFont *font;
    Outline outline; // around its ink
    hgeVector anchor;
    float width, line_height; // of its widest line
    uint32_t color;
    int revealed;               // -1 for all
    uint32_t missing, borrowed; // as in a DrawnText
    bool is_one_character;
    int holder; // tells the frame's controls and panels apart; 0 for none
    Fit fits[LIMIT_COUNT];
    uint32_t frame;
} Label;

// Those past `count` keep their text's memory for the next frame.
typedef struct Labels {
    ARRAY(Label) all;
    int count;
} Labels;

void hge_labels_add(const DrawnText *drawn, const Source *latest);
void hge_labels_add_panel(hgeRect rect);
void hge_labels_set_control(const hgeRect *rect);

// These are the witness's.
void hge_labels_clear(void);
void hge_labels_carry(hgeTexture picture, const WitnessedCorner corners[3]);

// The screen's, since it was last cleared.
Labels *hge_screen_labels(void);

// Makes one label of a text and its shadow, and of a string that was drawn a line, a word or a
// letter at a time.
void hge_labels_join(Labels *labels);

hgeRect hge_outline_bounds(const Outline *outline);
Outline hge_outline_of(hgeRect rect);

// How far a text sticks out of a limit at its worst, or 0.
float hge_fit_excess(const Fit *fit);

// How much of it is within the clip and the screen, from 0 to 1.
float hge_label_visible_share(const Label *label);
