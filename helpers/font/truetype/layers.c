// Colour glyphs that are made of outlines (the COLR table).
#include "helpers/font/truetype/outline.h"

#include FT_COLOR_H

bool hge_can_draw_colors(FT_Face glyphs)
{
    FT_Palette_Data palettes;
    return FT_HAS_COLOR(glyphs) &&
           (FT_HAS_FIXED_SIZES(glyphs) ||
            (FT_Palette_Data_Get(glyphs, &palettes) == 0 && palettes.num_palettes > 0));
}

static uint32_t palette_color(const Ink *ink, FT_UInt index)
{
    FT_Palette_Data palettes;
    FT_Color *colors;
    if (FT_Palette_Data_Get(ink->face->glyphs, &palettes) != 0 ||
        index >= palettes.num_palette_entries ||
        FT_Palette_Select(ink->face->glyphs, 0, &colors) != 0)
        return ink->color;
    FT_Color color = colors[index];
    return color_premultiplied((uint32_t)color.alpha << 24 | (uint32_t)color.red << 16 |
                               (uint32_t)color.green << 8 | color.blue);
}

bool hge_paint_layers(const Ink *ink, const Canvas *canvas, InkShape *shape)
{
    FT_Face glyphs = ink->face->glyphs;
    Affine map = hge_ink_transform(ink, ink->face->units_per_em);
    FT_LayerIterator layers = {0};
    FT_UInt id, color;
    while (FT_Get_Color_Glyph_Layer(glyphs, ink->id, &id, &color, &layers)) {
        shape->has_colors = true;
        if (FT_Load_Glyph(glyphs, id, FT_LOAD_NO_SCALE) != 0)
            continue;
        FT_Outline *outline = &glyphs->glyph->outline;
        shape->bounds = pixel_box_around(shape->bounds, hge_outline_place(outline, &map));
        if (canvas)
            hge_outline_fill(outline, canvas, palette_color(ink, color), false);
    }
    return shape->has_colors;
}
