/* Maps and worlds from Tiled, and projects from LDtk. Positions are in the world, which means
 * pixels of the map's picture. The map owns every layer, object, tile and string that it hands out,
 * and they can be read until it is destroyed, even after a live reload. Every call takes a NULL
 * map, layer or object as one with nothing in it. */
#pragma once

#include <hge/font.h>
#include <hge/sprite.h>
#include <hge/vector.h>

typedef struct hgeTileMap hgeTileMap;

/** A handle to one of the bodies of <hge/world.h>. 0 is none. */
typedef uint32_t hgeBody;

typedef enum hgePropertyType {
    HGE_PROPERTY_STRING,
    HGE_PROPERTY_INT,
    HGE_PROPERTY_FLOAT,
    HGE_PROPERTY_BOOL,
    HGE_PROPERTY_COLOR,
    HGE_PROPERTY_FILE,   /**< Its text is a name that the game can load. */
    HGE_PROPERTY_OBJECT, /**< Its number is an object's id. */
    HGE_PROPERTY_CLASS,  /**< Its members are its named fields. */
    HGE_PROPERTY_LIST    /**< Its members are its items, which are named "0", "1" and so on. */
} hgePropertyType;

/** The custom properties of something in a map. LDtk calls them fields. */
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

/** Finds a property by name. "stats.speed" reaches into a class, and "waves.0" into a list.
 *  @return NULL if there is none. */
HGE_API const hgeProperty *hgeProperties_Find(hgeProperties properties, const char *name);

/** Gives a property as text, or `fallback` if it is missing, a class or a list. */
HGE_API const char *hgeProperties_GetString(hgeProperties properties, const char *name,
                                            const char *fallback);

/** Gives a property as a whole number, or `fallback` if it is missing or is not a number. */
HGE_API int hgeProperties_GetInt(hgeProperties properties, const char *name, int fallback);

/** Gives a property as a number, or `fallback` if it is missing or is not a number. */
HGE_API float hgeProperties_GetFloat(hgeProperties properties, const char *name, float fallback);

/** Gives a bool property, or whether a number is not 0. Anything else gives `fallback`. */
HGE_API bool hgeProperties_GetBool(hgeProperties properties, const char *name, bool fallback);

/** Gives a property as 0xAARRGGBB, or `fallback` if it is missing or is not a colour. */
HGE_API uint32_t hgeProperties_GetColor(hgeProperties properties, const char *name,
                                        uint32_t fallback);

/** How a tile is flipped, to combine with `|`. The diagonal flip, which swaps x and y, is done
 *  first. A hexagonal map turns tiles clockwise instead, after any flips. */
enum {
    HGE_FLIP_X = 4,
    HGE_FLIP_Y = 2,
    HGE_FLIP_DIAGONAL = 1,
    HGE_HEX_TURN_60 = 1,
    HGE_HEX_TURN_120 = 8
};

/** One tile of a tileset. A value of an LDtk IntGrid is a tile too: its tileset is the layer's
 * name, its id is the value, and its type is the value's name. */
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
    HGE_OBJECT_TEXT,
    HGE_OBJECT_CAPSULE
} hgeMapObjectKind;

/** An object from Tiled, or an entity from LDtk. */
typedef struct hgeMapObject {
    int id; /**< Unique in the map, even if that is a world. */
    const char *name, *type;
    const struct hgeMapLayer *layer; /**< NULL for a tile's collision shape. */
    hgeMapObjectKind kind;
    float x, y; /**< Its position in the editor, which is the point that it turns about. */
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
    hgeVector
        pivot; /**< Where (x, y) is in its box: (0, 0) is the top left, (1, 1) the bottom right. */
    float opacity;   /**< From 0 to 1. */
    bool one_way;    /**< If it is solid, it stops only what comes from above. */
    const char *iid; /**< LDtk's identifier for it, or "". */
    bool moved;      /**< By hgeTileMap_MoveObject(), since the map was loaded. */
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
    int tile_width, tile_height; /**< Of its cells. The layers of a world may differ in this. */
    int blend;                   /**< HGE_BLEND_* */
} hgeMapLayer;

/** One map of a Tiled world, or one level of an LDtk project. */
typedef struct hgeMapLevel {
    const char *name;  /**< For Tiled, the map's file name without its folder and extension. */
    const char *world; /**< Which of an LDtk project's worlds it is in, or "". */
    int depth;         /**< LDtk's world depth, by which levels can lie above each other. */
    hgeRect bounds;
    const hgeMapLayer
        *group; /**< Holds its layers and its properties. NULL if it was not loaded. */
} hgeMapLevel;

typedef enum hgeMapLayout {
    HGE_LAYOUT_ORTHOGONAL,
    HGE_LAYOUT_ISOMETRIC,
    HGE_LAYOUT_STAGGERED,
    HGE_LAYOUT_HEXAGONAL,
    HGE_LAYOUT_OBLIQUE
} hgeMapLayout;

/** For a world or an LDtk project, the grid and the background are those of the first level. */
typedef struct hgeTileMapInfo {
    const char *type;
    int columns, rows, tile_width, tile_height;
    bool isometric, infinite; /**< The first is true for HGE_LAYOUT_ISOMETRIC. */
    hgeRect bounds;           /**< Around all the cells: for a camera to stay in. */
    uint32_t background;      /**< To clear the screen with; 0 if there is none. */
    int layer_count, object_count;
    int revision; /**< How often it has been reloaded. */
    hgeProperties properties;
    hgeMapLayout layout;
    int level_count; /**< 0 for a plain map. */
} hgeTileMapInfo;

/** What to load of a world or an LDtk project. Zero is the default for every field. */
typedef struct hgeTileMapOptions {
    const char *level; /**< Loads only this level, which keeps its place in the world. */
    const char *world; /**< Otherwise, loads the levels of this LDtk world; NULL is the first. */
    int depth;         /**< Of those, only the ones at this world depth. */
    /** LDtk has no `solid` property, so these name the IntGrid values, value groups, tile tags,
     *  layers, entities and entity tags that are solid or one-way, with commas: "walls, stone". */
    const char *solid, *one_way;
} hgeTileMapOptions;

/** Loads a Tiled map (TMX or JSON), a Tiled .world or an .ldtk project, with its tilesets and
 *  images. Only drawing it needs Initiate.
 *  @return a map to free with hgeTileMap_Destroy(), or NULL. */
HGE_API hgeTileMap *hgeTileMap_Create(const char *filename);

/** Loads a map as hgeTileMap_Create() does, with options, which may be NULL. */
HGE_API hgeTileMap *hgeTileMap_CreateEx(const char *filename, const hgeTileMapOptions *options);

/** Like hgeTileMap_CreateEx(), in the background; see <hge/loader.h>. */
HGE_API bool hgeTileMap_CreateLater(hgeLoader *loader, const char *filename,
                                    const hgeTileMapOptions *options, hgeTileMap **result);

/** Frees the map with its textures and everything that it handed out. */
HGE_API void hgeTileMap_Destroy(hgeTileMap *map);

/** Gives the map's size, layout and properties. @return never NULL. */
HGE_API const hgeTileMapInfo *hgeTileMap_GetInfo(const hgeTileMap *map);

/** Lists the layers from back to front, counting from 0. A group comes before the layers in it.
 *  @return NULL past the last. */
HGE_API const hgeMapLayer *hgeTileMap_GetLayer(const hgeTileMap *map, int index);

/** Lists the objects of all the layers, counting from 0. @return NULL past the last. */
HGE_API const hgeMapObject *hgeTileMap_GetObject(const hgeTileMap *map, int index);

/** Lists the levels of a world or a project, loaded or not, counting from 0.
 *  @return NULL past the last. */
HGE_API const hgeMapLevel *hgeTileMap_GetLevel(const hgeTileMap *map, int index);

/** Finds the first layer with a name. "Cave/Walls" finds one in a group or a level.
 *  @return NULL, and reports nothing, if there is none. */
HGE_API const hgeMapLayer *hgeTileMap_FindLayer(const hgeTileMap *map, const char *name);

/** Finds the first object with a name. @return NULL, and reports nothing, if there is none. */
HGE_API const hgeMapObject *hgeTileMap_FindObject(const hgeTileMap *map, const char *name);

/** Finds an object by its id, which a property of the type HGE_PROPERTY_OBJECT holds.
 *  @return NULL, and reports nothing, if there is none. */
HGE_API const hgeMapObject *hgeTileMap_FindObjectById(const hgeTileMap *map, int id);

/** Finds the first tile of a type. @return NULL, and reports nothing, if there is none. */
HGE_API const hgeMapTile *hgeTileMap_FindTile(const hgeTileMap *map, const char *type);

/** Finds a tile by its tileset's name and its id there. @return NULL if there is none. */
HGE_API const hgeMapTile *hgeTileMap_FindTileById(const hgeTileMap *map, const char *tileset,
                                                  int id);

/** Gives a cell's tile, and its HGE_FLIP_* bits in `flips` unless that is NULL. Where LDtk stacks
 *  tiles, this is the top one; in an IntGrid, it is the value. @return NULL for an empty cell. */
HGE_API const hgeMapTile *hgeTileMap_GetTile(const hgeTileMap *map, const hgeMapLayer *layer,
                                             int column, int row, int *flips);

/** Gives the tile of the cell that a point is in. @return NULL for an empty cell. */
HGE_API const hgeMapTile *hgeTileMap_GetTileAt(const hgeTileMap *map, const hgeMapLayer *layer,
                                               float x, float y);

/** Converts a point to the map's cells. Cell (2, 3) runs from (2, 3) to (3, 4), so floorf() gives
 *  the column and the row. In a staggered or hexagonal map, the fractions tell where the point is
 *  in the box around its cell. */
HGE_API hgeVector hgeTileMap_WorldToCell(const hgeTileMap *map, float x, float y);

/** Converts from the map's cells to a point. (2.5, 3.5) is the centre of cell (2, 3). */
HGE_API hgeVector hgeTileMap_CellToWorld(const hgeTileMap *map, float column, float row);

/** Does what hgeTileMap_WorldToCell() does, for one layer with its own offset and cell size. */
HGE_API hgeVector hgeTileMap_WorldToLayerCell(const hgeTileMap *map, const hgeMapLayer *layer,
                                              float x, float y);

/** Does what hgeTileMap_CellToWorld() does, for one layer with its own offset and cell size. */
HGE_API hgeVector hgeTileMap_LayerCellToWorld(const hgeTileMap *map, const hgeMapLayer *layer,
                                              float column, float row);

/* Changes to a map last until it is reloaded. */

/** Puts a tile in a cell, in place of all that was there. A NULL tile empties the cell.
 *  @return false for a cell outside the map, or a tile of another map. */
HGE_API bool hgeTileMap_SetTile(hgeTileMap *map, const hgeMapLayer *layer, int column, int row,
                                const hgeMapTile *tile, int flips);

/** Shows or hides a layer, or a group with all that is in it. A hidden layer stays solid. */
HGE_API void hgeTileMap_ShowLayer(hgeTileMap *map, const hgeMapLayer *layer, bool visible);

/** Sets a layer's tint as 0xAARRGGBB, where the alpha is its opacity. */
HGE_API void hgeTileMap_SetLayerColor(hgeTileMap *map, const hgeMapLayer *layer, uint32_t color);

/** Shows or hides a tile object or a text. LDtk's entities start hidden. */
HGE_API void hgeTileMap_ShowObject(hgeTileMap *map, const hgeMapObject *object, bool visible);

/** Sets whether an object is solid, as for a door that opens. */
HGE_API void hgeTileMap_SetObjectSolid(hgeTileMap *map, const hgeMapObject *object, bool solid);

/** Puts an object somewhere else at once, with its picture and its outline. It keeps its place in
 *  the order of drawing. For one that carries and pushes things, see hgeWorld_AddObject(). */
HGE_API void hgeTileMap_MoveObject(hgeTileMap *map, const hgeMapObject *object, float x, float y,
                                   float rotation);

/* Drawing */

/** Advances animated tiles. */
HGE_API void hgeTileMap_Update(hgeTileMap *map, float delta);

/** Draws, in world coordinates, what can be seen in `view`: the part of the world that the camera
 *  shows. Parallax follows the view's centre. */
HGE_API void hgeTileMap_Render(hgeTileMap *map, hgeRect view);

/** Draws one layer, or all of a group, as hgeTileMap_Render() does. */
HGE_API void hgeTileMap_RenderLayer(hgeTileMap *map, const hgeMapLayer *layer, hgeRect view);

/** Draws the map's text objects in this font, scaled to each one's size. The font must outlive the
 *  map. With NULL, which is the default, each uses the installed family that Tiled names, or the
 *  built-in font if there is none. */
HGE_API void hgeTileMap_SetFont(hgeTileMap *map, hgeFont *font);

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

/** Calls `visit` for each sprite that hgeTileMap_RenderLayer() would draw, in order: to light it,
 * or to sort it among the game's sprites. Texts are not sprites, and are left out. `visit` may
 * change or destroy the map. */
HGE_API void hgeTileMap_VisitLayer(hgeTileMap *map, const hgeMapLayer *layer, hgeRect view,
                                   hgeMapSpriteFunc visit, void *user);

/* What is solid, whether or not it is shown:
 *  - the collision shapes of a tile;
 *  - the whole cell of a tile without any, if it or its layer has the property `solid`;
 *  - an object, if it or its layer has that property;
 *  - the solid and rigid bodies of the hgeWorld that the map is in.
 * `solid` set to false exempts a shape, tile, object or layer. With the property `one_way` it is
 * solid, but stops only what comes from above. Layers take both from their groups. */

typedef struct hgeMapSolid {
    const hgeMapLayer *layer;   /**< NULL for a body that no object follows. */
    const hgeMapTile *tile;     /**< NULL for an object that is no tile. */
    const hgeMapObject *object; /**< NULL for a cell. */
    const hgeMapObject *shape;  /**< Which of the tile's, or NULL. */
    int column, row;
    bool one_way;
    hgeBody body; /**< 0 unless it is one. */
} hgeMapSolid;

/** Tells whether a point is in something solid, which `found` then describes unless it is NULL. */
HGE_API bool hgeTileMap_TestPoint(const hgeTileMap *map, float x, float y, hgeMapSolid *found);

/** Tells whether a box overlaps something solid, which `found` then describes unless it is NULL. A
 *  box that only touches something does not overlap it. */
HGE_API bool hgeTileMap_TestBox(const hgeTileMap *map, hgeRect box, hgeMapSolid *found);

typedef struct hgeMapHit {
    hgeMapSolid solid;
    hgeVector point, normal;
    float share; /**< Of the way, from 0 to 1. */
    bool inside; /**< It started inside something solid that is not one-way. */
} hgeMapHit;

/** Finds where a line first enters something solid; it does not enter what it starts in. `hit` may
 *  be NULL. */
HGE_API bool hgeTileMap_CastRay(const hgeTileMap *map, hgeVector from, hgeVector to,
                                hgeMapHit *hit);

typedef struct hgeMapRayOptions {
    bool ignore_one_way;
    bool stop_inside; /**< A ray that starts inside a solid hits that at once. */
} hgeMapRayOptions;

/** Casts a ray as hgeTileMap_CastRay() does, with options, which may be NULL. */
HGE_API bool hgeTileMap_CastRayEx(const hgeTileMap *map, hgeVector from, hgeVector to,
                                  const hgeMapRayOptions *options, hgeMapHit *hit);

/** The points last until it returns. They are a polygon if `closed`, and otherwise a line. */
typedef void (*hgeMapSolidFunc)(const hgeMapSolid *solid, const hgeVector *points, int count,
                                bool closed, void *user);

/** Visits each outline whose bounds reach `area`: for shadows, a physics library or debugging.
 *  `visit` may query, change or destroy the map. It is shown what was solid at the start. */
HGE_API void hgeTileMap_VisitSolids(const hgeTileMap *map, hgeRect area, hgeMapSolidFunc visit,
                                    void *user);

/** The points last until it returns. A polygon runs clockwise round what is solid. */
typedef void (*hgeMapOutlineFunc)(const hgeVector *points, int count, bool closed, bool one_way,
                                  void *user);

/** Visits the map's own solids in `area` as merged outlines, with no seams or buried edges, and one
 *  edge for each straight run. Of what is one-way, only the top is given. An outline that leaves
 *  the area is cut there. It is slow beside hgeTileMap_VisitSolids(), so keep what it gives.
 *  @return false if memory ran out. */
HGE_API bool hgeTileMap_VisitOutlines(const hgeTileMap *map, hgeRect area, hgeMapOutlineFunc visit,
                                      void *user);

typedef struct hgeMapMoveOptions {
    bool side_view;    /**< Slopes of up to 50 degrees are ground: the box stands on them without
                            sliding, and follows them up and down at its full speed across. */
    bool drop_through; /**< Ignores what is one-way. */
    float step_height; /**< In a side view, a box on the ground walks up ledges this high. */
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
