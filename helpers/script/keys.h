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

// For the keys of a Shader, which uniform_keys.c reads from after the equals sign.
bool hge_shader_key_read(Tokens *tokens, const Token *word, Settings *settings, Arena *memory);
bool hge_token_parse_number(const Token *token, double *value);

// Reads one value into element `index` of a field of Settings.
bool hge_value_read(Tokens *tokens, ValueKind kind, void *field, int index, Arena *memory);
