/* Sound. Volumes run from 0 to 100, pan from -100 (left) to 100, and pitch is a multiplier.
 * Every start, stop, seek and change is ramped, so none of them clicks. Loading needs no Initiate;
 * playing does, and Shutdown frees all sounds. With no sound device, all goes on silently. */
#pragma once

#include <hge/api.h>

/** Decoded once and kept in memory; it can play several times at once. */
typedef struct hgeEffect {
    uint32_t id;
} hgeEffect;

/** Decoded as it plays, for long sounds. It has one channel, whose id is its own. */
typedef struct hgeStream {
    uint32_t id;
} hgeStream;

/** Tracker music. It has one channel, whose id is its own. */
typedef struct hgeMusic {
    uint32_t id;
} hgeMusic;

/** Something that plays. An effect's channel may be used after it has ended, to no effect. */
typedef struct hgeChannel {
    uint32_t id;
} hgeChannel;

/** Loads a WAV, AIFF, FLAC, OGG (Vorbis), Opus or MP3 file. The format is found from the content,
 *  not the extension. A file that is cut short plays what it has.
 *  @return an effect to free with hgeEffect_Free(), or a zero handle. */
HGE_API hgeEffect hgeEffect_Load(const char *filename);
HGE_API hgeEffect hgeEffect_LoadMemory(const void *data, size_t size, const char *name);

/** Each _Free stops the sound first, and ignores a zero handle. */
HGE_API void hgeEffect_Free(hgeEffect effect);

HGE_API hgeChannel hgeEffect_Play(hgeEffect effect);
HGE_API hgeChannel hgeEffect_PlayEx(hgeEffect effect, int volume, int pan, float pitch, bool loop);

/** How many times it can play at once: 16 at first. One more takes over the quietest channel. */
HGE_API void hgeEffect_SetVoiceLimit(hgeEffect effect, int limit);

/** Where a loop goes back to, and where it does so, in the file's own sample frames. An `end` of 0
 *  is the file's end. A WAV's sampler loop, or an OGG's LOOPSTART and LOOPLENGTH tags, set these at
 *  loading. A change counts from the next play. @return false if they are not within the sound. */
HGE_API bool hgeEffect_SetLoopPoints(hgeEffect effect, int64_t start, int64_t end);

/** A file on the disk is kept open and read as it plays. */
HGE_API hgeStream hgeStream_Load(const char *filename);
HGE_API hgeStream hgeStream_LoadMemory(const void *data, size_t size, const char *name);
HGE_API void hgeStream_Free(hgeStream stream);

/** Plays from the start, at the middle and at its own pitch. */
HGE_API hgeChannel hgeStream_Play(hgeStream stream, bool loop, int volume);
HGE_API bool hgeStream_SetLoopPoints(hgeStream stream, int64_t start, int64_t end);

/** MOD, XM, S3M, IT, MTM, UMX, MO3 and the rest that libopenmpt plays. */
HGE_API hgeMusic hgeMusic_Load(const char *filename);
HGE_API hgeMusic hgeMusic_LoadMemory(const void *data, size_t size, const char *name);
HGE_API void hgeMusic_Free(hgeMusic music);

/** An `order` or `row` of -1 keeps that as it is; music that has ended starts again. */
HGE_API hgeChannel hgeMusic_Play(hgeMusic music, bool loop, int volume, int order, int row);

/** 0 to 100; 50 at first, which is the music as it is. */
HGE_API void hgeMusic_SetAmplification(hgeMusic music, int amplification);
HGE_API int hgeMusic_GetAmplification(hgeMusic music);

/** In orders. This and the other getters give -1 for what there is not. */
HGE_API int hgeMusic_GetLength(hgeMusic music);
HGE_API void hgeMusic_SetPos(hgeMusic music, int order, int row);
/** Either pointer may be NULL. */
HGE_API bool hgeMusic_GetPos(hgeMusic music, int *order, int *row);

/** Instruments and the module's channels count from 0, and a change is heard after about 0.1 s.
 *  Each instrument that is ever set costs as much as playing the music once more, and the first
 *  setting of each goes back to the start of the row: set them before playing. */
HGE_API void hgeMusic_SetInstrVolume(hgeMusic music, int instrument, int volume);
HGE_API int hgeMusic_GetInstrVolume(hgeMusic music, int instrument);
HGE_API void hgeMusic_SetChannelVolume(hgeMusic music, int channel, int volume);
HGE_API int hgeMusic_GetChannelVolume(hgeMusic music, int channel);

/** The volumes of all effects, all streams and all music: 100 at first. */
HGE_API void hgeEffect_SetMasterVolume(int volume);
HGE_API void hgeStream_SetMasterVolume(int volume);
HGE_API void hgeMusic_SetMasterVolume(int volume);
HGE_API int hgeEffect_GetMasterVolume(void);
HGE_API int hgeStream_GetMasterVolume(void);
HGE_API int hgeMusic_GetMasterVolume(void);

/** Each ends a slide of what it sets. Pitch is held to between 1/64 and 16. */
HGE_API void hgeChannel_SetVolume(hgeChannel channel, int volume);
HGE_API void hgeChannel_SetPanning(hgeChannel channel, int pan);
HGE_API void hgeChannel_SetPitch(hgeChannel channel, float pitch);

enum {
    HGE_KEEP_VOLUME = -1,
    HGE_KEEP_PAN = -101,
    HGE_KEEP_PITCH = -1
};

/** Changes them evenly over `seconds`; HGE_KEEP_* leaves one alone. */
HGE_API void hgeChannel_SlideTo(hgeChannel channel, float seconds, int volume, int pan,
                                float pitch);
HGE_API bool hgeChannel_IsSliding(hgeChannel channel);

HGE_API void hgeChannel_Pause(hgeChannel channel);
/** A stream or music also resumes after it was stopped, and starts again after it has ended. */
HGE_API void hgeChannel_Resume(hgeChannel channel);
HGE_API void hgeChannel_Stop(hgeChannel channel);

/** False while it is paused. */
HGE_API bool hgeChannel_IsPlaying(hgeChannel channel);

/** In seconds of the sound at its own pitch. */
HGE_API float hgeChannel_GetLength(hgeChannel channel);
HGE_API float hgeChannel_GetPos(hgeChannel channel);
HGE_API void hgeChannel_SetPos(hgeChannel channel, float seconds);

/** Pauses what is playing now; ResumeAll resumes just that. */
HGE_API void hgeChannel_PauseAll(void);
HGE_API void hgeChannel_ResumeAll(void);
HGE_API void hgeChannel_StopAll(void);
