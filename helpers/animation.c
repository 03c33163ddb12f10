#include <hge/animation.h>

#include "hge/base/common.h"

#include <math.h>

hgeAnimation hgeAnimation_Make(hgeTexture texture, int frames, float fps, float x, float y,
                               float width, float height)
{
    return (hgeAnimation){.sprite = hgeSprite_Make(texture, x, y, width, height),
                          .first_x = x,
                          .first_y = y,
                          .frames = max_int(frames, 1),
                          .fps = fps,
                          .since_frame = -1};
}

static bool has_clip(const hgeAnimation *animation)
{
    return animation->clip && animation->clip->frame_count > 0;
}

void hgeAnimation_SetClip(hgeAnimation *animation, const hgeAnimationClip *clip)
{
    if (!clip || clip == animation->clip)
        return;
    animation->fps = animation->clip ? animation->fps : 1;
    animation->clip = clip;
    animation->frames = max_int(clip->frame_count, 1);
    animation->mode = clip->mode;
    hgeAnimation_Play(animation);
}

hgeAnimation hgeAnimation_FromClip(const hgeAnimationClip *clip)
{
    hgeAnimation animation = hgeAnimation_Make(HGE_NO_TEXTURE, 1, 1, 0, 0, 0, 0);
    hgeAnimation_SetClip(&animation, clip);
    return animation;
}

static void show_clip_frame(hgeAnimation *animation)
{
    const hgeAnimationClip *clip = animation->clip;
    const hgeAnimationFrame *frame = &clip->frames[animation->frame];
    hgeSprite *sprite = &animation->sprite;
    sprite->texture = clip->texture;
    float width = frame->width != 0 ? frame->width : clip->width,
          height = frame->height != 0 ? frame->height : clip->height;
    hgeSprite_SetTextureRect(sprite, frame->x, frame->y, width, height,
                             sprite->tw != width || sprite->th != height);
}

void hgeAnimation_SetFrame(hgeAnimation *animation, int frame)
{
    if (has_clip(animation))
        animation->frames = animation->clip->frame_count;
    int frames = max_int(animation->frames, 1);
    frame %= frames;
    animation->frame = frame < 0 ? frame + frames : frame;
    if (has_clip(animation)) {
        show_clip_frame(animation);
        return;
    }

    hgeSprite *sprite = &animation->sprite;
    float column = (float)animation->frame;
    sprite->tx = animation->first_x + column * sprite->tw;
    sprite->ty = animation->first_y;
    if (!hgeTexture_IsValid(sprite->texture) || !(sprite->tw > 0))
        return;
    float image_width = (float)hgeTexture_GetOriginalWidth(sprite->texture);
    float in_first_row = fmaxf(floorf((image_width - animation->first_x) / sprite->tw), 1);
    float in_row = fmaxf(floorf(image_width / sprite->tw), 1);
    if (column >= in_first_row) {
        sprite->tx = fmodf(column - in_first_row, in_row) * sprite->tw;
        sprite->ty += (1 + floorf((column - in_first_row) / in_row)) * sprite->th;
    }
}

// A frame's number from how far it is from where the animation starts, and the other way round.
static int from_start(const hgeAnimation *animation, int number)
{
    return animation->mode & HGE_ANIMATION_REVERSE ? animation->frames - 1 - number : number;
}

void hgeAnimation_SetMode(hgeAnimation *animation, int mode)
{
    animation->mode = mode;
    animation->returning = false;
    hgeAnimation_SetFrame(animation, from_start(animation, 0));
}

void hgeAnimation_Play(hgeAnimation *animation)
{
    hgeAnimation_SetMode(animation, animation->mode);
    animation->playing = true;
    animation->since_frame = -1;
}

// A ping-pong is one cycle of nearly twice the frames, so any number of steps takes one sum.
static void advance(hgeAnimation *animation, double steps)
{
    double last = animation->frames - 1;
    bool pingpong = animation->mode & HGE_ANIMATION_PINGPONG;
    double place = from_start(animation, animation->frame), end = pingpong ? 2 * last : last;
    place = (animation->returning ? end - place : place) + steps;
    if (!(animation->mode & HGE_ANIMATION_ONCE)) {
        place = fmod(place, pingpong ? fmax(end, 1) : end + 1);
    } else if (place > end) {
        place = end;
        animation->playing = false;
    }
    animation->returning = place > last;
    hgeAnimation_SetFrame(animation,
                          from_start(animation, (int)(place > last ? end - place : place)));
}

static float clip_seconds(const hgeAnimation *animation, int frame)
{
    const float shortest = 0.001f;
    return fmaxf(animation->clip->frames[frame].seconds, shortest);
}

static double cycle_seconds(const hgeAnimation *animation)
{
    double total = 0;
    for (int i = 0; i < animation->frames; i++) {
        bool twice =
            (animation->mode & HGE_ANIMATION_PINGPONG) && i > 0 && i < animation->frames - 1;
        total += (double)clip_seconds(animation, i) * (twice ? 2 : 1);
    }
    return total;
}

static void advance_clip(hgeAnimation *animation)
{
    double time = (double)animation->since_frame * (double)animation->fps;
    if (!(time >= (double)clip_seconds(animation, animation->frame) && isfinite(time)))
        return;
    if (!(animation->mode & HGE_ANIMATION_ONCE))
        time = fmod(time, cycle_seconds(animation));
    while (animation->playing && time >= (double)clip_seconds(animation, animation->frame)) {
        time -= (double)clip_seconds(animation, animation->frame);
        advance(animation, 1);
    }
    animation->since_frame = animation->playing ? (float)(time / (double)animation->fps) : 0;
}

void hgeAnimation_Update(hgeAnimation *animation, float delta)
{
    if (has_clip(animation)) // which a live reload may have changed
        hgeAnimation_SetFrame(animation, animation->frame);
    if (!animation->playing || !isfinite(delta) || delta < 0)
        return;
    animation->since_frame = animation->since_frame < 0 ? 0 : animation->since_frame + delta;
    if (has_clip(animation)) {
        advance_clip(animation);
        return;
    }
    float period = 1 / animation->fps;
    if (!(period > 0 && animation->since_frame >= period && isfinite(animation->since_frame)))
        return;
    float rest = fmodf(animation->since_frame, period);
    advance(animation, round((double)(animation->since_frame - rest) / (double)period));
    animation->since_frame = rest;
}

void hgeAnimation_Stop(hgeAnimation *animation)
{
    animation->playing = false;
}

void hgeAnimation_Resume(hgeAnimation *animation)
{
    animation->playing = true;
}

bool hgeAnimation_IsPlaying(const hgeAnimation *animation)
{
    return animation->playing;
}

void hgeAnimation_SetSpeed(hgeAnimation *animation, float fps)
{
    animation->fps = fps;
}

int hgeAnimation_GetFrame(const hgeAnimation *animation)
{
    return animation->frame;
}

int hgeAnimation_GetSheetFrame(const hgeAnimation *animation)
{
    bool listed = has_clip(animation) && animation->frame < animation->clip->frame_count;
    return listed ? animation->clip->frames[animation->frame].number : animation->frame;
}

void hgeAnimation_SetFrames(hgeAnimation *animation, int frames)
{
    animation->frames = max_int(frames, 1);
    hgeAnimation_SetFrame(animation, animation->frame);
}

void hgeAnimation_SetTexture(hgeAnimation *animation, hgeTexture texture)
{
    animation->sprite.texture = texture;
    hgeAnimation_SetFrame(animation, animation->frame);
}

void hgeAnimation_SetTextureRect(hgeAnimation *animation, float x, float y, float width,
                                 float height)
{
    hgeSprite_SetTextureRect(&animation->sprite, x, y, width, height, true);
    animation->first_x = x;
    animation->first_y = y;
    hgeAnimation_SetFrame(animation, animation->frame);
}
