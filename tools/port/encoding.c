#include "encoding.h"

#include "../tool.h"

#include <iconv.h>
#include <stdlib.h>
#include <string.h>

static const int candidates[] = {1252, 1251, 1250, 936, 950, 932, 949};

static const char *iconv_name(int code_page)
{
    return code_page == CODE_PAGE_UTF8 ? "UTF-8" : kept_printf("CP%d", code_page);
}

// Opening one loads a library, so they are kept. Names are constants or kept strings.
static iconv_t converter_for(const char *from, const char *to)
{
    static struct {
        const char *from, *to;
        iconv_t converter;
    } known[64];
    int i = 0;
    while (i < COUNT_OF(known) - 1 && known[i].from && (known[i].from != from || known[i].to != to))
        i++;
    if (known[i].from != from || known[i].to != to) {
        known[i].converter = iconv_open(to, from);
        known[i].from = from;
        known[i].to = to;
    }
    return known[i].converter;
}

// Adds the result to `made`, or gives false if any of it cannot be converted.
static bool convert(const char *from, const char *to, const char *bytes, size_t length,
                    Buffer *made)
{
    iconv_t converter = converter_for(from, to);
    if ((intptr_t)converter == -1)
        return false;
    iconv(converter, NULL, NULL, NULL, NULL);
    size_t size = length * 4 + 8, room = size;
    char *result = hge_alloc(size, 1), *out = result, *in = (char *)bytes;
    bool done = iconv(converter, &in, &length, &out, &room) == 0 &&
                iconv(converter, NULL, NULL, &out, &room) == 0;
    if (done && made)
        hge_buffer_add(made, result, size - room);
    free(result);
    return done;
}

int code_page_named(const char *name)
{
    char *end;
    long number = strtol(name + strcspn(name, "0123456789"), &end, 10);
    if (number == 8 && (*name == 'u' || *name == 'U'))
        return CODE_PAGE_UTF8;
    bool known = !*end && number > 0 && number <= CODE_PAGE_UTF8 &&
                 convert(iconv_name((int)number), "UTF-8", "a", 1, NULL);
    return known ? (int)number : 0;
}

// The encoding that a file shows by its first bytes, or NULL.
static const char *marked_encoding(const Buffer *bytes, size_t *mark_length)
{
    const unsigned char *start = (const unsigned char *)bytes->data;
    *mark_length = 0;
    if (bytes->length >= 3 && memcmp(start, "\xEF\xBB\xBF", *mark_length = 3) == 0)
        return "UTF-8";
    *mark_length = bytes->length >= 2 && start[0] + start[1] == 0xFF + 0xFE ? 2 : 0;
    if (*mark_length)
        return start[0] == 0xFF ? "UTF-16LE" : "UTF-16BE";
    return bytes->length >= 4 && start[0] && !start[1] && !start[3] ? "UTF-16LE" : NULL;
}

static bool is_utf8(const char *bytes, size_t length)
{
    return convert("UTF-8", "UTF-16LE", bytes, length, NULL);
}

static bool is_ascii(const char *bytes, size_t length)
{
    while (length && (unsigned char)bytes[length - 1] < 0x80)
        length--;
    return !length;
}

static bool within(int value, int low, int high)
{
    return value >= low && value <= high;
}

// How well a pair of bytes, the first above ASCII, speaks for a code page; by its common letters.
static double likelihood(int code_page, int before, int first, int second)
{
    bool in_latin_word = within(before | 32, 'a', 'z') || within(second | 32, 'a', 'z');
    switch (code_page) {
    case 1252:
        return in_latin_word ? 1.2 : (second < 0x80 && before < 0x80 ? 1 : -0.2);
    case 1251:
        return !in_latin_word && first >= 0xE0 && (second >= 0xE0 || before >= 0xC0) ? 1 : 0;
    case 936:
        return !within(second, 0xA1, 0xFE) ? -2 : (within(first, 0xB0, 0xD7) ? 2 : 0.5);
    case 950:
        return second < 0x40 || within(second, 0x7F, 0xA0) ? -4
                                                           : (within(first, 0xA1, 0xC6) ? 1.9 : -1);
    case 932:
        return second >= 0x40 && within(first, 0x81, 0x97) ? 2 : -1;
    case 949:
        return second >= 0xA1 && within(first, 0xB0, 0xC8) ? 2.2 : -2;
    default:
        return 0;
    }
}

static void vote_on_line(CodePageVotes *votes, const unsigned char *line, size_t length)
{
    // Comments may come with borrowed code; literals are the author's.
    double weight = memchr(line, '"', length) ? 5 : 1;
    for (int i = 0; i < COUNT_OF(candidates); i++) {
        for (size_t at = 0; at < length; at++) {
            if (line[at] < 0x80)
                continue;
            votes->old[i] +=
                weight * likelihood(candidates[i], at ? line[at - 1] : ' ', line[at], line[at + 1]);
            at += candidates[i] < 1000;
        }
    }
}

void code_page_vote(CodePageVotes *votes, const Buffer *bytes)
{
    size_t mark;
    const char *marked = marked_encoding(bytes, &mark);
    if (marked) {
        for (int i = 0; i < COUNT_OF(candidates); i++)
            votes->marked[i] += convert(marked, iconv_name(candidates[i]), bytes->data + mark,
                                        bytes->length - mark, NULL);
    } else if (is_utf8(bytes->data, bytes->length)) {
        votes->has_plain_utf8 |= !is_ascii(bytes->data, bytes->length);
    } else {
        for (const char *line = bytes->data; *line; line += strspn(line, "\n")) {
            size_t length = strcspn(line, "\n");
            vote_on_line(votes, (const unsigned char *)line, length);
            line += length;
        }
    }
}

static int first_best(const double *scores)
{
    int best = 0;
    for (int i = 1; i < COUNT_OF(candidates); i++)
        best = scores[i] > scores[best] ? i : best;
    return best;
}

int code_page_elected(const CodePageVotes *votes)
{
    int old = first_best(votes->old), marked = first_best(votes->marked);
    if (votes->old[old] > 0)
        return candidates[old];
    return marked == 0 && votes->has_plain_utf8 ? CODE_PAGE_UTF8 : candidates[marked];
}

// Only if it converts back to the same bytes. Gives how many it took.
static size_t decode_character(const char *bytes, size_t left, const char *encoding, Buffer *made)
{
    bool same = false;
    size_t length = 0;
    while (!same && ++length <= 2 && length <= left) {
        Buffer character = {0}, back = {0};
        same = convert(encoding, "UTF-8", bytes, length, &character) &&
               convert("UTF-8", encoding, character.data, character.length, &back) &&
               back.length == length && memcmp(back.data, bytes, length) == 0;
        if (same)
            hge_buffer_add(made, character.data, character.length);
        hge_buffer_free(&character);
        hge_buffer_free(&back);
    }
    if (same)
        return length;
    // A byte that means nothing is kept as the private character U+10FF00 plus its value.
    unsigned char byte = (unsigned char)*bytes;
    hge_buffer_printf(made, "\xF4\x8F%c%c", 0xBC | byte >> 6, 0x80 | (byte & 63));
    return 1;
}

Buffer decode(const Buffer *bytes, int code_page, bool *is_plain_utf8)
{
    Buffer made = {0};
    size_t at;
    const char *marked = marked_encoding(bytes, &at), *encoding = iconv_name(code_page);
    bool done =
        convert(marked ? marked : "UTF-8", "UTF-8", bytes->data + at, bytes->length - at, &made);
    *is_plain_utf8 = done && !marked;
    while (!done && at < bytes->length) {
        if ((unsigned char)bytes->data[at] < 0x80)
            hge_buffer_add(&made, bytes->data + at++, 1);
        else
            at += decode_character(bytes->data + at, bytes->length - at, encoding, &made);
    }
    hge_buffer_add(&made, "", 0);
    size_t length = 0;
    for (size_t i = 0; i < made.length && made.data[i] != '\x1A'; i++) {
        if (made.data[i] == '\r' && made.data[i + 1] != '\n' && made.data[i + 1] != '\r')
            made.data[length++] = '\n';
        else if (made.data[i] != '\r' && made.data[i])
            made.data[length++] = made.data[i];
    }
    made.data[made.length = length] = '\0';
    return made;
}

const char *escape_literal(const char *literal, int code_page)
{
    Buffer made = {0};
    while (*literal) {
        const unsigned char *at = (const unsigned char *)literal;
        size_t length = 1;
        while ((at[length] & 0xC0) == 0x80)
            length++;
        Buffer bytes = {0};
        if (length == 4 && at[0] == 0xF4 && at[1] == 0x8F)
            hge_buffer_printf(&bytes, "%c", (at[2] & 3) << 6 | (at[3] & 63));
        else if (length == 1)
            hge_buffer_add(&made, literal, 1);
        else if (!convert("UTF-8", iconv_name(code_page), literal, length, &bytes))
            hge_buffer_add(&bytes, "?", 1);
        for (size_t i = 0; i < bytes.length; i++)
            hge_buffer_printf(&made, "\\%03o", (unsigned char)bytes.data[i]);
        hge_buffer_free(&bytes);
        literal += length;
    }
    const char *kept = keep(made.data ? made.data : "", NULL);
    hge_buffer_free(&made);
    return kept;
}
