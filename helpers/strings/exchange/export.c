#include "helpers/strings/exchange/export.h"

#include "helpers/strings/gettext/catalogue.h"
#include "hge/base/common.h"
#include "hge/base/file.h"

#include <hge/designer.h>

#include <stdio.h>

static bool add_name(Export *export, const char *name, size_t stem, const char *ending)
{
    const size_t size = stem + strlen(ending) + 1;
    char *full = hge_arena_alloc(&export->memory, size);
    if (!full)
        return false;
    snprintf(full, size, "%.*s%s", (int)stem, name, ending);
    return hge_is_setting(full) || hge_map_get(&export->seen, full) ||
           (hge_map_put(&export->seen, full, full) && ARRAY_PUSH(export->names, full));
}

bool hge_export_add_names(Export *export, const Layer *layer, unsigned forms)
{
    bool going = true;
    for (const hgeNamedString *entry = layer->first; going && entry; entry = entry->next) {
        const size_t stem = forms ? hge_table_plural_stem(export->table, entry->name) : 0;
        for (int form = 0; going && stem && form < PLURAL_COUNT; form++)
            going = !(forms >> form & 1) ||
                    add_name(export, entry->name, stem + 1, hge_plural_names[form]);
        if (!stem)
            going = add_name(export, entry->name, strlen(entry->name), "");
    }
    return going;
}

const char *hge_export_text(const Layer *layer, const char *name)
{
    const hgeNamedString *entry = hge_layer_find(layer, name);
    return entry ? entry->string : "";
}

const char *hge_export_original(const Export *export, const char *name)
{
    const hgeNamedString *original = hge_table_original(export->table, name);
    return original ? original->string : "";
}

// Many a short word is also a tag of three letters, so the table must have that one.
static void find_language_in_name(hgeStringTable *table, const char *path,
                                  char tag[LANGUAGE_TAG_SIZE])
{
    char found[LANGUAGE_TAG_SIZE];
    const Layer *layer =
        hge_language_in_po_name(path, found) ? hge_table_layer(table, found) : NULL;
    if (layer && (layer->count || strcspn(found, "-") == 2))
        memcpy(tag, found, sizeof found);
}

static bool check_extension(const char *path)
{
    static const char *const others[] = {".xls", ".xlsm", ".xlsb", ".ods", ".numbers",
                                         ".mo",  ".json", ".xml",  ".xlf", ".xliff"};
    for (int i = 0; i < COUNT_OF(others); i++) {
        if (hge_has_extension(path, others[i])) {
            hge_error_in(path, "hge does not write %s files; export to .xlsx, .csv, .tsv or .po",
                         others[i]);
            return false;
        }
    }
    return true;
}

// A table in a folder that cannot be written is still worth exporting.
static void try_to_save(Originals *originals)
{
    Attempt quiet = {.quiet = true};
    hge_attempt_begin(&quiet);
    const bool saved = hge_originals_save(originals);
    hge_attempt_end(&quiet);
    if (!saved)
        hge_warning_at((Place){.file = originals->filename},
                       "this cannot be written, so 'hge check' will miss outdated translations");
}

bool hgeStringTable_Export(const char *filename, const char *path, const char *language)
{
    char tag[LANGUAGE_TAG_SIZE] = "";
    if ((language && !hge_check_language_tag(language, tag)) ||
        !hge_require(path, "the export's path") || !check_extension(path))
        return false;
    Export export = {.table = hge_table_open_whole(filename, true), .path = path};
    if (export.table && !language)
        find_language_in_name(export.table, path, tag);
    export.layer = export.table ? hge_table_layer(export.table, tag) : NULL;
    Buffer out = {0};
    const bool written =
        export.layer && hge_originals_load(&export.originals, export.table) &&
        hge_export_read_comments(&export) &&
        (hge_table_format(path) == FORMAT_PO ? hge_export_po : hge_export_sheet)(&export, &out) &&
        !export.originals.key.failed && hge_file_replace(path, out.data, out.length);
    if (written)
        try_to_save(&export.originals);
    hge_buffer_free(&out);
    hge_originals_free(&export.originals);
    ARRAY_FREE(export.names);
    hge_map_free(&export.seen);
    hge_map_free(&export.comments);
    hge_arena_free(&export.memory);
    hgeStringTable_Destroy(export.table);
    return written;
}
