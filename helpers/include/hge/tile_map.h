/* Maps made in Tiled, orthogonal or isometric, as TMX or JSON. Positions are in the world: pixels
 * of the map's picture. What a map hands out is its own, and can be read until it is destroyed,
 * even after a live reload. Every call takes a NULL map, layer or object as one with nothing in it.
 */
#pragma once

#include <hge/sprite.h>
#include <hge/vector.h>

typedef struct hgeTileMap hgeTileMap;

typedef enum hgePropertyType {
    HGE_PROPERTY_STRING,
    HGE_PROPERTY_INT,
    HGE_PROPERTY_FLOAT,
    HGE_PROPERTY_BOOL,
    HGE_PROPERTY_COLOR,
    HGE_PROPERTY_FILE,   /**< Its text is a name that the game can load. */
    HGE_PROPERTY_OBJECT, /**< Its number is an object's id. */
    HGE_PROPERTY_CLASS
} hgePropertyType;

typedef struct hgeProperties {
    const struct hgeProperty *items;
    int count;
} hgeProperties;

typedef struct hgeProperty {
    const char *name, *text;
    hgePropertyType type;
    double number; /**< 0 or 1 for a bool, and 0xAARRGGBB for a colour. */
    hgeProperties members;
} hgeProperty;

/** "stats.speed" reaches into a class. @return NULL, or else the fallback, if there is no such
 *  property or it cannot be read that way. */
HGE_API const hgeProperty *hgeProperties_Find(hgeProperties properties, const char *name);
HGE_API const char *hgeProperties_GetString(hgeProperties properties, const char *name,
                                            const char *fallback);
HGE_API int hgeProperties_GetInt(hgeProperties properties, const char *name, int fallback);
HGE_API float hgeProperties_GetFloat(hgeProperties properties, const char *name, float fallback);
HGE_API bool hgeProperties_GetBool(hgeProperties properties, const char *name, bool fallback);
HGE_API uint32_t hgeProperties_GetColor(hgeProperties properties, const char *name,
                                        uint32_t fallback);

/** Bits. The diagonal flip, which swaps x and y, is done first. */
enum {
    HGE_FLIP_X = 4,
    HGE_FLIP_Y = 2,
    HGE_FLIP_DIAGONAL = 1
};

typedef struct hgeMapTile {
    const char *tileset, *type; /**< Tiled also calls a type a class. Strings are never NULL. */
    int id;                     /**< Within its tileset. */
    hgeSprite sprite;           /**< Follows the tile's animation. */
    hgeTexture normal_map;      /**< From a `normal_map` property; laid out as the sprite's. */
    const struct hgeMapObject *shapes; /**< For collisions, from the picture's top left. */
    int shape_count;
    hgeProperties properties;
} hgeMapTile;

typedef enum hgeMapObjectKind {
    HGE_OBJECT_RECTANGLE,
    HGE_OBJECT_ELLIPSE,
    HGE_OBJECT_POINT,
    HGE_OBJECT_POLYGON,
    HGE_OBJECT_POLYLINE,
    HGE_OBJECT_TILE,
    HGE_OBJECT_TEXT /**< The map does not draw it. */
} hgeMapObjectKind;

typedef struct hgeMapObject {
    int id;
    const char *name, *type;
    const struct hgeMapLayer *layer; /**< NULL for a tile's collision shape. */
    hgeMapObjectKind kind;
    float x, y; /**< What it turns about: a rectangle's top left, but a tile's bottom left. */
    float width, height, rotation; /**< Radians, clockwise. */
    const hgeVector *points;       /**< Its outline, in place and turned. */
    int point_count;
    hgeRect bounds; /**< Around the outline. */
    const hgeMapTile *tile;
    int flips;
    const char *text;
    float text_height;
    uint32_t text_color;
    int text_align; /**< HGE_TEXT_* */
    bool visible, solid;
    hgeProperties properties; /**< With those of its template and its tile. */
} hgeMapObject;

typedef enum hgeMapLayerKind {
    HGE_LAYER_TILES,
    HGE_LAYER_OBJECTS,
    HGE_LAYER_IMAGE,
    HGE_LAYER_GROUP
} hgeMapLayerKind;

typedef struct hgeMapLayer {
    const char *name, *type;
    hgeMapLayerKind kind;
    const struct hgeMapLayer *group; /**< That it is in, or NULL. */
    bool visible;                    /**< Its own; a group's applies on top. */
    uint32_t color;                  /**< The same. Its tint, with its opacity as alpha. */
    hgeVector offset, parallax;      /**< With those of its groups. */
    int left, top, columns, rows;    /**< The cells that may hold tiles. */
    const hgeMapObject *objects;
    int object_count;
    hgeProperties properties;
} hgeMapLayer;

typedef struct hgeTileMapInfo {
    const char *type;
    int columns, rows, tile_width, tile_height;
    bool isometric, infinite;
    hgeRect bounds;      /**< Around all the cells: for a camera to stay in. */
    uint32_t background; /**< To clear the screen with; 0 if there is none. */
    int layer_count, object_count;
    int revision; /**< How often it has been reloaded. */
    hgeProperties properties;
} hgeTileMapInfo;

/** Loads a map with its tilesets, templates and images. Only drawing it needs Initiate.
 *  @return a map to free with hgeTileMap_Destroy(), or NULL. */
HGE_API hgeTileMap *hgeTileMap_Create(const char *filename);
HGE_API void hgeTileMap_Destroy(hgeTileMap *map);

/** Never NULL. */
HGE_API const hgeTileMapInfo *hgeTileMap_GetInfo(const hgeTileMap *map);

/** From 0, back to front, with each group before what is in it. @return NULL past the last. */
HGE_API const hgeMapLayer *hgeTileMap_GetLayer(const hgeTileMap *map, int index);
HGE_API const hgeMapObject *hgeTileMap_GetObject(const hgeTileMap *map, int index);

/** Each gives the first that matches, or NULL, and reports nothing. */
HGE_API const hgeMapLayer *hgeTileMap_FindLayer(const hgeTileMap *map, const char *name);
HGE_API const hgeMapObject *hgeTileMap_FindObject(const hgeTileMap *map, const char *name);
HGE_API const hgeMapObject *hgeTileMap_FindObjectById(const hgeTileMap *map, int id);
HGE_API const hgeMapTile *hgeTileMap_FindTile(const hgeTileMap *map, const char *type);
HGE_API const hgeMapTile *hgeTileMap_FindTileById(const hgeTileMap *map, const char *tileset,
                                                  int id);

/** A cell's tile, or NULL. `flips` may be NULL. */
HGE_API const hgeMapTile *hgeTileMap_GetTile(const hgeTileMap *map, const hgeMapLayer *layer,
                                             int column, int row, int *flips);
/** The same for the cell that a point is in. */
HGE_API const hgeMapTile *hgeTileMap_GetTileAt(const hgeTileMap *map, const hgeMapLayer *layer,
                                               float x, float y);

/** Cell (2, 3) runs from (2, 3) to (3, 4), so floorf() gives its column and row. */
HGE_API hgeVector hgeTileMap_WorldToCell(const hgeTileMap *map, float x, float y);
HGE_API hgeVector hgeTileMap_CellToWorld(const hgeTileMap *map, float column, float row);

/** Changes last until a reload. A NULL tile empties the cell.
 *  @return false for a cell outside the map, or a tile of another. */
HGE_API bool hgeTileMap_SetTile(hgeTileMap *map, const hgeMapLayer *layer, int column, int row,
                                const hgeMapTile *tile, int flips);
HGE_API void hgeTileMap_ShowLayer(hgeTileMap *map, const hgeMapLayer *layer, bool visible);
HGE_API void hgeTileMap_SetLayerColor(hgeTileMap *map, const hgeMapLayer *layer, uint32_t color);
HGE_API void hgeTileMap_ShowObject(hgeTileMap *map, const hgeMapObject *object, bool visible);
HGE_API void hgeTileMap_SetObjectSolid(hgeTileMap *map, const hgeMapObject *object, bool solid);

/* Drawing */

/** Advances animated tiles. */
HGE_API void hgeTileMap_Update(hgeTileMap *map, float delta);

/** Draws, in world coordinates, what can be seen in `view`: the part of the world that the camera
 *  shows. Parallax follows the view's centre. */
HGE_API void hgeTileMap_Render(hgeTileMap *map, hgeRect view);

/** The same for one layer, or all of a group. */
HGE_API void hgeTileMap_RenderLayer(hgeTileMap *map, const hgeMapLayer *layer, hgeRect view);

/** A tile, tile object or image as it would be drawn, by
 *  hgeSprite_RenderEx(&sprite, x, y, rotation, 1, 1) or by hgeSprite_Render4V() on the corners. */
typedef struct hgeMapSprite {
    hgeSprite sprite; /**< Tinted and flipped, with its hot spot in the middle. */
    float x, y, rotation;
    hgeVector corners[4];
    hgeTexture normal_map;
    const hgeMapLayer *layer;
    const hgeMapTile *tile;     /**< NULL for an image layer. */
    const hgeMapObject *object; /**< NULL unless it is one. */
    int column, row;
} hgeMapSprite;

typedef void (*hgeMapSpriteFunc)(const hgeMapSprite *sprite, void *user);

/** Calls `visit` for all that hgeTileMap_RenderLayer() would draw, in order: to light it, or to
 *  sort it among the game's sprites. `visit` must not change the map. */
HGE_API void hgeTileMap_VisitLayer(hgeTileMap *map, const hgeMapLayer *layer, hgeRect view,
                                   hgeMapSpriteFunc visit, void *user);

/* What is solid, whether or not it is shown:
 *  - the collision shapes of a tile;
 *  - the whole cell of a tile without any, if it or its layer has the property `solid`;
 *  - an object, if it or its layer has that property.
 * `solid` set to false exempts a shape, tile, object or layer. With the property `one_way` it is
 * solid, but stops only what comes from above. Layers take both from their groups. */

typedef struct hgeMapSolid {
    const hgeMapLayer *layer;
    const hgeMapTile *tile;     /**< NULL for an object that is no tile. */
    const hgeMapObject *object; /**< NULL for a cell. */
    const hgeMapObject *shape;  /**< Which of the tile's, or NULL. */
    int column, row;
    bool one_way;
} hgeMapSolid;

/** Whether there is something solid, which `found` then describes unless it is NULL. A box that
 *  only touches something does not overlap it. */
HGE_API bool hgeTileMap_TestPoint(const hgeTileMap *map, float x, float y, hgeMapSolid *found);
HGE_API bool hgeTileMap_TestBox(const hgeTileMap *map, hgeRect box, hgeMapSolid *found);

typedef struct hgeMapHit {
    hgeMapSolid solid;
    hgeVector point, normal;
    float share; /**< Of the way, from 0 to 1. */
} hgeMapHit;

/** Finds where a line first enters something solid. `hit` may be NULL. */
HGE_API bool hgeTileMap_CastRay(const hgeTileMap *map, hgeVector from, hgeVector to,
                                hgeMapHit *hit);

/** The points last until it returns. They are a polygon if `closed`, and otherwise a line. */
typedef void (*hgeMapSolidFunc)(const hgeMapSolid *solid, const hgeVector *points, int count,
                                bool closed, void *user);

/** Visits each outline whose bounds reach `area`: for shadows, a physics library or debugging.
 *  `visit` must not change or query the map. */
HGE_API void hgeTileMap_VisitSolids(const hgeTileMap *map, hgeRect area, hgeMapSolidFunc visit,
                                    void *user);

typedef struct hgeMapMoveOptions {
    bool side_view;    /**< Slopes of up to 50 degrees are ground: the box stands on them without
                            sliding, and follows them up and down at its full speed across. */
    bool drop_through; /**< Ignores what is one-way. */
} hgeMapMoveOptions;

typedef struct hgeMapMove {
    hgeRect box;                                   /**< Where it ends. */
    hgeVector moved;                               /**< How far that is from where it was. */
    bool hit_left, hit_right, hit_top, hit_bottom; /**< Which of its sides were stopped. */
    hgeMapSolid solid; /**< What its bottom hit, or else what it hit last; zero if nothing. */
    hgeVector normal;  /**< Of that surface. */
} hgeMapMove;

/** Moves a box by (dx, dy), sliding along what it meets and never passing through, at any speed.
 *  One that starts partly inside something is pushed out first. `options` may be NULL. */
HGE_API hgeMapMove hgeTileMap_MoveBox(const hgeTileMap *map, hgeRect box, float dx, float dy,
                                      const hgeMapMoveOptions *options);
