// Reading the values of an element that is being drawn.
#pragma once

#include "hge/image/svg/document.h"
#include "hge/image/svg/geometry.h"
#include "hge/image/svg/layer.h"

// An element and its surroundings. With <use>, one element is drawn in several scopes.
typedef struct Scope {
    Svg *svg;
    Element *element;
    const struct Scope *outer; // what it inherits from; NULL for its ancestors in the file
    Matrix to_pixels;
    Point viewport; // the size that percentages are of
    Layer *layer;
    bool is_clip; // only the shapes count, not their paint
    int depth;
} Scope;

// What a percentage is of.
typedef enum Axis {
    ACROSS,
    DOWN,
    DIAGONAL
} Axis;

// The scope of a child or of what <use> brings in; and of a mask, gradient or the like, which
// inherits from where it stands in the file.
Scope hge_svg_enter(const Scope *outer, Element *element);
Scope hge_svg_refer(const Scope *user, Element *element);

// These give NULL if the property is not set. Only the second looks at the surroundings unasked.
const char *hge_svg_own(const Scope *scope, const char *name);
const char *hge_svg_inherited(const Scope *scope, const char *name);

// Warns that a value cannot be read.
void hge_svg_mention_value(const Scope *scope, const char *text);

// Each reads one item of a list and moves past it, or returns false.
bool hge_svg_next_number(const char **text, double *number);
bool hge_svg_next_length(const Scope *scope, const char **text, Axis axis, double *length);

// These give the fallback for a NULL text, and with a warning for one that they cannot read.
double hge_svg_length(const Scope *scope, const char *text, Axis axis, double fallback);
float hge_svg_fraction(const Scope *scope, const char *text, float fallback);
Rgba hge_svg_color(const Scope *scope, const char *text, Rgba fallback);
Matrix hge_svg_transform(const Scope *scope, const char *text);

static inline double own_length(const Scope *scope, const char *name, Axis axis, double fallback)
{
    return hge_svg_length(scope, hge_svg_own(scope, name), axis, fallback);
}

// NO_BOUNDS unless the text is a viewBox with an area.
Bounds hge_svg_view_box(const char *text);

// Maps `content` into `frame` as a value of preserveAspectRatio says.
Matrix hge_svg_fit(Bounds content, Bounds frame, const char *aspect);

// The region of a mask or filter, in the user space of the shape whose `bounds` these are.
Bounds hge_svg_region(const Scope *scope, const char *units, Bounds bounds);
