// A font's glyphs and style.
#include "helpers/font/font.h"

#include "hge/base/common.h"
#include "hge/base/error.h"

#include <hge/resource.h>

#include <math.h>
#include <stdlib.h>

static const hgeFontStyle default_style = {
    .color = 0xFFFFFFFF, .z = 0.5f, .scale = 1, .proportion = 1, .spacing = 1};

hgeFont *hge_font_new(void)
{
    hgeFont *font = NEW(hgeFont);
    if (font)
        font->style = default_style;
    return font;
}

static int compare_glyphs(const void *first, const void *second)
{
    const Glyph *a = first, *b = second;
    return (a->character > b->character) - (a->character < b->character);
}

void hge_font_finish(hgeFont *font)
{
    if (font->glyphs.count)
        qsort(font->glyphs.items, (size_t)font->glyphs.count, sizeof(Glyph), compare_glyphs);
    for (int i = 0;
         i < font->glyphs.count && font->glyphs.items[i].character < COUNT_OF(font->latin); i++)
        font->latin[font->glyphs.items[i].character] = i + 1;
}

Glyph *hge_font_glyph(const hgeFont *font, uint32_t character)
{
    if (!font || !font->glyphs.count)
        return NULL;
    if (character < COUNT_OF(font->latin))
        return font->latin[character] ? &font->glyphs.items[font->latin[character] - 1] : NULL;
    return bsearch(&(Glyph){.character = character}, font->glyphs.items, (size_t)font->glyphs.count,
                   sizeof(Glyph), compare_glyphs);
}

void hgeFont_Destroy(hgeFont *font)
{
    if (!font)
        return;
    if (hgeTexture_IsValid(font->texture))
        hgeTexture_Free(font->texture);
    hgeResource_Unwatch(font);
    hgeFont_Destroy(font->replaced);
    hge_faces_destroy(font->faces);
    hgeText_Destroy(font->scratch);
    ARRAY_FREE(font->glyphs);
    hge_free(font);
}

bool hge_check_font_height(float height)
{
    bool possible = height >= 4 && height <= 256;
    if (!possible)
        hge_error("a font's height must be from 4 to 256, not %g", (double)height);
    return possible;
}

// A font that is scaled down for a zoom would be unevenly spaced on the unzoomed grid.
float hge_font_grid(const hgeFont *font, float texels)
{
    float scale = fabsf(font->style.scale);
    return scale > 0 && scale < 1 ? fmaxf(texels, fminf(texels / scale, hgeGfx_GetDrawingScale()))
                                  : texels;
}

bool hgeFont_Exists(const char *name)
{
    return name && (hgeResource_Exists(name) || hge_family_exists(name));
}

bool hgeFont_AddFallback(hgeFont *font, const char *name)
{
    if (font && !font->faces)
        hge_error("only a TrueType or OpenType font can have a fallback");
    return font && font->faces && hge_require(name, "the fallback's name") &&
           hge_faces_add(font->faces, name);
}

bool hgeFont_HasCharacter(const hgeFont *font, uint32_t character)
{
    return font && font->faces ? hge_faces_have(font->faces, character)
                               : hge_font_glyph(font, character) != NULL;
}

float hgeFont_GetHeight(const hgeFont *font)
{
    return font ? font->height : 0;
}

hgeSprite *hgeFont_GetSprite(hgeFont *font, uint32_t character)
{
    Glyph *glyph = hge_font_glyph(font, character);
    if (!glyph)
        return NULL;
    hge_font_bake(font);
    font->has_lent_sprites = true;
    return &glyph->sprite;
}

float hgeFont_GetPreWidth(const hgeFont *font, uint32_t character)
{
    const Glyph *glyph = hge_font_glyph(font, character);
    return glyph ? glyph->pre : 0;
}

float hgeFont_GetPostWidth(const hgeFont *font, uint32_t character)
{
    const Glyph *glyph = hge_font_glyph(font, character);
    return glyph ? glyph->post : 0;
}

hgeFontStyle hgeFont_GetStyle(const hgeFont *font)
{
    return font ? font->style : default_style;
}

// Games restyle single glyphs through hgeFont_GetSprite(), so the sprites hold the truth.
static void restyle_glyphs(hgeFont *font, bool color, bool z, bool blend)
{
    for (int i = 0; i < font->glyphs.count; i++) {
        hgeSprite *sprite = &font->glyphs.items[i].sprite;
        if (color)
            hgeSprite_SetColor(sprite, font->style.color);
        if (z)
            hgeSprite_SetZ(sprite, font->style.z);
        if (blend)
            sprite->blend = font->style.blend;
    }
}

void hgeFont_SetStyle(hgeFont *font, const hgeFontStyle *style)
{
    if (!font || !style)
        return;
    hgeFontStyle old = font->style;
    font->style = *style;
    if (style->color != old.color || style->z != old.z || style->blend != old.blend)
        restyle_glyphs(font, style->color != old.color, style->z != old.z,
                       style->blend != old.blend);
}

#define SET_STYLE(font, field)                                                                     \
    hgeFontStyle style = hgeFont_GetStyle(font);                                                   \
    style.field = field;                                                                           \
    hgeFont_SetStyle(font, &style)

void hgeFont_SetColor(hgeFont *font, uint32_t color)
{
    SET_STYLE(font, color);
}

void hgeFont_SetZ(hgeFont *font, float z)
{
    SET_STYLE(font, z);
}

void hgeFont_SetBlendMode(hgeFont *font, int blend)
{
    SET_STYLE(font, blend);
}

void hgeFont_SetScale(hgeFont *font, float scale)
{
    SET_STYLE(font, scale);
}

void hgeFont_SetProportion(hgeFont *font, float proportion)
{
    SET_STYLE(font, proportion);
}

void hgeFont_SetRotation(hgeFont *font, float rotation)
{
    SET_STYLE(font, rotation);
}

void hgeFont_SetTracking(hgeFont *font, float tracking)
{
    SET_STYLE(font, tracking);
}

void hgeFont_SetSpacing(hgeFont *font, float spacing)
{
    SET_STYLE(font, spacing);
}
