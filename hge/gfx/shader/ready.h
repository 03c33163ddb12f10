// The shaders that come with hge. Their sources are in ready/, each beside its compiled form, which
// `./dev shaders` makes again.
#pragma once

#include <hge/shader.h>

// After the public ones: the stages that a chain uses for blur and bloom.
enum {
    STAGE_BLUR_LINE = HGE_READY_SHADER_COUNT,
    STAGE_BRIGHT,
    STAGE_GLOW,
    READY_COUNT
};

typedef struct ReadyDefault {
    const char *name; // NULL ends them
    int count;        // 0 for a texture
    float values[4];
} ReadyDefault;

typedef struct Ready {
    const char *name, *source;
    const uint8_t *compiled;
    size_t compiled_size;
    ReadyDefault defaults[6];
} Ready;

extern const Ready hge_ready_shaders[READY_COUNT];

// `which` may be a stage too.
hgeShader hge_ready_create(int which);

// Of one uniform, or of all if `name` is NULL.
void hge_ready_set_defaults(hgeShader shader, const Ready *ready, const char *name);
