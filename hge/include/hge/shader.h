/* Fragment shaders in GLSL, which draw the same on both renderers. A shader's file defines
 *
 *     vec4 effect(vec4 color, vec2 uv) { return hge_texel(uv) * color; }
 *
 * docs/shaders.md lists what else it can use. A handle whose id is 0 means no shader. */
#pragma once

#include <hge/texture.h>

typedef struct hgeShader {
    uint32_t id;
} hgeShader;

static const hgeShader HGE_NO_SHADER = {0};

/** The shaders that come with hge, each with its uniforms and their first values. */
typedef enum hgeReadyShader {
    /** `radius` (8) is in game units over a scene, and in texels on a sprite. */
    HGE_SHADER_BLUR,
    /** What is brighter than `threshold` (0.7) glows as far as `radius` (24), with `strength`
     *  (1). */
    HGE_SHADER_BLOOM,
    /** Looks colours up in `table`, a texture of N squares of N by N in a row, and mixes in
     *  `amount` (1) of the result. In a square red runs right and green down; blue picks it. */
    HGE_SHADER_GRADE,
    /** An old monitor: `curvature` (0.08), `scanlines` (0.35) that are `line_height` (3) game units
     *  apart, a `grille` (0.15) of phosphor stripes, and a `vignette` (0.3). */
    HGE_SHADER_CRT,
    /** A line of `outline_color` (white), `width` (1) texels wide, in the clear texels around a
     *  picture. */
    HGE_SHADER_OUTLINE,
    /** Burns `amount` (0) of a picture away, from 0 to 1, in patches of `grain` (8) texels. Their
     *  rims have `edge_color` (orange) and `edge_width` (0.08). */
    HGE_SHADER_DISSOLVE,
    /** Replaces each colour in the top row of `palette`, a texture, by the one below it in `row`
     *  (1). */
    HGE_SHADER_PALETTE,
    HGE_READY_SHADER_COUNT
} hgeReadyShader;

/** Returns whether shaders can be loaded, which they can from hgeSystem_Initiate() on. */
HGE_API bool hgeShader_IsSupported(void);

/** Loads and compiles a shader. A compile error is reported with its line in your file.
 *  @return a shader to free with hgeShader_Free(), or a zero handle. */
HGE_API hgeShader hgeShader_Load(const char *filename);

/** Like hgeShader_Load(), from source text in memory. `name` is used in messages, and may be NULL.
 *  In a browser with no GPU, it fails unless the whole text is a string constant of the program or
 *  one of the game's files. */
HGE_API hgeShader hgeShader_LoadMemory(const void *data, size_t size, const char *name);

/** Makes one of the shaders that come with hge. Each one made has its own uniforms.
 *  @return a shader to free with hgeShader_Free(), or a zero handle. */
HGE_API hgeShader hgeShader_CreateReady(hgeReadyShader which);

/** Frees a shader. If it is in use, drawing continues without one. */
HGE_API void hgeShader_Free(hgeShader shader);

/** Sets a float, int, uint or bool uniform for whatever is drawn next. The name may pick an element
 *  or a member, as in "lights[1].power". Uniforms keep their values through a live reload.
 *  @return false if there is no such uniform, or if it takes another number of values. */
HGE_API bool hgeShader_SetFloat(hgeShader shader, const char *name, float value);

/** Like hgeShader_SetFloat(), for a vector, a matrix (column by column) or an array, from `count`
 *  numbers. An array takes any number of whole elements that fit, from the one that is named. */
HGE_API bool hgeShader_SetFloats(hgeShader shader, const char *name, const float *values,
                                 int count);

/** Like hgeShader_SetFloats(), for whole numbers that a float cannot hold exactly. */
HGE_API bool hgeShader_SetInts(hgeShader shader, const char *name, const int32_t *values,
                               int count);

/** Like hgeShader_SetFloat(), for a vec4 of red, green, blue and alpha from 0 to 1, or a vec3
 *  without the alpha. */
HGE_API bool hgeShader_SetColor(hgeShader shader, const char *name, uint32_t color);

/** Like hgeShader_SetFloat(), for a sampler2D. HGE_NO_TEXTURE reads as opaque black. */
HGE_API bool hgeShader_SetTexture(hgeShader shader, const char *name, hgeTexture texture);

/** Undoes all that has been set under exactly this name, or under any if it is NULL. */
HGE_API void hgeShader_ResetUniform(hgeShader shader, const char *name);

typedef enum hgeUniformKind {
    HGE_UNIFORM_FLOAT,
    HGE_UNIFORM_INT,
    HGE_UNIFORM_UINT,
    HGE_UNIFORM_BOOL,
    HGE_UNIFORM_TEXTURE
} hgeUniformKind;

/** A uniform, or one member of a uniform struct. */
typedef struct hgeUniform {
    const char *name; /**< It lasts until the shader is reloaded or freed. */
    hgeUniformKind kind;
    int columns, rows; /**< 1 and 3 for a vec3. */
    int length;        /**< Of an array; 0 for anything else. */
    float values[16];  /**< What it holds now, column by column. */
} hgeUniform;

/** Describes the uniform at `index`, counted from 0, with the values of one `element` if it is an
 *  array; pass 0 otherwise. A GL driver leaves out what is not used.
 *  @return false past the last uniform or element. */
HGE_API bool hgeShader_GetUniform(hgeShader shader, int index, int element, hgeUniform *uniform);

/** Uses a shader for everything drawn from now until the scene ends, except lit meshes.
 *  HGE_NO_SHADER returns to normal drawing. */
HGE_API void hgeGfx_SetShader(hgeShader shader);

/** Puts the open scene's picture through `count` shaders in turn, at its real resolution and within
 *  the clip. What is drawn afterwards, such as a HUD, is left as it is. Zero handles are skipped.
 *  Like a clear, it resets the depth. */
HGE_API void hgeGfx_ApplyShaders(const hgeShader *shaders, int count);

/** Compiles a file with no renderer, to report its mistakes. It also warns of what desktop GL
 *  accepts but OpenGL ES and browsers refuse.
 *  @return false if there is an error. */
HGE_API bool hgeShader_Check(const char *filename);

/** Compiles a file for the CPU renderer, which then needs no compiler if it finds the result under
 *  the file's name with ".compiled" added. `hge pack` does this for you.
 *  @return `*size` bytes to free with hgeResource_Free(), or NULL. */
HGE_API void *hgeShader_Compile(const char *filename, size_t *size);
