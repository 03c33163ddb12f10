// The functions and keys of the types that make sound, for their rows in types.c.
#pragma once

#include "helpers/script/script.h"

extern const Key hge_bus_keys[], hge_effect_keys[], hge_music_keys[], hge_stream_keys[];

void hge_default_sound(Settings *settings);
void hge_make_bus(Product *product, const Recipe *recipe);
void hge_style_bus(Product *product, const Recipe *recipe);

void hge_make_effect(Product *product, const Recipe *recipe);
bool hge_make_effect_later(hgeLoader *loader, Product *product, const Recipe *recipe);
void hge_style_effect(Product *product, const Recipe *recipe);
void hge_free_effect(Product *product);

void hge_make_music(Product *product, const Recipe *recipe);
bool hge_make_music_later(hgeLoader *loader, Product *product, const Recipe *recipe);
void hge_style_music(Product *product, const Recipe *recipe);
void hge_free_music(Product *product);

void hge_make_stream(Product *product, const Recipe *recipe);
bool hge_make_stream_later(hgeLoader *loader, Product *product, const Recipe *recipe);
void hge_style_stream(Product *product, const Recipe *recipe);
void hge_free_stream(Product *product);

// Once a whole script is read: reports and drops the names of buses that do not exist, and
// variations that have variations.
void hge_check_sound_references(Script *script);
