#include "hge/base/text.h"

#include "hge/base/file.h"
#include "hge/base/memory.h"
#include "hge/base/utf8.h"

#include <stdio.h>
#include <string.h>

// The length of the start of `bytes` that is UTF-8.
static size_t utf8_length(const char *bytes, size_t size)
{
    size_t at = 0;
    for (size_t length = 1; at < size && length; at += length) {
        char sequence[5] = "";
        if ((unsigned char)bytes[at] >= 0x80)
            memcpy(sequence, bytes + at, size - at < 4 ? size - at : 4);
        length = *sequence ? hge_utf8_decode(sequence, &(uint32_t){0}) : 1;
    }
    return at;
}

// Where the character after the first `length` bytes of a UTF-8 text is.
static Place place_after(const char *name, const char *text, size_t length)
{
    Place place = {name, 1, 1};
    for (size_t i = 0; i < length; i++) {
        if (text[i] == '\n' || (text[i] == '\r' && text[i + 1] != '\n'))
            place = (Place){name, place.line + 1, 1};
        else
            place.column += (text[i] & 0xC0) != 0x80;
    }
    return place;
}

// A mark decides, then a declaration, then the game's default for what is not UTF-8.
static bool find_encoding(const char *name, const char *bytes, size_t size, TextForm *form)
{
    const int line = hge_find_declared_encoding(bytes, size, form->encoding);
    if (!line && utf8_length(bytes, size) < size)
        snprintf(form->encoding, sizeof form->encoding, "%s", hge_default_encoding());
    if (!line || hge_encoding_is_known(form->encoding))
        return true;
    hge_error_at((Place){name, line, 1},
                 "'%s' is no encoding that is known here; try one like windows-1252 or GBK",
                 form->encoding);
    return false;
}

static bool convert(const char *name, const char *bytes, size_t size, const char *encoding,
                    Buffer *text)
{
    if (!*encoding)
        return hge_buffer_add(text, bytes, size);
    if (hge_convert(encoding, "UTF-8", bytes, size, text))
        return hge_buffer_reserve(text, 0);
    if (!text->failed)
        hge_error_at(place_after(name, text->data, text->length),
                     "the text here is not in %s; is the file's encoding another?", encoding);
    return false;
}

// Turns every line ending into "\n", and notes the first kind.
static bool tidy(const char *name, Buffer *buffer, TextForm *form)
{
    char *text = buffer->data;
    size_t length = buffer->length, kept = 0;
    // Old editors end a file with Ctrl+Z, and a crash can leave zeros there.
    while (length && (text[length - 1] == '\0' || text[length - 1] == 0x1A))
        length--;
    if (strlen(text) < length) {
        hge_error_at((Place){name, place_after(name, text, strlen(text)).line, 0},
                     "this is not a text file: it has a zero byte; if it is UTF-16 with no "
                     "byte-order mark, save it as UTF-8");
        return false;
    }
    const char *first = text + strcspn(text, "\r\n");
    form->line_end = *first != '\r' ? "\n" : (first[1] == '\n' ? "\r\n" : "\r");
    for (size_t i = 0; i < length; i++) {
        if (text[i] != '\r' || text[i + 1] != '\n')
            text[kept++] = (char)(text[i] == '\r' ? '\n' : text[i]);
    }
    hge_buffer_truncate(buffer, kept);
    return true;
}

static void check_utf8(const char *name, const Buffer *text)
{
    const size_t good = utf8_length(text->data, text->length);
    if (good < text->length)
        hge_error_at(place_after(name, text->data, good),
                     "byte 0x%02X is not UTF-8; save the file as UTF-8, or declare its "
                     "encoding near the top, as in '; encoding: windows-1252'",
                     (unsigned char)text->data[good]);
}

char *hge_text_decode(const char *name, const void *data, size_t size, bool raw_bytes,
                      TextForm *form)
{
    size_t start;
    const char *marked = hge_marked_encoding(data, size, &start);
    TextForm found = {.has_mark = marked};
    if (marked && strcmp(marked, "UTF-8") != 0)
        snprintf(found.encoding, sizeof found.encoding, "%s", marked);
    Buffer text = {0};
    if (!hge_check_file_size(name, size, MAX_TEXT_SIZE) ||
        (!marked && !raw_bytes && !find_encoding(name, data, size, &found)) ||
        !convert(name, size ? (const char *)data + start : "", size - start, found.encoding,
                 &text) ||
        !tidy(name, &text, &found)) {
        hge_buffer_free(&text);
        return NULL;
    }
    if (!raw_bytes)
        check_utf8(name, &text);
    if (form)
        *form = found;
    return hge_buffer_take(&text);
}

bool hge_text_encode(const char *name, const char *text, const TextForm *form, Buffer *out)
{
    Buffer whole = {0};
    if (form->has_mark)
        hge_buffer_add_utf8(&whole, 0xFEFF);
    while (*text) {
        const size_t length = strcspn(text, "\n");
        hge_buffer_add(&whole, text, length);
        text += length;
        if (*text && *text++)
            hge_buffer_add_string(&whole, form->line_end);
    }
    const bool encoded =
        !whole.failed &&
        (*form->encoding ? hge_convert("UTF-8", form->encoding, whole.data, whole.length, out)
                         : hge_buffer_add(out, whole.data, whole.length));
    if (!encoded && !whole.failed && !out->failed)
        hge_error_in(name,
                     "its encoding, %s, lacks a character of the new text; save the file as UTF-8",
                     form->encoding);
    hge_buffer_free(&whole);
    return encoded;
}
