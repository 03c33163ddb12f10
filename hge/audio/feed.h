// A decoder that runs a little ahead of the mixer, and the lock-free queue between them.
#pragma once

#include "hge/audio/decoder.h"

#include <stdatomic.h>

enum {
    PIECE_CAPACITY = 512,
    FEED_PIECES = 64
};

typedef struct Piece {
    unsigned take; // which seek it follows
    int count;     // 0 marks the end
    Mark start;
    Frame frames[PIECE_CAPACITY];
} Piece;

typedef struct Feed {
    // Only with the feeds' lock.
    struct Feed *next;
    Decoder decoder;
    int lead; // in pieces
    bool looping, at_end;
    LoopPoints loop;
    unsigned take;       // 0 until it is first started
    unsigned take_start; // the piece at which that began

    atomic_uint written, consumed;
    Piece pieces[FEED_PIECES];
} Feed;

// The game's thread and the feeding thread take this to touch a feed; the mixer never does.
void hge_feeds_lock(void);
void hge_feeds_unlock(void);

void hge_feeds_add(Feed *feed);
void hge_feeds_remove(Feed *feed);

// Decodes what each feed is short of. Returns whether there are any.
bool hge_feeds_top_up(void);

// With the lock, after moving the decoder: starts a new take from there.
void hge_feed_retake(Feed *feed);

// For the mixer: the take's oldest piece, or NULL if it is not ready. Earlier takes' are dropped.
const Piece *hge_feed_peek(Feed *feed, unsigned take);
void hge_feed_pop(Feed *feed);
