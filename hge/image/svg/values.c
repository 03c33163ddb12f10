#include "hge/image/svg/values.h"

#include "hge/base/common.h"
#include "hge/base/number.h"
#include "hge/base/utf8.h"

Scope hge_svg_enter(const Scope *outer, Element *element)
{
    Scope scope = *outer;
    scope.element = element;
    scope.outer = outer;
    scope.depth++;
    return scope;
}

Scope hge_svg_refer(const Scope *user, Element *element)
{
    Scope scope = hge_svg_enter(user, element);
    scope.outer = NULL;
    return scope;
}

static const char *look_up(const Scope *scope, const char *name, bool inherits)
{
    for (const Element *element = scope->element; element;) {
        const char *value = hge_svg_get(element, name);
        scope->svg->steps_left -= value ? 1 + (int64_t)strlen(value) / 4 : 1;
        if (value ? !same(value, "inherit") : !inherits)
            return value;
        if (scope->outer)
            element = (scope = scope->outer)->element;
        else
            element = element->parent;
    }
    return NULL;
}

const char *hge_svg_own(const Scope *scope, const char *name)
{
    return look_up(scope, name, false);
}

const char *hge_svg_inherited(const Scope *scope, const char *name)
{
    return look_up(scope, name, true);
}

void hge_svg_mention_value(const Scope *scope, const char *text)
{
    if (*text)
        hge_svg_mention(scope->svg, scope->element, "'%.60s' cannot be read, and is ignored", text);
}

bool hge_svg_next_number(const char **text, double *number)
{
    const char *at = *text + strspn(*text, SPACES ",");
    if (!hge_parse_number(&at, number))
        return false;
    *text = at;
    return true;
}

bool hge_svg_next_length(const Scope *scope, const char **text, Axis axis, double *length)
{
    static const struct {
        const char *name;
        double pixels;
    } units[] = {{"px", 1},  {"pt", 96.0 / 72}, {"pc", 16},  {"mm", 96 / 25.4}, {"cm", 96 / 2.54},
                 {"in", 96}, {"em", 16},        {"rem", 16}, {"ex", 8}};
    if (!hge_svg_next_number(text, length))
        return false;
    if (**text == '%') {
        Point size = scope->viewport;
        *length *= (axis == DIAGONAL ? hypot(size.x, size.y) / sqrt(2)
                                     : (axis == DOWN ? size.y : size.x)) /
                   100;
        ++*text;
    }
    for (int i = 0; **text && i < COUNT_OF(units); i++) {
        const char *rest = hge_after_prefix(*text, units[i].name);
        if (rest) {
            *length *= units[i].pixels;
            *text = rest;
        }
    }
    return true;
}

double hge_svg_length(const Scope *scope, const char *text, Axis axis, double fallback)
{
    double length;
    const char *at = text;
    if (!text || same(text, "auto") || same(text, "none"))
        return fallback;
    if (hge_svg_next_length(scope, &at, axis, &length) && !*at)
        return length;
    hge_svg_mention_value(scope, text);
    return fallback;
}

float hge_svg_fraction(const Scope *scope, const char *text, float fallback)
{
    Scope unit = *scope;
    unit.viewport = (Point){1, 1};
    return (float)clamp_double(hge_svg_length(&unit, text, ACROSS, (double)fallback), 0, 1);
}

static bool make_step(const char *name, const double *v, int count, Matrix *step)
{
    if (hge_after_prefix(name, "matrix") && count == 6)
        *step = (Matrix){v[0], v[1], v[2], v[3], v[4], v[5]};
    else if (hge_after_prefix(name, "translateY"))
        *step = translation(0, v[0]);
    else if (hge_after_prefix(name, "translate"))
        *step = translation(v[0], v[1]);
    else if (hge_after_prefix(name, "scaleX"))
        *step = (Matrix){v[0], 0, 0, 1, 0, 0};
    else if (hge_after_prefix(name, "scaleY"))
        *step = (Matrix){1, 0, 0, v[0], 0, 0};
    else if (hge_after_prefix(name, "scale"))
        *step = (Matrix){v[0], 0, 0, v[count > 1], 0, 0};
    else if (hge_after_prefix(name, "rotate"))
        *step =
            combined(combined(translation(v[1], v[2]), rotation(v[0])), translation(-v[1], -v[2]));
    else if (hge_after_prefix(name, "skewX"))
        *step = (Matrix){1, 0, tan(v[0] * HALF_TURN / 180), 1, 0, 0};
    else if (hge_after_prefix(name, "skewY"))
        *step = (Matrix){1, tan(v[0] * HALF_TURN / 180), 0, 1, 0, 0};
    else
        return false;
    return count > 0;
}

Matrix hge_svg_transform(const Scope *scope, const char *text)
{
    Matrix whole = IDENTITY, step;
    for (const char *at = same(text, "none") ? NULL : text; at && *(at += strspn(at, SPACES ","));
         at++) {
        const char *name = at;
        at += strcspn(at, "(");
        at += *at == '(';
        double values[6] = {0};
        int count = 0;
        for (; count < 6 && hge_svg_next_length(scope, &at, count ? DOWN : ACROSS, &values[count]);
             count++)
            at += strncmp(at, "deg", 3) == 0 ? 3 : 0;
        at = past_spaces(at);
        if (*at != ')' || !make_step(name, values, count, &step)) {
            hge_svg_mention_value(scope, text);
            return IDENTITY;
        }
        whole = combined(whole, step);
    }
    return whole;
}

Bounds hge_svg_view_box(const char *text)
{
    double v[4];
    for (int i = 0; i < 4; i++) {
        if (!text || !hge_svg_next_number(&text, &v[i]))
            return NO_BOUNDS;
    }
    Bounds box = {v[0], v[1], v[0] + v[2], v[1] + v[3]};
    return has_area(box) ? box : NO_BOUNDS;
}

Matrix hge_svg_fit(Bounds content, Bounds frame, const char *aspect)
{
    Matrix from = onto(content), to = onto(frame);
    aspect = aspect ? aspect : "";
    if (!strstr(aspect, "none")) {
        double scale = (strstr(aspect, "slice") ? fmax : fmin)(to.a / from.a, to.d / from.d);
        double across = strstr(aspect, "xMin") ? 0 : (strstr(aspect, "xMax") ? 1 : 0.5);
        double down = strstr(aspect, "YMin") ? 0 : (strstr(aspect, "YMax") ? 1 : 0.5);
        to = (Matrix){from.a * scale,
                      0,
                      0,
                      from.d * scale,
                      to.e + (to.a - from.a * scale) * across,
                      to.f + (to.d - from.d * scale) * down};
    }
    return combined(to, inverted(from));
}

Bounds hge_svg_region(const Scope *scope, const char *units, Bounds bounds)
{
    bool is_relative = !same(hge_svg_own(scope, units), "userSpaceOnUse");
    if (is_relative && !has_area(bounds))
        return NO_BOUNDS;
    Scope in = *scope;
    in.viewport = is_relative ? (Point){1, 1} : scope->viewport;
    double x = own_length(&in, "x", ACROSS, -0.1 * in.viewport.x),
           y = own_length(&in, "y", DOWN, -0.1 * in.viewport.y);
    Bounds region = {x, y, x + own_length(&in, "width", ACROSS, 1.2 * in.viewport.x),
                     y + own_length(&in, "height", DOWN, 1.2 * in.viewport.y)};
    return has_area(region)
               ? including_bounds(NO_BOUNDS, region, is_relative ? onto(bounds) : IDENTITY)
               : NO_BOUNDS;
}
