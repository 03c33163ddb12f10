// Lit triangles and shadow maps on GL.
#pragma once

#include "hge/gfx/lit/lit_list.h"

bool hge_gl_run_depths(const DepthList *list);
void hge_gl_run_lit(const LitList *list);

// Its objects end with their context.
void hge_gl_forget_lit(void);
