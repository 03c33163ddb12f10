// Cutting triangles to what a camera or a light can see.
#include "hge/gfx/lit/frame.h"

#include <string.h>

static CutCorner project(const hgeMatrix *matrix, hgeVector3 point)
{
    return (CutCorner){.x = transformed_by_row(matrix, 0, point),
                       .y = transformed_by_row(matrix, 1, point),
                       .z = transformed_by_row(matrix, 2, point),
                       .w = transformed_by_row(matrix, 3, point)};
}

// How far inside one side a corner lies.
ALWAYS_INLINE double margin(const Frustum *frustum, const CutCorner *corner, int side)
{
    const double margins[FRUSTUM_SIDES] = {
        corner->z,
        corner->w - corner->z,
        corner->x - (double)frustum->left * corner->w,
        (double)frustum->right * corner->w - corner->x,
        corner->y - (double)frustum->top * corner->w,
        (double)frustum->bottom * corner->w - corner->y,
    };
    return margins[side];
}

// A bit for each side that the corner is beyond.
static unsigned sides_outside(const Frustum *frustum, const CutCorner *corner)
{
    unsigned sides = 0;
    for (int side = 0; side < FRUSTUM_SIDES; side++)
        sides |= (unsigned)(margin(frustum, corner, side) < 0) << side;
    return sides;
}

bool hge_frustum_may_hold(const Frustum *frustum, const Bounds *bounds)
{
    unsigned sides = ~0u;
    for (int i = 0; i < 8; i++) {
        CutCorner corner = project(&frustum->matrix, bounds_corner(bounds, i));
        sides &= sides_outside(frustum, &corner);
    }
    return !sides && !bounds_are_empty(bounds);
}

// Always from the inside corner, so that two triangles cut their common edge at the same point.
static CutCorner crossing(const Frustum *frustum, const CutCorner *in, const CutCorner *out,
                          int side)
{
    double inside = margin(frustum, in, side),
           share = inside / (inside - margin(frustum, out, side));
#define MIX(field) (in->field + (out->field - in->field) * share)
    return (CutCorner){MIX(x), MIX(y), MIX(z), MIX(w), {MIX(shares[0]), MIX(shares[1])}};
}

static int cut_by_side(const Frustum *frustum, CutCorner *corners, int count, int side)
{
    CutCorner kept[MAX_CUT_CORNERS];
    int kept_count = 0;
    for (int i = 0; i < count && kept_count + 2 <= MAX_CUT_CORNERS; i++) {
        const CutCorner *corner = &corners[i], *next = &corners[(i + 1) % count];
        bool inside = margin(frustum, corner, side) >= 0;
        if (inside)
            kept[kept_count++] = *corner;
        if (inside != (margin(frustum, next, side) >= 0))
            kept[kept_count++] = inside ? crossing(frustum, corner, next, side)
                                        : crossing(frustum, next, corner, side);
    }
    memcpy(corners, kept, (size_t)kept_count * sizeof *kept);
    return kept_count;
}

static int cut_polygon(const Frustum *frustum, CutCorner corners[MAX_CUT_CORNERS], int count)
{
    unsigned any = 0, all = ~0u;
    for (int i = 0; i < count; i++) {
        if (!isfinite(corners[i].x + corners[i].y + corners[i].z + corners[i].w))
            return 0;
        unsigned sides = sides_outside(frustum, &corners[i]);
        any |= sides;
        all &= sides;
    }
    for (int side = 0; !all && any >> side; side++) {
        if (any >> side & 1)
            count = cut_by_side(frustum, corners, count, side);
    }
    for (int i = 0; i < count; i++)
        all |= !(corners[i].w > 0);
    return all ? 0 : count;
}

int hge_frustum_cut(const Frustum *frustum, const hgeVector3 triangle[3],
                    CutCorner corners[MAX_CUT_CORNERS])
{
    for (int i = 0; i < 3; i++)
        corners[i] = project(&frustum->matrix, triangle[i]);
    corners[1].shares[0] = corners[2].shares[1] = 1;
    return cut_polygon(frustum, corners, 3);
}
