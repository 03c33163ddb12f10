// A map as a game holds it, across reloads.
#pragma once

#include "helpers/maps/content.h"
#include "helpers/maps/labels.h"

struct hgeTileMap {
    Content *content;
    const char *filename;
    hgeTileMapOptions options;
    Arena names; // those of the file and the options
    Watched watched;
    Labels labels;
    double time; // in milliseconds
};

// The layer as it is now, though the game may have had it from before a reload; or NULL.
Layer *hge_map_layer(const hgeTileMap *map, const hgeMapLayer *layer);
bool hge_map_upload(hgeTileMap *map);
