// Fonts from files.
#include "helpers/font/font.h"
#include "helpers/font/font_file.h"
#include "hge/base/text.h"
#include "hge/base/utf8.h"
#include "hge/resource/text_file.h"

#include <hge/resource.h>

#include <math.h>
#include <string.h>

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
    font->mipmap = options.mipmap;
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

static hgeFont *load_truetype(const char *name, float height)
{
    hgeFont *font = hge_check_font_height(height) ? hge_font_new() : NULL;
    if (!font)
        return NULL;
    font->height = height;
    if ((font->faces = hge_faces_create(name, height)) &&
        (font->scratch = hgeText_Create(font, "")))
        return font;
    hgeFont_Destroy(font);
    return NULL;
}

static bool is_truetype(const char *data, size_t size)
{
    return size >= 4 && (memcmp(data, "\0\1\0\0", 4) == 0 || memcmp(data, "OTTO", 4) == 0 ||
                         memcmp(data, "true", 4) == 0 || memcmp(data, "ttcf", 4) == 0);
}

static hgeFont *load(const char *filename, hgeFontOptions options)
{
    float height = options.height != 0 ? options.height : 24;
    // A name with a dot is a file's, and not worth starting fontconfig for.
    if (filename && !strchr(filename, '.') && !hgeResource_Exists(filename) &&
        hge_family_exists(filename))
        return load_truetype(filename, height);
    hgeFont *font = NULL;
    FontFile file = {0};
    size_t size = 0;
    const char *extension = filename ? strrchr(filename, '.') : NULL;
    bool is_text = extension && hge_equal_ignoring_case(extension, ".fnt");
    char *data = is_text ? hge_text_load_bytes(filename, &size) : hgeResource_Load(filename, &size);
    if (data && is_truetype(data, size))
        font = load_truetype(filename, height);
    else if (data && hge_font_file_parse(&file, filename, data, size, options.raw_bytes))
        font = font_from_file(&file, filename, options);
    hge_font_file_free(&file);
    hgeResource_Free(data);
    return font;
}

static void reload(const char *filename, void *user)
{
    hgeFont *font = user;
    Attempt attempt = {0};
    hge_attempt_begin(&attempt);
    hgeFont *fresh =
        load(filename, (hgeFontOptions){.mipmap = font->mipmap, .raw_bytes = font->raw_bytes});
    if (!hge_attempt_end(&attempt) || !fresh || fresh->faces) {
        hgeFont_Destroy(fresh);
        return;
    }
    hgeFont_SetStyle(fresh, &font->style);
    hgeFont old = *font;
    *font = *fresh;
    *fresh = old;
    font->revision = old.revision + 1;
    font->replaced = old.has_lent_sprites ? fresh : old.replaced;
    if (!old.has_lent_sprites) {
        fresh->replaced = NULL;
        hgeFont_Destroy(fresh);
    }
}

hgeFont *hgeFont_CreateEx(const char *filename, const hgeFontOptions *options)
{
    hgeFont *font = load(filename, options ? *options : (hgeFontOptions){0});
    if (font && !font->faces)
        hgeResource_Watch(filename, reload, font);
    return font;
}

hgeFont *hgeFont_Create(const char *filename)
{
    return hgeFont_CreateEx(filename, NULL);
}
