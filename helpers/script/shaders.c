// The product's object is the names of the uniforms that the script has set, each ended by a zero,
// and its size is their length.
#include "helpers/script/shaders.h"

#include "hge/base/buffer.h"
#include "hge/base/memory.h"

#include <string.h>

void hge_script_make_shader(Product *product, const Recipe *recipe)
{
    const Settings *settings = recipe->settings;
    product->handle = settings->ready_shader
                          ? hgeShader_CreateReady((hgeReadyShader)(settings->ready_shader - 1)).id
                          : hgeShader_Load(settings->file.name).id;
}

static void set_uniform(hgeShader shader, const UniformValue *value, const Recipe *recipe)
{
    // The library tells of only a shader's first mistake, and knows no line for it.
    Attempt quiet = {.quiet = true};
    hge_attempt_begin(&quiet);
    bool is_set;
    if (value->kind == VALUE_TEXTURE)
        is_set =
            hgeShader_SetTexture(shader, value->name, (hgeTexture){recipe->handles[value->need]});
    else if (value->kind == VALUE_COLOR)
        is_set = hgeShader_SetColor(shader, value->name, value->color);
    else
        is_set = hgeShader_SetFloats(shader, value->name, value->numbers, value->count);
    hge_attempt_end(&quiet);
    char *message = is_set ? NULL : hge_copy_string(hge_last_error());
    const char *cause = message ? strstr(message, "error: ") : NULL;
    if (message)
        hge_error_at(value->place, "%s", cause ? cause + strlen("error: ") : message);
    hge_free(message);
}

void hge_script_style_shader(Product *product, const Recipe *recipe)
{
    const hgeShader shader = {product->handle};
    // A key that has been taken out of the script must lose its value, and the game's must stay.
    for (size_t at = 0; at < product->size; at += strlen((char *)product->object + at) + 1)
        hgeShader_ResetUniform(shader, (char *)product->object + at);
    hge_free(product->object);
    const UniformValue *values[MOST_UNIFORM_KEYS];
    int count = 0;
    for (const UniformValue *value = recipe->settings->uniforms; value; value = value->earlier)
        values[count++] = value;
    Buffer names = {0};
    while (count--) {
        set_uniform(shader, values[count], recipe);
        hge_buffer_add(&names, values[count]->name, strlen(values[count]->name) + 1);
    }
    product->size = names.failed ? 0 : names.length;
    product->object = hge_buffer_take(&names);
}

void hge_script_free_shader(Product *product)
{
    hgeShader_Free((hgeShader){product->handle});
    hge_free(product->object);
}
