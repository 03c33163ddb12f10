// Aseprite's own binary format (.aseprite or .ase), taken apart. Cels stay compressed.
#pragma once

#include "helpers/documents/reading.h"
#include "helpers/sheets/blend.h"

#include <hge/aseprite.h>

enum {
    MAX_SHEET_LAYERS = 4096
};

typedef struct AseLayer {
    const char *name;
    int parent, level; // the parent is an index, or -1
    LayerBlend mode;
    int opacity;
    uint32_t tileset;
    bool visible, is_group, is_background;
    bool is_skipped; // a reference layer, or of an unknown kind
} AseLayer;

// One layer's picture in one frame.
typedef struct AseCel {
    int layer, x, y, opacity, z_index;
    int width, height; // in pixels, or for a tilemap in tiles
    const uint8_t *data;
    size_t size;
    bool is_compressed, is_tilemap;
    int tile_bytes;
    uint32_t id_mask, flip_x_mask, flip_y_mask, diagonal_mask;
} AseCel;

typedef struct AseTileset {
    uint32_t id, count;
    int width, height;
    const uint8_t *pixels; // the tiles, one under another
    bool zero_is_empty;
} AseTileset;

typedef struct AseFrame {
    int milliseconds, first_cel, cel_count;
    const uint32_t *palette; // of 256 colours
} AseFrame;

typedef enum Direction {
    PLAY_REVERSE = 1, // bits, as they are in the file
    PLAY_PINGPONG = 2
} Direction;

typedef struct TagRange {
    const char *name;
    int from, to; // frames of the timeline; both are included
    int direction, repeats;
} TagRange;

// A slice as it is from one frame of the timeline on.
typedef struct SliceKey {
    const char *name;
    int frame;
    hgeAsepriteSlice slice;
} SliceKey;

// Names are kept with the reading's `kept`.
typedef struct AseFile {
    Node node; // stands for the file in messages
    uint8_t *bytes;
    int width, height, pixel_bytes, clear_index;
    bool groups_are_composed; // each by itself, and then blended as one layer
    ARRAY(AseLayer) layers;
    ARRAY(AseCel) cels;
    ARRAY(AseFrame) frames;
    ARRAY(AseTileset) tilesets;
    ARRAY(TagRange) tags;
    ARRAY(SliceKey) keys;
    int64_t work; // pixels decompressed or blended so far
} AseFile;

static inline bool is_ase_name(const char *filename)
{
    return hge_name_ends_in(filename, ".aseprite") || hge_name_ends_in(filename, ".ase");
}

// Free the file afterwards, even if this fails. `named_by` may be NULL.
bool hge_ase_load(Reading *reading, const Node *named_by, const char *filename, AseFile *file);
void hge_ase_free(AseFile *file);

// Counts pixels towards the limit on a file's work, and refuses the file past that.
bool hge_ase_spend(Reading *reading, AseFile *file, int64_t pixels);

// Decompresses into `out`, or refuses the file.
bool hge_ase_unpack(Reading *reading, const AseFile *file, const uint8_t *data, size_t size,
                    void *out, size_t out_size);
