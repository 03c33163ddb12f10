// A map in a world with gravity, for one test at a time.
#pragma once

#include "stepping.h"

static hgeTileMap *map;
static hgeWorld *world;

static void enter(hgeTileMap *level)
{
    map = level;
    world = hgeWorld_Create(map, 0, 900);
}

static void leave(void)
{
    hgeWorld_Destroy(world);
    hgeTileMap_Destroy(map);
    assert_quiet();
}
