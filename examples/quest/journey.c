#include "journey.h"

#include <stdio.h>

enum {
    SAVE_VERSION = 1
};

static const char *const levels[LEVEL_COUNT] = {"gatehouse", "cistern", "forge", "beacon"};

bool journey_visit(Journey *journey, const char *place)
{
    char filename[64];
    snprintf(filename, sizeof filename, "%s.tmx", place);
    hgeTileMap *map = hgeTileMap_Create(filename);
    if (!map)
        return false;
    hgeTileMap_Destroy(journey->map);
    journey->map = map;
    journey->place = place;
    world_start(&journey->world, map);
    return true;
}

bool journey_start(Journey *journey, Progress progress)
{
    if (!journey_visit(journey, levels[progress.level]))
        return false;
    journey->progress = progress;
    journey->world.gems = progress.gems;
    return true;
}

bool journey_level_is_over(const Journey *journey)
{
    return journey->world.since_outcome >= FADE_TIME;
}

Progress journey_next(const Journey *journey)
{
    return (Progress){journey->progress.level + 1, journey->world.gems,
                      journey->progress.seconds + (int)journey->world.time};
}

void journey_free(Journey *journey)
{
    hgeTileMap_Destroy(journey->map);
    journey->map = NULL;
}

// The saved game is one line: "version 1 level 2 gems 14 seconds 95".
bool progress_load(Progress *progress)
{
    char *text = hgeSave_Exists("journey.txt") ? hgeSave_Read("journey.txt", NULL) : NULL;
    int version = 0;
    bool read = text &&
                sscanf(text, "version %6d level %6d gems %6d seconds %6d", &version,
                       &progress->level, &progress->gems, &progress->seconds) == 4 &&
                version == SAVE_VERSION && progress->level >= 0 && progress->level < LEVEL_COUNT;
    if (text && !read)
        hgeSystem_Log("journey.txt is not a saved game that this version can read");
    hgeResource_Free(text);
    return read;
}

void progress_save(Progress progress)
{
    if (progress.level == LEVEL_COUNT) {
        hgeSave_Delete("journey.txt");
        return;
    }
    char text[96];
    int length = snprintf(text, sizeof text, "version %d level %d gems %d seconds %d\n",
                          SAVE_VERSION, progress.level, progress.gems, progress.seconds);
    hgeSave_Write("journey.txt", text, (size_t)length);
}
