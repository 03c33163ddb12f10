// The encodings that sources were saved in.
#pragma once

#include "../text.h"

enum {
    CODE_PAGE_UTF8 = 65001,
    USUAL_PAGE_COUNT = 7
};

// From a number, or a name such as "windows-1251" or "cp936". 0 if this machine has no such.
int code_page_named(const char *name);

// Evidence, gathered over all of a game's sources. All zero at first.
typedef struct CodePageEvidence {
    Buffer lines;               // those with more than ASCII, from sources that are not Unicode
    int fits[USUAL_PAGE_COUNT]; // how many sources with a byte-order mark each page can hold
    bool has_plain_utf8;
} CodePageEvidence;

void code_page_gather(CodePageEvidence *evidence, const Buffer *bytes);

// 0 after an error.
int code_page_guess(const CodePageEvidence *evidence);

// Gives UTF-8 with plain line ends. `is_plain_utf8` tells that it was so already, with no mark.
Buffer decode(const Buffer *bytes, int code_page, bool *is_plain_utf8);

// A narrow literal from decode(), with what is not ASCII as escapes of its bytes in the code page.
const char *escape_literal(const char *literal, int code_page);
