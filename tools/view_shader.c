#include "view_shader.h"

#include "hge/base/number.h"
#include "hge/resource/text_file.h"
#include "tool.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    PANEL_WIDTH = 300,
    ROW = 30,
    GAP = 10,
    SAMPLE_SIDE = 256,
    NO_ROW = -1
};

typedef struct Range {
    float low, high;
} Range;

static struct {
    hgeTexture sample;
    const char *source;
    double source_time;
    bool is_over_scene;
    int first_row, dragged;
} view = {.dragged = NO_ROW};

// A disc of every hue with a chequered rim, and clear corners.
static hgeTexture make_sample(void)
{
    hgeImage *image = hgeImage_Create(SAMPLE_SIDE, SAMPLE_SIDE);
    for (int i = 0; i < SAMPLE_SIDE * SAMPLE_SIDE; i++) {
        const int column = i % SAMPLE_SIDE, row = i / SAMPLE_SIDE;
        const float x = (float)column / SAMPLE_SIDE * 2 - 1, y = (float)row / SAMPLE_SIDE * 2 - 1;
        const float reach = hypotf(x, y), angle = atan2f(y, x);
        uint32_t color = 0xFF000000;
        for (int k = 0; k < 3; k++) {
            const float hue = 0.5f + 0.5f * cosf(angle + (float)k * TURN / 3);
            color |= (uint32_t)(255 * (1 - (1 - hue) * fminf(reach / 0.6f, 1))) << 8 * k;
        }
        const uint32_t square = (column / 16 + row / 16) % 2 ? 0xFFE8E8E8 : 0xFF202020;
        image->pixels[i] = reach < 0.65f ? color : (reach < 0.9f ? square : 0);
    }
    const hgeTexture texture = hgeTexture_FromImage(image, NULL);
    hgeImage_Destroy(image);
    return texture;
}

static void read_source(const char *path)
{
    view.source_time += (double)hgeTimer_GetDelta();
    if (view.source && view.source_time < 0.5)
        return;
    view.source_time = 0;
    char *text = path && hgeResource_Exists(path) ? hge_text_load(path, true, NULL) : NULL;
    view.source = keep(text ? text : "", NULL);
    hge_free(text);
}

static bool is_in_name(char letter)
{
    return isalnum((unsigned char)letter) || letter == '_';
}

// From a comment such as "// 0 to 40" on the first line that has the name and one.
static bool find_stated_range(const char *name, Range *range)
{
    const char *dot = strrchr(name, '.'), *last = dot ? dot + 1 : name;
    const char *word = kept_printf("%.*s", (int)strcspn(last, "["), last);
    for (const char *at = view.source; *word && (at = strstr(at, word)); at++) {
        const char *comment = at + strcspn(at, "/\n");
        double low, high;
        if ((at > view.source && is_in_name(at[-1])) || is_in_name(at[strlen(word)]) ||
            !starts_with(comment, "//"))
            continue;
        comment += strspn(comment, "/ ");
        if (!hge_parse_number(&comment, &low) || !starts_with(comment, " to "))
            continue;
        comment += strlen(" to ");
        if (hge_parse_number(&comment, &high) && low < high && fmax(-low, high) < 1e9) {
            *range = (Range){(float)low, (float)high};
            return true;
        }
    }
    return false;
}

// Without a comment, as wide as the value needs.
static Range range_of(const hgeUniform *uniform, float value)
{
    Range range = {0, uniform->kind == HGE_UNIFORM_FLOAT || uniform->kind == HGE_UNIFORM_BOOL ? 1
                                                                                              : 10};
    if (find_stated_range(uniform->name, &range))
        return range;
    while (range.high < fabsf(value) && range.high < 1e9f)
        range.high *= 10;
    range.low = value < 0 ? -range.high : 0;
    return range;
}

static void set_component(hgeShader shader, hgeUniform *uniform, int component, float value)
{
    if (uniform->kind != HGE_UNIFORM_FLOAT)
        value = roundf(value);
    uniform->values[component] = value;
    hgeShader_SetFloats(shader, uniform->name, uniform->values, uniform->columns * uniform->rows);
}

static void show_slider(hgeShader shader, hgeUniform *uniform, int component, int row, hgeRect box,
                        hgeFont *font)
{
    static Range dragged_range;
    float x, y;
    hgeInput_GetMousePos(&x, &y);
    const float width = box.x2 - box.x1, value = uniform->values[component];
    const Range range = view.dragged == row ? dragged_range : range_of(uniform, value);
    const bool is_under = hgeRect_TestPoint(&box, x, y);
    if (is_under && hgeInput_KeyDown(HGEK_LBUTTON)) {
        view.dragged = row;
        dragged_range = range;
    }
    // Dragging on past an end leaves the range.
    if (view.dragged == row)
        set_component(shader, uniform, component,
                      range.low + (x - box.x1) / width * (range.high - range.low));
    else if (is_under && hgeInput_GetMouseWheel())
        set_component(shader, uniform, component,
                      value + (float)hgeInput_GetMouseWheel() * (uniform->kind == HGE_UNIFORM_FLOAT
                                                                     ? (range.high - range.low) / 20
                                                                     : 1));
    const float share = clamp_float((value - range.low) / (range.high - range.low), 0, 1);
    hgeShape_Rect(box.x1, box.y1, width, box.y2 - box.y1, (hgePen){.color = 0xFF283048});
    hgeShape_Rect(box.x1, box.y1, width * share, box.y2 - box.y1, (hgePen){.color = 0xFF4868B0});
    char part[16] = "";
    if (uniform->columns > 1)
        snprintf(part, sizeof part, "[%d][%d]", component / uniform->rows % 4,
                 component % uniform->rows % 4);
    else if (uniform->rows > 1)
        snprintf(part, sizeof part, ".%c", "xyzw"[component]);
    hgeFont_Printf(font, box.x1 + 4, box.y1 + 2, HGE_TEXT_LEFT, "%s%s", uniform->name, part);
    hgeFont_Printf(font, box.x2 - 4, box.y1 + 2, HGE_TEXT_RIGHT, "%.3g", (double)value);
}

static void show_controls(hgeShader shader, hgeFont *font, hgeRect area)
{
    int row = 0;
    hgeUniform uniform;
    hgeFont_SetColor(font, 0xFFFFFFFF);
    for (int i = 0; hgeShader_GetUniform(shader, i, 0, &uniform); i++) {
        const char *name = uniform.name;
        for (int element = 0; uniform.kind != HGE_UNIFORM_TEXTURE &&
                              hgeShader_GetUniform(shader, i, element, &uniform);
             element++) {
            uniform.name = uniform.length ? kept_printf("%s[%d]", name, element) : name;
            for (int k = 0; k < uniform.columns * uniform.rows; k++, row++) {
                const float top = area.y1 + GAP + (float)((row - view.first_row) * ROW);
                if (row >= view.first_row && top < area.y2)
                    show_slider(shader, &uniform, k, row,
                                hgeRect_Make(area.x1 + GAP, top, area.x2 - GAP, top + ROW - 4),
                                font);
            }
        }
    }
    const int key = hgeInput_GetKey(), page = (int)(area.y2 - area.y1) / ROW;
    view.first_row +=
        (key == HGEK_DOWN) - (key == HGEK_UP) + page * ((key == HGEK_PGDN) - (key == HGEK_PGUP));
    view.first_row = clamp_int(view.first_row, 0, max_int(row - page + 1, 0));
    if (!hgeInput_GetKeyState(HGEK_LBUTTON))
        view.dragged = NO_ROW;
}

static void show_sample(hgeShader shader, hgeRect area)
{
    const int width = (int)(area.x2 - area.x1), height = (int)(area.y2 - area.y1);
    hgeGfx_SetClipping((int)area.x1, (int)area.y1, width, height);
    hgeGfx_Clear(0xFF383C48);
    for (int y = 0; y < height; y += 32) {
        for (int x = y % 64; x < width; x += 64)
            hgeShape_Rect(area.x1 + (float)x, area.y1 + (float)y, 32, 32,
                          (hgePen){.color = 0xFF484C58});
    }
    const hgeSprite sprite = hgeSprite_FromTexture(view.sample);
    hgeGfx_SetShader(view.is_over_scene ? HGE_NO_SHADER : shader);
    hgeSprite_RenderEx(&sprite, floorf((area.x1 + area.x2) / 2) - SAMPLE_SIDE,
                       floorf((area.y1 + area.y2) / 2) - SAMPLE_SIDE, 0, 2, 2);
    hgeGfx_SetShader(HGE_NO_SHADER);
    hgeGfx_ApplyShaders(&shader, view.is_over_scene);
    hgeGfx_SetClipping(0, 0, 0, 0);
}

const char *view_shader(hgeShader shader, const char *path, hgeFont *font, hgeRect area)
{
    if (!view.sample.id)
        view.sample = make_sample();
    read_source(path);
    view.is_over_scene ^= hgeInput_KeyDown(HGEK_SPACE);
    const float split = area.x2 - PANEL_WIDTH;
    show_sample(shader, hgeRect_Make(area.x1, area.y1, split, area.y2));
    show_controls(shader, font, hgeRect_Make(split, area.y1, area.x2, area.y2));
    return view.is_over_scene ? "Space: on a sprite" : "Space: over the scene";
}
