// Shading lit pixels, LANES at a time, by the formulas in lit_list.h. It is compiled once for each
// instruction set, and once with a single lane.
#include "hge/gfx/cpu/lit_surface.h"

// Blends between whether the point is before each of two neighbouring depths.
ALWAYS_INLINE Floats share_before(const float *depths, Ints index, Floats depth, Floats across)
{
    Floats first, second;
    gather_floats(depths, index, &first, &second);
    return between(only_where(depth <= first, all(1)), only_where(depth <= second, all(1)), across);
}

ALWAYS_INLINE Floats past_walls(const LitLight *light, const Vectors *position, const Vectors *away)
{
    Floats step, depth;
    if (light->kind == HGE_LIGHT_SKY) {
        const hgeVector3 way = light->direction;
        step = light->wall_offset + light->wall_scale * (way.x * position->y - way.y * position->x);
        depth = way.x * position->x + way.y * position->y;
    } else {
        depth = magnitudes(away->x) + magnitudes(away->y);
        Floats rise = away->y / depth;
        step = choose(away->x >= 0, 1 + rise, 3 - rise) * (WALL_STEPS / 4.0f);
    }
    step = clamped(step, 0, WALL_STEPS);
    Ints index = ints_from(step);
    return share_before(light->walls, index, depth, step - floats_from(index));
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

NEVER_INLINE static Floats past_meshes(const LitShape *shape, const LitLight *light,
                                       const Vectors *from_light, const Vectors *face_normal,
                                       const Floats *distance)
{
    const bool flat = light->map_kind == SHADOW_MAP_FLAT;
    Vectors away = sums(*from_light, scaled(*face_normal, (flat ? all(1) : *distance) *
                                                              (light->map_texel * SHADOW_BIAS)));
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
    return between(share_before(shape->atlas, index, depth, across),
                   share_before(shape->atlas + pitch, index, depth, across), down);
}

ALWAYS_INLINE Floats intensity_at(const LitLight *light, Floats distance)
{
    Ints bits = (Ints)clamped(distance * light->inverse_range, 0x1p-16f, 1) - TABLE_FIRST_BITS;
    Floats first, second;
    gather_floats(light->intensities, bits >> TABLE_SHIFT, &first, &second);
    return between(first, second,
                   floats_from(bits & ((1 << TABLE_SHIFT) - 1)) * (1.0f / (1 << TABLE_SHIFT)));
}

// What the surface sends to the eye of light that arrives with a strength of 1 / cosine.
ALWAYS_INLINE Vectors reflected(const Spot *spot, Vectors to_light, Floats cosine)
{
    // H is not needed itself: L + V has the square length `span`.
    Floats span = max_floats(2 + 2 * dots(to_light, spot->to_eye), all(1e-6f));
    Floats lift = cosine + spot->eye_cosine;
    lift = min_floats(lift * lift, span);
    Floats lobe = span - lift + lift * spot->alpha_squared;
    Floats shine = spot->alpha_squared * span * span /
                   (lobe * lobe * between(cosine, all(1), spot->half_alpha) * spot->eye_term);
    Floats slant = 1 - 0.5f * square_roots(span), slant_5 = slant * slant * (slant * slant) * slant;
    const Vectors *diffuse = &spot->diffuse, *head_on = &spot->reflectance;
    return (Vectors){between(diffuse->x, shine, between(head_on->x, spot->grazing, slant_5)),
                     between(diffuse->y, shine, between(head_on->y, spot->grazing, slant_5)),
                     between(diffuse->z, shine, between(head_on->z, spot->grazing, slant_5))};
}

// A lane that the light does not reach gains exactly 0, so leaving early changes no picture.
ALWAYS_INLINE void add_light(const LitShape *shape, const LitLight *light, const Spot *spot,
                             Ints lit, Vectors *sum)
{
    const Vectors way = all_vectors(light->direction);
    Vectors away = differences(spot->position, all_vectors(light->position)), to_light;
    Floats distance;
    if (light->kind == HGE_LIGHT_SKY) {
        distance = dots(away, way);
        lit &= distance <= light->far;
        to_light = scaled(way, all(-1));
    } else {
        distance = dots(away, away) + 1e-30f;
        lit &= distance <= light->far * light->far;
        if (!any_lane(lit))
            return;
        distance = square_roots(distance);
        to_light = scaled(away, -1 / distance);
    }
    Floats cosine = dots(spot->normal, to_light), strength = cosine;
    lit &= (distance >= light->near) & (cosine > 0);
    if (light->kind == HGE_LIGHT_SPOT) {
        Floats inside =
            clamped((-dots(to_light, way) - light->cone_edge) * light->cone_scale, 0, 1);
        strength *= inside * inside * (3 - 2 * inside);
    }
    if (light->has_walls != 0)
        strength *= past_walls(light, &spot->position, &away);
    lit &= strength > 0;
    if (!any_lane(lit))
        return;
    if (light->map_kind != SHADOW_MAP_NONE)
        strength *= past_meshes(shape, light, &away, &spot->face_normal, &distance);
    Vectors gain =
        products(scaled(all_vectors(light->color), strength * intensity_at(light, distance)),
                 reflected(spot, to_light, cosine));
    *sum = sums(
        *sum, (Vectors){only_where(lit, gain.x), only_where(lit, gain.y), only_where(lit, gain.z)});
}

// The channels that have maps, in order.
typedef struct Maps {
    int channels[CHANNEL_COUNT], count;
    bool has_levels;
} Maps;

ALWAYS_INLINE void shade_lanes(const LitShape *shape, const Maps *maps, Words texels[CHANNEL_COUNT],
                               int left, int y, Ints mask)
{
    const LitChannel *channels = shape->material->channels;
    const ptrdiff_t at = y * shape->pitch + left;
    const Floats x = floats_from((Ints)lane_numbers() + left);
    const Weights screen = screen_weights(&shape->shares, x, (float)y);
    const Floats depth = VARYING(screen, shape->vertices, depth);
    if (shape->depths && !any_lane(mask &= depth <= (Floats)load(shape->depths + at)))
        return;
    const Weights weights = world_weights(shape->vertices, screen);
    const MapPlace place = find_map_place(shape, weights, x, (float)y, maps->has_levels);
    for (const int *channel = maps->channels; channel < maps->channels + maps->count; channel++) {
        bool repeats =
            channel > maps->channels && channels[channel[-1]].map == channels[*channel].map;
        texels[*channel] =
            repeats ? texels[channel[-1]] : sample_map(channels[*channel].map, &place);
        if (*channel == CHANNEL_BASE && !any_lane(mask & (texels[CHANNEL_BASE] > 0xFFFFFF)))
            return;
    }

    Spot spot;
    find_geometry(shape, weights, texels[CHANNEL_NORMAL], &spot);
    find_finish(shape, weights, texels, &spot);
    Ints alpha = ints_from(clamped(spot.opacity, 0, 1) * 255 + 0.5f);
    mask &= alpha > 0;
    if (shape->depths && shape->material->writes_depth)
        store(shape->depths + at, (Words)choose(mask, depth, (Floats)load(shape->depths + at)));
    Vectors sum = spot.unlit;
    for (int i = 0; i < shape->light_count; i++)
        add_light(shape, &shape->list->lights.items[shape->lights[i]], &spot, mask, &sum);
    Colors color = {(Shorts)(encoded(sum.z) | encoded(sum.x) << 16),
                    (Shorts)(encoded(sum.y) | (Words)alpha << 16)};
    blend(shape->pixels + at, color, (Words)mask, false);
}

void LIT_KERNEL(const LitShape *shape)
{
    Maps maps = {0};
    Words texels[CHANNEL_COUNT] = {{0}};
    for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
        const Texture *map = shape->material->channels[channel].map;
        if (map)
            maps.channels[maps.count++] = channel;
        maps.has_levels |= map && map->levels > 1;
    }
    for (int y = shape->box.top; y < shape->box.bottom; y++) {
        const Span span = shape->spans[y - shape->box.top];
        const int right = min_int(span.right, shape->box.right);
        for (int x = max_int(span.left, shape->box.left); x < right; x += LANES)
            shade_lanes(shape, &maps, texels, x, y, (Ints)first_lanes(right - x));
    }
}
