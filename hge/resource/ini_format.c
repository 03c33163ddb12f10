#include "hge/resource/ini_format.h"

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

static Found search(const char *text, const char *section, const char *name)
{
    Found found = {0};
    bool in_section = false;
    for (const char *line = text, *end; *line; line = end + (*end == '\n')) {
        end = line + strcspn(line, "\n");
        Slice content = trimmed(line, end);
        size_t length = (size_t)(content.end - content.start);
        if (length == 0 || *content.start == ';')
            continue;
        const char *close = *content.start == '[' ? memchr(content.start, ']', length) : NULL;
        const char *equals = close ? NULL : memchr(content.start, '=', length);
        if (close)
            in_section = same_word(trimmed(content.start + 1, close), trimmed_string(section));
        if (in_section)
            found.section_end = end;
        if (in_section && equals && same_word(trimmed(content.start, equals), trimmed_string(name)))
            return (Found){end, line, end, trimmed(equals + 1, end)};
    }
    return found;
}

const char *hge_ini_find(const char *text, const char *section, const char *name, size_t *length)
{
    Slice value = search(text, section, name).value;
    if (!value.start)
        return NULL;
    size_t quotes = is_quoted(value);
    *length = (size_t)(value.end - value.start) - 2 * quotes;
    return value.start + quotes;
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
