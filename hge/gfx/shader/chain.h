// Shaders over a whole scene: hgeGfx_ApplyShaders().
#pragma once

// Frees the surfaces that chains pass their pictures through. The shaders have been freed.
void hge_chains_free(void);
