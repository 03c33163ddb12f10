// A web page cannot read the player's fonts. There, the installed fonts are the font files among
// the game's own.
#include "helpers/font/truetype/installed.h"

#include "hge/base/buffer.h"
#include "hge/base/file.h"
#include "hge/base/os.h"
#include "hge/base/utf8.h"

#include <ft2build.h>
#include FT_FREETYPE_H

typedef struct Shipped {
    char *path;
    FT_Face face;
} Shipped;

static FT_Library library;
static ARRAY(Shipped) fonts;

static bool is_font_name(const char *name)
{
    static const char *const extensions[] = {".ttf", ".otf", ".ttc", ".woff", ".woff2"};
    const char *extension = strrchr(name, '.');
    for (int i = 0; extension && i < COUNT_OF(extensions); i++) {
        if (hge_equal_ignoring_case(extension, extensions[i]))
            return true;
    }
    return false;
}

static bool add_fonts(const char *name, void *folder)
{
    Buffer path = {0};
    Shipped font = {0};
    const bool named =
        *name != '.' && hge_buffer_printf(&path, "%s/%s", (const char *)folder, name);
    if (named && hge_file_kind(path.data) == FILE_FOLDER) {
        hge_folder_list(path.data, add_fonts, path.data);
    } else if (named && is_font_name(name) && ARRAY_RESERVE(fonts, fonts.count + 1) &&
               FT_New_Face(library, path.data, 0, &font.face) == 0) {
        font.path = hge_buffer_take(&path);
        fonts.items[fonts.count++] = font;
    }
    hge_buffer_free(&path);
    return true;
}

static void find_fonts(void)
{
    char *folder = library || FT_Init_FreeType(&library) != 0 ? NULL : hge_os_program_path();
    if (folder) {
        *strrchr(folder, '/') = '\0';
        hge_folder_list(folder, add_fonts, folder);
    }
    hge_free(folder);
}

// `character` is 0, or one that the font must have.
static InstalledFont find_nearest(const char *family, uint32_t character, FaceStyle style,
                                  bool in_color)
{
    find_fonts();
    const FT_Long wanted =
        (style.weight >= 600 ? FT_STYLE_FLAG_BOLD : 0) | (style.italic ? FT_STYLE_FLAG_ITALIC : 0);
    const Shipped *best = NULL;
    int best_score = -1;
    for (const Shipped *font = fonts.items; font < fonts.items + fonts.count; font++) {
        FT_Face face = font->face;
        if ((family &&
             !hge_equal_ignoring_case(face->family_name ? face->family_name : "", family)) ||
            (character && !FT_Get_Char_Index(face, character)))
            continue;
        const FT_Long unlike = face->style_flags ^ wanted;
        const int score = 4 * (!FT_HAS_COLOR(face) == !in_color) +
                          2 * !(unlike & FT_STYLE_FLAG_BOLD) + !(unlike & FT_STYLE_FLAG_ITALIC);
        if (score > best_score) {
            best = font;
            best_score = score;
        }
    }
    return (InstalledFont){.path = best ? hge_copy_string(best->path) : NULL};
}

InstalledFont hge_installed_family(const char *family, FaceStyle style)
{
    const bool is_generic = strcmp(family, "sans-serif") == 0 || strcmp(family, "serif") == 0 ||
                            strcmp(family, "monospace") == 0;
    return find_nearest(is_generic ? NULL : family, 0, style, false);
}

InstalledFont hge_installed_font_with(uint32_t character, const char *language, bool in_color)
{
    (void)language;
    return find_nearest(NULL, character, (FaceStyle){0}, in_color);
}

void hge_installed_free(void)
{
    for (int i = 0; i < fonts.count; i++)
        hge_free(fonts.items[i].path);
    ARRAY_FREE(fonts);
    FT_Done_FreeType(library); // and its faces
    library = NULL;
}
