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
    HGE_BLEND_MULTIPLY = 8  /**< Multiplies the picture instead, for shade and light maps. */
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
    float tx, ty; /**< 0 to 1 across the texture, which repeats beyond that. */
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

/** Scenes do not nest. A surface keeps its picture until it is cleared. Changing to another
 *  surface resets the clip and the transform. */
HGE_API bool hgeGfx_BeginScene(hgeTarget target);

/** Finishes the drawing; for the screen, also shows it. */
HGE_API void hgeGfx_EndScene(void);

/** Fills the clip rectangle, and resets its depth to 1. */
HGE_API void hgeGfx_Clear(uint32_t color);

/** A line one game unit wide whatever the transform, with both of its ends. */
HGE_API void hgeGfx_RenderLine(float x1, float y1, float x2, float y2, uint32_t color, float z);
HGE_API void hgeGfx_RenderTriple(const hgeTriple *triple);
HGE_API void hgeGfx_RenderQuad(const hgeQuad *quad);
HGE_API void hgeGfx_RenderStamp(const hgeStamp *stamp);

/** Draws `count` lines, triangles or quads from an array of their vertices. */
HGE_API void hgeGfx_RenderPrimitives(hgePrimitive primitive, const hgeVertex *vertices, int count,
                                     hgeTexture texture, int blend);

/** Lends an array of vertices to fill, with room for `*max_count` primitives; then
 *  hgeGfx_FinishBatch() draws the first `count` of them. @return NULL outside a scene. */
HGE_API hgeVertex *hgeGfx_StartBatch(hgePrimitive primitive, hgeTexture texture, int blend,
                                     int *max_count);
HGE_API void hgeGfx_FinishBatch(int count);

/** Limits drawing to a rectangle, which the transform does not move. Width 0 lifts the limit. */
HGE_API void hgeGfx_SetClipping(int x, int y, int width, int height);

/** Scales all drawing about (x, y), turns it anticlockwise by `rot` radians about that point, then
 *  moves it by (dx, dy). It replaces the last transform; a `vscale` of 0 means none. */
HGE_API void hgeGfx_SetTransform(float x, float y, float dx, float dy, float rot, float hscale,
                                 float vscale);
HGE_API void hgeGfx_ResetTransform(void);

/** Chooses between smooth (the default) and nearest-texel sampling for what is drawn next. */
HGE_API void hgeGfx_SetTextureFilter(bool smooth);
HGE_API bool hgeGfx_GetTextureFilter(void);

/** Has `draw` called at the end of each of the screen's scenes, with no clip or transform; NULL
 *  stops that. At first it is what shows live reload's errors and HGE_STATS. */
HGE_API void hgeGfx_SetOverlay(void (*draw)(void *user), void *user);

/** Real pixels of the screen to a game unit. */
HGE_API float hgeGfx_GetPixelScale(void);

/** The same in the open scene, with its transform: the most pixels that a unit covers. */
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
