// Reading textures at coordinates that a shader has worked out. As on GPUs, the filter's weights
// have eight bits.
#include "hge/gfx/cpu/shader/kernel.h"

// A coordinate this far from a sprite's outermost centres still counts as within it.
#define SPRITE_RIM 0.55f

// In texels, within the texture. NaN becomes a place like any other.
ALWAYS_INLINE Floats wrapped(Floats at, float size, hgeWrap wrap)
{
    if (wrap != HGE_WRAP_CLAMP) {
        const float period = wrap == HGE_WRAP_MIRROR ? 2 * size : size;
        at -= floors(at * (1 / period)) * period;
    }
    if (wrap == HGE_WRAP_MIRROR)
        at = size - magnitudes(at - size);
    // The border of a texture that repeats holds the opposite edge.
    const float margin = wrap == HGE_WRAP_REPEAT ? 0 : 0.5f;
    return clamped(at, margin, size - margin);
}

// `x` and `y` are in texels, within the level.
ALWAYS_INLINE Words filtered_at(const Level *level, Floats x, Floats y)
{
    // In 256ths, from the centre of the border's texel.
    const Words across = (Words)ints_from(x * 256 + 128.5f), down = (Words)ints_from(y * 256 + 128.5f);
    const ptrdiff_t pitch = level->pitch;
    const uint32_t *texels = level->origin - (pitch + 1);
    Places places;
    find_places(&places, (down >> 8) * (uint32_t)pitch + (across >> 8), true);
    if (!any_lane(((across | down) & 255) != 0))
        return fetch_nearest(texels, &places);
    const Shorts right = paired((across & 255) << (WEIGHT_BITS - 8));
    if (!any_lane((down & 255) != 0))
        return pack(gather_row(texels, &places, right));
    return pack(fetch_filtered(texels, pitch, &places, right, paired((down & 255) << (WEIGHT_BITS - 8))));
}

// The usual case, by itself so that its loop is short.
static void read_clamped(const Level *shared_level, Words *to, Cursor u, Cursor v, int vectors)
{
    const Level level = *shared_level;
    const float width = (float)level.width, height = (float)level.height;
    for (int i = 0; i < vectors; i++) {
        const Floats x = wrapped((Floats)take(&u) * width, width, HGE_WRAP_CLAMP);
        to[i] = filtered_at(&level, x, wrapped((Floats)take(&v) * height, height, HGE_WRAP_CLAMP));
    }
}

ALWAYS_INLINE Words read_any(const ShaderSampler *sampler, const Level *level, Floats u, Floats v)
{
    const float width = (float)level->width, height = (float)level->height;
    Floats x = u * width, y = v * height;
    const float *low = sampler->low, *high = sampler->high;
    Ints is_within = {0};
    if (sampler->is_bounded)
        is_within = (x > low[0] - SPRITE_RIM) & (x < high[0] + SPRITE_RIM) &
                    (y > low[1] - SPRITE_RIM) & (y < high[1] + SPRITE_RIM);
    if (sampler->is_nearest) {
        x = floors(x + (float)NEAREST_BIAS) + 0.5f;
        y = floors(y + (float)NEAREST_BIAS) + 0.5f;
    }
    if (sampler->is_bounded) {
        x = choose(is_within, clamped(x, low[0], high[0]), x);
        y = choose(is_within, clamped(y, low[1], high[1]), y);
    }
    return filtered_at(level, wrapped(x, width, sampler->wrap), wrapped(y, height, sampler->wrap));
}

void KERNEL(read_texels)(const ShaderSampler *sampler, Words *to, Cursor u, Cursor v, Cursor level,
                         int vectors)
{
    if (!sampler->levels) {
        for (int i = 0; i < vectors; i++)
            to[i] = splat(sampler->plain);
        return;
    }
    const int last = sampler->level_count - 1;
    if (!last && sampler->wrap == HGE_WRAP_CLAMP && !sampler->is_bounded && !sampler->is_nearest) {
        read_clamped(sampler->levels, to, u, v, vectors);
        return;
    }
    for (int i = 0; i < vectors; i++) {
        const Floats across = (Floats)take(&u), down = (Floats)take(&v);
        const Ints nearest =
            last ? ints_from(clamped((Floats)take(&level) + 0.499f, 0, (float)last)) : (Ints){0};
        Words texels = splat(0);
        for (int index = 0; index <= last; index++) {
            const Ints is_it = nearest == index;
            if (any_lane(is_it))
                texels |= read_any(sampler, &sampler->levels[index], across, down) & (Words)is_it;
        }
        to[i] = texels;
    }
}
