/* Lit sprites for a 2D game, in the coordinates that it draws in. Add sprites, lights and occluders
 * in any order, then call hgeLighting_Render(), in every frame. Heights are above the picture, in
 * the same units. NULL is taken as a lighting that draws nothing. */
#pragma once

#include <hge/lit.h>
#include <hge/sprite.h>
#include <hge/vector.h>

typedef struct hgeLighting hgeLighting;

/** @return a lighting to free with hgeLighting_Destroy(), or NULL. It has no ambient light. */
HGE_API hgeLighting *hgeLighting_Create(void);
HGE_API void hgeLighting_Destroy(hgeLighting *lighting);

HGE_API void hgeLighting_SetAmbient(hgeLighting *lighting, uint32_t color, float intensity);

/** As hgeSprite_Render() and hgeSprite_RenderEx() would draw it; later sprites cover earlier ones.
 *  The sprite's texture is the base colour, and the material's other maps are laid out as that is.
 *  The material is copied; NULL is flat and matt. Blend modes and depths do not apply. */
HGE_API void hgeLighting_AddSprite(hgeLighting *lighting, const hgeSprite *sprite,
                                   const hgeMaterial *material, float x, float y);
HGE_API void hgeLighting_AddSpriteEx(hgeLighting *lighting, const hgeSprite *sprite,
                                     const hgeMaterial *material, float x, float y, float rot,
                                     float hscale, float vscale);
HGE_API void hgeLighting_AddQuad(hgeLighting *lighting, const hgeQuad *quad,
                                 const hgeMaterial *material);

/** An omni light that dies away evenly up to `radius`. Set its `casts_shadows` if it should. */
HGE_API hgeLight hgeLight_MakeLamp(uint32_t color, float intensity, float radius);

/** The light is copied. The lower it hangs, the more it brings out a normal map; a fifth of its
 *  radius is a good start. A spot or sky light shines straight down. */
HGE_API void hgeLighting_AddLight(hgeLighting *lighting, const hgeLight *light, float x, float y,
                                  float height);

/** The same for a spot or sky light that is aimed at a point of the picture. */
HGE_API void hgeLighting_AddLightAimed(hgeLighting *lighting, const hgeLight *light, float x,
                                       float y, float height, float aim_x, float aim_y);

/** An outline that casts shadows, of three or more points in either order, or a line of two. What
 *  is inside it stays lit: its shadow starts behind it. Outlines that share an edge, as tiles do,
 *  count as one. A `height` of 0 reaches the ceiling, and is much the fastest; a sky light wants a
 *  real one. */
HGE_API void hgeLighting_AddOccluder(hgeLighting *lighting, const hgeVector *points, int count,
                                     float height);
HGE_API void hgeLighting_AddOccluderRect(hgeLighting *lighting, const hgeRect *rect, float height);

/** Draws what has been added, under the present transform and clip, and forgets it. */
HGE_API void hgeLighting_Render(hgeLighting *lighting);
