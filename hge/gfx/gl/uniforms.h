// The uniforms of a game's shader, in a GL program.
#pragma once

#include "hge/gfx/gl/context.h"
#include "hge/gfx/shader/shaders.h"

// Adds those that the driver lists, with their first values.
bool hge_gl_list_uniforms(GLuint program, Uniforms *uniforms);

// For the program that is in use.
void hge_gl_set_uniforms(GLuint program, const Batch *batch, const Texture *target);
