// Putting the findings of all the languages side by side.
#include "review.h"

#include "hge/base/number.h"

#include <string.h>

// "coins" for "coins.few", if the table has it as a plural: each language has other forms.
static const char *stem_of(const hgeStringTable *table, const char *name)
{
    static const char *const forms[] = {".zero", ".one", ".two", ".few", ".many", ".other"};
    const char *dot = strrchr(name, '.');
    for (int i = 0; dot && i < COUNT_OF(forms); i++) {
        if (strcmp(dot, forms[i]) != 0)
            continue;
        const char *stem = kept_printf("%.*s", (int)(dot - name), name);
        if (hgeStringTable_GetString(table, kept_printf("%s.other", stem)) ||
            hgeStringTable_GetString(table, stem))
            return stem;
    }
    return name;
}

static bool is_setting(const char *name)
{
    const char *at = strrchr(name, '@');
    return *name == '@' || (at && strcmp(at, "@box") == 0);
}

static Row *row_for(Review *review, const char *key, Row fresh)
{
    Row *row = hge_map_get(&review->rows_by_key, key);
    if (row)
        return row;
    row = hge_arena_alloc(&review->memory, sizeof *row);
    *row = fresh;
    row->cells = hge_arena_alloc(&review->memory, sizeof(Cell) * (size_t)review->languages.count);
    hge_map_put(&review->rows_by_key, key, row);
    (void)ARRAY_PUSH(review->rows, row);
    return row;
}

static bool is_same_file(const char *first, const char *second)
{
    return real_path(first) && real_path(first) == real_path(second);
}

// A game may choose its language by itself, and load menu.de.txt as a table of its own.
static void take_as_translation(const Review *review, const Language *language, Finding *finding)
{
    const char *name = file_name(review->table_path), *stem = without_extension(name);
    if (file_name(finding->table) !=
        kept_printf("%s.%s%s", stem, language->tag, name + strlen(stem)))
        return;
    finding->table = kept_printf("%s/%s", folder_of(finding->table), name);
    finding->is_fallback = false;
}

// The game's name for the reviewed table. It may load a copy, from its build folder or a pack.
static const char *find_table(const Review *review)
{
    const char *same = NULL, *namesake = NULL, *last = NULL;
    for (int i = 0; i < review->languages.count; i++) {
        const Language *language = &review->languages.items[i];
        for (int j = 0; j < language->findings.count; j++) {
            take_as_translation(review, language, &language->findings.items[j]);
            const char *table = language->findings.items[j].table;
            if (table == last || !*table)
                continue;
            same = is_same_file(table, review->table_path) ? table : same;
            namesake = file_name(table) == file_name(review->table_path) ? table : namesake;
            last = table;
        }
    }
    if (same)
        return same;
    if (namesake)
        warn(short_path(review->table_path), "the game loads its copy %s, so that is what is shown",
             short_path(namesake));
    else
        warn(short_path(review->table_path), "the game drew no string of this table");
    return namesake;
}

static const char *without_digits(const char *words)
{
    Buffer out = {0};
    for (const char *at = words; *at; at++) {
        if (!is_digit(*at))
            hge_buffer_add_char(&out, *at);
    }
    const char *kept = keep(hge_buffer_text(&out), NULL);
    hge_buffer_free(&out);
    return kept;
}

static Row *row_of(Review *review, const Language *language, Finding *finding, const char *reviewed)
{
    if (!*finding->file)
        return row_for(review, kept_printf("words %s", without_digits(finding->name)),
                       (Row){.name = finding->name});
    const bool is_reviewed = finding->table == reviewed;
    const char *name = is_reviewed ? stem_of(language->table, finding->name) : finding->name;
    if (is_reviewed) // the designer edits the original, and not a copy
        finding->file =
            kept_printf("%s/%s", folder_of(review->table_path), file_name(finding->file));
    return row_for(
        review, kept_printf("string %s\n%s", is_reviewed ? "" : finding->table, name),
        (Row){
            .name = name, .file = finding->file, .line = finding->line, .column = finding->column});
}

static void add_to_cell(Cell *cell, const Finding *finding)
{
    for (int i = 0; i < cell->count; i++) {
        const Finding *old = cell->items[i];
        if (old->kind == finding->kind && (old->name == finding->name || !*old->file)) {
            cell->items[i] = finding;
            return;
        }
    }
    (void)ARRAY_PUSH(*cell, finding);
}

void make_rows(Review *review)
{
    const hgeStringTable *own = review->languages.items[0].table;
    for (const hgeNamedString *entry = hgeStringTable_GetFirst(own); entry; entry = entry->next) {
        const char *name = stem_of(own, entry->name);
        if (is_setting(name) || !*entry->string)
            continue;
        Row *row = row_for(
            review, kept_printf("string \n%s", name),
            (Row){.name = name, .file = entry->file, .line = entry->line, .column = entry->column});
        row->entry = entry->name;
    }
    const char *reviewed = find_table(review);
    for (int i = 0; i < review->languages.count; i++) {
        const Language *language = &review->languages.items[i];
        for (int j = 0; j < language->findings.count; j++) {
            Finding *finding = &language->findings.items[j];
            Row *row = row_of(review, language, finding, reviewed);
            row->was_drawn = true;
            add_to_cell(&row->cells[i], finding);
        }
    }
}

void free_rows(Review *review)
{
    for (int i = 0; i < review->rows.count; i++) {
        for (int language = 0; language < review->languages.count; language++)
            ARRAY_FREE(review->rows.items[i]->cells[language]);
    }
    ARRAY_FREE(review->rows);
    hge_map_free(&review->rows_by_key);
    hge_arena_free(&review->memory);
}
