/* Text that is laid out once, and can then be measured, coloured in spans and revealed a character
 * at a time. Places in it are byte offsets. NULL is taken as an empty text. */
#pragma once

#include <hge/font.h>

typedef struct hgeText hgeText;

/** The font must outlive it, and its style applies. The string is copied.
 *  @return a text to free with hgeText_Destroy(), or NULL. */
HGE_API hgeText *hgeText_Create(hgeFont *font, const char *string);
HGE_API void hgeText_Destroy(hgeText *text);

/** A string that differs from the present one also ends its spans. The same one costs nothing. */
HGE_API bool hgeText_SetText(hgeText *text, const char *string);
HGE_API void hgeText_SetFont(hgeText *text, hgeFont *font);

/** Breaks lines to fit a width, and aligns them in it. With 0, as at first, lines are not broken
 *  and are aligned on x. */
HGE_API void hgeText_SetBox(hgeText *text, float width, int align);

/** Colours the bytes from `start` up to `end`. A later span covers an earlier one. */
HGE_API bool hgeText_AddSpan(hgeText *text, int start, int end, uint32_t color);
HGE_API void hgeText_ClearSpans(hgeText *text);

/** Draws only the first `count` characters, each in its final place; -1 is all, as at first. */
HGE_API void hgeText_Reveal(hgeText *text, int count);

/** As a reader sees them: a letter with its accents, or a ligature, is one. */
HGE_API int hgeText_GetCharacterCount(hgeText *text);
HGE_API int hgeText_GetLineCount(hgeText *text);
HGE_API float hgeText_GetWidth(hgeText *text);
HGE_API float hgeText_GetHeight(hgeText *text);

HGE_API void hgeText_Render(hgeText *text, float x, float y);
