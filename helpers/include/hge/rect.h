/* Axis-aligned rectangles, for bounds and collisions. */
#pragma once

#include <hge/api.h>

/** (x1, y1) is the top left corner and (x2, y2) the bottom right. A zeroed rectangle is empty,
 *  which HGE calls "clean": it has not been given any point yet. */
typedef struct hgeRect {
    float x1, y1, x2, y2;
    bool is_set;
} hgeRect;

/** Returns a rectangle with these corners. */
HGE_API hgeRect hgeRect_Make(float x1, float y1, float x2, float y2);

/** Sets both corners. */
HGE_API void hgeRect_Set(hgeRect *rect, float x1, float y1, float x2, float y2);

/** Sets the rectangle to the square around a circle. */
HGE_API void hgeRect_SetRadius(hgeRect *rect, float x, float y, float radius);

/** Marks the rectangle as empty, so that hgeRect_Encapsulate() starts afresh. As in HGE, it keeps
 *  its coordinates, and the two tests below still use them. */
HGE_API void hgeRect_Clear(hgeRect *rect);

/** Returns whether the rectangle is empty: zeroed or cleared, and not set since. */
HGE_API bool hgeRect_IsClean(const hgeRect *rect);

/** Grows the rectangle just enough to reach a point. An empty rectangle becomes that point. */
HGE_API void hgeRect_Encapsulate(hgeRect *rect, float x, float y);

/** Returns whether a point is inside. The left and top edges count as inside; the right and bottom
 *  edges do not. */
HGE_API bool hgeRect_TestPoint(const hgeRect *rect, float x, float y);

/** Returns whether two rectangles overlap. Rectangles that only touch do not. */
HGE_API bool hgeRect_Intersect(const hgeRect *rect, const hgeRect *other);
