// The front pair counts in full, the centre and the surrounds at -3 dB, and the subwoofer at -6 dB.
// The sum is scaled so that it cannot clip.
#include "hge/audio/downmix.h"

#include "hge/base/common.h"

#include <string.h>

enum {
    FRONT = 10,
    OTHER = 7,
    BASS = 5
};

// A letter for each channel: L and R in front, l and r elsewhere, C in the middle and B for bass.
static Downmix downmix_for(int channels, const char *speakers)
{
    Downmix downmix = {.channels = channels};
    int left_total = 0, right_total = 0;
    for (int i = 0; speakers[i]; i++) {
        const char speaker = speakers[i];
        const int weight = strchr("LR", speaker) ? FRONT : (speaker == 'B' ? BASS : OTHER);
        left_total += downmix.left[i] = strchr("Rr", speaker) ? 0 : weight;
        right_total += downmix.right[i] = strchr("Ll", speaker) ? 0 : weight;
    }
    downmix.total = max_int(left_total, right_total);
    return downmix;
}

Downmix hge_downmix_for_wav(int channels, uint32_t mask)
{
    static const char *const usual[] = {"",      "",       "",        "LRC",     "LRlr",
                                        "LRClr", "LRCBlr", "LRCBClr", "LRCBlrlr"};
    static const char by_bit[MOST_SPEAKERS + 1] = "LRCBlrLRClrClCrlCr";
    char named[MOST_SPEAKERS + 1] = "";
    int count = 0;
    for (int bit = 0; bit < MOST_SPEAKERS; bit++) {
        if (mask >> bit & 1)
            named[count++] = by_bit[bit];
    }
    if (channels > 2 && count == channels)
        return downmix_for(channels, named);
    return downmix_for(channels, channels < COUNT_OF(usual) ? usual[channels] : "");
}

Downmix hge_downmix_for_vorbis(int channels)
{
    static const char *const usual[] = {"",      "",       "",        "LCR",     "LRlr",
                                        "LCRlr", "LCRlrB", "LCRlrCB", "LCRlrlrB"};
    return downmix_for(channels, channels < COUNT_OF(usual) ? usual[channels] : "");
}

static int16_t weighted(const Downmix *downmix, const int *weights, const int16_t *samples)
{
    int sum = 0;
    for (int i = 0; i < downmix->channels; i++)
        sum += downmix->total ? samples[i] * weights[i] : samples[i];
    return (int16_t)(sum / (downmix->total ? downmix->total : max_int(downmix->channels, 1)));
}

void hge_downmix(const Downmix *downmix, const int16_t *samples, int count, Frame *frames)
{
    if (downmix->channels == 2) {
        memcpy(frames, samples, (size_t)count * sizeof *frames);
        return;
    }
    for (int i = 0; i < count; i++, samples += downmix->channels)
        frames[i] = downmix->channels == 1 ? (Frame){*samples, *samples}
                                           : (Frame){weighted(downmix, downmix->left, samples),
                                                     weighted(downmix, downmix->right, samples)};
}
