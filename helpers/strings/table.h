// A string table's insides.
#pragma once

#include "helpers/languages/plural.h"
#include "hge/base/buffer.h"
#include "hge/base/error.h"
#include "hge/base/language_tag.h"
#include "hge/base/map.h"
#include "hge/base/memory.h"

#include <hge/string_table.h>

static inline Place place_of(const hgeNamedString *entry)
{
    return (Place){entry->file, entry->line, entry->column};
}

// One language's strings.
typedef struct Layer {
    char language[LANGUAGE_TAG_SIZE];   // "" for the table's own file
    char written_in[LANGUAGE_TAG_SIZE]; // the same, but for the table's own file its "@language"
    PluralRule plural_rule;
    const char *filename;
    bool is_unread; // its file has been found, but no reader has needed it yet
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
    LONGEST_CHAIN = 12
};

struct hgeStringTable {
    const char *filename;
    bool raw_bytes, has_all_languages, from_memory, keeps_language;
    Layers layers;                         // the table's own is first
    char languages[LANGUAGE_LIST_SIZE];    // the reader's, best first
    const Layer *chain[LONGEST_CHAIN + 1]; // to look in for those, ending in NULL
    int first_choice; // how many of the chain are for one and the same language
    bool has_markup;
    bool is_only_a_file; // opened by a tool, which reports faulty markup itself if it cares to
    Map marked;          // the strings that have tags, with marks for those
    ARRAY(TableFont) fonts;
    Map told_of_cuts; // the names of strings that did not fit a game's buffer
    Arena memory;     // strings stay here through reloads, as the game may hold them
};

// Reads the language's file, if that is still to do. It is empty if there is none; NULL on failure.
const Layer *hge_table_layer(hgeStringTable *table, const char *language);

// Adds an unread layer for each translation beside the table.
void hge_table_find_translations(hgeStringTable *table);

// The layer of a language, which is added with this file if there is none.
Layer *hge_table_add_layer(hgeStringTable *table, const char *language, const char *filename);

// Makes a list of languages the present one; "" is the table's own file alone.
void hge_table_follow(hgeStringTable *table, const char *languages);

// The layers of the present language.
const Layer *const *hge_table_chain(const hgeStringTable *table);

const hgeNamedString *hge_layer_find(const Layer *layer, const char *name);
const hgeNamedString *hge_table_find(const hgeStringTable *table, const char *name);

// An entry with the layer that has it; both are NULL if there is none.
typedef struct Found {
    const hgeNamedString *entry;
    const Layer *layer;
} Found;

Found hge_table_look_up(const hgeStringTable *table, const char *name);

// Adds the name of a table's translation: menu.de.txt for menu.txt.
bool hge_add_translation_name(Buffer *out, const char *filename, const char *language);

// Entries such as "@font" and "title@box" are settings rather than text.
bool hge_is_setting(const char *name);
