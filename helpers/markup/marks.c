#include "helpers/markup/marks.h"

#include "hge/base/error.h"

#include <hge/markup.h>

#include <stdatomic.h>
#include <string.h>

static atomic_bool allowed; // tables may be loaded on any thread

void hge_allow_marks(void)
{
    allowed = true;
}

bool hge_has_marks(const char *text)
{
    return allowed && text && strchr(text, MARK_START);
}

// A game that shows a string letter by letter, or copies it to a short buffer, may cut a mark.
static bool is_cut_mark(const char *text)
{
    const char *rest = text + 1;
    while ((unsigned char)*rest > ' ' && (unsigned char)*rest < 0x7F)
        rest++;
    return !*rest && rest - text < MAX_TAG_VALUE + (int)sizeof "icon=" + 1;
}

// A line that a game has cut out of a longer string may close what it did not open.
static void obey(MarkReader *reader, const Tag *tag)
{
    int *open = &reader->open[tag->kind];
    if (tag->closes) {
        *open -= *open > 0;
        return;
    }
    *open += *open < MAX_TAG_DEPTH;
    if (tag->kind == TAG_COLOR && !hge_read_color(tag->value, &reader->colors[*open - 1]))
        reader->colors[*open - 1] = 0xFFFFFF;
}

bool hge_next_run(MarkReader *reader, StyledRun *run)
{
    size_t length;
    while ((length = hge_read_mark(reader->at, &reader->tag)) && reader->tag.kind != TAG_ICON) {
        obey(reader, &reader->tag);
        reader->at += length;
    }
    const char *at = reader->at;
    if (!*at || (!length && *at == MARK_START && is_cut_mark(at)))
        return false;
    const int colors = reader->open[TAG_COLOR];
    *run = (StyledRun){.text = length ? ICON_TEXT : at,
                       .length = length ? strlen(ICON_TEXT)
                                        : 1 + strcspn(at + 1, (char[]){MARK_START, 0}),
                       .bold = reader->open[TAG_BOLD] > 0,
                       .italic = reader->open[TAG_ITALIC] > 0,
                       .has_color = colors > 0,
                       .color = colors ? reader->colors[colors - 1] : 0,
                       .icon = length ? reader->tag.value : NULL,
                       .start = at};
    reader->at += length ? length : run->length;
    return true;
}

bool hge_add_unmarked(Buffer *out, const char *text, const char *for_icon)
{
    if (!hge_has_marks(text))
        return hge_buffer_add_string(out, text);
    MarkReader reader = {.at = text};
    for (StyledRun run; hge_next_run(&reader, &run);)
        hge_buffer_add(out, run.icon ? for_icon : run.text,
                       run.icon ? strlen(for_icon) : run.length);
    return !out->failed;
}

char *hgeMarkup_Strip(const char *text, char *buffer, size_t size)
{
    if (!buffer || !size)
        return buffer;
    char room[256];
    Buffer plain = BUFFER_ON(room);
    const char *kept = text && hge_add_unmarked(&plain, text, "") ? hge_buffer_text(&plain) : "";
    size_t length = strnlen(kept, size - 1);
    while (length && (kept[length] & 0xC0) == 0x80)
        length--;
    static _Thread_local bool told;
    if (kept[length])
        hge_error_once(
            &told,
            "a string without its markup is cut short: it needs %zu bytes, and the buffer has %zu",
            strlen(kept) + 1, size);
    memcpy(buffer, kept, length);
    buffer[length] = '\0';
    hge_buffer_free(&plain);
    return buffer;
}
