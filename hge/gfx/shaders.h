// The games' own shaders, behind handles.
#pragma once

#include "hge/gfx/renderer.h"

#include <hge/shader.h>

typedef struct Uniform {
    char *name;
    ARRAY(float) values;
    hgeTexture texture;
} Uniform;

typedef struct Shader {
    char *name, *source;
    void *device; // the renderer's programs
    ARRAY(Uniform) uniforms;
    bool told_unknown_name;
} Shader;

// These two may give NULL.
Uniform *hge_shader_uniform(const Shader *shader, const char *name);
const Texture *hge_shader_texture(const Uniform *uniform);

// For changing the renderer or its context.
void hge_shaders_drop_devices(void);
void hge_shaders_make_devices(void);

void hge_shaders_free_all(void);
