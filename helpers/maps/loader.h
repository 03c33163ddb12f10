// The steps by which the reader of each format builds a Content.
#pragma once

#include "helpers/documents/document.h"
#include "helpers/maps/content.h"

enum {
    MAX_LEVELS = 4096,
    MAX_FULL_LAYERS = 16
};

// A tileset as one Tiled map numbers it.
typedef struct NumberedSet {
    int first_id;
    const Tileset *set;
} NumberedSet;

typedef struct Loader {
    Reading *reading;
    Content *content;
    const hgeTileMapOptions *options;
    bool is_checking;   // then every level is loaded
    Map pictures;       // their numbers, by file name and transparent colour
    int64_t cell_count; // in all the layers so far
    int longest_shape;
    // Of the map that is being read, which may be one of a world's:
    Lattice lattice;
    hgeVector parallax_origin;
    // Only Tiled's files need these:
    Map templates;        // their root nodes, by file name
    const char *filename; // that was asked for; the project is beside or above it
    Map classes;          // the project's, by name
    bool has_sought_project;
    int class_depth;
    ARRAY(NumberedSet) numbered;
    int id_base; // added to ids, to keep those of a world's maps apart
} Loader;

// Counts a layer or a chunk towards the limits, and refuses it past them.
bool hge_count_cells(Loader *loader, const Node *node, int columns, int rows);

// `settings` has the layer's own offset and parallax; its group's are added. Gives NULL on failure.
Layer *hge_add_layer(Loader *loader, hgeMapLayer settings, int id);

void hge_add_objects(Loader *loader, Layer *layer, hgeMapObject *objects, int count);

// Gives an object its outline and bounds. `points` are from its position, and not yet turned.
void hge_outline_object(hgeMapObject *object, hgeVector *points, int count);

// Each gives a picture's number, or 0. `key` is a colour that stands for transparency, or 0.
int hge_add_picture(Loader *loader, const char *name, hgeImage *image, uint32_t key);
int hge_need_picture(Loader *loader, const Node *named_by, const char *filename, uint32_t key);

// All of a picture.
Look hge_look_of(const Loader *loader, int picture);
Backdrop hge_backdrop_of(Look look);

// Makes a tileset with room for `count` tiles, or gives NULL. Call hge_add_tiles() when they are
// set.
Tileset *hge_add_tileset(Loader *loader, const Node *node, const char *name, int64_t count);
void hge_add_tiles(Loader *loader, Tileset *set);

// How an image is cut into tiles. Those at its edge may be cut short.
typedef struct Cuts {
    int width, height, margin, spacing, columns;
} Cuts;

void hge_cut_tiles(Tileset *set, Look whole, Cuts cuts);

// Lists a level. Gives whether the options ask for it; `first_world` is the default one.
bool hge_add_level(Loader *loader, const Node *node, hgeMapLevel level, const char *first_world);

// Makes the loader's lattice that of the whole map, if this is its first level.
void hge_describe_map(Loader *loader, hgeVector origin, uint32_t background);
