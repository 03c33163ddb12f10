#include "sound.h"

#include <hge/hge.h>

#include <math.h>

static hgeEffect shot, blast, chime;
static hgeChannel tune;

void sound_load(void)
{
    shot = hgeEffect_Load("shot.wav");
    blast = hgeEffect_Load("blast.wav");
    chime = hgeEffect_Load("chime.wav");
    tune = hgeMusic_Play(hgeMusic_Load("tune.mod"), true, 30, 0, 0);
}

void sound_play_events(const World *world)
{
    int pan = (int)(world->ship.at.x / WIDTH * 120) - 60;
    if (world->shots_fired)
        hgeEffect_PlayEx(shot, 25, pan, 1, false);
    if (world->rocks_broken)
        hgeEffect_PlayEx(blast, 60, 0, 1.6f - fminf(world->shake, 5) / 8, false);
    if (world->hits_taken)
        hgeEffect_PlayEx(blast, 100, pan, 0.5f, false);
    if (world->gems_taken) // each gem is a semitone higher
        hgeEffect_PlayEx(chime, 50, pan, exp2f((float)world->multiplier / 12) / 2, false);
}

void sound_set_playing(bool playing)
{
    hgeChannel_SlideTo(tune, 0.6f, playing ? 70 : 30, HGE_KEEP_PAN, HGE_KEEP_PITCH);
}
