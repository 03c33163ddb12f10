// Drawing elements. Each of these gives the bounds of what it drew, without strokes, in the
// scope's user space.
#pragma once

#include "hge/image/svg/paint.h"

// Draws the scope's element with its transform, opacity, clip, mask and filter.
Bounds hge_svg_draw(const Scope *outer);
Bounds hge_svg_draw_children(const Scope *scope);

// Returns false if the element is no shape.
bool hge_svg_draw_shape(const Scope *scope, Bounds *bounds);
Bounds hge_svg_draw_image(const Scope *scope);

// Replaces `layer` by what a <filter> makes of it. `bounds` are those of what is drawn on it.
void hge_svg_apply_filter(const Scope *scope, Bounds bounds, Layer *layer);
