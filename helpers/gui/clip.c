#include "helpers/gui/clip.h"

#include "helpers/font/text.h"
#include "helpers/review/observer.h"
#include "hge/base/common.h"

#include <hge/system.h>

#include <math.h>

#define DOTS "..."

hgeRect hge_rect_common(hgeRect a, hgeRect b)
{
    const float left = fmaxf(a.x1, b.x1), top = fmaxf(a.y1, b.y1);
    return hgeRect_Make(left, top, fmaxf(fminf(a.x2, b.x2), left), fmaxf(fminf(a.y2, b.y2), top));
}

static SavedClip in_units(hgeRect pixels, const hgeSceneView *view)
{
    const int width = view->picture.id ? hgeTexture_GetWidth(view->picture) : hgeSystem_GetWidth();
    const int height =
        view->picture.id ? hgeTexture_GetHeight(view->picture) : hgeSystem_GetHeight();
    const float across = (float)width / (float)view->width,
                down = (float)height / (float)view->height;
    const int x = (int)lroundf(pixels.x1 * across), y = (int)lroundf(pixels.y1 * down);
    const SavedClip clip = {x, y, (int)lroundf(pixels.x2 * across) - x,
                            (int)lroundf(pixels.y2 * down) - y};
    // A width of 0 would lift the limit.
    return clip.width > 0 ? clip : (SavedClip){x, y, 1, 0};
}

SavedClip hge_clip_narrow(hgeRect rect)
{
    const hgeSceneView view = hgeGfx_GetSceneView();
    if (!view.width)
        return (SavedClip){0};
    hgeRect shown = {0};
    for (int corner = 0; corner < 4; corner++) {
        const float x = corner % 2 ? rect.x2 : rect.x1, y = corner / 2 ? rect.y2 : rect.y1;
        hgeRect_Encapsulate(&shown, clamp_float(view.xx * x + view.xy * y + view.dx, -1e6f, 1e6f),
                            clamp_float(view.yx * x + view.yy * y + view.dy, -1e6f, 1e6f));
    }
    const hgeRect before =
        hgeRect_Make((float)view.left, (float)view.top, (float)view.right, (float)view.bottom);
    hge_clip_restore(in_units(hge_rect_common(before, shown), &view));
    const bool was_whole =
        !view.left && !view.top && view.right == view.width && view.bottom == view.height;
    return was_whole ? (SavedClip){0} : in_units(before, &view);
}

void hge_clip_restore(SavedClip clip)
{
    hgeGfx_SetClipping(clip.x, clip.y, clip.width, clip.height);
}

// The length of the whole glyphs that fit in `room`, from the side on which reading starts.
static float fitting_length(const hgeText *text, float width, float room, bool from_right)
{
    float length = 0;
    for (int i = 0; i < text->glyphs.count; i++) {
        const Placed *glyph = &text->glyphs.items[i];
        const float end = from_right ? width - glyph->x * text->stretch
                                     : (glyph->x + glyph->advance) * text->stretch;
        length = end <= room ? fmaxf(length, end) : length;
    }
    return length;
}

// The whole line is drawn under a clip, so that its letters keep their shapes and its markup holds.
static void draw_cut(hgeText *scratch, hgeFont *font, hgeRect rect, const char *line, float width)
{
    hgeText_SetFont(scratch, font);
    if (!hgeText_SetText(scratch, line) || !hge_text_lay_out(scratch))
        return;
    const bool from_right = scratch->lines.count && scratch->lines.items[0].right_to_left;
    const float room = rect.x2 - rect.x1 - hgeFont_GetStringWidth(font, DOTS, false);
    const float length = fitting_length(scratch, width, room, from_right);
    const float start = from_right ? rect.x2 : rect.x1,
                cut = start + (from_right ? -length : length);
    const float reach = hgeFont_GetHeight(font); // for accents and outlines
    const int align = from_right ? HGE_TEXT_RIGHT : HGE_TEXT_LEFT;
    const SavedClip outer = hge_clip_narrow(
        hgeRect_Make(fminf(start, cut), rect.y1 - reach, fmaxf(start, cut), rect.y2 + reach));
    hgeFont_Render(font, start, rect.y1, align, line);
    hge_clip_restore(outer);
    hge_observe_nothing(true);
    if (room >= 0)
        hgeFont_Render(font, cut, rect.y1, align, DOTS);
    hge_observe_nothing(false);
}

void hge_draw_line_within(hgeText *scratch, hgeFont *font, hgeRect rect, int align,
                          const char *line)
{
    const float width = hgeFont_GetStringWidth(font, line, true);
    if (width > rect.x2 - rect.x1 + 0.5f)
        draw_cut(scratch, font, rect, line, width);
    else if (align == HGE_TEXT_CENTER) // on a whole unit, or pixel art would be uneven
        hgeFont_Render(font, floorf((rect.x1 + rect.x2 - width) / 2), rect.y1, HGE_TEXT_LEFT, line);
    else
        hgeFont_Render(font, align == HGE_TEXT_RIGHT ? rect.x2 : rect.x1, rect.y1, align, line);
}
