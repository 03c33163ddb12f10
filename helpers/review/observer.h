// What the other helpers tell the observer of text. It serves `hge strings review`, and pointing at
// text with live reload on.
#pragma once

#include "helpers/strings/table.h"

#include <hge/rect.h>

// Starts the observer if the run wants one. A table may be read before Initiate, so the first
// question whether there is one does that too.
void hge_observer_start(void);
bool hge_is_observed(void);

// Whether `hge strings review` is playing the game.
bool hge_is_reviewed(void);

// Only for an observed run: a table has handed out `text`, and then perhaps filled in its
// placeholders to give `filled`.
void hge_observe_string(const hgeStringTable *table, Found found, const char *text);
void hge_observe_filled(const char *text, const char *filled);

// Text that starts inside a panel, or inside the GUI control that draws it, should fit there.
void hge_observe_panel(hgeRect rect);
void hge_observe_control(const hgeRect *rect); // NULL once it has been drawn

// Text between a call with true and one with false is no text of the game's, such as an icon's.
void hge_observe_nothing(bool ignores);
