// The encodings that sources were saved in.
#pragma once

#include "../text.h"

enum {
    CODE_PAGE_UTF8 = 65001
};

// From a number, or a name such as "windows-1251" or "cp936". 0 if this machine has no such.
int code_page_named(const char *name);

// Evidence, gathered over all of a game's sources. All zero at first.
typedef struct CodePageVotes {
    double old[8], marked[8];
    bool has_plain_utf8;
} CodePageVotes;

void code_page_vote(CodePageVotes *votes, const Buffer *bytes);
int code_page_elected(const CodePageVotes *votes);

// Gives UTF-8 with plain line ends. `is_plain_utf8` tells that it was so already, with no mark.
Buffer decode(const Buffer *bytes, int code_page, bool *is_plain_utf8);

// A narrow literal from decode(), with what is not ASCII as escapes of its bytes in the code page.
const char *escape_literal(const char *literal, int code_page);
