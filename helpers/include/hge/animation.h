/* A sprite that steps through frames. They run to the right of the first, and go on from the left
 * edge of the next row when the image is used up; or they are listed in a clip. */
#pragma once

#include <hge/sprite.h>

/** Modes: bits to combine. Zero plays forwards, over and over. */
enum {
    HGE_ANIMATION_REVERSE = 1,
    HGE_ANIMATION_PINGPONG = 2, /**< There and back, without repeating the end frames. */
    HGE_ANIMATION_ONCE = 4
};

typedef struct hgeAnimationFrame {
    float x, y; /**< Its top left, in texels. */
    float seconds;
    int number; /**< In its sheet. */
} hgeAnimationFrame;

/** Frames of one size that lie anywhere in a texture, each with a duration of its own. */
typedef struct hgeAnimationClip {
    hgeTexture texture;
    float width, height;
    const hgeAnimationFrame *frames;
    int frame_count;
    int mode;
} hgeAnimationClip;

/** A plain value. Draw and style `sprite`; read the other fields, but set them by the calls. */
typedef struct hgeAnimation {
    hgeSprite sprite; /**< Shows the current frame. */
    float first_x, first_y;
    int frames, frame;
    float fps; /**< With a clip, a multiple of the clip's speed. */
    int mode;
    bool playing;
    bool returning;               /**< On the way back of a ping-pong. */
    float since_frame;            /**< Seconds; negative until the first update. */
    const hgeAnimationClip *clip; /**< Or NULL. It decides the texture and the frames. */
} hgeAnimation;

/** Stopped, on its first frame, which is the given rectangle. */
HGE_API hgeAnimation hgeAnimation_Make(hgeTexture texture, int frames, float fps, float x, float y,
                                       float width, float height);

/** Playing a clip, which must outlive it. With NULL it draws nothing. */
HGE_API hgeAnimation hgeAnimation_FromClip(const hgeAnimationClip *clip);

/** Plays another clip from its beginning, keeping the sprite's hot spot, flips and colour. The
 *  present clip, or NULL, changes nothing, so this may be called in every frame. */
HGE_API void hgeAnimation_SetClip(hgeAnimation *animation, const hgeAnimationClip *clip);

/** Starts from the beginning. The first update after it only starts the clock. */
HGE_API void hgeAnimation_Play(hgeAnimation *animation);
HGE_API void hgeAnimation_Stop(hgeAnimation *animation);
HGE_API void hgeAnimation_Resume(hgeAnimation *animation);
HGE_API bool hgeAnimation_IsPlaying(const hgeAnimation *animation);
HGE_API void hgeAnimation_Update(hgeAnimation *animation, float delta);

/** Also rewinds. */
HGE_API void hgeAnimation_SetMode(hgeAnimation *animation, int mode);
HGE_API void hgeAnimation_SetSpeed(hgeAnimation *animation, float fps);

/** The number wraps around, both ways. */
HGE_API void hgeAnimation_SetFrame(hgeAnimation *animation, int frame);
HGE_API int hgeAnimation_GetFrame(const hgeAnimation *animation);
/** The frame's number in its sheet, rather than in its clip. */
HGE_API int hgeAnimation_GetSheetFrame(const hgeAnimation *animation);
HGE_API void hgeAnimation_SetFrames(hgeAnimation *animation, int frames);
HGE_API void hgeAnimation_SetTexture(hgeAnimation *animation, hgeTexture texture);

/** Sets the first frame's rectangle. */
HGE_API void hgeAnimation_SetTextureRect(hgeAnimation *animation, float x, float y, float width,
                                         float height);
