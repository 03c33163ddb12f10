// Names and headers that mean something else here than they did on Windows, or nothing.
#include "repair.h"

#include <string.h>

// With `using namespace std`, names such as array and move have been taken since.
static void qualify(const Message *message)
{
    for (const Message *note = message + 1; note <= message + message->note_count; note++) {
        if (note->file && says(note, "name lookup") && is(message->at, quoted_part(message, 0)) &&
            !is(message->at - 1, "::")) {
            replace(message->file->source, message->at, kept_printf(" ::%s", quoted_part(note, 0)));
            return;
        }
    }
}

static void leave_header_out(const Message *message)
{
    Port *port = message->port;
    const char *header = message->at->text;
    if (message->at->kind != TOKEN_HEADER)
        return;
    if (!list_has(&port->lost_headers, quoted_part(message, 0))) {
        list_add(&port->lost_headers,
                 kept_printf("%s:%d", short_path(message->file->path), message->line));
        list_add(&port->lost_headers, quoted_part(message, 0));
    }
    for (int i = 0; i < port->program.reached.count; i++) {
        Source *source = game_file(&port->game, port->program.reached.items[i])->source;
        for (const Token *token = source->tokens; token->kind; token++) {
            if (token->kind == TOKEN_HEADER && is(token, header))
                replace(source, token, kept_printf("<stddef.h> // was %s", header));
        }
    }
}

// Overloads for int and for long are one function once long has 32 bits.
static bool restore_long(const Message *message)
{
    for (const Message *place = message; place <= message + message->note_count; place++) {
        bool found = false;
        if (!place->file || !place->at->kind)
            continue;
        for (const Token *token = place->at; token->kind && !is_among(token->text, "; {");
             token++) {
            if (is(token, "LONG32")) {
                replace(place->file->source, token, "long");
                found = true;
            }
        }
        if (found)
            return true;
    }
    return false;
}

static void rename_everywhere(const Port *port, const Token *declared)
{
    const char *name = declared->text;
    bool is_variable =
        is_among(declared[1].text, "; = [ ,") && !is(statement_start(declared), "typedef");
    bool is_member_of_ours =
        is_among(name, "close count find max min open read remove swap sync write y1");
    for (int i = 0; declared->kind == TOKEN_WORD && !strstr(name, "_of_game") &&
                    i < port->program.reached.count;
         i++) {
        Source *source = game_file(&port->game, port->program.reached.items[i])->source;
        for (const Token *token = source->tokens; token->kind; token++) {
            if (token->text != name || reads(token - 2, "std ::") ||
                (is_member_of_ours && is_among(token[-1].text, ". ->")) ||
                (is_variable && is(token + 1, "(") && !is_among(token[-1].text, ": ,")))
                continue;
            replace(source, token, kept_printf("%s_of_game", name));
        }
    }
}

// A name of the game's that this system's headers, or a newer standard's, have too.
static void settle_clash(const Message *message)
{
    Port *port = message->port;
    const Message *games = NULL, *theirs = NULL;
    bool is_call = starts_with(message->text, "call to");
    for (const Message *place = message + is_call; place <= message + message->note_count;
         place++) {
        if (place == message || says(place, "previous") || says(place, "target of using") ||
            (says(message, "conflicts with typedef") && says(place, "declared here")) ||
            (is_call && starts_with(place->text, "candidate")))
            *(place->file ? &games : &theirs) = place;
    }
    if (games && theirs &&
        is_among(games->at->text, "size_t ssize_t intptr_t uintptr_t ptrdiff_t "
                                  "time_t int8_t int64_t uint64_t"))
        insert_after(games->file->source, games->at, "_unused"); // the real one will do
    else if (games && theirs)
        rename_everywhere(port, games->at);
    else if (games && !is_call)
        restore_long(message);
}

// A function hides a class of its name.
static void uncover_class(const Message *message)
{
    const Message *hider = message + 1;
    if (message->note_count && !hider->file)
        rename_everywhere(message->port, message->at);
}

static void avoid_macro(const Message *message)
{
    Port *port = message->port;
    const Message *note = message + 1;
    if (message->note_count && !note->file && says(note, "expanded from macro") &&
        is(message->at, quoted_part(note, 0)))
        rename_everywhere(port, message->at);
}

// Words that Visual C++ did not reserve. A declaration may well be before the place of the error.
static void avoid_keyword(const Message *message)
{
    for (const Token *token = statement_start(message->at); token <= message->at + 1; token++) {
        if (is_among(token->text, "and or xor not compl bitand bitor typeof constexpr noexcept "
                                  "alignas alignof thread_local") &&
            is_among(token[-1].text, "void bool char int float double BOOL BYTE DWORD") &&
            is_among(token[1].text, "; = , ( ) ["))
            rename_everywhere(message->port, token);
    }
}

const Repair name_repairs[] = {
    {"file not found", leave_header_out, false},
    {"reference to '", qualify, false},
    {"tag to refer to type", uncover_class, false},
    {"expected ", avoid_macro, false},
    {"expected ", avoid_keyword, false},
    {"' is ambiguous", settle_clash, true},
    {"redefinition", settle_clash, true},
    {"conflict", settle_clash, true},
    {"differ only", settle_clash, true},
    {"cannot be redeclared", settle_clash, true},
    {"declaration of '", settle_clash, true},
    {"exception specification", settle_clash, true},
    {0},
};
