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

static const Texture *map_of(hgeTexture handle)
{
    Texture *texture = handle.id ? hge_handle_get(&hge_textures, handle.id) : NULL;
    if (texture != hge_pass.target)
        return texture;
    hge_report_drawing_target_on_itself();
    return NULL;
}

static LitChannel color_channel(const hgeColorChannel *channel)
{
    return (LitChannel){.map = map_of(channel->map), .value = linear_color(channel->color)};
}

static LitChannel value_channel(const hgeValueChannel *channel)
{
    static const int shifts[] = {16, 8, 0, 24};
    return (LitChannel){map_of(channel->map),
                        {.x = clamp_float(channel->value, 0, 1)},
                        shifts[channel->component & 3]};
}

LitMaterial hge_lit_material(const hgeMaterial *material)
{
    LitMaterial lit = {
        .channels = {[CHANNEL_BASE] = color_channel(&material->base_color),
                     [CHANNEL_METALLIC] = value_channel(&material->metallic),
                     [CHANNEL_ROUGHNESS] = value_channel(&material->roughness),
                     [CHANNEL_NORMAL] = {map_of(material->normal.map), material->normal.value, 0},
                     [CHANNEL_SPECULAR] = value_channel(&material->specular),
                     [CHANNEL_OCCLUSION] = value_channel(&material->occlusion),
                     [CHANNEL_EMISSION] = color_channel(&material->emission),
                     [CHANNEL_OPACITY] = value_channel(&material->opacity)},
        .base_alpha = (float)(material->base_color.color >> 24) / 255,
        .emission_strength = max_float(material->emission_strength, 0),
        .writes_depth = !hgeMaterial_IsTranslucent(material),
    };
    LitChannel *normal = &lit.channels[CHANNEL_NORMAL];
    lit.is_bumpy = normal->map || normal->value.x != 0 || normal->value.y != 0;
    return lit;
}
