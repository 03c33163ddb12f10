// The compiler's way in: glslang parses and checks a shader, and gives SPIR-V.
#include "hge/gfx/glsl/module.h"

#include "prelude.glsl.h"

#include <glslang/Include/glslang_c_interface.h>
#include <glslang/Public/resource_limits_c.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
__declspec(dllexport)
#else
__attribute__((visibility("default")))
#endif
    CompileFunction hge_glsl_compile;

// glslang's objects for one reading of the source.
typedef struct Parse {
    const CompileRequest *request;
    bool is_es; // then its errors are only warnings
    long reported_line;
    char *text;
    glslang_shader_t *shader;
    glslang_program_t *program;
} Parse;

static const char *past(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0 ? text + strlen(prefix) : text;
}

// glslang writes "ERROR: 0:12: 'word' : cause". False if the line tells of no fault of its own.
static bool report_line(Parse *parse, const char *line)
{
    const char *at = past(line, "ERROR: ");
    if (at == line || strstr(at, "compilation terminated") || strstr(at, "compilation errors"))
        return false;
    char *end;
    long number = 0;
    if (strtol(at, &end, 10) >= 0 && end != at && *end == ':') {
        number = strtol(end + 1, &end, 10);
        at = end + strspn(end, ": ");
    }
    // The first fault on a line is the cause of the others.
    if (number && number == parse->reported_line)
        return true;
    parse->reported_line = number;
    at = past(past(at, "Linking fragment stage: "), "'' :");
    at += strspn(at, " ");
    int length = (int)strlen(at);
    while (length && (at[length - 1] == ' ' || at[length - 1] == ':'))
        length--;
    char text[600];
    snprintf(text, sizeof text, "%s%.*s",
             parse->is_es ? "OpenGL ES and browsers refuse this: " : "", min_int(length, 500), at);
    parse->request->report(parse->request->user, !parse->is_es,
                           number > 0 && number < INT32_MAX ? (int)number : 0, text);
    return true;
}

// Always false.
static bool report_log(Parse *parse, const char *log)
{
    bool told = false;
    for (const char *at = log; at && *at;) {
        size_t length = strcspn(at, "\n");
        // A function's name follows on a line of its own.
        if (strncmp(at + length, "\n    ", 5) == 0)
            length += 1 + strcspn(at + length + 1, "\n");
        char line[600];
        snprintf(line, sizeof line, "%.*s", (int)length, at);
        char *second = strchr(line, '\n');
        if (second)
            memmove(second, second + 5, strlen(second + 5) + 1);
        told |= report_line(parse, line);
        at += length + (at[length] == '\n');
    }
    if (!told)
        report_line(parse, "ERROR: glslang cannot compile the shader");
    return false;
}

static void end_parse(Parse *parse)
{
    if (parse->program)
        glslang_program_delete(parse->program);
    if (parse->shader)
        glslang_shader_delete(parse->shader);
    free(parse->text);
    *parse = (Parse){.request = parse->request, .is_es = parse->is_es};
}

// Gives the log of what failed, or NULL.
static const char *read_as(Parse *parse, const char *version)
{
    const char *source = parse->request->source;
    const size_t size = strlen(source) + sizeof prelude_glsl + 128;
    parse->text = malloc(size);
    if (!parse->text)
        return "ERROR: out of memory";
    snprintf(parse->text, size, "%s%s#line 1\n%s\n", version, prelude_glsl, source);
    const glslang_input_t input = {
        .language = GLSLANG_SOURCE_GLSL,
        .stage = GLSLANG_STAGE_FRAGMENT,
        .client = parse->is_es ? GLSLANG_CLIENT_NONE : GLSLANG_CLIENT_OPENGL,
        .client_version = GLSLANG_TARGET_OPENGL_450,
        .target_language = parse->is_es ? GLSLANG_TARGET_NONE : GLSLANG_TARGET_SPV,
        .target_language_version = parse->is_es ? 0 : GLSLANG_TARGET_SPV_1_0,
        .code = parse->text,
        .default_version = 100,
        .default_profile = GLSLANG_NO_PROFILE,
        .messages = parse->is_es ? GLSLANG_MSG_CASCADING_ERRORS_BIT : GLSLANG_MSG_DEFAULT_BIT,
        .resource = glslang_default_resource()};
    parse->shader = glslang_shader_create(&input);
    glslang_shader_set_options(parse->shader, GLSLANG_SHADER_AUTO_MAP_BINDINGS |
                                                  GLSLANG_SHADER_AUTO_MAP_LOCATIONS);
    if (!glslang_shader_preprocess(parse->shader, &input) ||
        !glslang_shader_parse(parse->shader, &input))
        return glslang_shader_get_info_log(parse->shader);
    parse->program = glslang_program_create();
    glslang_program_add_shader(parse->program, parse->shader);
    return glslang_program_link(parse->program, GLSLANG_MSG_DEFAULT_BIT)
               ? NULL
               : glslang_program_get_info_log(parse->program);
}

static bool read_source(Parse *parse)
{
    const char *log = read_as(
        parse, parse->is_es ? "#version 300 es\nprecision highp float;\nprecision highp int;\n"
                            : "#version 330 core\n");
    // Drivers accept these in 3.30, where glslang does not.
    if (log && !parse->is_es &&
        (strstr(log, "'line continuation'") || strstr(log, "'extraneous semicolon'"))) {
        end_parse(parse);
        log = read_as(parse, "#version 460 core\n");
    }
    return !log || report_log(parse, log);
}

static bool translate(Job *job, const uint32_t *words, size_t count)
{
    if (setjmp(job->way_out))
        return false;
    Module module;
    module_read(&module, job, words, count);
    module_call(&module, &module.ids[module.main]);
    module_assemble(&module);
    return true;
}

static bool compile(const CompileRequest *request)
{
    Parse parse = {.request = request};
    bool good = read_source(&parse);
    if (good) {
        glslang_program_set_source_file(parse.program, GLSLANG_STAGE_FRAGMENT, "shader");
        glslang_program_SPIRV_generate_with_options(
            parse.program, GLSLANG_STAGE_FRAGMENT,
            &(glslang_spv_options_t){.generate_debug_info = true, .disable_optimizer = true});
        Job job = {.request = request};
        good = translate(&job, glslang_program_SPIRV_get_ptr(parse.program),
                         glslang_program_SPIRV_get_size(parse.program));
        job_free(&job);
    }
    end_parse(&parse);
    return good;
}

void hge_glsl_compile(const CompileRequest *request)
{
    // Never finalized, as its tables of built-in names take most of the time of a first shader.
    static bool started;
    started = started || glslang_initialize_process();
    if (request->version != BYTECODE_VERSION) {
        request->report(request->user, true, 0,
                        "the shader compiler is from another version of hge");
    } else if (compile(request) && request->checks_portability) {
        Parse parse = {.request = request, .is_es = true};
        read_source(&parse);
        end_parse(&parse);
    }
}
