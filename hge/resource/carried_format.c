#include "hge/resource/carried.h"

#include "hge/base/number.h"
#include "hge/base/utf8.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum {
    FIRST_CARRYING_VERSION = 2
};

bool hge_carried_name_is_safe(const char *name)
{
    for (const char *part = name;; part += strcspn(part, "/") + 1) {
        const size_t length = strcspn(part, "/");
        if (strspn(part, ". ") >= length || strcspn(part, "\\:") < length)
            return false;
        if (!part[length])
            return true;
    }
}

// Only printable ASCII is written as it is, so no editor or decoder can change the bytes.
static void add_quoted(Buffer *line, const char *bytes, size_t size)
{
    static const char digits[] = "0123456789ABCDEF";
    hge_buffer_add_string(line, " \"");
    for (size_t i = 0; i < size; i++) {
        const unsigned char byte = (unsigned char)bytes[i];
        if (byte == '\n' || byte == '"' || byte == '\\')
            hge_buffer_add(line, (char[]){'\\', (char)(byte == '\n' ? 'n' : byte)}, 2);
        else if (byte < ' ' || byte > '~')
            hge_buffer_add(line, (char[]){'\\', 'x', digits[byte >> 4], digits[byte & 15]}, 4);
        else
            hge_buffer_add_char(line, bytes[i]);
    }
    hge_buffer_add_char(line, '"');
}

bool hge_carried_format(Buffer *line, const CarriedFile *file)
{
    hge_buffer_add_string(line, "file");
    add_quoted(line, file->name, strlen(file->name));
    add_quoted(line, file->data, file->size);
    return hge_buffer_add_char(line, '\n');
}

static char take_byte(Scanner *scanner)
{
    const char *at = scanner->at++;
    if (*at != '\\' || !at[1] || at[1] == '\n')
        return *at;
    scanner->at++;
    if (at[1] != 'x' || !isxdigit((unsigned char)at[2]) || !isxdigit((unsigned char)at[3]))
        return (char)(at[1] == 'n' ? '\n' : at[1]);
    scanner->at += 2;
    return (char)strtoul((char[]){at[2], at[3], '\0'}, NULL, 16);
}

static char *read_quoted(Scanner *scanner, const char *what, Arena *memory, size_t *size)
{
    hge_scan_blanks(scanner);
    bool whole = hge_scan_accept(scanner, '"') || hge_scan_expected(scanner, what);
    Buffer bytes = {0};
    while (whole && !hge_scan_accept(scanner, '"')) {
        whole = *scanner->at && *scanner->at != '\n'
                    ? hge_buffer_add_char(&bytes, take_byte(scanner))
                    : hge_scan_expected(scanner, "a closing quote");
    }
    *size = bytes.length;
    char *kept = whole ? hge_arena_copy_text(memory, hge_buffer_text(&bytes), *size) : NULL;
    hge_buffer_free(&bytes);
    return kept;
}

static bool read_file_line(Scanner *scanner, CarriedFiles *carried)
{
    hge_scan_blanks(scanner);
    const Place place = hge_scan_place(scanner);
    CarriedFile file = {0};
    file.name = read_quoted(scanner, "the file's name in quotes", &carried->memory, &file.size);
    if (!file.name)
        return false;
    if (!hge_carried_name_is_safe(file.name) || strlen(file.name) != file.size) {
        hge_error_at(place, "a replay can hold only files inside the player's folder, not '%.200s'",
                     file.name);
        return false;
    }
    file.data = read_quoted(scanner, "the file's content in quotes", &carried->memory, &file.size);
    return file.data &&
           (hge_scan_line_is_done(scanner) || *scanner->at == '#' ||
            hge_scan_expected(scanner, "the end of the line")) &&
           ARRAY_PUSH(carried->files, file);
}

static bool accept_word(Scanner *scanner, const char *word)
{
    const char *rest = hge_after_prefix(scanner->at, word);
    if (!rest || (*rest && *rest != '\n' && !hge_blank_length(rest)))
        return false;
    scanner->at = rest;
    hge_scan_blanks(scanner);
    return true;
}

bool hge_carried_parse(const char *path, const char *text, CarriedFiles *carried)
{
    bool clean = true;
    for (Scanner scanner = hge_scanner_make(path, text); *scanner.at; hge_scan_advance(&scanner)) {
        hge_scan_blanks(&scanner);
        int version = 0;
        if (accept_word(&scanner, "file")) {
            carried->is_complete = true;
            clean &= read_file_line(&scanner, carried);
        } else if (accept_word(&scanner, "version")) {
            hge_parse_int(&scanner.at, 1, INT_MAX, &version);
            carried->is_complete |= version >= FIRST_CARRYING_VERSION;
        }
        hge_scan_rest_of_line(&scanner);
    }
    return clean;
}

void hge_carried_free(CarriedFiles *carried)
{
    ARRAY_FREE(carried->files);
    hge_arena_free(&carried->memory);
    carried->is_complete = false;
}
