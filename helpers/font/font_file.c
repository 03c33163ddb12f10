// The syntax of HGE's .fnt files, and what BMFont's share with them.
#include "helpers/font/font_file.h"

#include "hge/base/common.h"
#include "hge/base/file.h"
#include "hge/base/number.h"
#include "hge/base/text.h"
#include "hge/base/utf8.h"

#include <math.h>
#include <stdlib.h>

// Moves past `key =` if that is next.
static bool accept_key(Scanner *scanner, const char *key)
{
    Scanner ahead = *scanner;
    ahead.at = hge_after_prefix(ahead.at, key);
    if (!ahead.at)
        return false;
    hge_scan_blanks(&ahead);
    if (!hge_scan_accept(&ahead, '='))
        return false;
    hge_scan_blanks(&ahead);
    *scanner = ahead;
    return true;
}

// Editors add lines of their own, but one with a rectangle in it was meant for a glyph.
static void check_other_line(Scanner *scanner)
{
    int commas = 0;
    for (const char *at = scanner->at; *at && *at != '\n'; at++)
        commas += *at == ',';
    if (commas >= 4)
        hge_warning_at(hge_scan_place(scanner),
                       "this line is ignored; a glyph's line starts with Char=");
}

bool hge_font_file_set_page(FontFile *file, int page, Place place, const char *image, size_t length)
{
    while (file->pages.count <= page) {
        if (!ARRAY_PUSH(file->pages, (FontPage){0}))
            return false;
    }
    Buffer path = {0};
    hge_buffer_add(&path, place.file, hge_folder_length(place.file));
    hge_buffer_add(&path, image, length);
    hge_free(file->pages.items[page].image);
    file->pages.items[page] = (FontPage){hge_buffer_take(&path), place.line};
    return file->pages.items[page].image != NULL;
}

static bool read_bitmap(Scanner *scanner, FontFile *file)
{
    bool quoted = hge_scan_accept(scanner, '"');
    const char *start = scanner->at, *end = start;
    while (hge_scan_word(scanner, quoted ? "\"" : ";")) {
        end = scanner->at;
        hge_scan_blanks(scanner);
    }
    if (end == start) {
        hge_scan_expected(scanner, "the name of the font's image");
        return true;
    }
    return hge_font_file_set_page(file, 0, (Place){scanner->file, scanner->line, 0}, start,
                                  (size_t)(end - start));
}

static bool read_character(Scanner *scanner, uint32_t *character)
{
    const char *at = scanner->at;
    if (*at == '"' && at[1] && at[1] != '\n') {
        at++;
        *character = hge_utf8_next(&at);
        if (*at++ != '"')
            return hge_scan_expected(scanner, "one character in quotes");
    } else if (!hge_parse_hex(&at, character) || *character > 0x10FFFF) {
        return hge_scan_expected(scanner, "a character in quotes or its hexadecimal code");
    }
    scanner->at = at;
    return true;
}

// `glyph` comes in as the previous line left it, whose pre and post a short line keeps.
static bool read_glyph(Scanner *scanner, GlyphLine *glyph)
{
    static const char *const names[] = {"the glyph's x",
                                        "the glyph's y",
                                        "the glyph's width",
                                        "the glyph's height",
                                        "the room before the glyph",
                                        "the room after the glyph"};
    enum {
        REQUIRED = 4
    };
    float *numbers[] = {&glyph->x,      &glyph->y,   &glyph->width,
                        &glyph->height, &glyph->pre, &glyph->post};
    glyph->line = scanner->line;
    if (!read_character(scanner, &glyph->character))
        return false;
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        hge_scan_blanks(scanner);
        bool has_comma = hge_scan_accept(scanner, ',');
        if (hge_scan_line_is_done(scanner) && i >= REQUIRED)
            return true;
        const char *at = scanner->at;
        double number;
        if (!has_comma && !hge_scan_line_is_done(scanner))
            return hge_scan_expected(scanner, "','");
        if (!hge_parse_number(&at, &number) || fabs(number) > 1e6 || (i < REQUIRED && number < 0))
            return hge_scan_expected(scanner, names[i]);
        scanner->at = at;
        *numbers[i] = (float)number;
    }
    return true;
}

static int compare_lines(const void *first, const void *second)
{
    const GlyphLine *a = first, *b = second;
    return a->character != b->character ? (int)a->character - (int)b->character : a->line - b->line;
}

static void drop_duplicates(FontFile *file, const char *name)
{
    GlyphLine *glyphs = file->glyphs.items;
    if (file->glyphs.count)
        qsort(glyphs, (size_t)file->glyphs.count, sizeof *glyphs, compare_lines);
    int kept = 0;
    for (int i = 0; i < file->glyphs.count; i++) {
        bool is_repeated = kept && glyphs[kept - 1].character == glyphs[i].character;
        kept -= is_repeated;
        if (is_repeated && glyphs[i].line) {
            hge_warning_at((Place){name, glyphs[i].line, 1},
                           "this character is already on line %d; this one is used",
                           glyphs[kept].line);
        }
        glyphs[kept++] = glyphs[i];
    }
    file->glyphs.count = kept;
}

static bool read_lines(Scanner *scanner, FontFile *file)
{
    GlyphLine previous = {.channel = CHANNEL_ALL};
    for (hge_scan_filler(scanner); *scanner->at; hge_scan_filler(scanner)) {
        GlyphLine glyph = previous;
        if (accept_key(scanner, "Bitmap")) {
            if (!read_bitmap(scanner, file))
                return false;
        } else if (!accept_key(scanner, "Char")) {
            check_other_line(scanner);
        } else if (read_glyph(scanner, &glyph)) {
            if (!ARRAY_PUSH(file->glyphs, glyph))
                return false;
            previous = glyph;
        }
        hge_scan_rest_of_line(scanner);
    }
    return true;
}

static bool parse_hge_font(FontFile *file, const char *name, const void *data, size_t size,
                           bool raw_bytes)
{
    char *text = hge_text_decode(name, data, size, raw_bytes, NULL);
    Scanner scanner = hge_scanner_make(name, text);
    bool parsed =
        text && hge_scan_header(&scanner, "[HGEFONT]", "font") && read_lines(&scanner, file);
    hge_free(text);
    if (parsed && !file->pages.count)
        hge_error_at((Place){name, 1, 0}, "no 'Bitmap=' line names the font's image");
    return parsed && file->pages.count;
}

bool hge_font_file_parse(FontFile *file, const char *name, const void *data, size_t size,
                         bool raw_bytes)
{
    file->is_bmfont = hge_is_bmfont(name, data, size);
    if (!(file->is_bmfont ? hge_bmfont_parse(file, name, data, size)
                          : parse_hge_font(file, name, data, size, raw_bytes)))
        return false;
    drop_duplicates(file, name);
    return true;
}

void hge_font_file_free(FontFile *file)
{
    for (int i = 0; i < file->pages.count; i++)
        hge_free(file->pages.items[i].image);
    ARRAY_FREE(file->pages);
    ARRAY_FREE(file->glyphs);
    ARRAY_FREE(file->kernings);
}
