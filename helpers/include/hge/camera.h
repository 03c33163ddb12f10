/* A view of a 2D world that is larger than the screen. */
#pragma once

#include <hge/rect.h>
#include <hge/vector.h>

/** A plain value, whose fields may be changed at any time. A field that is left at zero gets its
 *  default. */
typedef struct hgeCamera {
    hgeVector position; /**< The point of the world in the middle of the view. */
    float zoom;         /**< The size on screen of one world unit. Default 1. */
    float rotation;     /**< Radians clockwise, so that the world seems to turn the other way. */
    hgeRect viewport;   /**< The part of the screen or target to fill. Default: all the screen. */
    hgeRect bounds;     /**< If set, the view stays inside it, or centres on it if too small. */
    bool snap;          /**< Moves the picture by whole units of the screen, for pixel art. */
    float shake, shake_seconds; /**< hgeCamera_Shake() sets these three. */
    double shake_start;
} hgeCamera;

/** Sets the transform and the clipping rectangle, so that what follows is drawn in world
 *  coordinates. */
HGE_API void hgeCamera_Begin(const hgeCamera *camera);

/** Resets the transform and the clipping rectangle, so that what follows is drawn in screen
 *  coordinates. */
HGE_API void hgeCamera_End(void);

/** Converts a point on the screen, such as the mouse's position, to world coordinates. */
HGE_API hgeVector hgeCamera_ToWorld(const hgeCamera *camera, hgeVector on_screen);

/** Converts a point in the world to screen coordinates. */
HGE_API hgeVector hgeCamera_ToScreen(const hgeCamera *camera, hgeVector in_world);

/** Returns the bounding box of the part of the world that is in view. Anything outside it need not
 *  be drawn. */
HGE_API hgeRect hgeCamera_GetVisible(const hgeCamera *camera);

/** Moves the camera smoothly towards `target`, as hgeDamp() does, but not past its bounds. A
 *  `half_life` of 0 jumps there at once. */
HGE_API void hgeCamera_Follow(hgeCamera *camera, hgeVector target, float half_life, float delta);

/** Shakes the view by up to `distance` units of the screen, dying away over some seconds of game
 *  time. It does not change `position`, and a stronger shake that is under way goes on. */
HGE_API void hgeCamera_Shake(hgeCamera *camera, float distance, float seconds);

/** Multiplies the zoom by `factor`, and moves the camera so that what is at the point `on_screen`
 *  stays there. */
HGE_API void hgeCamera_ZoomAt(hgeCamera *camera, hgeVector on_screen, float factor);
