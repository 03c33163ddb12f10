/* Easing curves, for movement that starts or ends gently. They can be called from any thread. */
#pragma once

#include <hge/api.h>

typedef enum hgeCurve {
    HGE_CURVE_LINEAR,
    HGE_CURVE_SINE,
    HGE_CURVE_QUAD,
    HGE_CURVE_CUBIC,
    HGE_CURVE_QUART,
    HGE_CURVE_QUINT,
    HGE_CURVE_EXPO,
    HGE_CURVE_CIRCLE,
    HGE_CURVE_BACK,    /**< Overshoots once. */
    HGE_CURVE_ELASTIC, /**< Oscillates like a spring. */
    HGE_CURVE_BOUNCE,
    HGE_CURVE_COUNT
} hgeCurve;

/** Starts slowly. `time` is the fraction of the movement's duration that has passed, clamped to
 *  0..1.
 *  @return the fraction of the distance covered: exactly 0 at the start and 1 at the end. */
HGE_API float hgeEase_In(hgeCurve curve, float time);

/** Like hgeEase_In(), but ends slowly instead. */
HGE_API float hgeEase_Out(hgeCurve curve, float time);

/** Like hgeEase_In(), but both starts and ends slowly. */
HGE_API float hgeEase_InOut(hgeCurve curve, float time);

/** Interpolates linearly: returns `from` when `share` is 0 and `to` when it is 1. It does not
 *  clamp. */
HGE_API float hgeLerp(float from, float to, float share);

/** Moves `value` smoothly towards `target` over a frame of `delta` seconds. The gap halves every
 *  `half_life` seconds, whatever the frame rate. */
HGE_API float hgeDamp(float value, float target, float half_life, float delta);

/** Moves `value` towards `target` by at most `distance`, without overshooting. */
HGE_API float hgeApproach(float value, float target, float distance);
