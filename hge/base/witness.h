// How a helper learns what becomes of the text that it has drawn. There is a witness only during
// `hge strings review` and with live reload on.
#pragma once

#include <hge/texture.h>

// A corner of a triangle, in pixels of the open scene and in texels.
typedef struct WitnessedCorner {
    float x, y, u, v;
} WitnessedCorner;

typedef struct Witness {
    // The open scene's clip rectangle has been cleared.
    void (*cleared)(void);
    // A part of a target's picture is being drawn in the open scene.
    void (*target_drawn)(hgeTexture picture, const WitnessedCorner corners[3]);
    // The game has drawn the screen's scene. That is still open, with no clip or transform.
    void (*screen_finished)(void);
} Witness;

extern const Witness *hge_witness;
