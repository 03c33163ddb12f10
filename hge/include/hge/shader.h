/* A game's own fragment shaders, in GLSL, for the GL renderer. The CPU renderer says once that it
 * draws without them, so keep them to effects that a game can do without. A shader's file defines
 *
 *     vec4 effect(vec4 color, vec2 uv) { return hge_texel(uv) * color; }
 *
 * docs/drawing.md lists what it can use. A handle whose id is 0 is "none". */
#pragma once

#include <hge/texture.h>

typedef struct hgeShader {
    uint32_t id;
} hgeShader;

static const hgeShader HGE_NO_SHADER = {0};

/** Whether the renderer draws with shaders. */
HGE_API bool hgeShader_IsSupported(void);

/** A mistake is reported at its own line, and gives a zero handle. */
HGE_API hgeShader hgeShader_Load(const char *filename);
/** `name` stands for the file in messages, and may be NULL. */
HGE_API hgeShader hgeShader_LoadMemory(const void *data, size_t size, const char *name);
HGE_API void hgeShader_Free(hgeShader shader);

/** Each sets a uniform for what is drawn next, and lasts through a live reload. Numbers fill a
 *  float, vector or matrix or an array of them, or an int or bool.
 *  @return false if the shader's text has no such name. */
HGE_API bool hgeShader_SetFloat(hgeShader shader, const char *name, float value);
HGE_API bool hgeShader_SetFloats(hgeShader shader, const char *name, const float *values,
                                 int count);
/** For a vec4, or without the alpha a vec3. */
HGE_API bool hgeShader_SetColor(hgeShader shader, const char *name, uint32_t color);
/** For a sampler2D. */
HGE_API bool hgeShader_SetTexture(hgeShader shader, const char *name, hgeTexture texture);

/** For all that is drawn next but lit meshes, until the scene ends. */
HGE_API void hgeGfx_SetShader(hgeShader shader);
