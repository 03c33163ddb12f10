// The fonts that a table's languages name.
#include "helpers/strings/table.h"

#include "helpers/font/font.h"
#include "hge/base/error.h"

#include <math.h>
#include <string.h>

enum {
    EXACT_HEIGHTS = 32 // a table that is asked for more fonts than this rounds their heights
};

// The entry has names between commas: the font, then those to fall back on.
static hgeFont *load_font(const hgeNamedString *entry, float height)
{
    hgeFont *font = NULL;
    for (const char *rest = entry->string; *rest; rest += *rest == ',') {
        rest += strspn(rest, " ");
        size_t length = strcspn(rest, ",");
        char *name = hge_copy_text(rest, length);
        rest += length;
        while (name && length && name[length - 1] == ' ')
            name[--length] = '\0';
        if (name && !hgeFont_Exists(name))
            hge_error_at((Place){entry->file, entry->line, entry->column},
                         "'%s' is neither a file nor an installed font", name);
        else if (name && font)
            hgeFont_AddFallback(font, name);
        else if (name)
            font = hgeFont_CreateEx(name, &(hgeFontOptions){.height = height});
        hge_free(name);
    }
    return font;
}

// Each font must last as long as the table, so a height that is animated must not make fonts
// without end. Rounding to nine binary digits changes it by at most 0.2%, and leaves 1,537 possible
// heights.
static float rounded_height(float height)
{
    int exponent;
    float fraction = frexpf(height, &exponent);
    return ldexpf(roundf(fraction * 512) / 512, exponent);
}

static hgeFont *font_made_for(const hgeStringTable *table, const char *name, float height)
{
    for (int i = 0; i < table->fonts.count; i++) {
        const TableFont *made = &table->fonts.items[i];
        if (made->height == height && strcmp(made->name, name) == 0)
            return made->font;
    }
    return NULL;
}

// A further height of a TrueType font reads no file, and is only a small struct.
static hgeFont *resized(const hgeStringTable *table, const char *name, float height)
{
    for (int i = 0; i < table->fonts.count; i++) {
        const TableFont *made = &table->fonts.items[i];
        if (made->font && made->font->faces && strcmp(made->name, name) == 0)
            return hge_font_with_height(made->font, height);
    }
    return NULL;
}

hgeFont *hgeStringTable_GetFont(hgeStringTable *table, float height)
{
    if (!table)
        return NULL;
    const hgeNamedString *entry = hge_table_find(table, "@font");
    const char *name = entry ? entry->string : "";
    hgeFont *made = font_made_for(table, name, height);
    if (!made && table->fonts.count >= EXACT_HEIGHTS) {
        height = rounded_height(height);
        made = font_made_for(table, name, height);
    }
    if (made)
        return made;
    if (!hge_check_font_size(height, "height"))
        return NULL;
    TableFont wanted = {name, height, resized(table, name, height)};
    wanted.font = wanted.font || !entry ? wanted.font : load_font(entry, height);
    wanted.font = wanted.font ? wanted.font : hgeFont_CreateBuiltIn(height);
    if (wanted.font && ARRAY_PUSH(table->fonts, wanted))
        return wanted.font;
    hgeFont_Destroy(wanted.font);
    return NULL;
}
