// For a build without opusfile.
#include "hge/audio/decoder.h"

bool hge_open_opus(Decoder *decoder)
{
    return hge_open_whole(decoder, "Opus (this hge has no opusfile)");
}
