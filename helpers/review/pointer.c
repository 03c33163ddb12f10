#include "helpers/review/pointer.h"

#include "hge/base/common.h"
#include "hge/base/file.h"

#include <hge/diagnostics.h>
#include <hge/input.h>
#include <hge/resource.h>
#include <hge/shapes.h>
#include <hge/system.h>
#include <hge/text.h>
#include <hge/timer.h>

#include <math.h>
#include <string.h>

#define POINTING_KEY HGEK_F8

enum {
    MOST_LINES = 6
};

static const uint32_t faint = 0xA060C0FF, chosen = 0xFFFFD040, backing = 0xF0101420;

static struct {
    bool is_on;
    int64_t key_frame; // a game may show several scenes in a frame
    hgeFont *font;
    hgeText *note;
    Buffer pointed_text, description;
    Parts parts;
} pointer;

// In game units, and a little larger than the letters.
static Outline outline_in_units(const Label *label)
{
    const hgeSceneView view = hgeGfx_GetSceneView();
    Outline outline = label->outline;
    const hgeVector *corners = label->outline.corners;
    for (int i = 0; i < 4; i++) {
        const hgeVector outward = hgeVector_Add(
            hgeVector_Normalize(hgeVector_Subtract(corners[i], corners[(i + 1) % 4])),
            hgeVector_Normalize(hgeVector_Subtract(corners[i], corners[(i + 3) % 4])));
        outline.corners[i] = (hgeVector){corners[i].x / view.xx + 2 * outward.x,
                                         corners[i].y / view.yy + 2 * outward.y};
    }
    return outline;
}

static bool contains(const Outline *outline, hgeVector point)
{
    int turns = 0;
    for (int i = 0; i < 4; i++) {
        const hgeVector edge =
                            hgeVector_Subtract(outline->corners[(i + 1) % 4], outline->corners[i]),
                        way = hgeVector_Subtract(point, outline->corners[i]);
        turns += edge.x * way.y > edge.y * way.x;
    }
    return turns % 4 == 0;
}

static void log_place(const Source *source)
{
    char *path = hgeResource_MakePath(source->file);
    hgeSystem_Log("%s:%d:%d: %s", path ? path : source->file, source->line, source->column,
                  source->name);
    hgeResource_Free(path);
}

// A text that is newly pointed at is also logged, where an editor or a terminal can jump to it.
static void describe(const Label *label)
{
    const bool is_new = strcmp(hge_buffer_text(&pointer.pointed_text), label->text.data) != 0;
    const Source *earlier = pointer.parts.count ? pointer.parts.items[0].source : NULL;
    if (is_new || label->clues.certain) {
        Clues clues = label->clues;
        clues.has_grown =
            pointer.pointed_text.length &&
            !strncmp(label->text.data, pointer.pointed_text.data, pointer.pointed_text.length);
        hge_find_parts(label->text.data, clues, &pointer.parts);
        hge_buffer_truncate(&pointer.pointed_text, 0);
        hge_buffer_add_string(&pointer.pointed_text, label->text.data);
    }
    Buffer *out = &pointer.description;
    for (int i = 0; i < min_int(pointer.parts.count, MOST_LINES); i++) {
        const Part *part = &pointer.parts.items[i];
        const Source *source = part->source;
        hge_buffer_add_string(out, i ? "\n" : "");
        if (source)
            hge_buffer_printf(out, "%s\n%s, line %d%s", source->name,
                              source->file + hge_folder_length(source->file), source->line,
                              source->is_fallback ? " (untranslated)" : "");
        else if (pointer.parts.count > 1)
            hge_buffer_printf(out, "\"%.*s\" is from no table", part->end - part->start,
                              label->text.data + part->start);
        if (source && pointer.parts.items[0].source != earlier)
            log_place(source);
    }
    if (!out->length)
        hge_buffer_add_string(out, "From no table");
}

// Below what is pointed at if there is room, and always on the screen.
static void draw_note(hgeRect subject)
{
    const float width = (float)hgeSystem_GetWidth(), height = (float)hgeSystem_GetHeight();
    const float line = clamp_float(roundf(height / 30), 13, 40), margin = roundf(line / 3);
    pointer.font = pointer.font ? pointer.font : hgeFont_CreateBuiltIn(line);
    pointer.note = pointer.note ? pointer.note : hgeText_Create(pointer.font, "");
    hgeFont_SetZ(pointer.font, 0);
    hgeText_SetText(pointer.note, hge_buffer_text(&pointer.description));
    hgeText_SetBox(pointer.note, width - 2 * margin, HGE_TEXT_LEFT);
    const float across = ceilf(hgeText_GetWidth(pointer.note)) + 2 * margin,
                down = ceilf(hgeText_GetHeight(pointer.note)) + 2 * margin;
    const float x = roundf(fmaxf(fminf(subject.x1, width - across), 0));
    float y =
        subject.y2 + margin + down <= height ? subject.y2 + margin : subject.y1 - margin - down;
    y = roundf(fmaxf(y, 0));
    hgeShape_Rect(x, y, across, down, (hgePen){.color = chosen});
    hgeShape_Rect(x + 1, y + 1, across - 2, down - 2, (hgePen){.color = backing | 0xFF000000});
    hgeText_Render(pointer.note, x + margin, y + margin);
}

void hge_pointer_draw(Labels *labels)
{
    if (hgeInput_KeyDown(POINTING_KEY) && pointer.key_frame != hgeTimer_GetFrame()) {
        pointer.key_frame = hgeTimer_GetFrame();
        pointer.is_on = !pointer.is_on;
    }
    if (!pointer.is_on)
        return;
    hge_labels_join(labels);
    hgeVector mouse;
    hgeInput_GetMousePos(&mouse.x, &mouse.y);
    const Label *pointed = NULL; // the last one drawn is on top
    for (int i = 0; i < labels->count; i++) {
        const Label *label = &labels->all.items[i];
        const Outline outline = outline_in_units(label);
        if (hge_label_visible_share(label) <= 0)
            continue;
        hgeShape_Polygon(outline.corners, 4, (hgePen){.color = faint, .width = 1});
        pointed = contains(&outline, mouse) ? label : pointed;
    }
    hge_buffer_truncate(&pointer.description, 0);
    hgeRect subject = {0};
    if (pointed) {
        const Outline outline = outline_in_units(pointed);
        hgeShape_Polygon(outline.corners, 4, (hgePen){.color = chosen, .width = 2});
        subject = hge_outline_bounds(&outline);
        describe(pointed);
    } else {
        hge_buffer_add_string(&pointer.description, "Point at a text. F8 stops.");
    }
    draw_note(subject);
    // The game may have hidden the mouse cursor.
    hgeShape_Circle(mouse.x, mouse.y, 3, (hgePen){.color = backing});
    hgeShape_Circle(mouse.x, mouse.y, 2, (hgePen){.color = chosen});
}
