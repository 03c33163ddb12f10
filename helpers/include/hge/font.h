/* Drawing and measuring UTF-8 text. There are four kinds of font:
 *   - TrueType: a .ttf, .otf, .ttc, .woff or .woff2 file, or an installed family
 *   - BMFont: AngelCode's .fnt files, in text, XML or binary
 *   - HGE's own bitmap fonts, which are .fnt files too
 *   - the built-in font, which needs no file
 * TrueType and built-in text is sharp at any zoom or scale. TrueType text is also shaped, may run
 * from right to left, and takes missing characters from other fonts; the other kinds draw a missing
 * character as '?'. A NULL font draws nothing and measures 0. Use fonts on the main thread only. */
#pragma once

#include <hge/loader.h>
#include <hge/sprite.h>

/** A font at one size, together with the style that it draws in. */
typedef struct hgeFont hgeFont;

/** Alignments. Combine one from each group. */
enum {
    HGE_TEXT_LEFT = 0,
    HGE_TEXT_RIGHT = 1,
    HGE_TEXT_CENTER = 2,

    HGE_TEXT_TOP = 0, /**< These three apply only within a box. */
    HGE_TEXT_BOTTOM = 4,
    HGE_TEXT_MIDDLE = 8,

    HGE_TEXT_NATURAL = 16 /**< Swaps left and right for a paragraph that runs from right to left. */
};

/** How to load a font. Zero is the default for every field. */
typedef struct hgeFontOptions {
    bool mipmap;    /**< Makes smaller copies of a bitmap font's image when it is loaded. */
    bool raw_bytes; /**< To a bitmap font each byte is a character, as in old games' code pages. */
    float height;   /**< The height of a TrueType font's lines, from 4 to 256. The default is 24. */
    float em;       /**< The size as CSS and paint programs give it. It overrides `height`. */
    int weight;     /**< From 1 to 1000, as in CSS: 400 is regular, the default, and 700 is bold. */
    bool italic;    /**< Uses the italic style, or slants the letters if the font has none. */
} hgeFontOptions;

/** Loads a font file of any kind, or an installed family such as "DejaVu Sans". A bad line in a
 *  .fnt file is reported and left out.
 *  @return a font to free with hgeFont_Destroy(), or NULL. */
HGE_API hgeFont *hgeFont_Create(const char *filename);

/** Loads a font as hgeFont_Create() does, with a chosen size and weight. `options` may be NULL.
 *  Fonts from the same file share one copy of it in memory. */
HGE_API hgeFont *hgeFont_CreateEx(const char *filename, const hgeFontOptions *options);

/** Like hgeFont_CreateEx(), in the background; see <hge/loader.h>. */
HGE_API bool hgeFont_CreateLater(hgeLoader *loader, const char *filename,
                                 const hgeFontOptions *options, hgeFont **result);

/** Makes a font that needs no file, with lines `height` units apart (4 to 256). It has ASCII and
 *  the accented letters of Western Europe, and may be made before Initiate.
 *  @return a font to free with hgeFont_Destroy(), or NULL. */
HGE_API hgeFont *hgeFont_CreateBuiltIn(float height);

/** Frees the font and its glyphs' sprites. NULL is ignored. */
HGE_API void hgeFont_Destroy(hgeFont *font);

/** Tells whether there is a file or an installed family of this name. Reports no error. */
HGE_API bool hgeFont_Exists(const char *name);

/** Gives a TrueType font another file or family to take missing characters from, such as an emoji
 *  font. A bold or italic file of the same family is used for bold or italic spans. A character
 *  that none of them has comes from an installed font, which a player may not have.
 *  @return false if it cannot be loaded, or `font` is not TrueType. */
HGE_API bool hgeFont_AddFallback(hgeFont *font, const char *name);

/** Tells whether the font itself, or a fallback that the game added, has a character. */
HGE_API bool hgeFont_HasCharacter(const hgeFont *font, uint32_t character);

/** Draws text with the top of its first line at y. Each line is aligned on x by itself. */
HGE_API void hgeFont_Render(hgeFont *font, float x, float y, int align, const char *text);

/** Formats text as printf() does, at any length, and draws it as hgeFont_Render() does. */
HGE_API void hgeFont_Printf(hgeFont *font, float x, float y, int align, const char *format, ...)
    HGE_PRINTF(5, 6);

/** Does what hgeFont_Printf() does, with its arguments in a va_list. */
HGE_API void hgeFont_PrintfV(hgeFont *font, float x, float y, int align, const char *format,
                             va_list arguments) HGE_PRINTF(5, 0);

/** Wraps text to the width of a box, and aligns it in the box. Nothing is cut off: a word that is
 *  too long overflows, and so do too many lines. */
HGE_API void hgeFont_RenderBox(hgeFont *font, float x, float y, float width, float height,
                               int align, const char *text);

/** Formats text as printf() does, and draws it as hgeFont_RenderBox() does. */
HGE_API void hgeFont_PrintfBox(hgeFont *font, float x, float y, float width, float height,
                               int align, const char *format, ...) HGE_PRINTF(7, 8);

/** Does what hgeFont_PrintfBox() does, with its arguments in a va_list. */
HGE_API void hgeFont_PrintfBoxV(hgeFont *font, float x, float y, float width, float height,
                                int align, const char *format, va_list arguments) HGE_PRINTF(7, 0);

/** Measures the widest line, or only the first line if `multiline` is false. The style's scale and
 *  tracking count; its outline and shadow do not. */
HGE_API float hgeFont_GetStringWidth(const hgeFont *font, const char *text, bool multiline);

/** Gives the height of a line, before the style's scale and spacing. For one of HGE's bitmap fonts
 *  that is the height of its tallest glyph. */
HGE_API float hgeFont_GetHeight(const hgeFont *font);

/** Gives a character's sprite, to draw by itself or to change how the font draws that character.
 *  @return a sprite that lives as long as the font, or NULL if the font lacks the character or is
 *          TrueType. */
HGE_API hgeSprite *hgeFont_GetSprite(hgeFont *font, uint32_t character);

/** Gives the room that a bitmap font leaves before a character's sprite; 0 for other fonts. */
HGE_API float hgeFont_GetPreWidth(const hgeFont *font, uint32_t character);

/** Gives the room that a bitmap font leaves after a character's sprite; 0 for other fonts. */
HGE_API float hgeFont_GetPostWidth(const hgeFont *font, uint32_t character);

/** How a font draws. Lengths are in game units, and grow with `scale`. */
typedef struct hgeFontStyle {
    uint32_t color;         /**< White at first. Its alpha fades the outline and the shadow too. */
    float z;                /**< The depth; 0.5 at first. */
    int blend;              /**< HGE_BLEND_ALPHA at first. */
    float scale;            /**< Multiplies the size; 1 at first. */
    float proportion;       /**< Multiplies the width alone; 1 at first. */
    float rotation;         /**< Turns each glyph clockwise by itself, in radians. */
    float tracking;         /**< Room added between characters, but not between joined letters. */
    float spacing;          /**< Multiplies the distance between lines; 1 at first. */
    float angle;            /**< Turns the whole text clockwise about its (x, y), in radians. */
    float outline;          /**< The width of a line around the letters; 0 for none. */
    uint32_t outline_color; /**< Black at first. */
    float shadow_x;         /**< How far right a shadow falls. With both at 0 there is none. */
    float shadow_y;         /**< How far down it falls. */
    uint32_t shadow_color;  /**< Half-transparent black at first. */
} hgeFontStyle;

/** Gives a copy of the font's style, to change or to put back later. */
HGE_API hgeFontStyle hgeFont_GetStyle(const hgeFont *font);

/** Replaces the whole style. A style may name only the fields that matter, as in
 *  `{.color = 0xFFFF0000}`: a scale, proportion, spacing or colour that it leaves out is then as it
 *  is in a new font. A style that came from hgeFont_GetStyle() may have a scale or colour of 0. */
HGE_API void hgeFont_SetStyle(hgeFont *font, const hgeFontStyle *style);

/** Sets the colour of the text, as 0xAARRGGBB. Colour emoji take only its alpha. */
HGE_API void hgeFont_SetColor(hgeFont *font, uint32_t color);

/** Sets the depth of the text, from 0 (nearest) to 1. */
HGE_API void hgeFont_SetZ(hgeFont *font, float z);

/** Sets how the text is blended with the picture, as HGE_BLEND_* bits. */
HGE_API void hgeFont_SetBlendMode(hgeFont *font, int blend);

/** Multiplies the size of the text. This is the cheapest way to animate it. */
HGE_API void hgeFont_SetScale(hgeFont *font, float scale);

/** Multiplies the width of the text, and leaves its height alone. */
HGE_API void hgeFont_SetProportion(hgeFont *font, float proportion);

/** Turns each glyph clockwise by itself, in radians. The line stays level. */
HGE_API void hgeFont_SetRotation(hgeFont *font, float rotation);

/** Adds room between characters. Letters that join, as in Arabic, stay together. */
HGE_API void hgeFont_SetTracking(hgeFont *font, float tracking);

/** Multiplies the distance from each line to the next. */
HGE_API void hgeFont_SetSpacing(hgeFont *font, float spacing);

/** Turns each text clockwise as a whole, in radians, about the (x, y) that it is drawn at. */
HGE_API void hgeFont_SetAngle(hgeFont *font, float angle);

/** Draws a line `width` units wide around the letters, or none for 0. Layout does not change. */
HGE_API void hgeFont_SetOutline(hgeFont *font, float width, uint32_t color);

/** Draws a shadow of the letters and their outline, moved by (x, y), or none for (0, 0). */
HGE_API void hgeFont_SetShadow(hgeFont *font, float x, float y, uint32_t color);
