// Loading a table's languages, and finding strings in them.
#include "helpers/strings/table.h"

#include "helpers/strings/parser.h"
#include "hge/base/file.h"
#include "hge/base/text.h"
#include "hge/base/utf8.h"

#include <hge/resource.h>
#include <hge/system.h>

#include <stdio.h>
#include <string.h>

// HGE cut names to this many bytes, so its games ask for long ones by their start.
enum {
    HGE_NAME_LENGTH = 63
};

static Layer *find_layer(const Layers *layers, const char *language)
{
    for (int i = 0; i < layers->count; i++) {
        if (strcmp(layers->items[i]->language, language) == 0)
            return layers->items[i];
    }
    return NULL;
}

static Layer *layer_for(Layers *layers, Arena *memory, const char *language, const char *filename)
{
    Layer *layer = find_layer(layers, language);
    if (layer)
        return layer;
    layer = hge_arena_alloc(memory, sizeof *layer);
    if (!layer || !ARRAY_PUSH(*layers, layer))
        return NULL;
    snprintf(layer->language, sizeof layer->language, "%s", language);
    layer->filename = filename;
    return layer;
}

// One file being read into layers of its own.
typedef struct Reading {
    Arena *memory;
    const Layer *wanted;
    Layers layers;
} Reading;

static bool index_by_start(Layer *layer, Arena *memory, hgeNamedString *node)
{
    char *start = hge_arena_copy_text(memory, node->name, HGE_NAME_LENGTH);
    if (!start)
        return false;
    const hgeNamedString *holder = hge_map_get(&layer->index, start);
    return (holder && strcmp(holder->name, start) == 0) || hge_map_put(&layer->index, start, node);
}

static bool add_entry(const StringEntry *entry, void *user)
{
    Reading *reading = user;
    const char *language = *entry->language ? entry->language : reading->wanted->language;
    Layer *layer =
        layer_for(&reading->layers, reading->memory, language, reading->wanted->filename);
    hgeNamedString *node = hge_arena_alloc(reading->memory, sizeof *node);
    char *name = hge_arena_copy_text(reading->memory, entry->name, entry->name_length);
    char *string = hge_arena_copy_text(reading->memory, entry->value, entry->value_length);
    if (!layer || !node || !name || !string)
        return false;
    *node = (hgeNamedString){
        name, string, NULL, layer->filename, entry->place.line, entry->place.column};

    hgeNamedString *earlier = hge_map_get(&layer->index, name);
    if (earlier && strcmp(earlier->name, name) == 0) {
        hge_warning_at(entry->place, "'%.*s' is already defined on line %d; this one is used",
                       hge_quotable_length(name, entry->name_length), name, earlier->line);
        node->next = earlier->next;
        *earlier = *node;
        return true;
    }
    if (layer->last)
        layer->last->next = node;
    else
        layer->first = node;
    layer->last = node;
    layer->count++;
    return hge_map_put(&layer->index, name, node) &&
           (entry->name_length <= HGE_NAME_LENGTH || index_by_start(layer, reading->memory, node));
}

static void empty(Layer *layer)
{
    hge_map_free(&layer->index);
    layer->first = layer->last = NULL;
    layer->count = 0;
}

// Replaces the layer, or for a CSV file all of them, if there have been no more than `errors`.
static bool take_text(hgeStringTable *table, Layer *layer, const char *text, unsigned errors)
{
    Reading reading = {.memory = &table->memory, .wanted = layer};
    bool taken = text &&
                 (table->is_csv ? hge_csv_parse : hge_strings_parse)(layer->filename, text,
                                                                     add_entry, &reading) &&
                 hge_error_count() <= errors;
    for (int i = 0; taken && i < table->layers.count; i++) {
        if (table->is_csv || table->layers.items[i] == layer)
            empty(table->layers.items[i]);
    }
    for (int i = 0; i < reading.layers.count; i++) {
        Layer *fresh = reading.layers.items[i];
        Layer *home =
            taken ? layer_for(&table->layers, &table->memory, fresh->language, fresh->filename)
                  : NULL;
        if (home)
            *home = *fresh;
        else
            empty(fresh);
    }
    ARRAY_FREE(reading.layers);
    return taken;
}

static bool read_layer(hgeStringTable *table, Layer *layer, unsigned errors)
{
    char *text = hge_text_load(layer->filename, table->raw_bytes, NULL);
    bool taken = take_text(table, layer, text, errors);
    hge_free(text);
    return taken;
}

static void reload(const char *filename, void *user)
{
    hgeStringTable *table = user;
    Layer *const *layer = table->layers.items;
    while (strcmp((*layer)->filename, filename) != 0)
        layer++;
    read_layer(table, *layer, hge_error_count());
}

bool hge_add_translation_name(Buffer *out, const char *filename, const char *language)
{
    const char *extension = strrchr(filename + hge_folder_length(filename), '.');
    int stem = (int)(extension ? (size_t)(extension - filename) : strlen(filename));
    return hge_buffer_printf(out, "%.*s%s%s%s", stem, filename, *language ? "." : "", language,
                             filename + stem);
}

const Layer *hge_table_layer(hgeStringTable *table, const char *language)
{
    if (table->is_csv || table->from_memory || find_layer(&table->layers, language))
        return layer_for(&table->layers, &table->memory, language, table->filename);
    Buffer name = {0};
    const char *filename = hge_add_translation_name(&name, table->filename, language)
                               ? hge_arena_copy_text(&table->memory, name.data, name.length)
                               : NULL;
    hge_buffer_free(&name);
    Layer *layer = filename ? layer_for(&table->layers, &table->memory, language, filename) : NULL;
    if (layer && hgeResource_Exists(filename))
        read_layer(table, layer, UINT32_MAX);
    if (layer)
        hgeResource_Watch(filename, reload, table);
    return layer;
}

void hge_table_follow(hgeStringTable *table, const char *language)
{
    char tag[LANGUAGE_TAG_SIZE];
    snprintf(tag, sizeof tag, "%s", language);
    memcpy(table->language, tag, sizeof tag);
    int count = 0;
    while (*tag && count + 1 < LONGEST_CHAIN) {
        table->chain[count] = hge_table_layer(table, tag);
        count += table->chain[count] != NULL;
        char *dash = strrchr(tag, '-');
        *(dash ? dash : tag) = '\0';
    }
    table->chain[count] = table->layers.items[0];
    table->chain[count + 1] = NULL;
}

const Layer *const *hge_table_chain(const hgeStringTable *table)
{
    static const Layer *const none[] = {NULL};
    if (table && !table->keeps_language && strcmp(table->language, hgeSystem_GetLanguage()) != 0)
        hge_table_follow((hgeStringTable *)table, hgeSystem_GetLanguage()); // only a cache changes
    return table ? table->chain : none;
}

// With no data, the file is read.
static hgeStringTable *create(const char *name, const void *data, size_t size,
                              hgeStringTableOptions options)
{
    char language[LANGUAGE_TAG_SIZE] = "";
    if (options.language && *options.language &&
        !hge_check_language_tag(options.language, language))
        return NULL;
    hgeStringTable *table = NEW(hgeStringTable);
    if (!table)
        return NULL;
    const char *extension = strrchr(name, '.');
    table->is_csv = extension && (hge_equal_ignoring_case(extension, ".csv") ||
                                  hge_equal_ignoring_case(extension, ".tsv"));
    table->raw_bytes = options.raw_bytes;
    table->from_memory = data != NULL;
    table->keeps_language = options.language || options.raw_bytes;
    table->filename = hge_arena_copy_text(&table->memory, name, strlen(name));
    Layer *own =
        table->filename ? layer_for(&table->layers, &table->memory, "", table->filename) : NULL;
    char *text = !own ? NULL
                      : (data ? hge_text_decode(name, data, size, table->raw_bytes, NULL)
                              : hge_text_load(name, table->raw_bytes, NULL));
    bool loaded = own && take_text(table, own, text, UINT32_MAX);
    hge_free(text);
    if (!loaded) {
        hgeStringTable_Destroy(table);
        return NULL;
    }
    if (!data)
        hgeResource_Watch(name, reload, table);
    hge_table_follow(table, table->keeps_language ? language : hgeSystem_GetLanguage());
    return table;
}

hgeStringTable *hgeStringTable_LoadMemory(const void *data, size_t size, const char *name,
                                          const hgeStringTableOptions *options)
{
    if (!hge_require(data, "the string table's data"))
        return NULL;
    return create(name ? name : "(string table in memory)", data, size,
                  options ? *options : (hgeStringTableOptions){0});
}

hgeStringTable *hgeStringTable_CreateEx(const char *filename, const hgeStringTableOptions *options)
{
    return hge_require(filename, "the file name")
               ? create(filename, NULL, 0, options ? *options : (hgeStringTableOptions){0})
               : NULL;
}

hgeStringTable *hgeStringTable_Create(const char *filename)
{
    return hgeStringTable_CreateEx(filename, NULL);
}

void hgeStringTable_Destroy(hgeStringTable *table)
{
    if (!table)
        return;
    hgeResource_Unwatch(table);
    for (int i = 0; i < table->layers.count; i++)
        empty(table->layers.items[i]);
    for (int i = 0; i < table->fonts.count; i++)
        hgeFont_Destroy(table->fonts.items[i].font);
    ARRAY_FREE(table->layers);
    ARRAY_FREE(table->fonts);
    hge_arena_free(&table->memory);
    hge_free(table);
}

const hgeNamedString *hge_layer_find(const Layer *layer, const char *name)
{
    return hge_map_get(&layer->index, name);
}

const hgeNamedString *hge_table_find(const hgeStringTable *table, const char *name)
{
    const hgeNamedString *node = NULL;
    for (const Layer *const *layer = hge_table_chain(table); name && *layer && !node; layer++)
        node = hge_layer_find(*layer, name);
    return node;
}

const char *hgeStringTable_GetString(const hgeStringTable *table, const char *name)
{
    const hgeNamedString *node = hge_table_find(table, name);
    return node ? node->string : NULL;
}

const hgeNamedString *hgeStringTable_GetFirst(const hgeStringTable *table)
{
    return table ? table->layers.items[0]->first : NULL;
}

int hgeStringTable_GetCount(const hgeStringTable *table)
{
    return table ? table->layers.items[0]->count : 0;
}
