// Breaking glyphs into lines, and putting each line in the order in which it is seen.
#include "helpers/font/font.h"
#include "helpers/font/text.h"

#include "hge/base/common.h"

#include <math.h>
#include <string.h>

static void add_bitmap_glyphs(const hgeFont *font, const char *string, int start, int end,
                              PlacedGlyphs *glyphs)
{
    for (const char *at = string + start; at < string + end;) {
        bool is_space = is_space_in(font, *at);
        Placed placed = {
            .start = (int)(at - string), .is_space = is_space, .may_break_after = is_space};
        const Glyph *glyph = hge_font_next_glyph(font, &at);
        placed.end = (int)(at - string);
        placed.id = glyph ? glyph->character : UINT32_MAX;
        placed.shift_x = glyph ? glyph->pre : 0;
        placed.advance = glyph ? glyph->pre + glyph->width + glyph->post : 0;
        (void)ARRAY_PUSH(*glyphs, placed);
    }
}

static void reverse(Placed *first, Placed *last)
{
    for (; first < last; first++, last--) {
        Placed swapped = *first;
        *first = *last;
        *last = swapped;
    }
}

// Rule L2 of Unicode's bidirectional algorithm.
static void reorder(Placed *glyphs, int count)
{
    int highest = 0;
    for (int i = 0; i < count; i++)
        highest = max_int(highest, glyphs[i].level);
    for (int level = highest; level > 0; level--) {
        for (int first = 0, end = 0; first < count; first = ++end) {
            while (end < count && glyphs[end].level >= level)
                end++;
            if (end > first)
                reverse(glyphs + first, glyphs + end - 1);
        }
    }
}

// Spaces at which a line was broken hang outside it, unseen.
static void add_line(hgeText *text, int first, int end, bool was_broken, bool right_to_left)
{
    Placed *glyphs = text->glyphs.items;
    if (was_broken && glyphs[end - 1].is_soft_hyphen)
        glyphs[end - 1] = hge_faces_hyphen(text->font->faces, glyphs[end - 1]);
    while (was_broken && end > first && glyphs[end - 1].is_space)
        end--;
    float x = 0;
    if (end > first)
        reorder(glyphs + first, end - first);
    for (int i = first; i < end; i++) {
        glyphs[i].x = x;
        x += glyphs[i].advance;
    }
    (void)ARRAY_PUSH(text->lines, (TextLine){first, end - first, x * text->stretch, right_to_left});
}

static float hyphen_width(const hgeText *text, const Placed *glyph)
{
    return glyph->is_soft_hyphen
               ? hge_faces_hyphen(text->font->faces, *glyph).advance * text->stretch
               : 0;
}

static void break_lines(hgeText *text, int first, bool right_to_left)
{
    const Placed *glyphs = text->glyphs.items;
    float room = text->box_width > 0 ? text->box_width : INFINITY, width = 0;
    for (int i = first, chance = first; i < text->glyphs.count; i++) {
        width += glyphs[i].advance * text->stretch;
        if (width > room && !glyphs[i].is_space && chance > first) {
            add_line(text, first, chance, true, right_to_left);
            first = chance;
            i = first - 1;
            width = 0;
        } else if (glyphs[i].may_break_after && (!glyphs[i].is_soft_hyphen || chance == first ||
                                                 width + hyphen_width(text, &glyphs[i]) <= room)) {
            chance = i + 1;
        }
    }
    add_line(text, first, text->glyphs.count, false, right_to_left);
}

// The room goes after the character's rightmost glyph, so that its accents stay over it.
static void track(Placed *glyphs, int count, float tracking)
{
    bool has_width = false;
    for (int i = 0; i < count; i++)
        has_width |= glyphs[i].advance > 0;
    if (has_width && !glyphs->is_joined)
        glyphs[glyphs->level % 2 ? 0 : count - 1].advance += tracking;
}

static void add_paragraph(hgeText *text, int start, int end)
{
    const char *string = hge_buffer_text(&text->string);
    int first = text->glyphs.count;
    bool right_to_left = false;
    // To a bitmap font, as in HGE, a carriage return is a character like any other.
    if (end > start && string[end - 1] == '\r' && (text->font->faces || text->font->built_in))
        end--;
    if (text->font->faces)
        right_to_left = hge_faces_shape(text->font->faces, string, start, end, text->tracking != 0,
                                        &text->glyphs);
    else
        add_bitmap_glyphs(text->font, string, start, end, &text->glyphs);
    Placed *glyphs = text->glyphs.items;
    for (int i = first, next = first; i < text->glyphs.count; i = next) {
        while (next < text->glyphs.count && glyphs[next].start == glyphs[i].start)
            glyphs[next++].character = text->characters;
        text->characters++;
        track(glyphs + i, next - i, text->tracking);
    }
    break_lines(text, first, right_to_left);
}

bool hge_text_lay_out(hgeText *text)
{
    if (!text || !text->font)
        return false;
    const hgeFont *font = text->font;
    unsigned revision = font->faces ? hge_faces_revision(font->faces) : font->revision;
    float stretch = font->style.scale * font->style.proportion;
    if (text->is_laid_out && revision == text->font_revision &&
        font->style.tracking == text->tracking && stretch == text->stretch)
        return true;
    text->is_laid_out = true;
    text->font_revision = revision;
    text->tracking = font->style.tracking;
    text->stretch = stretch;
    text->glyphs.count = text->lines.count = text->characters = 0;
    const char *string = hge_buffer_text(&text->string);
    for (int start = 0, end; start <= (int)text->string.length; start = end + 1) {
        end = start + (int)strcspn(string + start, "\n");
        add_paragraph(text, start, end);
    }
    return true;
}
