// What the compiler and the linker said, and what is done about it.
#pragma once

#include "game.h"

typedef struct Range {
    const Token *first, *last;
} Range;

typedef struct Message {
    Port *port;
    const char *text;
    File *file; // NULL if the place is not in the game's sources
    const char *path;
    int line;
    const Token *at; // with `file`, until its source is edited
    Range ranges[2];
    int range_count;
    bool is_note, is_error;
    int note_count;     // that follow it
    const char *symbol; // that the linker lacks, or NULL
} Message;

typedef struct Messages {
    Message *items;
    int count;
} Messages;

Messages read_messages(Port *port, const char *output);

// What is in a message's first, second or later pair of single quotes, from 0; or "".
const char *quoted_part(const Message *message, int index);

// Edits the copies. False if there is nothing that it knows what to do about.
bool repair(Port *port, const Messages *messages);

// Prints the errors at their places in the original, with the Windows feature behind each.
void explain(const Port *port, const Messages *messages);
