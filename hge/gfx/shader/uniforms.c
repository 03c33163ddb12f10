// Setting uniforms by name, and checking what they are given.
#include "hge/gfx/shader/shaders.h"

#include "hge/base/error.h"
#include "hge/base/number.h"
#include "hge/base/suggest.h"
#include "hge/gfx/shader/ready.h"
#include "hge/gfx/texels.h"
#include "hge/gfx/textures.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

// A sampler's word is a texture's handle, or one of these.
enum {
    SAMPLER_UNSET,
    SAMPLER_BLACK
};

const Uniforms *hge_shader_uniforms(const Shader *shader)
{
    const Build *build = &shader->build;
    return build->program && hge_renderer == &hge_cpu_renderer ? &build->program->uniforms
                                                               : &build->driver;
}

const Texture *hge_shader_texture(const Batch *batch, uint32_t word, const Texture *target)
{
    if (word == SAMPLER_UNSET)
        return batch->shader->unset_source ? batch->shader->unset_source : batch->textures[0];
    Texture *texture = hge_handle_peek(&hge_textures, word);
    return texture && texture != target ? hge_texels_in_form(texture, false) : NULL;
}

// The uniform that a name such as "k" or "k[1]" means, or NULL.
static const Uniform *find(const Uniforms *uniforms, const char *name, int *element)
{
    for (int i = 0; i < uniforms->list.count; i++) {
        const Uniform *uniform = &uniforms->list.items[i];
        const size_t length = strlen(uniform->name);
        if (strncmp(uniform->name, name, length) != 0)
            continue;
        const char *rest = name + length;
        *element = 0;
        if (!*rest || (uniform->length && *rest++ == '[' &&
                       hge_parse_int(&rest, 0, INT_MAX, element) && strcmp(rest, "]") == 0))
            return uniform;
    }
    return NULL;
}

// What a call gives a uniform. One of the arrays is set.
typedef struct Given {
    const char *name;
    SettingKind kind;
    int count;
    const float *floats;
    const int32_t *ints;
} Given;

typedef struct Complaint {
    char text[400]; // follows the shader's name; "" for none
} Complaint;

static void complain_of_name(const Uniforms *uniforms, const char *name, Complaint *complaint)
{
    Suggestion suggestion = hge_suggestion_for(name);
    const size_t length = strlen(name);
    for (int i = uniforms->list.count; i-- > 0;) {
        const char *other = uniforms->list.items[i].name;
        if (strncmp(other, name, length) == 0 && other[length] && strchr(".[", other[length]))
            snprintf(suggestion.text, sizeof suggestion.text,
                     "; set each member of a struct, such as '%.60s'", other);
        else
            hge_suggestion_consider(&suggestion, other);
    }
    snprintf(complaint->text, sizeof complaint->text, "has no uniform '%.200s'%s", name,
             suggestion.text);
}

static bool fits(const Uniforms *uniforms, const Given *given, Complaint *complaint)
{
    int element;
    const Uniform *uniform = find(uniforms, given->name, &element);
    if (!uniform) {
        complain_of_name(uniforms, given->name, complaint);
        return false;
    }
    const int size = uniform->columns * uniform->rows, left = max_int(uniform->length, 1) - element;
    const int count = given->kind == SETTING_COLOR && size == 3 ? 3 : given->count;
    const bool is_texture = uniform->kind == HGE_UNIFORM_TEXTURE;
    char *text = complaint->text;
    const size_t room = sizeof complaint->text;
    if (left < 1)
        snprintf(text, room, "has no '%.200s', as the array's length is %d", given->name,
                 uniform->length);
    else if (is_texture != (given->kind == SETTING_TEXTURE))
        snprintf(text, room, "takes %s for '%.200s'",
                 is_texture ? "a texture, not numbers," : "numbers, not a texture,", given->name);
    else if (count > 0 && count % size == 0 && count / size <= left)
        return true;
    else if (left == 1)
        snprintf(text, room, "takes %d number%s for '%.200s', not %d", size, size == 1 ? "" : "s",
                 given->name, count);
    else
        snprintf(text, room, "takes up to %d elements of %d number%s for '%.200s', not %d numbers",
                 left, size, size == 1 ? "" : "s", given->name, count);
    return false;
}

static bool is_mentioned(const char *source, const char *name)
{
    char root[MOST_UNIFORM_NAME + 1];
    snprintf(root, sizeof root, "%.*s", (int)strcspn(name, ".["), name);
    return *root && strstr(source, root);
}

// A GL driver leaves out the uniforms, and the ends of arrays, that are not used. So where it has
// no place for a value, the compiled form is asked; and without one, the value may well be right.
static bool is_acceptable(Shader *shader, const Given *given, Complaint *complaint)
{
    const Uniforms *listed = hge_shader_uniforms(shader);
    if (fits(listed, given, complaint))
        return true;
    Attempt quiet = {.quiet = true};
    hge_attempt_begin(&quiet);
    const ShaderProgram *program = hge_shader_program(shader);
    hge_attempt_end(&quiet);
    if (program)
        return fits(&program->uniforms, given, complaint);
    int element;
    const Uniform *uniform = find(listed, given->name, &element);
    if (!uniform)
        return given->count > 0 && is_mentioned(shader->build.source, given->name);
    Uniform longer = *uniform;
    longer.length = uniform->length ? MOST_UNIFORM_WORDS : 0;
    return fits(&(Uniforms){.list = {&longer, 1, 1}}, given, complaint);
}

static uint32_t word_from(double value, hgeUniformKind kind)
{
    uint32_t word;
    switch (kind) {
    case HGE_UNIFORM_FLOAT:
        memcpy(&word, &(float){(float)value}, sizeof word);
        return word;
    case HGE_UNIFORM_BOOL:
        return value != 0;
    default:
        return (uint32_t)(int64_t)clamp_double(value, INT32_MIN,
                                               kind == HGE_UNIFORM_INT ? INT32_MAX : UINT32_MAX);
    }
}

static float value_of(uint32_t word, hgeUniformKind kind)
{
    float value;
    memcpy(&value, &word, sizeof value);
    if (kind == HGE_UNIFORM_FLOAT)
        return value;
    return kind == HGE_UNIFORM_INT ? (float)(int32_t)word : (float)word;
}

// As much of it as the build has a place for. What is queued is run first if a word changes.
static void apply(Shader *shader, const Setting *setting)
{
    int element;
    const Uniform *uniform = find(hge_shader_uniforms(shader), setting->name, &element);
    if (!uniform || element >= max_int(uniform->length, 1) || !shader->build.words.count ||
        (uniform->kind == HGE_UNIFORM_TEXTURE) != (setting->kind == SETTING_TEXTURE))
        return;
    const int size = uniform->columns * uniform->rows, skipped = element * size;
    const int count = setting->kind == SETTING_COLOR && size == 3 ? 3 : setting->values.count;
    uint32_t *words = shader->build.words.items + uniform->first + skipped;
    for (int i = 0; i < min_int(count, uniform_word_count(uniform) - skipped); i++) {
        const uint32_t word = word_from(setting->values.items[i], uniform->kind);
        if (word != words[i])
            hge_shaders_flush();
        words[i] = word;
    }
}

bool hge_shader_apply_settings(Shader *shader)
{
    const Uniforms *uniforms = hge_shader_uniforms(shader);
    const int count = uniforms->defaults.count;
    if (!ARRAY_RESERVE(shader->build.words, count))
        return false;
    shader->build.words.count = count;
    for (int i = 0; i < count; i++)
        shader->build.words.items[i] = uniforms->defaults.items[i];
    for (int i = 0; i < shader->settings.count; i++)
        apply(shader, &shader->settings.items[i]);
    return true;
}

void hge_shader_forget_settings(Shader *shader)
{
    for (int i = 0; i < shader->settings.count; i++) {
        hge_free(shader->settings.items[i].name);
        ARRAY_FREE(shader->settings.items[i].values);
    }
    ARRAY_FREE(shader->settings);
}

// It is moved to the end, as "k" and "k[1]" overlap.
static Setting *latest_setting(Shader *shader, const char *name)
{
    for (int i = 0; i < shader->settings.count; i++) {
        Setting *items = shader->settings.items, found = items[i];
        const int last = shader->settings.count - 1;
        if (strcmp(found.name, name) == 0) {
            memmove(items + i, items + i + 1, (size_t)(last - i) * sizeof found);
            items[last] = found;
            return &items[last];
        }
    }
    const Setting fresh = {.name = hge_copy_string(name)};
    if (fresh.name && ARRAY_PUSH(shader->settings, fresh))
        return &shader->settings.items[shader->settings.count - 1];
    hge_free(fresh.name);
    return NULL;
}

static bool set(hgeShader handle, Given given)
{
    const bool is_whole =
        hge_require(given.name, "the uniform's name") &&
        hge_require(given.floats ? (const void *)given.floats : given.ints, "the uniform's values");
    Shader *shader = is_whole ? hge_shader_get(handle) : NULL;
    if (!shader)
        return false;
    Complaint complaint;
    if (!is_acceptable(shader, &given, &complaint)) {
        hge_error_once(&shader->told_misuse, "%s %s", shader->name, complaint.text);
        return false;
    }
    Setting *setting = latest_setting(shader, given.name);
    if (!setting || !ARRAY_RESERVE(setting->values, given.count))
        return false;
    // A shorter list leaves the rest of an array as it was.
    setting->values.count =
        setting->kind == given.kind ? max_int(setting->values.count, given.count) : given.count;
    setting->kind = given.kind;
    for (int i = 0; i < given.count; i++)
        setting->values.items[i] = given.floats ? (double)given.floats[i] : given.ints[i];
    Setting fresh = *setting;
    fresh.values.count = given.count;
    apply(shader, &fresh);
    return true;
}

bool hgeShader_SetFloats(hgeShader shader, const char *name, const float *values, int count)
{
    return set(shader, (Given){name, SETTING_NUMBERS, count, values, NULL});
}

bool hgeShader_SetInts(hgeShader shader, const char *name, const int32_t *values, int count)
{
    return set(shader, (Given){name, SETTING_NUMBERS, count, NULL, values});
}

bool hgeShader_SetFloat(hgeShader shader, const char *name, float value)
{
    return hgeShader_SetFloats(shader, name, &value, 1);
}

bool hgeShader_SetColor(hgeShader shader, const char *name, uint32_t color)
{
    const float values[] = {(float)(color >> 16 & 255) / 255, (float)(color >> 8 & 255) / 255,
                            (float)(color & 255) / 255, (float)(color >> 24) / 255};
    return set(shader, (Given){name, SETTING_COLOR, COUNT_OF(values), values, NULL});
}

// One of another shape would give wrong colours.
static bool check_grading_table(Shader *shader, hgeTexture table)
{
    const int width = hgeTexture_GetWidth(table), height = hgeTexture_GetHeight(table);
    if (width != height * height)
        hge_error_once(
            &shader->told_misuse,
            "%s needs a table of N squares of N by N in a row, such as 256x16, not %dx%d",
            shader->name, width, height);
    return width == height * height;
}

bool hgeShader_SetTexture(hgeShader shader, const char *name, hgeTexture texture)
{
    Shader *own = hge_shader_get(shader);
    if (!own || (texture.id && own->ready == &hge_ready_shaders[HGE_SHADER_GRADE] &&
                 !check_grading_table(own, texture)))
        return false;
    const int32_t word = texture.id ? (int32_t)texture.id : SAMPLER_BLACK;
    return set(shader, (Given){name, SETTING_TEXTURE, 1, NULL, &word});
}

static void forget_setting(Shader *shader, const char *name)
{
    Setting *setting = latest_setting(shader, name);
    if (!setting)
        return;
    hge_free(setting->name);
    ARRAY_FREE(setting->values);
    shader->settings.count--;
}

void hgeShader_ResetUniform(hgeShader handle, const char *name)
{
    Shader *shader = hge_shader_get(handle);
    if (!shader)
        return;
    hge_shaders_flush();
    if (name)
        forget_setting(shader, name);
    else
        hge_shader_forget_settings(shader);
    if (hge_shader_apply_settings(shader) && shader->ready)
        hge_ready_set_defaults(handle, shader->ready, name);
}

bool hgeShader_GetUniform(hgeShader handle, int index, int element, hgeUniform *described)
{
    const Shader *shader = hge_require(described, "the uniform") ? hge_shader_get(handle) : NULL;
    const Uniforms *uniforms = shader ? hge_shader_uniforms(shader) : NULL;
    if (!uniforms || index < 0 || index >= uniforms->list.count || !shader->build.words.count)
        return false;
    const Uniform *uniform = &uniforms->list.items[index];
    if (element < 0 || element >= max_int(uniform->length, 1))
        return false;
    *described = (hgeUniform){uniform->name, uniform->kind,   uniform->columns,
                              uniform->rows, uniform->length, {0}};
    const int count = uniform->kind == HGE_UNIFORM_TEXTURE ? 0 : uniform->columns * uniform->rows;
    for (int i = 0; i < count; i++)
        described->values[i] = value_of(
            shader->build.words.items[uniform->first + element * count + i], uniform->kind);
    return true;
}
