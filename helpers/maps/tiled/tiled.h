// Reading Tiled's files. Each group of functions below calls only those above it.
#pragma once

#include "helpers/maps/loader.h"

#define GLOBAL_ID_MASK 0x0FFFFFFFu

enum {
    IDS_IN_A_MAP = 500000 // of a world: each map's ids start at a multiple of this
};

// project.c

typedef struct TiledClass {
    const Node *node;
    bool is_read;
    hgeProperties defaults;
} TiledClass;

// NULL if there is no project, or it has no such class. The project is read when first needed.
TiledClass *hge_find_class(Loader *loader, const Node *wanted_by, const char *name);

// properties.c

// `use` is what has the class, as a project names that: "map", "layer", "tile" or "object". It is
// NULL for a property.
hgeProperties hge_class_defaults(Loader *loader, const Node *wanted_by, const char *name,
                                 const char *use);

// What an object of this class starts from: its class's defaults, and what its tile sets.
hgeProperties hge_inherited_by_object(Loader *loader, const Node *node, const char *type,
                                      const hgeMapTile *tile);

// A node's own properties, with those of `inherited` that it does not set.
hgeProperties hge_read_properties(Loader *loader, const Node *owner, hgeProperties inherited);

// Tiled has called it both "type" and "class".
const char *hge_node_class(const Node *node, const char *fallback);

// shapes.c

// An object's node, and that of the template which fills its gaps.
typedef struct ObjectSource {
    const Node *own, *template, *template_root;
    const Node *shape; // NULL for a rectangle or a tile
} ObjectSource;

// Whichever of the two has the value.
const Node *hge_source_of(const ObjectSource *source, const char *name);

// A tile object gets its tile between these two. `layer` is NULL for a tile's collision shape.
ObjectSource hge_begin_object(Loader *loader, const Node *node, hgeMapObject *object);
void hge_finish_object(Loader *loader, const ObjectSource *source, const Layer *layer,
                       hgeMapObject *object);

// The id of an object or a layer, or 0.
int hge_read_id(Loader *loader, const Node *node);

// tileset.c

// Reads the image of a tileset, a tile or an image layer, and its normal map.
Look hge_read_look(Loader *loader, const Node *owner, hgeProperties properties);

// A tileset that the node holds, or names by its `source`. A file is read only once.
const Tileset *hge_read_tileset(Loader *loader, const Node *node);
const Tile *hge_tile_by_global_id(const Loader *loader, uint32_t id);

// objects.c

void hge_read_object_layer(Loader *loader, const Node *node, Layer *layer);
void hge_check_template(Loader *loader, const Node *root);

// cells.c

// Counts a tile layer towards the limits, without decoding it.
void hge_count_layer(Loader *loader, const Node *node);
void hge_read_cells(Loader *loader, const Node *node, Layer *layer);

// layers.c

void hge_count_layers(Loader *loader, const Node *parent);
void hge_read_layers(Loader *loader, const Node *parent, const Layer *group);

// map_file.c

// Reads the map's grid, and counts its layers towards the limits.
bool hge_measure_tiled_map(Loader *loader, const Node *root);

// `level` is NULL unless the map is one of a world's. Then it must have been measured, and its
// bounds start as its place.
void hge_read_tiled_map(Loader *loader, const Node *root, hgeMapLevel *level);

// world.c

void hge_read_tiled_world(Loader *loader, const Node *root);
