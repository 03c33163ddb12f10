#include "hge/audio/mixer.h"

#include "hge/base/common.h"
#include "hge/platform/clock.h"

#include <math.h>
#include <string.h>

enum {
    QUEUE_SIZE = 4096,
    LONGEST_WAIT_MS = 250, // for a device that has stopped asking
};

#define CEILING 32767.0f
#define RELEASE_SECONDS 0.15f

typedef struct Mixer {
    int rate;
    Voice *voices;
    float levels[GROUP_COUNT];
    // The look-ahead limiter's state; see limit_block().
    Block waiting;
    float waiting_limit, gain;
    Frame ready[BLOCK_FRAMES];
    int ready_count;
} Mixer;

static Mixer mixer;
static atomic_flag mixer_taken = ATOMIC_FLAG_INIT;
static MixerDriver driver;

static struct {
    Order orders[QUEUE_SIZE];
    _Atomic uint64_t sent, done;
} queue;

static void unlink_voice(Voice *voice)
{
    if (!voice->link)
        return;
    *voice->link = voice->next;
    if (voice->next)
        voice->next->link = voice->link;
    voice->link = NULL;
}

static void start_voice(Voice *voice, const Material *material, int bus)
{
    unlink_voice(voice);
    voice->next = mixer.voices;
    if (voice->next)
        voice->next->link = &voice->next;
    voice->link = &mixer.voices;
    mixer.voices = voice;
    voice->material = *material;
    voice->bus = bus;
    voice->held = true;
    for (int i = 0; i < PARAMETER_COUNT; i++)
        voice->slides[i] = (Slide){.value = i == PAN || i == BEARING ? 0 : 1};
}

static void carry_out(const Order *order)
{
    Voice *voice = order->voice;
    // Cutting a waveform off clicks, so the voice must fade out first. Rather than keep it alive
    // for that, its whole fade is mixed now into the blocks ahead, and it can be reused at once.
    bool interrupts = order->kind != ORDER_GO && order->kind != ORDER_SLIDE &&
                      order->kind != ORDER_LEVEL && order->kind != ORDER_BUS;
    if (interrupts && voice->link)
        hge_voice_fade_out(voice, hge_bus_mix_sums(voice->bus), mixer.rate);
    switch (order->kind) {
    case ORDER_START:
        start_voice(voice, &order->material, order->bus);
        break;
    case ORDER_ROUTE:
        voice->bus = order->bus;
        break;
    case ORDER_SWAP:
        voice->material = order->material;
        hge_voice_place(voice, (Mark){0}, voice->take);
        break;
    case ORDER_PLACE:
        hge_voice_place(voice, order->mark, order->take);
        break;
    case ORDER_HOLD:
    case ORDER_GO:
        voice->held = order->kind == ORDER_HOLD;
        break;
    case ORDER_REMOVE:
        unlink_voice(voice);
        return;
    case ORDER_SLIDE:
        slide_begin(&voice->slides[order->parameter], order->value,
                    blocks_in(order->seconds, mixer.rate));
        break;
    case ORDER_BUS:
        hge_bus_mix_set(order->bus, &order->settings);
        return;
    case ORDER_LEVEL:
        mixer.levels[order->material.group] = order->value;
        return;
    }
    hge_voice_show(voice);
}

static void carry_out_all(void)
{
    for (uint64_t next = atomic_load(&queue.done), end = atomic_load(&queue.sent); next < end;
         next++) {
        carry_out(&queue.orders[next % QUEUE_SIZE]);
        atomic_store(&queue.done, next + 1);
    }
}

void hge_mixer_reset(int rate)
{
    hge_voices_prepare();
    hge_bus_mix_reset(rate);
    mixer = (Mixer){.rate = rate, .levels = {1, 1, 1}, .waiting_limit = 1, .gain = 1};
}

void hge_mixer_set_driver(MixerDriver new_driver)
{
    driver = new_driver;
    if (driver == MIXED_BY_GAME)
        carry_out_all();
}

void hge_mixer_wait_for(uint64_t ticket)
{
    for (int waited = 0; !hge_mixer_has_done(ticket); waited++) {
        // If the device has stalled, or there are no threads, nobody else will empty the queue.
        // This thread then does so. Should the device ask for sound meanwhile, it gets silence.
        const bool in_vain = waited >= LONGEST_WAIT_MS || driver != MIXED_BY_THREADS;
        if (in_vain && !atomic_flag_test_and_set(&mixer_taken)) {
            carry_out_all();
            atomic_flag_clear(&mixer_taken);
        } else {
            hge_clock_wait(0.001);
        }
    }
}

uint64_t hge_mixer_send(const Order *order)
{
    uint64_t sent = atomic_load(&queue.sent);
    if (sent >= QUEUE_SIZE)
        hge_mixer_wait_for(sent - QUEUE_SIZE + 1); // the order whose place this one takes
    queue.orders[sent % QUEUE_SIZE] = *order;
    atomic_store(&queue.sent, sent + 1);
    if (driver == MIXED_BY_GAME)
        carry_out_all();
    return sent + 1;
}

uint64_t hge_mixer_last_ticket(void)
{
    return atomic_load(&queue.sent);
}

bool hge_mixer_has_done(uint64_t ticket)
{
    return atomic_load(&queue.done) >= ticket;
}

// A look-ahead limiter, which keeps many loud voices from clipping. Output is delayed by one block,
// so the gain can ramp down across the delayed block and already be low enough when the new block's
// peak arrives. The ramp must also suit the delayed block's own peak (`waiting_limit`). Afterwards
// the gain recovers exponentially, with RELEASE_SECONDS as its time constant.
static void limit_block(const Block *block)
{
    const float peak = max_float(block_peak(block), CEILING);
    float released = mixer.gain * (1 + BLOCK_FRAMES / (RELEASE_SECONDS * (float)mixer.rate));
    float target = fminf(fminf(released, mixer.waiting_limit), CEILING / peak);
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        float gain = mixer.gain + (target - mixer.gain) * (float)(i + 1) / BLOCK_FRAMES;
        const float *frame = mixer.waiting.frames[i];
        mixer.ready[i] = (Frame){(int16_t)lrintf(clamp_float(frame[0] * gain, -CEILING, CEILING)),
                                 (int16_t)lrintf(clamp_float(frame[1] * gain, -CEILING, CEILING))};
    }
    mixer.waiting = *block;
    mixer.waiting_limit = CEILING / peak;
    mixer.gain = target;
    mixer.ready_count = BLOCK_FRAMES;
}

static void mix_block(void)
{
    carry_out_all();
    for (Voice *voice = mixer.voices; voice; voice = voice->next) {
        hge_voice_play(voice, hge_bus_mix_sums(voice->bus), mixer.levels[voice->material.group],
                       mixer.rate);
    }
    Block block;
    hge_bus_mix_finish(&block);
    limit_block(&block);
}

void hge_mixer_render(Frame *frames, int count)
{
    if (atomic_flag_test_and_set(&mixer_taken)) {
        memset(frames, 0, (size_t)count * sizeof *frames);
        return;
    }
    while (count > 0) {
        if (!mixer.ready_count)
            mix_block();
        int taken = min_int(count, mixer.ready_count);
        memcpy(frames, mixer.ready + BLOCK_FRAMES - mixer.ready_count,
               (size_t)taken * sizeof *frames);
        mixer.ready_count -= taken;
        frames += taken;
        count -= taken;
    }
    atomic_flag_clear(&mixer_taken);
}
