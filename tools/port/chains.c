// Chains of temporaries. Clang says nothing of an expression around one that has failed, so each
// level would cost a compilation. Instead, all the levels around the first are prepared at once.
#include "repair.h"

#include <ctype.h>
#include <string.h>

static bool touches(const Token *token)
{
    return token->end == token[1].start;
}

static bool is_arithmetic(const Token *token)
{
    const bool is_in_number = token[-1].kind == TOKEN_NUMBER && touches(token - 1) &&
                              tolower(token[-1].text[strlen(token[-1].text) - 1]) == 'e';
    return is_among(token->text, "+ - * / %") && !is(token + 1, "=") && !is_in_number;
}

// The other end of a template's arguments, or NULL if this bracket is a comparison.
static const Token *angle_partner(const Token *bracket)
{
    const int step = is(bracket, "<") ? 1 : -1;
    const Token *token = bracket;
    for (int depth = step; depth;) {
        token += step;
        if (token->kind != TOKEN_WORD && token->kind != TOKEN_NUMBER &&
            !is_among(token->text, ":: , * < >"))
            return NULL;
        depth += is(token, "<") - is(token, ">");
    }
    return is_among((step > 0 ? token : bracket)[1].text, "( ::") ? token : NULL;
}

// The far end of the next piece of a sum, in a direction; NULL at the sum's end.
static const Token *next_piece(const Token *from, int step)
{
    const Token *token = from + step;
    if (!token->kind || token->in_directive != from->in_directive ||
        is_among(token->text, "return throw else do case"))
        return NULL;
    if (is_among(token->text, step > 0 ? "( [" : ") ]")) {
        token = partner(token);
        return token->kind && !is_among(token[-1].text, "if while for switch") ? token : NULL;
    }
    if (is(token, step > 0 ? "<" : ">"))
        return angle_partner(token);
    const bool goes_on = token->kind != TOKEN_MARK || is_among(token->text, ". -> ::") ||
                         (is_among(token->text, "+ - * / %") && !is(token + 1, "="));
    return goes_on ? token : NULL;
}

static Range sum_around(Range range)
{
    for (const Token *token; (token = next_piece(range.first, -1));)
        range.first = token;
    for (const Token *token; (token = next_piece(range.last, 1));)
        range.last = token;
    return range;
}

bool looks_like_macro(const Token *token)
{
    return token->kind == TOKEN_WORD && strlen(token->text) > 2 &&
           !strpbrk(token->text, "abcdefghijklmnopqrstuvwxyz");
}

// Such as `#define EDGE 3 + 4`, which binds otherwise than it seems to.
static bool is_bare_sum(const Port *port, const Token *name)
{
    for (int i = 0; looks_like_macro(name) && i < port->program.reached.count; i++) {
        for (const Token *token = reached_source(port, i)->tokens; token->kind; token++) {
            if (token->text != name->text || !reads(token - 2, "# define"))
                continue;
            for (const Token *part = partner(token + 1) + 1; part->in_directive && !is(part, "#");
                 part = next_at_level(part)) {
                if (is_among(part->text, "+ - * / %"))
                    return true;
            }
        }
    }
    return false;
}

static bool may_be_cast(const Token *open)
{
    const Token *token = open + 1;
    while (token->kind == TOKEN_WORD || is_among(token->text, ":: * &"))
        token++;
    return is(open, "(") && open[-1].kind != TOKEN_WORD && reads(token, ")") &&
           is_among(token[1].text, "+ - *") && !reads(open, "( $ * $ )");
}

// Whether its tokens alone show how it groups.
static bool is_plain(const Port *port, Range sum)
{
    for (const Token *token = sum.first; token->kind && token <= sum.last;
         token = next_at_level(token)) {
        if (is_among(token->text, "new delete sizeof operator define") || reads(token, "$ $") ||
            reads(token, "+ +") || reads(token, "- -") || reads(token, "-> *") ||
            reads(token, ". *") || may_be_cast(token) || is_bare_sum(port, token))
            return false;
    }
    return true;
}

static void prepare(const Message *message, const Token *first, const Token *last)
{
    const bool is_ready = (is(first, "hge_lvalue") && partner(next_outer(first, "(")) == last) ||
                          will_be_surrounded(message->file->source, first, last);
    if (!is_ready)
        wrap(message, (Range){first, last}, "hge_operand(", ")");
}

// Each operand that is a call, each product so far and each sum so far.
static void prepare_parts(const Message *message, Range sum)
{
    const Token *term = sum.first, *factor = sum.first;
    for (const Token *token = sum.first; token <= sum.last + 1; token++) {
        const bool is_end = token > sum.last;
        if (!is_end && (token == factor || !is_arithmetic(token) || is_arithmetic(token - 1))) {
            const Token *end = is(token, "<") ? angle_partner(token) : partner(token);
            token = end > token ? end : token;
            continue;
        }
        if (is_end && factor == sum.first)
            return;
        const bool ends_term = is_end || is_among(token->text, "+ -");
        if (is(token - 1, ")"))
            prepare(message, factor, token - 1);
        if (factor != term && !(is_end && term == sum.first))
            prepare(message, term, token - 1);
        if (ends_term && !is_end && term != sum.first)
            prepare(message, sum.first, token - 1);
        factor = token + 1;
        term = ends_term ? factor : term;
    }
}

// Whether what is in these brackets is an operand or arguments, and so has a value.
static bool holds_values(const Token *open)
{
    if (!is(open, "(") || !partner(open)->kind || looks_like_macro(open - 1) ||
        is_among(open[-1].text, "if while for switch sizeof decltype"))
        return false;
    return (open[-1].kind == TOKEN_WORD && !is(open - 1, "return")) || is(open - 1, ">") ||
           is_arithmetic(open - 1) || is_arithmetic(partner(open) + 1) ||
           is(partner(open) + 1, ".");
}

static void prepare_arguments(const Message *message, const Token *open, Range known)
{
    if (starts_with(open[-1].text, "hge_"))
        return;
    for (const Token *before = open; is_among(before->text, "( ,");) {
        const Token *first = next_piece(before, 1);
        if (!first)
            return;
        const Range sum = sum_around((Range){before + 1, first});
        if (!is_among(sum.last[1].text, ", )"))
            return;
        if (is_plain(message->port, sum) && (sum.first == known.first || is(sum.last, ")")))
            prepare(message, sum.first, sum.last);
        before = sum.last + 1;
    }
}

void prepare_chain(const Message *message, Range failed)
{
    for (Range sum = failed; sum.first->kind && sum.last->kind && sum.first <= sum.last;) {
        sum = sum_around(sum);
        if (!is_plain(message->port, sum))
            return;
        prepare_parts(message, sum);
        const Token *open = enclosing(sum.first);
        if (!is_among(sum.first[-1].text, "( ,") || !is_among(sum.last[1].text, ", )") ||
            !holds_values(open))
            return;
        prepare_arguments(message, open, sum);
        sum = (Range){open, partner(open)};
    }
}
