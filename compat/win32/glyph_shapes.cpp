// What is the same for glyphs from any source: their sizes, and turning and stretching them.
#include "glyphs.h"
#include "shim.h"

#include <algorithm>

using shim::Glyph;
using shim::Matrix;

namespace
{

const int LARGEST_EM = 2048, LARGEST_SIDE = 4 * LARGEST_EM, SAMPLES = 4;

// Whether it only mirrors and makes quarter turns, which move whole pixels.
bool keeps_pixels(const Matrix &matrix)
{
    const double across = fabs(matrix.xx * matrix.yy), turned = fabs(matrix.xy * matrix.yx);
    const double sum = fabs(matrix.xx) + fabs(matrix.xy) + fabs(matrix.yx) + fabs(matrix.yy);
    return fabs(std::max(across, turned) - 1) < 1e-6 && fabs(sum - 2) < 1e-6;
}

int coverage_at(const Glyph &glyph, shim::Place place)
{
    const double x = floor(place.x) - glyph.left, y = floor(glyph.top - place.y);
    const bool is_inside = x >= 0 && y >= 0 && x < glyph.width && y < glyph.height;
    return is_inside ? glyph.coverage[size_t(y * glyph.width + x)] : 0;
}

} // namespace

Matrix Matrix::inverse() const
{
    const double area = xx * yy - xy * yx;
    return {yy / area, -xy / area, -yx / area, xx / area};
}

Matrix Matrix::after(const Matrix &first) const
{
    const Place across = apply(first.xx, first.yx), up = apply(first.xy, first.yy);
    return {across.x, up.x, across.y, up.y};
}

shim::Bounds Matrix::bounds(double left, double bottom, double right, double top) const
{
    const Place a = apply(left, top), b = apply(right, top), c = apply(left, bottom),
                d = apply(right, bottom);
    const auto x = std::minmax({a.x, b.x, c.x, d.x}), y = std::minmax({a.y, b.y, c.y, d.y});
    const double slack = 1e-6;
    return {int(floor(x.first + slack)), int(floor(y.first + slack)), int(ceil(x.second - slack)),
            int(ceil(y.second - slack))};
}

// It is drawn larger than it will be, and then sampled.
Glyph shim::draw_shaped_glyph(const FontStyle &style, wchar_t character, const Matrix &matrix)
{
    Glyph plain = draw_glyph(style, character);
    if (matrix.xx == 1 && matrix.yy == 1 && matrix.xy == 0 && matrix.yx == 0)
        return plain;
    const int em = std::max(measure_font(style).em, 1);
    const double stretch = std::max(hypot(matrix.xx, matrix.yx), hypot(matrix.xy, matrix.yy));
    Glyph made = {0, 0, 0, 0, plain.advance, {}};
    if (!plain.width || matrix.xx * matrix.yy == matrix.xy * matrix.yx ||
        stretch * em > LARGEST_SIDE)
        return made;
    const int times =
        keeps_pixels(matrix) ? 1 : std::max(std::min(int(ceil(2 * stretch)), LARGEST_EM / em), 1);
    FontStyle larger = style;
    larger.height = -em * times;
    larger.smooth = true;
    const Glyph source = times > 1 ? draw_glyph(larger, character) : plain;
    const Matrix forth = matrix.after({1.0 / times, 0, 0, 1.0 / times}), back = forth.inverse();
    const Bounds box = forth.bounds(source.left, source.top - source.height,
                                    source.left + source.width, source.top);
    made = {box.left, box.top, box.right - box.left, box.top - box.bottom, plain.advance, {}};
    for (int y = box.top - 1; y >= box.bottom; y--) {
        for (int x = box.left; x < box.right; x++) {
            int sum = 0;
            for (int row = 0; row < SAMPLES; row++) {
                for (int column = 0; column < SAMPLES; column++)
                    sum += coverage_at(source, back.apply(x + (column + 0.5) / SAMPLES,
                                                          y + (row + 0.5) / SAMPLES));
            }
            const int value = sum / (SAMPLES * SAMPLES);
            made.coverage.push_back(BYTE(style.smooth ? value : (value >= 96 ? 255 : 0)));
        }
    }
    return made;
}

bool shim::is_on_grid(const FontStyle &style)
{
    return IsDBCSLeadByteEx(style.code_page, 0x81);
}

shim::LineMetrics shim::scale_font(const FontStyle &style, double ascent, double cell)
{
    const double em = style.height > 0 ? style.height / cell : (style.height ? -style.height : 16);
    const int above = int(lround(em * ascent));
    return {above, int(lround(em * cell)) - above, int(lround(em))};
}
