// SVG images: their size, their picture beside librsvg's, and what is said of parts left out.
#include "support.h"

#define RED 0xFFFF0000
#define BLUE 0xFF0000FF

static void write_svg(const char *attributes, const char *content)
{
    char text[2000];
    snprintf(text, sizeof text,
             "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' "
             "%s>\n%s</svg>",
             attributes, content);
    write_text("a.svg", text);
}

static void assert_size(hgeImage *image, int width, int height)
{
    assert_non_null(image);
    assert_int_equal(image->width, width);
    assert_int_equal(image->height, height);
    hgeImage_Destroy(image);
}

TEST(the_size_is_the_files_own_or_a_chosen_one)
{
    write_svg("width='1in' height='12.7mm'", "");
    assert_size(hgeImage_Load("a.svg"), 96, 48);
    write_svg("width='100%' viewBox='5 5 30 20'", "");
    assert_size(hgeImage_Load("a.svg"), 30, 20);
    write_svg("height='10' viewBox='0 0 30 20'", "<rect width='30' height='20' fill='red'/>");
    assert_size(hgeImage_LoadSVG("a.svg", 0, 0), 15, 10);
    assert_size(hgeImage_LoadSVG("a.svg", 300, 0), 300, 200);
    assert_size(hgeImage_LoadSVG("a.svg", 0, 2), 3, 2);

    hgeImage *boxed = hgeImage_LoadSVG("a.svg", 5, 2);
    assert_non_null(boxed);
    assert_memory_equal(boxed->pixels, ((uint32_t[]){0, RED, RED, RED, 0}), 5 * sizeof(uint32_t));
    hgeImage_Destroy(boxed);
    assert_quiet();

    assert_null(hgeImage_LoadSVG("a.svg", 20000, 0));
    assert_logged("a.svg: error: a size of 20000x13333 is outside the limit");
    assert_null(hgeImage_LoadSVG("a.svg", -1, 0));
}

TEST(a_pixel_is_as_opaque_as_it_is_covered_and_keeps_its_colour)
{
    write_svg("width='3' height='1'", "<rect x='.75' width='1.75' height='1' fill='red'/>");
    hgeImage *image = hgeImage_Load("a.svg");
    assert_non_null(image);
    assert_memory_equal(image->pixels, ((uint32_t[]){0x40FF0000, RED, 0x80FF0000}),
                        3 * sizeof(uint32_t));
    hgeImage_Destroy(image);
}

#define BOX "x='8' y='8' width='40' height='40'"
#define STOPS "<stop stop-color='red'/><stop offset='1' stop-color='blue' stop-opacity='.5'/>"
#define FILTERED(steps)                                                                            \
    "<filter id='f' x='-50%' y='-50%' width='200%' height='200%'>" steps "</filter>"               \
    "<rect x='16' y='16' width='24' height='24' fill='orange' filter='url(#f)'/>"

// NOLINTBEGIN(bugprone-suspicious-missing-comma): long drawings are split
static const char *const drawings[] = {
    "<path d='M8 8h20v10l10-5c9 0 9 20 0 20s-9 9-20 9q-9 0-9-9t-4-9z' fill='teal'/>",
    "<path d='M10 30a12 8 30 1120 0a9 9 0 0020.5.5z'/>", // as minifiers write arcs
    "<polygon points='30,4 46,56 4,22 58,22 14,56' fill-rule='evenodd' fill='#f808'/>",
    "<rect " BOX " rx='9' fill='hsl(200,80%,40%)' stroke='rgb(50%,0%,0%)' stroke-width='6'/>",
    "<path d='M8 50L30 12 52 50' fill='none' stroke='navy' stroke-width='9' stroke-opacity='.5' "
    "stroke-linecap='square'/>",
    "<circle cx='32' cy='32' r='22' fill='none' stroke='black' stroke-width='6' "
    "stroke-dasharray='14 12' stroke-dashoffset='3' stroke-linecap='round'/>",
    "<g transform='translate(30 2) rotate(30) skewX(10) scale(.8 1)'><rect " BOX "/></g>",
    "<style>rect{fill:red} g .a{fill:green} #b{fill:blue}</style><g><rect class='z a' " BOX
    " fill='yellow'/><rect id='b' class='a' width='20' height='20'/></g>",
    "<g opacity='.5' color='purple' fill='currentColor'><rect " BOX "/><circle r='30'/></g>",
    "<symbol id='s' viewBox='0 0 2 2'><circle cx='1' cy='1' r='1'/></symbol>"
    "<use xlink:href='#s' " BOX " fill='green'/>",
    "<linearGradient id='a'>" STOPS "</linearGradient><linearGradient id='b' xlink:href='#a' "
    "x2='.4' y2='.2' spreadMethod='reflect'/><rect " BOX " fill='url(#b)'/>",
    "<radialGradient id='a' fx='.3'>" STOPS "</radialGradient><rect " BOX " fill='url(#a)'/>",
    "<pattern id='p' width='16' height='16' patternUnits='userSpaceOnUse'>"
    "<circle cx='8' cy='8' r='6'/></pattern><rect " BOX " fill='url(#p)'/>",
    "<clipPath id='c'><circle r='44'/></clipPath><rect " BOX " clip-path='url(#c)'/>",
    "<mask id='m'><circle r='44' fill='gray'/></mask><rect " BOX " mask='url(#m)'/>",
    "<circle r='44' fill='gold'/><rect " BOX " fill='cyan' style='mix-blend-mode:multiply'/>",
    "<image " BOX " xlink:href='data:image/gif;base64,"
    "R0lGODlhAQABAIAAAP8AAAAAACwAAAAAAQABAAACAkQBADs=' style='image-rendering:optimizeSpeed'/>",
    FILTERED("<feColorMatrix type='hueRotate' values='90'/>"),
    FILTERED("<feFlood flood-color='blue'/><feComposite in2='SourceAlpha' operator='in'/>"
             "<feMorphology operator='dilate' radius='2'/><feOffset dx='6' dy='4'/>"
             "<feMerge><feMergeNode/><feMergeNode in='SourceGraphic'/></feMerge>"),
};
// NOLINTEND(bugprone-suspicious-missing-comma)

// The colour of a nearly transparent pixel hardly counts.
static uint32_t premultiplied(uint32_t pixel)
{
    uint32_t result = pixel & 0xFF000000;
    for (int shift = 0; shift < 24; shift += 8)
        result |= (pixel >> shift & 255) * (pixel >> 24) / 255 << shift;
    return result;
}

TEST(each_feature_looks_as_librsvg_draws_it)
{
    enum {
        SIDE = 128,
        EDGE_MARGIN = 48 // renderers differ in how they smooth an edge
    };
    for (int i = 0; i < COUNT(drawings); i++) {
        write_svg("viewBox='0 0 64 64'", drawings[i]);
        assert_int_equal(system("rsvg-convert -w 128 -h 128 a.svg -o a.png"), 0);
        hgeImage *ours = hgeImage_LoadSVG("a.svg", SIDE, 0), *theirs = hgeImage_Load("a.png");
        assert_true(ours && theirs);
        int worst = 0, total = 0, painted = 0;
        for (int at = 0; at < SIDE * SIDE; at++) {
            int difference = channel_difference(premultiplied(ours->pixels[at]),
                                                premultiplied(theirs->pixels[at]));
            worst = difference > worst ? difference : worst;
            total += difference;
            painted += theirs->pixels[at] >> 24 != 0;
        }
        if (painted < 1000 || worst > EDGE_MARGIN || total > 3 * painted)
            fail_msg("%s\nis off by up to %d, and by %d in %d pixels", drawings[i], worst, total,
                     painted);
        hgeImage_Destroy(ours);
        hgeImage_Destroy(theirs);
        assert_quiet();
    }
}

// librsvg's blur is narrower than the Gaussian that it stands for.
TEST(a_blur_is_gaussian)
{
    write_svg("viewBox='0 0 64 64'", FILTERED("<feGaussianBlur stdDeviation='3'/>"));
    hgeImage *image = hgeImage_LoadSVG("a.svg", 128, 0);
    assert_non_null(image);
    for (int x = 8; x < 56; x++)
        assert_near(image->pixels[56 * 128 + x] >> 24,
                    127.5 * (1 + erf((x + 0.5 - 32) / (6 * sqrt(2)))), 4);
    hgeImage_Destroy(image);
}

TEST(what_is_left_out_is_named_once_and_costs_nothing_else)
{
    static const char *const cases[][2] = {
        {"<text>a</text><text>b</text>", "a.svg:2:1: warning: text is not drawn; convert it"},
        {"<foreignObject/><foreignObject/>", "<foreignObject> is not drawn"},
        {"<image href='other.png'/>", "an image is drawn only if it is embedded"},
        {"<use href='other.svg#a'/>", "'other.svg#a' is not in this file"},
        {"<g id='a'><use href='#a'/></g>", "this refers to itself"},
        {"<filter id='f'><feTurbulence/></filter><g filter='url(#f)'/>", "<feTurbulence>"},
        {"<marker id='m'/><path d='M0 0h1' marker-end='url(#m)'/>", "markers"},
        {"<meshgradient id='m'/><path d='M0 0h1' fill='url(#m)'/>", "is not painted"},
        {"<path d='M0 0h1' fill='sky'/>", "'sky' cannot be read"},
        {"<path d='M0 0h1X'/>", "the outline is not drawn from 'X' on"},
        {"<style>g:hover{fill:red}</style>", "the style rule for 'g:hover' is ignored"},
        {"<style>@import 'other.css';</style>", "@import"},
        {"<defs><animate/></defs>", "SVG animation is not played"}};
    for (int i = 0; i < COUNT(cases); i++) {
        char content[300];
        snprintf(content, sizeof content, "%s<rect width='1' height='1' fill='blue'/>",
                 cases[i][0]);
        write_svg("width='1' height='1'", content);
        forget_logged();
        hgeImage *image = hgeImage_Load("a.svg");
        assert_non_null(image);
        assert_int_equal(image->pixels[0], BLUE);
        assert_logged(cases[i][1]);
        assert_int_equal(logged_count(), 1);
        hgeImage_Destroy(image);
    }
}

TEST(what_is_no_svg_is_refused_with_its_place)
{
    write_svg("width='1' height='1'", "<g>");
    assert_null(hgeImage_Load("a.svg"));
    assert_logged("a.svg:2:6: error: the SVG image cannot be read as XML: mismatched tag");
    write_text("a.svg", "<!DOCTYPE html>\n<html/>");
    assert_null(hgeImage_Load("a.svg"));
    assert_logged("a.svg:2:1: error: this is not an SVG image: it starts with <html>");
    assert_true(hgeImage_Save(&(hgeImage){1, 1, (uint32_t[]){RED}}, "a.png"));
    assert_null(hgeImage_LoadSVG("a.png", 8, 8));
    assert_logged("a.png: error: this is not an SVG image, so its size cannot be chosen");
}

TEST(a_file_reads_alike_however_it_was_saved)
{
    write_svg("width='1' height='1'", "<rect id='é' width='1' height='1' fill='blue'/>");
    static const char *const commands[] = {
        "printf '\\357\\273\\277' | cat - a.svg | sed 's/$/\\r/' > b.svg",
        "iconv -f UTF-8 -t UTF-16 a.svg > b.svg",
        "(echo; echo '<?xml version=\"1.0\"?>'; cat a.svg) > b.svg",
        "sed '1i <?xml version=\"1.0\" encoding=\"ISO-8859-1\"?>' a.svg|iconv -f utf8 -t L1 >b.svg",
        "sed -i s/ISO-8859-1/windows-1252/ b.svg"};
    for (int i = 0; i < COUNT(commands); i++) {
        assert_int_equal(system(commands[i]), 0);
        hgeImage *image = hgeImage_Load("b.svg");
        assert_quiet();
        assert_true(image && image->pixels[0] == BLUE);
        hgeImage_Destroy(image);
    }
}

TEST(a_damaged_drawing_is_drawn_or_refused_by_name)
{
    hgeRandom random = hgeRandom_Make(1);
    for (int round = 0; round < 40 * COUNT(drawings); round++) {
        char content[1000], text[1100];
        const char *drawing = drawings[round % COUNT(drawings)];
        size_t size = (size_t)snprintf(content, sizeof content, "%s", drawing);
        size = mutate(&random, content, size);
        snprintf(text, sizeof text, "<svg width='24' height='24' viewBox='0 0 64 64'>%.*s</svg>",
                 (int)size, content);
        forget_logged();
        hgeImage *image = hgeImage_LoadMemory(text, strlen(text), "bad");
        if (image)
            assert_size(image, 24, 24);
        else
            assert_logged("bad:");
    }
}

// clang-format off
RUN_TESTS(
    CASE(the_size_is_the_files_own_or_a_chosen_one),
    CASE(a_pixel_is_as_opaque_as_it_is_covered_and_keeps_its_colour),
    CASE(each_feature_looks_as_librsvg_draws_it),
    CASE(a_blur_is_gaussian),
    CASE(what_is_left_out_is_named_once_and_costs_nothing_else),
    CASE(what_is_no_svg_is_refused_with_its_place),
    CASE(a_file_reads_alike_however_it_was_saved),
    CASE(a_damaged_drawing_is_drawn_or_refused_by_name))
