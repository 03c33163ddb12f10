// Device contexts, as far as text in memory goes.
#include "glyphs.h"
#include "shim.h"

#include <algorithm>
#include <utility>

using hge_win32::Text;

namespace
{

const int LARGEST_SIDE = 16384;

struct Font : shim::Object {
    shim::FontStyle style = {"sans-serif", 0, false, false, true};
};

struct Bitmap : shim::Object {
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
};

struct Brush : shim::Object {
    COLORREF color = 0;
};

Font *stock_font()
{
    static Font *const font = new Font;
    return font;
}

struct Context : shim::Object {
    Font *font = stock_font();
    Bitmap *bitmap = nullptr;
    COLORREF text_color = 0, background = 0xFFFFFF;
    int background_mode = OPAQUE;
};

Context &context_of(HDC handle)
{
    static Context &screen = *new Context;
    auto *context = shim::object_of<Context>(handle);
    return context ? *context : screen;
}

LONG width_of(HDC context, const std::wstring &text)
{
    SIZE size;
    GetTextExtentPoint32(context, text, int(text.size()), &size);
    return size.cx;
}

std::vector<std::wstring> lines_of(HDC context, const std::wstring &text, LONG width, UINT format)
{
    std::vector<std::wstring> lines(1);
    for (wchar_t character : text) {
        std::wstring &line = lines.back();
        if (character == '\n' && !(format & DT_SINGLELINE)) {
            lines.emplace_back();
        } else if (character != '\r' && width_of(context, line += character) > width &&
                   format & DT_WORDBREAK && line.size() > 1) {
            // Chinese and Japanese have no spaces, and are broken anywhere.
            const bool breaks_here = character >= 0x2E80;
            const size_t end = breaks_here ? line.size() - 1 : line.rfind(' ');
            if (end == std::wstring::npos)
                continue;
            std::wstring rest = line.substr(end + !breaks_here);
            line.resize(end);
            lines.push_back(std::move(rest));
        }
    }
    return lines;
}

} // namespace

HDC CreateCompatibleDC(HDC)
{
    return new Context;
}

HDC GetDC(HWND)
{
    return &context_of(nullptr);
}

int ReleaseDC(HWND, HDC)
{
    return TRUE;
}

BOOL DeleteDC(HDC context)
{
    return context != GetDC(nullptr) && CloseHandle(context);
}

HGDIOBJ SelectObject(HDC context, HGDIOBJ object)
{
    if (auto *font = shim::object_of<Font>(object))
        return std::exchange(context_of(context).font, font);
    if (auto *bitmap = shim::object_of<Bitmap>(object))
        return std::exchange(context_of(context).bitmap, bitmap);
    return nullptr;
}

// Games delete what is still selected, so the little that is left of it stays.
BOOL DeleteObject(HGDIOBJ object)
{
    if (auto *bitmap = shim::object_of<Bitmap>(object)) {
        bitmap->width = bitmap->height = 0;
        bitmap->pixels = std::vector<BYTE>();
    }
    return object != nullptr;
}

int GetDeviceCaps(HDC, int what)
{
    const int width = GetSystemMetrics(SM_CXSCREEN), height = GetSystemMetrics(SM_CYSCREEN);
    const int answers[][2] = {{LOGPIXELSX, 96},
                              {LOGPIXELSY, 96},
                              {HORZRES, width},
                              {VERTRES, height},
                              {DESKTOPHORZRES, width},
                              {DESKTOPVERTRES, height},
                              {HORZSIZE, width * 254 / 960},
                              {VERTSIZE, height * 254 / 960},
                              {BITSPIXEL, 32},
                              {PLANES, 1},
                              {VREFRESH, 60}};
    for (const int *pair : answers) {
        if (pair[0] == what)
            return pair[1];
    }
    return 0;
}

int SetMapMode(HDC, int)
{
    return MM_TEXT;
}

UINT SetTextAlign(HDC, UINT)
{
    return TA_TOP;
}

int SetBkMode(HDC context, int mode)
{
    return std::exchange(context_of(context).background_mode, mode);
}

COLORREF SetTextColor(HDC context, COLORREF color)
{
    return std::exchange(context_of(context).text_color, color);
}

COLORREF SetBkColor(HDC context, COLORREF color)
{
    return std::exchange(context_of(context).background, color);
}

HFONT CreateFont(int height, int, int, int, int weight, DWORD italic, DWORD, DWORD, DWORD, DWORD,
                 DWORD, DWORD quality, DWORD, Text name)
{
    auto *font = new Font;
    font->style = {name.utf8(), std::max(-2048, std::min(height, 2048)), weight >= FW_SEMIBOLD,
                   italic != 0, quality != NONANTIALIASED_QUALITY};
    return font;
}

int AddFontResource(Text file)
{
    return shim::add_font_file(shim::locate(file));
}

BOOL GetTextMetrics(HDC context, TEXTMETRIC *metrics)
{
    const shim::FontStyle &style = context_of(context).font->style;
    const shim::LineMetrics line = shim::measure_font(style);
    const int height = line.ascent + line.descent;
    *metrics = {height, line.ascent, line.descent, height - line.em,
                0,      line.em / 2, line.em,      style.bold ? FW_BOLD : FW_NORMAL,
                0};
    return TRUE;
}

BOOL GetTextExtentPoint32(HDC context, Text text, int length, SIZE *size)
{
    const shim::FontStyle &style = context_of(context).font->style;
    const shim::LineMetrics line = shim::measure_font(style);
    *size = {0, line.ascent + line.descent};
    for (wchar_t character : text.wide(length))
        size->cx += shim::draw_glyph(style, character).advance;
    return TRUE;
}

DWORD GetGlyphOutlineW(HDC context, UINT character, UINT format, GLYPHMETRICS *metrics, DWORD size,
                       LPVOID bitmap, const MAT2 *)
{
    const bool is_gray = format >= GGO_GRAY2_BITMAP && format <= GGO_GRAY8_BITMAP;
    if (!is_gray && format > GGO_BITMAP)
        return GDI_ERROR;
    shim::FontStyle style = context_of(context).font->style;
    style.smooth = is_gray;
    const shim::Glyph glyph = shim::draw_glyph(style, wchar_t(character));
    // A space has no bitmap, but a box of one pixel.
    *metrics = {UINT(std::max(glyph.width, 1)),
                UINT(std::max(glyph.height, 1)),
                {glyph.left, glyph.top},
                short(glyph.advance),
                0};
    const int pitch = is_gray ? (glyph.width + 3) / 4 * 4 : (glyph.width + 31) / 32 * 4;
    const auto needed = DWORD(pitch * glyph.height);
    if (format == GGO_METRICS || !bitmap || !size)
        return format == GGO_METRICS ? sizeof *metrics : needed;
    if (size < needed)
        return GDI_ERROR;
    auto *row = static_cast<BYTE *>(memset(bitmap, 0, needed));
    const int most = is_gray ? 4 << 2 * (format - GGO_GRAY2_BITMAP) : 1;
    const BYTE *coverage = glyph.coverage.data();
    for (int y = 0; y < glyph.height; y++, row += pitch) {
        for (int x = 0; x < glyph.width; x++) {
            const int level = (*coverage++ * most + 127) / 255;
            row[is_gray ? x : x / 8] |= BYTE(is_gray ? level : level << (7 - x % 8));
        }
    }
    return needed;
}

// A double-byte character has its first byte high.
DWORD GetGlyphOutlineA(HDC context, UINT character, UINT format, GLYPHMETRICS *metrics, DWORD size,
                       LPVOID bitmap, const MAT2 *matrix)
{
    const char bytes[] = {char(character >> 8), char(character), 0};
    const std::wstring wide = Text(bytes + !IsDBCSLeadByte(BYTE(bytes[0]))).wide();
    return GetGlyphOutlineW(context, UINT(wide[0]), format, metrics, size, bitmap, matrix);
}

HBITMAP CreateDIBSection(HDC, const BITMAPINFO *format, UINT, void **pixels, HANDLE, DWORD)
{
    const BITMAPINFOHEADER &header = format->bmiHeader;
    if ((header.biBitCount != 24 && header.biBitCount != 32) || header.biWidth <= 0 ||
        header.biWidth > LARGEST_SIDE || header.biHeight < -LARGEST_SIDE ||
        header.biHeight > LARGEST_SIDE)
        return nullptr;
    auto *bitmap = new Bitmap;
    bitmap->width = header.biWidth;
    bitmap->height = abs(header.biHeight);
    bitmap->pixel_size = header.biBitCount / 8;
    bitmap->top_down = header.biHeight < 0;
    bitmap->pixels.resize(size_t(bitmap->pitch()) * size_t(bitmap->height));
    *pixels = bitmap->pixels.data();
    return bitmap;
}

BOOL TextOut(HDC handle, int x, int y, Text text, int length)
{
    const Context &context = context_of(handle);
    if (!context.bitmap)
        return FALSE;
    SIZE size = {};
    if (context.background_mode == OPAQUE)
        GetTextExtentPoint32(handle, text, length, &size);
    for (int i = 0; i < size.cx * size.cy; i++)
        context.bitmap->blend(x + i % size.cx, y + i / size.cx, context.background, 255);
    const int baseline = y + shim::measure_font(context.font->style).ascent;
    for (wchar_t character : text.wide(length)) {
        const shim::Glyph glyph = shim::draw_glyph(context.font->style, character);
        for (int i = 0; i < glyph.width * glyph.height; i++)
            context.bitmap->blend(x + glyph.left + i % glyph.width,
                                  baseline - glyph.top + i / glyph.width, context.text_color,
                                  glyph.coverage[size_t(i)]);
        x += glyph.advance;
    }
    return TRUE;
}

int DrawText(HDC context, Text text, int length, RECT *rect, UINT format)
{
    const auto lines = lines_of(context, text.wide(length), rect->right - rect->left, format);
    TEXTMETRIC font;
    GetTextMetrics(context, &font);
    const LONG height = font.tmHeight * LONG(lines.size());
    LONG y = format & DT_VCENTER ? (rect->top + rect->bottom - height) / 2 : rect->top, widest = 0;
    for (const std::wstring &line : lines) {
        const LONG width = width_of(context, line), spare = rect->right - rect->left - width;
        const LONG indent = format & DT_RIGHT ? spare : (format & DT_CENTER ? spare / 2 : 0);
        if (!(format & DT_CALCRECT))
            TextOut(context, rect->left + indent, y, line, int(line.size()));
        widest = std::max(widest, width);
        y += font.tmHeight;
    }
    if (format & DT_CALCRECT)
        SetRect(rect, rect->left, rect->top, rect->left + widest, rect->top + height);
    return height;
}

BOOL GetCharABCWidths(HDC context, UINT first, UINT last, ABC *widths)
{
    for (UINT i = first; i <= last && i <= 0xFFFF; i++) {
        const shim::Glyph glyph = shim::draw_glyph(context_of(context).font->style, wchar_t(i));
        *widths++ = {glyph.left, UINT(glyph.width), glyph.advance - glyph.left - glyph.width};
    }
    return TRUE;
}

BOOL GetCharWidth32(HDC context, UINT first, UINT last, int *widths)
{
    for (UINT i = first; i <= last && i <= 0xFFFF; i++)
        *widths++ = width_of(context, {wchar_t(i)});
    return TRUE;
}

COLORREF GetPixel(HDC context, int x, int y)
{
    Bitmap *bitmap = context_of(context).bitmap;
    const BYTE *pixel = bitmap ? bitmap->pixel_at(x, y) : nullptr;
    return pixel ? RGB(pixel[2], pixel[1], pixel[0]) : GDI_ERROR;
}

HBRUSH CreateSolidBrush(COLORREF color)
{
    auto *brush = new Brush;
    brush->color = color;
    return brush;
}

HGDIOBJ GetStockObject(int which)
{
    static HBRUSH white = CreateSolidBrush(0xFFFFFF), black = CreateSolidBrush(0);
    return which == WHITE_BRUSH ? white : (which == BLACK_BRUSH ? black : stock_font());
}

int FillRect(HDC context, const RECT *rect, HBRUSH brush)
{
    Bitmap *bitmap = context_of(context).bitmap;
    const Brush *solid = shim::object_of<Brush>(brush);
    if (!bitmap || !solid)
        return FALSE;
    for (int y = std::max(rect->top, 0); y < std::min(rect->bottom, bitmap->height); y++) {
        for (int x = std::max(rect->left, 0); x < std::min(rect->right, bitmap->width); x++)
            bitmap->blend(x, y, solid->color, 255);
    }
    return TRUE;
}

bool shim::is_on_grid()
{
    return IsDBCSLeadByte(0x81);
}

shim::LineMetrics shim::scale_font(const FontStyle &style, double ascent, double cell)
{
    const double em = style.height > 0 ? style.height / cell : (style.height ? -style.height : 16);
    const int above = int(lround(em * ascent));
    return {above, int(lround(em * cell)) - above, int(lround(em))};
}
