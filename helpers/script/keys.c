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

// A type's keys are counted from 0: resgroup, filename if it uses a file, then its own.
static const Key *key_at(hgeResourceType type, int index)
{
    static const Key common[] = {
        {.name = "resgroup", .kind = VALUE_WHOLE, .offset = offsetof(Settings, group), .count = 1},
        {.name = "filename", .kind = VALUE_FILE, .offset = offsetof(Settings, file), .count = 1}};
    const ResourceType *row = &hge_resource_types[type];
    int common_count = row->file == USES_NO_FILE ? 1 : 2;
    if (index < common_count)
        return &common[index];
    return row->keys && row->keys[index - common_count].name ? &row->keys[index - common_count]
                                                             : NULL;
}

// A bit, with the words that clear it and set it.
typedef struct Flag {
    const char *off, *on;
    int bit;
} Flag;

static const Flag blend_flags[] = {
    {"COLORMUL", "COLORADD", HGE_BLEND_COLORADD}, {"ALPHABLEND", "ALPHAADD", HGE_BLEND_ADD},
    {"NOZWRITE", "ZWRITE", HGE_BLEND_ZWRITE},     {"NOMULTIPLY", "MULTIPLY", HGE_BLEND_MULTIPLY},
    {"NOSCREEN", "SCREEN", HGE_BLEND_SCREEN},     {0}};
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

bool hge_token_parse_number(const Token *token, double *value)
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
        {{"DEFAULT", "CLAMP", "REPEAT", "MIRROR"}, "DEFAULT, CLAMP, REPEAT or MIRROR"},
    };
    static const hgeAttenuationFunc curves[] = {hgeAttenuation_None, hgeAttenuation_Inverse,
                                                hgeAttenuation_InverseSquare, hgeAttenuation_Soft};
    const char *const *words = choices[kind - VALUE_COMPONENT].words;
    for (unsigned i = 0; i < COUNT_OF(curves) && words[i]; i++) {
        if (!hge_token_is_like(&tokens->next, words[i]))
            continue;
        if (kind == VALUE_ATTENUATION)
            *(hgeAttenuationFunc *)field = curves[i];
        else
            memcpy(field, &i, sizeof i); // an enum, in the order of its words
        hge_tokens_take(tokens);
        return true;
    }
    return hge_tokens_expected(tokens, choices[kind - VALUE_COMPONENT].listed);
}

static bool read_number(const Tokens *tokens, ValueKind kind, double *number)
{
    if (!hge_token_parse_number(&tokens->next, number))
        return hge_tokens_expected(tokens, "a number");
    if (kind == VALUE_SHARE && (*number < 0 || *number > 1))
        return hge_tokens_expected(tokens, "a number from 0 to 1");
    if (kind == VALUE_PERCENT && (*number < 0 || *number > 100))
        return hge_tokens_expected(tokens, "a number from 0 to 100");
    if (kind == VALUE_DEGREES && (*number < 0 || *number > 360))
        return hge_tokens_expected(tokens, "degrees from 0 to 360");
    if (kind == VALUE_DEGREES)
        *number *= (double)TURN / 360;
    return kind != VALUE_AMOUNT || *number >= 0 ||
           hge_tokens_expected(tokens, "a number of 0 or more");
}

static bool read_reference(Tokens *tokens, hgeResourceType type, Reference *field, Arena *memory)
{
    if (!token_is_name(&tokens->next) || hge_setting_is_next(tokens))
        return hge_tokens_expected(tokens, "a name");
    const Token token = hge_tokens_take(tokens);
    *field = (Reference){hge_arena_copy_text(memory, token.text, token.length),
                         hge_scan_place(&token.start), type};
    return true;
}

static bool read_sounds(Tokens *tokens, Reference *sounds, Arena *memory)
{
    memset(sounds, 0, MOST_NEEDS * sizeof *sounds);
    for (int i = 0; i < MOST_NEEDS; i++) {
        if (!read_reference(tokens, HGE_RESOURCE_EFFECT, &sounds[i], memory))
            return false;
        if (!hge_tokens_accept(tokens, TOKEN_COMMA))
            return true;
    }
    hge_error_at(hge_scan_place(&tokens->next.start), "the limit is %d variations", MOST_NEEDS);
    return false;
}

bool hge_value_read(Tokens *tokens, ValueKind kind, void *field, int index, Arena *memory)
{
    const Token *token = &tokens->next;
    double number = 0;
    switch (kind) {
    case VALUE_BLEND:
        return read_flags(
            tokens, blend_flags,
            "COLORMUL, COLORADD, ALPHABLEND, ALPHAADD, MULTIPLY, SCREEN, ZWRITE or NOZWRITE",
            field);
    case VALUE_MODE:
        return read_flags(tokens, mode_flags,
                          "FORWARD, REVERSE, PINGPONG, NOPINGPONG, LOOP or NOLOOP", field);
    case VALUE_FILE:
    case VALUE_TEXTURE:
        return read_reference(tokens, HGE_RESOURCE_TEXTURE, field, memory);
    case VALUE_SPRITE:
        return read_reference(tokens, HGE_RESOURCE_SPRITE, field, memory);
    case VALUE_FONT:
        return read_reference(tokens, HGE_RESOURCE_FONT, field, memory);
    case VALUE_EFFECT:
        return read_reference(tokens, HGE_RESOURCE_EFFECT, field, memory);
    case VALUE_BUS:
        return read_reference(tokens, HGE_RESOURCE_BUS, field, memory);
    case VALUE_SOUNDS:
        return read_sounds(tokens, field, memory);
    case VALUE_SWITCH:
        if (!hge_token_is_like(token, "true") && !hge_token_is_like(token, "false"))
            return hge_tokens_expected(tokens, "true or false");
        ((bool *)field)[index] = hge_token_is_like(token, "true");
        break;
    case VALUE_COLOR:
        if (!parse_color(token, field))
            return hge_tokens_expected(tokens, "a colour as AARRGGBB");
        break;
    default:
        if (kind >= VALUE_COMPONENT)
            return read_choice(tokens, kind, field);
        if (!read_number(tokens, kind, &number))
            return false;
        if (kind == VALUE_WHOLE)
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
    const Key *key;
    for (int i = 0; (key = key_at(type, i)); i++) {
        if (hge_token_is(word, key->name))
            return key;
    }
    for (int i = 0; (key = key_at(type, i)); i++) {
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
    if (type == HGE_RESOURCE_SHADER && !hge_token_is(&word, "filename") &&
        !hge_token_is(&word, "resgroup"))
        return (hge_tokens_accept(tokens, TOKEN_EQUALS) || hge_tokens_expected(tokens, "'='")) &&
               hge_shader_key_read(tokens, &word, settings, memory);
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
        if (!hge_value_read(tokens, key->kind, (char *)&changed + key->offset, i, memory))
            return false;
    }
    if (!check_limits(&changed, hge_scan_place(&word.start)))
        return false;
    *settings = changed;
    settings->ready_shader = key->kind == VALUE_FILE ? 0 : settings->ready_shader;
    return true;
}

bool hge_settings_make_alike(hgeResourceType type, const Settings *a, const Settings *b)
{
    bool alike = a->file.name && b->file.name ? strcmp(a->file.name, b->file.name) == 0
                                              : a->file.name == b->file.name;
    for (const Key *key = hge_resource_types[type].keys; key && key->name; key++) {
        alike &= !key->remakes || memcmp((const char *)a + key->offset,
                                         (const char *)b + key->offset, key->size) == 0;
    }
    return alike && a->ready_shader == b->ready_shader;
}
