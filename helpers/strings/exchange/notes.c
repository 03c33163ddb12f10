// Notes for translators: the table's comments, a string's box, and what a plural form is for.
#include "helpers/strings/exchange/export.h"

#include "helpers/strings/pieces.h"
#include "hge/base/utf8.h"
#include "hge/resource/text_file.h"

enum {
    MOST_EXAMPLES = 4
};

typedef struct Comments {
    Export *export;
    const char *text;
    Buffer lines;
} Comments;

static const char *start_of_line(const char *text, const char *at)
{
    while (at > text && at[-1] != '\n')
        at--;
    return at;
}

static bool is_comment(const char *at)
{
    return at[strspn(at, " \t")] == ';';
}

static void add_comment(Buffer *out, const char *at)
{
    at += strspn(at, " \t;");
    if (*at != '\n' && *at && !hge_after_prefix(at, "encoding"))
        hge_buffer_printf(out, "%.*s\n", (int)strcspn(at, "\n"), at);
}

// Those on the lines right above the entry, and the one after it.
static bool read_comments_of(const StringEntry *entry, void *user)
{
    Comments *comments = user;
    const char *line = start_of_line(comments->text, entry->source_start), *first = line;
    while (first > comments->text && is_comment(start_of_line(comments->text, first - 1)))
        first = start_of_line(comments->text, first - 1);
    hge_buffer_truncate(&comments->lines, 0);
    for (; first < line; first = strchr(first, '\n') + 1)
        add_comment(&comments->lines, first);
    if (is_comment(entry->source_end))
        add_comment(&comments->lines, entry->source_end);
    comments->text = entry->source_end;
    if (!comments->lines.length)
        return !comments->lines.failed;
    Arena *memory = &comments->export->memory;
    const char *name = hge_arena_copy_text(memory, entry->name, entry->name_length);
    char *lines = hge_arena_copy_text(memory, comments->lines.data, comments->lines.length);
    return name && lines && hge_map_put(&comments->export->comments, name, lines);
}

bool hge_export_read_comments(Export *export)
{
    const char *filename = export->table->filename;
    if (hge_table_format(filename) != FORMAT_PLAIN)
        return true;
    char *text = hge_text_load(filename, false, NULL);
    Comments comments = {.export = export, .text = text};
    const bool read = text && hge_strings_parse(filename, text, read_comments_of, &comments);
    hge_buffer_free(&comments.lines);
    hge_free(text);
    return read;
}

static void add_numbers(Buffer *out, const Layer *layer, const char *form)
{
    int found = 0;
    for (int number = 0; number <= PLURAL_SAMPLES && found <= MOST_EXAMPLES; number++) {
        if (strcmp(hge_plural_names[hge_plural_of(layer->plural_rule, number)], form) != 0)
            continue;
        if (!found++)
            hge_buffer_printf(out, "In %s, for %d", layer->written_in, number);
        else if (found <= MOST_EXAMPLES)
            hge_buffer_printf(out, ", %d", number);
        else
            hge_buffer_add_string(out, " and more");
    }
    hge_buffer_add_string(out, found ? ".\n" : "");
}

static void add_box(Buffer *out, const Layer *own, const char *name, size_t length)
{
    char room[256];
    Buffer key = BUFFER_ON(room);
    hge_buffer_printf(&key, "%.*s@box", (int)length, name);
    const hgeNamedString *box = hge_layer_find(own, hge_buffer_text(&key));
    if (box)
        hge_buffer_printf(out, "Must fit a box of %s (width and height in pixels).\n", box->string);
    out->failed |= key.failed;
    hge_buffer_free(&key);
}

static void note_placeholder(const Piece *piece, void *user)
{
    (void)piece;
    *(bool *)user = true;
}

void hge_add_notes(Buffer *out, const Export *export, const char *name, const Layer *const *layers,
                   int count)
{
    const hgeNamedString *original = hge_table_original(export->table, name);
    if (!original)
        return;
    const char *comments = hge_map_get(&export->comments, original->name);
    hge_buffer_add_string(out, comments ? comments : "");
    const size_t stem = hge_table_plural_stem(export->table, name);
    add_box(out, export->table->layers.items[0], name, stem ? stem : strlen(name));
    bool has_placeholders = false;
    hge_each_placeholder(hge_slice_of(original->string), note_placeholder, &has_placeholders);
    if (has_placeholders)
        hge_buffer_add_string(out, "Do not translate the names in {braces}; they may move.\n");
    for (int i = 0; stem && i < count; i++)
        add_numbers(out, layers[i], name + stem + 1);
}
