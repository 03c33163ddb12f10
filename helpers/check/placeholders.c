#include "helpers/check/placeholders.h"

#include "helpers/strings/exchange.h"
#include "helpers/strings/pieces.h"
#include "hge/base/number.h"

#include <string.h>

typedef struct Search {
    Slice name;
    bool counts_choices, found;
} Search;

static void consider(const Piece *piece, void *user)
{
    Search *search = user;
    const size_t length = slice_length(search->name);
    search->found |= (piece->kind != PIECE_CHOICE || search->counts_choices) &&
                     slice_length(piece->name) == length &&
                     memcmp(piece->name.start, search->name.start, length) == 0;
}

static bool has_placeholder(const char *text, Slice name, bool counts_choices)
{
    Search search = {name, counts_choices, false};
    hge_each_placeholder(hge_slice_of(text), consider, &search);
    return search.found;
}

typedef struct Comparison {
    const hgeNamedString *entry, *original;
    bool may_spell_count;
} Comparison;

// A language may choose by a value that the original has no use for, such as a gender.
static void check_own_placeholder(const Piece *piece, void *user)
{
    const Comparison *pair = user;
    const int length = (int)slice_length(piece->name);
    if (piece->kind == PIECE_BROKEN)
        hge_error_at(place_of(pair->entry),
                     "'%s' has a mistake after '{%.*s,': write {%.*s, number}, or {%.*s, select, "
                     "female {...} other {...}} with a branch 'other'",
                     pair->entry->name, length, piece->name.start, length, piece->name.start,
                     length, piece->name.start);
    else if (piece->kind != PIECE_CHOICE && pair->original &&
             !has_placeholder(pair->original->string, piece->name, true))
        hge_error_at(place_of(pair->entry),
                     "'%s' has the placeholder {%.*s}, which the original lacks", pair->entry->name,
                     length, piece->name.start);
}

static void check_originals_placeholder(const Piece *piece, void *user)
{
    const Comparison *pair = user;
    const bool may_go = piece->kind == PIECE_CHOICE || piece->kind == PIECE_BROKEN ||
                        (pair->may_spell_count && hge_slice_is(piece->name, "count"));
    if (!may_go && !has_placeholder(pair->entry->string, piece->name, false))
        hge_error_at(place_of(pair->entry), "'%s' lacks the placeholder {%.*s}", pair->entry->name,
                     (int)slice_length(piece->name), piece->name.start);
}

// A form for just one number may spell it out; French counts 0 with 1. Russian's "one" is also
// for 21.
static bool may_spell_out(PluralRule rule, const char *form)
{
    int numbers = 0;
    for (int count = 1; count <= PLURAL_SAMPLES; count++)
        numbers += strcmp(hge_plural_names[hge_plural_of(rule, count)], form) == 0;
    return numbers <= 1 && strcmp(form, "other") != 0;
}

// Old games do use their strings as printf formats.
static char next_conversion(const char **text)
{
    for (const char *start = *text; (*text += strcspn(*text, "%"))[0];) {
        const bool is_percentage = *text > start && is_digit((*text)[-1]) && (*text)[1] != '%';
        *text += 1 + strspn(*text + 1, "0123456789.-+#lh");
        if (!is_percentage && **text && strchr("sdiufxXc%", *(*text)++) && (*text)[-1] != '%')
            return (*text)[-1];
    }
    return 0;
}

static bool have_same_conversions(const char *ours, const char *theirs)
{
    for (char conversion = 1; conversion;) {
        conversion = next_conversion(&theirs);
        if (next_conversion(&ours) != conversion)
            return false;
    }
    return true;
}

void hge_check_placeholders(const hgeStringTable *table, const hgeNamedString *entry)
{
    // All forms are held to the one for any number.
    const size_t stem = hge_table_plural_stem(table, entry->name);
    const hgeNamedString *original =
        stem ? hge_table_other_form(table, entry->name) : hge_table_original(table, entry->name);
    Comparison pair = {entry, original == entry ? NULL : original,
                       stem && may_spell_out(table->chain[0]->plural_rule, entry->name + stem + 1)};
    hge_each_placeholder(hge_slice_of(entry->string), check_own_placeholder, &pair);
    if (!pair.original)
        return;
    hge_each_placeholder(hge_slice_of(original->string), check_originals_placeholder, &pair);
    if (!stem && !have_same_conversions(entry->string, original->string))
        hge_error_at(place_of(entry),
                     "'%s' must have the original's %% placeholders, in their order", entry->name);
}
