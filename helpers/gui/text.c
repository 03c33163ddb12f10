#include <hge/gui_controls.h>

#include "helpers/gui/gui.h"
#include "hge/base/buffer.h"

typedef struct Text {
    hgeGUIObject control;
    hgeFont *font;
    int align;
    Buffer shown;
} Text;

static void destroy(hgeGUIObject *control)
{
    hge_buffer_free(&((Text *)control)->shown);
    hge_control_free(control);
}

static void render(hgeGUIObject *control)
{
    const Text *text = (Text *)control;
    const hgeRect *rect = &control->rect;
    hgeFontStyle style = hgeFont_GetStyle(text->font);
    float x = text->align & HGE_TEXT_CENTER ? (rect->x1 + rect->x2) / 2
                                            : (text->align & HGE_TEXT_RIGHT ? rect->x2 : rect->x1);
    float y = (rect->y1 + rect->y2 - hgeFont_GetHeight(text->font)) / 2;
    hgeFont_SetColor(text->font, control->color);
    hgeFont_Render(text->font, x, y, text->align, hge_buffer_text(&text->shown));
    hgeFont_SetStyle(text->font, &style);
}

static const hgeGUIMethods methods = {.destroy = destroy, .render = render};

hgeGUIObject *hgeGUIText_Create(int id, float x, float y, float width, float height, hgeFont *font)
{
    Text *text =
        hge_control_new(sizeof *text, &methods, id, hgeRect_Make(x, y, x + width, y + height));
    if (!text)
        return NULL;
    text->control.is_static = true;
    text->font = font;
    return &text->control;
}

void hgeGUIText_SetMode(hgeGUIObject *control, int align)
{
    Text *text = hge_control_as(control, &methods);
    if (text)
        text->align = align;
}

void hgeGUIText_PrintfV(hgeGUIObject *control, const char *format, va_list arguments)
{
    Text *text = hge_control_as(control, &methods);
    if (!text || !format)
        return;
    hge_buffer_truncate(&text->shown, 0);
    if (!hge_buffer_vprintf(&text->shown, format, arguments))
        hge_buffer_free(&text->shown);
}

void hgeGUIText_Printf(hgeGUIObject *control, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    hgeGUIText_PrintfV(control, format, arguments);
    va_end(arguments);
}

void hgeGUIText_SetText(hgeGUIObject *control, const char *text)
{
    hgeGUIText_Printf(control, "%s", text ? text : "");
}
