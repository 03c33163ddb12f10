// The last resort: what cannot be built, and is only for Visual C++ or for a debug build, gives way
// to what the game has for the others.
#include "repair.h"

static bool opens(const Token *hash)
{
    return is(hash, "#") && is_among(hash[1].text, "if ifdef ifndef");
}

static bool has_else(const Token *start)
{
    int depth = 0;
    for (const Token *token = start + 1; token->kind && depth >= 0; token++) {
        if (!depth && is(token, "#") && is_among(token[1].text, "else elif"))
            return true;
        depth += opens(token) - reads(token, "# endif");
    }
    return false;
}

static bool undo_test(Source *source, const Token *hash, bool has_other)
{
    bool found = false;
    for (const Token *token = hash + 1; token->in_directive && !is(token, "#"); token++) {
        if (is(token, "_DEBUG") || (is(token, "HGE_MSC_VER") && has_other)) {
            insert_after(source, token, "_unused");
            found = true;
        }
    }
    return found;
}

// In the innermost condition around it that asks either question.
static bool take_other_branch(const Message *place)
{
    int depth = 0;
    for (const Token *token = place->at; token->kind; token--) {
        const bool is_around = !depth && (opens(token) || reads(token, "# elif"));
        if (is_around && undo_test(place->file->source, token, has_else(token)))
            return true;
        depth += reads(token, "# endif") - (depth && opens(token));
    }
    return false;
}

bool take_other_branches(Port *port, const Messages *messages)
{
    for (const Message *message = messages->items;
         message && message < messages->items + messages->count;
         message += 1 + message->note_count) {
        for (const Message *place = message;
             message->is_error && place <= message + message->note_count; place++) {
            if (place->file && (place == message || says(place, "expanded from macro")) &&
                take_other_branch(place))
                break;
        }
    }
    return apply_edits(port);
}
