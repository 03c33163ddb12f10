// Shadow maps: the depths of meshes and low walls as each light sees them, side by side in an
// atlas.
#include "hge/gfx/lit/frame.h"

#include "hge/base/error.h"

enum {
    USUAL_SIZE = 1024,
    LARGEST_ATLAS = 8192,
};

static bool is_low_caster(const hgeLitWall *wall, const LitLight *light)
{
    return !wall_is_endless(wall) && hge_lit_wall_faces(wall, light);
}

static Bounds bounds_of_wall(const hgeLitWall *wall)
{
    Bounds bounds = NO_BOUNDS;
    bounds_add(&bounds, (hgeVector3){wall->x1, wall->y1, wall->bottom});
    bounds_add(&bounds, (hgeVector3){wall->x2, wall->y2, wall->top});
    return bounds;
}

static void add_if_reached(Bounds *casters, const Bounds *bounds, const LitLight *light,
                           const hgeMatrix *to_light)
{
    if (light_is_sky(light) ||
        bounds_distance_squared(bounds, light->position) <= light->far * light->far)
        bounds_add_bounds(casters, bounds, to_light);
}

static Bounds find_casters(const Frame *frame, const LitLight *light, const hgeMatrix *to_light)
{
    Bounds casters = NO_BOUNDS;
    for (int i = 0; i < frame->meshes.count; i++) {
        if (frame->meshes.items[i].mesh->casts_shadows)
            add_if_reached(&casters, &frame->meshes.items[i].bounds, light, to_light);
    }
    for (int i = 0; frame->view->walls && i < frame->view->wall_count; i++) {
        Bounds bounds = bounds_of_wall(&frame->view->walls[i]);
        if (is_low_caster(&frame->view->walls[i], light))
            add_if_reached(&casters, &bounds, light, to_light);
    }
    return casters;
}

static void set_row(hgeMatrix *matrix, int row, hgeVector3 axis, hgeVector3 origin, float offset)
{
    matrix->m[0][row] = axis.x;
    matrix->m[1][row] = axis.y;
    matrix->m[2][row] = axis.z;
    matrix->m[3][row] = offset - dot(axis, origin);
}

// Around what the camera sees, from the light.
static Bounds find_receivers(const Frame *frame, const hgeMatrix *to_light)
{
    const Frustum *frustum = &frame->frustum;
    hgeMatrix back = hgeMatrix_Multiply(*to_light, hgeMatrix_Invert(frustum->matrix));
    Bounds screen = {{frustum->left, frustum->top, 0}, {frustum->right, frustum->bottom, 1}};
    Bounds in_view = NO_BOUNDS;
    for (int i = 0; i < 8; i++)
        bounds_add(&in_view, hgeMatrix_TransformPoint(back, bounds_corner(&screen, i)));
    return in_view;
}

static void narrow(Bounds *bounds, Bounds other)
{
    bounds->low.x = max_float(other.low.x, bounds->low.x);
    bounds->low.y = max_float(other.low.y, bounds->low.y);
    bounds->high.x = min_float(other.high.x, bounds->high.x);
    bounds->high.y = min_float(other.high.y, bounds->high.y);
}

// The map covers only where casters and what is seen lie behind each other.
static bool fit_flat_map(const Frame *frame, LitLight *light, const hgeMatrix *to_light,
                         Bounds area)
{
    Bounds seen = NO_BOUNDS;
    bounds_add_bounds(&seen, &frame->seen, to_light);
    narrow(&area, seen);
    narrow(&area, find_receivers(frame, to_light));
    hgeVector3 size = minus(area.high, area.low), middle = times(plus(area.low, area.high), 0.5f);
    if (!(size.x >= 0 && size.y >= 0 && size.x + size.y > 0))
        return false;
    // With a rim of empty texels, which is what lies beyond the map is then compared with.
    float scale = 2 * (1 - 6 / light->map_size) / max_float(size.x, size.y);
    light->map_right = times(light->map_right, scale);
    light->map_up = times(light->map_up, scale);
    light->map_x = -middle.x * scale;
    light->map_y = -middle.y * scale;
    light->map_texel = 2 / (scale * light->map_size);
    light->depth_scale = 0.98f / (size.z + light->map_texel);
    light->depth_offset = 0.01f - area.low.z * light->depth_scale;
    return true;
}

// False if the light needs no map.
static bool aim(const Frame *frame, LitLight *light, int size)
{
    hgeVector3 way = light->direction;
    light->map_right = normalized(
        cross(way, fabsf(way.z) < 0.99f ? (hgeVector3){0, 0, 1} : (hgeVector3){0, 1, 0}));
    light->map_up = cross(light->map_right, way);
    hgeMatrix to_light = hgeMatrix_Identity();
    set_row(&to_light, 0, light->map_right, light->position, 0);
    set_row(&to_light, 1, light->map_up, light->position, 0);
    set_row(&to_light, 2, way, light->position, 0);
    Bounds casters = find_casters(frame, light, &to_light);
    light->map_size = (float)size * (light->map_kind == SHADOW_MAP_CUBE ? 0.5f : 1);
    if (bounds_are_empty(&casters))
        return false;
    if (light->map_kind == SHADOW_MAP_FLAT)
        return fit_flat_map(frame, light, &to_light, casters);

    float spread = 1;
    if (light->map_kind == SHADOW_MAP_CONE)
        spread = max_float(tanf(acosf(light->cone_edge)), 1e-3f);
    light->map_right = times(light->map_right, 1 / spread);
    light->map_up = times(light->map_up, 1 / spread);
    light->map_texel = 2 * spread / light->map_size;
    // A cube's corners are farther than its faces by the root of 3.
    float near = max_float(light->near * 0.57f, light->far / 4096), far = light->far * 1.02f;
    light->depth_offset = far / (far - near);
    light->depth_scale = -near * light->depth_offset;
    return near < far;
}

// `face` is 0 but for a cube.
static Frustum frustum_of(const LitLight *light, int face)
{
    static const hgeVector3 axes[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    hgeVector3 right = light->map_right, up = light->map_up, way = light->direction;
    int column = face % 3, row = face / 3;
    if (light->map_kind == SHADOW_MAP_CUBE) {
        way = times(axes[column], row ? -1 : 1);
        right = axes[(column + 1) % 3];
        up = axes[(column + 2) % 3];
    }
    bool flat = light->map_kind == SHADOW_MAP_FLAT;
    hgeMatrix to_map;
    set_row(&to_map, 0, right, light->position, light->map_x);
    set_row(&to_map, 1, up, light->position, light->map_y);
    set_row(&to_map, 2, times(way, flat ? light->depth_scale : light->depth_offset),
            light->position, flat ? light->depth_offset : light->depth_scale);
    set_row(&to_map, 3, times(way, flat ? 0 : 1), light->position, flat ? 1 : 0);

    float half = light->map_size * SUBPIXELS / 2;
    float left = light->map_left * SUBPIXELS + (float)column * 2 * half;
    float top = light->map_top * SUBPIXELS + (float)row * 2 * half;
    hgeMatrix to_atlas = {
        {{half, 0, 0, 0}, {0, half, 0, 0}, {0, 0, 1, 0}, {left + half, top + half, 0, 1}}};
    return (Frustum){hgeMatrix_Multiply(to_atlas, to_map), left, top, left + 2 * half,
                     top + 2 * half};
}

static bool run(DepthList *list)
{
    bool ran = hge_renderer->run_depths(list);
    list->starts = false;
    list->vertices.count = list->cut_outs.count = 0;
    return ran;
}

static DepthVertex depth_vertex_at(const CutCorner *corner)
{
    return (DepthVertex){subpixel_of(corner->x / corner->w), subpixel_of(corner->y / corner->w),
                         (float)(corner->z / corner->w)};
}

// Of the triangles that fan out from the first corner, three to each.
static const CutCorner *fan_corner(const CutCorner *corners, int index)
{
    return &corners[index % 3 ? index / 3 + index % 3 : 0];
}

static bool add_triangle(DepthList *list, const Frustum *frustum, const hgeVector3 triangle[3])
{
    CutCorner corners[MAX_CUT_CORNERS];
    int count = hge_frustum_cut(frustum, triangle, corners);
    for (int i = 0; i < 3 * (count - 2); i++) {
        if (!ARRAY_PUSH(list->vertices, depth_vertex_at(fan_corner(corners, i))))
            return false;
    }
    return list->vertices.count < 3 * TRIANGLES_WORTH_RUNNING || run(list);
}

static float value_at(const float values[3], const CutCorner *corner)
{
    return values[0] + (values[1] - values[0]) * (float)corner->shares[0] +
           (values[2] - values[0]) * (float)corner->shares[1];
}

static bool add_cut_out(DepthList *list, const Frustum *frustum, const hgeVector3 triangle[3],
                        const hgeLitMesh *mesh, int first_index, const Texture *map)
{
    float u[3], v[3];
    for (int i = 0; i < 3; i++) {
        const hgeMeshVertex *vertex = &mesh->vertices[mesh->indices[first_index + i]];
        u[i] = map_coordinate(mesh->material, vertex, 0);
        v[i] = map_coordinate(mesh->material, vertex, 1);
    }
    const MapBounds bounds = find_map_bounds(u, v, mesh->is_sprite);
    CutCorner corners[MAX_CUT_CORNERS];
    int count = hge_frustum_cut(frustum, triangle, corners);
    for (int i = 0; i < 3 * (count - 2); i++) {
        const CutCorner *corner = fan_corner(corners, i);
        if (!ARRAY_PUSH(list->cut_outs,
                        (CutOutVertex){depth_vertex_at(corner), (float)(1 / corner->w),
                                       value_at(u, corner), value_at(v, corner), bounds, map}))
            return false;
    }
    return list->cut_outs.count < 3 * TRIANGLES_WORTH_RUNNING || run(list);
}

static bool draw_casters(Frame *frame, const LitLight *light, const Frustum *frustum)
{
    bool going = true;
    for (const Placed *placed = frame->meshes.items;
         placed < frame->meshes.items + frame->meshes.count; placed++) {
        if (!placed->mesh->casts_shadows || !hge_frustum_may_hold(frustum, &placed->bounds))
            continue;
        const Texture *map = hge_lit_cut_out_map(placed->mesh->material);
        hgeVector3 triangle[3];
        for (int i = 0; going && i <= placed->mesh->index_count - 3; i += 3)
            going = !hge_lit_triangle_at(frame, placed, i, triangle) ||
                    (map ? add_cut_out(&frame->depths, frustum, triangle, placed->mesh, i, map)
                         : add_triangle(&frame->depths, frustum, triangle));
    }
    for (int i = 0; going && frame->view->walls && i < frame->view->wall_count; i++) {
        const hgeLitWall *wall = &frame->view->walls[i];
        const hgeVector3 strip[] = {{wall->x1, wall->y1, wall->bottom},
                                    {wall->x2, wall->y2, wall->bottom},
                                    {wall->x1, wall->y1, wall->top},
                                    {wall->x2, wall->y2, wall->top}};
        going = !is_low_caster(wall, light) || (add_triangle(&frame->depths, frustum, strip) &&
                                                add_triangle(&frame->depths, frustum, strip + 1));
    }
    return going;
}

// Gives each light that needs one a place, row by row.
static void lay_out(Frame *frame)
{
    static bool told;
    int asked = frame->view->shadow_size,
        size = asked ? clamp_int(asked, 64, 2048) & ~1 : USUAL_SIZE;
    DepthList *atlas = &frame->depths;
    int left = 0, top = 0, count = 0;
    atlas->width = atlas->height = 0;
    for (int i = 0; i < frame->list.lights.count; i++) {
        LitLight *light = &frame->list.lights.items[i];
        if (light->map_kind == SHADOW_MAP_NONE || !aim(frame, light, size) ||
            ++count > HGE_MAX_SHADOW_MAPS) {
            light->map_kind = SHADOW_MAP_NONE;
            continue;
        }
        int width = light->map_kind == SHADOW_MAP_CUBE ? size * 3 / 2 : size;
        if (left + width > LARGEST_ATLAS) {
            left = 0;
            top += size;
        }
        light->map_left = (float)left;
        light->map_top = (float)top;
        left += width;
        atlas->width = max_int(atlas->width, left);
        atlas->height = top + size;
    }
    if (count > HGE_MAX_SHADOW_MAPS)
        hge_error_once(&told, "meshes cast shadows for only the first %d lights of a view",
                       HGE_MAX_SHADOW_MAPS);
}

void hge_lit_draw_shadow_maps(Frame *frame)
{
    lay_out(frame);
    frame->depths.starts = true;
    frame->depths.nearest = frame->list.nearest;
    frame->depths.vertices.count = frame->depths.cut_outs.count = 0;
    bool drawn = frame->depths.width > 0;
    for (int i = 0; drawn && i < frame->list.lights.count; i++) {
        const LitLight *light = &frame->list.lights.items[i];
        int faces = light->map_kind == SHADOW_MAP_CUBE ? 6 : light->map_kind != SHADOW_MAP_NONE;
        for (int face = 0; drawn && face < faces; face++) {
            Frustum frustum = frustum_of(light, face);
            drawn = draw_casters(frame, light, &frustum);
        }
    }
    if (drawn && run(&frame->depths))
        return;
    for (int i = 0; i < frame->list.lights.count; i++)
        frame->list.lights.items[i].map_kind = SHADOW_MAP_NONE;
}
