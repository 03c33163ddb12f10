#include "helpers/scene/stage.h"

#include "hge/base/vector3.h"

#include <limits.h>
#include <string.h>

bool hge_stage_reserve_quads(Stage *stage, int count)
{
    static const uint32_t corners[] = {0, 1, 2, 2, 3, 0};
    if (!ARRAY_RESERVE(stage->quad_indices, 6 * count))
        return false;
    for (int *filled = &stage->quad_indices.count; *filled < 6 * count; ++*filled)
        stage->quad_indices.items[*filled] = (uint32_t)*filled / 6 * 4 + corners[*filled % 6];
    return true;
}

static hgeLitWall reversed(const hgeLitWall *wall)
{
    return (hgeLitWall){wall->x2, wall->y2, wall->x1, wall->y1, wall->bottom, wall->top};
}

// A wall stops the light that comes from inside, so that what the outline surrounds stays lit.
void hge_stage_add_outline(Stage *stage, const hgeVector *points, int count, float height,
                           const hgeMatrix *transform)
{
    Walls *kept = count == 2 ? &stage->lines : &stage->walls;
    if (!points || count < 2 || !ARRAY_RESERVE(*kept, kept->count + count))
        return;
    hgeLitWall *walls = kept->items + kept->count;
    kept->count += count;
    float area = 0;
    for (int i = 0; i < count; i++) {
        hgeVector next = points[(i + 1) % count];
        hgeVector3 from = transformed(transform, (hgeVector3){points[i].x, points[i].y, 0});
        hgeVector3 to = transformed(transform, (hgeVector3){next.x, next.y, 0});
        walls[i] = (hgeLitWall){from.x, from.y, to.x, to.y, from.z, from.z + max_float(height, 0)};
        area +=
            (from.x - walls->x1) * (to.y - walls->y1) - (from.y - walls->y1) * (to.x - walls->x1);
    }
    for (hgeLitWall *wall = walls; area < 0 && wall < walls + count; wall++)
        *wall = reversed(wall);
}

static bool runs_forwards(const hgeLitWall *wall)
{
    return wall->x1 != wall->x2 ? wall->x1 < wall->x2 : wall->y1 < wall->y2;
}

// Whichever way they run. By their bytes, which gives even NaNs an order.
static int compare_places(const void *first, const void *second)
{
    const hgeLitWall a = runs_forwards(first) ? *(const hgeLitWall *)first : reversed(first);
    const hgeLitWall b = runs_forwards(second) ? *(const hgeLitWall *)second : reversed(second);
    const void *a_bytes = &a, *b_bytes = &b;
    return memcmp(a_bytes, b_bytes, sizeof a);
}

// A merge sort, as glibc's qsort() is, but that one allocates its second array in every call.
void hge_stage_sort(Stage *stage, void *items, int count, size_t size,
                    int (*compare)(const void *, const void *))
{
    const size_t total = (size_t)count * size;
    if (count < 2 || total > INT_MAX || !ARRAY_RESERVE(stage->sorting, (int)total))
        return;
    char *from = items, *to = stage->sorting.items;
    for (size_t run = size; run < total; run *= 2) {
        for (size_t at = 0; at < total;) {
            const size_t middle = at + run < total ? at + run : total,
                         end = middle + run < total ? middle + run : total;
            for (size_t left = at, right = middle; at < end; at += size) {
                bool takes_left =
                    right == end || (left < middle && compare(from + left, from + right) <= 0);
                size_t *next = takes_left ? &left : &right;
                memcpy(to + at, from + *next, size);
                *next += size;
            }
        }
        char *merged = to;
        to = from;
        from = merged;
    }
    if (from != items)
        memcpy(items, from, total);
}

// Outlines that share an edge, as tiles do, become one, or each would shade the next.
static void drop_inner_walls(Stage *stage)
{
    Walls *walls = &stage->walls;
    hgeLitWall *items = walls->items;
    hge_stage_sort(stage, items, walls->count, sizeof *items, compare_places);
    int kept = 0;
    for (int i = 0; i < walls->count; i++) {
        if (kept && runs_forwards(&items[i]) != runs_forwards(&items[kept - 1]) &&
            compare_places(&items[i], &items[kept - 1]) == 0)
            kept--;
        else
            items[kept++] = items[i];
    }
    walls->count = kept;
}

void hge_stage_render(Stage *stage, hgeLitView view)
{
    drop_inner_walls(stage);
    for (int i = 0; i < stage->lines.count; i++)
        (void)ARRAY_PUSH(stage->walls, stage->lines.items[i]);
    view.meshes = stage->meshes.items;
    view.lights = stage->lights.items;
    view.walls = stage->walls.items;
    view.mesh_count = stage->meshes.count;
    view.light_count = stage->lights.count;
    view.wall_count = stage->walls.count;
    hgeGfx_RenderLit(&view);
    stage->meshes.count = stage->lights.count = stage->walls.count = stage->lines.count = 0;
}

void hge_stage_free(Stage *stage)
{
    ARRAY_FREE(stage->meshes);
    ARRAY_FREE(stage->lights);
    ARRAY_FREE(stage->walls);
    ARRAY_FREE(stage->lines);
    ARRAY_FREE(stage->quad_indices);
    ARRAY_FREE(stage->sorting);
}

void hge_vertices_of_quad(const hgeQuad *quad, hgeMeshVertex vertices[4])
{
    for (int i = 0; i < 4; i++) {
        const hgeVertex *corner = &quad->v[i];
        vertices[i] = (hgeMeshVertex){.position = {corner->x, corner->y, 0},
                                      .u = corner->tx,
                                      .v = corner->ty,
                                      .color = corner->col};
    }
}

hgeMaterial hge_material_for_sprite(const hgeMaterial *material, hgeTexture texture)
{
    hgeMaterial own = material ? *material : hgeMaterial_Make(0xFFFFFFFF);
    if (!material)
        own.specular.value = 0;
    if (texture.id)
        own.base_color.map = texture;
    own.one_sided = false;
    return own;
}
