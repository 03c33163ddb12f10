#include "shaders.h"

#include "hge/base/environment.h"
#include "hge/base/os.h"
#include "hge/base/text.h"
#include "host.h"
#include "tool.h"

#include <stdio.h>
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

const char *shader_compiler_path(void)
{
    const char *path = hge_env_text("HGE_SHADER_COMPILER");
    return path && path_kind(path) == PATH_FILE ? absolute_path(path) : NULL;
}

bool looks_like_shader(const char *bytes, size_t size)
{
    Attempt quiet = {.quiet = true};
    hge_attempt_begin(&quiet);
    char *text = hge_text_decode("", bytes, size, true, NULL);
    hge_attempt_end(&quiet);
    bool defines_effect = false;
    for (const char *at = text; at && !defines_effect && (at = strstr(at, "effect")); at++)
        defines_effect = at[strlen("effect") + strspn(at + strlen("effect"), " \t\n")] == '(';
    hge_free(text);
    return defines_effect;
}

static bool holds_shader(const char *path)
{
    static char head[256 << 10]; // no shader is longer
    FILE *file = hge_os_open(path, "rb");
    const size_t size = file ? fread(head, 1, sizeof head, file) : 0;
    if (file)
        fclose(file);
    return looks_like_shader(head, size);
}

bool is_compiled_shader(const char *path)
{
    return has_extension(path, ".compiled") && path_kind(without_extension(path)) == PATH_FILE &&
           holds_shader(without_extension(path));
}

bool compile_if_shader(const char *path, Buffer *bytes)
{
    if (!holds_shader(path))
        return true;
    static const char *const extensions[] = {".frag", ".fs", ".fsh", ".glsl"};
    Attempt attempt = {.quiet = true};
    for (int i = 0; i < COUNT_OF(extensions); i++)
        attempt.quiet &= !has_extension(path, extensions[i]);
    size_t size = 0;
    hge_attempt_begin(&attempt);
    void *compiled = hgeShader_Compile(absolute_path(path), &size);
    hge_attempt_end(&attempt);
    if (!compiled)
        return attempt.quiet;
    hge_buffer_add(bytes, compiled, size);
    hgeResource_Free(compiled);
    return true;
}
