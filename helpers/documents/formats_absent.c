// For a build without the `maps` feature.
#include "helpers/documents/parsers.h"

Node *hge_parse_xml(Arena *nodes, const char *filename, const char *text)
{
    (void)nodes, (void)text;
    hge_error_in(filename, "this build of hge reads no maps or sheets: it needs expat, cJSON, zlib "
                           "and zstd");
    return NULL;
}

Node *hge_parse_json(Arena *nodes, const char *filename, const char *text)
{
    return hge_parse_xml(nodes, filename, text);
}

Unpacked hge_unpack(const char *filename, bool zstd, const void *data, size_t size, void *out,
                    size_t out_size)
{
    (void)zstd, (void)data, (void)size, (void)out, (void)out_size;
    hge_parse_xml(NULL, filename, "");
    return UNPACKED_UNABLE;
}
