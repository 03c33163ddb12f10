#include "shaders.h"

#include "hge/base/environment.h"
#include "hge/base/os.h"
#include "hge/resource/text_file.h"
#include "host.h"
#include "tool.h"

#include <string.h>

void offer_shader_compiler(void)
{
    const char *own = hge_env_text("HGE_SHADER_COMPILER") ? NULL : own_path();
    // In a build folder, and installed under any prefix.
    static const char *const places[] = {HGE_COMPILER_NAME,
                                         HGE_COMPILER_FOLDER "/" HGE_COMPILER_NAME};
    for (int i = 0; own && i < COUNT_OF(places); i++) {
        const char *path = kept_printf("%s/%s", folder_of(folder_of(own)), places[i]);
        if (path_kind(path) == PATH_FILE)
            hge_os_set_variable("HGE_SHADER_COMPILER", path);
    }
}

bool is_shader(const char *path)
{
    static const char *const extensions[] = {".frag", ".fs", ".fsh", ".glsl"};
    bool may_be = false;
    for (int i = 0; i < COUNT_OF(extensions); i++)
        may_be |= has_extension(path, extensions[i]);
    char *text = may_be ? hge_text_load(absolute_path(path), true, NULL) : NULL;
    bool defines_effect = false;
    for (const char *at = text; at && !defines_effect && (at = strstr(at, "effect")); at++)
        defines_effect = at[strlen("effect") + strspn(at + strlen("effect"), " \t\n")] == '(';
    hge_free(text);
    return defines_effect;
}

bool is_compiled_shader(const char *path)
{
    return has_extension(path, ".compiled") && path_kind(without_extension(path)) == PATH_FILE &&
           is_shader(without_extension(path));
}

const char *compile_shader(const char *path, const char *name, Buffer *bytes)
{
    size_t size = 0;
    void *compiled = hgeShader_Compile(absolute_path(path), &size);
    if (!compiled)
        return NULL;
    hge_buffer_add(bytes, compiled, size);
    hgeResource_Free(compiled);
    return kept_printf("%s.compiled", name);
}
