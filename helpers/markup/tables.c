#include "helpers/markup/tables.h"

#include "helpers/markup/marks.h"
#include "hge/base/common.h"
#include "hge/base/utf8.h"

#include <stdio.h>
#include <string.h>

#define COLOR_SETTING "@color."

// Those that have opted in, for their icons.
static ARRAY(const hgeStringTable *) tables;

static bool is_one_of(const char *word, const char *const words[3])
{
    for (int i = 0; i < 3; i++) {
        if (hge_equal_ignoring_case(word, words[i]))
            return true;
    }
    return false;
}

// A spreadsheet may have turned "true" into "TRUE".
static const char *const words_for_on[] = {"on", "true", "yes"};
static const char *const words_for_off[] = {"off", "false", "no"};

bool hge_has_markup(const Layer *own)
{
    const hgeNamedString *setting = hge_layer_find(own, "@markup");
    return setting && is_one_of(setting->string, words_for_on);
}

static const char *color_named(const char *name, const void *own)
{
    char setting[sizeof COLOR_SETTING + MAX_TAG_VALUE] = COLOR_SETTING;
    memcpy(setting + strlen(COLOR_SETTING), name, strnlen(name, MAX_TAG_VALUE));
    const hgeNamedString *entry = hge_layer_find(own, setting);
    // A faulty one has been reported at its own line.
    return !entry ? NULL
                  : (hge_read_color(entry->string, &(uint32_t){0}) ? entry->string : "white");
}

static bool needs_compiling(const hgeNamedString *entry)
{
    return strpbrk(entry->string, MARKUP_BYTES) && !hge_is_setting(entry->name);
}

static void compile(const Layer *own, const hgeNamedString *entry, Buffer *out)
{
    hge_buffer_truncate(out, 0);
    hge_markup_compile(
        &(MarkupSource){entry->name, entry->string, place_of(entry), color_named, own}, out);
}

static void verify_settings(const Layer *own)
{
    const hgeNamedString *setting = hge_layer_find(own, "@markup");
    if (setting && !hge_has_markup(own) && !is_one_of(setting->string, words_for_off))
        hge_error_at(place_of(setting), "@markup is \"on\" or \"off\", not \"%.40s\"",
                     setting->string);
    for (const hgeNamedString *entry = hge_has_markup(own) ? own->first : NULL; entry;
         entry = entry->next) {
        if (strncmp(entry->name, COLOR_SETTING, strlen(COLOR_SETTING)) == 0 &&
            !hge_read_color(entry->string, &(uint32_t){0}))
            hge_error_at(place_of(entry), "'%s' must be a colour such as \"#ff8800\" or \"orange\"",
                         entry->name);
    }
}

void hge_markup_verify(const Layer *own, const Layer *layer)
{
    if (layer == own)
        verify_settings(own);
    Buffer marked = {0};
    for (const hgeNamedString *entry = hge_has_markup(own) ? layer->first : NULL; entry;
         entry = entry->next) {
        if (needs_compiling(entry))
            compile(own, entry, &marked);
    }
    hge_buffer_free(&marked);
}

// What a reload has not changed is kept, so that reloads do not add up.
static void store_layer(hgeStringTable *table, const Layer *layer, bool reports)
{
    Buffer marked = {0};
    for (const hgeNamedString *entry = layer->first; entry; entry = entry->next) {
        if (!needs_compiling(entry))
            continue;
        Attempt attempt = {.quiet = !reports};
        hge_attempt_begin(&attempt);
        compile(table->layers.items[0], entry, &marked);
        hge_attempt_end(&attempt);
        const char *old = hge_map_get(&table->marked, entry->string),
                   *text = hge_buffer_text(&marked);
        char *kept = marked.failed || (old && strcmp(old, text) == 0)
                         ? NULL
                         : hge_arena_copy_text(&table->memory, text, marked.length);
        if (kept)
            hge_map_put(&table->marked, entry->string, kept);
    }
    hge_buffer_free(&marked);
}

static void unlist(const hgeStringTable *table)
{
    int kept = 0;
    for (int i = 0; table->has_markup && i < tables.count; i++) {
        if (tables.items[i] != table)
            tables.items[kept++] = tables.items[i];
    }
    if (table->has_markup && !(tables.count = kept))
        ARRAY_FREE(tables);
}

void hge_markup_prepare(hgeStringTable *table, const Layer *layer)
{
    const Layer *own = table->layers.items[0];
    if (layer == own && !table->is_only_a_file)
        verify_settings(own);
    if (layer == own) {
        unlist(table);
        table->has_markup = hge_has_markup(own) && ARRAY_PUSH(tables, table);
    }
    // The table's own file has the colours of all its languages.
    for (int i = 0; table->has_markup && i < table->layers.count; i++) {
        hge_allow_marks();
        if (layer == own || layer == table->layers.items[i])
            store_layer(table, table->layers.items[i],
                        layer == table->layers.items[i] && !table->is_only_a_file);
    }
}

void hge_markup_forget(hgeStringTable *table)
{
    unlist(table);
    hge_map_free(&table->marked);
}

const char *hge_markup_text(const hgeStringTable *table, const hgeNamedString *entry)
{
    const char *marked = table->has_markup && needs_compiling(entry)
                             ? hge_map_get(&table->marked, entry->string)
                             : NULL;
    return marked ? marked : entry->string;
}

const hgeNamedString *hge_markup_icon_entry(const char *name)
{
    char setting[sizeof ICON_SETTING + MAX_TAG_VALUE];
    snprintf(setting, sizeof setting, ICON_SETTING "%s", name);
    const hgeNamedString *entry = NULL;
    for (int i = tables.count - 1; i >= 0 && !entry; i--)
        entry = hge_table_find(tables.items[i], setting);
    return entry;
}
