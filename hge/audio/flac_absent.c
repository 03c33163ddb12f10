// For a build without libFLAC.
#include "hge/audio/decoder.h"

bool hge_open_flac(Decoder *decoder, bool in_ogg)
{
    (void)in_ogg;
    return hge_open_whole(decoder, "FLAC (this hge has no libFLAC)");
}
