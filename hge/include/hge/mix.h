/* The sound mix: buses, cross-fades, sounds that have a place, and variations of an effect.
 * Volumes run from 0 to 100. docs/mixing.md is the guide. */
#pragma once

#include <hge/sound.h>

/** A group of sounds that are turned down, paused or filtered together. Buses work before
 *  hgeSystem_Initiate(), and keep their settings after hgeSystem_Shutdown(), which only ends a
 *  pause. They are never freed. */
typedef struct hgeBus {
    uint32_t id;
} hgeBus;

/** "master": all other buses end up in this one. */
static const hgeBus HGE_BUS_MASTER = {1};

/** "music": where streams and tracker music play, unless they are given another bus. */
static const hgeBus HGE_BUS_MUSIC = {2};

/** "effects": where effects play, unless they are given another bus. */
static const hgeBus HGE_BUS_EFFECTS = {3};

/** "voice": for speech. */
static const hgeBus HGE_BUS_VOICE = {4};

/** Returns the bus of this name, and makes it if there is none. A new bus plays into the master.
 *  @return a zero handle if the name is empty or longer than 63 bytes, or there are 64 buses. */
HGE_API hgeBus hgeBus_Get(const char *name);

/** Returns the bus of this name, or a zero handle if there is none. It reports no error. */
HGE_API hgeBus hgeBus_Find(const char *name);

/** Returns the bus's name, or NULL for a bad handle. */
HGE_API const char *hgeBus_GetName(hgeBus bus);

/** Makes a bus play into another, whose volume, pause and effects then apply to it too.
 *  @return false if the sound would go round in a circle. */
HGE_API bool hgeBus_SetParent(hgeBus bus, hgeBus parent);

/** Sets the volume that the player chose. Resource scripts never change it. The default is 100. */
HGE_API void hgeBus_SetVolume(hgeBus bus, int volume);

/** Returns the volume that hgeBus_SetVolume() set, or -1 for a bad handle. */
HGE_API int hgeBus_GetVolume(hgeBus bus);

/** Slides a second volume, which multiplies the player's, over `seconds`. Use it to balance the mix
 *  and for fades. It is the `volume` of a script's `Bus`. The default is 100. */
HGE_API void hgeBus_SetLevel(hgeBus bus, int level, float seconds);

/** Pauses or resumes the sounds of a bus and of the buses that play into it. A sound that is
 *  started on a paused bus waits. Reverb rings on. */
HGE_API void hgeBus_SetPaused(hgeBus bus, bool paused);

/** Returns whether the bus, or one that it plays into, is paused. */
HGE_API bool hgeBus_IsPaused(hgeBus bus);

/** Muffles the bus above `hertz`, by 12 dB an octave. 0 turns the filter off. The cutoff sweeps
 *  there over `seconds`. */
HGE_API void hgeBus_SetLowPass(hgeBus bus, float hertz, float seconds);

/** Adds the sound of a room. At an `amount` of 100 it is about as loud as the sound itself, and 0
 *  turns it off. It dies away by 60 dB in `decay` seconds, from 0.1 to 30; 0 means 1.5. */
HGE_API void hgeBus_SetReverb(hgeBus bus, int amount, float decay);

typedef struct hgeDucking {
    hgeBus by;     /**< The bus whose sound turns this one down. */
    int amount;    /**< By how much, from 1 to 100 (silence). 0 means 70. */
    float attack;  /**< Seconds to go down. 0 means 0.05. */
    float release; /**< Seconds to come back, after 0.2 s of silence. 0 means 0.5. */
} hgeDucking;

/** Turns the bus down whenever another bus is heard, such as music under speech. NULL turns this
 *  off. @return false if `by` is the bus itself, or one that it plays into. */
HGE_API bool hgeBus_SetDucking(hgeBus bus, const hgeDucking *ducking);

/** Returns how loud the bus's output is now, for a meter: 1 is full level. It falls back over a
 *  fraction of a second. */
HGE_API float hgeBus_GetPeak(hgeBus bus);

/** Sets the bus of an effect, from its next play on. */
HGE_API void hgeEffect_SetBus(hgeEffect effect, hgeBus bus);

/** Sets the bus of a stream, at once. */
HGE_API void hgeStream_SetBus(hgeStream stream, hgeBus bus);

/** Sets the bus of tracker music, at once. */
HGE_API void hgeMusic_SetBus(hgeMusic music, hgeBus bus);

/** Moves one playing sound to another bus. */
HGE_API void hgeChannel_SetBus(hgeChannel channel, hgeBus bus);

/** Fades a stream in over `seconds`, while the other streams and music of its bus fade out and then
 *  stop. Their total power stays level, so there is no dip. A stream that is still playing goes on
 *  from where it is; any other starts from its beginning. A zero handle fades out the music bus.
 *  @return the stream's channel, or a zero handle. */
HGE_API hgeChannel hgeStream_CrossFade(hgeStream stream, bool loop, int volume, float seconds);

/** Like hgeStream_CrossFade(), to tracker music. */
HGE_API hgeChannel hgeMusic_CrossFade(hgeMusic music, bool loop, int volume, float seconds);

/** Sets where the player hears from, such as the hero or the camera's centre. Sounds that have a
 *  place follow. After hgeSystem_Initiate() it is the middle of the screen. */
HGE_API void hgeListener_SetPlace(float x, float y);

/** Sets how far sounds carry: at full volume up to the distance `full`, fading to nothing at
 *  `silent`. With a `silent` of 0, the default, they are 0.5 and 1.5 times the game's width. */
HGE_API void hgeListener_SetRange(float full, float silent);

/** Gives an effect a range of its own, from its next play on. A `silent` of 0 takes it away. */
HGE_API void hgeEffect_SetRange(hgeEffect effect, float full, float silent);

/** Like hgeEffect_SetRange(), for one playing sound. */
HGE_API void hgeChannel_SetRange(hgeChannel channel, float full, float silent);

/** Plays an effect at a place, which sets how loud it is and on which side.
 *  @return its channel, or a zero handle. */
HGE_API hgeChannel hgeEffect_PlayAt(hgeEffect effect, float x, float y, int volume, bool loop);

/** Gives a sound a place, or moves it. Its own volume and pan still apply. A stream or music keeps
 *  its place from one play to the next. */
HGE_API void hgeChannel_SetPlace(hgeChannel channel, float x, float y);

/** Takes a sound's place away, so that it is heard the same everywhere. */
HGE_API void hgeChannel_ClearPlace(hgeChannel channel);

/** Has each play of `effect` pick its own sample or one of `others`, never the same twice running.
 *  The others lend only their samples; one that has been freed is passed over. The choice uses none
 *  of the game's random numbers, and repeats in a replay. A count of 0 turns this off. */
HGE_API void hgeEffect_SetVariations(hgeEffect effect, const hgeEffect *others, int count);

/** Has each play of the effect multiply its pitch by a random number from `low` to `high`. */
HGE_API void hgeEffect_SetPitchRange(hgeEffect effect, float low, float high);
