// Fonts from a .fnt file and its image.
#include "helpers/font/font.h"
#include "helpers/font/font_file.h"

#include <hge/resource.h>

#include <math.h>

static hgeTexture load_bitmap(const FontFile *file, const char *filename, bool mipmap)
{
    if (hgeResource_Exists(file->bitmap))
        return hgeTexture_LoadEx(file->bitmap, &(hgeTextureOptions){.mipmap = mipmap});
    hge_error_at((Place){filename, file->bitmap_line, 0}, "the font's image, %s, is missing",
                 file->bitmap);
    return HGE_NO_TEXTURE;
}

static hgeFont *font_from_file(const FontFile *file, const char *filename, hgeFontOptions options)
{
    hgeFont *font = hge_font_new();
    if (!font)
        return NULL;
    font->raw_bytes = options.raw_bytes;
    font->texture = load_bitmap(file, filename, options.mipmap);
    if (!font->texture.id || !ARRAY_RESERVE(font->glyphs, file->glyphs.count)) {
        hgeFont_Destroy(font);
        return NULL;
    }
    for (int i = 0; i < file->glyphs.count; i++) {
        const GlyphLine *line = &file->glyphs.items[i];
        hgeSprite sprite =
            hgeSprite_Make(font->texture, line->x, line->y, line->width, line->height);
        font->glyphs.items[font->glyphs.count++] =
            (Glyph){line->character, sprite, line->pre, line->width, line->post};
        font->height = fmaxf(font->height, line->height);
    }
    hge_font_finish(font);
    return font;
}

hgeFont *hgeFont_CreateEx(const char *filename, const hgeFontOptions *options)
{
    hgeFont *font = NULL;
    FontFile file = {0};
    size_t size = 0;
    void *data = hgeResource_Load(filename, &size);
    if (data && hge_font_file_parse(&file, filename, data, size))
        font = font_from_file(&file, filename, options ? *options : (hgeFontOptions){0});
    hge_font_file_free(&file);
    hgeResource_Free(data);
    return font;
}

hgeFont *hgeFont_Create(const char *filename)
{
    return hgeFont_CreateEx(filename, NULL);
}
