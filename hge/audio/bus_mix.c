#include "hge/audio/bus_mix.h"

#include <math.h>
#include <string.h>

#define FULL_LEVEL 32768.0f
#define AUDIBLE (FULL_LEVEL / 300) // -50 dB: loud enough to duck another bus
#define SILENT 0.05f               // well below the last bit
#define DUCK_HOLD_SECONDS 0.2f     // bridges the gaps between words
#define REST_SECONDS 0.2f          // longer than any of the reverb's delays
#define METER_SECONDS 0.1f
#define SHORTEST_SWEEP 0.06f // seconds; a faster one thumps

typedef struct Bus {
    BusSettings settings;
    int depth; // how many buses are between it and the output
    Sum sums[FADE_BLOCKS * BLOCK_FRAMES];
    Slide volume, level;
    LowPass low_pass;
    float ducked; // the share of its volume that ducking takes now
    float gain;   // at the end of the last block
    // Blocks until it counts as silent: to a bus that it ducks, and to its own effects.
    int heard_for, awake_for;
    float meter;
} Bus;

static Bus buses[MOST_BUSES];
static _Atomic float peaks[MOST_BUSES];
static int count, deepest, output_rate;

void hge_bus_mix_reset(int rate)
{
    for (int i = 0; i < count; i++)
        atomic_store(&peaks[i], 0);
    count = 0;
    output_rate = rate;
}

static void find_depths(void)
{
    deepest = 0;
    for (int i = 0; i < count; i++) {
        buses[i].depth = 0;
        for (int at = i; at != MASTER_BUS; at = buses[at].settings.parent)
            buses[i].depth++;
        deepest = max_int(deepest, buses[i].depth);
    }
}

// A silent bus changes at once, so that a sound which starts next is right from its first frame.
static void change(const Bus *bus, Slide *slide, float target, float seconds, int least_blocks)
{
    const int blocks = blocks_in(seconds, output_rate);
    if (slide->target != target || (slide->blocks_left && !blocks))
        slide_begin(slide, target, max_int(blocks, bus->awake_for ? least_blocks : 0));
}

void hge_bus_mix_set(int index, const BusSettings *settings)
{
    Bus *bus = &buses[index];
    if (index >= count) {
        *bus = (Bus){.level = {1, 1, 0}};
        count = index + 1;
    }
    bus->settings = *settings;
    change(bus, &bus->volume, settings->volume, 0, FADE_BLOCKS);
    change(bus, &bus->level, settings->level, settings->level_seconds, FADE_BLOCKS);
    change(bus, &bus->low_pass.octaves, hge_low_pass_octaves(settings->cutoff, output_rate),
           settings->cutoff_seconds, blocks_in(SHORTEST_SWEEP, output_rate));
    if (settings->reverb)
        hge_reverb_set(settings->reverb, settings->reverb_amount, settings->decay);
    find_depths();
}

Sum *hge_bus_mix_sums(int bus)
{
    return buses[bus].sums;
}

float hge_bus_mix_peak(int bus)
{
    return atomic_load_explicit(&peaks[bus], memory_order_relaxed);
}

static void take_block(Bus *bus, Block *block)
{
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        for (int side = 0; side < 2; side++)
            block->frames[i][side] = bus->sums[i][side] + bus->sums[i][side + 2];
    }
    const size_t block_size = BLOCK_FRAMES * sizeof *bus->sums;
    memmove(bus->sums, bus->sums + BLOCK_FRAMES, sizeof bus->sums - block_size);
    memset((char *)bus->sums + sizeof bus->sums - block_size, 0, block_size);
}

static float next_gain(Bus *bus)
{
    const BusSettings *settings = &bus->settings;
    const float span = settings->duck_amount > 0 ? settings->duck_amount : 1;
    const float step = span * BLOCK_FRAMES / (float)output_rate;
    const float target = buses[settings->ducked_by].heard_for ? settings->duck_amount : 0;
    bus->ducked = target > bus->ducked ? min_float(bus->ducked + step / settings->attack, target)
                                       : max_float(bus->ducked - step / settings->release, target);
    slide_step(&bus->volume);
    slide_step(&bus->level);
    return bus->volume.value * bus->level.value * (1 - bus->ducked);
}

static void apply_effects(Bus *bus, Block *block)
{
    hge_low_pass_run(&bus->low_pass, block);
    if (bus->settings.reverb)
        hge_reverb_run(bus->settings.reverb, block);
}

// Returns false if the block is silent.
static bool run(Bus *bus, Block *block)
{
    take_block(bus, block);
    const bool was_awake = bus->awake_for > 0, is_fed = block_peak(block) > 0;
    const float before = bus->volume.value * bus->level.value * (1 - bus->ducked);
    const float from = was_awake ? bus->gain : before;
    bus->gain = next_gain(bus);
    bus->heard_for -= bus->heard_for > 0;
    bus->meter *= 1 - BLOCK_FRAMES / (METER_SECONDS * (float)output_rate);
    if (!was_awake && !is_fed) {
        slide_step(&bus->low_pass.octaves);
        bus->low_pass.share = bus->low_pass.octaves.value > 0 ? 1.0f : 0.0f;
        bus->meter = bus->meter > SILENT ? bus->meter : 0;
        return false;
    }
    apply_effects(bus, block);
    const float peak = block_peak(block);
    bus->awake_for =
        is_fed || peak > SILENT ? blocks_in(REST_SECONDS, output_rate) : bus->awake_for - 1;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        const float gain = from + (bus->gain - from) * (float)(i + 1) / BLOCK_FRAMES;
        block->frames[i][0] *= gain;
        block->frames[i][1] *= gain;
    }
    if (peak * bus->gain > AUDIBLE)
        bus->heard_for = blocks_in(DUCK_HOLD_SECONDS, output_rate);
    bus->meter = max_float(bus->meter > SILENT ? bus->meter : 0, peak * bus->gain);
    return true;
}

static void pass_on(Bus *bus)
{
    Block block;
    if (!run(bus, &block))
        return;
    Sum *sums = buses[bus->settings.parent].sums;
    for (int i = 0; i < BLOCK_FRAMES; i++)
        sums[i] += (Sum){block.frames[i][0], block.frames[i][1], 0, 0};
}

void hge_bus_mix_finish(Block *output)
{
    for (int depth = deepest; depth > 0; depth--) {
        for (int i = 0; i < count; i++) {
            if (buses[i].depth == depth)
                pass_on(&buses[i]);
        }
    }
    run(&buses[MASTER_BUS], output);
    for (int i = 0; i < count; i++)
        atomic_store_explicit(&peaks[i], buses[i].meter / FULL_LEVEL, memory_order_relaxed);
}
