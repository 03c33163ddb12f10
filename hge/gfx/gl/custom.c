// A game's shader on GL, and its uniforms.
#include "hge/gfx/gl/shaders.h"
#include "hge/gfx/gl/textures.h"
#include "hge/platform/run.h"

#include "samplers.glsl.h"

#include <stdio.h>
#include <string.h>

// By kind and rows; by columns and rows, from 2.
static const GLenum vector_types[][4] = {
    {GL_FLOAT, GL_FLOAT_VEC2, GL_FLOAT_VEC3, GL_FLOAT_VEC4},
    {GL_INT, GL_INT_VEC2, GL_INT_VEC3, GL_INT_VEC4},
    {GL_UNSIGNED_INT, GL_UNSIGNED_INT_VEC2, GL_UNSIGNED_INT_VEC3, GL_UNSIGNED_INT_VEC4},
    {GL_BOOL, GL_BOOL_VEC2, GL_BOOL_VEC3, GL_BOOL_VEC4},
    {GL_SAMPLER_2D}};
static const GLenum matrix_types[3][3] = {{GL_FLOAT_MAT2, GL_FLOAT_MAT2x3, GL_FLOAT_MAT2x4},
                                          {GL_FLOAT_MAT3x2, GL_FLOAT_MAT3, GL_FLOAT_MAT3x4},
                                          {GL_FLOAT_MAT4x2, GL_FLOAT_MAT4x3, GL_FLOAT_MAT4}};

// With no rows if the type cannot be set.
static Uniform uniform_of_type(GLenum type)
{
    for (int i = 0; i < COUNT_OF(vector_types) * 4; i++) {
        if (vector_types[i / 4][i % 4] == type)
            return (Uniform){.kind = (hgeUniformKind)(i / 4), .columns = 1, .rows = i % 4 + 1};
    }
    for (int i = 0; i < 3 * 3; i++) {
        if (matrix_types[i / 3][i % 3] == type)
            return (Uniform){.columns = i / 3 + 2, .rows = i % 3 + 2};
    }
    return (Uniform){0};
}

static void read_defaults(GLuint program, const Uniform *uniform, uint32_t *words)
{
    const size_t size = (size_t)uniform->columns * (size_t)uniform->rows;
    for (int i = 0; i < max_int(uniform->length, 1); i++, words += size) {
        char name[MOST_UNIFORM_NAME + 16];
        snprintf(name, sizeof name, uniform->length ? "%s[%d]" : "%s", uniform->name, i);
        const GLint location = gl.GetUniformLocation(program, name);
        if (location < 0)
            continue;
        if (uniform->kind == HGE_UNIFORM_FLOAT)
            gl.GetUniformfv(program, location, (GLfloat *)words);
        else if (uniform->kind == HGE_UNIFORM_UINT)
            gl.GetUniformuiv(program, location, words);
        else if (uniform->kind != HGE_UNIFORM_TEXTURE)
            gl.GetUniformiv(program, location, (GLint *)words);
    }
}

static bool list_uniforms(GLuint program, Uniforms *uniforms)
{
    GLint count = 0;
    gl.GetProgramiv(program, GL_ACTIVE_UNIFORMS, &count);
    for (GLint i = 0; i < count; i++) {
        char name[MOST_UNIFORM_NAME + 1] = "";
        GLint size = 1;
        GLenum type = GL_FLOAT;
        gl.GetActiveUniform(program, (GLuint)i, sizeof name, NULL, &size, &type, name);
        Uniform uniform = uniform_of_type(type);
        if (!uniform.rows || !*name || strncmp(name, "hge_", 4) == 0)
            continue;
        char *last_index = strrchr(name, '[');
        if (last_index && strcmp(last_index, "[0]") == 0) {
            *last_index = '\0';
            uniform.length = size;
        }
        uniform.name = name;
        uint32_t *defaults = hge_uniforms_add(uniforms, uniform, strlen(name));
        if (!defaults)
            return false;
        read_defaults(program, &uniform, defaults);
    }
    return true;
}

static void set_numbers(GLint location, const Uniform *uniform, const void *words)
{
    const int length = max_int(uniform->length, 1), row = uniform->rows - 1;
    if (uniform->columns > 1) {
        const PFNGLUNIFORMMATRIX2FVPROC setters[3][3] = {
            {gl.UniformMatrix2fv, gl.UniformMatrix2x3fv, gl.UniformMatrix2x4fv},
            {gl.UniformMatrix3x2fv, gl.UniformMatrix3fv, gl.UniformMatrix3x4fv},
            {gl.UniformMatrix4x2fv, gl.UniformMatrix4x3fv, gl.UniformMatrix4fv}};
        setters[uniform->columns - 2][row - 1](location, length, GL_FALSE, words);
    } else if (uniform->kind == HGE_UNIFORM_FLOAT) {
        const PFNGLUNIFORM1FVPROC setters[] = {gl.Uniform1fv, gl.Uniform2fv, gl.Uniform3fv,
                                               gl.Uniform4fv};
        setters[row](location, length, words);
    } else if (uniform->kind == HGE_UNIFORM_UINT) {
        const PFNGLUNIFORM1UIVPROC setters[] = {gl.Uniform1uiv, gl.Uniform2uiv, gl.Uniform3uiv,
                                                gl.Uniform4uiv};
        setters[row](location, length, words);
    } else {
        const PFNGLUNIFORM1IVPROC setters[] = {gl.Uniform1iv, gl.Uniform2iv, gl.Uniform3iv,
                                               gl.Uniform4iv};
        setters[row](location, length, words);
    }
}

static void set_uniforms(GLuint program, const Batch *batch, const Texture *target)
{
    gl.Uniform1fv(gl.GetUniformLocation(program, "hge_time"), 1,
                  &(GLfloat){(GLfloat)hge_run()->time});
    gl.Uniform1fv(gl.GetUniformLocation(program, "hge_pixel_size"), 1,
                  &(GLfloat){(GLfloat)target->unit_width / (GLfloat)target->width});
    const Build *build = &batch->shader->build;
    const Texture *textures[TEXTURE_SLOTS];
    GLint units[TEXTURE_SLOTS];
    int unit = 1;
    for (int i = 0; i < build->driver.list.count; i++) {
        const Uniform *uniform = &build->driver.list.items[i];
        const uint32_t *words = build->words.items + uniform->first;
        const GLint location = gl.GetUniformLocation(program, uniform->name);
        const int count = uniform_word_count(uniform);
        if (uniform->kind != HGE_UNIFORM_TEXTURE) {
            set_numbers(location, uniform, words);
        } else if (unit + count <= TEXTURE_SLOTS) {
            for (int k = 0; k < count; k++, unit++) {
                textures[unit] = hge_shader_texture(batch, words[k], target);
                units[k] = unit;
            }
            gl.Uniform1iv(location, count, units);
        }
    }
    // Only now, as finding a texture may upload one.
    while (--unit > 0)
        hge_gl_bind_texture(unit, textures[unit]);
}

static bool compile(Shader *shader)
{
    Variants *variants = shader->build.device = NEW(Variants);
    if (!variants)
        return false;
    variants->prelude = samplers_glsl;
    variants->set_uniforms = set_uniforms;
    const GLuint program = hge_gl_sprite_program(shader);
    return program && list_uniforms(program, &shader->build.driver);
}

static void discard(Build *build)
{
    const Variants *variants = build->device;
    for (int i = 0; i < VARIANT_COUNT; i++)
        gl.DeleteProgram(variants->programs[i].id);
    hge_free(build->device);
}

const ShaderBackEnd hge_gl_shaders = {compile, discard};
