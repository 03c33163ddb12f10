// Pointing at a text in the running game, to see its name, file and line.
#pragma once

#include "helpers/review/labels.h"

// Turns pointing on and off by its key, and while it is on draws over the screen's scene.
void hge_pointer_draw(Labels *labels);
