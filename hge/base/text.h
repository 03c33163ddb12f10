// The one reader behind every text format, so that all take a file however an editor saved it.
#pragma once

#include "hge/base/encoding.h"
#include "hge/base/error.h"

// How a file was saved, so that it can be written back the same way.
typedef struct TextForm {
    char encoding[ENCODING_NAME_SIZE]; // "" for bytes that are taken as they are
    bool has_mark;
    const char *line_end;
} TextForm;

// Gives a file's text in UTF-8, with no byte-order mark or zero byte, and with "\n" for every line
// ending. Free it with hge_free(). NULL on failure. `form` may be NULL.
//
// With `raw_bytes` a code page is left as it is. Without, bytes in an unknown one are an error, but
// are kept too.
char *hge_text_decode(const char *name, const void *data, size_t size, bool raw_bytes,
                      TextForm *form);

bool hge_text_encode(const char *name, const char *text, const TextForm *form, Buffer *out);

// A position in decoded text. Copy it to look ahead.
typedef struct Scanner {
    const char *file;
    const char *at;
    const char *line_start;
    int line;
} Scanner;

Scanner hge_scanner_make(const char *file, const char *text);
Place hge_scan_place(const Scanner *scanner);

// Moves on by one byte, unless at the end.
void hge_scan_advance(Scanner *scanner);

// Moves past `byte` if it is next.
bool hge_scan_accept(Scanner *scanner, char byte);

// The length of the blank at `text` (a space of any kind, a tab, an invisible mark), or 0.
size_t hge_blank_length(const char *text);

void hge_scan_blanks(Scanner *scanner);

// Moves past blanks, line ends and ; comments.
void hge_scan_filler(Scanner *scanner);

// Moves to the end of the line, but not past it.
void hge_scan_rest_of_line(Scanner *scanner);

// Moves past blanks, and tells whether only a ; comment or nothing is left on the line.
bool hge_scan_line_is_done(Scanner *scanner);

// Moves up to a blank, the line's end or one of `stops`, which are no letters. Returns how many
// bytes that was.
size_t hge_scan_word(Scanner *scanner, const char *stops);

// Reports that `what` should come next, and what does. Always false.
bool hge_scan_expected(const Scanner *scanner, const char *what);

// Moves past filler and a tag such as "[HGEFONT]" in any letter case, or reports that the file is
// not a `format`.
bool hge_scan_header(Scanner *scanner, const char *tag, const char *format);

// A precision for "%.*s" that keeps a quoted word short and its characters whole.
int hge_quotable_length(const char *text, size_t length);
