#include "helpers/font/text.h"

#include "helpers/font/font.h"
#include "hge/base/file.h"

#include <hge/system.h>

#include <math.h>
#include <string.h>

hgeText *hgeText_Create(hgeFont *font, const char *string)
{
    hgeText *text = NEW(hgeText);
    if (text)
        *text = (hgeText){.font = font, .revealed = -1};
    if (hgeText_SetText(text, string))
        return text;
    hgeText_Destroy(text);
    return NULL;
}

void hgeText_Destroy(hgeText *text)
{
    if (!text)
        return;
    hge_buffer_free(&text->string);
    ARRAY_FREE(text->spans);
    ARRAY_FREE(text->glyphs);
    ARRAY_FREE(text->lines);
    hge_free(text);
}

bool hgeText_SetText(hgeText *text, const char *string)
{
    string = string ? string : "";
    if (!text || strcmp(string, hge_buffer_text(&text->string)) == 0)
        return text != NULL;
    text->is_laid_out = false;
    text->spans.count = 0;
    hge_buffer_truncate(&text->string, 0);
    if (hge_check_file_size("(text)", strlen(string), MAX_TEXT_SIZE) &&
        hge_buffer_add_string(&text->string, string))
        return true;
    hge_buffer_free(&text->string);
    return false;
}

void hgeText_SetFont(hgeText *text, hgeFont *font)
{
    if (!text)
        return;
    text->is_laid_out &= font == text->font;
    text->font = font;
}

void hgeText_SetBox(hgeText *text, float width, int align)
{
    if (!text)
        return;
    text->is_laid_out &= width == text->box_width;
    text->box_width = width;
    text->align = align;
}

bool hgeText_AddSpan(hgeText *text, int start, int end, uint32_t color)
{
    return text && ARRAY_PUSH(text->spans, (TextSpan){start, end, color});
}

void hgeText_ClearSpans(hgeText *text)
{
    if (text)
        text->spans.count = 0;
}

void hgeText_Reveal(hgeText *text, int count)
{
    if (text)
        text->revealed = count;
}

int hgeText_GetCharacterCount(hgeText *text)
{
    return hge_text_lay_out(text) ? text->characters : 0;
}

int hgeText_GetLineCount(hgeText *text)
{
    return hge_text_lay_out(text) ? text->lines.count : 0;
}

float hgeText_GetWidth(hgeText *text)
{
    float widest = 0;
    for (int i = hgeText_GetLineCount(text) - 1; i >= 0; i--)
        widest = fmaxf(widest, text->lines.items[i].width);
    return widest;
}

static float line_step(const hgeFont *font)
{
    return font->height * font->style.scale * font->style.spacing;
}

float hgeText_GetHeight(hgeText *text)
{
    return hge_text_lay_out(text) ? (float)text->lines.count * line_step(text->font) : 0;
}

static bool sprite_of(hgeFont *font, const Placed *placed, hgeSprite *sprite)
{
    if (!font->faces) {
        const Glyph *glyph = hge_font_glyph(font, placed->id);
        if (glyph)
            *sprite = glyph->sprite;
        return glyph != NULL;
    }
    if (!hge_faces_sprite(font->faces, placed, sprite))
        return false;
    hgeSprite_SetColor(sprite, font->style.color);
    hgeSprite_SetZ(sprite, font->style.z);
    sprite->blend = font->style.blend;
    return true;
}

static void draw_line(const hgeText *text, const TextLine *line, float x, float y)
{
    const hgeFontStyle *style = &text->font->style;
    bool mirrored = (text->align & HGE_TEXT_NATURAL) && line->right_to_left;
    float spare = fmaxf(text->box_width, 0) - line->width;
    x += text->align & HGE_TEXT_CENTER ? spare / 2
                                       : ((text->align & HGE_TEXT_RIGHT) != mirrored ? spare : 0);
    float pixel = 1 / hge_font_grid(text->font, hgeGfx_GetPixelScale());
    for (int i = line->first; i < line->first + line->count; i++) {
        const Placed *glyph = &text->glyphs.items[i];
        hgeSprite sprite;
        if ((text->revealed >= 0 && glyph->character >= text->revealed) ||
            !sprite_of(text->font, glyph, &sprite))
            continue;
        for (int span = 0; span < text->spans.count; span++) {
            if (glyph->start >= text->spans.items[span].start &&
                glyph->start < text->spans.items[span].end)
                hgeSprite_SetColor(&sprite, text->spans.items[span].color);
        }
        hgeSprite_RenderEx(
            &sprite, roundf((x + (glyph->x + glyph->shift_x) * text->stretch) / pixel) * pixel,
            roundf((y + glyph->shift_y * style->scale) / pixel) * pixel, style->rotation,
            text->stretch, style->scale);
    }
}

void hgeText_Render(hgeText *text, float x, float y)
{
    if (!hgeSystem_IsInitiated() || !hge_text_lay_out(text))
        return;
    hge_font_bake(text->font);
    for (int i = 0; i < text->lines.count; i++)
        draw_line(text, &text->lines.items[i], x, y + (float)i * line_step(text->font));
}
