// A system's SDL2_mixer and SDL2_image may link to libraries for MIDI and TIFF, which bring in code
// under the GPL. hge uses neither, so a bundle has an empty library of the same name instead.
#pragma once

#include "bundle/libraries.h"

// Marks those, unless the program itself may use them, and drops what only they needed.
void choose_stubs(const char *program, const List *programs_needs, Libraries *libraries);

// Builds a library with the same functions as `original`, which all return 0.
bool write_stub(const char *original, const char *path);
