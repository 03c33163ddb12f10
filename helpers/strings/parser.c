#include "helpers/strings/parser.h"

#include "hge/base/number.h"
#include "hge/base/utf8.h"

#include <string.h>

enum {
    ESCAPE_LENGTH = sizeof "\\x20" - 1
};

static const char name_stops[] = "=\";";

// Moves past `name = "` if that is next.
static bool skip_entry_start(Scanner *scanner)
{
    hge_scan_blanks(scanner);
    if (!hge_scan_word(scanner, name_stops))
        return false;
    hge_scan_filler(scanner);
    if (!hge_scan_accept(scanner, '='))
        return false;
    hge_scan_filler(scanner);
    return hge_scan_accept(scanner, '"');
}

static bool is_plain_space(char byte)
{
    return byte == ' ' || byte == '\t' || byte == '\n';
}

// A line break, with the white space on both sides of it, is one space.
static void fold_line_break(Scanner *scanner, Buffer *value)
{
    size_t length = value->length;
    while (length && is_plain_space(value->data[length - 1]))
        length--;
    hge_buffer_truncate(value, length);
    hge_buffer_add_char(value, ' ');
    while (is_plain_space(*scanner->at))
        hge_scan_advance(scanner);
}

// Starts after the opening quote. False if there is no closing one.
static bool read_value(Scanner *scanner, Buffer *value)
{
    for (;;) {
        size_t plain = strcspn(scanner->at, "\"\\\n");
        hge_buffer_add(value, scanner->at, plain);
        scanner->at += plain;
        if (!*scanner->at)
            return false;
        if (hge_scan_accept(scanner, '"'))
            return true;
        if (hge_scan_accept(scanner, '\\') && *scanner->at != '\n' && *scanner->at) {
            hge_buffer_add_char(value, (char)(*scanner->at == 'n' ? '\n' : *scanner->at));
            scanner->at++;
        } else if (*scanner->at) {
            fold_line_break(scanner, value);
        }
    }
}

// Values may span lines, so a forgotten quote makes the next entry's opening quote close the
// value. What then follows that quote is neither the end of the line nor another entry.
static bool ends_plausibly(Scanner after)
{
    return hge_scan_line_is_done(&after) || skip_entry_start(&after);
}

static bool report_missing_quote(const Scanner *scanner, const StringEntry *entry)
{
    uint32_t found;
    hge_utf8_decode(scanner->at, &found);
    bool curly = (found >= 0x2018 && found <= 0x201F) || found == 0xAB;
    hge_error_at(hge_scan_place(scanner),
                 "expected a straight quote (\") to open the value of '%.*s'%s",
                 hge_quotable_length(entry->name, entry->name_length), entry->name,
                 curly ? ", not a curly one" : "");
    return false;
}

// On failure the scanner is left on the line to give up.
static bool read_entry(Scanner *scanner, StringEntry *entry, Buffer *value)
{
    entry->place = hge_scan_place(scanner);
    entry->name = scanner->at;
    entry->name_length = hge_scan_word(scanner, name_stops);
    if (!entry->name_length)
        return hge_scan_expected(scanner, "a name");
    int shown = hge_quotable_length(entry->name, entry->name_length);

    hge_scan_blanks(scanner);
    Scanner ahead = *scanner;
    hge_scan_filler(&ahead);
    if (!hge_scan_accept(&ahead, '=')) {
        hge_error_at(hge_scan_place(scanner), "expected '=' after '%.*s'", shown, entry->name);
        return false;
    }
    hge_scan_blanks(&ahead);
    *scanner = ahead;
    hge_scan_filler(&ahead);
    if (*ahead.at != '"')
        return report_missing_quote(scanner, entry);
    *scanner = ahead;

    hge_scan_advance(&ahead);
    hge_buffer_truncate(value, 0);
    if (!read_value(&ahead, value) || (ahead.line != scanner->line && !ends_plausibly(ahead))) {
        const char *curly = strstr(hge_buffer_text(value), "”");
        bool on_this_line = curly && (size_t)(curly - value->data) < strcspn(scanner->at, "\n");
        hge_error_at(hge_scan_place(scanner), "the value of '%.*s' has no closing quote%s", shown,
                     entry->name, on_this_line ? "; a curly one does not count" : "");
        return false;
    }
    entry->source_start = scanner->at;
    entry->source_end = ahead.at;
    entry->language = "";
    *scanner = ahead;
    entry->value = hge_buffer_text(value);
    entry->value_length = value->length;
    return true;
}

// A bad entry's value may go on for more lines, which are not faults of their own.
static void skip_to_next_entry(Scanner *scanner)
{
    Scanner start = *scanner;
    size_t rest = strcspn(scanner->at, "\n");
    const char *quote = memchr(scanner->at, '"', rest);
    if (quote) {
        Buffer ignored = {0};
        start.at = quote + 1;
        if (read_value(&start, &ignored) && ends_plausibly(start)) {
            *scanner = start;
            rest = 0;
        }
        hge_buffer_free(&ignored);
    }
    scanner->at += rest;
}

// The byte of an escape such as \x20, or 0.
static char escaped_byte(const char *at, const char *end)
{
    if (end - at < ESCAPE_LENGTH || at[0] != '\\' || at[1] != 'x')
        return 0;
    const char digits[] = {at[2], at[3], '\0'}, *rest = digits;
    uint32_t byte = 0;
    return (char)(hge_parse_hex(&rest, &byte) && !*rest ? byte : 0);
}

static bool unescape_name(StringEntry *entry, Buffer *room)
{
    if (!memchr(entry->name, '\\', entry->name_length))
        return true;
    hge_buffer_truncate(room, 0);
    for (const char *at = entry->name, *end = at + entry->name_length; at < end;) {
        const char byte = escaped_byte(at, end);
        hge_buffer_add(room, byte ? &byte : at, 1);
        at += byte ? ESCAPE_LENGTH : 1;
    }
    entry->name = room->data;
    entry->name_length = room->length;
    return !room->failed;
}

bool hge_entries_parse(Scanner scanner, StringVisitor visit, void *user)
{
    bool going = true;
    Buffer name = {0}, value = {0};
    for (hge_scan_filler(&scanner); going && *scanner.at; hge_scan_filler(&scanner)) {
        StringEntry entry;
        if (read_entry(&scanner, &entry, &value))
            going = !value.failed && unescape_name(&entry, &name) && visit(&entry, user);
        else
            skip_to_next_entry(&scanner);
    }
    hge_buffer_free(&name);
    hge_buffer_free(&value);
    return going;
}

bool hge_strings_parse(const char *file, const char *text, StringVisitor visit, void *user)
{
    Scanner scanner = hge_scanner_make(file, text);
    return hge_scan_header(&scanner, "[HGESTRINGTABLE]", "string table") &&
           hge_entries_parse(scanner, visit, user);
}

bool hge_add_quoted(Buffer *out, const char *text)
{
    hge_buffer_add_char(out, '"');
    for (; *text; text++) {
        if (strchr("\"\\\n", *text))
            hge_buffer_add_char(out, '\\');
        hge_buffer_add_char(out, (char)(*text == '\n' ? 'n' : *text));
    }
    return hge_buffer_add_char(out, '"');
}

bool hge_add_entry(Buffer *out, const char *name, const char *text)
{
    for (const char *end = name + strlen(name); name < end;) {
        const bool is_special =
            (unsigned char)*name < ' ' || strchr(name_stops, *name) || escaped_byte(name, end);
        size_t escaped = is_special ? 1 : hge_blank_length(name);
        if (!escaped)
            hge_buffer_add_char(out, *name++);
        for (; escaped; escaped--)
            hge_buffer_printf(out, "\\x%02X", (unsigned char)*name++);
    }
    return hge_buffer_add_string(out, " = ") && hge_add_quoted(out, text) &&
           hge_buffer_add_char(out, '\n');
}
