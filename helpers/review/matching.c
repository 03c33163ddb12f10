#include "helpers/review/matching.h"

#include "hge/base/number.h"
#include "hge/base/utf8.h"

#include <stdlib.h>
#include <string.h>

// In bytes of a wording.
enum {
    SURE_FRAGMENT = 12, // a shorter part of a string may be there by chance
    SURE_RESUMPTION = 4 // of the words after a placeholder, in a text that is cut short
};

enum {
    MOST_OCCURRENCES = 64 // of one string in one text
};

// What a byte of the drawn text is known to be.
typedef enum Use {
    FREE,
    VALUE, // of a placeholder, which may itself be a string
    LITERAL
} Use;

typedef struct Match {
    const Source *source;
    const Wording *wording;
    int start, end; // from its first literal byte to its last
    bool is_filling;
} Match;

// The text that is being looked at.
static struct {
    const char *text;
    Wording wording;
    Offsets offsets;
    bool shouts; // it has no small letters, so the game may have put a string in capitals
    const char *bytes;
    int length;
    Buffer uses;
    ARRAY(Match) matches;
} drawn;

static const char wildcards[] = {ANY_TEXT, ANY_NUMBER, '\0'};

static const char *bytes_of(const Wording *wording)
{
    return hge_buffer_text(drawn.shouts ? &wording->folded : &wording->exact);
}

static bool look_at(const char *text)
{
    drawn.text = text;
    drawn.shouts = !strpbrk(text, "abcdefghijklmnopqrstuvwxyz");
    if (!hge_wording_set_traced(&drawn.wording, text, &drawn.offsets))
        return false;
    drawn.bytes = bytes_of(&drawn.wording);
    drawn.length = drawn.offsets.count;
    return drawn.length > 0;
}

static bool is_in_number(char byte)
{
    return is_digit(byte) || (byte && strchr("+-.,", byte));
}

// Whether there is no white space before this byte of the wording.
static bool is_attached(int at)
{
    return at > 0 && at < drawn.length &&
           drawn.offsets.items[at] == drawn.offsets.items[at - 1] + 1;
}

static bool is_inside_word(int at)
{
    if (!is_attached(at))
        return false;
    const char *after = drawn.bytes + at, *before = after - 1;
    while (before > drawn.bytes && (*before & 0xC0) == 0x80)
        before--;
    return hge_is_spaced_letter(hge_utf8_next(&before)) &&
           hge_is_spaced_letter(hge_utf8_next(&after));
}

typedef enum Outcome {
    DIFFERS,
    IS_CUT, // the text ends before the pattern does
    FITS
} Outcome;

// Follows a pattern from its first literal byte, which is put at `*at`, and moves that on. Each
// wildcard takes as little as it can. With `claims`, the bytes are marked as used.
static Outcome follow(const char *pattern, int *at, bool claims)
{
    pattern += strspn(pattern, wildcards);
    for (bool is_first = true; *pattern; is_first = false) {
        const size_t gap = strspn(pattern, wildcards);
        const bool wants_number = gap && !memchr(pattern, ANY_TEXT, gap);
        pattern += gap;
        const int length = (int)strcspn(pattern, wildcards), least = is_first ? 1 : SURE_RESUMPTION;
        int start = *at;
        while (strncmp(drawn.bytes + start, pattern, (size_t)length) != 0) {
            const int left = drawn.length - start;
            if (left >= least && left < length &&
                !memcmp(drawn.bytes + start, pattern, (size_t)left))
                return IS_CUT;
            if (is_first || !left || (wants_number && !is_in_number(drawn.bytes[start])))
                return DIFFERS;
            start++;
        }
        for (int i = *at; claims && i < start + length; i++)
            drawn.uses.data[i] = (char)(i >= start ? LITERAL : drawn.uses.data[i] | VALUE);
        *at = start + length;
        pattern += length;
    }
    return FITS;
}

static char first_of(const Wording *wording)
{
    return *bytes_of(wording);
}

static char last_of(const Wording *wording)
{
    return bytes_of(wording)[wording->exact.length - 1];
}

static bool is_wildcard(char byte)
{
    return byte == ANY_TEXT || byte == ANY_NUMBER;
}

// How far a wildcard at one end of a pattern reaches from `at`: over a number, or else to the end
// of the line or the next string. `step` is -1 or 1.
static int reach(char wildcard, int at, int step)
{
    for (int next; is_wildcard(wildcard); at += step) {
        next = step < 0 ? at - 1 : at;
        if (next < 0 || next >= drawn.length ||
            (drawn.uses.length && drawn.uses.data[next] & LITERAL) ||
            (wildcard == ANY_NUMBER && !is_in_number(drawn.bytes[next])))
            break;
        const int from = at > 0 ? drawn.offsets.items[at - 1] : 0;
        if (at < drawn.length &&
            memchr(drawn.text + from, '\n', (size_t)(drawn.offsets.items[at] - from)))
            break;
    }
    return at;
}

// "{a}: {b}" or "..." would be found in any text, and so must be the whole of it.
static bool is_telling(const Match *match)
{
    const Wording *wording = match->wording;
    if (!wording->has_letter)
        return !strchr(bytes_of(wording), ANY_TEXT) &&
               !reach(first_of(wording), match->start, -1) &&
               reach(last_of(wording), match->end, 1) == drawn.length;
    return (first_of(wording) == ANY_TEXT || !is_inside_word(match->start)) &&
           (last_of(wording) == ANY_TEXT || !is_inside_word(match->end));
}

static void add_matches(const Source *source, const Wording *wording)
{
    const char *pattern = bytes_of(wording), first = pattern[strspn(pattern, wildcards)];
    const char *at = wording->literal && wording->literal <= drawn.length ? drawn.bytes : NULL;
    for (int found = 0; at && found < MOST_OCCURRENCES && (at = strchr(at, first)); at++) {
        Match match = {source, wording, (int)(at - drawn.bytes), (int)(at - drawn.bytes),
                       wording != &source->wording};
        if (follow(pattern, &match.end, false) == FITS && is_telling(&match))
            found += ARRAY_PUSH(drawn.matches, match);
    }
}

static void gather_matches(void)
{
    drawn.matches.count = 0;
    hge_buffer_truncate(&drawn.uses, 0);
    for (const Source *source = hge_sources(); source; source = source->next) {
        add_matches(source, &source->wording);
        for (unsigned i = 0; i < source->filling_count && i < KEPT_FILLINGS; i++)
            add_matches(source, &source->fillings[i]);
    }
}

static const Source *latest;

// Of strings with the same words, the game has most likely drawn the one it asked for last.
static int64_t likelihood(const Source *source)
{
    return source == latest ? INT64_MAX : source->asked_in_frame;
}

static int compare_matches(const void *first, const void *second)
{
    const Match *a = first, *b = second;
    if (a->wording->literal != b->wording->literal)
        return b->wording->literal - a->wording->literal;
    if (likelihood(a->source) != likelihood(b->source))
        return likelihood(a->source) > likelihood(b->source) ? -1 : 1;
    return a->start != b->start ? a->start - b->start : a->source->line - b->source->line;
}

static void add_part(Parts *parts, const Source *source, int start, int end, bool is_whole)
{
    for (int i = 0; source && i < parts->count; i++) {
        if (parts->items[i].source == source)
            return;
    }
    (void)ARRAY_PUSH(*parts, (Part){source, drawn.offsets.items[start],
                                    drawn.offsets.items[end - 1] + 1, is_whole});
}

static void claim_as_value(int start, int end)
{
    for (int i = start; i < end; i++)
        drawn.uses.data[i] |= VALUE;
}

// Whether an earlier match leaves no room for this one.
static bool is_ruled_out(int index)
{
    const Match *match = &drawn.matches.items[index];
    bool has_twin = false; // two strings that nothing tells apart are both taken
    for (const Match *other = drawn.matches.items; other < match; other++) {
        if (!other->wording || other->source == match->source || other->start != match->start ||
            other->end != match->end)
            continue;
        if (other->wording->literal == match->wording->literal &&
            likelihood(other->source) == likelihood(match->source))
            has_twin = true;
        else if (other->is_filling == match->is_filling)
            return true;
    }
    return !has_twin && (drawn.uses.data[match->start] | drawn.uses.data[match->end - 1]) & LITERAL;
}

// The label "Left" is in "Left Stick" by chance, unless the game has just asked for it.
static bool may_be_chance(const Source *source)
{
    return source->is_drawn_alone && source != latest;
}

static void take_matches(Parts *parts, bool only_sure)
{
    if (drawn.matches.count)
        qsort(drawn.matches.items, (size_t)drawn.matches.count, sizeof(Match), compare_matches);
    for (int i = 0; i < drawn.matches.count; i++) {
        Match *match = &drawn.matches.items[i];
        if ((only_sure && may_be_chance(match->source)) || is_ruled_out(i)) {
            match->wording = NULL;
            continue;
        }
        if (!match->is_filling)
            follow(bytes_of(match->wording), &(int){match->start}, true);
        const int start = reach(first_of(match->wording), match->start, -1),
                  end = reach(last_of(match->wording), match->end, 1);
        claim_as_value(start, end);
        add_part(parts, match->source, start, end, true);
    }
}

// Whether the wording has these bytes of the text, at its start or anywhere.
static bool has_fragment(const Wording *wording, int start, int end, bool at_start)
{
    const char *bytes = bytes_of(wording);
    const size_t length = (size_t)(end - start);
    for (const char *at = bytes; at && (at == bytes || !at_start);
         at = *at ? strchr(at + 1, drawn.bytes[start]) : NULL) {
        if (strncmp(at, drawn.bytes + start, length) == 0)
            return true;
    }
    return false;
}

static bool is_start_of(const Source *source, int start, int end)
{
    for (unsigned i = 0; i < source->filling_count && i < KEPT_FILLINGS; i++) {
        if (has_fragment(&source->fillings[i], start, end, true))
            return true;
    }
    const char *pattern = bytes_of(&source->wording);
    return has_fragment(&source->wording, start, end, true) ||
           (end == drawn.length && source->wording.has_letter && !is_wildcard(*pattern) &&
            follow(pattern, &start, false) == IS_CUT);
}

// The string that these bytes are a part of, if they are long enough to tell.
static const Source *source_of_fragment(int start, int end, bool has_grown)
{
    while (end > start && strchr("._|", drawn.bytes[end - 1])) // dots or a cursor
        end--;
    if (end - start > 3 && memcmp(drawn.bytes + end - 3, "…", 3) == 0)
        end -= 3;
    const bool is_sure = end - start >= SURE_FRAGMENT;
    const Source *best = NULL;
    for (const Source *source = end > start && (is_sure || has_grown) ? hge_sources() : NULL;
         source; source = source->next) {
        if ((!best || likelihood(source) > likelihood(best)) &&
            (is_start_of(source, start, end) ||
             (is_sure && has_fragment(&source->wording, start, end, false))))
            best = source;
    }
    return best;
}

// One letter by itself, as in "x3", is no word.
static bool has_word(int start, int end)
{
    bool follows_letter = false;
    for (const char *at = drawn.bytes + start; at < drawn.bytes + end;) {
        follows_letter &= is_attached((int)(at - drawn.bytes));
        const uint32_t character = hge_utf8_next(&at);
        if (hge_is_letter(character) && (follows_letter || !hge_is_spaced_letter(character)))
            return true;
        follows_letter = hge_is_letter(character);
    }
    return false;
}

// With `finds_fragments`, for the parts of strings among them; otherwise for the words left over.
static void take_unclaimed(Parts *parts, Clues clues, bool finds_fragments)
{
    for (int start = 0, end; start < drawn.length; start = end + 1) {
        for (end = start; end < drawn.length && !drawn.uses.data[end];)
            end++;
        while (start < end && strchr(":;,.-|/)", drawn.bytes[start])) // what joined it on
            start++;
        const Source *source =
            finds_fragments ? source_of_fragment(start, end, clues.has_grown) : NULL;
        if (source)
            claim_as_value(start, end);
        if (source || (!finds_fragments && has_word(start, end)))
            add_part(parts, source, start, end, false);
    }
}

static bool is_all_one_string(void)
{
    for (const Match *match = drawn.matches.items;
         match && match < drawn.matches.items + drawn.matches.count; match++) {
        if (!reach(first_of(match->wording), match->start, -1) &&
            reach(last_of(match->wording), match->end, 1) == drawn.length)
            return true;
    }
    return false;
}

static void take_all(Parts *parts, Clues clues, bool only_sure)
{
    parts->count = 0;
    for (int i = 0; i < drawn.length; i++)
        hge_buffer_add_char(&drawn.uses, FREE);
    if (drawn.uses.failed)
        return;
    take_matches(parts, only_sure);
    take_unclaimed(parts, clues, true);
    take_unclaimed(parts, clues, false);
}

void hge_find_parts(const char *text, Clues clues, Parts *parts)
{
    parts->count = 0;
    if (!look_at(text))
        return;
    if (clues.certain) {
        add_part(parts, clues.certain, 0, drawn.length, true);
        return;
    }
    hge_sources_lock();
    latest = clues.latest;
    gather_matches();
    // A page of a long string may well hold a short one's words.
    const Source *longer =
        is_all_one_string() ? NULL : source_of_fragment(0, drawn.length, clues.has_grown);
    if (longer)
        add_part(parts, longer, 0, drawn.length, false);
    else
        take_all(parts, clues, false);
    if (parts->count > 1 && !parts->items[parts->count - 1].source) {
        gather_matches();
        take_all(parts, clues, true);
    }
    hge_sources_unlock();
}

Likeness hge_likeness_of(const char *text)
{
    if (!look_at(text))
        return LIKE_NO_STRING;
    gather_matches();
    if (is_all_one_string())
        return IS_A_STRING;
    for (const Source *source = hge_sources(); source; source = source->next) {
        if (is_start_of(source, 0, drawn.length))
            return STARTS_A_STRING;
    }
    return LIKE_NO_STRING;
}
