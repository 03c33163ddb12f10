/* The properties of a light. Its position comes from a scene's node (hge/scene.h), or is given
 * when it is added to a 2D lighting (hge/lighting.h). */
#pragma once

#include <hge/api.h>

typedef enum hgeLightKind {
    HGE_LIGHT_OMNI, /**< A point light, which shines in all directions. */
    HGE_LIGHT_SPOT, /**< Shines in a cone. */
    /** A directional light. Distances are measured along its parallel rays. */
    HGE_LIGHT_SKY
} hgeLightKind;

/** Returns the intensity that is left at a distance. Whenever the light is drawn, this is called on
 *  the main thread to fill a table, at steps of about 1% of the distance. So your own function
 *  works on every renderer. */
typedef float (*hgeAttenuationFunc)(float intensity, float distance);

/** Returns `intensity`: the light is equally bright at any distance. */
HGE_API float hgeAttenuation_None(float intensity, float distance);

/** Returns intensity / distance. */
HGE_API float hgeAttenuation_Inverse(float intensity, float distance);

/** Returns intensity / distance^2, as in nature. */
HGE_API float hgeAttenuation_InverseSquare(float intensity, float distance);

/** Returns intensity / (1 + distance^2), which avoids glare close to the light. */
HGE_API float hgeAttenuation_Soft(float intensity, float distance);

/** In these formulas, d is the distance and s is the falloff's `scale`. */
typedef enum hgeFalloffCurve {
    HGE_FALLOFF_NONE,
    HGE_FALLOFF_LINEAR,        /**< From 1 at `begin` to 0 at `end`. */
    HGE_FALLOFF_SMOOTH,        /**< The same, eased at both ends. */
    HGE_FALLOFF_INVERSE,       /**< s / (constant * s + linear * d) + offset */
    HGE_FALLOFF_INVERSE_SQUARE /**< s^2 / (constant * s^2 + linear * s * d + quadratic * d^2) +
                                    offset */
} hgeFalloffCurve;

/** An attenuation curve described by numbers, as art tools export it. Its value is clamped to
 *  0..1. */
typedef struct hgeFalloff {
    hgeFalloffCurve curve;
    float begin, end;
    float scale, offset, constant, linear, quadratic;
    float power; /**< The value is raised to this power; 0 means 1. */
} hgeFalloff;

enum {
    HGE_MAX_FALLOFFS = 4
};

/** A plain value, with nothing to free. A white light of intensity 1 shows a matt surface that
 *  faces it in exactly the surface's own colour. */
typedef struct hgeLight {
    hgeLightKind kind;
    uint32_t color;
    float intensity;
    /** Only what lies between these is lit; 0 means no limit. */
    float near_clip, far_clip;
    /** The light fades out over this last fraction of `far_clip`, from 0 to 1. */
    float fade;
    hgeAttenuationFunc attenuation;        /**< NULL means hgeAttenuation_None. */
    hgeFalloff falloffs[HGE_MAX_FALLOFFS]; /**< Each multiplies the attenuation. */
    float cone_angle;     /**< The whole width of a spot light's cone, in radians. */
    float penumbra_angle; /**< The width of the soft edge inside that cone, in radians. */
    bool casts_shadows;
    /** With a curve, this replaces the penumbra: d is then the angle from the cone's axis. */
    hgeFalloff cone_falloff;
    bool cone_falloff_takes_cosine; /**< Its d is that angle's cosine, and a ramp rises with it. */
} hgeLight;

/** Returns a light with no clip distances, attenuation or shadows. A spot light gets a cone of 60
 *  degrees with a penumbra of 10. */
HGE_API hgeLight hgeLight_Make(hgeLightKind kind, uint32_t color, float intensity);

/** Returns the light's intensity at a distance, after its attenuation, falloffs, fade and clip
 *  distances. */
HGE_API float hgeLight_GetIntensityAt(const hgeLight *light, float distance);
