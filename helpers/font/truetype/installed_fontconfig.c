#include "helpers/font/truetype/installed.h"

#include "hge/base/memory.h"

#include <fontconfig/fontconfig.h>
#include <string.h>

// Takes the pattern. fontconfig gives some font whatever is asked for, so callers check it.
static FcPattern *best_match(FcPattern *pattern)
{
    if (!pattern)
        return NULL;
    FcPatternAddBool(pattern, FC_SCALABLE, FcTrue);
    FcPatternAddBool(pattern, FC_COLOR, FcFalse);
    FcConfigSubstitute(NULL, pattern, FcMatchPattern);
    FcDefaultSubstitute(pattern);
    FcResult result;
    FcPattern *match = FcFontMatch(NULL, pattern, &result);
    FcPatternDestroy(pattern);
    return match;
}

// Takes the match, which may be NULL.
static InstalledFont font_of(FcPattern *match, bool suits)
{
    InstalledFont font = {0};
    if (!match)
        return font;
    FcChar8 *file;
    if (suits && FcPatternGetString(match, FC_FILE, 0, &file) == FcResultMatch)
        font.path = hge_copy_string((const char *)file);
    FcPatternGetInteger(match, FC_INDEX, 0, &font.index);
    FcPatternDestroy(match);
    return font;
}

InstalledFont hge_installed_family(const char *family)
{
    FcPattern *match =
        best_match(FcPatternBuild(NULL, FC_FAMILY, FcTypeString, family, (char *)NULL));
    bool suits = strcmp(family, "sans-serif") == 0 || strcmp(family, "serif") == 0 ||
                 strcmp(family, "monospace") == 0;
    FcChar8 *name;
    for (int i = 0; match && FcPatternGetString(match, FC_FAMILY, i, &name) == FcResultMatch; i++)
        suits |= FcStrCmpIgnoreCase(name, (const FcChar8 *)family) == 0;
    return font_of(match, suits);
}

InstalledFont hge_installed_font_with(uint32_t character)
{
    FcCharSet *wanted = FcCharSetCreate(), *has;
    if (!wanted)
        return (InstalledFont){0};
    FcCharSetAddChar(wanted, character);
    FcPattern *match =
        best_match(FcPatternBuild(NULL, FC_CHARSET, FcTypeCharSet, wanted, (char *)NULL));
    FcCharSetDestroy(wanted);
    return font_of(match, match &&
                              FcPatternGetCharSet(match, FC_CHARSET, 0, &has) == FcResultMatch &&
                              FcCharSetHasChar(has, character));
}
