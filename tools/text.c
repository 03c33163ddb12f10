#include "text.h"

#include "hge/base/map.h"
#include "hge/base/utf8.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

const char *keep(const char *text, bool *is_new)
{
    static Map texts;
    char *kept = hge_map_get(&texts, text);
    if (is_new)
        *is_new = !kept;
    if (!kept) {
        kept = hge_copy_string(text);
        hge_map_put(&texts, kept, kept);
    }
    return kept;
}

const char *kept_printf(const char *format, ...)
{
    Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    hge_buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    const char *kept = keep(text.data, NULL);
    hge_buffer_free(&text);
    return kept;
}

void list_add(List *list, const char *item)
{
    // Room doubles at each power of two.
    if ((list->count & (list->count - 1)) == 0)
        list->items = hge_realloc(list->items, 2 * (size_t)list->count + 2, sizeof *list->items);
    list->items[list->count++] = keep(item, NULL);
    list->items[list->count] = NULL;
}

bool list_has(const List *list, const char *item)
{
    for (int i = 0; i < list->count; i++) {
        if (strcmp(list->items[i], item) == 0)
            return true;
    }
    return false;
}

static int compare_items(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

void list_sort(List *list)
{
    if (list->count)
        qsort(list->items, (size_t)list->count, sizeof *list->items, compare_items);
}

void list_free(List *list)
{
    free(list->items);
    *list = (List){0};
}

const char *lower_case(const char *text)
{
    Buffer lower = {0};
    while (*text) {
        const char *start = text;
        const uint32_t character = hge_utf8_next(&text),
                       folded = character == '\\' ? '/' : hge_fold_case(character);
        if (folded == character) // which keeps bytes that are not UTF-8
            hge_buffer_add(&lower, start, (size_t)(text - start));
        else
            hge_buffer_add_utf8(&lower, folded);
    }
    const char *kept = keep(hge_buffer_text(&lower), NULL);
    hge_buffer_free(&lower);
    return kept;
}

bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

bool has_extension(const char *path, const char *extension)
{
    size_t length = strlen(path), wanted = strlen(extension);
    return wanted <= length && hge_equal_ignoring_case(path + length - wanted, extension);
}

const char *file_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return keep(slash ? slash + 1 : path, NULL);
}

const char *folder_of(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? kept_printf("%.*s", slash == path ? 1 : (int)(slash - path), path) : ".";
}

const char *without_extension(const char *path)
{
    const char *name = file_name(path), *dot = strrchr(name, '.');
    return kept_printf("%.*s", (int)(strlen(path) - (dot && dot > name ? strlen(dot) : 0)), path);
}

const char *shell_quoted(const char *word)
{
    bool is_plain = *word;
    Buffer quoted = {0};
    hge_buffer_add(&quoted, "'", 1);
    for (const char *at = word; *at; at++) {
        is_plain &= isalnum((unsigned char)*at) || strchr("_-+./", *at);
        hge_buffer_add(&quoted, *at == '\'' ? "'\\''" : at, *at == '\'' ? 4 : 1);
    }
    hge_buffer_add(&quoted, "'", 1);
    const char *kept = keep(is_plain ? word : quoted.data, NULL);
    hge_buffer_free(&quoted);
    return kept;
}

const char *html_escaped(const char *text)
{
    Buffer out = {0};
    while (*text) {
        const uint32_t character = hge_utf8_next(&text);
        if (character < 0x7F && strchr("<>&\"'", (int)character))
            hge_buffer_printf(&out, "&#%d;", (int)character);
        else if (character == 0xFFFC) // an icon
            hge_buffer_add_string(&out, "▣");
        else if (character < ' ' && character != '\n' && character != '\t')
            hge_buffer_add_utf8(&out, 0x2400 + character); // its picture
        else
            hge_buffer_add_utf8(&out, character);
    }
    const char *kept = keep(hge_buffer_text(&out), NULL);
    hge_buffer_free(&out);
    return kept;
}

const char *json_quoted(const char *text)
{
    Buffer out = {0};
    while (*text) {
        const uint32_t character = hge_utf8_next(&text);
        if (character < ' ' || (character <= 0x7F && strchr("\"\\<\x7F", (int)character)))
            hge_buffer_printf(&out, "\\u%04x", (unsigned)character);
        else
            hge_buffer_add_utf8(&out, character);
    }
    const char *kept = kept_printf("\"%s\"", hge_buffer_text(&out));
    hge_buffer_free(&out);
    return kept;
}

const char *plural(int count)
{
    return count == 1 ? "" : "s";
}
