// Putting a CSV or PO file's text into a table's files. Only values that differ are touched.
#include <hge/designer.h>

#include "helpers/strings/exchange.h"
#include "hge/base/file.h"
#include "hge/base/suggest.h"
#include "hge/base/text.h"
#include "hge/base/utf8.h"
#include "hge/resource/text_file.h"

#include <hge/resource.h>

#include <string.h>

typedef struct Change {
    const char *name, *value;
    bool is_new;
    Place place;
} Change;

// One of the table's files.
typedef struct Draft {
    const Layer *layer;
    ARRAY(Change *) changes;
    Map by_name;
    char *path, *old_bytes;
    size_t old_size;
    const char *copied; // how far the old text has gone into the new
    Buffer text, bytes;
} Draft;

typedef struct Import {
    hgeStringTable *table;
    bool is_po, has_column;
    char first_language[LANGUAGE_TAG_SIZE]; // what an entry's language of "" stands for
    char only_column[LANGUAGE_TAG_SIZE];    // of a CSV file, or "" for all
    ARRAY(Draft) drafts;
    Arena memory;
    int new_names;
} Import;

static Draft *draft_for(Import *import, const char *language)
{
    const Layer *layer = hge_table_layer(import->table, language),
                *own = import->table->layers.items[0];
    if (layer && !layer->count && strcmp(language, own->written_in) == 0)
        layer = own;
    for (int i = 0; i < import->drafts.count; i++) {
        if (import->drafts.items[i].layer == layer)
            return &import->drafts.items[i];
    }
    return layer && ARRAY_PUSH(import->drafts, (Draft){.layer = layer})
               ? &import->drafts.items[import->drafts.count - 1]
               : NULL;
}

// Saving in a code page turns each character that it lacks into a question mark.
static bool looks_lost(const char *value, const hgeNamedString *old, const hgeNamedString *original)
{
    const char *before = old ? old->string : "";
    if (strstr(value, "??") && !strstr(before, "??") &&
        !(original && strstr(original->string, "??")))
        return true;
    while (*before && *value) {
        uint32_t was = hge_utf8_next(&before), is = hge_utf8_next(&value);
        if (was != is && (was < 0x80 || is != '?'))
            return false;
    }
    return old && !*before && !*value;
}

static bool is_wanted(Import *import, const Draft *draft, const StringEntry *entry)
{
    const hgeNamedString *old = hge_layer_find(draft->layer, entry->name);
    const hgeNamedString *original = hge_table_original(import->table, entry->name);
    if (old && strcmp(old->string, entry->value) == 0)
        return false;
    if (looks_lost(entry->value, old, original)) {
        hge_warning_at(
            entry->place,
            "'%s' has turned into '%.*s' and is left as it was; save the sheet as CSV UTF-8",
            entry->name, hge_quotable_length(entry->value, entry->value_length), entry->value);
        return false;
    }
    if (!old && !original) {
        Suggestion suggestion = hge_suggestion_for(entry->name);
        for (const hgeNamedString *known = ++import->new_names <= MOST_SUGGESTIONS
                                               ? hgeStringTable_GetFirst(import->table)
                                               : NULL;
             known; known = known->next)
            hge_suggestion_consider(&suggestion, known->name);
        hge_warning_at(entry->place, "'%s' is new to the table%s", entry->name, suggestion.text);
    }
    return true;
}

static bool take_entry(const StringEntry *entry, void *user)
{
    Import *import = user;
    if (!import->is_po && !*entry->language && strcmp(entry->name, "@language") == 0)
        return hge_check_language_tag(entry->value, import->first_language);
    const char *language = *entry->language && !(import->is_po && *import->first_language)
                               ? entry->language
                               : import->first_language;
    if (import->is_po && !*language) {
        hge_error_at(entry->place, "the file's header names no language; give one with --language");
        return false;
    }
    if (*import->only_column && strcmp(language, import->only_column) != 0)
        return true;
    import->has_column = true;
    Draft *draft =
        hge_check_string_name(entry->name, entry->place) ? draft_for(import, language) : NULL;
    if (!draft || !is_wanted(import, draft, entry))
        return draft != NULL;
    if (hge_map_get(&draft->by_name, entry->name)) {
        hge_error_at(entry->place, "'%s' is changed twice", entry->name);
        return false;
    }
    Change *change = hge_arena_alloc(&import->memory, sizeof *change);
    if (!change)
        return false;
    *change = (Change){hge_arena_copy_text(&import->memory, entry->name, entry->name_length),
                       hge_arena_copy_text(&import->memory, entry->value, entry->value_length),
                       true, entry->place};
    return change->name && change->value && hge_map_put(&draft->by_name, change->name, change) &&
           ARRAY_PUSH(draft->changes, change);
}

static bool rewrite_entry(const StringEntry *entry, void *user)
{
    Draft *draft = user;
    char *name = hge_copy_text(entry->name, entry->name_length);
    Change *change = name ? hge_map_get(&draft->by_name, name) : NULL;
    bool copied = name != NULL;
    hge_free(name);
    if (!change)
        return copied;
    change->is_new = false;
    hge_buffer_add(&draft->text, draft->copied, (size_t)(entry->source_start - draft->copied));
    draft->copied = entry->source_end;
    return hge_add_quoted(&draft->text, change->value);
}

static bool prepare(Draft *draft)
{
    static const char header[] = "[HGESTRINGTABLE]\n\n";
    const char *name = draft->layer->filename;
    draft->path = hgeResource_MakePath(name);
    if (!draft->path || (hgeResource_Exists(name) &&
                         !(draft->old_bytes = hge_text_load_bytes(name, &draft->old_size))))
        return false;
    TextForm form;
    char *old = draft->old_bytes
                    ? hge_text_decode(name, draft->old_bytes, draft->old_size, false, &form)
                    : hge_text_decode(name, header, strlen(header), false, &form);
    draft->copied = old;
    bool prepared = old && hge_strings_parse(name, old, rewrite_entry, draft) &&
                    hge_buffer_add_string(&draft->text, draft->copied);
    for (int i = 0; prepared && i < draft->changes.count; i++) {
        const Change *change = draft->changes.items[i];
        bool line_is_open = draft->text.data[draft->text.length - 1] != '\n';
        prepared =
            !change->is_new ||
            (hge_buffer_printf(&draft->text, "%s%s = ", line_is_open ? "\n" : "", change->name) &&
             hge_add_quoted(&draft->text, change->value) &&
             hge_buffer_add_char(&draft->text, '\n'));
    }
    hge_free(old);
    return prepared && hge_text_encode(name, draft->text.data, &form, &draft->bytes);
}

// If one file cannot be written, those before it are put back.
static int write_all(Draft *drafts, int count)
{
    int changes = 0, done = 0;
    for (int i = 0; i < count; i++) {
        changes += drafts[i].changes.count;
        if (drafts[i].changes.count && !prepare(&drafts[i]))
            return -1;
    }
    while (done < count &&
           (!drafts[done].path || hge_file_replace(drafts[done].path, drafts[done].bytes.data,
                                                   drafts[done].bytes.length)))
        done++;
    for (int i = 0; done < count && i < done; i++) {
        if (drafts[i].old_bytes)
            hge_file_replace(drafts[i].path, drafts[i].old_bytes, drafts[i].old_size);
        else if (drafts[i].path)
            hge_file_delete(drafts[i].path);
    }
    return done == count ? changes : -1;
}

// A translator's sheet also has the originals, as they were when it was sent.
static void warn_of_changed_originals(const Import *import)
{
    const Draft *own = NULL;
    bool translates = false;
    for (int i = 0; i < import->drafts.count; i++) {
        const Draft *draft = &import->drafts.items[i];
        if (draft->layer == import->table->layers.items[0])
            own = draft;
        else
            translates |= draft->changes.count > 0;
    }
    for (int i = 0; own && translates && i < own->changes.count; i++) {
        const Change *change = own->changes.items[i];
        const hgeNamedString *old = hge_layer_find(own->layer, change->name);
        if (old)
            hge_warning_at(change->place,
                           "this changes the original of '%s' too (--language imports one column); "
                           "it was \"%s\"",
                           change->name, old->string);
    }
}

static void free_import(Import *import)
{
    for (int i = 0; i < import->drafts.count; i++) {
        Draft *draft = &import->drafts.items[i];
        ARRAY_FREE(draft->changes);
        hge_map_free(&draft->by_name);
        hge_free(draft->path);
        hge_free(draft->old_bytes);
        hge_buffer_free(&draft->text);
        hge_buffer_free(&draft->bytes);
    }
    ARRAY_FREE(import->drafts);
    hge_arena_free(&import->memory);
    hgeStringTable_Destroy(import->table);
}

int hgeStringTable_Import(const char *filename, const char *path, const char *language)
{
    if (!hge_require(path, "the import's path"))
        return -1;
    Attempt attempt = {0};
    hge_attempt_begin(&attempt);
    Import import = {.table = hge_table_open_whole(filename, true), .is_po = hge_is_po_file(path)};
    if (import.table && import.table->is_csv)
        hge_error_in(
            filename,
            "a CSV table is edited as it is; only an [HGESTRINGTABLE] file takes an import");
    if (language)
        hge_check_language_tag(language, import.is_po ? import.first_language : import.only_column);
    size_t size = 0;
    char *bytes = !attempt.errors ? hge_file_read(path, path, MAX_TEXT_SIZE, &size) : NULL;
    char *text = bytes ? hge_text_decode(path, bytes, size, false, NULL) : NULL;
    bool read = text && !attempt.errors &&
                (import.is_po ? hge_po_parse : hge_csv_parse)(path, text, take_entry, &import);
    if (read && *import.only_column && !import.has_column)
        hge_warning_at((Place){path, 1, 1}, "the sheet has no text in %s", import.only_column);
    if (read)
        warn_of_changed_originals(&import);
    int changes =
        read && !attempt.errors ? write_all(import.drafts.items, import.drafts.count) : -1;
    hge_attempt_end(&attempt);
    hge_free(text);
    hge_free(bytes);
    free_import(&import);
    return changes;
}
