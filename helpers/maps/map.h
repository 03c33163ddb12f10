// A loaded map, as drawing and queries see it.
#pragma once

#include <hge/tile_map.h>

#include "helpers/maps/grid.h"
#include "helpers/maps/pictures.h"

// What a `solid` or `one_way` property says.
typedef enum Answer {
    UNSAID,
    YES,
    NO
} Answer;

typedef struct Solidity {
    Answer solid, one_way;
} Solidity;

// Where a tile or an image layer is among the map's pictures.
typedef struct Look {
    int picture, normal_picture; // from 1; 0 is none
    Area area;
} Look;

typedef struct TileFrame {
    const struct Tile *tile;
    double end; // in milliseconds
} TileFrame;

typedef struct Tile {
    hgeMapTile public;
    const struct Tileset *set;
    uint32_t number; // its place in the map's tiles, from 1
    Look look;
    Solidity solidity;
    const TileFrame *frames;
    int frame_count;
} Tile;

typedef struct Tileset {
    const char *name, *key; // the key of its file's path, or ""
    int first_id;
    Tile *tiles; // by their ids
    int count;
    hgeVector offset, anchor; // of a tile object, as shares of its size
    bool fits_grid, keeps_shape;
} Tileset;

typedef struct Layer {
    hgeMapLayer public;
    const struct Content *content;
    int id, index, end; // `end` is the index after all that is in it
    Solidity solidity;
    Grid grid;
    hgeRect reach;         // of its tiles' pictures and shapes, from a cell's corner
    uint32_t last_reached; // the cell that `reach` was last widened for
    bool has_solid_tiles;
    const hgeMapObject **drawn; // its tile objects, back to front
    int drawn_count, solid_count;
    Look look;
    bool repeat_x, repeat_y;
} Layer;

// All that one loading makes.
typedef struct Content {
    hgeTileMapInfo info;
    Arena memory;
    ARRAY(Layer *) layers;
    ARRAY(hgeMapObject *) objects;
    ARRAY(Tileset *) tilesets;
    ARRAY(Tile *) tiles;
    ARRAY(Tile *) animated;
    ARRAY(Picture) pictures;
    hgeVector parallax_origin;
    bool leftwards, upwards, uploaded;
    hgeVector *outline; // room for the longest of a tile's shapes
    struct Content *older;
} Content;

struct hgeTileMap {
    Content *content;
    char *filename;
    Watched watched;
    double time; // in milliseconds
};

// Takes a tile's picture, in its own pixels, into the world.
typedef struct Placement {
    hgeVector origin, across, down;
} Placement;

static inline hgeVector place_point(const Placement *placement, float x, float y)
{
    return (hgeVector){placement->origin.x + placement->across.x * x + placement->down.x * y,
                       placement->origin.y + placement->across.y * x + placement->down.y * y};
}

static inline const Tile *tile_in(const Content *content, uint32_t cell)
{
    return content->tiles.items[(cell & ((1u << FLIP_SHIFT) - 1)) - 1];
}

// Whether they overlap or touch.
static inline bool rects_meet(const hgeRect *a, const hgeRect *b)
{
    return a->x1 <= b->x2 && b->x1 <= a->x2 && a->y1 <= b->y2 && b->y1 <= a->y2;
}

// map.c

// The layer as it is now, though the game may have had it from before a reload; or NULL.
Layer *hge_map_layer(const hgeTileMap *map, const hgeMapLayer *layer);
bool hge_map_upload(hgeTileMap *map);
bool hge_layer_put(Content *content, Layer *layer, int column, int row, uint32_t cell);

// geometry.c

hgeVector hge_cell_to_world(const hgeTileMapInfo *info, float column, float row);

// The cells of a layer whose tiles may reach `area`, which is without the layer's offset.
CellRange hge_cells_near(const Content *content, const Layer *layer, hgeRect area);

// `corner` is the cell's, as hge_cell_to_world() gives it. `size` is the picture's.
Placement hge_place_in_cell(const hgeTileMapInfo *info, const Tile *tile, hgeVector size, int flips,
                            hgeVector corner);
Placement hge_place_as_object(const hgeMapObject *object, hgeVector size);
void hge_cell_outline(const hgeTileMapInfo *info, hgeVector corner, hgeVector points[4]);
hgeRect hge_bounds_of(const hgeVector *points, int count);

void hge_widen_bounds(hgeTileMapInfo *info, Area cells);

// Widens a layer's reach for a tile that is put on it.
void hge_layer_reach_for(const Content *content, Layer *layer, uint32_t cell);

static inline hgeVector size_of(const Tile *tile)
{
    return (hgeVector){(float)tile->look.area.width, (float)tile->look.area.height};
}
