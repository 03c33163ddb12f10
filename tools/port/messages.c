#include "messages.h"

#include <stdlib.h>
#include <string.h>

const char *quoted_part(const Message *message, int index)
{
    const char *start = strchr(message->text, '\''), *end = start ? strchr(start + 1, '\'') : NULL;
    for (; end && index > 0; index--)
        end = (start = strchr(end + 1, '\'')) ? strchr(start + 1, '\'') : NULL;
    return end ? kept_printf("%.*s", (int)(end - start - 1), start + 1) : "";
}

static int read_number(const char **at)
{
    char *end;
    long number = strtol(*at + 1, &end, 10);
    *at = end;
    return (int)number;
}

// From "path:line:column:{line:column-line:column}", of which the end may be missing.
static void read_place(const Port *port, const char *place, Message *message)
{
    const char *at = place;
    while ((at = strchr(at, ':')) && (at[1] < '0' || at[1] > '9'))
        at++;
    if (!at)
        return;
    message->path = kept_printf("%.*s", (int)(at - place), place);
    // The compiler runs in DIR/build.
    const char *copies = kept_printf("%s/src/", port->out);
    const char *copy = real_path(
        *place == '/' ? message->path : kept_printf("%s/build/%s", port->out, message->path));
    if (copy && starts_with(copy, copies))
        message->file = game_file(&port->game, copy + strlen(copies));
    message->line = read_number(&at);
    if (!message->file || !message->file->source) {
        message->file = NULL;
        return;
    }
    const Source *source = message->file->source;
    message->at = token_at(source, message->line, *at == ':' ? read_number(&at) : 1);
    while (message->range_count < COUNT_OF(message->ranges) && (at = strchr(at, '{'))) {
        int numbers[4] = {0};
        for (int i = 0; i < 4 && *at; i++)
            numbers[i] = read_number(&at);
        message->ranges[message->range_count++] = (Range){
            token_at(source, numbers[0], numbers[1]), token_at(source, numbers[2], numbers[3] - 1)};
    }
    // In the body of a macro, every range is the whole of its use.
    if (message->range_count == 2 && message->ranges[0].first == message->ranges[1].first)
        message->range_count = 0;
}

static bool read_message(Port *port, const char *line, Message *message)
{
    static const char *const kinds[] = {
        ": note: ", ": warning: ", ": error: ", ": fatal error: ", ": undefined reference to `"};
    for (int kind = 0; kind < COUNT_OF(kinds); kind++) {
        const char *found = strstr(line, kinds[kind]);
        if (!found)
            continue;
        const char *text = found + strlen(kinds[kind]);
        *message = (Message){
            .port = port, .text = keep(text, NULL), .is_note = kind == 0, .is_error = kind >= 2};
        if (kind == COUNT_OF(kinds) - 1) {
            message->symbol = kept_printf("%.*s", (int)strcspn(text, "'"), text);
            message->text = kept_printf("nothing defines '%s'", message->symbol);
        }
        read_place(port, kept_printf("%.*s", (int)(found - line), line), message);
        message->lacked = find_lacked_name(message);
        return true;
    }
    return false;
}

Messages read_messages(Port *port, const char *output)
{
    Messages messages = {0};
    for (int owner = -1; *output; output += strspn(output, "\n")) {
        size_t length = strcspn(output, "\n");
        Message message;
        if (*output != ' ' &&
            read_message(port, kept_printf("%.*s", (int)length, output), &message) &&
            (owner >= 0 || !message.is_note)) {
            if ((messages.count & (messages.count - 1)) == 0)
                messages.items =
                    hge_realloc(messages.items, 2 * (size_t)messages.count + 1, sizeof message);
            if (message.is_note)
                messages.items[owner].note_count++;
            else
                owner = messages.count;
            messages.items[messages.count++] = message;
        }
        output += length;
    }
    return messages;
}
