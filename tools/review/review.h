// `hge strings review`: plays a game in each of its languages, and shows every string as it was
// drawn. The game's side of it is in helpers/review.
#pragma once

#include "../host.h"
#include "../tool.h"

#include "hge/base/map.h"

// The words are "review", the table, and the game with its arguments.
int run_review(const Arguments *arguments);

// What is found about a text. The first is no fault.
typedef enum Kind {
    SHOWN,
    OVERFLOWS,
    OFFSCREEN,
    MISSING,
    BORROWED,
    OVERLAP,
    HIDDEN,
    FALLBACK,
    STRAY,
    UNSEEN,
    KIND_COUNT
} Kind;

// As in findings.txt and the page.
extern const char *const kind_names[KIND_COUNT];

typedef struct Corners {
    int x[4], y[4];
} Corners;

// Its strings are kept.
typedef struct Finding {
    Kind kind;
    const char *name;         // of the string; for words from no table, those words
    const char *table, *file; // "" for such words
    int line, column;
    const char *drawn, *detail;
    int is_fallback;
    int frame, shot, width, height;
    Corners text, limit; // in the screenshot; all zero if there is no limit
} Finding;

typedef struct Language {
    const char *tag;
    const char *folder; // where its run of the game has written
    hgeStringTable *table;
    ARRAY(Finding) findings;
    int last_frame; // -1 if the game did not end in order
} Language;

typedef ARRAY(const Finding *) Cell;

// A string with its plural forms, or some words from no table.
typedef struct Row {
    const char *name;
    const char *file; // NULL for words from no table
    int line, column;
    const char *entry; // the name to look up in the reviewed table; NULL if it is of another
    bool was_drawn;
    Cell *cells; // one for each language
} Row;

typedef struct Review {
    const char *table_path, *replay_path, *out;
    ARRAY(Language) languages; // the default one is first
    ARRAY(Row *) rows;
    Map rows_by_key;
    Arena memory;
} Review;

// False if the game has written none.
bool read_findings(Language *language);

// Sorts the findings into rows, which are in the table's order.
void make_rows(Review *review);
void free_rows(Review *review);

// Whether a finding fails the review.
bool is_error(const Row *row, const Finding *finding);

// Whether a cell has a finding of a kind. FALLBACK and STRAY are read off those that are SHOWN.
bool cell_has(const Row *row, const Cell *cell, Kind kind);

// What to say of a finding, after the string's name; NULL if nothing.
const char *remark_on(const Row *row, const Cell *cell, const Finding *finding);

// True the first time that it is given this kept string.
bool is_news(const char *kept);

void print_faults(const Review *review);

// Whether index.html in this folder is missing, or is an earlier review.
bool may_replace_page(const char *folder);

// Writes index.html, and moves the screenshots that it shows beside it.
bool write_page(const Review *review);
