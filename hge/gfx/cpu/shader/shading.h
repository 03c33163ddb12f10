// Drawing with a game's shader on the CPU renderer.
#pragma once

#include "hge/gfx/cpu/shader/machine.h"
#include "hge/gfx/shader/shaders.h"

// How the renderer reaches shaders. NULL until it has one, so that a static link leaves them out of
// a game that has none.
typedef struct CpuShading {
    // Before a list is run. False if there is no memory for it.
    bool (*prepare)(const DrawList *list, const Kernels *kernels);
    void (*draw)(const Canvas *canvas, const Batch *batch, const Entry *entry);
} CpuShading;

extern const CpuShading *hge_cpu_shading;

// The line of a loop that would not end, or -1.
int hge_cpu_shader_endless_line(const Build *build);

void hge_cpu_shading_free(void);
