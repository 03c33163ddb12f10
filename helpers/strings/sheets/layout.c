#include "helpers/strings/sheets/layout.h"

#include "helpers/languages/languages.h"
#include "helpers/strings/sheets/cell_text.h"
#include "hge/base/common.h"
#include "hge/base/map.h"
#include "hge/base/utf8.h"

#include <stdio.h>
#include <string.h>

enum {
    SAMPLED_CELLS = 200
};

static Header as_header(const Grid *grid, int row)
{
    const GridRow *in = &grid->rows.items[row];
    const Cell *cells = grid->cells.items + in->first;
    Header header = {.row = row, .line = cells->line, .filled = in->count};
    Buffer word = {0};
    bool has_original = false, has_translation = false;
    for (int i = 0; i < in->count; i++) {
        const Heading heading = hge_read_heading(hge_cell_word(cells[i].text, false, &word));
        header.has_names |= heading.kind == HEADING_NAMES;
        has_original |= heading.kind == HEADING_ORIGINAL;
        has_translation |= heading.kind == HEADING_TRANSLATION;
        header.languages += heading.kind == HEADING_LANGUAGE || heading.kind == HEADING_CODE ||
                            heading.kind == HEADING_DEFAULT ||
                            (heading.kind == HEADING_WORD_OR_CODE && cells[i].index > 0 &&
                             heading.capitals != FIRST_CAPITAL);
    }
    hge_buffer_free(&word);
    if (!header.languages && has_original + has_translation + header.has_names >= 2)
        header.languages = 1;
    // A lone cell in the first column is a title.
    return in->count > 1 || cells->index > 0 ? header : (Header){0};
}

// A title above the headings may name a language too, and so may a row of strings below them. So
// the upper of two rows wins, unless the lower has more to show.
bool hge_header_is_better(Header header, Header other)
{
    if (!header.languages || !other.languages)
        return header.languages > 0;
    const bool is_lower = header.line >= other.line;
    const Header upper = is_lower ? other : header, lower = is_lower ? header : other;
    const bool lower_wins = upper.has_names == lower.has_names
                                ? lower.filled > upper.filled && lower.languages > upper.languages
                                : lower.has_names && lower.filled >= upper.filled;
    return lower_wins == is_lower;
}

Header hge_find_header(const Grid *grid)
{
    Header best = {0};
    for (int row = 0; row < min_int(grid->rows.count, MOST_TITLE_ROWS + 1); row++) {
        const Header header = as_header(grid, row);
        best = hge_header_is_better(header, best) ? header : best;
        if (best.has_names && best.languages > 1)
            break;
    }
    return best;
}

// Counts of a column's first cells.
typedef struct Profile {
    int filled, distinct;
    int numbers; // with digits alone
    int codes;   // numbers, and words with a digit or an underscore
    int phrases; // with a space
} Profile;

static Profile profile_of(const Grid *grid, const Layout *layout, int index)
{
    Profile profile = {0};
    Map seen = {0};
    Buffer room = {0};
    for (int row = layout->header + 1; row < grid->rows.count && profile.filled < SAMPLED_CELLS;
         row++) {
        const Cell *cell = hge_sheet_cell(grid, row, index);
        const char *word = cell ? hge_cell_word(cell->text, false, &room) : "";
        if (!*word)
            continue;
        profile.filled++;
        profile.numbers += !word[strspn(word, "0123456789.,+-E")] && strpbrk(word, "0123456789");
        profile.codes += !strchr(word, ' ') && strpbrk(word, "0123456789_");
        profile.phrases += strchr(word, ' ') != NULL;
        hge_map_put(&seen, cell->text, NULL);
    }
    profile.distinct = (int)seen.count;
    hge_map_free(&seen);
    hge_buffer_free(&room);
    return profile;
}

static bool is_most(int count, Profile of)
{
    return count * 2 > of.filled;
}

static int find_kind(const Layout *layout, HeadingKind kind)
{
    for (int i = 0; i < layout->columns.count; i++) {
        if (layout->columns.items[i].heading.kind == kind)
            return i;
    }
    return -1;
}

static int first_with_strings(const Layout *layout)
{
    for (int i = 0; i < layout->columns.count; i++) {
        if (layout->columns.items[i].has_strings)
            return i;
    }
    return -1;
}

// Whether a code such as "De" or "DE" is written so.
static bool has_code_in(const Layout *layout, Capitals capitals)
{
    for (int i = 0; i < layout->columns.count; i++) {
        const Heading *heading = &layout->columns.items[i].heading;
        if (heading->kind == HEADING_CODE && heading->capitals == capitals)
            return true;
    }
    return false;
}

static bool is_in_stamps(const Grid *grid, const Layout *layout, const char *language)
{
    char token[LANGUAGE_TAG_SIZE + 2];
    snprintf(token, sizeof token, " %s=", language);
    for (int row = layout->header + 1; layout->stamp >= 0 && row < grid->rows.count; row++) {
        const Cell *cell = hge_sheet_cell(grid, row, layout->stamp);
        if (cell && strstr(cell->text, token))
            return true;
    }
    return false;
}

// "No" is Norwegian, but more often heads row numbers. The cells decide, and then whether the
// heading is written like the other languages'.
static void weigh_word_or_code(const Grid *grid, Layout *layout, int index)
{
    Column *column = &layout->columns.items[index];
    const Heading *heading = &column->heading;
    const Profile profile = profile_of(grid, layout, index);
    const bool is_id = hge_equal_ignoring_case(column->title, "id");
    const bool is_like_others = heading->capitals == NO_CAPITALS ||
                                has_code_in(layout, heading->capitals) ||
                                (heading->capitals == ALL_CAPITALS && strlen(column->title) == 3);
    const int first = first_with_strings(layout);
    const bool is_stamped =
        heading->capitals == NO_CAPITALS && is_in_stamps(grid, layout, heading->language);
    const bool looks_like_ids =
        is_most(profile.numbers, profile) || (is_id && is_most(profile.codes, profile)) ||
        (is_id && (first < 0 || index < first) && find_kind(layout, HEADING_NAMES) < 0);
    if (looks_like_ids && !is_stamped) {
        column->heading.kind = is_id ? HEADING_MAYBE_NAMES : HEADING_NOTES;
    } else if (is_stamped ||
               (is_like_others && (profile.filled < 6 || is_most(profile.distinct, profile)))) {
        column->has_strings = true;
    } else {
        column->doubt = "could be a language or notes, and is not read; head it with the "
                        "language's name, or start its heading with # if it has notes";
    }
}

// Without a column of English, "Source" or "Text" has the table's own strings.
static void weigh_original(const Grid *grid, Layout *layout, int index)
{
    const int first = first_with_strings(layout);
    bool has_rival = find_kind(layout, HEADING_DEFAULT) >= 0 || (first >= 0 && first < index);
    for (int i = 0; i < layout->columns.count; i++) {
        const Column *other = &layout->columns.items[i];
        has_rival |= other->has_strings && hge_same_language(other->heading.language, "en");
    }
    const bool has_names = index == 0 && !profile_of(grid, layout, index).phrases &&
                           find_kind(layout, HEADING_TRANSLATION) < 0;
    layout->columns.items[index].has_strings = !has_rival && !has_names;
}

static void drop_second_columns(Layout *layout)
{
    Column *columns = layout->columns.items;
    for (int i = 0; i < layout->columns.count; i++) {
        for (int earlier = 0; columns[i].has_strings && earlier < i; earlier++) {
            if (!columns[earlier].has_strings ||
                strcmp(columns[earlier].heading.language, columns[i].heading.language) != 0)
                continue;
            Column *dropped = &columns[columns[earlier].heading.is_guess ? earlier : i];
            dropped->has_strings = false;
            dropped->doubt = "is a second one of its language, and is not read";
        }
    }
}

static void find_languages(const Grid *grid, Layout *layout, const char *translation)
{
    Column *columns = layout->columns.items;
    for (int i = 0; i < layout->columns.count; i++) {
        Heading *heading = &columns[i].heading;
        if (heading->kind == HEADING_TRANSLATION)
            snprintf(heading->language, sizeof heading->language, "%s", translation);
        columns[i].has_strings = heading->kind == HEADING_LANGUAGE ||
                                 heading->kind == HEADING_CODE ||
                                 heading->kind == HEADING_DEFAULT ||
                                 (heading->kind == HEADING_TRANSLATION && *translation);
        if (heading->kind == HEADING_TRANSLATION && !*translation)
            columns[i].doubt = "does not say its language, and is not read; head it with that, or "
                               "import it with --language";
        if (heading->is_guess)
            columns[i].doubt = "is taken as the language in its brackets; start its heading with # "
                               "if it has notes";
        if (heading->kind != HEADING_CODE || heading->capitals == NO_CAPITALS)
            continue;
        const Profile profile = profile_of(grid, layout, i);
        if (is_most(profile.numbers, profile)) { // such as "Lv" or "Pt"
            columns[i].has_strings = false;
            columns[i].doubt = "has numbers rather than a language, and is not read";
        }
    }
    for (int i = 0; i < layout->columns.count; i++) {
        if (columns[i].heading.kind == HEADING_WORD_OR_CODE)
            weigh_word_or_code(grid, layout, i);
    }
    for (int i = 0; i < layout->columns.count; i++) {
        if (columns[i].heading.kind == HEADING_ORIGINAL)
            weigh_original(grid, layout, i);
    }
    drop_second_columns(layout);
    layout->first_language = first_with_strings(layout);
}

// 0 for a column that cannot have the names.
static int score_as_names(const Grid *grid, const Layout *layout, int index)
{
    const Column *column = &layout->columns.items[index];
    const HeadingKind kind = column->heading.kind;
    const bool is_headed_so = kind == HEADING_NAMES || kind == HEADING_MAYBE_NAMES;
    if (column->has_strings || kind == HEADING_STAMP || kind == HEADING_OUTDATED ||
        (!is_headed_so && (index > layout->first_language || !column->has_cells)))
        return 0;
    const Profile profile = profile_of(grid, layout, index);
    const bool are_distinct = profile.distinct * 10 >= profile.filled * 9,
               are_numbers = is_most(profile.numbers, profile),
               are_words = !are_numbers && !is_most(profile.phrases, profile);
    if (kind == HEADING_NOTES && (!are_distinct || !are_words))
        return 0;
    const int for_heading = kind == HEADING_NAMES ? 9 : (is_headed_so ? 5 : 1);
    return for_heading + (kind != HEADING_NOTES) + are_distinct * 4 +
           (are_words ? 5 : !are_numbers * 4) - !profile.filled * 9;
}

// With no column for them, the strings of the first language are their own names.
static void find_names(const Grid *grid, Layout *layout)
{
    layout->names = layout->first_language;
    for (int i = 0, best = 0; i < layout->columns.count; i++) {
        const int score = score_as_names(grid, layout, i);
        layout->names = score > best ? i : layout->names;
        best = max_int(score, best);
    }
    for (int i = 0; i < layout->columns.count; i++) {
        Column *column = &layout->columns.items[i];
        const HeadingKind kind = column->heading.kind;
        if (i == layout->names && !column->has_strings)
            column->doubt = NULL;
        if (i == layout->names || column->has_strings || column->doubt || kind == HEADING_NOTES ||
            i == layout->stamp || i == layout->outdated || !column->has_cells)
            continue;
        const Profile profile = profile_of(grid, layout, i);
        if (kind == HEADING_BLANK)
            column->doubt = "has no heading, and is not read";
        else if (!is_most(profile.numbers, profile))
            column->doubt = "is no language that hge knows, and is not read; head it like 'de' or "
                            "'German', or start its heading with # if it has notes";
    }
}

static bool add_columns(Layout *layout, const Grid *grid, Header header, Arena *memory)
{
    Buffer room = {0};
    bool added = true;
    for (int i = 0; added && i < min_int(grid->width, grid->rows.items[header.row].width); i++) {
        const Cell *cell = hge_sheet_cell(grid, header.row, i);
        char letters[COLUMN_LETTERS_SIZE];
        const char *word = hge_cell_word(cell ? cell->text : "", false, &room),
                   *title = *word ? word : hge_column_letters(i, letters);
        const Column column = {.title = hge_arena_copy_text(memory, title, strlen(title)),
                               .place = cell ? place_of_cell(grid, cell)
                                             : (Place){grid->name, header.line, 1},
                               .heading = hge_read_heading(word)};
        added = column.title && !room.failed && ARRAY_PUSH(layout->columns, column);
    }
    hge_buffer_free(&room);
    const GridRow *row = &grid->rows.items[header.row];
    for (int i = row->first + row->count; added && i < grid->cells.count; i++) {
        if (grid->cells.items[i].index < layout->columns.count)
            layout->columns.items[grid->cells.items[i].index].has_cells = true;
    }
    return added;
}

// An export starts this heading with a guard, which shows what has become of all others.
static bool check_stamp_heading(Layout *layout)
{
    const Column *column = layout->stamp >= 0 ? &layout->columns.items[layout->stamp] : NULL;
    layout->lost_guards = column && *column->title == '?';
    if (!column || (unsigned char)*column->title < 0x80)
        return true;
    hge_error_at(column->place, "this sheet's letters are garbled, as it was not opened as UTF-8; "
                                "an .xlsx export has no such trouble");
    return false;
}

bool hge_lay_out(Layout *layout, const Grid *grid, Header header, const char *translation,
                 Arena *memory)
{
    *layout = (Layout){.header = header.row};
    if (!add_columns(layout, grid, header, memory))
        return false;
    layout->stamp = find_kind(layout, HEADING_STAMP);
    layout->outdated = find_kind(layout, HEADING_OUTDATED);
    find_languages(grid, layout, translation);
    if (layout->first_language >= 0)
        find_names(grid, layout);
    return check_stamp_heading(layout);
}
