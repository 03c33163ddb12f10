/* The stock GUI controls. Each create function returns a control to pass to hgeGUI_AddCtrl(), or
 * NULL. Controls draw no background, and do not own their font or texture. To "report" means that
 * hgeGUI_Update() returns the control's id. The other functions ignore NULL and controls of the
 * wrong kind, so the result of hgeGUI_GetCtrl() needs no check. */
#pragma once

#include <hge/font.h>
#include <hge/gui.h>

/** Creates a label, drawn in the control's colour and centred vertically. */
HGE_API hgeGUIObject *hgeGUIText_Create(int id, float x, float y, float width, float height,
                                        hgeFont *font);

/** Sets the label's alignment: HGE_TEXT_LEFT, HGE_TEXT_RIGHT or HGE_TEXT_CENTER. */
HGE_API void hgeGUIText_SetMode(hgeGUIObject *control, int align);

/** Sets the label's text, which is copied. */
HGE_API void hgeGUIText_SetText(hgeGUIObject *control, const char *text);

/** Sets the label's text from a printf format. */
HGE_API void hgeGUIText_Printf(hgeGUIObject *control, const char *format, ...) HGE_PRINTF(2, 3);

/** Like hgeGUIText_Printf(), with a `va_list`. */
HGE_API void hgeGUIText_PrintfV(hgeGUIObject *control, const char *format, va_list arguments)
    HGE_PRINTF(2, 0);

/** Creates a button. Its picture is at (tx, ty) in the texture, and its pressed picture is directly
 *  to the right of that. It reports when the mouse button is released, and on Enter or Space. */
HGE_API hgeGUIObject *hgeGUIButton_Create(int id, float x, float y, float width, float height,
                                          hgeTexture texture, float tx, float ty);

/** Sets whether the button is a toggle, which stays down until it is clicked again. */
HGE_API void hgeGUIButton_SetMode(hgeGUIObject *control, bool toggle);

/** Sets whether the button is down. */
HGE_API void hgeGUIButton_SetState(hgeGUIObject *control, bool pressed);

/** Returns whether the button is down. */
HGE_API bool hgeGUIButton_GetState(const hgeGUIObject *control);

typedef enum hgeSliderMode {
    HGE_SLIDER_BAR,          /**< The picture is stretched from the start to the value. */
    HGE_SLIDER_BAR_RELATIVE, /**< From the middle to the value. */
    HGE_SLIDER_KNOB          /**< It is centred on the value. */
} hgeSliderMode;

/** Creates a slider: a bar with a range of 0 to 100 and a value of 50. It reports while it is
 *  dragged, and when an arrow key moves it by a twentieth of its range. The sprite is copied; NULL
 *  gives a white square. */
HGE_API hgeGUIObject *hgeGUISlider_Create(int id, float x, float y, float width, float height,
                                          const hgeSprite *sprite, bool vertical);

/** Sets the slider's range and how it is drawn. Its value stays as it is. */
HGE_API void hgeGUISlider_SetMode(hgeGUIObject *control, float min, float max, hgeSliderMode mode);

/** Sets the slider's value, clamped to its range. */
HGE_API void hgeGUISlider_SetValue(hgeGUIObject *control, float value);

/** Returns the slider's value. */
HGE_API float hgeGUISlider_GetValue(const hgeGUIObject *control);

typedef struct hgeListboxColors {
    uint32_t text, selected_text, highlight;
} hgeListboxColors;

/** Creates an empty list of text items, one of which is selected. A click on an item, the mouse
 *  wheel, and the Up and Down keys report a change. Enter reports the item as chosen: see
 *  hgeGUI_GetEvent(). An item that is too long is cut, and ends in dots. */
HGE_API hgeGUIObject *hgeGUIListbox_Create(int id, float x, float y, float width, float height,
                                           hgeFont *font, hgeListboxColors colors);

/** Adds a copy of the text at the end of the list.
 *  @return the new item's index, counted from 0, or -1 on failure. */
HGE_API int hgeGUIListbox_AddItem(hgeGUIObject *control, const char *text);

/** Removes an item. An index that is out of range is ignored. */
HGE_API void hgeGUIListbox_DeleteItem(hgeGUIObject *control, int item);

/** Removes all items. */
HGE_API void hgeGUIListbox_Clear(hgeGUIObject *control);

/** Returns an item's text, which lasts as long as the item, or NULL if there is no such item. */
HGE_API const char *hgeGUIListbox_GetItemText(const hgeGUIObject *control, int item);

/** Returns the number of items. */
HGE_API int hgeGUIListbox_GetNumItems(const hgeGUIObject *control);

/** Returns how many items fit in the control's rectangle. */
HGE_API int hgeGUIListbox_GetNumRows(const hgeGUIObject *control);

/** Selects an item. An index that is out of range is ignored. */
HGE_API void hgeGUIListbox_SetSelectedItem(hgeGUIObject *control, int item);

/** Returns the index of the selected item. */
HGE_API int hgeGUIListbox_GetSelectedItem(const hgeGUIObject *control);

/** Scrolls the list so that this item is in the top row. It is ignored if that would leave empty
 *  rows at the bottom. */
HGE_API void hgeGUIListbox_SetTopItem(hgeGUIObject *control, int item);

/** Returns the index of the item in the top row. */
HGE_API int hgeGUIListbox_GetTopItem(const hgeGUIObject *control);

/** Creates a box for editing one line of text, drawn in the control's colour. It supports
 *  selection, Ctrl+A, C, X and V, and input methods. It reports when Enter is pressed. */
HGE_API hgeGUIObject *hgeGUIEdit_Create(int id, float x, float y, float width, float height,
                                        hgeFont *font);

/** Replaces the text with a copy of `text`. */
HGE_API void hgeGUIEdit_SetText(hgeGUIObject *control, const char *text);

/** Returns the text as UTF-8, never NULL. It lasts until the text changes. */
HGE_API const char *hgeGUIEdit_GetText(const hgeGUIObject *control);

/** Limits the number of characters from now on; text that is already there is kept. The default, 0,
 *  means no limit. */
HGE_API void hgeGUIEdit_SetLimit(hgeGUIObject *control, int characters);

/** Sets the font, which must last as long as the control uses it. */
HGE_API void hgeGUIEdit_SetFont(hgeGUIObject *control, hgeFont *font);
