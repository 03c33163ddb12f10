#include <hge/space.h>

#include "hge/base/vector3.h"

hgeVector3 hgeVector3_Make(float x, float y, float z)
{
    return (hgeVector3){x, y, z};
}

hgeVector3 hgeVector3_Add(hgeVector3 a, hgeVector3 b)
{
    return plus(a, b);
}

hgeVector3 hgeVector3_Subtract(hgeVector3 a, hgeVector3 b)
{
    return minus(a, b);
}

hgeVector3 hgeVector3_Scale(hgeVector3 vector, float factor)
{
    return times(vector, factor);
}

hgeVector3 hgeVector3_Cross(hgeVector3 a, hgeVector3 b)
{
    return cross(a, b);
}

float hgeVector3_Dot(hgeVector3 a, hgeVector3 b)
{
    return dot(a, b);
}

float hgeVector3_Length(hgeVector3 vector)
{
    return length_of(vector);
}

hgeVector3 hgeVector3_Normalize(hgeVector3 vector)
{
    return normalized(vector);
}

hgeMatrix hgeMatrix_Identity(void)
{
    return hgeMatrix_Scaling((hgeVector3){1, 1, 1});
}

hgeMatrix hgeMatrix_Translation(hgeVector3 offset)
{
    return (hgeMatrix){
        {{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {offset.x, offset.y, offset.z, 1}}};
}

hgeMatrix hgeMatrix_Scaling(hgeVector3 factors)
{
    return (hgeMatrix){
        {{factors.x, 0, 0, 0}, {0, factors.y, 0, 0}, {0, 0, factors.z, 0}, {0, 0, 0, 1}}};
}

hgeMatrix hgeMatrix_Rotation(hgeVector3 axis, float angle)
{
    if (!(length_of(axis) > 0))
        return hgeMatrix_Identity();
    float cosine = cosf(angle);
    hgeVector3 unit = normalized(axis), along = times(unit, 1 - cosine),
               around = times(unit, sinf(angle));
    hgeVector3 x = plus(times(unit, along.x), (hgeVector3){cosine, around.z, -around.y}),
               y = plus(times(unit, along.y), (hgeVector3){-around.z, cosine, around.x}),
               z = plus(times(unit, along.z), (hgeVector3){around.y, -around.x, cosine});
    return (hgeMatrix){{{x.x, x.y, x.z, 0}, {y.x, y.y, y.z, 0}, {z.x, z.y, z.z, 0}, {0, 0, 0, 1}}};
}

hgeMatrix hgeMatrix_FromQuaternion(float x, float y, float z, float w)
{
    float squared = x * x + y * y + z * z + w * w, s = squared > 0 ? 2 / squared : 0;
    return (hgeMatrix){{
        {1 - s * (y * y + z * z), s * (x * y + w * z), s * (x * z - w * y), 0},
        {s * (x * y - w * z), 1 - s * (x * x + z * z), s * (y * z + w * x), 0},
        {s * (x * z + w * y), s * (y * z - w * x), 1 - s * (x * x + y * y), 0},
        {0, 0, 0, 1},
    }};
}

hgeMatrix hgeMatrix_Multiply(hgeMatrix second, hgeMatrix first)
{
    hgeMatrix product = {0};
    for (int column = 0; column < 4; column++) {
        for (int i = 0; i < 4; i++) {
            for (int row = 0; row < 4; row++)
                product.m[column][row] += second.m[i][row] * first.m[column][i];
        }
    }
    return product;
}

// The signed determinant of what is left without one column and one row.
static double cofactor(const hgeMatrix *matrix, int column, int row)
{
    double rest[3][3];
    for (int i = 0; i < 3; i++) {
        for (int j = 0; j < 3; j++)
            rest[i][j] = (double)matrix->m[i + (i >= column)][j + (j >= row)];
    }
    double determinant = rest[0][0] * (rest[1][1] * rest[2][2] - rest[1][2] * rest[2][1]) -
                         rest[0][1] * (rest[1][0] * rest[2][2] - rest[1][2] * rest[2][0]) +
                         rest[0][2] * (rest[1][0] * rest[2][1] - rest[1][1] * rest[2][0]);
    return (column + row) % 2 ? -determinant : determinant;
}

hgeMatrix hgeMatrix_Invert(hgeMatrix matrix)
{
    double determinant = 0;
    for (int row = 0; row < 4; row++)
        determinant += (double)matrix.m[0][row] * cofactor(&matrix, 0, row);
    hgeMatrix inverse;
    for (int i = 0; i < 16; i++) {
        inverse.m[i / 4][i % 4] = (float)(cofactor(&matrix, i % 4, i / 4) / determinant);
        if (!isfinite(inverse.m[i / 4][i % 4]))
            return (hgeMatrix){0};
    }
    return inverse;
}

hgeVector3 hgeMatrix_TransformPoint(hgeMatrix matrix, hgeVector3 point)
{
    float w = transformed_by_row(&matrix, 3, point);
    return times(transformed(&matrix, point), w != 0 ? 1 / w : 1);
}

hgeVector3 hgeMatrix_TransformDirection(hgeMatrix matrix, hgeVector3 direction)
{
    matrix.m[3][0] = matrix.m[3][1] = matrix.m[3][2] = 0;
    return transformed(&matrix, direction);
}
