// From a mesh's triangles to the records that renderers shade.
#include "hge/gfx/lit/frame.h"

#include "hge/base/srgb.h"
#include "hge/gfx/paint.h"
#include "hge/gfx/stats.h"

#include <stdlib.h>
#include <string.h>

// One mesh being recorded.
typedef struct Recording {
    Frame *frame;
    const Placed *placed;
    LitMaterial material;
    Footprint size_without_levels; // see hge_lit_size_without_levels()
    hgeMatrix for_normals;
    float winding; // -1 if the transform mirrors it
    bool has_batch;
    uint32_t last_color;
    hgeVector3 last_linear;
} Recording;

typedef struct Face {
    Varying corners[3];
    hgeVector3 right, up;
    MapBounds bounds;
} Face;

static void run(Recording *recording)
{
    LitList *list = &recording->frame->list;
    if (list->triangles.count) {
        hge_renderer->run_lit(list);
        hge_stats_count(list->batches.count, 0, list->triangles.count);
        list->starts = false;
    }
    list->batches.count = list->triangles.count = list->vertices.count = 0;
    recording->has_batch = false;
}

static Varying varying_of(Recording *recording, const hgeMeshVertex *vertex, hgeVector3 position)
{
    if (vertex->color != recording->last_color) {
        recording->last_color = vertex->color;
        recording->last_linear = linear_color(vertex->color);
    }
    hgeVector3 color = recording->last_linear;
    if (recording->material.adds_color)
        color = (hgeVector3){(float)(vertex->color >> 16 & 255), (float)(vertex->color >> 8 & 255),
                             (float)(vertex->color & 255)};
    const hgeMaterial *material = recording->placed->mesh->material;
    return (Varying){position,
                     normalized(transformed(&recording->for_normals, vertex->normal)),
                     map_coordinate(material, vertex, 0),
                     map_coordinate(material, vertex, 1),
                     {color.x, color.y, color.z, (float)(vertex->color >> 24) / 255}};
}

static void find_map_axes(Face *face, hgeVector3 flat, const hgeMaterial *material)
{
    const Varying *corners = face->corners;
    hgeVector3 first = minus(corners[1].position, corners[0].position);
    hgeVector3 second = minus(corners[2].position, corners[0].position);
    float u1 = corners[1].u - corners[0].u, v1 = corners[1].v - corners[0].v;
    float u2 = corners[2].u - corners[0].u, v2 = corners[2].v - corners[0].v;
    float area = u1 * v2 - u2 * v1, sign = area < 0 ? -1 : 1;
    face->right = normalized(times(minus(times(first, v2), times(second, v1)), sign));
    face->up = normalized(times(minus(times(first, u2), times(second, u1)), sign));
    if (area == 0) {
        face->right = normalized(first);
        face->up = cross(flat, face->right);
    }
    if (material->normal.map.id && material->normal.green_is_down)
        face->up = times(face->up, -1);
}

// False if it is turned away and has only one side.
static bool make_face(Recording *recording, int first_index, const hgeVector3 triangle[3],
                      Face *face)
{
    const hgeLitMesh *mesh = recording->placed->mesh;
    const LitList *list = &recording->frame->list;
    hgeVector3 flat = times(cross(minus(triangle[1], triangle[0]), minus(triangle[2], triangle[0])),
                            recording->winding);
    float facing = dot(flat, minus(list->eye, times(triangle[0], list->eye_w)));
    if (facing <= 0 && mesh->material->one_sided)
        return false;
    flat = normalized(times(flat, facing < 0 ? -1 : 1));
    hgeVector3 sum = {0};
    for (int i = 0; i < 3; i++) {
        face->corners[i] =
            varying_of(recording, &mesh->vertices[mesh->indices[first_index + i]], triangle[i]);
        sum = plus(sum, face->corners[i].normal);
    }
    for (Varying *corner = face->corners; corner < face->corners + 3; corner++) {
        bool has_normal = dot(corner->normal, corner->normal) > 0;
        corner->normal = has_normal ? times(corner->normal, dot(sum, flat) < 0 ? -1 : 1) : flat;
    }
    face->right = face->up = (hgeVector3){0};
    const Varying *at = face->corners;
    face->bounds = find_map_bounds((const float[]){at[0].u, at[1].u, at[2].u},
                                   (const float[]){at[0].v, at[1].v, at[2].v}, mesh->is_sprite);
    if (recording->material.is_bumpy)
        find_map_axes(face, flat, mesh->material);
    return true;
}

enum {
    VARYING_FLOATS = sizeof(Varying) / sizeof(float)
};

static LitVertex vertex_at(const Face *face, const CutCorner *corner)
{
    LitVertex vertex = {subpixel_of(corner->x / corner->w),
                        subpixel_of(corner->y / corner->w),
                        (float)(corner->z / corner->w),
                        (float)(1 / corner->w),
                        .right = face->right,
                        .up = face->up,
                        .bounds = face->bounds};
    float at[3][VARYING_FLOATS], mixed[VARYING_FLOATS];
    float first = (float)corner->shares[0], second = (float)corner->shares[1];
    memcpy(at, face->corners, sizeof at);
    for (int i = 0; i < VARYING_FLOATS; i++)
        mixed[i] = at[0][i] * (1 - first - second) + at[1][i] * first + at[2][i] * second;
    memcpy(&vertex.varying, mixed, sizeof mixed);
    return vertex;
}

// Whether the triangles a-b-c and c-d-a are a parallelogram, on the screen and in all that varies.
static bool form_a_quad(const LitVertex *first, const LitVertex *second)
{
    const LitVertex *quad[] = {&first[0], &first[1], &first[2], &second[1]};
    float at[4][VARYING_FLOATS];
    bool alike = second[0].x == first[2].x && second[0].y == first[2].y &&
                 second[2].x == first[0].x && second[2].y == first[0].y &&
                 abs(quad[0]->x + quad[2]->x - quad[1]->x - quad[3]->x) <= MAX_SKEW &&
                 abs(quad[0]->y + quad[2]->y - quad[1]->y - quad[3]->y) <= MAX_SKEW;
    for (int i = 0; alike && i < 4; i++) {
        alike = quad[i]->inverse_w == first->inverse_w;
        memcpy(at[i], &quad[i]->varying, sizeof at[i]);
    }
    for (int i = 0; alike && i < VARYING_FLOATS; i++)
        alike = fabsf(at[0][i] + at[2][i] - at[1][i] - at[3][i]) <=
                1e-6f * (fabsf(at[0][i]) + fabsf(at[2][i]) + 1);
    return alike;
}

// Whether, at some corner, a step of one pixel crosses so many texels of a map of this size that
// the renderers would take a smaller level.
static bool is_shrunken(const LitVertex vertices[3], Footprint size)
{
    const int corners = vertices[0].inverse_w == vertices[1].inverse_w &&
                                vertices[0].inverse_w == vertices[2].inverse_w
                            ? 1
                            : 3;
    for (int i = 0; i < corners; i++) {
        const LitVertex *from = &vertices[i];
        Stretch edges[2];
        for (int k = 0; k < 2; k++) {
            // Perspective changes how fast the map passes at this end of the edge.
            const LitVertex *to = &vertices[(i + 1 + k) % 3];
            const float pace = to->inverse_w / from->inverse_w;
            edges[k] = (Stretch){(float)(to->x - from->x), (float)(to->y - from->y),
                                 (to->varying.u - from->varying.u) * size.u * pace,
                                 (to->varying.v - from->varying.v) * size.v * pace};
        }
        const Stretch a = edges[0], b = edges[1];
        const float most = (a.x * b.y - b.x * a.y) * (FIRST_LEVEL_FOOTPRINT / SUBPIXELS);
        const float u_across = a.u * b.y - b.u * a.y, v_across = a.v * b.y - b.v * a.y,
                    u_down = b.u * a.x - a.u * b.x, v_down = b.v * a.x - a.v * b.x;
        if (most != 0 && max_float(u_across * u_across + v_across * v_across,
                                   u_down * u_down + v_down * v_down) >= most * most)
            return true;
    }
    return false;
}

static bool add_triangle(Recording *recording, const Face *face, const CutCorner *corners, int last)
{
    LitList *list = &recording->frame->list;
    if (list->triangles.count == TRIANGLES_WORTH_RUNNING)
        run(recording);
    int index = list->triangles.count;
    if (!ARRAY_RESERVE(list->vertices, 3 * index + 3) || !ARRAY_RESERVE(list->triangles, index + 1))
        return false;
    LitVertex *vertices = &list->vertices.items[list->vertices.count];
    vertices[0] = vertex_at(face, &corners[0]);
    vertices[1] = vertex_at(face, &corners[last - 1]);
    vertices[2] = vertex_at(face, &corners[last]);
    if (recording->size_without_levels.u > 0 &&
        is_shrunken(vertices, recording->size_without_levels)) {
        hge_lit_add_levels(&recording->material);
        recording->size_without_levels = (Footprint){0};
        recording->has_batch = false;
    }
    if (!recording->has_batch &&
        !ARRAY_PUSH(list->batches, (LitBatch){recording->material, index, 0}))
        return false;
    recording->has_batch = true;
    list->vertices.count += 3;

    LitTriangle *triangle = &list->triangles.items[list->triangles.count++];
    *triangle = (LitTriangle){list->batches.count - 1, JOINT_NONE};
    if (list->batches.items[triangle->batch].count++ && triangle[-1].joint == JOINT_NONE &&
        form_a_quad(vertices - 3, vertices)) {
        triangle[-1].joint = JOINT_FIRST;
        triangle->joint = JOINT_SECOND;
    }
    return true;
}

static bool is_outside(const Frustum *frustum, const CutCorner *corners, int count)
{
    int beyond[4] = {0};
    for (const CutCorner *corner = corners; corner < corners + count; corner++) {
        beyond[0] += corner->x <= (double)frustum->left * corner->w;
        beyond[1] += corner->x >= (double)frustum->right * corner->w;
        beyond[2] += corner->y <= (double)frustum->top * corner->w;
        beyond[3] += corner->y >= (double)frustum->bottom * corner->w;
    }
    return max_int(max_int(beyond[0], beyond[1]), max_int(beyond[2], beyond[3])) == count;
}

static bool add_mesh(Recording *recording)
{
    const Frame *frame = recording->frame;
    // The renderers clip to the screen, and a quad that is left whole is drawn faster.
    const Frustum guard_band = {frame->frustum.matrix, -GUARD_BAND, -GUARD_BAND, GUARD_BAND,
                                GUARD_BAND};
    for (int i = 0; i <= recording->placed->mesh->index_count - 3; i += 3) {
        hgeVector3 triangle[3];
        CutCorner corners[MAX_CUT_CORNERS];
        int count = hge_lit_triangle_at(frame, recording->placed, i, triangle)
                        ? hge_frustum_cut(&guard_band, triangle, corners)
                        : 0;
        Face face;
        if (count < 3 || is_outside(&frame->frustum, corners, count) ||
            !make_face(recording, i, triangle, &face))
            continue;
        for (int last = 2; last < count; last++) {
            if (!add_triangle(recording, &face, corners, last))
                return false;
        }
    }
    return true;
}

// Normals are transformed by the cofactors, which keep them square to a stretched surface.
static void prepare(Recording *recording, const Placed *placed)
{
    const hgeMatrix *transform = &placed->mesh->transform;
    for (int i = 0; i < 3; i++) {
        hgeVector3 column =
            cross(column_of(transform, (i + 1) % 3), column_of(transform, (i + 2) % 3));
        memcpy(recording->for_normals.m[i], &column, sizeof column);
    }
    recording->winding =
        dot(column_of(transform, 0), column_of(&recording->for_normals, 0)) < 0 ? -1 : 1;
    if (!recording->placed || recording->placed->mesh->material != placed->mesh->material ||
        recording->placed->mesh->blend != placed->mesh->blend) {
        recording->material = hge_lit_material(placed->mesh->material, placed->mesh->blend);
        recording->size_without_levels = hge_lit_size_without_levels(&recording->material);
        recording->has_batch = false;
    }
    recording->placed = placed;
}

void hge_lit_draw_meshes(Frame *frame)
{
    Recording recording = {.frame = frame};
    for (int i = 0; i < frame->meshes.count; i++) {
        if (!frame->meshes.items[i].is_seen)
            continue;
        prepare(&recording, &frame->meshes.items[i]);
        if (!add_mesh(&recording))
            break;
    }
    run(&recording);
}
