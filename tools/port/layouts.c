// A struct that a game reads from files and never writes has to lie as it did on Windows, where
// pointers and size_t had 4 bytes. One that it writes too is left, so that its saves stay readable.
#include "game.h"

static bool is_declared_here(const Token *name)
{
    const Token *type = name - 1 - is_among(name[-1].text, "* &");
    return type->kind == TOKEN_WORD && !is_among(type->text, "return delete else sizeof") &&
           is_among(name[1].text, "; = [ , )");
}

static const Token *declaration_in(const Token *from, int step, const Token *name)
{
    for (const Token *token = from; token->kind; token += step) {
        if (token->text == name->text && is_declared_here(token))
            return token;
    }
    return NULL;
}

const Token *declaration_of(const Port *port, const Token *name)
{
    const Token *declared = declaration_in(name - 1, -1, name);
    for (int i = 0; !declared && i < port->program.reached.count; i++)
        declared = declaration_in(reached_source(port, i)->tokens, 1, name);
    return declared;
}

// The name of the type that a sizeof measures.
static const char *measured_type(const Port *port, const Token *size)
{
    const Token *name = is(size + 1, "(") ? partner(size + 1) - 1 : size + 1;
    if (is(name, "]") && partner(name)->kind)
        name = partner(name) - 1;
    const Token *declared = name->kind ? declaration_of(port, name) : NULL;
    const Token *type = declared ? declared - 1 - is_among(declared[-1].text, "* &") : name;
    return is_among(type->text, "struct class") ? name->text : type->text;
}

static List types_given_to(const Port *port, const char *functions)
{
    List types = {0};
    for (int i = 0; i < port->program.reached.count; i++) {
        for (const Token *call = reached_source(port, i)->tokens; call->kind; call++) {
            if (!is(call + 1, "(") || !is_among(call->text, functions))
                continue;
            for (const Token *token = call, *end = partner(call + 1); token < end; token++) {
                if (is(token, "sizeof"))
                    list_add_once(&types, measured_type(port, token));
            }
        }
    }
    return types;
}

// The opening brace of a struct of one of those names, if it is defined here; or NULL.
static const Token *definition_at(const Token *token, const List *types)
{
    const Token *open = token + 1 + (token[1].kind == TOKEN_WORD);
    if (!is_among(token->text, "struct class") || !is(open, "{") || !partner(open)->kind)
        return NULL;
    return list_has(types, token[1].text) ||
                   (is(token - 1, "typedef") && list_has(types, partner(open)[1].text))
               ? open
               : NULL;
}

static bool names_member(const Token *token)
{
    return token->kind == TOKEN_WORD && is_among(token[1].text, "; [ ,") &&
           !is_among(statement_start(token)->text, "static typedef friend");
}

static void add_member_types(const Port *port, List *types)
{
    for (int known = 0; known < types->count;) {
        known = types->count;
        for (int i = 0; i < port->program.reached.count; i++) {
            for (const Token *token = reached_source(port, i)->tokens; token->kind; token++) {
                const Token *open = definition_at(token, types), *end = open ? partner(open) : NULL;
                for (const Token *at = open; open && at < end;
                     at = at == open ? at + 1 : next_at_level(at)) {
                    if (names_member(at) && at[-1].kind == TOKEN_WORD)
                        list_add_once(types, at[-1].text);
                }
            }
        }
    }
}

static void narrow_members(Source *source, const Token *open)
{
    for (const Token *token = open + 1, *end = partner(open); token < end;
         token = next_at_level(token)) {
        if (!names_member(token))
            continue;
        if (is(token - 1, "*")) {
            insert_before(source, token, " HGE_POINTER32 ");
        } else if (is(token - 1, "size_t")) {
            remove_tokens(source, qualified_start(token - 1), token - 2);
            replace(source, token - 1, "unsigned");
        }
    }
}

static void tell_of_changed_member(const Port *port, const File *file, const Token *open,
                                   bool is_written)
{
    for (const Token *token = open + 1, *end = partner(open); token < end;
         token = next_at_level(token)) {
        if (!names_member(token))
            continue;
        const bool is_pointer = is(token - 1, "*");
        const bool is_wide = !is_pointer && declares_wide_text(port, token);
        if (is_wide || (is_written && (is_pointer || is(token - 1, "size_t")))) {
            warn(
                kept_printf("%s:%d", short_path(file->path), line_of(file->source, token)),
                "'%s' is in a struct that is read from a file, and is larger than on Windows, so a "
                "file from there will be misread; give it the type %s",
                token->text, is_wide ? "char16_t" : "DWORD");
            return;
        }
    }
}

typedef struct ReadTypes {
    List only_read, also_written;
} ReadTypes;

// They are found again when the program has gained files.
static const ReadTypes *read_types(const Port *port)
{
    static ReadTypes types;
    static int file_count;
    if (file_count == port->program.reached.count)
        return &types;
    file_count = port->program.reached.count;
    List read = types_given_to(port, RAW_READS), written = types_given_to(port, RAW_WRITES);
    add_member_types(port, &read);
    add_member_types(port, &written);
    list_free(&types.only_read);
    list_free(&types.also_written);
    for (int i = 0; i < read.count; i++)
        list_add(list_has(&written, read.items[i]) ? &types.also_written : &types.only_read,
                 read.items[i]);
    list_free(&read);
    list_free(&written);
    return &types;
}

static void narrow_size_read(Source *source, const Token *call)
{
    for (const Token *token = call, *end = partner(call + 1); token < end; token++) {
        const Token *declared = token->kind == TOKEN_WORD && !is_among(token[-1].text, ". ->")
                                    ? declaration_in(call, -1, token)
                                    : NULL;
        const Token *type = declared && is(token - 1, "&") ? declared - 1 : token;
        if (is(type, "size_t")) {
            remove_tokens(source, qualified_start(type), type - 1);
            replace(source, type, "unsigned");
        }
    }
}

void keep_file_layouts(const Port *port, const File *file)
{
    Source *source = file->source;
    const ReadTypes *types = read_types(port);
    for (const Token *token = source->tokens; token->kind; token++) {
        const Token *only_read = definition_at(token, &types->only_read),
                    *written = definition_at(token, &types->also_written);
        if (only_read || written)
            tell_of_changed_member(port, file, only_read ? only_read : written, !only_read);
        if (only_read)
            narrow_members(source, only_read);
        else if (reads(token, "$ (") && is_among(token->text, RAW_READS) &&
                 list_has(&types->only_read, "size_t"))
            narrow_size_read(source, token);
    }
}
