// Keeping what a control draws inside a rectangle.
#pragma once

#include <hge/rect.h>
#include <hge/text.h>

// As hgeGfx_SetClipping() takes it.
typedef struct SavedClip {
    int x, y, width, height;
} SavedClip;

// Narrows the game's clip to a rectangle, as the transform shows that. Returns the clip before.
SavedClip hge_clip_narrow(hgeRect rect);
void hge_clip_restore(SavedClip clip);

// Has no width or no height if they do not overlap.
hgeRect hge_rect_common(hgeRect a, hgeRect b);

// Draws one line at the top of a rectangle. One that is too long is cut, and ends in dots.
// `scratch` is any text of the caller's, to lay that out in.
void hge_draw_line_within(hgeText *scratch, hgeFont *font, hgeRect rect, int align,
                          const char *line);
