/* Loading in the background, while frames go on. docs/loading.md is the guide.
 *
 * A function whose name ends in Later queues a load, and sets `*result` to zero. Between two later
 * frames the result is stored there, so that variable must last until the load has finished or been
 * cancelled. The game then owns it, exactly as if it had been loaded at once. Loads finish in the
 * order in which they were queued. These functions return false if nothing could be queued; a load
 * that fails later leaves its result zero, and is counted among the loader's errors. */
#pragma once

#include <hge/sound.h>
#include <hge/texture.h>

/** A set of loads, with one progress and one list of errors. */
typedef struct hgeLoader hgeLoader;

/** Makes a loader with nothing to do. @return a loader to free with hgeLoader_Destroy(), or NULL.
 */
HGE_API hgeLoader *hgeLoader_Create(void);

/** Cancels what is unfinished, and frees the loader. What has been loaded stays. NULL is ignored.
 */
HGE_API void hgeLoader_Destroy(hgeLoader *loader);

/** Drops every load that has not finished, without waiting for it. Their results are never written.
 *  hgeSystem_Shutdown() does this for all loaders. */
HGE_API void hgeLoader_Cancel(hgeLoader *loader);

/** Finishes all of the loader's loads now, which may take long.
 *  @return whether the loader has had no errors. */
HGE_API bool hgeLoader_Wait(hgeLoader *loader);

/** Returns whether every load has finished, failed or been cancelled. True for NULL. */
HGE_API bool hgeLoader_IsDone(const hgeLoader *loader);

/** Returns the share of the loader's loads that have finished or failed, from 0 to 1. */
HGE_API float hgeLoader_GetProgress(const hgeLoader *loader);

/** Returns the name of the load that will finish next, or NULL if there is none. The text lasts
 *  until the next frame, or until the loader is cancelled or waited for. */
HGE_API const char *hgeLoader_GetCurrent(const hgeLoader *loader);

/** Returns how many loads have had an error. Errors are also reported as usual, on the main thread,
 *  when their load finishes. */
HGE_API int hgeLoader_GetErrorCount(const hgeLoader *loader);

/** Returns the error of one of those loads, counted from 0, or NULL past the last. The text lasts
 * as long as the loader. */
HGE_API const char *hgeLoader_GetError(const hgeLoader *loader, int index);

/** Like hgeTexture_LoadEx(), in the background. */
HGE_API bool hgeTexture_LoadLater(hgeLoader *loader, const char *filename,
                                  const hgeTextureOptions *options, hgeTexture *result);

/** Like hgeTexture_FromImage(), in the background. It takes over the image, which must come from
 *  one of the hgeImage functions, and frees it even on failure. */
HGE_API bool hgeTexture_FromImageLater(hgeLoader *loader, hgeImage *image,
                                       const hgeTextureOptions *options, hgeTexture *result);

/** Like hgeEffect_Load(), in the background. */
HGE_API bool hgeEffect_LoadLater(hgeLoader *loader, const char *filename, hgeEffect *result);

/** Like hgeStream_Load(), in the background. */
HGE_API bool hgeStream_LoadLater(hgeLoader *loader, const char *filename, hgeStream *result);

/** Like hgeMusic_Load(), in the background. */
HGE_API bool hgeMusic_LoadLater(hgeLoader *loader, const char *filename, hgeMusic *result);

/** Like hgeResource_Load(), in the background. `size` may be NULL. */
HGE_API bool hgeResource_LoadLater(hgeLoader *loader, const char *filename, void **result,
                                   size_t *size);

/** The steps of a load of the game's own, in their order. Any may be NULL. Only `finish` runs at a
 *  moment that a replay repeats, so the others must change nothing but their `user`. */
typedef struct hgeLoadSteps {
    /** Runs on another thread, again and again until it returns true. Where there are no threads
     *  it runs between frames, so keep each call short. Of hge, it may call hgeResource_Load(),
     *  hgeResource_Exists(), hgeResource_Free() and the hgeImage functions. */
    bool (*work)(void *user);
    /** Runs once, on the main thread. What it queues on `loader` becomes a part of this load, and
     *  has its result by the time that `finish` is called. */
    void (*add_parts)(void *user, hgeLoader *loader);
    /** Runs on the main thread, again and again until it returns true. Keep each call short. */
    bool (*prepare)(void *user);
    /** Hands the result to the game, between two frames, and returns whether there is one. */
    bool (*finish)(void *user);
    /** Always called last, on the main thread. After a cancel, it waits for `work` to return. */
    void (*destroy)(void *user);
} hgeLoadSteps;

/** Queues a load of the game's own. `steps` and `name` are copied.
 *  @return false if it cannot be queued, in which case `destroy` has been called. */
HGE_API bool hgeLoader_Add(hgeLoader *loader, const char *name, const hgeLoadSteps *steps,
                           void *user);
