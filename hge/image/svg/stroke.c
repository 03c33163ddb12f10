// Strokes. Each straight piece, join and cap becomes a polygon. They all wind the same way, so the
// non-zero rule fills their union and no overlap is painted twice.
#include "hge/image/svg/path.h"

enum {
    MOST_DASHES = 64 // in one pattern
};

typedef struct Stroke {
    Path *polygons;
    double radius, miter_limit;
    const char *cap, *join;
    double dashes[MOST_DASHES], dash_period, dash_offset;
    int dash_count;
} Stroke;

static void add_polygon(const Stroke *stroke, const Point *corners, int count)
{
    for (int i = 0; i < count; i++)
        hge_svg_path_add(stroke->polygons, (PathPoint){.at = corners[i], .starts = i == 0});
}

static Point left_of(Point direction)
{
    return (Point){direction.y, -direction.x};
}

static void add_piece(const Stroke *stroke, Point from, Point to, Point direction)
{
    Point side = left_of(direction);
    double r = stroke->radius;
    add_polygon(stroke,
                (Point[]){along(from, side, r), along(to, side, r), along(to, side, -r),
                          along(from, side, -r)},
                4);
}

// A slice of a disc, clockwise from the direction `side`.
static void add_slice(const Stroke *stroke, Point centre, Point side, double sweep)
{
    double r = stroke->radius;
    add_polygon(stroke, (Point[]){centre, along(centre, side, r)}, 2);
    hge_svg_path_add_arc(stroke->polygons, (Matrix){r, 0, 0, r, centre.x, centre.y},
                         atan2(side.y, side.x), sweep);
}

static void add_cap(const Stroke *stroke, Point at, Point outwards)
{
    if (same(stroke->cap, "round"))
        add_slice(stroke, at, left_of(outwards), HALF_TURN);
    else if (same(stroke->cap, "square"))
        add_piece(stroke, at, along(at, outwards, stroke->radius), outwards);
}

static void add_join(const Stroke *stroke, PathPoint point, Point before, Point after)
{
    double cosine = before.x * after.x + before.y * after.y,
           sine = before.x * after.y - before.y * after.x;
    // The gap is on the outside of the turn, and runs clockwise from `first` to `second`.
    Point first = left_of(sine >= 0 ? before : (Point){-after.x, -after.y});
    Point second = left_of(sine >= 0 ? after : (Point){-before.x, -before.y});
    double r = stroke->radius, limit = stroke->miter_limit;
    bool is_slight = (1 - cosine) * r * stroke->polygons->scale < 0.05; // any join looks the same
    Point a = along(point.at, first, r), b = along(point.at, second, r);
    if (!is_slight && (point.is_smooth || same(stroke->join, "round")))
        add_slice(stroke, point.at, first, atan2(fabs(sine), cosine));
    else if (point.is_smooth || same(stroke->join, "round") || same(stroke->join, "bevel") ||
             (1 + cosine) * limit * limit < 2)
        add_polygon(stroke, (Point[]){point.at, a, b}, 3);
    else
        add_polygon(
            stroke,
            (Point[]){point.at, a, along(point.at, along(first, second, 1), r / (1 + cosine)), b},
            4);
}

// Gives the distance. Points too close to have a direction leave `direction` as it was, and give 0.
static double aim(const Stroke *stroke, Point from, Point to, Point *direction)
{
    double length = hypot(to.x - from.x, to.y - from.y);
    if (!(length * stroke->polygons->scale > 1e-9))
        return 0;
    *direction = (Point){(to.x - from.x) / length, (to.y - from.y) / length};
    return length;
}

// `direction` turns the caps of a line that has no length.
static void add_line(const Stroke *stroke, const PathPoint *points, int count, bool is_closed,
                     Point direction)
{
    Point first = direction;
    int pieces = 0;
    for (int i = 1, from = 0; i < count; i++) {
        Point before = direction;
        if (aim(stroke, points[from].at, points[i].at, &direction) == 0)
            continue;
        PathPoint corner = {points[from].at,
                            .is_smooth = points[from].is_smooth && points[i - 1].is_smooth};
        if (pieces++)
            add_join(stroke, corner, before, direction);
        else
            first = direction;
        add_piece(stroke, points[from].at, points[i].at, direction);
        from = i;
    }
    if (is_closed && pieces) {
        add_join(stroke, points[0], direction, first);
    } else if (count > 1) {
        add_cap(stroke, points[0].at, (Point){-first.x, -first.y});
        add_cap(stroke, points[count - 1].at, direction);
    }
}

static void add_dashed_line(const Stroke *stroke, const PathPoint *points, int count)
{
    Svg *svg = stroke->polygons->svg;
    int index = 0; // even for a dash, odd for a gap
    double period = stroke->dash_period,
           left = stroke->dashes[0] - fmod(fmod(stroke->dash_offset, period) + period, period);
    while (left < 0)
        left += stroke->dashes[++index % stroke->dash_count];
    // On a closed line, the last dash runs on into the first, which is kept back for that.
    bool keeps_first = points[count - 1].closes && index % 2 == 0;
    Path dash = {.svg = svg}, first = dash;
    Point direction = {1, 0};
    hge_svg_path_add(&dash, points[0]);
    for (int i = 1; i < count; i++) {
        double length = aim(stroke, points[i - 1].at, points[i].at, &direction), done = 0;
        for (; length - done > left && hge_svg_spend(svg, 1);
             left = stroke->dashes[index % stroke->dash_count]) {
            PathPoint cut = {.at = along(points[i - 1].at, direction, done += left)};
            hge_svg_path_add(&dash, cut);
            if (keeps_first && !first.points.count) {
                first = dash;
                dash = (Path){.svg = svg};
            } else if (index % 2 == 0) {
                add_line(stroke, dash.points.items, dash.points.count, false, direction);
            }
            index = (index + 1) % (2 * stroke->dash_count);
            dash.points.count = 0;
            hge_svg_path_add(&dash, cut);
        }
        left -= length - done;
        hge_svg_path_add(&dash, points[i]);
    }
    dash.points.count = index % 2 ? 0 : dash.points.count;
    for (int i = 0; i < first.points.count; i++)
        hge_svg_path_add(&dash, first.points.items[i]);
    add_line(stroke, dash.points.items, dash.points.count, keeps_first && !first.points.count,
             direction);
    ARRAY_FREE(dash.points);
    ARRAY_FREE(first.points);
}

static void read_dashes(Stroke *stroke, const Scope *scope)
{
    const char *text = hge_svg_inherited(scope, "stroke-dasharray");
    for (double length; text && stroke->dash_count < MOST_DASHES &&
                        hge_svg_next_length(scope, &text, DIAGONAL, &length);) {
        stroke->dashes[stroke->dash_count++] = length;
        stroke->dash_period += length < 0 ? (double)NAN : length;
    }
    if (text && !same(text, "none"))
        hge_svg_mention_value(scope, text + strspn(text, SPACES ","));
    stroke->dash_period *= 1 + stroke->dash_count % 2;
    stroke->dash_offset =
        hge_svg_length(scope, hge_svg_inherited(scope, "stroke-dashoffset"), DIAGONAL, 0);
    if (!(stroke->dash_period > 0 && isfinite(stroke->dash_period * 2 + stroke->dash_offset)))
        stroke->dash_count = 0;
    else if (hge_svg_own(scope, "pathLength"))
        hge_svg_mention(scope->svg, scope->element, "pathLength is ignored, so dashes may differ");
}

void hge_svg_path_add_stroke(Path *polygons, const Path *path, const Scope *scope)
{
    Stroke stroke = {
        .polygons = polygons,
        .radius = hge_svg_length(scope, hge_svg_inherited(scope, "stroke-width"), DIAGONAL, 1) / 2,
        .miter_limit =
            hge_svg_length(scope, hge_svg_inherited(scope, "stroke-miterlimit"), DIAGONAL, 4),
        .cap = hge_svg_inherited(scope, "stroke-linecap"),
        .join = hge_svg_inherited(scope, "stroke-linejoin")};
    read_dashes(&stroke, scope);
    for (int first = 0, end; stroke.radius > 0 && first < path->points.count; first = end) {
        end = subpath_end(path, first);
        const PathPoint *points = path->points.items + first;
        if (stroke.dash_count)
            add_dashed_line(&stroke, points, end - first);
        else
            add_line(&stroke, points, end - first, path->points.items[end - 1].closes,
                     (Point){1, 0});
    }
}
