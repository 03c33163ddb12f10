// The first half of the lit kernel: what a material is like at LANES pixels.
#pragma once

#include "hge/gfx/cpu/floats.h"
#include "hge/gfx/cpu/lit.h"
#include "hge/gfx/cpu/surface.h"

// The shares of a triangle's vertices 1 and 2.
typedef struct Weights {
    Floats first, second;
} Weights;

typedef struct Spot {
    Vectors position, face_normal, normal, to_eye;
    Vectors diffuse, reflectance;
    Floats grazing, alpha_squared, half_alpha, eye_cosine, eye_term;
    Vectors light; // towards the eye; at first the emission and the ambient light
    Floats opacity;
} Spot;

typedef struct MapPlace {
    Floats u, v;
    Floats du[2], dv[2]; // to the next pixel across and down, if a map has levels
    const MapBounds *bounds;
    bool nearest;
} MapPlace;

// This and the next are polynomials, within a tenth of a level of sRGB's curve.
ALWAYS_INLINE Floats decoded(Floats level)
{
    Floats curve =
        (((-0.1168171f * level + 0.5265613f) * level + 0.5603414f) * level + 0.02841079f) * level +
        0.001045885f;
    return choose(level <= 0.04045f, level * (1 / 12.92f), curve);
}

ALWAYS_INLINE Words encoded(Floats light)
{
    light = clamped(light, 0, 1);
    Floats root = square_roots(light);
    Floats curve =
        ((((0.517404f * root - 1.624088f) * root + 2.032179f) * root - 1.403097f) * root +
         1.51804f) *
            root -
        0.04011653f;
    return (Words)ints_from(choose(light <= 0.0031308f, light * 12.92f, curve) * 255 + 0.5f);
}

ALWAYS_INLINE Weights screen_weights(const Shares *shares, Floats x, float y)
{
    x -= shares->origin_x;
    y -= shares->origin_y;
    return (Weights){x * shares->dx[0] + y * shares->dy[0], x * shares->dx[1] + y * shares->dy[1]};
}

ALWAYS_INLINE Floats interpolate(Weights weights, float origin, float first, float second)
{
    if (origin == first && origin == second)
        return all(origin);
    return origin + weights.first * (first - origin) + weights.second * (second - origin);
}

#define VARYING(weights, vertices, field)                                                          \
    interpolate(weights, (vertices)[0].field, (vertices)[1].field, (vertices)[2].field)

ALWAYS_INLINE Weights world_weights(const LitVertex *v, Weights screen)
{
    if (v[0].inverse_w == v[1].inverse_w && v[0].inverse_w == v[2].inverse_w)
        return screen;
    Floats w = 1 / VARYING(screen, v, inverse_w);
    return (Weights){screen.first * v[1].inverse_w * w, screen.second * v[2].inverse_w * w};
}

ALWAYS_INLINE Floats fractions(Floats values)
{
    values = clamped(values, -1e6f, 1e6f);
    Floats rest = values - floats_from(ints_from(values));
    return rest + only_where(rest < 0, all(1));
}

ALWAYS_INLINE void find_map_place(const LitShape *shape, Weights weights, Floats x, float y,
                                  bool has_levels, MapPlace *place)
{
    const LitVertex *vertices = shape->vertices;
    Floats u = VARYING(weights, vertices, varying.u), v = VARYING(weights, vertices, varying.v);
    place->u = u;
    place->v = v;
    place->bounds = &vertices->bounds;
    place->nearest = shape->list->nearest;
    for (int down = 0; has_levels && down < 2; down++) {
        Weights next = world_weights(
            vertices, screen_weights(&shape->shares, x + (float)!down, y + (float)down));
        place->du[down] = VARYING(next, vertices, varying.u) - u;
        place->dv[down] = VARYING(next, vertices, varying.v) - v;
    }
}

// One of a map's levels for each lane.
typedef struct Levels {
    Floats width, height;
    Words pitch, start; // of the border's corner, from that of level 0
} Levels;

NEVER_INLINE static void choose_levels(const Texture *map, const MapPlace *place, Levels *chosen)
{
    const Level *levels = surface_of(map)->levels;
    Floats squares[2];
    for (int i = 0; i < 2; i++) {
        Floats across = place->du[i] * (float)map->width, down = place->dv[i] * (float)map->height;
        squares[i] = across * across + down * down;
    }
    // Half of a float's exponent is the logarithm of its root.
    Ints index =
        (((Ints)clamped(max_floats(squares[0], squares[1]) * 2, 1, 1e30f) >> 23) - 127) >> 1;
    for (int lane = 0; lane < LANES; lane++) {
        const Level *level = &levels[min_int(index[lane], map->levels - 1)];
        chosen->width[lane] = (float)level->width;
        chosen->height[lane] = (float)level->height;
        chosen->pitch[lane] = (uint32_t)level->pitch;
        chosen->start[lane] =
            (uint32_t)((level->origin - level->pitch) - (levels->origin - levels->pitch));
    }
}

ALWAYS_INLINE Shorts filter_weights(Floats coordinates, Ints whole)
{
    return paired((Words)ints_from((coordinates - floats_from(whole)) * ((1 << WEIGHT_BITS) - 1)));
}

// From a coordinate to texels, which lie within the level.
ALWAYS_INLINE Floats place_in_level(Floats at, Floats size, const MapBounds *bounds, int axis,
                                    hgeWrap wrap)
{
    const bool is_bounded = bounds->low[axis] >= 0;
    if (!is_bounded && wrap == HGE_WRAP_REPEAT)
        return fractions(at) * size;
    if (!is_bounded && wrap == HGE_WRAP_MIRROR)
        at = 1 - magnitudes(2 * fractions(at * 0.5f) - 1);
    const Floats low = (is_bounded ? bounds->low[axis] : 0) * size + 0.5f,
                 high = (is_bounded ? bounds->high[axis] : 1) * size - 0.5f;
    return max_floats(min_floats(max_floats(at * size, low), high), all(0.5f));
}

NEVER_INLINE static Words sample_map(const Texture *map, const MapPlace *place)
{
    const Level *first = surface_of(map)->levels;
    Levels level = {all((float)first->width), all((float)first->height),
                    splat((uint32_t)first->pitch), splat(0)};
    if (map->levels > 1)
        choose_levels(map, place, &level);
    const uint32_t *texels = first->origin - first->pitch - 1;
    const float offset = (place->nearest ? 1 : 0.5f) + (float)NEAREST_BIAS;
    const Floats x = place_in_level(place->u, level.width, place->bounds, 0, map->wrap) + offset,
                 y = place_in_level(place->v, level.height, place->bounds, 1, map->wrap) + offset;
    Ints column = ints_from(x), row = ints_from(y);
    Words index = level.start + (Words)row * level.pitch + (Words)column;
    Places upper, lower;
    find_places(&upper, index, place->nearest || map->levels == 1);
    if (place->nearest)
        return fetch_nearest(texels, &upper);
    const Shorts across = filter_weights(x, column), down = filter_weights(y, row);
    if (map->levels == 1)
        return pack(fetch_filtered(texels, first->pitch, &upper, across, down));
    find_places(&lower, index + level.pitch, false);
    return pack(mix(gather_row(texels, &upper, across), gather_row(texels, &lower, across), down));
}

ALWAYS_INLINE Floats component(Words texels, int shift)
{
    return floats_from((Ints)(texels >> shift & 255)) * (1.0f / 255);
}

ALWAYS_INLINE Floats single_channel(const LitChannel *channel, const Words *texels)
{
    return channel->map ? component(*texels, channel->shift) : all(channel->value.x);
}

ALWAYS_INLINE Vectors color_channel(const LitChannel *channel, const Words *texels)
{
    if (!channel->map)
        return all_vectors(channel->value);
    Vectors color = {component(*texels, 16), component(*texels, 8), component(*texels, 0)};
    if (channel->map->premultiplied && any_lane(*texels < 0xFF000000)) {
        const Floats alpha = max_floats(component(*texels, 24), all(1.0f / 255));
        color = scaled(color, choose(*texels < 0xFF000000, 1 / alpha, all(1)));
    }
    return (Vectors){decoded(color.x), decoded(color.y), decoded(color.z)};
}

// The direction of a map's axis in the surface.
ALWAYS_INLINE Vectors along_surface(const LitShape *shape, hgeVector3 axis, Vectors normal)
{
    return shape->is_flat ? all_vectors(axis)
                          : units(differences(all_vectors(axis),
                                              scaled(normal, dots(all_vectors(axis), normal))));
}

ALWAYS_INLINE Vectors bumped(const LitShape *shape, Vectors normal, const Words *texels)
{
    const LitChannel *channel = &shape->material->channels[CHANNEL_NORMAL];
    Vectors bump = all_vectors(channel->value);
    if (channel->map)
        bump = (Vectors){component(*texels, 16) * 2 - 1, component(*texels, 8) * 2 - 1,
                         component(*texels, 0) * 2 - 1};
    return units(sums(sums(scaled(along_surface(shape, shape->vertices->right, normal), bump.x),
                           scaled(along_surface(shape, shape->vertices->up, normal), bump.y)),
                      scaled(normal, bump.z)));
}

ALWAYS_INLINE void find_geometry(const LitShape *shape, Weights weights, const Words *normal_texels,
                                 Spot *spot)
{
    const LitVertex *v = shape->vertices;
    spot->position =
        (Vectors){VARYING(weights, v, varying.position.x), VARYING(weights, v, varying.position.y),
                  VARYING(weights, v, varying.position.z)};
    spot->face_normal = shape->is_flat ? all_vectors(v->varying.normal)
                                       : units((Vectors){VARYING(weights, v, varying.normal.x),
                                                         VARYING(weights, v, varying.normal.y),
                                                         VARYING(weights, v, varying.normal.z)});
    spot->normal = shape->material->is_bumpy ? bumped(shape, spot->face_normal, normal_texels)
                                             : spot->face_normal;
    spot->to_eye = shape->list->eye_w == 0
                       ? all_vectors(shape->list->eye)
                       : units(differences(all_vectors(shape->list->eye),
                                           scaled(spot->position, all(shape->list->eye_w))));
    spot->eye_cosine = dots(spot->normal, spot->to_eye);
}

ALWAYS_INLINE void find_finish(const LitShape *shape, Weights weights,
                               const Words texels[CHANNEL_COUNT], Spot *spot)
{
    const LitChannel *channels = shape->material->channels;
    const LitVertex *v = shape->vertices;
#define CHANNEL(kind, name) kind##_channel(&channels[CHANNEL_##name], &texels[CHANNEL_##name])
    Vectors base = products(CHANNEL(color, BASE), (Vectors){VARYING(weights, v, varying.color[0]),
                                                            VARYING(weights, v, varying.color[1]),
                                                            VARYING(weights, v, varying.color[2])});
    Floats metallic = CHANNEL(single, METALLIC), gloss = 0.08f * CHANNEL(single, SPECULAR);
    spot->diffuse = scaled(base, 1 - metallic);
    spot->reflectance =
        (Vectors){between(gloss, base.x, metallic), between(gloss, base.y, metallic),
                  between(gloss, base.z, metallic)};
    spot->grazing = min_floats(
        50 * max_floats(max_floats(spot->reflectance.x, spot->reflectance.y), spot->reflectance.z),
        all(1));

    Floats roughness = max_floats(CHANNEL(single, ROUGHNESS), all(LEAST_ROUGHNESS)),
           alpha = roughness * roughness;
    spot->alpha_squared = alpha * alpha;
    spot->half_alpha = alpha * 0.5f;
    spot->eye_term = 4 * between(max_floats(spot->eye_cosine, all(0)), all(1), spot->half_alpha);

    Vectors ambient = scaled(all_vectors(shape->list->ambient), CHANNEL(single, OCCLUSION));
    spot->light = sums(scaled(CHANNEL(color, EMISSION), all(shape->material->emission_strength)),
                       products(ambient, sums(spot->diffuse, spot->reflectance)));
    spot->opacity = CHANNEL(single, OPACITY) * VARYING(weights, v, varying.color[3]) *
                    (channels[CHANNEL_BASE].map ? component(texels[CHANNEL_BASE], 24)
                                                : all(shape->material->base_alpha));
}
