#include <hge/easing.h>

#include "hge/base/common.h"

#include <math.h>

// The height of a dropped ball, which keeps half of its speed at each of three bounces.
static float ball_height(float time)
{
    float from_top = time * 2.75f, reach = 1;
    while (from_top > reach && reach > 0.2f) {
        from_top -= reach * 1.5f;
        reach /= 2;
    }
    return reach * reach - from_top * from_top;
}

static float exponential(float time)
{
    return (exp2f(10 * time) - 1) / 1023;
}

float hgeEase_In(hgeCurve curve, float time)
{
    const float overshoot = 1.70158f; // by a tenth
    if (!(time > 0 && time < 1))
        return time >= 1 ? 1 : 0;
    switch (curve) {
    case HGE_CURVE_SINE:
        return 1 - cosf(time * TURN / 4);
    case HGE_CURVE_QUAD:
    case HGE_CURVE_CUBIC:
    case HGE_CURVE_QUART:
    case HGE_CURVE_QUINT:
        return powf(time, (float)(curve - HGE_CURVE_QUAD + 2));
    case HGE_CURVE_EXPO:
        return exponential(time);
    case HGE_CURVE_CIRCLE:
        return 1 - sqrtf(1 - time * time);
    case HGE_CURVE_BACK:
        return time * time * ((overshoot + 1) * time - overshoot);
    case HGE_CURVE_ELASTIC:
        return exponential(time) * cosf((1 - time) * TURN / 0.3f);
    case HGE_CURVE_BOUNCE:
        return ball_height(1 - time);
    default:
        return time;
    }
}

float hgeEase_Out(hgeCurve curve, float time)
{
    return 1 - hgeEase_In(curve, 1 - clamp_float(time, 0, 1));
}

float hgeEase_InOut(hgeCurve curve, float time)
{
    return time > 0.5f ? (1 + hgeEase_Out(curve, 2 * time - 1)) / 2
                       : hgeEase_In(curve, 2 * time) / 2;
}

float hgeLerp(float from, float to, float share)
{
    return share == 1 ? to : from + (to - from) * share;
}

float hgeDamp(float value, float target, float half_life, float delta)
{
    return half_life > 0 ? hgeLerp(target, value, exp2f(-delta / half_life)) : target;
}

float hgeApproach(float value, float target, float distance)
{
    return value < target ? fminf(value + distance, target) : fmaxf(value - distance, target);
}
