// Merging a translator's file into a table. Each string has three versions: as it was sent, as it
// is in the table now, and as it has come back.
#include <hge/designer.h>

#include "helpers/strings/exchange/offers.h"
#include "hge/base/file.h"
#include "hge/base/suggest.h"
#include "hge/base/utf8.h"

typedef struct Import {
    hgeStringTable *table;
    Originals originals;
    Offers offers;
    hgeImportOptions options;
    ARRAY(Draft) drafts; // one for each of the table's layers
    hgeImportResult result;
    int new_names;
    Buffer ours, theirs;
} Import;

static Draft *draft_for(const Import *import, const Layer *layer)
{
    Draft *draft = import->drafts.items;
    while (draft->layer != layer)
        draft++;
    return draft;
}

static const char *own_text(const Import *import, const char *name)
{
    const Draft *own = &import->drafts.items[0];
    const Change *change = hge_map_get(&own->by_name, name);
    const hgeNamedString *entry = change ? NULL : hge_layer_find(own->layer, name);
    return change ? change->text : (entry ? entry->string : NULL);
}

// As it will be after the import, or NULL.
static const char *new_original(Import *import, const char *name)
{
    const char *text = own_text(import, name);
    const size_t stem = hge_plural_stem(name);
    if (text || !stem)
        return text;
    hge_buffer_truncate(&import->ours, 0);
    hge_buffer_printf(&import->ours, "%.*s.other", (int)stem, name);
    return own_text(import, hge_buffer_text(&import->ours));
}

// Saving in a code page turns each character that it lacks into a question mark.
static bool looks_lost(const char *text, const char *before, const char *original)
{
    if (strstr(text, "??") && !strstr(before, "??") && !(original && strstr(original, "??")))
        return true;
    if (!strchr(text, '?'))
        return false;
    while (*before && *text) {
        const uint32_t was = hge_utf8_next(&before), is = hge_utf8_next(&text);
        if (was != is && (was < 0x80 || is != '?'))
            return false;
    }
    return !*before && !*text;
}

static void report_new_name(Import *import, const Offer *offer)
{
    Suggestion suggestion = hge_suggestion_for(offer->name);
    for (const hgeNamedString *known =
             ++import->new_names <= MOST_SUGGESTIONS ? import->table->layers.items[0]->first : NULL;
         known; known = known->next)
        hge_suggestion_consider(&suggestion, known->name);
    hge_warning_at(offer->place, "'%s' is new to the table%s", offer->name, suggestion.text);
}

static void report_conflict(Import *import, const Offer *offer, const hgeNamedString *ours)
{
    const char *theirs = hge_quoted(offer->text, &import->theirs),
               *language = offer->layer->written_in;
    import->result.conflicts += !import->options.overwrite;
    if (!ours)
        hge_warning_at(offer->place,
                       "conflict: '%s' in %s has been removed from the table; this file's %s is %s",
                       offer->name, language, theirs,
                       import->options.overwrite ? "taken" : "not taken");
    else
        hge_warning_at(offer->place, "conflict: '%s' in %s %s; the table's %s is %s this file's %s",
                       offer->name, language,
                       offer->sent.is_known ? "was changed on both sides"
                                            : "differs, and nothing says which is newer",
                       hge_quoted(ours->string, &import->ours),
                       import->options.overwrite ? "replaced by" : "kept, and not", theirs);
}

// Whether the text is to replace the table's, which is another.
static bool is_taken(Import *import, const Offer *offer, const hgeNamedString *ours)
{
    const char *our_text = ours ? ours->string : "", *original = new_original(import, offer->name);
    // A language whose whole file has gone is filled again.
    const bool was_sent = offer->sent.is_known && offer->layer->count;
    if (was_sent && hge_fingerprint(offer->text) == offer->sent.text)
        return false;
    if (offer->is_fuzzy) {
        hge_warning_at(offer->place, "'%s' is marked fuzzy, and is left as it is", offer->name);
        return false;
    }
    if (import->offers.may_have_lost_letters && looks_lost(offer->text, our_text, original)) {
        hge_warning_at(offer->place,
                       "'%s' has turned into '%.*s' and is left as it was; save the sheet as CSV "
                       "UTF-8 or as .xlsx",
                       offer->name, hge_quotable_length(offer->text, strlen(offer->text)),
                       offer->text);
        return false;
    }
    const bool has_strings = import->table->layers.items[0]->count > 0;
    const bool is_removed =
        offer->sent.is_known && offer->sent.original && !original && has_strings;
    if (is_removed || hge_fingerprint(our_text) != (was_sent ? offer->sent.text : 0)) {
        // What the translator has not changed is not worth a word.
        if (offer->sent.is_known && hge_fingerprint(offer->text) == offer->sent.text)
            return false;
        report_conflict(import, offer, ours);
        return import->options.overwrite;
    }
    if (!ours && !original && has_strings)
        report_new_name(import, offer);
    return true;
}

// The original that the translator worked from; "" for an earlier one that only a stamp tells of.
static const char *original_seen(const Offer *offer, const char *present)
{
    if (offer->sent.is_known && offer->sent.original == hge_fingerprint(present))
        return present;
    return offer->original ? offer->original : (offer->sent.is_known ? "" : present);
}

// The file has the same translation as the table, but may know more of its original.
static void update_record(Import *import, const Offer *offer, const char *original)
{
    Record *record = hge_record_find(&import->originals, offer->layer, offer->name, offer->text);
    if (!record || !original || strcmp(record->original, original_seen(offer, original)) == 0)
        return;
    const bool is_current = strcmp(original_seen(offer, original), original) == 0;
    if (is_current ? offer->is_vouched_for : record->is_assumed) {
        record->original = original_seen(offer, original);
        import->result.confirmed += is_current;
    }
}

static bool merge(Import *import, const Offer *offer)
{
    Draft *draft = draft_for(import, offer->layer);
    const hgeNamedString *ours = hge_layer_find(offer->layer, offer->name);
    Change *earlier = hge_map_get(&draft->by_name, offer->name);
    if (earlier && strcmp(earlier->text, offer->text) == 0)
        return true;
    if (ours && strcmp(ours->string, offer->text) == 0) {
        update_record(import, offer, new_original(import, offer->name));
        return true;
    }
    if (!is_taken(import, offer, ours))
        return true;
    if (earlier)
        hge_warning_at(offer->place,
                       "'%s' is changed twice; this %s is used, and not the earlier %s",
                       offer->name, hge_quoted(offer->text, &import->theirs),
                       hge_quoted(earlier->text, &import->ours));
    const char *before = earlier ? earlier->text : (ours ? ours->string : "");
    Record *replaced = hge_record_find(&import->originals, offer->layer, offer->name, before);
    if (replaced)
        replaced->is_used = false;
    const char *original = new_original(import, offer->name);
    Change *change = earlier ? earlier : hge_arena_alloc(&import->offers.memory, sizeof *change);
    if (!change)
        return false;
    *change = (Change){.name = offer->name, .text = offer->text};
    import->result.changed += !earlier;
    return (earlier || hge_draft_add(draft, change)) &&
           (!original || hge_record_put(&import->originals, offer->layer, offer->name, offer->text,
                                        original_seen(offer, original)));
}

// The originals come first, as each translation is compared with its new one.
static bool merge_all(Import *import)
{
    const Layers *layers = &import->table->layers;
    bool going = true;
    for (int i = 0; going && i < layers->count; i++)
        going = ARRAY_PUSH(import->drafts, (Draft){.layer = layers->items[i]});
    for (int translations = 0; translations < 2; translations++) {
        for (int i = 0; going && i < import->offers.list.count; i++) {
            const Offer *offer = &import->offers.list.items[i];
            if ((offer->layer != layers->items[0]) == translations)
                going = merge(import, offer);
        }
    }
    return going;
}

static bool write_all(Import *import)
{
    const int count = import->drafts.count;
    Replacement *files = hge_alloc((size_t)count + 1, sizeof *files);
    bool going = files && hge_originals_prepare(&import->originals, &files[count]);
    for (int i = 0; going && i < count; i++)
        going = hge_draft_prepare(&import->drafts.items[i], &files[i]);
    going = going && hge_replace_files(files, count + 1);
    for (int i = 0; files && i <= count; i++)
        hge_replacement_free(&files[i]);
    hge_free(files);
    return going;
}

static bool read_offers(Import *import, const char *path)
{
    const char *language = import->options.language;
    char tag[LANGUAGE_TAG_SIZE] = "";
    if (language && !hge_check_language_tag(language, tag))
        return false;
    if (hge_table_format(import->table->filename) != FORMAT_PLAIN) {
        hge_error_in(import->table->filename, "a sheet or PO file is edited as it is; only an "
                                              "[HGESTRINGTABLE] file takes an import");
        return false;
    }
    import->offers = (Offers){
        .table = import->table, .originals = &import->originals, .options = &import->options};
    TableFile file = {.name = path, .language = tag};
    char *bytes = hge_file_read(path, path, MAX_TEXT_SIZE, &file.size);
    file.bytes = bytes;
    const bool read =
        bytes && hge_originals_load(&import->originals, import->table) &&
        hge_offers_begin(&import->offers) &&
        (hge_table_format(path) == FORMAT_PO ? hge_read_po_offers
                                             : hge_read_sheet_offers)(&import->offers, &file);
    hge_free(bytes);
    return read;
}

static void free_import(Import *import)
{
    for (int i = 0; i < import->drafts.count; i++)
        hge_draft_free(&import->drafts.items[i]);
    ARRAY_FREE(import->drafts);
    hge_offers_free(&import->offers);
    hge_originals_free(&import->originals);
    hge_buffer_free(&import->ours);
    hge_buffer_free(&import->theirs);
    hgeStringTable_Destroy(import->table);
}

bool hgeStringTable_ImportEx(const char *filename, const char *path,
                             const hgeImportOptions *options, hgeImportResult *result)
{
    Attempt attempt = {0};
    hge_attempt_begin(&attempt);
    Import import = {.table = hge_require(path, "the import's path")
                                  ? hge_table_open_whole(filename, true)
                                  : NULL,
                     .options = options ? *options : (hgeImportOptions){0}};
    const bool done = import.table && read_offers(&import, path) && !attempt.errors &&
                      merge_all(&import) && !attempt.errors && write_all(&import);
    hge_attempt_end(&attempt);
    if (result)
        *result = done ? import.result : (hgeImportResult){0};
    free_import(&import);
    return done;
}

int hgeStringTable_Import(const char *filename, const char *path, const char *language)
{
    hgeImportResult result;
    return hgeStringTable_ImportEx(filename, path, &(hgeImportOptions){.language = language},
                                   &result)
               ? result.changed
               : -1;
}
