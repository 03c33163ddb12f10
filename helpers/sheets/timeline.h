// Where the entries of a JSON sheet belong. Aseprite numbers tags and slices by its timeline even
// when it leaves frames out, or writes a frame once for each layer or tag. Only an entry's name,
// such as "hero (shadow) #walk 3.aseprite", tells which frame and layer it shows.
#pragma once

#include "helpers/sheets/ase_file.h"

typedef struct Entry {
    const Node *node;
    const char *name;
    int image, order; // which of the sheet's images it is in, and its place in the file
    // What hge_sort_entries() finds:
    const char *series; // the name without its layer, number and extension
    int layer;          // an index; -1 if layers are not split
    int tag;            // an index; -1 if the name has none
    int number;         // -1 if the name has none
    int sprite, frame;  // each sprite of the sheet has a timeline of its own
} Entry;

typedef struct Timeline {
    const Node *node; // for messages
    bool is_aseprite;
    ARRAY(Entry) entries;
    ARRAY(TagRange) tags;
    int *tag_sprites;           // which sprite each tag belongs to
    ARRAY(const char *) layers; // back to front; those that only the entries name are added
    bool is_split;              // into layers
} Timeline;

// Sorts the entries by sprite, frame and layer. If there are no tags, it makes one of each series
// of numbered names, so "walk_1.png" and "walk_2.png" play as "walk".
void hge_sort_entries(Reading *reading, Timeline *timeline);
