// Measuring, wrapping and drawing text in one call. Bitmap fonts do so by HGE's rules.
#include "helpers/font/font.h"

#include "helpers/font/text.h"
#include "hge/base/common.h"
#include "hge/base/utf8.h"

#include <math.h>

// Control characters, and the common ones that only format text.
static bool is_unseen(uint32_t character)
{
    static const uint32_t ranges[][2] = {{0xAD, 0xAD},     {0x200B, 0x200F}, {0x202A, 0x202E},
                                         {0x2060, 0x206F}, {0xFE00, 0xFE0F}, {0xFEFF, 0xFEFF}};
    for (int i = 0; i < COUNT_OF(ranges) && character >= ranges[i][0]; i++) {
        if (character <= ranges[i][1])
            return true;
    }
    return is_control_character(character);
}

const Glyph *hge_font_next_glyph(const hgeFont *font, const char **text)
{
    uint32_t character = font->raw_bytes ? (unsigned char)*(*text)++ : hge_utf8_next(text);
    if (font->built_in && is_unseen(character))
        return character == '\t' ? hge_font_glyph(font, ' ') : NULL;
    const Glyph *glyph = hge_font_glyph(font, character);
    return glyph ? glyph : hge_font_glyph(font, '?');
}

static float advance_of(const hgeFont *font, const Glyph *glyph)
{
    return glyph ? glyph->pre + glyph->width + glyph->post + font->style.tracking : 0;
}

static float stretch(const hgeFont *font)
{
    return font->style.scale * font->style.proportion;
}

typedef struct Line {
    const char *start, *end;
    const char *next; // NULL after the last line
    float width;
} Line;

// Up to the line feed, or up to the last space that leaves the line no wider than `room`.
static Line next_line(const hgeFont *font, const char *text, float room)
{
    Line fitting = {.start = text};
    float advance = 0;
    for (const char *at = text;; advance += advance_of(font, hge_font_next_glyph(font, &at))) {
        if (!is_space_in(font, *at) && *at != '\n' && *at != '\0')
            continue;
        float width = advance * stretch(font);
        if (width > room && fitting.end)
            return fitting;
        fitting = (Line){text, at, *at ? at + 1 : NULL, width};
        if (!is_space_in(font, *at))
            return fitting;
    }
}

static hgeText *shaped(const hgeFont *font, const char *text, float width, int align)
{
    hgeText_SetText(font->scratch, text);
    hgeText_SetBox(font->scratch, width, align);
    return font->scratch;
}

float hgeFont_GetStringWidth(const hgeFont *font, const char *text, bool multiline)
{
    if (font && font->faces) {
        hgeText *laid = shaped(font, text, 0, HGE_TEXT_LEFT);
        return multiline || !hgeText_GetLineCount(laid) ? hgeText_GetWidth(laid)
                                                        : laid->lines.items[0].width;
    }
    float widest = 0;
    while (font && text) {
        Line line = next_line(font, text, INFINITY);
        widest = fmaxf(widest, line.width);
        text = multiline ? line.next : NULL;
    }
    return widest;
}

// A built-in font's texels are the screen's pixels, and stay sharp only on top of them.
static float snap(const hgeFont *font, float position)
{
    if (!font->built_in)
        return position;
    float grid = hge_font_grid(font, font->baked_scale);
    return roundf(position * grid) / grid;
}

static void draw_line(const hgeFont *font, const Line *line, float x, float y, int align)
{
    if (align & HGE_TEXT_CENTER)
        x -= truncf(line->width / 2);
    else if (align & HGE_TEXT_RIGHT)
        x -= line->width;
    const hgeFontStyle *style = &font->style;
    float across = stretch(font);
    for (const char *at = line->start; at < line->end;) {
        const Glyph *glyph = hge_font_next_glyph(font, &at);
        if (!glyph)
            continue;
        hgeSprite_RenderEx(&glyph->sprite, snap(font, x + glyph->pre * across), snap(font, y),
                           style->rotation, across, style->scale);
        x += advance_of(font, glyph) * across;
    }
}

static float line_step(const hgeFont *font)
{
    return font->height * font->style.scale * font->style.spacing;
}

static void draw_lines(hgeFont *font, float x, float y, float room, int align, const char *text)
{
    hge_font_bake(font);
    while (text && hgeTexture_IsValid(font->texture)) {
        Line line = next_line(font, text, room);
        draw_line(font, &line, x, y, align);
        y += truncf(line_step(font));
        text = line.next;
    }
}

void hgeFont_Render(hgeFont *font, float x, float y, int align, const char *text)
{
    if (font && font->faces)
        hgeText_Render(shaped(font, text, 0, align), x, y);
    else if (font)
        draw_lines(font, x, y, INFINITY, align, text);
}

void hgeFont_RenderBox(hgeFont *font, float x, float y, float width, float height, int align,
                       const char *text)
{
    if (!font)
        return;
    if (font->faces) {
        hgeText *laid = shaped(font, text, width, align);
        float spare = height - hgeText_GetHeight(laid);
        hgeText_Render(
            laid, x,
            y + (align & HGE_TEXT_MIDDLE ? spare / 2 : (align & HGE_TEXT_BOTTOM ? spare : 0)));
        return;
    }
    if (align & HGE_TEXT_CENTER)
        x += truncf(width / 2);
    else if (align & HGE_TEXT_RIGHT)
        x += width;
    if (align & (HGE_TEXT_MIDDLE | HGE_TEXT_BOTTOM)) {
        int lines = 0;
        for (const char *rest = text; rest; rest = next_line(font, rest, width).next)
            lines++;
        float spare = height - (float)lines * line_step(font);
        y += align & HGE_TEXT_MIDDLE ? truncf(spare / 2) : spare;
    }
    draw_lines(font, x, y, width, align, text);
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
