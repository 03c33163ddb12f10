// The browser's fonts, drawn on a canvas.
#include "../glyphs.h"

#include "../shim.h"

extern "C" {
bool hge_page_add_font(const char *path);
void hge_page_measure_font(const char *name, int sizes[2]);
void hge_page_draw_glyph(const char *name, int em, bool bold, bool italic, int character, int cell,
                         int box[5]);
void hge_page_take_glyph(unsigned char *coverage);
}

shim::LineMetrics shim::measure_font(const FontStyle &style)
{
    int sizes[2] = {860, 140};
    if (!is_on_grid(style))
        hge_page_measure_font(style.name.c_str(), sizes);
    return scale_font(style, sizes[0] / 1000.0, (sizes[0] + sizes[1]) / 1000.0);
}

shim::Glyph shim::draw_glyph(const FontStyle &style, wchar_t character)
{
    const int em = measure_font(style).em;
    int box[5];
    hge_page_draw_glyph(style.name.c_str(), em, style.bold, style.italic,
                        character >= 0 && character <= 0x10FFFF ? character : '?',
                        is_on_grid(style) && character < 0x80 ? (em + 1) / 2 : 0, box);
    Glyph glyph = {box[0], box[1], box[2], box[3], box[4], {}};
    glyph.coverage.resize(size_t(glyph.width) * size_t(glyph.height));
    hge_page_take_glyph(glyph.coverage.data());
    for (unsigned char &value : glyph.coverage)
        value = style.smooth ? value : (value >= 96 ? 255 : 0);
    return glyph;
}

bool shim::add_font_file(const std::string &path)
{
    return hge_page_add_font(path.c_str());
}
