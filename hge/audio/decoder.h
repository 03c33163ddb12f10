// Any sound file as frames of 16-bit stereo, at the file's own rate.
#pragma once

#include "hge/audio/source.h"

typedef struct Frame {
    int16_t left, right;
} Frame;

// In frames. An `end` of 0 is the end of the sound.
typedef struct LoopPoints {
    int64_t start, end;
} LoopPoints;

// A place in a sound.
typedef struct Mark {
    int64_t frame;
    int order, row; // in tracker music
} Mark;

typedef struct Decoder Decoder;

typedef struct Codec {
    // Gives at least one frame, or 0 at the end.
    int (*read)(Decoder *decoder, Frame *frames, int count);
    void (*seek)(Decoder *decoder, int64_t frame);
    void (*close)(Decoder *decoder);
} Codec;

struct Decoder {
    Source source;
    const Codec *codec;
    void *state; // the codec's
    int rate;
    int64_t length;
    LoopPoints loop;
    bool is_cut;            // the file says that there should be more of it
    Mark next;              // of the next frame to be read
    bool needs_main_thread; // opening it in the background has failed, with no error, for that
};

// Picks the codec for the decoder's source, by its content.
bool hge_decoder_open(Decoder *decoder);
void hge_decoder_close(Decoder *decoder);
int hge_decoder_read(Decoder *decoder, Frame *frames, int count);
void hge_decoder_seek(Decoder *decoder, int64_t frame);

// Reports points that are not within a sound of this length, if `name` is given.
bool hge_check_loop(LoopPoints loop, int64_t length, const char *name);

// Warns that the file is cut short, after `length`.
void hge_report_cut_sound(const Decoder *decoder);

// Each sets the codec, the rate and the length, or reports why not. The last four may be missing
// from a build; hge_open_whole() then stands in.
bool hge_open_wav(Decoder *decoder);
bool hge_open_aiff(Decoder *decoder);
bool hge_open_whole(Decoder *decoder, const char *format);
bool hge_open_vorbis(Decoder *decoder);
bool hge_open_mp3(Decoder *decoder);
bool hge_open_flac(Decoder *decoder, bool in_ogg);
bool hge_open_opus(Decoder *decoder);

// Through SDL2_mixer or the browser. Sets the rate and the length; free the frames with hge_free().
Frame *hge_decode_whole(Decoder *decoder, const void *bytes, int size, const char *format);

// These report why a file cannot be played, and are always false.
bool hge_report_unknown_sound(const Decoder *decoder);
bool hge_report_joined_rates(const Decoder *decoder, int other_rate);
