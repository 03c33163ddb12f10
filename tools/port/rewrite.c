// What Visual C++ meant by things that can be recognised without a compiler.
#include "game.h"

#include "encoding.h"

#include <string.h>

static const char *relative_path(const char *from, const char *to)
{
    size_t shared = shared_start(from, to);
    const char *path = to + shared;
    for (const char *at = from + shared; (at = strchr(at, '/')); at++)
        path = kept_printf("../%s", path);
    return path;
}

static void rewrite_include(const Port *port, const File *file, const Token *token)
{
    Included included = resolve_include(&port->game, &port->program, file, token);
    if (included.file)
        replace(file->source, token,
                kept_printf("\"%s\"", relative_path(file->name, included.file->name)));
    else if (included.header)
        replace(file->source, token, kept_printf("<%s>", included.header));
}

// %ld takes 32 bits, and %I64d is %lld.
static const char *with_standard_formats(const char *literal)
{
    Text made = {0};
    for (const char *at = literal; *at;) {
        size_t length = *at != '%' ? 1 : (at[1] == '%' ? 2 : 1 + strspn(at + 1, "-+#0123456789.*"));
        text_add(&made, at, length);
        bool is_conversion = *at == '%' && at[1] != '%';
        at += length;
        size_t size = starts_with(at, "I64") || starts_with(at, "I32") ? 3 : *at == 'l';
        if (is_conversion && size && at[size] && strchr("diuxXo", at[size])) {
            text_printf(&made, "%s", at[1] == '6' ? "ll" : "");
            at += size;
        }
    }
    const char *kept = keep(made.data, NULL);
    text_free(&made);
    return kept;
}

static void rewrite_literal(const Port *port, Source *source, const Token *token)
{
    const char *text = strchr(token->text, '%') ? with_standard_formats(token->text) : token->text;
    bool by_width = is(token - 1, "(") && is_among(token[-2].text, "_T __T TEXT _TEXT");
    bool is_wide =
        !strchr("\"'", *text) || (by_width && list_has(&port->program.defines, "UNICODE"));
    replace(source, token,
            is_wide || source->is_plain_utf8 ? text : escape_literal(text, port->game.code_page));
}

static bool is_beside(const Token *token, const char *words)
{
    for (int step = -1; step <= 1; step += 2) {
        const Token *other = token + step;
        while (is_among(other->text, "unsigned signed const volatile") &&
               !is_among(other->text, words))
            other += step;
        if (is_among(other->text, words) && other->in_directive == token->in_directive)
            return true;
    }
    return false;
}

// It has 32 bits on Windows, which files, colours and pointers to a DWORD all rely on.
static void rewrite_long(Source *source, const Token *token)
{
    if (!is_beside(token, "long double"))
        replace(source, token, is_beside(token, "int") ? "" : "LONG32");
}

static void rewrite_number(Source *source, const Token *token)
{
    const char *text = lower_case(token->text), *size = strchr(text, 'l');
    bool is_whole = starts_with(text, "0x") || !strpbrk(text, ".e");
    if (is_whole && size && size[1] != 'l')
        replace(source, token,
                kept_printf("%.*s%s", (int)(size - text), token->text,
                            token->text + (size - text) + 1));
}

static void remove_tokens(Source *source, const Token *first, const Token *last)
{
    for (; first <= last; first++)
        replace(source, first, "");
}

// The variable arguments, reached as (char *)&last + sizeof(last) or (char *)(&last + 1).
static void rewrite_arguments(Source *source, const Token *token)
{
    const Token *cast_end = partner(token), *at = cast_end + 1, *last = NULL;
    if (!reads(token, "( char * )") && !reads(token, "( va_list )") && !reads(token, "( LPSTR )"))
        return;
    if (reads(at, "& $ + sizeof ( $ )") && is(at + 1, at[5].text))
        last = at + 6;
    else if (reads(at, "& $ + sizeof $") && is(at + 1, at[4].text))
        last = at + 4;
    else if (reads(at, "( & $ + 1 )"))
        last = ++at + 4;
    const Token *body = enclosing(token);
    while (body->kind && !reads(body - 4, ". . . ) {") && !reads(body - 5, ". . . ) const {"))
        body = enclosing(body);
    if (!last || !body->kind)
        return;
    replace(source, token, kept_printf("HGE_ARGUMENTS_AFTER(%s)", at[1].text));
    remove_tokens(source, token + 1, last);
    const Token *type = token - 3 - is(token - 3, "*");
    if (reads(token - 2, "$ =") && is_among(type->text, "char va_list LPSTR")) {
        replace(source, type, "auto ");
        remove_tokens(source, type + 1, token - 3);
    }
}

// A second delete must not run the destructor, whose table of methods is the base class's by then.
static void rewrite_delete(Source *source, const Token *token)
{
    const Token *first = token + (reads(token, "delete [") ? partner(token + 1) - token + 1 : 1),
                *end = first;
    while (end->kind && end->in_directive == token->in_directive &&
           !is_among(end->text, "; , : ) ] } #"))
        end = partner(end) + (partner(end)->kind != TOKEN_END);
    if (end > first && !is_among(token[-1].text, "operator = define undef") &&
        !is_among(first->text, "0 NULL"))
        surround(source, first, end - 1, " hge_once(", ")");
    if (first > token + 3) // delete [count] array
        remove_tokens(source, token + 2, first - 2);
}

static void rewrite_word(Source *source, const Token *token)
{
    if (is(token, "long")) {
        rewrite_long(source, token);
    } else if (reads(token, "for each (") && is(next_outer(token + 3, "in"), "in")) {
        replace(source, token + 1, "");
        replace(source, next_outer(token + 3, "in"), ":");
    } else if (reads(token - 1, ":: $ (") && is_among(token->text, "min max")) {
        surround(source, qualified_start(token), token, "(", ")"); // not the macro of <windows.h>
    } else if (reads(token - 1, "# using < mscorlib . dll >")) {
        replace(source, token, "include <msvc_managed.h>");
        remove_tokens(source, token + 1, token + 5);
    } else if (reads(token - 1, "{ hgeSprite * $ ; int nEmission")) {
        // A copy of hgeParticleSystemInfo, into which a .psi file is read whole.
        insert_after(source, token + 1, " HGE_POINTER32 ");
    } else if (reads(token, "make_pair <")) { // since C++11 this takes only temporaries
        replace(source, token, "pair");
    } else if (reads(token, "exception (") && !is(token + 2, ")") &&
               is_among(token[is(token - 1, "::") ? -3 : -1].text, "throw new")) {
        replace(source, token, "runtime_error");
    } else if (reads(token, "unsigned $ (") && is_among(token[1].text, "char short int long") &&
               is_among(token[-1].text, "= ( , + - * / ? : return") && !is(token + 3, "*")) {
        insert_before(source, token, "(");
        insert_after(source, token + 1, ")");
    }
}

void rewrite_source(const Port *port, File *file)
{
    Source *source = game_source(&port->game, file);
    if (source->rewritten)
        return;
    for (const Token *token = source->tokens; token->kind; token++) {
        if (token->kind == TOKEN_HEADER)
            rewrite_include(port, file, token);
        else if (token->kind == TOKEN_LITERAL)
            rewrite_literal(port, source, token);
        else if (token->kind == TOKEN_NUMBER)
            rewrite_number(source, token);
        else if (is(token, "delete") && !has_extension(file->key, ".c"))
            rewrite_delete(source, token);
        else if (token->kind == TOKEN_WORD)
            rewrite_word(source, token);
        else if (is(token, "("))
            rewrite_arguments(source, token);
    }
    source_apply(source);
    source->rewritten = true;
}
