/* Custom fragment shaders in GLSL, for the GL renderer. The CPU renderer draws without them and
 * warns once, so use them only for effects that your game can do without. A shader's file defines
 *
 *     vec4 effect(vec4 color, vec2 uv) { return hge_texel(uv) * color; }
 *
 * docs/drawing.md lists what else it can use. A handle whose id is 0 means no shader. */
#pragma once

#include <hge/texture.h>

typedef struct hgeShader {
    uint32_t id;
} hgeShader;

static const hgeShader HGE_NO_SHADER = {0};

/** Returns whether the current renderer runs shaders. */
HGE_API bool hgeShader_IsSupported(void);

/** Loads and compiles a shader. A compile error is reported with its line in your file.
 *  @return a shader to free with hgeShader_Free(), or a zero handle. */
HGE_API hgeShader hgeShader_Load(const char *filename);

/** Like hgeShader_Load(), from source text in memory. `name` is used in messages, and may be
 *  NULL. */
HGE_API hgeShader hgeShader_LoadMemory(const void *data, size_t size, const char *name);

/** Frees a shader. If it is in use, drawing continues without one. */
HGE_API void hgeShader_Free(hgeShader shader);

/** Sets a float, int or bool uniform for whatever is drawn next. Uniforms keep their values through
 *  a live reload.
 *  @return false if the name does not appear in the shader. */
HGE_API bool hgeShader_SetFloat(hgeShader shader, const char *name, float value);

/** Like hgeShader_SetFloat(), for a vector, a matrix or an array, from `count` numbers. */
HGE_API bool hgeShader_SetFloats(hgeShader shader, const char *name, const float *values,
                                 int count);

/** Like hgeShader_SetFloat(), for a vec4 of red, green, blue and alpha from 0 to 1, or a vec3
 *  without the alpha. */
HGE_API bool hgeShader_SetColor(hgeShader shader, const char *name, uint32_t color);

/** Like hgeShader_SetFloat(), for a sampler2D. */
HGE_API bool hgeShader_SetTexture(hgeShader shader, const char *name, hgeTexture texture);

/** Uses a shader for everything drawn from now until the scene ends, except lit meshes.
 *  HGE_NO_SHADER returns to normal drawing. */
HGE_API void hgeGfx_SetShader(hgeShader shader);
