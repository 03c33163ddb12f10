// Turning the marks of a string into the spans of an hgeText.
#pragma once

#include "helpers/font/text.h"

// Adds the spans that a text's marks ask for, and those that hide the marks themselves.
bool hge_add_marked_spans(hgeText *text);

// Looks the icons up again, as a game may change them and a player may pick up another gamepad.
void hge_refresh_icons(hgeText *text);

// Whether a string has an icon that nobody has defined.
bool hge_has_unknown_icon(const char *string);
