/* Lights and shadows for the sprites of a 2D game. In every frame, add sprites, lights and
 * occluders in any order, then call hgeLighting_Render(). Positions are the ones that the game
 * draws with. A height is a distance from the picture towards the viewer, in the same units. Every
 * function ignores a NULL lighting. */
#pragma once

#include <hge/lit.h>
#include <hge/sprite.h>
#include <hge/vector.h>

typedef struct hgeLighting hgeLighting;

/** Creates a lighting with no ambient light, so whatever no light reaches is black.
 *  @return a lighting to free with hgeLighting_Destroy(), or NULL. */
HGE_API hgeLighting *hgeLighting_Create(void);

/** Frees the lighting. */
HGE_API void hgeLighting_Destroy(hgeLighting *lighting);

/** Sets the light that reaches everything, shadows included. It stays set from frame to frame. */
HGE_API void hgeLighting_SetAmbient(hgeLighting *lighting, uint32_t color, float intensity);

/** Adds a sprite where hgeSprite_Render() would draw it. It is lit, and then blended with the
 *  earlier ones by its blend mode; depths are ignored. The sprite's texture gives the base colour,
 *  and the material's other maps must have the same layout as that texture. The material is copied.
 *  NULL means a flat, matt surface. */
HGE_API void hgeLighting_AddSprite(hgeLighting *lighting, const hgeSprite *sprite,
                                   const hgeMaterial *material, float x, float y);

/** Like hgeLighting_AddSprite(), rotated and scaled as by hgeSprite_RenderEx(). */
HGE_API void hgeLighting_AddSpriteEx(hgeLighting *lighting, const hgeSprite *sprite,
                                     const hgeMaterial *material, float x, float y, float rot,
                                     float hscale, float vscale);

/** Like hgeLighting_AddSprite(), for a quad. */
HGE_API void hgeLighting_AddQuad(hgeLighting *lighting, const hgeQuad *quad,
                                 const hgeMaterial *material);

/** Returns a point light that fades smoothly to nothing at `radius`. It casts no shadows until you
 *  set its `casts_shadows`. */
HGE_API hgeLight hgeLight_MakeLamp(uint32_t color, float intensity, float radius);

/** Adds a copy of a light, `height` above the point (x, y). A lower light brings out more of a
 *  normal map; a fifth of its radius is a good start. A spot or sky light points straight at the
 *  picture. */
HGE_API void hgeLighting_AddLight(hgeLighting *lighting, const hgeLight *light, float x, float y,
                                  float height);

/** Like hgeLighting_AddLight(), for a spot or sky light that points at (aim_x, aim_y). */
HGE_API void hgeLighting_AddLightAimed(hgeLighting *lighting, const hgeLight *light, float x,
                                       float y, float height, float aim_x, float aim_y);

/** Adds a shape that casts shadows: a polygon of three or more points, clockwise or anticlockwise,
 *  or a line of two. Its inside stays lit, as the shadow starts behind it. Polygons that share an
 *  edge, as tiles do, act as one. A `height` of 0 means infinitely tall, which is much the fastest;
 *  a sky light needs a real height. */
HGE_API void hgeLighting_AddOccluder(hgeLighting *lighting, const hgeVector *points, int count,
                                     float height);

/** Like hgeLighting_AddOccluder(), for a rectangle. */
HGE_API void hgeLighting_AddOccluderRect(hgeLighting *lighting, const hgeRect *rect, float height);

/** Draws everything that has been added, with the current transform and clipping. Then it forgets
 *  the sprites, lights and occluders, ready for the next frame. */
HGE_API void hgeLighting_Render(hgeLighting *lighting);
