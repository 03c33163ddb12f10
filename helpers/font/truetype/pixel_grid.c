// Recognising a pixel font. Nothing in its file says that it is one, but its letters are made of
// squares: every edge is level or upright, and every corner lies on one grid.
#include "helpers/font/truetype/face.h"

#include FT_OUTLINE_H

#include <math.h>

#define COARSEST_GRID 3.9f // pixels to the em
#define FINEST_GRID 64.1f

// How far a corner may be off the grid, in pixels. Editors round to whole units, and some fonts
// make their squares overlap. With only a few corners, any font would pass the looser test.
#define STRAY_AMONG_FEW 0.02f
#define STRAY 0.08f
#define STRAY_AMONG_MANY 0.33f

enum {
    FEW_LENGTHS = 24,
    SAMPLE_GLYPHS = 12,
    MANY_LENGTHS = 200,
    MOST_LENGTHS = 2048
};

// How far each corner of some glyphs is from its glyph's first, across or down.
typedef struct Sample {
    float lengths[MOST_LENGTHS];
    float advances[SAMPLE_GLYPHS];
    int count, glyphs;
    float shortest_edge;
    bool has_curves; // or slopes
} Sample;

static void add_glyph(Sample *sample, FT_Face glyphs, FT_UInt id)
{
    const FT_Outline *outline = &glyphs->glyph->outline;
    if (!id || FT_Load_Glyph(glyphs, id, FT_LOAD_NO_SCALE) != 0 || !outline->n_points)
        return;
    sample->advances[sample->glyphs++] = (float)glyphs->glyph->metrics.horiAdvance;
    float negligible = (float)glyphs->units_per_EM / FINEST_GRID / 2;
    for (int contour = 0, first = 0; contour < outline->n_contours; contour++) {
        int last = outline->contours[contour];
        for (int i = first; i <= last && sample->count + 2 <= MOST_LENGTHS; i++) {
            FT_Vector at = outline->points[i], next = outline->points[i == last ? first : i + 1];
            float across = fabsf((float)(next.x - at.x)), down = fabsf((float)(next.y - at.y));
            sample->has_curves |= FT_CURVE_TAG(outline->tags[i]) != FT_CURVE_TAG_ON ||
                                  fminf(across, down) > negligible;
            if (fmaxf(across, down) > negligible)
                sample->shortest_edge = fminf(sample->shortest_edge, fmaxf(across, down));
            sample->lengths[sample->count++] = fabsf((float)(at.x - outline->points[0].x));
            sample->lengths[sample->count++] = fabsf((float)(at.y - outline->points[0].y));
        }
        first = last + 1;
    }
}

// The side of the grid's squares, which is near `guess`; 0 if the corners are on no such grid.
static float fit_grid(const Sample *sample, float guess)
{
    // Longer lengths tell the side more exactly, but only once it is known well enough to count
    // their squares.
    float side = guess;
    for (int reach = 2; reach <= 64; reach *= 2) {
        float units = 0, squares = 0;
        for (int i = 0; i < sample->count; i++) {
            float whole = roundf(sample->lengths[i] / side);
            units += whole <= (float)reach ? sample->lengths[i] * whole : 0;
            squares += whole <= (float)reach ? whole * whole : 0;
        }
        side = squares > 0 ? units / squares : side;
    }
    float stray = side * (sample->count < FEW_LENGTHS    ? STRAY_AMONG_FEW
                          : sample->count < MANY_LENGTHS ? STRAY
                                                         : STRAY_AMONG_MANY);
    for (int i = 0; i < sample->count; i++) {
        if (fabsf(remainderf(sample->lengths[i], side)) > stray)
            return 0;
    }
    return side;
}

// Squares that overlap look larger than they are. Advances that are whole pixels tell better.
static float side_by_advances(const Sample *sample, float side)
{
    float units = 0, squares = 0;
    for (int i = 0; i < sample->glyphs; i++) {
        units += sample->advances[i];
        squares += roundf(sample->advances[i] / side);
    }
    const float exact = squares > 0 ? units / squares : side;
    bool agrees = fabsf(exact - side) < side * STRAY;
    for (int i = 0; i < sample->glyphs; i++)
        agrees &= fabsf(remainderf(sample->advances[i], exact)) < exact * STRAY;
    return agrees ? exact : side;
}

static float grid_near(const Sample *sample, float em, float guess)
{
    const float side = fit_grid(sample, guess);
    float grid = side > 0 ? em / side : 0;
    if (grid > 0 && fabsf(grid - roundf(grid)) >= grid / 50)
        grid = em / side_by_advances(sample, side);
    if (grid < COARSEST_GRID || grid > FINEST_GRID)
        return 0;
    return fabsf(grid - roundf(grid)) < grid / 50 ? roundf(grid) : grid;
}

float hge_find_pixel_grid(FT_Face glyphs)
{
    if (!FT_IS_SCALABLE(glyphs))
        return FT_HAS_COLOR(glyphs) ? 0 : (float)glyphs->available_sizes[0].y_ppem / 64;
    Sample sample = {.shortest_edge = INFINITY};
    for (const char *letter = "AGOSagkos258"; *letter; letter++)
        add_glyph(&sample, glyphs, FT_Get_Char_Index(glyphs, (FT_ULong)*letter));
    bool has_latin = sample.glyphs > 0;
    for (FT_UInt id = 1; !has_latin && id < 256 && sample.glyphs < SAMPLE_GLYPHS; id++)
        add_glyph(&sample, glyphs, id);
    if (sample.has_curves || !isfinite(sample.shortest_edge))
        return 0;
    // The shortest edge is a pixel long, or two in a heavy font. Where squares overlap it tells
    // nothing, and each whole size is tried.
    float em = glyphs->units_per_EM, grid = grid_near(&sample, em, sample.shortest_edge);
    grid = grid > 0 ? grid : grid_near(&sample, em, sample.shortest_edge / 2);
    for (int size = 4; grid == 0 && sample.count >= MANY_LENGTHS && size <= 32; size++)
        grid = grid_near(&sample, em, em / (float)size);
    return grid;
}

// A glyph may be off the grid as a whole, often by just half a pixel. The bias sends all such
// glyphs the same way.
static FT_Pos snapped(FT_Pos position, FT_Pos lowest, float side)
{
    float squares = floorf((float)lowest / side + 0.6f) + roundf((float)(position - lowest) / side);
    return lrintf(squares * side);
}

void hge_snap_to_pixel_grid(FT_Outline *outline, float side)
{
    for (int i = 0; i < outline->n_points; i++) {
        if (FT_CURVE_TAG(outline->tags[i]) != FT_CURVE_TAG_ON)
            return;
    }
    FT_BBox box;
    FT_Outline_Get_CBox(outline, &box);
    for (int i = 0; i < outline->n_points; i++) {
        FT_Vector *point = &outline->points[i];
        *point = (FT_Vector){snapped(point->x, box.xMin, side), snapped(point->y, box.yMin, side)};
    }
}
