/* Text, from TrueType and OpenType fonts, HGE's bitmap fonts or the built-in one. Text is UTF-8.
 * The first kind is shaped, may run from right to left, and takes what it lacks from other fonts;
 * the others draw that as '?'. Except in a bitmap font, a tab is a space, and other control
 * characters and invisible ones draw nothing. A NULL font draws nothing and measures 0. */
#pragma once

#include <hge/sprite.h>

typedef struct hgeFont hgeFont;

/** Alignments: one from each group. */
enum {
    HGE_TEXT_LEFT = 0,
    HGE_TEXT_RIGHT = 1,
    HGE_TEXT_CENTER = 2,

    HGE_TEXT_TOP = 0, /**< These three apply only within a box. */
    HGE_TEXT_BOTTOM = 4,
    HGE_TEXT_MIDDLE = 8,

    HGE_TEXT_NATURAL = 16 /**< Swaps left and right for a paragraph that runs from right to left. */
};

typedef struct hgeFontOptions {
    bool mipmap;
    bool raw_bytes; /**< Each byte of a text is a character, as in old games' code pages. */
    float height;   /**< Of a TrueType font's lines, from 4 to 256: 24. */
} hgeFontOptions;

/** Loads a TrueType or OpenType file, an installed family such as "DejaVu Sans", or a .fnt file and
 *  its image. A bad line of that is reported and left out. `options` may be NULL.
 *  @return a font to free with hgeFont_Destroy(), or NULL. */
HGE_API hgeFont *hgeFont_Create(const char *filename);
HGE_API hgeFont *hgeFont_CreateEx(const char *filename, const hgeFontOptions *options);

/** A font that needs no file, with lines `height` units apart (4 to 256). It has ASCII and the
 *  accented letters of Western Europe, is sharp in a window of any size, and may be made before
 *  Initiate. */
HGE_API hgeFont *hgeFont_CreateBuiltIn(float height);

HGE_API void hgeFont_Destroy(hgeFont *font);

/** Whether there is a file or an installed family of this name. Reports nothing. */
HGE_API bool hgeFont_Exists(const char *name);

/** Gives a TrueType font another file or family to take the characters that it lacks from. What
 *  none of them has comes from any installed font, so it may be missing on a player's machine. */
HGE_API bool hgeFont_AddFallback(hgeFont *font, const char *name);

/** Whether the font itself, or one of its fallbacks, has a character. */
HGE_API bool hgeFont_HasCharacter(const hgeFont *font, uint32_t character);

/** Draws lines down from y, each aligned on x by itself. */
HGE_API void hgeFont_Render(hgeFont *font, float x, float y, int align, const char *text);
HGE_API void hgeFont_Printf(hgeFont *font, float x, float y, int align, const char *format, ...)
    HGE_PRINTF(5, 6);
HGE_API void hgeFont_PrintfV(hgeFont *font, float x, float y, int align, const char *format,
                             va_list arguments) HGE_PRINTF(5, 0);

/** Breaks lines at spaces to fit a box, and aligns them in it. Nothing is cut off: a long word
 *  overflows, and so do too many lines. */
HGE_API void hgeFont_RenderBox(hgeFont *font, float x, float y, float width, float height,
                               int align, const char *text);
HGE_API void hgeFont_PrintfBox(hgeFont *font, float x, float y, float width, float height,
                               int align, const char *format, ...) HGE_PRINTF(7, 8);
HGE_API void hgeFont_PrintfBoxV(hgeFont *font, float x, float y, float width, float height,
                                int align, const char *format, va_list arguments) HGE_PRINTF(7, 0);

/** The width of the widest line; without `multiline`, of the first. */
HGE_API float hgeFont_GetStringWidth(const hgeFont *font, const char *text, bool multiline);

/** Of the tallest glyph, before scale and spacing. */
HGE_API float hgeFont_GetHeight(const hgeFont *font);

/** A character's own sprite, which lives as long as the font, or NULL. This and the two
 *  below are for bitmap fonts and the built-in one. */
HGE_API hgeSprite *hgeFont_GetSprite(hgeFont *font, uint32_t character);

/** The room before and after a character. */
HGE_API float hgeFont_GetPreWidth(const hgeFont *font, uint32_t character);
HGE_API float hgeFont_GetPostWidth(const hgeFont *font, uint32_t character);

/** How a font draws. */
typedef struct hgeFontStyle {
    uint32_t color;   /**< White at first. */
    float z;          /**< 0.5 */
    int blend;        /**< HGE_BLEND_ALPHA */
    float scale;      /**< 1: more blurs the glyphs, as a zoom does; make a larger font instead. */
    float proportion; /**< 1: stretches across. */
    float rotation;   /**< 0: turns each glyph, not the line. */
    float tracking;   /**< 0: added between characters, but not between joined letters. */
    float spacing;    /**< 1: multiplies the distance between lines. */
} hgeFontStyle;

HGE_API hgeFontStyle hgeFont_GetStyle(const hgeFont *font);
HGE_API void hgeFont_SetStyle(hgeFont *font, const hgeFontStyle *style);

/** Each sets one field of the style. */
HGE_API void hgeFont_SetColor(hgeFont *font, uint32_t color);
HGE_API void hgeFont_SetZ(hgeFont *font, float z);
HGE_API void hgeFont_SetBlendMode(hgeFont *font, int blend);
HGE_API void hgeFont_SetScale(hgeFont *font, float scale);
HGE_API void hgeFont_SetProportion(hgeFont *font, float proportion);
HGE_API void hgeFont_SetRotation(hgeFont *font, float rotation);
HGE_API void hgeFont_SetTracking(hgeFont *font, float tracking);
HGE_API void hgeFont_SetSpacing(hgeFont *font, float spacing);
