// Walking the tree: groups, references, viewports, clips and masks.
#include "hge/image/svg/draw.h"

enum {
    STEPS_FOR_AN_ELEMENT = 100
};

static void clip_to_bounds(const Scope *scope, Layer *layer, Bounds bounds)
{
    Layer mask = hge_svg_layer_make(scope->svg, layer->drawn);
    Scope on_mask = *scope;
    on_mask.layer = &mask;
    Path path = {.svg = scope->svg};
    if (has_area(bounds))
        hge_svg_path_add_bounds(&path, bounds);
    hge_svg_fill(&on_mask, &path, (FillRule){0}, &(Paint){.color = BLACK, .opacity = 1});
    hge_svg_layer_mask(scope->svg, layer, &mask, false);
    hge_svg_layer_free(scope->svg, &mask);
    ARRAY_FREE(path.points);
}

// Whether the element can be entered: it must not be inside itself, or too deep.
static bool may_open(const Scope *scope)
{
    Svg *svg = scope->svg;
    if (scope->depth > MOST_NESTING && !svg->failed) {
        hge_error_at(scope->element->place,
                     "with what refers to it, this is nested deeper than the limit of %d",
                     MOST_NESTING);
        svg->failed = true;
    }
    if (scope->element->is_open)
        hge_svg_mention(svg, scope->element, "this refers to itself, which is ignored");
    return !scope->element->is_open && hge_svg_spend(svg, STEPS_FOR_AN_ELEMENT);
}

// The element of this `kind` that a property such as clip-path names, or NULL.
static Element *find_effect(const Scope *scope, const char *property, const char *kind)
{
    const char *text = hge_svg_own(scope, property);
    if (!text || !*text || same(text, "none"))
        return NULL;
    Scope effect = hge_svg_refer(scope, hge_svg_find(scope->svg, text));
    if (effect.element && same(effect.element->name, kind) &&
        strchr(text, '(') == strrchr(text, '('))
        return may_open(&effect) ? effect.element : NULL;
    hge_svg_mention(scope->svg, scope->element,
                    "the %s '%.60s' is not one <%s> of this file, and is ignored", property, text,
                    kind);
    return NULL;
}

// Hides the parts of `layer` that are outside the element's clip path, or dark in its mask.
static void apply_mask(const Scope *user, bool is_clip, Bounds bounds, Layer *layer)
{
    Element *element =
        is_clip ? find_effect(user, "clip-path", "clipPath") : find_effect(user, "mask", "mask");
    if (!element || !area_size(layer->drawn))
        return;
    Layer mask = hge_svg_layer_make(user->svg, layer->drawn);
    Scope scope = hge_svg_refer(user, element), content = scope;
    content.layer = &mask;
    content.is_clip = is_clip;
    if (is_clip)
        content.to_pixels = combined(content.to_pixels,
                                     hge_svg_transform(&scope, hge_svg_own(&scope, "transform")));
    if (same(hge_svg_own(&scope, is_clip ? "clipPathUnits" : "maskContentUnits"),
             "objectBoundingBox"))
        content.to_pixels = combined(content.to_pixels, onto(bounds));
    element->is_open = true;
    hge_svg_draw_children(&content);
    if (!is_clip)
        clip_to_bounds(&scope, &mask, hge_svg_region(&scope, "maskUnits", bounds));
    hge_svg_layer_mask(user->svg, layer, &mask,
                       !is_clip && !same(hge_svg_own(&scope, "mask-type"), "alpha"));
    hge_svg_layer_free(user->svg, &mask);
    apply_mask(&scope, is_clip, bounds, layer); // it may have one of its own
    element->is_open = false;
}

// Editors put what only they can read first in a <switch>, and ask for their own extension.
static bool meets_conditions(const Element *element)
{
    const char *languages = hge_svg_get(element, "systemLanguage");
    return !hge_svg_get(element, "requiredExtensions") && (!languages || strstr(languages, "en"));
}

Bounds hge_svg_draw_children(const Scope *scope)
{
    Bounds bounds = NO_BOUNDS;
    for (Element *child = scope->element->first; child && hge_svg_spend(scope->svg, 1);
         child = child->next) {
        if (strchr(child->name, ':') || !meets_conditions(child))
            continue;
        Scope inner = hge_svg_enter(scope, child);
        bounds = including_bounds(bounds, hge_svg_draw(&inner), IDENTITY);
        if (same(scope->element->name, "switch") && !same(child->name, "title") &&
            !same(child->name, "desc"))
            break;
    }
    return bounds;
}

// The rectangle of an <svg> or <symbol>. A <use> may give its size.
static Bounds viewport_frame(const Scope *scope)
{
    if (!scope->element->parent) // hge_decode_svg() has sized it
        return (Bounds){0, 0, scope->viewport.x, scope->viewport.y};
    const Scope *sizer =
        scope->outer && same(scope->outer->element->name, "use") ? scope->outer : scope;
    double x = own_length(scope, "x", ACROSS, 0), y = own_length(scope, "y", DOWN, 0);
    return (Bounds){x, y,
                    x + own_length(sizer, "width", ACROSS,
                                   own_length(scope, "width", ACROSS, scope->viewport.x)),
                    y + own_length(sizer, "height", DOWN,
                                   own_length(scope, "height", DOWN, scope->viewport.y))};
}

static bool covers_layer(const Scope *scope, Bounds frame)
{
    Area area = scope->layer->area;
    Bounds layer = including_bounds(
        NO_BOUNDS,
        (Bounds){area.left + 0.01, area.top + 0.01, area.right - 0.01, area.bottom - 0.01},
        inverted(scope->to_pixels));
    return layer.left >= frame.left && layer.top >= frame.top && layer.right <= frame.right &&
           layer.bottom <= frame.bottom;
}

static Bounds draw_viewport(const Scope *scope)
{
    Bounds frame = viewport_frame(scope), view = hge_svg_view_box(hge_svg_own(scope, "viewBox"));
    if (!has_area(frame))
        return NO_BOUNDS;
    Matrix fit = has_area(view)
                     ? hge_svg_fit(view, frame, hge_svg_own(scope, "preserveAspectRatio"))
                     : translation(frame.left, frame.top);
    Scope inner = hge_svg_enter(scope, scope->element);
    inner.to_pixels = combined(scope->to_pixels, fit);
    inner.viewport =
        (Point){onto(has_area(view) ? view : frame).a, onto(has_area(view) ? view : frame).d};
    const char *overflow = scope->element->parent ? hge_svg_own(scope, "overflow") : NULL;
    if (same(overflow, "visible") || same(overflow, "auto") || covers_layer(scope, frame))
        return including_bounds(NO_BOUNDS, hge_svg_draw_children(&inner), fit);
    Layer layer = hge_svg_layer_make(
        scope->svg,
        hge_svg_area_of(including_bounds(NO_BOUNDS, frame, scope->to_pixels), scope->layer->area));
    inner.layer = &layer;
    Bounds bounds = hge_svg_draw_children(&inner);
    clip_to_bounds(scope, &layer, frame);
    hge_svg_layer_merge(scope->svg, scope->layer, &layer, 1, NORMAL);
    hge_svg_layer_free(scope->svg, &layer);
    return including_bounds(NO_BOUNDS, bounds, fit);
}

static Bounds draw_use(const Scope *scope)
{
    const char *href = hge_svg_own(scope, "href");
    Scope inner = hge_svg_enter(scope, hge_svg_find(scope->svg, href));
    if (inner.element)
        return hge_svg_draw(&inner);
    hge_svg_mention(scope->svg, scope->element, "'%.60s' is not in this file, and is not drawn",
                    href ? href : "");
    return NO_BOUNDS;
}

static bool is_among(const char *name, const char *names)
{
    size_t length = strlen(name);
    for (const char *at = names; length && (at = strstr(at, name)); at++) {
        if (at[-1] == ' ' && at[length] == ' ')
            return true;
    }
    return false;
}

// Definitions, which are drawn only where they are referred to, and notes.
static bool is_unseen(const Scope *scope)
{
    const char *name = scope->element->name;
    if (same(name, "symbol"))
        return !scope->outer || !same(scope->outer->element->name, "use");
    return same(hge_svg_own(scope, "display"), "none") ||
           is_among(name,
                    " defs style title desc metadata script linearGradient radialGradient pattern "
                    "clipPath mask filter marker font font-face view color-profile cursor stop "
                    "meshgradient hatch solidcolor set animate animateTransform animateMotion ");
}

static Bounds draw_content(const Scope *scope)
{
    const char *name = scope->element->name;
    Bounds bounds = NO_BOUNDS;
    if (hge_svg_draw_shape(scope, &bounds))
        return bounds;
    if (is_among(name, " g a switch "))
        return hge_svg_draw_children(scope);
    if (is_among(name, " svg symbol "))
        return draw_viewport(scope);
    if (same(name, "use"))
        return draw_use(scope);
    if (same(name, "image"))
        return hge_svg_draw_image(scope);
    if (is_among(name, " text flowRoot "))
        hge_svg_mention(scope->svg, scope->element,
                        "text is not drawn; convert it to outlines (paths) before exporting");
    else
        hge_svg_mention(scope->svg, scope->element, "<%.40s> is not drawn", name);
    return bounds;
}

// A filter can move or blur into view what lies outside, so its layer has a margin.
static Area with_margin(Area area)
{
    int margin = min_int(max_int(area.right - area.left, area.bottom - area.top) / 2, 512);
    return (Area){area.left - margin, area.top - margin, area.right + margin, area.bottom + margin};
}

static Bounds draw_with_effects(const Scope *scope)
{
    Svg *svg = scope->svg;
    const bool paints = !scope->is_clip;
    float opacity = paints ? hge_svg_fraction(scope, hge_svg_own(scope, "opacity"), 1) : 1;
    BlendMode mode = hge_svg_blend_mode(svg, scope->element,
                                        paints ? hge_svg_own(scope, "mix-blend-mode") : NULL);
    Scope filter = hge_svg_refer(scope, paints ? find_effect(scope, "filter", "filter") : NULL);
    if (opacity >= 1 && mode == NORMAL && !filter.element &&
        !find_effect(scope, "clip-path", "clipPath") && !find_effect(scope, "mask", "mask") &&
        !same(hge_svg_own(scope, "isolation"), "isolate"))
        return draw_content(scope);

    Layer layer = hge_svg_layer_make(svg, filter.element ? with_margin(scope->layer->area)
                                                         : scope->layer->area);
    Scope on_layer = *scope;
    on_layer.layer = &layer;
    Bounds bounds = draw_content(&on_layer);
    if (filter.element)
        hge_svg_apply_filter(&filter, bounds, &layer);
    layer.drawn = overlap(layer.drawn, scope->layer->area);
    apply_mask(scope, true, bounds, &layer);
    if (paints)
        apply_mask(scope, false, bounds, &layer);
    hge_svg_layer_merge(svg, scope->layer, &layer, opacity, mode);
    hge_svg_layer_free(svg, &layer);
    return bounds;
}

static Matrix read_transform(const Scope *scope)
{
    const char *text = hge_svg_own(scope, "transform"),
               *origin = hge_svg_own(scope, "transform-origin");
    Matrix transform = hge_svg_transform(scope, text);
    if (text && origin && origin[strspn(origin, "0.px ")])
        hge_svg_mention(scope->svg, scope->element, "transform-origin is ignored");
    if (same(scope->element->name, "use"))
        transform = combined(transform, translation(own_length(scope, "x", ACROSS, 0),
                                                    own_length(scope, "y", DOWN, 0)));
    return transform;
}

Bounds hge_svg_draw(const Scope *outer)
{
    if (is_unseen(outer) || !may_open(outer))
        return NO_BOUNDS;
    Matrix transform = read_transform(outer);
    Scope scope = *outer;
    scope.to_pixels = combined(scope.to_pixels, transform);
    scope.element->is_open = true;
    Bounds bounds = draw_with_effects(&scope);
    scope.element->is_open = false;
    return including_bounds(NO_BOUNDS, bounds, transform);
}
