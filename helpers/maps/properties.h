// Properties as games look them up.
#pragma once

#include <hge/tile_map.h>

// Only among these, without reaching into classes and lists.
const hgeProperty *hge_find_property(hgeProperties properties, const char *name, size_t length);

// Takes "true" and "false" as 1 and 0.
bool hge_property_number(const char *text, double *number);
