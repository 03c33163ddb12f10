// Font files, and any text through the libraries that lay it out.
#include "target.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// The input is a font file of any kind. A bitmap font may name a.png.
bool font_target(Input input)
{
    put_file("font", input);
    hgeFontOptions options = {.weight = input.size % 2 ? 700 : 0, .italic = input.size % 3 == 0};
    hgeFont *font = hgeFont_CreateEx("font", &options);
    if (!font)
        return false;
    hgeGfx_BeginScene(HGE_SCREEN);
    hgeFont_SetScale(font, 0.4f);
    hgeFont_RenderBox(font, 0, 0, 70, 40, HGE_TEXT_MIDDLE, "IAЖ 💎 abcdefgh");
    hgeFont_SetOutline(font, 2, 0xFF000000);
    hgeFont_Render(font, 0, 0, HGE_TEXT_LEFT, "A💎");
    hgeGfx_EndScene();
    hgeFont_Destroy(font);
    return true;
}

static void add_span(hgeText *text, const uint8_t choices[3])
{
    hgeSprite icon = hgeSprite_Make(HGE_NO_TEXTURE, 0, 0, 3, 2);
    hgeText_AddStyledSpan(text, choices[0] % 32, choices[1],
                          &(hgeSpanStyle){.color = choices[2] & 8 ? 0x80FF0000 : 0,
                                          .bold = choices[2] & 1,
                                          .italic = choices[2] & 2,
                                          .icon = choices[2] & 4 ? &icon : NULL});
}

// The input's first bytes choose a style and two spans, and the rest is the text.
bool layout_target(Input input)
{
    uint8_t choices[12];
    char string[1024] = "";
    if (input.size < sizeof choices || input.size >= sizeof string)
        return true;
    memcpy(choices, input.bytes, sizeof choices);
    memcpy(string, input.bytes + sizeof choices, input.size - sizeof choices);
    static hgeFont *fonts[2]; // kept, as finding installed fonts is slow
    int kind = choices[0] % 4 == 0;
    if (!fonts[kind])
        fonts[kind] = kind ? hgeFont_CreateBuiltIn(12) : hgeFont_Create("DejaVu Sans");
    hgeText *text = fonts[kind] ? hgeText_Create(fonts[kind], string) : NULL;
    if (!text)
        return false;
    hgeFont_SetStyle(fonts[kind], &(hgeFontStyle){.scale = (float)(int8_t)choices[1] / 32,
                                                  .tracking = (float)(choices[2] % 3),
                                                  .angle = (float)(choices[3] % 4),
                                                  .outline = (float)(choices[3] >> 6),
                                                  .shadow_x = (float)(choices[2] >> 6)});
    hgeText_SetBox(text, choices[4], choices[5] % 32);
    add_span(text, choices + 6);
    add_span(text, choices + 9);
    if (hgeText_GetCharacterCount(text) > (int)strlen(string) || !isfinite(hgeText_GetWidth(text)))
        broken("a text has a width, and no more characters than bytes");
    hgeGfx_BeginScene(HGE_SCREEN);
    hgeText_Render(text, 4, 4);
    hgeFont_RenderBox(fonts[kind], 0, 0, choices[4], 40, choices[5] % 32, string);
    hgeGfx_EndScene();
    hgeText_Destroy(text);
    return true;
}
