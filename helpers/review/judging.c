// What is wrong with a text that has come and gone, and which of its strings is to blame.
#include "helpers/review/appearances.h"

#include "hge/base/common.h"
#include "hge/base/text.h"
#include "hge/base/utf8.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    SHORTEST_OVERLAP = 20 // in frames; a shorter one is two texts passing
};

// `part` is NULL for a text that has no words, such as a score.
static void add(const char *kind, const Appearance *appearance, const Part *part,
                const Sighting *sighting, const char *detail)
{
    const char *text = hge_buffer_text(&appearance->label.text);
    // A counter has moved on since it was sighted.
    char *words = part && (part->start || text[part->end])
                      ? hge_copy_text(text + part->start, (size_t)(part->end - part->start))
                      : hge_copy_string(hge_buffer_text(&sighting->text));
    if (words)
        hge_findings_add(kind, part ? part->source : NULL, words, sighting, detail);
    hge_free(words);
}

// The longest string takes the blame, together with any that has the very same words.
static void blame(const char *kind, const Appearance *appearance, const Sighting *sighting,
                  const char *detail)
{
    const Part *parts = appearance->parts.items;
    if (!appearance->parts.count)
        add(kind, appearance, NULL, sighting, detail);
    for (int i = 0; i < appearance->parts.count; i++) {
        if (parts[i].start == parts->start && parts[i].end == parts->end)
            add(kind, appearance, &parts[i], sighting, detail);
    }
}

static void describe_excess(Limit limit, const Fit *fit, int axis, char *detail, size_t size)
{
    static const char *const deeds[LIMIT_COUNT] = {
        "overflows its box",  "overflows its GUI control", "overflows its panel",
        "overflows its clip", "leaves its render target",  "leaves the screen"};
    static const char *const sides[2][2] = {{"on the left", "on the right"},
                                            {"at the top", "at the bottom"}};
    const Span *span = &fit->spans[axis];
    const bool is_at_end = span->before <= LEAST_EXCESS;
    const long excess = lroundf(is_at_end ? span->after : span->before);
    char room[48] = "", also[48] = "";
    if (!is_at_end && span->after > LEAST_EXCESS)
        snprintf(also, sizeof also, " and %ld %s", lroundf(span->after), sides[axis][1]);
    if (limit != LIMIT_SCREEN && fit->spans[1].room > 0)
        snprintf(room, sizeof room, " of %ldx%ld", lroundf(fit->spans[0].room),
                 lroundf(fit->spans[1].room));
    else if (limit != LIMIT_SCREEN)
        snprintf(room, sizeof room, " of width %ld", lroundf(fit->spans[0].room));
    snprintf(detail, size, "%s%s by %ld pixel%s %s%s", deeds[limit], room, excess,
             excess == 1 ? "" : "s", sides[axis][is_at_end], also);
}

// Reports the innermost of these limits that the text breaks.
static void judge_limits(const Appearance *appearance, const char *kind, Limit first, Limit last)
{
    for (Limit limit = first; limit <= last; limit++) {
        for (int axis = 0; axis < 2 && appearance->worst[limit].shot; axis++) {
            const Fit *fit = &appearance->worst_fits[limit];
            if (!hge_edges_at_fault(&appearance->edges[limit][axis]) ||
                fmaxf(fit->spans[axis].before, fit->spans[axis].after) <= LEAST_EXCESS)
                continue;
            char detail[160];
            describe_excess(limit, fit, axis, detail, sizeof detail);
            blame(kind, appearance, &appearance->worst[limit], detail);
            return;
        }
    }
}

// The shortest part with the character is the one that it came from.
static void judge_character(const Appearance *appearance, const char *kind, uint32_t character,
                            const char *trouble)
{
    if (!character)
        return;
    const char *text = hge_buffer_text(&appearance->label.text), *at = text;
    for (const char *next = at; *at && hge_utf8_next(&next) != character;)
        at = next;
    const Part *owner = NULL;
    for (int i = 0; i < appearance->parts.count; i++) {
        const Part *part = &appearance->parts.items[i];
        if (*at ? at >= text + part->start && at < text + part->end : !owner)
            owner = !owner || part->end - part->start < owner->end - owner->start ? part : owner;
    }
    char bytes[4], detail[200];
    const int length = character < ' ' ? 0 : (int)hge_utf8_encode(character, bytes);
    snprintf(detail, sizeof detail, "has '%.*s' (U+%04X), %s", length, bytes, (unsigned)character,
             trouble);
    if (character == UNKNOWN_ICON)
        snprintf(detail, sizeof detail,
                 "has an icon that neither the game nor an @icon line defines");
    add(kind, appearance, owner, &appearance->best, detail);
}

static void judge_overlap(const Appearance *appearance)
{
    if (appearance->overlap_frames < min_int(SHORTEST_OVERLAP, appearance->frames))
        return;
    const char *other = hge_buffer_text(&appearance->overlapped);
    char detail[200];
    snprintf(detail, sizeof detail, "runs into the text \"%.*s\"",
             hge_quotable_length(other, strcspn(other, "\n")), other);
    blame("overlap", appearance, &appearance->overlap, detail);
}

void hge_appearance_judge(const Appearance *appearance)
{
    const bool was_visible = appearance->best.worth > 0;
    for (int i = 0; i < appearance->parts.count; i++) {
        const Part *part = &appearance->parts.items[i];
        // Among a string's appearances, the one that shows most of it, and little else, is best.
        Sighting sighting = appearance->best;
        const bool is_alone = appearance->parts.count == 1;
        sighting.worth = (float)part->is_whole + (is_alone ? 0.25f : 0) +
                         sighting.worth / (float)max_int((int)sighting.text.length, 1);
        if (was_visible || part->source)
            add(was_visible ? "shown" : "hidden", appearance, part, &sighting, "");
    }
    if (!was_visible)
        return;
    judge_limits(appearance, "overflow", LIMIT_BOX, LIMIT_CLIP);
    judge_limits(appearance, "offscreen", LIMIT_TARGET, LIMIT_SCREEN);
    judge_character(appearance, "missing", appearance->label.missing,
                    "a missing glyph: the font that draws it lacks that");
    judge_character(appearance, "borrowed", appearance->label.borrowed,
                    "which the game's fonts lack; it came from a font that is installed here, and "
                    "that a player may not have");
    judge_overlap(appearance);
}
