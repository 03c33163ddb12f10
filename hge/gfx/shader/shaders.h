// Shaders behind handles: the games' own, and the ready ones.
#pragma once

#include "hge/gfx/renderer.h"
#include "hge/gfx/shader/program.h"

// A source that has been compiled for the present renderer.
typedef struct Build {
    char *source;
    ShaderProgram *program; // NULL if it has not been needed, or cannot be had
    bool sought_program;
    void *device;          // the renderer's; NULL if it draws without this shader
    Uniforms driver;       // what a GL driver lists, which is only what is used
    ARRAY(uint32_t) words; // the uniforms' present values
} Build;

typedef enum SettingKind {
    SETTING_NUMBERS,
    SETTING_COLOR,
    SETTING_TEXTURE
} SettingKind;

// A value as the game gave it, to be set again in every new build.
typedef struct Setting {
    char *name;
    SettingKind kind;
    ARRAY(double) values;
} Setting;

struct Ready;

typedef struct Shader {
    char *name;
    Build build;
    const struct Ready *ready;   // or NULL
    ARRAY(Setting) settings;     // the latest last
    const Texture *unset_source; // what a sampler that was never set reads, if not the drawn one
    bool matches_colors;         // exactly, so it has no use for the mixed ones of a smaller level
    bool told_misuse;
} Shader;

// How a renderer runs shaders. A build is discarded even if it did not compile.
typedef struct ShaderBackEnd {
    bool (*compile)(Shader *shader);
    void (*discard)(Build *build);
} ShaderBackEnd;

extern const ShaderBackEnd hge_gl_shaders, hge_cpu_shaders;

// What the rest of gfx asks of shaders. NULL until one is made, so that a static link leaves all of
// them out of a game that has none.
typedef struct ShaderHooks {
    // For changing the renderer or its context.
    void (*drop_devices)(void);
    void (*make_devices)(void);
    void (*end_scene)(void); // may call the game's sink
    void (*free_all)(void);
} ShaderHooks;

extern const ShaderHooks *hge_shader_hooks;

// NULL for a zero handle, and reported for a stale one.
Shader *hge_shader_get(hgeShader handle);

// Takes over `source`. `ready` may be NULL.
hgeShader hge_shader_create(const char *name, char *source, const struct Ready *ready);

// Runs what is queued, if a shader's change could affect it.
void hge_shaders_flush(void);

// compiled.c

// Takes over decoded text, and gives it as it is compiled; NULL, reported, if it is no shader.
char *hge_shader_prepare_source(const char *name, char *text);

// From a compiled file or the compiler, the first time that it is asked for. NULL with an error
// if the source is bad, and with none if neither is there.
const ShaderProgram *hge_shader_program(Shader *shader);

// Why hge_shader_program() found no compiler.
const char *hge_shader_compiler_absence(void);

// uniforms.c

// Those that the build's words belong to.
const Uniforms *hge_shader_uniforms(const Shader *shader);

// Fills a new build's words with the defaults and the settings.
bool hge_shader_apply_settings(Shader *shader);
void hge_shader_forget_settings(Shader *shader);

// What a sampler with this word reads in a batch; NULL for black.
const Texture *hge_shader_texture(const Batch *batch, uint32_t word, const Texture *target);
