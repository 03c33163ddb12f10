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
    unsigned code_page; // of its character set; 0 is the game's
};

struct LineMetrics {
    int ascent, descent, em;
};

struct Glyph {
    int left, top, width, height, advance; // `top` is above the baseline
    std::vector<unsigned char> coverage;   // 0 to 255, row by row
};

// In these, y goes up.
struct Place {
    double x, y;
};

struct Bounds {
    int left, bottom, right, top;
};

struct Matrix {
    double xx, xy, yx, yy;

    Place apply(double x, double y) const { return {xx * x + xy * y, yx * x + yy * y}; }
    Matrix inverse() const;
    Matrix after(const Matrix &first) const;
    Bounds bounds(double left, double bottom, double right, double top) const;
};

// Windows' fonts for Chinese, Japanese and Korean have a cell of one em, with Latin letters of half
// its width, and games lay text out by that whatever the font says.
bool is_on_grid(const FontStyle &style);

// `ascent` and `cell` are in ems.
LineMetrics scale_font(const FontStyle &style, double ascent, double cell);

LineMetrics measure_font(const FontStyle &style);
Glyph draw_glyph(const FontStyle &style, wchar_t character);

// Its advance stays as it was before the matrix.
Glyph draw_shaped_glyph(const FontStyle &style, wchar_t character, const Matrix &matrix);
bool add_font_file(const std::string &path);

} // namespace shim
#pragma GCC visibility pop
