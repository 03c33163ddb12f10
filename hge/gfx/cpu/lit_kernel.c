// Shading lit pixels, LANES at a time, by the formulas in lit_list.h. It is compiled once for each
// instruction set, and once with a single lane.
#include "hge/gfx/cpu/lit_surface.h"

// Blends between whether the point is before each of two neighbouring depths.
ALWAYS_INLINE Floats share_before(const float *depths, Ints index, Floats depth, Floats across)
{
    Floats first, second;
    gather_floats(depths, index, false, &first, &second);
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
    return between(share_before(shape->atlas, index, depth, across),
                   share_before(shape->atlas + pitch, index, depth, across), down);
}

ALWAYS_INLINE Floats intensity_at(const LitLight *light, Floats distance)
{
    Ints bits = (Ints)clamped(distance * light->inverse_range, 0x1p-16f, 1) - TABLE_FIRST_BITS;
    Floats first, second;
    gather_floats(light->intensities, bits >> TABLE_SHIFT, true, &first, &second);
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

// LANES pixels of a row on their way through the steps below.
typedef struct Chunk {
    int left, y;
    Ints mask;
    Floats depth;
    Weights weights;
    MapPlace place;
    Words texels[CHANNEL_COUNT];
    Spot spot;
} Chunk;

// Each step is a long chain of dependent operations. Taking it for several chunks in a row lets the
// processor overlap the chains.
enum {
    GROUP = 8
};

// A light at one chunk.
typedef struct Ray {
    Chunk *chunk;
    Ints lit;
    Vectors away, to_light;
    Floats distance, cosine, strength;
} Ray;

// False if the light reaches no lane.
ALWAYS_INLINE bool aim(const LitLight *light, Ray *ray)
{
    const Vectors way = all_vectors(light->direction);
    const Spot *spot = &ray->chunk->spot;
    ray->away = differences(spot->position, all_vectors(light->position));
    if (light->kind == HGE_LIGHT_SKY) {
        ray->distance = dots(ray->away, way);
        ray->lit = ray->distance <= light->far;
        ray->to_light = scaled(way, all(-1));
    } else {
        Floats square = dots(ray->away, ray->away) + 1e-30f;
        ray->lit = square <= light->far * light->far;
        if (!any_lane(ray->lit))
            return false;
        ray->distance = square_roots(square);
        ray->to_light = scaled(ray->away, -1 / ray->distance);
    }
    ray->strength = ray->cosine = dots(spot->normal, ray->to_light);
    ray->lit &= ray->chunk->mask & (ray->distance >= light->near) & (ray->cosine > 0);
    if (light->kind == HGE_LIGHT_SPOT) {
        Floats inside =
            clamped((-dots(ray->to_light, way) - light->cone_edge) * light->cone_scale, 0, 1);
        ray->strength *= inside * inside * (3 - 2 * inside);
        ray->lit &= inside > 0;
    }
    return any_lane(ray->lit);
}

// A lane that the light does not reach gains exactly 0, so passing a chunk over changes no picture.
static void add_light(const LitShape *shape, const LitLight *light, Chunk *chunks, int count)
{
    Ray rays[GROUP], *end = rays;
    for (int i = 0; i < count; i++) {
        end->chunk = &chunks[i];
        end += aim(light, end);
    }
    for (Ray *ray = rays; light->has_walls != 0 && ray < end; ray++)
        ray->strength *= past_walls(light, &ray->chunk->spot.position, &ray->away);
    for (Ray *ray = rays; light->map_kind != SHADOW_MAP_NONE && ray < end; ray++)
        ray->strength *=
            past_meshes(shape, light, ray->away, ray->chunk->spot.face_normal, ray->distance);
    for (Ray *ray = rays; ray < end; ray++) {
        ray->lit &= ray->strength > 0;
        if (any_lane(ray->lit))
            ray->strength *= intensity_at(light, ray->distance);
    }
    for (const Ray *ray = rays; ray < end; ray++) {
        if (!any_lane(ray->lit))
            continue;
        Spot *spot = &ray->chunk->spot;
        Vectors gain = products(scaled(all_vectors(light->color), ray->strength),
                                reflected(spot, ray->to_light, ray->cosine));
        spot->light =
            sums(spot->light, (Vectors){only_where(ray->lit, gain.x), only_where(ray->lit, gain.y),
                                        only_where(ray->lit, gain.z)});
    }
}

// The base colour's is read already.
static void sample_maps(const LitMaterial *material, Chunk *chunks, int count)
{
    for (int channel = CHANNEL_BASE + 1; channel < CHANNEL_COUNT; channel++) {
        const Texture *map = material->channels[channel].map;
        int first = 0;
        while (map && material->channels[first].map != map)
            first++;
        for (Chunk *chunk = chunks; map && chunk < chunks + count; chunk++)
            chunk->texels[channel] =
                first < channel ? chunk->texels[first] : sample_map(map, &chunk->place);
    }
}

ALWAYS_INLINE void finish(const LitShape *shape, const Chunk *chunk)
{
    const ptrdiff_t at = chunk->y * shape->pitch + chunk->left;
    const Ints alpha = ints_from(clamped(chunk->spot.opacity, 0, 1) * 255 + 0.5f),
               mask = chunk->mask & (alpha > 0);
    if (shape->depths && shape->material->writes_depth)
        store(shape->depths + at,
              (Words)choose(mask, chunk->depth, (Floats)load(shape->depths + at)));
    const Vectors *light = &chunk->spot.light;
    Colors color = {(Shorts)(encoded(light->z) | encoded(light->x) << 16),
                    (Shorts)(encoded(light->y) | (Words)alpha << 16)};
    store(shape->pixels + at,
          blended_straight(load(shape->pixels + at), color, (Words)mask, false));
}

static void shade_group(const LitShape *shape, Chunk *chunks, int count)
{
    sample_maps(shape->material, chunks, count);
    for (Chunk *chunk = chunks; chunk < chunks + count; chunk++)
        find_geometry(shape, chunk->weights, &chunk->texels[CHANNEL_NORMAL], &chunk->spot);
    for (Chunk *chunk = chunks; chunk < chunks + count; chunk++)
        find_finish(shape, chunk->weights, chunk->texels, &chunk->spot);
    for (int i = 0; i < shape->light_count; i++)
        add_light(shape, &shape->list->lights.items[shape->lights[i]], chunks, count);
    for (int i = 0; i < count; i++)
        finish(shape, &chunks[i]);
}

// False if it is hidden or transparent.
ALWAYS_INLINE bool start(const LitShape *shape, bool has_levels, Chunk *chunk)
{
    const Floats x = floats_from((Ints)lane_numbers() + chunk->left);
    const Weights screen = screen_weights(&shape->shares, x, (float)chunk->y);
    chunk->depth = VARYING(screen, shape->vertices, depth);
    if (shape->depths &&
        !any_lane(chunk->mask &=
                  chunk->depth <=
                  (Floats)load(shape->depths + chunk->y * shape->pitch + chunk->left)))
        return false;
    chunk->weights = world_weights(shape->vertices, screen);
    find_map_place(shape, chunk->weights, x, (float)chunk->y, has_levels, &chunk->place);
    const Texture *map = shape->material->channels[CHANNEL_BASE].map;
    return !map || any_lane(chunk->mask & ((chunk->texels[CHANNEL_BASE] =
                                                sample_map(map, &chunk->place)) > 0xFFFFFF));
}

void KERNEL(shade)(const LitShape *shape)
{
    bool has_levels = false;
    for (const LitChannel *channel = shape->material->channels;
         channel < shape->material->channels + CHANNEL_COUNT; channel++)
        has_levels |= channel->map && channel->map->levels > 1;
    Chunk chunks[GROUP];
    int count = 0;
    for (int y = shape->box.top; y < shape->box.bottom; y++) {
        const int right = min_int(shape->spans->right[y % BAND_ROWS], shape->box.right);
        for (int x = max_int(shape->spans->left[y % BAND_ROWS], shape->box.left); x < right;
             x += LANES) {
            chunks[count].left = x;
            chunks[count].y = y;
            chunks[count].mask = (Ints)first_lanes(right - x);
            count += start(shape, has_levels, &chunks[count]);
            if (count == GROUP) {
                shade_group(shape, chunks, count);
                count = 0;
            }
        }
    }
    shade_group(shape, chunks, count);
}
