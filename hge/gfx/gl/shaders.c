#include "hge/gfx/gl/shaders.h"

#include "hge/gfx/gl/program.h"

#include "batch.frag.h"
#include "batch.vert.h"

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
    ProgramSource source = {.defines = defines.data, .vertex = batch_vert, .fragment = batch_frag};
    if (shader) {
        source.custom = shader->build.source;
        source.custom_name = shader->name;
        source.custom_prelude = ((const Variants *)shader->build.device)->prelude;
    }
    Program program = {.tried = true, .id = defines.failed ? 0 : hge_gl_build_program(&source)};
    hge_buffer_free(&defines);
    if (!program.id)
        return program;
    program.half_target = gl.GetUniformLocation(program.id, "hge_half_target");
    program.texture_sizes = gl.GetUniformLocation(program.id, "hge_texture_sizes");
    GLint units[TEXTURE_SLOTS];
    for (int slot = 0; slot < slots; slot++)
        units[slot] = slot;
    gl.UseProgram(program.id);
    gl.Uniform1iv(gl.GetUniformLocation(program.id, "hge_textures"), slots, units);
    return program;
}

static const Program *program_for(const Batch *batch, int power)
{
    Variants *variants = batch->shader ? batch->shader->build.device : &programs.stock[power];
    Program *program =
        &variants->programs[extra_of(batch) * 4 + (batch->kind == BATCH_SPRITES ? 2u : 0u) +
                            (batch->mode & MODE_WRITE_DEPTH)];
    if (!program->tried)
        *program = build_batch_program(batch, 1 << power);
    return program;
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
        ((const Variants *)batch->shader->build.device)->set_uniforms(program->id, batch, target);
    return true;
}

GLuint hge_gl_sprite_program(const Shader *shader)
{
    return program_for(&(Batch){.kind = BATCH_SPRITES, .shader = shader}, 0)->id;
}

bool hge_gl_use_present_program(void)
{
    const ProgramSource source = {
        .defines = "", .vertex = present_vertex_source, .fragment = present_fragment_source};
    if (!programs.present.tried)
        programs.present = (Program){.tried = true, .id = hge_gl_build_program(&source)};
    gl.UseProgram(programs.present.id);
    return programs.present.id != 0;
}

void hge_gl_forget_programs(void)
{
    programs = (Programs){0};
}
