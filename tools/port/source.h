// C++ as a row of tokens, and edits to it. No edit adds or removes a line, so the compiler's line
// numbers are the original's.
#pragma once

#include "../text.h"

typedef enum TokenKind {
    TOKEN_END,
    TOKEN_WORD,
    TOKEN_NUMBER,
    TOKEN_LITERAL, // a string or a character, with its prefix
    TOKEN_HEADER,  // what follows #include, with its quotes or angle brackets
    TOKEN_MARK
} TokenKind;

typedef struct Token {
    TokenKind kind;
    const char *text;
    size_t start, end;
    bool in_directive;
} Token;

// So many TOKEN_END lie before and after the tokens, for looking around without a check.
enum {
    TOKEN_MARGIN = 16
};

typedef struct Source {
    Buffer text;
    Token *tokens;
    int token_count;
    struct Edit *edits;
    int edit_count;
    bool is_plain_utf8, rewritten;
} Source;

// Takes the text over.
Source *source_create(Buffer text);

bool is(const Token *token, const char *text);

// Whether the tokens from here are these, which have spaces between them. $ stands for any word.
bool reads(const Token *token, const char *pattern);

// The bracket that goes with this one, or a TOKEN_END.
const Token *partner(const Token *bracket);

// The token after this one, or after what it opens. A stray closing bracket leads on, never back.
const Token *next_at_level(const Token *token);

// The innermost bracket that is open at this token, or a TOKEN_END.
const Token *enclosing(const Token *token);

// The first `mark` from here outside inner brackets, or else what closes the enclosing one.
const Token *next_outer(const Token *token, const char *mark);

// The first token of the statement that this one is in.
const Token *statement_start(const Token *token);

// Where a name such as std::vector<T>::iterator starts, given its last word.
const Token *qualified_start(const Token *word);

// The token at or after a place, as compilers count.
const Token *token_at(const Source *source, int line, int column);
int line_of(const Source *source, const Token *token);

// These wait for source_apply(). Asking twice for the same edit makes it once.
void replace(Source *source, const Token *token, const char *text);
void insert_before(Source *source, const Token *token, const char *text);
void insert_after(Source *source, const Token *token, const char *text);
void remove_tokens(Source *source, const Token *first, const Token *last);
void surround(Source *source, const Token *first, const Token *last, const char *before,
              const char *after);

bool will_be_surrounded(const Source *source, const Token *first, const Token *last);

// Makes the tokens anew. False if there was nothing to do.
bool source_apply(Source *source);
