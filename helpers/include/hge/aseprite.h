/* Sprite sheets: Aseprite's own files, and an image with the JSON that Aseprite or TexturePacker
 * wrote for it. Frames get back the empty margins that were trimmed from them, so hot spots, flips
 * and slices are all measured on the whole canvas. Every call takes a NULL sheet as an empty one.
 */
#pragma once

#include <hge/animation.h>
#include <hge/vector.h>

typedef struct hgeAseprite hgeAseprite;

typedef struct hgeAsepriteOptions {
    /** For JSON, an image laid out as the sheet's own. For an .aseprite file, another with the same
     *  frames, or an image of the frames side by side. */
    const char *normal_map;
    /** The one layer or group to load, even if it is hidden. NULL flattens all that are visible. */
    const char *layer;
} hgeAsepriteOptions;

/** Loads an .aseprite or .ase file, or a JSON file and its image. Call Initiate first.
 *  @return a sheet to free with hgeAseprite_Destroy(), or NULL. */
HGE_API hgeAseprite *hgeAseprite_Create(const char *filename);

/** Loads a sheet as hgeAseprite_Create() does, with options, which may be NULL. */
HGE_API hgeAseprite *hgeAseprite_CreateEx(const char *filename, const hgeAsepriteOptions *options);

/** Frees the sheet with its textures and clips. */
HGE_API void hgeAseprite_Destroy(hgeAseprite *sheet);

/** Gives a tag's frames, in its direction and as often as it repeats, to play with
 *  hgeAnimation_FromClip() or hgeAnimation_SetClip(). A NULL tag gives all the sheet's frames.
 *  @return a clip that lasts as long as the sheet and follows a live reload. If there is no such
 *          tag, it reports an error and returns NULL. */
HGE_API const hgeAnimationClip *hgeAseprite_GetClip(const hgeAseprite *sheet, const char *tag);

/** Lists the tags, counting from 0. @return NULL past the last. */
HGE_API const char *hgeAseprite_GetTagName(const hgeAseprite *sheet, int index);

/** Lists the layers and groups that hgeAsepriteOptions.layer can name, from the back, counting from
 *  0. A JSON sheet has them only if it was exported with Split Layers. @return NULL past the last.
 */
HGE_API const char *hgeAseprite_GetLayerName(const hgeAseprite *sheet, int index);

/** Counts the sheet's frames. Those that an export left out do not count. */
HGE_API int hgeAseprite_GetFrameCount(const hgeAseprite *sheet);

/** Makes a sprite that shows one frame, counting from 0. Its hot spot is TexturePacker's pivot, if
 *  there is one. @return a sprite of no size if there is no such frame. */
HGE_API hgeSprite hgeAseprite_GetSprite(const hgeAseprite *sheet, int frame);

/** Makes a sprite that shows the frame with this name, such as "coin.png" or just "coin".
 *  @return a sprite of no size, and reports an error, if there is no such frame. */
HGE_API hgeSprite hgeAseprite_FindSprite(const hgeAseprite *sheet, const char *name);

/** Finds a frame's number by its name. @return -1, and reports nothing, if there is none. */
HGE_API int hgeAseprite_FindFrame(const hgeAseprite *sheet, const char *name);

/** Gives a frame's name. The frames of an .aseprite file are called "0", "1" and so on.
 *  @return NULL if there is no such frame. */
HGE_API const char *hgeAseprite_GetFrameName(const hgeAseprite *sheet, int frame);

/** Gives the normal map, laid out as the texture of the sheet's sprites. The sheet owns it.
 *  @return HGE_NO_TEXTURE if the sheet has none. */
HGE_API hgeTexture hgeAseprite_GetNormalMap(const hgeAseprite *sheet);

/** A named rectangle, such as a hit box. All is measured from the canvas's top left. */
typedef struct hgeAsepriteSlice {
    hgeRect bounds;
    hgeRect center;   /**< The middle part of a nine-slice. For other slices, `is_set` is false. */
    hgeVector pivot;  /**< The top left of the bounds, if the artist set no pivot. */
    const char *data; /**< Its user data, or "". It lasts as long as the sheet. */
} hgeAsepriteSlice;

/** Finds where a slice is in a frame of the sheet, which hgeAnimation_GetSheetFrame() gives.
 *  @return false, and reports nothing, if there is no such slice in that frame. */
HGE_API bool hgeAseprite_GetSlice(const hgeAseprite *sheet, const char *name, int frame,
                                  hgeAsepriteSlice *slice);
