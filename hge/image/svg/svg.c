// Sizing an SVG image, and drawing it.
//
// hge draws SVG itself. The NanoSVG in SDL_image garbles ordinary files without a word, and the
// complete libraries are far larger than hge. docs/images.md has the measurements.
#include "hge/image/pixels.h"
#include "hge/image/svg/draw.h"

// The limit on work, in steps of about one pixel painted.
enum {
    STEPS_FOR_ANY_FILE = 30000000,
    STEPS_FOR_A_BYTE = 1000, // of the file
    STEPS_FOR_A_PIXEL = 2000 // of the image
};
#define MOST_STEPS 1e10

static double stated_side(const Scope *root, const char *name)
{
    const char *text = hge_svg_own(root, name);
    return text && !strchr(text, '%') ? hge_svg_length(root, text, ACROSS, 0) : 0;
}

// From its width and height, or else its viewBox, or else how far its shapes reach.
static Point own_size(Scope root)
{
    Point size = {stated_side(&root, "width"), stated_side(&root, "height")};
    if (size.x > 0 && size.y > 0)
        return size;
    Bounds view = hge_svg_view_box(hge_svg_own(&root, "viewBox"));
    if (!has_area(view)) {
        root.layer = &(Layer){0};
        root.viewport = (Point){100, 100};
        Bounds reach = hge_svg_draw(&root);
        return (Point){size.x > 0 ? size.x : reach.right, size.y > 0 ? size.y : reach.bottom};
    }
    Point shape = {onto(view).a, onto(view).d};
    double scale = size.x > 0 ? size.x / shape.x : (size.y > 0 ? size.y / shape.y : 1);
    return (Point){shape.x * scale, shape.y * scale};
}

static void mention_animation(Svg *svg)
{
    for (int i = 0; i < svg->elements.count; i++) {
        const Element *element = svg->elements.items[i];
        if (strncmp(element->name, "animate", 7) == 0 || same(element->name, "set") ||
            hge_svg_get(element, "animation"))
            hge_svg_mention(svg, element,
                            "SVG animation is not played; export it as animated WebP or GIF");
    }
}

static hgeImage *draw_image(Svg *svg, int width, int height)
{
    Scope root = {.svg = svg, .element = svg->root, .to_pixels = IDENTITY};
    Point own = root.viewport = own_size(root);
    if (!svg->failed && !(own.x > 0 && own.y > 0))
        hge_error_at(svg->root->place, "the SVG image has no size; give it a width and a height");
    if (svg->failed || !(own.x > 0 && own.y > 0))
        return NULL;
    double scale = width ? width / own.x : (height ? height / own.y : 1);
    int64_t across = width ? width : (int64_t)clamp_double(round(own.x * scale), 1, 1e12);
    int64_t down = height ? height : (int64_t)clamp_double(round(own.y * scale), 1, 1e12);
    hgeImage *image = hge_check_image_size(svg->name, across, down)
                          ? hgeImage_Create((int)across, (int)down)
                          : NULL;
    if (!image)
        return NULL;

    // A size that was only rounded is filled exactly, so that no edge is left half transparent.
    Bounds frame = {0, 0, image->width, image->height};
    bool is_alike = fabs(frame.right * own.y - frame.bottom * own.x) <= (own.x + own.y) / 2;
    root.to_pixels = hge_svg_fit((Bounds){0, 0, own.x, own.y}, frame, is_alike ? "none" : NULL);
    root.layer = &(Layer){.area = {0, 0, image->width, image->height}, .pixels = image->pixels};
    svg->steps_left =
        (int64_t)fmin((double)(svg->steps_left + across * down * STEPS_FOR_A_PIXEL), MOST_STEPS);
    mention_animation(svg);
    hge_svg_draw(&root);
    if (svg->failed) {
        hgeImage_Destroy(image);
        return NULL;
    }
    for (ptrdiff_t i = 0; i < across * down; i++)
        image->pixels[i] = unpremultiplied(image->pixels[i]);
    return image;
}

hgeImage *hge_decode_svg(const ImageFile *file, int width, int height)
{
    Svg svg = {.name = file->name,
               .steps_left = (int64_t)fmin(
                   STEPS_FOR_ANY_FILE + (double)file->size * STEPS_FOR_A_BYTE, MOST_STEPS)};
    hgeImage *image = hge_svg_parse(&svg, file) ? draw_image(&svg, width, height) : NULL;
    hge_svg_free(&svg);
    return image;
}
