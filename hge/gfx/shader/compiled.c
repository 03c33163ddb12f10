// Getting a shader's compiled form: from hge itself, a file beside it, its bundle or the compiler.
#include "hge/gfx/shader/shaders.h"

#include "hge/base/browser.h"
#include "hge/base/buffer.h"
#include "hge/base/bundled_shaders.h"

#include "hge/base/environment.h"
#include "hge/base/file.h"
#include "hge/gfx/glsl/compiler.h"
#include "hge/gfx/shader/ready.h"
#include "hge/platform/plug_in.h"
#include "hge/resource/paths.h"
#include "hge/resource/text_file.h"

#include "hge/gfx/glsl/shader_compiler.h"

#include <hge/resource.h>

#include <string.h>

char *hge_shader_prepare_source(const char *name, char *text)
{
    // Some drivers refuse other bytes even in comments.
    for (char *at = text; at && *at; at++) {
        if ((unsigned char)*at >= 0x80)
            *at = ' ';
    }
    if (!text || strstr(text, "effect"))
        return text;
    hge_error_in(name, "a shader must define vec4 effect(vec4 color, vec2 uv)");
    hge_free(text);
    return NULL;
}

const char *hge_shader_compiler_absence(void)
{
    if (IN_BROWSER)
        return "a browser has no compiler; keep its whole text in one file or one string constant";
    if (hge_env_text("HGE_SHADER_COMPILER"))
        return "HGE_SHADER_COMPILER names no shader compiler";
    return HAS_SHADER_COMPILER ? "the shader compiler, " SHADER_COMPILER_NAME ", is not installed"
                               : "this hge was built without glslang";
}

static CompileFunction *find_compiler(void)
{
    if (IN_BROWSER)
        return NULL;
    const char *chosen = hge_env_text("HGE_SHADER_COMPILER");
    if (chosen)
        return (CompileFunction *)hge_plug_in_load(chosen, COMPILE_FUNCTION_NAME);
    char *bundled = hge_path_resolve(hge_executable_folder(), SHADER_COMPILER_NAME);
    PlugInFunction *found = bundled ? hge_plug_in_load(bundled, COMPILE_FUNCTION_NAME) : NULL;
    hge_free(bundled);
    if (!found && HAS_SHADER_COMPILER)
        found = hge_plug_in_load_beside_hge(SHADER_COMPILER_NAME, COMPILE_FUNCTION_NAME);
    if (!found && HAS_SHADER_COMPILER && *SHADER_COMPILER_PATH)
        found = hge_plug_in_load(SHADER_COMPILER_PATH, COMPILE_FUNCTION_NAME);
    return (CompileFunction *)found;
}

typedef struct Compilation {
    const char *name;
    Buffer bytes;
} Compilation;

static void report(void *user, bool is_error, int line, const char *text)
{
    const Place place = {((const Compilation *)user)->name, line, 0};
    if (is_error)
        hge_error_at(place, "%s", text);
    else
        hge_warning_at(place, "%s", text);
}

static void deliver(void *user, const uint8_t *bytes, size_t size)
{
    hge_buffer_add(&((Compilation *)user)->bytes, bytes, size);
}

// Gives bytes to free, or NULL.
static uint8_t *compile(CompileFunction *compiler, const char *name, const char *source,
                        bool checks_portability, size_t *size)
{
    Compilation compilation = {.name = name};
    if (hge_check_file_size(name, strlen(source), MOST_SHADER_SOURCE))
        compiler(&(CompileRequest){BYTECODE_VERSION, source, checks_portability, report, deliver,
                                   &compilation});
    *size = compilation.bytes.length;
    if (*size)
        return (uint8_t *)hge_buffer_take(&compilation.bytes);
    hge_buffer_free(&compilation.bytes);
    return NULL;
}

// False if there is no such file, or if it was made from another source.
static bool read_compiled_file(Shader *shader)
{
    Buffer name = {0};
    size_t size = 0;
    const bool exists = hge_buffer_printf(&name, "%s" COMPILED_SUFFIX, shader->name) &&
                        hgeResource_Exists(name.data);
    uint8_t *bytes = exists ? hgeResource_Load(name.data, &size) : NULL;
    const bool is_current = bytes && hge_program_is_of(bytes, size, shader->build.source);
    if (is_current)
        shader->build.program = hge_program_read(name.data, bytes, size);
    hgeResource_Free(bytes);
    hge_buffer_free(&name);
    return is_current;
}

// False if the game is in no bundle, or if that has no compiled form of this source.
static bool read_bundled(Shader *shader)
{
    char *path = hge_path_resolve(hge_executable_folder(), BUNDLED_SHADERS);
    size_t size = 0;
    char *all = path && hge_file_kind(path) == FILE_PLAIN
                    ? hge_file_read(path, BUNDLED_SHADERS, MAX_FILE_SIZE, &size)
                    : NULL;
    bool found = false;
    BundledShader each = {(const uint8_t *)all, 0};
    while (all && !found && next_bundled_shader(&each, (const uint8_t *)all + size))
        found = hge_program_is_of(each.bytes, each.size, shader->build.source);
    if (found)
        shader->build.program = hge_program_read(BUNDLED_SHADERS, each.bytes, each.size);
    hge_free(all);
    hge_free(path);
    return found;
}

const ShaderProgram *hge_shader_program(Shader *shader)
{
    Build *build = &shader->build;
    if (build->sought_program)
        return build->program;
    build->sought_program = true;
    if (shader->ready) {
        build->program =
            hge_program_read(shader->name, shader->ready->compiled, shader->ready->compiled_size);
    } else if (!read_compiled_file(shader) && !read_bundled(shader)) {
        CompileFunction *compiler = find_compiler();
        size_t size;
        uint8_t *bytes =
            compiler ? compile(compiler, shader->name, build->source, false, &size) : NULL;
        build->program = bytes ? hge_program_read(shader->name, bytes, size) : NULL;
        hge_free(bytes);
    }
    return build->program;
}

static uint8_t *compile_file(const char *filename, bool checks_portability, size_t *size)
{
    char *source = hge_shader_prepare_source(filename, hge_text_load(filename, true, NULL));
    CompileFunction *compiler = source ? find_compiler() : NULL;
    if (source && !compiler)
        hge_error_in(filename, "cannot compile the shader: %s", hge_shader_compiler_absence());
    *size = 0;
    uint8_t *bytes =
        compiler ? compile(compiler, filename, source, checks_portability, size) : NULL;
    hge_free(source);
    return bytes;
}

bool hgeShader_Check(const char *filename)
{
    size_t size;
    uint8_t *bytes = compile_file(filename, true, &size);
    const bool is_good = bytes != NULL;
    hge_free(bytes);
    return is_good;
}

void *hgeShader_Compile(const char *filename, size_t *size)
{
    return hge_require(size, "the place for the size") ? compile_file(filename, false, size) : NULL;
}
