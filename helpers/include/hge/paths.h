/* Finding the way over a grid of cells with costs: a path for one, or a flow field for a crowd.
 * Points are in the world. Moves go in eight directions, and never cut the corner of a wall. Every
 * call takes a NULL grid as one that is all wall. */
#pragma once

#include <hge/tile_map.h>

typedef struct hgePaths hgePaths;

enum {
    HGE_FLOW_FIELDS = 16 /**< How many flow fields a grid has. */
};

/** Zero is the default for every field, but there must be a map or an area. */
typedef struct hgePathsInfo {
    /** Its solids are walls, except one-way ones, and a tile's `cost` property is its cell's cost.
     *  The grid does not keep the map. */
    const hgeTileMap *map;
    hgeRect area; /**< Default: the map's bounds. */
    /** Default: the map's tile size, or a quarter of it if the map is not orthogonal; or else 1. */
    float cell_width, cell_height;
    float clearance; /**< A cell is a wall if a solid comes this near to it. */
    bool four_ways;  /**< No diagonal moves. */
} hgePathsInfo;

/** Makes a grid. A cell costs 1 to cross unless the map says otherwise.
 *  @return a grid to free with hgePaths_Destroy(), or NULL. */
HGE_API hgePaths *hgePaths_Create(const hgePathsInfo *info);

/** Frees the grid. */
HGE_API void hgePaths_Destroy(hgePaths *paths);

/** Reads the cells near `area` from a map again, after it has changed there. */
HGE_API void hgePaths_ReadMap(hgePaths *paths, const hgeTileMap *map, hgeRect area);

/** Sets the cost of crossing the cell that a point is in. 0 makes it a wall. */
HGE_API void hgePaths_SetCost(hgePaths *paths, float x, float y, float cost);

/** Returns the cost of the cell that a point is in: 0 for a wall, or outside the grid. */
HGE_API float hgePaths_GetCost(const hgePaths *paths, float x, float y);

/** Finds the cheapest path, and writes up to `room` of its points: the middle of each cell after
 *  the first, with `to` itself as the last. It may start in a wall, but not end in one.
 *  @return how many points it has, which may be more than `room`; or 0 if there is no way. */
HGE_API int hgePaths_Find(hgePaths *paths, hgeVector from, hgeVector to, hgeVector *points,
                          int room);

/** Drops the points of a path that a straight line can skip without touching a wall or a cell of
 *  another cost. `from` is where it starts. @return how many are left. */
HGE_API int hgePaths_Straighten(const hgePaths *paths, hgeVector from, hgeVector *points,
                                int count);

/** Points a flow field, from 0 to HGE_FLOW_FIELDS - 1, at the nearest of some goals. It is worked
 *  out again only if a goal is in another cell or a cost has changed, so call this in every step.
 *  @return false on failure. */
HGE_API bool hgePaths_SetGoals(hgePaths *paths, int field, const hgeVector *goals, int count);

/** Returns the way to go from a point, of length 1; or zero at a goal, or if none can be
 *  reached. */
HGE_API hgeVector hgePaths_GetFlow(hgePaths *paths, int field, float x, float y);

/** Returns how far a point's cell is from the nearest goal's, as length times cost; or -1 if none
 *  can be reached. */
HGE_API float hgePaths_GetDistance(hgePaths *paths, int field, float x, float y);
