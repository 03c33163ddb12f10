// Runs a draw list: sorts its records into bands of rows, which threads fill independently.
#pragma once

#include "hge/gfx/cpu/kernels.h"

void hge_bands_run(const DrawList *list, const Kernels *kernels);
void hge_bands_free(void);
