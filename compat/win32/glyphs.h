// System fonts as GDI measures them.
#pragma once

#include <string>
#include <vector>

#pragma GCC visibility push(hidden)
namespace shim
{

struct FontStyle {
    std::string name;
    int height; // of the cell if above zero; otherwise of the em, negated
    bool bold, italic, smooth;
};

struct LineMetrics {
    int ascent, descent, em;
};

struct Glyph {
    int left, top, width, height, advance; // `top` is above the baseline
    std::vector<unsigned char> coverage;   // 0 to 255, row by row
};

LineMetrics measure_font(const FontStyle &style);
Glyph draw_glyph(const FontStyle &style, wchar_t character);
bool add_font_file(const std::string &path);

} // namespace shim
#pragma GCC visibility pop
