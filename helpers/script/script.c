#include "helpers/script/script.h"

#include "hge/base/common.h"

#include <string.h>

Settings hge_default_settings(hgeResourceType type)
{
    Settings settings = {
        .amplify = 50,
        .size = {256, 256},
        .mesh = {2, 2},
        .color = 0xFFFFFFFF,
        .z = 0.5f,
        .frames = 1,
        .fps = 12,
        .scale = 1,
        .proportion = 1,
        .spacing = 1,
    };
    if (type == HGE_RESOURCE_MATERIAL)
        settings.material = hgeMaterial_Make(0xFFFFFFFF);
    if (type == HGE_RESOURCE_LIGHT)
        settings.light = hgeLight_Make(HGE_LIGHT_OMNI, 0xFFFFFFFF, 1);
    if (type == HGE_RESOURCE_CAMERA)
        settings.camera = (hgeSceneCamera){
            .field_of_view = TURN / 6, .size = 10, .near_clip = 0.1f, .far_clip = 1000};
    return settings;
}

const char *hge_resource_type_name(hgeResourceType type)
{
    static const char *const names[HGE_RESOURCE_TYPE_COUNT] = {
        [HGE_RESOURCE_DATA] = "Resource",       [HGE_RESOURCE_TEXTURE] = "Texture",
        [HGE_RESOURCE_EFFECT] = "Sound",        [HGE_RESOURCE_MUSIC] = "Music",
        [HGE_RESOURCE_STREAM] = "Stream",       [HGE_RESOURCE_STRING_TABLE] = "StringTable",
        [HGE_RESOURCE_TARGET] = "Target",       [HGE_RESOURCE_SPRITE] = "Sprite",
        [HGE_RESOURCE_ANIMATION] = "Animation", [HGE_RESOURCE_FONT] = "Font",
        [HGE_RESOURCE_PARTICLES] = "Particle",  [HGE_RESOURCE_DISTORTION_MESH] = "Distortion",
        [HGE_RESOURCE_MATERIAL] = "Material",   [HGE_RESOURCE_LIGHT] = "Light",
        [HGE_RESOURCE_CAMERA] = "Camera",
    };
    return names[type];
}

Declaration *hge_resource_script_declare(Script *script, hgeResourceType type, const char *name)
{
    Declaration *declaration = hge_arena_alloc(&script->memory, sizeof *declaration);
    char *kept = hge_arena_copy_text(&script->memory, name, strlen(name));
    if (!declaration || !kept ||
        !ARRAY_RESERVE(script->declarations, script->declarations.count + 1) ||
        !hge_map_put(&script->names[type], kept, declaration))
        return NULL;
    *declaration = (Declaration){.type = type,
                                 .name = kept,
                                 .settings = hge_default_settings(type),
                                 .index = script->declarations.count};
    script->declarations.items[script->declarations.count++] = declaration;
    return declaration;
}

void hge_resource_script_free(Script *script)
{
    ARRAY_FREE(script->declarations);
    ARRAY_FREE(script->files);
    ARRAY_FREE(script->missing_includes);
    for (int type = 0; type < HGE_RESOURCE_TYPE_COUNT; type++)
        hge_map_free(&script->names[type]);
    hge_arena_free(&script->memory);
}
