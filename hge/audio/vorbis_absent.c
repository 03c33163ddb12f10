// For a build without vorbisfile.
#include "hge/audio/decoder.h"

bool hge_open_vorbis(Decoder *decoder)
{
    return hge_open_whole(decoder, "OGG (this hge has no vorbisfile)");
}
