/* A view of a 2D world that is larger than the screen. */
#pragma once

#include <hge/rect.h>
#include <hge/vector.h>

/** A plain value, whose fields may be changed at any time. Zero is the default for each. */
typedef struct hgeCamera {
    hgeVector position; /**< The point of the world in the middle of the view. */
    float zoom;         /**< Game units on the screen to one of the world: 1. */
    float rotation;     /**< Radians clockwise, so that the world seems to turn the other way. */
    hgeRect viewport;   /**< The part of the screen or target that it fills: the whole screen. */
    hgeRect bounds;     /**< If set, the view stays within it, or is centred on a smaller one. */
    bool snap;          /**< Moves the picture by whole units of the screen, for pixel art. */
} hgeCamera;

/** Sets the transform and the clip, so that what follows is drawn in the world's units. */
HGE_API void hgeCamera_Begin(const hgeCamera *camera);

/** Resets them both. */
HGE_API void hgeCamera_End(void);

HGE_API hgeVector hgeCamera_ToWorld(const hgeCamera *camera, hgeVector on_screen);
HGE_API hgeVector hgeCamera_ToScreen(const hgeCamera *camera, hgeVector in_world);

/** Around all of the world that it shows. */
HGE_API hgeRect hgeCamera_GetVisible(const hgeCamera *camera);

/** Moves towards a point as hgeDamp() does, but not past the bounds. A `half_life` of 0 jumps. */
HGE_API void hgeCamera_Follow(hgeCamera *camera, hgeVector target, float half_life, float delta);

/** Multiplies the zoom, keeping what is at a point of the screen there. */
HGE_API void hgeCamera_ZoomAt(hgeCamera *camera, hgeVector on_screen, float factor);
