#include "particles/panel.h"

#include "text.h"
#include "tool.h"

#include <math.h>
#include <stdlib.h>

#define FIELD(name) offsetof(hgeParticleSystemInfo, name)
#define DEGREES 57.29578f

enum {
    ROW_HEIGHT = 25,
    LABEL_WIDTH = 108,
    TRACK_WIDTH = 146,
    MARGIN = 10,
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
    ROWS_ON_THE_LEFT = 25
};

struct Panel {
    hgeParticleSystemInfo *info;
    hgeFont *font;
    hgeGUI *gui; // a slider's id is its row
    int frames;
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

static int decimals_of(const Row *row)
{
    return row->kind == NUMBER && row->high <= 50 ? 2 : 0;
}

static void set(Panel *panel, const Row *row, float value)
{
    hgeParticleSystemInfo *info = panel->info;
    value = (decimals_of(row) ? roundf(value * 100) / 100 : roundf(value)) + 0.0f; // not -0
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

static hgeRect rect_of(int index)
{
    bool is_left = index < ROWS_ON_THE_LEFT;
    float x = is_left ? MARGIN : EDITOR_WIDTH - PANEL_WIDTH + MARGIN,
          y = (float)(TOP_BAR + 4 + ROW_HEIGHT * (is_left ? index : index - ROWS_ON_THE_LEFT));
    return hgeRect_Make(x, y, x + PANEL_WIDTH - 2 * MARGIN, y + ROW_HEIGHT);
}

static bool is_shown(const Panel *panel, const Row *row)
{
    return row->kind != FRAME || panel->frames > 1;
}

Panel *panel_create(hgeParticleSystemInfo *info, hgeFont *font, int frames)
{
    Panel *panel = hge_alloc(1, sizeof *panel);
    *panel = (Panel){info, font, hgeGUI_Create(NULL), frames};
    hgeSprite bar = hgeSprite_Make(HGE_NO_TEXTURE, 0, 0, 1, 1);
    hgeSprite_SetColor(&bar, 0xFF58A0F0);
    for (int i = 0; i < COUNT_OF(rows); i++) {
        const Row *row = &rows[i];
        if (row->kind == HEADING || row->kind >= ENDLESS || !is_shown(panel, row))
            continue;
        hgeRect rect = rect_of(i);
        hgeGUIObject *slider = hgeGUI_AddCtrl(
            panel->gui, hgeGUISlider_Create(i, rect.x1 + LABEL_WIDTH, rect.y1 + 4, TRACK_WIDTH,
                                            ROW_HEIGHT - 8, &bar, false));
        hgeGUISlider_SetMode(slider, row->low, row->kind == FRAME ? (float)(frames - 1) : row->high,
                             row->low < 0 ? HGE_SLIDER_BAR_RELATIVE : HGE_SLIDER_BAR);
    }
    return panel;
}

void panel_destroy(Panel *panel)
{
    hgeGUI_Destroy(panel->gui);
    free(panel);
}

static bool has_mouse(hgeRect rect)
{
    float x, y;
    hgeInput_GetMousePos(&x, &y);
    return hgeRect_TestPoint(&rect, x, y);
}

void panel_update(Panel *panel)
{
    int moved = hgeGUI_Update(panel->gui, hgeTimer_GetDelta());
    for (int i = 0; i < COUNT_OF(rows); i++) {
        const Row *row = &rows[i];
        hgeGUIObject *slider = hgeGUI_GetCtrl(panel->gui, i);
        int notches = slider && has_mouse(rect_of(i)) ? hgeInput_GetMouseWheel() : 0;
        if (notches) // the finest step that is shown
            hgeGUISlider_SetValue(slider, get(panel, row) +
                                              (float)notches * (decimals_of(row) ? 0.01f : 1));
        if (slider && (notches || moved == i))
            set(panel, row, hgeGUISlider_GetValue(slider));
        else if (row->kind >= ENDLESS && hgeInput_KeyDown(HGEK_LBUTTON) && has_mouse(rect_of(i)))
            set(panel, row, 1 - get(panel, row));
        if (slider)
            hgeGUISlider_SetValue(slider, get(panel, row));
    }
}

static void fill(float x, float y, float width, float height, uint32_t color)
{
    hgeShape_Rect(x, y, width, height, (hgePen){.color = color});
}

static void render_row(const Panel *panel, const Row *row, hgeRect rect)
{
    hgeFont_SetColor(panel->font, row->kind == HEADING ? 0xFFFFD060 : 0xFFD0D8E8);
    float indent = row->kind >= ENDLESS ? 34 : 10;
    hgeFont_Render(panel->font, rect.x1 + (row->kind == HEADING ? 0 : indent), rect.y1 + 3,
                   HGE_TEXT_LEFT, row->label);
    if (row->kind >= ENDLESS) {
        fill(rect.x1 + 10, rect.y1 + 4, 17, 17, 0xFF141824);
        fill(rect.x1 + 13, rect.y1 + 7, 11, 11, get(panel, row) != 0 ? 0xFF58A0F0 : 0);
    } else if (row->kind != HEADING) {
        fill(rect.x1 + LABEL_WIDTH, rect.y1 + 4, TRACK_WIDTH, ROW_HEIGHT - 8, 0xFF141824);
        if (row->field != FIELD(lifetime) || panel->info->lifetime != -1)
            hgeFont_Printf(panel->font, rect.x2, rect.y1 + 3, HGE_TEXT_RIGHT, "%.*f",
                           decimals_of(row), (double)get(panel, row));
    } else if (row[1].field == FIELD(color_start.r) || row[1].field == FIELD(color_end.r)) {
        hgeColor color = *(const hgeColor *)field_of(panel, row + 1);
        fill(rect.x2 - 46, rect.y1 + 4, 46, ROW_HEIGHT - 8,
             hgeColor_GetHWColor(color) | 0xFF000000);
    }
}

void panel_render(const Panel *panel)
{
    fill(0, 0, PANEL_WIDTH, EDITOR_HEIGHT, 0xFF262C3E);
    fill(EDITOR_WIDTH - PANEL_WIDTH, 0, PANEL_WIDTH, EDITOR_HEIGHT, 0xFF262C3E);
    fill(0, 0, EDITOR_WIDTH, TOP_BAR, 0xFF303850);
    for (int i = 0; i < COUNT_OF(rows); i++) {
        if (is_shown(panel, &rows[i]))
            render_row(panel, &rows[i], rect_of(i));
    }
    hgeGUI_Render(panel->gui);
}

bool panel_button(hgeFont *font, hgeRect rect, const char *label, bool lit)
{
    float width = rect.x2 - rect.x1, height = rect.y2 - rect.y1;
    hgeShape_RoundRect(
        rect.x1, rect.y1, width, height, 5,
        (hgePen){.color = has_mouse(rect) ? 0xFF6888C8 : (lit ? 0xFF3878D0 : 0xFF485270)});
    hgeFont_SetColor(font, 0xFFFFFFFF);
    hgeFont_RenderBox(font, rect.x1, rect.y1, width, height, HGE_TEXT_CENTER | HGE_TEXT_MIDDLE,
                      label);
    return has_mouse(rect) && hgeInput_KeyDown(HGEK_LBUTTON);
}
