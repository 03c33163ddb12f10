// One language as a PO file. Each plural form is an entry of its own, as the CLDR's forms are not
// gettext's.
#include "helpers/strings/exchange/export.h"

#include "helpers/strings/exchange/stamp.h"
#include "helpers/strings/gettext/catalogue.h"
#include "hge/base/file.h"

static void add_header(Buffer *out, const Export *export)
{
    const char *name = export->table->filename + hge_folder_length(export->table->filename);
    hge_buffer_printf(out,
                      "msgid \"\"\nmsgstr \"\"\n"
                      "\"Project-Id-Version: %.*s\\n\"\n"
                      "\"PO-Revision-Date: \\n\"\n"
                      "\"Last-Translator: \\n\"\n"
                      "\"Language-Team: \\n\"\n"
                      "\"Language: %s\\n\"\n"
                      "\"MIME-Version: 1.0\\n\"\n"
                      "\"Content-Type: text/plain; charset=UTF-8\\n\"\n"
                      "\"Content-Transfer-Encoding: 8bit\\n\"\n",
                      (int)strcspn(name, "\"\\\n"), name, export->layer->language);
}

static bool breaks_alike(const char *a, const char *b)
{
    return !*a || !*b ||
           ((*a == '\n') == (*b == '\n') &&
            (a[strlen(a) - 1] == '\n') == (b[strlen(b) - 1] == '\n'));
}

static void add_field(Buffer *out, const char *keyword, const char *text)
{
    hge_buffer_printf(out, "%s ", keyword);
    hge_add_quoted(out, text);
    hge_buffer_add_char(out, '\n');
}

static void add_message(Buffer *out, Export *export, const char *name, Buffer *notes)
{
    const Layer *layer = export->layer;
    const bool is_template = !*layer->language;
    const char *original = hge_export_original(export, name),
               *text = is_template ? "" : hge_export_text(layer, name);
    const Record *outdated =
        hge_outdated_record(&export->originals, export->table, layer, hge_layer_find(layer, name));
    hge_buffer_add_char(out, '\n');
    // Of the kinds of comment, msgmerge keeps only the translator's.
    if (!is_template) {
        hge_buffer_add_string(out, PO_STAMP_COMMENT);
        hge_begin_stamp(out, name, original);
        hge_add_to_stamp(out, layer->language, text, outdated);
        hge_buffer_add_char(out, '\n');
    }
    hge_buffer_truncate(notes, 0);
    hge_add_notes(notes, export, name, &layer, !is_template);
    for (const char *line = hge_buffer_text(notes), *end; (end = strchr(line, '\n'));
         line = end + 1)
        hge_buffer_printf(out, "#. %.*s\n", (int)(end - line), line);
    // gettext refuses a translation whose line breaks at the ends differ, unless it is fuzzy.
    if (outdated || !breaks_alike(original, text))
        hge_buffer_add_string(out, "#, fuzzy\n");
    if (outdated && *outdated->original)
        add_field(out, "#| msgid", outdated->original);
    add_field(out, "msgctxt", name);
    add_field(out, "msgid", original);
    add_field(out, "msgstr", text);
}

bool hge_export_po(Export *export, Buffer *out)
{
    const Layer *layer = export->layer;
    if (!hge_export_add_names(export, export->table->layers.items[0],
                              hge_plurals_needed(layer->written_in)) ||
        !hge_export_add_names(export, layer, 0))
        return false;
    add_header(out, export);
    Buffer notes = {0};
    for (int i = 0; i < export->names.count; i++)
        add_message(out, export, export->names.items[i], &notes);
    const bool written = !out->failed && !notes.failed;
    hge_buffer_free(&notes);
    return written;
}
