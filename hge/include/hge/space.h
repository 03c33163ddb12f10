/* 3D vectors and matrices, passed and returned by value. Space is right-handed, and angles are in
 * radians. */
#pragma once

#include <hge/api.h>

typedef struct hgeVector3 {
    float x, y, z;
} hgeVector3;

/** Column-major: m[column][row], so m[3] holds the translation. */
typedef struct hgeMatrix {
    float m[4][4];
} hgeMatrix;

/** Returns the vector (x, y, z). */
HGE_API hgeVector3 hgeVector3_Make(float x, float y, float z);

/** Returns a + b. */
HGE_API hgeVector3 hgeVector3_Add(hgeVector3 a, hgeVector3 b);

/** Returns a - b. */
HGE_API hgeVector3 hgeVector3_Subtract(hgeVector3 a, hgeVector3 b);

/** Returns the vector multiplied by `factor`. */
HGE_API hgeVector3 hgeVector3_Scale(hgeVector3 vector, float factor);

/** Returns the cross product of `a` and `b`. */
HGE_API hgeVector3 hgeVector3_Cross(hgeVector3 a, hgeVector3 b);

/** Returns the dot product. */
HGE_API float hgeVector3_Dot(hgeVector3 a, hgeVector3 b);

/** Returns the vector's length. */
HGE_API float hgeVector3_Length(hgeVector3 vector);

/** Returns a vector of length 1 in the same direction. The zero vector stays zero. */
HGE_API hgeVector3 hgeVector3_Normalize(hgeVector3 vector);

/** Returns the matrix that changes nothing. */
HGE_API hgeMatrix hgeMatrix_Identity(void);

/** Returns a matrix that moves points by `offset`. */
HGE_API hgeMatrix hgeMatrix_Translation(hgeVector3 offset);

/** Returns a matrix that scales along each axis. */
HGE_API hgeMatrix hgeMatrix_Scaling(hgeVector3 factors);

/** Returns a rotation around `axis`, anticlockwise when seen from the axis's tip. The axis may have
 *  any length. */
HGE_API hgeMatrix hgeMatrix_Rotation(hgeVector3 axis, float angle);

/** Returns the rotation that a quaternion describes. It need not be normalized. */
HGE_API hgeMatrix hgeMatrix_FromQuaternion(float x, float y, float z, float w);

/** Returns the product that applies `first`, and then `second`. */
HGE_API hgeMatrix hgeMatrix_Multiply(hgeMatrix second, hgeMatrix first);

/** Returns the inverse, or a matrix of zeros if there is none. */
HGE_API hgeMatrix hgeMatrix_Invert(hgeMatrix matrix);

/** Transforms a point, including the perspective divide. */
HGE_API hgeVector3 hgeMatrix_TransformPoint(hgeMatrix matrix, hgeVector3 point);

/** Transforms a direction, which means ignoring the translation. */
HGE_API hgeVector3 hgeMatrix_TransformDirection(hgeMatrix matrix, hgeVector3 direction);
