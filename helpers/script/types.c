// To add a type: name it in hgeResourceType, write its keys, functions and row here, and give it a
// getter in getters.c. A key that keeps a new kind of value also needs a field in Settings.
#include "helpers/script/types.h"

#include "helpers/scene/scene.h"
#include "helpers/script/shaders.h"
#include "helpers/script/sound_types.h"
#include "hge/base/common.h"

#include <hge/resource.h>

#define DRAWING_KEYS                                                                               \
    KEY("blendmode", BLEND, blend, 1), KEY("color", COLOR, color, 1), KEY("zorder", NUMBER, z, 1)
#define PICTURE_KEYS                                                                               \
    KEY("texture", TEXTURE, needs[0], 1), KEY("rect", NUMBER, rect, 4),                            \
        KEY("repeat", SWITCH, repeat, 1)
#define SPRITE_KEYS                                                                                \
    PICTURE_KEYS, KEY("hotspot", NUMBER, hotspot, 2), KEY("flip", SWITCH, flip, 2), DRAWING_KEYS

static void make_data(Product *product, const Recipe *recipe)
{
    product->object = hgeResource_Load(recipe->settings->file.name, &product->size);
}

static bool make_data_later(hgeLoader *loader, Product *product, const Recipe *recipe)
{
    return hgeResource_LoadLater(loader, recipe->settings->file.name, &product->object,
                                 &product->size);
}

static void free_data(Product *product)
{
    hgeResource_Free(product->object);
}

static const Key texture_keys[] = {
    REMAKING_KEY("mipmap", SWITCH, mipmap, 1),
    KEY("wrap", WRAP, wrap, 1),
    {0},
};

static void make_texture(Product *product, const Recipe *recipe)
{
    const Settings *settings = recipe->settings;
    product->handle =
        hgeTexture_LoadEx(settings->file.name, &(hgeTextureOptions){.mipmap = settings->mipmap}).id;
}

static bool make_texture_later(hgeLoader *loader, Product *product, const Recipe *recipe)
{
    const hgeTextureOptions options = {.mipmap = recipe->settings->mipmap};
    return hgeTexture_LoadLater(loader, recipe->settings->file.name, &options, &product->texture);
}

static void style_texture(Product *product, const Recipe *recipe)
{
    hgeTexture_SetWrap((hgeTexture){product->handle}, recipe->settings->wrap);
}

static void free_texture(Product *product)
{
    hgeTexture_Free((hgeTexture){product->handle});
}

static void make_string_table(Product *product, const Recipe *recipe)
{
    product->object = hgeStringTable_CreateEx(
        recipe->settings->file.name, &(hgeStringTableOptions){.raw_bytes = recipe->raw_bytes});
}

static void free_string_table(Product *product)
{
    hgeStringTable_Destroy(product->object);
}

static const Key target_keys[] = {
    REMAKING_KEY("size", WHOLE, size, 2),
    REMAKING_KEY("zbuffer", SWITCH, zbuffer, 1),
    REMAKING_KEY("alpha", SWITCH, alpha, 1),
    REMAKING_KEY("follow_screen", SWITCH, follow_screen, 1),
    {0},
};

static void make_target(Product *product, const Recipe *recipe)
{
    const Settings *settings = recipe->settings;
    hgeTargetOptions options = {.zbuffer = settings->zbuffer,
                                .alpha = settings->alpha,
                                .follow_screen = settings->follow_screen};
    product->handle = hgeTarget_Create(settings->size[0], settings->size[1], &options).id;
}

static void free_target(Product *product)
{
    hgeTarget_Free((hgeTarget){product->handle});
}

// For the types that are plain values, which all lie at one address in the product.
static void make_value(Product *product, const Recipe *recipe)
{
    (void)recipe;
    product->animation = (hgeAnimation){0};
    product->object = &product->animation;
}

static const Key sprite_keys[] = {SPRITE_KEYS, {0}};
static const Key animation_keys[] = {
    SPRITE_KEYS,
    KEY("frames", WHOLE, frames, 1),
    KEY("fps", NUMBER, fps, 1),
    KEY("mode", MODE, mode, 1),
    {0},
};

static void style_animation(Product *product, const Recipe *recipe)
{
    const Settings *settings = recipe->settings;
    const float *rect = settings->rect;
    hgeAnimation animation = hgeAnimation_Make((hgeTexture){recipe->handles[0]}, settings->frames,
                                               settings->fps, rect[0], rect[1], rect[2], rect[3]);
    hgeSprite *sprite = &animation.sprite;
    hgeSprite_SetColor(sprite, settings->color);
    hgeSprite_SetZ(sprite, settings->z);
    hgeSprite_SetBlendMode(sprite, settings->blend);
    hgeSprite_SetHotSpot(sprite, settings->hotspot[0], settings->hotspot[1]);
    hgeSprite_SetFlip(sprite, settings->flip[0], settings->flip[1], false);
    hgeAnimation_SetMode(&animation, settings->mode);
    animation.playing = product->animation.playing;
    product->animation = animation;
}

static const Key font_keys[] = {
    REMAKING_KEY("mipmap", SWITCH, mipmap, 1),
    DRAWING_KEYS,
    REMAKING_KEY("height", NUMBER, height, 1),
    REMAKING_KEY("em", NUMBER, em, 1),
    REMAKING_KEY("weight", WHOLE, weight, 1),
    REMAKING_KEY("italic", SWITCH, italic, 1),
    KEY("scale", NUMBER, scale, 1),
    KEY("proportion", NUMBER, proportion, 1),
    KEY("tracking", NUMBER, tracking, 1),
    KEY("spacing", NUMBER, spacing, 1),
    KEY("rotation", NUMBER, rotation, 1),
    KEY("angle", NUMBER, angle, 1),
    KEY("outline", NUMBER, outline, 1),
    KEY("outlinecolor", COLOR, outline_color, 1),
    KEY("shadow", NUMBER, shadow, 2),
    KEY("shadowcolor", COLOR, shadow_color, 1),
    {0},
};

static hgeFontOptions font_options(const Recipe *recipe)
{
    const Settings *settings = recipe->settings;
    return (hgeFontOptions){.mipmap = settings->mipmap,
                            .raw_bytes = recipe->raw_bytes,
                            .height = settings->height,
                            .em = settings->em,
                            .weight = settings->weight,
                            .italic = settings->italic};
}

static void make_font(Product *product, const Recipe *recipe)
{
    const hgeFontOptions options = font_options(recipe);
    const char *name = recipe->settings->file.name;
    product->object =
        name ? hgeFont_CreateEx(name, &options) : hgeFont_CreateBuiltIn(options.height);
}

static bool make_font_later(hgeLoader *loader, Product *product, const Recipe *recipe)
{
    const hgeFontOptions options = font_options(recipe);
    return hgeFont_CreateLater(loader, recipe->settings->file.name, &options, &product->font);
}

static void style_font(Product *product, const Recipe *recipe)
{
    const Settings *settings = recipe->settings;
    hgeFont_SetStyle(product->object, &(hgeFontStyle){.color = settings->color,
                                                      .z = settings->z,
                                                      .blend = settings->blend,
                                                      .scale = settings->scale,
                                                      .proportion = settings->proportion,
                                                      .rotation = settings->rotation,
                                                      .tracking = settings->tracking,
                                                      .spacing = settings->spacing,
                                                      .angle = settings->angle,
                                                      .outline = settings->outline,
                                                      .outline_color = settings->outline_color,
                                                      .shadow_x = settings->shadow[0],
                                                      .shadow_y = settings->shadow[1],
                                                      .shadow_color = settings->shadow_color});
}

static void free_font(Product *product)
{
    hgeFont_Destroy(product->object);
}

static const Key particle_keys[] = {KEY("sprite", SPRITE, needs[0], 1), {0}};

static void make_particles(Product *product, const Recipe *recipe)
{
    product->object = hgeParticleSystem_Load(recipe->settings->file.name, recipe->objects[0]);
}

static void style_particles(Product *product, const Recipe *recipe)
{
    hgeParticleSystem_GetInfo(product->object)->sprite = recipe->objects[0];
}

static void free_particles(Product *product)
{
    hgeParticleSystem_Destroy(product->object);
}

static const Key mesh_keys[] = {
    PICTURE_KEYS, DRAWING_KEYS, REMAKING_KEY("mesh", WHOLE, mesh, 2), {0}};

static void make_mesh(Product *product, const Recipe *recipe)
{
    product->object =
        hgeDistortionMesh_Create(recipe->settings->mesh[0], recipe->settings->mesh[1]);
}

static void style_mesh(Product *product, const Recipe *recipe)
{
    const Settings *settings = recipe->settings;
    const float *rect = settings->rect;
    hgeDistortionMesh *mesh = product->object;
    hgeDistortionMesh_SetTexture(mesh, (hgeTexture){recipe->handles[0]});
    hgeDistortionMesh_SetTextureRect(mesh, rect[0], rect[1], rect[2], rect[3]);
    hgeDistortionMesh_SetBlendMode(mesh, settings->blend);
    hgeDistortionMesh_Clear(mesh, settings->color, settings->z);
}

static void free_mesh(Product *product)
{
    hgeDistortionMesh_Destroy(product->object);
}

enum {
    MAP_BASE_COLOR,
    MAP_METALLIC,
    MAP_ROUGHNESS,
    MAP_NORMAL,
    MAP_SPECULAR,
    MAP_OCCLUSION,
    MAP_EMISSION,
    MAP_OPACITY
};

static const Key material_keys[] = {
    KEY("color", COLOR, material.base_color.color, 1),
    KEY("color_map", TEXTURE, needs[MAP_BASE_COLOR], 1),
    KEY("metallic", SHARE, material.metallic.value, 1),
    KEY("metallic_map", TEXTURE, needs[MAP_METALLIC], 1),
    KEY("metallic_from", COMPONENT, material.metallic.component, 1),
    KEY("roughness", SHARE, material.roughness.value, 1),
    KEY("roughness_map", TEXTURE, needs[MAP_ROUGHNESS], 1),
    KEY("roughness_from", COMPONENT, material.roughness.component, 1),
    KEY("specular", SHARE, material.specular.value, 1),
    KEY("specular_map", TEXTURE, needs[MAP_SPECULAR], 1),
    KEY("specular_from", COMPONENT, material.specular.component, 1),
    KEY("occlusion", SHARE, material.occlusion.value, 1),
    KEY("occlusion_map", TEXTURE, needs[MAP_OCCLUSION], 1),
    KEY("occlusion_from", COMPONENT, material.occlusion.component, 1),
    KEY("opacity", SHARE, material.opacity.value, 1),
    KEY("opacity_map", TEXTURE, needs[MAP_OPACITY], 1),
    KEY("opacity_from", COMPONENT, material.opacity.component, 1),
    KEY("normal", NUMBER, material.normal.value, 3),
    KEY("normal_map", TEXTURE, needs[MAP_NORMAL], 1),
    KEY("green_down", SWITCH, material.normal.green_is_down, 1),
    KEY("emission", COLOR, material.emission.color, 1),
    KEY("emission_map", TEXTURE, needs[MAP_EMISSION], 1),
    KEY("emission_strength", AMOUNT, material.emission_strength, 1),
    KEY("one_sided", SWITCH, material.one_sided, 1),
    {0},
};

static void default_material(Settings *settings)
{
    settings->material = hgeMaterial_Make(0xFFFFFFFF);
}

static void style_material(Product *product, const Recipe *recipe)
{
    hgeMaterial *material = &product->material;
    *material = recipe->settings->material;
    material->base_color.map.id = recipe->handles[MAP_BASE_COLOR];
    material->metallic.map.id = recipe->handles[MAP_METALLIC];
    material->roughness.map.id = recipe->handles[MAP_ROUGHNESS];
    material->normal.map.id = recipe->handles[MAP_NORMAL];
    material->specular.map.id = recipe->handles[MAP_SPECULAR];
    material->occlusion.map.id = recipe->handles[MAP_OCCLUSION];
    material->emission.map.id = recipe->handles[MAP_EMISSION];
    material->opacity.map.id = recipe->handles[MAP_OPACITY];
}

static const Key light_keys[] = {
    KEY("kind", LIGHT_KIND, light.kind, 1),
    KEY("color", COLOR, light.color, 1),
    KEY("intensity", AMOUNT, light.intensity, 1),
    KEY("near", AMOUNT, light.near_clip, 1),
    KEY("far", AMOUNT, light.far_clip, 1),
    KEY("fade", SHARE, light.fade, 1),
    KEY("attenuation", ATTENUATION, light.attenuation, 1),
    KEY("cone", DEGREES, light.cone_angle, 1),
    KEY("penumbra", DEGREES, light.penumbra_angle, 1),
    KEY("shadows", SWITCH, light.casts_shadows, 1),
    {0},
};

static void default_light(Settings *settings)
{
    settings->light = hgeLight_Make(HGE_LIGHT_OMNI, 0xFFFFFFFF, 1);
}

static void style_light(Product *product, const Recipe *recipe)
{
    product->light = recipe->settings->light;
}

static const Key camera_keys[] = {
    KEY("projection", PROJECTION, camera.projection, 1),
    KEY("fov", DEGREES, camera.field_of_view, 1),
    KEY("size", AMOUNT, camera.size, 1),
    KEY("aspect", AMOUNT, camera.aspect, 1),
    KEY("near", NUMBER, camera.near_clip, 1),
    KEY("far", NUMBER, camera.far_clip, 1),
    {0},
};

static void default_camera(Settings *settings)
{
    settings->camera = (hgeSceneCamera){
        .field_of_view = TURN / 6, .size = 10, .near_clip = 0.1f, .far_clip = 1000};
}

static const char *find_camera_fault(const Settings *settings)
{
    return hge_camera_fault(&settings->camera);
}

static void style_camera(Product *product, const Recipe *recipe)
{
    product->camera = recipe->settings->camera;
}

enum {
    MENU_FONT,
    MENU_TITLE_FONT,
    MENU_PANEL,
    MENU_BUTTON,
    MENU_FOCUS,
    MENU_MOVE_SOUND,
    MENU_CHOOSE_SOUND
};

#define MENU_KEY(field, kind) KEY(#field, kind, menu_style.field, 1)

static const Key menu_style_keys[] = {
    KEY("font", FONT, needs[MENU_FONT], 1),
    KEY("title_font", FONT, needs[MENU_TITLE_FONT], 1),
    MENU_KEY(text_height, AMOUNT),
    MENU_KEY(padding, AMOUNT),
    MENU_KEY(gap, AMOUNT),
    MENU_KEY(margin, AMOUNT),
    MENU_KEY(radius, AMOUNT),
    MENU_KEY(text_color, COLOR),
    MENU_KEY(title_color, COLOR),
    MENU_KEY(disabled_color, COLOR),
    MENU_KEY(panel_color, COLOR),
    MENU_KEY(outline_color, COLOR),
    MENU_KEY(button_color, COLOR),
    MENU_KEY(track_color, COLOR),
    MENU_KEY(accent_color, COLOR),
    MENU_KEY(focus_color, COLOR),
    MENU_KEY(focus_text_color, COLOR),
    MENU_KEY(focus_outline_color, COLOR),
    MENU_KEY(shade_color, COLOR),
    KEY("panel_sprite", SPRITE, needs[MENU_PANEL], 1),
    KEY("button_sprite", SPRITE, needs[MENU_BUTTON], 1),
    KEY("focus_sprite", SPRITE, needs[MENU_FOCUS], 1),
    MENU_KEY(panel_border, AMOUNT),
    MENU_KEY(button_border, AMOUNT),
    KEY("move_sound", EFFECT, needs[MENU_MOVE_SOUND], 1),
    KEY("choose_sound", EFFECT, needs[MENU_CHOOSE_SOUND], 1),
    {0},
};

static void default_menu_style(Settings *settings)
{
    settings->menu_style = hgeMenuStyle_Make();
}

static void style_menu_style(Product *product, const Recipe *recipe)
{
    hgeMenuStyle *style = &product->menu_style;
    *style = recipe->settings->menu_style;
    style->font = recipe->objects[MENU_FONT];
    style->title_font = recipe->objects[MENU_TITLE_FONT];
    style->panel_sprite = recipe->objects[MENU_PANEL];
    style->button_sprite = recipe->objects[MENU_BUTTON];
    style->focus_sprite = recipe->objects[MENU_FOCUS];
    style->move_sound.id = recipe->handles[MENU_MOVE_SOUND];
    style->choose_sound.id = recipe->handles[MENU_CHOOSE_SOUND];
}

// A menu may still point to a style that has been purged with its fonts.
static void free_menu_style(Product *product)
{
    product->menu_style = hgeMenuStyle_Make();
}

// clang-format off
const ResourceType hge_resource_types[HGE_RESOURCE_TYPE_COUNT] = {
    [HGE_RESOURCE_DATA] = {.name = "Resource", .file = USES_ANY_FILE,
        .make = make_data, .make_later = make_data_later,
        .free = free_data},
    [HGE_RESOURCE_TEXTURE] = {.name = "Texture", .file = USES_ANY_FILE, .keys = texture_keys,
        .make = make_texture, .make_later = make_texture_later,
        .style = style_texture, .free = free_texture},
    [HGE_RESOURCE_EFFECT] = {.name = "Sound", .file = USES_ANY_FILE, .keys = hge_effect_keys,
        .set_defaults = hge_default_sound,
        .make = hge_make_effect, .make_later = hge_make_effect_later,
        .style = hge_style_effect, .free = hge_free_effect},
    [HGE_RESOURCE_MUSIC] = {.name = "Music", .file = USES_ANY_FILE, .keys = hge_music_keys,
        .set_defaults = hge_default_sound,
        .make = hge_make_music, .make_later = hge_make_music_later,
        .style = hge_style_music, .free = hge_free_music},
    [HGE_RESOURCE_STREAM] = {.name = "Stream", .file = USES_ANY_FILE, .keys = hge_stream_keys,
        .set_defaults = hge_default_sound,
        .make = hge_make_stream, .make_later = hge_make_stream_later,
        .style = hge_style_stream, .free = hge_free_stream},
    [HGE_RESOURCE_BUS] = {.name = "Bus", .is_setting = true, .keys = hge_bus_keys,
        .set_defaults = hge_default_sound, .make = hge_make_bus, .style = hge_style_bus},
    [HGE_RESOURCE_STRING_TABLE] = {.name = "StringTable", .file = USES_ANY_FILE,
        .make = make_string_table, .free = free_string_table, .wrapping = WRAPPED},
    [HGE_RESOURCE_TARGET] = {.name = "Target", .keys = target_keys,
        .make = make_target, .free = free_target},
    [HGE_RESOURCE_SPRITE] = {.name = "Sprite", .keys = sprite_keys,
        .make = make_value, .style = style_animation, .wrapping = WRAPPED_FOR_GOOD},
    [HGE_RESOURCE_ANIMATION] = {.name = "Animation", .keys = animation_keys,
        .make = make_value, .style = style_animation, .wrapping = WRAPPED_FOR_GOOD},
    [HGE_RESOURCE_FONT] = {.name = "Font", .file = USES_DECLARED_FILE, .keys = font_keys,
        .file_exists = hgeFont_Exists,
        .make = make_font, .make_later = make_font_later,
        .style = style_font, .free = free_font, .wrapping = WRAPPED},
    [HGE_RESOURCE_PARTICLES] = {.name = "Particle", .file = USES_DECLARED_FILE,
        .keys = particle_keys, .make = make_particles, .style = style_particles,
        .free = free_particles, .wrapping = WRAPPED},
    [HGE_RESOURCE_DISTORTION_MESH] = {.name = "Distortion", .keys = mesh_keys,
        .make = make_mesh, .style = style_mesh, .free = free_mesh, .wrapping = WRAPPED},
    [HGE_RESOURCE_MATERIAL] = {.name = "Material", .keys = material_keys,
        .set_defaults = default_material, .make = make_value, .style = style_material},
    [HGE_RESOURCE_LIGHT] = {.name = "Light", .keys = light_keys,
        .set_defaults = default_light, .make = make_value, .style = style_light},
    [HGE_RESOURCE_CAMERA] = {.name = "Camera", .keys = camera_keys,
        .set_defaults = default_camera, .find_fault = find_camera_fault,
        .make = make_value, .style = style_camera},
    [HGE_RESOURCE_MENU_STYLE] = {.name = "MenuStyle", .keys = menu_style_keys,
        .set_defaults = default_menu_style, .make = make_value, .style = style_menu_style,
        .free = free_menu_style},
    [HGE_RESOURCE_SHADER] = {.name = "Shader", .file = USES_ANY_FILE,
        .make = hge_script_make_shader, .style = hge_script_style_shader,
        .free = hge_script_free_shader},
};
// clang-format on
