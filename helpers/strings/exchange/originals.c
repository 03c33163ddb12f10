#include "helpers/strings/exchange/originals.h"

#include "helpers/strings/exchange/stamp.h"
#include "hge/resource/text_file.h"

#include <hge/designer.h>
#include <hge/resource.h>

#include <stdlib.h>

#define HEADER "[HGEORIGINALS 1]"

// Such as de/play/9a8b7c6d.
static const char *key_for(Originals *originals, const Layer *layer, const char *name,
                           const char *translation)
{
    hge_buffer_truncate(&originals->key, 0);
    hge_buffer_printf(&originals->key, "%s/%s/%08x", layer->language, name,
                      (unsigned)hge_fingerprint(translation));
    return hge_buffer_text(&originals->key);
}

static Record *add_record(Originals *originals, const char *key, size_t length)
{
    Record *record = hge_arena_alloc(&originals->memory, sizeof *record);
    const char *kept = record ? hge_arena_copy_text(&originals->memory, key, length) : NULL;
    const char *first = kept ? strchr(kept, '/') : NULL, *last = first ? strrchr(kept, '/') : NULL;
    if (!kept)
        return NULL;
    record->key = kept;
    record->name = first == last ? ""
                                 : hge_arena_copy_text(&originals->memory, first + 1,
                                                       (size_t)(last - first - 1));
    return record->name && hge_map_put(&originals->by_key, kept, record) &&
                   ARRAY_PUSH(originals->records, record)
               ? record
               : NULL;
}

static bool read_record(const StringEntry *entry, void *user)
{
    Originals *originals = user;
    const char *original =
        hge_arena_copy_text(&originals->memory, entry->value, entry->value_length);
    Record *record = original ? add_record(originals, entry->name, entry->name_length) : NULL;
    if (record)
        record->original = original;
    return record != NULL;
}

static bool read_file(Originals *originals)
{
    Attempt attempt = {0};
    hge_attempt_begin(&attempt);
    char *text = hge_text_load(originals->filename, false, NULL);
    Scanner scanner = hge_scanner_make(originals->filename, text ? text : "");
    const bool read = text && hge_scan_header(&scanner, HEADER, "record of originals") &&
                      hge_entries_parse(scanner, read_record, originals);
    hge_free(text);
    return hge_attempt_end(&attempt) && read;
}

Record *hge_record_find(Originals *originals, const Layer *layer, const char *name,
                        const char *translation)
{
    return hge_map_get(&originals->by_key, key_for(originals, layer, name, translation));
}

static bool is_tracked(const Layer *layer, const char *name)
{
    return *layer->language && strcmp(layer->language, PSEUDO_LANGUAGE) != 0 &&
           !hge_is_setting(name);
}

bool hge_record_put(Originals *originals, const Layer *layer, const char *name,
                    const char *translation, const char *original)
{
    if (!is_tracked(layer, name))
        return true;
    Record *record = hge_record_find(originals, layer, name, translation);
    if (!record && !originals->key.failed)
        record = add_record(originals, originals->key.data, originals->key.length);
    if (record)
        *record = (Record){record->key, record->name, original, .is_used = true};
    return record != NULL;
}

static bool use_record(Originals *originals, const hgeStringTable *table, const Layer *layer,
                       const hgeNamedString *entry)
{
    Record *record = hge_record_find(originals, layer, entry->name, entry->string);
    const hgeNamedString *original = hge_table_original(table, entry->name);
    if (!record && original) {
        if (!hge_record_put(originals, layer, entry->name, entry->string, original->string))
            return false;
        record = originals->records.items[originals->records.count - 1];
        record->is_assumed = true;
    }
    if (record)
        record->is_used = true;
    return !originals->key.failed;
}

bool hge_originals_load(Originals *originals, const hgeStringTable *table)
{
    if (hge_buffer_printf(&originals->key, "%s.originals", table->filename))
        originals->filename =
            hge_arena_copy_text(&originals->memory, originals->key.data, originals->key.length);
    bool going =
        originals->filename && (!hgeResource_Exists(originals->filename) || read_file(originals));
    for (int i = 1; i < table->layers.count; i++) {
        const Layer *layer = table->layers.items[i];
        for (const hgeNamedString *entry = layer->first; going && entry; entry = entry->next)
            going = !is_tracked(layer, entry->name) || use_record(originals, table, layer, entry);
    }
    return going;
}

void hge_originals_free(Originals *originals)
{
    ARRAY_FREE(originals->records);
    hge_map_free(&originals->by_key);
    hge_buffer_free(&originals->key);
    hge_arena_free(&originals->memory);
}

Record *hge_outdated_record(Originals *originals, const hgeStringTable *table, const Layer *layer,
                            const hgeNamedString *entry)
{
    Record *record = entry ? hge_record_find(originals, layer, entry->name, entry->string) : NULL;
    const hgeNamedString *original = record ? hge_table_original(table, entry->name) : NULL;
    return original && strcmp(original->string, record->original) != 0 ? record : NULL;
}

static int compare_records(const void *a, const void *b)
{
    return strcmp((*(Record *const *)a)->key, (*(Record *const *)b)->key);
}

// Sorted and a line each, so that version control can merge two people's files.
bool hge_originals_prepare(Originals *originals, Replacement *replacement)
{
    if (!originals->records.count)
        return true;
    if (originals->key.failed || !hge_replacement_begin(replacement, originals->filename))
        return false;
    qsort(originals->records.items, (size_t)originals->records.count, sizeof(Record *),
          compare_records);
    Buffer *out = &replacement->bytes;
    hge_buffer_add_string(out, HEADER "\n; The original that each translation was made for. 'hge "
                                      "strings' writes this file.\n; Keep it with the table, in "
                                      "version control too. The game does not need it.\n");
    for (int i = 0; i < originals->records.count; i++) {
        const Record *record = originals->records.items[i];
        if (record->is_used)
            hge_add_entry(out, record->key, record->original);
    }
    return !out->failed;
}

bool hge_originals_save(Originals *originals)
{
    Replacement file = {0};
    const bool saved = hge_originals_prepare(originals, &file) && hge_replace_files(&file, 1);
    hge_replacement_free(&file);
    return saved;
}

const char *hge_quoted(const char *text, Buffer *room)
{
    hge_buffer_truncate(room, 0);
    hge_add_quoted(room, text);
    return hge_buffer_text(room);
}

void hge_report_outdated(const hgeStringTable *table)
{
    Originals originals = {0};
    Buffer was = {0}, is = {0};
    const bool loaded = hge_originals_load(&originals, table);
    for (int i = 1; loaded && i < table->layers.count; i++) {
        const Layer *layer = table->layers.items[i];
        for (const hgeNamedString *entry = layer->first; entry; entry = entry->next) {
            const Record *record = hge_outdated_record(&originals, table, layer, entry);
            if (record)
                hge_warning_at(place_of(entry),
                               "'%s' is outdated in %s: its original was %s and is now %s; rewrite "
                               "it, or run 'hge strings confirm'",
                               entry->name, layer->language,
                               *record->original ? hge_quoted(record->original, &was) : "another",
                               hge_quoted(hge_table_original(table, entry->name)->string, &is));
        }
    }
    hge_buffer_free(&was);
    hge_buffer_free(&is);
    hge_originals_free(&originals);
}

// The name of a plural stands for all its forms.
static bool goes_by(const hgeStringTable *table, const hgeNamedString *entry, const char *name)
{
    const size_t stem = hge_table_plural_stem(table, entry->name);
    return !name || strcmp(entry->name, name) == 0 ||
           (stem && stem == strlen(name) && strncmp(entry->name, name, stem) == 0);
}

// Returns how many were outdated, or -1 if no translation is such.
static int confirm(Originals *originals, const hgeStringTable *table, const char *name,
                   const char *language)
{
    int confirmed = 0;
    bool is_found = !name && !*language;
    for (int i = 1; i < table->layers.count; i++) {
        const Layer *layer = table->layers.items[i];
        const bool is_wanted = !*language || strcmp(layer->language, language) == 0;
        for (const hgeNamedString *entry = layer->first; is_wanted && entry; entry = entry->next) {
            if (!goes_by(table, entry, name))
                continue;
            Record *record = hge_outdated_record(originals, table, layer, entry);
            if (record)
                record->original = hge_table_original(table, entry->name)->string;
            confirmed += record != NULL;
            is_found = true;
        }
    }
    if (!is_found)
        hge_error_in(table->filename, "it has no translation%s%s%s%s", name ? " of " : "",
                     name ? name : "", *language ? " into " : "", language);
    return is_found ? confirmed : -1;
}

int hgeStringTable_Confirm(const char *filename, const char *name, const char *language)
{
    char tag[LANGUAGE_TAG_SIZE] = "";
    if (language && !hge_check_language_tag(language, tag))
        return -1;
    hgeStringTable *table = hge_table_open_whole(filename, true);
    // menu.de.txt stands for the German alone.
    for (int i = 1; table && !language && i < table->layers.count; i++) {
        const Layer *layer = table->layers.items[i];
        if (!table->has_all_languages && strcmp(layer->filename, filename) == 0)
            memcpy(tag, layer->language, sizeof tag);
    }
    Originals originals = {0};
    int confirmed =
        table && hge_originals_load(&originals, table) ? confirm(&originals, table, name, tag) : -1;
    if (confirmed >= 0 && !hge_originals_save(&originals))
        confirmed = -1;
    hge_originals_free(&originals);
    hgeStringTable_Destroy(table);
    return confirmed;
}
