// Text that is wrapped, measured and drawn in one pass by HGE's rules, with no layout kept. Lines
// break only at spaces, and centring and the distance between lines are cut to whole units.
#include "helpers/font/painter.h"
#include "helpers/font/text.h"

#include <math.h>
#include <string.h>

typedef struct Line {
    const char *start, *end;
    const char *next; // NULL after the last line
    float width;
} Line;

NEVER_INLINE static const Glyph *next_rare_glyph(const hgeFont *font, const char **text)
{
    return hge_font_glyph_shown(font, hge_font_next_character(font, text));
}

ALWAYS_INLINE const Glyph *next_glyph(const hgeFont *font, const char **text)
{
    const unsigned char byte = (unsigned char)**text;
    if (byte >= ' ' && byte <= '~' && font->latin[byte]) {
        ++*text;
        return &font->glyphs.items[font->latin[byte] - 1];
    }
    const char *rest = *text; // so that the caller's own can stay in a register
    const Glyph *glyph = next_rare_glyph(font, &rest);
    *text = rest;
    return glyph;
}

static float advance_of(const hgeFont *font, const Glyph *glyph)
{
    return glyph ? glyph->pre + glyph->width + glyph->post + font->style.tracking : 0;
}

// Up to the line feed, or up to the last space that leaves the line no wider than `room`.
static Line next_line(const hgeFont *font, const char *text, float room)
{
    Line fitting = {.start = text};
    float advance = 0;
    for (const char *at = text;; advance += advance_of(font, next_glyph(font, &at))) {
        bool is_space = is_space_in(font, (unsigned char)*at);
        if (!is_space && *at != '\n' && *at != '\0')
            continue;
        float width = advance * (font->style.scale * font->style.proportion);
        if (width > room && fitting.end)
            return fitting;
        fitting = (Line){text, at, *at ? at + 1 : NULL, width};
        if (!is_space)
            return fitting;
    }
}

// The same, for a line that has all the room it needs, without its width.
static Line next_whole_line(const char *text)
{
    const char *end = text + strcspn(text, "\n");
    return (Line){text, end, *end ? end + 1 : NULL, 0};
}

float hge_simple_width(const hgeFont *font, const char *string, bool multiline)
{
    float widest = 0;
    while (string) {
        Line line = next_line(font, string, INFINITY);
        widest = fmaxf(widest, line.width);
        string = multiline ? line.next : NULL;
    }
    return widest;
}

static void draw_line(Painter *painter, const Line *line, hgeVector start)
{
    const hgeFont *font = painter->font;
    float stretch = font->style.scale * font->style.proportion;
    for (const char *at = line->start; at < line->end;) {
        const Glyph *glyph = next_glyph(font, &at);
        if (!glyph)
            continue;
        hge_paint_glyph(painter, glyph, &(Mark){.x = start.x + glyph->pre * stretch, .y = start.y});
        start.x += advance_of(font, glyph) * stretch;
    }
}

static uint32_t first_missing(const hgeFont *font, const Line *line)
{
    for (const char *at = line->start; at < line->end;) {
        uint32_t character = hge_font_next_character(font, &at);
        if (hge_font_lacks(font, character))
            return character;
    }
    return 0;
}

static float top_of(const hgeFont *font, const Placement *placement)
{
    if (!placement->has_height || !(placement->align & (HGE_TEXT_MIDDLE | HGE_TEXT_BOTTOM)))
        return 0;
    int lines = 0;
    for (const char *rest = placement->string; rest; lines++)
        rest = next_line(font, rest, placement->width).next;
    float spare = placement->height - (float)lines * hge_line_step(font);
    return placement->align & HGE_TEXT_MIDDLE ? truncf(spare / 2) : spare;
}

static float indent_of(const Placement *placement, const Line *line)
{
    if (placement->align & HGE_TEXT_CENTER)
        return truncf(placement->width / 2) - truncf(line->width / 2);
    return placement->align & HGE_TEXT_RIGHT ? placement->width - line->width : 0;
}

void hge_simple_draw(hgeFont *font, const Placement *placement)
{
    Painter painter;
    bool has_image = font->kind == FONT_BUILT_IN || hgeTexture_IsValid(font->textures.items[0]);
    if (!has_image || !hge_painter_begin(&painter, font, placement->x, placement->y))
        return;
    DrawnText drawn = {.string = placement->string, .box = box_of(placement), .revealed = -1};
    float room = placement->has_height ? placement->width : INFINITY, y = top_of(font, placement);
    const bool needs_widths = placement->has_height || hge_text_observer ||
                              (placement->align & (HGE_TEXT_CENTER | HGE_TEXT_RIGHT));
    for (const char *rest = placement->string; rest; drawn.lines++) {
        Line line = needs_widths ? next_line(font, rest, room) : next_whole_line(rest);
        hgeVector start = {indent_of(placement, &line), y};
        draw_line(&painter, &line, start);
        if (hge_text_observer) {
            hge_note_line(&painter, start, line.width, &drawn);
            drawn.missing = drawn.missing ? drawn.missing : first_missing(font, &line);
        }
        y += truncf(hge_line_step(font));
        rest = line.next;
    }
    hge_painter_end(&painter, &drawn);
}
