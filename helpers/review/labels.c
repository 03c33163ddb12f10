#include "helpers/review/labels.h"

#include "helpers/markup/marks.h"
#include "helpers/markup/spans.h"
#include "hge/base/common.h"
#include "hge/base/error.h"
#include "hge/base/utf8.h"

#include <math.h>
#include <string.h>

enum {
    MOST_LABELS = 8192, // on one surface; later ones are not seen
    MOST_PANELS = 1024
};

// x' = xx * x + xy * y + dx, and likewise for y'.
typedef struct Mapping {
    float xx, xy, dx;
    float yx, yy, dy;
} Mapping;

static const Mapping identity = {.xx = 1, .yy = 1};

// A rectangle in units of its own, and how those become pixels.
typedef struct Area {
    hgeRect rect;
    Mapping mapping;
    int id;
} Area;

typedef struct Surface {
    hgeTexture picture; // none for the screen
    Labels labels;
    ARRAY(Area) panels;
} Surface;

static Surface screen;
static ARRAY(Surface *) targets;
static Area control;
static unsigned area_count;

static hgeVector apply(const Mapping *to, hgeVector point)
{
    return (hgeVector){to->xx * point.x + to->xy * point.y + to->dx,
                       to->yx * point.x + to->yy * point.y + to->dy};
}

static Outline apply_to_outline(const Mapping *to, Outline outline)
{
    for (int i = 0; i < 4; i++)
        outline.corners[i] = apply(to, outline.corners[i]);
    return outline;
}

// Not finite if the mapping flattens everything.
static Mapping inverse_of(const Mapping *to)
{
    const float area = to->xx * to->yy - to->xy * to->yx;
    Mapping back = {to->yy / area, -to->xy / area, 0, -to->yx / area, to->xx / area, 0};
    const hgeVector shift = apply(&back, (hgeVector){to->dx, to->dy});
    back.dx = -shift.x;
    back.dy = -shift.y;
    return back;
}

// Does `first`, and then `second`.
static Mapping combined(const Mapping *first, const Mapping *second)
{
    const hgeVector shift = apply(second, (hgeVector){first->dx, first->dy});
    return (Mapping){second->xx * first->xx + second->xy * first->yx,
                     second->xx * first->xy + second->xy * first->yy,
                     shift.x,
                     second->yx * first->xx + second->yy * first->yx,
                     second->yx * first->xy + second->yy * first->yy,
                     shift.y};
}

static Mapping mapping_of(const hgeSceneView *view)
{
    return (Mapping){view->xx, view->xy, view->dx, view->yx, view->yy, view->dy};
}

Outline hge_outline_of(hgeRect rect)
{
    return (Outline){
        {{rect.x1, rect.y1}, {rect.x2, rect.y1}, {rect.x2, rect.y2}, {rect.x1, rect.y2}}};
}

hgeRect hge_outline_bounds(const Outline *outline)
{
    hgeRect bounds = {0};
    for (int i = 0; i < 4; i++)
        hgeRect_Encapsulate(&bounds, outline->corners[i].x, outline->corners[i].y);
    return bounds;
}

static bool is_finite(const Outline *outline)
{
    float sum = 0;
    for (int i = 0; i < 4; i++)
        sum += outline->corners[i].x + outline->corners[i].y;
    return isfinite(sum);
}

float hge_fit_excess(const Fit *fit)
{
    float excess = 0;
    for (const Span *span = fit->spans; span < fit->spans + 2; span++)
        excess = span->applies ? fmaxf(excess, fmaxf(span->before, span->after)) : excess;
    return excess;
}

float hge_label_visible_share(const Label *label)
{
    float least = 1;
    for (int limit = LIMIT_CLIP; limit <= LIMIT_SCREEN; limit++) {
        for (const Span *span = label->fits[limit].spans; span < label->fits[limit].spans + 2;
             span++) {
            const float size = span->room + span->before + span->after;
            if (size > 0)
                least = fminf(least, 1 - (fmaxf(span->before, 0) + fmaxf(span->after, 0)) / size);
        }
    }
    return fmaxf(least, 0);
}

static Fit fit_in(const Area *area, const Outline *outline, hgeVector anchor)
{
    const Mapping back = inverse_of(&area->mapping);
    const Outline inside = apply_to_outline(&back, *outline);
    const hgeRect text = hge_outline_bounds(&inside), rect = area->rect;
    anchor = apply(&back, anchor);
    return (Fit){
        {{true, rect.x1 - text.x1, text.x2 - rect.x2, anchor.x - rect.x1, rect.x2 - rect.x1},
         {true, rect.y1 - text.y1, text.y2 - rect.y2, anchor.y - rect.y1, rect.y2 - rect.y1}},
        apply_to_outline(&area->mapping, hge_outline_of(rect))};
}

// Measures a label against the edges and the clip of the open scene.
static void fit_in_view(Label *label, const hgeSceneView *view)
{
    const Area whole = {hgeRect_Make(0, 0, (float)view->width, (float)view->height), identity, 0};
    const Area clip = {
        hgeRect_Make((float)view->left, (float)view->top, (float)view->right, (float)view->bottom),
        identity, 0};
    Fit *edges = &label->fits[view->picture.id ? LIMIT_TARGET : LIMIT_SCREEN];
    if (hge_fit_excess(edges) <= 0) // or else an earlier target has cut it already
        *edges = fit_in(&whole, &label->outline, label->anchor);
    if (view->right - view->left < view->width || view->bottom - view->top < view->height) {
        label->fits[LIMIT_CLIP] = fit_in(&clip, &label->outline, label->anchor);
        // Lists scroll up and down behind a clip, and what that hides sticks out of nothing.
        Span *down = &label->fits[LIMIT_CLIP].spans[1];
        down->applies = false;
        if ((down->before > 0 && view->top > 0) || (down->after > 0 && view->bottom < view->height))
            label->fits[LIMIT_CONTROL].spans[1].applies =
                label->fits[LIMIT_PANEL].spans[1].applies = edges->spans[1].applies = false;
    }
}

static Surface *find_surface(hgeTexture picture)
{
    for (int i = 0; picture.id && i < targets.count; i++) {
        if (targets.items[i]->picture.id == picture.id)
            return targets.items[i];
    }
    return picture.id ? NULL : &screen;
}

static Surface *surface_for(hgeTexture picture)
{
    Surface *surface = find_surface(picture);
    if (surface)
        return surface;
    for (int i = 0; i < targets.count && !surface; i++)
        surface = hgeTexture_IsValid(targets.items[i]->picture) ? NULL : targets.items[i];
    if (!surface && (!ARRAY_RESERVE(targets, targets.count + 1) ||
                     !(surface = targets.items[targets.count] = NEW(Surface))))
        return NULL;
    targets.count += !surface->picture.id;
    surface->picture = picture;
    surface->labels.count = surface->panels.count = 0;
    return surface;
}

// Takes out the labels of frames before `frame` that touch a rectangle.
static void remove_labels(Labels *labels, hgeRect rect, uint32_t frame)
{
    int kept = 0;
    for (int i = 0; i < labels->count; i++) {
        const Label label = labels->all.items[i];
        const hgeRect bounds = hge_outline_bounds(&label.outline);
        if (label.frame < frame && hgeRect_Intersect(&bounds, &rect))
            continue;
        labels->all.items[i] = labels->all.items[kept];
        labels->all.items[kept++] = label;
    }
    labels->count = kept;
}

// Adds a copy of a label, with this text.
static void put(const hgeSceneView *view, const Label *label, const char *text)
{
    Surface *surface = is_finite(&label->outline) ? surface_for(view->picture) : NULL;
    Labels *labels = surface ? &surface->labels : NULL;
    // A game may paint over a target instead of clearing it.
    if (labels && view->picture.id)
        remove_labels(labels, hge_outline_bounds(&label->outline), view->frame);
    static bool told;
    if (labels && labels->count == MOST_LABELS)
        hge_error_once(&told, "a review sees only the first %d texts on one screen", MOST_LABELS);
    if (!labels || labels->count == MOST_LABELS ||
        (labels->count == labels->all.count && !ARRAY_PUSH(labels->all, (Label){0})))
        return;
    Label *copy = &labels->all.items[labels->count];
    Buffer memory = copy->text;
    hge_buffer_truncate(&memory, 0);
    labels->count += hge_add_unmarked(&memory, text, ICON_TEXT);
    *copy = *label;
    copy->text = memory;
    copy->frame = view->frame;
    fit_in_view(copy, view);
}

static bool holds(const Area *area, hgeVector point)
{
    const Mapping back = inverse_of(&area->mapping);
    const float slack = 0.01f;
    point = apply(&back, point);
    return area->rect.x2 > area->rect.x1 && point.x >= area->rect.x1 - slack &&
           point.x <= area->rect.x2 + slack && point.y >= area->rect.y1 && point.y <= area->rect.y2;
}

// Finds the control or the panel that a text starts in. One line is never too tall for it: a
// heading often sits on a panel's edge.
static void fit_in_holder(Label *label, const Surface *surface, const Outline *body,
                          hgeVector first_line, int lines)
{
    const Area *holder = control.id && holds(&control, first_line) ? &control : NULL;
    for (int i = surface ? surface->panels.count - 1 : -1; i >= 0 && !holder; i--)
        holder = holds(&surface->panels.items[i], first_line) ? &surface->panels.items[i] : NULL;
    if (!holder)
        return;
    Fit *fit = &label->fits[holder == &control ? LIMIT_CONTROL : LIMIT_PANEL];
    *fit = fit_in(holder, body, label->anchor);
    fit->spans[1].applies = lines > 1;
    label->holder = holder->id;
}

void hge_labels_add(const DrawnText *drawn, const Source *latest)
{
    const hgeSceneView view = hgeGfx_GetSceneView();
    if (!view.width || !drawn->ink.is_set || !drawn->lines)
        return;
    const float cosine = cosf(drawn->angle), sine = sinf(drawn->angle);
    const Mapping turn = {cosine, -sine,  drawn->x - cosine * drawn->x + sine * drawn->y,
                          sine,   cosine, drawn->y - sine * drawn->x - cosine * drawn->y};
    const Mapping scene = mapping_of(&view), to_pixels = combined(&turn, &scene);
    const hgeRect ink = drawn->ink, bounds = drawn->bounds;
    const float line_height = (bounds.y2 - bounds.y1) / (float)drawn->lines;
    // Neither a letter that leans out of its line nor a space at the end of one is an overflow.
    const Outline body = apply_to_outline(
        &to_pixels,
        hge_outline_of(hgeRect_Make(fmaxf(ink.x1, bounds.x1), fmaxf(ink.y1, bounds.y1),
                                    fminf(ink.x2, bounds.x2), fminf(ink.y2, bounds.y2))));
    const char *second = drawn->string;
    hge_utf8_next(&second);
    hge_sources_lock();
    const Clues clues = {.certain = hge_sources_note_drawn(drawn->string), .latest = latest};
    hge_sources_unlock();
    Label label = {.clues = clues,
                   .font = drawn->font,
                   .outline = apply_to_outline(&to_pixels, hge_outline_of(ink)),
                   .anchor = apply(&scene, (hgeVector){drawn->x, drawn->y}),
                   .width = (bounds.x2 - bounds.x1) * hypotf(view.xx, view.yx),
                   .line_height = fabsf(line_height) * hypotf(view.xy, view.yy),
                   .color = drawn->color,
                   .revealed = drawn->revealed,
                   .missing = hge_has_unknown_icon(drawn->string) ? UNKNOWN_ICON : drawn->missing,
                   .borrowed = drawn->borrowed,
                   .is_one_character = !*second};
    if (drawn->box.is_set) {
        Fit *fit = &label.fits[LIMIT_BOX];
        *fit = fit_in(&(Area){drawn->box, to_pixels, 0}, &body, label.anchor);
        fit->spans[0].applies = fit->spans[0].room > 0;
        // Games often give one line a box that is a little lower than their font.
        fit->spans[1].applies = fit->spans[1].room > 0 &&
                                (drawn->lines > 1 || fit->spans[1].room < line_height * 0.75f);
    }
    const float x = drawn->box.is_set ? (drawn->box.x1 + drawn->box.x2) / 2 : drawn->x;
    fit_in_holder(&label, find_surface(view.picture), &body,
                  apply(&to_pixels, (hgeVector){x, bounds.y1 + line_height / 2}), drawn->lines);
    put(&view, &label, drawn->string);
}

static Area area_in_view(hgeRect rect, const hgeSceneView *view)
{
    return (Area){rect, mapping_of(view), (int)(area_count++ % INT32_MAX) + 1};
}

void hge_labels_add_panel(hgeRect rect)
{
    const hgeSceneView view = hgeGfx_GetSceneView();
    Surface *surface = view.width ? surface_for(view.picture) : NULL;
    if (surface && surface->panels.count == MOST_PANELS)
        surface->panels.count = 0;
    if (surface)
        (void)ARRAY_PUSH(surface->panels, area_in_view(rect, &view));
}

void hge_labels_set_control(const hgeRect *rect)
{
    const hgeSceneView view = hgeGfx_GetSceneView();
    control = rect ? area_in_view(*rect, &view) : (Area){0};
}

void hge_labels_clear(void)
{
    const hgeSceneView view = hgeGfx_GetSceneView();
    Surface *surface = find_surface(view.picture);
    if (!surface)
        return;
    if (view.right - view.left == view.width && view.bottom - view.top == view.height)
        surface->labels.count = surface->panels.count = 0;
    remove_labels(
        &surface->labels,
        hgeRect_Make((float)view.left, (float)view.top, (float)view.right, (float)view.bottom),
        UINT32_MAX);
}

// The middle of what is left of a label on its target.
static hgeVector middle_on(hgeTexture picture, const Label *label)
{
    const hgeRect bounds = hge_outline_bounds(&label->outline);
    return (hgeVector){
        (fmaxf(bounds.x1, 0) + fminf(bounds.x2, (float)hgeTexture_GetWidth(picture))) / 2,
        (fmaxf(bounds.y1, 0) + fminf(bounds.y2, (float)hgeTexture_GetHeight(picture))) / 2};
}

void hge_labels_carry(hgeTexture picture, const WitnessedCorner corners[3])
{
    const Surface *from = picture.id ? find_surface(picture) : NULL;
    if (!from || !from->labels.count)
        return;
    // Each maps the triangle (0, 0), (1, 0), (0, 1) to this one.
    const WitnessedCorner *a = corners, *b = corners + 1, *c = corners + 2;
    const Mapping texels = {b->u - a->u, c->u - a->u, a->u, b->v - a->v, c->v - a->v, a->v},
                  pixels = {b->x - a->x, c->x - a->x, a->x, b->y - a->y, c->y - a->y, a->y};
    const Mapping to_triangle = inverse_of(&texels), onward = combined(&to_triangle, &pixels);
    const hgeSceneView view = hgeGfx_GetSceneView();
    for (int i = 0; i < from->labels.count; i++) {
        Label label = from->labels.all.items[i];
        // The nudge keeps a label that is right on a quad's diagonal out of one of its halves.
        const hgeVector middle = hgeVector_Add(middle_on(picture, &label), (hgeVector){0.0137f, 0}),
                        share = apply(&to_triangle, middle);
        if (!(share.x >= 0 && share.y >= 0 && share.x + share.y <= 1))
            continue;
        label.outline = apply_to_outline(&onward, label.outline);
        label.anchor = apply(&onward, label.anchor);
        label.width *= hypotf(onward.xx, onward.yx);
        label.line_height *= hypotf(onward.xy, onward.yy);
        for (Fit *fit = label.fits; fit < label.fits + LIMIT_COUNT; fit++)
            fit->outline = apply_to_outline(&onward, fit->outline);
        put(&view, &label, hge_buffer_text(&label.text));
    }
}

Labels *hge_screen_labels(void)
{
    return &screen.labels;
}
