// Compiling a game's shaders as it is shipped, so that its players need no compiler.
#pragma once

#include "text.h"

// Tells the library where the compiler is, which it cannot find from within this command.
void offer_shader_compiler(void);

// Whether a file has a shader's extension, and defines effect().
bool is_shader(const char *path);

// Whether it is the compiled form of a shader beside it. That may be stale, so it is made afresh.
bool is_compiled_shader(const char *path);

// Adds the compiled form of the shader at `path` to `bytes`. `name` is what the shader is called in
// the pack or bundle; the result is what its compiled form must be called there, as a kept string.
// NULL if it does not compile, which has been printed.
const char *compile_shader(const char *path, const char *name, Buffer *bytes);
