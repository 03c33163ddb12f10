/* A sprite that steps through frames. They run to the right of the first, and go on from the left
 * edge of the next row when the image is used up. */
#pragma once

#include <hge/sprite.h>

/** Modes: bits to combine. Zero plays forwards, over and over. */
enum {
    HGE_ANIMATION_REVERSE = 1,
    HGE_ANIMATION_PINGPONG = 2, /**< There and back, without repeating the end frames. */
    HGE_ANIMATION_ONCE = 4
};

/** A plain value. Draw and style `sprite`; read the other fields, but set them by the calls. */
typedef struct hgeAnimation {
    hgeSprite sprite; /**< Shows the current frame. */
    float first_x, first_y;
    int frames, frame;
    float fps;
    int mode;
    bool playing;
    bool returning;    /**< On the way back of a ping-pong. */
    float since_frame; /**< Seconds; negative until the first update. */
} hgeAnimation;

/** Stopped, on its first frame, which is the given rectangle. */
HGE_API hgeAnimation hgeAnimation_Make(hgeTexture texture, int frames, float fps, float x, float y,
                                       float width, float height);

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
HGE_API void hgeAnimation_SetFrames(hgeAnimation *animation, int frames);
HGE_API void hgeAnimation_SetTexture(hgeAnimation *animation, hgeTexture texture);

/** Sets the first frame's rectangle. */
HGE_API void hgeAnimation_SetTextureRect(hgeAnimation *animation, float x, float y, float width,
                                         float height);
