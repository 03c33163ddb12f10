// What the front end hands to a renderer to draw one lit view. Transforms, cutting, culling and the
// sampling of each light's attenuation are already done.
//
// Both renderers shade a pixel so, in linear light, with N, L and V the directions of its normal,
// a light and the eye, H halfway between the last two, and a = max(roughness, LEAST_ROUGHNESS)^2:
//   F0 = mix(0.08 * specular, base, metallic)       diffuse = base * (1 - metallic)
//   F  = mix(F0, min(50 * max(F0), 1), (1 - V.H)^5)
//   pi * D = a^2 / ((N.H)^2 * (a^2 - 1) + 1)^2      G(x) = x * (1 - a / 2) + a / 2
//   pixel = emission + ambient * occlusion * (diffuse + F0)
//         + sum of light * N.L * mix(diffuse, pi * D / (4 * G(N.L) * G(N.V)), F)
#pragma once

#include "hge/gfx/renderer.h"

#include <hge/gfx.h>
#include <hge/lit.h>

#define LEAST_ROUGHNESS 0.06f

enum {
    CHANNEL_BASE,
    CHANNEL_METALLIC,
    CHANNEL_ROUGHNESS,
    CHANNEL_NORMAL,
    CHANNEL_SPECULAR,
    CHANNEL_OCCLUSION,
    CHANNEL_EMISSION,
    CHANNEL_OPACITY,
    CHANNEL_COUNT
};

typedef struct LitChannel {
    Texture *map;     // or NULL. If it is premultiplied, that is undone after filtering.
    hgeVector3 value; // a single one is x
    int shift;        // of the byte of a texel that holds a single one
} LitChannel;

typedef struct LitMaterial {
    LitChannel channels[CHANNEL_COUNT];
    float base_alpha, emission_strength;
    bool is_bumpy, writes_depth;
    bool adds_color; // to the base colour's map; its vertices' colours are then sRGB levels
    int blend;       // HGE_BLEND_ALPHA, _ADD, _MULTIPLY or _SCREEN
} LitMaterial;

// The part of a vertex that varies linearly across its triangle in the world.
typedef struct Varying {
    hgeVector3 position, normal;
    float u, v;
    float color[4]; // linear red, green, blue; alpha
} Varying;

// The part of its maps that a sprite may read, from 0 to 1. Along an axis where `low` is negative,
// each map wraps in its own way instead.
typedef struct MapBounds {
    float low[2], high[2]; // u and v
} MapBounds;

typedef struct LitVertex {
    int32_t x, y; // subpixels
    float depth, inverse_w;
    Varying varying;
    hgeVector3 right, up; // of the triangle's maps, in the world
    MapBounds bounds;
} LitVertex;

typedef enum Joint {
    JOINT_NONE,
    JOINT_FIRST, // with the next triangle's middle vertex, a quad on which all is linear
    JOINT_SECOND
} Joint;

typedef struct LitTriangle {
    int batch;
    Joint joint;
} LitTriangle;

typedef struct LitBatch {
    LitMaterial material;
    int first, count; // triangles
} LitBatch;

enum {
    // A light's intensity is tabled by the bits of the float distance / range, from 2^-16 to 1.
    TABLE_SHIFT = 17,
    TABLE_FIRST_BITS = (127 - 16) << 23,
    TABLE_STEPS = 16 << (23 - TABLE_SHIFT),
    WALL_STEPS = 2048,
    CONE_STEPS = 64,
};

enum {
    SHADOW_MAP_NONE,
    SHADOW_MAP_FLAT, // a sky light's
    SHADOW_MAP_CONE,
    SHADOW_MAP_CUBE // six faces, three across: +x, +y, +z above -x, -y, -z
};

// Floats alone, in fours, because GL reads it as a row of a texture.
typedef struct LitLight {
    hgeVector3 position;
    float kind;
    hgeVector3 direction;
    float has_walls;
    hgeVector3 color;
    float map_kind;
    float near, far, inverse_range, has_cone_table;
    // A spot's strength is a smoothstep of t = (cosine - cone_edge) * cone_scale, or is in `cone`.
    float cone_edge, cone_scale;
    // A sky light's walls are tabled by wall_offset + wall_scale * cross(direction.xy, point.xy).
    float wall_offset, wall_scale;

    // From a point less `position` to the shadow map: x and y from -1 to 1, once they are divided
    // by z for a cone or cube.
    hgeVector3 map_right;
    float map_x;
    hgeVector3 map_up;
    float map_y;
    float map_left, map_top, map_size, map_texel; // in the atlas; a texel's width at distance 1
    // The depth is depth_offset + depth_scale * (z, or for a cone or cube 1 / z).
    float depth_offset, depth_scale, spare[2];

    float intensities[TABLE_STEPS + 4];
    float cone[CONE_STEPS + 4]; // by the root of 1 - t, which near the axis goes as the angle does
    // How far the light gets. For a sky light that is dot(direction.xy, point.xy). For the others
    // it is |x| + |y| towards the points of that diamond, from (0, -1) on through (1, 0).
    float walls[WALL_STEPS + 4];
} LitLight;

// A point is tested this many shadow texels off its surface, which would otherwise shade itself.
#define SHADOW_BIAS 1.5f
#define DEEPEST_RECEIVER 0.99999f

typedef struct DepthVertex {
    int32_t x, y; // subpixels of the atlas
    float depth;
} DepthVertex;

// Of a triangle that casts a shadow only where its map is at least half opaque.
typedef struct CutOutVertex {
    DepthVertex at;
    float inverse_w, u, v;
    MapBounds bounds;
    const Texture *map;
} CutOutVertex;

// Triangles for the atlas of shadow maps.
typedef struct DepthList {
    int width, height;
    bool starts; // the atlas is to be sized and cleared first
    bool nearest;
    ARRAY(DepthVertex) vertices;
    ARRAY(CutOutVertex) cut_outs;
} DepthList;

typedef struct LitList {
    Texture *target;
    Box clip;
    bool starts; // the lights are new, and the depths are to be cleared
    bool tests_depth, nearest;
    hgeVector3 eye; // the way to it from a point is eye - point * eye_w
    float eye_w;
    hgeVector3 ambient;
    ARRAY(LitLight) lights;
    ARRAY(LitBatch) batches;
    ARRAY(LitTriangle) triangles;
    ARRAY(LitVertex) vertices; // three to a triangle
} LitList;
