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

// Windows' fonts for Chinese, Japanese and Korean have a cell of one em, with Latin letters of half
// its width, and games lay text out by that whatever the font says.
bool is_on_grid();

// `ascent` and `cell` are in ems.
LineMetrics scale_font(const FontStyle &style, double ascent, double cell);

LineMetrics measure_font(const FontStyle &style);
Glyph draw_glyph(const FontStyle &style, wchar_t character);
bool add_font_file(const std::string &path);

} // namespace shim
#pragma GCC visibility pop
