// The first half of the lit kernel: what a material is like at LANES pixels.
//
// A plain shape is flat, has no perspective and is seen from one direction, as sprites are. With
// that as a constant, its loops have far less to do.
#pragma once

#include "hge/gfx/cpu/lit_maps.h"

// What a triangle's values are linear in: the shares of its vertices 1 and 2 in the world, or on a
// plain shape the place on the screen.
typedef struct Weights {
    Floats first, second;
} Weights;

// One of those values: origin + first * weights.first + second * weights.second.
typedef struct Slope {
    float origin, first, second;
} Slope;

typedef struct ShapeMap {
    const Texture *texture;
    const uint32_t *texels; // the border's corner
    ptrdiff_t pitch;
    bool has_new_layout; // other than the map before it
} ShapeMap;

// What is worked out once for a block of a shape.
typedef struct Surfacing {
    const LitShape *shape;
    Slope depth, u, v, position[3], normal[3], color[4];
    bool has_gradient, has_levels;
    int map_count;
    ShapeMap maps[CHANNEL_COUNT]; // each once, and the base colour's first
    uint8_t map_of[CHANNEL_COUNT];
} Surfacing;

typedef struct Spot {
    Vectors position, normal;
    Vectors face_normal, to_eye; // not on a plain shape
    Vectors diffuse, reflectance;
    Floats grazing, alpha_squared, half_alpha, eye_cosine, eye_term;
    Vectors light; // towards the eye; at first the emission and the ambient light
    Floats opacity;
} Spot;

// This and the next are polynomials, within a tenth of a level of sRGB's curve. A level is from 0
// to 255.
ALWAYS_INLINE Floats decoded(Floats level)
{
    const float unit = 1.0f / 255;
    const Floats square = level * level;
    const Floats curve = (-0.1168171f * unit * unit * unit * unit * square +
                          0.5265613f * unit * unit * unit * level + 0.5603414f * unit * unit) *
                             square +
                         (0.02841079f * unit * level + 0.001045885f);
    return choose(level <= 0.04045f * 255, level * (unit / 12.92f), curve);
}

ALWAYS_INLINE Words encoded(Floats light)
{
    light = clamped(light, 0, 1);
    const Floats root = square_roots(light);
    const Floats odd = (0.517404f * 255 * light + 2.032179f * 255) * light + 1.51804f * 255,
                 even = (-1.624088f * 255 * light - 1.403097f * 255) * light +
                        (0.5f - 0.04011653f * 255);
    return (Words)ints_from(
        choose(light <= 0.0031308f, light * (12.92f * 255) + 0.5f, odd * root + even));
}

ALWAYS_INLINE bool is_plain_shape(const LitShape *shape)
{
    const LitVertex *v = shape->vertices;
    return shape->is_flat && shape->list->eye_w == 0 && v[0].inverse_w == v[1].inverse_w &&
           v[0].inverse_w == v[2].inverse_w;
}

// `shares` is NULL for a slope by the shares themselves.
ALWAYS_INLINE Slope slope_through(const Shares *shares, float origin, float first, float second)
{
    first -= origin;
    second -= origin;
    return shares ? (Slope){origin, first * shares->dx[0] + second * shares->dx[1],
                            first * shares->dy[0] + second * shares->dy[1]}
                  : (Slope){origin, first, second};
}

ALWAYS_INLINE Floats on_slope(const Slope *slope, Weights weights)
{
    return slope->origin + weights.first * slope->first + weights.second * slope->second;
}

ALWAYS_INLINE Vectors on_slopes(const Slope slopes[3], Weights weights)
{
    return (Vectors){on_slope(&slopes[0], weights), on_slope(&slopes[1], weights),
                     on_slope(&slopes[2], weights)};
}

static void list_maps(Surfacing *plan, const LitChannel *channels)
{
    plan->map_count = 0;
    plan->has_levels = false;
    for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
        const Texture *map = channels[channel].map;
        int index = 0;
        while (map && index < plan->map_count && plan->maps[index].texture != map)
            index++;
        plan->map_of[channel] = (uint8_t)index;
        if (!map || index < plan->map_count)
            continue;
        plan->maps[plan->map_count++] =
            (ShapeMap){map, border_corner(map), surface_of(map)->levels->pitch,
                       !index || !have_one_layout(map, plan->maps[index - 1].texture)};
        plan->has_levels |= map->levels > 1;
    }
}

ALWAYS_INLINE void plan_surfacing(Surfacing *plan, const LitShape *shape, bool is_plain)
{
    const LitVertex *v = shape->vertices;
    const Shares *shares = is_plain ? &shape->shares : NULL;
#define SLOPE(field)                                                                               \
    slope_through(shares, v[0].varying.field, v[1].varying.field, v[2].varying.field)
    plan->shape = shape;
    plan->depth = slope_through(&shape->shares, v[0].depth, v[1].depth, v[2].depth);
    plan->u = SLOPE(u);
    plan->v = SLOPE(v);
    plan->position[0] = SLOPE(position.x);
    plan->position[1] = SLOPE(position.y);
    plan->position[2] = SLOPE(position.z);
    plan->normal[0] = SLOPE(normal.x);
    plan->normal[1] = SLOPE(normal.y);
    plan->normal[2] = SLOPE(normal.z);
    plan->has_gradient = false;
    for (int i = 0; i < 4; i++) {
        plan->color[i] = SLOPE(color[i]);
        plan->has_gradient |= plan->color[i].first != 0 || plan->color[i].second != 0;
    }
    list_maps(plan, shape->material->channels);
}

// `place` is on the screen, from the origin of the shape's shares.
ALWAYS_INLINE Weights weights_at(const LitShape *shape, Weights place, bool is_plain)
{
    if (is_plain)
        return place;
    const Shares *shares = &shape->shares;
    const LitVertex *v = shape->vertices;
    const Weights screen = {place.first * shares->dx[0] + place.second * shares->dy[0],
                            place.first * shares->dx[1] + place.second * shares->dy[1]};
    const Slope inverse_w = slope_through(NULL, v[0].inverse_w, v[1].inverse_w, v[2].inverse_w);
    const Floats w = 1 / on_slope(&inverse_w, screen);
    return (Weights){screen.first * v[1].inverse_w * w, screen.second * v[2].inverse_w * w};
}

// Into `texels`, by the plan's maps. False if the base colour's is clear in all lanes of `mask`.
ALWAYS_INLINE bool sample_maps(const Surfacing *plan, Weights screen, Weights weights, Ints mask,
                               bool is_plain, Words texels[CHANNEL_COUNT])
{
    const LitShape *shape = plan->shape;
    const MapPlace place = {on_slope(&plan->u, weights), on_slope(&plan->v, weights),
                            &shape->vertices->bounds, shape->list->nearest};
    MapSteps steps;
    for (int down = 0; plan->has_levels && down < 2; down++) {
        const Weights next = weights_at(
            shape, (Weights){screen.first + (float)!down, screen.second + (float)down}, is_plain);
        steps.du[down] = on_slope(&plan->u, next) - place.u;
        steps.dv[down] = on_slope(&plan->v, next) - place.v;
    }
    MapTaps taps;
    for (int i = 0; i < plan->map_count; i++) {
        const ShapeMap *map = &plan->maps[i];
        if (plan->has_levels && map->texture->levels > 1) {
            texels[i] = sample_levels(map->texture, place, &steps);
        } else {
            if (!i || map->has_new_layout) {
                const Levels level = first_level(map->texture);
                find_taps(&taps, &level, map->texture->wrap, &place);
            }
            texels[i] = fetch_taps(map->texels, map->pitch, &taps);
        }
        if (!i && shape->material->channels[CHANNEL_BASE].map &&
            !any_bit((Words)mask & texels[0] & 0xFF000000))
            return false;
    }
    return true;
}

// From 0 to 255.
ALWAYS_INLINE Floats byte_of(Words texels, int shift)
{
    return floats_from((
        Ints)((__builtin_constant_p(shift) ? texels >> shift : shifted_down(texels, shift)) & 255));
}

ALWAYS_INLINE Floats single_channel(const LitChannel *channel, const Words *texels)
{
    return channel->map ? byte_of(*texels, channel->shift) * (1.0f / 255) : all(channel->value.x);
}

// From 0 to 255.
ALWAYS_INLINE Vectors straight_color(const Texture *map, Words texels)
{
    const Vectors color = {byte_of(texels, 16), byte_of(texels, 8), byte_of(texels, 0)};
    return map->premultiplied && any_bit(~texels & 0xFF000000)
               ? scaled(color, 255 / max_floats(byte_of(texels, 24), all(1)))
               : color;
}

ALWAYS_INLINE Vectors color_channel(const LitChannel *channel, const Words *texels)
{
    if (!channel->map)
        return all_vectors(channel->value);
    const Vectors color = straight_color(channel->map, *texels);
    return (Vectors){decoded(color.x), decoded(color.y), decoded(color.z)};
}

ALWAYS_INLINE Vectors base_plus_color(const Surfacing *plan, Weights weights, Words texels)
{
    const Vectors sum =
        sums(straight_color(plan->maps->texture, texels), on_slopes(plan->color, weights));
    return (Vectors){decoded(min_floats(sum.x, all(255))), decoded(min_floats(sum.y, all(255))),
                     decoded(min_floats(sum.z, all(255)))};
}

// The direction of a map's axis in the surface.
ALWAYS_INLINE Vectors along_surface(hgeVector3 axis, Vectors normal, bool is_flat)
{
    return is_flat ? all_vectors(axis)
                   : units(differences(all_vectors(axis),
                                       scaled(normal, dots(all_vectors(axis), normal))));
}

// Only its direction counts, so a map's bytes need no scaling.
ALWAYS_INLINE Vectors bumped(const LitShape *shape, Vectors normal, const Words *texels,
                             bool is_flat)
{
    const LitChannel *channel = &shape->material->channels[CHANNEL_NORMAL];
    Vectors bump = all_vectors(channel->value);
    if (channel->map)
        bump = (Vectors){byte_of(*texels, 16) - 127.5f, byte_of(*texels, 8) - 127.5f,
                         byte_of(*texels, 0) - 127.5f};
    return units(sums(sums(scaled(along_surface(shape->vertices->right, normal, is_flat), bump.x),
                           scaled(along_surface(shape->vertices->up, normal, is_flat), bump.y)),
                      scaled(normal, bump.z)));
}

ALWAYS_INLINE void find_geometry(const Surfacing *plan, Weights weights,
                                 const Words texels[CHANNEL_COUNT], bool is_plain, Spot *spot)
{
    const LitShape *shape = plan->shape;
    const LitList *list = shape->list;
    const bool is_flat = is_plain || shape->is_flat;
    const Vectors position = on_slopes(plan->position, weights);
    const Vectors face_normal = is_flat ? all_vectors(shape->vertices->varying.normal)
                                        : units(on_slopes(plan->normal, weights));
    const Vectors normal =
        shape->material->is_bumpy
            ? bumped(shape, face_normal, &texels[plan->map_of[CHANNEL_NORMAL]], is_flat)
            : face_normal;
    const Vectors to_eye =
        is_plain || list->eye_w == 0
            ? all_vectors(list->eye)
            : units(differences(all_vectors(list->eye), scaled(position, all(list->eye_w))));
    spot->position = position;
    spot->normal = normal;
    spot->eye_cosine = dots(normal, to_eye);
    if (!is_plain) {
        spot->face_normal = face_normal;
        spot->to_eye = to_eye;
    }
}

ALWAYS_INLINE void find_finish(const Surfacing *plan, Weights weights,
                               const Words texels[CHANNEL_COUNT], Spot *spot)
{
    const LitShape *shape = plan->shape;
    const LitChannel *channels = shape->material->channels;
    const Slope *color = plan->color;
#define CHANNEL(kind, name)                                                                        \
    kind##_channel(&channels[CHANNEL_##name], &texels[plan->map_of[CHANNEL_##name]])
    const Vectors base =
        __builtin_expect(shape->material->adds_color, false)
            ? base_plus_color(plan, weights, texels[0])
            : products(CHANNEL(color, BASE),
                       plan->has_gradient ? on_slopes(color, weights)
                                          : (Vectors){all(color[0].origin), all(color[1].origin),
                                                      all(color[2].origin)});
    const Floats metallic = CHANNEL(single, METALLIC), rest = 1 - metallic,
                 gloss = 0.08f * CHANNEL(single, SPECULAR) * rest;
    const Vectors diffuse = scaled(base, rest),
                  reflectance = sums(scaled(base, metallic), (Vectors){gloss, gloss, gloss});
    const Floats roughness = max_floats(CHANNEL(single, ROUGHNESS), all(LEAST_ROUGHNESS)),
                 alpha = roughness * roughness, half_alpha = alpha * 0.5f;
    const Vectors ambient = scaled(all_vectors(shape->list->ambient), CHANNEL(single, OCCLUSION));
    const Vectors emission =
        scaled(CHANNEL(color, EMISSION), all(shape->material->emission_strength));
    const Floats opacity =
        CHANNEL(single, OPACITY) *
        (plan->has_gradient ? on_slope(&color[3], weights) : all(color[3].origin)) *
        (channels[CHANNEL_BASE].map ? byte_of(texels[0], 24) * (1.0f / 255)
                                    : all(shape->material->base_alpha));
    spot->diffuse = diffuse;
    spot->reflectance = reflectance;
    spot->grazing = min_floats(
        50 * max_floats(max_floats(reflectance.x, reflectance.y), reflectance.z), all(1));
    spot->alpha_squared = alpha * alpha;
    spot->half_alpha = half_alpha;
    spot->eye_term = 4 * between(max_floats(spot->eye_cosine, all(0)), all(1), half_alpha);
    spot->light = sums(emission, products(ambient, sums(diffuse, reflectance)));
    spot->opacity = opacity;
}
