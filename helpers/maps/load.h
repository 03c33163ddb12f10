// Reading Tiled's files into a Content.
#pragma once

#include "helpers/maps/map.h"

typedef struct Loader {
    Reading reading;
    Content *content;
    Map templates;      // their root nodes, by file name
    int64_t cell_count; // in all the layers so far
    int longest_shape;
    // Tiles of a collection are often parts of one image.
    hgeImage *last_image;
    const char *last_image_name;
} Loader;

// Reads the map's file, or gives NULL. `reload` is then called when any of its files is saved.
Content *hge_content_load(hgeTileMap *map, hgeReloadFunc reload);

// Frees the cells and the pictures, but nothing that a game may have a pointer to.
void hge_content_retire(Content *content);
void hge_content_free(Content *content);

// With a `first_id` of 0 only templates can use it.
Tileset *hge_read_tileset(Loader *loader, const Node *node, int first_id);

// The tileset that a node names by its `source`, loaded only if the map does not have it.
Tileset *hge_find_tileset(Loader *loader, const Node *node);
Tile *hge_tileset_find(const Tileset *set, int id);
const Tile *hge_tile_by_global_id(const Content *content, uint32_t id);

// Reads the image of a tile or an image layer. `part` may be NULL for all of it.
Look hge_read_look(Loader *loader, const Node *owner, hgeProperties properties, const Node *part,
                   Layout layout);

void hge_read_layers(Loader *loader, const Node *parent, const Layer *group);
void hge_read_cells(Loader *loader, const Node *node, Layer *layer);

// `layer` is NULL for a tile's collision shapes.
hgeMapObject *hge_read_objects(Loader *loader, const Node *group, const Layer *layer, int *count);

// A node's own properties, with those of `inherited` that it does not set.
hgeProperties hge_read_properties(Reading *reading, const Node *owner, hgeProperties inherited);

// What properties say, or else `inherited`.
Solidity hge_solidity_of(hgeProperties properties, Solidity inherited);

// Tiled has called it both "type" and "class".
const char *hge_node_class(const Node *node, const char *fallback);

#define GLOBAL_ID_MASK 0x0FFFFFFFu
