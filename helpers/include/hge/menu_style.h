/* How menus look and sound. A resource script declares one as a `MenuStyle`. */
#pragma once

#include <hge/font.h>
#include <hge/sound.h>

/** A plain value, which owns nothing that it points to. Start from hgeMenuStyle_Make(). */
typedef struct hgeMenuStyle {
    /** NULL for the string table's font, or else the built-in one. A translation's own "@font" is
     *  used in any case. */
    hgeFont *font;
    hgeFont *title_font; /**< NULL for `font`, or without that a larger size of the default. */
    float text_height;   /**< Of the default font, in game units; 0 suits the screen's size. */

    float padding; /**< Around a control's text. These four are in heights of a line of text. */
    float gap;     /**< Between controls. */
    float margin;  /**< Inside a panel's edge. */
    float radius;  /**< Of corners. */

    uint32_t text_color, title_color, disabled_color;
    uint32_t panel_color, outline_color;
    uint32_t button_color;
    uint32_t track_color;  /**< Behind values, lists and sliders. */
    uint32_t accent_color; /**< Of what is filled in, checked or selected. */
    uint32_t focus_color, focus_text_color, focus_outline_color;
    uint32_t shade_color; /**< Over what is behind a dialog. */

    /** Nine-slice pictures to draw instead of the plain shapes; NULL for none. */
    const hgeSprite *panel_sprite, *button_sprite, *focus_sprite;
    float panel_border, button_border; /**< In texels. The focus has the button's. */

    hgeEffect move_sound;   /**< When the player moves the focus. */
    hgeEffect choose_sound; /**< When the player changes, chooses or cancels. */
} hgeMenuStyle;

/** Returns the default style: light text on dark blue. */
HGE_API hgeMenuStyle hgeMenuStyle_Make(void);
