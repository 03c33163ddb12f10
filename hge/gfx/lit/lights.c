// From the lights that reach into a view to their records.
#include "hge/gfx/lit/frame.h"

#include "hge/base/error.h"
#include "hge/base/srgb.h"

#include <string.h>

static bool reaches_view(const Frame *frame, const hgeLitLight *placed)
{
    const hgeLight *light = placed->light;
    hgeVector3 at = placed->position, way = placed->direction;
    if (!light || (unsigned)light->kind > HGE_LIGHT_SKY || !(light->color & 0xFFFFFF) ||
        !isfinite(dot(at, at) + dot(way, way)) ||
        (light->kind != HGE_LIGHT_OMNI && dot(way, way) == 0))
        return false;
    float far = light->far_clip;
    if (light->kind == HGE_LIGHT_SKY || !(far > 0))
        return true;
    hgeVector3 reach = {far, far, far};
    return bounds_distance_squared(&frame->seen, at) <= far * far &&
           hge_frustum_may_hold(&frame->frustum, &(Bounds){minus(at, reach), plus(at, reach)});
}

static float farthest_seen(const Frame *frame, hgeVector3 from)
{
    float farthest = 1e-12f;
    for (int i = 0; i < 8; i++)
        farthest = max_float(length_of(minus(bounds_corner(&frame->seen, i), from)), farthest);
    return farthest * 1.01f;
}

// The renderers apply the clip distances, so that these are sharp.
static void table_intensities(LitLight *record, hgeLight light, float range)
{
    light.near_clip = 0;
    for (uint32_t step = 0; step < COUNT_OF(record->intensities); step++) {
        uint32_t bits = TABLE_FIRST_BITS + (step << TABLE_SHIFT);
        float share;
        memcpy(&share, &bits, sizeof share);
        record->intensities[step] = hgeLight_GetIntensityAt(&light, min_float(share, 1) * range);
    }
}

static void table_cone(LitLight *record, const hgeLight *light)
{
    record->has_cone_table = 1;
    for (int step = 0; step < COUNT_OF(record->cone); step++) {
        const float root = min_float((float)step / CONE_STEPS, 1);
        record->cone[step] =
            hge_cone_share(light, record->cone_edge + (1 - root * root) / record->cone_scale);
    }
}

// Lights of one kind mostly come in a row. `before` is the light of the record before, or NULL.
static void describe(const Frame *frame, const hgeLitLight *placed, const hgeLight *before,
                     LitLight *record)
{
    const hgeLight *light = placed->light;
    memset(record, 0, offsetof(LitLight, intensities));
    record->kind = (float)light->kind;
    record->position = placed->position;
    record->direction = normalized(placed->direction);
    record->color = linear_color(light->color);
    float range = farthest_seen(frame, placed->position);
    record->far = range = light->far_clip > 0 ? min_float(light->far_clip, range) : range;
    record->near = light->near_clip > 0 ? light->near_clip : -1e30f;
    record->inverse_range = 1 / range;
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): unequal padding only costs time
    if (before && record[-1].far == range && memcmp(before, light, sizeof *light) == 0)
        memcpy(record->intensities, record[-1].intensities, sizeof record->intensities);
    else
        table_intensities(record, *light, range);

    float edge = clamp_float(light->cone_angle / 2, 0, TURN / 2);
    const bool has_curve = light->kind == HGE_LIGHT_SPOT && light->cone_falloff.curve;
    float full = has_curve ? 0 : clamp_float(edge - light->penumbra_angle, 0, edge);
    record->cone_edge = cosf(edge);
    record->cone_scale = 1 / max_float(cosf(full) - record->cone_edge, 1e-6f);
    if (has_curve)
        table_cone(record, light);
    if (!light->casts_shadows)
        return;
    hge_lit_table_walls(frame, record);
    const float widest_cone = 1.2f; // beyond which a flat map has too few texels in its middle
    if (light->kind == HGE_LIGHT_SKY)
        record->map_kind = SHADOW_MAP_FLAT;
    else
        record->map_kind =
            light->kind == HGE_LIGHT_SPOT && edge < widest_cone ? SHADOW_MAP_CONE : SHADOW_MAP_CUBE;
}

bool hge_lit_add_lights(Frame *frame)
{
    static bool told;
    const hgeLitView *view = frame->view;
    LitList *list = &frame->list;
    const hgeLight *before = NULL;
    list->lights.count = 0;
    for (int i = 0; view->lights && i < view->light_count; i++) {
        if (!reaches_view(frame, &view->lights[i]))
            continue;
        if (list->lights.count == HGE_MAX_LIGHTS) {
            hge_error_once(&told, "lights past the limit of %d in one view are left out",
                           HGE_MAX_LIGHTS);
            break;
        }
        if (!ARRAY_RESERVE(list->lights, list->lights.count + 1))
            return false;
        describe(frame, &view->lights[i], before, &list->lights.items[list->lights.count++]);
        before = view->lights[i].light;
    }
    return true;
}
