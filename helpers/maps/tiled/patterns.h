// The regular expressions by which a world finds its maps.
#pragma once

#include "helpers/documents/reading.h"

typedef void (*PatternFunc)(const char *name, double first, double second, void *user);

// Calls `found` for each of `names`, which end in NULL, that the node's text matches, with the
// numbers that its two groups capture.
void hge_match_names(Reading *reading, const Node *pattern, char *const *names, PatternFunc found,
                     void *user);
