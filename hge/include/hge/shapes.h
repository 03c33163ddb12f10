/* Shapes in plain colour. Angles are radians from the x axis, clockwise on the screen. Edges are
 * hard, as those of triangles are. */
#pragma once

#include <hge/gfx.h>
#include <hge/vector.h>

typedef struct hgePen {
    uint32_t color;
    float width; /**< Of a line that is centred on the shape's edge. 0 fills the shape instead. */
    bool round;  /**< Lines have round ends and corners, not cut ends and pointed corners. */
    float z;
    int blend; /**< HGE_BLEND_* */
} hgePen;

HGE_API void hgeShape_Rect(float x, float y, float width, float height, hgePen pen);
HGE_API void hgeShape_RoundRect(float x, float y, float width, float height, float radius,
                                hgePen pen);

/** These are placed by their centres. */
HGE_API void hgeShape_Circle(float x, float y, float radius, hgePen pen);
HGE_API void hgeShape_Ellipse(float x, float y, float radius_x, float radius_y, hgePen pen);

/** Part of a circle's edge; filled, a slice of it. A negative `sweep` runs anticlockwise. */
HGE_API void hgeShape_Arc(float x, float y, float radius, float start, float sweep, hgePen pen);

/** Convex or concave, in either winding. To be filled, its edges must not cross. */
HGE_API void hgeShape_Polygon(const hgeVector *points, int count, hgePen pen);

/** For these two, a pen's width of 0 means 1. */
HGE_API void hgeShape_Line(float x1, float y1, float x2, float y2, hgePen pen);
HGE_API void hgeShape_Polyline(const hgeVector *points, int count, hgePen pen);
