// wchar_t had two bytes on Windows and has four here, so raw wide text in a file needs converting.
// Where the source leaves no doubt of the buffer and its length, that is done; the rest is told of.
#include "game.h"

static bool is_wide_type(const Port *port, const Token *type)
{
    const List *defines = &port->program.settings.defines;
    const bool is_unicode = list_has(defines, "UNICODE") || list_has(defines, "_UNICODE");
    return is_among(type->text, "wchar_t WCHAR LPWSTR LPCWSTR PWSTR wstring") ||
           (is_unicode && is_among(type->text, "TCHAR _TCHAR LPTSTR LPCTSTR"));
}

bool declares_wide_text(const Port *port, const Token *name)
{
    const Token *type = name - 1 - is_among(name[-1].text, "* &");
    return is_wide_type(port, type - is(type, "const"));
}

// The last name in the buffer's argument that is not an index or a method; or NULL.
static const Token *buffer_of(const Token *call)
{
    const Token *token = call + 2, *name = NULL;
    const bool is_method = is_among(call[-1].text, ". ->");
    if (!is_method && !starts_with(call->text, "f"))
        token = next_outer(token, ",") + 1; // after a handle
    for (const Token *end = token->kind ? next_outer(token, ",") : token; token < end; token++) {
        if (is(token, "+"))
            break;
        if (is(token, "[") && partner(token)->kind)
            token = partner(token);
        else if (token->kind == TOKEN_WORD && !is(token + 1, "("))
            name = token;
    }
    return name;
}

// Its buffer's declaration, if this is a call of one of those functions with wide text; or NULL.
static const Token *wide_buffer(const Port *port, const Token *call, const char *functions)
{
    const bool is_call = is(call + 1, "(") && is_among(call->text, functions);
    const Token *name = is_call && partner(call + 1)->kind ? buffer_of(call) : NULL;
    const Token *declared = name ? declaration_of(port, name) : NULL;
    return declared && declares_wide_text(port, declared) ? declared : NULL;
}

static bool writes_wide_text(const Port *port)
{
    for (int i = 0; i < port->program.reached.count; i++) {
        for (const Token *token = reached_source(port, i)->tokens; token->kind; token++) {
            if (wide_buffer(port, token, RAW_WRITES))
                return true;
        }
    }
    return false;
}

static bool is_wide_size(const Port *port, const Token *token)
{
    return reads(token, "sizeof ( $ )") && is_wide_type(port, token + 2) &&
           is_among(token[2].text, "wchar_t WCHAR TCHAR _TCHAR");
}

static const Token *outermost_block(const Token *token)
{
    const Token *block = token;
    for (const Token *open = enclosing(token); open->kind; open = enclosing(open)) {
        if (is(open, "{") && is_among(open[-1].text, ") const"))
            block = open;
    }
    return block;
}

// A block from malloc() may have been measured in the file's bytes, and be too small.
static bool is_measured_in_characters(const Token *declared, const Token *call)
{
    if (!is(declared - 1, "*") && is_among(declared[-1].text, "wchar_t WCHAR TCHAR _TCHAR"))
        return true;
    for (const Token *token = outermost_block(call); token < call; token++) {
        if (token->text == declared->text && reads(token + 1, "= new $ ["))
            return true;
    }
    return false;
}

// In the function that reads, a file's size over the size of a character is its length.
static void convert_read(const Port *port, Source *source, const Token *call)
{
    replace(source, call, "hge_read_utf16");
    if (reads(call - 2, "std ::"))
        remove_tokens(source, call - 2, call - 1);
    const Token *last_size = NULL;
    for (const Token *token = outermost_block(call); token < partner(call + 1); token++) {
        if (is(token - 1, "/") && is_wide_size(port, token) && !last_size) {
            replace(source, token, "2");
            remove_tokens(source, token + 1, token + 3);
        } else if (is(token, "sizeof")) {
            last_size = token;
        } else if (is_among(token->text, "; ,")) {
            last_size = NULL;
        }
    }
}

static bool is_cast_resource(const Port *port, const Token *token)
{
    if (!reads(token, "Resource_Load ("))
        return false;
    for (const Token *at = statement_start(token); at < token; at++) {
        if (is_wide_type(port, at) &&
            (is_among(at[1].text, ") >") || reads(at + 1, "* )") || reads(at + 1, "* >")))
            return true;
    }
    return false;
}

void convert_wide_reads(const Port *port, const File *file)
{
    Source *source = file->source;
    for (const Token *token = source->tokens; token->kind; token++) {
        const Token *buffer = wide_buffer(port, token, RAW_READS);
        const Token *size = buffer ? next_outer(token + 2, ",") + 1 : NULL;
        const bool counts_characters =
            size && is(token, "fread") &&
            (reads(size, "2 ,") || (is_wide_size(port, size) && is(size + 4, ",")));
        if (counts_characters && is_measured_in_characters(buffer, token) &&
            !writes_wide_text(port))
            convert_read(port, source, token);
        else if (buffer || is_cast_resource(port, token))
            warn(kept_printf("%s:%d", short_path(file->path), line_of(source, token)),
                 "this takes a file's bytes for wchar_t, which had 2 bytes on Windows and has 4 "
                 "here, "
                 "so a file from Windows will be misread; read it with fgetws() or fgetwc()");
    }
}
