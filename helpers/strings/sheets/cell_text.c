#include "helpers/strings/sheets/cell_text.h"

#include "hge/base/text.h"
#include "hge/base/utf8.h"

#include <string.h>

// All bytes but the last, which is 0x80 more than the control character.
#define CONTROL_ESCAPE TEXT_GUARD "\xE2\x90"

enum {
    GUARD_LENGTH = sizeof TEXT_GUARD - 1,
    ESCAPE_LENGTH = sizeof CONTROL_ESCAPE - 1
};

static bool is_guard(const char *text)
{
    return strncmp(text, TEXT_GUARD, GUARD_LENGTH) == 0;
}

// 0 if the text does not start with one.
static char escaped_control(const char *text)
{
    const int control = strncmp(text, CONTROL_ESCAPE, ESCAPE_LENGTH) == 0
                            ? (unsigned char)text[ESCAPE_LENGTH] - 0x80
                            : 0;
    return (char)(control > 0 && control < ' ' ? control : 0);
}

bool hge_could_be_misread(const char *text)
{
    uint32_t first = 0;
    hge_utf8_decode(text, &first);
    bool letter = ((first | 32) >= 'a' && (first | 32) <= 'z') ||
                  (first >= 0xC0 && first < 0x660) || (first >= 0x3040 && first < 0xD7B0);
    return *text &&
           (!letter || strpbrk(text, "0123456789") || hge_equal_ignoring_case(text, "true") ||
            hge_equal_ignoring_case(text, "false"));
}

// With any guards after the space.
static bool ends_in_space(const char *text, size_t length)
{
    while (length >= GUARD_LENGTH && is_guard(text + length - GUARD_LENGTH))
        length -= GUARD_LENGTH;
    return length && (text[length - 1] == ' ' || text[length - 1] == '\n');
}

static bool ends_in_guard(const char *text, size_t length)
{
    return length >= GUARD_LENGTH && is_guard(text + length - GUARD_LENGTH);
}

bool hge_add_cell_text(Buffer *out, const char *text, bool guarded)
{
    const size_t length = strlen(text);
    const bool guards_end = ends_in_space(text, length) && (guarded || ends_in_guard(text, length));
    // A guard before a control character's picture would read as the character.
    const bool starts_with_picture = strncmp(text, &CONTROL_ESCAPE[GUARD_LENGTH], 2) == 0;
    if ((guarded || is_guard(text)) && !starts_with_picture)
        hge_buffer_add_string(out, TEXT_GUARD);
    for (; *text; text++) {
        if ((unsigned char)*text < ' ' && *text != '\n')
            hge_buffer_printf(out, CONTROL_ESCAPE "%c", 0x80 + *text);
        else
            hge_buffer_add_char(out, *text);
        if (*text == '\\' && (text[1] == 'n' || is_guard(text + 1)))
            hge_buffer_add_string(out, TEXT_GUARD);
    }
    return hge_buffer_add_string(out, guards_end ? TEXT_GUARD : "");
}

// A path such as C:\new or games\new\a.png has no line breaks.
static bool uses_escapes(const char *text)
{
    for (const char *at = text; (at = strchr(at, '\\')); at += 2) {
        const bool follows_drive = at - text >= 2 && at[-1] == ':' && at[-2] >= 'A' &&
                                   at[-2] <= 'Z' && (at - text == 2 || at[-3] == ' ');
        if (at[1] != 'n' || follows_drive)
            return false;
    }
    return true;
}

static void add_plain_text(Buffer *out, const char *cell, const char *end, bool lost_guards)
{
    if (is_guard(cell) && !escaped_control(cell))
        cell += GUARD_LENGTH;
    else if (lost_guards && *cell == '?' && hge_could_be_misread(cell + 1))
        cell++;
    const size_t length = (size_t)(end - cell);
    if (ends_in_guard(cell, length) && ends_in_space(cell, length))
        end -= GUARD_LENGTH;
    const bool has_escapes = uses_escapes(cell);
    while (cell < end) {
        const char control = escaped_control(cell);
        if (control) {
            hge_buffer_add_char(out, control);
            cell += ESCAPE_LENGTH + 1;
        } else if (*cell == '\\' && has_escapes) {
            hge_buffer_add_char(out, '\n');
            cell += 2;
        } else {
            hge_buffer_add_char(out, *cell);
            const bool is_guarded = *cell++ == '\\' && is_guard(cell) && !escaped_control(cell);
            cell += is_guarded ? GUARD_LENGTH : 0;
        }
    }
}

static bool is_plain(const char *cell, bool lost_guards)
{
    return !strchr(cell, '\\') && !strstr(cell, TEXT_GUARD) && !(lost_guards && *cell == '?');
}

const char *hge_cell_text(const char *cell, bool lost_guards, Buffer *room)
{
    if (is_plain(cell, lost_guards))
        return cell;
    hge_buffer_truncate(room, 0);
    add_plain_text(room, cell, cell + strlen(cell), lost_guards);
    return hge_buffer_text(room);
}

static size_t space_length(const char *text)
{
    return *text == '\n' ? 1 : hge_blank_length(text);
}

const char *hge_cell_word(const char *cell, bool lost_guards, Buffer *room)
{
    for (size_t length; (length = space_length(cell));)
        cell += length;
    const char *end = cell;
    for (const char *at = cell; *at;) {
        const size_t length = *at > ' ' && *at < 0x7F ? 0 : space_length(at);
        at += length ? length : 1;
        end = length ? end : at;
    }
    hge_buffer_truncate(room, 0);
    if (is_plain(cell, lost_guards))
        hge_buffer_add(room, cell, (size_t)(end - cell));
    else
        add_plain_text(room, cell, end, lost_guards);
    return hge_buffer_text(room);
}
