#include "helpers/markup/tags.h"

#include "hge/base/common.h"
#include "hge/base/number.h"
#include "hge/base/suggest.h"
#include "hge/base/text.h"
#include "hge/base/utf8.h"

#include <stdio.h>
#include <string.h>

static const char *const tag_names[TAG_KINDS] = {"b", "i", "color", "icon"};

static const struct {
    const char *name;
    uint32_t color;
} common_colors[] = {{"black", 0x000000}, {"blue", 0x4080FF},   {"brown", 0xA06830},
                     {"cyan", 0x40E0E0},  {"gold", 0xFFC840},   {"gray", 0x909090},
                     {"green", 0x40C850}, {"grey", 0x909090},   {"orange", 0xFF9020},
                     {"pink", 0xFF80C0},  {"purple", 0xB060F0}, {"red", 0xF04040},
                     {"white", 0xFFFFFF}, {"yellow", 0xFFE840}};

static bool is_ascii_letter(char byte)
{
    return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z';
}

// strspn() with so many bytes would take most of the time that a table needs to load.
static size_t name_length(const char *text)
{
    const char *at = text;
    while (is_ascii_letter(*at) || is_digit(*at) || *at == '_' || *at == '.' || *at == '-')
        at++;
    return (size_t)(at - text);
}

bool hge_is_tag_value(const char *name)
{
    size_t length = name_length(name);
    return length && length <= MAX_TAG_VALUE && !name[length];
}

bool hge_read_color(const char *text, uint32_t *color)
{
    for (int i = 0; i < COUNT_OF(common_colors); i++) {
        if ((*text | 0x20) == *common_colors[i].name &&
            hge_equal_ignoring_case(text, common_colors[i].name)) {
            *color = common_colors[i].color;
            return true;
        }
    }
    size_t digits = *text == '#' ? strspn(++text, "0123456789abcdefABCDEF") : 0;
    if ((digits != 3 && digits != 6) || text[digits] || !hge_parse_hex(&text, color))
        return false;
    if (digits == 3)
        *color = ((*color & 0xF00) << 8 | (*color & 0xF0) << 4 | (*color & 0xF)) * 0x11;
    return true;
}

// TAG_KINDS if the word at the start of the text names no tag.
static TagKind kind_at(const char *text)
{
    for (int kind = 0; kind < TAG_KINDS; kind++) {
        const char *rest =
            (*text | 0x20) == *tag_names[kind] ? hge_after_prefix(text, tag_names[kind]) : NULL;
        if (rest && !is_ascii_letter(*rest))
            return (TagKind)kind;
    }
    return TAG_KINDS;
}

static bool takes_value(const Tag *tag)
{
    return !tag->closes && (tag->kind == TAG_COLOR || tag->kind == TAG_ICON);
}

static const char *after_spaces(const char *text)
{
    while (*text == ' ')
        text++;
    return text;
}

// Reads "=value", which may be in quotes. Gives what follows it, or NULL.
static const char *read_value(const char *at, Tag *tag)
{
    if (*at != '=')
        return NULL;
    at = after_spaces(at + 1);
    char quote = (char)(*at == '"' || *at == '\'' ? *at++ : '\0');
    size_t sign = tag->kind == TAG_COLOR && *at == '#', length = sign + name_length(at + sign);
    if (!length || length > MAX_TAG_VALUE || (quote && at[length] != quote))
        return NULL;
    memcpy(tag->value, at, length);
    return after_spaces(at + length + (quote != '\0'));
}

static size_t read_between(const char *text, char start, char end, Tag *tag)
{
    if (*text != start)
        return 0;
    const char *at = text + 1 + (text[1] == '/');
    *tag = (Tag){.kind = kind_at(at), .closes = text[1] == '/'};
    if (tag->kind == TAG_KINDS || (tag->kind == TAG_ICON && tag->closes))
        return 0;
    at = after_spaces(at + strlen(tag_names[tag->kind]));
    if (takes_value(tag) && !(at = read_value(at, tag)))
        return 0;
    at += tag->kind == TAG_ICON && *at == '/'; // as in XML
    return *at == end ? (size_t)(at + 1 - text) : 0;
}

size_t hge_read_tag(const char *text, Tag *tag)
{
    return read_between(text, '<', '>', tag);
}

size_t hge_read_mark(const char *text, Tag *tag)
{
    return read_between(text, MARK_START, MARK_END, tag);
}

static bool add_between(Buffer *out, const Tag *tag, char start, char end)
{
    char text[MAX_TAG_VALUE + sizeof "</color=>"], *at = text;
    *at++ = start;
    if (tag->closes)
        *at++ = '/';
    for (const char *name = tag_names[tag->kind]; *name; name++)
        *at++ = *name;
    if (takes_value(tag))
        *at++ = '=';
    for (const char *value = tag->value; takes_value(tag) && *value; value++)
        *at++ = *value;
    *at++ = end;
    return hge_buffer_add(out, text, (size_t)(at - text));
}

bool hge_add_tag(Buffer *out, const Tag *tag)
{
    return add_between(out, tag, '<', '>');
}

// Says why what starts like a tag is none.
static void report_faulty_tag(const MarkupSource *source, const char *text)
{
    const char *word = text + 1 + (text[1] == '/');
    size_t length = 1 + strcspn(text + 1, "<>\n");
    const bool ends = text[length] == '>';
    const TagKind kind = kind_at(word);
    const char *cause = "which is no tag; the tags are <b>, <i>, <color=...> and <icon=...>, and "
                        "<< stands for <";
    if (!ends)
        cause = "with no > to end the tag; << stands for <";
    else if (memchr(text, '{', length))
        cause = "but a placeholder cannot be a part of a tag";
    else if (kind == TAG_ICON)
        cause = "but an icon is written as <icon=name>, with a name of up to 40 letters, digits "
                "and _ . -, and no closing tag";
    else if (kind == TAG_COLOR)
        cause = "but a colour is written as <color=red>...</color> or <color=#ff8800>...</color>";
    hge_error_at(source->place, "'%s' has %.*s, %s", source->name,
                 hge_quotable_length(text, length + ends), text, cause);
}

// Puts the colour's digits in the place of its name.
static bool resolve_color(const MarkupSource *source, Tag *tag)
{
    const char *own = source->color_named(tag->value, source->user);
    uint32_t color;
    if (hge_read_color(own ? own : tag->value, &color)) {
        tag->value[0] = '#';
        for (int i = 0; i < 6; i++)
            tag->value[6 - i] = "0123456789abcdef"[color >> 4 * i & 15];
        tag->value[7] = '\0';
        return true;
    }
    Suggestion suggestion = hge_suggestion_for(tag->value);
    for (int i = 0; i < COUNT_OF(common_colors); i++)
        hge_suggestion_consider(&suggestion, common_colors[i].name);
    hge_error_at(source->place,
                 "'%s' has the colour '%s', which is not like #ff8800, and which no @color line "
                 "defines%s",
                 source->name, tag->value, suggestion.text);
    return false;
}

// Whether the tag may stand here, given how many of each kind are open.
static bool take_tag(const MarkupSource *source, Tag *tag, int open[TAG_KINDS])
{
    const char *name = tag_names[tag->kind];
    if (tag->kind == TAG_ICON)
        return true;
    if (tag->closes && !open[tag->kind]) {
        hge_error_at(source->place, "'%s' has </%s> with no <%s> before it", source->name, name,
                     name);
        return false;
    }
    if (!tag->closes && open[tag->kind] == MAX_TAG_DEPTH) {
        hge_error_at(source->place, "'%s' has more than %d <%s> tags inside each other",
                     source->name, MAX_TAG_DEPTH, name);
        return false;
    }
    if (tag->kind == TAG_COLOR && !tag->closes && !resolve_color(source, tag))
        return false;
    open[tag->kind] += tag->closes ? -1 : 1;
    return true;
}

static bool starts_like_tag(const char *text)
{
    return *text == '<' && is_ascii_letter(text[1 + (text[1] == '/')]);
}

void hge_markup_compile(const MarkupSource *source, Buffer *out)
{
    int open[TAG_KINDS] = {0};
    bool has_fault = false; // one is enough to report: the others mostly follow from it
    for (const char *at = source->text; *at;) {
        size_t length = strcspn(at, MARKUP_BYTES);
        if (length) {
            hge_buffer_add(out, at, length);
            at += length;
            continue;
        }
        Tag tag;
        length = hge_read_tag(at, &tag);
        if (length && (!has_fault || (tag.closes && open[tag.kind])) &&
            take_tag(source, &tag, open)) {
            add_between(out, &tag, MARK_START, MARK_END);
            at += length;
            continue;
        }
        if (!has_fault && !length && starts_like_tag(at))
            report_faulty_tag(source, at);
        has_fault |= starts_like_tag(at);
        if (*at == '<')
            hge_buffer_add_char(out, *at);
        at += at[0] == '<' && at[1] == '<' ? 2 : 1;
    }
    for (int kind = 0; kind < TAG_KINDS; kind++) {
        if (open[kind] && !has_fault)
            hge_error_at(source->place, "'%s' lacks a </%s> to close its <%s>", source->name,
                         tag_names[kind], tag_names[kind]);
        while (open[kind]--)
            add_between(out, &(Tag){.kind = (TagKind)kind, .closes = true}, MARK_START, MARK_END);
    }
}
