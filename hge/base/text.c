#include "hge/base/text.h"

#include "hge/base/file.h"
#include "hge/base/memory.h"
#include "hge/base/utf8.h"

#include <string.h>

static uint32_t utf16_unit(const uint8_t *bytes, bool big_endian)
{
    return (uint32_t)(bytes[!big_endian] << 8 | bytes[big_endian]);
}

static void add_utf16(Buffer *text, const uint8_t *bytes, size_t size, bool big_endian)
{
    for (size_t i = 0; i + 1 < size; i += 2) {
        uint32_t code = utf16_unit(bytes + i, big_endian);
        uint32_t next = i + 3 < size ? utf16_unit(bytes + i + 2, big_endian) : 0;
        if ((code & 0xFC00) == 0xD800 && (next & 0xFC00) == 0xDC00) {
            code = 0x10000 + ((code & 0x3FF) << 10 | (next & 0x3FF));
            i += 2;
        }
        hge_buffer_add_utf8(text, code);
    }
}

// Without a mark, UTF-16 shows by the zero half of its first character.
static bool is_utf16(const uint8_t *bytes, size_t size, bool big_endian)
{
    if (size < 2)
        return false;
    uint32_t first = utf16_unit(bytes, big_endian);
    return first == 0xFEFF || (first > 0 && first < 0x80);
}

static bool tidy(const char *name, char *text, size_t length)
{
    // Old editors end a file with Ctrl+Z, and a crash can leave zeros there.
    while (length && (text[length - 1] == '\0' || text[length - 1] == 0x1A))
        length--;
    Place place = {.file = name, .line = 1};
    size_t kept = 0;
    size_t start = length >= 3 && memcmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    for (size_t i = start; i < length; i++) {
        if (text[i] == '\0') {
            hge_error_at(place, "this is not a text file: it has a zero byte");
            return false;
        }
        if (text[i] == '\r' && text[i + 1] == '\n')
            continue;
        text[kept] = (char)(text[i] == '\r' ? '\n' : text[i]);
        place.line += text[kept++] == '\n';
    }
    text[kept] = '\0';
    return true;
}

TextForm hge_text_form(const void *data, size_t size)
{
    const uint8_t *bytes = data;
    TextForm form = {.big_endian = is_utf16(bytes, size, true), .line_end = "\n"};
    form.utf16 = form.big_endian || is_utf16(bytes, size, false);
    form.has_mark = form.utf16 ? utf16_unit(bytes, form.big_endian) == 0xFEFF
                               : size >= 3 && memcmp(bytes, "\xEF\xBB\xBF", 3) == 0;
    size_t unit = form.utf16 ? 2 : 1;
    bool after_return = false;
    for (size_t i = 0; i + unit <= size; i += unit) {
        uint32_t code = form.utf16 ? utf16_unit(bytes + i, form.big_endian) : bytes[i];
        if (after_return || code == '\r')
            form.line_end = code == '\n' ? "\r\n" : "\r";
        if (after_return || code == '\n')
            break;
        after_return = code == '\r';
    }
    return form;
}

static void add_utf16_unit(Buffer *out, uint32_t unit, bool big_endian)
{
    hge_buffer_add_char(out, (char)(big_endian ? unit >> 8 : unit));
    hge_buffer_add_char(out, (char)(big_endian ? unit : unit >> 8));
}

static void add_in_form(Buffer *out, const char *text, size_t length, TextForm form)
{
    if (!form.utf16)
        hge_buffer_add(out, text, length);
    for (const char *at = text; form.utf16 && at < text + length;) {
        uint32_t code = hge_utf8_next(&at);
        if (code > 0xFFFF)
            add_utf16_unit(out, 0xD800 | (code - 0x10000) >> 10, form.big_endian);
        add_utf16_unit(out, code > 0xFFFF ? 0xDC00 | (code & 0x3FF) : code, form.big_endian);
    }
}

bool hge_text_encode(const char *text, TextForm form, Buffer *out)
{
    add_in_form(out, "\xEF\xBB\xBF", form.has_mark ? 3 : 0, form);
    while (*text) {
        size_t length = strcspn(text, "\n");
        add_in_form(out, text, length, form);
        text += length;
        if (*text && *text++)
            add_in_form(out, form.line_end, strlen(form.line_end), form);
    }
    return !out->failed;
}

char *hge_text_decode(const char *name, const void *data, size_t size)
{
    if (!hge_check_file_size(name, size, MAX_TEXT_SIZE))
        return NULL;
    Buffer decoded = {0};
    TextForm form = hge_text_form(data, size);
    if (form.utf16)
        add_utf16(&decoded, data, size, form.big_endian);
    else
        hge_buffer_add(&decoded, data, size);
    size_t length = decoded.length;
    char *text = hge_buffer_take(&decoded);
    if (text && tidy(name, text, length))
        return text;
    hge_free(text);
    return NULL;
}

bool hge_text_check_utf8(const char *name, const char *text)
{
    for (Scanner scanner = hge_scanner_make(name, text); *scanner.at;) {
        uint32_t character;
        size_t length = hge_utf8_decode(scanner.at, &character);
        if (!length) {
            hge_error_at(hge_scan_place(&scanner),
                         "byte 0x%02X is not UTF-8; save the file as UTF-8", character);
            return false;
        }
        scanner.at += length - 1;
        hge_scan_advance(&scanner);
    }
    return true;
}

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

size_t hge_scan_word(Scanner *scanner, const char *stops)
{
    const char *start = scanner->at;
    while (*scanner->at != '\n' && !strchr(stops, *scanner->at) && !hge_blank_length(scanner->at))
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
