// In a file of its own, so that a static link has LOADS_SHADER_TEXT only if the game calls this.
#include "hge/gfx/shader/shaders.h"

#include "hge/base/bundled_shaders.h"
#include "hge/base/text.h"
#include "hge/gfx/textures.h"

hgeShader hgeShader_LoadMemory(const void *data, size_t size, const char *name)
{
    name = name ? name : "shader";
    bool possible = hge_gfx_require() && hge_require(data, "the text for " LOADS_SHADER_TEXT "()");
    return hge_shader_create(name, possible ? hge_text_decode(name, data, size, true, NULL) : NULL,
                             NULL);
}
