#include <hge/gui_controls.h>

#include "helpers/gui/gui.h"
#include "hge/base/common.h"

#include <hge/keys.h>

#include <math.h>

#define KEY_STEPS 20

typedef struct Slider {
    hgeGUIObject control;
    hgeSprite sprite;
    bool vertical, dragged;
    hgeSliderMode mode;
    float min, max, value;
} Slider;

static void render(hgeGUIObject *control)
{
    const Slider *slider = (Slider *)control;
    hgeRect box = control->rect;
    float *start = slider->vertical ? &box.y1 : &box.x1,
          *end = slider->vertical ? &box.y2 : &box.x2;
    float middle = (*start + *end) / 2;
    *end =
        *start + (*end - *start) *
                     clamp_float((slider->value - slider->min) / (slider->max - slider->min), 0, 1);
    if (slider->mode == HGE_SLIDER_BAR_RELATIVE) {
        *start = middle; // below the middle, the picture is mirrored
    } else if (slider->mode == HGE_SLIDER_KNOB) {
        *start = *end;
        float x = (box.x1 + box.x2 - slider->sprite.width) / 2,
              y = (box.y1 + box.y2 - slider->sprite.height) / 2;
        box = hgeRect_Make(x, y, x + slider->sprite.width, y + slider->sprite.height);
    }
    hgeSprite_RenderStretch(&slider->sprite, box.x1, box.y1, box.x2, box.y2);
    hge_control_show_focus(control);
}

static bool mouse_left(hgeGUIObject *control, bool down)
{
    ((Slider *)control)->dragged = down;
    return false;
}

static bool mouse_move(hgeGUIObject *control, float x, float y)
{
    Slider *slider = (Slider *)control;
    const hgeRect *rect = &control->rect;
    float share = slider->vertical ? y / (rect->y2 - rect->y1) : x / (rect->x2 - rect->x1);
    if (slider->dragged)
        slider->value = slider->min + (slider->max - slider->min) * clamp_float(share, 0, 1);
    return hge_control_reports_change(control, slider->dragged);
}

static bool key_click(hgeGUIObject *control, int key, int chr)
{
    (void)chr;
    Slider *slider = (Slider *)control;
    float before = slider->value, step = (slider->max - slider->min) / KEY_STEPS;
    if (key == (slider->vertical ? HGEK_UP : HGEK_LEFT))
        hgeGUISlider_SetValue(control, before - step);
    if (key == (slider->vertical ? HGEK_DOWN : HGEK_RIGHT))
        hgeGUISlider_SetValue(control, before + step);
    return hge_control_reports_change(control, slider->value != before);
}

#define METHODS(arrows)                                                                            \
    {                                                                                              \
        .destroy = hge_control_free, .render = render, .mouse_left = mouse_left,                   \
        .mouse_move = mouse_move, .key_click = key_click, .kept_arrows = (arrows)                  \
    }

static const hgeGUIMethods across = METHODS(HGE_NAVIGATE_LEFT_RIGHT),
                           upright = METHODS(HGE_NAVIGATE_UP_DOWN);

static Slider *as_slider(const hgeGUIObject *control)
{
    Slider *slider = hge_control_as(control, &across);
    return slider ? slider : hge_control_as(control, &upright);
}

hgeGUIObject *hgeGUISlider_Create(int id, float x, float y, float width, float height,
                                  const hgeSprite *sprite, bool vertical)
{
    Slider *slider = hge_control_new(sizeof *slider, vertical ? &upright : &across, id,
                                     hgeRect_Make(x, y, x + width, y + height));
    if (!slider)
        return NULL;
    slider->sprite =
        sprite ? *sprite
               : hgeSprite_Make(HGE_NO_TEXTURE, 0, 0, fminf(width, height), fminf(width, height));
    slider->vertical = vertical;
    slider->max = 100;
    slider->value = 50;
    return &slider->control;
}

void hgeGUISlider_SetMode(hgeGUIObject *control, float min, float max, hgeSliderMode mode)
{
    Slider *slider = as_slider(control);
    if (!slider)
        return;
    slider->min = min;
    slider->max = max;
    slider->mode = mode;
}

void hgeGUISlider_SetValue(hgeGUIObject *control, float value)
{
    Slider *slider = as_slider(control);
    if (slider)
        slider->value =
            clamp_float(value, fminf(slider->min, slider->max), fmaxf(slider->min, slider->max));
}

float hgeGUISlider_GetValue(const hgeGUIObject *control)
{
    const Slider *slider = as_slider(control);
    return slider ? slider->value : 0;
}
