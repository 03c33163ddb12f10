/* Textures and render targets. A handle whose id is 0 is "none", which is what a failed call
 * gives. Using a freed handle does nothing, and is reported once. Shutdown frees them all. */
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
static const hgeTarget HGE_SCREEN = {0};

typedef struct hgeTextureOptions {
    bool mipmap; /**< Keeps smaller copies, so that the texture does not sparkle when shrunk. */
} hgeTextureOptions;

typedef struct hgeTargetOptions {
    bool zbuffer;
    bool alpha; /**< It starts transparent, and keeps the alpha of what is drawn and cleared. */
} hgeTargetOptions;

/** A transparent black texture, to fill through hgeTexture_Lock(). */
HGE_API hgeTexture hgeTexture_Create(int width, int height);

/** Loads any format that hgeImage_Load() does. `options` may be NULL everywhere. */
HGE_API hgeTexture hgeTexture_Load(const char *filename);
HGE_API hgeTexture hgeTexture_LoadEx(const char *filename, const hgeTextureOptions *options);
/** `name` stands for the file in messages, and may be NULL. */
HGE_API hgeTexture hgeTexture_LoadMemory(const void *data, size_t size, const char *name,
                                         const hgeTextureOptions *options);
/** Copies the image. */
HGE_API hgeTexture hgeTexture_FromImage(const hgeImage *image, const hgeTextureOptions *options);

/** What was drawn with it so far still appears. A zero handle is ignored. */
HGE_API void hgeTexture_Free(hgeTexture texture);

/** Whether the handle stands for a texture now. Reports nothing. */
HGE_API bool hgeTexture_IsValid(hgeTexture texture);

HGE_API int hgeTexture_GetWidth(hgeTexture texture);
HGE_API int hgeTexture_GetHeight(hgeTexture texture);

/** The size before hgeConfig.pad_textures enlarged it. */
HGE_API int hgeTexture_GetOriginalWidth(hgeTexture texture);
HGE_API int hgeTexture_GetOriginalHeight(hgeTexture texture);

/** Gives the texels, laid out as an hgeImage's. The pointer lasts as long as the texture, but
 *  changes are drawn only after hgeTexture_Unlock(). A read-only lock costs nothing.
 *  @return NULL for a target's texture. */
HGE_API uint32_t *hgeTexture_Lock(hgeTexture texture, bool read_only);

/** The same for a rectangle, whose top left texel it points to. Rows are still a whole texture's
 *  width apart. A width or height of 0 locks everything.
 *  @return NULL too if the rectangle is not inside the texture. */
HGE_API uint32_t *hgeTexture_LockRect(hgeTexture texture, bool read_only, int left, int top,
                                      int width, int height);
HGE_API void hgeTexture_Unlock(hgeTexture texture);

/** A surface to draw scenes on, black at first. It keeps its picture. */
HGE_API hgeTarget hgeTarget_Create(int width, int height, const hgeTargetOptions *options);

/** Frees its texture too, and ends its scene if that is open. A zero handle is ignored. */
HGE_API void hgeTarget_Free(hgeTarget target);

/** The target's picture, to draw in any scene but the target's own. The target owns it. */
HGE_API hgeTexture hgeTarget_GetTexture(hgeTarget target);

/** Copies what has been drawn on a target or on HGE_SCREEN, in real pixels.
 *  @return an image to free with hgeImage_Destroy(), or NULL. */
HGE_API hgeImage *hgeTarget_Read(hgeTarget target);
