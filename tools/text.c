#include "text.h"

#include "tool.h"

#include <ctype.h>
#include <search.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *checked(void *memory)
{
    if (!memory) {
        fail(NULL, "out of memory");
        exit(EXIT_FAULTS);
    }
    return memory;
}

void *allocate(size_t count, size_t size)
{
    return checked(calloc(count ? count : 1, size));
}

void *reallocate(void *memory, size_t count, size_t size)
{
    return checked(count < SIZE_MAX / size ? realloc(memory, (count ? count : 1) * size) : NULL);
}

static int compare(const void *a, const void *b)
{
    return strcmp(a, b);
}

const char *keep(const char *text, bool *is_new)
{
    static void *tree;
    char *copy = checked(strdup(text));
    const char *kept = *(char *const *)checked(tsearch(copy, &tree, compare));
    if (is_new)
        *is_new = kept == copy;
    if (kept != copy)
        free(copy);
    return kept;
}

static void make_room(Text *text, size_t more)
{
    if (text->data && text->length + more < text->capacity)
        return;
    text->capacity = 2 * text->length + more + 1;
    text->data = reallocate(text->data, text->capacity, 1);
}

void text_add(Text *text, const void *bytes, size_t length)
{
    make_room(text, length);
    if (length)
        memcpy(text->data + text->length, bytes, length);
    text->data[text->length += length] = '\0';
}

HGE_PRINTF(2, 0) static void text_vprintf(Text *text, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(NULL, 0, format, arguments);
    size_t room = length > 0 ? (size_t)length : 0;
    make_room(text, room);
    vsnprintf(text->data + text->length, room + 1, format, again);
    text->data[text->length += room] = '\0';
    va_end(again);
}

void text_printf(Text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(text, format, arguments);
    va_end(arguments);
}

void text_free(Text *text)
{
    free(text->data);
    *text = (Text){0};
}

const char *kept_printf(const char *format, ...)
{
    Text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&text, format, arguments);
    va_end(arguments);
    const char *kept = keep(text.data, NULL);
    text_free(&text);
    return kept;
}

void list_add(List *list, const char *item)
{
    // Room doubles at each power of two.
    if ((list->count & (list->count - 1)) == 0)
        list->items = reallocate(list->items, 2 * (size_t)list->count + 2, sizeof *list->items);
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

bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

bool has_extension(const char *path, const char *extension)
{
    size_t length = strlen(path), wanted = strlen(extension);
    for (size_t i = 0; wanted <= length && i < wanted; i++) {
        if (tolower((unsigned char)path[length - wanted + i]) != extension[i])
            return false;
    }
    return wanted <= length;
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
    Text quoted = {0};
    text_add(&quoted, "'", 1);
    for (const char *at = word; *at; at++) {
        is_plain &= isalnum((unsigned char)*at) || strchr("_-+./", *at);
        text_add(&quoted, *at == '\'' ? "'\\''" : at, *at == '\'' ? 4 : 1);
    }
    text_add(&quoted, "'", 1);
    const char *kept = keep(is_plain ? word : quoted.data, NULL);
    text_free(&quoted);
    return kept;
}

const char *plural(int count)
{
    return count == 1 ? "" : "s";
}
