#include "helpers/documents/parsers.h"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

static Unpacked unpack_zstd(const void *data, size_t size, void *out, size_t out_size)
{
    size_t result = ZSTD_decompress(out, out_size, data, size);
    switch (ZSTD_getErrorCode(result)) {
    case ZSTD_error_no_error:
        return result == out_size ? UNPACKED_WHOLE : UNPACKED_OTHER_SIZE;
    case ZSTD_error_dstSize_tooSmall:
        return UNPACKED_OTHER_SIZE;
    case ZSTD_error_memory_allocation:
        return UNPACKED_UNABLE;
    default:
        return UNPACKED_DAMAGED;
    }
}

static Unpacked unpack_zlib(const void *data, size_t size, void *out, size_t out_size)
{
    enum {
        ZLIB_OR_GZIP = MAX_WBITS + 32
    };
    z_stream stream = {
        .next_in = data, .avail_in = (uInt)size, .next_out = out, .avail_out = (uInt)out_size};
    if (inflateInit2(&stream, ZLIB_OR_GZIP) != Z_OK)
        return UNPACKED_UNABLE;
    int result = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    if (result == Z_STREAM_END)
        return stream.avail_out ? UNPACKED_OTHER_SIZE : UNPACKED_WHOLE;
    if (result == Z_BUF_ERROR && !stream.avail_out && stream.avail_in)
        return UNPACKED_OTHER_SIZE;
    return result == Z_MEM_ERROR ? UNPACKED_UNABLE : UNPACKED_DAMAGED;
}

Unpacked hge_unpack(const char *filename, bool zstd, const void *data, size_t size, void *out,
                    size_t out_size)
{
    Unpacked result = (zstd ? unpack_zstd : unpack_zlib)(data, size, out, out_size);
    if (result == UNPACKED_UNABLE)
        hge_error_in(filename, "out of memory");
    return result;
}
