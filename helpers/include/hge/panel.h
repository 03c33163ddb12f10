/* Nine-slice panels: a picture for a box of any size, whose corners keep their shape. */
#pragma once

#include <hge/sprite.h>

/** A plain value. */
typedef struct hgePanel {
    hgeSprite sprite; /**< Its texels, blend mode and first corner's colour and depth count. */
    float left, top, right, bottom; /**< The borders, in texels. */
    float scale;                    /**< Game units to a texel; 0 means 1. */
    bool tiled;                     /**< The edges and the middle repeat instead of stretching. */
} hgePanel;

/** With the same border on every side. */
HGE_API hgePanel hgePanel_Make(hgeSprite sprite, float border);

/** In a box too small for them, the borders shrink. */
HGE_API void hgePanel_Render(const hgePanel *panel, float x, float y, float width, float height);
