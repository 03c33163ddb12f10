// BMFont's text form, `char id=65 x=0`, and its XML form, `<char id="65" x="0"/>`. One scanner
// reads both, because several popular tools write XML that a real parser refuses, such as
// letter="<" and letter=""".
#include "helpers/font/bmfont.h"

#include "hge/base/buffer.h"
#include "hge/base/common.h"
#include "hge/base/number.h"
#include "hge/base/text.h"
#include "hge/base/utf8.h"

#include <string.h>

enum {
    MOST_ATTRIBUTES = 32 // any further ones in a record are passed over
};

typedef struct Word {
    const char *start;
    size_t length;
} Word;

typedef struct Attribute {
    Word key, value;
    Place place; // of the value
} Attribute;

typedef struct Record {
    Word tag;
    Attribute attributes[MOST_ATTRIBUTES];
    int count;
} Record;

// One of a record's numbers.
typedef struct Field {
    const char *key;
    bool is_needed; // otherwise it is 0 when it is left out
} Field;

static bool word_is(Word word, const char *text)
{
    return hge_after_prefix(word.start, text) == word.start + word.length;
}

static Word take_word(Scanner *scanner, const char *stops)
{
    const char *start = scanner->at;
    return (Word){start, hge_scan_word(scanner, stops)};
}

static void skip_past(Scanner *scanner, const char *end)
{
    const char *found = strstr(scanner->at, end);
    while (*scanner->at && (!found || scanner->at < found + strlen(end)))
        hge_scan_advance(scanner);
}

static void skip_space(Scanner *scanner, bool across_lines)
{
    do
        hge_scan_blanks(scanner);
    while (across_lines && hge_scan_accept(scanner, '\n'));
}

// Moves to the next record's tag. False at the end of the file.
static bool find_record(Scanner *scanner, bool is_xml)
{
    if (!is_xml) {
        hge_scan_filler(scanner);
        return *scanner->at;
    }
    for (skip_past(scanner, "<"); strncmp(scanner->at, "!--", 3) == 0; skip_past(scanner, "<"))
        skip_past(scanner, "-->");
    return *scanner->at;
}

static Word take_value(Scanner *scanner, bool is_xml)
{
    char quote = *scanner->at;
    if (quote != '"' && !(is_xml && quote == '\''))
        return take_word(scanner, is_xml ? "/>" : "");
    const char *start = ++scanner->at;
    scanner->at += start[0] == quote && start[1] == quote; // a quote between quotes
    while (*scanner->at && *scanner->at != quote && *scanner->at != '\n')
        scanner->at++;
    Word value = {start, (size_t)(scanner->at - start)};
    hge_scan_accept(scanner, quote);
    return value;
}

static void take_record(Scanner *scanner, bool is_xml, Record *record)
{
    record->tag = take_word(scanner, "<>");
    record->count = 0;
    for (;;) {
        skip_space(scanner, is_xml);
        if (strchr(is_xml ? "<>" : "\n", *scanner->at)) // or the zero at the end
            return;
        Attribute attribute = {.key = take_word(scanner, is_xml ? "=<>" : "=")};
        hge_scan_blanks(scanner);
        if (!hge_scan_accept(scanner, '='))
            continue;
        if (is_xml)
            hge_scan_blanks(scanner);
        attribute.place = hge_scan_place(scanner);
        attribute.value = take_value(scanner, is_xml);
        if (record->count < MOST_ATTRIBUTES)
            record->attributes[record->count++] = attribute;
    }
}

static const Attribute *attribute_of(const Record *record, const char *key)
{
    for (int i = 0; i < record->count; i++) {
        if (word_is(record->attributes[i].key, key))
            return &record->attributes[i];
    }
    return NULL;
}

static bool read_fields(const BmReader *reader, const Record *record, const Field *fields,
                        int count, double *values)
{
    for (int i = 0; i < count; i++) {
        const Attribute *attribute = attribute_of(record, fields[i].key);
        values[i] = 0;
        if (!attribute && fields[i].is_needed) {
            hge_error_at(reader->place, "this '%.*s' has no '%s'", (int)record->tag.length,
                         record->tag.start, fields[i].key);
            return false;
        }
        const char *at = attribute ? attribute->value.start : NULL;
        if (at && !(hge_parse_number(&at, &values[i]) &&
                    at == attribute->value.start + attribute->value.length)) {
            hge_error_at(attribute->place, "'%s' must be a number, not '%.*s'", fields[i].key,
                         hge_quotable_length(attribute->value.start, attribute->value.length),
                         attribute->value.start);
            return false;
        }
    }
    return true;
}

// Takes one character of XML, which may be written as &amp; or &#38; or &#x26;.
static void unescape_next(const char **text, Buffer *out)
{
    static const char *const names[] = {"&&amp;", "<&lt;", ">&gt;", "\"&quot;", "'&apos;"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        const char *rest = hge_after_prefix(*text, names[i] + 1);
        if (rest) {
            hge_buffer_add_char(out, names[i][0]);
            *text = rest;
            return;
        }
    }
    const char *hex = hge_after_prefix(*text, "&#x"), *decimal = hge_after_prefix(*text, "&#");
    uint32_t code = 0;
    int number = 0;
    if (hex && hge_parse_hex(&hex, &code) && *hex == ';') {
        hge_buffer_add_utf8(out, code);
        *text = hex + 1;
    } else if (decimal && hge_parse_int(&decimal, 1, 0x10FFFF, &number) && *decimal == ';') {
        hge_buffer_add_utf8(out, (uint32_t)number);
        *text = decimal + 1;
    } else {
        hge_buffer_add_char(out, *(*text)++);
    }
}

static bool read_page(BmReader *reader, const Record *record, bool is_xml)
{
    double id;
    if (!read_fields(reader, record, &(Field){"id", false}, 1, &id))
        return true;
    const Attribute *file = attribute_of(record, "file");
    Word name = file ? file->value : (Word){"", 0};
    Buffer image = {0};
    for (const char *at = name.start; at < name.start + name.length;) {
        if (is_xml)
            unescape_next(&at, &image);
        else
            hge_buffer_add_char(&image, *at++);
    }
    bool added = !image.failed && hge_bmfont_add_page(reader, id, image.data, image.length);
    hge_buffer_free(&image);
    return added;
}

// Several tools write unicode=0 whatever they mean, but then leave the charset empty.
static void check_charset(const BmReader *reader, const Record *info)
{
    const Attribute *charset = attribute_of(info, "charset");
    const Attribute *unicode = attribute_of(info, "unicode");
    static const char *const code_pages[] = {
        "RUSSIAN", "EASTEUROPE", "GREEK",  "TURKISH", "HEBREW",      "ARABIC",    "BALTIC",
        "THAI",    "SHIFTJIS",   "HANGUL", "GB2312",  "CHINESEBIG5", "VIETNAMESE"};
    for (int i = 0; charset && unicode && i < COUNT_OF(code_pages); i++) {
        if (word_is(unicode->value, "0") && word_is(charset->value, code_pages[i]))
            hge_warning_at(reader->place,
                           "the glyphs are numbered in the %s code page, so UTF-8 text will not "
                           "find those beyond ASCII; export the font as Unicode",
                           code_pages[i]);
    }
}

static bool read_record(BmReader *reader, const Record *record, bool is_xml)
{
    static const Field common[COMMON_FIELDS] = {
        {"lineHeight", true}, {"base", false}, {"packed", false}, {"alphaChnl", false}};
    static const Field glyph[CHAR_FIELDS] = {
        {"id", true},     {"x", true},        {"y", true},        {"width", true},
        {"height", true}, {"xoffset", false}, {"yoffset", false}, {"xadvance", true},
        {"page", false},  {"chnl", false}};
    static const Field kerning[KERNING_FIELDS] = {
        {"first", true}, {"second", true}, {"amount", true}};
    double values[CHAR_FIELDS];
    if (word_is(record->tag, "char"))
        return !read_fields(reader, record, glyph, CHAR_FIELDS, values) ||
               hge_bmfont_add_char(reader, values);
    if (word_is(record->tag, "kerning"))
        return !read_fields(reader, record, kerning, KERNING_FIELDS, values) ||
               hge_bmfont_add_kerning(reader, values);
    if (word_is(record->tag, "common"))
        return read_fields(reader, record, common, COMMON_FIELDS, values) &&
               hge_bmfont_add_common(reader, values);
    if (word_is(record->tag, "page"))
        return read_page(reader, record, is_xml);
    if (word_is(record->tag, "info"))
        check_charset(reader, record);
    if (!word_is(record->tag, "distanceField"))
        return true;
    hge_error_at(reader->place, "this is a distance-field font, which hge does not draw; load the "
                                "TrueType font that it was made from, which is sharp at any size");
    return false;
}

bool hge_bmfont_starts_text(const char *text)
{
    Scanner scanner = hge_scanner_make(NULL, text);
    hge_scan_filler(&scanner);
    if (*scanner.at == '<')
        return strstr(text, "<font") && (strstr(text, "<common") || strstr(text, "<char"));
    Word tag = take_word(&scanner, "");
    hge_scan_blanks(&scanner);
    take_word(&scanner, "=");
    return (word_is(tag, "info") || word_is(tag, "common")) && *scanner.at == '=';
}

bool hge_bmfont_read_text(BmReader *reader, const char *text)
{
    Scanner scanner = hge_scanner_make(reader->place.file, text);
    hge_scan_filler(&scanner);
    bool is_xml = *scanner.at == '<';
    while (find_record(&scanner, is_xml)) {
        Record record;
        reader->place = hge_scan_place(&scanner);
        take_record(&scanner, is_xml, &record);
        if (!is_xml && !record.tag.length)
            hge_scan_rest_of_line(&scanner);
        if (!read_record(reader, &record, is_xml))
            return false;
    }
    return true;
}
