// Gradients, and sampling them and pictures.
#include "hge/image/svg/paint.h"

enum {
    LONGEST_CHAIN = 16, // of hrefs, which also ends a circle of them
    MOST_SAMPLES = 16   // each way, for one pixel of a picture that is shrunk
};

// The first element along the chain that has the attribute, or with no `name`, any children.
static Element *follow_href(const Scope *scope, const char *name)
{
    Element *element = scope->element;
    for (int i = 0; element && i < LONGEST_CHAIN; i++) {
        if (name ? hge_svg_get(element, name) != NULL : element->first != NULL)
            return element;
        element = hge_svg_find(scope->svg, hge_svg_get(element, "href"));
    }
    return scope->element;
}

const char *hge_svg_get_through_href(const Scope *scope, const char *name)
{
    Scope holder = hge_svg_refer(scope, follow_href(scope, name));
    return hge_svg_own(&holder, name);
}

Element *hge_svg_content_through_href(const Scope *scope)
{
    return follow_href(scope, NULL);
}

// Fills the ramp, and leaves the last stop's colour in the paint. Returns how many stops there are.
static int read_stops(const Scope *gradient, Paint *paint)
{
    int count = 0, filled = 0;
    float offset = 0;
    Rgba color = CLEAR; // not premultiplied, which is how SVG mixes stops
    for (Element *element = hge_svg_content_through_href(gradient)->first;
         element && hge_svg_spend(gradient->svg, 1); element = element->next) {
        if (!same(element->name, "stop"))
            continue;
        Scope stop = hge_svg_refer(gradient, element);
        float next_offset =
            max_float(hge_svg_fraction(&stop, hge_svg_own(&stop, "offset"), 0), offset);
        Rgba next = straight(hge_svg_color(&stop, hge_svg_own(&stop, "stop-color"), BLACK));
        next[3] *= hge_svg_fraction(&stop, hge_svg_own(&stop, "stop-opacity"), 1);
        color = count++ ? color : next;
        for (float at; (at = (float)filled / (RAMP_SIZE - 1)) < next_offset; filled++)
            paint->ramp[filled] =
                premultiplied(color + (next - color) * ((at - offset) / (next_offset - offset)));
        color = next;
        offset = next_offset;
    }
    paint->color = premultiplied(color);
    while (filled < RAMP_SIZE)
        paint->ramp[filled++] = paint->color;
    return count;
}

static double read_length(const Scope *scope, const char *name, Axis axis, const char *fallback)
{
    return hge_svg_length(scope, hge_svg_get_through_href(scope, name), axis,
                          hge_svg_length(scope, fallback, axis, 0));
}

bool hge_svg_read_gradient(const Scope *gradient, Bounds bounds, Paint *paint)
{
    Scope scope = *gradient;
    if (!same(hge_svg_get_through_href(&scope, "gradientUnits"), "userSpaceOnUse")) {
        if (!has_area(bounds))
            return false;
        scope.to_pixels = combined(scope.to_pixels, onto(bounds));
        scope.viewport = (Point){1, 1};
    }
    paint->from_pixels = inverted(
        combined(scope.to_pixels,
                 hge_svg_transform(&scope, hge_svg_get_through_href(&scope, "gradientTransform"))));
    const char *spread = hge_svg_get_through_href(&scope, "spreadMethod");
    paint->spread = same(spread, "repeat")
                        ? SPREAD_REPEAT
                        : (same(spread, "reflect") ? SPREAD_REFLECT : SPREAD_PAD);
    if (same(scope.element->name, "linearGradient")) {
        paint->start =
            (Point){read_length(&scope, "x1", ACROSS, "0"), read_length(&scope, "y1", DOWN, "0")};
        paint->end = (Point){read_length(&scope, "x2", ACROSS, "100%"),
                             read_length(&scope, "y2", DOWN, "0")};
        bool has_length = paint->start.x != paint->end.x || paint->start.y != paint->end.y;
        paint->kind = has_length ? PAINT_LINEAR : PAINT_COLOR;
    } else {
        paint->end = (Point){read_length(&scope, "cx", ACROSS, "50%"),
                             read_length(&scope, "cy", DOWN, "50%")};
        paint->start = (Point){
            hge_svg_length(&scope, hge_svg_get_through_href(&scope, "fx"), ACROSS, paint->end.x),
            hge_svg_length(&scope, hge_svg_get_through_href(&scope, "fy"), DOWN, paint->end.y)};
        paint->start_radius = fmax(read_length(&scope, "fr", DIAGONAL, "0"), 0);
        paint->end_radius = read_length(&scope, "r", DIAGONAL, "50%");
        paint->kind = paint->end_radius > 0 ? PAINT_RADIAL : PAINT_COLOR;
    }
    if (!hge_svg_spend(scope.svg, RAMP_SIZE))
        return false;
    paint->ramp = hge_alloc(RAMP_SIZE, sizeof *paint->ramp);
    return svg_has(scope.svg, paint->ramp) && read_stops(&scope, paint) > 0;
}

// The largest t for which the circle that is t of the way from the first to the second passes
// through the point: a root of a t^2 - 2 b t + c. NaN if there is none.
static double radial_position(const Paint *paint, Point from_start, Point axis)
{
    double radius = paint->start_radius, growth = paint->end_radius - radius;
    double a = axis.x * axis.x + axis.y * axis.y - growth * growth;
    double b = from_start.x * axis.x + from_start.y * axis.y + radius * growth;
    double c = from_start.x * from_start.x + from_start.y * from_start.y - radius * radius;
    double root = copysign(sqrt(b * b - a * c), a);
    double t = fabs(a) > 1e-9 * growth * growth ? (b + root) / a : c / (2 * b);
    t = radius + t * growth >= -1e-12 ? t : (b - root) / a;
    return radius + t * growth >= -1e-12 ? t : (double)NAN;
}

static Rgba gradient_at(const Paint *paint, Point at)
{
    Point offset = along(at, paint->start, -1), axis = along(paint->end, paint->start, -1);
    double t = paint->kind == PAINT_RADIAL
                   ? radial_position(paint, offset, axis)
                   : (offset.x * axis.x + offset.y * axis.y) / (axis.x * axis.x + axis.y * axis.y);
    if (isnan(t))
        return CLEAR;
    if (paint->spread == SPREAD_REPEAT)
        t -= floor(t);
    else if (paint->spread == SPREAD_REFLECT)
        t = fabs(t - 2 * round(t / 2));
    return paint->ramp[(int)(clamp_double(t, 0, 1) * (RAMP_SIZE - 1) + 0.5)];
}

static int wrapped(const Paint *paint, double position, int size)
{
    if (paint->spread == SPREAD_REPEAT)
        position -= floor(position / size) * size;
    return (int)clamp_double(position, 0, size - 1);
}

static Rgba picture_pixel(const Paint *paint, double x, double y)
{
    const Layer *picture = &paint->picture;
    return unpacked(*layer_pixel(picture, wrapped(paint, x, picture->area.right),
                                 wrapped(paint, y, picture->area.bottom)));
}

static Rgba picture_between_pixels(const Paint *paint, Point at)
{
    double x = floor(at.x - 0.5), y = floor(at.y - 0.5);
    float right = (float)clamp_double(at.x - 0.5 - x, 0, 1),
          lower = (float)clamp_double(at.y - 0.5 - y, 0, 1);
    return (picture_pixel(paint, x, y) * (1 - right) + picture_pixel(paint, x + 1, y) * right) *
               (1 - lower) +
           (picture_pixel(paint, x, y + 1) * (1 - right) +
            picture_pixel(paint, x + 1, y + 1) * right) *
               lower;
}

static int samples_each_way(const Paint *paint)
{
    return (int)clamp_double(ceil(largest_scale(paint->from_pixels) - 0.25), 1, MOST_SAMPLES);
}

static Rgba picture_at(const Paint *paint, int x, int y)
{
    int count = samples_each_way(paint);
    Rgba sum = CLEAR;
    for (int row = 0; row < count; row++) {
        for (int column = 0; column < count; column++) {
            Point at = transformed(paint->from_pixels,
                                   (Point){x + (column + 0.5) / count, y + (row + 0.5) / count});
            sum += count > 1 || paint->is_pixelated ? picture_pixel(paint, at.x, at.y)
                                                    : picture_between_pixels(paint, at);
        }
    }
    return sum / (float)(count * count);
}

Rgba hge_svg_paint_at(const Paint *paint, int x, int y)
{
    if (paint->kind == PAINT_COLOR)
        return paint->color;
    if (paint->kind == PAINT_PICTURE)
        return picture_at(paint, x, y);
    return gradient_at(paint, transformed(paint->from_pixels, (Point){x + 0.5, y + 0.5}));
}

int hge_svg_paint_cost(const Paint *paint)
{
    return paint->kind == PAINT_PICTURE ? 4 + samples_each_way(paint) * samples_each_way(paint) : 1;
}
