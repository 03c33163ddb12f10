// Fills, a strip at a time: which pixels are open, then their texels, then laying those down.
// Each ALWAYS_INLINE function with constant arguments becomes a loop without their branches.
#include "hge/gfx/cpu/floats.h"
#include "hge/gfx/cpu/sample_kernel.h"

enum {
    // Wider shapes start at a whole vector, as a load across two cache lines costs more.
    LEAST_ALIGNED_WIDTH = 8 * LANES,
    // Finding what is open is a long chain. A processor overlaps those of several strips.
    STRIPS_AT_ONCE = 8,
};

typedef double Doubles __attribute__((vector_size(LANES * 8)));

// As slant_row(). A float holds every row that matters exactly.
ALWAYS_INLINE Floats slant_rows(const Slant *slant, int x)
{
    static const double numbers[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    Doubles columns;
    memcpy(&columns, numbers, sizeof columns);
    const Doubles rounded = slant->y + (columns + (x - slant->x)) * slant->slope + TO_WHOLE;
    return __builtin_convertvector(rounded - TO_WHOLE, Floats);
}

// Which of a strip's pixels are within the outline and not hidden.
ALWAYS_INLINE Words find_open(const Canvas *canvas, const Outline *outline, int x)
{
    const Box box = outline->box;
    const Words columns = lane_numbers() + (uint32_t)(x - box.left);
    const Words shown = (Words)(columns < (uint32_t)(box.right - box.left)) & ~hidden_at(canvas, x);
    if (outline_is_box(outline))
        return shown & row_bits(box.top - canvas->top, box.bottom - box.top);
    Floats top = all((float)box.top), bottom = all((float)box.bottom);
    for (int i = 0; i < outline->counts[TOPS]; i++)
        top = max_floats(top, slant_rows(&outline->slants[TOPS][i], x));
    for (int i = 0; i < outline->counts[BOTTOMS]; i++)
        bottom = min_floats(bottom, slant_rows(&outline->slants[BOTTOMS][i], x));
    if (outline->radius > 0) {
        const Floats across =
            floats_from((Ints)lane_numbers()) + ((float)x + 0.5f - outline->middle_x);
        const Floats down =
            square_roots(max_floats(outline->radius * outline->radius - across * across, all(0)));
        top = max_floats(top, outline->middle_y + 0.5f - down);
        bottom = min_floats(bottom, outline->middle_y + 0.5f + down);
    }
    const Ints first = ints_from(min_floats(top, all((float)box.bottom))),
               end = ints_from(max_floats(bottom, all((float)box.top)));
    return shown & (Words)(first < end) & splat(~0u) << (Words)first % BAND_ROWS &
           splat(~0u) >> -(Words)end % BAND_ROWS;
}

// What is worked out once for a shape's part of a band.
typedef struct Plan {
    CopyPlan fine, coarse;
    Colors tint;
    bool has_texture, is_tinted, may_replace;
} Plan;

ALWAYS_INLINE void plan_copy(CopyPlan *plan, const Sampler *sampler, Box box, bool filtered)
{
    plan->sampler = sampler;
    plan->top = box.top & -BAND_ROWS;
    plan->filtered = filtered;
    plan->visible_bits = 0;
    plan->is_wide = box.right - box.left >= LEAST_ALIGNED_WIDTH;
    plan->is_upright = sampler->u.plane.dy == 0 && sampler->v.plane.dx == 0;
    if (plan->is_upright)
        KERNEL(plan_upright)(plan, box);
    else
        KERNEL(plan_turned)(plan);
}

ALWAYS_INLINE void plan_fill(Plan *plan, const Fill *fill)
{
    const uint32_t color = fill->color;
    plan->tint = weights_of(unpack(splat(fill->premultiplied ? premultiplied_tint(color) : color)));
    plan->is_tinted = color != 0xFFFFFFFF;
    plan->may_replace = color >= 0xFF000000 && !fill->additive;
    plan->has_texture = fill->sampling == SAMPLE_NEAREST || fill->sampling == SAMPLE_LINEAR;
    if (!plan->has_texture)
        return;
    plan_copy(&plan->fine, &fill->fine, fill->outline.box, fill->sampling == SAMPLE_LINEAR);
    if (fill->coarse_weight)
        plan_copy(&plan->coarse, &fill->coarse, fill->outline.box, true);
    else // a premultiplied texel with no alpha can still add light
        plan->fine.visible_bits = fill->premultiplied ? 0xFFFFFFFF : 0xFF000000;
}

ALWAYS_INLINE void sample_copy(const CopyPlan *plan, Sampled *strip)
{
    if (plan->is_upright)
        KERNEL(sample_upright)(plan, strip);
    else
        KERNEL(sample_turned)(plan, strip);
}

NEVER_INLINE static void mix_in_coarse(const CopyPlan *plan, int weight, Sampled *strip)
{
    Sampled coarse;
    coarse.open = strip->open;
    coarse.rows = strip->rows;
    coarse.x = strip->x;
    coarse.pixels = strip->pixels;
    coarse.pitch = strip->pitch;
    sample_copy(plan, &coarse);
    for (int row = first_row(strip->rows), last = last_row(strip->rows); row <= last; row++)
        strip->texels[row] =
            pack(mix(unpack(strip->texels[row]), unpack(coarse.texels[row]), splat_short(weight)));
    strip->common &= coarse.common;
}

ALWAYS_INLINE void sample(const Plan *plan, const Fill *fill, int top, Sampled *strip)
{
    if (plan->has_texture) {
        sample_copy(&plan->fine, strip);
        if (fill->coarse_weight)
            mix_in_coarse(&plan->coarse, fill->coarse_weight, strip);
    } else if (fill->sampling != SAMPLE_NONE) {
        KERNEL(sample_round)(fill, top, strip);
    }
}

// From the last row up, so that each row's bits come to the top of their lanes in turn.
ALWAYS_INLINE void lay_rows(const Canvas *canvas, const Sampled *sampled, const Colors *tints,
                            bool is_tinted, Outlet outlet)
{
    const Colors weights = *tints;
    const int first = first_row(sampled->rows), last = last_row(sampled->rows);
    Strip strip = strip_start(canvas, sampled->x, sampled->open, outlet);
    Words open = strip.open << (31 - last), bit = splat(1u << last);
    uint32_t *pixels = strip.pixels + last * strip.pitch;
    for (int row = last; row >= first; row--, pixels -= strip.pitch, open += open, bit >>= 1) {
        const Ints mask = (Ints)open >> 31;
        Words packed = sampled->texels[row] & (outlet.replaces ? splat(~0u) : (Words)mask);
        const Colors source = is_tinted ? tint(unpack(packed), weights) : unpack(packed);
        packed = is_tinted ? pack(source) : packed;
        if (outlet.replaces)
            store_where(pixels, mask, packed);
        else if (outlet.laying == LAY_COVERING)
            strip_cover(&strip, pixels, bit, packed, outlet.premultiplied);
        else
            store(pixels, blended_packed(load(pixels), source, packed, outlet));
    }
    if (outlet.replaces)
        strip.covered = strip.open & sampled->rows;
    strip_finish(&strip, canvas, sampled->x, outlet);
}

ALWAYS_INLINE void lay_tinted(const Canvas *canvas, const Plan *plan, const Sampled *strip,
                              Outlet outlet)
{
    if (plan->is_tinted)
        lay_rows(canvas, strip, &plan->tint, true, outlet);
    else
        lay_rows(canvas, strip, &plan->tint, false, outlet);
}

ALWAYS_INLINE void lay_in_form(const Canvas *canvas, const Plan *plan, const Fill *fill,
                               const Sampled *strip, Laying laying)
{
    if (laying != LAY_ADDED && plan->may_replace && !any_lane(strip->common < 0xFF000000))
        lay_tinted(canvas, plan, strip, (Outlet){laying, .replaces = true});
    else if (fill->premultiplied)
        lay_tinted(canvas, plan, strip, (Outlet){laying, .premultiplied = true});
    else
        lay_tinted(canvas, plan, strip, (Outlet){laying, .premultiplied = false});
}

ALWAYS_INLINE void lay(const Canvas *canvas, const Plan *plan, const Fill *fill,
                       const Sampled *strip)
{
    if (fill->extras)
        KERNEL(lay_with_extras)(canvas, fill, strip);
    else if (canvas->edges)
        lay_in_form(canvas, plan, fill, strip, LAY_COVERING);
    else if (fill->additive)
        lay_in_form(canvas, plan, fill, strip, LAY_ADDED);
    else
        lay_in_form(canvas, plan, fill, strip, LAY_OVER);
}

NEVER_INLINE static void fill_strips(const Canvas *canvas, const Fill *fill)
{
    const Box box = fill->outline.box;
    Plan plan;
    plan_fill(&plan, fill);
    Sampled strip;
    if (fill->sampling == SAMPLE_NONE) {
        for (int y = box.top; y < box.bottom; y++)
            strip.texels[y - canvas->top] = splat(fill->color);
        strip.common = splat(fill->color);
        plan.is_tinted = false;
    }
    const bool aligns = box.right - box.left >= LEAST_ALIGNED_WIDTH && !canvas->first_hidden;
    for (int left = aligns ? box.left & -LANES : box.left; left < box.right;) {
        Words open[STRIPS_AT_ONCE];
        uint32_t rows[STRIPS_AT_ONCE];
        const int count = min_int((box.right - left + LANES - 1) / LANES, STRIPS_AT_ONCE);
        for (int i = 0; i < count; i++)
            rows[i] = any_bits(open[i] = find_open(canvas, &fill->outline, left + i * LANES));
        for (int i = 0; i < count; i++, left += LANES) {
            strip.open = open[i];
            strip.rows = rows[i];
            strip.x = left;
            strip.pixels = canvas->pixels + left;
            strip.pitch = canvas->pitch;
            if (!strip.rows)
                continue;
            fetch_ahead(canvas->ahead);
            sample(&plan, fill, canvas->top, &strip);
            if (strip.rows)
                lay(canvas, &plan, fill, &strip);
        }
    }
}

void KERNEL(fill)(const Canvas *canvas, const Fill *fill)
{
    if (fill->sampling == SAMPLE_ARCS && outline_is_box(&fill->outline) && !canvas->hidden &&
        !fill->extras)
        KERNEL(fill_arcs)(canvas, fill);
    else
        fill_strips(canvas, fill);
}
