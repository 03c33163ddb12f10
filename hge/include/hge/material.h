/* How a surface answers light. Colours and colour maps are sRGB, as everywhere in hge, and are lit
 * in linear light by the GGX model. */
#pragma once

#include <hge/space.h>
#include <hge/texture.h>

/** Each channel is its map if it has one, and otherwise its value. */
typedef struct hgeColorChannel {
    uint32_t color;
    hgeTexture map;
} hgeColorChannel;

typedef enum hgeComponent {
    HGE_COMPONENT_RED, /**< Right for a grey map too. */
    HGE_COMPONENT_GREEN,
    HGE_COMPONENT_BLUE,
    HGE_COMPONENT_ALPHA
} hgeComponent;

typedef struct hgeValueChannel {
    float value; /**< 0 to 1. */
    hgeTexture map;
    hgeComponent component; /**< Lets one map hold several channels. */
} hgeValueChannel;

/** x is to the right in the texture, y is up in it, and z is out of the surface. */
typedef struct hgeNormalChannel {
    hgeVector3 value;
    hgeTexture map;
    bool green_is_down; /**< The map is of the kind that is made for DirectX. */
} hgeNormalChannel;

/** A plain value, which does not own its maps. Start from hgeMaterial_Make(). */
typedef struct hgeMaterial {
    hgeColorChannel base_color; /**< Its alpha multiplies the opacity. */
    hgeValueChannel metallic;   /**< 0 at first. */
    hgeValueChannel roughness;  /**< 0.5 */
    hgeNormalChannel normal;    /**< Flat. */
    hgeValueChannel specular;   /**< 0.5: what is not metal reflects 8% times this, head on. */
    hgeValueChannel occlusion;  /**< 1: the share of the ambient light that reaches it. */
    hgeColorChannel emission;   /**< Black. */
    float emission_strength;    /**< 1 */
    hgeValueChannel opacity;    /**< 1 */
    /** Moves, repeats or turns all maps: u becomes [0][0] * u + [0][1] * v + [0][2], and v
     *  likewise. */
    float map_transform[2][3];
    bool one_sided; /**< Triangles are seen only from where their corners run anticlockwise. */
} hgeMaterial;

HGE_API hgeMaterial hgeMaterial_Make(uint32_t base_color);

/** Whether its opacity lets what is behind show through, so that it must be drawn after that. The
 *  alpha of a base colour map does not count: that is for cutting shapes out. */
HGE_API bool hgeMaterial_IsTranslucent(const hgeMaterial *material);
