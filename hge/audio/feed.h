// A decoder that runs a little ahead of the mixer, and the lock-free queue between them.
//
// The producer cannot take pieces back out of that queue when the game seeks. Instead, each seek
// starts a new numbered "take". Every piece carries its take's number, and the mixer throws away
// the pieces of earlier takes.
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
    // Hold the feeds' lock to touch these.
    struct Feed *next;
    Decoder decoder;
    int lead; // how many pieces to decode ahead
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

// Decodes until every feed has its lead. Returns whether there are any feeds.
bool hge_feeds_top_up(void);

// With the lock, after moving the decoder: starts a new take from there.
void hge_feed_retake(Feed *feed);

// For the mixer: the take's oldest piece, or NULL if it is not ready. Earlier takes' are dropped.
const Piece *hge_feed_peek(Feed *feed, unsigned take);
void hge_feed_pop(Feed *feed);
