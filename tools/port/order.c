// Compilers for Windows evaluated a call's arguments from right to left, and Clang goes the other
// way. Where that may matter, the later arguments are evaluated ahead of the first: see hge_keep().
#include "game.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_ARGUMENTS = 32
};

// Both are sorted. They go by name alone: taking too many for changers costs only plain reading.
typedef struct Names {
    List changers; // functions that may change something outside themselves
    List opaque;   // macros and bit fields, whose values no reference can be bound to
} Names;

typedef struct Argument {
    const Token *first, *end;
    const Token *changed; // the name of what it changes, or NULL
} Argument;

static int compare_names(const void *first, const void *second)
{
    return strcmp(*(const char *const *)first, *(const char *const *)second);
}

static bool is_in(const List *sorted, int count, const Token *word)
{
    return count && bsearch((const void *)&word->text, (const void *)sorted->items, (size_t)count,
                            sizeof *sorted->items, compare_names);
}

static bool is_keyword(const Token *token)
{
    return is_among(token->text, "if for while switch return else do case throw sizeof catch "
                                 "decltype operator defined delete");
}

static bool is_doubled(const Token *token, const char *marks)
{
    return is_among(token->text, marks) && is(token + 1, token->text) &&
           token->end == token[1].start;
}

// Of an expression such as a.b[i]->c that ends with this token, `a`.
static const Token *root_before(const Token *last)
{
    while (true) {
        if (is_among(last->text, ") ]") && partner(last)->kind)
            last = partner(last) - 1;
        else if (is_among(last[-1].text, ". -> ::"))
            last -= 2;
        else
            return last;
    }
}

// The name of what the operator or the call at this token changes, or NULL.
static const Token *changed_at(const Token *token, const List *changers, int changer_count)
{
    if (is_doubled(token, "+ -"))
        return token[2].kind == TOKEN_WORD ? token + 2 : root_before(token - 1);
    if (is_doubled(token, ">") && token[2].kind == TOKEN_WORD)
        return root_before(token - 1); // perhaps a stream
    if (is(token, "=") && is_among(token[-1].text, "+ - * / % & | ^"))
        return root_before(token - 2);
    if (is(token, "=") && !is_among(token[-1].text, "< > !")) {
        const Token *root = root_before(token - 1),
                    *type = root - 1 - is_among(root[-1].text, "* &");
        return type->kind == TOKEN_WORD && !is_keyword(type) ? NULL : root;
    }
    return reads(token, "$ (") && is_in(changers, changer_count, token) ? root_before(token) : NULL;
}

static bool is_local(const Token *name, const Token *function)
{
    for (const Token *token = function + 2; token <= name && !is_among(name[1].text, "[ -> (");
         token++) {
        if (token->text == name->text && token[-1].kind == TOKEN_WORD && !is_keyword(token - 1))
            return !is(statement_start(token), "static");
    }
    return false;
}

// The body of the function that this names, unless it is a constructor; or NULL.
static const Token *body_of(const Token *name)
{
    if (!reads(name, "$ (") || is_keyword(name) || !partner(name + 1)->kind)
        return NULL;
    const Token *body = partner(name + 1) + 1, *type = qualified_start(name) - 1;
    body += is(body, "const");
    const bool has_type = is_among(type->text, "* & >") ||
                          (type->kind == TOKEN_WORD && !is_among(type->text, "explicit inline"));
    return is(body, "{") && has_type && !type->in_directive ? body : NULL;
}

static void add_changers(const Source *source, List *changers, int known)
{
    for (const Token *name = source->tokens; name->kind; name++) {
        const Token *body = body_of(name), *end = body ? partner(body) : NULL;
        if (!body || !end->kind)
            continue;
        for (const Token *token = body; token < end && !is_in(changers, known, name); token++) {
            const Token *changed = changed_at(token, changers, known);
            if (changed && (token->kind == TOKEN_WORD || !is_local(changed, name))) {
                list_add(changers, name->text);
                break;
            }
        }
        name = end;
    }
}

// They are found again when the program has gained files.
static const Names *names_in(const Port *port)
{
    static Names names;
    static int file_count;
    if (file_count == port->program.reached.count)
        return &names;
    file_count = port->program.reached.count;
    list_free(&names.changers);
    list_free(&names.opaque);
    names.changers = split_words("rand Random_Int Random_Float Input_GetEvent strtok fgetc fgets "
                                 "fread fscanf getc get getline read va_arg pop pop_back pop_front "
                                 "push push_back push_front erase insert ReadFile",
                                 " ");
    names.opaque = split_words("min max __min __max assert", " ");
    for (int known = 0; known < names.changers.count;) {
        list_sort(&names.changers);
        known = names.changers.count;
        for (int i = 0; i < file_count; i++)
            add_changers(reached_source(port, i), &names.changers, known);
    }
    for (int i = 0; i < file_count; i++) {
        for (const Token *token = reached_source(port, i)->tokens; token->kind; token++) {
            const bool is_bit_field = reads(token, "$ :") && token[2].kind == TOKEN_NUMBER &&
                                      token[-1].kind == TOKEN_WORD;
            if (is_bit_field || reads(token - 2, "# define"))
                list_add(&names.opaque, token->text);
        }
    }
    list_sort(&names.opaque);
    return &names;
}

// Gives their number, or 0 if the tokens alone do not show what they are.
static int split_arguments(const Token *open, Argument *arguments)
{
    const Token *close = partner(open);
    int count = 0, angles = 0;
    for (const Token *token = open; token <= close; token++) {
        if (!token->kind || token->in_directive || is_among(token->text, "{ ;"))
            return 0;
    }
    arguments[0] = (Argument){.first = open + 1};
    for (const Token *token = open + 1; token <= close; token = next_at_level(token)) {
        const bool is_default =
            is(token, "=") && token[-2].kind == TOKEN_WORD && token[-1].kind == TOKEN_WORD;
        if (is_default || (is(token, ">") && angles < 0) || count + 1 == MOST_ARGUMENTS)
            return 0;
        angles += angles >= 0 ? is(token, "<") - (angles && is(token, ">")) : 0;
        if (token == close || is(token, ",")) {
            angles = angles ? -1 : 0; // a > after this may end a template's arguments
            arguments[count++].end = token;
            arguments[count] = (Argument){.first = token + 1};
        }
        if (token == close)
            break;
    }
    return count;
}

static bool has_word(const Argument *argument, const Token *word)
{
    for (const Token *token = argument->first; token < argument->end; token++) {
        if (token->text == word->text && token->kind == TOKEN_WORD)
            return true;
    }
    return false;
}

static bool depends_on_others(const Argument *arguments, int count, const Argument *one)
{
    for (const Argument *other = arguments; other < arguments + count; other++) {
        if (other != one && ((other->changed && (one->changed || has_word(one, other->changed))) ||
                             (one->changed && has_word(other, one->changed))))
            return true;
    }
    return false;
}

// On one line.
static const char *text_of(const Argument *argument)
{
    const char *text = "";
    for (const Token *token = argument->first; token < argument->end; token++)
        text = kept_printf("%s%s%s", text, *text && token[-1].end < token->start ? " " : "",
                           token->text);
    return text;
}

static bool is_opaque(const Names *names, const Argument *argument)
{
    const Token *first = argument->first, *last = argument->end - 1;
    const bool is_one_call = is(first + 1, "(") && partner(first + 1) == last;
    return is_in(&names->opaque, names->opaque.count, is_one_call ? first : last) &&
           (is_one_call || is_among(last[-1].text, ". ->"));
}

static bool reorder_call(Source *source, const Names *names, const Token *open)
{
    Argument arguments[MOST_ARGUMENTS];
    const Argument *involved[MOST_ARGUMENTS];
    const int count = split_arguments(open, arguments);
    int involved_count = 0;
    for (Argument *argument = arguments; count > 1 && argument < arguments + count; argument++) {
        if (is(argument->first, "hge_kept"))
            return false;
        for (const Token *token = argument->first; token < argument->end && !argument->changed;
             token++)
            argument->changed = changed_at(token, &names->changers, names->changers.count);
    }
    for (const Argument *argument = arguments; argument < arguments + count; argument++) {
        if (!depends_on_others(arguments, count, argument))
            continue;
        if (is_opaque(names, argument))
            return false;
        involved[involved_count++] = argument;
    }
    const char *ahead = "(";
    for (int i = involved_count - 1; i > 0; i--) {
        ahead = kept_printf("%shge_keep(%s), ", ahead, text_of(involved[i]));
        surround(source, involved[i]->first, involved[i]->end - 1, "hge_kept<decltype((", "))>()");
    }
    if (involved_count)
        surround(source, involved[0]->first, involved[0]->end - 1, ahead, ")");
    return involved_count > 0;
}

// Each pass reaches one level further into calls that are arguments themselves.
void reorder_arguments(const Port *port, Source *source)
{
    enum {
        MOST_LEVELS = 4
    };
    const Names *names = names_in(port);
    for (int level = 0; level < MOST_LEVELS; level++) {
        for (const Token *token = source->tokens; token->kind; token++) {
            if (!reads(token, "$ (") || !partner(token + 1)->kind)
                continue;
            const bool is_call = !is_keyword(token) && !looks_like_macro(token) &&
                                 !is_in(&names->opaque, names->opaque.count, token);
            if (is_among(token->text, "decltype sizeof") ||
                (is_call && reorder_call(source, names, token + 1)))
                token = partner(token + 1);
        }
        if (!source_apply(source))
            break;
    }
}
