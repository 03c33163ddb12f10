#include "hge/gfx/cpu/shader/shading.h"

#include "hge/base/error.h"

static bool compile(Shader *shader)
{
    hge_warning_at((Place){.file = shader->name}, "the CPU renderer draws without shaders");
    return true;
}

const ShaderBackEnd hge_cpu_shaders = {compile, NULL};

int hge_cpu_shader_endless_line(const Build *build)
{
    (void)build;
    return -1;
}

void hge_cpu_shading_free(void) {}
