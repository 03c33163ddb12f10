// The sound calls, as HGE answers them with sound off.
#include "bridge.h"

HEFFECT HGE::Effect_Load(const char *, DWORD)
{
    return 1;
}

void HGE::Effect_Free(HEFFECT) {}

HCHANNEL HGE::Effect_Play(HEFFECT)
{
    return 0;
}

HCHANNEL HGE::Effect_PlayEx(HEFFECT, int, int, float, bool)
{
    return 0;
}

HSTREAM HGE::Stream_Load(const char *, DWORD)
{
    return 1;
}

void HGE::Stream_Free(HSTREAM) {}

HCHANNEL HGE::Stream_Play(HSTREAM, bool, int)
{
    return 0;
}

HMUSIC HGE::Music_Load(const char *, DWORD)
{
    return 1;
}

void HGE::Music_Free(HMUSIC) {}

HCHANNEL HGE::Music_Play(HMUSIC, bool, int, int, int)
{
    return 0;
}

void HGE::Music_SetAmplification(HMUSIC, int) {}

int HGE::Music_GetAmplification(HMUSIC)
{
    return -1;
}

int HGE::Music_GetLength(HMUSIC)
{
    return -1;
}

void HGE::Music_SetPos(HMUSIC, int, int) {}

bool HGE::Music_GetPos(HMUSIC, int *, int *)
{
    return false;
}

void HGE::Music_SetInstrVolume(HMUSIC, int, int) {}

int HGE::Music_GetInstrVolume(HMUSIC, int)
{
    return -1;
}

void HGE::Music_SetChannelVolume(HMUSIC, int, int) {}

int HGE::Music_GetChannelVolume(HMUSIC, int)
{
    return -1;
}

void HGE::Channel_SetPanning(HCHANNEL, int) {}

void HGE::Channel_SetVolume(HCHANNEL, int) {}

void HGE::Channel_SetPitch(HCHANNEL, float) {}

void HGE::Channel_Pause(HCHANNEL) {}

void HGE::Channel_Resume(HCHANNEL) {}

void HGE::Channel_Stop(HCHANNEL) {}

void HGE::Channel_PauseAll() {}

void HGE::Channel_ResumeAll() {}

void HGE::Channel_StopAll() {}

bool HGE::Channel_IsPlaying(HCHANNEL)
{
    return false;
}

float HGE::Channel_GetLength(HCHANNEL)
{
    return -1;
}

float HGE::Channel_GetPos(HCHANNEL)
{
    return -1;
}

void HGE::Channel_SetPos(HCHANNEL, float) {}

void HGE::Channel_SlideTo(HCHANNEL, float, int, int, float) {}

bool HGE::Channel_IsSliding(HCHANNEL)
{
    return false;
}
