// LightObject and CameraObject.
#include "helpers/scene/opengex/import.h"

#include <string.h>

static int index_among(const char *word, const char *const *words)
{
    int index = 0;
    while (words[index] && strcmp(word, words[index]) != 0)
        index++;
    return words[index] ? index : -1;
}

// `unit` is that of its input. Without parameters, a ramp runs from `begin` to `end`.
static bool read_falloff(const Ddl *atten, float unit, float begin, float end, hgeFalloff *falloff)
{
    static const char *const curves[] = {"cubic",   "linear",         "smooth",
                                         "inverse", "inverse_square", NULL};
    const char *name = hge_ddl_text(atten, "curve", "linear");
    int curve = index_among(name, curves);
    if (curve < 0) {
        hge_error_at(atten->place, "there is no curve \"%.30s\"", name);
        return false;
    }
    *falloff = (hgeFalloff){.curve = curve ? (hgeFalloffCurve)curve : HGE_FALLOFF_SMOOTH,
                            .begin = begin,
                            .end = end,
                            .scale = unit,
                            .linear = curve == HGE_FALLOFF_INVERSE ? 1 : 0,
                            .quadratic = 1};
    return hge_gex_param(atten, "begin", unit, &falloff->begin) &&
           hge_gex_param(atten, "end", unit, &falloff->end) &&
           hge_gex_param(atten, "scale", unit, &falloff->scale) &&
           hge_gex_param(atten, "offset", 1, &falloff->offset) &&
           hge_gex_param(atten, "constant", 1, &falloff->constant) &&
           hge_gex_param(atten, "linear", 1, &falloff->linear) &&
           hge_gex_param(atten, "quadratic", 1, &falloff->quadratic) &&
           hge_gex_param(atten, "power", 1, &falloff->power);
}

// The format's angles are from the axis. Exporters give a ramp's two ends in either order.
static bool read_cone(const Import *import, const Ddl *atten, bool cosines, hgeLight *light)
{
    hgeFalloff *falloff = &light->cone_falloff;
    if (!read_falloff(atten, cosines ? 1 : import->radians, cosines ? 1 : 0, cosines ? 0 : 1,
                      falloff))
        return false;
    const float low = min_float(falloff->begin, falloff->end),
                high = max_float(falloff->begin, falloff->end);
    falloff->begin = cosines ? high : low;
    falloff->end = cosines ? low : high;
    const float full = cosines ? acosf(clamp_float(high, -1, 1)) : low,
                edge = cosines ? acosf(clamp_float(low, -1, 1)) : high;
    light->cone_falloff_takes_cosine = cosines;
    light->cone_angle = falloff->curve <= HGE_FALLOFF_SMOOTH ? 2 * edge : TURN / 2;
    light->penumbra_angle = edge - full;
    return true;
}

static bool read_atten(Import *import, const Ddl *atten, hgeLight *light)
{
    static const char *const kinds[] = {"distance", "angle", "cos_angle", NULL};
    const char *name = hge_ddl_text(atten, "kind", "distance");
    int kind = index_among(name, kinds);
    if (kind < 0)
        hge_error_at(atten->place, "an Atten has no kind \"%.30s\"", name);
    if (kind != 0)
        return kind > 0 && read_cone(import, atten, kind == 2, light);
    hgeFalloff *falloff = light->falloffs;
    while (falloff < light->falloffs + HGE_MAX_FALLOFFS && falloff->curve)
        falloff++;
    if (falloff == light->falloffs + HGE_MAX_FALLOFFS) {
        hge_gex_skip(import, atten, "curves after a light's fourth");
        return true;
    }
    if (!read_falloff(atten, import->metres, 0, import->metres, falloff))
        return false;
    if (falloff->curve <= HGE_FALLOFF_SMOOTH &&
        (light->far_clip == 0 || falloff->end < light->far_clip))
        light->far_clip = falloff->end;
    return true;
}

bool hge_gex_make_light(Import *import, Ddl *object)
{
    static const char *const types[] = {
        [HGE_LIGHT_OMNI] = "point", [HGE_LIGHT_SPOT] = "spot", [HGE_LIGHT_SKY] = "infinite", NULL};
    int kind = index_among(hge_ddl_text(object, "type", ""), types);
    if (kind < 0) {
        hge_error_at(object->place,
                     "a LightObject's type must be \"infinite\", \"point\" or \"spot\"");
        return false;
    }
    hgeLight *light = object->made = hge_arena_alloc(&import->scene->objects, sizeof *light);
    hgeVector3 color = {1, 1, 1};
    float intensity = 1;
    if (!light || !hge_gex_color(object, "light", &color) ||
        !hge_gex_param(object, "intensity", 1, &intensity))
        return false;
    uint32_t packed = hge_gex_pack(color, &intensity);
    *light = hgeLight_Make((hgeLightKind)kind, packed, intensity);
    light->casts_shadows = hge_ddl_number(object, "shadow", 1) != 0;
    for (const Ddl *child = object->first_child; child; child = child->next) {
        if (hge_ddl_is(child, "Texture"))
            hge_gex_skip(import, child, "projected textures");
        if (hge_ddl_is(child, "Atten") && !read_atten(import, child, light))
            return false;
    }
    return true;
}

bool hge_gex_make_camera(Import *import, Ddl *object)
{
    hgeSceneCamera *camera = object->made =
        hge_arena_alloc(&import->scene->objects, sizeof *camera);
    if (!camera)
        return false;
    *camera = hgeSceneCamera_MakePerspective(TURN / 6, 0.1f, 1000);
    float across = 0, down = 0;
    if (!hge_gex_param(object, "fov", import->radians, &across) ||
        !hge_gex_param(object, "fovx", import->radians, &across) ||
        !hge_gex_param(object, "fovy", import->radians, &down) ||
        !hge_gex_param(object, "near", import->metres, &camera->near_clip) ||
        !hge_gex_param(object, "far", import->metres, &camera->far_clip))
        return false;
    camera->measures_across = down == 0;
    if (across != 0 || down != 0)
        camera->field_of_view = down != 0 ? down : across;
    const char *fault = hge_camera_fault(camera);
    if (fault)
        hge_error_at(object->place, "%s", fault);
    return !fault;
}
