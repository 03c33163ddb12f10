/* Colour, emphasis and icons inside a string, where a translator can move them with the words.
 *
 * A string table with the line  @markup = "on"  may use <b>, <i>, <color=red> and <icon=pad_south>;
 * docs/designers.md lists them. The table hands each tag out as a few invisible bytes, which every
 * call that draws or measures text obeys. So such a string can be copied, joined or formatted like
 * any other, and a "<b>" from anywhere else, such as a player's name, is only text. */
#pragma once

#include <hge/actions.h>
#include <hge/sprite.h>

/** Has <icon=name> draw a copy of this sprite, as tall as the line of text. It replaces any icon of
 *  that name, even a table's. A name is up to 40 letters, digits and _ . - characters.
 *  A NULL sprite takes the game's icon away again. @return false for any other name. */
HGE_API bool hgeMarkup_SetIcon(const char *name, const hgeSprite *sprite);

/** Has <icon=name> draw a key (HGEK_*) or a gamepad's button (HGE_PAD_*), as that is printed on the
 *  player's own device. Call it again when the player changes a binding. 0 takes the icon away.
 *  @return false for a name that no icon can have. */
HGE_API bool hgeMarkup_SetButtonIcon(const char *name, int button);

/** Has <icon=name> draw the first key or button of the action of that name, on the device that the
 *  player used last. Call it in each frame, so that it follows the device and the bindings.
 *  @return false for a name that no icon can have. */
HGE_API bool hgeMarkup_SetActionIcon(const hgeActions *actions, const char *name);

/** Copies a string without its tags and icons, for a window's title, a log or a file. If it does
 * not fit, it is cut at a whole character, with an error. `buffer` may be `text` itself.
 *  @return `buffer`. */
HGE_API char *hgeMarkup_Strip(const char *text, char *buffer, size_t size);
