// The syntax inside a string: text, {name}, {name, number} and
// {name, select, key {text} other {text}}. The last two are as in ICU's MessageFormat.
#pragma once

#include <hge/api.h>

typedef struct Slice {
    const char *start, *end;
} Slice;

typedef enum PieceKind {
    PIECE_TEXT,
    PIECE_BRACE, // {{ or }}, which stands for one
    PIECE_VALUE,
    PIECE_NUMBER,
    PIECE_CHOICE,
    PIECE_BROKEN // the brace of what starts like a number or a choice, but is neither
} PieceKind;

typedef struct Piece {
    PieceKind kind;
    Slice whole, name;
    Slice branches; // of a choice
} Piece;

typedef struct Branch {
    Slice key, text;
} Branch;

Slice hge_slice_of(const char *text);
bool hge_slice_is(Slice slice, const char *text);

static inline size_t slice_length(Slice slice)
{
    return (size_t)(slice.end - slice.start);
}

// Each takes one from the start of `rest`, unless that is empty.
bool hge_next_piece(Slice *rest, Piece *piece);
bool hge_next_branch(Slice *rest, Branch *branch);

// Visits each piece that is no text, with those inside choices.
void hge_each_placeholder(Slice text, void (*visit)(const Piece *piece, void *user), void *user);

// Visits a string as it may be shown: with the first branch of each choice, then with the second
// and so on. What the game will fill in is "0".
void hge_each_wording(const char *text, void (*visit)(const char *wording, void *user), void *user);
