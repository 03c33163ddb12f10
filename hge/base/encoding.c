#include "hge/base/encoding.h"

#include "hge/base/code_pages.h"
#include "hge/base/common.h"
#include "hge/base/error.h"
#include "hge/base/utf8.h"

#include <stdio.h>
#include <string.h>

static char default_encoding[ENCODING_NAME_SIZE];

// People mean Windows' version of these. True Shift_JIS even has a yen sign for the backslash.
static const char *as_meant(const char *name)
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

bool hge_encoding_is_known(const char *name)
{
    return *name && hge_code_page_exists(as_meant(name));
}

bool hge_convert(const char *from, const char *to, const char *bytes, size_t size, Buffer *out)
{
    return hge_code_page_convert(as_meant(from), as_meant(to), bytes, size, out);
}

const char *hge_marked_encoding(const char *bytes, size_t size, size_t *length)
{
    // UTF-32's mark starts with UTF-16's, so it comes first.
    static const struct {
        const char *name, *mark;
        size_t length;
    } marks[] = {{"UTF-8", "\xEF\xBB\xBF", 3},
                 {"UTF-32LE", "\xFF\xFE\0\0", 4},
                 {"UTF-32BE", "\0\0\xFE\xFF", 4},
                 {"UTF-16LE", "\xFF\xFE", 2},
                 {"UTF-16BE", "\xFE\xFF", 2}};
    for (int i = 0; i < COUNT_OF(marks); i++) {
        *length = marks[i].length;
        if (size >= *length && memcmp(bytes, marks[i].mark, *length) == 0)
            return marks[i].name;
    }
    *length = 0;
    return NULL;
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
    for (int number = 1, last = NEAR_THE_TOP; number <= last && at < size; number++) {
        last += bytes[at] == '#'; // a PO file starts with a list of its translators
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

bool hge_set_default_encoding(const char *name)
{
    if (name && (strlen(name) >= ENCODING_NAME_SIZE || !hge_encoding_is_known(name))) {
        hge_error("'%s' is no encoding that is known here; try one like windows-1252 or GBK", name);
        return false;
    }
    snprintf(default_encoding, sizeof default_encoding, "%s", name ? name : "");
    return true;
}
