// hge view, for shaders.
#pragma once

#include <hge/font.h>
#include <hge/rect.h>
#include <hge/shader.h>

// Takes the frame's input, and draws a sample through the shader in `area`, beside controls for its
// uniforms. `path` is its file, or NULL. Gives a hint for the user.
const char *view_shader(hgeShader shader, const char *path, hgeFont *font, hgeRect area);
