#pragma once

#include "hge.h"

void ColorClamp(float &channel);

/* Both classes have the same arithmetic, on channels with other names. */
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names
#define HGE_COLOR_CLASS(Color, p, q, r)                                                            \
    class Color                                                                                    \
    {                                                                                              \
    public:                                                                                        \
        float p, q, r, a;                                                                          \
        Color() : p(0), q(0), r(0), a(0) {}                                                        \
        Color(float first, float second, float third, float alpha)                                 \
            : p(first), q(second), r(third), a(alpha)                                              \
        {                                                                                          \
        }                                                                                          \
        Color(DWORD color) { SetHWColor(color); }                                                  \
        Color operator+(const Color &o) const                                                      \
        {                                                                                          \
            return Color(p + o.p, q + o.q, r + o.r, a + o.a);                                      \
        }                                                                                          \
        Color operator-(const Color &o) const                                                      \
        {                                                                                          \
            return Color(p - o.p, q - o.q, r - o.r, a - o.a);                                      \
        }                                                                                          \
        Color operator*(const Color &o) const                                                      \
        {                                                                                          \
            return Color(p * o.p, q * o.q, r * o.r, a * o.a);                                      \
        }                                                                                          \
        Color operator*(float by) const { return Color(p * by, q * by, r * by, a * by); }          \
        Color operator/(float by) const { return Color(p / by, q / by, r / by, a / by); }          \
        Color &operator+=(const Color &o) { return *this = *this + o; }                            \
        Color &operator-=(const Color &o) { return *this = *this - o; }                            \
        Color &operator*=(float by) { return *this = *this * by; }                                 \
        bool operator==(const Color &o) const                                                      \
        {                                                                                          \
            return p == o.p && q == o.q && r == o.r && a == o.a;                                   \
        }                                                                                          \
        bool operator!=(const Color &o) const { return !(*this == o); }                            \
        void Clamp();                                                                              \
        void SetHWColor(DWORD color);                                                              \
        DWORD GetHWColor() const;                                                                  \
    };                                                                                             \
    inline Color operator*(float by, const Color &color)                                           \
    {                                                                                              \
        return color * by;                                                                         \
    }
// NOLINTEND(bugprone-macro-parentheses)

HGE_COLOR_CLASS(hgeColorRGB, r, g, b)
HGE_COLOR_CLASS(hgeColorHSV, h, s, v)
#undef HGE_COLOR_CLASS

/* A macro, so that a game can declare `class hgeColor;` after this header. */
#define hgeColor hgeColorRGB
