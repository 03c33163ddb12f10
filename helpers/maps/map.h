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

// Creating a map is these three, with hge_content_load() after the first.
hgeTileMap *hge_map_new(const char *filename, const hgeTileMapOptions *options);

// Takes over the content, unless its reading failed. Then it frees it. It also frees the reading.
void hge_map_adopt(hgeTileMap *map, Reading *reading, Content *content);

// Destroys a map that has no content, and gives NULL for it.
hgeTileMap *hge_map_if_loaded(hgeTileMap *map);

// The layer as it is now, though the game may have had it from before a reload; or NULL.
Layer *hge_map_layer(const hgeTileMap *map, const hgeMapLayer *layer);
bool hge_map_upload(hgeTileMap *map);
