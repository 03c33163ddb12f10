// Colour glyphs that are a stack of outlines in flat colours (version 0 of the COLR table).
#include "helpers/font/truetype/colors.h"

#include FT_COLOR_H

uint32_t hge_palette_color(const Ink *ink, unsigned index, InkShape *shape)
{
    FT_Palette_Data palettes;
    FT_Color *colors;
    if (FT_Palette_Data_Get(ink->face->glyphs, &palettes) != 0 ||
        index >= palettes.num_palette_entries ||
        FT_Palette_Select(ink->face->glyphs, 0, &colors) != 0) {
        shape->takes_text_color = true;
        return ink->color;
    }
    FT_Color color = colors[index];
    return color_premultiplied((uint32_t)color.alpha << 24 | (uint32_t)color.red << 16 |
                               (uint32_t)color.green << 8 | color.blue);
}

bool hge_paint_layers(const Ink *ink, const Canvas *canvas, InkShape *shape)
{
    if (hge_paint_graph(ink, canvas, shape))
        return true;
    FT_Face glyphs = ink->face->glyphs;
    Affine map = hge_ink_transform(ink, ink->face->units_per_em);
    FT_LayerIterator layers = {0};
    FT_UInt id, index;
    while (FT_Get_Color_Glyph_Layer(glyphs, ink->id, &id, &index, &layers)) {
        shape->has_colors = true;
        if (FT_Load_Glyph(glyphs, id, FT_LOAD_NO_SCALE) != 0)
            continue;
        FT_Outline *outline = &glyphs->glyph->outline;
        uint32_t color = hge_palette_color(ink, index, shape);
        shape->bounds = pixel_box_around(shape->bounds, hge_outline_place(outline, &map));
        if (canvas)
            hge_outline_fill(outline, canvas, color, false);
    }
    return shape->has_colors;
}
