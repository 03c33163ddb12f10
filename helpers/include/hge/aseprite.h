/* Sprite sheets exported by Aseprite as JSON (hash or array) with an image. Frames get back what
 * was trimmed from them, so hot spots, flips and slices are all measured on the whole canvas.
 * Every call takes a NULL sheet as an empty one. */
#pragma once

#include <hge/animation.h>
#include <hge/vector.h>

typedef struct hgeAseprite hgeAseprite;

typedef struct hgeAsepriteOptions {
    const char *normal_map; /**< An image file laid out as the sheet's own. */
} hgeAsepriteOptions;

/** `options` may be NULL. Needs Initiate.
 *  @return a sheet to free with hgeAseprite_Destroy(), or NULL. */
HGE_API hgeAseprite *hgeAseprite_Create(const char *filename);
HGE_API hgeAseprite *hgeAseprite_CreateEx(const char *filename, const hgeAsepriteOptions *options);
HGE_API void hgeAseprite_Destroy(hgeAseprite *sheet);

/** A tag's frames in its direction and as often as it repeats, or for NULL all the frames: for
 *  hgeAnimation_FromClip() and hgeAnimation_SetClip().
 *  @return a clip that lasts as long as the sheet and follows a live reload, or NULL, with an
 *          error, if there is no such tag. */
HGE_API const hgeAnimationClip *hgeAseprite_GetClip(const hgeAseprite *sheet, const char *tag);

/** From 0. @return NULL past the last. */
HGE_API const char *hgeAseprite_GetTagName(const hgeAseprite *sheet, int index);

HGE_API int hgeAseprite_GetFrameCount(const hgeAseprite *sheet);

/** Frames are numbered from 0. @return a sprite of no size if there is no such frame. */
HGE_API hgeSprite hgeAseprite_GetSprite(const hgeAseprite *sheet, int frame);

/** Laid out as the texture of the sheet's sprites, or none. The sheet owns both. */
HGE_API hgeTexture hgeAseprite_GetNormalMap(const hgeAseprite *sheet);

/** All from the canvas's top left. */
typedef struct hgeAsepriteSlice {
    hgeRect bounds;
    hgeRect center;   /**< Of a nine-slice; otherwise clean. */
    hgeVector pivot;  /**< The top left of the bounds, if none is set. */
    const char *data; /**< Its user data, or "". It lasts as long as the sheet. */
} hgeAsepriteSlice;

/** `frame` is the sheet's, as hgeAnimation_GetSheetFrame() gives it.
 *  @return false, and reports nothing, if there is no such slice in that frame. */
HGE_API bool hgeAseprite_GetSlice(const hgeAseprite *sheet, const char *name, int frame,
                                  hgeAsepriteSlice *slice);
