#include "hge/gfx/gl/shaders.h"

#include "hge/base/buffer.h"
#include "hge/base/error.h"

static const char vertex_source[] =
    "layout(location = 0) in vec4 position;\n"
    "layout(location = 1) in vec2 corner_3;\n"
    "layout(location = 2) in vec4 texels;\n"
    "layout(location = 3) in vec4 color;\n"
    "layout(location = 4) in float depth;\n"
    "layout(location = 5) in uint style;\n"
    "uniform vec2 half_target;\n"
    "uniform vec2 texture_sizes[SLOTS];\n"
    "out vec2 v_uv;\n"
    "out vec4 v_color;\n"
    "flat out vec2 v_level_size;\n"
    "flat out uint v_style;\n"
    "void main() {\n"
    "    vec2 at = position.xy, uv = texels.xy;\n"
    "#if SPRITES\n"
    // The strip runs through corners 1, 0, 2 and 3, so that its diagonal is 0-2.
    "    bool right = (gl_VertexID & 1) == 0, lower = gl_VertexID > 1;\n"
    "    vec2 skew = vec2(uvec2(style) >> uvec2(SKEW_X_SHIFT, SKEW_Y_SHIFT) & 7u) - "
    "float(MAX_SKEW);\n"
    "    if (right) at = position.zw, uv.x = texels.z;\n"
    "    if (lower) at += corner_3 - position.xy + (right ? skew : vec2(0)), uv.y = texels.w;\n"
    "#endif\n"
    "    vec2 size = texture_sizes[style >> SLOT_SHIFT & 15u];\n"
    "    v_uv = uv / size;\n"
    "    v_level_size = vec2(max(ivec2(size) >> int(style >> LEVEL_SHIFT & 15u), 1));\n"
    "    v_color = color;\n"
    "    v_style = style;\n"
    "    gl_Position = vec4(at / half_target - 1.0, depth * 2.0 - 1.0, 1.0);\n"
    "}\n";

static const char fragment_source[] =
    "uniform sampler2D textures[SLOTS];\n"
    "in vec2 v_uv;\n"
    "in vec4 v_color;\n"
    "flat in vec2 v_level_size;\n"
    "flat in uint v_style;\n"
    "out vec4 pixel;\n"
    "#define SLOT(n) if (slot == n) texel = textureLod(textures[n], uv, level);\n"
    "void main() {\n"
    "    vec4 color = v_color;\n"
    "    if ((v_style & TEXTURED) != 0u) {\n"
    "        vec2 uv = v_uv;\n"
    "        if ((v_style & NEAREST) != 0u)\n"
    "            uv = (floor(uv * v_level_size + NEAREST_BIAS) + 0.5) / v_level_size;\n"
    "        int slot = int(v_style >> SLOT_SHIFT & 15u);\n"
    "        float level = float(v_style >> LEVEL_SHIFT & 15u);\n"
    "        vec4 texel = vec4(0);\n"
    "        SAMPLE_SLOTS\n"
    "        color *= texel;\n"
    "        if ((v_style & COLORADD) != 0u) color.rgb = min(texel.rgb + v_color.rgb, 1.0);\n"
    "    }\n"
    "#if WRITES_DEPTH\n"
    "    if (color.a < 0.5 / 255.0) discard;\n"
    "#endif\n"
    // Premultiplied, so that one blend function serves both modes.
    "    pixel = vec4(color.rgb * color.a, (v_style & ADD) != 0u ? 0.0 : color.a);\n"
    "}\n";

static const char present_vertex_source[] =
    "out vec2 v_uv;\n"
    "void main() {\n"
    "    v_uv = vec2(gl_VertexID & 1, gl_VertexID >> 1);\n"
    "    gl_Position = vec4(v_uv.x * 2.0 - 1.0, 1.0 - v_uv.y * 2.0, 0.0, 1.0);\n"
    "}\n";

static const char present_fragment_source[] =
    "uniform sampler2D screen;\n"
    "in vec2 v_uv;\n"
    "out vec4 pixel;\n"
    "void main() { pixel = vec4(textureLod(screen, v_uv, 0.0).bgr, 1.0); }\n";

typedef struct Program {
    bool tried;
    GLuint id;
    GLint half_target, texture_sizes;
} Program;

enum {
    SLOT_POWERS = 5 // programs for 1, 2, 4, 8 and 16 textures: fewer sample faster
};

typedef struct Programs {
    Program batch[2][2][SLOT_POWERS]; // by sprites, by writing depth
    Program present;
} Programs;

static Programs programs;

static bool attach(GLuint program, GLenum kind, const char *defines, const char *source)
{
    const char *version = gl.is_es
                              ? "#version 300 es\nprecision highp float;\nprecision highp int;\n"
                                "precision mediump sampler2D;\n"
                              : "#version 330 core\n";
    const char *const parts[] = {version, defines, source};
    GLuint shader = gl.CreateShader(kind);
    gl.ShaderSource(shader, COUNT_OF(parts), parts, NULL);
    gl.CompileShader(shader);
    GLint compiled = 0;
    gl.GetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (compiled) {
        gl.AttachShader(program, shader);
    } else {
        char log[512] = "";
        gl.GetShaderInfoLog(shader, sizeof log, NULL, log);
        hge_error("the GL driver refuses a shader (HGE_RENDERER=cpu does without): %s", log);
    }
    gl.DeleteShader(shader);
    return compiled;
}

static GLuint build(const char *defines, const char *vertex, const char *fragment)
{
    GLuint program = gl.CreateProgram();
    GLint linked = 0;
    if (attach(program, GL_VERTEX_SHADER, defines, vertex) &&
        attach(program, GL_FRAGMENT_SHADER, defines, fragment)) {
        gl.LinkProgram(program);
        gl.GetProgramiv(program, GL_LINK_STATUS, &linked);
        if (linked)
            return program;
        char log[512] = "";
        gl.GetProgramInfoLog(program, sizeof log, NULL, log);
        hge_error("the GL driver refuses a program (HGE_RENDERER=cpu does without): %s", log);
    }
    gl.DeleteProgram(program);
    return 0;
}

static void add_defines(Buffer *text, bool sprites, bool writes_depth, int slots)
{
    hge_buffer_printf(text, "#define SPRITES %d\n#define WRITES_DEPTH %d\n#define SLOTS %d\n",
                      sprites, writes_depth, slots);
#define DEFINE_STYLE(name) hge_buffer_printf(text, "#define " #name " %du\n", STYLE_##name)
    DEFINE_STYLE(COLORADD);
    DEFINE_STYLE(ADD);
    DEFINE_STYLE(NEAREST);
    DEFINE_STYLE(TEXTURED);
    DEFINE_STYLE(SLOT_SHIFT);
    DEFINE_STYLE(LEVEL_SHIFT);
    DEFINE_STYLE(SKEW_X_SHIFT);
    DEFINE_STYLE(SKEW_Y_SHIFT);
    hge_buffer_printf(text, "#define MAX_SKEW %d\n#define NEAREST_BIAS (1.0 / %d.0)\n", MAX_SKEW,
                      (int)(1 / NEAREST_BIAS));
    // These versions of GLSL index samplers only by constants.
    hge_buffer_add_string(text, "#define SAMPLE_SLOTS");
    for (int slot = 0; slot < slots; slot++)
        hge_buffer_printf(text, " SLOT(%d)", slot);
    hge_buffer_add_char(text, '\n');
}

static Program build_batch_program(bool sprites, bool writes_depth, int slots)
{
    Buffer defines = {0};
    add_defines(&defines, sprites, writes_depth, slots);
    Program program = {.tried = true,
                       .id = defines.failed ? 0
                                            : build(defines.data, vertex_source, fragment_source)};
    hge_buffer_free(&defines);
    if (!program.id)
        return program;
    program.half_target = gl.GetUniformLocation(program.id, "half_target");
    program.texture_sizes = gl.GetUniformLocation(program.id, "texture_sizes");
    GLint units[TEXTURE_SLOTS];
    for (int slot = 0; slot < slots; slot++)
        units[slot] = slot;
    gl.UseProgram(program.id);
    gl.Uniform1iv(gl.GetUniformLocation(program.id, "textures"), slots, units);
    return program;
}

bool hge_gl_use_batch_program(const Batch *batch, const Texture *target)
{
    bool sprites = batch->kind == BATCH_SPRITES;
    int power = 0;
    while (1 << power < batch->texture_count)
        power++;
    Program *program = &programs.batch[sprites][batch->writes_depth][power];
    if (!program->tried)
        *program = build_batch_program(sprites, batch->writes_depth, 1 << power);
    if (!program->id)
        return false;
    GLfloat sizes[TEXTURE_SLOTS][2] = {{1, 1}};
    for (int slot = 0; slot < batch->texture_count; slot++) {
        sizes[slot][0] = (float)batch->textures[slot]->width;
        sizes[slot][1] = (float)batch->textures[slot]->height;
    }
    const GLfloat half_target[] = {(float)target->width * SUBPIXELS / 2,
                                   (float)target->height * SUBPIXELS / 2};
    gl.UseProgram(program->id);
    gl.Uniform2fv(program->half_target, 1, half_target);
    gl.Uniform2fv(program->texture_sizes, 1 << power, sizes[0]);
    return true;
}

bool hge_gl_use_present_program(void)
{
    if (!programs.present.tried)
        programs.present = (Program){
            .tried = true, .id = build("", present_vertex_source, present_fragment_source)};
    gl.UseProgram(programs.present.id);
    return programs.present.id != 0;
}

void hge_gl_forget_programs(void)
{
    programs = (Programs){0};
}
