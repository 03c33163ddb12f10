#include "hge/audio/loop_tags.h"

#include "hge/base/common.h"
#include "hge/base/error.h"
#include "hge/base/number.h"
#include "hge/base/utf8.h"

#include <math.h>
#include <string.h>

// Tools write LOOPSTART, LOOP_START or LOOP-START, in any letter case.
static const char *value_of(const char *comment, const char *word)
{
    const char *rest = hge_after_prefix(comment, "LOOP");
    rest = rest ? hge_after_prefix(rest + strspn(rest, "_- "), word) : NULL;
    return rest && *rest == '=' ? rest + 1 : NULL;
}

// A whole number counts samples. One with a colon or a point is a time, such as 1:02.5.
static bool parse_position(const char *text, int rate, LoopTags *tags, int64_t *frame)
{
    const bool is_time = strpbrk(text, ":.") != NULL;
    double total = 0;
    text += strspn(text, " ");
    do {
        double part;
        if (!hge_parse_number(&text, &part))
            return false;
        total = total * 60 + part;
    } while (*text == ':' && text++);
    if (text[strspn(text, " \r\n")])
        return false;
    *frame = llrint(clamp_double(is_time ? total * rate : total, -1, 1e15));
    tags->in_samples |= !is_time && *frame;
    return true;
}

void hge_loop_tags_add(LoopTags *tags, const Decoder *decoder, const char *comment, size_t length)
{
    char text[64] = "";
    if (length)
        memcpy(text, comment, length < sizeof text ? length : sizeof text - 1);
    const struct {
        const char *word;
        int64_t *frame;
    } kinds[] = {{"START", &tags->start},
                 {"BEGIN", &tags->start},
                 {"END", &tags->end},
                 {"LENGTH", &tags->length}};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        const char *value = value_of(text, kinds[i].word);
        if (value && *value && !parse_position(value, decoder->rate, tags, kinds[i].frame))
            hge_warning_at((Place){.file = decoder->source.name},
                           "its tag %.*s is ignored; give a number of samples, or a time such as "
                           "1:02.5",
                           (int)(value - 1 - text), text);
    }
}

LoopPoints hge_loop_from_tags(LoopTags tags)
{
    return (LoopPoints){tags.start, tags.length ? tags.start + tags.length : tags.end};
}
