// A table's languages against each other, their fonts and their boxes.
#include "helpers/check/check.h"

#include "helpers/check/markup.h"
#include "helpers/check/placeholders.h"
#include "helpers/languages/languages.h"
#include "helpers/markup/tables.h"
#include "helpers/markup/tags.h"
#include "helpers/strings/exchange.h"
#include "helpers/strings/exchange/originals.h"
#include "helpers/strings/pieces.h"
#include "hge/base/number.h"
#include "hge/base/suggest.h"
#include "hge/base/utf8.h"

#include <hge/resource.h>
#include <hge/text.h>

#include <math.h>
#include <stdio.h>
#include <string.h>

#define USUAL_LINE_HEIGHT 24.0f

static void report_stray(const hgeStringTable *table, const hgeNamedString *entry, const char *name,
                         int *strays)
{
    Suggestion suggestion = hge_suggestion_for(name);
    for (const hgeNamedString *known =
             ++*strays <= MOST_SUGGESTIONS ? hgeStringTable_GetFirst(table) : NULL;
         known; known = known->next)
        hge_suggestion_consider(&suggestion, known->name);
    hge_warning_at(place_of(entry), "'%s' is stray: the default language has no such string%s",
                   name, suggestion.text);
}

// The table has been set to the language.
static void find_untranslated(const hgeStringTable *table, const Layer *layer)
{
    const Layer *own = table->layers.items[0];
    const char *language = layer->written_in;
    if (layer != own && hge_same_language(language, own->written_in))
        return; // a regional form has only what differs
    unsigned forms = hge_plurals_needed(language);
    for (const hgeNamedString *entry = own->first; entry; entry = entry->next) {
        size_t stem = hge_table_plural_stem(table, entry->name);
        if (hge_is_setting(entry->name) || (stem && strcmp(entry->name + stem, ".other") != 0))
            continue;
        for (int form = 0; form < (stem ? PLURAL_COUNT : 1); form++) {
            char name[256];
            snprintf(name, sizeof name, "%.*s.%s", (int)stem, entry->name, hge_plural_names[form]);
            const char *wanted = stem ? name : entry->name;
            const Found found = hge_table_look_up(table, wanted);
            if ((!stem || (forms >> form & 1)) &&
                (!found.entry || !hge_same_language(found.layer->written_in, language)))
                hge_warning_at(place_of(entry), "'%s' is untranslated in %s", wanted, language);
        }
    }
}

static bool any_has(const Fonts *fonts, uint32_t character)
{
    for (int i = 0; i < fonts->count; i++) {
        if (hgeFont_HasCharacter(fonts->items[i], character))
            return true;
    }
    return false;
}

static void find_missing_characters(hgeStringTable *table, const hgeNamedString *entry,
                                    const Fonts *found_fonts)
{
    const char *named = hgeStringTable_GetString(table, "@font");
    hgeFont *own = named ? hgeStringTable_GetFont(table, USUAL_LINE_HEIGHT) : NULL;
    const Fonts *fonts = named ? &(Fonts){&own, 1, 1} : found_fonts;
    for (const char *at = hge_markup_text(table, entry), *start = at; *at && fonts->count;
         start = at) {
        if ((at += hge_read_mark(at, &(Tag){0})) != start)
            continue;
        uint32_t character = hge_utf8_next(&at);
        bool is_stray_byte = character >= 0x80 && at - start == 1; // which loading has reported
        if (character < ' ' || is_stray_byte || (character >= 0x200B && character <= 0x200F) ||
            any_has(fonts, character))
            continue;
        // Only a font that the table names is surely the one that will draw it.
        (named ? hge_error_at : hge_warning_at)(
            place_of(entry), "'%s' has '%.*s' (U+%04X), which is not in %s", entry->name,
            (int)(at - start), start, character,
            !named ? "any of the game's fonts"
                   : (*named ? named : "the built-in font; name another with @font"));
        return;
    }
}

// "width, height" and perhaps ", line height".
static bool read_box(const hgeNamedString *box, float sizes[3])
{
    const char *at = box->string;
    int count = 0;
    for (double number; count < 3 && hge_parse_number(&at, &number) && number >= 4 && number <= 1e6;
         at += strspn(at, ", x"))
        sizes[count++] = (float)number;
    if (count >= 2 && !*at && sizes[2] <= 256)
        return true;
    hge_error_at(place_of(box),
                 "a box is \"width, height\" or \"width, height, line height\", not \"%s\"",
                 box->string);
    return false;
}

typedef struct Measure {
    hgeFont *font;
    float box_width, width, height;
} Measure;

static void measure_wording(const char *wording, void *user)
{
    Measure *measure = user;
    hgeText *text = hgeText_Create(measure->font, wording);
    hgeText_SetBox(text, measure->box_width, HGE_TEXT_LEFT);
    measure->width = fmaxf(measure->width, hgeText_GetWidth(text));
    measure->height = fmaxf(measure->height, hgeText_GetHeight(text));
    hgeText_Destroy(text);
}

static void check_fit(hgeStringTable *table, const hgeNamedString *entry)
{
    size_t stem = hge_table_plural_stem(table, entry->name);
    char name[256];
    snprintf(name, sizeof name, "%.*s@box", (int)(stem ? stem : strlen(entry->name)), entry->name);
    const hgeNamedString *box = hge_table_find(table, name);
    float sizes[3] = {0, 0, USUAL_LINE_HEIGHT};
    if (!box || !read_box(box, sizes))
        return;
    Measure measure = {.font = hgeStringTable_GetFont(table, sizes[2]), .box_width = sizes[0]};
    hge_each_wording(hge_markup_text(table, entry), measure_wording, &measure);
    if (measure.width > sizes[0] || measure.height > sizes[1]) {
        hge_error_at(place_of(entry), "'%s' overflows its box of %gx%g: it takes %gx%g",
                     entry->name, (double)sizes[0], (double)sizes[1], (double)ceilf(measure.width),
                     (double)ceilf(measure.height));
    }
}

static void check_entry(hgeStringTable *table, const hgeNamedString *entry, const Fonts *fonts,
                        int *strays)
{
    char name[256], other[sizeof name + 8];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(entry->name, "@"), entry->name);
    snprintf(other, sizeof other, "%s.other", name);
    if (hge_is_setting(entry->name)) {
        if (*name && !hge_table_original(table, name) && !hge_table_original(table, other))
            report_stray(table, entry, name, strays);
        return;
    }
    if (!hge_table_original(table, entry->name))
        report_stray(table, entry, entry->name, strays);
    hge_check_placeholders(table, entry);
    find_missing_characters(table, entry, fonts);
    check_fit(table, entry);
}

int hge_count_fonts_found(const void *user)
{
    const hgeStringTable *table = user;
    int count = hge_count_icons_found(table);
    for (int i = 0; i < table->layers.count; i++) {
        const hgeNamedString *font = hge_layer_find(table->layers.items[i], "@font");
        char *first = font ? hge_copy_text(font->string, strcspn(font->string, ",")) : NULL;
        count += first && *first && hgeResource_Exists(first);
        hge_free(first);
    }
    return count;
}

void hge_check_table(const char *path, const Fonts *fonts)
{
    hgeStringTable *table = hge_table_open_whole(path, false);
    if (table)
        hge_find_folder(path, hge_count_fonts_found, table);
    for (int i = 0; table && i < table->layers.count; i++) {
        const Layer *layer = table->layers.items[i];
        if (!layer->count)
            continue;
        hge_table_follow(table, layer->language);
        int strays = 0;
        for (const hgeNamedString *entry = layer->first; entry; entry = entry->next)
            check_entry(table, entry, fonts, &strays);
        hge_check_markup(table, layer);
        find_untranslated(table, layer);
    }
    if (table)
        hge_report_outdated(table);
    hgeStringTable_Destroy(table);
}
