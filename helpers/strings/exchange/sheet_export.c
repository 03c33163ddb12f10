// A table as a sheet: the names, a column for each language, the notes, the languages that are
// outdated, and the stamps.
#include "helpers/strings/exchange/export.h"

#include "helpers/strings/exchange/stamp.h"
#include "helpers/strings/sheets/grid.h"
#include "helpers/strings/sheets/headings.h"

typedef struct Sheet {
    Export *export;
    ARRAY(const Layer *) layers; // the table's own is first
    Grid grid;
    int index; // of the next cell
    Buffer notes, outdated, stamp;
} Sheet;

static bool add_cell(Sheet *sheet, const char *text, bool stands_out)
{
    return hge_sheet_add_cell(
        &sheet->grid, (Cell){.text = text, .index = sheet->index++, .stands_out = stands_out});
}

// Takes the text out of the buffer.
static bool add_cell_from(Sheet *sheet, Buffer *buffer)
{
    const char *text =
        hge_arena_copy_text(&sheet->export->memory, hge_buffer_text(buffer), buffer->length);
    hge_buffer_truncate(buffer, 0);
    return text && !buffer->failed && add_cell(sheet, text, false);
}

static bool end_row(Sheet *sheet)
{
    const int width = sheet->index;
    sheet->index = 0;
    return hge_sheet_end_row(&sheet->grid, width);
}

static bool add_language_heading(Sheet *sheet, const Layer *layer)
{
    const Heading heading = hge_read_heading(layer->written_in);
    bool has_twin = false;
    for (int i = 1; i < sheet->layers.count; i++)
        has_twin |= strcmp(sheet->layers.items[i]->language, layer->written_in) == 0;
    if (!*layer->language && has_twin)
        return add_cell(sheet, OWN_COLUMN, false);
    // A tag may be a game's own, or read like a word.
    if (heading.kind != HEADING_WORD_OR_CODE && strcmp(heading.language, layer->written_in) == 0)
        return add_cell(sheet, layer->written_in, false);
    if (heading.kind == HEADING_WORD_OR_CODE && *layer->language &&
        strcmp(heading.language, layer->language) == 0)
        return add_cell(sheet, layer->language, false);
    hge_buffer_printf(&sheet->notes, ANY_LANGUAGE_HEADING " (%s)", layer->written_in);
    return add_cell_from(sheet, &sheet->notes);
}

static bool add_headings(Sheet *sheet)
{
    bool going = add_cell(sheet, "name", false);
    for (int i = 0; going && i < sheet->layers.count; i++)
        going = add_language_heading(sheet, sheet->layers.items[i]);
    return going && add_cell(sheet, NOTES_HEADING, false) &&
           add_cell(sheet, OUTDATED_HEADING, false) && add_cell(sheet, STAMP_HEADING, false) &&
           end_row(sheet);
}

static bool add_string(Sheet *sheet, const Layer *layer, const char *name)
{
    Export *export = sheet->export;
    const char *text = hge_export_text(layer, name);
    const Record *outdated =
        hge_outdated_record(&export->originals, export->table, layer, hge_layer_find(layer, name));
    hge_add_to_stamp(&sheet->stamp, *layer->language ? layer->language : OWN_COLUMN, text,
                     outdated);
    if (outdated) {
        hge_buffer_printf(&sheet->outdated, "%s%s", sheet->outdated.length ? ", " : "",
                          layer->language);
        hge_buffer_printf(
            &sheet->notes,
            "The %s was made for %s%s%s. Rewrite it or, if it is still right, take %s "
            "out of the column '" OUTDATED_HEADING "'.\n",
            layer->language, *outdated->original ? "\"" : "an earlier original", outdated->original,
            *outdated->original ? "\"" : "", layer->language);
    }
    return add_cell(sheet, text, outdated);
}

static bool add_row(Sheet *sheet, const char *name)
{
    hge_begin_stamp(&sheet->stamp, name, hge_export_original(sheet->export, name));
    hge_add_notes(&sheet->notes, sheet->export, name, sheet->layers.items + 1,
                  sheet->layers.count - 1);
    bool going = add_cell(sheet, name, false);
    for (int i = 0; going && i < sheet->layers.count; i++)
        going = add_string(sheet, sheet->layers.items[i], name);
    if (sheet->notes.length)
        hge_buffer_truncate(&sheet->notes, sheet->notes.length - 1); // its last line break
    return going && add_cell_from(sheet, &sheet->notes) && add_cell_from(sheet, &sheet->outdated) &&
           add_cell_from(sheet, &sheet->stamp) && end_row(sheet);
}

static bool choose_layers_and_names(Sheet *sheet)
{
    Export *export = sheet->export;
    const Layers *all = &export->table->layers;
    unsigned forms = 0;
    for (int i = 0; i < all->count; i++) {
        const Layer *layer = all->items[i];
        const bool is_wanted =
            layer->count
                ? layer == export->layer || strcmp(layer->language, PSEUDO_LANGUAGE) != 0
                : layer == export->layer && strcmp(layer->language, all->items[0]->written_in) != 0;
        if (i && !is_wanted)
            continue;
        forms |= hge_plurals_needed(layer->written_in);
        if (!ARRAY_PUSH(sheet->layers, layer))
            return false;
    }
    bool going = hge_export_add_names(export, all->items[0], forms);
    for (int i = 0; going && i < sheet->layers.count; i++)
        going = hge_export_add_names(export, sheet->layers.items[i], 0);
    return going;
}

bool hge_export_sheet(Export *export, Buffer *out)
{
    Sheet sheet = {.export = export,
                   .grid = {.name = export->path,
                            .separator = hge_has_extension(export->path, ".tsv") ? '\t' : ','}};
    bool going = choose_layers_and_names(&sheet) && add_headings(&sheet);
    for (int i = 0; going && i < export->names.count; i++)
        going = add_row(&sheet, export->names.items[i]);
    going =
        going && (hge_table_format(export->path) == FORMAT_XLSX ? hge_xlsx_write
                                                                : hge_csv_write)(&sheet.grid, out);
    hge_sheet_free(&sheet.grid);
    ARRAY_FREE(sheet.layers);
    hge_buffer_free(&sheet.notes);
    hge_buffer_free(&sheet.outdated);
    hge_buffer_free(&sheet.stamp);
    return going;
}
