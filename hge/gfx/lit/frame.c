// Placing a lit view's meshes in the world, and running the steps that draw it.
#include "hge/gfx/lit/frame.h"

#include "hge/base/error.h"
#include "hge/base/srgb.h"
#include "hge/gfx/draw_list.h"
#include "hge/gfx/pass.h"

#include <limits.h>
#include <string.h>

static Frame kept;

static bool is_usable(const hgeLitMesh *mesh)
{
    static bool told;
    if (mesh->vertex_count <= 0 || mesh->index_count < 3)
        return false;
    if (!mesh->vertices || !mesh->indices || !mesh->material)
        hge_error_once(&told, "a lit mesh needs its vertices, its indices and a material");
    else if (mesh->vertex_count > HGE_MAX_MESH_VERTICES)
        hge_error_once(&told, "a mesh of %d vertices is over the limit of %d", mesh->vertex_count,
                       HGE_MAX_MESH_VERTICES);
    else
        return true;
    return false;
}

// The parts of a mesh with several materials do.
static bool share_positions(const hgeLitMesh *a, const hgeLitMesh *b)
{
    bool same = a->vertices == b->vertices && a->vertex_count == b->vertex_count;
    for (int i = 0; same && i < 16; i++)
        same = a->transform.m[i / 4][i % 4] == b->transform.m[i / 4][i % 4];
    return same;
}

static bool place(Frame *frame, const hgeLitMesh *mesh)
{
    Placed placed = {mesh, frame->positions.count, NO_BOUNDS, false};
    int last = frame->meshes.count - 1;
    if (last >= 0 && share_positions(frame->meshes.items[last].mesh, mesh)) {
        placed = frame->meshes.items[last];
        placed.mesh = mesh;
        return ARRAY_PUSH(frame->meshes, placed);
    }
    int64_t wanted = (int64_t)placed.first_position + mesh->vertex_count;
    if (wanted > INT_MAX || !ARRAY_RESERVE(frame->positions, (int)wanted))
        return false;
    for (int i = 0; i < mesh->vertex_count; i++) {
        hgeVector3 position = transformed(&mesh->transform, mesh->vertices[i].position);
        frame->positions.items[frame->positions.count++] = position;
        if (isfinite(position.x + position.y + position.z))
            bounds_add(&placed.bounds, position);
    }
    placed.is_seen = hge_frustum_may_hold(&frame->frustum, &placed.bounds);
    if (placed.is_seen)
        bounds_add_bounds(&frame->seen, &placed.bounds, NULL);
    return ARRAY_PUSH(frame->meshes, placed);
}

bool hge_lit_triangle_at(const Frame *frame, const Placed *placed, int first_index,
                         hgeVector3 triangle[3])
{
    static bool told;
    const hgeLitMesh *mesh = placed->mesh;
    for (int i = 0; i < 3; i++) {
        uint32_t index = mesh->indices[first_index + i];
        if (index >= (uint32_t)mesh->vertex_count) {
            hge_error_once(&told, "index %u is out of range: its mesh has %d vertices", index,
                           mesh->vertex_count);
            return false;
        }
        triangle[i] = frame->positions.items[placed->first_position + (int)index];
    }
    return true;
}

static Box find_clip(const hgeLitView *view, const hgeMatrix *to_subpixels)
{
    if (view->width == 0)
        return hge_recorder.clip;
    Bounds area = NO_BOUNDS;
    bounds_add_bounds(
        &area, &(Bounds){{view->x, view->y, 0}, {view->x + view->width, view->y + view->height, 0}},
        to_subpixels);
    return box_intersection(hge_recorder.clip, (Box){first_pixel(subpixel_of(area.low.x)),
                                                     first_pixel(subpixel_of(area.low.y)),
                                                     first_pixel(subpixel_of(area.high.x)),
                                                     first_pixel(subpixel_of(area.high.y))});
}

static void start(Frame *frame, const hgeLitView *view)
{
    const Affine *to = &hge_pass.to_subpixels;
    const hgeMatrix to_subpixels = {
        {{to->xx, to->yx, 0, 0}, {to->xy, to->yy, 0, 0}, {0, 0, 1, 0}, {to->dx, to->dy, 0, 1}}};
    const Box clip = find_clip(view, &to_subpixels);
    frame->view = view;
    frame->frustum = (Frustum){hgeMatrix_Multiply(to_subpixels, view->projection),
                               (float)clip.left * SUBPIXELS, (float)clip.top * SUBPIXELS,
                               (float)clip.right * SUBPIXELS, (float)clip.bottom * SUBPIXELS};
    frame->seen = NO_BOUNDS;
    frame->meshes.count = frame->positions.count = 0;

    // The eye is what would be projected to no depth and no w: a point, or else a direction.
    hgeMatrix inverse = hgeMatrix_Invert(view->projection);
    LitList *list = &frame->list;
    list->eye = times(column_of(&inverse, 2), -1);
    list->eye_w = -inverse.m[2][3];
    float size = length_of(list->eye) + fabsf(list->eye_w);
    list->eye = times(list->eye, 1 / size);
    list->eye_w /= size;
    list->target = hge_pass.target;
    list->clip = clip;
    list->starts = true;
    list->tests_depth = !view->in_order;
    list->nearest = hge_pass.filter_style;
    list->ambient = times(linear_color(view->ambient_color), max_float(view->ambient_intensity, 0));
}

void hgeGfx_RenderLit(const hgeLitView *view)
{
    if (!view || !view->meshes || !hge_pass.target)
        return;
    Frame *frame = &kept;
    start(frame, view);
    for (int i = 0; i < view->mesh_count; i++) {
        if (is_usable(&view->meshes[i]) && !place(frame, &view->meshes[i]))
            return;
    }
    if (box_is_empty(frame->list.clip) || bounds_are_empty(&frame->seen) ||
        !hge_lit_add_lights(frame) || !hge_pass.target)
        return;
    hge_list_flush();
    hge_lit_draw_shadow_maps(frame);
    hge_lit_draw_meshes(frame);
}

void hge_lit_free(void)
{
    ARRAY_FREE(kept.meshes);
    ARRAY_FREE(kept.positions);
    ARRAY_FREE(kept.list.lights);
    ARRAY_FREE(kept.list.batches);
    ARRAY_FREE(kept.list.triangles);
    ARRAY_FREE(kept.list.vertices);
    ARRAY_FREE(kept.depths.vertices);
    ARRAY_FREE(kept.depths.cut_outs);
}
