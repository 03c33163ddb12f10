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

/** White, at depth 0.5, with its hot spot at the top left. */
HGE_API hgeSprite hgeSprite_Make(hgeTexture texture, float x, float y, float width, float height);

/** The same for a whole texture. */
HGE_API hgeSprite hgeSprite_FromTexture(hgeTexture texture);

HGE_API void hgeSprite_Render(const hgeSprite *sprite, float x, float y);

/** Scales, then turns clockwise by `rot` radians. A `vscale` of 0 means `hscale`. */
HGE_API void hgeSprite_RenderEx(const hgeSprite *sprite, float x, float y, float rot, float hscale,
                                float vscale);

/** These two ignore the hot spot. */
HGE_API void hgeSprite_RenderStretch(const hgeSprite *sprite, float x1, float y1, float x2,
                                     float y2);
HGE_API void hgeSprite_Render4V(const hgeSprite *sprite, float x0, float y0, float x1, float y1,
                                float x2, float y2, float x3, float y3);

/** The quad that hgeSprite_RenderEx() would draw, to change or to collide with. */
HGE_API hgeQuad hgeSprite_GetQuad(const hgeSprite *sprite, float x, float y, float rot,
                                  float hscale, float vscale);

/** Around what hgeSprite_Render(), or hgeSprite_RenderEx(), would draw. */
HGE_API hgeRect hgeSprite_GetBoundingBox(const hgeSprite *sprite, float x, float y);
HGE_API hgeRect hgeSprite_GetBoundingBoxEx(const hgeSprite *sprite, float x, float y, float rot,
                                           float hscale, float vscale);

/** Keeps the rectangle, in texels. */
HGE_API void hgeSprite_SetTexture(hgeSprite *sprite, hgeTexture texture);

/** Without `adjust_size`, the new rectangle is stretched to the old size. */
HGE_API void hgeSprite_SetTextureRect(hgeSprite *sprite, float x, float y, float width,
                                      float height, bool adjust_size);

HGE_API void hgeSprite_SetColor(hgeSprite *sprite, uint32_t color);
HGE_API void hgeSprite_SetZ(hgeSprite *sprite, float z);

/** `corner` is 0 to 3, or HGE_ALL_CORNERS. */
HGE_API void hgeSprite_SetCornerColor(hgeSprite *sprite, uint32_t color, int corner);
HGE_API void hgeSprite_SetCornerZ(hgeSprite *sprite, float z, int corner);

HGE_API void hgeSprite_SetBlendMode(hgeSprite *sprite, int blend);
HGE_API void hgeSprite_SetHotSpot(hgeSprite *sprite, float x, float y);

/** Says how the sprite stands; it does not toggle. With `hot_spot`, that is mirrored too. */
HGE_API void hgeSprite_SetFlip(hgeSprite *sprite, bool x, bool y, bool hot_spot);
