// A script's includes and declarations, and going on after a mistake.
#include "helpers/script/keys.h"

#include "helpers/script/sound_types.h"
#include "hge/base/file.h"
#include "hge/resource/text_file.h"

#include <hge/resource.h>

#include <string.h>

enum {
    DEEPEST_INCLUDE = 256,
    NO_TYPE = HGE_RESOURCE_TYPE_COUNT,
};

typedef struct Reader {
    Script *script;
    Map files; // by their keys: a bool that is true while the file is being read
    int depth;
} Reader;

static bool read_file(Reader *reader, const char *filename, Place included_at);

static int type_named(const Token *token, bool (*matches)(const Token *, const char *))
{
    int type = 0;
    while (type < NO_TYPE && !matches(token, hge_resource_type_name((hgeResourceType)type)))
        type++;
    return type;
}

static bool declaration_is_next(const Tokens *tokens)
{
    return (hge_token_is(&tokens->next, "Include") ||
            type_named(&tokens->next, hge_token_is) != NO_TYPE) &&
           !hge_setting_is_next(tokens);
}

static bool block_ends(const Tokens *tokens)
{
    return tokens->next.kind == TOKEN_CLOSE || tokens->next.kind == TOKEN_END ||
           declaration_is_next(tokens);
}

static void skip_to_declaration(Tokens *tokens)
{
    while (tokens->next.kind != TOKEN_END && !declaration_is_next(tokens))
        hge_tokens_take(tokens);
}

static const char *take_name(Reader *reader, Tokens *tokens, const char *what)
{
    if (!token_is_name(&tokens->next)) {
        hge_tokens_expected(tokens, what);
        return NULL;
    }
    Token token = hge_tokens_take(tokens);
    return hge_arena_copy_text(&reader->script->memory, token.text, token.length);
}

// A base has to come first, which is also why bases cannot form a cycle.
static bool read_base(Reader *reader, Tokens *tokens, hgeResourceType type, const char *name,
                      Settings *settings)
{
    Place place = hge_scan_place(&tokens->next.start);
    const char *base_name = take_name(reader, tokens, "the name of a base");
    if (!base_name)
        return false;
    const Declaration *base = hge_map_get(&reader->script->names[type], base_name);
    if (base)
        *settings = base->settings;
    else if (strcmp(base_name, name) == 0)
        hge_error_at(place, "'%s' cannot be its own base: that is a cycle", name);
    else
        hge_error_at(
            place, "the base, %s '%s', must be declared before '%s', and bases cannot form a cycle",
            hge_resource_type_name(type), base_name, name);
    return true;
}

static void read_block(Reader *reader, Tokens *tokens, hgeResourceType type, Settings *settings)
{
    Place opening = hge_scan_place(&tokens->next.start);
    bool opened = hge_tokens_accept(tokens, TOKEN_OPEN) || hge_tokens_expected(tokens, "'{'");
    for (bool lost = !opened; !block_ends(tokens);) {
        if (hge_setting_is_next(tokens) || (!lost && tokens->next.kind == TOKEN_WORD)) {
            lost = !hge_setting_read(tokens, type, settings, &reader->script->memory);
            continue;
        }
        lost = lost || !hge_tokens_expected(tokens, "a key or '}'");
        hge_tokens_take(tokens);
    }
    if (!hge_tokens_accept(tokens, TOKEN_CLOSE) && opened)
        hge_error_at(opening, "this '{' is never closed");
}

static bool read_declaration(Reader *reader, Tokens *tokens, hgeResourceType type, Place place)
{
    Settings settings = hge_default_settings(type);
    const char *name = take_name(reader, tokens, "a name");
    if (!name || (hge_tokens_accept(tokens, TOKEN_COLON) &&
                  !read_base(reader, tokens, type, name, &settings)))
        return false;
    read_block(reader, tokens, type, &settings);
    const ResourceType *row = &hge_resource_types[type];
    const char *fault = row->find_fault ? row->find_fault(&settings) : NULL;
    if (fault) {
        hge_error_at(place, "%s", fault);
        row->set_defaults(&settings);
    }
    const Declaration *first = hge_map_get(&reader->script->names[type], name);
    Declaration *declaration =
        first ? NULL : hge_resource_script_declare(reader->script, type, name);
    if (first) {
        hge_warning_at(place, "%s '%s' is already declared at %s:%d; that one is used",
                       hge_resource_type_name(type), name,
                       first->place.file + hge_folder_length(first->place.file), first->place.line);
    } else if (declaration) {
        declaration->place = place;
        declaration->settings = settings;
    }
    return true;
}

static bool read_statement(Reader *reader, Tokens *tokens)
{
    Token word = tokens->next;
    Place place = hge_scan_place(&word.start);
    int type = type_named(&word, hge_token_is_like);
    if (hge_token_is(&word, "Include")) {
        hge_tokens_take(tokens);
        const char *filename = take_name(reader, tokens, "the name of a script");
        if (filename)
            read_file(reader, filename, place);
        return filename != NULL;
    }
    if (type == NO_TYPE) {
        hge_tokens_expected(tokens, "Include or a type such as Texture, Sprite, Font or Sound");
        hge_tokens_take(tokens);
        return false;
    }
    hge_tokens_take(tokens);
    const char *spelling = hge_resource_type_name((hgeResourceType)type);
    if (hge_token_is(&word, spelling))
        return read_declaration(reader, tokens, (hgeResourceType)type, place);
    hge_error_at(place, "'%.*s' must be spelled '%s'", TOKEN_TEXT(word), spelling);
    return false;
}

static bool read_statements(Reader *reader, const char *filename)
{
    char *text = ARRAY_PUSH(reader->script->files, filename)
                     ? hge_text_load(filename, reader->script->raw_bytes, NULL)
                     : NULL;
    if (!text)
        return false;
    reader->depth++;
    for (Tokens tokens = hge_tokens_make(filename, text); tokens.next.kind != TOKEN_END;) {
        if (!read_statement(reader, &tokens))
            skip_to_declaration(&tokens);
    }
    reader->depth--;
    hge_free(text);
    return true;
}

static bool read_file(Reader *reader, const char *filename, Place included_at)
{
    Arena *memory = &reader->script->memory;
    char *spelled = hge_path_key(filename);
    char *key = spelled ? hge_arena_copy_text(memory, spelled, strlen(spelled)) : NULL;
    hge_free(spelled);
    bool *open = key ? hge_map_get(&reader->files, key) : NULL;
    if (open && *open)
        hge_error_at(included_at, "%s includes itself, in a cycle; it is read only once", filename);
    if (open || !key)
        return false;
    bool was_read = false;
    if (reader->depth == DEEPEST_INCLUDE) {
        hge_error_at(included_at, "includes are nested beyond the limit of %d", DEEPEST_INCLUDE);
    } else if (reader->depth && !hgeResource_Exists(filename)) {
        hge_error_at(included_at, "the included script, %s, is missing", filename);
        (void)ARRAY_PUSH(reader->script->missing_includes, filename);
    } else if ((open = hge_arena_alloc(memory, sizeof *open)) &&
               hge_map_put(&reader->files, key, open)) {
        *open = true;
        was_read = read_statements(reader, filename);
        *open = false;
    }
    return was_read;
}

bool hge_resource_script_read(Script *script, const char *filename)
{
    Reader reader = {.script = script};
    const char *kept = hge_arena_copy_text(&script->memory, filename, strlen(filename));
    bool was_read = kept && read_file(&reader, kept, (Place){0});
    hge_map_free(&reader.files);
    hge_check_sound_references(script);
    return was_read;
}
