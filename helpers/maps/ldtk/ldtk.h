// Reading LDtk's projects. Each group of functions below calls only those above it.
#pragma once

#include "helpers/maps/loader.h"

// A tileset's definition, and once something needs them, its tiles.
typedef struct Atlas {
    const Node *node;
    bool is_read;
    Tileset *set; // NULL if it has no image
    Look whole;
    Cuts cuts;
} Atlas;

typedef struct Project {
    Loader *loader;
    const Node *root;
    Map definitions; // the nodes of layers, by uid
    Map atlases;     // by uid
    Map int_grids;   // the tilesets of their values, by the layer's uid
    Map parts;       // tiles that are a rectangle of an atlas
    Map ids, taken_ids;
} Project;

// fields.c

// Gives LDtk's identifier a number. It stays the same from one loading to the next.
int hge_ldtk_id(Project *project, const char *iid);

// The fields of a level or an entity, with a true property for each of its tags.
hgeProperties hge_read_fields(Project *project, const Node *owner);

// Whether a name, or that of a true property, is "solid" or "one_way" or is listed as such in the
// options.
Solidity hge_ldtk_solidity(const Project *project, const char *name, hgeProperties properties,
                           Solidity inherited);

// tilesets.c

// NULL if there is no such tileset, or it has no image.
const Atlas *hge_ldtk_atlas(Project *project, const char *uid);

// The tile whose top left is at (x, y), or NULL.
const Tile *hge_atlas_tile(const Atlas *atlas, float x, float y);

// The tile for a rectangle of any size, or NULL.
const Tile *hge_ldtk_part(Project *project, const Node *rect);

// A tile for each value of an IntGrid, in its colour.
const Tileset *hge_ldtk_values(Project *project, const Node *definition);

// layers.c

// Reads a level's background and layers into its group.
void hge_read_ldtk_layers(Project *project, const Node *node, const hgeMapLevel *level);

// project.c

void hge_read_ldtk_project(Loader *loader, const Node *root);
