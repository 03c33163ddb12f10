// What the shapes are made with.
//
// With hard edges, a simple shape is drawn as triangles. With smooth ones, circles, round
// rectangles and thin lines are one record each (round_box.c). Any other is gathered as a figure
// (figure.c), whose coverage of each pixel is found (coverage.c) and drawn as small masks
// (masks.c).
#pragma once

#include <hge/shapes.h>

enum {
    MAX_ARC_SEGMENTS = 256
};

// Makes the pen hard where the scene wants that. False if nothing can be drawn with it.
bool hge_shape_take_pen(hgePen *pen);

// Draws triangles from `hub` to each pair of `rim`, or adds them to the figure.
void hge_shape_fan(const hgePen *pen, hgeVector hub, const hgeVector *rim, int count);
void hge_shape_stroke(const hgePen *pen, const hgeVector *points, int count, bool closed);

// Writes up to MAX_ARC_SEGMENTS + 1 points along an ellipse, with both ends. Returns how many.
int hge_shape_arc(hgeVector *points, hgeVector centre, hgeVector radii, float start, float sweep);

// Adds the polygon from `first` through `rest`. Where polygons overlap, they count once.
void hge_figure_add(hgeVector first, const hgeVector *rest, int count);

// Draws the figure, if there is one, and empties it.
void hge_figure_finish(const hgePen *pen);

// Level and upright edges on whole game units are moved to the nearest edge of a pixel, just as a
// sprite's are. That keeps them crisp at any scale. For lines, half units count too.

// Whether all of a shape's edges would be, so that it looks the same with a hard pen.
bool hge_figure_is_crisp(const hgePen *pen, const hgeVector *points, int count, bool closed);

// Moves the sides of a rectangle so, with the pen's line around it, and rounds that line's width.
void hge_figure_make_crisp(hgePen *pen, hgeVector *low, hgeVector *high);

// A rectangle with round corners, in game units.
typedef struct RoundRect {
    hgeVector centre, axis; // the second is a unit along its width
    float half_width, half_height, radius;
    float line_width; // along the inside of its edge; 0 fills it
} RoundRect;

// False if it must be drawn as a figure instead.
bool hge_shape_draw_round(const hgePen *pen, RoundRect rect);

void hge_shapes_free(void);
