// Compiling a game's shaders as it is shipped, so that its players need no compiler.
#pragma once

#include "text.h"

// Tells the library where the compiler is, which it cannot find from within this command.
void offer_shader_compiler(void);

// Where that is, or NULL.
const char *shader_compiler_path(void);

// Whether these bytes are text that seems to define effect().
bool looks_like_shader(const char *bytes, size_t size);

// Whether it is the compiled form of a shader beside it. That may be stale, so it is made afresh.
bool is_compiled_shader(const char *path);

// If the file is a shader, whatever it is called, adds its compiled form to `bytes`. False if it
// has a shader's extension too but does not compile, which has been printed.
bool compile_if_shader(const char *path, Buffer *bytes);
