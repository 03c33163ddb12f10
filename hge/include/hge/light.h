/* What a light is like. Where it stands is up to a scene's node, or to hge/lighting.h. */
#pragma once

#include <hge/api.h>

typedef enum hgeLightKind {
    HGE_LIGHT_OMNI, /**< Shines all round. */
    HGE_LIGHT_SPOT, /**< Shines in a cone. */
    HGE_LIGHT_SKY   /**< Parallel rays. Its distances are measured along them. */
} hgeLightKind;

/** Gives the intensity that is left at a distance. It is sampled on the game's thread whenever the
 *  light is drawn, at steps of about 1% of the distance, so it works on every renderer. */
typedef float (*hgeAttenuationFunc)(float intensity, float distance);

/** The stock curves: intensity, intensity / distance, intensity / distance^2 as in nature, and
 *  intensity / (1 + distance^2), which has no glare close to the light. */
HGE_API float hgeAttenuation_None(float intensity, float distance);
HGE_API float hgeAttenuation_Inverse(float intensity, float distance);
HGE_API float hgeAttenuation_InverseSquare(float intensity, float distance);
HGE_API float hgeAttenuation_Soft(float intensity, float distance);

typedef enum hgeFalloffCurve {
    HGE_FALLOFF_NONE,
    HGE_FALLOFF_LINEAR,        /**< From 1 at `begin` to 0 at `end`. */
    HGE_FALLOFF_SMOOTH,        /**< The same, eased at both ends. */
    HGE_FALLOFF_INVERSE,       /**< s / (constant * s + linear * d) + offset; s is `scale`. */
    HGE_FALLOFF_INVERSE_SQUARE /**< s^2 / (constant * s^2 + linear * s * d + quadratic * d^2) +
                                    offset */
} hgeFalloffCurve;

/** A curve given by numbers, as art tools give it. Its value is held to 0..1. */
typedef struct hgeFalloff {
    hgeFalloffCurve curve;
    float begin, end;
    float scale, offset, constant, linear, quadratic;
    float power; /**< The value is raised to this; 0 is 1. */
} hgeFalloff;

enum {
    HGE_MAX_FALLOFFS = 4
};

/** A plain value. At intensity 1, a white light shows a matt surface that faces it in its own
 *  colour. */
typedef struct hgeLight {
    hgeLightKind kind;
    uint32_t color;
    float intensity;
    float near_clip, far_clip; /**< Nothing nearer or farther is lit. 0 is no limit. */
    float fade;                /**< 0 to 1: the last share of `far_clip` over which it dies away. */
    hgeAttenuationFunc attenuation;        /**< NULL is hgeAttenuation_None. */
    hgeFalloff falloffs[HGE_MAX_FALLOFFS]; /**< These multiply that. */
    float cone_angle;     /**< Of a spot, from one edge to the other, in radians. */
    float penumbra_angle; /**< How far in from the cone's edge the light reaches full strength. */
    bool casts_shadows;
} hgeLight;

/** With no limits, attenuation or shadows, and a cone of 60 degrees with a penumbra of 10. */
HGE_API hgeLight hgeLight_Make(hgeLightKind kind, uint32_t color, float intensity);

/** The intensity at a distance, with the attenuation, falloffs, fade and clip distances. */
HGE_API float hgeLight_GetIntensityAt(const hgeLight *light, float distance);
