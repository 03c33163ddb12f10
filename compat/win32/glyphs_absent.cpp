// A build without FreeType and fontconfig.
#include "glyphs.h"

#include <stdio.h>
#include <stdlib.h>

shim::LineMetrics shim::measure_font(const FontStyle &style)
{
    static bool told;
    if (!told)
        fputs("error: GDI text needs FreeType and fontconfig, and hge was built without them\n",
              stderr);
    told = true;
    return {abs(style.height), 0, abs(style.height)};
}

shim::Glyph shim::draw_glyph(const FontStyle &style, wchar_t)
{
    return {0, 0, 0, 0, measure_font(style).em / 2, {}};
}

bool shim::add_font_file(const std::string &)
{
    return false;
}
