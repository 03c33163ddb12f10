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

static TextForm form_of(const void *data, size_t size)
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

bool hge_text_encode(const char *name, const char *text, const TextForm *form, Buffer *out)
{
    Buffer converted = {0};
    if (*form->code_page &&
        !hge_convert("UTF-8", form->code_page, text, strlen(text), &converted)) {
        hge_error_in(name,
                     "its encoding, %s, lacks a character of the new text; save the file as UTF-8",
                     form->code_page);
        hge_buffer_free(&converted);
        return false;
    }
    text = *form->code_page ? hge_buffer_text(&converted) : text;
    add_in_form(out, "\xEF\xBB\xBF", form->has_mark ? 3 : 0, *form);
    while (*text) {
        size_t length = strcspn(text, "\n");
        add_in_form(out, text, length, *form);
        text += length;
        if (*text && *text++)
            add_in_form(out, form->line_end, strlen(form->line_end), *form);
    }
    hge_buffer_free(&converted);
    return !out->failed;
}

// Stops at the first byte that is not UTF-8, or at the end.
static Scanner past_utf8(const char *name, const char *text)
{
    Scanner scanner = hge_scanner_make(name, text);
    uint32_t character;
    while (*scanner.at) {
        size_t length =
            (unsigned char)*scanner.at < 0x80 ? 1 : hge_utf8_decode(scanner.at, &character);
        if (!length)
            break;
        scanner.at += length - 1;
        hge_scan_advance(&scanner);
    }
    return scanner;
}

// Replaces the text by its UTF-8, or by NULL.
static void leave_code_page(const char *name, char **text, TextForm *form)
{
    size_t length = strlen(*text);
    int line = form->utf16 || form->has_mark
                   ? 0
                   : hge_find_declared_encoding(*text, length, form->code_page);
    Scanner bad = past_utf8(name, *text);
    if (!line && *bad.at && !form->has_mark)
        memcpy(form->code_page, hge_default_encoding(), sizeof form->code_page);
    if (!line && !*form->code_page) {
        if (*bad.at) {
            hge_error_at(hge_scan_place(&bad),
                         "byte 0x%02X is not UTF-8; save the file as UTF-8, or declare its "
                         "encoding near the top, as in '; encoding: windows-1252'",
                         (unsigned char)*bad.at);
        }
        return;
    }
    Buffer converted = {0};
    if (!hge_encoding_is_known(form->code_page)) {
        hge_error_at((Place){name, line, 1},
                     "'%s' is no encoding that is known here; try one like windows-1252 or GBK",
                     form->code_page);
        converted.failed = true;
    } else if (!hge_convert(form->code_page, "UTF-8", *text, length, &converted)) {
        bad = past_utf8(name, hge_buffer_text(&converted));
        hge_error_at(hge_scan_place(&bad),
                     "the text here is not in %s; is the file's encoding another?",
                     form->code_page);
        converted.failed = true;
    }
    hge_free(*text);
    *text = hge_buffer_take(&converted);
}

char *hge_text_decode(const char *name, const void *data, size_t size, bool raw_bytes,
                      TextForm *form)
{
    if (!hge_check_file_size(name, size, MAX_TEXT_SIZE))
        return NULL;
    Buffer decoded = {0};
    TextForm found = form_of(data, size);
    if (found.utf16)
        add_utf16(&decoded, data, size, found.big_endian);
    else
        hge_buffer_add(&decoded, data, size);
    size_t length = decoded.length;
    char *text = hge_buffer_take(&decoded);
    if (!text || !tidy(name, text, length)) {
        hge_free(text);
        return NULL;
    }
    if (!raw_bytes)
        leave_code_page(name, &text, &found);
    if (form)
        *form = found;
    return text;
}
