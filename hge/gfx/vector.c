#include <hge/vector.h>

#include <math.h>
#include <string.h>

hgeVector hgeVector_Make(float x, float y)
{
    return (hgeVector){x, y};
}

hgeVector hgeVector_Add(hgeVector a, hgeVector b)
{
    return (hgeVector){a.x + b.x, a.y + b.y};
}

hgeVector hgeVector_Subtract(hgeVector a, hgeVector b)
{
    return (hgeVector){a.x - b.x, a.y - b.y};
}

hgeVector hgeVector_Scale(hgeVector vector, float factor)
{
    return (hgeVector){vector.x * factor, vector.y * factor};
}

bool hgeVector_Equal(hgeVector a, hgeVector b)
{
    return a.x == b.x && a.y == b.y;
}

float hgeVector_Dot(hgeVector a, hgeVector b)
{
    return a.x * b.x + a.y * b.y;
}

// In doubles, the squares of floats neither overflow nor vanish.
static double exact_dot(hgeVector a, hgeVector b)
{
    return (double)a.x * (double)b.x + (double)a.y * (double)b.y;
}

float hgeVector_Length(hgeVector vector)
{
    return (float)sqrt(exact_dot(vector, vector));
}

float hgeVector_Angle(hgeVector vector)
{
    return atan2f(vector.y, vector.x);
}

float hgeVector_AngleBetween(hgeVector a, hgeVector b)
{
    double cross = exact_dot(a, (hgeVector){b.y, -b.x});
    return (float)atan2(fabs(cross), exact_dot(a, b) + 0.0); // adding 0 turns -0 into 0
}

hgeVector hgeVector_Clamp(hgeVector vector, float max_length)
{
    return hgeVector_Length(vector) > max_length
               ? hgeVector_Scale(hgeVector_Normalize(vector), max_length)
               : vector;
}

hgeVector hgeVector_Normalize(hgeVector vector)
{
    double length = sqrt(exact_dot(vector, vector));
    return length > 0
               ? (hgeVector){(float)((double)vector.x / length), (float)((double)vector.y / length)}
               : vector;
}

hgeVector hgeVector_Rotate(hgeVector vector, float angle)
{
    float cosine = cosf(angle), sine = sinf(angle);
    return (hgeVector){vector.x * cosine - vector.y * sine, vector.x * sine + vector.y * cosine};
}

float hgeInvSqrt(float x)
{
    uint32_t bits;
    memcpy(&bits, &x, sizeof bits);
    bits = 0x5F3759DF - (bits >> 1);
    float guess;
    memcpy(&guess, &bits, sizeof guess);
    return guess * (1.5f - 0.5f * x * guess * guess);
}

float hgeVector_Distance(hgeVector a, hgeVector b)
{
    return hgeVector_Length(hgeVector_Subtract(a, b));
}

hgeVector hgeVector_Lerp(hgeVector from, hgeVector to, float share)
{
    return share == 1 ? to
                      : hgeVector_Add(from, hgeVector_Scale(hgeVector_Subtract(to, from), share));
}
