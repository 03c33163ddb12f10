/* The colours and vectors of Direct3D's headers, which games use without any of its drawing. */
#pragma once

#include "windows.h"

typedef DWORD D3DCOLOR;
#define D3DCOLOR_ARGB(a, r, g, b)                                                                  \
    ((D3DCOLOR)(((a)&255u) << 24 | ((r)&255) << 16 | ((g)&255) << 8 | ((b)&255)))
#define D3DCOLOR_RGBA(r, g, b, a) D3DCOLOR_ARGB(a, r, g, b)
#define D3DCOLOR_XRGB(r, g, b) D3DCOLOR_ARGB(255, r, g, b)

#define D3DX_PI 3.141592654f
#define D3DXToRadian(degrees) ((degrees) * (D3DX_PI / 180))
#define D3DXToDegree(radians) ((radians) * (180 / D3DX_PI))

namespace hge_win32
{

/* What vectors of any size share. They are arrays of floats. */
template <class Vector, int Size> struct VectorMath {
    operator float *() { return &static_cast<Vector *>(this)->x; }
    operator const float *() const { return &static_cast<const Vector *>(this)->x; }

    static Vector sum(Vector a, float a_scale, const Vector &b, float b_scale)
    {
        for (int i = 0; i < Size; i++)
            a[i] = a[i] * a_scale + b[i] * b_scale;
        return a;
    }

    static float dot(const Vector *a, const Vector *b)
    {
        float total = 0;
        for (int i = 0; i < Size; i++)
            total += (*a)[i] * (*b)[i];
        return total;
    }

    static float squared_length(const Vector *a) { return dot(a, a); }
    static float length(const Vector *a) { return sqrtf(dot(a, a)); }

    static Vector *normalize(Vector *to, const Vector *from)
    {
        return &(*to = length(from) > 0 ? *from / length(from) : *from);
    }

    friend Vector operator+(const Vector &a, const Vector &b) { return sum(a, 1, b, 1); }
    friend Vector operator-(const Vector &a, const Vector &b) { return sum(a, 1, b, -1); }
    friend Vector operator*(const Vector &a, float scale) { return sum(a, scale, a, 0); }
    friend Vector operator*(float scale, const Vector &a) { return a * scale; }
    friend Vector operator/(const Vector &a, float scale) { return a * (1 / scale); }
    friend Vector operator-(const Vector &a) { return a * -1; }
    friend Vector &operator+=(Vector &a, const Vector &b) { return a = a + b; }
    friend Vector &operator-=(Vector &a, const Vector &b) { return a = a - b; }
    friend Vector &operator*=(Vector &a, float scale) { return a = a * scale; }
    friend Vector &operator/=(Vector &a, float scale) { return a = a / scale; }
    friend bool operator==(const Vector &a, const Vector &b)
    {
        return std::equal(&a.x, &a.x + Size, &b.x);
    }
    friend bool operator!=(const Vector &a, const Vector &b) { return !(a == b); }
};

} // namespace hge_win32

struct D3DXVECTOR2 : hge_win32::VectorMath<D3DXVECTOR2, 2> {
    D3DXVECTOR2() = default;
    D3DXVECTOR2(float new_x, float new_y) : x(new_x), y(new_y) {}
    float x, y;
};

struct D3DXVECTOR3 : hge_win32::VectorMath<D3DXVECTOR3, 3> {
    D3DXVECTOR3() = default;
    D3DXVECTOR3(float new_x, float new_y, float new_z) : x(new_x), y(new_y), z(new_z) {}
    float x, y, z;
};

#define D3DXVec2Dot D3DXVECTOR2::dot
#define D3DXVec2Length D3DXVECTOR2::length
#define D3DXVec2LengthSq D3DXVECTOR2::squared_length
#define D3DXVec2Normalize D3DXVECTOR2::normalize
#define D3DXVec3Dot D3DXVECTOR3::dot
#define D3DXVec3Length D3DXVECTOR3::length
#define D3DXVec3LengthSq D3DXVECTOR3::squared_length
#define D3DXVec3Normalize D3DXVECTOR3::normalize
