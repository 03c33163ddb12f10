#include "bridge.h"

namespace
{

const int VOICES_AN_EFFECT = 4;

bool is_audible(DWORD handle)
{
    return sound_is_on() && handle != SILENT_HANDLE;
}

template <class Handle> Handle as(DWORD id)
{
    const Handle handle = {id == SILENT_HANDLE ? 0 : id};
    return handle;
}

hge_c::hgeChannel c_channel(HCHANNEL channel)
{
    return as<hge_c::hgeChannel>(sound_is_on() ? channel : 0);
}

} // namespace

HEFFECT with_hges_voices(hge_c::hgeEffect effect)
{
    if (effect.id)
        hge_c::hgeEffect_SetVoiceLimit(effect, VOICES_AN_EFFECT);
    return effect.id;
}

HEFFECT HGE::Effect_Load(const char *filename, DWORD size)
{
    return !sound_is_on() ? SILENT_HANDLE
                          : with_hges_voices(size ? hge_c::hgeEffect_LoadMemory(filename, size, 0)
                                                  : hge_c::hgeEffect_Load(filename));
}

void HGE::Effect_Free(HEFFECT effect)
{
    hge_c::hgeEffect_Free(as<hge_c::hgeEffect>(effect));
}

HCHANNEL HGE::Effect_Play(HEFFECT effect)
{
    return Effect_PlayEx(effect);
}

HCHANNEL HGE::Effect_PlayEx(HEFFECT effect, int volume, int pan, float pitch, bool loop)
{
    return is_audible(effect)
               ? hge_c::hgeEffect_PlayEx(as<hge_c::hgeEffect>(effect), volume, pan, pitch, loop).id
               : 0;
}

HSTREAM HGE::Stream_Load(const char *filename, DWORD size)
{
    return !sound_is_on() ? SILENT_HANDLE
                          : (size ? hge_c::hgeStream_LoadMemory(filename, size, 0)
                                  : hge_c::hgeStream_Load(filename))
                                .id;
}

void HGE::Stream_Free(HSTREAM stream)
{
    hge_c::hgeStream_Free(as<hge_c::hgeStream>(stream));
}

HCHANNEL HGE::Stream_Play(HSTREAM stream, bool loop, int volume)
{
    return is_audible(stream) ? hge_c::hgeStream_Play(as<hge_c::hgeStream>(stream), loop, volume).id
                              : 0;
}

HMUSIC HGE::Music_Load(const char *filename, DWORD size)
{
    return !sound_is_on() ? SILENT_HANDLE
                          : (size ? hge_c::hgeMusic_LoadMemory(filename, size, 0)
                                  : hge_c::hgeMusic_Load(filename))
                                .id;
}

void HGE::Music_Free(HMUSIC music)
{
    hge_c::hgeMusic_Free(as<hge_c::hgeMusic>(music));
}

HCHANNEL HGE::Music_Play(HMUSIC music, bool loop, int volume, int order, int row)
{
    return is_audible(music)
               ? hge_c::hgeMusic_Play(as<hge_c::hgeMusic>(music), loop, volume, order, row).id
               : 0;
}

void HGE::Music_SetAmplification(HMUSIC music, int amplification)
{
    if (is_audible(music))
        hge_c::hgeMusic_SetAmplification(as<hge_c::hgeMusic>(music), amplification);
}

int HGE::Music_GetAmplification(HMUSIC music)
{
    return is_audible(music) ? hge_c::hgeMusic_GetAmplification(as<hge_c::hgeMusic>(music)) : -1;
}

int HGE::Music_GetLength(HMUSIC music)
{
    return is_audible(music) ? hge_c::hgeMusic_GetLength(as<hge_c::hgeMusic>(music)) : -1;
}

void HGE::Music_SetPos(HMUSIC music, int order, int row)
{
    if (is_audible(music))
        hge_c::hgeMusic_SetPos(as<hge_c::hgeMusic>(music), order, row);
}

bool HGE::Music_GetPos(HMUSIC music, int *order, int *row)
{
    return is_audible(music) && hge_c::hgeMusic_GetPos(as<hge_c::hgeMusic>(music), order, row);
}

void HGE::Music_SetInstrVolume(HMUSIC music, int instrument, int volume)
{
    if (is_audible(music))
        hge_c::hgeMusic_SetInstrVolume(as<hge_c::hgeMusic>(music), instrument, volume);
}

int HGE::Music_GetInstrVolume(HMUSIC music, int instrument)
{
    return is_audible(music)
               ? hge_c::hgeMusic_GetInstrVolume(as<hge_c::hgeMusic>(music), instrument)
               : -1;
}

void HGE::Music_SetChannelVolume(HMUSIC music, int channel, int volume)
{
    if (is_audible(music))
        hge_c::hgeMusic_SetChannelVolume(as<hge_c::hgeMusic>(music), channel, volume);
}

int HGE::Music_GetChannelVolume(HMUSIC music, int channel)
{
    return is_audible(music) ? hge_c::hgeMusic_GetChannelVolume(as<hge_c::hgeMusic>(music), channel)
                             : -1;
}

void HGE::Channel_SetPanning(HCHANNEL channel, int pan)
{
    hge_c::hgeChannel_SetPanning(c_channel(channel), pan);
}

void HGE::Channel_SetVolume(HCHANNEL channel, int volume)
{
    hge_c::hgeChannel_SetVolume(c_channel(channel), volume);
}

void HGE::Channel_SetPitch(HCHANNEL channel, float pitch)
{
    hge_c::hgeChannel_SetPitch(c_channel(channel), pitch);
}

void HGE::Channel_Pause(HCHANNEL channel)
{
    hge_c::hgeChannel_Pause(c_channel(channel));
}

void HGE::Channel_Resume(HCHANNEL channel)
{
    hge_c::hgeChannel_Resume(c_channel(channel));
}

void HGE::Channel_Stop(HCHANNEL channel)
{
    hge_c::hgeChannel_Stop(c_channel(channel));
}

bool HGE::Channel_IsPlaying(HCHANNEL channel)
{
    return hge_c::hgeChannel_IsPlaying(c_channel(channel));
}

float HGE::Channel_GetLength(HCHANNEL channel)
{
    return hge_c::hgeChannel_GetLength(c_channel(channel));
}

float HGE::Channel_GetPos(HCHANNEL channel)
{
    return hge_c::hgeChannel_GetPos(c_channel(channel));
}

void HGE::Channel_SetPos(HCHANNEL channel, float seconds)
{
    hge_c::hgeChannel_SetPos(c_channel(channel), seconds);
}

void HGE::Channel_SlideTo(HCHANNEL channel, float time, int volume, int pan, float pitch)
{
    hge_c::hgeChannel_SlideTo(c_channel(channel), time, volume, pan, pitch);
}

bool HGE::Channel_IsSliding(HCHANNEL channel)
{
    return hge_c::hgeChannel_IsSliding(c_channel(channel));
}

void HGE::Channel_PauseAll()
{
    hge_c::hgeChannel_PauseAll();
}

void HGE::Channel_ResumeAll()
{
    hge_c::hgeChannel_ResumeAll();
}

void HGE::Channel_StopAll()
{
    hge_c::hgeChannel_StopAll();
}
