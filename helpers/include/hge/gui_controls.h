/* The stock controls. Each _Create gives a control for hgeGUI_AddCtrl(), or NULL; it draws no
 * background, and does not own its font or texture. The other calls ignore NULL and a control of
 * another kind, so they can take hgeGUI_GetCtrl() as it comes. */
#pragma once

#include <hge/font.h>
#include <hge/gui.h>

/** Static text in the control's colour, centred between its top and bottom. */
HGE_API hgeGUIObject *hgeGUIText_Create(int id, float x, float y, float width, float height,
                                        hgeFont *font);
/** HGE_TEXT_LEFT, HGE_TEXT_RIGHT or HGE_TEXT_CENTER. */
HGE_API void hgeGUIText_SetMode(hgeGUIObject *control, int align);
/** The text is copied. */
HGE_API void hgeGUIText_SetText(hgeGUIObject *control, const char *text);
HGE_API void hgeGUIText_Printf(hgeGUIObject *control, const char *format, ...) HGE_PRINTF(2, 3);
HGE_API void hgeGUIText_PrintfV(hgeGUIObject *control, const char *format, va_list arguments)
    HGE_PRINTF(2, 0);

/** Its picture is at (tx, ty), and its pressed picture just right of that. It reports when the
 *  mouse button is released, and on Enter or Space. */
HGE_API hgeGUIObject *hgeGUIButton_Create(int id, float x, float y, float width, float height,
                                          hgeTexture texture, float tx, float ty);
/** A toggle stays down until it is clicked again. */
HGE_API void hgeGUIButton_SetMode(hgeGUIObject *control, bool toggle);
HGE_API void hgeGUIButton_SetState(hgeGUIObject *control, bool pressed);
HGE_API bool hgeGUIButton_GetState(const hgeGUIObject *control);

typedef enum hgeSliderMode {
    HGE_SLIDER_BAR,          /**< The picture is stretched from the start to the value. */
    HGE_SLIDER_BAR_RELATIVE, /**< From the middle to the value. */
    HGE_SLIDER_KNOB          /**< It is centred on the value. */
} hgeSliderMode;

/** A bar from 0 to 100, at 50. It reports while it is dragged, and when an arrow key moves it by a
 *  twentieth. The sprite is copied; NULL is a white square. */
HGE_API hgeGUIObject *hgeGUISlider_Create(int id, float x, float y, float width, float height,
                                          const hgeSprite *sprite, bool vertical);
/** Leaves the value as it is. */
HGE_API void hgeGUISlider_SetMode(hgeGUIObject *control, float min, float max, hgeSliderMode mode);
/** Holds the value to the range. */
HGE_API void hgeGUISlider_SetValue(hgeGUIObject *control, float value);
HGE_API float hgeGUISlider_GetValue(const hgeGUIObject *control);

typedef struct hgeListboxColors {
    uint32_t text, selected_text, highlight;
} hgeListboxColors;

/** Rows of text. It reports a click on a row, the wheel, and Up and Down. */
HGE_API hgeGUIObject *hgeGUIListbox_Create(int id, float x, float y, float width, float height,
                                           hgeFont *font, hgeListboxColors colors);
/** Copies the text. @return the new item's number, or -1. */
HGE_API int hgeGUIListbox_AddItem(hgeGUIObject *control, const char *text);
HGE_API void hgeGUIListbox_DeleteItem(hgeGUIObject *control, int item);
HGE_API void hgeGUIListbox_Clear(hgeGUIObject *control);
/** NULL if there is no such item. The text lasts as long as the item. */
HGE_API const char *hgeGUIListbox_GetItemText(const hgeGUIObject *control, int item);
HGE_API int hgeGUIListbox_GetNumItems(const hgeGUIObject *control);
/** How many fit in the rectangle. */
HGE_API int hgeGUIListbox_GetNumRows(const hgeGUIObject *control);
/** A number out of range is ignored. */
HGE_API void hgeGUIListbox_SetSelectedItem(hgeGUIObject *control, int item);
HGE_API int hgeGUIListbox_GetSelectedItem(const hgeGUIObject *control);
HGE_API void hgeGUIListbox_SetTopItem(hgeGUIObject *control, int item);
HGE_API int hgeGUIListbox_GetTopItem(const hgeGUIObject *control);

/** One line of text to edit, in the control's colour, with selection, Ctrl+A, C, X and V, and input
 *  methods. It reports Enter. */
HGE_API hgeGUIObject *hgeGUIEdit_Create(int id, float x, float y, float width, float height,
                                        hgeFont *font);
HGE_API void hgeGUIEdit_SetText(hgeGUIObject *control, const char *text);
/** Never NULL. It lasts until the text changes. */
HGE_API const char *hgeGUIEdit_GetText(const hgeGUIObject *control);
/** The most characters that can be put in from now on; 0, as at first, is any number. */
HGE_API void hgeGUIEdit_SetLimit(hgeGUIObject *control, int characters);
HGE_API void hgeGUIEdit_SetFont(hgeGUIObject *control, hgeFont *font);
