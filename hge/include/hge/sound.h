/* Sound effects, streams and tracker music. Volumes run from 0 to 100, pan from -100 (left) to 100
 * (right), and pitch is a multiplier of the speed. Every start, stop, seek and change fades over a
 * few milliseconds, so none of them clicks. Sounds can be loaded before hgeSystem_Initiate(), but
 * not played; hgeSystem_Shutdown() frees them all. Without a sound device everything still works,
 * silently. docs/sound.md lists the file formats. */
#pragma once

#include <hge/api.h>

/** A short sound, decoded once and kept in memory. It can play several times at once. */
typedef struct hgeEffect {
    uint32_t id;
} hgeEffect;

/** A long sound, decoded as it plays. It always plays on the same channel, which has the same id as
 *  the stream. */
typedef struct hgeStream {
    uint32_t id;
} hgeStream;

/** Tracker music. It always plays on the same channel, which has the same id as the music. */
typedef struct hgeMusic {
    uint32_t id;
} hgeMusic;

/** One playing sound. It is safe to use an effect's channel after it has ended: nothing happens. */
typedef struct hgeChannel {
    uint32_t id;
} hgeChannel;

/** Loads and decodes a sound file. The format is recognised from its content. A truncated file
 *  plays as far as it goes.
 *  @return an effect to free with hgeEffect_Free(), or a zero handle. */
HGE_API hgeEffect hgeEffect_Load(const char *filename);

/** Like hgeEffect_Load(), from a file's bytes, which are not needed afterwards. `name` is used in
 *  messages, and may be NULL. */
HGE_API hgeEffect hgeEffect_LoadMemory(const void *data, size_t size, const char *name);

/** Stops the effect and frees it. A zero handle is ignored. */
HGE_API void hgeEffect_Free(hgeEffect effect);

/** Plays the effect once, at full volume. Returns its channel, or a zero handle on failure. */
HGE_API hgeChannel hgeEffect_Play(hgeEffect effect);

/** Like hgeEffect_Play(), with a volume, pan and pitch, and optionally looping until it is
 *  stopped. */
HGE_API hgeChannel hgeEffect_PlayEx(hgeEffect effect, int volume, int pan, float pitch, bool loop);

/** Sets how many times the effect can play at once; the default is 16. Playing it once more stops
 *  the quietest of those. */
HGE_API void hgeEffect_SetVoiceLimit(hgeEffect effect, int limit);

/** Sets the part that repeats when the effect loops, from its next play on: on reaching `end`, it
 *  jumps back to `start`. Both are counted in sample frames of the file, and an `end` of 0 means
 *  the file's end. Loop points in the file, such as a WAV's sampler loop or an OGG's LOOPSTART and
 *  LOOPLENGTH tags, are used by default.
 *  @return false if the points are not within the sound. */
HGE_API bool hgeEffect_SetLoopPoints(hgeEffect effect, int64_t start, int64_t end);

/** Opens a sound file, in any format that an effect can have. A file on disk is kept open and read
 *  as it plays.
 *  @return a stream to free with hgeStream_Free(), or a zero handle. */
HGE_API hgeStream hgeStream_Load(const char *filename);

/** Like hgeStream_Load(), from a file's bytes, which are copied. `name` is used in messages, and
 *  may be NULL. */
HGE_API hgeStream hgeStream_LoadMemory(const void *data, size_t size, const char *name);

/** Stops the stream and frees it. A zero handle is ignored. */
HGE_API void hgeStream_Free(hgeStream stream);

/** Plays the stream from its start, with a pan of 0 and a pitch of 1. Returns its channel, or a
 *  zero handle on failure. */
HGE_API hgeChannel hgeStream_Play(hgeStream stream, bool loop, int volume);

/** Like hgeEffect_SetLoopPoints(), for a stream. */
HGE_API bool hgeStream_SetLoopPoints(hgeStream stream, int64_t start, int64_t end);

/** Loads a tracker module: MOD, XM, S3M, IT, MTM, UMX, MO3, or any other format that libopenmpt
 *  plays.
 *  @return music to free with hgeMusic_Free(), or a zero handle. */
HGE_API hgeMusic hgeMusic_Load(const char *filename);

/** Like hgeMusic_Load(), from a file's bytes, which are copied. `name` is used in messages, and may
 *  be NULL. */
HGE_API hgeMusic hgeMusic_LoadMemory(const void *data, size_t size, const char *name);

/** Stops the music and frees it. A zero handle is ignored. */
HGE_API void hgeMusic_Free(hgeMusic music);

/** Plays the music from a position. An order is an entry in the module's list of patterns, and a
 *  row is a line of that pattern. Pass -1 for either to keep the current one; music that has ended
 *  then starts again. Returns its channel, or a zero handle on failure. */
HGE_API hgeChannel hgeMusic_Play(hgeMusic music, bool loop, int volume, int order, int row);

/** Sets how much the music is amplified, from 0 to 100. The default, 50, leaves it as it is. */
HGE_API void hgeMusic_SetAmplification(hgeMusic music, int amplification);

/** Returns the amplification, or -1 for an invalid handle. */
HGE_API int hgeMusic_GetAmplification(hgeMusic music);

/** Returns the number of orders, or -1 for an invalid handle. */
HGE_API int hgeMusic_GetLength(hgeMusic music);

/** Jumps to an order and a row, both counted from 0. */
HGE_API void hgeMusic_SetPos(hgeMusic music, int order, int row);

/** Gets the order and the row that are playing. Either pointer may be NULL. Returns false for an
 *  invalid handle. */
HGE_API bool hgeMusic_GetPos(hgeMusic music, int *order, int *row);

/** Sets the volume of an instrument, counted from 0. The change is heard after about 0.1 s.
 *
 *  Every instrument that has been set takes as much processor time as playing the whole music once
 *  more. The first call for an instrument also restarts the current row, so make it before
 *  playing. */
HGE_API void hgeMusic_SetInstrVolume(hgeMusic music, int instrument, int volume);

/** Returns an instrument's volume, or -1 if there is no such instrument. */
HGE_API int hgeMusic_GetInstrVolume(hgeMusic music, int instrument);

/** Sets the volume of one of the module's own channels, counted from 0. The change is heard after
 *  about 0.1 s. */
HGE_API void hgeMusic_SetChannelVolume(hgeMusic music, int channel, int volume);

/** Returns the volume of one of the module's channels, or -1 if there is no such channel. */
HGE_API int hgeMusic_GetChannelVolume(hgeMusic music, int channel);

/** Sets a volume that multiplies that of every effect. The default is 100. */
HGE_API void hgeEffect_SetMasterVolume(int volume);

/** Sets a volume that multiplies that of every stream. The default is 100. */
HGE_API void hgeStream_SetMasterVolume(int volume);

/** Sets a volume that multiplies that of all tracker music. The default is 100. */
HGE_API void hgeMusic_SetMasterVolume(int volume);

/** Returns the master volume of effects. */
HGE_API int hgeEffect_GetMasterVolume(void);

/** Returns the master volume of streams. */
HGE_API int hgeStream_GetMasterVolume(void);

/** Returns the master volume of tracker music. */
HGE_API int hgeMusic_GetMasterVolume(void);

/** Sets the channel's volume, ending any slide of the volume. */
HGE_API void hgeChannel_SetVolume(hgeChannel channel, int volume);

/** Sets the channel's pan, ending any slide of the pan. */
HGE_API void hgeChannel_SetPanning(hgeChannel channel, int pan);

/** Sets the channel's pitch, clamped to between 1/64 and 16, ending any slide of the pitch. */
HGE_API void hgeChannel_SetPitch(hgeChannel channel, float pitch);

enum {
    HGE_KEEP_VOLUME = -1,
    HGE_KEEP_PAN = -101,
    HGE_KEEP_PITCH = -1
};

/** Changes the volume, pan and pitch steadily over `seconds`. Pass HGE_KEEP_VOLUME, HGE_KEEP_PAN or
 *  HGE_KEEP_PITCH to leave one as it is. */
HGE_API void hgeChannel_SlideTo(hgeChannel channel, float seconds, int volume, int pan,
                                float pitch);

/** Returns whether a change from hgeChannel_SlideTo() is still under way. */
HGE_API bool hgeChannel_IsSliding(hgeChannel channel);

/** Pauses the channel, keeping its position. */
HGE_API void hgeChannel_Pause(hgeChannel channel);

/** Resumes a paused channel. A stream or music also resumes after it was stopped, and starts again
 *  after it has ended. */
HGE_API void hgeChannel_Resume(hgeChannel channel);

/** Stops the channel. An effect's channel cannot be used again; a stream or music keeps its
 *  position. */
HGE_API void hgeChannel_Stop(hgeChannel channel);

/** Returns whether the channel is playing: not paused, stopped or ended. */
HGE_API bool hgeChannel_IsPlaying(hgeChannel channel);

/** Returns the sound's length in seconds at a pitch of 1, or -1 for an invalid channel. */
HGE_API float hgeChannel_GetLength(hgeChannel channel);

/** Returns the position in seconds at a pitch of 1, or -1 for an invalid channel. */
HGE_API float hgeChannel_GetPos(hgeChannel channel);

/** Jumps to a position, in seconds at a pitch of 1. It is clamped to the sound's length. */
HGE_API void hgeChannel_SetPos(hgeChannel channel, float seconds);

/** Pauses every channel that is playing now. Sounds that are started afterwards are heard. */
HGE_API void hgeChannel_PauseAll(void);

/** Resumes the channels that hgeChannel_PauseAll() paused, but not those paused one by one. */
HGE_API void hgeChannel_ResumeAll(void);

/** Stops every effect, stream and music. */
HGE_API void hgeChannel_StopAll(void);
