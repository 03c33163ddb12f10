// A feedback delay network: eight delay lines that feed one another through a Hadamard matrix,
// which loses no energy, so each line's own gain sets the decay exactly. All-pass filters in front
// smear a click into many echoes.
#include "hge/audio/filters.h"

#include "hge/base/memory.h"

#include <math.h>

enum {
    LINES = 8,
    DIFFUSERS = 4,
    TUNED_RATE = 44100,
};

#define DIFFUSION 0.6f
#define DAMPING_HERTZ 7000.0f // high sounds die sooner, as in a real room
#define ABOVE_DENORMAL 1e-12f

// Primes, so that echoes seldom coincide. In frames at TUNED_RATE.
static const int lengths[LINES + DIFFUSERS] = {1087, 1283, 1511, 1741, 1979, 2267,
                                               2579, 2903, 113,  163,  311,  443};

typedef struct Delay {
    float *samples;
    int length, at;
} Delay;

struct Reverb {
    int rate;
    Delay delays[LINES + DIFFUSERS];
    float gains[LINES], damped[LINES];
    float brightness;
    float send, wanted_send; // the input is what is turned down, so that a tail is never cut off
    float memory[];
};

static int length_at(int delay, int rate)
{
    return lengths[delay] * rate / TUNED_RATE | 1;
}

Reverb *hge_reverb_create(int rate)
{
    size_t total = 0;
    for (int i = 0; i < COUNT_OF(lengths); i++)
        total += (size_t)length_at(i, rate);
    Reverb *reverb = hge_alloc(1, sizeof *reverb + total * sizeof *reverb->memory);
    if (!reverb)
        return NULL;
    reverb->rate = rate;
    reverb->brightness = 1 - expf(-TURN * DAMPING_HERTZ / (float)rate);
    float *next = reverb->memory;
    for (int i = 0; i < COUNT_OF(lengths); i++) {
        reverb->delays[i] = (Delay){next, length_at(i, rate), 0};
        next += reverb->delays[i].length;
    }
    return reverb;
}

void hge_reverb_set(Reverb *reverb, float amount, float decay)
{
    float kept = 0; // of the energy, in one trip through the lines
    for (int i = 0; i < LINES; i++) {
        const float seconds = (float)reverb->delays[i].length / (float)reverb->rate;
        const float gain = powf(0.001f, seconds / decay);
        reverb->gains[i] = gain / sqrtf(LINES);
        kept += gain * gain / LINES;
    }
    // A long decay piles up more energy, which this evens out.
    reverb->wanted_send = amount * sqrtf((1 - kept) / LINES);
}

static void push(Delay *delay, float sample)
{
    delay->samples[delay->at] = sample;
    delay->at = delay->at + 1 == delay->length ? 0 : delay->at + 1;
}

static float diffuse(Delay *delay, float sample)
{
    const float delayed = delay->samples[delay->at], fed = sample + DIFFUSION * delayed;
    push(delay, fed);
    return delayed - DIFFUSION * fed;
}

static void hadamard(float values[LINES])
{
    for (int span = 1; span < LINES; span *= 2) {
        for (int i = 0; i < LINES; i++) {
            if (i & span)
                continue;
            const float sum = values[i] + values[i + span];
            values[i + span] = values[i] - values[i + span];
            values[i] = sum;
        }
    }
}

void hge_reverb_run(Reverb *reverb, Block *block)
{
    const float change = (reverb->wanted_send - reverb->send) / BLOCK_FRAMES;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        float *frame = block->frames[i];
        const float send = reverb->send + change * (float)(i + 1);
        float input = (frame[0] + frame[1]) / 2 * send + ABOVE_DENORMAL, fed[LINES];
        for (int diffuser = 0; diffuser < DIFFUSERS; diffuser++)
            input = diffuse(&reverb->delays[LINES + diffuser], input);
        for (int line = 0; line < LINES; line++) {
            const float echo = reverb->delays[line].samples[reverb->delays[line].at];
            frame[0] += line & 1 ? echo : -echo;
            frame[1] += line & 2 ? echo : -echo;
            reverb->damped[line] += (echo - reverb->damped[line]) * reverb->brightness;
            fed[line] = reverb->damped[line] * reverb->gains[line];
        }
        hadamard(fed);
        for (int line = 0; line < LINES; line++)
            push(&reverb->delays[line], fed[line] + (line % 3 ? input : -input));
    }
    reverb->send = reverb->wanted_send;
}
