#include "hge/base/code_pages.h"

#include <errno.h>
#include <iconv.h>

static bool open_converter(const char *from, const char *to, iconv_t *converter)
{
    *converter = iconv_open(to, from);
    return (intptr_t)*converter != -1;
}

bool hge_code_page_exists(const char *name)
{
    iconv_t converter;
    return open_converter(name, "UTF-8", &converter) && iconv_close(converter) == 0;
}

bool hge_code_page_convert(const char *from, const char *to, const char *bytes, size_t size,
                           Buffer *out)
{
    iconv_t converter;
    if (!open_converter(from, to, &converter))
        return false;
    char *rest = (char *)bytes;
    for (bool going = true; size && going;) {
        char piece[4096], *end = piece;
        size_t room = sizeof piece;
        going = iconv(converter, &rest, &size, &end, &room) != (size_t)-1 || errno == E2BIG;
        hge_buffer_add(out, piece, sizeof piece - room);
    }
    // Hebrew and Vietnamese hold their last letter back, in case an accent follows.
    char last[32], *end = last;
    size_t room = sizeof last;
    iconv(converter, NULL, NULL, &end, &room);
    hge_buffer_add(out, last, sizeof last - room);
    iconv_close(converter);
    return size == 0 && !out->failed;
}
