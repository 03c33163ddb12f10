// The `key = value` lines within a declaration.
#pragma once

#include "helpers/script/script.h"
#include "helpers/script/tokens.h"

// Whether a word and an equals sign are next.
bool hge_setting_is_next(const Tokens *tokens);

// Reads the key that is next into `settings`, which a mistake leaves as they were.
bool hge_setting_read(Tokens *tokens, hgeResourceType type, Settings *settings, Arena *memory);

// Whether a resource made with `a` can be changed in place to what `b` says.
bool hge_settings_make_alike(hgeResourceType type, const Settings *a, const Settings *b);
