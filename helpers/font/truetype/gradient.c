// The linear, radial and sweep gradients of COLR glyphs. Each gives a point a place on a line of
// colours, which is 0 at the gradient's start and 1 at its end, or NaN if it has none.
#include "helpers/font/truetype/colors.h"

#include <math.h>

enum {
    MOST_STOPS = 256
};

// How the colours go on past the first and last stops. Any other value pads with those stops.
enum {
    EXTEND_REPEAT = 1,
    EXTEND_REFLECT = 2
};

typedef struct ColorLine {
    uint32_t extend;
    int count;
    float offsets[MOST_STOPS]; // in order
    uint32_t colors[MOST_STOPS];
} ColorLine;

typedef struct Gradient {
    uint32_t format;
    hgeVector origin, move; // its start, and from there to its end
    hgeVector level;        // a linear one keeps its colour in this direction
    float start, growth;    // the radius or the angle at its start, and how that changes
} Gradient;

static void read_stops(const Ink *ink, Colr colr, bool is_variable, ColorLine *line,
                       InkShape *shape)
{
    line->extend = colr_unsigned(&colr, 1);
    line->count = min_int((int)colr_unsigned(&colr, 2), MOST_STOPS);
    for (int i = 0; i < line->count; i++) {
        float offset = colr_fraction(&colr);
        int at = i;
        for (; at > 0 && line->offsets[at - 1] > offset; at--) {
            line->offsets[at] = line->offsets[at - 1];
            line->colors[at] = line->colors[at - 1];
        }
        line->offsets[at] = offset;
        line->colors[at] = colr_color(&colr, ink, shape);
        colr.at += is_variable ? 4 : 0;
    }
}

static Gradient read_gradient(Colr fields, uint32_t format)
{
    Gradient gradient = {format, .origin = colr_point(&fields)};
    if (format == PAINT_LINEAR) {
        gradient.move = hgeVector_Subtract(colr_point(&fields), gradient.origin);
        gradient.level = hgeVector_Subtract(colr_point(&fields), gradient.origin);
    } else if (format == PAINT_RADIAL) {
        gradient.start = (float)colr_unsigned(&fields, 2);
        gradient.move = hgeVector_Subtract(colr_point(&fields), gradient.origin);
        gradient.growth = (float)colr_unsigned(&fields, 2) - gradient.start;
    } else {
        gradient.start = colr_fraction(&fields);
        gradient.growth = colr_fraction(&fields) - gradient.start;
    }
    return gradient;
}

static uint32_t color_at(const ColorLine *line, float place)
{
    float first = line->offsets[0], length = line->offsets[line->count - 1] - first;
    if (line->extend == EXTEND_REPEAT || line->extend == EXTEND_REFLECT) {
        float laps = (place - first) / length;
        place =
            first + length * (line->extend == EXTEND_REPEAT ? laps - floorf(laps)
                                                            : fabsf(laps - 2 * roundf(laps / 2)));
    }
    if (isnan(place))
        return 0;
    int next = 0;
    while (next < line->count && line->offsets[next] <= place)
        next++;
    if (next == 0 || next == line->count)
        return line->colors[next ? next - 1 : 0];
    float share =
        (place - line->offsets[next - 1]) / (line->offsets[next] - line->offsets[next - 1]);
    uint32_t weight = (uint32_t)(share * 255 + 0.5f);
    return color_scaled(line->colors[next - 1], 255 - weight) +
           color_scaled(line->colors[next], weight);
}

// One circle turns into the other as t goes from 0 to 1. This is the greatest t whose circle runs
// through the point, which is a root of a t^2 - 2 b t + c.
static float radial_place(const Gradient *gradient, hgeVector offset)
{
    float radius = gradient->start, growth = gradient->growth;
    float a = hgeVector_Dot(gradient->move, gradient->move) - growth * growth;
    float b = hgeVector_Dot(offset, gradient->move) + radius * growth;
    float c = hgeVector_Dot(offset, offset) - radius * radius;
    float spread = sqrtf(b * b - a * c) / fabsf(a);
    const float roots[2] = {a != 0 ? b / a + spread : c / (2 * b), b / a - spread};
    for (int i = 0; i < COUNT_OF(roots); i++) {
        if (radius + roots[i] * growth >= 0)
            return roots[i];
    }
    return NAN;
}

static float place_of(const Gradient *gradient, hgeVector point)
{
    hgeVector offset = hgeVector_Subtract(point, gradient->origin);
    if (gradient->format == PAINT_RADIAL)
        return radial_place(gradient, offset);
    if (gradient->format == PAINT_SWEEP) // whose angles are stored in half turns, less one
        return (atan2f(-offset.y, -offset.x) / (float)M_PI - gradient->start) / gradient->growth;
    hgeVector across = {gradient->level.y, -gradient->level.x};
    return hgeVector_Dot(offset, across) / hgeVector_Dot(gradient->move, across);
}

void hge_paint_gradient(const Ink *ink, Colr paint, const Affine *map, const Canvas *canvas,
                        InkShape *shape)
{
    Colr fields = paint;
    uint32_t format = colr_unsigned(&fields, 1);
    ColorLine line;
    read_stops(ink, colr_follow(&fields, 3, paint), format % 2, &line, shape);
    const Gradient gradient = read_gradient(fields, format - format % 2);
    float area = map->xx * map->yy - map->xy * map->yx;
    if (!canvas || !line.count || area == 0)
        return;
    const Affine back = {map->yy / area, -map->xy / area, 0, -map->yx / area, map->xx / area, 0};
    for (int y = canvas->box.top; y < canvas->box.bottom; y++) {
        for (int x = canvas->box.left; x < canvas->box.right; x++) {
            hgeVector point =
                affine_apply(&back, (float)x + 0.5f - map->dx, (float)y + 0.5f - map->dy);
            uint32_t *pixel = canvas_at(canvas, x, y);
            *pixel = color_over(color_at(&line, place_of(&gradient, point)), *pixel);
        }
    }
}
