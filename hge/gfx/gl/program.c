#include "hge/gfx/gl/program.h"

#include "hge/base/common.h"
#include "hge/base/error.h"
#include "hge/base/number.h"
#include "hge/base/utf8.h"

#include <limits.h>
#include <string.h>

enum {
    LOG_SIZE = 4096
};

static const char *past(const char *text, const char *prefix)
{
    const char *rest = hge_after_prefix(text, prefix);
    return rest ? rest : text;
}

// Drivers write "0:12(5): error: cause", "0(12) : error C1: cause" or "ERROR: 0:12: cause".
static void report_line(const char *file, const char *line)
{
    Place place = {.file = file};
    const char *at = past(line, "error: ");
    int source;
    if (hge_parse_int(&at, 0, INT_MAX, &source) && (*at == ':' || *at == '(')) {
        at++;
        hge_parse_int(&at, 0, INT_MAX, &place.line);
        at += *at == '(';
        hge_parse_int(&at, 0, INT_MAX, &place.column);
        at += strspn(at, "): ");
    }
    at = past(past(at, "error: "), "error ");
    if (*at && !hge_after_prefix(at, "warning"))
        hge_error_at(place, "%s", at);
}

static void report(const ProgramSource *source, char *log)
{
    Attempt attempt = {0};
    hge_attempt_begin(&attempt);
    for (char *line = log, *end; source->custom && *line; line = end) {
        end = line + strcspn(line, "\n");
        if (*end)
            *end++ = '\0';
        report_line(source->custom_name, line);
    }
    if (hge_attempt_end(&attempt))
        hge_error_in(source->custom_name, "the GL driver refuses a shader: %s", log);
}

static bool attach(GLuint program, GLenum kind, const ProgramSource *source)
{
    const char *version = gl.is_es
                              ? "#version 300 es\nprecision highp float;\nprecision highp int;\n"
                                "precision mediump sampler2D;\n"
                              : "#version 330 core\n";
    bool is_vertex = kind == GL_VERTEX_SHADER;
    const bool is_custom = source->custom && !is_vertex;
    const char *const parts[] = {version,
                                 source->defines,
                                 is_vertex ? source->vertex : source->fragment,
                                 is_custom ? source->custom_prelude : "",
                                 "#line 1\n",
                                 is_custom ? source->custom : ""};
    GLuint shader = gl.CreateShader(kind);
    gl.ShaderSource(shader, COUNT_OF(parts), parts, NULL);
    gl.CompileShader(shader);
    GLint compiled = 0;
    gl.GetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (compiled) {
        gl.AttachShader(program, shader);
    } else {
        char log[LOG_SIZE] = "";
        gl.GetShaderInfoLog(shader, sizeof log, NULL, log);
        report(source, log);
    }
    gl.DeleteShader(shader);
    return compiled;
}

GLuint hge_gl_build_program(const ProgramSource *source)
{
    GLuint program = gl.CreateProgram();
    GLint linked = 0;
    if (attach(program, GL_VERTEX_SHADER, source) && attach(program, GL_FRAGMENT_SHADER, source)) {
        gl.LinkProgram(program);
        gl.GetProgramiv(program, GL_LINK_STATUS, &linked);
        if (linked)
            return program;
        char log[LOG_SIZE] = "";
        gl.GetProgramInfoLog(program, sizeof log, NULL, log);
        report(source, log);
    }
    gl.DeleteProgram(program);
    gl.refuses_our_programs |= !source->custom;
    return 0;
}

void hge_gl_define_float(Buffer *defines, const char *name, float value)
{
    hge_buffer_printf(defines, "#define %s float(", name);
    hge_buffer_add_float(defines, value);
    hge_buffer_add_string(defines, ")\n");
}
