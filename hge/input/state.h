// The input that a game sees, built up from actions.
#pragma once

#include "hge/input/action.h"

// Drops the last frame's edges, text and events.
void hge_input_begin_frame(void);
void hge_input_apply(const Action *action);

// The character that USUAL_CHARACTER stands for now.
int hge_input_usual_character(int key);
int hge_input_locks(void);

// Lets go of every key and lock, with no events.
void hge_input_forget_keys(void);
void hge_input_free(void);
