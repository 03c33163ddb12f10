#include "hge/gfx/shaders.h"

#include "hge/base/text.h"
#include "hge/gfx/draw_list.h"
#include "hge/gfx/texels.h"
#include "hge/gfx/textures.h"
#include "hge/resource/text_file.h"

#include <hge/resource.h>

#include <string.h>

static HandleTable shaders = {.kind = "shader"};
static bool told_unsupported;

bool hgeShader_IsSupported(void)
{
    return hge_renderer && hge_renderer->compile;
}

static Shader *get(hgeShader handle)
{
    return handle.id && hge_renderer ? hge_handle_get(&shaders, handle.id) : NULL;
}

static void flush_shaded(void)
{
    if (hge_recorder.has_shaders)
        hge_list_flush();
}

static void discard(Shader *shader)
{
    flush_shaded();
    if (hgeShader_IsSupported())
        hge_renderer->discard(shader);
    hge_free(shader->source);
}

// Takes over `source`, and keeps the shader as it was if that is bad.
static bool take_source(Shader *shader, char *source)
{
    // Some drivers refuse other bytes even in comments.
    for (char *at = source; at && *at; at++) {
        if ((unsigned char)*at >= 0x80)
            *at = ' ';
    }
    Shader fresh = {.name = shader->name, .source = source};
    bool good = source != NULL;
    if (good && !strstr(source, "effect")) {
        hge_error_in(shader->name, "a shader must define vec4 effect(vec4 color, vec2 uv)");
        good = false;
    }
    good = good && (!hgeShader_IsSupported() || hge_renderer->compile(&fresh));
    discard(good ? shader : &fresh);
    if (good) {
        shader->source = source;
        shader->device = fresh.device;
    }
    return good;
}

static void destroy(Shader *shader)
{
    if (!shader)
        return;
    hgeResource_Unwatch(shader);
    if (hge_recorder.shader == shader)
        hge_list_set_shader(NULL);
    discard(shader);
    for (int i = 0; i < shader->uniforms.count; i++) {
        hge_free(shader->uniforms.items[i].name);
        ARRAY_FREE(shader->uniforms.items[i].values);
    }
    ARRAY_FREE(shader->uniforms);
    hge_free(shader->name);
    hge_free(shader);
}

static hgeShader create(const char *name, char *source)
{
    Shader *shader = source ? NEW(Shader) : NULL;
    hgeShader handle = {0};
    if (!shader || !(shader->name = hge_copy_string(name)))
        hge_free(source);
    else if (take_source(shader, source))
        handle.id = hge_handle_add(&shaders, shader);
    if (!handle.id)
        destroy(shader);
    if (handle.id && !hgeShader_IsSupported() && !told_unsupported) {
        hge_warning_at((Place){.file = name}, "the CPU renderer draws without shaders");
        told_unsupported = true;
    }
    return handle;
}

static void reload(const char *filename, void *shader)
{
    take_source(shader, hge_text_load(filename, true, NULL));
}

hgeShader hgeShader_Load(const char *filename)
{
    hgeShader handle =
        create(filename, hge_gfx_require() ? hge_text_load(filename, true, NULL) : NULL);
    if (handle.id)
        hgeResource_Watch(filename, reload, get(handle));
    return handle;
}

hgeShader hgeShader_LoadMemory(const void *data, size_t size, const char *name)
{
    name = name ? name : "shader";
    bool possible = hge_gfx_require() && hge_require(data, "the shader's text");
    return create(name, possible ? hge_text_decode(name, data, size, true, NULL) : NULL);
}

void hgeShader_Free(hgeShader handle)
{
    destroy(get(handle));
    hge_handle_remove(&shaders, handle.id);
}

void hge_shaders_free_all(void)
{
    for (int i = 0; i < shaders.slots.count; i++)
        destroy(shaders.slots.items[i].object);
    hge_handle_table_free(&shaders);
    told_unsupported = false;
}

void hge_shaders_drop_devices(void)
{
    for (int i = 0; hgeShader_IsSupported() && i < shaders.slots.count; i++) {
        Shader *shader = shaders.slots.items[i].object;
        if (shader) {
            hge_renderer->discard(shader);
            shader->device = NULL;
        }
    }
}

void hge_shaders_make_devices(void)
{
    for (int i = 0; hgeShader_IsSupported() && i < shaders.slots.count; i++) {
        if (shaders.slots.items[i].object)
            hge_renderer->compile(shaders.slots.items[i].object);
    }
}

Uniform *hge_shader_uniform(const Shader *shader, const char *name)
{
    for (int i = 0; i < shader->uniforms.count; i++) {
        if (strcmp(shader->uniforms.items[i].name, name) == 0)
            return &shader->uniforms.items[i];
    }
    return NULL;
}

const Texture *hge_shader_texture(const Uniform *uniform)
{
    Texture *texture = hge_handle_peek(&hge_textures, uniform->texture.id);
    return texture ? hge_texels_in_form(texture, false) : NULL;
}

// The driver cannot tell a wrong name from one that is not used.
static Uniform *uniform_to_set(hgeShader handle, const char *name)
{
    Shader *shader = hge_require(name, "the uniform's name") ? get(handle) : NULL;
    if (!shader)
        return NULL;
    flush_shaded();
    Uniform *uniform = hge_shader_uniform(shader, name);
    if (uniform)
        return uniform;
    if (!strstr(shader->source, name)) {
        hge_error_once(&shader->told_unknown_name, "%s has no uniform '%s'", shader->name, name);
        return NULL;
    }
    Uniform fresh = {.name = hge_copy_string(name)};
    if (fresh.name && ARRAY_PUSH(shader->uniforms, fresh))
        return &shader->uniforms.items[shader->uniforms.count - 1];
    hge_free(fresh.name);
    return NULL;
}

bool hgeShader_SetFloats(hgeShader shader, const char *name, const float *values, int count)
{
    Uniform *uniform = count > 0 && hge_require(values, "the uniform's values")
                           ? uniform_to_set(shader, name)
                           : NULL;
    if (!uniform || !ARRAY_RESERVE(uniform->values, count))
        return false;
    memcpy(uniform->values.items, values, (size_t)count * sizeof *values);
    uniform->values.count = count;
    return true;
}

bool hgeShader_SetFloat(hgeShader shader, const char *name, float value)
{
    return hgeShader_SetFloats(shader, name, &value, 1);
}

bool hgeShader_SetColor(hgeShader shader, const char *name, uint32_t color)
{
    const float values[] = {(float)(color >> 16 & 255) / 255, (float)(color >> 8 & 255) / 255,
                            (float)(color & 255) / 255, (float)(color >> 24) / 255};
    return hgeShader_SetFloats(shader, name, values, COUNT_OF(values));
}

bool hgeShader_SetTexture(hgeShader shader, const char *name, hgeTexture texture)
{
    Uniform *uniform = uniform_to_set(shader, name);
    if (uniform)
        uniform->texture = texture;
    return uniform != NULL;
}

void hgeGfx_SetShader(hgeShader handle)
{
    const Shader *shader = get(handle);
    hge_list_set_shader(hgeShader_IsSupported() ? shader : NULL);
}
