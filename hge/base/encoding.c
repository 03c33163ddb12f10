#include "hge/base/encoding.h"

#include "hge/base/common.h"
#include "hge/base/error.h"
#include "hge/base/utf8.h"

#include <hge/resource.h>

#include <errno.h>
#include <iconv.h>
#include <stdio.h>
#include <string.h>

static char default_encoding[ENCODING_NAME_SIZE];

// People mean Windows' version of these. True Shift_JIS even has a yen sign for the backslash.
static const char *as_iconv_knows(const char *name)
{
    static const char *const aliases[][2] = {
        {"Shift_JIS", "CP932"}, {"Shift-JIS", "CP932"},   {"SJIS", "CP932"},
        {"GB2312", "GBK"},      {"Big5", "CP950"},        {"EUC-KR", "CP949"},
        {"latin-1", "CP1252"},  {"ISO-8859-1", "CP1252"},
    };
    for (int i = 0; i < COUNT_OF(aliases); i++) {
        if (hge_equal_ignoring_case(name, aliases[i][0]))
            return aliases[i][1];
    }
    return name;
}

static bool open_converter(const char *from, const char *to, iconv_t *converter)
{
    *converter = iconv_open(as_iconv_knows(to), as_iconv_knows(from));
    return (intptr_t)*converter != -1;
}

bool hge_encoding_is_known(const char *name)
{
    iconv_t converter;
    return *name && open_converter(name, "UTF-8", &converter) && iconv_close(converter) == 0;
}

bool hge_convert(const char *from, const char *to, const char *bytes, size_t size, Buffer *out)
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
    iconv_close(converter);
    return size == 0 && !out->failed;
}

static const char *after_key(const char *line)
{
    line += strspn(line, " \t");
    if (*line == '"') {
        const char *charset =
            hge_after_prefix(line, "\"Content-Type:") ? strstr(line, "charset=") : NULL;
        return charset && !strstr(charset, "=CHARSET") ? charset + strlen("charset=") : NULL;
    }
    const char *rest =
        *line == ';' ? hge_after_prefix(line + strspn(line, "; \t"), "encoding") : NULL;
    rest = rest ? rest + strspn(rest, " \t") : "";
    return *rest == ':' || *rest == '=' ? rest + 1 + strspn(rest + 1, " \t") : NULL;
}

int hge_find_declared_encoding(const char *bytes, size_t size, char name[ENCODING_NAME_SIZE])
{
    enum {
        NEAR_THE_TOP = 40
    }; // lines
    size_t at = 0;
    for (int number = 1; number <= NEAR_THE_TOP && at < size; number++) {
        char line[128] = "";
        for (size_t length = 0; at < size && bytes[at] != '\n' && bytes[at] != '\r'; at++) {
            if (length + 1 < sizeof line)
                line[length++] = bytes[at];
        }
        at += at + 1 < size && bytes[at] == '\r' && bytes[at + 1] == '\n' ? 2 : 1;
        const char *value = after_key(line);
        if (value) {
            snprintf(name, ENCODING_NAME_SIZE, "%.*s", (int)strcspn(value, " \t\\\";/"), value);
            return number;
        }
    }
    return 0;
}

const char *hge_default_encoding(void)
{
    return default_encoding;
}

bool hgeResource_SetDefaultEncoding(const char *name)
{
    if (name && (strlen(name) >= ENCODING_NAME_SIZE || !hge_encoding_is_known(name))) {
        hge_error("'%s' is no encoding that is known here; try one like windows-1252 or GBK", name);
        return false;
    }
    snprintf(default_encoding, sizeof default_encoding, "%s", name ? name : "");
    return true;
}
