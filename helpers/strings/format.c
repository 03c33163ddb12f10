// Giving strings to the game: as they are, in the form for a number, or filled in.
#include "helpers/strings/table.h"

#include "helpers/languages/languages.h"
#include "helpers/markup/marks.h"
#include "helpers/markup/tables.h"
#include "helpers/review/observer.h"
#include "helpers/strings/pieces.h"

#include <stdio.h>
#include <string.h>

// All text that the game is given comes through here.
static const char *text_of(const hgeStringTable *table, Found found)
{
    const char *text = found.entry ? hge_markup_text(table, found.entry) : NULL;
    if (text && hge_is_observed())
        hge_observe_string(table, found, text);
    return text;
}

const hgeNamedString *hgeStringTable_GetEntry(const hgeStringTable *table, const char *name)
{
    const Found found = hge_table_look_up(table, name);
    if (found.entry && hge_is_observed())
        hge_observe_string(table, found, found.entry->string);
    return found.entry;
}

const char *hgeStringTable_GetString(const hgeStringTable *table, const char *name)
{
    return text_of(table, hge_table_look_up(table, name));
}

static const hgeNamedString *find_form(const Layer *layer, const char *name, Plural form)
{
    char room[256];
    Buffer full = BUFFER_ON(room);
    const hgeNamedString *entry = hge_buffer_printf(&full, "%s.%s", name, hge_plural_names[form])
                                      ? hge_layer_find(layer, full.data)
                                      : NULL;
    hge_buffer_free(&full);
    return entry;
}

static Found look_up_plural(const hgeStringTable *table, const char *name, int64_t count)
{
    for (const Layer *const *layer = hge_table_chain(table); name && *layer; layer++) {
        const hgeNamedString *entry =
            find_form(*layer, name, hge_plural_of((*layer)->plural_rule, count));
        entry = entry ? entry : find_form(*layer, name, OTHER);
        entry = entry ? entry : hge_layer_find(*layer, name);
        if (entry)
            return (Found){entry, *layer};
    }
    return (Found){0};
}

const char *hgeStringTable_GetPlural(const hgeStringTable *table, const char *name, int64_t count)
{
    return text_of(table, look_up_plural(table, name, count));
}

typedef struct Formatting {
    const hgeStringTable *table;
    const Layer *layer;
    const hgePlaceholder *values;
    int value_count;
    char *buffer;
    size_t size, length;
} Formatting;

static const hgePlaceholder *find_value(const Formatting *out, Slice name)
{
    for (int i = 0; out->values && i < out->value_count; i++) {
        if (out->values[i].name && hge_slice_is(name, out->values[i].name))
            return &out->values[i];
    }
    return NULL;
}

// Counts on past the room, so that nothing more is added after a cut.
static void put(Formatting *out, const char *text, size_t count)
{
    if (out->length < out->size) {
        const size_t room = out->size - out->length - 1, fitting = count < room ? count : room;
        memcpy(out->buffer + out->length, text, fitting);
        size_t end = out->length + fitting;
        for (char next = (char)(fitting < count ? text[fitting] : 0); end && (next & 0xC0) == 0x80;)
            next = out->buffer[--end];
        out->buffer[end] = '\0';
    }
    out->length += count;
}

// Text from the game, rather than from the table, is never markup.
static void put_value(Formatting *out, const char *text)
{
    if (!hge_has_marks(text)) {
        put(out, text, strlen(text));
        return;
    }
    MarkReader reader = {.at = text};
    for (StyledRun run; hge_next_run(&reader, &run);) {
        const size_t stray = *run.text == MARK_START; // which could start a mark with what follows
        if (!run.icon)
            put(out, run.text + stray, run.length - stray);
    }
}

// A Swiss player who reads the German text still gets Swiss separators.
static void put_number(Formatting *out, const char *decimal)
{
    const char *language = out->layer ? out->layer->written_in : "en";
    const char *rest = out->layer ? out->table->languages : "";
    char wanted[LANGUAGE_TAG_SIZE], room[128];
    bool is_readers = false;
    while (!is_readers && hge_next_language(&rest, wanted))
        is_readers = hge_same_language(wanted, language);
    Buffer number = BUFFER_ON(room);
    hge_add_localized_number(&number, decimal, is_readers ? wanted : language);
    put_value(out, hge_buffer_text(&number));
    hge_buffer_free(&number);
}

// `key` is NULL if the game gave no such value.
static Slice chosen_branch(Slice branches, const char *key)
{
    Slice other = {0};
    for (Branch branch; hge_next_branch(&branches, &branch);) {
        if (key && hge_slice_is(branch.key, key))
            return branch.text;
        if (hge_slice_is(branch.key, "other"))
            other = branch.text;
    }
    return other;
}

static void put_filled_in(Formatting *out, Slice text)
{
    for (Piece piece; hge_next_piece(&text, &piece);) {
        const bool has_name =
            piece.kind == PIECE_VALUE || piece.kind == PIECE_NUMBER || piece.kind == PIECE_CHOICE;
        const hgePlaceholder *value = has_name ? find_value(out, piece.name) : NULL;
        const char *given = value ? value->text : NULL;
        char digits[24];
        if (value && !given) {
            snprintf(digits, sizeof digits, "%lld", (long long)value->number);
            given = digits;
        }
        if (piece.kind == PIECE_CHOICE)
            put_filled_in(out, chosen_branch(piece.branches, given));
        else if (!given)
            put(out, piece.whole.start, piece.kind == PIECE_BRACE ? 1 : slice_length(piece.whole));
        else if (piece.kind == PIECE_NUMBER)
            put_number(out, given);
        else
            put_value(out, given);
    }
}

// Once for each string, as a game asks in every frame.
static void report_cut(const Formatting *out, const hgeNamedString *entry)
{
    Map *told = &((hgeStringTable *)out->table)->told_of_cuts;
    if (!hge_map_get(told, entry->name) && hge_map_put(told, entry->name, told))
        hge_error_at(
            place_of(entry),
            "'%s' is cut short: filled in, it needs %zu bytes, and the game's buffer has %zu",
            entry->name, out->length + 1, out->size);
}

char *hgeStringTable_Format(const hgeStringTable *table, const char *name,
                            const hgePlaceholder *values, int value_count, char *buffer,
                            size_t size)
{
    if (!buffer || !size)
        return buffer;
    Formatting out = {table, NULL, values, value_count, buffer, size, 0};
    const hgePlaceholder *count = find_value(&out, hge_slice_of("count"));
    const Found found = count && !count->text ? look_up_plural(table, name, count->number)
                                              : hge_table_look_up(table, name);
    const char *text = text_of(table, found);
    out.layer = found.layer;
    *buffer = '\0';
    put_filled_in(&out, hge_slice_of(text ? text : (name ? name : "")));
    if (text && out.length >= size)
        report_cut(&out, found.entry);
    if (text && hge_is_observed())
        hge_observe_filled(text, buffer);
    return buffer;
}
