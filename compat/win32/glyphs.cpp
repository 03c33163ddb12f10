#include "glyphs.h"

#include "shim.h"

#include <map>

#include <fontconfig/fontconfig.h>
#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_SYNTHESIS_H

namespace
{

const char *language(UINT code_page)
{
    switch (code_page ? code_page : GetACP()) {
    case 932:
        return "ja";
    case 936:
        return "zh-cn";
    case 949:
        return "ko";
    case 950:
        return "zh-tw";
    default:
        return "en";
    }
}

// The installed fonts, the nearest to that name first.
const FcFontSet *fonts_like(const shim::FontStyle &style)
{
    const std::string &name = style.name;
    static auto &sorted = *new std::map<std::pair<std::string, UINT>, FcFontSet *>;
    FcFontSet *&fonts = sorted[{name, style.code_page}];
    if (FcPattern *pattern = fonts ? nullptr : FcPatternCreate()) {
        FcPatternAddString(pattern, FC_FAMILY, reinterpret_cast<const FcChar8 *>(name.c_str()));
        FcPatternAddString(pattern, FC_LANG,
                           reinterpret_cast<const FcChar8 *>(language(style.code_page)));
        FcPatternAddBool(pattern, FC_SCALABLE, FcTrue);
        FcConfigSubstitute(nullptr, pattern, FcMatchPattern);
        FcDefaultSubstitute(pattern);
        FcResult result;
        fonts = FcFontSort(nullptr, pattern, FcTrue, nullptr, &result);
        FcPatternDestroy(pattern);
    }
    return fonts;
}

FT_Face open_face(const FcPattern *font)
{
    static auto &faces = *new std::map<const FcPattern *, FT_Face>;
    static FT_Library library;
    FcChar8 *path = nullptr;
    int index = 0;
    if (!faces.count(font) && (library || FT_Init_FreeType(&library) == 0) &&
        FcPatternGetString(font, FC_FILE, 0, &path) == FcResultMatch) {
        FcPatternGetInteger(font, FC_INDEX, 0, &index);
        FT_New_Face(library, reinterpret_cast<const char *>(path), index, &faces[font]);
    }
    return faces[font] && FT_IS_SCALABLE(faces[font]) ? faces[font] : nullptr;
}

FT_Face face_with(const shim::FontStyle &style, wchar_t character)
{
    const FcFontSet *fonts = fonts_like(style);
    for (int i = 0; fonts && i < fonts->nfont; i++) {
        FcCharSet *characters = nullptr;
        FcPatternGetCharSet(fonts->fonts[i], FC_CHARSET, 0, &characters);
        if (characters && FcCharSetHasChar(characters, FcChar32(character)) &&
            open_face(fonts->fonts[i]))
            return open_face(fonts->fonts[i]);
    }
    static bool told;
    if (!told && character > ' ') {
        fprintf(stderr, "warning: no installed font has the character U+%04X\n",
                unsigned(character));
        told = true;
    }
    return nullptr;
}

} // namespace

shim::LineMetrics shim::measure_font(const FontStyle &style)
{
    FT_Face face = is_on_grid(style) ? nullptr : face_with(style, 'x');
    const double ascent = face ? double(face->ascender) / face->units_per_EM : 0.86;
    const double cell = face ? double(face->ascender - face->descender) / face->units_per_EM : 1;
    return scale_font(style, ascent, cell);
}

shim::Glyph shim::draw_glyph(const FontStyle &style, wchar_t character)
{
    const int em = measure_font(style).em;
    Glyph glyph = {0, 0, 0, 0, em / 2, {}};
    FT_Face face = face_with(style, character);
    const FT_Int32 flags =
        FT_LOAD_NO_BITMAP | (style.smooth ? FT_LOAD_TARGET_LIGHT : FT_LOAD_TARGET_MONO);
    if (!face || FT_Set_Pixel_Sizes(face, 0, FT_UInt(em)) ||
        FT_Load_Char(face, FT_ULong(character), flags))
        return glyph;
    const int natural = int(face->glyph->advance.x + 32) / 64;
    glyph.advance = is_on_grid(style) && character < 0x80 ? (em + 1) / 2 : natural;
    if (natural > glyph.advance &&
        (FT_Set_Pixel_Sizes(face, FT_UInt(em * glyph.advance / natural), FT_UInt(em)) ||
         FT_Load_Char(face, FT_ULong(character), flags)))
        return glyph;
    if (style.italic)
        FT_GlyphSlot_Oblique(face->glyph);
    if (style.bold)
        FT_GlyphSlot_Embolden(face->glyph);
    if (FT_Render_Glyph(face->glyph, FT_RENDER_MODE_NORMAL))
        return glyph;
    const FT_Bitmap &bitmap = face->glyph->bitmap;
    glyph.left =
        face->glyph->bitmap_left + (natural < glyph.advance ? (glyph.advance - natural) / 2 : 0);
    glyph.top = face->glyph->bitmap_top;
    glyph.width = int(bitmap.width);
    glyph.height = int(bitmap.rows);
    for (int y = 0; y < glyph.height; y++) {
        for (int x = 0; x < glyph.width; x++) {
            const BYTE value = bitmap.buffer[y * bitmap.pitch + x];
            glyph.coverage.push_back(style.smooth ? value : (value >= 96 ? 255 : 0));
        }
    }
    return glyph;
}

bool shim::add_font_file(const std::string &path)
{
    return FcConfigAppFontAddFile(nullptr, reinterpret_cast<const FcChar8 *>(path.c_str()));
}
