// What differs from language to language: plurals, the order of placeholders, and fonts.
#include "helpers/strings/table.h"

#include "helpers/strings/plural.h"
#include "hge/base/file.h"
#include "hge/base/text.h"

#include <hge/resource.h>

#include <string.h>

const char *hge_layer_language(const Layer *layer)
{
    const hgeNamedString *declared = *layer->language ? NULL : hge_layer_find(layer, "@language");
    return declared ? declared->string : (*layer->language ? layer->language : "en");
}

bool hge_is_setting(const char *name)
{
    const char *at = strrchr(name, '@');
    return at && (at == name || strcmp(at, "@box") == 0);
}

static const hgeNamedString *find_form(const Layer *layer, const char *name, Plural form)
{
    char room[256];
    Buffer full = BUFFER_ON(room);
    const hgeNamedString *node = hge_buffer_printf(&full, "%s.%s", name, hge_plural_names[form])
                                     ? hge_layer_find(layer, full.data)
                                     : NULL;
    hge_buffer_free(&full);
    return node;
}

const char *hgeStringTable_GetPlural(const hgeStringTable *table, const char *name, int64_t count)
{
    for (const Layer *const *layer = hge_table_chain(table); name && *layer; layer++) {
        const hgeNamedString *node =
            find_form(*layer, name, hge_plural_of(hge_layer_language(*layer), count));
        node = node ? node : find_form(*layer, name, OTHER);
        node = node ? node : hge_layer_find(*layer, name);
        if (node)
            return node->string;
    }
    return NULL;
}

// The length of the name, if a placeholder starts here.
static size_t placeholder_at(const char *text)
{
    size_t length =
        *text == '{'
            ? strspn(text + 1, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_")
            : 0;
    return length && text[1 + length] == '}' ? length : 0;
}

static bool is_doubled_brace(const char *text)
{
    return (*text == '{' || *text == '}') && text[1] == *text;
}

size_t hge_next_placeholder(const char **text)
{
    while (**text && !placeholder_at(*text))
        *text += is_doubled_brace(*text) ? 2 : 1;
    return placeholder_at(*text);
}

static const hgePlaceholder *find_value(const hgePlaceholder *values, int count, const char *name,
                                        size_t length)
{
    for (int i = 0; values && i < count; i++) {
        if (values[i].name && strncmp(values[i].name, name, length) == 0 && !values[i].name[length])
            return &values[i];
    }
    return NULL;
}

// Counts on past the room, so that nothing more is added after a cut.
static void put(char *buffer, size_t size, size_t *length, const char *text, size_t count)
{
    size_t fitting = *length >= size ? 0 : (count < size - *length ? count : size - *length - 1);
    if (*length < size) {
        memcpy(buffer + *length, text, fitting);
        size_t end = *length + fitting;
        for (char next = (char)(fitting < count ? text[fitting] : 0); end && (next & 0xC0) == 0x80;)
            next = buffer[--end];
        buffer[end] = '\0';
    }
    *length += count;
}

char *hgeStringTable_Format(const hgeStringTable *table, const char *name,
                            const hgePlaceholder *values, int value_count, char *buffer,
                            size_t size)
{
    if (!buffer || !size)
        return buffer;
    const hgePlaceholder *count = find_value(values, value_count, "count", strlen("count"));
    const char *text = count && !count->text ? hgeStringTable_GetPlural(table, name, count->number)
                                             : hgeStringTable_GetString(table, name);
    size_t length = 0;
    *buffer = '\0';
    for (text = text ? text : (name ? name : ""); *text;) {
        size_t name_length = placeholder_at(text);
        const hgePlaceholder *value =
            name_length ? find_value(values, value_count, text + 1, name_length) : NULL;
        if (!value) {
            put(buffer, size, &length, text, 1);
            text += is_doubled_brace(text) ? 2 : 1;
            continue;
        }
        char digits[24];
        snprintf(digits, sizeof digits, "%lld", (long long)value->number);
        put(buffer, size, &length, value->text ? value->text : digits,
            strlen(value->text ? value->text : digits));
        text += name_length + 2;
    }
    return buffer;
}

static void read_translations(hgeStringTable *table, char **(*enumerate)(const char *wildcard))
{
    Buffer wildcard = {0};
    char **names =
        hge_add_translation_name(&wildcard, table->filename, "*") ? enumerate(wildcard.data) : NULL;
    const char *own = names ? wildcard.data + hge_folder_length(wildcard.data) : "*",
               *star = strrchr(own, '*');
    for (char **name = names; name && *name; name++) {
        char tag[LANGUAGE_TAG_SIZE];
        size_t start = (size_t)(star - own), length = strlen(*name) - strlen(star + 1);
        (*name)[length] = '\0';
        if (length > start && hge_language_tag(*name + start, tag))
            hge_table_layer(table, tag);
    }
    hgeResource_Free(names);
    hge_buffer_free(&wildcard);
}

char **hgeStringTable_EnumLanguages(hgeStringTable *table)
{
    if (table && !table->is_csv && !table->from_memory) {
        read_translations(table, hgeResource_EnumFiles);
        read_translations(table, hgeResource_EnumPacked);
    }
    size_t room = table ? (size_t)table->layers.count : 1;
    char **tags = hge_alloc(room, sizeof *tags + LANGUAGE_TAG_SIZE);
    for (size_t i = 1, count = 0; tags && i < room; i++) {
        if (table->layers.items[i]->count)
            tags[count++] = memcpy((char *)(tags + room) + i * LANGUAGE_TAG_SIZE,
                                   table->layers.items[i]->language, LANGUAGE_TAG_SIZE);
    }
    return tags;
}
