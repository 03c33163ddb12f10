// Outlines, with their curves already cut into straight pieces.
#pragma once

#include "hge/image/svg/values.h"

typedef struct PathPoint {
    Point at;
    bool starts;    // a new subpath
    bool closes;    // its subpath, whose first point it repeats
    bool is_smooth; // inside a curve, so not a corner
} PathPoint;

typedef struct Path {
    Svg *svg;
    double scale; // pixels to a unit, which decides how finely curves are cut
    ARRAY(PathPoint) points;
} Path;

void hge_svg_path_add(Path *path, PathPoint point);
void hge_svg_path_add_bounds(Path *path, Bounds bounds);

// Adds an arc of the unit circle as `ellipse` maps it, without the point at `start` radians.
void hge_svg_path_add_arc(Path *path, Matrix ellipse, double start, double sweep);

// Adds the outline of a <path>, <rect> or other shape. Returns false if the element is no shape.
bool hge_svg_path_add_shape(Path *path, const Scope *scope);

// Adds polygons that together cover the path's stroke, to fill by the non-zero rule.
void hge_svg_path_add_stroke(Path *polygons, const Path *path, const Scope *scope);

// The index after the last point of the subpath that starts at `first`.
static inline int subpath_end(const Path *path, int first)
{
    int end = first + 1;
    while (end < path->points.count && !path->points.items[end].starts)
        end++;
    return end;
}
