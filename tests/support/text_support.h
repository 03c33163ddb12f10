// What the tests of fonts and text share.
#pragma once

#include "support.h"

#define WHITE 0xFFFFFFFFu
#define BLACK 0xFF000000u
#define RED 0xFFFF0000u
#define GREEN 0xFF00FF00u
#define BLUE 0xFF0000FFu

// One of the fonts that fonts.py writes. It lasts until the next call.
static inline const char *font_path(const char *name)
{
    static char path[4096];
    assert_non_null(getenv("FONTS_FOLDER"));
    snprintf(path, sizeof path, "%s/%s", getenv("FONTS_FOLDER"), name);
    return path;
}

static inline hgeFont *made_font(const char *name, hgeFontOptions options)
{
    hgeFont *font = hgeFont_CreateEx(font_path(name), &options);
    if (!font)
        fail_msg("%s", logged());
    return font;
}

static inline float width_in(const hgeFont *font, const char *text)
{
    return hgeFont_GetStringWidth(font, text, true);
}

// What is on a black screen, going by its red channel.
typedef struct Inked {
    int full, soft; // pixels
    float area;
    hgeRect bounds;
} Inked;

static inline Inked inked(void)
{
    hgeImage *screen = hgeTarget_Read(HGE_SCREEN);
    assert_non_null(screen);
    Inked ink = {0};
    for (int y = 0; y < screen->height; y++) {
        for (int x = 0; x < screen->width; x++) {
            uint32_t red = screen->pixels[y * screen->width + x] >> 16 & 255;
            ink.full += red >= 254;
            ink.soft += red > 1 && red < 254;
            ink.area += (float)red / 255;
            if (red > 1) {
                hgeRect_Encapsulate(&ink.bounds, (float)x, (float)y);
                hgeRect_Encapsulate(&ink.bounds, (float)x + 1, (float)y + 1);
            }
        }
    }
    hgeImage_Destroy(screen);
    return ink;
}

// Draws a frame that has only this text, at the origin.
static inline Inked show(hgeFont *font, const char *text)
{
    begin();
    hgeFont_Render(font, 0, 0, HGE_TEXT_LEFT, text);
    hgeGfx_EndScene();
    return inked();
}
