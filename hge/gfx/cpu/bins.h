// Sorting a draw list's records into the bands of rows that they touch.
#pragma once

#include "hge/gfx/cpu/kernels.h"

enum {
    BLOCK_ENTRIES = 84 // which makes a block 2 KiB
};

typedef struct Block {
    struct Block *previous, *next;
    uint16_t count, covering;
    int effort; // of drawing all of it, in pixels of a blit
    Entry entries[BLOCK_ENTRIES];
} Block;

// A band's entries, in the order of drawing.
typedef struct Bin {
    Block *first, *last;
} Bin;

// Gives a bin for each band, until the next call; NULL on failure. The reference kernels take every
// shape whole, so that they show any mistake in leaving out its clear parts.
const Bin *hge_bins_sort(const DrawList *list, int band_count, bool finds_reaches);
void hge_bins_free(void);
