// The chunks of WAV and AIFF files.
#include "hge/audio/pcm.h"

#include "hge/base/bytes.h"
#include "hge/base/common.h"
#include "hge/base/error.h"

#include <math.h>
#include <string.h>

enum {
    TAG_PCM = 1,
    TAG_MS_ADPCM = 2,
    TAG_FLOAT = 3,
    TAG_A_LAW = 6,
    TAG_MU_LAW = 7,
    TAG_IMA_ADPCM = 0x11,
    TAG_MP2 = 0x50,
    TAG_MP3 = 0x55,
    TAG_EXTENSIBLE = 0xFFFE,
};

typedef struct Chunk {
    int64_t start, size; // `start` is 0 if there is none
    bool is_cut;
} Chunk;

enum {
    UNKNOWN_SIZE = 0x7F000000, // or more: what programs state when they write to a pipe
    MISCOUNTED_BYTES = 64      // some count the file's header as samples
};

// A size that runs past the end, as in a file that was cut or never finished, is cut to fit.
static Chunk find_chunk(Source *source, const char *id, bool big_endian)
{
    uint8_t head[8];
    for (int64_t at = 12; hge_source_read_at(source, at, head, sizeof head) == sizeof head;) {
        Chunk chunk = {at + 8, big_endian ? read_be32(head + 4) : read_le32(head + 4), false};
        chunk.is_cut =
            chunk.size < UNKNOWN_SIZE && chunk.size > source->size - chunk.start + MISCOUNTED_BYTES;
        if (chunk.size > source->size - chunk.start ||
            (chunk.size == 0 && memcmp(head, "data", 4) == 0))
            chunk.size = source->size - chunk.start;
        if (memcmp(head, id, 4) == 0)
            return chunk;
        at = chunk.start + chunk.size + (chunk.size & 1);
    }
    return (Chunk){0};
}

// Gives how many bytes there were; the rest of `bytes` is left as it is.
static size_t read_chunk(Source *source, const char *id, bool big_endian, uint8_t *bytes,
                         size_t room)
{
    Chunk chunk = find_chunk(source, id, big_endian);
    return hge_source_read_at(source, chunk.start, bytes,
                              (uint64_t)chunk.size < room ? (size_t)chunk.size : room);
}

static bool narrow(Decoder *decoder, Chunk samples, bool has_format, const char *kind)
{
    Source *source = &decoder->source;
    decoder->is_cut = samples.is_cut;
    if (!has_format || !samples.start) {
        hge_error_in(source->name, "the %s file is damaged or cut short: it has no %s", kind,
                     has_format ? "samples" : "format");
        return false;
    }
    source->start = samples.start;
    source->size = samples.size > 0 ? samples.size : 0;
    source->at = 0;
    return true;
}

static LoopPoints read_sampler_loop(Source *source)
{
    uint8_t chunk[60];
    if (read_chunk(source, "smpl", false, chunk, sizeof chunk) < sizeof chunk ||
        read_le32(chunk + 28) == 0)
        return (LoopPoints){0};
    return (LoopPoints){read_le32(chunk + 44), (int64_t)read_le32(chunk + 48) + 1};
}

bool hge_open_wav(Decoder *decoder)
{
    Source *source = &decoder->source;
    PcmFormat format = {.block_frames = 1};
    const uint8_t *fields = format.wav_format;
    uint8_t true_length[4] = {0};
    format.wav_format_size =
        (uint32_t)read_chunk(source, "fmt ", false, format.wav_format, LONGEST_WAV_FORMAT) & ~1u;
    read_chunk(source, "fact", false, true_length, sizeof true_length);
    decoder->loop = read_sampler_loop(source);
    if (!narrow(decoder, find_chunk(source, "data", false), format.wav_format_size >= 16, "WAV"))
        return false;

    uint32_t tag = read_le16(fields) == TAG_EXTENSIBLE ? read_le16(fields + 24) : read_le16(fields);
    int bits = (int)read_le16(fields + 14);
    bool adpcm = tag == TAG_MS_ADPCM || tag == TAG_IMA_ADPCM;
    decoder->rate = (int)read_le32(fields + 4);
    format.channels = (int)read_le16(fields + 2);
    format.speaker_mask = read_le16(fields) == TAG_EXTENSIBLE ? read_le32(fields + 20) : 0;
    format.block_size = adpcm ? (int)read_le16(fields + 12) : (bits + 7) / 8 * format.channels;
    format.block_frames = adpcm ? (int)read_le16(fields + 18) : 1;
    if (tag == TAG_MP2 || tag == TAG_MP3)
        return hge_open_mp3(decoder);
    if (tag == TAG_PCM || tag == TAG_FLOAT) {
        format.encoding = tag == TAG_FLOAT ? FLOATING : (bits <= 8 ? UNSIGNED : SIGNED);
    } else if (adpcm || tag == TAG_A_LAW || tag == TAG_MU_LAW) {
        format.encoding = COMPRESSED;
    } else {
        hge_error_in(source->name,
                     "WAV compression %#x is not PCM, float, ADPCM, A-law, mu-law or MP3", tag);
        return false;
    }
    if (!hge_open_pcm(decoder, &format))
        return false;
    int64_t padding = decoder->length - read_le32(true_length); // of the last block
    if (adpcm && padding > 0 && padding < format.block_frames)
        decoder->length -= padding;
    return true;
}

bool hge_open_aiff(Decoder *decoder)
{
    Source *source = &decoder->source;
    uint8_t common[22] = {[18] = 'N', 'O', 'N', 'E'}, offset[4] = {0};
    size_t size = read_chunk(source, "COMM", true, common, sizeof common);
    Chunk samples = find_chunk(source, "SSND", true);
    hge_source_read_at(source, samples.start, offset, sizeof offset);
    int64_t skipped = samples.start ? 8 + (int64_t)read_be32(offset) : 0;
    if (!narrow(decoder, (Chunk){samples.start + skipped, samples.size - skipped, samples.is_cut},
                size >= 18, "AIFF"))
        return false;

    const uint8_t *kind = common + 18;
    bool floating = (kind[0] | 32) == 'f' && (kind[1] | 32) == 'l',
         swapped = memcmp(kind, "sowt", 4) == 0;
    if (!floating && !swapped && memcmp(kind, "NONE", 4) != 0 && memcmp(kind, "twos", 4) != 0) {
        hge_error_in(source->name, "compressed AIFF is not supported; save it uncompressed");
        return false;
    }
    PcmFormat format = {floating ? FLOATING : SIGNED, .big_endian = !swapped,
                        .channels = (int)read_be16(common), .block_frames = 1};
    format.block_size = (int)(read_be16(common + 6) + 7) / 8 * format.channels;
    // The rate is an 80-bit float.
    decoder->rate = (int)clamp_double(
        ldexp(read_be32(common + 10), (int)read_be16(common + 8) - 16383 - 31) + 0.5, 0, 1e9);
    return hge_open_pcm(decoder, &format);
}
