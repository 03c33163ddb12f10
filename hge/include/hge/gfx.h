/* Drawing. The origin is the top left, y runs down, and colours are 0xAARRGGBB. Drawing outside a
 * scene does nothing, and so does a shape with a coordinate that is NaN or infinite. */
#pragma once

#include <hge/texture.h>

/** Blend modes: bits to combine. */
enum {
    HGE_BLEND_ALPHA = 0,    /**< Texel times colour, laid over the picture by its alpha. */
    HGE_BLEND_COLORADD = 1, /**< Texel plus colour instead; alpha is still their product. */
    HGE_BLEND_ADD = 2,      /**< Added to the picture instead, for light and fire. */
    HGE_BLEND_ZWRITE = 4,   /**< Writes depth wherever alpha is not 0. */
    HGE_BLEND_MULTIPLY = 8, /**< Multiplies the picture instead, for shade and light maps. */
    HGE_BLEND_SCREEN = 16   /**< Lightens the picture instead, more gently than adding does. */
};

/** Each value is the number of vertices. */
typedef enum hgePrimitive {
    HGE_LINES = 2,
    HGE_TRIPLES = 3,
    HGE_QUADS = 4
} hgePrimitive;

typedef struct hgeVertex {
    float x, y;
    float z; /**< 0 is nearest and 1 farthest. What lies outside is cut away. */
    uint32_t col;
    float tx, ty; /**< 0 to 1 across the texture. For beyond that, see hgeWrap. */
} hgeVertex;

typedef struct hgeTriple {
    hgeVertex v[3];
    hgeTexture tex;
    int blend;
} hgeTriple;

/** The triangles 0-1-2 and 2-3-0, in either winding. */
typedef struct hgeQuad {
    hgeVertex v[4];
    hgeTexture tex;
    int blend;
} hgeQuad;

/** A rectangle of texels put on four corners, in one colour at one depth: what a sprite draws. */
typedef struct hgeStamp {
    float x[4], y[4];               /**< Clockwise from the rectangle's top left. */
    float left, top, right, bottom; /**< In texels. Swap a pair to flip. */
    uint32_t color;
    float z;
    hgeTexture texture;
    int blend;
} hgeStamp;

/** Starts drawing on a target, or on HGE_SCREEN. Scenes do not nest. A surface keeps its picture
 *  until it is cleared. Changing to another surface resets the clip and the transform.
 *  @return false if a scene is open already, or if the target was never made or has been freed. */
HGE_API bool hgeGfx_BeginScene(hgeTarget target);

/** Finishes the drawing. For the screen, it also shows the picture. */
HGE_API void hgeGfx_EndScene(void);

/** Fills the clip rectangle with a colour, and resets its depth to 1. */
HGE_API void hgeGfx_Clear(uint32_t color);

/** Draws a line with hard edges, including both of its ends. It is one game unit wide whatever the
 *  transform. hgeShape_Line() draws smooth and wide ones. */
HGE_API void hgeGfx_RenderLine(float x1, float y1, float x2, float y2, uint32_t color, float z);

/** Draws a triangle. */
HGE_API void hgeGfx_RenderTriple(const hgeTriple *triple);

/** Draws a quad. Its texture coordinates may read any part of the texture. */
HGE_API void hgeGfx_RenderQuad(const hgeQuad *quad);

/** Draws a quad that reads only this rectangle of texels, as a sprite does. Use it to warp one
 *  picture of a sheet without showing its neighbours. */
HGE_API void hgeGfx_RenderQuadWithin(const hgeQuad *quad, float left, float top, float right,
                                     float bottom);

/** Draws a rectangle of texels on four corners. Nothing outside that rectangle shows. This is the
 *  fastest way to draw, and the one that sprites use. */
HGE_API void hgeGfx_RenderStamp(const hgeStamp *stamp);

/** Draws `count` lines, triangles or quads from an array of their vertices. */
HGE_API void hgeGfx_RenderPrimitives(hgePrimitive primitive, const hgeVertex *vertices, int count,
                                     hgeTexture texture, int blend);

/** Lends an array of vertices to fill, with room for `*max_count` primitives.
 *  @return NULL outside a scene. */
HGE_API hgeVertex *hgeGfx_StartBatch(hgePrimitive primitive, hgeTexture texture, int blend,
                                     int *max_count);

/** Draws the first `count` primitives of the array that hgeGfx_StartBatch() lent. */
HGE_API void hgeGfx_FinishBatch(int count);

/** Limits drawing to a rectangle, which the transform does not move. A width of 0 lifts the
 *  limit. */
HGE_API void hgeGfx_SetClipping(int x, int y, int width, int height);

/** Scales all drawing about (x, y), turns it anticlockwise by `rot` radians about that point, then
 *  moves it by (dx, dy). It replaces the current transform, a camera's too. A `vscale` of 0 means
 *  no transform. */
HGE_API void hgeGfx_SetTransform(float x, float y, float dx, float dy, float rot, float hscale,
                                 float vscale);

/** Goes back to drawing with no transform. */
HGE_API void hgeGfx_ResetTransform(void);

/** Takes the same arguments as hgeGfx_SetTransform(), but adds to the current transform: drawing is
 *  moved by this one first, and then by the camera or whatever else was there. Up to 64 can be
 *  pushed at once. Pop each before the scene ends. */
HGE_API void hgeGfx_PushTransform(float x, float y, float dx, float dy, float rot, float hscale,
                                  float vscale);

/** Goes back to the transform from before the latest hgeGfx_PushTransform(). */
HGE_API void hgeGfx_PopTransform(void);

/** Chooses between smooth (the default) and nearest-texel sampling for what is drawn next. With the
 *  filter off, shapes have hard edges too. */
HGE_API void hgeGfx_SetTextureFilter(bool smooth);

/** Returns whether sampling is smooth. */
HGE_API bool hgeGfx_GetTextureFilter(void);

/** Sets a function to call at the end of each of the screen's scenes, with no clip or transform.
 *  NULL removes it. The default one shows live reload's errors and HGE_STATS. */
HGE_API void hgeGfx_SetOverlay(void (*draw)(void *user), void *user);

/** Sets a function to call after the graphics driver has been reset, which leaves every target
 *  blank. Textures and shaders come back by themselves. You need this only for a target that is not
 *  drawn again in every frame. It is called outside any scene. NULL removes it. */
HGE_API void hgeGfx_SetRestoreFunc(void (*func)(void *user), void *user);

/** Returns how many real pixels of the screen a game unit covers. */
HGE_API float hgeGfx_GetPixelScale(void);

/** Returns the most pixels that a game unit covers in the open scene, with its transform. */
HGE_API float hgeGfx_GetDrawingScale(void);

/** How game units become real pixels in the open scene. */
typedef struct hgeSceneView {
    float xx, xy, dx;             /**< A point lands in pixel column xx * x + xy * y + dx, */
    float yx, yy, dy;             /**< and in row yx * x + yy * y + dy. */
    int left, top, right, bottom; /**< The clip rectangle, in pixels. */
    uint32_t frame;               /**< Goes up by one each time the screen is shown. */
    int width, height;            /**< Of the screen or the target, in pixels. */
    hgeTexture picture;           /**< The target's texture; none for the screen. */
} hgeSceneView;

/** Gives the open scene's transform, with the screen's scaling, and its clip. Use it to put things
 *  on whole pixels, or to skip what cannot be seen. Outside a scene the clip is empty. */
HGE_API hgeSceneView hgeGfx_GetSceneView(void);
