// Materials and their textures.
#include "helpers/scene/opengex/import.h"

#include "hge/base/file.h"
#include "hge/base/srgb.h"

#include <hge/resource.h>
#include <hge/system.h>

#include <string.h>

// The format multiplies a texture by its colour or parameter, where a channel has one or the other.
typedef struct Adjustment {
    hgeVector3 factors;
    bool is_color, inverts;
} Adjustment;

static void adjust(hgeImage *image, Adjustment by)
{
    const float factors[] = {by.factors.z, by.factors.y, by.factors.x};
    uint32_t tables[3][256];
    for (uint32_t i = 0; i < 3 * 256; i++) {
        float level = clamp_float(
            (by.is_color ? linear_from_srgb(i) : (float)(i % 256) / 255) * factors[i / 256], 0, 1);
        level = by.inverts ? 1 - level : level;
        tables[i / 256][i % 256] =
            (by.is_color ? srgb_from_linear(level) : (uint32_t)(level * 255 + 0.5f))
            << (i / 256 * 8);
    }
    for (uint32_t *pixel = image->pixels;
         pixel < image->pixels + (ptrdiff_t)image->width * image->height; pixel++)
        *pixel = (*pixel & 0xFF000000) | tables[0][*pixel & 255] | tables[1][*pixel >> 8 & 255] |
                 tables[2][*pixel >> 16 & 255];
}

static hgeTexture load(const char *path, const Adjustment *adjustment)
{
    const hgeTextureOptions options = {.mipmap = true};
    if (!adjustment)
        return hgeTexture_LoadEx(path, &options);
    hgeImage *image = hgeImage_Load(path);
    if (image)
        adjust(image, *adjustment);
    hgeTexture texture = image ? hgeTexture_FromImage(image, &options) : HGE_NO_TEXTURE;
    hgeImage_Destroy(image);
    return texture;
}

// Exporters write the path on the artist's machine, so the bare name is tried too.
static bool find_file(const Import *import, const char *name, Buffer *path)
{
    for (int bare = 0; bare < 2; bare++) {
        hge_buffer_truncate(path, 0);
        hge_buffer_add(path, import->filename, hge_folder_length(import->filename));
        if (hge_buffer_add_string(path, name + (bare ? hge_folder_length(name) : 0)) &&
            hgeResource_Exists(path->data))
            return true;
    }
    return false;
}

static hgeTexture load_once(Import *import, const char *path, Adjustment by)
{
    bool is_plain = by.factors.x == 1 && by.factors.y == 1 && by.factors.z == 1 && !by.inverts;
    hgeTexture *kept = is_plain ? hge_map_get(&import->textures, path) : NULL;
    if (kept)
        return *kept;
    Attempt quiet = {.quiet = true};
    hge_attempt_begin(&quiet);
    hgeTexture texture = load(path, is_plain ? NULL : &by);
    hge_attempt_end(&quiet);
    if (texture.id && !ARRAY_PUSH(import->scene->textures, texture)) {
        hgeTexture_Free(texture);
        return HGE_NO_TEXTURE;
    }
    const char *key = is_plain && texture.id
                          ? hge_arena_copy_text(&import->file.memory, path, strlen(path))
                          : NULL;
    if (key && (kept = hge_arena_alloc(&import->file.memory, sizeof *kept)) &&
        hge_map_put(&import->textures, key, kept))
        *kept = texture;
    return texture;
}

// One Material structure being read.
typedef struct Reading {
    Import *import;
    const Ddl *object;
    hgeMaterial *material;
    const Ddl **last_texture;
} Reading;

// A material has one transform for all its maps: that of the last that is loaded.
static void take_map_transform(const Reading *reading, const Ddl *texture, hgeMatrix matrix)
{
    const hgeMatrix flip = {{{1, 0, 0, 0}, {0, -1, 0, 0}, {0, 0, 1, 0}, {0, 1, 0, 1}}};
    matrix = hgeMatrix_Multiply(flip, hgeMatrix_Multiply(matrix, flip));
    bool differs = false;
    for (int i = 0; i < 6; i++) {
        float *kept = &reading->material->map_transform[i / 3][i % 3];
        const float value = matrix.m[i % 3 == 2 ? 3 : i % 3][i / 3];
        differs |= *kept != value;
        *kept = value;
    }
    if (differs && *reading->last_texture)
        hge_gex_skip(reading->import, *reading->last_texture,
                     "all but one transform of a material's textures");
    if (hge_ddl_number(texture, "texcoord", 0) != 0)
        hge_gex_skip(reading->import, texture, "texture coordinates after the first set");
    *reading->last_texture = texture;
}

static bool read_map(const Reading *reading, const char *attrib, Adjustment by, hgeTexture *map)
{
    const Ddl *texture = hge_gex_attribute(reading->object, "Texture", attrib);
    const Ddl *name = texture ? hge_ddl_data(texture, DDL_STRING, 1) : NULL;
    hgeMatrix matrix;
    if (!name || !hge_gex_transform(reading->import, texture, false, &matrix))
        return !texture;
    Buffer path = {0};
    if (!find_file(reading->import, name->texts[0], &path))
        hge_warning_at(name->place, "the texture %.200s is missing", name->texts[0]);
    else if (!(*map = load_once(reading->import, path.data, by)).id)
        hge_warning_at(name->place, "this texture is left out: %s", hgeSystem_GetErrorMessage());
    else
        take_map_transform(reading, texture, matrix);
    hge_buffer_free(&path);
    return true;
}

static bool is_given(const Reading *reading, const char *attrib)
{
    return hge_gex_attribute(reading->object, "Color", attrib) ||
           hge_gex_attribute(reading->object, "Param", attrib);
}

// `strength` takes what is too bright.
static bool read_color(const Reading *reading, const char *attrib, hgeColorChannel *channel,
                       float *strength)
{
    hgeVector3 color = {1, 1, 1};
    if (!hge_gex_color(reading->object, attrib, &color))
        return false;
    if (is_given(reading, attrib)) {
        float excess = 1;
        channel->color = hge_gex_pack(color, &excess);
        color = times(color, 1 / excess);
        *strength = excess;
    }
    return read_map(reading, attrib, (Adjustment){color, true, false}, &channel->map);
}

// It may be given as a Color or as a Param.
static bool read_single(const Reading *reading, const char *attrib, bool inverts,
                        hgeValueChannel *channel)
{
    hgeVector3 color = {1, 1, 1};
    float value = 1;
    if (!hge_gex_color(reading->object, attrib, &color) ||
        !hge_gex_param(reading->object, attrib, 1, &value))
        return false;
    value = clamp_float(value * (color.x + color.y + color.z) / 3, 0, 1);
    if (is_given(reading, attrib))
        channel->value = inverts ? 1 - value : value;
    const Ddl *texture = hge_gex_attribute(reading->object, "Texture", attrib);
    const char *swizzle = texture ? hge_ddl_text(texture, "swizzle", "x") : "";
    for (int i = 0; i < 8; i++) {
        if (*swizzle == "xyzwrgba"[i])
            channel->component = (hgeComponent)(i % 4);
    }
    return read_map(reading, attrib, (Adjustment){{value, value, value}, false, inverts},
                    &channel->map);
}

bool hge_gex_make_material(Import *import, Ddl *object)
{
    hgeMaterial *material = object->made =
        hge_arena_alloc(&import->scene->objects, sizeof *material);
    float power = 0, unused = 1;
    if (!material || !hge_gex_param(object, "specular_power", 1, &power))
        return false;
    *material = hgeMaterial_Make(0xFFFFFFFF);
    material->one_sided = hge_ddl_number(object, "two_sided", 0) == 0;
    // The GGX lobe that is as wide as Blinn and Phong's of that power.
    material->roughness.value = powf(2 / (max_float(power, 0) + 2), 0.25f);
    const Ddl *last_texture = NULL;
    const Reading reading = {import, object, material, &last_texture};
    return read_single(&reading, "metalness", false, &material->metallic) &&
           read_single(&reading, "roughness", false, &material->roughness) &&
           read_single(&reading, "specular", false, &material->specular) &&
           read_single(&reading, "occlusion", false, &material->occlusion) &&
           read_single(&reading, "transparency", true, &material->opacity) &&
           read_single(&reading, "opacity", false, &material->opacity) &&
           read_color(&reading, "emission", &material->emission, &material->emission_strength) &&
           read_map(&reading, "normal", (Adjustment){.factors = {1, 1, 1}},
                    &material->normal.map) &&
           read_color(&reading, "diffuse", &material->base_color, &unused);
}
