#include "helpers/script/script.h"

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
    if (hge_resource_types[type].set_defaults)
        hge_resource_types[type].set_defaults(&settings);
    return settings;
}

const char *hge_resource_type_name(hgeResourceType type)
{
    return hge_resource_types[type].name;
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
