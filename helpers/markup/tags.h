// The tags that translators write, and the marks that a table turns them into.
//
// A mark is a tag between two control characters instead of < and >. Nobody can type those, and
// they are taken out of the values of placeholders, so only a table's own text is ever markup.
#pragma once

#include "hge/base/buffer.h"
#include "hge/base/error.h"

enum {
    MARK_START = '\x02',
    MARK_END = '\x03',
    MAX_TAG_VALUE = 40, // in bytes
    MAX_TAG_DEPTH = 16  // of each kind of tag
};

// A string with none of these is the same with and without markup.
#define MARKUP_BYTES "<\x02\x03"

typedef enum TagKind {
    TAG_BOLD,
    TAG_ITALIC,
    TAG_COLOR,
    TAG_ICON,
    TAG_KINDS
} TagKind;

typedef struct Tag {
    TagKind kind;
    bool closes;
    char value[MAX_TAG_VALUE + 1];
} Tag;

// Reads a well-formed tag, or a mark, at the start of a text. Gives its length, or 0.
size_t hge_read_tag(const char *text, Tag *tag);
size_t hge_read_mark(const char *text, Tag *tag);

// Adds a tag in its usual spelling.
bool hge_add_tag(Buffer *out, const Tag *tag);

// Whether an icon or a colour may have this name.
bool hge_is_tag_value(const char *name);

// "#f80", "#ff8800" or a common name such as "orange", as 0xRRGGBB.
bool hge_read_color(const char *text, uint32_t *color);

// One string of a table, and how to learn what the table's own names for colours stand for.
typedef struct MarkupSource {
    const char *name, *text;
    Place place;
    const char *(*color_named)(const char *name, const void *user); // NULL if it has none such
    const void *user;
} MarkupSource;

// Adds the text with marks for its tags. A faulty tag is reported and stays as text. Every tag that
// is left open is closed at the end, so that it cannot reach into text that is joined on.
void hge_markup_compile(const MarkupSource *source, Buffer *out);
