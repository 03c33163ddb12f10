// Drawing a map's text objects.
#pragma once

#include "helpers/maps/content.h"

// The fonts and the laid-out texts of one map. All zero is none.
typedef struct Labels {
    hgeFont *chosen; // by the game, or NULL
    ARRAY(struct LabelFont) fonts;
    ARRAY(Drawn *) made;
} Labels;

void hge_label_draw(Labels *labels, Drawn *drawn, hgeVector shift, uint32_t color);

// Keeps the chosen font.
void hge_labels_free(Labels *labels);
