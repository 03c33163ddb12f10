// How much of a light gets past walls and meshes to LANES pixels.
#pragma once

#include "hge/gfx/cpu/floats.h"
#include "hge/gfx/cpu/lit.h"

// Blends between whether the point is before each of two neighbouring depths.
ALWAYS_INLINE Floats share_before(const float *depths, const uint32_t indices[LANES], Floats depth,
                                  Floats across)
{
    Floats first, second;
    gather_floats(depths, indices, &first, &second);
    return between(only_where(depth <= first, all(1)), only_where(depth <= second, all(1)), across);
}

// Where points stand in a light's table of walls.
typedef struct WallPlace {
    _Alignas(Words) uint32_t steps[LANES];
    Floats across, depth;
} WallPlace;

ALWAYS_INLINE void find_wall_place(const LitLight *light, const Vectors *position, WallPlace *place)
{
    Floats step, depth;
    if (light->kind == HGE_LIGHT_SKY) {
        const hgeVector3 way = light->direction;
        step = light->wall_offset + light->wall_scale * (way.x * position->y - way.y * position->x);
        depth = way.x * position->x + way.y * position->y;
    } else {
        const Floats x = position->x - light->position.x, y = position->y - light->position.y;
        depth = magnitudes(x) + magnitudes(y);
        const Floats rise = y / depth;
        step = choose(x >= 0, 1 + rise, 3 - rise) * (WALL_STEPS / 4.0f);
    }
    step = clamped(step, 0, WALL_STEPS);
    const Ints whole = ints_from(step);
    store(place->steps, (Words)whole);
    place->across = step - floats_from(whole);
    place->depth = depth;
}

ALWAYS_INLINE Floats past_walls(const LitLight *light, const WallPlace *place)
{
    return share_before(light->walls, place->steps, place->depth, place->across);
}

// Turns a way from the light into its face's own axes, and gives that face's place among the six.
ALWAYS_INLINE Vectors on_cube(Vectors away, Floats *column, Floats *row)
{
    Vectors size = {magnitudes(away.x), magnitudes(away.y), magnitudes(away.z)};
    Ints by_x = (size.x >= size.y) & (size.x >= size.z), by_y = ~by_x & (size.y >= size.z);
    Floats ahead = choose(by_x, away.x, choose(by_y, away.y, away.z));
    *column = only_where(~by_x, choose(by_y, all(1), all(2)));
    *row = only_where(ahead < 0, all(1));
    return (Vectors){choose(by_x, away.y, choose(by_y, away.z, away.x)),
                     choose(by_x, away.z, choose(by_y, away.x, away.y)), magnitudes(ahead)};
}

ALWAYS_INLINE Floats past_meshes(const LitShape *shape, const LitLight *light, Vectors away,
                                 Vectors face_normal, Floats distance)
{
    const bool flat = light->map_kind == SHADOW_MAP_FLAT;
    away = sums(away,
                scaled(face_normal, (flat ? all(1) : distance) * (light->map_texel * SHADOW_BIAS)));
    Floats column = all(0), row = all(0);
    Vectors at = {dots(away, all_vectors(light->map_right)) + light->map_x,
                  dots(away, all_vectors(light->map_up)) + light->map_y,
                  dots(away, all_vectors(light->direction))};
    if (light->map_kind == SHADOW_MAP_CUBE)
        at = on_cube(away, &column, &row);
    if (!flat)
        at = scaled((Vectors){at.x, at.y, all(1)}, 1 / at.z);
    Floats depth =
        min_floats(light->depth_offset + light->depth_scale * at.z, all(DEEPEST_RECEIVER));

    const float size = light->map_size, half = size / 2;
    Floats x = clamped(at.x * half + (half - 0.5f), 0, size - 1.001f),
           y = clamped(at.y * half + (half - 0.5f), 0, size - 1.001f);
    Floats across = x - floats_from(ints_from(x)), down = y - floats_from(ints_from(y));
    const int pitch = (int)shape->atlas_pitch;
    Ints index = (ints_from(y) + ints_from(light->map_top + row * size)) * pitch + ints_from(x) +
                 ints_from(light->map_left + column * size);
    uint32_t indices[LANES];
    store_indices(indices, (Words)index);
    return between(share_before(shape->atlas, indices, depth, across),
                   share_before(shape->atlas + pitch, indices, depth, across), down);
}
