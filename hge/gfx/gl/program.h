// Compiling and linking.
#pragma once

#include "hge/base/buffer.h"
#include "hge/gfx/gl/context.h"

typedef struct ProgramSource {
    const char *defines, *vertex, *fragment;
    const char *custom, *custom_name; // a game's own end of the fragment shader, or NULL
    const char *custom_prelude;       // what goes just before that
} ProgramSource;

// 0, with the driver's words reported, if it does not build.
GLuint hge_gl_build_program(const ProgramSource *source);

void hge_gl_define_float(Buffer *defines, const char *name, float value);
