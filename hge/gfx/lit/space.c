#include <hge/space.h>

#include "hge/base/vector3.h"

#define CGLM_ALL_UNALIGNED // as an hgeMatrix is
#include <cglm/affine.h>
#include <cglm/mat4.h>
#include <cglm/quat.h>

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
    return (hgeMatrix){GLM_MAT4_IDENTITY_INIT};
}

hgeMatrix hgeMatrix_Translation(hgeVector3 offset)
{
    hgeMatrix matrix;
    glm_translate_make(matrix.m, (vec3){offset.x, offset.y, offset.z});
    return matrix;
}

hgeMatrix hgeMatrix_Scaling(hgeVector3 factors)
{
    hgeMatrix matrix;
    glm_scale_make(matrix.m, (vec3){factors.x, factors.y, factors.z});
    return matrix;
}

hgeMatrix hgeMatrix_Rotation(hgeVector3 axis, float angle)
{
    hgeMatrix matrix = hgeMatrix_Identity();
    if (length_of(axis) > 0)
        glm_rotate_make(matrix.m, angle, (vec3){axis.x, axis.y, axis.z});
    return matrix;
}

hgeMatrix hgeMatrix_FromQuaternion(float x, float y, float z, float w)
{
    versor rotation = {x, y, z, w};
    hgeMatrix matrix;
    glm_quat_normalize(rotation);
    glm_quat_mat4(rotation, matrix.m);
    return matrix;
}

hgeMatrix hgeMatrix_Multiply(hgeMatrix second, hgeMatrix first)
{
    hgeMatrix product;
    glm_mat4_mul(second.m, first.m, product.m);
    return product;
}

hgeMatrix hgeMatrix_Invert(hgeMatrix matrix)
{
    hgeMatrix inverse;
    glm_mat4_inv(matrix.m, inverse.m);
    for (int i = 0; i < 16; i++) {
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
