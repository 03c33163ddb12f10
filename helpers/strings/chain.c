// Which of a table's languages a reader gets, and in what order.
#include "helpers/strings/table.h"

#include "helpers/languages/languages.h"
#include "helpers/strings/formats.h"
#include "hge/base/file.h"

#include <hge/resource.h>
#include <hge/system.h>

#include <string.h>

// `pattern` is a file's name with a star in the place of the language.
static void find_files(hgeStringTable *table, const char *pattern)
{
    const char *own = pattern + hge_folder_length(pattern), *star = strrchr(own, '*');
    const size_t before = (size_t)(star - own), after = strlen(star + 1);
    for (int packed = 0; packed < 2; packed++) {
        char **names = (packed ? hgeResource_EnumPacked : hgeResource_EnumFiles)(pattern);
        for (char **name = names; name && *name; name++) {
            const size_t length = strlen(*name) - after - before;
            char tag[LANGUAGE_TAG_SIZE];
            Buffer path = {0};
            if (strlen(*name) > before + after && strcspn(*name + before, ".") >= length &&
                hge_language_of_locale(*name + before, length, tag) &&
                (before || hge_language_is_known(tag)) &&
                hge_buffer_printf(&path, "%.*s%s", (int)(own - pattern), pattern, *name))
                hge_table_add_layer(table, tag, path.data);
            hge_buffer_free(&path);
        }
        hgeResource_Free(names);
    }
}

void hge_table_find_translations(hgeStringTable *table)
{
    if (table->has_all_languages || table->from_memory)
        return;
    Buffer pattern = {0};
    if (hge_add_translation_name(&pattern, table->filename, "*"))
        find_files(table, pattern.data);
    // gettext's custom is de.po beside the template.
    hge_buffer_truncate(&pattern, 0);
    if (hge_is_po_template(table->filename) &&
        hge_buffer_printf(&pattern, "%.*s*.po", (int)hge_folder_length(table->filename),
                          table->filename))
        find_files(table, pattern.data);
    hge_buffer_free(&pattern);
}

// Asks for pt-BR and pt by name. That finds files which no listing shows, and has live reload wait
// for those that are not there yet.
static void try_shorter_tags(hgeStringTable *table, const char *wanted)
{
    char tag[LANGUAGE_TAG_SIZE];
    snprintf(tag, sizeof tag, "%s", wanted);
    while (*tag) {
        hge_table_layer(table, tag);
        char *dash = strrchr(tag, '-');
        *(dash ? dash : tag) = '\0';
    }
}

typedef struct Chain {
    hgeStringTable *table;
    int count;
    bool is_complete; // it has reached the table's own file, which has every string
} Chain;

// The less the better; negative for a layer that will not do.
static int cost_of(const Layer *layer, const char *wanted, const Layer *best, int too_far)
{
    const size_t length = strlen(layer->written_in);
    const bool is_shorter_tag =
        strncmp(wanted, layer->written_in, length) == 0 && wanted[length] == '-';
    int distance = hge_language_distance(wanted, layer->written_in);
    if (distance >= too_far && !is_shorter_tag)
        return -1;
    // A regional file may hold only what differs from its parent, so that comes next.
    if (best && !hge_language_is_parent(layer->written_in, best->written_in))
        distance += DISTANCE_TOO_FAR;
    return (distance * 8 + hge_language_rank(wanted, layer->written_in)) * 2 + !*layer->language;
}

static bool has(const Chain *chain, const Layer *layer)
{
    for (int i = 0; i < chain->count; i++) {
        if (chain->table->chain[i] == layer)
            return true;
    }
    return false;
}

static const Layer *next_best(const Chain *chain, const char *wanted, const Layer *best,
                              int too_far)
{
    const Layer *next = NULL;
    int least = 0;
    for (int i = 0; i < chain->table->layers.count; i++) {
        const Layer *layer = chain->table->layers.items[i];
        const bool is_open = (!i || layer->count || layer->is_unread) && !has(chain, layer);
        const int cost = is_open ? cost_of(layer, wanted, best, too_far) : -1;
        if (cost >= 0 && (!next || cost < least)) {
            next = layer;
            least = cost;
        }
    }
    return next;
}

static void add_matches(Chain *chain, const char *wanted, int too_far)
{
    hgeStringTable *table = chain->table;
    const Layer *best = NULL, *layer;
    while (!chain->is_complete && chain->count + 1 < LONGEST_CHAIN &&
           (layer = next_best(chain, wanted, best, too_far))) {
        hge_table_layer(table, layer->language);
        chain->is_complete = !*layer->language;
        if (!layer->count && !chain->is_complete)
            continue;
        table->chain[chain->count++] = layer;
        best = best ? best : layer;
    }
    if (!table->first_choice)
        table->first_choice = chain->count;
}

void hge_table_follow(hgeStringTable *table, const char *languages)
{
    memmove(table->languages, languages, strlen(languages) + 1);
    table->first_choice = 0;
    if (*languages)
        hge_table_find_translations(table);
    Chain chain = {.table = table};
    char wanted[LANGUAGE_TAG_SIZE];
    for (const char *rest = table->languages;
         !chain.is_complete && hge_next_language(&rest, wanted);) {
        try_shorter_tags(table, wanted);
        add_matches(&chain, wanted, DISTANCE_OF_ANOTHER_LANGUAGE);
    }
    // Only now a guess at what else the reader knows, such as Spanish for Catalan.
    for (const char *rest = table->languages; !chain.count && hge_next_language(&rest, wanted);)
        add_matches(&chain, wanted, DISTANCE_TOO_FAR);
    if (!chain.is_complete)
        table->chain[chain.count++] = table->layers.items[0];
    table->chain[chain.count] = NULL;
}

const Layer *const *hge_table_chain(const hgeStringTable *table)
{
    static const Layer *const none[] = {NULL};
    if (!table)
        return none;
    const char *languages = hgeSystem_GetPreferredLanguages();
    if (!table->keeps_language && strcmp(table->languages, languages) != 0)
        hge_table_follow((hgeStringTable *)table, languages); // only a cache changes
    return table->chain;
}

Found hge_table_look_up(const hgeStringTable *table, const char *name)
{
    const Layer *const *chain = hge_table_chain(table);
    for (int i = 0; name && chain[i]; i++) {
        // The "@font" of the reader's second language is not for the first.
        const bool applies = *name != '@' || i < table->first_choice || !chain[i + 1];
        const hgeNamedString *entry = applies ? hge_layer_find(chain[i], name) : NULL;
        if (entry)
            return (Found){entry, chain[i]};
    }
    return (Found){0};
}

const hgeNamedString *hge_table_find(const hgeStringTable *table, const char *name)
{
    return hge_table_look_up(table, name).entry;
}

const char *hgeStringTable_GetLanguage(const hgeStringTable *table)
{
    return table ? hge_table_chain(table)[0]->written_in : "en";
}

char **hgeStringTable_EnumLanguages(hgeStringTable *table)
{
    if (table)
        hge_table_find_translations(table);
    size_t room = table ? (size_t)table->layers.count : 1;
    char **tags = hge_alloc(room, sizeof *tags + LANGUAGE_TAG_SIZE);
    for (size_t i = 1, count = 0; tags && i < room; i++) {
        const Layer *layer = table->layers.items[i];
        hge_table_layer(table, layer->language);
        if (layer->count)
            tags[count++] = memcpy((char *)(tags + room) + i * LANGUAGE_TAG_SIZE, layer->language,
                                   LANGUAGE_TAG_SIZE);
    }
    return tags;
}
