// Drawing lines that have been laid out.
#include "helpers/font/painter.h"
#include "helpers/font/text.h"

#include <math.h>

static float stretch_of(const hgeFont *font)
{
    return font->style.scale * font->style.proportion;
}

float hge_line_step(const hgeFont *font)
{
    return hge_font_size(font).height * font->style.scale * font->style.spacing;
}

float hge_layout_width(const hgeFont *font, const Layout *layout)
{
    float widest = 0;
    for (int i = 0; i < layout->line_count; i++)
        widest = fmaxf(widest, layout->lines[i].width * stretch_of(font));
    return widest;
}

// Gives the mark its span's colour. Returns the icon that stands there, or NULL.
static const TextIcon *apply_spans(const hgeFont *font, const hgeText *text, int offset, Mark *mark)
{
    const ByteStyle *style = &text->styles.items[offset];
    if (style->color_span > 0 && text->spans.items) {
        const TextSpan *span = &text->spans.items[style->color_span - 1];
        mark->has_color = true;
        mark->color = span->ignores_fading
                          ? span->color
                          : hge_color_tinted(span->color, font->style.color | 0xFFFFFF);
    }
    return style->icon_span ? &text->spans.items[style->icon_span - 1].icon : NULL;
}

static void draw_line(Painter *painter, const Layout *layout, const TextLine *line, hgeVector start,
                      int revealed)
{
    const hgeFont *font = painter->font;
    const FaceUse *faces = font->faces ? hge_faces_uses(font->faces) : NULL;
    const hgeText *styled = layout->text && layout->text->spans.count ? layout->text : NULL;
    float stretch = stretch_of(font);
    for (int i = line->first; i < line->first + line->count; i++) {
        const Placed *glyph = &layout->glyphs[i];
        if (revealed >= 0 && glyph->character >= revealed)
            continue;
        Mark mark = {start.x + (glyph->x + glyph->shift_x) * stretch,
                     start.y + glyph->shift_y * font->style.scale, .emphasis = glyph->emphasis};
        const TextIcon *icon = styled ? apply_spans(font, styled, glyph->start, &mark) : NULL;
        if (icon && glyph->is_icon)
            hge_paint_icon(painter, icon, &mark);
        else if (glyph->id != NO_GLYPH && faces)
            hge_paint_face_glyph(painter, &faces[glyph->face], glyph->id, &mark);
        else if (glyph->id != NO_GLYPH)
            hge_paint_glyph(painter, &font->glyphs.items[glyph->id], &mark);
    }
}

static void note_line(const hgeFont *font, const Layout *layout, const TextLine *line,
                      DrawnText *drawn)
{
    for (int i = line->first; i < line->first + line->count; i++) {
        const Placed *glyph = &layout->glyphs[i];
        const char *at = layout->string + glyph->start;
        bool is_borrowed = font->faces && !glyph->is_icon &&
                           hge_faces_uses(font->faces)[glyph->face].origin == FACE_BORROWED;
        uint32_t *first = glyph->is_missing ? &drawn->missing : &drawn->borrowed;
        if ((glyph->is_missing || is_borrowed) && !*first)
            *first = hge_font_next_character(font, &at);
    }
}

static float indent_of(const Placement *placement, const TextLine *line, float width)
{
    bool mirrored = (placement->align & HGE_TEXT_NATURAL) && line->right_to_left;
    float spare = fmaxf(placement->width, 0) - width;
    if (placement->align & HGE_TEXT_CENTER)
        return spare / 2;
    return ((placement->align & HGE_TEXT_RIGHT) != 0) != mirrored ? spare : 0;
}

static float top_of(const Placement *placement, float height)
{
    float spare = placement->has_height ? placement->height - height : 0;
    if (placement->align & HGE_TEXT_MIDDLE)
        return spare / 2;
    return placement->align & HGE_TEXT_BOTTOM ? spare : 0;
}

void hge_layout_draw(hgeFont *font, const Layout *layout, const Placement *placement)
{
    Painter painter;
    if (!hge_painter_begin(&painter, font, placement->x, placement->y))
        return;
    painter.snaps_sprites = true;
    DrawnText drawn = {.string = placement->string,
                       .text = placement->text,
                       .box = box_of(placement),
                       .lines = layout->line_count,
                       .revealed = placement->revealed};
    float step = hge_line_step(font), top = top_of(placement, (float)layout->line_count * step);
    for (int i = 0; i < layout->line_count; i++) {
        const TextLine *line = &layout->lines[i];
        float width = line->width * stretch_of(font);
        hgeVector start = {indent_of(placement, line, width), top + (float)i * step};
        draw_line(&painter, layout, line, start, placement->revealed);
        if (hge_text_observer) {
            hge_note_line(&painter, start, width, &drawn);
            note_line(font, layout, line, &drawn);
        }
    }
    hge_painter_end(&painter, &drawn);
}
