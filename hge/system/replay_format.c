#include "hge/system/replay_format.h"

#include "hge/base/common.h"
#include "hge/base/number.h"
#include "hge/base/text.h"
#include "hge/base/utf8.h"
#include "hge/input/keys.h"
#include "hge/platform/readings.h"

#include <hge/input.h>

#include <ctype.h>
#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static const char *const verbs[RAW_KIND_COUNT] = {
    [RAW_DOWN] = "down",           [RAW_REPEAT] = "repeat", [RAW_UP] = "up",
    [RAW_MOVE] = "move",           [RAW_WHEEL] = "wheel",   [RAW_TEXT] = "text",
    [RAW_LOCKS] = "locks",         [RAW_LEAVE] = "leave",   [RAW_FOCUS] = "focus",
    [RAW_BLUR] = "blur",           [RAW_CLOSE] = "close",   [RAW_STEP] = "step",
    [RAW_SEED] = "seed",           [RAW_END] = "end",       [RAW_COMPOSE] = "compose",
    [RAW_PLUG] = "plug",           [RAW_UNPLUG] = "unplug", [RAW_AXIS] = "axis",
    [RAW_CLIPBOARD] = "clipboard", [RAW_TOUCH] = "touch",   [RAW_LIFT] = "lift",
    [RAW_MOTION] = "motion",       [RAW_WINDOW] = "window", [RAW_SIZE] = "size",
    [RAW_LOADED] = "loaded",       [RAW_CLOCK] = "clock",   [RAW_ANSWER] = "answer",
    [RAW_LANGUAGE] = "language",
};
static const char *const topics[TOPIC_COUNT] = {"playing",  "sliding", "position", "length",
                                                "order",    "row",     "peak",     "fullscreen",
                                                "displays", "power"};
static const char *const axes[HGE_AXIS_COUNT] = {"LEFT_X",  "LEFT_Y",   "RIGHT_X",
                                                 "RIGHT_Y", "LTRIGGER", "RTRIGGER"};
static const char *const styles[PAD_STYLE_COUNT] = {"xbox", "playstation", "nintendo"};

static void add_quoted(Buffer *line, const char *text)
{
    hge_buffer_add_string(line, " \"");
    while (*text) {
        uint32_t character = hge_utf8_next(&text);
        if (character == '\n')
            hge_buffer_add_string(line, "\\n");
        else if (character < ' ')
            hge_buffer_printf(line, "\\x%02X", (unsigned)character);
        else if (character == '"' || character == '\\')
            hge_buffer_printf(line, "\\%c", (char)character);
        else
            hge_buffer_add_utf8(line, character);
    }
    hge_buffer_add_char(line, '"');
}

bool hge_replay_format(Buffer *line, int frame, const RawEvent *raw)
{
    hge_buffer_printf(line, "%d %s", frame, verbs[raw->kind]);
    char typed[5] = "";
    switch (raw->kind) {
    case RAW_DOWN:
    case RAW_REPEAT:
    case RAW_UP:
        hge_buffer_printf(line, " %s", hge_key_symbol(raw->key));
        if (raw->place)
            hge_buffer_printf(line, " at %s", hge_key_symbol(raw->place));
        if (!raw->pad && raw->kind != RAW_UP && raw->value != USUAL_CHARACTER)
            hge_buffer_printf(line, " %d", raw->value);
        break;
    case RAW_TOUCH:
    case RAW_MOVE:
    case RAW_MOTION:
    case RAW_WINDOW:
    case RAW_SIZE:
    case RAW_STEP:
        if (raw->kind == RAW_TOUCH)
            hge_buffer_printf(line, " %d", raw->value);
        hge_buffer_add_char(line, ' ');
        hge_buffer_add_float(line, raw->x);
        if (raw->kind != RAW_STEP && hge_buffer_add_char(line, ' '))
            hge_buffer_add_float(line, raw->y);
        break;
    case RAW_TEXT:
        hge_utf8_encode((uint32_t)raw->value, typed);
        add_quoted(line, typed);
        break;
    case RAW_CLIPBOARD:
    case RAW_LANGUAGE:
        add_quoted(line, raw->text);
        break;
    case RAW_ANSWER:
        hge_buffer_printf(line, " %s ", topics[raw->key]);
        hge_buffer_add_float(line, raw->x);
        if (raw->value > 1)
            hge_buffer_printf(line, " from %d", raw->value);
        break;
    case RAW_PLUG:
        add_quoted(line, raw->text ? raw->text : "");
        hge_buffer_printf(line, " %s", styles[raw->value]);
        break;
    case RAW_AXIS:
        hge_buffer_printf(line, " %s ", axes[raw->value]);
        hge_buffer_add_float(line, raw->x);
        break;
    case RAW_CLOCK:
        hge_buffer_printf(line, " %lld", (long long)raw->reading);
        break;
    case RAW_LOADED:
    case RAW_WHEEL:
    case RAW_LIFT:
    case RAW_COMPOSE:
    case RAW_LOCKS:
    case RAW_SEED:
        hge_buffer_printf(line, " %d", raw->value);
        break;
    default:
        break;
    }
    if (raw->pad > 1)
        hge_buffer_printf(line, " on %d", raw->pad);
    return hge_buffer_add_char(line, '\n');
}

static bool line_is_done(Scanner *scanner)
{
    return hge_scan_line_is_done(scanner) || *scanner->at == '#';
}

static bool read_int(Scanner *scanner, int low, int high, const char *what, int *value)
{
    hge_scan_blanks(scanner);
    return hge_parse_int(&scanner->at, low, high, value) || hge_scan_expected(scanner, what);
}

static bool read_float(Scanner *scanner, float low, float high, const char *what, float *value)
{
    hge_scan_blanks(scanner);
    const char *at = scanner->at;
    double number;
    if (!hge_parse_number(&at, &number) || fabs(number) > (double)FLT_MAX || (float)number < low ||
        (float)number > high)
        return hge_scan_expected(scanner, what);
    scanner->at = at;
    *value = (float)number;
    return true;
}

static bool read_reading(Scanner *scanner, int64_t *reading)
{
    hge_scan_blanks(scanner);
    const char *at = scanner->at;
    double number;
    if (!hge_parse_number(&at, &number) || fabs(number) >= 1e15 || number != floor(number))
        return hge_scan_expected(scanner, "a whole number of up to 15 digits");
    scanner->at = at;
    *reading = (int64_t)number;
    return true;
}

// Copies the next word without moving past it.
static size_t peek_word(Scanner *scanner, char *word, size_t room)
{
    hge_scan_blanks(scanner);
    Scanner ahead = *scanner;
    size_t length = hge_scan_word(&ahead, ";#");
    snprintf(word, room, "%.*s", (int)(length < room ? length : room - 1), scanner->at);
    return length;
}

// Moves past the next word if it is one of `words`. Returns which, or -1.
static int accept_one_of(Scanner *scanner, const char *const *words, int count)
{
    char word[16];
    size_t length = peek_word(scanner, word, sizeof word);
    for (int i = 0; i < count; i++) {
        if (hge_equal_ignoring_case(word, words[i])) {
            scanner->at += length;
            return i;
        }
    }
    return -1;
}

static bool accept_word(Scanner *scanner, const char *word)
{
    return accept_one_of(scanner, &word, 1) == 0;
}

static bool read_verb(Scanner *scanner, RawKind *kind)
{
    int verb = accept_one_of(scanner, verbs, RAW_KIND_COUNT);
    *kind = (RawKind)max_int(verb, 0);
    return verb >= 0 ||
           hge_scan_expected(scanner, "an event such as down, up, move, wheel or text");
}

static bool read_code(Scanner *scanner, int end, int *key)
{
    char word[32];
    size_t length = peek_word(scanner, word, sizeof word);
    *key = hge_key_from_symbol(word);
    if (!*key || *key >= end)
        return hge_scan_expected(scanner, hge_after_prefix(word, "PAD") && end > HGE_KEY_COUNT
                                              ? "a button such as PAD_SOUTH or PAD_START"
                                              : "a key such as SPACE, A or LBUTTON");
    scanner->at += length;
    return true;
}

static bool read_pad(Scanner *scanner, RawEvent *raw)
{
    raw->pad = 1;
    return !accept_word(scanner, "on") ||
           read_int(scanner, 1, HGE_MAX_PADS, "a gamepad's number from 1 to 8", &raw->pad);
}

static bool read_key(Scanner *scanner, RawEvent *raw)
{
    if (!read_code(scanner, HGE_PAD_BUTTON_END, &raw->key))
        return false;
    if (hge_is_pad_button(raw->key))
        return read_pad(scanner, raw);
    if (accept_word(scanner, "at") && !read_code(scanner, HGE_KEY_COUNT, &raw->place))
        return false;
    raw->value = USUAL_CHARACTER;
    return raw->kind == RAW_UP || line_is_done(scanner) ||
           read_int(scanner, 0, 0x10FFFF, "a character's number or the end of the line",
                    &raw->value);
}

static bool read_axis(Scanner *scanner, RawEvent *raw)
{
    raw->value = accept_one_of(scanner, axes, HGE_AXIS_COUNT);
    if (raw->value < 0)
        return hge_scan_expected(scanner, "an axis such as LEFT_X or RTRIGGER");
    bool stick = raw->value < HGE_AXIS_LTRIGGER;
    return read_float(scanner, stick ? -1 : 0, 1,
                      stick ? "a number from -1 to 1" : "a number from 0 to 1", &raw->x) &&
           read_pad(scanner, raw);
}

// What follows a backslash.
static uint32_t read_escape(Scanner *scanner)
{
    if (hge_scan_accept(scanner, 'n'))
        return '\n';
    const char *at = scanner->at;
    if (at[0] != 'x' || !isxdigit((unsigned char)at[1]) || !isxdigit((unsigned char)at[2]))
        return hge_utf8_next(&scanner->at);
    scanner->at += 3;
    return (uint32_t)strtoul((char[]){at[1], at[2], '\0'}, NULL, 16);
}

static bool read_quoted(Scanner *scanner, Arena *texts, RawEvent *raw)
{
    hge_scan_blanks(scanner);
    if (!hge_scan_accept(scanner, '"'))
        return hge_scan_expected(scanner, "text in quotes");
    Buffer text = {0};
    bool whole = true;
    while (whole && !hge_scan_accept(scanner, '"')) {
        bool escaped = hge_scan_accept(scanner, '\\');
        whole = *scanner->at == '\n' || *scanner->at == '\0'
                    ? hge_scan_expected(scanner, "a closing quote")
                    : hge_buffer_add_utf8(&text, escaped ? read_escape(scanner)
                                                         : hge_utf8_next(&scanner->at));
    }
    raw->text = whole ? hge_arena_copy_text(texts, hge_buffer_text(&text), text.length) : NULL;
    hge_buffer_free(&text);
    return raw->text != NULL;
}

static bool read_plug(Scanner *scanner, Arena *texts, RawEvent *raw)
{
    hge_scan_blanks(scanner);
    if (*scanner->at == '"' && !read_quoted(scanner, texts, raw))
        return false;
    raw->value = max_int(accept_one_of(scanner, styles, PAD_STYLE_COUNT), PAD_XBOX);
    return read_pad(scanner, raw);
}

static bool read_answer(Scanner *scanner, RawEvent *raw)
{
    raw->key = accept_one_of(scanner, topics, TOPIC_COUNT);
    raw->value = 1;
    if (raw->key < 0)
        return hge_scan_expected(scanner, "a topic such as playing, position or fullscreen");
    return read_float(scanner, -1e9f, 1e9f, "the answer, as a number", &raw->x) &&
           (!accept_word(scanner, "from") ||
            read_int(scanner, 1, INT_MAX, "a question's number from 1", &raw->value));
}

static bool read_arguments(Scanner *scanner, Arena *texts, RawEvent *raw)
{
    switch (raw->kind) {
    case RAW_TEXT:
    case RAW_CLIPBOARD:
    case RAW_LANGUAGE:
        return read_quoted(scanner, texts, raw);
    case RAW_ANSWER:
        return read_answer(scanner, raw);
    case RAW_PLUG:
        return read_plug(scanner, texts, raw);
    case RAW_UNPLUG:
        return read_pad(scanner, raw);
    case RAW_AXIS:
        return read_axis(scanner, raw);
    case RAW_DOWN:
    case RAW_REPEAT:
    case RAW_UP:
        return read_key(scanner, raw);
    case RAW_MOVE:
        return read_float(scanner, -FLT_MAX, FLT_MAX, "the mouse's x", &raw->x) &&
               read_float(scanner, -FLT_MAX, FLT_MAX, "the mouse's y", &raw->y);
    case RAW_MOTION:
        return read_float(scanner, -1e9f, 1e9f, "the mouse's motion across", &raw->x) &&
               read_float(scanner, -1e9f, 1e9f, "the mouse's motion down", &raw->y);
    case RAW_WINDOW:
    case RAW_SIZE:
        return read_float(scanner, 1, 65535, "a width from 1 to 65535", &raw->x) &&
               read_float(scanner, 1, 65535, "a height from 1 to 65535", &raw->y);
    case RAW_TOUCH:
    case RAW_LIFT:
        return read_int(scanner, 1, HGE_MAX_FINGERS, "a finger's number from 1 to 10",
                        &raw->value) &&
               (raw->kind == RAW_LIFT ||
                (read_float(scanner, -FLT_MAX, FLT_MAX, "the finger's x", &raw->x) &&
                 read_float(scanner, -FLT_MAX, FLT_MAX, "the finger's y", &raw->y)));
    case RAW_STEP:
        return read_float(scanner, 0.001f, 1, "seconds from 0.001 to 1", &raw->x);
    case RAW_LOADED:
        return read_int(scanner, 0, INT_MAX, "a number of loads", &raw->value);
    case RAW_CLOCK:
        return read_reading(scanner, &raw->reading);
    case RAW_WHEEL:
        return read_int(scanner, -1000000, 1000000, "a number of notches", &raw->value);
    case RAW_COMPOSE:
    case RAW_LOCKS:
    case RAW_SEED:
        return read_int(scanner, INT_MIN, INT_MAX, "a whole number", &raw->value);
    default:
        return true;
    }
}

static bool add_cue(Cues *cues, Cue cue)
{
    cue.order = cues->count;
    return ARRAY_PUSH(*cues, cue);
}

// Typed text is a raw event for each character.
static bool add_cues(Cues *cues, Cue cue)
{
    if (cue.raw.kind != RAW_TEXT)
        return add_cue(cues, cue);
    for (const char *at = cue.raw.text; *at;) {
        cue.raw.value = (int)hge_utf8_next(&at);
        if (!add_cue(cues, cue))
            return false;
    }
    return true;
}

static bool end_line(Scanner *scanner)
{
    return line_is_done(scanner) || hge_scan_expected(scanner, "the end of the line");
}

static bool read_line(Scanner *scanner, Cues *cues, Arena *texts)
{
    Cue cue = {0};
    return read_int(scanner, 0, INT_MAX - 1, "a frame number", &cue.frame) &&
           read_verb(scanner, &cue.raw.kind) && read_arguments(scanner, texts, &cue.raw) &&
           end_line(scanner) && add_cues(cues, cue);
}

static bool read_version(Scanner *scanner)
{
    hge_scan_blanks(scanner);
    Place place = hge_scan_place(scanner);
    int version;
    if (!read_int(scanner, 1, INT_MAX, "a version number", &version))
        return false;
    if (version > REPLAY_VERSION)
        hge_error_at(place, "this replay is of version %d, and this hge reads up to %d", version,
                     REPLAY_VERSION);
    return version <= REPLAY_VERSION && end_line(scanner);
}

static int compare_cues(const void *first, const void *second)
{
    const Cue *a = first, *b = second;
    return a->frame != b->frame ? a->frame - b->frame : a->order - b->order;
}

bool hge_replay_parse(const char *name, const char *text, Cues *cues, Arena *texts)
{
    bool clean = true;
    for (Scanner scanner = hge_scanner_make(name, text); *scanner.at; hge_scan_advance(&scanner)) {
        if (accept_word(&scanner, "version")) {
            if (!read_version(&scanner))
                return false; // the rest cannot be understood
        } else if (accept_word(&scanner, "file")) {
            // hge_carried_parse() reads these lines
        } else if (!line_is_done(&scanner) && !read_line(&scanner, cues, texts)) {
            clean = false;
        }
        hge_scan_rest_of_line(&scanner);
    }
    if (cues->count)
        qsort(cues->items, (size_t)cues->count, sizeof *cues->items, compare_cues);
    return clean;
}
