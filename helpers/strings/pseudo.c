// The test language, en-XA.
#include <hge/designer.h>

#include "helpers/markup/tags.h"
#include "helpers/strings/exchange.h"
#include "helpers/strings/pieces.h"
#include "hge/base/file.h"
#include "hge/base/text.h"
#include "hge/resource/text_file.h"

#include <hge/resource.h>

#include <string.h>

#define PSEUDO_MARK "; Made by 'hge strings pseudo'"

static void add_padding(Buffer *out, size_t length)
{
    for (size_t padding = 0; padding * 10 < length * 3; padding++)
        hge_buffer_add_char(out, padding % 7 ? '~' : ' ');
}

// Tags and printf's placeholders stay as they are. The accents are ones that most fonts have.
// Each line that ends here is padded. Returns the length of the rest, without its tags.
static size_t add_accented(Buffer *out, Slice text, bool has_markup)
{
    size_t length = 0;
    static const char plain[] = "aeiouyncAEIOUYNC";
    static const uint32_t accented[] = U"áéîöüýñçÅÉÎÖÜÝÑÇ";
    while (text.start < text.end) {
        const char *letter = strchr(plain, *text.start);
        size_t kept = *text.start == '%' ? strspn(text.start + 1, "0123456789.-+#lh$") + 2 : 1;
        const size_t tag = has_markup ? hge_read_tag(text.start, &(Tag){0}) : 0;
        if (has_markup && *text.start == '<')
            kept = tag ? tag : 1 + (text.start[1] == '<');
        kept = kept < slice_length(text) ? kept : slice_length(text);
        length += tag ? 0 : kept;
        if (*text.start == '\n') {
            add_padding(out, length - 1);
            length = 0;
        }
        if (letter)
            hge_buffer_add_utf8(out, accented[letter - plain]);
        else
            hge_buffer_add(out, text.start, kept);
        text.start += kept;
    }
    return length;
}

// Returns the length of the longest wording.
static size_t add_pieces(Buffer *out, Slice text, bool has_markup)
{
    size_t length = 0;
    for (Piece piece; hge_next_piece(&text, &piece);) {
        const char *copied = piece.whole.start;
        size_t longest = piece.kind == PIECE_CHOICE ? 0 : slice_length(piece.whole);
        for (Branch branch; piece.kind == PIECE_CHOICE && hge_next_branch(&piece.branches, &branch);
             copied = branch.text.end) {
            hge_buffer_add(out, copied, (size_t)(branch.text.start - copied));
            const size_t of_branch = add_pieces(out, branch.text, has_markup);
            longest = of_branch > longest ? of_branch : longest;
        }
        if (piece.kind == PIECE_TEXT)
            longest = add_accented(out, piece.whole, has_markup);
        else
            hge_buffer_add(out, copied, (size_t)(piece.whole.end - copied));
        length += longest;
    }
    return length;
}

static void add_pseudo(Buffer *out, const char *text, bool has_markup)
{
    hge_buffer_add_char(out, '[');
    add_padding(out, add_pieces(out, hge_slice_of(text), has_markup));
    hge_buffer_add_char(out, ']');
}

static bool may_replace_pseudo(const char *name)
{
    if (!hgeResource_Exists(name))
        return true;
    char *text = hge_text_load(name, false, NULL);
    const bool is_ours = text && strstr(text, PSEUDO_MARK);
    if (text && !is_ours)
        hge_error_in(name, "this was written by hand, and is left as it is; move it away first");
    hge_free(text);
    return is_ours;
}

bool hgeStringTable_WritePseudo(const char *filename)
{
    hgeStringTable *table = hge_table_open_whole(filename, true);
    const bool is_plain = table && hge_table_format(table->filename) == FORMAT_PLAIN;
    if (table && !is_plain)
        hge_error_in(filename, "a test language can be made only for an [HGESTRINGTABLE] file");
    Buffer out = {0}, value = {0}, name = {0};
    hge_buffer_add_string(&out,
                          "[HGESTRINGTABLE]\n" PSEUDO_MARK ", which will write over any edit.\n"
                          "; Run the game with HGE_LANGUAGE=en-XA.\n");
    for (const hgeNamedString *entry = hgeStringTable_GetFirst(table); entry; entry = entry->next) {
        hge_buffer_truncate(&value, 0);
        add_pseudo(&value, entry->string, table && table->has_markup);
        if (!hge_is_setting(entry->name))
            hge_add_entry(&out, entry->name, hge_buffer_text(&value));
    }
    char *path = is_plain && hge_add_translation_name(&name, table->filename, PSEUDO_LANGUAGE) &&
                         may_replace_pseudo(name.data)
                     ? hgeResource_MakePath(name.data)
                     : NULL;
    bool written =
        path && !out.failed && !value.failed && hge_file_replace(path, out.data, out.length);
    hgeResource_Free(path);
    hge_buffer_free(&out);
    hge_buffer_free(&value);
    hge_buffer_free(&name);
    hgeStringTable_Destroy(table);
    return written;
}
