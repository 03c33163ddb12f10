// A box in which to type one line of text.
#include <hge/gui_controls.h>

#include "helpers/font/text.h"
#include "helpers/gui/gui.h"
#include "helpers/markup/marks.h"
#include "hge/base/common.h"
#include "hge/base/utf8.h"

#include <hge/input.h>
#include <hge/resource.h>
#include <hge/system.h>

#include <math.h>
#include <string.h>

#define INSET 4.0f
#define SELECTION_COLOR 0x805090FFu

typedef struct Edit {
    hgeGUIObject control;
    Buffer value, shown; // what is shown has the input method's composition in it too
    hgeText *text;
    int caret, anchor; // the selection lies between them
    int limit;
    float scroll, blink, mouse_x;
    bool dragged;
} Edit;

static bool is_focused(const Edit *edit)
{
    return edit->control.gui && edit->control.gui->focused == &edit->control;
}

static const char *composition_of(const Edit *edit)
{
    return is_focused(edit) ? hgeInput_GetComposition() : "";
}

static const PlacedGlyphs *glyphs_of(Edit *edit)
{
    const char *value = hge_buffer_text(&edit->value);
    hge_buffer_truncate(&edit->shown, 0);
    hge_buffer_printf(&edit->shown, "%.*s%s%s", edit->caret, value, composition_of(edit),
                      value + edit->caret);
    hgeText_SetText(edit->text, hge_buffer_text(&edit->shown));
    hge_text_lay_out(edit->text);
    return &edit->text->glyphs;
}

// Where a glyph starts or ends in reading order.
static float edge_of(const Edit *edit, const Placed *glyph, bool end)
{
    return (glyph->x + (end != glyph->level % 2 ? glyph->advance : 0)) * edit->text->stretch;
}

static float x_of(Edit *edit, int offset)
{
    const PlacedGlyphs *glyphs = glyphs_of(edit);
    float x = 0;
    for (int i = 0; i < glyphs->count; i++) {
        const Placed *glyph = &glyphs->items[i];
        if (glyph->advance > 0 && glyph->start <= offset && offset < glyph->end)
            return edge_of(edit, glyph, false);
        x = glyph->end == offset && glyph->advance > 0 ? edge_of(edit, glyph, true) : x;
    }
    return x;
}

static int offset_at(Edit *edit, float x)
{
    const PlacedGlyphs *glyphs = glyphs_of(edit);
    int offset = 0;
    float nearest = INFINITY;
    for (int i = 0; i < glyphs->count * 2; i++) {
        const Placed *glyph = &glyphs->items[i / 2];
        float distance = fabsf(edge_of(edit, glyph, i % 2) - x);
        offset = distance < nearest ? (i % 2 ? glyph->end : glyph->start) : offset;
        nearest = fminf(nearest, distance);
    }
    return *composition_of(edit) ? edit->caret : offset;
}

// One character on, with its accents.
static int step(const Edit *edit, int offset, bool forwards)
{
    const char *value = hge_buffer_text(&edit->value);
    for (uint32_t character; forwards ? value[offset] : offset;) {
        offset += forwards ? 1 : -1;
        if (hge_utf8_decode(value + offset, &character) && (character < 0x300 || character > 0x36F))
            break;
    }
    return offset;
}

static int step_word(const Edit *edit, int offset, bool forwards)
{
    const char *value = hge_buffer_text(&edit->value);
    do
        offset = step(edit, offset, forwards);
    while (offset && value[offset] && (value[offset] == ' ' || value[offset - 1] != ' '));
    return offset;
}

static int count_characters(const char *text)
{
    int count = 0;
    for (; *text; hge_utf8_next(&text))
        count++;
    return count;
}

static void replace_selection(Edit *edit, const char *inserted)
{
    const char *value = hge_buffer_text(&edit->value);
    int start = min_int(edit->caret, edit->anchor), end = max_int(edit->caret, edit->anchor);
    Buffer *made = &edit->shown;
    hge_buffer_truncate(made, 0);
    hge_buffer_add(made, value, (size_t)start);
    int room =
        edit->limit - count_characters(hge_buffer_text(made)) - count_characters(value + end);
    while (*inserted && (!edit->limit || room-- > 0)) {
        uint32_t character = hge_utf8_next(&inserted);
        hge_buffer_add_utf8(made, character < ' ' ? ' ' : character);
    }
    int caret = (int)made->length;
    if (!hge_buffer_add_string(made, value + end))
        return;
    Buffer old = edit->value;
    edit->value = *made;
    *made = old;
    edit->caret = edit->anchor = caret;
}

static void take_shortcut(Edit *edit, int key)
{
    int start = min_int(edit->caret, edit->anchor),
        length = max_int(edit->caret, edit->anchor) - start;
    char *text = NULL;
    if (key == HGEK_A) {
        edit->anchor = 0;
        edit->caret = (int)edit->value.length;
    } else if (key == HGEK_V && (text = hgeSystem_GetClipboard())) {
        replace_selection(edit, text);
    } else if ((key == HGEK_C || key == HGEK_X) && length &&
               (text = hge_copy_text(edit->value.data + start, (size_t)length))) {
        if (hgeSystem_SetClipboard(text) && key == HGEK_X)
            replace_selection(edit, "");
    }
    hgeResource_Free(text);
}

static void take_key(Edit *edit, int key, int flags)
{
    bool selected = edit->caret != edit->anchor, extending = flags & HGE_INPUT_SHIFT;
    int (*move)(const Edit *, int, bool) = flags & HGE_INPUT_CTRL ? step_word : step;
    if (key == HGEK_BACKSPACE || key == HGEK_DELETE) {
        edit->anchor = selected ? edit->anchor : move(edit, edit->caret, key == HGEK_DELETE);
        replace_selection(edit, "");
    } else if (key == HGEK_LEFT || key == HGEK_RIGHT) {
        glyphs_of(edit);
        bool forwards = (key == HGEK_RIGHT) !=
                        (edit->text->lines.count && edit->text->lines.items[0].right_to_left);
        edit->caret = selected && !extending
                          ? (forwards ? max_int : min_int)(edit->caret, edit->anchor)
                          : move(edit, edit->caret, forwards);
        edit->anchor = extending ? edit->anchor : edit->caret;
    } else if (key == HGEK_HOME || key == HGEK_END) {
        edit->caret = key == HGEK_END ? (int)edit->value.length : 0;
        edit->anchor = extending ? edit->anchor : edit->caret;
    } else if ((flags & (HGE_INPUT_CTRL | HGE_INPUT_ALT)) == HGE_INPUT_CTRL) { // both are AltGr
        take_shortcut(edit, key);
    }
}

static void update(hgeGUIObject *control, float delta)
{
    Edit *edit = (Edit *)control;
    edit->blink = fmodf(edit->blink + delta, 1);
    if (!is_focused(edit) || control->disabled)
        return;
    hgeInputEvent event;
    for (int i = 0; hgeInput_PeekEvent(i, &event); i++) {
        char typed[5] = "";
        if (event.type == HGE_INPUT_TEXT && hge_utf8_encode((uint32_t)event.chr, typed))
            replace_selection(edit, typed);
        else if (event.type == HGE_INPUT_KEYDOWN && !*hgeInput_GetComposition())
            take_key(edit, event.key, event.flags);
        edit->blink = event.type == HGE_INPUT_KEYDOWN ? 0 : edit->blink;
    }
    const hgeRect *rect = &control->rect;
    hgeInput_SetTextArea(rect->x1 + INSET + x_of(edit, edit->caret) - edit->scroll, rect->y1, 1,
                         rect->y2 - rect->y1);
}

static void fill(float left, float top, float right, float bottom, uint32_t color)
{
    hgeSprite sprite = hgeSprite_Make(HGE_NO_TEXTURE, 0, 0, 1, 1);
    hgeSprite_SetColor(&sprite, color);
    hgeSprite_RenderStretch(&sprite, left, top, right, bottom);
}

static void render(hgeGUIObject *control)
{
    Edit *edit = (Edit *)control;
    const hgeRect *rect = &control->rect;
    int composed_end = edit->caret + (int)strlen(composition_of(edit));
    float caret_x = x_of(edit, composed_end), room = fmaxf(rect->x2 - rect->x1 - 2 * INSET, 0);
    edit->scroll = clamp_float(fminf(edit->scroll, fmaxf(hgeText_GetWidth(edit->text) - room, 0)),
                               fmaxf(caret_x - room, 0), caret_x);
    float x = rect->x1 + INSET - edit->scroll,
          top = (rect->y1 + rect->y2 - hgeText_GetHeight(edit->text)) / 2;
    float bottom = top + hgeText_GetHeight(edit->text);

    // What has scrolled out is left unpainted, as the game's own clip must stay as it is.
    hgeText_ClearSpans(edit->text);
    for (int i = 0; i < edit->text->glyphs.count; i++) {
        const Placed *glyph = &edit->text->glyphs.items[i];
        float left = x + glyph->x * edit->text->stretch,
              right = left + glyph->advance * edit->text->stretch;
        if (left < rect->x1 || right > rect->x2)
            continue;
        hgeText_AddSpan(edit->text, glyph->start, glyph->end, control->color);
        if (glyph->start >= edit->caret && glyph->start < composed_end)
            fill(left, bottom - 2, right, bottom, control->color);
        else if (is_focused(edit) && (glyph->start < edit->caret) != (glyph->start < edit->anchor))
            fill(left, top, right, bottom, SELECTION_COLOR);
    }
    hgeFontStyle style = hgeFont_GetStyle(edit->text->font);
    hgeFont_SetColor(edit->text->font, 0);
    hgeText_Render(edit->text, x, top);
    hgeFont_SetStyle(edit->text->font, &style);
    if (is_focused(edit) && edit->blink < 0.6f)
        fill(x + caret_x - 1, top, x + caret_x + 1, bottom, control->color);
}

static bool mouse_move(hgeGUIObject *control, float x, float y)
{
    (void)y;
    Edit *edit = (Edit *)control;
    edit->mouse_x = x - INSET + edit->scroll;
    if (edit->dragged)
        edit->caret = offset_at(edit, edit->mouse_x);
    return false;
}

static bool mouse_left(hgeGUIObject *control, bool down)
{
    Edit *edit = (Edit *)control;
    edit->dragged = down;
    if (down && !hgeInput_GetKeyState(HGEK_SHIFT))
        edit->anchor = edit->caret = offset_at(edit, edit->mouse_x);
    edit->blink = 0;
    return false;
}

static bool key_click(hgeGUIObject *control, int key, int chr)
{
    (void)control, (void)chr;
    return key == HGEK_ENTER && !*hgeInput_GetComposition();
}

static void destroy(hgeGUIObject *control)
{
    Edit *edit = (Edit *)control;
    hgeText_Destroy(edit->text);
    hge_buffer_free(&edit->value);
    hge_buffer_free(&edit->shown);
    hge_control_free(control);
}

static const hgeGUIMethods methods = {.destroy = destroy,
                                      .render = render,
                                      .update = update,
                                      .mouse_move = mouse_move,
                                      .mouse_left = mouse_left,
                                      .key_click = key_click,
                                      .kept_arrows = HGE_NAVIGATE_LEFT_RIGHT};

hgeGUIObject *hgeGUIEdit_Create(int id, float x, float y, float width, float height, hgeFont *font)
{
    Edit *edit =
        hge_control_new(sizeof *edit, &methods, id, hgeRect_Make(x, y, x + width, y + height));
    if (edit && (edit->text = hgeText_Create(font, "")))
        return &edit->control;
    hge_free(edit);
    return NULL;
}

void hgeGUIEdit_SetText(hgeGUIObject *control, const char *text)
{
    Edit *edit = hge_control_as(control, &methods);
    if (!edit)
        return;
    take_shortcut(edit, HGEK_A);
    Buffer plain = {0};
    if (hge_add_unmarked(&plain, text ? text : "", ""))
        replace_selection(edit, hge_buffer_text(&plain));
    hge_buffer_free(&plain);
}

const char *hgeGUIEdit_GetText(const hgeGUIObject *control)
{
    const Edit *edit = hge_control_as(control, &methods);
    return edit ? hge_buffer_text(&edit->value) : "";
}

void hgeGUIEdit_SetLimit(hgeGUIObject *control, int characters)
{
    Edit *edit = hge_control_as(control, &methods);
    if (edit)
        edit->limit = max_int(characters, 0);
}

void hge_edit_restyle(hgeGUIObject *control, hgeFont *font, uint32_t color)
{
    hgeGUIEdit_SetFont(control, font);
    if (hge_control_as(control, &methods))
        control->color = color;
}

void hgeGUIEdit_SetFont(hgeGUIObject *control, hgeFont *font)
{
    Edit *edit = hge_control_as(control, &methods);
    if (edit)
        hgeText_SetFont(edit->text, font);
}
