#include <hge/light.h>

#include "hge/base/callbacks.h"
#include "hge/base/common.h"
#include "hge/gfx/lit/frame.h"

#include <math.h>

hgeLight hgeLight_Make(hgeLightKind kind, uint32_t color, float intensity)
{
    return (hgeLight){.kind = kind,
                      .color = color,
                      .intensity = intensity,
                      .cone_angle = TURN / 6,
                      .penumbra_angle = TURN / 36};
}

float hgeAttenuation_None(float intensity, float distance)
{
    (void)distance;
    return intensity;
}

float hgeAttenuation_Inverse(float intensity, float distance)
{
    return intensity / distance;
}

float hgeAttenuation_InverseSquare(float intensity, float distance)
{
    return intensity / (distance * distance);
}

float hgeAttenuation_Soft(float intensity, float distance)
{
    return intensity / (1 + distance * distance);
}

static float ramp_down(float begin, float end, float distance)
{
    if (end > begin)
        return clamp_float((end - distance) / (end - begin), 0, 1);
    return distance <= end ? 1 : 0;
}

static float eased(float share)
{
    return share * share * (3 - 2 * share);
}

static float falloff_at(const hgeFalloff *falloff, float distance)
{
    float scaled = distance / falloff->scale;
    switch (falloff->curve) {
    case HGE_FALLOFF_LINEAR:
        return ramp_down(falloff->begin, falloff->end, distance);
    case HGE_FALLOFF_SMOOTH:
        return eased(ramp_down(falloff->begin, falloff->end, distance));
    case HGE_FALLOFF_INVERSE:
        return 1 / (falloff->constant + falloff->linear * scaled) + falloff->offset;
    case HGE_FALLOFF_INVERSE_SQUARE:
        return 1 / (falloff->constant + (falloff->linear + falloff->quadratic * scaled) * scaled) +
               falloff->offset;
    default:
        return 1;
    }
}

static float share_left(const hgeFalloff *falloff, float distance)
{
    return powf(clamp_float(falloff_at(falloff, distance), 0, 1),
                falloff->power > 0 ? falloff->power : 1);
}

float hge_cone_share(const hgeLight *light, float cosine)
{
    hgeFalloff falloff = light->cone_falloff;
    if (!light->cone_falloff_takes_cosine)
        return share_left(&falloff, acosf(clamp_float(cosine, -1, 1)));
    if (falloff.curve > HGE_FALLOFF_SMOOTH)
        return share_left(&falloff, cosine);
    falloff.begin = -falloff.begin;
    falloff.end = -falloff.end;
    return share_left(&falloff, -cosine);
}

float hgeLight_GetIntensityAt(const hgeLight *light, float distance)
{
    const float brightest = 1e12f;
    if (!light || distance < light->near_clip ||
        (light->far_clip > 0 && distance > light->far_clip))
        return 0;
    float intensity = light->intensity;
    if (light->attenuation) {
        hge_callback_begin();
        intensity = light->attenuation(intensity, distance);
        hge_callback_end();
    }
    intensity = clamp_float(intensity, 0, brightest);
    for (int i = 0; i < HGE_MAX_FALLOFFS; i++) {
        const hgeFalloff *falloff = &light->falloffs[i];
        if (falloff->curve)
            intensity *= share_left(falloff, distance);
    }
    if (light->far_clip > 0 && light->fade > 0) {
        float begin = light->far_clip * (1 - min_float(light->fade, 1));
        intensity *= eased(ramp_down(begin, light->far_clip, distance));
    }
    return intensity;
}
