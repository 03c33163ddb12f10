// The coverage of round boxes. See RoundBox and Arc.
#include "hge/gfx/cpu/floats.h"
#include "hge/gfx/cpu/sample_kernel.h"

ALWAYS_INLINE Floats distances_past(Words coordinates, float inner)
{
    return magnitudes(floats_from((Ints)coordinates) * (1.0f / (1 << ROUND_FRACTION_BITS))) - inner;
}

ALWAYS_INLINE Words white(Shorts levels)
{
    return pack((Colors){levels, levels});
}

static void sample_distances(const RoundBox *shared, int top, Sampled *strip)
{
    const RoundBox box = *shared;
    const Words first_x = plane_lanes(&box.x, strip->x, top),
                first_y = plane_lanes(&box.y, strip->x, top);
    // Between the corners of an upright box with no hole, all rows are alike.
    const float deep = min_float(box.reach - 1, 0);
    const bool has_like_rows =
        !box.x.dy && !box.y.dx && box.line_width >= box.reach + box.inner_x + box.inner_y + 1;
    bool was_deep = false;
    strip->common = splat(~0u);
    for (int row = first_row(strip->rows), last = last_row(strip->rows); row <= last; row++) {
        const Floats down = distances_past(first_y + (uint32_t)row * box.y.dy, box.inner_y);
        const bool is_deep = has_like_rows && down[0] < deep, is_alike = is_deep && was_deep;
        was_deep = is_deep;
        if (is_alike) {
            strip->texels[row] = strip->texels[row - 1];
            continue;
        }
        const Floats across = distances_past(first_x + (uint32_t)row * box.x.dy, box.inner_x);
        const Floats out_x = max_floats(across, all(0)), out_y = max_floats(down, all(0));
        const Floats depth = box.reach - (square_roots(out_x * out_x + out_y * out_y) +
                                          min_floats(max_floats(across, down), all(0)));
        const Floats coverage = clamped(depth, 0, 1) - clamped(depth - box.line_width, 0, 1);
        strip->common &= strip->texels[row] =
            white(paired((Words)ints_from(coverage * 255 + 0.5f)));
    }
}

// What a column or a row takes off an arc's weight.
ALWAYS_INLINE Words arc_losses(const Arc *arc, Words coordinates, float inner)
{
    const Floats out = max_floats(distances_past(coordinates, inner), all(0));
    return (Words)ints_from(min_floats(out * out * arc->slope, all(MOST_ARC_LOSS)));
}

typedef struct ArcLanes {
    _Alignas(Words) uint32_t rows[BAND_ROWS]; // their losses
    Words columns;                            // the weight, less theirs
    Shorts bend, straight;
} ArcLanes;

ALWAYS_INLINE void plan_rows(ArcLanes *lanes, const RoundBox *box, const Arc *arc, int top)
{
    const Words steps = lane_numbers() * box->y.dy;
    for (int row = 0; row < BAND_ROWS; row += LANES)
        store(lanes->rows + row,
              arc_losses(arc, plane_at(&box->y, 0, top + row) + steps, box->inner_y));
    lanes->bend = splat_short(arc->bend);
    lanes->straight = splat_short(255 - arc->bend);
}

ALWAYS_INLINE void plan_columns(ArcLanes *lanes, const RoundBox *box, const Arc *arc, int x)
{
    lanes->columns =
        (uint32_t)arc->weight - arc_losses(arc, plane_lanes(&box->x, x, 0), box->inner_x);
}

ALWAYS_INLINE Shorts arc_levels(const ArcLanes *lanes, int row)
{
    const Shorts weight = paired_bits(held(lanes->columns - lanes->rows[row], 0, FULL_WEIGHT), 0);
    return scale(lanes->straight + scale(lanes->bend, weight), weight);
}

ALWAYS_INLINE Shorts ring_levels(const ArcLanes arcs[2], int row, bool is_ring)
{
    const Shorts outer = arc_levels(&arcs[0], row);
    return is_ring ? outer - min_shorts(arc_levels(&arcs[1], row), outer) : outer;
}

ALWAYS_INLINE void sample_arcs(const RoundBox *box, int top, Sampled *strip, bool is_ring)
{
    ArcLanes arcs[2];
    for (int i = 0; i <= is_ring; i++) {
        plan_rows(&arcs[i], box, &box->arcs[i], top);
        plan_columns(&arcs[i], box, &box->arcs[i], strip->x);
    }
    Words common = splat(~0u);
    for (int row = first_row(strip->rows), last = last_row(strip->rows); row <= last; row++)
        common &= strip->texels[row] = white(ring_levels(arcs, row, is_ring));
    strip->common = common;
}

void KERNEL(sample_round)(const Fill *fill, int top, Sampled *strip)
{
    if (fill->sampling == SAMPLE_ROUND)
        sample_distances(&fill->round, top, strip);
    else if (fill->round.is_ring)
        sample_arcs(&fill->round, top, strip, true);
    else
        sample_arcs(&fill->round, top, strip, false);
}

// The rows in which some lane is inside the arc. The columns' weights rise and then fall, so unless
// the middle is among them, the greatest is at an end.
ALWAYS_INLINE uint32_t rows_inside(const ArcLanes *arc, const Plane *across, int x)
{
    const int32_t left = (int32_t)plane_at(across, x, 0),
                  right = (int32_t)plane_at(across, x + LANES - 1, 0);
    const int32_t at_ends = max_int((int32_t)arc->columns[0], (int32_t)arc->columns[LANES - 1]);
    const int32_t greatest = (left ^ right) < 0 ? INT32_MAX : at_ends;
    uint32_t rows = 0;
    for (int row = 0; row < BAND_ROWS; row += LANES)
        rows |= lane_bits((Ints)load(arc->rows + row) < greatest) << row;
    return rows;
}

ALWAYS_INLINE void lay_arcs(const Canvas *canvas, const Fill *fill, bool is_ring, bool additive)
{
    const RoundBox *round = &fill->round;
    const Box box = fill->outline.box;
    const ptrdiff_t pitch = canvas->pitch;
    const uint32_t all_rows = row_bits(box.top - canvas->top, box.bottom - box.top);
    const Colors weights = weights_of(unpack(splat(premultiplied_tint(fill->color))));
    ArcLanes arcs[2];
    for (int i = 0; i <= is_ring; i++)
        plan_rows(&arcs[i], round, &round->arcs[i], canvas->top);
    for (int x = box.left; x < box.right; x += LANES) {
        for (int i = 0; i <= is_ring; i++)
            plan_columns(&arcs[i], round, &round->arcs[i], x);
        const uint32_t rows = all_rows & rows_inside(&arcs[0], &round->x, x);
        if (!rows)
            continue;
        fetch_ahead(canvas->ahead);
        arcs[0].columns &= first_lanes(box.right - x);
        int row = first_row(rows);
        uint32_t *pixels = canvas->pixels + row * pitch + x;
        for (const int last = last_row(rows); row <= last; row++, pixels += pitch) {
            const Shorts levels = ring_levels(arcs, row, is_ring);
            store(pixels,
                  blended_premultiplied(load(pixels), tint((Colors){levels, levels}, weights),
                                        splat(~0u), additive));
        }
    }
}

void KERNEL(fill_arcs)(const Canvas *canvas, const Fill *fill)
{
    if (fill->round.is_ring)
        fill->additive ? lay_arcs(canvas, fill, true, true) : lay_arcs(canvas, fill, true, false);
    else
        fill->additive ? lay_arcs(canvas, fill, false, true) : lay_arcs(canvas, fill, false, false);
}
