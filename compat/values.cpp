// Rectangles, vectors and colours.
#include "bridge.h"

namespace
{

hge_c::hgeVector c_vector(const hgeVector &vector)
{
    return hge_c::hgeVector_Make(vector.x, vector.y);
}

hgeVector *assign(hgeVector *vector, hge_c::hgeVector value)
{
    give_point(value, &vector->x, &vector->y);
    return vector;
}

hgeColorHSV from_c_hsv(hge_c::hgeColorHSV color)
{
    return hgeColorHSV(color.h, color.s, color.v, color.a);
}

// With a margin for float error, which would otherwise cost a whole step when truncated.
float steps(float channel)
{
    return channel * 255 + 0.001f;
}

DWORD hardware_color(hge_c::hgeColor color)
{
    // A channel outside 0 to 1 spills into its neighbours.
    if (hgeTheHost.keeps_faults)
        return ARGB(steps(color.a), steps(color.r), steps(color.g), steps(color.b));
    return hge_c::hgeColor_GetHWColor(color);
}

} // namespace

void hgeRect::SetRadius(float x, float y, float radius)
{
    hge_c::hgeRect rect;
    hge_c::hgeRect_SetRadius(&rect, x, y, radius);
    give_rect(rect, this);
}

void hgeRect::Encapsulate(float x, float y)
{
    hge_c::hgeRect rect = c_rect(*this);
    hge_c::hgeRect_Encapsulate(&rect, x, y);
    give_rect(rect, this);
}

bool hgeRect::TestPoint(float x, float y) const
{
    const hge_c::hgeRect rect = c_rect(*this);
    return hge_c::hgeRect_TestPoint(&rect, x, y);
}

bool hgeRect::Intersect(const hgeRect *other) const
{
    const hge_c::hgeRect a = c_rect(*this), b = c_rect(*other);
    return hge_c::hgeRect_Intersect(&a, &b);
}

float InvSqrt(float x)
{
    return hge_c::hgeInvSqrt(x);
}

float hgeVector::Dot(const hgeVector *other) const
{
    return hge_c::hgeVector_Dot(c_vector(*this), c_vector(*other));
}

float hgeVector::Length() const
{
    return hge_c::hgeVector_Length(c_vector(*this));
}

float hgeVector::Angle(const hgeVector *other) const
{
    return other ? hge_c::hgeVector_AngleBetween(c_vector(*this), c_vector(*other))
                 : hge_c::hgeVector_Angle(c_vector(*this));
}

void hgeVector::Clamp(float max_length)
{
    assign(this, hge_c::hgeVector_Clamp(c_vector(*this), max_length));
}

hgeVector *hgeVector::Normalize()
{
    return assign(this, hge_c::hgeVector_Normalize(c_vector(*this)));
}

hgeVector *hgeVector::Rotate(float angle)
{
    return assign(this, hge_c::hgeVector_Rotate(c_vector(*this), angle));
}

void ColorClamp(float &channel)
{
    channel = hge_c::hgeColor_Clamp(hge_c::hgeColor_Make(channel, 0, 0, 0)).r;
}

void hgeColorRGB::Clamp()
{
    *this = from_c_color(hge_c::hgeColor_Clamp(c_color(*this)));
}

void hgeColorRGB::SetHWColor(DWORD color)
{
    *this = from_c_color(hge_c::hgeColor_FromHWColor(color));
}

DWORD hgeColorRGB::GetHWColor() const
{
    return hardware_color(c_color(*this));
}

void hgeColorHSV::Clamp()
{
    *this = from_c_hsv(hge_c::hgeColorHSV_Clamp(hge_c::hgeColorHSV_Make(h, s, v, a)));
}

void hgeColorHSV::SetHWColor(DWORD color)
{
    *this = from_c_hsv(hge_c::hgeColorHSV_FromHWColor(color));
}

DWORD hgeColorHSV::GetHWColor() const
{
    return hardware_color(hge_c::hgeColorHSV_ToRGB(hge_c::hgeColorHSV_Make(h, s, v, a)));
}
