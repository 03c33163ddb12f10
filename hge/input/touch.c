#include "hge/input/touch.h"

#include "hge/base/common.h"
#include "hge/platform/run.h"

#include <string.h>

void hge_touches_move_on(Touches *touches)
{
    int kept = 0;
    for (int i = 0; i < touches->count; i++) {
        touches->all[i].began = false;
        if (!touches->all[i].ended)
            touches->all[kept++] = touches->all[i];
    }
    touches->count = kept;
}

hgeTouch *hge_touches_find(Touches *touches, int finger)
{
    for (hgeTouch *touch = touches->all; touch < touches->all + touches->count; touch++) {
        if (touch->finger == finger && !touch->ended)
            return touch;
    }
    return NULL;
}

static hgeTouch *add(Touches *touches, int finger, float x, float y)
{
    bool is_first = true;
    int oldest_lifted = 0;
    for (int i = touches->count - 1; i >= 0; i--) {
        is_first &= touches->all[i].ended;
        oldest_lifted = touches->all[i].ended ? i : oldest_lifted;
    }
    if (touches->count == COUNT_OF(touches->all)) {
        hgeTouch *dropped = &touches->all[oldest_lifted];
        memmove(dropped, dropped + 1, (size_t)(--touches->count - oldest_lifted) * sizeof *dropped);
    }
    touches->mouse_finger = is_first ? finger : touches->mouse_finger;
    touches->all[touches->count] =
        (hgeTouch){.finger = finger, .start_x = x, .start_y = y, .began = true};
    return &touches->all[touches->count++];
}

const hgeTouch *hge_touches_apply(Touches *touches, const RawEvent *raw)
{
    hgeTouch *touch = hge_touches_find(touches, raw->value);
    if (raw->kind == RAW_LIFT) {
        if (touch)
            touch->ended = true;
        return touch;
    }
    const float x = clamp_float(raw->x, 0, (float)hge_run()->width - 1),
                y = clamp_float(raw->y, 0, (float)hge_run()->height - 1);
    touch = touch ? touch : add(touches, raw->value, x, y);
    touch->x = x;
    touch->y = y;
    return touch;
}
