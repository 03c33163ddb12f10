// Strings that last until the command ends, and lists of them. The command exits if memory runs
// out, so neither these nor base's allocations and buffers need checking.
#pragma once

#include "hge/base/buffer.h"
#include "hge/base/memory.h"

// The one copy of a text, which lasts until the command ends: equal texts have equal addresses.
// `is_new` may be NULL.
const char *keep(const char *text, bool *is_new);
const char *kept_printf(const char *format, ...) HGE_PRINTF(1, 2);

// A growing list of kept strings. All zero is empty; after any addition `items` ends in NULL.
typedef struct List {
    const char **items;
    int count;
} List;

void list_add(List *list, const char *item);
bool list_has(const List *list, const char *item);
void list_sort(List *list);
void list_free(List *list);

// In small letters and with / for \, as the library compares file names. A kept string.
const char *lower_case(const char *text);

bool starts_with(const char *text, const char *start);

// In any letter case. `extension` has its dot.
bool has_extension(const char *path, const char *extension);

// These give kept strings. Of "art/ball.png": "ball.png", "art" and "art/ball".
const char *file_name(const char *path);
const char *folder_of(const char *path);
const char *without_extension(const char *path);

// As one word for a shell, in quotes if it needs them. A kept string.
const char *shell_quoted(const char *word);

// Safe in an element and in a quoted attribute. A byte that is not UTF-8 is taken as Latin-1.
const char *html_escaped(const char *text);

// A JSON string with its quotes, which is safe in a <script> element too. Bytes are as above.
const char *json_quoted(const char *text);

const char *plural(int count);
