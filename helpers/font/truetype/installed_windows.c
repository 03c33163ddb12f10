// Through DirectWrite, which knows the file of each font.
#include "helpers/font/truetype/installed.h"

#include "hge/base/common.h"
#include "hge/base/memory.h"
#include "hge/base/os_windows.h"

#include <string.h>

#define COBJMACROS
#include <initguid.h>
// After initguid.h, which has it define its ids.
#include <dwrite.h>

// In place of a character that the font must have.
#define ANY_FONT 0

// Kept until the program ends.
static IDWriteFontCollection *system_fonts(void)
{
    static IDWriteFontCollection *fonts;
    IDWriteFactory *factory;
    if (!fonts && SUCCEEDED(DWriteCreateFactory(DWRITE_FACTORY_TYPE_SHARED, &IID_IDWriteFactory,
                                                (IUnknown **)&factory)))
        IDWriteFactory_GetSystemFontCollection(factory, &fonts, FALSE);
    return fonts;
}

static void release(void *object)
{
    if (object)
        IUnknown_Release((IUnknown *)object);
}

static InstalledFont file_of(IDWriteFont *font)
{
    InstalledFont found = {0};
    IDWriteFontFace *face = NULL;
    IDWriteFontFile *file = NULL;
    IDWriteFontFileLoader *loader = NULL;
    IDWriteLocalFontFileLoader *local = NULL;
    const void *key;
    UINT32 files = 1, key_size;
    wchar_t path[1024];
    if (SUCCEEDED(IDWriteFont_CreateFontFace(font, &face)) &&
        SUCCEEDED(IDWriteFontFace_GetFiles(face, &files, &file)) &&
        SUCCEEDED(IDWriteFontFile_GetReferenceKey(file, &key, &key_size)) &&
        SUCCEEDED(IDWriteFontFile_GetLoader(file, &loader)) &&
        SUCCEEDED(IDWriteFontFileLoader_QueryInterface(loader, &IID_IDWriteLocalFontFileLoader,
                                                       (void **)&local)) &&
        SUCCEEDED(IDWriteLocalFontFileLoader_GetFilePathFromKey(local, key, key_size, path,
                                                                COUNT_OF(path))))
        found = (InstalledFont){hge_from_utf16(path), (int)IDWriteFontFace_GetIndex(face)};
    release(local);
    release(loader);
    release(file);
    release(face);
    return found;
}

static InstalledFont family_at(UINT32 index, uint32_t character, FaceStyle style)
{
    InstalledFont found = {0};
    IDWriteFontFamily *family = NULL;
    IDWriteFont *font = NULL;
    BOOL suits = character == ANY_FONT;
    DWRITE_FONT_WEIGHT weight =
        style.weight ? (DWRITE_FONT_WEIGHT)min_int(style.weight, 999) : DWRITE_FONT_WEIGHT_NORMAL;
    DWRITE_FONT_STYLE slant = style.italic ? DWRITE_FONT_STYLE_ITALIC : DWRITE_FONT_STYLE_NORMAL;
    if (SUCCEEDED(IDWriteFontCollection_GetFontFamily(system_fonts(), index, &family)) &&
        SUCCEEDED(IDWriteFontFamily_GetFirstMatchingFont(family, weight, DWRITE_FONT_STRETCH_NORMAL,
                                                         slant, &font)) &&
        (suits || (SUCCEEDED(IDWriteFont_HasCharacter(font, character, &suits)) && suits)))
        found = file_of(font);
    release(font);
    release(family);
    return found;
}

// `families` ends in NULL.
static InstalledFont first_of(const char *const *families, uint32_t character, FaceStyle style)
{
    InstalledFont found = {0};
    for (; system_fonts() && *families && !found.path; families++) {
        wchar_t *name = hge_to_utf16(*families);
        UINT32 index;
        BOOL exists = FALSE;
        if (name)
            IDWriteFontCollection_FindFamilyName(system_fonts(), name, &index, &exists);
        if (exists)
            found = family_at(index, character, style);
        hge_free(name);
    }
    return found;
}

InstalledFont hge_installed_family(const char *family, FaceStyle style)
{
    // The last of each is for Wine.
    static const char *const generic[][5] = {
        {"sans-serif", "Segoe UI", "Arial", "DejaVu Sans"},
        {"serif", "Times New Roman", "Georgia", "DejaVu Serif"},
        {"monospace", "Consolas", "Courier New", "DejaVu Sans Mono"},
    };
    for (int i = 0; i < COUNT_OF(generic); i++) {
        if (strcmp(family, generic[i][0]) == 0)
            return first_of(generic[i] + 1, ANY_FONT, style);
    }
    return first_of((const char *[]){family, NULL}, ANY_FONT, style);
}

static InstalledFont han_font_with(uint32_t character, const char *language)
{
    static const char *const families[][6] = {
        {"ja", "Yu Gothic UI", "Yu Gothic", "Meiryo", "MS Gothic"},
        {"ko", "Malgun Gothic", "Gulim"},
        {"zh-cn", "Microsoft YaHei", "SimSun"},
        {"zh-tw", "Microsoft JhengHei", "PMingLiU"},
        {"zh-hk", "Microsoft JhengHei", "MingLiU_HKSCS"}};
    const char *tradition = hge_han_tradition(language);
    for (int i = 0; tradition && i < COUNT_OF(families); i++) {
        if (strcmp(tradition, families[i][0]) == 0)
            return first_of(families[i] + 1, character, (FaceStyle){0});
    }
    return (InstalledFont){0};
}

InstalledFont hge_installed_font_with(uint32_t character, const char *language, bool in_color)
{
    // What Windows' own interface uses, before whichever comes first by name.
    static const char *const preferred[] = {"Segoe UI",        "Microsoft YaHei", "Yu Gothic",
                                            "Malgun Gothic",   "Nirmala UI",      "Leelawadee UI",
                                            "Segoe UI Symbol", "DejaVu Sans",     NULL};
    static const char *const emoji[] = {"Segoe UI Emoji", "Noto Color Emoji", NULL};
    const FaceStyle regular = {0};
    InstalledFont found =
        in_color ? first_of(emoji, character, regular) : han_font_with(character, language);
    found = found.path ? found : first_of(preferred, character, regular);
    UINT32 count = system_fonts() ? IDWriteFontCollection_GetFontFamilyCount(system_fonts()) : 0;
    for (UINT32 i = 0; i < count && !found.path; i++)
        found = family_at(i, character, regular);
    return found;
}

void hge_installed_free(void) {}
