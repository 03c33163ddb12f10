// Shows why a saved file could not be reloaded, in any game.
#include <hge/font.h>
#include <hge/resource.h>
#include <hge/system.h>
#include <hge/text.h>

static void draw_error(void *unused)
{
    (void)unused;
    static hgeFont *font;
    static hgeText *text;
    const char *error = hgeResource_GetReloadError();
    if (!error)
        return;
    font = font ? font : hgeFont_CreateBuiltIn(20);
    text = text ? text : hgeText_Create(font, "");
    const float margin = 8, width = (float)hgeSystem_GetWidth();
    hgeText_SetText(text, error);
    hgeText_SetBox(text, width - 2 * margin, HGE_TEXT_LEFT);
    hgeSprite banner =
        hgeSprite_Make(HGE_NO_TEXTURE, 0, 0, width, hgeText_GetHeight(text) + 2 * margin);
    hgeSprite_SetColor(&banner, 0xFFB01020);
    hgeSprite_SetZ(&banner, 0);
    hgeSprite_Render(&banner, 0, 0);
    hgeFont_SetZ(font, 0);
    hgeText_Render(text, margin, margin);
}

// The core has no text to draw with, and may not call the helpers, so they offer themselves.
__attribute__((constructor)) static void offer_overlay(void)
{
    hgeGfx_SetOverlay(draw_error, NULL);
}
