#include <hge/rect.h>

#include <math.h>

hgeRect hgeRect_Make(float x1, float y1, float x2, float y2)
{
    return (hgeRect){x1, y1, x2, y2, true};
}

void hgeRect_Set(hgeRect *rect, float x1, float y1, float x2, float y2)
{
    *rect = hgeRect_Make(x1, y1, x2, y2);
}

void hgeRect_SetRadius(hgeRect *rect, float x, float y, float radius)
{
    *rect = hgeRect_Make(x - radius, y - radius, x + radius, y + radius);
}

void hgeRect_Clear(hgeRect *rect)
{
    rect->is_set = false;
}

bool hgeRect_IsClean(const hgeRect *rect)
{
    return !rect->is_set;
}

void hgeRect_Encapsulate(hgeRect *rect, float x, float y)
{
    if (rect->is_set)
        hgeRect_Set(rect, fminf(rect->x1, x), fminf(rect->y1, y), fmaxf(rect->x2, x),
                    fmaxf(rect->y2, y));
    else
        hgeRect_Set(rect, x, y, x, y);
}

bool hgeRect_TestPoint(const hgeRect *rect, float x, float y)
{
    return x >= rect->x1 && x < rect->x2 && y >= rect->y1 && y < rect->y2;
}

bool hgeRect_Intersect(const hgeRect *rect, const hgeRect *other)
{
    return rect->x1 < other->x2 && other->x1 < rect->x2 && rect->y1 < other->y2 &&
           other->y1 < rect->y2;
}
