// Saved bindings: a line for each action, such as "jump = SPACE, PAD_SOUTH".
#include "hge/base/number.h"
#include "hge/base/text.h"
#include "hge/base/utf8.h"
#include "hge/input/actions.h"
#include "hge/input/keys.h"
#include "hge/resource/player_files.h"

#include <hge/save.h>

#include <limits.h>
#include <stdio.h>

#define TAG "[HGEACTIONS]"

enum {
    VERSION = 1
};

static bool read_version(Scanner *scanner)
{
    hge_scan_filler(scanner);
    const char *rest = hge_after_prefix(scanner->at, "version");
    if (!rest)
        return hge_scan_expected(scanner, "'version 1'");
    scanner->at = rest;
    hge_scan_blanks(scanner);
    Place place = hge_scan_place(scanner);
    int version;
    if (!hge_parse_int(&scanner->at, 1, INT_MAX, &version))
        return hge_scan_expected(scanner, "a version number");
    if (version > VERSION)
        hge_error_at(place, "these bindings are of version %d, and this hge reads up to %d",
                     version, VERSION);
    return version <= VERSION;
}

static bool read_buttons(Scanner *scanner, Buttons *buttons)
{
    while (!hge_scan_line_is_done(scanner)) {
        if (hge_scan_accept(scanner, ','))
            continue;
        Scanner start = *scanner;
        char word[32];
        snprintf(word, sizeof word, "%.*s",
                 hge_quotable_length(start.at, hge_scan_word(scanner, ",;")), start.at);
        int code = hge_key_from_symbol(word);
        if (!code)
            return hge_scan_expected(&start, "a button such as SPACE, LBUTTON or PAD_SOUTH");
        if (!hge_buttons_add(buttons, code)) {
            hge_error_at(hge_scan_place(&start), "an action has at most %d buttons",
                         HGE_MAX_BINDINGS);
            return false;
        }
    }
    return true;
}

typedef struct Reading {
    const hgeActions *actions;
    bool only_checks; // whether saving the actions would lose any of the file
} Reading;

static bool read_line(Scanner *scanner, Reading reading)
{
    Scanner start = *scanner;
    size_t length = hge_scan_word(scanner, "=;");
    hge_scan_blanks(scanner);
    Buttons buttons = {0};
    if (!hge_scan_accept(scanner, '='))
        return hge_scan_expected(scanner, "'=' after the action's name");
    char *name = read_buttons(scanner, &buttons) ? hge_copy_text(start.at, length) : NULL;
    if (!name)
        return false;
    Binding *binding = hge_binding_named(reading.actions, name);
    if (binding && !reading.only_checks)
        binding->buttons = buttons;
    if (!binding) // another version of the game may have it
        hge_warning_at(hge_scan_place(&start), "the game has no action '%.*s'",
                       hge_quotable_length(name, length), name);
    hge_free(name);
    return binding || !reading.only_checks;
}

static bool read_lines(Scanner scanner, Reading reading)
{
    if (!hge_scan_header(&scanner, TAG, "file of bindings") || !read_version(&scanner))
        return false;
    bool clean = true;
    for (hge_scan_filler(&scanner); *scanner.at; hge_scan_filler(&scanner)) {
        clean &= read_line(&scanner, reading);
        hge_scan_rest_of_line(&scanner);
    }
    return clean;
}

static bool read_bindings(const char *path, const char *data, size_t size, Reading reading)
{
    char *text = hge_text_decode(path, data, size, false, NULL);
    const bool clean = text && read_lines(hge_scanner_make(path, text), reading);
    hge_free(text);
    return clean;
}

static bool is_readable(const char *path, char *data, size_t size, const void *actions)
{
    return read_bindings(path, data, size, (Reading){actions, true});
}

bool hgeActions_Load(hgeActions *actions, const char *save)
{
    if (!hge_require(actions, "the set of actions") || !hge_require(save, "a save's name"))
        return false;
    hgeActions_Reset(actions);
    if (!hgeSave_Exists(save))
        return true;
    size_t size = 0;
    char *path = hgeSave_MakePath(save), *data = path ? hgeSave_Read(save, &size) : NULL;
    const bool clean = data && read_bindings(path, data, size, (Reading){actions, false});
    hge_free(data);
    hge_free(path);
    return clean;
}

bool hgeActions_Save(const hgeActions *actions, const char *save)
{
    if (!hge_require(actions, "the set of actions"))
        return false;
    Buffer text = {0};
    hge_buffer_printf(&text, TAG "\nversion %d\n\n", VERSION);
    for (int i = 0; i < actions->count; i++) {
        const Buttons *buttons = &actions->bindings[i].buttons;
        hge_buffer_printf(&text, "%s =", actions->bindings[i].name);
        for (int j = 0; j < buttons->count; j++)
            hge_buffer_printf(&text, "%s %s", j ? "," : "", hge_key_symbol(buttons->codes[j]));
        hge_buffer_add_char(&text, '\n');
    }
    // Without a save's checksum, as players edit this file.
    const bool saved = !text.failed && hge_check_plain_name(save, "a save's name") &&
                       hge_player_store(save, text.data, text.length, is_readable, actions);
    hge_buffer_free(&text);
    return saved;
}
