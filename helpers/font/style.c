// How a font draws.
#include "helpers/font/font.h"

static const hgeFontStyle default_style = {.color = 0xFFFFFFFF,
                                           .z = 0.5f,
                                           .scale = 1,
                                           .proportion = 1,
                                           .spacing = 1,
                                           .outline_color = 0xFF000000,
                                           .shadow_color = 0x80000000};

hgeFontStyle hgeFont_GetStyle(const hgeFont *font)
{
    return font ? font->style : default_style;
}

// Games restyle single glyphs through hgeFont_GetSprite(), so only what has changed is set.
static void restyle_sprites(hgeFont *font, bool color, bool z, bool blend)
{
    for (int i = 0; font->sprites && (color || z || blend) && i < font->glyphs.count; i++) {
        hgeSprite *sprite = &font->sprites[i];
        if (color)
            hgeSprite_SetColor(sprite, font->style.color);
        if (z)
            hgeSprite_SetZ(sprite, font->style.z);
        if (blend)
            sprite->blend = font->style.blend;
    }
}

void hge_font_restyle_sprites(hgeFont *font)
{
    restyle_sprites(font, true, true, true);
}

static void replace_style(hgeFont *font, const hgeFontStyle *style)
{
    if (!font)
        return;
    hgeFontStyle old = font->style;
    font->style = *style;
    restyle_sprites(font, style->color != old.color, style->z != old.z, style->blend != old.blend);
}

// A zero that the font has already came back through hgeFont_GetStyle(). Any other zero among the
// proportion and the spacing shows that the style was written with some fields left out. Only then
// does a scale or colour of 0 mean the default: otherwise it is one end of an animation.
static bool leaves_fields_out(const hgeFontStyle *style, const hgeFontStyle *present)
{
    return (style->proportion == 0 && present->proportion != 0) ||
           (style->spacing == 0 && present->spacing != 0);
}

void hgeFont_SetStyle(hgeFont *font, const hgeFontStyle *style)
{
    if (!font || !style)
        return;
    hgeFontStyle full = *style;
    bool is_partial = leaves_fields_out(style, &font->style);
    if (is_partial) {
        full.color = full.color ? full.color : default_style.color;
        full.scale = full.scale != 0 ? full.scale : default_style.scale;
        full.proportion = full.proportion != 0 ? full.proportion : default_style.proportion;
        full.spacing = full.spacing != 0 ? full.spacing : default_style.spacing;
    }
    if (!full.outline_color && (is_partial || font->style.outline_color))
        full.outline_color = default_style.outline_color;
    if (!full.shadow_color && (is_partial || font->style.shadow_color))
        full.shadow_color = default_style.shadow_color;
    replace_style(font, &full);
}

#define SET_STYLE(font, field)                                                                     \
    hgeFontStyle style = hgeFont_GetStyle(font);                                                   \
    style.field = field;                                                                           \
    replace_style(font, &style)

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

void hgeFont_SetAngle(hgeFont *font, float angle)
{
    SET_STYLE(font, angle);
}

void hgeFont_SetOutline(hgeFont *font, float width, uint32_t color)
{
    if (!font)
        return;
    font->style.outline = width;
    font->style.outline_color = color;
}

void hgeFont_SetShadow(hgeFont *font, float x, float y, uint32_t color)
{
    if (!font)
        return;
    font->style.shadow_x = x;
    font->style.shadow_y = y;
    font->style.shadow_color = color;
}
