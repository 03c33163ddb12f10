// The keys of a `Shader`: `ready`, and its uniforms, whose kinds are told from how they are
// written.
#include "helpers/script/keys.h"

#include "hge/base/common.h"

#include <string.h>

enum {
    MOST_NUMBERS = 1024,
    COLOR_DIGITS = 8
};

static bool read_ready(Tokens *tokens, Settings *settings)
{
    static const char *const words[HGE_READY_SHADER_COUNT] = {
        "BLUR", "BLOOM", "GRADE", "CRT", "OUTLINE", "DISSOLVE", "PALETTE"};
    for (int i = 0; i < COUNT_OF(words); i++) {
        if (hge_token_is_like(&tokens->next, words[i])) {
            hge_tokens_take(tokens);
            settings->ready_shader = i + 1;
            settings->file = (Reference){0};
            return true;
        }
    }
    return hge_tokens_expected(tokens, "BLUR, BLOOM, GRADE, CRT, OUTLINE, DISSOLVE or PALETTE");
}

static bool is_color(const Token *token)
{
    return token->kind == TOKEN_WORD &&
           (token->text[0] == '#' ||
            (token->length == COLOR_DIGITS &&
             strspn(token->text, "0123456789ABCDEFabcdef") >= COLOR_DIGITS));
}

static bool parse_component(const Token *token, float *component)
{
    double number = hge_token_is_like(token, "true");
    const bool is_good =
        number != 0 || hge_token_is_like(token, "false") || hge_token_parse_number(token, &number);
    *component = is_good ? (float)number : 0;
    return is_good;
}

static bool read_numbers(Tokens *tokens, UniformValue *value, Arena *memory)
{
    float numbers[MOST_NUMBERS];
    do {
        if (value->count == MOST_NUMBERS) {
            hge_error_at(value->place, "this is beyond the limit of %d numbers", MOST_NUMBERS);
            return false;
        }
        if (!parse_component(&tokens->next, &numbers[value->count++]))
            return hge_tokens_expected(tokens, "a number");
        hge_tokens_take(tokens);
    } while (hge_tokens_accept(tokens, TOKEN_COMMA));
    float *kept = hge_arena_alloc(memory, (size_t)value->count * sizeof *kept);
    value->numbers = kept ? memcpy(kept, numbers, (size_t)value->count * sizeof *kept) : NULL;
    return kept != NULL;
}

// A texture that a base gave the same uniform makes way.
static bool read_texture(Tokens *tokens, UniformValue *value, Settings *settings, Arena *memory)
{
    while (value->need < MOST_NEEDS && settings->needs[value->need].name)
        value->need++;
    for (const UniformValue *other = value->earlier; other; other = other->earlier) {
        if (other->kind == VALUE_TEXTURE && strcmp(other->name, value->name) == 0)
            value->need = other->need;
    }
    if (value->need < MOST_NEEDS)
        return hge_value_read(tokens, VALUE_TEXTURE, &settings->needs[value->need], 0, memory);
    hge_error_at(value->place, "this is beyond the limit of %d textures for a Shader", MOST_NEEDS);
    return false;
}

bool hge_shader_key_read(Tokens *tokens, const Token *word, Settings *settings, Arena *memory)
{
    if (hge_token_is(word, "ready"))
        return read_ready(tokens, settings);
    UniformValue *value = hge_arena_alloc(memory, sizeof *value);
    const char *name = hge_arena_copy_text(memory, word->text, word->length);
    if (!value || !name)
        return false;
    *value = (UniformValue){.name = name,
                            .place = hge_scan_place(&word->start),
                            .kind = VALUE_TEXTURE,
                            .earlier = settings->uniforms};
    bool is_read = false;
    if (settings->uniform_count == MOST_UNIFORM_KEYS) {
        hge_error_at(value->place, "this is beyond the limit of %d uniforms for a Shader",
                     MOST_UNIFORM_KEYS);
    } else if (is_color(&tokens->next)) {
        is_read = hge_value_read(tokens, value->kind = VALUE_COLOR, &value->color, 0, memory);
    } else if (parse_component(&tokens->next, &(float){0})) {
        value->kind = VALUE_NUMBER;
        is_read = read_numbers(tokens, value, memory);
    } else {
        is_read = read_texture(tokens, value, settings, memory);
    }
    if (is_read) {
        settings->uniforms = value;
        settings->uniform_count++;
    }
    return is_read;
}
