// Measuring and drawing a string in one call.
#include "helpers/font/font.h"
#include "helpers/font/text.h"
#include "helpers/markup/marks.h"

static bool is_laid_out_ahead(const hgeFont *font, const char *text)
{
    return font->kind == FONT_TRUETYPE || font->kind == FONT_BMFONT || hge_has_marks(text);
}

float hgeFont_GetStringWidth(const hgeFont *font, const char *text, bool multiline)
{
    if (!font || !text)
        return 0;
    if (!is_laid_out_ahead(font, text))
        return hge_simple_width(font, text, multiline);
    Layout layout = hge_font_layout_of(font, text, 0);
    layout.line_count = multiline ? layout.line_count : min_int(layout.line_count, 1);
    return hge_layout_width(font, &layout);
}

static void render(hgeFont *font, const Placement *placement)
{
    if (!font || !placement->string)
        return;
    if (is_laid_out_ahead(font, placement->string)) {
        Layout layout = hge_font_layout_of(font, placement->string, placement->width);
        hge_layout_draw(font, &layout, placement);
    } else {
        hge_simple_draw(font, placement);
    }
}

void hgeFont_Render(hgeFont *font, float x, float y, int align, const char *text)
{
    render(font, &(Placement){x, y, .align = align, .revealed = -1, .string = text});
}

void hgeFont_RenderBox(hgeFont *font, float x, float y, float width, float height, int align,
                       const char *text)
{
    render(font, &(Placement){x, y, width, height, align, .revealed = -1, .has_height = true,
                              .string = text});
}

enum {
    USUAL_TEXT_SIZE = 4096 // longer texts are formatted on the heap
};

void hgeFont_PrintfV(hgeFont *font, float x, float y, int align, const char *format,
                     va_list arguments)
{
    char room[USUAL_TEXT_SIZE];
    Buffer text = BUFFER_ON(room);
    if (format && hge_buffer_vprintf(&text, format, arguments))
        hgeFont_Render(font, x, y, align, text.data);
    hge_buffer_free(&text);
}

void hgeFont_PrintfBoxV(hgeFont *font, float x, float y, float width, float height, int align,
                        const char *format, va_list arguments)
{
    char room[USUAL_TEXT_SIZE];
    Buffer text = BUFFER_ON(room);
    if (format && hge_buffer_vprintf(&text, format, arguments))
        hgeFont_RenderBox(font, x, y, width, height, align, text.data);
    hge_buffer_free(&text);
}

void hgeFont_Printf(hgeFont *font, float x, float y, int align, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    hgeFont_PrintfV(font, x, y, align, format, arguments);
    va_end(arguments);
}

void hgeFont_PrintfBox(hgeFont *font, float x, float y, float width, float height, int align,
                       const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    hgeFont_PrintfBoxV(font, x, y, width, height, align, format, arguments);
    va_end(arguments);
}
