#include <hge/string_table.h>

#include "helpers/strings/parser.h"
#include "hge/base/map.h"
#include "hge/base/memory.h"
#include "hge/base/text.h"

#include <hge/resource.h>

#include <string.h>

// HGE cut names to this many bytes, so its games ask for long ones by their start.
enum {
    HGE_NAME_LENGTH = 63
};

struct hgeStringTable {
    hgeNamedString *first, *last;
    int count;
    Map index;
    Arena memory;
};

static bool index_by_start(hgeStringTable *table, hgeNamedString *node)
{
    char *start = hge_arena_copy_text(&table->memory, node->name, HGE_NAME_LENGTH);
    if (!start)
        return false;
    const hgeNamedString *holder = hge_map_get(&table->index, start);
    return (holder && strcmp(holder->name, start) == 0) || hge_map_put(&table->index, start, node);
}

static bool add_entry(const StringEntry *entry, void *user)
{
    hgeStringTable *table = user;
    hgeNamedString *node = hge_arena_alloc(&table->memory, sizeof *node);
    char *name = hge_arena_copy_text(&table->memory, entry->name, entry->name_length);
    char *string = hge_arena_copy_text(&table->memory, entry->value, entry->value_length);
    if (!node || !name || !string)
        return false;

    hgeNamedString *earlier = hge_map_get(&table->index, name);
    if (earlier && strcmp(earlier->name, name) == 0) {
        hge_warning_at(entry->place, "'%.*s' is already defined on line %d; this one is used",
                       hge_quotable_length(name, entry->name_length), name, earlier->line);
        earlier->string = string;
        earlier->line = entry->place.line;
        return true;
    }
    *node = (hgeNamedString){.name = name, .string = string, .line = entry->place.line};
    if (table->last)
        table->last->next = node;
    else
        table->first = node;
    table->last = node;
    table->count++;
    return hge_map_put(&table->index, name, node) &&
           (entry->name_length <= HGE_NAME_LENGTH || index_by_start(table, node));
}

hgeStringTable *hgeStringTable_LoadMemory(const void *data, size_t size, const char *name,
                                          const hgeStringTableOptions *options)
{
    const char *file = name ? name : "(string table in memory)";
    char *text =
        hge_require(data, "the string table's data") ? hge_text_decode(file, data, size) : NULL;
    hgeStringTable *table = text ? NEW(hgeStringTable) : NULL;
    if (table && !hge_strings_parse(file, text, add_entry, table)) {
        hgeStringTable_Destroy(table);
        table = NULL;
    }
    if (table && !(options && options->raw_bytes))
        hge_text_check_utf8(file, text);
    hge_free(text);
    return table;
}

hgeStringTable *hgeStringTable_CreateEx(const char *filename, const hgeStringTableOptions *options)
{
    size_t size = 0;
    void *data = hgeResource_Load(filename, &size);
    hgeStringTable *table = data ? hgeStringTable_LoadMemory(data, size, filename, options) : NULL;
    hgeResource_Free(data);
    return table;
}

hgeStringTable *hgeStringTable_Create(const char *filename)
{
    return hgeStringTable_CreateEx(filename, NULL);
}

void hgeStringTable_Destroy(hgeStringTable *table)
{
    if (!table)
        return;
    hge_map_free(&table->index);
    hge_arena_free(&table->memory);
    hge_free(table);
}

const char *hgeStringTable_GetString(const hgeStringTable *table, const char *name)
{
    const hgeNamedString *node = table && name ? hge_map_get(&table->index, name) : NULL;
    return node ? node->string : NULL;
}

const hgeNamedString *hgeStringTable_GetFirst(const hgeStringTable *table)
{
    return table ? table->first : NULL;
}

int hgeStringTable_GetCount(const hgeStringTable *table)
{
    return table ? table->count : 0;
}
