#include "hge/gfx/lit/frame.h"

#include "hge/base/srgb.h"
#include "hge/gfx/paint.h"

hgeMaterial hgeMaterial_Make(uint32_t base_color)
{
    return (hgeMaterial){.base_color.color = base_color,
                         .roughness.value = 0.5f,
                         .normal.value.z = 1,
                         .specular.value = 0.5f,
                         .occlusion.value = 1,
                         .emission.color = 0xFF000000,
                         .emission_strength = 1,
                         .opacity.value = 1,
                         .map_transform = {{1, 0, 0}, {0, 1, 0}}};
}

bool hgeMaterial_IsTranslucent(const hgeMaterial *material)
{
    return material && (material->opacity.map.id || material->opacity.value < 1 ||
                        (!material->base_color.map.id && material->base_color.color < 0xFF000000));
}

// A colour is filtered premultiplied, as a sprite's is. Numbers must stay as the file has them.
static Texture *map_of(hgeTexture handle, bool is_color)
{
    Texture *texture = handle.id ? hge_handle_get(&hge_textures, handle.id) : NULL;
    if (texture == hge_pass.target) {
        hge_report_drawing_target_on_itself();
        return NULL;
    }
    return texture ? hge_texels_in_form(
                         texture, is_color && (texture->premultiplied || hge_pass.filters_cleanly))
                   : NULL;
}

// A clear texel of an emission map still glows, unless that is the picture itself.
static LitChannel color_channel(const hgeColorChannel *channel, const hgeMaterial *material)
{
    return (LitChannel){.map = map_of(channel->map, channel->map.id == material->base_color.map.id),
                        .value = linear_color(channel->color)};
}

static LitChannel value_channel(const hgeValueChannel *channel)
{
    static const int shifts[] = {16, 8, 0, 24};
    const int shift = shifts[channel->component & 3];
    return (LitChannel){
        map_of(channel->map, shift == 24), {.x = clamp_float(channel->value, 0, 1)}, shift};
}

// Of several, the one that wins when a sprite is not lit.
static int blend_of(int bits)
{
    if (bits & HGE_BLEND_MULTIPLY)
        return HGE_BLEND_MULTIPLY;
    return bits & HGE_BLEND_SCREEN ? HGE_BLEND_SCREEN : bits & HGE_BLEND_ADD;
}

LitMaterial hge_lit_material(const hgeMaterial *material, int blend)
{
    LitMaterial lit = {
        .channels = {[CHANNEL_BASE] = color_channel(&material->base_color, material),
                     [CHANNEL_METALLIC] = value_channel(&material->metallic),
                     [CHANNEL_ROUGHNESS] = value_channel(&material->roughness),
                     [CHANNEL_NORMAL] = {map_of(material->normal.map, false),
                                         material->normal.value, 0},
                     [CHANNEL_SPECULAR] = value_channel(&material->specular),
                     [CHANNEL_OCCLUSION] = value_channel(&material->occlusion),
                     [CHANNEL_EMISSION] = color_channel(&material->emission, material),
                     [CHANNEL_OPACITY] = value_channel(&material->opacity)},
        .base_alpha = (float)(material->base_color.color >> 24) / 255,
        .emission_strength = max_float(material->emission_strength, 0),
        .writes_depth = !hgeMaterial_IsTranslucent(material) && !blend_of(blend),
        .blend = blend_of(blend),
    };
    lit.adds_color = (blend & HGE_BLEND_COLORADD) && lit.channels[CHANNEL_BASE].map;
    LitChannel *normal = &lit.channels[CHANNEL_NORMAL];
    lit.is_bumpy = normal->map || normal->value.x != 0 || normal->value.y != 0;
    return lit;
}

const Texture *hge_lit_cut_out_map(const hgeMaterial *material)
{
    const Texture *map = map_of(material->base_color.map, true);
    return map && (map->is_target ? map->has_alpha : !map->is_opaque) ? map : NULL;
}

Footprint hge_lit_size_without_levels(const LitMaterial *material)
{
    Footprint size = {0};
    for (int i = 0; hge_pass.filters_cleanly && i < CHANNEL_COUNT; i++) {
        const Texture *map = material->channels[i].map;
        if (map && could_have_levels(map))
            size = (Footprint){max_float(size.u, (float)map->width),
                               max_float(size.v, (float)map->height)};
    }
    return size;
}

void hge_lit_add_levels(LitMaterial *material)
{
    for (int i = 0; i < CHANNEL_COUNT; i++) {
        if (material->channels[i].map)
            material->channels[i].map = hge_texels_with_levels(material->channels[i].map);
    }
}
