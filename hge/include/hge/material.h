/* Materials: how a surface reflects light. Colours and colour maps are sRGB, as everywhere in hge.
 * Lighting is computed in linear space, with the GGX microfacet model. */
#pragma once

#include <hge/space.h>
#include <hge/texture.h>

/** Each channel of a material uses its texture, `map`, if it has one, and otherwise its
 *  constant. */
typedef struct hgeColorChannel {
    uint32_t color;
    hgeTexture map;
} hgeColorChannel;

/** Which part of a texel holds a channel's value. */
typedef enum hgeComponent {
    HGE_COMPONENT_RED, /**< Also the one to use for a greyscale map. */
    HGE_COMPONENT_GREEN,
    HGE_COMPONENT_BLUE,
    HGE_COMPONENT_ALPHA
} hgeComponent;

typedef struct hgeValueChannel {
    float value; /**< 0 to 1. */
    hgeTexture map;
    hgeComponent component; /**< Lets one texture hold several channels. */
} hgeValueChannel;

/** A normal in tangent space: x points right in the texture, y points up in it, and z points out of
 *  the surface. */
typedef struct hgeNormalChannel {
    hgeVector3 value;
    hgeTexture map;
    bool green_is_down; /**< True for a normal map made for DirectX. */
} hgeNormalChannel;

/** A plain value, which does not own its textures. Start from hgeMaterial_Make(), which sets the
 *  defaults given here. */
typedef struct hgeMaterial {
    hgeColorChannel base_color; /**< Its alpha multiplies the opacity. */
    hgeValueChannel metallic;   /**< Default 0. */
    hgeValueChannel roughness;  /**< Default 0.5. */
    hgeNormalChannel normal;    /**< Default flat. */
    /** Default 0.5. Seen head on, a non-metal reflects 8% times this. */
    hgeValueChannel specular;
    /** Default 1. The fraction of the ambient light that reaches the surface. */
    hgeValueChannel occlusion;
    hgeColorChannel emission; /**< Default black. */
    float emission_strength;  /**< Default 1. */
    hgeValueChannel opacity;  /**< Default 1. */
    /** Moves, repeats or rotates all the textures: u becomes [0][0] * u + [0][1] * v + [0][2],
     *  and v likewise with row 1. */
    float map_transform[2][3];
    /** Draw only triangles whose corners appear anticlockwise (back-face culling). */
    bool one_sided;
} hgeMaterial;

/** Returns an untextured, non-metallic material of this colour, with the defaults above. */
HGE_API hgeMaterial hgeMaterial_Make(uint32_t base_color);

/** Returns whether things behind the material show through it, so that it must be drawn after them.
 *  The alpha of a base colour texture does not count, as that is meant for cutting out shapes. */
HGE_API bool hgeMaterial_IsTranslucent(const hgeMaterial *material);
