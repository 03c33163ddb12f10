#include "helpers/font/bitmap_font.h"

#include <hge/resource.h>

#include <math.h>

// BMFont's 8-bit pages have no alpha: how light a pixel is says how much of it is covered.
static bool is_opaque_grey(const hgeImage *image)
{
    for (int i = 0; i < image->width * image->height; i++) {
        if (image->pixels[i] != (0xFF000000 | (image->pixels[i] & 255) * 0x010101))
            return false;
    }
    return true;
}

static void keep_one_channel(hgeImage *image, FontChannel channel, bool encodes_outline)
{
    for (int i = 0; i < image->width * image->height; i++) {
        uint32_t value = image->pixels[i] >> 8 * channel & 255;
        if (!encodes_outline)
            image->pixels[i] = value << 24 | 0xFFFFFF;
        else if (value < 128)
            image->pixels[i] = 2 * value << 24;
        else
            image->pixels[i] = 0xFF000000 | (2 * value - 255) * 0x010101;
    }
}

hgeImage *hge_bmfont_page(const FontFile *file, const char *name, FontChannel channel)
{
    hgeImage *image = hgeImage_Load(name);
    if (image && (channel != CHANNEL_ALL || is_opaque_grey(image)))
        keep_one_channel(image, channel % CHANNEL_ALL, file->encodes_outline);
    return image;
}

static hgeTexture load_page(const FontFile *file, const char *name, FontChannel channel,
                            bool mipmap)
{
    const hgeTextureOptions options = {.mipmap = mipmap};
    if (!file->is_bmfont)
        return hgeTexture_LoadEx(name, &options);
    hgeImage *image = hge_bmfont_page(file, name, channel);
    hgeTexture texture = image ? hgeTexture_FromImage(image, &options) : HGE_NO_TEXTURE;
    hgeImage_Destroy(image);
    return texture;
}

// `kept` is where the page's texture for that channel is remembered.
static bool need_page(hgeFont *font, const FontFile *file, int page, FontChannel channel,
                      hgeTexture *kept, PageTextures *ready)
{
    const FontPage *named = &file->pages.items[page];
    if (kept->id)
        return true;
    const hgeTexture made = ready ? ready->of[page][channel] : HGE_NO_TEXTURE;
    if (!made.id && !hgeResource_Exists(named->image)) {
        hge_error_at((Place){font->filename, named->line, 0}, "the font's image, %s, is missing",
                     named->image);
        return false;
    }
    if (!ARRAY_RESERVE(font->textures, font->textures.count + 1))
        return false;
    if (ready)
        ready->of[page][channel] = HGE_NO_TEXTURE;
    *kept = made.id ? made : load_page(file, named->image, channel, font->options.mipmap);
    font->textures.items[font->textures.count++] = *kept;
    return kept->id != 0;
}

static bool add_glyphs(hgeFont *font, const FontFile *file, PageTextures *ready)
{
    hgeTexture textures[MOST_FONT_PAGES][CHANNEL_KINDS] = {0};
    font->sprites = hge_alloc((size_t)file->glyphs.count + 1, sizeof(hgeSprite));
    if (!font->sprites || !ARRAY_RESERVE(font->glyphs, file->glyphs.count) ||
        (!file->is_bmfont &&
         !need_page(font, file, 0, CHANNEL_ALL, &textures[0][CHANNEL_ALL], ready)))
        return false;
    for (int i = 0; i < file->glyphs.count; i++) {
        const GlyphLine *line = &file->glyphs.items[i];
        hgeTexture *texture = &textures[line->page][line->channel];
        if (!need_page(font, file, line->page, line->channel, texture, ready))
            return false;
        font->sprites[i] = hgeSprite_Make(*texture, line->x, line->y, line->width, line->height);
        font->sprites[i].hot_y -= line->top;
        font->glyphs.items[font->glyphs.count++] =
            (Glyph){line->character, i, line->pre, line->width, line->post};
        font->height = fmaxf(font->height, line->height);
    }
    hge_font_finish(font);
    return true;
}

hgeFont *hge_font_from_file(FontFile *file, const char *filename, hgeFontOptions options,
                            PageTextures *ready)
{
    hgeFont *font = hge_font_new(file->is_bmfont ? FONT_BMFONT : FONT_HGE);
    if (!font)
        return NULL;
    font->options = options;
    font->filename = hge_copy_string(filename);
    if (!font->filename || !add_glyphs(font, file, ready)) {
        hgeFont_Destroy(font);
        return NULL;
    }
    font->height = file->is_bmfont ? file->line_height : font->height;
    font->baseline = file->is_bmfont ? file->baseline : roundf(font->height * 0.75f);
    font->kernings = file->kernings;
    file->kernings = (Kernings){0};
    return font;
}
