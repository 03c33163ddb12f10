/* Curves for movement that starts or ends gently. Any thread. */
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
    HGE_CURVE_ELASTIC, /**< Swings like a spring. */
    HGE_CURVE_BOUNCE,
    HGE_CURVE_COUNT
} hgeCurve;

/** Each takes a share of the time, held to 0..1, and gives a share of the way: exactly 0 and 1 at
 *  the ends. The curve shapes the start, the end, or both. */
HGE_API float hgeEase_In(hgeCurve curve, float time);
HGE_API float hgeEase_Out(hgeCurve curve, float time);
HGE_API float hgeEase_InOut(hgeCurve curve, float time);

/** `from` at a share of 0, and `to` at 1. */
HGE_API float hgeLerp(float from, float to, float share);

/** Closes half of the gap to a target in every `half_life` seconds, at any frame rate. */
HGE_API float hgeDamp(float value, float target, float half_life, float delta);

/** Moves towards a target by at most `distance`. */
HGE_API float hgeApproach(float value, float target, float distance);
