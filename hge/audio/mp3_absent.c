// For a build without mpg123.
#include "hge/audio/decoder.h"

bool hge_open_mp3(Decoder *decoder)
{
    return hge_open_whole(decoder, "MP3 (this hge has no mpg123)");
}
