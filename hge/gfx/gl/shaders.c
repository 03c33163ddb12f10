#include "hge/gfx/gl/shaders.h"

#include "hge/gfx/gl/program.h"
#include "hge/gfx/gl/textures.h"

#include "batch.frag.h"
#include "batch.vert.h"
#include "hge/platform/run.h"

#include <string.h>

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

// What a batch needs beyond plain sampling. A program has the code for only one of these.
typedef enum Extra {
    EXTRA_NONE,
    EXTRA_COARSE,
    EXTRA_ROUND,
    EXTRA_MASK,
    EXTRA_COUNT
} Extra;

enum {
    // For each extra: with sprites or triangles, and writing depth or not.
    VARIANT_COUNT = EXTRA_COUNT * 4
};

typedef struct Variants {
    Program programs[VARIANT_COUNT];
} Variants;

enum {
    SLOT_POWERS = 5 // programs for 1, 2, 4, 8 and 16 textures: fewer sample faster
};

typedef struct Programs {
    Variants stock[SLOT_POWERS];
    Program present;
} Programs;

static Programs programs;

static Extra extra_of(const Batch *batch)
{
    if (batch->mode & (MODE_ROUND | MODE_MASK))
        return batch->mode & MODE_ROUND ? EXTRA_ROUND : EXTRA_MASK;
    return batch->has_coarse ? EXTRA_COARSE : EXTRA_NONE;
}

static void add_defines(Buffer *text, const Batch *batch, int slots)
{
#define DEFINE_INT(name, value) hge_buffer_printf(text, "#define " #name " %d\n", (int)(value))
    DEFINE_INT(HGE_SPRITES, batch->kind == BATCH_SPRITES);
    DEFINE_INT(HGE_WRITES_DEPTH, batch->mode & MODE_WRITE_DEPTH);
    DEFINE_INT(HGE_SLOTS, slots);
    DEFINE_INT(HGE_CUSTOM, batch->shader != NULL);
    DEFINE_INT(HGE_COARSE, extra_of(batch) == EXTRA_COARSE);
    DEFINE_INT(HGE_ROUND, extra_of(batch) == EXTRA_ROUND);
    DEFINE_INT(HGE_MASK, extra_of(batch) == EXTRA_MASK);
#define DEFINE_STYLE(name) hge_buffer_printf(text, "#define " #name " %du\n", name)
    DEFINE_STYLE(STYLE_COLORADD);
    DEFINE_STYLE(STYLE_ADD);
    DEFINE_STYLE(STYLE_NEAREST);
    DEFINE_STYLE(STYLE_TEXTURED);
    DEFINE_STYLE(STYLE_PREMULTIPLIED);
    DEFINE_STYLE(STYLE_SLOT_SHIFT);
    DEFINE_STYLE(STYLE_LEVEL_SHIFT);
    DEFINE_STYLE(STYLE_SKEW_X_SHIFT);
    DEFINE_STYLE(STYLE_SKEW_Y_SHIFT);
    DEFINE_STYLE(STYLE_CLAMP_U);
    DEFINE_STYLE(STYLE_CLAMP_V);
    DEFINE_STYLE(STYLE_COARSE_SLOT_SHIFT);
    DEFINE_STYLE(STYLE_COARSE_SHARE_SHIFT);
    hge_gl_define_float(text, "HGE_COARSE_SHARES", COARSE_SHARES);
    hge_gl_define_float(text, "HGE_TEXEL_SLACK", TEXEL_SLACK);
    hge_gl_define_float(text, "HGE_ROUND_BOX_MARGIN", ROUND_BOX_MARGIN);
    hge_gl_define_float(text, "HGE_MAX_SKEW", MAX_SKEW);
    hge_gl_define_float(text, "HGE_NEAREST_BIAS", (float)NEAREST_BIAS);
    // These versions of GLSL index samplers only by constants.
    hge_buffer_add_string(text, "#define HGE_SAMPLE_SLOTS");
    for (int slot = 0; slot < slots; slot++)
        hge_buffer_printf(text, " HGE_SLOT(%d)", slot);
    hge_buffer_add_char(text, '\n');
}

static Program build_batch_program(const Batch *batch, int slots)
{
    Buffer defines = {0};
    add_defines(&defines, batch, slots);
    const Shader *shader = batch->shader;
    ProgramSource source = {defines.data, batch_vert, batch_frag, shader ? shader->source : NULL,
                            shader ? shader->name : NULL};
    Program program = {.tried = true, .id = defines.failed ? 0 : hge_gl_build_program(&source)};
    hge_buffer_free(&defines);
    if (!program.id)
        return program;
    program.half_target = gl.GetUniformLocation(program.id, "half_target");
    program.texture_sizes = gl.GetUniformLocation(program.id, "texture_sizes");
    GLint units[TEXTURE_SLOTS];
    for (int slot = 0; slot < slots; slot++)
        units[slot] = slot;
    gl.UseProgram(program.id);
    gl.Uniform1iv(gl.GetUniformLocation(program.id, "hge_textures"), slots, units);
    return program;
}

static const Program *program_for(const Batch *batch, int power)
{
    Variants *variants = batch->shader ? batch->shader->device : &programs.stock[power];
    Program *program =
        &variants->programs[extra_of(batch) * 4 + (batch->kind == BATCH_SPRITES ? 2u : 0u) +
                            (batch->mode & MODE_WRITE_DEPTH)];
    if (!program->tried)
        *program = build_batch_program(batch, 1 << power);
    return program;
}

static void set_numbers(GLint location, GLenum type, const Uniform *uniform)
{
    const float *values = uniform->values.items;
    const int count = uniform->values.count;
    if (type == GL_FLOAT)
        gl.Uniform1fv(location, count, values);
    else if (type == GL_FLOAT_VEC2)
        gl.Uniform2fv(location, count / 2, values);
    else if (type == GL_FLOAT_VEC3)
        gl.Uniform3fv(location, count / 3, values);
    else if (type == GL_FLOAT_VEC4)
        gl.Uniform4fv(location, count / 4, values);
    else if (type == GL_FLOAT_MAT3)
        gl.UniformMatrix3fv(location, count / 9, GL_FALSE, values);
    else if (type == GL_FLOAT_MAT4)
        gl.UniformMatrix4fv(location, count / 16, GL_FALSE, values);
    else if ((type == GL_INT || type == GL_BOOL) && count)
        gl.Uniform1i(location, (GLint)clamp_float(*values, -2e9f, 2e9f));
}

static void set_games_uniforms(GLuint program, const Shader *shader, const Texture *target)
{
    gl.Uniform1fv(gl.GetUniformLocation(program, "hge_time"), 1,
                  &(GLfloat){(GLfloat)hge_run()->time});
    gl.Uniform1fv(gl.GetUniformLocation(program, "hge_pixel_size"), 1,
                  &(GLfloat){(GLfloat)target->unit_width / (GLfloat)target->width});
    GLint count = 0, unit = 1;
    gl.GetProgramiv(program, GL_ACTIVE_UNIFORMS, &count);
    for (GLint i = 0; i < count; i++) {
        char name[256] = "";
        GLint size;
        GLenum type;
        gl.GetActiveUniform(program, (GLuint)i, sizeof name, NULL, &size, &type, name);
        name[strcspn(name, "[")] = '\0';
        const Uniform *uniform = hge_shader_uniform(shader, name);
        if (uniform && type != GL_SAMPLER_2D) {
            set_numbers(gl.GetUniformLocation(program, name), type, uniform);
        } else if (uniform && unit < TEXTURE_SLOTS) {
            const Texture *texture = hge_shader_texture(uniform);
            hge_gl_bind_texture(unit, texture == target ? NULL : texture);
            gl.Uniform1i(gl.GetUniformLocation(program, name), unit++);
        }
    }
}

bool hge_gl_use_batch_program(const Batch *batch, const Texture *target)
{
    int power = 0;
    while (1 << power < batch->texture_count)
        power++;
    const Program *program = program_for(batch, power);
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
    if (batch->shader)
        set_games_uniforms(program->id, batch->shader, target);
    return true;
}

bool hge_gl_compile(Shader *shader)
{
    shader->device = NEW(Variants);
    return shader->device && program_for(&(Batch){.kind = BATCH_SPRITES, .shader = shader}, 0)->id;
}

void hge_gl_discard(Shader *shader)
{
    const Variants *variants = shader->device;
    for (int i = 0; variants && i < VARIANT_COUNT; i++)
        gl.DeleteProgram(variants->programs[i].id);
    hge_free(shader->device);
}

bool hge_gl_use_present_program(void)
{
    const ProgramSource source = {"", present_vertex_source, present_fragment_source, NULL, NULL};
    if (!programs.present.tried)
        programs.present = (Program){.tried = true, .id = hge_gl_build_program(&source)};
    gl.UseProgram(programs.present.id);
    return programs.present.id != 0;
}

void hge_gl_forget_programs(void)
{
    programs = (Programs){0};
}
