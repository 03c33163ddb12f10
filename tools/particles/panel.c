#include "particles/panel.h"

#include "text.h"
#include "tool.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define FIELD(name) offsetof(hgeParticleSystemInfo, name)
#define DEGREES 57.29578f

enum {
    PANEL_WIDTH = 320,
    BAR_WIDTH = 480,
    ALPHA_BLEND_BIT = 2 << 16, // of editor_data
    FRAME_MASK = 0xFFFF
};

typedef enum RowKind {
    HEADING,
    NUMBER,
    ANGLE,
    EMISSION,
    FRAME,
    ENDLESS, // the switches
    RELATIVE,
    ADDITIVE
} RowKind;

typedef struct Row {
    const char *label;
    RowKind kind;
    size_t field;
    float low, high;
} Row;

static const Row rows[] = {
    {.label = "Emitter"},
    {"Per second", EMISSION, 0, 0, 2000},
    {.label = "Endless", .kind = ENDLESS},
    {"Lasts", NUMBER, FIELD(lifetime), 0, 10},
    {"Direction", ANGLE, FIELD(direction), 0, 360},
    {"Spread", ANGLE, FIELD(spread), 0, 360},
    {.label = "Turns as it moves", .kind = RELATIVE},
    {.label = "Life"},
    {"Shortest", NUMBER, FIELD(particle_life.min), 0, 5},
    {"Longest", NUMBER, FIELD(particle_life.max), 0, 5},
    {.label = "Speed"},
    {"From", NUMBER, FIELD(speed.min), -500, 500},
    {"To", NUMBER, FIELD(speed.max), -500, 500},
    {.label = "Gravity"},
    {"From", NUMBER, FIELD(gravity.min), -900, 900},
    {"To", NUMBER, FIELD(gravity.max), -900, 900},
    {.label = "Push outwards"},
    {"From", NUMBER, FIELD(radial.min), -900, 900},
    {"To", NUMBER, FIELD(radial.max), -900, 900},
    {.label = "Push around"},
    {"From", NUMBER, FIELD(tangential.min), -900, 900},
    {"To", NUMBER, FIELD(tangential.max), -900, 900},
    {.label = "Picture"},
    {.label = "Adds light", .kind = ADDITIVE},
    {"Frame", FRAME, 0, 0, 0},

    {.label = "Size"},
    {"At birth", NUMBER, FIELD(size.start), 0, 5},
    {"At death", NUMBER, FIELD(size.end), 0, 5},
    {"Variation", NUMBER, FIELD(size.variation), 0, 1},
    {.label = "Spin"},
    {"At birth", NUMBER, FIELD(spin.start), -50, 50},
    {"At death", NUMBER, FIELD(spin.end), -50, 50},
    {"Variation", NUMBER, FIELD(spin.variation), 0, 1},
    {.label = "Opacity"},
    {"At birth", NUMBER, FIELD(color_start.a), 0, 1},
    {"At death", NUMBER, FIELD(color_end.a), 0, 1},
    {"Variation", NUMBER, FIELD(alpha_variation), 0, 1},
    {.label = "Colour at birth"},
    {"Red", NUMBER, FIELD(color_start.r), 0, 1},
    {"Green", NUMBER, FIELD(color_start.g), 0, 1},
    {"Blue", NUMBER, FIELD(color_start.b), 0, 1},
    {"Variation", NUMBER, FIELD(color_variation), 0, 1},
    {.label = "Colour at death"},
    {"Red", NUMBER, FIELD(color_end.r), 0, 1},
    {"Green", NUMBER, FIELD(color_end.g), 0, 1},
    {"Blue", NUMBER, FIELD(color_end.b), 0, 1},
};

enum {
    ROWS_ON_THE_LEFT = 25,
    ID_MESSAGE = BUTTON_DAYLIGHT + 1,
    ID_COUNT,
    ID_FIRST_ROW
};

struct Panel {
    hgeParticleSystemInfo *info;
    hgeMenuStyle style;
    hgeMenu *menu;
};

int preset_frame(const hgeParticleSystemInfo *info)
{
    return (int)(info->editor_data & FRAME_MASK);
}

bool preset_is_additive(const hgeParticleSystemInfo *info)
{
    return !(info->editor_data & ALPHA_BLEND_BIT);
}

static float *field_of(const Panel *panel, const Row *row)
{
    return (float *)((char *)panel->info + row->field);
}

static float get(const Panel *panel, const Row *row)
{
    switch (row->kind) {
    case EMISSION:
        return (float)panel->info->emission;
    case FRAME:
        return (float)preset_frame(panel->info);
    case ENDLESS:
        return (float)(panel->info->lifetime == -1);
    case RELATIVE:
        return panel->info->relative;
    case ADDITIVE:
        return preset_is_additive(panel->info);
    default:
        return *field_of(panel, row) * (row->kind == ANGLE ? DEGREES : 1);
    }
}

static void set(Panel *panel, const Row *row, float value)
{
    hgeParticleSystemInfo *info = panel->info;
    if (row->kind == EMISSION)
        info->emission = (int)value;
    else if (row->kind == FRAME)
        info->editor_data = (info->editor_data & ~(uint32_t)FRAME_MASK) | (uint32_t)value;
    else if (row->kind == ENDLESS)
        info->lifetime = value != 0 ? -1 : 1;
    else if (row->kind == RELATIVE)
        info->relative = value != 0;
    else if (row->kind == ADDITIVE)
        info->editor_data =
            (info->editor_data | ALPHA_BLEND_BIT) ^ (value != 0 ? ALPHA_BLEND_BIT : 0);
    else
        *field_of(panel, row) = value / (row->kind == ANGLE ? DEGREES : 1);
}

static void add_row(Panel *panel, int index, int frames)
{
    const Row *row = &rows[index];
    const int id = ID_FIRST_ROW + index;
    if (row->kind == HEADING) {
        hgeMenu_AddTitle(panel->menu, id, row->label);
    } else if (row->kind >= ENDLESS) {
        hgeMenu_AddCheckBox(panel->menu, id, row->label, false);
    } else if (row->kind != FRAME || frames > 1) {
        // A preset from elsewhere may lie outside the usual range.
        const float value =
            row->field == FIELD(lifetime) ? fmaxf(get(panel, row), 0) : get(panel, row);
        const float high = row->kind == FRAME ? (float)(frames - 1) : row->high;
        hgeMenu_AddSlider(panel->menu, id, row->label, clamp_float(floorf(value), -1e6f, row->low),
                          clamp_float(ceilf(value), high, 1e6f),
                          row->kind == NUMBER && high <= 50 ? 0.01f : 1);
    }
}

static void begin_panel(const Panel *panel, int anchor, float width)
{
    hgeMenu_BeginPanel(panel->menu, 0, &(hgeMenuPlace){anchor, .width = width});
}

static void add_bar(const Panel *panel)
{
    hgeMenu *menu = panel->menu;
    begin_panel(panel, HGE_ANCHOR_TOP, BAR_WIDTH);
    hgeMenu_BeginRow(menu, 0);
    hgeMenu_AddButton(menu, BUTTON_SAVE, "Save");
    hgeMenu_AddButton(menu, BUTTON_UNDO, "Undo");
    hgeMenu_AddButton(menu, BUTTON_REDO, "Redo");
    hgeMenu_AddCheckBox(menu, BUTTON_DAYLIGHT, "Daylight", false);
    hgeMenu_End(menu);
    hgeMenu_AddLabel(menu, ID_MESSAGE, NULL);
    hgeMenu_End(menu);
}

Panel *panel_create(hgeParticleSystemInfo *info, hgeFont *font, int frames)
{
    Panel *panel = hge_alloc(1, sizeof *panel);
    *panel = (Panel){info, hgeMenuStyle_Make(), NULL};
    panel->style.font = font;
    panel->style.padding = 0.35f;
    panel->style.gap = 0.1f;
    panel->style.margin = 0.55f;
    panel->style.title_color = 0xFFFFD060;
    panel->menu = hgeMenu_Create(&(hgeMenuOptions){.style = &panel->style});
    add_bar(panel);
    const int upright = HGE_ANCHOR_TOP | HGE_ANCHOR_BOTTOM;
    begin_panel(panel, HGE_ANCHOR_LEFT | upright, PANEL_WIDTH);
    for (int i = 0; i < COUNT_OF(rows); i++) {
        if (i == ROWS_ON_THE_LEFT) {
            hgeMenu_End(panel->menu);
            begin_panel(panel, HGE_ANCHOR_RIGHT | upright, PANEL_WIDTH);
        }
        add_row(panel, i, frames);
    }
    hgeMenu_AddLabel(
        panel->menu, 0,
        "\nDrag in the middle to move it.\nSpace fires it again.\nThe wheel fine-tunes a slider.");
    hgeMenu_AddLabel(panel->menu, ID_COUNT, NULL);
    hgeMenu_End(panel->menu);
    return panel;
}

void panel_destroy(Panel *panel)
{
    hgeMenu_Destroy(panel->menu);
    free(panel);
}

static void show_values(const Panel *panel)
{
    for (int i = 0; i < COUNT_OF(rows); i++) {
        const Row *row = &rows[i];
        if (row->kind >= ENDLESS)
            hgeMenu_SetChecked(panel->menu, ID_FIRST_ROW + i, get(panel, row) != 0);
        else if (row->kind != HEADING)
            hgeMenu_SetValue(panel->menu, ID_FIRST_ROW + i, get(panel, row));
        if (row->field == FIELD(lifetime))
            hgeMenu_Enable(panel->menu, ID_FIRST_ROW + i, panel->info->lifetime != -1);
    }
}

int panel_update(Panel *panel)
{
    if (hgeInput_GetKey() == HGEK_SPACE) // which fires the preview, whatever has the focus
        return 0;
    const int id = hgeMenu_Update(panel->menu, hgeTimer_GetDelta()).id;
    if (id < ID_FIRST_ROW)
        return id;
    const Row *row = &rows[id - ID_FIRST_ROW];
    set(panel, row,
        row->kind >= ENDLESS ? (float)hgeMenu_IsChecked(panel->menu, id)
                             : hgeMenu_GetValue(panel->menu, id));
    return 0;
}

bool panel_has_mouse(const Panel *panel)
{
    return hgeMenu_HasMouse(panel->menu);
}

static void draw_swatch(const Panel *panel, int heading)
{
    const hgeRect rect = hgeMenu_GetRect(panel->menu, ID_FIRST_ROW + heading);
    const hgeColor color = *(const hgeColor *)field_of(panel, &rows[heading + 1]);
    hgeShape_RoundRect(rect.x2 - 46, rect.y1 + 4, 40, rect.y2 - rect.y1 - 8, 4,
                       (hgePen){.color = hgeColor_GetHWColor(color) | 0xFF000000});
}

void panel_render(const Panel *panel, const char *message, int particles)
{
    show_values(panel);
    char count[32];
    snprintf(count, sizeof count, "%d particles", particles);
    hgeMenu_SetText(panel->menu, ID_COUNT, count);
    hgeMenu_SetText(panel->menu, ID_MESSAGE, message);
    hgeMenu_Render(panel->menu);
    for (int i = 1; i < COUNT_OF(rows); i++) {
        if (rows[i].field == FIELD(color_start.r) || rows[i].field == FIELD(color_end.r))
            draw_swatch(panel, i - 1);
    }
}
