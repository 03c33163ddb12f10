#include "helpers/script/tokens.h"

#include "hge/base/utf8.h"

#include <string.h>

static const char signs[] = ",={}:";

static Token read_token(Scanner *scanner)
{
    hge_scan_filler(scanner);
    Token token = {.text = scanner->at, .start = *scanner};
    if (!*scanner->at)
        return token;
    if (strchr(signs, *scanner->at)) {
        token.kind = (TokenKind)*scanner->at++;
        token.length = 1;
    } else if (hge_scan_accept(scanner, '"')) {
        token.text = scanner->at;
        token.length = strcspn(token.text, "\"\n");
        token.kind = token.text[token.length] == '"' ? TOKEN_QUOTED : TOKEN_UNCLOSED;
        if (token.kind == TOKEN_QUOTED)
            scanner->at += token.length + 1;
        else
            hge_scan_word(scanner, signs); // the rest of the line may well be sound
    } else {
        token.kind = TOKEN_WORD;
        token.length = hge_scan_word(scanner, ",={}:;");
    }
    return token;
}

Tokens hge_tokens_make(const char *file, const char *text)
{
    Tokens tokens = {.rest = hge_scanner_make(file, text)};
    tokens.next = read_token(&tokens.rest);
    return tokens;
}

Token hge_tokens_take(Tokens *tokens)
{
    Token taken = tokens->next;
    tokens->next = read_token(&tokens->rest);
    return taken;
}

bool hge_tokens_accept(Tokens *tokens, TokenKind kind)
{
    if (tokens->next.kind != kind)
        return false;
    hge_tokens_take(tokens);
    return true;
}

bool hge_tokens_expected(const Tokens *tokens, const char *what)
{
    const Token *next = &tokens->next;
    Place place = hge_scan_place(&next->start);
    if (next->kind == TOKEN_UNCLOSED)
        hge_error_at(place, "this quote is not closed on its line");
    else if (next->kind == TOKEN_END)
        hge_error_at(place, "expected %s before the end of the file", what);
    else
        hge_error_at(place, "expected %s, not '%.*s'", what, TOKEN_TEXT(*next));
    return false;
}

bool hge_token_is(const Token *token, const char *word)
{
    return token->kind == TOKEN_WORD && strlen(word) == token->length &&
           memcmp(token->text, word, token->length) == 0;
}

bool hge_token_is_like(const Token *token, const char *word)
{
    return token->kind == TOKEN_WORD &&
           hge_after_prefix(token->text, word) == token->text + token->length;
}
