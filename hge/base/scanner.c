#include "hge/base/text.h"

#include "hge/base/utf8.h"

#include <string.h>

Scanner hge_scanner_make(const char *file, const char *text)
{
    return (Scanner){.file = file, .at = text, .line_start = text, .line = 1};
}

Place hge_scan_place(const Scanner *scanner)
{
    // Counting columns for every fault on one endless line would take quadratic time.
    enum {
        LONGEST_COUNTED_LINE = 4096
    };
    Place place = {scanner->file, scanner->line, 1};
    if (scanner->at - scanner->line_start > LONGEST_COUNTED_LINE)
        return (Place){scanner->file, scanner->line, 0};
    for (const char *at = scanner->line_start; at < scanner->at; hge_utf8_next(&at))
        place.column++;
    return place;
}

void hge_scan_advance(Scanner *scanner)
{
    if (*scanner->at && *scanner->at++ == '\n') {
        scanner->line++;
        scanner->line_start = scanner->at;
    }
}

bool hge_scan_accept(Scanner *scanner, char byte)
{
    if (*scanner->at != byte)
        return false;
    hge_scan_advance(scanner);
    return true;
}

size_t hge_blank_length(const char *text)
{
    if ((unsigned char)*text < 0x80)
        return *text == ' ' || *text == '\t' || *text == '\f' || *text == '\v';
    uint32_t code;
    size_t length = hge_utf8_decode(text, &code);
    bool blank = code == 0xA0 || (code >= 0x2000 && code <= 0x200B) || code == 0x202F ||
                 code == 0x3000 || code == 0xFEFF;
    return blank ? length : 0;
}

void hge_scan_blanks(Scanner *scanner)
{
    for (size_t length; (length = hge_blank_length(scanner->at));)
        scanner->at += length;
}

void hge_scan_rest_of_line(Scanner *scanner)
{
    scanner->at += strcspn(scanner->at, "\n");
}

bool hge_scan_line_is_done(Scanner *scanner)
{
    hge_scan_blanks(scanner);
    return *scanner->at == '\0' || *scanner->at == '\n' || *scanner->at == ';';
}

void hge_scan_filler(Scanner *scanner)
{
    while (hge_scan_line_is_done(scanner) && *scanner->at) {
        hge_scan_rest_of_line(scanner);
        hge_scan_advance(scanner);
    }
}

static bool is_letter(char byte)
{
    return (byte | 32) >= 'a' && (byte | 32) <= 'z';
}

size_t hge_scan_word(Scanner *scanner, const char *stops)
{
    const char *start = scanner->at;
    while (is_letter(*scanner->at) ||
           (*scanner->at != '\n' && !strchr(stops, *scanner->at) && !hge_blank_length(scanner->at)))
        scanner->at++;
    return (size_t)(scanner->at - start);
}

bool hge_scan_expected(const Scanner *scanner, const char *what)
{
    Scanner ahead = *scanner;
    hge_scan_blanks(&ahead);
    const char *word = ahead.at;
    Place place = hge_scan_place(&ahead);
    int length = hge_quotable_length(word, hge_scan_word(&ahead, ""));
    if (length)
        hge_error_at(place, "expected %s, not '%.*s'", what, length, word);
    else
        hge_error_at(place, "expected %s before the end of the %s", what, *word ? "line" : "file");
    return false;
}

bool hge_scan_header(Scanner *scanner, const char *tag, const char *format)
{
    hge_scan_filler(scanner);
    const char *rest = hge_after_prefix(scanner->at, tag);
    if (rest)
        scanner->at = rest;
    else
        hge_error_at(hge_scan_place(scanner), "not a %s: it must start with %s", format, tag);
    return rest != NULL;
}

int hge_quotable_length(const char *text, size_t length)
{
    enum {
        LONGEST = 60
    };
    const char *end = text;
    while (end < text + length && end < text + LONGEST)
        hge_utf8_next(&end);
    return (int)(end < text + length ? end - text : (ptrdiff_t)length);
}
