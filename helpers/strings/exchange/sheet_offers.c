// Importing from a sheet.
#include "helpers/strings/exchange/offers.h"

#include "helpers/languages/languages.h"
#include "helpers/strings/sheets/sheet.h"
#include "hge/base/utf8.h"

#include <stdio.h>

typedef struct Reader {
    Offers *offers;
    const char *only;            // the one language to take, or ""
    char own[LANGUAGE_TAG_SIZE]; // what this worksheet calls the table's own language
    bool has_own, has_declared, has_taken;
    // Stamps go by their keys and not by their rows, as a sort may leave a hidden column behind.
    Map stamps;
    Map originals; // by their names
    ARRAY(SheetString) strings;
    Buffer room;
} Reader;

static const char *kept(Reader *reader, const char *text)
{
    return hge_arena_copy_text(&reader->offers->memory, text, strlen(text));
}

// A new table takes its language from the sheet.
static bool declare_language(Reader *reader, const Column *column)
{
    reader->has_declared = true;
    return hge_offers_add(reader->offers, (Offer){.place = column->place,
                                                  .layer = reader->offers->table->layers.items[0],
                                                  .name = "@language",
                                                  .text = column->heading.language});
}

static void tell_of_columns(const hgeImportOptions *options, const Layout *layout)
{
    for (int i = 0; options->on_column && i < layout->columns.count; i++) {
        const Column *column = &layout->columns.items[i];
        const HeadingKind kind = column->heading.kind;
        const char *use = i == layout->names ? "names" : NULL;
        if (column->has_strings)
            use = *column->heading.language ? column->heading.language : OWN_COLUMN;
        const bool is_exported =
            kind == HEADING_STAMP ||
            (layout->stamp >= 0 &&
             (kind == HEADING_OUTDATED || strcmp(column->title, NOTES_HEADING) == 0));
        const bool is_obvious = use ? strcmp(use, column->title) == 0 || kind == HEADING_NAMES
                                    : is_exported || !column->has_cells;
        if (!is_obvious)
            options->on_column(column->title, use, options->user);
    }
}

static bool take_layout(const Layout *layout, void *user)
{
    Reader *reader = user;
    const Layer *own = reader->offers->table->layers.items[0];
    tell_of_columns(reader->offers->options, layout);
    if (reader->has_declared)
        return true;
    reader->has_own = false;
    for (int i = 0; i < layout->columns.count; i++) {
        const Column *column = &layout->columns.items[i];
        const char *language = column->heading.language;
        if (column->has_strings && (!reader->has_own || !*language) &&
            hge_offers_layer(reader->offers, language) == own) {
            memcpy(reader->own, language, sizeof reader->own);
            reader->has_own = true;
        }
    }
    // Unity heads the originals "English (en-US)", say.
    const Column *first = &layout->columns.items[layout->first_language];
    const Layer *layer = hge_offers_layer(reader->offers, first->heading.language);
    const bool is_kin = hge_same_language(first->heading.language, own->written_in);
    if (reader->has_own || !layer || layer->count || *reader->only || (own->count && !is_kin))
        return layer != NULL;
    memcpy(reader->own, first->heading.language, sizeof reader->own);
    reader->has_own = true;
    return own->count || declare_language(reader, first);
}

static bool take_stamp(const char *stamp, void *user)
{
    Reader *reader = user;
    char key[STAMP_KEY_SIZE];
    snprintf(key, sizeof key, "%.*s", STAMP_KEY_SIZE - 1, stamp);
    const char *kept_key = kept(reader, key);
    char *whole = hge_arena_copy_text(&reader->offers->memory, stamp, strlen(stamp));
    return kept_key && whole && hge_map_put(&reader->stamps, kept_key, whole);
}

// In the list, the table's own language is always "".
static bool take_string(const SheetString *string, void *user)
{
    Reader *reader = user;
    const bool is_own = reader->has_own && strcmp(string->language, reader->own) == 0;
    SheetString copy = *string;
    char *text = hge_arena_copy_text(&reader->offers->memory, string->text, strlen(string->text));
    copy.name = kept(reader, string->name);
    copy.text = text;
    copy.language = is_own ? "" : kept(reader, string->language);
    return copy.name && text && copy.language && ARRAY_PUSH(reader->strings, copy) &&
           (!is_own || hge_map_put(&reader->originals, copy.name, text));
}

// A form that the original's language lacks has an empty cell there.
static const char *original_in_sheet(Reader *reader, const char *name)
{
    const char *original = hge_map_get(&reader->originals, name);
    const hgeNamedString *ours = hge_table_original(reader->offers->table, name);
    if (original || (ours && strcmp(ours->name, name) == 0) || !hge_plural_stem(name))
        return original;
    hge_buffer_truncate(&reader->room, 0);
    hge_buffer_printf(&reader->room, "%.*s.other", (int)hge_plural_stem(name), name);
    return hge_map_get(&reader->originals, hge_buffer_text(&reader->room));
}

static bool lists_language(const char *list, const char *language)
{
    for (size_t length; *list; list += length + !length) {
        char word[LANGUAGE_TAG_SIZE];
        length = strspn(list, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-");
        snprintf(word, sizeof word, "%.*s", (int)length, list);
        if (hge_equal_ignoring_case(word, language))
            return true;
    }
    return false;
}

static bool offer_string(Reader *reader, const SheetString *string)
{
    Offers *offers = reader->offers;
    Offer offer = {.place = string->place,
                   .layer = *string->language ? hge_table_layer(offers->table, string->language)
                                              : offers->table->layers.items[0],
                   .name = string->name,
                   .text = string->text,
                   .original = original_in_sheet(reader, string->name)};
    if (!offer.layer || (*reader->only && offer.layer != hge_offers_layer(offers, reader->only)))
        return offer.layer != NULL;
    reader->has_taken = true;
    char key[STAMP_KEY_SIZE];
    const char *stamp = hge_map_get(&reader->stamps, hge_stamp_key(string->name, key));
    offer.sent = hge_read_stamp(stamp ? stamp : "", string->language);
    offer.is_vouched_for = offer.sent.was_outdated && string->outdated &&
                           !lists_language(string->outdated, string->language);
    // The original may stand in the place of a name.
    const bool goes_by_text = !stamp && !hge_table_original(offers->table, string->name) &&
                              (!offer.original || strcmp(offer.original, string->name) == 0);
    const Namesake *namesake = goes_by_text ? hge_offers_namesakes(offers, string->name) : NULL;
    if (!namesake)
        return hge_offers_add(offers, offer);
    offer.original = string->name;
    for (; namesake && *string->language; namesake = namesake->next) {
        offer.name = namesake->name;
        if (!hge_offers_add(offers, offer))
            return false;
    }
    return true;
}

bool hge_read_sheet_offers(Offers *offers, const TableFile *file)
{
    Book book = {0};
    Reader reader = {.offers = offers, .only = file->language};
    const SheetVisitor visitor = {.translation = file->language,
                                  .layout = take_layout,
                                  .stamp = take_stamp,
                                  .string = take_string,
                                  .user = &reader};
    bool read = hge_book_read(&book, file) && hge_book_visit(&book, &visitor);
    offers->may_have_lost_letters = read && book.grids.items[0].separator;
    for (int i = 0; read && i < reader.strings.count; i++)
        read = offer_string(&reader, &reader.strings.items[i]) && !reader.room.failed;
    if (read && *reader.only && !reader.has_taken)
        hge_warning_at((Place){file->name, 1, 1}, "the sheet has no text in %s", reader.only);
    hge_map_free(&reader.stamps);
    hge_map_free(&reader.originals);
    ARRAY_FREE(reader.strings);
    hge_buffer_free(&reader.room);
    hge_book_free(&book);
    return read;
}
