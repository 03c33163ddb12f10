#include "helpers/strings/pieces.h"

#include "hge/base/buffer.h"

#include <string.h>

enum {
    DEEPEST_CHOICE = 8,
    MOST_WORDINGS = 64
};

Slice hge_slice_of(const char *text)
{
    return (Slice){text, text + strlen(text)};
}

bool hge_slice_is(Slice slice, const char *text)
{
    return strncmp(text, slice.start, slice_length(slice)) == 0 && !text[slice_length(slice)];
}

static Slice take_name(const char **at)
{
    const char *start = *at;
    *at += strspn(start, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_");
    return (Slice){start, *at};
}

// Moves past spaces, and past `byte` if that comes next.
static bool take(const char **at, char byte)
{
    *at += strspn(*at, " \n");
    const bool is_next = **at == byte;
    *at += is_next;
    return is_next;
}

static Piece placeholder_at(const char *text, int depth);

// A branch ends at the first closing brace that is no placeholder's.
static bool take_branch(const char **at, Branch *branch, int depth)
{
    branch->key.start = *at += strspn(*at, " \n");
    branch->key.end = *at += strcspn(*at, " \n{}");
    if (!slice_length(branch->key) || !take(at, '{'))
        return false;
    branch->text.start = *at;
    while (*(*at += strcspn(*at, "{}")) == '{') {
        const Piece inner = placeholder_at(*at, depth + 1);
        if (inner.kind == PIECE_BROKEN)
            return false;
        *at = inner.whole.end;
    }
    branch->text.end = *at;
    return take(at, '}');
}

static bool take_branches(const char **at, Slice *branches, int depth)
{
    bool has_other = false;
    branches->start = branches->end = *at;
    for (Branch branch; !take(at, '}'); branches->end = *at) {
        if (depth == DEEPEST_CHOICE || !take_branch(at, &branch, depth))
            return false;
        has_other |= hge_slice_is(branch.key, "other");
    }
    return has_other;
}

// `text` is at an opening brace.
static Piece placeholder_at(const char *text, int depth)
{
    if (text[1] == '{')
        return (Piece){.kind = PIECE_BRACE, .whole = {text, text + 2}};
    const char *at = text + 1;
    Piece piece = {.kind = PIECE_TEXT, .whole = {text, text + 1}, .name = take_name(&at)};
    if (!slice_length(piece.name))
        return piece;
    if (*at == '}')
        return (Piece){.kind = PIECE_VALUE, .whole = {text, at + 1}, .name = piece.name};
    if (!take(&at, ','))
        return piece;
    at += strspn(at, " \n");
    const Slice type = take_name(&at);
    const bool is_number = hge_slice_is(type, "number"), is_choice = hge_slice_is(type, "select");
    if ((is_number && take(&at, '}')) ||
        (is_choice && take(&at, ',') && take_branches(&at, &piece.branches, depth))) {
        piece.kind = is_number ? PIECE_NUMBER : PIECE_CHOICE;
        piece.whole.end = at;
    } else if (is_number || is_choice || hge_slice_is(type, "plural")) {
        piece.kind = PIECE_BROKEN;
    }
    return piece;
}

bool hge_next_piece(Slice *rest, Piece *piece)
{
    const char *at = rest->start;
    if (at >= rest->end)
        return false;
    // The text of a branch is followed by a brace, so none of these goes past its end.
    if (*at == '{')
        *piece = placeholder_at(at, 0);
    else if (*at == '}' && at[1] == '}')
        *piece = (Piece){.kind = PIECE_BRACE, .whole = {at, at + 2}};
    else
        *piece = (Piece){.kind = PIECE_TEXT, .whole = {at, at + 1 + strcspn(at + 1, "{}")}};
    rest->start = piece->whole.end;
    return true;
}

bool hge_next_branch(Slice *rest, Branch *branch)
{
    return rest->start < rest->end && take_branch(&rest->start, branch, 0);
}

void hge_each_placeholder(Slice text, void (*visit)(const Piece *piece, void *user), void *user)
{
    for (Piece piece; hge_next_piece(&text, &piece);) {
        if (piece.kind != PIECE_TEXT && piece.kind != PIECE_BRACE)
            visit(&piece, user);
        for (Branch branch;
             piece.kind == PIECE_CHOICE && hge_next_branch(&piece.branches, &branch);)
            hge_each_placeholder(branch.text, visit, user);
    }
}

// Returns whether a choice has a branch after this one.
static bool add_wording(Buffer *out, Slice text, int wanted)
{
    bool has_more = false;
    for (Piece piece; hge_next_piece(&text, &piece);) {
        if (piece.kind == PIECE_CHOICE) {
            Branch branch = {0};
            for (int i = 0; i <= wanted && hge_next_branch(&piece.branches, &branch); i++)
                continue;
            has_more |= add_wording(out, branch.text, wanted) || slice_length(piece.branches);
        } else if (piece.kind == PIECE_VALUE || piece.kind == PIECE_NUMBER) {
            hge_buffer_add_char(out, '0');
        } else {
            hge_buffer_add(out, piece.whole.start,
                           piece.kind == PIECE_BRACE ? 1 : slice_length(piece.whole));
        }
    }
    return has_more;
}

void hge_each_wording(const char *text, void (*visit)(const char *wording, void *user), void *user)
{
    Buffer wording = {0};
    bool has_more = true;
    for (int i = 0; has_more && i < MOST_WORDINGS; i++) {
        hge_buffer_truncate(&wording, 0);
        has_more = add_wording(&wording, hge_slice_of(text), i);
        visit(hge_buffer_text(&wording), user);
    }
    hge_buffer_free(&wording);
}
