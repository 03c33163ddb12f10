// Formats whose library is missing from this build, decoded whole by SDL2_mixer.
#include "hge/audio/decoder.h"
#include "hge/platform/sound_device.h"

#include "hge/base/bytes.h"
#include "hge/base/error.h"
#include "hge/base/file.h"
#include "hge/base/memory.h"

#include <SDL_mixer.h>
#include <string.h>

// By what a FLAC file says of itself, as SDL2_mixer would take the memory before we could ask.
static bool check_length(const char *name, const uint8_t *bytes, int size, int rate)
{
    if (size < 26 || memcmp(bytes, "fLaC", 4) != 0)
        return true;
    uint64_t own_rate = read_be32(bytes + 18) >> 12,
             frames = (uint64_t)(bytes[21] & 15) << 32 | read_be32(bytes + 22);
    bool fits = !own_rate || frames * (uint64_t)rate / own_rate <= MAX_FILE_SIZE / sizeof(Frame);
    if (!fits)
        hge_error_in(name, "decoded, it is larger than the limit of 1024 MiB; save it as OGG");
    return fits;
}

Frame *hge_decode_whole(Decoder *decoder, const void *bytes, int size, const char *format)
{
    const char *name = decoder->source.name;
    Frame *frames = NULL;
    decoder->rate = hge_device_lend();
    bool fits = check_length(name, bytes, size, decoder->rate);
    SDL_RWops *stream = fits && decoder->rate ? SDL_RWFromConstMem(bytes, size) : NULL;
    Mix_Chunk *chunk = stream ? Mix_LoadWAV_RW(stream, 0) : NULL;
    if (stream)
        SDL_RWclose(stream); // which SDL2_mixer, if asked to, forgets on some failures
    if (chunk) {
        frames = (Frame *)(void *)hge_copy_text((const char *)chunk->abuf, chunk->alen);
        decoder->length = (int64_t)(chunk->alen / sizeof(Frame));
        Mix_FreeChunk(chunk);
    } else if (fits) {
        hge_error_in(name, "SDL2_mixer cannot decode it as %s: %s", format, SDL_GetError());
    }
    hge_device_take_back();
    return frames;
}
