#include "hge/gfx/cpu/lit.h"

#include "hge/base/vector3.h"
#include "hge/gfx/cpu/lit_walls.h"
#include "hge/gfx/cpu/surface.h"
#include "hge/platform/workers.h"

enum {
    BLOCK_COLUMNS = 64 // lights are sorted out for blocks of this width
};

typedef ARRAY(float) Depths;

static struct {
    ARRAY(int) bins[MAX_BANDS]; // the triangles that touch each band
    Depths atlas, depths;
    ARRAY(WallSectors) sectors; // for each light
    // The lights' spheres, side by side so that several are tested at once.
    float xs[HGE_MAX_LIGHTS], ys[HGE_MAX_LIGHTS], zs[HGE_MAX_LIGHTS], squares[HGE_MAX_LIGHTS];
    int atlas_pitch;
    const DepthList *depth_list;
    const LitList *list;
    const Kernels *kernels;
} state;

static int empty_bins(int height)
{
    int count = (height + BAND_ROWS - 1) / BAND_ROWS;
    for (int band = 0; band < count; band++)
        state.bins[band].count = 0;
    return count;
}

static bool add_to_bins(int triangle, Box box)
{
    for (int band = box.top >> BAND_SHIFT; !box_is_empty(box) && band * BAND_ROWS < box.bottom;
         band++) {
        if (!ARRAY_PUSH(state.bins[band], triangle))
            return false;
    }
    return true;
}

static Box rows_of(int band, Box clip)
{
    return box_intersection(clip,
                            (Box){clip.left, band * BAND_ROWS, clip.right, (band + 1) * BAND_ROWS});
}

static void clear_depths(float *depths, ptrdiff_t pitch, Box box)
{
    for (int y = box.top; y < box.bottom; y++) {
        for (int x = box.left; x < box.right; x++)
            depths[y * pitch + x] = 1;
    }
}

// False if the shape has no pixels there.
static bool outline(const Point *corners, int count, Box clip, Spans *spans, Shares *shares)
{
    Point origin = corners[0], first = corners[1], second = corners[2];
    int64_t area = area_between(origin, first, second);
    if (area == 0 ||
        !hge_find_spans(corners, count, box_intersection(clip, box_around(corners, count)), spans))
        return false;
    double scale = SUBPIXELS / (double)area;
    *shares =
        (Shares){(float)origin.x / SUBPIXELS - 0.5f,
                 (float)origin.y / SUBPIXELS - 0.5f,
                 {(float)((second.y - origin.y) * scale), (float)((origin.y - first.y) * scale)},
                 {(float)((origin.x - second.x) * scale), (float)((first.x - origin.x) * scale)}};
    return true;
}

static void depth_corners(const DepthVertex *vertices, Point corners[3])
{
    for (int i = 0; i < 3; i++)
        corners[i] = (Point){vertices[i].x, vertices[i].y};
}

static void draw_depths(const DepthVertex *vertices, Box box)
{
    Point corners[3];
    Spans spans;
    Shares shares;
    depth_corners(vertices, corners);
    if (!outline(corners, 3, box, &spans, &shares))
        return;
    const float origin = vertices->depth, first = vertices[1].depth - origin,
                second = vertices[2].depth - origin;
    const float dx = first * shares.dx[0] + second * shares.dx[1],
                dy = first * shares.dy[0] + second * shares.dy[1];
    for (int y = spans.box.top; y < spans.box.bottom; y++) {
        float *row = state.atlas.items + (ptrdiff_t)y * state.atlas_pitch;
        const float start = origin + ((float)y - shares.origin_y) * dy;
        for (int x = spans.left[y % BAND_ROWS], end = spans.right[y % BAND_ROWS]; x < end; x++)
            row[x] = min_float(start + ((float)x - shares.origin_x) * dx, row[x]);
    }
}

static void cut_out_corners(const CutOutVertex *vertices, Point corners[3])
{
    for (int i = 0; i < 3; i++)
        corners[i] = (Point){vertices[i].at.x, vertices[i].at.y};
}

static void draw_cut_out(const CutOutVertex *vertices, Box box)
{
    Point corners[3];
    CutOut cut_out = {.vertices = vertices,
                      .nearest = state.depth_list->nearest,
                      .atlas = state.atlas.items,
                      .pitch = state.atlas_pitch};
    cut_out_corners(vertices, corners);
    if (outline(corners, 3, box, &cut_out.spans, &cut_out.shares))
        state.kernels->cast_cut_out(&cut_out);
}

static void fill_depth_band(int band, int worker)
{
    (void)worker;
    const DepthList *list = state.depth_list;
    const Box rows = rows_of(band, (Box){0, 0, list->width, list->height});
    if (list->starts)
        clear_depths(state.atlas.items, list->width, rows);
    for (int i = 0; i < state.bins[band].count; i++) {
        const int first = state.bins[band].items[i] * 3;
        if (first < list->vertices.count)
            draw_depths(&list->vertices.items[first], rows);
        else
            draw_cut_out(&list->cut_outs.items[first - list->vertices.count], rows);
    }
}

// The cut-outs are numbered after the other triangles.
bool hge_cpu_run_depths(const DepthList *list, const Kernels *kernels)
{
    int bands = empty_bins(list->height);
    bool ready = ARRAY_RESERVE(state.atlas, list->width * list->height);
    for (int first = 0; ready && first < list->vertices.count + list->cut_outs.count; first += 3) {
        Point corners[3];
        if (first < list->vertices.count)
            depth_corners(&list->vertices.items[first], corners);
        else
            cut_out_corners(&list->cut_outs.items[first - list->vertices.count], corners);
        ready = add_to_bins(first / 3, box_intersection(box_around(corners, 3),
                                                        (Box){0, 0, list->width, list->height}));
    }
    state.depth_list = list;
    state.kernels = kernels;
    state.atlas_pitch = list->width;
    if (ready)
        hge_workers_run(fill_depth_band, bands);
    return ready;
}

// Around what a block of pixels shows of the world. False if the horizon may run through it.
static bool find_block_bounds(const LitShape *shape, Bounds *bounds)
{
    const LitVertex *v = shape->vertices;
    const Shares *shares = &shape->shares;
    for (int i = 0; i < 4; i++) {
        float x = (float)(i & 1 ? shape->box.right : shape->box.left - 1) - shares->origin_x;
        float y = (float)(i & 2 ? shape->box.bottom : shape->box.top - 1) - shares->origin_y;
        float first = x * shares->dx[0] + y * shares->dy[0],
              second = x * shares->dx[1] + y * shares->dy[1];
        float sum = (1 - first - second) * v[0].inverse_w + first * v[1].inverse_w +
                    second * v[2].inverse_w;
        if (!(sum > 0))
            return false;
        hgeVector3 origin = v->varying.position;
        bounds_add(
            bounds,
            plus(origin,
                 plus(times(minus(v[1].varying.position, origin), first * v[1].inverse_w / sum),
                      times(minus(v[2].varying.position, origin), second * v[2].inverse_w / sum))));
    }
    return true;
}

static void choose_lights(LitShape *shape, bool is_whole, const Bounds *whole)
{
    Bounds bounds = NO_BOUNDS;
    if (is_whole || !find_block_bounds(shape, &bounds))
        bounds = *whole;
    shape->light_count = 0;
    const int count = shape->list->lights.count;
    int32_t reaches[HGE_MAX_LIGHTS];
    for (int i = 0; i < count; i++)
        reaches[i] =
            bounds_distance_squared(&bounds, (hgeVector3){state.xs[i], state.ys[i], state.zs[i]}) <=
            state.squares[i];
    for (int i = 0; i < count; i++) {
        if (!reaches[i])
            continue;
        const LitLight *light = &shape->list->lights.items[i];
        const Shading walls = light->has_walls != 0
                                  ? hge_walls_shading(&state.sectors.items[i], light, &bounds)
                                  : SHADES_NONE;
        if (walls != SHADES_ALL)
            shape->lights[shape->light_count++] = (BlockLight){(uint16_t)i, walls == SHADES_SOME};
    }
}

// Gives the count of its corners.
static int find_corners(const LitList *list, int triangle, Point corners[4], Bounds *bounds)
{
    const LitVertex *vertices = &list->vertices.items[(ptrdiff_t)triangle * 3];
    int count = list->triangles.items[triangle].joint == JOINT_FIRST ? 4 : 3;
    for (int i = 0; i < count; i++) {
        const LitVertex *vertex = &vertices[i == 3 ? 4 : i];
        corners[i] = (Point){vertex->x, vertex->y};
        if (bounds)
            bounds_add(bounds, vertex->varying.position);
    }
    return count;
}

static bool is_flat(const LitVertex *v)
{
    const hgeVector3 normal = v->varying.normal;
    bool flat = fabsf(dot(normal, v->right)) + fabsf(dot(normal, v->up)) < 1e-5f;
    for (int i = 1; i < 3; i++)
        flat &= v[i].varying.normal.x == normal.x && v[i].varying.normal.y == normal.y &&
                v[i].varying.normal.z == normal.z;
    return flat;
}

static void draw_shape(LitShape *shape, int triangle, Box box)
{
    const LitList *list = shape->list;
    Point corners[4];
    Spans spans;
    Bounds whole = NO_BOUNDS;
    const int count = find_corners(list, triangle, corners, &whole);
    if (!outline(corners, count, box, &spans, &shape->shares))
        return;
    shape->material = &list->batches.items[list->triangles.items[triangle].batch].material;
    shape->vertices = &list->vertices.items[(ptrdiff_t)triangle * 3];
    shape->is_flat = is_flat(shape->vertices);
    shape->spans = &spans;
    box = spans.box;
    const Box all = box_around(corners, count);
    const bool is_small = max_int(all.right - all.left, all.bottom - all.top) < BAND_ROWS;
    for (int left = box.left; left < box.right; left += BLOCK_COLUMNS) {
        shape->box = (Box){left, box.top, min_int(left + BLOCK_COLUMNS, box.right), box.bottom};
        choose_lights(shape, is_small, &whole);
        state.kernels->shade(shape);
    }
    shape->spans = NULL;
}

static void fill_lit_band(int band, int worker)
{
    (void)worker;
    const LitList *list = state.list;
    const Level *canvas = &surface_of(list->target)->levels[0];
    const Box rows = rows_of(band, list->clip);
    LitShape shape = {.list = list,
                      .pixels = canvas->origin,
                      .depths = list->tests_depth ? state.depths.items : NULL,
                      .pitch = canvas->pitch,
                      .atlas = state.atlas.items,
                      .atlas_pitch = (uint32_t)state.atlas_pitch};
    if (list->starts && shape.depths)
        clear_depths(shape.depths, shape.pitch, rows);
    for (int i = 0; i < state.bins[band].count; i++)
        draw_shape(&shape, state.bins[band].items[i], rows);
}

static bool prepare_lights(const LitList *list)
{
    if (!ARRAY_RESERVE(state.sectors, list->lights.count))
        return false;
    for (int i = 0; i < list->lights.count; i++) {
        const LitLight *light = &list->lights.items[i];
        state.xs[i] = light->position.x;
        state.ys[i] = light->position.y;
        state.zs[i] = light->position.z;
        state.squares[i] =
            light->kind == HGE_LIGHT_SKY ? INFINITY : light->far * light->far * 1.001f;
        if (light->has_walls != 0)
            hge_wall_sectors_find(&state.sectors.items[i], light);
    }
    return true;
}

void hge_cpu_run_lit(const LitList *list, const Kernels *kernels)
{
    const Level *canvas = &surface_of(list->target)->levels[0];
    int bands = empty_bins(canvas->height);
    bool ready = !list->tests_depth || ARRAY_RESERVE(state.depths, canvas->pitch * canvas->height);
    ready = ready && prepare_lights(list);
    for (int i = 0; ready && i < list->triangles.count; i++) {
        Point corners[4];
        int count = find_corners(list, i, corners, NULL);
        ready = list->triangles.items[i].joint == JOINT_SECOND ||
                add_to_bins(i, box_intersection(box_around(corners, count), list->clip));
    }
    state.list = list;
    state.kernels = kernels;
    if (ready)
        hge_workers_run(fill_lit_band, bands);
}

void hge_cpu_lit_free(void)
{
    for (int band = 0; band < MAX_BANDS; band++)
        ARRAY_FREE(state.bins[band]);
    ARRAY_FREE(state.atlas);
    ARRAY_FREE(state.depths);
    ARRAY_FREE(state.sectors);
}
