// Markup: a table's tags, and the marks that drawing reads, however a game cuts or joins them.
#include "target.h"

#include <string.h>

static void draw(hgeFont *font, const char *string)
{
    hgeGfx_BeginScene(HGE_SCREEN);
    hgeFont_RenderBox(font, 0, 0, 60, 20, HGE_TEXT_CENTER, string);
    hgeText *text = hgeText_Create(font, string);
    hgeText_AddSpan(text, 1, 5, 0xFF00FF00);
    hgeText_Reveal(text, hgeText_GetCharacterCount(text) / 2);
    hgeText_Render(text, 0, 0);
    hgeText_Destroy(text);
    hgeGfx_EndScene();
}

static void use_string(hgeStringTable *table, const char *name, hgeFont *font)
{
    const char *string = hgeStringTable_GetString(table, name);
    char filled[200], plain[sizeof filled];
    hgeStringTable_Format(table, name, (hgePlaceholder[]){{"name", string, 0}, {"count", NULL, 2}},
                          2, filled, sizeof filled);
    if (strlen(hgeMarkup_Strip(filled, plain, sizeof plain)) > strlen(filled))
        broken("text without its markup is no longer than with it");
    draw(font, filled);
    draw(font, filled + strlen(filled) / 2);
}

bool markup_target(Input input)
{
    const char *name = unpack_files(input);
    if (!name || check_if_asked(name))
        return true;
    hgeStringTable *table =
        hgeStringTable_CreateEx(name, &(hgeStringTableOptions){.language = "ru"});
    hgeFont *font = table ? hgeFont_CreateBuiltIn(8) : NULL;
    int count = 0;
    for (const hgeNamedString *entry = hgeStringTable_GetFirst(table); entry && count++ < 8;
         entry = entry->next)
        use_string(table, entry->name, font);
    hgeFont_Destroy(font);
    hgeStringTable_Destroy(table);
    return table != NULL;
}
