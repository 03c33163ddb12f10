// Lays pictures out again, with a copy of each tile's edge around it. However a tile is filtered or
// placed, no neighbour's colour can then be sampled.
#pragma once

#include "helpers/maps/content.h"

void hge_add_borders(Reading *reading, const Node *root, Content *content);
