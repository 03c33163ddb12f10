// libopenmpt can only mute an instrument. So each instrument with a volume of its own is played by
// a layer, a further copy of the module in which all the others are muted, and the layers are
// mixed.
#include "hge/audio/tracker.h"

#include "hge/base/common.h"
#include "hge/base/error.h"
#include "hge/base/memory.h"
#include "hge/base/signatures.h"

#include <libopenmpt/libopenmpt.h>
#include <libopenmpt/libopenmpt_ext.h>
#include <math.h>

enum {
    PIECE_FRAMES = 512,
    THE_REST = -1, // the first layer's instrument
    UNSET = -1,
};

typedef struct Layer {
    openmpt_module_ext *extended;
    openmpt_module *module;
    int instrument, volume;
    float gain; // on its way to the volume
} Layer;

typedef struct Tracker {
    ARRAY(Layer) layers;
    ARRAY(int) channel_volumes;
    openmpt_module_ext_interface_interactive control;
    int instruments;
    bool looping;
} Tracker;

static openmpt_module *first_module(const Decoder *decoder)
{
    return ((const Tracker *)decoder->state)->layers.items[0].module;
}

static void note_place(Decoder *decoder)
{
    decoder->next.order = openmpt_module_get_current_order(first_module(decoder));
    decoder->next.row = openmpt_module_get_current_row(first_module(decoder));
}

static int mix_layer(const Decoder *decoder, Layer *layer, float *sum, int count)
{
    const Tracker *tracker = decoder->state;
    // Each time, as a seek, a loop or the music itself may have reset them.
    for (int channel = 0; channel < tracker->channel_volumes.count; channel++) {
        if (tracker->channel_volumes.items[channel] != UNSET)
            tracker->control.set_channel_volume(layer->extended, channel,
                                                tracker->channel_volumes.items[channel] / 100.0);
    }
    float samples[PIECE_FRAMES * 2];
    int got = (int)openmpt_module_read_interleaved_float_stereo(layer->module, decoder->rate,
                                                                (size_t)count, samples);
    float target = (float)layer->volume / 100;
    for (int i = 0; i < got * 2; i++) {
        layer->gain += clamp_float(target - layer->gain, -1.0f / PIECE_FRAMES, 1.0f / PIECE_FRAMES);
        sum[i] += samples[i] * layer->gain;
    }
    return got;
}

static int read_frames(Decoder *decoder, Frame *frames, int count)
{
    const Tracker *tracker = decoder->state;
    float sum[PIECE_FRAMES][2] = {{0}};
    int got = 0;
    for (int i = 0; i < tracker->layers.count; i++)
        got = max_int(got, mix_layer(decoder, &tracker->layers.items[i], sum[0],
                                     min_int(count, PIECE_FRAMES)));
    // At half level, which leaves room for what is too loud; amplification makes up for it.
    for (int i = 0; i < got; i++) {
        frames[i] = (Frame){(int16_t)clamp_float(sum[i][0] * 16384, INT16_MIN, INT16_MAX),
                            (int16_t)clamp_float(sum[i][1] * 16384, INT16_MIN, INT16_MAX)};
    }
    if (tracker->looping && decoder->next.frame + got >= decoder->length)
        decoder->next.frame -= decoder->length;
    note_place(decoder);
    return got;
}

// With a negative order, it goes by the seconds.
static void seek_layers(Decoder *decoder, int order, int row, double seconds)
{
    const Tracker *tracker = decoder->state;
    double reached = 0;
    for (Layer *layer = tracker->layers.items;
         layer < tracker->layers.items + tracker->layers.count; layer++) {
        reached = order < 0 ? openmpt_module_set_position_seconds(layer->module, seconds)
                            : openmpt_module_set_position_order_row(layer->module, order, row);
        layer->gain = (float)layer->volume / 100;
    }
    decoder->next.frame = llrint(reached * decoder->rate);
    note_place(decoder);
}

static void seek(Decoder *decoder, int64_t frame)
{
    seek_layers(decoder, -1, 0, (double)frame / decoder->rate);
}

void hge_tracker_seek_row(Decoder *decoder, int order, int row)
{
    openmpt_module *module = first_module(decoder);
    order = clamp_int(order, 0, max_int(hge_tracker_orders(decoder) - 1, 0));
    int rows = openmpt_module_get_pattern_num_rows(module,
                                                   openmpt_module_get_order_pattern(module, order));
    seek_layers(decoder, order, clamp_int(row, 0, max_int(rows - 1, 0)), 0);
}

static void close_tracker(Decoder *decoder)
{
    Tracker *tracker = decoder->state;
    for (int i = 0; i < tracker->layers.count; i++)
        openmpt_module_ext_destroy(tracker->layers.items[i].extended);
    ARRAY_FREE(tracker->layers);
    ARRAY_FREE(tracker->channel_volumes);
    hge_free(tracker);
}

static Layer *add_layer(Decoder *decoder, int instrument)
{
    static const openmpt_module_initial_ctl settings[] = {{"seek.sync_samples", "1"}, {NULL, NULL}};
    Tracker *tracker = decoder->state;
    if (!ARRAY_RESERVE(tracker->layers, tracker->layers.count + 1))
        return NULL;
    openmpt_module_ext *extended = openmpt_module_ext_create_from_memory(
        decoder->source.memory, (size_t)decoder->source.size, openmpt_log_func_silent, NULL,
        openmpt_error_func_ignore, NULL, NULL, NULL, settings);
    if (!extended) {
        const Source *source = &decoder->source;
        if (!hge_refuse_by_signature(source->name, source->memory, (size_t)source->size,
                                     "tracker music that libopenmpt can play"))
            hge_error_in(source->name,
                         "not tracker music (MOD, XM, S3M, IT and the like), or damaged");
        return NULL;
    }
    Layer *layer = &tracker->layers.items[tracker->layers.count++];
    *layer = (Layer){extended, openmpt_module_ext_get_module(extended), instrument, 100, 1};
    hge_tracker_set_looping(decoder, tracker->looping);
    return layer;
}

bool hge_open_tracker(Decoder *decoder, int rate)
{
    static const Codec codec = {read_frames, seek, close_tracker};
    Tracker *tracker = decoder->state = NEW(Tracker);
    decoder->codec = tracker ? &codec : NULL;
    const Layer *layer = tracker ? add_layer(decoder, THE_REST) : NULL;
    if (!layer)
        return false;
    openmpt_module_ext_get_interface(layer->extended, LIBOPENMPT_EXT_C_INTERFACE_INTERACTIVE,
                                     &tracker->control, sizeof tracker->control);
    tracker->instruments = openmpt_module_get_num_instruments(layer->module);
    if (!tracker->instruments)
        tracker->instruments = openmpt_module_get_num_samples(layer->module);
    decoder->rate = rate;
    decoder->length =
        llrint(clamp_double(openmpt_module_get_duration_seconds(layer->module) * rate, 1, 1e15));
    while (tracker->channel_volumes.count < openmpt_module_get_num_channels(layer->module)) {
        if (!ARRAY_PUSH(tracker->channel_volumes, UNSET))
            return false;
    }
    return true;
}

void hge_tracker_set_looping(Decoder *decoder, bool looping)
{
    Tracker *tracker = decoder->state;
    tracker->looping = looping;
    for (int i = 0; i < tracker->layers.count; i++) {
        openmpt_module_set_repeat_count(tracker->layers.items[i].module, looping ? -1 : 0);
        openmpt_module_ctl_set_text(tracker->layers.items[i].module, "play.at_end", "stop");
    }
}

int hge_tracker_orders(const Decoder *decoder)
{
    return openmpt_module_get_num_orders(first_module(decoder));
}

static Layer *layer_of(const Tracker *tracker, int instrument)
{
    for (int i = 0; i < tracker->layers.count; i++) {
        if (tracker->layers.items[i].instrument == instrument)
            return &tracker->layers.items[i];
    }
    return NULL;
}

int hge_tracker_volume(const Decoder *decoder, TrackerPart part, int index)
{
    const Tracker *tracker = decoder->state;
    if (index < 0 ||
        index >= (part == TRACKER_CHANNEL ? tracker->channel_volumes.count : tracker->instruments))
        return -1;
    if (part == TRACKER_CHANNEL)
        return tracker->channel_volumes.items[index] == UNSET
                   ? 100
                   : tracker->channel_volumes.items[index];
    const Layer *layer = layer_of(tracker, index);
    return layer ? layer->volume : 100;
}

bool hge_tracker_set_volume(Decoder *decoder, TrackerPart part, int index, int volume)
{
    Tracker *tracker = decoder->state;
    int old = hge_tracker_volume(decoder, part, index);
    if (old < 0 || old == volume)
        return false;
    if (part == TRACKER_CHANNEL) {
        tracker->channel_volumes.items[index] = volume;
        return false;
    }
    Layer *layer = layer_of(tracker, index);
    bool added = !layer && (layer = add_layer(decoder, index));
    for (int other = 0; added && other < tracker->instruments; other++)
        tracker->control.set_instrument_mute_status(
            other == index ? tracker->layers.items[0].extended : layer->extended, other, true);
    if (layer)
        layer->volume = volume;
    return added;
}
