// A loaded sheet, and the steps by which the reader of each format builds one.
#pragma once

#include "helpers/sheets/ase_file.h"
#include "helpers/sheets/pictures.h"

enum {
    TWIN_SEARCH = 256 // how many frames back a reader looks for one with the same picture
};

typedef struct Frame {
    const char *name;
    Area area; // its size at first, and its place once the frames are laid out
    float seconds;
    hgeVector hot_spot;
    int timeline; // its number in the editor, which tags and slices go by
    int twin;     // the first frame with the same picture, which may be this one
} Frame;

typedef struct Tag {
    const char *name; // NULL for the whole sheet
    hgeAnimationClip clip;
} Tag;

// All that one loading makes. The first tag is the whole sheet.
typedef struct Sheet {
    Picture colours, normals;
    Frame *frames;
    Tag *tags;
    SliceKey *keys;
    const char **layers;
    int frame_count, tag_count, key_count, layer_count;
    int clip_frames; // in all the tags so far
} Sheet;

// Gives each frame a place in a new image, and in another if there is a normal map. Then makes the
// first tag, and room for `tag_count` more. `node` stands for the file in messages.
bool hge_sheet_lay_out(Reading *reading, const Node *node, Sheet *sheet, int tag_count);

// The range is of the sheet's own frames here, not of the timeline.
void hge_sheet_add_tag(Reading *reading, const Node *node, Sheet *sheet, TagRange range);

// The index of one of the sheet's layers; or -1 for NULL, or after refusing the name.
int hge_sheet_find_layer(Reading *reading, const Node *node, const Sheet *sheet, const char *name);

// To call when the frames have been painted.
void hge_sheet_add_borders(Sheet *sheet);
