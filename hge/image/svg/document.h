// An SVG file as a tree of elements, with its style sheets already applied to them.
#pragma once

#include "hge/base/error.h"
#include "hge/base/map.h"
#include "hge/base/memory.h"
#include "hge/image/image.h"

#include <string.h>

#define SPACES " \t\r\n"

enum {
    MOST_NESTING = 256 // of elements, counting those that references bring in
};

// An attribute, or a CSS property that overrides it.
typedef struct Property {
    const char *name, *value;
    int64_t priority;
    struct Property *next;
} Property;

typedef struct Element {
    const char *name;
    Place place;
    Property *properties;
    struct Element *parent, *first, *next;
    bool is_open;      // while it is drawn, so that a reference to it from inside is noticed
    hgeImage *picture; // of an <image>, once decoded; premultiplied
} Element;

typedef struct Svg {
    const char *name;
    Arena memory;
    Element *root;
    ARRAY(Element *) elements;
    Map ids, mentioned;
    // A few lines of SVG can ask for endless drawing, so every loop pays for its steps.
    int64_t steps_left, layer_pixels;
    bool failed;
} Svg;

bool hge_svg_parse(Svg *svg, const ImageFile *file);
void hge_svg_free(Svg *svg);

// Applies `sheet`, the text of all <style> elements, and every style attribute.
void hge_svg_apply_styles(Svg *svg, const char *sheet);

// Has no effect if the element has the property with a higher priority. The texts are borrowed.
void hge_svg_set(Svg *svg, Element *element, Property property);

// NULL if the element has no such attribute or property of its own.
const char *hge_svg_get(const Element *element, const char *name);

// The element that "#id" or "url(#id)" names, or NULL.
Element *hge_svg_find(Svg *svg, const char *reference);

// Warns of something that is left out of the picture. Each message is given once for a file.
void hge_svg_mention(Svg *svg, const Element *element, const char *format, ...) HGE_PRINTF(3, 4);

// Returns false, having reported why, once the drawing has failed or taken too long.
bool hge_svg_spend(Svg *svg, int64_t steps);

// Passes on whether something could be allocated, and fails the drawing if not.
static inline bool svg_has(Svg *svg, bool allocated)
{
    svg->failed |= !allocated;
    return allocated;
}

static inline bool same(const char *text, const char *word)
{
    return text && strcmp(text, word) == 0;
}

static inline const char *past_spaces(const char *text)
{
    return text + strspn(text, SPACES);
}
