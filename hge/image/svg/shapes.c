// Painting shapes and embedded images.
#include "hge/image/svg/draw.h"

#include "hge/base/buffer.h"

static Bounds read_frame(const Scope *scope, const char *(*get)(const Scope *, const char *),
                         Point size)
{
    double x = hge_svg_length(scope, get(scope, "x"), ACROSS, 0),
           y = hge_svg_length(scope, get(scope, "y"), DOWN, 0);
    return (Bounds){x, y, x + hge_svg_length(scope, get(scope, "width"), ACROSS, size.x),
                    y + hge_svg_length(scope, get(scope, "height"), DOWN, size.y)};
}

// Draws one tile of a pattern, with about as many pixels as it will cover.
static bool read_pattern(const Scope *pattern, Bounds bounds, Paint *paint)
{
    Scope scope = *pattern;
    bool is_relative = !same(hge_svg_get_through_href(pattern, "patternUnits"), "userSpaceOnUse");
    scope.viewport = is_relative ? (Point){1, 1} : scope.viewport;
    Bounds tile = read_frame(&scope, hge_svg_get_through_href, (Point){0});
    if (!has_area(tile) || (is_relative && !has_area(bounds)))
        return false;
    tile = including_bounds(NO_BOUNDS, tile, is_relative ? onto(bounds) : IDENTITY);
    Matrix transform =
        hge_svg_transform(pattern, hge_svg_get_through_href(pattern, "patternTransform"));
    Matrix placed = combined(combined(pattern->to_pixels, transform), onto(tile));
    int most = min_int(4 * max_int(scope.layer->area.right - scope.layer->area.left,
                                   scope.layer->area.bottom - scope.layer->area.top) +
                           64,
                       HGE_MAX_IMAGE_SIDE);
    Area area = {0, 0, (int)clamp_double(round(hypot(placed.a, placed.b)), 1, most),
                 (int)clamp_double(round(hypot(placed.c, placed.d)), 1, most)};
    Matrix to_tile = {area.right, 0, 0, area.bottom, 0, 0};

    Bounds view = hge_svg_view_box(hge_svg_get_through_href(pattern, "viewBox"));
    Matrix content = translation(tile.left, tile.top);
    if (has_area(view))
        content = hge_svg_fit(view, tile, hge_svg_get_through_href(pattern, "preserveAspectRatio"));
    else if (same(hge_svg_get_through_href(pattern, "patternContentUnits"), "objectBoundingBox"))
        content = (Matrix){onto(bounds).a, 0, 0, onto(bounds).d, tile.left, tile.top};

    paint->kind = PAINT_PICTURE;
    paint->spread = SPREAD_REPEAT;
    paint->from_pixels = combined(to_tile, inverted(placed));
    paint->picture = hge_svg_layer_make(scope.svg, area);
    scope = hge_svg_refer(pattern, hge_svg_content_through_href(pattern));
    scope.to_pixels = combined(combined(to_tile, inverted(onto(tile))), content);
    scope.layer = &paint->picture;
    pattern->element->is_open = true;
    hge_svg_draw_children(&scope);
    pattern->element->is_open = false;
    return paint->picture.pixels != NULL;
}

// Returns false if there is nothing to paint.
static bool read_paint(const Scope *scope, const char *text, Bounds bounds, Paint *paint)
{
    if (strncmp(text, "url(", 4) == 0) {
        Scope server = hge_svg_refer(scope, hge_svg_find(scope->svg, text));
        const char *kind = server.element && !server.element->is_open ? server.element->name : NULL;
        if (same(kind, "linearGradient") || same(kind, "radialGradient"))
            return hge_svg_read_gradient(&server, bounds, paint);
        if (same(kind, "pattern"))
            return read_pattern(&server, bounds, paint);
        hge_svg_mention(scope->svg, scope->element,
                        "'%.60s' is no linear or radial gradient or pattern, and is not painted",
                        text);
        text += strcspn(text, ")");
        text += strspn(text, ")" SPACES); // a colour may follow, to use instead
    }
    paint->color = same(text, "none") ? CLEAR : hge_svg_color(scope, text, CLEAR);
    return paint->color[3] > 0;
}

static FillRule fill_rule(const Scope *scope, const char *property)
{
    const char *rendering = hge_svg_inherited(scope, "shape-rendering");
    return (FillRule){
        .is_even_odd = property && same(hge_svg_inherited(scope, property), "evenodd"),
        .is_crisp = same(rendering, "crispEdges") || same(rendering, "optimizeSpeed")};
}

// Such a stroke is measured in the pixels of the file's own size, however the shape is transformed.
static void stop_scaling(Scope *scope, Path *path)
{
    const Scope *outermost = scope;
    while (outermost->outer)
        outermost = outermost->outer;
    Matrix to_page = combined(inverted(outermost->to_pixels), scope->to_pixels);
    for (int i = 0; i < path->points.count; i++)
        path->points.items[i].at = transformed(to_page, path->points.items[i].at);
    scope->to_pixels = outermost->to_pixels;
}

static void stroke_path(Scope scope, const Path *path, const Paint *paint)
{
    Path unscaled = {.svg = scope.svg};
    if (same(hge_svg_own(&scope, "vector-effect"), "non-scaling-stroke")) {
        for (int i = 0; i < path->points.count; i++)
            hge_svg_path_add(&unscaled, path->points.items[i]);
        stop_scaling(&scope, &unscaled);
        path = &unscaled;
    }
    Path polygons = {.svg = scope.svg, .scale = largest_scale(scope.to_pixels)};
    hge_svg_path_add_stroke(&polygons, path, &scope);
    hge_svg_fill(&scope, &polygons, fill_rule(&scope, NULL), paint);
    ARRAY_FREE(polygons.points);
    ARRAY_FREE(unscaled.points);
}

static void paint_path(const Scope *scope, const Path *path, Bounds bounds, bool is_stroke)
{
    const char *text = hge_svg_inherited(scope, is_stroke ? "stroke" : "fill");
    Paint paint = {
        .opacity = hge_svg_fraction(
            scope, hge_svg_inherited(scope, is_stroke ? "stroke-opacity" : "fill-opacity"), 1)};
    if (read_paint(scope, text ? text : (is_stroke ? "none" : "#000"), bounds, &paint)) {
        if (is_stroke)
            stroke_path(*scope, path, &paint);
        else
            hge_svg_fill(scope, path, fill_rule(scope, "fill-rule"), &paint);
    }
    hge_free(paint.ramp);
    hge_svg_layer_free(scope->svg, &paint.picture);
}

static bool is_visible(const Scope *scope)
{
    const char *visibility = hge_svg_inherited(scope, "visibility");
    return !same(visibility, "hidden") && !same(visibility, "collapse");
}

static void mention_markers(const Scope *scope)
{
    static const char *const properties[] = {"marker", "marker-start", "marker-mid", "marker-end"};
    for (int i = 0; i < COUNT_OF(properties); i++) {
        if (hge_svg_find(scope->svg, hge_svg_inherited(scope, properties[i])))
            hge_svg_mention(
                scope->svg, scope->element,
                "markers, such as arrowheads, are not drawn; convert the stroke to a path");
    }
}

bool hge_svg_draw_shape(const Scope *scope, Bounds *bounds)
{
    Path path = {.svg = scope->svg, .scale = largest_scale(scope->to_pixels)};
    if (!hge_svg_path_add_shape(&path, scope))
        return false;
    for (int i = 0; i < path.points.count; i++)
        *bounds = including(*bounds, path.points.items[i].at);
    if (is_visible(scope) && scope->is_clip) {
        hge_svg_fill(scope, &path, fill_rule(scope, "clip-rule"),
                     &(Paint){.color = BLACK, .opacity = 1});
    } else if (is_visible(scope)) {
        const char *order = hge_svg_inherited(scope, "paint-order");
        const char *stroke = order ? strstr(order, "stroke") : NULL,
                   *fill = order ? strstr(order, "fill") : NULL;
        bool stroke_is_first = stroke && (!fill || stroke < fill);
        paint_path(scope, &path, *bounds, stroke_is_first);
        paint_path(scope, &path, *bounds, !stroke_is_first);
        mention_markers(scope);
    }
    ARRAY_FREE(path.points);
    return true;
}

// Only pictures of pixels are decoded, so that SVG images cannot nest without end.
static bool starts_like_pixels(const char *bytes)
{
    return *bytes == '\x89' || *bytes == 'G' || *bytes == 'R' || strncmp(bytes, "\xFF\xD8", 2) == 0;
}

static hgeImage *decode_embedded(const Scope *scope)
{
    const char *href = hge_svg_own(scope, "href"),
               *data = href && strncmp(href, "data:", 5) == 0 ? strstr(href, "base64,") : NULL;
    Buffer file = {0};
    hgeImage *image = NULL;
    if (data && hge_buffer_add_base64(&file, data + 7) &&
        starts_like_pixels(hge_buffer_text(&file))) {
        image = hgeImage_LoadMemory(file.data, file.length, scope->svg->name);
        svg_has(scope->svg, image);
    } else if (svg_has(scope->svg, !file.failed)) {
        hge_svg_mention(scope->svg, scope->element,
                        "an image is drawn only if it is embedded, as PNG, JPEG, GIF or WebP");
    }
    hge_buffer_free(&file);
    ptrdiff_t count = image ? (ptrdiff_t)image->width * image->height : 0;
    hge_svg_spend(scope->svg, count / 2);
    for (ptrdiff_t i = 0; i < count; i++)
        image->pixels[i] = packed(premultiplied(unpacked(image->pixels[i])));
    return image;
}

Bounds hge_svg_draw_image(const Scope *scope)
{
    if (!scope->element->picture)
        scope->element->picture = decode_embedded(scope);
    const hgeImage *image = scope->element->picture;
    if (!image)
        return NO_BOUNDS;
    Bounds whole = {0, 0, image->width, image->height};
    Point size = {own_length(scope, "height", DOWN, whole.bottom) * whole.right / whole.bottom,
                  own_length(scope, "width", ACROSS, whole.right) * whole.bottom / whole.right};
    Bounds frame = read_frame(scope, hge_svg_own, size);
    if (!has_area(frame) || !is_visible(scope))
        return NO_BOUNDS;
    Matrix fit = hge_svg_fit(whole, frame, hge_svg_own(scope, "preserveAspectRatio"));
    Bounds placed = including_bounds(NO_BOUNDS, whole, fit);
    const char *rendering = hge_svg_inherited(scope, "image-rendering");
    Paint paint = {
        .kind = PAINT_PICTURE,
        .opacity = 1,
        .from_pixels = inverted(combined(scope->to_pixels, fit)),
        .picture = {.area = {0, 0, image->width, image->height}, .pixels = image->pixels},
        .is_pixelated = same(rendering, "pixelated") || same(rendering, "crisp-edges") ||
                        same(rendering, "optimizeSpeed")};
    Path path = {.svg = scope->svg};
    hge_svg_path_add_bounds(
        &path, (Bounds){fmax(frame.left, placed.left), fmax(frame.top, placed.top),
                        fmin(frame.right, placed.right), fmin(frame.bottom, placed.bottom)});
    hge_svg_fill(scope, &path, (FillRule){0}, &paint);
    ARRAY_FREE(path.points);
    return frame;
}
