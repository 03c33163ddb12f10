/* Textures and render targets. Both are handles. A handle whose id is 0 means none, and is what a
 * failed call returns. Using a freed handle does nothing, and is reported once.
 * hgeSystem_Shutdown() frees them all. */
#pragma once

#include <hge/image.h>

typedef struct hgeTexture {
    uint32_t id;
} hgeTexture;

typedef struct hgeTarget {
    uint32_t id;
} hgeTarget;

/** Draws in plain colour. */
static const hgeTexture HGE_NO_TEXTURE = {0};

/** The target that is shown in the window. */
static const hgeTarget HGE_SCREEN = {0xFFFFFFFF};

/** What is drawn where a sprite's rectangle, or a quad's coordinates, reach outside the texture. */
typedef enum hgeWrap {
    HGE_WRAP_DEFAULT, /**< A texture repeats, and a target clamps. */
    HGE_WRAP_CLAMP,   /**< The texels at the edge go on for ever. */
    /** The texture repeats. A sprite that is the whole texture is also filtered across its edges,
     *  so that copies side by side look like one picture. */
    HGE_WRAP_REPEAT,
    HGE_WRAP_MIRROR /**< The texture repeats, and every other copy is mirrored. */
} hgeWrap;

typedef struct hgeTextureOptions {
    /** Makes halved copies of the whole texture when it is loaded. They are for a shader's own
     *  samplers, and for when the filter is off. Other drawing makes the copies that it needs. */
    bool mipmap;
    hgeWrap wrap;
} hgeTextureOptions;

typedef struct hgeTargetOptions {
    bool zbuffer; /**< It has a depth buffer. */
    bool alpha;   /**< It starts transparent, and keeps the alpha of what is drawn and cleared. */
    /** It has as many pixels to a game unit as the screen, also after the window is resized. Use it
     *  for post effects. Its size is still given, and drawn with, in game units. */
    bool follow_screen;
} hgeTargetOptions;

/** Makes a transparent black texture, to fill through hgeTexture_Lock(). */
HGE_API hgeTexture hgeTexture_Create(int width, int height);

/** Loads a texture from any format that hgeImage_Load() reads.
 *  @return a texture to free with hgeTexture_Free(), or a zero handle. */
HGE_API hgeTexture hgeTexture_Load(const char *filename);

/** Like hgeTexture_Load(), with options. NULL means the defaults, here and in the next two. */
HGE_API hgeTexture hgeTexture_LoadEx(const char *filename, const hgeTextureOptions *options);

/** Loads a texture from a file's bytes in memory. `name` is used in messages, and may be NULL. */
HGE_API hgeTexture hgeTexture_LoadMemory(const void *data, size_t size, const char *name,
                                         const hgeTextureOptions *options);

/** Makes a texture from a copy of an image. */
HGE_API hgeTexture hgeTexture_FromImage(const hgeImage *image, const hgeTextureOptions *options);

/** Replaces a texture's picture with a copy of an image, which may have another size. The handle
 *  stays valid, but a pointer from an earlier lock does not. */
HGE_API bool hgeTexture_SetImage(hgeTexture texture, const hgeImage *image);

/** Frees a texture. What was already drawn with it still appears. A zero handle is ignored. */
HGE_API void hgeTexture_Free(hgeTexture texture);

/** Returns whether the handle stands for a texture now. It reports no error. */
HGE_API bool hgeTexture_IsValid(hgeTexture texture);

/** Returns the width in texels, or 0 for a bad handle. */
HGE_API int hgeTexture_GetWidth(hgeTexture texture);

/** Returns the height in texels, or 0 for a bad handle. */
HGE_API int hgeTexture_GetHeight(hgeTexture texture);

/** Returns the width before hgeConfig.pad_textures enlarged it. */
HGE_API int hgeTexture_GetOriginalWidth(hgeTexture texture);

/** Returns the height before hgeConfig.pad_textures enlarged it. */
HGE_API int hgeTexture_GetOriginalHeight(hgeTexture texture);

/** Sets what is drawn beyond the edges of a texture, or of a target's texture, from now on. */
HGE_API void hgeTexture_SetWrap(hgeTexture texture, hgeWrap wrap);

/** Returns the wrap that was chosen for a texture, or HGE_WRAP_DEFAULT. */
HGE_API hgeWrap hgeTexture_GetWrap(hgeTexture texture);

/** Returns the texels, exactly as the file had them, laid out as an hgeImage's. The pointer lasts
 *  as long as the texture, but changes are drawn only after hgeTexture_Unlock(). A texture's first
 *  lock makes this copy, which then takes memory too; a later read-only lock costs nothing.
 *  @return NULL for a target's texture. */
HGE_API uint32_t *hgeTexture_Lock(hgeTexture texture, bool read_only);

/** Like hgeTexture_Lock(), for a rectangle. It returns a pointer to the rectangle's top left texel;
 *  rows are still a whole texture's width apart. A width or height of 0 locks everything.
 *  @return NULL too if the rectangle is not inside the texture. */
HGE_API uint32_t *hgeTexture_LockRect(hgeTexture texture, bool read_only, int left, int top,
                                      int width, int height);

/** Sends what was changed through a lock to the renderer. */
HGE_API void hgeTexture_Unlock(hgeTexture texture);

/** Makes a surface to draw scenes on. It is black at first, and keeps its picture. With
 *  `follow_screen`, a size of 0 by 0 means the game's size. `options` may be NULL.
 *  @return a target to free with hgeTarget_Free(), or a zero handle, on which no scene can begin.
 */
HGE_API hgeTarget hgeTarget_Create(int width, int height, const hgeTargetOptions *options);

/** Frees a target and its texture, and ends its scene if that is open. A zero handle is ignored. */
HGE_API void hgeTarget_Free(hgeTarget target);

/** Returns the target's picture, to draw in any scene but the target's own. The target owns it. */
HGE_API hgeTexture hgeTarget_GetTexture(hgeTarget target);

/** Copies what has been drawn on a target or on HGE_SCREEN, in real pixels.
 *  @return an image to free with hgeImage_Destroy(), or NULL. */
HGE_API hgeImage *hgeTarget_Read(hgeTarget target);
