/* Upright rectangles, for bounds and collisions. */
#pragma once

#include <hge/api.h>

/** All zero is clean: a rectangle that holds no point yet. */
typedef struct hgeRect {
    float x1, y1, x2, y2;
    bool is_set;
} hgeRect;

HGE_API hgeRect hgeRect_Make(float x1, float y1, float x2, float y2);
HGE_API void hgeRect_Set(hgeRect *rect, float x1, float y1, float x2, float y2);

/** Makes it the square around a circle. */
HGE_API void hgeRect_SetRadius(hgeRect *rect, float x, float y, float radius);

HGE_API void hgeRect_Clear(hgeRect *rect);
HGE_API bool hgeRect_IsClean(const hgeRect *rect);

/** Grows it to reach a point. A clean one becomes that point. */
HGE_API void hgeRect_Encapsulate(hgeRect *rect, float x, float y);

/** The left and top edges are inside; the right and bottom ones are not. */
HGE_API bool hgeRect_TestPoint(const hgeRect *rect, float x, float y);

/** Rectangles that only touch do not intersect. */
HGE_API bool hgeRect_Intersect(const hgeRect *rect, const hgeRect *other);
