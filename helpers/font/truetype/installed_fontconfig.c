#include "helpers/font/truetype/installed.h"

#include <fontconfig/fontconfig.h>

// Every installed font, best first, for text and for emoji. Sorting them is slow.
static FcFontSet *ranked[2];
static uint64_t ranked_language; // a hash

void hge_installed_free(void)
{
    for (int i = 0; i < COUNT_OF(ranked); i++) {
        if (ranked[i])
            FcFontSetDestroy(ranked[i]);
        ranked[i] = NULL;
    }
}

static void complete(FcPattern *pattern, bool in_color)
{
    FcPatternAddBool(pattern, FC_SCALABLE, FcTrue);
    FcPatternAddBool(pattern, FC_COLOR, in_color);
    FcConfigSubstitute(NULL, pattern, FcMatchPattern);
    FcDefaultSubstitute(pattern);
}

static InstalledFont font_of(FcPattern *match)
{
    InstalledFont font = {0};
    FcChar8 *file;
    if (FcPatternGetString(match, FC_FILE, 0, &file) == FcResultMatch)
        font.path = hge_copy_string((const char *)file);
    FcPatternGetInteger(match, FC_INDEX, 0, &font.index);
    return font;
}

// fontconfig gives some font whatever is asked for.
static bool is_of_family(FcPattern *match, const char *family)
{
    bool suits = strcmp(family, "sans-serif") == 0 || strcmp(family, "serif") == 0 ||
                 strcmp(family, "monospace") == 0;
    FcChar8 *name;
    for (int i = 0; FcPatternGetString(match, FC_FAMILY, i, &name) == FcResultMatch; i++)
        suits |= FcStrCmpIgnoreCase(name, (const FcChar8 *)family) == 0;
    return suits;
}

static InstalledFont find_family(const char *family, FaceStyle style, bool in_color)
{
    FcPattern *pattern = FcPatternBuild(NULL, FC_FAMILY, FcTypeString, family, (char *)NULL);
    if (!pattern)
        return (InstalledFont){0};
    if (style.weight)
        FcPatternAddInteger(pattern, FC_WEIGHT, FcWeightFromOpenType(style.weight));
    if (style.italic)
        FcPatternAddInteger(pattern, FC_SLANT, FC_SLANT_ITALIC);
    complete(pattern, in_color);
    FcResult result;
    FcPattern *match = FcFontMatch(NULL, pattern, &result);
    InstalledFont font = match && is_of_family(match, family) ? font_of(match) : (InstalledFont){0};
    FcPatternDestroy(pattern);
    if (match)
        FcPatternDestroy(match);
    return font;
}

// To fontconfig, colour matters more than the family.
InstalledFont hge_installed_family(const char *family, FaceStyle style)
{
    InstalledFont font = find_family(family, style, false);
    return font.path ? font : find_family(family, style, true);
}

static FcFontSet *rank_fonts(const char *language, bool in_color)
{
    const char *han = hge_han_tradition(language);
    FcPattern *pattern = FcPatternBuild(
        NULL, FC_LANG, FcTypeString, in_color ? "und-zsye" : (han ? han : language), (char *)NULL);
    if (!pattern)
        return NULL;
    complete(pattern, in_color);
    FcResult result;
    FcFontSet *fonts = FcFontSort(NULL, pattern, FcFalse, NULL, &result);
    FcPatternDestroy(pattern);
    return fonts;
}

static bool can_draw(FcPattern *font, uint32_t character)
{
    FcCharSet *characters;
    FcChar8 *format;
    return FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) == FcResultMatch &&
           FcCharSetHasChar(characters, character) &&
           FcPatternGetString(font, FC_FONTFORMAT, 0, &format) == FcResultMatch &&
           (strcmp((const char *)format, "TrueType") == 0 ||
            strcmp((const char *)format, "CFF") == 0);
}

InstalledFont hge_installed_font_with(uint32_t character, const char *language, bool in_color)
{
    uint64_t hash = hash_bytes(0, language, strlen(language));
    if (hash != ranked_language)
        hge_installed_free();
    ranked_language = hash;
    if (!ranked[in_color])
        ranked[in_color] = rank_fonts(language, in_color);
    const FcFontSet *fonts = ranked[in_color];
    for (int i = 0; fonts && i < fonts->nfont; i++) {
        if (can_draw(fonts->fonts[i], character))
            return font_of(fonts->fonts[i]);
    }
    return (InstalledFont){0};
}
