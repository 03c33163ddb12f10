// Shading lit pixels, LANES at a time, by the formulas in lit_list.h. It is compiled once for each
// instruction set, and once with a single lane.
#include "hge/gfx/cpu/lit_shadows.h"
#include "hge/gfx/cpu/lit_surface.h"

// Each step below is a long chain of dependent operations. Taking it for several chunks in a row
// lets the processor overlap the chains.
enum {
    GROUP = 8
};

// LANES pixels of a row on their way through the steps.
typedef struct Chunk {
    Spot spot;
    Words texels[CHANNEL_COUNT];
    Weights weights;
    Ints mask;
    Floats depth;
    int left, y;
} Chunk;

// A light at one chunk.
typedef struct Ray {
    Floats distance, cosine;
    Floats span;     // the square length of L + V, which stands in for H
    Floats strength; // 0 where the light does not arrive
    Spot *spot;
} Ray;

NEVER_INLINE static Floats tabled_cone(const LitLight *light, Floats inside)
{
    const Floats at = square_roots(1 - inside) * (float)CONE_STEPS;
    Floats first, second;
    look_up_pairs(light->cone, COUNT_OF(light->cone), ints_from(at), &first, &second);
    return only_where(inside > 0, between(first, second, at - floats_from(ints_from(at))));
}

// False if the light reaches no lane.
ALWAYS_INLINE bool aim(const LitShape *shape, const LitLight *light, const Chunk *chunk, int kind,
                       bool is_plain, Ray *ray)
{
    const Spot *spot = &chunk->spot;
    const Vectors way = all_vectors(light->direction),
                  to_eye = is_plain ? all_vectors(shape->list->eye) : spot->to_eye;
    Vectors towards = differences(all_vectors(light->position), spot->position);
    Floats distance, shortening = all(1);
    if (kind == HGE_LIGHT_SKY) {
        distance = -dots(towards, way);
        towards = scaled(way, all(-1));
    } else {
        const Floats square = max_floats(dots(towards, towards), all(1e-30f));
        if (!any_lane(square <= light->far * light->far))
            return false;
        distance = square_roots(square);
        shortening = 1 / distance;
    }
    const Floats cosine = dots(spot->normal, towards) * shortening;
    Floats strength = cosine;
    if (kind == HGE_LIGHT_SPOT) {
        const Floats inside = clamped(
            (-dots(towards, way) * shortening - light->cone_edge) * light->cone_scale, 0, 1);
        strength *= light->has_cone_table != 0 ? tabled_cone(light, inside)
                                               : inside * inside * (3 - 2 * inside);
    }
    ray->distance = distance;
    ray->cosine = max_floats(cosine, all(0));
    ray->span = max_floats(2 + 2 * dots(towards, to_eye) * shortening, all(1e-6f));
    ray->strength = only_where((distance >= light->near) & (distance <= light->far),
                               max_floats(strength, all(0)));
    return kind != HGE_LIGHT_SPOT || any_bit((Words)ray->strength);
}

// Gives the end of the rays that it made.
ALWAYS_INLINE Ray *aim_at_all(const LitShape *shape, const LitLight *light, Chunk *chunks,
                              int count, int kind, bool is_plain, Ray *rays)
{
    for (Chunk *chunk = chunks; chunk < chunks + count; chunk++) {
        rays->spot = &chunk->spot;
        rays += aim(shape, light, chunk, kind, is_plain, rays);
    }
    return rays;
}

// Gives the end of the rays that are left.
ALWAYS_INLINE Ray *stop_at_walls(const LitLight *light, Ray *rays, int count)
{
    WallPlace places[GROUP];
    for (int i = 0; i < count; i++)
        find_wall_place(light, &rays[i].spot->position, &places[i]);
    Ray *end = rays;
    for (int i = 0; i < count; i++) {
        const Floats strength = rays[i].strength * past_walls(light, &places[i]);
        if (end != &rays[i])
            *end = rays[i];
        end->strength = strength;
        end += any_bit((Words)strength);
    }
    return end;
}

ALWAYS_INLINE Floats intensity_at(const LitLight *light, Floats distance)
{
    Ints bits = (Ints)clamped(distance * light->inverse_range, 0x1p-16f, 1) - TABLE_FIRST_BITS;
    Floats first, second;
    look_up_pairs(light->intensities, COUNT_OF(light->intensities), bits >> TABLE_SHIFT, &first,
                  &second);
    return between(first, second,
                   floats_from(bits & ((1 << TABLE_SHIFT) - 1)) * (1.0f / (1 << TABLE_SHIFT)));
}

// Adds what the surface sends on to the eye. A lane with no strength gains exactly 0, so passing a
// chunk over changes no picture.
ALWAYS_INLINE void reflect(const Ray *ray, hgeVector3 color)
{
    Spot *spot = ray->spot;
    const Floats span = ray->span, rise = ray->cosine + spot->eye_cosine,
                 lift = min_floats(rise * rise, span);
    const Floats lobe = span - lift + lift * spot->alpha_squared;
    const Floats shine =
        spot->alpha_squared * span * span /
        (lobe * lobe * (between(ray->cosine, all(1), spot->half_alpha) * spot->eye_term));
    const Floats slant = 1 - 0.5f * square_roots(span),
                 slant_5 = slant * slant * (slant * slant) * slant;
    const Floats head_on = 1 - slant_5, grazing = spot->grazing * slant_5;
    const Vectors *diffuse = &spot->diffuse, *reflectance = &spot->reflectance;
    const Vectors sent = {between(diffuse->x, shine, reflectance->x * head_on + grazing),
                          between(diffuse->y, shine, reflectance->y * head_on + grazing),
                          between(diffuse->z, shine, reflectance->z * head_on + grazing)};
    const Vectors gain = products(scaled(all_vectors(color), ray->strength), sent);
    const Ints lit = ray->strength > 0;
    spot->light = sums(spot->light, (Vectors){only_where(lit, gain.x), only_where(lit, gain.y),
                                              only_where(lit, gain.z)});
}

ALWAYS_INLINE void add_light(const LitShape *shape, BlockLight chosen, Chunk *chunks, int count,
                             bool is_plain)
{
    const LitLight *light = &shape->list->lights.items[chosen.index];
    Ray rays[GROUP], *end;
    if (light->kind == HGE_LIGHT_OMNI)
        end = aim_at_all(shape, light, chunks, count, HGE_LIGHT_OMNI, is_plain, rays);
    else
        end = aim_at_all(shape, light, chunks, count, (int)light->kind, is_plain, rays);
    const Vectors from = all_vectors(light->position);
    if (chosen.meets_walls)
        end = stop_at_walls(light, rays, (int)(end - rays));
    for (Ray *ray = rays; light->map_kind != SHADOW_MAP_NONE && ray < end; ray++)
        ray->strength *= past_meshes(shape, light, differences(ray->spot->position, from),
                                     is_plain ? all_vectors(shape->vertices->varying.normal)
                                              : ray->spot->face_normal,
                                     ray->distance);
    for (Ray *ray = rays; ray < end; ray++)
        ray->strength *= intensity_at(light, ray->distance);
    for (const Ray *ray = rays; ray < end; ray++)
        reflect(ray, light->color);
}

NEVER_INLINE static void blend_otherwise(uint32_t *pixels, Words packed, Words mask, int blend)
{
    const Colors color = unpack(packed);
    if (blend == HGE_BLEND_ADD)
        store(pixels, blended_straight(load(pixels), color, mask, true));
    else
        multiply_or_screen(pixels, fade(color, color), mask, blend == HGE_BLEND_MULTIPLY);
}

ALWAYS_INLINE void finish(const LitShape *shape, const Chunk *chunk)
{
    const ptrdiff_t at = chunk->y * shape->pitch + chunk->left;
    const Ints alpha = ints_from(clamped(chunk->spot.opacity, 0, 1) * 255 + 0.5f),
               mask = chunk->mask & (alpha > 0);
    if (shape->depths && shape->material->writes_depth)
        store_where(shape->depths + at, mask, (Words)chunk->depth);
    const Vectors *light = &chunk->spot.light;
    const Colors color = {(Shorts)(encoded(light->z) | encoded(light->x) << 16),
                          (Shorts)(encoded(light->y) | (Words)alpha << 16)};
    if (shape->material->blend != HGE_BLEND_ALPHA)
        blend_otherwise(shape->pixels + at, pack(color), (Words)mask, shape->material->blend);
    else if (any_bit((Words)(mask & (alpha ^ 255))))
        store(shape->pixels + at,
              blended_straight(load(shape->pixels + at), color, (Words)mask, false));
    else
        store_where(shape->pixels + at, mask, pack(color));
}

ALWAYS_INLINE void shade_group(const Surfacing *plan, Chunk *chunks, int count, bool is_plain)
{
    const LitShape *shape = plan->shape;
    for (Chunk *chunk = chunks; chunk < chunks + count; chunk++)
        find_geometry(plan, chunk->weights, chunk->texels, is_plain, &chunk->spot);
    for (Chunk *chunk = chunks; chunk < chunks + count; chunk++)
        find_finish(plan, chunk->weights, chunk->texels, &chunk->spot);
    for (int i = 0; i < shape->light_count; i++)
        add_light(shape, shape->lights[i], chunks, count, is_plain);
    for (int i = 0; i < count; i++)
        finish(shape, &chunks[i]);
}

// False if it is hidden or transparent.
ALWAYS_INLINE bool start(const Surfacing *plan, int x, int y, int right, bool is_plain,
                         Chunk *chunk)
{
    const LitShape *shape = plan->shape;
    const ptrdiff_t at = y * shape->pitch + x;
    const Weights screen = {floats_from((Ints)lane_numbers() + x) - shape->shares.origin_x,
                            all((float)y - shape->shares.origin_y)};
    Ints mask = (Ints)first_lanes(right - x);
    if (shape->depths) {
        chunk->depth = on_slope(&plan->depth, screen);
        mask &= chunk->depth <= (Floats)load(shape->depths + at);
        if (!any_lane(mask))
            return false;
    }
    __builtin_prefetch(shape->pixels + at, 1);
    const Weights weights = weights_at(shape, screen, is_plain);
    chunk->left = x;
    chunk->y = y;
    chunk->mask = mask;
    chunk->weights = weights;
    return sample_maps(plan, screen, weights, mask, is_plain, chunk->texels);
}

ALWAYS_INLINE void shade_block(const LitShape *shape, bool is_plain)
{
    Surfacing plan;
    plan_surfacing(&plan, shape, is_plain);
    const Box box = shape->box;
    Chunk chunks[GROUP];
    for (int x = 0, right = 0, y = box.top - 1; y < box.bottom;) {
        int count = 0;
        while (count < GROUP) {
            if (x < right) {
                count += start(&plan, x, y, right, is_plain, &chunks[count]);
                x += LANES;
            } else if (++y < box.bottom) {
                x = max_int(shape->spans->left[y % BAND_ROWS], box.left);
                right = min_int(shape->spans->right[y % BAND_ROWS], box.right);
            } else {
                break;
            }
        }
        if (count)
            shade_group(&plan, chunks, count, is_plain);
    }
}

void KERNEL(shade)(const LitShape *shape)
{
    if (is_plain_shape(shape))
        shade_block(shape, true);
    else
        shade_block(shape, false);
}

void KERNEL(cast_cut_out)(const CutOut *cut_out)
{
    const CutOutVertex *at = cut_out->vertices;
    const Shares *shares = &cut_out->shares;
    const float w0 = at[0].inverse_w, w1 = at[1].inverse_w, w2 = at[2].inverse_w;
    const Slope depth = slope_through(shares, at[0].at.depth, at[1].at.depth, at[2].at.depth),
                inverse_w = slope_through(shares, w0, w1, w2),
                u = slope_through(shares, at[0].u * w0, at[1].u * w1, at[2].u * w2),
                v = slope_through(shares, at[0].v * w0, at[1].v * w1, at[2].v * w2);
    const Levels level = first_level(at->map);
    const Spans *spans = &cut_out->spans;
    for (int y = spans->box.top; y < spans->box.bottom; y++) {
        float *row = cut_out->atlas + y * cut_out->pitch;
        const int right = spans->right[y % BAND_ROWS];
        for (int x = spans->left[y % BAND_ROWS]; x < right; x += LANES) {
            const Weights place = {floats_from((Ints)lane_numbers() + x) - shares->origin_x,
                                   all((float)y - shares->origin_y)};
            const Floats w = 1 / on_slope(&inverse_w, place);
            MapTaps taps;
            find_taps(&taps, &level, at->map->wrap,
                      &(MapPlace){on_slope(&u, place) * w, on_slope(&v, place) * w, &at->bounds,
                                  cut_out->nearest});
            const Words texels =
                fetch_taps(border_corner(at->map), surface_of(at->map)->levels->pitch, &taps);
            const Floats depths = choose((Ints)texels < 0, on_slope(&depth, place), all(1));
            // A row has no slack, and the next may be another thread's.
            if (x + LANES <= right)
                store(row + x, (Words)min_floats(depths, (Floats)load(row + x)));
            for (int lane = 0; x + LANES > right && x + lane < right; lane++)
                row[x + lane] = min_float(depths[lane], row[x + lane]);
        }
    }
}
