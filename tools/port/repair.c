// What Visual C++ accepted and only a compiler can find. Each repair answers one of Clang's
// messages.
#include "messages.h"

#include <stdlib.h>
#include <string.h>

static bool says(const Message *message, const char *words)
{
    return strstr(message->text, words) != NULL;
}

static bool is_lvalue_call(Range range)
{
    return reads(range.first, "hge_lvalue (") && partner(range.first + 1) == range.last;
}

static void wrap(Source *source, Range range, const char *before, const char *after)
{
    if (range.first->kind && range.last->kind && range.first <= range.last &&
        !is_lvalue_call(range))
        surround(source, range.first, range.last, before, after);
}

static const Token *statement_start(const Token *token)
{
    while (token[-1].kind && !token[-1].in_directive && !is_among(token[-1].text, "; { }"))
        token--;
    return token;
}

static void add_int(const Message *message)
{
    insert_before(message->file->source, qualified_start(message->at), "int ");
}

static void make_main_int(const Message *message)
{
    if (is(message->at, "void"))
        replace(message->file->source, message->at, "int");
}

static void add_template(const Message *message)
{
    const Token *start = statement_start(message->at), *end = message->at;
    insert_before(message->file->source, start, "template <> ");
    while (end->kind && !is_among(end->text, "; = ( {"))
        end++;
    // Without an initialiser, a specialised static member would only be declared.
    if (is(end, ";") && !is_among(start->text, "class struct"))
        insert_before(message->file->source, end, "{}");
}

static void add_typename(const Message *message)
{
    const Token *start = message->at;
    if (says(message, "expected ';'"))
        start = reads(start - 2, ":: $ $") ? qualified_start(start - 1) : NULL;
    if (start && !is(start - 1, "typename"))
        insert_before(message->file->source, start, "typename ");
}

static void add_return(const Message *message)
{
    if (is(message->at, "}"))
        insert_before(message->file->source, message->at, "return hge_zero(); ");
    else if (reads(message->at, "return ;"))
        insert_after(message->file->source, message->at, " hge_zero()");
}

static void drop_returned_value(const Message *message)
{
    if (is(message->at, "return"))
        wrap(message->file->source, (Range){message->at + 1, next_outer(message->at, ";") - 1},
             "(void)(", ")");
}

// In Visual C++ 6 a loop's variable lived on to the end of the block.
static void widen_loop_variable(const Message *message)
{
    for (const Token *token = message->at; token->kind; token--) {
        if (is(token, "}") && !(token = partner(token))->kind)
            return;
        if (!reads(token, "for ( $") || statement_start(token) != token)
            continue;
        const Token *end = next_outer(token + 2, ";");
        for (const Token *name = token + 3; is(end, ";") && name < end; name++) {
            if (is(name, message->at->text) && is_among(name[1].text, "= ; , (") &&
                (name[-1].kind == TOKEN_WORD || is_among(name[-1].text, "* , >"))) {
                replace(message->file->source, token, "");
                replace(message->file->source, token + 1, "");
                insert_after(message->file->source, end, " for (;");
                return;
            }
        }
    }
}

static void bind_temporary(const Message *message)
{
    if (is(message->at - 1, "&") && is_among(message->at[1].text, "= (") &&
        !is(enclosing(message->at), "("))
        insert_after(message->file->source, message->at - 1, "&"); // so that it lives on
    else if (message->range_count)
        wrap(message->file->source, message->ranges[0], "hge_lvalue(", ")");
}

static Range argument_of(const Message *message, long number)
{
    const Token *first = message->at, *end = NULL;
    if (says(message, "constructor") && message->range_count &&
        !is(message->ranges[0].last + 1, ")") && !is(message->ranges[0].last + 1, ","))
        return message->ranges[0]; // a copy
    if (says(message, "constructor") && message->range_count)
        first = message->ranges[0].first - 1;
    else
        while (first->kind && !is_among(first->text, "( ;"))
            first++;
    for (end = first; number-- > 0 && end->kind && is_among(end->text, "( ,");)
        end = next_outer((first = end) + 1, ",");
    return (Range){first + 1, number < 0 ? end - 1 : first};
}

// What to put around an argument for the candidate in a note to take it, or NULL.
static const char *adapter_for(const Message *note)
{
    if (says(note, "expects an l"))
        return "hge_lvalue(";
    if (!starts_with(quoted_part(note, 0), "const char"))
        return NULL;
    if (strcmp(quoted_part(note, 1), "string &") == 0 ||
        strcmp(quoted_part(note, 1), "std::string &") == 0)
        return "hge_lvalue<std::string>(";
    return says(note, "would lose const") || says(note, "'void *'") ? "const_cast<char *>(" : NULL;
}

static void adapt_argument(const Message *message)
{
    for (const Message *note = message + 1; note <= message + message->note_count; note++) {
        const char *number = strstr(note->text, " argument"), *adapter = adapter_for(note);
        if (!number || !adapter)
            continue;
        while (number > note->text && number[-1] != ' ')
            number--;
        if (says(message, "no matching")) {
            wrap(message->file->source, argument_of(message, strtol(number, NULL, 10)), adapter,
                 ")");
        } else if (message->range_count == 2) { // an operator, which may be a member or not
            bool is_right = *number != '1' || !is_lvalue_call(message->ranges[1]);
            wrap(message->file->source, message->ranges[is_right], adapter, ")");
        }
        return;
    }
}

// strchr() and its kind gave a plain pointer into constant text.
static void drop_const(const Message *message)
{
    bool is_plain = says(message, "'char *'") || says(message, "'void *'");
    if (message->range_count && is_plain &&
        (says(message, "'const char *'") || says(message, "'const char[")))
        wrap(message->file->source, message->ranges[message->range_count - 1],
             "const_cast<char *>(", ")");
}

static void compare_as_number(const Message *message)
{
    if (message->range_count == 2)
        wrap(message->file->source, message->ranges[!strchr(quoted_part(message, 0), '*')],
             "(intptr_t)(", ")");
}

// string::npos had 32 bits, like the variables that it is compared with.
static void narrow_npos(const Message *message)
{
    for (int i = 0; i < message->range_count; i++) {
        if (is(message->ranges[i].last, "npos"))
            wrap(message->file->source, message->ranges[i], "unsigned(", ")");
    }
}

// A short std::string was passed as its characters, or a pointer to them, by luck.
static void pass_characters(const Message *message)
{
    const Token *end = next_outer(message->at, ",");
    if (says(message, "string") && end > message->at)
        wrap(message->file->source, (Range){message->at, end - 1}, "(", ").c_str()");
}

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

static void declare_namespace(const Message *message)
{
    if (reads(message->at - 2, "using namespace $ ;"))
        insert_before(message->file->source, message->at - 2,
                      kept_printf("namespace %s {} ", message->at->text));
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
            (is_call && starts_with(place->text, "candidate")))
            *(place->file ? &games : &theirs) = place;
    }
    if (games && theirs)
        rename_everywhere(port, games->at);
    else if (games && !is_call)
        restore_long(message);
}

static void avoid_macro(const Message *message)
{
    Port *port = message->port;
    const Message *note = message + 1;
    if (message->note_count && !note->file && says(note, "expanded from macro") &&
        is(message->at, quoted_part(note, 0)))
        rename_everywhere(port, message->at);
}

// Visual C++ needed no definition of a constant member that has its value in the class.
static void define_constant(const Port *port, const char *symbol)
{
    const char *name = strrchr(symbol, ':');
    for (int i = 0; name && i < port->program.reached.count; i++) {
        Source *source =
            game_source(&port->game, game_file(&port->game, port->program.reached.items[i]));
        for (const Token *token = source->tokens; token->kind; token++) {
            if (!is(token, name + 1) || !is(token + 1, "="))
                continue;
            const Token *start = statement_start(token);
            start += reads(start, "$ :") ? 2 : 0;
            if (reads(start, "static const") || reads(start, "const static") ||
                reads(start, "static constexpr"))
                insert_before(source, start, "inline ");
        }
    }
}

static const struct {
    const char *words;
    void (*apply)(const Message *message);
    bool from_anywhere; // and not only from a place in the game
} repairs[] = {
    {"file not found", leave_header_out, false},
    {"a type specifier", add_int, false},
    {"'main' must return", make_main_int, false},
    {"requires 'template<>'", add_template, false},
    {"missing 'typename'", add_typename, false},
    {"expected ';'", add_typename, false},
    {"does not return a value", add_return, false},
    {"should return a value", add_return, false},
    {"should not return a value", drop_returned_value, false},
    {"use of undeclared identifier", widen_loop_variable, false},
    {"cannot bind to a temporary", bind_temporary, false},
    {"no matching", adapt_argument, false},
    {"no viable overloaded", adapt_argument, false},
    {"invalid operands", adapt_argument, false},
    {"discards qualifiers", drop_const, false},
    {"cannot initialize", drop_const, false},
    {"comparison between pointer and", compare_as_number, false},
    {"comparison of constant", narrow_npos, false},
    {"cannot pass", pass_characters, false},
    {"reference to '", qualify, false},
    {"expected namespace name", declare_namespace, false},
    {"expected ", avoid_macro, false},
    {"' is ambiguous", settle_clash, true},
    {"redefinition", settle_clash, true},
    {"conflict", settle_clash, true},
    {"differ only", settle_clash, true},
    {"cannot be redeclared", settle_clash, true},
    {"declaration of '", settle_clash, true},
    {"exception specification", settle_clash, true},
};

// A repair that does not help must not be made for ever. One line may well need a few rounds.
static bool has_had_enough(const Message *message, List *this_round)
{
    static List earlier;
    const char *name =
        kept_printf("%s:%d:%s", message->path ? message->path : "", message->line, message->text);
    if (!list_has(this_round, name)) {
        list_add(this_round, name);
        list_add(&earlier, name);
    }
    int rounds = 0;
    for (int i = 0; i < earlier.count; i++)
        rounds += earlier.items[i] == name;
    return rounds > 5;
}

bool repair(Port *port, const Messages *messages)
{
    bool changed = false;
    List missing = {0}, this_round = {0};
    for (const Message *message = messages->items; message < messages->items + messages->count;
         message += 1 + message->note_count) {
        if (message->symbol)
            list_add_once(&missing, message->symbol);
        for (int i = 0; !message->symbol && i < COUNT_OF(repairs); i++) {
            if (says(message, repairs[i].words) &&
                (repairs[i].from_anywhere || (message->file && message->at->kind)) &&
                !has_had_enough(message, &this_round))
                repairs[i].apply(message);
        }
    }
    for (int i = 0; i < missing.count; i++) {
        if (add_definition(&port->game, &port->program, missing.items[i]))
            changed = true;
        else
            define_constant(port, missing.items[i]);
    }
    list_free(&missing);
    list_free(&this_round);
    for (int i = 0; i < port->program.reached.count; i++)
        changed |= source_apply(game_file(&port->game, port->program.reached.items[i])->source);
    return changed;
}
