/* Nine-slice panels: a picture that fills a box of any size, while its corners keep their
 * shape. */
#pragma once

#include <hge/sprite.h>

/** A plain value, with nothing to free. */
typedef struct hgePanel {
    /** Gives the texture rectangle and blend mode, and its first corner gives the colour and
     *  depth. */
    hgeSprite sprite;
    float left, top, right, bottom; /**< The widths of the borders, in texels. */
    float scale;                    /**< The size of a texel in game units; 0 means 1. */
    bool tiled; /**< Repeat the edges and the middle instead of stretching them. */
} hgePanel;

/** Returns a panel whose border is `border` texels wide on every side. */
HGE_API hgePanel hgePanel_Make(hgeSprite sprite, float border);

/** Draws the panel to fill a box. If the box is too small for the borders, they shrink to fit. */
HGE_API void hgePanel_Render(const hgePanel *panel, float x, float y, float width, float height);
