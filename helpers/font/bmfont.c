// AngelCode BMFont: the meaning of its records, and its binary form.
#include "helpers/font/bmfont.h"

#include "hge/base/bytes.h"
#include "hge/base/common.h"
#include "hge/base/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define LARGEST_LENGTH 1e6

enum {
    GLYPH_AND_OUTLINE = 2, // what a channel holds
    BINARY_VERSION = 3
};

static bool is_whole(double value, double lowest, double highest)
{
    return value >= lowest && value <= highest && value == floor(value);
}

bool hge_bmfont_add_common(BmReader *reader, const double values[COMMON_FIELDS])
{
    reader->file->line_height = (float)clamp_double(values[COMMON_LINE_HEIGHT], 0, LARGEST_LENGTH);
    reader->file->baseline = (float)clamp_double(values[COMMON_BASE], 0, LARGEST_LENGTH);
    reader->file->encodes_outline = values[COMMON_ALPHA_CONTENT] == GLYPH_AND_OUTLINE;
    reader->is_packed = values[COMMON_PACKED] != 0;
    return true;
}

static FontChannel channel_of(const BmReader *reader, double bits)
{
    for (FontChannel channel = CHANNEL_BLUE; reader->is_packed && channel < CHANNEL_ALL;
         channel++) {
        if (bits == 1 << channel)
            return channel;
    }
    return CHANNEL_ALL;
}

static const char *fault_of_char(const double values[CHAR_FIELDS])
{
    if (!is_whole(values[CHAR_ID], -1, 0x10FFFF))
        return "its id is no Unicode character";
    if (!is_whole(values[CHAR_PAGE], 0, MOST_FONT_PAGES - 1))
        return "its page must be from 0 to 255";
    for (int i = CHAR_X; i <= CHAR_ADVANCE; i++) {
        if (fabs(values[i]) > LARGEST_LENGTH)
            return "one of its lengths is over the limit of 1000000";
        if (i <= CHAR_HEIGHT && values[i] < 0)
            return "its x, y, width and height cannot be negative";
    }
    return NULL;
}

bool hge_bmfont_add_char(BmReader *reader, const double values[CHAR_FIELDS])
{
    const char *fault = fault_of_char(values);
    if (fault) {
        hge_error_at(reader->place, "glyph %.10g is left out: %s", values[CHAR_ID], fault);
        return true;
    }
    GlyphLine glyph = {
        .character = values[CHAR_ID] < 0 ? INVALID_CHARACTER : (uint32_t)values[CHAR_ID],
        .x = (float)values[CHAR_X],
        .y = (float)values[CHAR_Y],
        .width = (float)values[CHAR_WIDTH],
        .height = (float)values[CHAR_HEIGHT],
        .pre = (float)values[CHAR_X_OFFSET],
        .post = (float)(values[CHAR_ADVANCE] - values[CHAR_X_OFFSET] - values[CHAR_WIDTH]),
        .top = (float)values[CHAR_Y_OFFSET],
        .page = (int)values[CHAR_PAGE],
        .channel = channel_of(reader, values[CHAR_CHANNELS]),
        .line = reader->place.line};
    return ARRAY_PUSH(reader->file->glyphs, glyph);
}

bool hge_bmfont_add_kerning(BmReader *reader, const double values[KERNING_FIELDS])
{
    // Tools write pairs with the glyph for invalid characters, or with none, which never apply.
    if (!is_whole(values[KERNING_FIRST], 0, 0x10FFFF) ||
        !is_whole(values[KERNING_SECOND], 0, 0x10FFFF))
        return true;
    Kerning kerning = {
        (uint32_t)values[KERNING_FIRST], (uint32_t)values[KERNING_SECOND],
        (float)clamp_double(values[KERNING_AMOUNT], -LARGEST_LENGTH, LARGEST_LENGTH)};
    return ARRAY_PUSH(reader->file->kernings, kerning);
}

bool hge_bmfont_add_page(BmReader *reader, double id, const char *image, size_t length)
{
    if (!is_whole(id, 0, MOST_FONT_PAGES - 1))
        hge_error_at(reader->place, "a page's id must be from 0 to 255, not %.10g", id);
    else if (!length)
        hge_error_at(reader->place, "page %d names no image file", (int)id);
    else
        return hge_font_file_set_page(reader->file, (int)id, reader->place, image, length);
    return true;
}

static double read_signed16(const uint8_t *bytes)
{
    return (int16_t)read_le16(bytes);
}

static bool read_pages(BmReader *reader, const uint8_t *block, size_t size)
{
    for (size_t at = 0, page = 0; at < size && page <= MOST_FONT_PAGES; page++) {
        const char *name = (const char *)block + at, *end = memchr(name, 0, size - at);
        size_t length = end ? (size_t)(end - name) : size - at;
        if (!hge_bmfont_add_page(reader, (double)page, name, length))
            return false;
        at += length + 1;
    }
    return true;
}

static bool read_block(BmReader *reader, int type, const uint8_t *block, size_t size)
{
    enum {
        COMMON = 2,
        PAGES,
        CHARS,
        KERNINGS
    };
    enum {
        COMMON_SIZE = 15,
        CHAR_SIZE = 20,
        KERNING_SIZE = 10
    };
    // The packed flag is "bit 7", which writers count from either end.
    if (type == COMMON && size >= COMMON_SIZE) {
        return hge_bmfont_add_common(reader, (double[]){read_le16(block), read_le16(block + 2),
                                                        block[10] & 0x81, block[11]});
    }
    bool read = type != PAGES || read_pages(reader, block, size);
    for (size_t i = 0; read && type == CHARS && i + CHAR_SIZE <= size; i += CHAR_SIZE) {
        const uint8_t *at = block + i;
        read = hge_bmfont_add_char(
            reader, (double[]){(int32_t)read_le32(at), read_le16(at + 4), read_le16(at + 6),
                               read_le16(at + 8), read_le16(at + 10), read_signed16(at + 12),
                               read_signed16(at + 14), read_signed16(at + 16), at[18], at[19]});
    }
    for (size_t i = 0; read && type == KERNINGS && i + KERNING_SIZE <= size; i += KERNING_SIZE) {
        const uint8_t *at = block + i;
        read = hge_bmfont_add_kerning(
            reader, (double[]){read_le32(at), read_le32(at + 4), read_signed16(at + 8)});
    }
    return read;
}

static bool read_binary(BmReader *reader, const uint8_t *bytes, size_t size)
{
    enum {
        HEADER_SIZE = 4,
        BLOCK_HEADER_SIZE = 5
    };
    if (bytes[3] != BINARY_VERSION) {
        hge_error_at(reader->place,
                     "this is version %d of BMFont's binary form, and hge reads "
                     "version 3; export it again, or as text",
                     bytes[3]);
        return false;
    }
    for (size_t at = HEADER_SIZE, length; at < size; at += BLOCK_HEADER_SIZE + length) {
        length = size - at >= BLOCK_HEADER_SIZE ? read_le32(bytes + at + 1) : 0;
        if (size - at < BLOCK_HEADER_SIZE + (uint64_t)length) {
            hge_error_at(reader->place, "the file is cut short, in the block at byte %zu", at);
            return false;
        }
        if (!read_block(reader, bytes[at], bytes + at + BLOCK_HEADER_SIZE, length))
            return false;
    }
    return true;
}

static bool is_binary(const void *data, size_t size)
{
    return size >= 4 && memcmp(data, "BMF", 3) == 0;
}

bool hge_is_bmfont(const char *name, const void *data, size_t size)
{
    if (is_binary(data, size))
        return true;
    Attempt quiet = {.quiet = true};
    hge_attempt_begin(&quiet);
    char *text = hge_text_decode(name, data, size, true, NULL);
    hge_attempt_end(&quiet);
    bool is_text = text && hge_bmfont_starts_text(text);
    hge_free(text);
    return is_text;
}

int hge_compare_kernings(const void *first, const void *second)
{
    const Kerning *a = first, *b = second;
    return a->first != b->first ? (int)a->first - (int)b->first : (int)a->second - (int)b->second;
}

static void drop_glyphs_without_pages(FontFile *file, const char *name)
{
    bool told[MOST_FONT_PAGES] = {0};
    int kept = 0;
    for (int i = 0; i < file->glyphs.count; i++) {
        const GlyphLine *glyph = &file->glyphs.items[i];
        if (glyph->page < file->pages.count && file->pages.items[glyph->page].image) {
            file->glyphs.items[kept++] = *glyph;
        } else if (!told[glyph->page]) {
            told[glyph->page] = true;
            hge_error_at((Place){name, glyph->line, 0},
                         "the font names no page %d, so the glyphs on it are left out",
                         glyph->page);
        }
    }
    file->glyphs.count = kept;
}

bool hge_bmfont_parse(FontFile *file, const char *name, const void *data, size_t size)
{
    BmReader reader = {file, {.file = name}, false};
    // The face's name may be in the code page of whoever exported it. It is not used.
    char *text = is_binary(data, size) ? NULL : hge_text_decode(name, data, size, true, NULL);
    bool read = text ? hge_bmfont_read_text(&reader, text)
                     : is_binary(data, size) && read_binary(&reader, data, size);
    hge_free(text);
    if (!read)
        return false;
    if (!file->pages.count || !(file->line_height > 0)) {
        hge_error_in(name, file->pages.count ? "the BMFont has no 'common' line with a lineHeight"
                                             : "the BMFont has no 'page' line to name its image");
        return false;
    }
    drop_glyphs_without_pages(file, name);
    if (file->kernings.count) {
        qsort(file->kernings.items, (size_t)file->kernings.count, sizeof(Kerning),
              hge_compare_kernings);
    }
    return true;
}
