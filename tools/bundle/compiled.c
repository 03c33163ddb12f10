#include "bundle/compiled.h"

#include "bundle/constants.h"
#include "bundle/contents.h"
#include "hge/base/bundled_shaders.h"
#include "hge/base/bytes.h"
#include "hge/base/signatures.h"
#include "host.h"
#include "shaders.h"

#include <string.h>

static bool add_file(Bundle *bundle, const char *path)
{
    Buffer bytes = {0};
    const bool is_good = compile_if_shader(path, &bytes);
    if (bytes.length) {
        uint8_t size[4];
        write_le32(size, (uint32_t)bytes.length);
        hge_buffer_add(&bundle->shaders, size, sizeof size);
        hge_buffer_add(&bundle->shaders, bytes.data, bytes.length);
    }
    hge_buffer_free(&bytes);
    return is_good;
}

// Text that does not compile is passed over, as it may be a piece of a shader, or none.
static bool add_text(Bundle *bundle, const char *text, size_t size)
{
    const char *path = kept_printf("%s/text", bundle->scratch);
    return write_file(path, text, size) && add_file(bundle, path);
}

static bool add_content(Bundle *bundle, const Content *file)
{
    if (!looks_like_shader(file->head, file->size))
        return true;
    return file->path ? add_file(bundle, file->path) : add_text(bundle, file->head, file->size);
}

bool compile_shader_files(Bundle *bundle)
{
    return visit_game_files(bundle, add_content);
}

static bool add_constant(Bundle *bundle, const char *text, const char *object)
{
    const size_t before = bundle->shaders.length;
    if (!strstr(text, "vec4") || !looks_like_shader(text, strlen(text)))
        return true;
    if (!add_text(bundle, text, strlen(text)))
        return false;
    if (bundle->shaders.length == before)
        warn(without_extension(file_name(object)),
             "%s, so a browser without a GPU cannot load a shader that is made from it",
             shader_compiler_path() ? "a string defines effect() but does not compile by itself"
                                    : "there is no compiler for a string that defines effect()");
    return true;
}

bool compile_shader_constants(Bundle *bundle)
{
    List names = {0};
    bool is_good = list_tree(bundle->build, &names);
    for (int i = 0; is_good && i < names.count; i++) {
        if (!has_extension(names.items[i], ".o"))
            continue;
        Buffer object = {0}, constants = {0};
        is_good = read_file(kept_printf("%s/%s", bundle->build, names.items[i]), &object);
        read_wasm_constants(&object, &constants);
        for (size_t at = 0; is_good && at < constants.length; at += strlen(constants.data + at) + 1)
            is_good = add_constant(bundle, constants.data + at, names.items[i]);
        hge_buffer_free(&object);
        hge_buffer_free(&constants);
    }
    list_free(&names);
    return is_good;
}

bool plan_compiled_shaders(Bundle *bundle)
{
    if (!bundle->shaders.length)
        return true;
    const char *path = kept_printf("%s/" BUNDLED_SHADERS, bundle->scratch);
    const bool planned =
        write_file(path, bundle->shaders.data, bundle->shaders.length) &&
        plan_file(bundle, path, kept_printf("%s" BUNDLED_SHADERS, bundle->target->program_folder));
    bundle->game_files = bundle->to.count;
    return planned;
}

static bool loads_shader_text(const char *path)
{
    Buffer bytes = {0};
    bool found = false;
    read_file(path, &bytes);
    for (size_t at = 0; !found && at < bytes.length; at++)
        found = bytes.data[at] == *LOADS_SHADER_TEXT &&
                hge_has_mark(bytes.data, bytes.length, at, LOADS_SHADER_TEXT);
    hge_buffer_free(&bytes);
    return found;
}

bool choose_compiler(Bundle *bundle, const Arguments *arguments)
{
    bool is_needed = false;
    for (int i = 0; i < arguments->names.count; i++)
        is_needed |= strcmp(arguments->names.items[i], "with") == 0 &&
                     strcmp(arguments->values.items[i], COMPILER_PART) == 0;
    for (int i = bundle->game_files; !is_needed && i < bundle->from.count; i++) {
        const char *path = bundle->from.items[i];
        is_needed = !starts_with(file_name(path), "libhge") && loads_shader_text(path);
    }
    if (is_needed)
        list_add(&bundle->parts, COMPILER_PART);
    return is_needed;
}

bool report_missing_compiler(const Bundle *bundle)
{
    return fail(short_path(bundle->program),
                "it makes shaders while it runs, so its bundle needs libhge-glsl, which cannot be "
                "found; build hge with glslang, or make the kit again");
}
