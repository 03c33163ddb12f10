#include "helpers/maps/labels.h"

#include "hge/base/common.h"

#include <hge/shapes.h>
#include <hge/text.h>

#include <string.h>

enum {
    MOST_SIZES = 64, // past so many fonts, one of another size is scaled
    MOST_FONTS = 256 // past so many, the first serves
};

#define LINE_HEIGHT 1.2f // in ems, for a font that has none

typedef struct LabelFont {
    TextStyle style;
    float size; // Tiled's pixel size that it has at a scale of 1
    hgeFont *font;
} LabelFont;

// A text with lines under or through it is kept line by line, and any other in one piece.
typedef struct Label {
    hgeFont *font;
    float scale;
    ARRAY(hgeText *) pieces;
} Label;

static hgeFont *create_font(const TextStyle *style, float size)
{
    const char *family = hgeFont_Exists(style->family) ? style->family : "sans-serif";
    hgeFontOptions options = {.em = size, .weight = style->bold ? 700 : 0, .italic = style->italic};
    Attempt quiet = {.quiet = true};
    hge_attempt_begin(&quiet);
    hgeFont *font = hgeFont_CreateEx(family, &options);
    hge_attempt_end(&quiet);
    return font ? font : hgeFont_CreateBuiltIn(size * LINE_HEIGHT);
}

static LabelFont find_font(Labels *labels, const TextStyle *style, float size)
{
    if (labels->chosen)
        return (LabelFont){*style, hgeFont_GetHeight(labels->chosen) / LINE_HEIGHT, labels->chosen};
    size = clamp_float(size, 4, 128);
    for (int i = 0; i < labels->fonts.count; i++) {
        const LabelFont *known = &labels->fonts.items[i];
        if (strcmp(known->style.family, style->family) == 0 && known->style.bold == style->bold &&
            known->style.italic == style->italic &&
            (known->size == size || labels->fonts.count >= MOST_SIZES))
            return *known;
    }
    if (labels->fonts.count == MOST_FONTS)
        return *labels->fonts.items;
    LabelFont made = {*style, size, create_font(style, size)};
    if (ARRAY_PUSH(labels->fonts, made))
        return made;
    hgeFont_Destroy(made.font);
    return (LabelFont){*style, size, NULL};
}

static void add_piece(Label *label, const char *string, float width, int align)
{
    hgeText *piece = hgeText_Create(label->font, string);
    hgeText_SetBox(piece, width, align);
    if (piece && !ARRAY_PUSH(label->pieces, piece))
        hgeText_Destroy(piece);
}

// Ends the first line of `text` after as many words as fit, and gives the rest or NULL.
static char *cut_line(const Label *label, char *text, float width)
{
    char *end = text + strcspn(text, width > 0 ? " \n" : "\n");
    while (*end == ' ') {
        char *next = end + 1 + strcspn(end + 1, " \n"), after = *next;
        *next = '\0';
        bool fits = hgeFont_GetStringWidth(label->font, text, false) <= width;
        *next = after;
        if (!fits)
            break;
        end = next;
    }
    char *rest = *end ? end + 1 : NULL;
    *end = '\0';
    return rest;
}

static int across_of(const hgeMapObject *object)
{
    return object->text_align & (HGE_TEXT_RIGHT | HGE_TEXT_CENTER);
}

static void lay_out(Label *label, const Drawn *drawn)
{
    const hgeMapObject *object = drawn->object;
    float width = drawn->style.wrap ? max_float(object->width, 1) : 0;
    if (!drawn->style.underline && !drawn->style.strikeout) {
        add_piece(label, object->text, width, across_of(object));
        return;
    }
    char *copy = hge_copy_string(object->text);
    for (char *line = copy, *rest; line; line = rest) {
        rest = cut_line(label, line, width);
        add_piece(label, *line ? line : " ", width, across_of(object));
    }
    hge_free(copy);
}

static Label *make_label(Labels *labels, Drawn *drawn)
{
    Label *label = NEW(Label);
    if (!label || !ARRAY_PUSH(labels->made, drawn)) {
        hge_free(label);
        return NULL;
    }
    LabelFont font = find_font(labels, &drawn->style, drawn->object->text_height);
    label->font = font.font;
    label->scale = clamp_float(drawn->object->text_height / max_float(font.size, 1), 0.01f, 100);
    return drawn->label = label;
}

// From a place in the object's own box to the world.
static hgeVector in_world(const hgeMapObject *object, hgeVector shift, float x, float y)
{
    return hgeVector_Add(hgeVector_Rotate((hgeVector){x, y}, object->rotation),
                         (hgeVector){object->x + shift.x, object->y + shift.y});
}

static void draw_pieces(const Drawn *drawn, hgeVector shift, uint32_t color)
{
    const hgeMapObject *object = drawn->object;
    const Label *label = drawn->label;
    float spare = object->height;
    for (int i = 0; i < label->pieces.count; i++)
        spare -= hgeText_GetHeight(label->pieces.items[i]);
    float y = object->text_align & HGE_TEXT_BOTTOM
                  ? spare
                  : (object->text_align & HGE_TEXT_MIDDLE ? spare / 2 : 0),
          share = across_of(object) == HGE_TEXT_RIGHT
                      ? 1
                      : (across_of(object) == HGE_TEXT_CENTER ? 0.5f : 0);
    hgePen pen = {.color = color,
                  .width = max_float(object->text_height / 16, 1),
                  .blend = object->layer->blend};
    for (int i = 0; i < label->pieces.count; i++) {
        hgeText *piece = label->pieces.items[i];
        hgeVector at = in_world(object, shift, drawn->style.wrap ? 0 : share * object->width, y);
        hgeText_Render(piece, at.x, at.y);
        float width = hgeText_GetWidth(piece), height = hgeText_GetHeight(piece),
              left = share * (object->width - width);
        for (int through = 0; through < 2; through++) {
            float down = y + height * (through ? 0.57f : 0.88f);
            hgeVector from = in_world(object, shift, left, down),
                      to = in_world(object, shift, left + width, down);
            if (through ? drawn->style.strikeout : drawn->style.underline)
                hgeShape_Line(from.x, from.y, to.x, to.y, pen);
        }
        y += height;
    }
}

void hge_label_draw(Labels *labels, Drawn *drawn, hgeVector shift, uint32_t color)
{
    bool is_new = !drawn->label;
    Label *label = is_new ? make_label(labels, drawn) : drawn->label;
    if (!label || !label->font)
        return;
    const hgeFontStyle before = hgeFont_GetStyle(label->font);
    hgeFontStyle style = before;
    style.color = color;
    style.scale = label->scale;
    style.angle = drawn->object->rotation;
    style.blend = drawn->object->layer->blend;
    hgeFont_SetStyle(label->font, &style);
    if (is_new)
        lay_out(label, drawn);
    draw_pieces(drawn, shift, color);
    hgeFont_SetStyle(label->font, &before);
}

void hge_labels_free(Labels *labels)
{
    for (int i = 0; i < labels->made.count; i++) {
        Label *label = labels->made.items[i]->label;
        for (int n = 0; n < label->pieces.count; n++)
            hgeText_Destroy(label->pieces.items[n]);
        ARRAY_FREE(label->pieces);
        hge_free(label);
        labels->made.items[i]->label = NULL;
    }
    for (int i = 0; i < labels->fonts.count; i++)
        hgeFont_Destroy(labels->fonts.items[i].font);
    ARRAY_FREE(labels->made);
    ARRAY_FREE(labels->fonts);
}
