// Writing a workbook for translators. Every cell, even an empty one, is formatted as text, so that
// what they type stays as it is.
#include "helpers/strings/sheets/grid.h"

#include "helpers/strings/sheets/cell_text.h"
#include "helpers/strings/sheets/xlsx_package.h"
#include "hge/base/common.h"
#include "hge/base/utf8.h"

#include <string.h>

// Excel's.
enum {
    MOST_ROWS = 1048576,
    LONGEST_CELL = 32767 // in UTF-16
};

// In the order of <cellXfs>.
typedef enum Style {
    STYLE_TEXT = 1,
    STYLE_HEADING,
    STYLE_STANDS_OUT
} Style;

#define XML "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n"
#define SCHEMAS "http://schemas.openxmlformats.org/"
#define MAIN "xmlns=\"" SCHEMAS "spreadsheetml/2006/main\""
#define KINDS SCHEMAS "officeDocument/2006/relationships"
#define RELATIONSHIPS XML "<Relationships xmlns=\"" SCHEMAS "package/2006/relationships\">"
#define TYPE "ContentType=\"application/vnd.openxmlformats-"
#define TEXT_STYLE(font, fill)                                                                     \
    "<xf numFmtId=\"49\" fontId=\"" #font "\" fillId=\"" #fill "\" borderId=\"0\" xfId=\"0\" "     \
    "applyNumberFormat=\"1\" applyFont=\"1\" applyFill=\"1\" applyAlignment=\"1\">"                \
    "<alignment vertical=\"top\" wrapText=\"1\"/></xf>"
#define FILL(color)                                                                                \
    "<fill><patternFill patternType=\"solid\"><fgColor rgb=\"" color "\"/></patternFill></fill>"

// clang-format off
static const Part fixed_parts[] = {
    {"[Content_Types].xml",
     XML "<Types xmlns=\"" SCHEMAS "package/2006/content-types\">"
     "<Default Extension=\"rels\" " TYPE "package.relationships+xml\"/>"
     "<Default Extension=\"xml\" ContentType=\"application/xml\"/>"
     "<Override PartName=\"/xl/workbook.xml\" " TYPE "officedocument.spreadsheetml.sheet.main+xml\"/>"
     "<Override PartName=\"/xl/styles.xml\" " TYPE "officedocument.spreadsheetml.styles+xml\"/>"
     "<Override PartName=\"/xl/worksheets/sheet1.xml\" " TYPE "officedocument.spreadsheetml.worksheet+xml\"/>"
     "</Types>"},
    {"_rels/.rels",
     RELATIONSHIPS "<Relationship Id=\"rId1\" Type=\"" KINDS "/officeDocument\" Target=\"xl/workbook.xml\"/>"
     "</Relationships>"},
    {"xl/workbook.xml",
     XML "<workbook " MAIN " xmlns:r=\"" KINDS "\"><bookViews><workbookView/></bookViews>"
     "<sheets><sheet name=\"Strings\" sheetId=\"1\" r:id=\"rId1\"/></sheets></workbook>"},
    {"xl/_rels/workbook.xml.rels",
     RELATIONSHIPS "<Relationship Id=\"rId1\" Type=\"" KINDS "/worksheet\" Target=\"worksheets/sheet1.xml\"/>"
     "<Relationship Id=\"rId2\" Type=\"" KINDS "/styles\" Target=\"styles.xml\"/></Relationships>"},
    {"xl/styles.xml",
     XML "<styleSheet " MAIN "><fonts count=\"2\"><font><sz val=\"11\"/><name val=\"Calibri\"/></font>"
     "<font><b/><sz val=\"11\"/><name val=\"Calibri\"/></font></fonts>"
     "<fills count=\"4\"><fill><patternFill patternType=\"none\"/></fill>"
     "<fill><patternFill patternType=\"gray125\"/></fill>" FILL("FFDDE3EA") FILL("FFFFF2B3") "</fills>"
     "<borders count=\"1\"><border><left/><right/><top/><bottom/><diagonal/></border></borders>"
     "<cellStyleXfs count=\"1\"><xf numFmtId=\"0\" fontId=\"0\" fillId=\"0\" borderId=\"0\"/></cellStyleXfs>"
     "<cellXfs count=\"4\"><xf numFmtId=\"0\" fontId=\"0\" fillId=\"0\" borderId=\"0\" xfId=\"0\"/>"
     TEXT_STYLE(0, 0) TEXT_STYLE(1, 2) TEXT_STYLE(0, 3) "</cellXfs>"
     "<cellStyles count=\"1\"><cellStyle name=\"Normal\" xfId=\"0\" builtinId=\"0\"/></cellStyles>"
     "</styleSheet>"},
};
// clang-format on

// Returns the text's length as Excel counts it.
static size_t add_escaped(Buffer *out, const char *text)
{
    size_t units = 0;
    while (*text) {
        const char *start = text;
        const uint32_t character = hge_utf8_next(&text);
        units += character > 0xFFFF ? 2 : 1;
        if (character == '&' || character == '<' || character == '>')
            hge_buffer_printf(out, "&#%u;", character);
        else if (character == 0xFFFE || character == 0xFFFF ||
                 (character == '_' && *text == 'x' &&
                  strspn(text + 1, "0123456789abcdefABCDEF") == 4 && text[5] == '_'))
            hge_buffer_printf(out, "_x%04X_", character);
        else
            hge_buffer_add(out, start, (size_t)(text - start));
    }
    return units;
}

// Reading trims a name, and takes one that starts with # for a comment.
static bool is_fragile_name(const char *name)
{
    return strchr("# \n", *name) || strchr(" \n", name[strlen(name) - 1]);
}

static bool add_cell(Buffer *out, const Grid *grid, int row, int index, Buffer *room)
{
    const Cell *cell = hge_sheet_cell(grid, row, index);
    char letters[COLUMN_LETTERS_SIZE];
    hge_buffer_printf(out, "<c r=\"%s%d\" s=\"%d\"", hge_column_letters(index, letters), row + 1,
                      !row ? STYLE_HEADING
                           : (cell && cell->stands_out ? STYLE_STANDS_OUT : STYLE_TEXT));
    if (!cell)
        return hge_buffer_add_string(out, "/>");
    hge_buffer_truncate(room, 0);
    hge_add_cell_text(room, cell->text, !index && is_fragile_name(cell->text));
    hge_buffer_add_string(out, " t=\"inlineStr\"><is><t xml:space=\"preserve\">");
    if (add_escaped(out, hge_buffer_text(room)) > LONGEST_CELL) {
        hge_error_in(grid->name, "'%.60s' is longer than the %d characters that Excel's cells hold",
                     hge_sheet_cell(grid, row, 0)->text, LONGEST_CELL);
        return false;
    }
    return hge_buffer_add_string(out, "</t></is></c>") && !room->failed;
}

// The headings and the names stay in view.
static bool add_worksheet(Buffer *out, const Grid *grid)
{
    hge_buffer_printf(out,
                      XML
                      "<worksheet " MAIN "><sheetViews><sheetView workbookViewId=\"0\">"
                      "<pane xSplit=\"1\" ySplit=\"1\" topLeftCell=\"B2\" "
                      "activePane=\"bottomRight\" state=\"frozen\"/></sheetView></sheetViews>"
                      "<cols><col min=\"1\" max=\"1\" width=\"24\" customWidth=\"1\" style=\"1\"/>"
                      "<col min=\"2\" max=\"%d\" width=\"42\" customWidth=\"1\" style=\"1\"/>"
                      "<col min=\"%d\" max=\"%d\" width=\"250\" hidden=\"1\" style=\"1\"/>"
                      "<col min=\"%d\" max=\"%d\" width=\"42\" customWidth=\"1\" style=\"1\"/>"
                      "</cols><sheetData>",
                      grid->width - 1, grid->width, grid->width, grid->width + 1, grid->width + 8);
    Buffer room = {0};
    bool added = true;
    for (int row = 0; added && row < grid->rows.count; row++) {
        hge_buffer_printf(out, "<row r=\"%d\">", row + 1);
        for (int index = 0; added && index < grid->width; index++)
            added = add_cell(out, grid, row, index, &room);
        hge_buffer_add_string(out, "</row>");
    }
    hge_buffer_free(&room);
    return added && hge_buffer_add_string(out, "</sheetData></worksheet>");
}

bool hge_xlsx_write(const Grid *grid, Buffer *out)
{
    if (grid->rows.count > MOST_ROWS) {
        hge_error_in(grid->name, "the table has more than the %d rows that Excel holds", MOST_ROWS);
        return false;
    }
    Buffer worksheet = {0};
    Part parts[COUNT_OF(fixed_parts) + 1];
    memcpy(parts, fixed_parts, sizeof fixed_parts);
    bool written = add_worksheet(&worksheet, grid);
    parts[COUNT_OF(fixed_parts)] = (Part){"xl/worksheets/sheet1.xml", worksheet.data};
    written = written && hge_package_write(grid->name, parts, COUNT_OF(parts), out);
    hge_buffer_free(&worksheet);
    return written;
}
