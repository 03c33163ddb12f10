#include "helpers/strings/exchange/stamp.h"

#include "hge/base/language_tag.h"
#include "hge/base/number.h"

#include <stdio.h>
#include <string.h>

#define ORIGINAL_WORD "original"

// FNV-1a.
static uint64_t hash_of(const char *text)
{
    uint64_t hash = 0xCBF29CE484222325u;
    for (; *text; text++)
        hash = (hash ^ (unsigned char)*text) * 0x100000001B3u;
    return hash ^ hash >> 32;
}

Fingerprint hge_fingerprint(const char *text)
{
    const Fingerprint print = (Fingerprint)hash_of(text);
    return *text ? print + !print : 0;
}

const char *hge_stamp_key(const char *name, char key[STAMP_KEY_SIZE])
{
    snprintf(key, STAMP_KEY_SIZE, "h%012llx",
             (unsigned long long)(hash_of(name) & 0xFFFFFFFFFFFFu));
    return key;
}

bool hge_begin_stamp(Buffer *out, const char *name, const char *original)
{
    char key[STAMP_KEY_SIZE];
    return hge_buffer_add_string(out, hge_stamp_key(name, key)) &&
           hge_add_to_stamp(out, ORIGINAL_WORD, original, false);
}

bool hge_add_to_stamp(Buffer *out, const char *language, const char *text, bool is_outdated)
{
    return hge_buffer_printf(out, " %s=%x%s", language, (unsigned)hge_fingerprint(text),
                             is_outdated ? "!" : "");
}

// Gives what follows the fingerprint, or NULL if there is none.
static const char *read_word(const char *stamp, const char *word, Fingerprint *print)
{
    char start[LANGUAGE_TAG_SIZE + 2];
    snprintf(start, sizeof start, " %s=", word);
    const char *at = strstr(stamp, start);
    at = at ? at + strlen(start) : "";
    return hge_parse_hex(&at, print) ? at : NULL;
}

Sent hge_read_stamp(const char *stamp, const char *language)
{
    Sent sent = {0};
    const char *rest = read_word(stamp, *language ? language : OWN_COLUMN, &sent.text);
    sent.is_known = rest && read_word(stamp, ORIGINAL_WORD, &sent.original);
    sent.was_outdated = rest && *rest == '!';
    return sent;
}
