/* Shapes in plain colour. Angles are radians from the x axis, clockwise on the screen.
 *
 * Edges are anti-aliased. Level and upright edges on whole game units stay crisp at any scale, and
 * shapes that share an edge show no crack between them. In pixel art, or with the texture filter
 * off, all edges are hard. */
#pragma once

#include <hge/gfx.h>
#include <hge/vector.h>

typedef struct hgePen {
    uint32_t color;
    float width; /**< Of a line that is centred on the shape's edge. 0 fills the shape instead. */
    bool round;  /**< Lines have round ends and corners, not cut ends and pointed corners. */
    float z;
    int blend; /**< HGE_BLEND_* */
    bool hard; /**< Edges are not anti-aliased. */
} hgePen;

/** Draws a rectangle from its top left corner. */
HGE_API void hgeShape_Rect(float x, float y, float width, float height, hgePen pen);

/** Draws a rectangle with round corners. The radius is held to half of the shorter side. */
HGE_API void hgeShape_RoundRect(float x, float y, float width, float height, float radius,
                                hgePen pen);

/** Draws a circle around (x, y). */
HGE_API void hgeShape_Circle(float x, float y, float radius, hgePen pen);

/** Draws an ellipse around (x, y). */
HGE_API void hgeShape_Ellipse(float x, float y, float radius_x, float radius_y, hgePen pen);

/** Draws part of a circle's edge or, with a pen that fills, a slice of the circle. A negative
 *  `sweep` runs anticlockwise. */
HGE_API void hgeShape_Arc(float x, float y, float radius, float start, float sweep, hgePen pen);

/** Draws a convex or concave polygon, in either winding. If its edges cross, every part that they
 *  wind round is filled once. */
HGE_API void hgeShape_Polygon(const hgeVector *points, int count, hgePen pen);

/** Draws a line. A pen's width of 0 means 1. */
HGE_API void hgeShape_Line(float x1, float y1, float x2, float y2, hgePen pen);

/** Draws a line through several points, with joined corners. A pen's width of 0 means 1. */
HGE_API void hgeShape_Polyline(const hgeVector *points, int count, hgePen pen);
