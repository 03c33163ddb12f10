// One call of hgeGfx_RenderLit() on its way to a renderer. Its arrays are kept for the next.
#pragma once

#include "hge/base/vector3.h"
#include "hge/gfx/lit/lit_list.h"
#include "hge/gfx/sampling.h"

// A list that has this many triangles is run, which bounds its memory.
enum {
    TRIANGLES_WORTH_RUNNING = 1 << 14
};

// A mesh in the world.
typedef struct Placed {
    const hgeLitMesh *mesh;
    int first_position;
    Bounds bounds;
    bool is_seen;
} Placed;

// What is kept of space: x and y within a rectangle, and a depth of 0 to 1, all after `matrix`.
typedef struct Frustum {
    hgeMatrix matrix;
    float left, top, right, bottom;
} Frustum;

typedef struct Frame {
    const hgeLitView *view;
    Frustum frustum; // into subpixels
    Bounds seen;     // around the meshes that are
    ARRAY(Placed) meshes;
    ARRAY(hgeVector3) positions;
    LitList list;
    DepthList depths;
} Frame;

enum {
    FRUSTUM_SIDES = 6,
    MAX_CUT_CORNERS = 3 + 2 * FRUSTUM_SIDES
};

// A point of a triangle after a frustum's matrix, and the shares of its corners 1 and 2 in it.
typedef struct CutCorner {
    double x, y, z, w;
    double shares[2];
} CutCorner;

// False only if all of the box is outside.
bool hge_frustum_may_hold(const Frustum *frustum, const Bounds *bounds);

// Projects a triangle, and gives the count of the corners of what is inside.
int hge_frustum_cut(const Frustum *frustum, const hgeVector3 triangle[3],
                    CutCorner corners[MAX_CUT_CORNERS]);

static inline int32_t subpixel_of(double position)
{
    return (int32_t)lrint(clamp_double(position, -GUARD_BAND, GUARD_BAND));
}

// False, with a report, if an index is out of range.
bool hge_lit_triangle_at(const Frame *frame, const Placed *placed, int first_index,
                         hgeVector3 triangle[3]);

LitMaterial hge_lit_material(const hgeMaterial *material, int blend);

// The base colour's map if it may have clear texels, or else NULL.
const Texture *hge_lit_cut_out_map(const hgeMaterial *material);

// The size of the largest of the maps that lack mip levels; 0 if none does, or the pass wants none.
Footprint hge_lit_size_without_levels(const LitMaterial *material);
void hge_lit_add_levels(LitMaterial *material);

// A vertex's u (axis 0) or v in its material's maps.
static inline float map_coordinate(const hgeMaterial *material, const hgeMeshVertex *vertex,
                                   int axis)
{
    const float *row = material->map_transform[axis];
    return row[0] * vertex->u + row[1] * vertex->v + row[2];
}

// Half of a sprite spans its whole rectangle.
static inline MapBounds find_map_bounds(const float u[3], const float v[3], bool is_sprite)
{
    MapBounds bounds = {{-1, -1}, {2, 2}};
    for (int axis = 0; is_sprite && axis < 2; axis++) {
        float low = 2, high = -1;
        for (int i = 0; i < 3; i++) {
            low = min_float(low, axis ? v[i] : u[i]);
            high = max_float(high, axis ? v[i] : u[i]);
        }
        if (low >= 0 && high <= 1) {
            bounds.low[axis] = low;
            bounds.high[axis] = high;
        }
    }
    return bounds;
}

// What a light's `cone_falloff` leaves of it, at the angle from its axis that has this cosine.
float hge_cone_share(const hgeLight *light, float cosine);

// These are the steps of a frame, in order.
bool hge_lit_add_lights(Frame *frame);
void hge_lit_draw_shadow_maps(Frame *frame);
void hge_lit_draw_meshes(Frame *frame);

bool hge_lit_wall_faces(const hgeLitWall *wall, const LitLight *light);
void hge_lit_table_walls(const Frame *frame, LitLight *light);

static inline bool wall_is_endless(const hgeLitWall *wall)
{
    return wall->bottom == wall->top;
}

static inline bool light_is_sky(const LitLight *light)
{
    return light->kind == HGE_LIGHT_SKY;
}

void hge_lit_free(void);
