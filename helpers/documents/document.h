// XML and JSON files as one kind of tree, so that one reader serves both of Tiled's forms.
#pragma once

#include "helpers/documents/reading.h"
#include "hge/base/buffer.h"

const Node *hge_document_load(Reading *reading, const Node *named_by, const char *filename);

// All of these take a NULL node as an empty one.
static inline const Node *hge_node_first(const Node *node)
{
    return node ? node->first : NULL;
}

const Node *hge_node_find(const Node *node, const char *name);
int hge_node_count(const Node *node);

// The first item of the JSON array called `name`.
const Node *hge_node_items(const Node *node, const char *name);

// JSON keeps in an array called `name` what XML keeps in the element itself.
const Node *hge_node_list(const Node *node, const char *name);

// Whether it is such an element, or an item of a JSON array.
bool hge_node_is(const Node *node, const char *name);

// Each gives the fallback if the value is absent, or after refusing it.
const char *hge_node_text(const Node *node, const char *name, const char *fallback);
int hge_node_int(Reading *reading, const Node *node, const char *name, int low, int high,
                 int fallback);
float hge_node_float(Reading *reading, const Node *node, const char *name, float fallback);
bool hge_node_bool(Reading *reading, const Node *node, const char *name, bool fallback);
uint32_t hge_node_color(Reading *reading, const Node *node, const char *name, uint32_t fallback);

// Reads a JSON array of numbers. If it is absent, `numbers` stay as they are.
void hge_node_floats(Reading *reading, const Node *node, const char *name, float *numbers,
                     int count);

// Adds the bytes that a node's text stands for.
bool hge_node_base64(Reading *reading, const Node *node, Buffer *bytes);

// The place of a word in a list that ends in NULL, or -1.
int hge_word_index(const char *word, const char *const *words);

// The same for a value. Gives 0 if it is absent, or with a warning if it is not in the list.
int hge_node_choice(Reading *reading, const Node *node, const char *name, const char *const *words);

// Warns of each child whose name is not among `known`, which has a space around every name.
void hge_mention_unknown(Reading *reading, const Node *node, const char *owner, const char *known);

// The same as hge_node_int(), but the value must be there. Gives `low` if it is not.
int hge_node_needed_int(Reading *reading, const Node *node, const char *name, int low, int high);

// A whole text that is one number, or one colour as #AARRGGBB or #RRGGBB.
bool hge_text_to_number(const char *text, double *number);
bool hge_text_to_color(const char *text, uint32_t *color);

// Steps through the text of an array of numbers.
bool hge_next_number(const char **text, double *number);
