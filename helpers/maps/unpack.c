#include "helpers/maps/document.h"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

bool hge_unpack(bool zstd, const void *data, size_t size, void *out, size_t out_size)
{
    if (zstd)
        return ZSTD_decompress(out, out_size, data, size) == out_size;
    enum {
        ZLIB_OR_GZIP = MAX_WBITS + 32
    };
    z_stream stream = {
        .next_in = data, .avail_in = (uInt)size, .next_out = out, .avail_out = (uInt)out_size};
    if (inflateInit2(&stream, ZLIB_OR_GZIP) != Z_OK)
        return false;
    bool whole = inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
    inflateEnd(&stream);
    return whole;
}
