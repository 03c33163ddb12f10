#include "helpers/strings/formats.h"

#include "helpers/strings/gettext/catalogue.h"
#include "helpers/strings/sheets/sheet.h"
#include "hge/base/file.h"
#include "hge/base/utf8.h"
#include "hge/resource/text_file.h"

bool hge_has_extension(const char *filename, const char *extension)
{
    const char *dot = strrchr(filename, '.');
    return dot && hge_equal_ignoring_case(dot, extension);
}

bool hge_is_po_template(const char *filename)
{
    return hge_has_extension(filename, ".pot");
}

TableFormat hge_table_format(const char *filename)
{
    if (hge_has_extension(filename, ".csv") || hge_has_extension(filename, ".tsv"))
        return FORMAT_CSV;
    if (hge_has_extension(filename, ".po") || hge_is_po_template(filename))
        return FORMAT_PO;
    return hge_has_extension(filename, ".xlsx") ? FORMAT_XLSX : FORMAT_PLAIN;
}

void hge_unify_line_breaks(char *text)
{
    char *out = strchr(text, '\r');
    for (const char *at = out; at && (*out = *at); at++) {
        const bool is_half = *at == '\r' && at[1] == '\n';
        *out = (char)(*at == '\r' ? '\n' : *at);
        out += !is_half;
    }
}

// A ZIP file, or the container of old and encrypted workbooks.
static bool starts_like_a_workbook(const TableFile *file)
{
    return file->size >= 4 && (memcmp(file->bytes, "PK\3\4", 4) == 0 ||
                               memcmp(file->bytes, "\xD0\xCF\x11\xE0", 4) == 0);
}

bool hge_book_read(Book *book, const TableFile *file)
{
    if (hge_table_format(file->name) == FORMAT_XLSX || starts_like_a_workbook(file))
        return hge_xlsx_read(book, file->name, file->bytes, file->size);
    char *text = hge_text_decode(file->name, file->bytes, file->size, file->raw_bytes, NULL);
    const bool read = text && hge_csv_read(book, file->name, text);
    hge_free(text);
    return read;
}

static bool parse_plain(const TableFile *file, StringVisitor visit, void *user)
{
    char *text = hge_text_decode(file->name, file->bytes, file->size, file->raw_bytes, NULL);
    const bool parsed = text && hge_strings_parse(file->name, text, visit, user);
    hge_free(text);
    return parsed;
}

static bool parse_sheet(const TableFile *file, StringVisitor visit, void *user)
{
    Book book = {0};
    const bool parsed = hge_book_read(&book, file) && hge_book_visit_entries(&book, visit, user);
    hge_book_free(&book);
    return parsed;
}

static bool parse_po(const TableFile *file, StringVisitor visit, void *user)
{
    Catalogue catalogue = {0};
    const bool parsed = hge_catalogue_read(&catalogue, file) &&
                        hge_catalogue_visit(&catalogue, !*file->language, visit, user);
    hge_catalogue_free(&catalogue);
    return parsed;
}

bool hge_table_file_parse(const TableFile *file, StringVisitor visit, void *user)
{
    const TableFormat format = hge_table_format(file->name);
    if (format == FORMAT_PLAIN)
        return parse_plain(file, visit, user);
    return format == FORMAT_PO ? parse_po(file, visit, user) : parse_sheet(file, visit, user);
}

bool hge_is_other_workbook(const char *filename)
{
    if (hge_table_format(filename) != FORMAT_XLSX)
        return false;
    if (hge_after_prefix(filename + hge_folder_length(filename), "~$"))
        return true;
    Attempt quiet = {.quiet = true};
    hge_attempt_begin(&quiet);
    Book book = {0};
    size_t size = 0;
    char *bytes = hge_text_load_bytes(filename, &size);
    bool is_other = bytes && hge_xlsx_read(&book, filename, bytes, size);
    for (int i = 0; is_other && i < book.grids.count; i++)
        is_other = !hge_find_header(&book.grids.items[i]).languages;
    hge_attempt_end(&quiet);
    hge_book_free(&book);
    hge_free(bytes);
    return is_other;
}
