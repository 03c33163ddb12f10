// Paints the built-in font's letters by moving a round pen along their paths.
#include "helpers/font/ink.h"
#include "helpers/font/strokes.h"

#include "hge/base/number.h"

#include <math.h>

#define PEN_RADIUS 0.95f // on the strokes' grid
#define BOLD_PEN 1.6f    // times as wide

#define THINNEST_RADIUS 0.55f // in pixels; a thinner line would be faint in places
#define SMALLEST_LEGIBLE 9.0f // pixels to a line; below that, text is only grey to the eye

enum {
    FEWEST_CURVE_STEPS = 8
};

typedef struct Pen {
    const Ink *ink;
    hgeVector unit, radius; // in pixels
    float left;             // of the strokes' grid
    bool fits_pixels;
    uint32_t color;
    const Canvas *canvas; // NULL to measure only
    hgeRect bounds;
} Pen;

// The share of a pixel that the pen covers. The offset from the pen's path is measured in a space
// that is stretched across by `stretch`, in which the pen is round.
static float cover_at(const Pen *pen, hgeVector offset, float stretch)
{
    float distance = sqrtf(offset.x * offset.x + offset.y * offset.y);
    float pixel =
        stretch == 1 || distance == 0 ? 1 : hypotf(offset.x * stretch, offset.y) / distance;
    return clamp_float((pen->radius.y - distance) / pixel + 0.5f, 0, 1);
}

static void draw_segment(Pen *pen, hgeVector from, hgeVector to)
{
    hgeVector reach = {pen->radius.x + 0.5f, pen->radius.y + 0.5f};
    // The pixels whose centres are in reach.
    hgeRect near =
        hgeRect_Make(fminf(from.x, to.x) - reach.x + 0.5f, fminf(from.y, to.y) - reach.y + 0.5f,
                     fmaxf(from.x, to.x) + reach.x - 0.5f, fmaxf(from.y, to.y) + reach.y - 0.5f);
    hgeRect_Encapsulate(&pen->bounds, near.x1, near.y1);
    hgeRect_Encapsulate(&pen->bounds, near.x2, near.y2);
    if (!pen->canvas)
        return;
    PixelBox box = pixel_box_overlap(hge_pixel_box_of(near), pen->canvas->box);
    float stretch = pen->radius.y / pen->radius.x;
    hgeVector run = {(to.x - from.x) * stretch, to.y - from.y};
    float length_squared = fmaxf(hgeVector_Dot(run, run), 1e-6f);
    for (int y = box.top; y < box.bottom; y++) {
        for (int x = box.left; x < box.right; x++) {
            float across = ((float)x + 0.5f - from.x) * stretch, down = (float)y + 0.5f - from.y;
            float along = clamp_float((across * run.x + down * run.y) / length_squared, 0, 1);
            hgeVector offset = {across - run.x * along, down - run.y * along};
            uint32_t *pixel = canvas_at(pen->canvas, x, y);
            uint32_t inked =
                color_scaled(pen->color, (uint32_t)(cover_at(pen, offset, stretch) * 255));
            *pixel = inked >> 24 > *pixel >> 24 ? inked : *pixel;
        }
    }
}

static hgeVector between(hgeVector from, hgeVector to, float share)
{
    return hgeVector_Add(from, hgeVector_Scale(hgeVector_Subtract(to, from), share));
}

static void draw_curve(Pen *pen, hgeVector from, hgeVector bend, hgeVector to)
{
    // A chord strays from the curve by the square of its length, so this keeps that constant.
    int steps = max_int(FEWEST_CURVE_STEPS, (int)(4.5f * sqrtf(fmaxf(pen->unit.x, pen->unit.y))));
    hgeVector last = from;
    for (int step = 1; step <= steps; step++) {
        float share = (float)step / (float)steps;
        hgeVector next = between(between(from, bend, share), between(bend, to, share), share);
        draw_segment(pen, last, next);
        last = next;
    }
}

// Moves the edge of an upright or level stroke onto a pixel's, which keeps small text crisp.
static float fit(float position, float radius)
{
    return floorf(position - radius + 0.5f) + radius;
}

static hgeVector read_point(const Pen *pen, const char **path, hgeVector offset)
{
    int x = 0, y = 0;
    hge_parse_int(path, -99, 99, &x);
    ++*path;
    hge_parse_int(path, -99, 99, &y);
    *path += **path == ' ';
    hgeVector point = {pen->left + ((float)x + offset.x) * pen->unit.x,
                       ((float)y + offset.y) * pen->unit.y};
    if (pen->fits_pixels)
        point = (hgeVector){fit(point.x, pen->radius.x), fit(point.y, pen->radius.y)};
    if (pen->ink->emphasis & EMPHASIS_ITALIC)
        point.x += (STROKE_GRID_MIDDLE - (float)y - offset.y) * pen->unit.x * ITALIC_SLANT;
    return pen->ink->turn != 0 ? hgeVector_Rotate(point, pen->ink->turn) : point;
}

// A dot looks lighter than a line unless it is wider.
static void draw_dot(Pen *pen, hgeVector at)
{
    hgeVector radius = pen->radius;
    pen->radius = hgeVector_Scale(radius, 1.3f);
    draw_segment(pen, at, at);
    pen->radius = radius;
}

static void draw_path(Pen *pen, const char *path, hgeVector offset)
{
    while (*path) {
        hgeVector at = read_point(pen, &path, offset);
        if (!*path || *path == '|')
            draw_dot(pen, at);
        while (*path && *path != '|') {
            bool curved = *path == '~';
            path += curved;
            hgeVector first = read_point(pen, &path, offset);
            hgeVector to = curved ? read_point(pen, &path, offset) : first;
            if (curved)
                draw_curve(pen, at, first, to);
            else
                draw_segment(pen, at, to);
            at = to;
        }
        path += *path == '|';
    }
}

static hgeRect draw_letter(const Ink *ink, const Canvas *canvas, uint32_t tint)
{
    hgeVector unit = {ink->across / STROKE_GRID_HEIGHT, ink->down / STROKE_GRID_HEIGHT};
    float weight = ink->emphasis & EMPHASIS_BOLD ? BOLD_PEN : 1;
    float legibility = fminf(fminf(ink->across, ink->down) / SMALLEST_LEGIBLE, 1);
    Pen pen = {.ink = ink,
               .unit = unit,
               .radius = {fmaxf(PEN_RADIUS * unit.x, THINNEST_RADIUS) * weight,
                          fmaxf(PEN_RADIUS * unit.y, THINNEST_RADIUS) * weight},
               .fits_pixels = legibility == 1,
               .color = color_scaled(tint, (uint32_t)(legibility * 255)),
               .canvas = canvas};
    pen.left = roundf(STROKE_LETTER_GAP / 2 * unit.x) + pen.radius.x - roundf(pen.radius.x);
    Strokes strokes;
    if (hge_strokes_get((int)ink->id, &strokes)) {
        draw_path(&pen, strokes.path, (hgeVector){0, 0});
        draw_path(&pen, strokes.mark ? strokes.mark : "",
                  (hgeVector){(float)strokes.width / 2, (float)strokes.mark_y});
    }
    return pen.bounds;
}

PixelBox hge_strokes_bounds(const Ink *ink)
{
    return hge_pixel_box_of(draw_letter(ink, NULL, 0));
}

void hge_strokes_paint(const Ink *ink, const Canvas *canvas, uint32_t tint)
{
    draw_letter(ink, canvas, tint);
}
