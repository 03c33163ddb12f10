// What a scene or a 2D lighting gathers for one call of hgeGfx_RenderLit().
#pragma once

#include "hge/base/memory.h"

#include <hge/gfx.h>
#include <hge/lit.h>
#include <hge/vector.h>

typedef ARRAY(hgeLitWall) Walls;

// All zero is empty.
typedef struct Stage {
    ARRAY(hgeLitMesh) meshes;
    ARRAY(hgeLitLight) lights;
    Walls walls, lines; // of closed outlines, and of those with two points
    ARRAY(uint32_t) quad_indices;
    ARRAY(char) sorting; // room for hge_stage_sort()
} Stage;

// As qsort(), but it allocates only when there is more to sort than ever before.
void hge_stage_sort(Stage *stage, void *items, int count, size_t size,
                    int (*compare)(const void *, const void *));

// Makes `quad_indices` long enough for this many quads of four vertices each.
bool hge_stage_reserve_quads(Stage *stage, int count);

// The points are transformed, and the walls rise from where each then is.
void hge_stage_add_outline(Stage *stage, const hgeVector *points, int count, float height,
                           const hgeMatrix *transform);

// Fills in the view's arrays, draws it and empties the stage.
void hge_stage_render(Stage *stage, hgeLitView view);
void hge_stage_free(Stage *stage);

// In the plane z = 0.
void hge_vertices_of_quad(const hgeQuad *quad, hgeMeshVertex vertices[4]);

// With the sprite's texture as its base colour. `material` may be NULL.
hgeMaterial hge_material_for_sprite(const hgeMaterial *material, hgeTexture texture);
