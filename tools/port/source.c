#include "source.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef struct Edit {
    size_t start, end;
    const char *text;
    size_t other_end; // of a pair, so that two pairs with one end in common stay two
    int order;
} Edit;

static bool is_word_character(char character)
{
    return isalnum((unsigned char)character) || character == '_' || character == '$' ||
           character & 0x80;
}

static const char *after_comment(const char *at)
{
    if (at[1] == '*') {
        const char *end = strstr(at + 2, "*/");
        return end ? end + 2 : at + strlen(at);
    }
    while (*at && (*at != '\n' || at[-1] == '\\'))
        at++;
    return at;
}

// One that is not closed ends with its line.
static const char *after_literal(const char *quote, bool is_raw)
{
    const char *at = quote + 1;
    if (is_raw) {
        const char *closing = kept_printf(")%.*s\"", (int)strcspn(at, "(\n"), at);
        const char *end = strstr(at, closing);
        return end ? end + strlen(closing) : at;
    }
    while (*at && *at != '\n' && *at != *quote)
        at += at[0] == '\\' && at[1] ? 2 : 1;
    return at + (*at == *quote);
}

static const char *after_token(const char *at, bool expects_header, TokenKind *kind)
{
    const char *end = at;
    if (expects_header && (*at == '<' || *at == '"')) {
        end += 1 + strcspn(at + 1, *at == '<' ? ">\n" : "\"\n");
        *kind = *end == '>' || *end == '"' ? TOKEN_HEADER : TOKEN_MARK;
        return end + (*kind == TOKEN_HEADER);
    }
    bool is_number = isdigit((unsigned char)at[*at == '.']);
    while (is_word_character(*end) || (is_number && *end == '.'))
        end++;
    *kind = is_number ? TOKEN_NUMBER : TOKEN_WORD;
    if ((*end == '"' || *end == '\'') && strspn(at, "LuU8R") == (size_t)(end - at) && !is_number) {
        *kind = TOKEN_LITERAL;
        return after_literal(end, end > at && end[-1] == 'R' && *end == '"');
    }
    if (end > at)
        return end;
    *kind = TOKEN_MARK;
    return at + (starts_with(at, "::") || starts_with(at, "->") || starts_with(at, "==") ? 2 : 1);
}

static void tokenize(Source *source)
{
    free(source->tokens ? source->tokens - TOKEN_MARGIN : NULL);
    const Token margin = {.text = ""};
    size_t capacity = 1024, count = 0;
    Token *tokens = hge_alloc(capacity, sizeof *tokens);
    while (count < TOKEN_MARGIN)
        tokens[count++] = margin;
    const char *text = source->text.data;
    bool in_directive = false;
    for (const char *at = text; *at;) {
        if (starts_with(at, "//") || starts_with(at, "/*")) {
            at = after_comment(at);
        } else if (starts_with(at, "\\\n")) {
            at += 2;
        } else if (isspace((unsigned char)*at)) {
            in_directive &= *at++ != '\n';
        } else {
            if (count + TOKEN_MARGIN >= capacity)
                tokens = hge_realloc(tokens, capacity *= 2, sizeof *tokens);
            Token *token = &tokens[count++];
            const char *end =
                after_token(at, in_directive && reads(token - 2, "# include"), &token->kind);
            in_directive |= *at == '#';
            *token = (Token){token->kind, kept_printf("%.*s", (int)(end - at), at),
                             (size_t)(at - text), (size_t)(end - text), in_directive};
            at = end;
        }
    }
    for (size_t i = 0; i < TOKEN_MARGIN; i++)
        tokens[count + i] = margin;
    source->tokens = tokens + TOKEN_MARGIN;
    source->token_count = (int)count - TOKEN_MARGIN;
}

Source *source_create(Buffer text)
{
    Source *source = hge_alloc(1, sizeof *source);
    source->text = text;
    hge_buffer_add(&source->text, "", 0);
    tokenize(source);
    return source;
}

bool is(const Token *token, const char *text)
{
    return strcmp(token->text, text) == 0;
}

bool reads(const Token *token, const char *pattern)
{
    for (; *pattern; token++, pattern += strspn(pattern, " ")) {
        size_t length = strcspn(pattern, " ");
        if (*pattern == '$' ? token->kind != TOKEN_WORD
                            : strncmp(token->text, pattern, length) != 0 || token->text[length])
            return false;
        pattern += length;
    }
    return true;
}

// 1 for an opening bracket, -1 for a closing one.
static int nesting(const Token *token)
{
    if (token->kind != TOKEN_MARK)
        return 0;
    return strchr("([{", *token->text) ? 1 : -(strchr(")]}", *token->text) != NULL);
}

const Token *partner(const Token *bracket)
{
    int step = nesting(bracket);
    for (int depth = step; depth && bracket->kind;)
        depth += nesting(bracket += step);
    return bracket;
}

const Token *next_at_level(const Token *token)
{
    return (nesting(token) > 0 ? partner(token) : token) + 1;
}

const Token *enclosing(const Token *token)
{
    for (int depth = 0; depth <= 0 && token->kind;)
        depth += nesting(--token);
    return token;
}

const Token *next_outer(const Token *token, const char *mark)
{
    while (token->kind && !is(token, mark) && nesting(token) >= 0) {
        token = partner(token);
        token += token->kind != TOKEN_END;
    }
    return token;
}

const Token *statement_start(const Token *token)
{
    while (token[-1].kind && !token[-1].in_directive &&
           !(token[-1].kind == TOKEN_MARK && strchr(";{}", *token[-1].text)))
        token--;
    return token;
}

const Token *qualified_start(const Token *word)
{
    while (is(word - 1, "::")) {
        const Token *scope = word - 2;
        for (int depth = 0; scope->kind && (depth += is(scope, ">")) > 0; scope--)
            depth -= is(scope, "<");
        if (scope->kind != TOKEN_WORD || is(scope, "return"))
            return word - 1;
        word = scope;
    }
    return word;
}

const Token *token_at(const Source *source, int line, int column)
{
    const char *at = source->text.data;
    while (--line > 0 && strchr(at, '\n'))
        at = strchr(at, '\n') + 1;
    size_t offset = (size_t)(at - source->text.data) + (size_t)(column > 0 ? column - 1 : 0);
    const Token *token = source->tokens;
    while (token->kind && token->end <= offset)
        token++;
    return token;
}

int line_of(const Source *source, const Token *token)
{
    int line = 1;
    for (size_t i = 0; i < token->start; i++)
        line += source->text.data[i] == '\n';
    return line;
}

static void add_edit(Source *source, size_t start, size_t end, const char *text, size_t other_end)
{
    text = keep(text, NULL);
    int count = source->edit_count;
    for (int i = 0; i < count; i++) {
        if (source->edits[i].start == start && source->edits[i].text == text &&
            source->edits[i].other_end == other_end)
            return;
    }
    if ((count & (count - 1)) == 0)
        source->edits = hge_realloc(source->edits, 2 * (size_t)count + 1, sizeof *source->edits);
    source->edits[source->edit_count++] = (Edit){start, end, text, other_end, count};
}

void replace(Source *source, const Token *token, const char *text)
{
    if (token->kind && !is(token, text))
        add_edit(source, token->start, token->end, text, 0);
}

void insert_before(Source *source, const Token *token, const char *text)
{
    if (token->kind)
        add_edit(source, token->start, token->start, text, 0);
}

void insert_after(Source *source, const Token *token, const char *text)
{
    if (token->kind)
        add_edit(source, token->end, token->end, text, 0);
}

void remove_tokens(Source *source, const Token *first, const Token *last)
{
    for (; first <= last; first++)
        replace(source, first, "");
}

void surround(Source *source, const Token *first, const Token *last, const char *before,
              const char *after)
{
    const int count = source->edit_count;
    add_edit(source, first->start, first->start, before, last->end);
    // Several pairs may be around one range, and close alike.
    if (source->edit_count > count)
        add_edit(source, last->end, last->end, after, SIZE_MAX - (size_t)count);
}

bool will_be_surrounded(const Source *source, const Token *first, const Token *last)
{
    for (int i = 0; i < source->edit_count; i++) {
        if (source->edits[i].start == first->start && source->edits[i].other_end == last->end)
            return true;
    }
    return false;
}

static int compare_edits(const void *first, const void *second)
{
    const Edit *a = first, *b = second;
    if (a->start != b->start)
        return a->start < b->start ? -1 : 1;
    return a->end != b->end ? (a->end < b->end ? -1 : 1) : a->order - b->order;
}

bool source_apply(Source *source)
{
    if (!source->edit_count)
        return false;
    qsort(source->edits, (size_t)source->edit_count, sizeof *source->edits, compare_edits);
    Buffer made = {0};
    size_t done = 0;
    for (const Edit *edit = source->edits; edit && edit < source->edits + source->edit_count;
         edit++) {
        if (edit->start < done)
            continue;
        hge_buffer_add(&made, source->text.data + done, edit->start - done);
        hge_buffer_add(&made, edit->text, strlen(edit->text));
        done = edit->end;
    }
    hge_buffer_add(&made, source->text.data + done, source->text.length - done);
    hge_buffer_free(&source->text);
    source->text = made;
    source->edit_count = 0;
    tokenize(source);
    return true;
}
