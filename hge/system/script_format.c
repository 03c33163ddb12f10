#include "hge/system/script_format.h"

#include "hge/base/number.h"
#include "hge/base/text.h"
#include "hge/base/utf8.h"
#include "hge/input/keys.h"

#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static const char *const verbs[ACTION_KIND_COUNT] = {
    [ACTION_DOWN] = "down",   [ACTION_REPEAT] = "repeat", [ACTION_UP] = "up",
    [ACTION_MOVE] = "move",   [ACTION_WHEEL] = "wheel",   [ACTION_TEXT] = "text",
    [ACTION_LOCKS] = "locks", [ACTION_LEAVE] = "leave",   [ACTION_FOCUS] = "focus",
    [ACTION_BLUR] = "blur",   [ACTION_CLOSE] = "close",   [ACTION_STEP] = "step",
    [ACTION_SEED] = "seed",   [ACTION_END] = "end",       [ACTION_COMPOSE] = "compose",
};

bool hge_script_format(Buffer *line, int frame, const Action *action)
{
    hge_buffer_printf(line, "%d %s", frame, verbs[action->kind]);
    switch (action->kind) {
    case ACTION_DOWN:
    case ACTION_REPEAT:
    case ACTION_UP:
        hge_buffer_printf(line, " %s", hge_key_symbol(action->key));
        if (action->kind != ACTION_UP && action->value != USUAL_CHARACTER)
            hge_buffer_printf(line, " %d", action->value);
        break;
    case ACTION_MOVE:
    case ACTION_STEP:
        hge_buffer_add_char(line, ' ');
        hge_buffer_add_float(line, action->x);
        if (action->kind == ACTION_MOVE && hge_buffer_add_char(line, ' '))
            hge_buffer_add_float(line, action->y);
        break;
    case ACTION_TEXT:
        hge_buffer_add_string(line,
                              action->value == '"' || action->value == '\\' ? " \"\\" : " \"");
        hge_buffer_add_utf8(line, (uint32_t)action->value);
        hge_buffer_add_char(line, '"');
        break;
    case ACTION_WHEEL:
    case ACTION_COMPOSE:
    case ACTION_LOCKS:
    case ACTION_SEED:
        hge_buffer_printf(line, " %d", action->value);
        break;
    default:
        break;
    }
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

// Copies the next word without moving past it.
static size_t peek_word(Scanner *scanner, char *word, size_t room)
{
    hge_scan_blanks(scanner);
    Scanner ahead = *scanner;
    size_t length = hge_scan_word(&ahead, ";#");
    snprintf(word, room, "%.*s", (int)(length < room ? length : room - 1), scanner->at);
    return length;
}

static bool read_verb(Scanner *scanner, ActionKind *kind)
{
    char word[16];
    size_t length = peek_word(scanner, word, sizeof word);
    for (*kind = 0; *kind < ACTION_KIND_COUNT; ++*kind) {
        if (hge_equal_ignoring_case(word, verbs[*kind])) {
            scanner->at += length;
            return true;
        }
    }
    return hge_scan_expected(scanner, "an event such as down, up, move, wheel or text");
}

static bool read_key(Scanner *scanner, Action *action)
{
    char word[24];
    size_t length = peek_word(scanner, word, sizeof word);
    const char *suffix = hge_after_prefix(word, "HGEK_");
    action->key = hge_key_from_symbol(suffix ? suffix : word);
    if (!action->key)
        return hge_scan_expected(scanner, "a key such as SPACE, A or LBUTTON");
    scanner->at += length;
    action->value = USUAL_CHARACTER;
    return action->kind == ACTION_UP || line_is_done(scanner) ||
           read_int(scanner, 0, 0x10FFFF, "a character's number or the end of the line",
                    &action->value);
}

static bool add_cue(Cues *cues, Cue cue)
{
    cue.order = cues->count;
    return ARRAY_PUSH(*cues, cue);
}

static bool read_text(Scanner *scanner, Cue cue, Cues *cues)
{
    hge_scan_blanks(scanner);
    if (!hge_scan_accept(scanner, '"'))
        return hge_scan_expected(scanner, "text in quotes");
    while (!hge_scan_accept(scanner, '"')) {
        hge_scan_accept(scanner, '\\');
        if (*scanner->at == '\n' || *scanner->at == '\0')
            return hge_scan_expected(scanner, "a closing quote");
        cue.action.value = (int)hge_utf8_next(&scanner->at);
        if (!add_cue(cues, cue))
            return false;
    }
    return true;
}

static bool read_arguments(Scanner *scanner, Action *action)
{
    switch (action->kind) {
    case ACTION_DOWN:
    case ACTION_REPEAT:
    case ACTION_UP:
        return read_key(scanner, action);
    case ACTION_MOVE:
        return read_float(scanner, -FLT_MAX, FLT_MAX, "the mouse's x", &action->x) &&
               read_float(scanner, -FLT_MAX, FLT_MAX, "the mouse's y", &action->y);
    case ACTION_STEP:
        return read_float(scanner, 0.001f, 1, "seconds from 0.001 to 1", &action->x);
    case ACTION_WHEEL:
        return read_int(scanner, -1000000, 1000000, "a number of notches", &action->value);
    case ACTION_COMPOSE:
    case ACTION_LOCKS:
    case ACTION_SEED:
        return read_int(scanner, INT_MIN, INT_MAX, "a whole number", &action->value);
    default:
        return true;
    }
}

static bool read_line(Scanner *scanner, Cues *cues)
{
    Cue cue = {0};
    if (!read_int(scanner, 0, INT_MAX - 1, "a frame number", &cue.frame) ||
        !read_verb(scanner, &cue.action.kind))
        return false;
    bool read = cue.action.kind == ACTION_TEXT
                    ? read_text(scanner, cue, cues)
                    : read_arguments(scanner, &cue.action) && add_cue(cues, cue);
    return read && (line_is_done(scanner) || hge_scan_expected(scanner, "the end of the line"));
}

static int compare_cues(const void *first, const void *second)
{
    const Cue *a = first, *b = second;
    return a->frame != b->frame ? a->frame - b->frame : a->order - b->order;
}

bool hge_script_parse(const char *name, const char *text, Cues *cues)
{
    bool clean = true;
    for (Scanner scanner = hge_scanner_make(name, text); *scanner.at; hge_scan_advance(&scanner)) {
        if (!line_is_done(&scanner) && !read_line(&scanner, cues))
            clean = false;
        hge_scan_rest_of_line(&scanner);
    }
    if (cues->count)
        qsort(cues->items, (size_t)cues->count, sizeof *cues->items, compare_cues);
    return clean;
}
