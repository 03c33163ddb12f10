// Tables as CSV, as PO and as a test language.
#include <hge/designer.h>

#include "helpers/strings/exchange.h"
#include "hge/base/file.h"
#include "hge/base/text.h"
#include "hge/base/utf8.h"
#include "hge/resource/text_file.h"

#include <hge/resource.h>

#include <string.h>

// The names to export, each once.
typedef struct Rows {
    ARRAY(const char *) names;
    Map seen;
    Arena memory;
    bool failed;
} Rows;

static void add_row(Rows *rows, const char *name, size_t stem, const char *ending)
{
    char *full = hge_arena_alloc(&rows->memory, stem + strlen(ending) + 1);
    if (full)
        snprintf(full, stem + strlen(ending) + 1, "%.*s%s", (int)stem, name, ending);
    rows->failed |=
        !full || (!hge_is_setting(full) && !hge_map_get(&rows->seen, full) &&
                  !(hge_map_put(&rows->seen, full, full) && ARRAY_PUSH(rows->names, full)));
}

// Where the table has a plural, there is a row for each of the `forms`.
static void add_rows(Rows *rows, const hgeStringTable *table, const Layer *layer, unsigned forms)
{
    for (const hgeNamedString *entry = layer->first; entry; entry = entry->next) {
        size_t stem = forms ? hge_table_plural_stem(table, entry->name) : 0;
        for (int form = 0; stem && form < PLURAL_COUNT; form++) {
            if (forms >> form & 1)
                add_row(rows, entry->name, stem + 1, hge_plural_names[form]);
        }
        if (!stem)
            add_row(rows, entry->name, strlen(entry->name), "");
    }
}

// Quotes alone do not stop a spreadsheet from taking a cell for a formula, a number or a date.
static bool needs_guard(const char *text)
{
    uint32_t first;
    hge_utf8_decode(text, &first);
    bool letter = ((first | 32) >= 'a' && (first | 32) <= 'z') ||
                  (first >= 0xC0 && first < 0x660) || (first >= 0x3040 && first < 0xD7B0);
    return *text &&
           (!letter || strpbrk(text, "0123456789") || hge_equal_ignoring_case(text, "true") ||
            hge_equal_ignoring_case(text, "false"));
}

static void add_cell(Buffer *out, const char *text)
{
    hge_buffer_add_string(out, needs_guard(text) ? "\"" TEXT_GUARD : "\"");
    for (; *text; text++) {
        if ((unsigned char)*text < ' ' && *text != '\n')
            hge_buffer_printf(out, CONTROL_ESCAPE "%c", 0x80 + *text);
        else
            hge_buffer_add(out, *text == '"' ? "\"\"" : text, *text == '"' ? 2 : 1);
    }
    hge_buffer_add_char(out, '"');
}

static bool is_column(const Layer *layer, const char *language)
{
    return !*layer->language || layer->count || strcmp(layer->language, language) == 0;
}

static void write_csv(hgeStringTable *table, const char *language, Rows *rows, Buffer *out)
{
    Layer *const *layers = table->layers.items;
    const char *own_language = layers[0]->written_in;
    unsigned forms = 0;
    for (int i = 0; i < table->layers.count; i++) {
        forms |= is_column(layers[i], language) ? hge_plurals_needed(layers[i]->written_in) : 0;
        own_language = i && layers[i]->count && strcmp(layers[i]->language, own_language) == 0
                           ? "default"
                           : own_language;
    }
    add_rows(rows, table, layers[0], forms);
    hge_buffer_add_string(out, "\xEF\xBB\xBF"
                               "name"); // the mark tells Excel that it is UTF-8
    for (int i = 0; i < table->layers.count; i++) {
        add_rows(rows, table, layers[i], 0);
        if (is_column(layers[i], language) && hge_buffer_add_char(out, ','))
            add_cell(out, i ? layers[i]->language : own_language);
    }
    for (int row = 0; row < rows->names.count; row++) {
        hge_buffer_add_string(out, "\r\n");
        add_cell(out, rows->names.items[row]);
        for (int i = 0; i < table->layers.count; i++) {
            const hgeNamedString *entry = hge_layer_find(layers[i], rows->names.items[row]);
            if (is_column(layers[i], language) && hge_buffer_add_char(out, ',') && entry)
                add_cell(out, entry->string);
        }
    }
    hge_buffer_add_string(out, "\r\n");
}

static bool breaks_alike(const char *a, const char *b)
{
    return !*a || !*b ||
           ((*a == '\n') == (*b == '\n') &&
            (a[strlen(a) - 1] == '\n') == (b[strlen(b) - 1] == '\n'));
}

// Each plural form is an entry of its own, as CLDR's forms are not gettext's.
static void write_po(hgeStringTable *table, const Layer *layer, Rows *rows, Buffer *out)
{
    const char *name = table->filename + hge_folder_length(table->filename);
    hge_buffer_printf(
        out,
        "msgid \"\"\nmsgstr \"\"\n\"Project-Id-Version: %.*s\\n\"\n\"PO-Revision-Date: \\n\"\n"
        "\"Last-Translator: \\n\"\n\"Language-Team: \\n\"\n\"Language: %s\\n\"\n\"MIME-Version: "
        "1.0\\n\"\n"
        "\"Content-Type: text/plain; charset=UTF-8\\n\"\n\"Content-Transfer-Encoding: 8bit\\n\"\n",
        (int)strcspn(name, "\"\\\n"), name, layer->language);
    add_rows(rows, table, table->layers.items[0], hge_plurals_needed(layer->written_in));
    add_rows(rows, table, layer, 0);
    for (int row = 0; row < rows->names.count; row++) {
        const hgeNamedString *original = hge_table_original(table, rows->names.items[row]);
        const hgeNamedString *translated =
            *layer->language ? hge_layer_find(layer, rows->names.items[row]) : NULL;
        const char *from = original ? original->string : "",
                   *to = translated ? translated->string : "";
        // gettext refuses a translation whose line breaks at the ends differ, unless it is in
        // doubt.
        hge_buffer_printf(out, "\n%smsgctxt ", breaks_alike(from, to) ? "" : "#, fuzzy\n");
        hge_add_quoted(out, rows->names.items[row]);
        hge_buffer_add_string(out, "\nmsgid ");
        hge_add_quoted(out, from);
        hge_buffer_add_string(out, "\nmsgstr ");
        hge_add_quoted(out, to);
        hge_buffer_add_char(out, '\n');
    }
}

// As in de.po or menu.pt-BR.po. Many a short word looks like a tag of three letters, so the table
// must have that one.
static void find_language_in_name(hgeStringTable *table, const char *path,
                                  char tag[LANGUAGE_TAG_SIZE])
{
    const char *name = path + hge_folder_length(path), *extension = strrchr(name, '.'),
               *start = extension;
    if (!extension || !hge_equal_ignoring_case(extension, ".po"))
        return;
    while (start > name && start[-1] != '.')
        start--;
    char word[LANGUAGE_TAG_SIZE], found[LANGUAGE_TAG_SIZE];
    snprintf(word, sizeof word, "%.*s", (int)(extension - start), start);
    const Layer *layer = hge_language_tag(word, found) ? hge_table_layer(table, found) : NULL;
    if (layer && (layer->count || strcspn(found, "-") == 2))
        memcpy(tag, found, sizeof found);
}

bool hgeStringTable_Export(const char *filename, const char *path, const char *language)
{
    char tag[LANGUAGE_TAG_SIZE] = "";
    if (language && !hge_check_language_tag(language, tag))
        return false;
    hgeStringTable *table =
        hge_require(path, "the export's path") ? hge_table_open_whole(filename, true) : NULL;
    if (table && !language)
        find_language_in_name(table, path, tag);
    const Layer *layer = table ? hge_table_layer(table, tag) : NULL;
    Rows rows = {0};
    Buffer out = {0};
    if (layer && hge_is_po_file(path))
        write_po(table, layer, &rows, &out);
    else if (layer)
        write_csv(table, tag, &rows, &out);
    bool written =
        layer && !rows.failed && !out.failed && hge_file_replace(path, out.data, out.length);
    ARRAY_FREE(rows.names);
    hge_map_free(&rows.seen);
    hge_arena_free(&rows.memory);
    hge_buffer_free(&out);
    hgeStringTable_Destroy(table);
    return written;
}
