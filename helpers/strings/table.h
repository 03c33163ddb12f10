// A string table's insides.
#pragma once

#include "hge/base/buffer.h"
#include "hge/base/language_tag.h"
#include "hge/base/map.h"
#include "hge/base/memory.h"

#include <hge/string_table.h>

// One language's strings.
typedef struct Layer {
    char language[LANGUAGE_TAG_SIZE]; // "" for the table's own file
    const char *filename;
    hgeNamedString *first, *last;
    int count;
    Map index;
} Layer;

typedef ARRAY(Layer *) Layers;

typedef struct TableFont {
    const char *name;
    float height;
    hgeFont *font;
} TableFont;

enum {
    LONGEST_CHAIN = 6
};

struct hgeStringTable {
    const char *filename;
    bool raw_bytes, is_csv, from_memory, keeps_language;
    Layers layers; // the table's own is first
    char language[LANGUAGE_TAG_SIZE];
    const Layer *chain[LONGEST_CHAIN + 1]; // to look in for that language, ending in NULL
    ARRAY(TableFont) fonts;
    Arena memory; // strings stay here through reloads, as the game may hold them
};

// Reads the language's file, if that is still to do. It is empty if there is none; NULL on failure.
const Layer *hge_table_layer(hgeStringTable *table, const char *language);

// Makes a language the present one.
void hge_table_follow(hgeStringTable *table, const char *language);

// The layers of the present language.
const Layer *const *hge_table_chain(const hgeStringTable *table);

// Whose plural rule a layer follows.
const char *hge_layer_language(const Layer *layer);

const hgeNamedString *hge_layer_find(const Layer *layer, const char *name);
const hgeNamedString *hge_table_find(const hgeStringTable *table, const char *name);

// Adds the name of a table's translation: menu.de.txt for menu.txt.
bool hge_add_translation_name(Buffer *out, const char *filename, const char *language);

// Entries such as "@font" and "title@box" are settings rather than text.
bool hge_is_setting(const char *name);

// Moves to the next {placeholder}, and gives the length of its name; 0 at the end of the text.
size_t hge_next_placeholder(const char **text);
