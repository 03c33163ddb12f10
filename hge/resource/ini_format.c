#include "hge/resource/ini_format.h"

#include "hge/base/memory.h"
#include "hge/base/text.h"
#include "hge/base/utf8.h"

#include <string.h>

typedef struct Slice {
    const char *start, *end;
} Slice;

static Slice trimmed(const char *start, const char *end)
{
    while (start < end && hge_blank_length(start))
        start += hge_blank_length(start);
    Slice slice = {start, start};
    while (start < end) {
        size_t blank = hge_blank_length(start);
        start += blank ? blank : 1;
        slice.end = blank ? slice.end : start;
    }
    return slice;
}

static Slice trimmed_string(const char *text)
{
    return trimmed(text, text + strlen(text));
}

static bool same_word(Slice a, Slice b)
{
    while (a.start < a.end && b.start < b.end) {
        if (hge_fold_case(hge_utf8_next(&a.start)) != hge_fold_case(hge_utf8_next(&b.start)))
            return false;
    }
    return a.start >= a.end && b.start >= b.end;
}

static bool is_quoted(Slice value)
{
    return value.end - value.start >= 2 && (*value.start == '"' || *value.start == '\'') &&
           value.end[-1] == *value.start;
}

typedef struct Found {
    const char *section_end; // where a new key would go; NULL if there is no such section
    const char *line;        // the key's; NULL if there is none
    const char *line_end;
    Slice value;
} Found;

// A line is a section's heading, a key with its value, or neither.
typedef struct Line {
    const char *end;
    bool is_blank; // or a comment
    Slice section, key, value;
} Line;

static Line read_line(const char *start)
{
    Line line = {.end = start + strcspn(start, "\n")};
    const Slice content = trimmed(start, line.end);
    const size_t length = (size_t)(content.end - content.start);
    line.is_blank = length == 0 || *content.start == ';';
    const char *close = *content.start == '[' ? memchr(content.start, ']', length) : NULL;
    const char *equals = close || line.is_blank ? NULL : memchr(content.start, '=', length);
    if (close)
        line.section = trimmed(content.start + 1, close);
    if (equals) {
        line.key = trimmed(content.start, equals);
        line.value = trimmed(equals + 1, line.end);
    }
    return line;
}

static const char *after(const Line *line)
{
    return line->end + (*line->end == '\n');
}

static Found search(const char *text, const char *section, const char *name)
{
    Found found = {0};
    bool in_section = false;
    for (Line line; *text; text = after(&line)) {
        line = read_line(text);
        if (line.section.start)
            in_section = same_word(line.section, trimmed_string(section));
        if (in_section && !line.is_blank)
            found.section_end = line.end;
        if (in_section && line.key.start && same_word(line.key, trimmed_string(name)))
            return (Found){line.end, text, line.end, line.value};
    }
    return found;
}

static Slice unquoted(Slice value)
{
    return is_quoted(value) ? (Slice){value.start + 1, value.end - 1} : value;
}

static char *copy_of(Arena *memory, Slice slice)
{
    return hge_arena_copy_text(memory, slice.start, (size_t)(slice.end - slice.start));
}

const char *hge_ini_find(const char *text, const char *section, const char *name, size_t *length)
{
    Slice value = search(text, section, name).value;
    if (!value.start)
        return NULL;
    value = unquoted(value);
    *length = (size_t)(value.end - value.start);
    return value.start;
}

// A line break ends each word, as no word in a file has one.
static bool add_folded(Buffer *key, Slice word)
{
    while (word.start < word.end)
        hge_buffer_add_utf8(key, hge_fold_case(hge_utf8_next(&word.start)));
    return hge_buffer_add_char(key, '\n');
}

static bool index_line(IniIndex *index, const char *key, Slice value)
{
    if (hge_map_get(&index->values, key))
        return true;
    const char *kept_key = hge_arena_copy_text(&index->memory, key, strlen(key));
    char *kept = kept_key ? copy_of(&index->memory, unquoted(value)) : NULL;
    return kept && hge_map_put(&index->values, kept_key, kept);
}

bool hge_ini_index(IniIndex *index, const char *text)
{
    Buffer key = {0};
    size_t section_length = 0;
    bool going = true;
    for (Line line; going && *text; text = after(&line)) {
        line = read_line(text);
        if (line.section.start) {
            hge_buffer_truncate(&key, 0);
            going = add_folded(&key, line.section);
            section_length = key.length;
        } else if (line.key.start && section_length) {
            hge_buffer_truncate(&key, section_length);
            going = add_folded(&key, line.key) && index_line(index, key.data, line.value);
        }
    }
    hge_buffer_free(&key);
    return going;
}

void hge_ini_index_free(IniIndex *index)
{
    hge_map_free(&index->values);
    hge_arena_free(&index->memory);
}

const char *hge_ini_look_up(const IniIndex *index, const char *section, const char *name)
{
    char room[256];
    Buffer key = BUFFER_ON(room);
    const char *value =
        add_folded(&key, trimmed_string(section)) && add_folded(&key, trimmed_string(name))
            ? hge_map_get(&index->values, key.data)
            : NULL;
    hge_buffer_free(&key);
    return value;
}

static bool check_writable(const char *section, const char *name, const char *value)
{
    Slice key = trimmed_string(name);
    if (strpbrk(section, "]\r\n"))
        hge_error("an ini section cannot have ']' or a line break in it: '%s'", section);
    else if (key.start == key.end || strchr(";[", *key.start) || strpbrk(name, "=\r\n"))
        hge_error(
            "an ini name cannot be empty, start with ';' or '[', or have '=' or a line break: '%s'",
            name);
    else if (value && strpbrk(value, "\r\n\x1A"))
        hge_error("the ini value of '%s' cannot have a line break in it", name);
    else
        return true;
    return false;
}

static void add_value(Buffer *out, const char *value)
{
    Slice bare = trimmed_string(value);
    bool needs_quotes = (size_t)(bare.end - bare.start) != strlen(value) || is_quoted(bare);
    hge_buffer_printf(out, needs_quotes ? "\"%s\"" : "%s", value);
}

bool hge_ini_edit(const char *text, const char *section, const char *name, const char *value,
                  Buffer *out)
{
    if (!check_writable(section, name, value))
        return false;
    Found found = search(text, section, name);
    // A key's later duplicates would come to light, so they go too.
    for (; !value && found.line; found = search(out->data, section, name)) {
        Buffer rest = {0};
        hge_buffer_add(&rest, text, (size_t)(found.line - text));
        bool copied = hge_buffer_add_string(&rest, found.line_end + (*found.line_end == '\n'));
        hge_buffer_free(out);
        *out = rest;
        text = out->data;
        if (!copied)
            return false;
    }
    if (!value)
        return out->data || hge_buffer_add_string(out, text);

    const char *end = text + strlen(text);
    const char *cut =
        found.line ? found.value.start : (found.section_end ? found.section_end : end);
    hge_buffer_add(out, text, (size_t)(cut - text));
    if (!found.section_end)
        hge_buffer_printf(out, "%s[%s]", end > text && end[-1] != '\n' ? "\n" : "", section);
    if (!found.line)
        hge_buffer_printf(out, "\n%s=", name);
    add_value(out, value);
    return hge_buffer_add_string(out, found.line ? found.line_end : (*cut ? cut : "\n"));
}

bool hge_ini_add_missing(const char *text, const char *other, Buffer *out)
{
    Arena memory = {0};
    const char *section = NULL;
    bool going = hge_buffer_add_string(out, text);
    for (Line line; going && *other; other = after(&line)) {
        line = read_line(other);
        if (line.section.start)
            going = (section = copy_of(&memory, line.section)) != NULL;
        if (!section || line.key.start == line.key.end)
            continue;
        const char *name = copy_of(&memory, line.key),
                   *value = copy_of(&memory, unquoted(line.value));
        going = name && value;
        Buffer edited = {0};
        if (going && !search(hge_buffer_text(out), section, name).line &&
            hge_ini_edit(hge_buffer_text(out), section, name, value, &edited)) {
            const Buffer older = *out;
            *out = edited;
            edited = older;
        }
        hge_buffer_free(&edited);
    }
    hge_arena_free(&memory);
    return going;
}
