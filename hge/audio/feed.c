#include "hge/audio/feed.h"

#include <SDL_mutex.h>

static SDL_mutex *lock; // made by the game's thread before any other can ask for it
static Feed *feeds;

void hge_feeds_lock(void)
{
    if (!lock)
        lock = SDL_CreateMutex();
    SDL_LockMutex(lock);
}

void hge_feeds_unlock(void)
{
    SDL_UnlockMutex(lock);
}

void hge_feeds_add(Feed *feed)
{
    hge_feeds_lock();
    feed->next = feeds;
    feeds = feed;
    hge_feeds_unlock();
}

void hge_feeds_remove(Feed *feed)
{
    hge_feeds_lock();
    Feed **link = &feeds;
    while (*link && *link != feed)
        link = &(*link)->next;
    if (*link)
        *link = feed->next;
    hge_feeds_unlock();
}

// Codecs give what they have at hand, which may be less than a piece.
static void decode_up_to(Decoder *decoder, Piece *piece, int64_t end)
{
    int64_t left = end ? end - decoder->next.frame : PIECE_CAPACITY;
    int wanted = left < PIECE_CAPACITY ? (int)left : PIECE_CAPACITY;
    piece->start = decoder->next;
    piece->count = 0;
    for (int got = 1; got && piece->count < wanted; piece->count += got)
        got = hge_decoder_read(decoder, piece->frames + piece->count, wanted - piece->count);
}

static void decode_piece(Feed *feed, Piece *piece)
{
    int64_t end = feed->looping && feed->decoder.next.frame <= feed->loop.end ? feed->loop.end : 0;
    decode_up_to(&feed->decoder, piece, end);
    if (!piece->count && feed->looping) {
        hge_decoder_seek(&feed->decoder, feed->loop.start);
        decode_up_to(&feed->decoder, piece, feed->loop.end);
    }
    piece->take = feed->take;
    feed->at_end = !piece->count;
}

// The lead is at most half the queue, so a new take has room before the mixer drops the old one.
static void top_up(Feed *feed, int lead)
{
    while (feed->take && !feed->at_end) {
        unsigned written = atomic_load(&feed->written),
                 queued = written - atomic_load(&feed->consumed);
        if (queued == FEED_PIECES ||
            (queued >= (unsigned)lead && written - feed->take_start >= (unsigned)lead))
            return;
        decode_piece(feed, &feed->pieces[written % FEED_PIECES]);
        atomic_store(&feed->written, written + 1);
    }
}

bool hge_feeds_top_up(void)
{
    hge_feeds_lock();
    bool any = feeds != NULL;
    for (Feed *feed = feeds; feed; feed = feed->next)
        top_up(feed, feed->lead);
    hge_feeds_unlock();
    return any;
}

void hge_feed_retake(Feed *feed)
{
    enum {
        FIRST_PIECES = 4
    }; // enough to last until the feeding thread comes round
    feed->take++;
    feed->take_start = atomic_load(&feed->written);
    feed->at_end = false;
    top_up(feed, FIRST_PIECES);
}

const Piece *hge_feed_peek(Feed *feed, unsigned take)
{
    for (unsigned oldest; (oldest = atomic_load(&feed->consumed)) != atomic_load(&feed->written);
         hge_feed_pop(feed)) {
        const Piece *piece = &feed->pieces[oldest % FEED_PIECES];
        if (piece->take >= take)
            return piece->take == take ? piece : NULL;
    }
    return NULL;
}

void hge_feed_pop(Feed *feed)
{
    atomic_fetch_add(&feed->consumed, 1);
}
