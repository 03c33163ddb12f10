#include <hge/tweens.h>

#include "hge/base/common.h"
#include "hge/base/error.h"
#include "hge/base/memory.h"

#include <math.h>

// Steps that add up to a duration end it, however their floats were rounded.
#define ROUNDING 1e-6

typedef struct Tween {
    hgeTweenInfo info;
    hgeTween name;
    double time; // into this run; below 0 during the delay
    bool begun, backwards, ended;
    float from;
    hgeVector from_vector;
    uint32_t from_color;
} Tween;

struct hgeTweens {
    ARRAY(Tween) all; // by their names
    hgeTween last_name;
    bool updating, destroyed;
};

hgeTweens *hgeTweens_Create(void)
{
    return NEW(hgeTweens);
}

void hgeTweens_Destroy(hgeTweens *tweens)
{
    if (!tweens)
        return;
    hgeTweens_Clear(tweens);
    tweens->destroyed = true;
    if (tweens->updating)
        return;
    ARRAY_FREE(tweens->all);
    hge_free(tweens);
}

static void begin(hgeTweens *tweens, Tween *tween)
{
    const hgeTweenInfo *info = &tween->info;
    for (int i = 0; (info->value || info->vector || info->color) && i < tweens->all.count; i++) {
        Tween *other = &tweens->all.items[i];
        other->ended |= other->begun && ((info->value && info->value == other->info.value) ||
                                         (info->vector && info->vector == other->info.vector) ||
                                         (info->color && info->color == other->info.color));
    }
    tween->begun = true;
    tween->from = info->value ? *info->value : 0;
    tween->from_vector = info->vector ? *info->vector : (hgeVector){0};
    tween->from_color = info->color ? *info->color : 0;
}

static uint32_t mixed_color(uint32_t from, uint32_t to, float share)
{
    uint32_t color = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        float channel = hgeLerp((float)(from >> shift & 255), (float)(to >> shift & 255), share);
        color |= (uint32_t)(clamp_float(channel, 0, 255) + 0.5f) << shift;
    }
    return color;
}

static void show(const Tween *tween, float time)
{
    const hgeTweenInfo *info = &tween->info;
    float share = info->ease(info->curve, tween->backwards ? 1 - time : time);
    if (info->value)
        *info->value = share == 1 ? info->to : hgeLerp(tween->from, info->to, share);
    if (info->vector)
        *info->vector = share == 1 ? info->to_vector
                                   : hgeVector_Lerp(tween->from_vector, info->to_vector, share);
    if (info->color)
        *info->color = mixed_color(tween->from_color, info->to_color, share);
}

static void advance(hgeTweens *tweens, int index, float delta)
{
    enum {
        MOST_RUNS = 1000 // in one update
    };
    tweens->all.items[index].time += (double)delta;
    for (int run = 0; run < MOST_RUNS; run++) {
        Tween *tween = &tweens->all.items[index]; // a callback may have moved it
        if (tween->ended || tween->time < -ROUNDING)
            return;
        if (!tween->begun)
            begin(tweens, tween);
        double seconds = (double)tween->info.seconds;
        if (tween->time < seconds * (1 - ROUNDING)) {
            show(tween, (float)(tween->time / seconds));
            return;
        }
        show(tween, 1);
        tween->time = fmax(tween->time - seconds, 0);
        tween->backwards ^= tween->info.back_and_forth;
        tween->ended = tween->info.repeats == 0;
        tween->info.repeats -= tween->info.repeats > 0;
        if (tween->info.done)
            tween->info.done(tween->info.user);
        if (seconds == 0)
            return;
    }
    tweens->all.items[index].time = 0;
}

static void drop_ended(hgeTweens *tweens)
{
    int kept = 0;
    for (int i = 0; i < tweens->all.count; i++) {
        if (!tweens->all.items[i].ended)
            tweens->all.items[kept++] = tweens->all.items[i];
    }
    tweens->all.count = kept;
}

void hgeTweens_Update(hgeTweens *tweens, float delta)
{
    if (!tweens || tweens->updating || !isfinite(delta) || delta < 0)
        return;
    tweens->updating = true;
    for (int i = 0, count = tweens->all.count; i < count; i++)
        advance(tweens, i, delta);
    tweens->updating = false;
    drop_ended(tweens);
    if (tweens->destroyed)
        hgeTweens_Destroy(tweens);
}

hgeTween hgeTweens_Start(hgeTweens *tweens, const hgeTweenInfo *info)
{
    if (!tweens || !hge_require(info, "the tween's info"))
        return 0;
    if (!isfinite(info->seconds + info->delay + info->to + info->to_vector.x + info->to_vector.y)) {
        hge_error("a tween's time or target is not a finite number");
        return 0;
    }
    if (!tweens->updating && tweens->all.count == tweens->all.capacity)
        drop_ended(tweens);
    Tween tween = {.info = *info, .name = tweens->last_name + 1};
    tween.time = -(double)max_float(info->delay, 0);
    tween.info.seconds = max_float(info->seconds, 0);
    tween.info.ease = info->ease ? info->ease : hgeEase_InOut;
    if (!ARRAY_PUSH(tweens->all, tween))
        return 0;
    if (info->delay <= 0)
        begin(tweens, &tweens->all.items[tweens->all.count - 1]);
    return ++tweens->last_name;
}

hgeTween hgeTweens_To(hgeTweens *tweens, float *value, float to, float seconds, hgeCurve curve)
{
    hgeTweenInfo info = {.to = to, .seconds = seconds, .curve = curve, .ease = hgeEase_Out};
    info.value = value;
    return hgeTweens_Start(tweens, &info);
}

hgeTween hgeTweens_After(hgeTweens *tweens, float seconds, hgeTweenFunc func, void *user)
{
    return hgeTweens_Start(tweens, &(hgeTweenInfo){.seconds = seconds, .done = func, .user = user});
}

hgeTween hgeTweens_Every(hgeTweens *tweens, float seconds, hgeTweenFunc func, void *user)
{
    return hgeTweens_Start(
        tweens,
        &(hgeTweenInfo){.seconds = seconds, .repeats = HGE_FOREVER, .done = func, .user = user});
}

static Tween *find(const hgeTweens *tweens, hgeTween name)
{
    for (int low = 0, high = tweens ? tweens->all.count : 0; low < high;) {
        int middle = (low + high) / 2;
        Tween *tween = &tweens->all.items[middle];
        if (tween->name == name)
            return tween;
        if (tween->name < name)
            low = middle + 1;
        else
            high = middle;
    }
    return NULL;
}

bool hgeTweens_IsRunning(const hgeTweens *tweens, hgeTween tween)
{
    const Tween *found = find(tweens, tween);
    return found && !found->ended;
}

void hgeTweens_Cancel(hgeTweens *tweens, hgeTween tween)
{
    Tween *found = find(tweens, tween);
    if (found)
        found->ended = true;
}

void hgeTweens_Clear(hgeTweens *tweens)
{
    for (int i = 0; tweens && i < tweens->all.count; i++)
        tweens->all.items[i].ended = true;
}
