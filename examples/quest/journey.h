// The way through the levels, and the saved game that remembers it.
#pragma once

#include "world.h"

enum {
    LEVEL_COUNT = 4
};

#define FADE_TIME 1.0f

// As it was at the start of a level.
typedef struct Progress {
    int level, gems, seconds;
} Progress;

typedef struct Journey {
    Progress progress;
    const char *place; // the name of its map, and of its title in the string table
    hgeTileMap *map;
    World world;
} Journey;

// Each leaves the journey as it was if the map cannot be loaded.
bool journey_visit(Journey *journey, const char *place);
bool journey_start(Journey *journey, Progress progress);

// Whether the level has ended and faded out.
bool journey_level_is_over(const Journey *journey);

// With the level that has just been finished.
Progress journey_next(const Journey *journey);
void journey_free(Journey *journey);

// False if there is no saved game that can be read.
bool progress_load(Progress *progress);
void progress_save(Progress progress);
