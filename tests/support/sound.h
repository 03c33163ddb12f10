// Making sounds, and measuring the mix that HGE_AUDIO_OUT records.
#pragma once

#include "support.h"

enum {
    RATE = 44100,
    FRAME = RATE / 60, // samples in one of the game's frames
    LEFT = 0,
    RIGHT = 1,
};

// Runs a shell command, such as one of sox's, which must succeed.
void shell(const char *format, ...) __attribute__((format(printf, 1, 2)));

// A mono, 16-bit WAV at RATE.
void write_wav(const char *path, const int16_t *samples, int count);

// A sine at half of full level.
void write_tone(const char *path, double hertz, double seconds);

// A MOD of two orders of 64 rows, 0.12 s each. Channel 0 plays instrument 0 at MODULE_LOW_HERTZ on
// the left, and channel 1 instrument 1 at twice that on the right.
void write_module(const char *path);
#define MODULE_LOW_HERTZ 259.0

void start_recording(void);

// Lets some frames pass. Gives the sample at which what the game does next will be heard.
int pass_frames(int count);

// Shuts down and reads the mix.
void finish_recording(void);
int mix_length(void);
int mix_at(int sample, int side);

// The amplitude of one frequency, where 1 is full level, in the tenth of a second from `start`.
double level_of(double hertz, int start, int side);

// By its zero crossings, in the same.
double frequency_at(int start);

// The largest difference between neighbouring samples in the whole mix.
int largest_step(void);
