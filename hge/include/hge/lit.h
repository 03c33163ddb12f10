/* The low-level way to draw lit triangles. Most games use one of the helpers built on it instead:
 * hge/lighting.h for 2D sprites, or hge/scene.h for 3D scenes. */
#pragma once

#include <hge/light.h>
#include <hge/material.h>

enum {
    HGE_MAX_MESH_VERTICES = 16000000,
    HGE_MAX_LIGHTS = 1024, /**< Lights that reach into one view. */
    /** Lights in one view that get shadows from meshes and from walls of limited height. */
    HGE_MAX_SHADOW_MAPS = 16
};

typedef struct hgeMeshVertex {
    hgeVector3 position;
    hgeVector3 normal; /**< A zero normal uses the triangle's own. */
    float u, v;        /**< Texture coordinates from 0 to 1. For beyond that, see hgeWrap. */
    uint32_t color;    /**< Multiplies the base colour; 0xFFFFFFFF leaves that as it is. */
} hgeMeshVertex;

typedef struct hgeLitMesh {
    const hgeMeshVertex *vertices;
    const uint32_t *indices; /**< Three for each triangle. */
    int vertex_count, index_count;
    const hgeMaterial *material;
    hgeMatrix transform; /**< From the mesh's own space to world space. */
    /** Where its base colour's map is less than half opaque, light passes. */
    bool casts_shadows;
    /** Each triangle is half of a sprite. Its maps are filtered only within that sprite's
     * rectangle, so the neighbours in a sheet never show. */
    bool is_sprite;
    /** HGE_BLEND_* bits, of which HGE_BLEND_ZWRITE has no effect. A mesh that adds, multiplies or
     * screens hides nothing behind it, so list it with the translucent ones. */
    int blend;
} hgeLitMesh;

typedef struct hgeLitLight {
    const hgeLight *light;
    hgeVector3 position, direction;
} hgeLitLight;

/** An invisible wall that casts shadows, rising along z from a line in the xy plane. It is
 *  one-sided: it only blocks light from the side where (x2 - x1) * (y - y1) - (y2 - y1) * (x - x1)
 *  is positive. */
typedef struct hgeLitWall {
    float x1, y1, x2, y2;
    /** If these are equal, the wall is infinitely tall, which is much faster. */
    float bottom, top;
} hgeLitWall;

/** Everything that one call of hgeGfx_RenderLit() draws. */
typedef struct hgeLitView {
    /** From world space to x and y in game units, and a depth from 0 (nearest) to 1. The current
     *  transform and clipping (hge/gfx.h) apply after it. */
    hgeMatrix projection;
    /** A further clipping rectangle, which moves with the transform. A width of 0 means none. */
    float x, y, width, height;
    bool in_order; /**< Later triangles cover earlier ones, whatever their depth. */

    uint32_t ambient_color;
    float ambient_intensity;
    int shadow_size; /**< A shadow map's width in texels, 64 to 2048; 0 means 1024. */

    const hgeLitMesh *meshes;
    const hgeLitLight *lights;
    const hgeLitWall *walls;
    int mesh_count, light_count, wall_count;
} hgeLitView;

/** Draws lit meshes between hgeGfx_BeginScene() and hgeGfx_EndScene(), with the current texture
 *  filter. It uses a depth buffer of its own, so anything drawn afterwards appears on top. List
 *  translucent meshes last, from the farthest to the nearest. */
HGE_API void hgeGfx_RenderLit(const hgeLitView *view);
