/* Points, directions and transforms in three dimensions, passed and returned by value. Space is
 * right-handed, and angles are radians. */
#pragma once

#include <hge/api.h>

typedef struct hgeVector3 {
    float x, y, z;
} hgeVector3;

/** Column after column, so that m[3] is the translation. */
typedef struct hgeMatrix {
    float m[4][4];
} hgeMatrix;

HGE_API hgeVector3 hgeVector3_Make(float x, float y, float z);
HGE_API hgeVector3 hgeVector3_Add(hgeVector3 a, hgeVector3 b);
HGE_API hgeVector3 hgeVector3_Subtract(hgeVector3 a, hgeVector3 b);
HGE_API hgeVector3 hgeVector3_Scale(hgeVector3 vector, float factor);
HGE_API hgeVector3 hgeVector3_Cross(hgeVector3 a, hgeVector3 b);
HGE_API float hgeVector3_Dot(hgeVector3 a, hgeVector3 b);
HGE_API float hgeVector3_Length(hgeVector3 vector);

/** Of length 1; zero stays zero. */
HGE_API hgeVector3 hgeVector3_Normalize(hgeVector3 vector);

HGE_API hgeMatrix hgeMatrix_Identity(void);
HGE_API hgeMatrix hgeMatrix_Translation(hgeVector3 offset);
HGE_API hgeMatrix hgeMatrix_Scaling(hgeVector3 factors);

/** Anticlockwise, seen from the tip of the axis. */
HGE_API hgeMatrix hgeMatrix_Rotation(hgeVector3 axis, float angle);
HGE_API hgeMatrix hgeMatrix_FromQuaternion(float x, float y, float z, float w);

/** Does `first`, then `second`. */
HGE_API hgeMatrix hgeMatrix_Multiply(hgeMatrix second, hgeMatrix first);

/** All zero if there is no inverse. */
HGE_API hgeMatrix hgeMatrix_Invert(hgeMatrix matrix);

/** With the division that a perspective needs. */
HGE_API hgeVector3 hgeMatrix_TransformPoint(hgeMatrix matrix, hgeVector3 point);

/** Without the translation. */
HGE_API hgeVector3 hgeMatrix_TransformDirection(hgeMatrix matrix, hgeVector3 direction);
