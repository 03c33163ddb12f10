/* Drawing in order of depth. Things are added in any order, and drawn from the lowest `order` to
 * the highest; equal ones stay as they were added. In a view from above, use the y of a thing's
 * feet. Unlike a z-buffer, this is right for translucent edges. A NULL queue does nothing. */
#pragma once

#include <hge/tile_map.h>

typedef struct hgeDrawQueue hgeDrawQueue;

/** Makes an empty queue. @return a queue to free with hgeDrawQueue_Destroy(), or NULL. */
HGE_API hgeDrawQueue *hgeDrawQueue_Create(void);

/** Frees the queue. */
HGE_API void hgeDrawQueue_Destroy(hgeDrawQueue *queue);

/** Adds a copy of a sprite, to be drawn as by hgeSprite_RenderEx(). */
HGE_API void hgeDrawQueue_Add(hgeDrawQueue *queue, float order, const hgeSprite *sprite, float x,
                              float y, float rot, float hscale, float vscale);

/** Adds a function that draws anything else. What it adds to the queue waits for the next
 *  hgeDrawQueue_Render(). */
HGE_API void hgeDrawQueue_AddFunc(hgeDrawQueue *queue, float order, void (*draw)(void *user),
                                  void *user);

/** Adds the tiles and tile objects of a map's layer that are in `view`, each with the y of its
 *  bottom edge as its order. */
HGE_API void hgeDrawQueue_AddLayer(hgeDrawQueue *queue, hgeTileMap *map, const hgeMapLayer *layer,
                                   hgeRect view);

/** Draws all that was added, in order, and empties the queue. */
HGE_API void hgeDrawQueue_Render(hgeDrawQueue *queue);
