/* A rectangle of a texture, and how to draw it. */
#pragma once

#include <hge/gfx.h>
#include <hge/rect.h>

/** A plain value: copy it, and read or write its fields. It does not own its texture.
 *  Corners are numbered clockwise from the top left. */
typedef struct hgeSprite {
    hgeTexture texture;   /**< HGE_NO_TEXTURE draws a filled rectangle. */
    float tx, ty, tw, th; /**< The rectangle, in texels. */
    float width, height;  /**< The size it is drawn at. */
    float hot_x, hot_y;   /**< The point that is put at (x, y), and that it turns about. */
    uint32_t color[4];
    float z[4];
    int blend; /**< HGE_BLEND_* */
    bool flip_x, flip_y;
    bool hot_spot_flips; /**< The hot spot is mirrored along with the picture. */
} hgeSprite;

enum {
    HGE_ALL_CORNERS = -1
};

/** Makes a sprite that shows a rectangle of a texture. It is untinted, at depth 0.5, with its hot
 *  spot at the top left. */
HGE_API hgeSprite hgeSprite_Make(hgeTexture texture, float x, float y, float width, float height);

/** Makes a sprite that shows a whole texture. */
HGE_API hgeSprite hgeSprite_FromTexture(hgeTexture texture);

/** Draws the sprite with its hot spot at (x, y). */
HGE_API void hgeSprite_Render(const hgeSprite *sprite, float x, float y);

/** Draws the sprite scaled, and then turned clockwise by `rot` radians, about its hot spot. A
 *  `vscale` of 0 means the same as `hscale`. */
HGE_API void hgeSprite_RenderEx(const hgeSprite *sprite, float x, float y, float rot, float hscale,
                                float vscale);

/** Draws the sprite stretched over a rectangle. The hot spot is ignored. */
HGE_API void hgeSprite_RenderStretch(const hgeSprite *sprite, float x1, float y1, float x2,
                                     float y2);

/** Draws the sprite on four corners, clockwise from its top left. The hot spot is ignored. */
HGE_API void hgeSprite_Render4V(const hgeSprite *sprite, float x0, float y0, float x1, float y1,
                                float x2, float y2, float x3, float y3);

/** Returns the quad that hgeSprite_RenderEx() would draw, to change or to collide with. */
HGE_API hgeQuad hgeSprite_GetQuad(const hgeSprite *sprite, float x, float y, float rot,
                                  float hscale, float vscale);

/** Returns the rectangle that hgeSprite_Render() would draw in. */
HGE_API hgeRect hgeSprite_GetBoundingBox(const hgeSprite *sprite, float x, float y);

/** Returns the smallest upright rectangle around what hgeSprite_RenderEx() would draw. */
HGE_API hgeRect hgeSprite_GetBoundingBoxEx(const hgeSprite *sprite, float x, float y, float rot,
                                           float hscale, float vscale);

/** Changes the texture. The sprite shows the same rectangle of texels in the new one. */
HGE_API void hgeSprite_SetTexture(hgeSprite *sprite, hgeTexture texture);

/** Changes which texels are shown. With `adjust_size` the sprite takes their size; otherwise they
 *  are stretched to the size that it has. */
HGE_API void hgeSprite_SetTextureRect(hgeSprite *sprite, float x, float y, float width,
                                      float height, bool adjust_size);

/** Sets the tint of all four corners, as 0xAARRGGBB. Opaque white leaves the picture as it is. */
HGE_API void hgeSprite_SetColor(hgeSprite *sprite, uint32_t color);

/** Sets the depth of all four corners, from 0 (nearest) to 1. It matters only with a z-buffer. */
HGE_API void hgeSprite_SetZ(hgeSprite *sprite, float z);

/** Sets one corner's tint. `corner` is 0 to 3, clockwise from the top left, or HGE_ALL_CORNERS. */
HGE_API void hgeSprite_SetCornerColor(hgeSprite *sprite, uint32_t color, int corner);

/** Sets one corner's depth. `corner` is as for hgeSprite_SetCornerColor(). */
HGE_API void hgeSprite_SetCornerZ(hgeSprite *sprite, float z, int corner);

/** Sets how the sprite is blended, as HGE_BLEND_* bits. */
HGE_API void hgeSprite_SetBlendMode(hgeSprite *sprite, int blend);

/** Sets the point, from the sprite's top left, that it is placed by and turns about. */
HGE_API void hgeSprite_SetHotSpot(hgeSprite *sprite, float x, float y);

/** Sets whether the sprite is mirrored. Calling it twice with true leaves it mirrored. With
 *  `hot_spot`, the hot spot is mirrored too. */
HGE_API void hgeSprite_SetFlip(hgeSprite *sprite, bool x, bool y, bool hot_spot);
