// The syntax of PO files.
#include "helpers/strings/gettext/catalogue.h"

#include "hge/base/utf8.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct Reader {
    Catalogue *catalogue;
    Scanner scanner;
    const char *code_page;
    Buffer text;
    bool has_escaped_bytes; // that are not ASCII
    bool out_of_memory;
} Reader;

static const char *kept(Reader *reader, const char *text, size_t length)
{
    const char *copy = length ? hge_arena_copy_text(&reader->catalogue->memory, text, length) : "";
    reader->out_of_memory |= !copy;
    return copy ? copy : "";
}

static bool has_fuzzy_flag(const char *line)
{
    for (size_t length; *line && *line != '\n'; line += length + !length) {
        length = strcspn(line, "#, \t\n");
        if (length == strlen("fuzzy") && strncmp(line, "fuzzy", length) == 0)
            return true;
    }
    return false;
}

static Message read_comments(Reader *reader)
{
    static const Message blank = {.context = "", .id = "", .plural_id = "", .stamp = ""};
    Message message = blank;
    Scanner *scanner = &reader->scanner;
    for (hge_scan_filler(scanner); *scanner->at == '#'; hge_scan_filler(scanner)) {
        const char *stamp = hge_after_prefix(scanner->at, PO_STAMP_COMMENT);
        if (scanner->at[1] == '~') // what stood above was an obsolete entry's
            message = blank;
        else if (scanner->at[1] == ',')
            message.is_fuzzy |= has_fuzzy_flag(scanner->at);
        else if (stamp)
            message.stamp = kept(reader, stamp, strcspn(stamp, "\n"));
        hge_scan_rest_of_line(scanner);
    }
    return message;
}

// Starts after the backslash. A byte may be given as \303 or \xC3.
static bool read_escape(Reader *reader)
{
    static const char letters[] = "ntrabfv", meanings[] = "\n\t\r\a\b\f\v";
    Scanner *scanner = &reader->scanner;
    const bool is_hex = *scanner->at == 'x';
    const char *start = scanner->at + is_hex, *letter = strchr(letters, *scanner->at);
    char digits[4] = "";
    for (int i = 0; i < 3 - is_hex && start[i] &&
                    strchr(is_hex ? "0123456789abcdefABCDEF" : "01234567", start[i]);
         i++)
        digits[i] = start[i];
    if (!*digits) {
        const char *meaning = letter ? &meanings[letter - letters] : scanner->at;
        scanner->at++;
        return hge_buffer_add_char(&reader->text, *meaning);
    }
    const long byte = strtol(digits, NULL, is_hex ? 16 : 8);
    if (byte < 1 || byte > 0xFF) {
        hge_error_at(hge_scan_place(scanner), "a string cannot have the byte \\%s%s",
                     is_hex ? "x" : "", digits);
        return false;
    }
    scanner->at = start + strlen(digits);
    reader->has_escaped_bytes |= byte >= 0x80;
    return hge_buffer_add_char(&reader->text, (char)byte);
}

// The rest of the file is UTF-8 by now, but escaped bytes are still in its charset.
static bool convert_escaped_bytes(Reader *reader, Place place)
{
    Buffer converted = {0};
    const char *charset = *reader->code_page ? reader->code_page : "UTF-8";
    const bool is_text =
        hge_convert(charset, "UTF-8", reader->text.data, reader->text.length, &converted);
    if (!is_text)
        hge_error_at(place, "the escaped bytes of this string are not in the file's charset, %s",
                     charset);
    hge_buffer_free(&reader->text);
    reader->text = converted;
    return is_text;
}

static bool read_string(Reader *reader, const char **string)
{
    Scanner *scanner = &reader->scanner;
    hge_buffer_truncate(&reader->text, 0);
    reader->has_escaped_bytes = false;
    hge_scan_filler(scanner);
    const Scanner start = *scanner;
    if (*scanner->at != '"')
        return hge_scan_expected(scanner, "text in quotes");
    for (; hge_scan_accept(scanner, '"'); hge_scan_filler(scanner)) {
        while (!hge_scan_accept(scanner, '"')) {
            const size_t plain = strcspn(scanner->at, "\"\\\n");
            hge_buffer_add(&reader->text, scanner->at, plain);
            scanner->at += plain;
            const bool is_escape = hge_scan_accept(scanner, '\\');
            if (*scanner->at == '\n' || !*scanner->at)
                return hge_scan_expected(scanner, "a closing quote");
            if (is_escape && !read_escape(reader))
                return false;
        }
    }
    if (reader->text.failed ||
        (reader->has_escaped_bytes && !convert_escaped_bytes(reader, hge_scan_place(&start))))
        return false;
    *string = kept(reader, reader->text.data, reader->text.length);
    return true;
}

static bool accept_keyword(Scanner *scanner, const char *keyword)
{
    Scanner ahead = *scanner;
    const size_t length = strlen(keyword);
    if (strncmp(scanner->at, keyword, length) != 0 || hge_scan_word(&ahead, "\"") != length)
        return false;
    *scanner = ahead;
    return true;
}

static bool read_field(Reader *reader, const char *keyword, const char **string)
{
    return accept_keyword(&reader->scanner, keyword) ? read_string(reader, string)
                                                     : hge_scan_expected(&reader->scanner, keyword);
}

static bool read_plural_texts(Reader *reader, Message *message)
{
    do {
        if (message->text_count == MOST_PLURAL_FORMS) {
            hge_error_at(hge_scan_place(&reader->scanner),
                         "this entry has more than the limit of %d plural forms",
                         MOST_PLURAL_FORMS);
            return false;
        }
        char keyword[24];
        snprintf(keyword, sizeof keyword, "msgstr[%d]", message->text_count);
        if (!read_field(reader, keyword, &message->texts[message->text_count++]))
            return false;
    } while (hge_after_prefix(reader->scanner.at, "msgstr["));
    return true;
}

static bool read_message(Reader *reader, Message *message)
{
    Scanner *scanner = &reader->scanner;
    if ((accept_keyword(scanner, "msgctxt") && !read_string(reader, &message->context)) ||
        !read_field(reader, "msgid", &message->id))
        return false;
    const bool is_plural = accept_keyword(scanner, "msgid_plural");
    if (is_plural && !read_string(reader, &message->plural_id))
        return false;
    message->place = hge_scan_place(scanner);
    if (is_plural)
        return read_plural_texts(reader, message);
    message->text_count = 1;
    return read_field(reader, "msgstr", &message->texts[0]);
}

// Up to a comment or a blank line, which is where gettext's tools start an entry.
static void skip_message(Scanner *scanner)
{
    do {
        hge_scan_rest_of_line(scanner);
        hge_scan_advance(scanner);
    } while (!hge_scan_line_is_done(scanner) && *scanner->at != '#');
}

bool hge_po_parse(Catalogue *catalogue, Scanner scanner, const char *code_page)
{
    Reader reader = {.catalogue = catalogue, .scanner = scanner, .code_page = code_page};
    bool going = true;
    for (Message message; going && (message = read_comments(&reader), *reader.scanner.at);) {
        if (!read_message(&reader, &message)) {
            // With a fault in its first entry, it is some other kind of file.
            going = catalogue->messages.count || catalogue->header.text_count;
            skip_message(&reader.scanner);
        } else if (*message.context || *message.id) {
            going = ARRAY_PUSH(catalogue->messages, message);
        } else if (!catalogue->header.text_count) {
            catalogue->header = message;
        }
        going = going && !reader.out_of_memory && !reader.text.failed;
    }
    hge_buffer_free(&reader.text);
    return going;
}
