#include "helpers/script/keys.h"

#include "helpers/distortion_mesh.h"
#include "hge/base/common.h"
#include "hge/base/number.h"
#include "hge/base/suggest.h"
#include "hge/base/utf8.h"

#include <hge/image.h>

#include <math.h>
#include <stdio.h>

typedef enum ValueKind {
    NAME,
    SWITCH,
    WHOLE,
    NUMBER,
    COLOR,
    BLEND,
    MODE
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
#define PICTURES (SPRITES | TYPE(MESH))
#define DRAWN (PICTURES | TYPE(FONT))
#define AT(field) offsetof(Settings, field)

static const Key keys[] = {
    {"resgroup", ~0u, WHOLE, AT(group), 1},
    {"filename", ~(PICTURES | TYPE(TARGET)), NAME, AT(file), 1},
    {"mipmap", TYPE(TEXTURE) | TYPE(FONT), SWITCH, AT(mipmap), 1},
    {"amplify", TYPE(MUSIC), WHOLE, AT(amplify), 1},
    {"size", TYPE(TARGET), WHOLE, AT(size), 2},
    {"zbuffer", TYPE(TARGET), SWITCH, AT(zbuffer), 1},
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
    {"mesh", TYPE(MESH), WHOLE, AT(mesh), 2},
};

// A bit, with the words that clear it and set it.
typedef struct Flag {
    const char *off, *on;
    int bit;
} Flag;

static const Flag blend_flags[] = {{"COLORMUL", "COLORADD", HGE_BLEND_COLORADD},
                                   {"ALPHABLEND", "ALPHAADD", HGE_BLEND_ADD},
                                   {"NOZWRITE", "ZWRITE", HGE_BLEND_ZWRITE},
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

static bool read_value(Tokens *tokens, ValueKind kind, void *field, int index, Arena *memory)
{
    const Token *token = &tokens->next;
    double number = 0;
    switch (kind) {
    case BLEND:
        return read_flags(tokens, blend_flags,
                          "COLORMUL, COLORADD, ALPHABLEND, ALPHAADD, ZWRITE or NOZWRITE", field);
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
        if (!parse_number(token, &number))
            return hge_tokens_expected(tokens, "a number");
        if (kind == WHOLE)
            ((int *)field)[index] = (int)number;
        else
            ((float *)field)[index] = (float)number;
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
