// Path data and the basic shapes.
#include "hge/image/svg/path.h"

#define TOLERANCE 0.02 // how far a straight piece may be from its curve, in pixels

enum {
    MOST_POINTS = 1 << 22,
    MOST_PIECES = 512, // of one curve
    STEPS_FOR_A_POINT = 8
};

// Where the path data has got to.
typedef struct Pen {
    Point at, start;
    Point control; // the last control point, which S and T mirror
    char previous; // command, in capitals
} Pen;

void hge_svg_path_add(Path *path, PathPoint point)
{
    Svg *svg = path->svg;
    if (path->points.count >= MOST_POINTS && !svg->failed) {
        hge_error_in(svg->name, "one of its shapes has more points than the limit of %d",
                     MOST_POINTS);
        svg->failed = true;
    }
    if (hge_svg_spend(svg, STEPS_FOR_A_POINT))
        svg_has(svg, ARRAY_PUSH(path->points, point));
}

static void line_to(Path *path, Point to)
{
    hge_svg_path_add(path, (PathPoint){.at = to, .starts = !path->points.count});
}

static void close_at(Path *path, Point start)
{
    hge_svg_path_add(path, (PathPoint){.at = start, .closes = true});
}

void hge_svg_path_add_bounds(Path *path, Bounds bounds)
{
    hge_svg_path_add(path, (PathPoint){.at = {bounds.left, bounds.top}, .starts = true});
    line_to(path, (Point){bounds.right, bounds.top});
    line_to(path, (Point){bounds.right, bounds.bottom});
    line_to(path, (Point){bounds.left, bounds.bottom});
    close_at(path, (Point){bounds.left, bounds.top});
}

// How far along its curve point `i` of `pieces + 2` is. The first and the last but one are very
// near the ends, so that a stroke's caps and joins see the curve's true direction there.
static double share(int i, int pieces)
{
    const double near = 1e-4;
    return i > pieces ? 1 : clamp_double((double)i / pieces, near, 1 - near);
}

void hge_svg_path_add_arc(Path *path, Matrix ellipse, double start, double sweep)
{
    double radius = largest_scale(ellipse) * path->scale;
    int pieces =
        (int)clamp_double(ceil(fabs(sweep) * sqrt(radius / (8 * TOLERANCE) + 2)), 1, MOST_PIECES);
    for (int i = 0; i <= pieces + 1; i++) {
        double angle = start + sweep * share(i, pieces);
        hge_svg_path_add(path,
                         (PathPoint){.at = transformed(ellipse, (Point){cos(angle), sin(angle)}),
                                     .is_smooth = i <= pieces});
    }
}

static double bend(Point a, Point b, Point c)
{
    return hypot(a.x - 2 * b.x + c.x, a.y - 2 * b.y + c.y);
}

static void add_cubic(Path *path, Point a, Point b, Point c, Point d)
{
    double most_bend = fmax(bend(a, b, c), bend(b, c, d)) * path->scale;
    int pieces = (int)clamp_double(ceil(sqrt(0.75 * most_bend / TOLERANCE)), 1, MOST_PIECES);
    for (int i = 0; i <= pieces; i++) {
        double t = share(i, pieces), s = 1 - t;
        Point at = along(along((Point){0}, a, s * s * s), b, 3 * s * s * t);
        at = along(along(at, c, 3 * s * t * t), d, t * t * t);
        hge_svg_path_add(path, (PathPoint){.at = at, .is_smooth = true});
    }
    line_to(path, d);
}

// `v` holds the two radii, the ellipse's turn, and the flags for the larger arc and for clockwise.
// The ellipse is scaled to a unit circle, where its centre is easy to find.
static void add_arc_between(Path *path, Point from, Point to, const double v[5])
{
    Matrix ellipse = combined(rotation(v[2]), (Matrix){fabs(v[0]), 0, 0, fabs(v[1]), 0, 0});
    Point half = transformed(inverted(ellipse), (Point){(from.x - to.x) / 2, (from.y - to.y) / 2});
    double reach = hypot(half.x, half.y);
    if (!(reach > 0 && isfinite(reach))) {
        line_to(path, to);
        return;
    }
    if (reach > 1) { // too small to span the two points
        ellipse = combined(ellipse, (Matrix){reach, 0, 0, reach, 0, 0});
        half = (Point){half.x / reach, half.y / reach};
        reach = 1;
    }
    bool is_large = v[3] != 0, is_clockwise = v[4] != 0;
    double offset = sqrt(1 - reach * reach) / reach * (is_large == is_clockwise ? -1 : 1);
    Point centre = {half.y * offset, -half.x * offset};
    ellipse.e = (from.x + to.x) / 2;
    ellipse.f = (from.y + to.y) / 2;
    double sweep = is_large ? 2 * HALF_TURN - 2 * asin(reach) : 2 * asin(reach);
    hge_svg_path_add_arc(path, combined(ellipse, translation(centre.x, centre.y)),
                         atan2(half.y - centre.y, half.x - centre.x),
                         is_clockwise ? sweep : -sweep);
}

// `v` holds the command's numbers, with coordinates made absolute.
static void run_command(Path *path, Pen *pen, char command, const double *v, int count)
{
    Point from = pen->at, mirrored = along(along(from, from, 1), pen->control, -1);
    Point to = count >= 2 ? (Point){v[count - 2], v[count - 1]} : pen->start;
    if (command == 'H' || command == 'V')
        to = command == 'H' ? (Point){v[0], from.y} : (Point){from.x, v[0]};
    if (pen->previous == 'Z' && command != 'M')
        hge_svg_path_add(path, (PathPoint){.at = from, .starts = true});

    if (command == 'M') {
        hge_svg_path_add(path, (PathPoint){.at = pen->start = to, .starts = true});
    } else if (command == 'Z') {
        close_at(path, to);
    } else if (command == 'A') {
        add_arc_between(path, from, to, v);
    } else if (command == 'C' || command == 'S') {
        Point first = pen->previous == 'C' || pen->previous == 'S' ? mirrored : from;
        pen->control = (Point){v[count - 4], v[count - 3]};
        add_cubic(path, from, command == 'C' ? (Point){v[0], v[1]} : first, pen->control, to);
    } else if (command == 'Q' || command == 'T') {
        Point implied = pen->previous == 'Q' || pen->previous == 'T' ? mirrored : from;
        pen->control = command == 'Q' ? (Point){v[0], v[1]} : implied;
        Point pull = along((Point){0}, pen->control, 2.0 / 3);
        add_cubic(path, from, along(pull, from, 1.0 / 3), along(pull, to, 1.0 / 3), to);
    } else {
        line_to(path, to);
    }
    pen->at = to;
    pen->previous = command;
}

// `kinds` has a letter for each number: an x or y coordinate, a flag, or another number.
static bool read_numbers(const char **text, const char *kinds, Point origin, double *values)
{
    for (; *kinds; kinds++, values++) {
        *text += strspn(*text, SPACES ",");
        if (*kinds == 'f' && (**text == '0' || **text == '1')) // nothing need follow it: "011.5"
            *values = *(*text)++ - '0';
        else if (*kinds == 'f' || !hge_svg_next_number(text, values))
            return false;
        *values += *kinds == 'x' ? origin.x : (*kinds == 'y' ? origin.y : 0);
    }
    return true;
}

static void add_path_data(Path *path, const Scope *scope, const char *text, char letter)
{
    static const char commands[] = "MLHVCSQTAZ";
    static const char *const kinds[] = {"xy",   "xy",   "x",  "y",       "xyxyxy",
                                        "xyxy", "xyxy", "xy", "nnnffxy", ""};
    Pen pen = {0};
    while (text && *(text += strspn(text, SPACES ",")) && !path->svg->failed) {
        const char *start = text;
        if (*text >= 'A')
            letter = *text++;
        const char *command = letter ? strchr(commands, letter & ~0x20) : NULL;
        double values[7] = {0};
        if (!command || (!pen.previous && *command != 'M') ||
            !read_numbers(&text, kinds[command - commands], letter >= 'a' ? pen.at : (Point){0},
                          values)) {
            hge_svg_mention(scope->svg, scope->element,
                            "the outline is not drawn from '%.20s' on, which cannot be read",
                            start);
            return;
        }
        run_command(path, &pen, *command, values, (int)strlen(kinds[command - commands]));
        // Numbers with no letter repeat the last command, but a move goes on as lines.
        if (*command == 'M')
            letter = letter == 'M' ? 'L' : 'l';
        else if (*command == 'Z')
            letter = 0;
    }
}

// Either radius stands in for the other.
static Point read_radii(const Scope *scope)
{
    double x = own_length(scope, "rx", ACROSS, -1), y = own_length(scope, "ry", DOWN, -1);
    return (Point){x < 0 ? y : x, y < 0 ? x : y};
}

static void add_ellipse(Path *path, const Scope *scope, Point radii)
{
    Matrix ellipse = {radii.x,
                      0,
                      0,
                      radii.y,
                      own_length(scope, "cx", ACROSS, 0),
                      own_length(scope, "cy", DOWN, 0)};
    if (!(radii.x > 0 && radii.y > 0))
        return;
    Point start = transformed(ellipse, (Point){1, 0});
    line_to(path, start);
    for (int quarter = 0; quarter < 4; quarter++)
        hge_svg_path_add_arc(path, ellipse, quarter * HALF_TURN / 2, HALF_TURN / 2);
    close_at(path, start);
}

static void add_rect(Path *path, const Scope *scope)
{
    double x = own_length(scope, "x", ACROSS, 0), y = own_length(scope, "y", DOWN, 0);
    double width = own_length(scope, "width", ACROSS, 0),
           height = own_length(scope, "height", DOWN, 0);
    Point radii = read_radii(scope);
    if (!(width > 0 && height > 0))
        return;
    if (!(radii.x > 0 && radii.y > 0)) {
        hge_svg_path_add_bounds(path, (Bounds){x, y, x + width, y + height});
        return;
    }
    radii = (Point){fmin(radii.x, width / 2), fmin(radii.y, height / 2)};
    line_to(path, (Point){x + radii.x, y});
    for (int corner = 0; corner < 4; corner++) { // clockwise from the top right
        Matrix ellipse = {radii.x,
                          0,
                          0,
                          radii.y,
                          corner < 2 ? x + width - radii.x : x + radii.x,
                          corner % 3 ? y + height - radii.y : y + radii.y};
        double start = (corner - 1) * HALF_TURN / 2;
        line_to(path, transformed(ellipse, (Point){cos(start), sin(start)}));
        hge_svg_path_add_arc(path, ellipse, start, HALF_TURN / 2);
    }
    close_at(path, (Point){x + radii.x, y});
}

bool hge_svg_path_add_shape(Path *path, const Scope *scope)
{
    const char *name = scope->element->name;
    if (same(name, "path")) {
        add_path_data(path, scope, hge_svg_own(scope, "d"), 0);
    } else if (same(name, "polyline") || same(name, "polygon")) {
        add_path_data(path, scope, hge_svg_own(scope, "points"), 'M');
        if (same(name, "polygon") && path->points.count > 1)
            close_at(path, path->points.items[0].at);
    } else if (same(name, "line")) {
        line_to(path,
                (Point){own_length(scope, "x1", ACROSS, 0), own_length(scope, "y1", DOWN, 0)});
        line_to(path,
                (Point){own_length(scope, "x2", ACROSS, 0), own_length(scope, "y2", DOWN, 0)});
    } else if (same(name, "circle")) {
        double radius = own_length(scope, "r", DIAGONAL, 0);
        add_ellipse(path, scope, (Point){radius, radius});
    } else if (same(name, "ellipse")) {
        add_ellipse(path, scope, read_radii(scope));
    } else if (same(name, "rect")) {
        add_rect(path, scope);
    } else {
        return false;
    }
    return true;
}
