// The optional parts of hge, which a web game is linked with only if its files need them.
#pragma once

#include "bundle/bundle.h"

// Fills in `bundle->parts` from the game's files and from --with, and adds the archives that stand
// in for the other parts.
bool choose_parts(Bundle *bundle, const Arguments *arguments, List *link_arguments);
