#include "hge/input/state.h"

#include "hge/base/common.h"
#include "hge/input/keys.h"
#include "hge/platform/run.h"

#include <string.h>

static Input frame, step;
static ARRAY(RawEvent) unstepped; // what `frame` has been given, and `step` has not
static bool in_step, stepped;

Input *hge_input(void)
{
    return in_step ? &step : &frame;
}

static void drop_edges(Keys *keys)
{
    memset(keys->went_down, 0, sizeof keys->went_down);
    memset(keys->went_up, 0, sizeof keys->went_up);
}

static void move_on(Input *input)
{
    drop_edges(&input->keys);
    drop_edges(&input->physical);
    hge_touches_move_on(&input->touches);
    for (Pad *pad = input->pads; pad < input->pads + HGE_MAX_PADS; pad++) {
        pad->went_down = pad->went_up = 0;
        pad->plugged = pad->unplugged = false;
    }
    input->last_key = input->last_character = input->wheel = 0;
    input->motion_x = input->motion_y = 0;
    input->events.count = input->events_taken = 0;
    hge_buffer_truncate(&input->text, 0);
    // Room from the start, so that the first key of a game allocates nothing.
    (void)ARRAY_RESERVE(input->events, 64);
    hge_buffer_reserve(&input->text, 64);
}

static void add_event(Input *input, hgeInputEvent event)
{
    const bool *held = input->keys.held;
    event.flags |= input->locks | (held[HGEK_SHIFT] ? HGE_INPUT_SHIFT : 0) |
                   (held[HGEK_CTRL] ? HGE_INPUT_CTRL : 0) | (held[HGEK_ALT] ? HGE_INPUT_ALT : 0);
    event.x = event.finger ? event.x : input->x;
    event.y = event.finger ? event.y : input->y;
    (void)ARRAY_PUSH(input->events, event);
}

static int usual_character(const Input *input, int key)
{
    bool capitals = key >= HGEK_A && key <= HGEK_Z && (input->locks & HGE_INPUT_CAPSLOCK);
    return hge_key_us_character(key, input->keys.held[HGEK_SHIFT] != capitals);
}

int hge_input_usual_character(int key)
{
    return usual_character(&frame, key);
}

int hge_input_locks(void)
{
    return frame.locks;
}

bool hge_input_finger_is_down(int finger)
{
    return hge_touches_find(&frame.touches, finger);
}

static int place_of(const RawEvent *raw)
{
    return raw->place ? raw->place : raw->key;
}

// Returns whether that is a change.
static bool set_one_key(Keys *keys, int key, bool held)
{
    bool changes = keys->held[key] != held;
    (held ? keys->went_down : keys->went_up)[key] |= changes;
    keys->held[key] = held;
    return changes;
}

// Returns whether that changes the key which events name.
static bool set_key(Keys *keys, int key, bool held)
{
    const bool changes = set_one_key(keys, key, held);
    const int either = hge_key_either_side(key), left = hge_key_left_side(either);
    return either == key || !changes
               ? changes
               : set_one_key(keys, either, keys->held[left] || keys->held[left + 1]);
}

static void tap(Keys *keys, int key)
{
    keys->went_down[key] = keys->went_up[key] = true;
}

static void turn_wheel(Input *input, int notches)
{
    input->wheel = clamp_int(input->wheel + notches, -(1 << 24), 1 << 24);
    add_event(input, (hgeInputEvent){.type = HGE_INPUT_MOUSEWHEEL, .wheel = notches});
    if (!notches)
        return;
    tap(&input->keys, notches > 0 ? HGEK_WHEELUP : HGEK_WHEELDOWN);
    tap(&input->physical, notches > 0 ? HGEK_WHEELUP : HGEK_WHEELDOWN);
}

static void press(Input *input, const RawEvent *raw)
{
    int key = hge_key_either_side(raw->key);
    set_key(&input->keys, raw->key, true);
    set_key(&input->physical, place_of(raw), true);
    input->last_pad = 0;
    input->last_key = key;
    input->last_character =
        raw->value == USUAL_CHARACTER ? usual_character(input, key) : raw->value;
    hgeInputType type = hge_key_is_button(key) ? HGE_INPUT_MBUTTONDOWN : HGE_INPUT_KEYDOWN;
    add_event(input, (hgeInputEvent){.type = type,
                                     .key = key,
                                     .flags = raw->kind == RAW_REPEAT ? HGE_INPUT_REPEAT : 0,
                                     .chr = input->last_character});
}

static void release(Input *input, int key, int place)
{
    set_key(&input->physical, place, false);
    hgeInputType type = hge_key_is_button(key) ? HGE_INPUT_MBUTTONUP : HGE_INPUT_KEYUP;
    if (set_key(&input->keys, key, false))
        add_event(input, (hgeInputEvent){.type = type, .key = hge_key_either_side(key)});
}

static void place_mouse(Input *input, float x, float y)
{
    float width = (float)hge_run()->width, height = (float)hge_run()->height;
    input->mouse_over = x >= 0 && y >= 0 && x < width && y < height;
    input->x = clamp_float(x, 0, width - 1);
    input->y = clamp_float(y, 0, height - 1);
}

static void move_mouse(Input *input, float x, float y)
{
    const float from_x = input->x, from_y = input->y;
    place_mouse(input, x, y);
    if (input->has_last_position) {
        input->motion_x += input->x - from_x;
        input->motion_y += input->y - from_y;
    }
    input->has_last_position = true;
    add_event(input, (hgeInputEvent){.type = HGE_INPUT_MOUSEMOVE});
}

void hge_input_place_mouse(float x, float y)
{
    place_mouse(&frame, x, y);
    place_mouse(&step, x, y);
}

static void apply_to_finger(Input *input, const RawEvent *raw)
{
    const bool was_down = hge_touches_find(&input->touches, raw->value);
    const hgeTouch *touch = hge_touches_apply(&input->touches, raw);
    if (!touch)
        return;
    const hgeInputType type =
        touch->ended ? HGE_INPUT_TOUCHUP : (was_down ? HGE_INPUT_TOUCHMOVE : HGE_INPUT_TOUCHDOWN);
    add_event(input,
              (hgeInputEvent){.type = type, .x = touch->x, .y = touch->y, .finger = touch->finger});
    if (touch->finger != input->touches.mouse_finger)
        return;
    if (touch->ended) {
        release(input, HGEK_LBUTTON, HGEK_LBUTTON);
        input->touches.mouse_finger = 0;
        return;
    }
    input->has_last_position = was_down;
    move_mouse(input, raw->x, raw->y);
    if (!was_down)
        press(input, &(RawEvent){.kind = RAW_DOWN, .key = HGEK_LBUTTON});
}

static void apply_to_pad(Input *input, const RawEvent *raw)
{
    if (hge_pad_apply(&input->pads[raw->pad - 1], raw))
        input->last_pad = raw->pad;
    if (raw->kind == RAW_UNPLUG && input->last_pad == raw->pad)
        input->last_pad = 0;
}

static void apply(Input *input, const RawEvent *raw)
{
    if (raw->pad) {
        apply_to_pad(input, raw);
        return;
    }
    switch (raw->kind) {
    case RAW_DOWN:
    case RAW_REPEAT:
        press(input, raw);
        break;
    case RAW_UP:
        release(input, raw->key, place_of(raw));
        break;
    case RAW_MOVE:
        move_mouse(input, raw->x, raw->y);
        break;
    case RAW_MOTION:
        input->motion_x += raw->x;
        input->motion_y += raw->y;
        input->has_last_position = false;
        break;
    case RAW_SIZE:
        input->x = min_float(input->x, (float)hge_run()->width - 1);
        input->y = min_float(input->y, (float)hge_run()->height - 1);
        input->has_last_position = false;
        break;
    case RAW_WHEEL:
        turn_wheel(input, raw->value);
        break;
    case RAW_COMPOSE:
        if (raw->value)
            hge_buffer_add_utf8(&input->composition, (uint32_t)raw->value);
        else
            hge_buffer_truncate(&input->composition, 0);
        break;
    case RAW_TEXT:
        hge_buffer_truncate(&input->composition, 0);
        hge_buffer_add_utf8(&input->text, (uint32_t)raw->value);
        add_event(input, (hgeInputEvent){.type = HGE_INPUT_TEXT, .chr = raw->value});
        break;
    case RAW_LOCKS:
        input->locks = raw->value & (HGE_INPUT_CAPSLOCK | HGE_INPUT_SCROLLLOCK | HGE_INPUT_NUMLOCK);
        break;
    case RAW_LEAVE:
        input->mouse_over = input->has_last_position = false;
        break;
    case RAW_TOUCH:
    case RAW_LIFT:
        apply_to_finger(input, raw);
        break;
    case RAW_BLUR:
        for (int finger = 1; finger <= HGE_MAX_FINGERS; finger++)
            apply_to_finger(input, &(RawEvent){.kind = RAW_LIFT, .value = finger});
        for (int key = 0; key < HGE_KEY_COUNT; key++)
            release(input, key, key);
        break;
    default:
        break;
    }
}

void hge_input_apply(const RawEvent *raw)
{
    apply(&frame, raw);
    if (raw->kind == RAW_PLUG || raw->kind == RAW_UNPLUG)
        hge_pad_set_name(raw->pad, raw->text ? raw->text : "");
    if (ARRAY_PUSH(unstepped, *raw))
        unstepped.items[unstepped.count - 1].text = NULL;
}

static void catch_up(void)
{
    for (int i = 0; i < unstepped.count; i++)
        apply(&step, &unstepped.items[i]);
    unstepped.count = 0;
    move_on(&step);
}

void hge_input_begin_frame(void)
{
    move_on(&frame);
    if (!stepped)
        catch_up();
    in_step = stepped = false;
    (void)ARRAY_RESERVE(unstepped, 64);
}

// An edge can tell of only one press, so a second has to wait for the next step.
static bool presses_again(const Input *input, const RawEvent *raw)
{
    if (raw->pad) {
        Pad pad = input->pads[raw->pad - 1];
        return hge_pad_apply(&pad, raw) & input->pads[raw->pad - 1].went_down;
    }
    const int key = raw->kind == RAW_TOUCH ? HGEK_LBUTTON : raw->key;
    return (raw->kind == RAW_DOWN || raw->kind == RAW_REPEAT || raw->kind == RAW_TOUCH) &&
           input->keys.went_down[key] && !input->keys.held[key];
}

void hge_input_begin_step(void)
{
    in_step = stepped = true;
    move_on(&step);
    int taken = 0;
    while (taken < unstepped.count && !presses_again(&step, &unstepped.items[taken]))
        apply(&step, &unstepped.items[taken++]);
    unstepped.count -= taken;
    if (taken)
        memmove(unstepped.items, unstepped.items + taken,
                (size_t)unstepped.count * sizeof(RawEvent));
}

void hge_input_end_steps(void)
{
    in_step = false;
    stepped = true;
}

static void let_go(Input *input)
{
    input->keys = input->physical = (Keys){0};
    input->touches = (Touches){0};
    memset(input->pads, 0, sizeof input->pads);
    input->locks = input->last_pad = 0;
    input->has_last_position = false;
}

void hge_input_forget_keys(void)
{
    catch_up();
    let_go(&frame);
    let_go(&step);
    for (int pad = 1; pad <= HGE_MAX_PADS; pad++)
        hge_pad_set_name(pad, "");
}

static void free_input(Input *input)
{
    ARRAY_FREE(input->events);
    hge_buffer_free(&input->text);
    hge_buffer_free(&input->composition);
    *input = (Input){0};
}

void hge_input_free(void)
{
    free_input(&frame);
    free_input(&step);
    ARRAY_FREE(unstepped);
    in_step = stepped = false;
}
