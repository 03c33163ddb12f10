// Reading what a reviewed game has found, and judging it.
//
// findings.txt is a row of fields, each ended by a zero byte. A finding has seven: its kind, name,
// table, file, drawn text, detail, and numbers. Those are its line, column, whether it is a
// fallback, the frame, the screenshot's number, width and height, and the x and y of each corner of
// the text and then of its limit. A later finding replaces one of the same kind and subject. The
// last two fields are "end" and the number of the last frame.
#include "review.h"

#include "hge/base/error.h"
#include "hge/base/number.h"
#include "hge/base/text.h"

#include <limits.h>
#include <string.h>

const char *const kind_names[KIND_COUNT] = {"shown",    "overflow", "offscreen", "missing",
                                            "borrowed", "overlap",  "hidden",    "fallback",
                                            "stray",    "unseen"};

typedef struct Fields {
    const char *at, *end;
} Fields;

// "" past the end, as when the game has crashed while it was writing.
static const char *next_field(Fields *fields)
{
    const char *field = fields->at < fields->end ? fields->at : "";
    fields->at += fields->at < fields->end ? strlen(field) + 1 : 0;
    return keep(field, NULL);
}

static bool next_number(const char **text, int *number)
{
    *text += strspn(*text, " ");
    return hge_parse_int(text, -INT_MAX / 8, INT_MAX / 8, number);
}

static bool read_finding(Fields *fields, const char *kind, Finding *finding)
{
    *finding = (Finding){0};
    while (finding->kind < KIND_COUNT && strcmp(kind_names[finding->kind], kind) != 0)
        finding->kind++;
    const char **texts[] = {&finding->name, &finding->table, &finding->file, &finding->drawn,
                            &finding->detail};
    for (int i = 0; i < COUNT_OF(texts); i++)
        *texts[i] = next_field(fields);
    int *numbers[] = {&finding->line, &finding->column, &finding->is_fallback, &finding->frame,
                      &finding->shot, &finding->width,  &finding->height};
    const char *at = next_field(fields);
    bool is_whole = finding->kind < KIND_COUNT;
    for (int i = 0; i < COUNT_OF(numbers); i++)
        is_whole &= next_number(&at, numbers[i]);
    for (int i = 0; i < 8; i++) {
        Corners *corners = i < 4 ? &finding->text : &finding->limit;
        is_whole &= next_number(&at, &corners->x[i % 4]) && next_number(&at, &corners->y[i % 4]);
    }
    return is_whole;
}

bool read_findings(Language *language)
{
    const char *path = kept_printf("%s/findings.txt", language->folder);
    Buffer content = {0};
    language->last_frame = -1;
    if (path_kind(path) != PATH_FILE || !read_file(path, &content))
        return false;
    Fields fields = {hge_buffer_text(&content), hge_buffer_text(&content) + content.length};
    const char *kind = next_field(&fields);
    for (Finding finding; strcmp(kind, "end") != 0 && read_finding(&fields, kind, &finding);
         kind = next_field(&fields))
        (void)ARRAY_PUSH(language->findings, finding);
    const char *frame = next_field(&fields);
    if (strcmp(kind, "end") == 0)
        next_number(&frame, &language->last_frame);
    hge_buffer_free(&content);
    return true;
}

static bool is_shown_in(const Cell *cell)
{
    for (int i = 0; i < cell->count; i++) {
        if (cell->items[i]->kind == SHOWN)
            return true;
    }
    return false;
}

// Text that is only ever drawn outside the screen may be waiting there. It is surely lost if the
// default language shows it.
bool is_error(const Row *row, const Finding *finding)
{
    return finding->kind == OVERFLOWS || finding->kind == OFFSCREEN || finding->kind == MISSING ||
           (finding->kind == HIDDEN && is_shown_in(&row->cells[0]));
}

bool cell_has(const Row *row, const Cell *cell, Kind kind)
{
    if (kind == UNSEEN)
        return !row->was_drawn;
    for (int i = 0; i < cell->count; i++) {
        const Finding *finding = cell->items[i];
        if (finding->kind == SHOWN ? (kind == FALLBACK && finding->is_fallback) ||
                                         (kind == STRAY && !row->file) || kind == SHOWN
                                   : finding->kind == kind && remark_on(row, cell, finding))
            return true;
    }
    return false;
}

const char *remark_on(const Row *row, const Cell *cell, const Finding *finding)
{
    if (finding->kind == HIDDEN)
        return is_shown_in(cell) ? NULL
                                 : "leaves the screen: it is drawn only where it cannot be seen";
    if (finding->kind != SHOWN)
        return finding->detail;
    if (!row->file)
        return "comes from no table";
    return finding->is_fallback ? "falls back to the default language" : NULL;
}

bool is_news(const char *kept)
{
    static Map told;
    return !hge_map_get(&told, kept) && hge_map_put(&told, kept, &told);
}

// On one line, and with nothing that a terminal would obey.
static const char *quoted_words(const char *words)
{
    Buffer out = {0};
    const int length = hge_quotable_length(words, strlen(words));
    for (int i = 0; i < length; i++)
        hge_buffer_add_char(&out, (char)((unsigned char)words[i] < ' ' ? ' ' : words[i]));
    const char *quoted = kept_printf("\"%s%s\"", hge_buffer_text(&out), words[length] ? "..." : "");
    hge_buffer_free(&out);
    return quoted;
}

// Words from no table are put at the table's start, as that is where they are wanting.
static void print_fault(const Review *review, const Row *row, int language, const Finding *finding)
{
    const char *remark = remark_on(row, &row->cells[language], finding);
    // Words from no table are the same in every language.
    if (!remark || (!row->file && !is_news(kept_printf("%s %s", row->name, remark))))
        return;
    const Place place = row->file ? (Place){finding->file, finding->line, finding->column}
                                  : (Place){review->table_path, 1, 1};
    const char *subject = row->file ? kept_printf("'%s'", finding->name)
                                    : kept_printf("the drawn text %s", quoted_words(finding->name));
    (is_error(row, finding) ? hge_error_at : hge_warning_at)(
        place, "%s %s (%s, frame %d)", subject, remark, review->languages.items[language].tag,
        finding->frame);
}

void print_faults(const Review *review)
{
    // Errors come last, where a long list leaves them in sight.
    for (int errors = 0; errors < 2; errors++) {
        for (int i = 0; i < review->rows.count; i++) {
            const Row *row = review->rows.items[i];
            if (!errors && !row->was_drawn)
                hge_warning_at((Place){row->file, row->line, row->column},
                               "'%s' is never shown in the replay", row->name);
            for (int language = 0; language < review->languages.count; language++) {
                const Cell *cell = &row->cells[language];
                for (int j = 0; j < cell->count; j++) {
                    if (is_error(row, cell->items[j]) == errors)
                        print_fault(review, row, language, cell->items[j]);
                }
            }
        }
    }
}
