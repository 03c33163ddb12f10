#include "helpers/script/keys.h"

#include "helpers/distortion_mesh.h"
#include "hge/base/common.h"
#include "hge/base/number.h"
#include "hge/base/suggest.h"
#include "hge/base/utf8.h"

#include <hge/image.h>

#include <math.h>
#include <stdio.h>
#include <string.h>

typedef enum ValueKind {
    NAME,
    SWITCH,
    WHOLE,
    NUMBER,
    COLOR,
    BLEND,
    MODE,
    SHARE,   // 0 to 1
    AMOUNT,  // not negative
    DEGREES, // kept as radians
    COMPONENT,
    LIGHT_KIND,
    ATTENUATION,
    PROJECTION
} ValueKind;

typedef struct Key {
    const char *name;
    unsigned types;
    ValueKind kind;
    size_t offset;
    int count;
} Key;

#define TYPE(name) (1u << HGE_RESOURCE_##name)
#define SPRITES (TYPE(SPRITE) | TYPE(ANIMATION))
#define PICTURES (SPRITES | TYPE(DISTORTION_MESH))
#define DRAWN (PICTURES | TYPE(FONT))
#define AT(field) offsetof(Settings, field)

static const Key keys[] = {
    {"resgroup", ~0u, WHOLE, AT(group), 1},
    {"filename", ~(PICTURES | TYPE(TARGET) | TYPE(MATERIAL) | TYPE(LIGHT) | TYPE(CAMERA)), NAME,
     AT(file), 1},
    {"mipmap", TYPE(TEXTURE) | TYPE(FONT), SWITCH, AT(mipmap), 1},
    {"amplify", TYPE(MUSIC), WHOLE, AT(amplify), 1},
    {"size", TYPE(TARGET), WHOLE, AT(size), 2},
    {"zbuffer", TYPE(TARGET), SWITCH, AT(zbuffer), 1},
    {"alpha", TYPE(TARGET), SWITCH, AT(alpha), 1},
    {"texture", PICTURES, NAME, AT(texture), 1},
    {"rect", PICTURES, NUMBER, AT(rect), 4},
    {"repeat", PICTURES, SWITCH, AT(repeat), 1},
    {"hotspot", SPRITES, NUMBER, AT(hotspot), 2},
    {"flip", SPRITES, SWITCH, AT(flip), 2},
    {"blendmode", DRAWN, BLEND, AT(blend), 1},
    {"color", DRAWN, COLOR, AT(color), 1},
    {"zorder", DRAWN, NUMBER, AT(z), 1},
    {"frames", TYPE(ANIMATION), WHOLE, AT(frames), 1},
    {"fps", TYPE(ANIMATION), NUMBER, AT(fps), 1},
    {"mode", TYPE(ANIMATION), MODE, AT(mode), 1},
    {"height", TYPE(FONT), NUMBER, AT(height), 1},
    {"scale", TYPE(FONT), NUMBER, AT(scale), 1},
    {"proportion", TYPE(FONT), NUMBER, AT(proportion), 1},
    {"tracking", TYPE(FONT), NUMBER, AT(tracking), 1},
    {"spacing", TYPE(FONT), NUMBER, AT(spacing), 1},
    {"rotation", TYPE(FONT), NUMBER, AT(rotation), 1},
    {"sprite", TYPE(PARTICLES), NAME, AT(sprite), 1},
    {"mesh", TYPE(DISTORTION_MESH), WHOLE, AT(mesh), 2},
    {"color", TYPE(MATERIAL), COLOR, AT(material.base_color.color), 1},
    {"color_map", TYPE(MATERIAL), NAME, AT(maps[MAP_BASE_COLOR]), 1},
    {"metallic", TYPE(MATERIAL), SHARE, AT(material.metallic.value), 1},
    {"metallic_map", TYPE(MATERIAL), NAME, AT(maps[MAP_METALLIC]), 1},
    {"metallic_from", TYPE(MATERIAL), COMPONENT, AT(material.metallic.component), 1},
    {"roughness", TYPE(MATERIAL), SHARE, AT(material.roughness.value), 1},
    {"roughness_map", TYPE(MATERIAL), NAME, AT(maps[MAP_ROUGHNESS]), 1},
    {"roughness_from", TYPE(MATERIAL), COMPONENT, AT(material.roughness.component), 1},
    {"specular", TYPE(MATERIAL), SHARE, AT(material.specular.value), 1},
    {"specular_map", TYPE(MATERIAL), NAME, AT(maps[MAP_SPECULAR]), 1},
    {"specular_from", TYPE(MATERIAL), COMPONENT, AT(material.specular.component), 1},
    {"occlusion", TYPE(MATERIAL), SHARE, AT(material.occlusion.value), 1},
    {"occlusion_map", TYPE(MATERIAL), NAME, AT(maps[MAP_OCCLUSION]), 1},
    {"occlusion_from", TYPE(MATERIAL), COMPONENT, AT(material.occlusion.component), 1},
    {"opacity", TYPE(MATERIAL), SHARE, AT(material.opacity.value), 1},
    {"opacity_map", TYPE(MATERIAL), NAME, AT(maps[MAP_OPACITY]), 1},
    {"opacity_from", TYPE(MATERIAL), COMPONENT, AT(material.opacity.component), 1},
    {"normal", TYPE(MATERIAL), NUMBER, AT(material.normal.value), 3},
    {"normal_map", TYPE(MATERIAL), NAME, AT(maps[MAP_NORMAL]), 1},
    {"green_down", TYPE(MATERIAL), SWITCH, AT(material.normal.green_is_down), 1},
    {"emission", TYPE(MATERIAL), COLOR, AT(material.emission.color), 1},
    {"emission_map", TYPE(MATERIAL), NAME, AT(maps[MAP_EMISSION]), 1},
    {"emission_strength", TYPE(MATERIAL), AMOUNT, AT(material.emission_strength), 1},
    {"one_sided", TYPE(MATERIAL), SWITCH, AT(material.one_sided), 1},
    {"kind", TYPE(LIGHT), LIGHT_KIND, AT(light.kind), 1},
    {"color", TYPE(LIGHT), COLOR, AT(light.color), 1},
    {"intensity", TYPE(LIGHT), AMOUNT, AT(light.intensity), 1},
    {"near", TYPE(LIGHT), AMOUNT, AT(light.near_clip), 1},
    {"far", TYPE(LIGHT), AMOUNT, AT(light.far_clip), 1},
    {"fade", TYPE(LIGHT), SHARE, AT(light.fade), 1},
    {"attenuation", TYPE(LIGHT), ATTENUATION, AT(light.attenuation), 1},
    {"cone", TYPE(LIGHT), DEGREES, AT(light.cone_angle), 1},
    {"penumbra", TYPE(LIGHT), DEGREES, AT(light.penumbra_angle), 1},
    {"shadows", TYPE(LIGHT), SWITCH, AT(light.casts_shadows), 1},
    {"projection", TYPE(CAMERA), PROJECTION, AT(camera.projection), 1},
    {"fov", TYPE(CAMERA), DEGREES, AT(camera.field_of_view), 1},
    {"size", TYPE(CAMERA), AMOUNT, AT(camera.size), 1},
    {"aspect", TYPE(CAMERA), AMOUNT, AT(camera.aspect), 1},
    {"near", TYPE(CAMERA), NUMBER, AT(camera.near_clip), 1},
    {"far", TYPE(CAMERA), NUMBER, AT(camera.far_clip), 1},
};

// A bit, with the words that clear it and set it.
typedef struct Flag {
    const char *off, *on;
    int bit;
} Flag;

static const Flag blend_flags[] = {{"COLORMUL", "COLORADD", HGE_BLEND_COLORADD},
                                   {"ALPHABLEND", "ALPHAADD", HGE_BLEND_ADD},
                                   {"NOZWRITE", "ZWRITE", HGE_BLEND_ZWRITE},
                                   {"NOMULTIPLY", "MULTIPLY", HGE_BLEND_MULTIPLY},
                                   {0}};
static const Flag mode_flags[] = {{"FORWARD", "REVERSE", HGE_ANIMATION_REVERSE},
                                  {"NOPINGPONG", "PINGPONG", HGE_ANIMATION_PINGPONG},
                                  {"LOOP", "NOLOOP", HGE_ANIMATION_ONCE},
                                  {0}};

static bool read_flags(Tokens *tokens, const Flag *flags, const char *choices, int *value)
{
    do {
        const Flag *flag = flags;
        while (flag->bit && !hge_token_is_like(&tokens->next, flag->off) &&
               !hge_token_is_like(&tokens->next, flag->on))
            flag++;
        if (!flag->bit)
            return hge_tokens_expected(tokens, choices);
        *value =
            hge_token_is_like(&tokens->next, flag->on) ? *value | flag->bit : *value & ~flag->bit;
        hge_tokens_take(tokens);
    } while (hge_tokens_accept(tokens, TOKEN_COMMA));
    return true;
}

static bool parse_number(const Token *token, double *value)
{
    const char *at = token->text, *end = at + token->length;
    // Programmers write 0.5f, and HGE let them.
    return token->kind == TOKEN_WORD && hge_parse_number(&at, value) && fabs(*value) <= 2e9 &&
           (at == end || (at + 1 == end && *at == 'f'));
}

static bool parse_color(const Token *token, uint32_t *color)
{
    bool web = token->text[0] == '#';
    const char *digits = hge_after_prefix(token->text, web ? "#" : "0x");
    digits = digits ? digits : token->text;
    const char *at = digits;
    if (!token_is_name(token) || !hge_parse_hex(&at, color) || at != token->text + token->length)
        return false;
    if (at - digits == 6 && web)
        *color |= 0xFF000000;
    else if (at - digits == 6)
        hge_warning_at(hge_scan_place(&token->start),
                       "this colour is invisible; write FF%.6s for an opaque one", digits);
    return !web || at - digits == 6 || at - digits == 8;
}

static bool read_choice(Tokens *tokens, ValueKind kind, void *field)
{
    static const struct {
        const char *words[4], *listed;
    } choices[] = {
        {{"RED", "GREEN", "BLUE", "ALPHA"}, "RED, GREEN, BLUE or ALPHA"},
        {{"OMNI", "SPOT", "SKY"}, "OMNI, SPOT or SKY"},
        {{"NONE", "INVERSE", "INVERSE_SQUARE", "SOFT"}, "NONE, INVERSE, INVERSE_SQUARE or SOFT"},
        {{"PERSPECTIVE", "ORTHOGONAL"}, "PERSPECTIVE or ORTHOGONAL"},
    };
    static const hgeAttenuationFunc curves[] = {hgeAttenuation_None, hgeAttenuation_Inverse,
                                                hgeAttenuation_InverseSquare, hgeAttenuation_Soft};
    const char *const *words = choices[kind - COMPONENT].words;
    for (unsigned i = 0; i < COUNT_OF(curves) && words[i]; i++) {
        if (!hge_token_is_like(&tokens->next, words[i]))
            continue;
        if (kind == ATTENUATION)
            *(hgeAttenuationFunc *)field = curves[i];
        else
            memcpy(field, &i, sizeof i); // an enum, in the order of its words
        hge_tokens_take(tokens);
        return true;
    }
    return hge_tokens_expected(tokens, choices[kind - COMPONENT].listed);
}

static bool read_number(const Tokens *tokens, ValueKind kind, double *number)
{
    if (!parse_number(&tokens->next, number))
        return hge_tokens_expected(tokens, "a number");
    if (kind == SHARE && (*number < 0 || *number > 1))
        return hge_tokens_expected(tokens, "a number from 0 to 1");
    if (kind == DEGREES && (*number < 0 || *number > 360))
        return hge_tokens_expected(tokens, "degrees from 0 to 360");
    if (kind == DEGREES)
        *number *= (double)TURN / 360;
    return kind != AMOUNT || *number >= 0 || hge_tokens_expected(tokens, "a number of 0 or more");
}

static bool read_value(Tokens *tokens, ValueKind kind, void *field, int index, Arena *memory)
{
    const Token *token = &tokens->next;
    double number = 0;
    switch (kind) {
    case BLEND:
        return read_flags(tokens, blend_flags,
                          "COLORMUL, COLORADD, ALPHABLEND, ALPHAADD, MULTIPLY, ZWRITE or NOZWRITE",
                          field);
    case MODE:
        return read_flags(tokens, mode_flags,
                          "FORWARD, REVERSE, PINGPONG, NOPINGPONG, LOOP or NOLOOP", field);
    case NAME:
        if (!token_is_name(token) || hge_setting_is_next(tokens))
            return hge_tokens_expected(tokens, "a name");
        *(Reference *)field = (Reference){hge_arena_copy_text(memory, token->text, token->length),
                                          hge_scan_place(&token->start)};
        break;
    case SWITCH:
        if (!hge_token_is_like(token, "true") && !hge_token_is_like(token, "false"))
            return hge_tokens_expected(tokens, "true or false");
        ((bool *)field)[index] = hge_token_is_like(token, "true");
        break;
    case COLOR:
        if (!parse_color(token, field))
            return hge_tokens_expected(tokens, "a colour as AARRGGBB");
        break;
    default:
        if (kind >= COMPONENT)
            return read_choice(tokens, kind, field);
        if (!read_number(tokens, kind, &number))
            return false;
        if (kind == WHOLE)
            ((int *)field)[index] = (int)number;
        else
            memcpy((char *)field + (size_t)index * sizeof(float), &(float){(float)number},
                   sizeof(float));
    }
    hge_tokens_take(tokens);
    return true;
}

static const Key *find_key(const Token *word, hgeResourceType type)
{
    Place place = hge_scan_place(&word->start);
    Buffer choices = {0};
    char typed[64];
    snprintf(typed, sizeof typed, "%.*s", TOKEN_TEXT(*word));
    Suggestion suggestion = hge_suggestion_for(typed);
    for (const Key *key = keys; key < keys + COUNT_OF(keys); key++) {
        if ((key->types >> type & 1) && hge_token_is(word, key->name))
            return key;
    }
    for (const Key *key = keys; key < keys + COUNT_OF(keys); key++) {
        if (!(key->types >> type & 1))
            continue;
        hge_buffer_printf(&choices, "%s%s", choices.length ? ", " : "", key->name);
        hge_suggestion_consider(&suggestion, key->name);
    }
    hge_error_at(place, "%s has no key '%.*s'; its keys are %s%s", hge_resource_type_name(type),
                 TOKEN_TEXT(*word), hge_buffer_text(&choices), suggestion.text);
    hge_buffer_free(&choices);
    return NULL;
}

static bool check_limits(const Settings *settings, Place place)
{
    const int *size = settings->size;
    if (min_int(size[0], size[1]) < 1 || max_int(size[0], size[1]) > HGE_MAX_IMAGE_SIDE)
        hge_error_at(place, "a size of %dx%d is outside the limit of 1 to %d pixels a side",
                     size[0], size[1], HGE_MAX_IMAGE_SIDE);
    else if (settings->frames < 1)
        hge_error_at(place, "an animation needs at least one frame");
    else
        return hge_check_mesh_size(place, settings->mesh[0], settings->mesh[1]);
    return false;
}

bool hge_setting_is_next(const Tokens *tokens)
{
    Tokens ahead = *tokens;
    return hge_tokens_accept(&ahead, TOKEN_WORD) && ahead.next.kind == TOKEN_EQUALS;
}

bool hge_setting_read(Tokens *tokens, hgeResourceType type, Settings *settings, Arena *memory)
{
    Token word = hge_tokens_take(tokens);
    const Key *key = find_key(&word, type);
    if (!key || (!hge_tokens_accept(tokens, TOKEN_EQUALS) && !hge_tokens_expected(tokens, "'='")))
        return false;
    Settings changed = *settings;
    for (int i = 0; i < key->count; i++) {
        if (i > 0 && !hge_tokens_accept(tokens, TOKEN_COMMA)) {
            hge_error_at(hge_scan_place(&word.start), "'%s' takes %d values between commas, not %d",
                         key->name, key->count, i);
            return false;
        }
        if (!read_value(tokens, key->kind, (char *)&changed + key->offset, i, memory))
            return false;
    }
    if (!check_limits(&changed, hge_scan_place(&word.start)))
        return false;
    *settings = changed;
    return true;
}
