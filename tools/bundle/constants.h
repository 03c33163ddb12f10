// The constants in a WebAssembly object file. There each is still whole and by itself; the linker
// joins them, and lets one string be the end of another.
#pragma once

#include "text.h"

// Adds each constant's bytes to `constants`, with a zero byte after it. It adds nothing for another
// kind of file, and stops where one is damaged.
void read_wasm_constants(const Buffer *object, Buffer *constants);
