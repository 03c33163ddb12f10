// What a bundle has so that the CPU renderer can run every shader of its game.
#pragma once

#include "bundle/bundle.h"

// The part that is the shader compiler, in a kit's list of libraries and for --with.
#define COMPILER_PART "compiler"

// Compiles those among the game's files.
bool compile_shader_files(Bundle *bundle);

// Compiles those among the string constants of a game that has been built for the web.
bool compile_shader_constants(Bundle *bundle);

// Adds all that has been compiled as the last of the game's files.
bool plan_compiled_shaders(Bundle *bundle);

// Whether a bundle for a desktop must carry the compiler, once its program and libraries are
// planned. If so, that becomes one of its parts.
bool choose_compiler(Bundle *bundle, const Arguments *arguments);

// Says that the compiler is needed and is not there. Gives false.
bool report_missing_compiler(const Bundle *bundle);
