// The words and signs of a resource script.
#pragma once

#include "hge/base/text.h"

typedef enum TokenKind {
    TOKEN_END = 0,
    TOKEN_WORD,
    TOKEN_QUOTED,
    TOKEN_UNCLOSED, // a quote that its line does not close
    TOKEN_COMMA = ',',
    TOKEN_COLON = ':',
    TOKEN_EQUALS = '=',
    TOKEN_OPEN = '{',
    TOKEN_CLOSE = '}',
} TokenKind;

typedef struct Token {
    TokenKind kind;
    const char *text; // without quotes, and not zero-terminated
    size_t length;
    Scanner start;
} Token;

// Copy it to look ahead.
typedef struct Tokens {
    Token next;
    Scanner rest;
} Tokens;

Tokens hge_tokens_make(const char *file, const char *text);
Token hge_tokens_take(Tokens *tokens);

// Takes the next token if it is of this kind.
bool hge_tokens_accept(Tokens *tokens, TokenKind kind);

// Reports that `what` should come next. Always false.
bool hge_tokens_expected(const Tokens *tokens, const char *what);

static inline bool token_is_name(const Token *token)
{
    return token->kind == TOKEN_WORD || token->kind == TOKEN_QUOTED;
}

// Whether it is exactly this bare word, or is so in any letter case.
bool hge_token_is(const Token *token, const char *word);
bool hge_token_is_like(const Token *token, const char *word);

// For "%.*s".
#define TOKEN_TEXT(token) hge_quotable_length((token).text, (token).length), (token).text
