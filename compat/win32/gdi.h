// GDI's objects.
#pragma once

#include "glyphs.h"
#include "shim.h"

#include <algorithm>

#pragma GCC visibility push(hidden)
namespace shim
{

struct Font : Object {
    FontStyle style = {"sans-serif", 0, false, false, true, CP_ACP};
    int width = 0;      // of an average character; 0 is the font's own
    int escapement = 0; // in tenths of a degree, anticlockwise
    bool underlined = false, struck_out = false;
};

struct Bitmap : Object {
    int width, height, pixel_size;
    bool top_down;
    std::vector<BYTE> pixels;

    int pitch() const { return (width * pixel_size + 3) / 4 * 4; }

    // Blue, green and red; null outside the bitmap.
    BYTE *pixel_at(int x, int y)
    {
        if (x < 0 || y < 0 || x >= width || y >= height)
            return nullptr;
        return pixels.data() + ptrdiff_t(top_down ? y : height - 1 - y) * pitch() +
               ptrdiff_t(x) * pixel_size;
    }

    void blend(int x, int y, COLORREF color, int coverage)
    {
        BYTE *pixel = pixel_at(x, y);
        for (int channel = 0; pixel && channel < 3; channel++) {
            const int wanted = BYTE(color >> (16 - 8 * channel));
            pixel[channel] = BYTE(pixel[channel] + (wanted - pixel[channel]) * coverage / 255);
        }
    }

    void fill(const RECT &rect, COLORREF color)
    {
        for (int y = std::max(rect.top, 0); y < std::min(rect.bottom, height); y++) {
            for (int x = std::max(rect.left, 0); x < std::min(rect.right, width); x++)
                blend(x, y, color, 255);
        }
    }
};

Font *stock_font();

struct Context : Object {
    Font *font = stock_font();
    Bitmap *bitmap = nullptr;
    COLORREF text_color = 0, background = 0xFFFFFF;
    int background_mode = OPAQUE;
    UINT align = TA_TOP | TA_LEFT;
};

// The screen's, if the handle is none.
Context &context_of(HDC handle);

} // namespace shim
#pragma GCC visibility pop
