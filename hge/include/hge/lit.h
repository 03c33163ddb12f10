/* Drawing lit triangles. Games mostly use what stands on this: hge/lighting.h for sprites, and
 * hge/scene.h for scenes in three dimensions. */
#pragma once

#include <hge/light.h>
#include <hge/material.h>

enum {
    HGE_MAX_MESH_VERTICES = 16000000,
    HGE_MAX_LIGHTS = 1024,   /**< That reach into one view. */
    HGE_MAX_SHADOW_MAPS = 16 /**< Lights in one view for which meshes and low walls cast shadows. */
};

typedef struct hgeMeshVertex {
    hgeVector3 position;
    hgeVector3 normal; /**< Zero takes the triangle's own. */
    float u, v;        /**< 0 to 1 across and down every map, which repeats beyond that. */
    uint32_t color;    /**< Multiplies the base colour; 0xFFFFFFFF leaves that as it is. */
} hgeMeshVertex;

typedef struct hgeLitMesh {
    const hgeMeshVertex *vertices;
    const uint32_t *indices; /**< Three to a triangle. */
    int vertex_count, index_count;
    const hgeMaterial *material;
    hgeMatrix transform; /**< Into the world. */
    bool casts_shadows;
} hgeLitMesh;

typedef struct hgeLitLight {
    const hgeLight *light;
    hgeVector3 position, direction;
} hgeLitLight;

/** An unseen wall along z that casts shadows. It stops only light that reaches it from the side
 *  where (x2 - x1) * (y - y1) - (y2 - y1) * (x - x1) is positive. */
typedef struct hgeLitWall {
    float x1, y1, x2, y2;
    float bottom, top; /**< If they are equal it is endless, which is also much faster. */
} hgeLitWall;

typedef struct hgeLitView {
    /** From the world to x and y in game units, and a depth from 0 (nearest) to 1. The transform
     *  and the clip of hge/gfx.h then apply. */
    hgeMatrix projection;
    float x, y, width, height; /**< A further clip, which the transform moves; width 0 is none. */
    bool in_order;             /**< Later triangles cover earlier ones, whatever their depth. */

    uint32_t ambient_color;
    float ambient_intensity;
    int shadow_size; /**< Texels across a shadow map, from 64 to 2048; 0 is 1024. */

    const hgeLitMesh *meshes;
    const hgeLitLight *lights;
    const hgeLitWall *walls;
    int mesh_count, light_count, wall_count;
} hgeLitView;

/** Draws over the open scene, with the present texture filter. It has a depth buffer of its own, so
 *  whatever is drawn afterwards lies over it. Translucent meshes should come last, the farthest
 *  first. */
HGE_API void hgeGfx_RenderLit(const hgeLitView *view);
