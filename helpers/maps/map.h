// A map as a game holds it, across reloads.
#pragma once

#include "helpers/maps/content.h"
#include "helpers/maps/labels.h"
#include "helpers/maps/solids.h"

// The hgeWorld that a map is in. It is reached through pointers, so that a game without one does
// not link to it.
typedef struct Host {
    struct hgeWorld *world;
    void (*visit_bodies)(const Obstacles *obstacles, hgeRect area, hgeMapSolidFunc visit,
                         void *user);
    void (*forget_map)(struct hgeWorld *world);
    hgeRect changed; // around the solids that have changed since the world last looked
} Host;

// The outlines that a game is about to be shown. They are gathered first, so that it may do
// anything to the map and its world meanwhile.
typedef struct Outline {
    hgeMapSolid solid;
    int count;
    bool closed;
} Outline;

typedef struct Gathered {
    ARRAY(Outline) outlines;
    ARRAY(hgeVector) points;
} Gathered;

struct hgeTileMap {
    Host host;
    Content *content;
    const char *filename;
    hgeTileMapOptions options;
    Arena names; // those of the file and the options
    Watched watched;
    Labels labels;
    double time;    // in milliseconds
    Gathered spare; // only its memory, so that a steady frame allocates nothing
    int visits;     // that are under way
    bool is_doomed; // it was destroyed during those, and is freed after the last
};

// Ends one of the `visits`, which may free the map.
void hge_map_end_visit(hgeTileMap *map);

// Creating a map is these three, with hge_content_load() after the first.
hgeTileMap *hge_map_new(const char *filename, const hgeTileMapOptions *options);

// Takes over the content, unless its reading failed. Then it frees it. It also frees the reading.
void hge_map_adopt(hgeTileMap *map, Reading *reading, Content *content);

// Destroys a map that has no content, and gives NULL for it.
hgeTileMap *hge_map_if_loaded(hgeTileMap *map);

// The layer as it is now, though the game may have had it from before a reload; or NULL.
Layer *hge_map_layer(const hgeTileMap *map, const hgeMapLayer *layer);
bool hge_map_upload(hgeTileMap *map);
