#include "helpers/strings/exchange/drafts.h"

#include "hge/base/file.h"
#include "hge/resource/text_file.h"

#include <hge/resource.h>

bool hge_replacement_begin(Replacement *replacement, const char *filename)
{
    *replacement = (Replacement){.filename = filename};
    if (!hgeResource_Exists(filename))
        return true;
    replacement->old_bytes = hge_text_load_bytes(filename, &replacement->old_size);
    return replacement->old_bytes != NULL;
}

void hge_replacement_free(Replacement *replacement)
{
    hge_free(replacement->old_bytes);
    hge_buffer_free(&replacement->bytes);
}

static bool is_needed(const Replacement *replacement)
{
    return replacement->filename &&
           (!replacement->old_bytes || replacement->old_size != replacement->bytes.length ||
            memcmp(replacement->old_bytes, hge_buffer_text(&replacement->bytes),
                   replacement->old_size) != 0);
}

// With no bytes, the file is deleted.
static bool put(const char *filename, const char *bytes, size_t size)
{
    char *path = hgeResource_MakePath(filename);
    const bool done = path && (bytes ? hge_file_replace(path, bytes, size) : hge_file_delete(path));
    hge_free(path);
    return done;
}

bool hge_replace_files(const Replacement *replacements, int count)
{
    const Replacement *next = replacements, *end = replacements + count;
    while (next < end && (!is_needed(next) ||
                          put(next->filename, hge_buffer_text(&next->bytes), next->bytes.length)))
        next++;
    for (const Replacement *done = replacements; next < end && done < next; done++) {
        if (is_needed(done))
            put(done->filename, done->old_bytes, done->old_size);
    }
    return next == end;
}

bool hge_draft_add(Draft *draft, Change *change)
{
    return hge_map_put(&draft->by_name, change->name, change) && ARRAY_PUSH(draft->changes, change);
}

typedef struct Rewriting {
    const Draft *draft;
    const char *copied; // how far the old text has gone into the new
    Buffer name, text;
} Rewriting;

static bool rewrite_entry(const StringEntry *entry, void *user)
{
    Rewriting *rewriting = user;
    hge_buffer_truncate(&rewriting->name, 0);
    if (!hge_buffer_add(&rewriting->name, entry->name, entry->name_length))
        return false;
    Change *change = hge_map_get(&rewriting->draft->by_name, rewriting->name.data);
    if (!change)
        return true;
    change->is_written = true;
    hge_buffer_add(&rewriting->text, rewriting->copied,
                   (size_t)(entry->source_start - rewriting->copied));
    rewriting->copied = entry->source_end;
    return hge_add_quoted(&rewriting->text, change->text);
}

static bool add_new_entries(const Draft *draft, Buffer *text)
{
    for (int i = 0; !text->failed && i < draft->changes.count; i++) {
        const Change *change = draft->changes.items[i];
        if (change->is_written)
            continue;
        if (text->data[text->length - 1] != '\n')
            hge_buffer_add_char(text, '\n');
        hge_add_entry(text, change->name, change->text);
    }
    return !text->failed;
}

bool hge_draft_prepare(const Draft *draft, Replacement *replacement)
{
    static const char header[] = "[HGESTRINGTABLE]\n\n";
    const char *name = draft->layer->filename;
    if (!draft->changes.count)
        return true;
    if (!hge_replacement_begin(replacement, name))
        return false;
    TextForm form;
    char *old =
        replacement->old_bytes
            ? hge_text_decode(name, replacement->old_bytes, replacement->old_size, false, &form)
            : hge_text_decode(name, header, strlen(header), false, &form);
    Rewriting rewriting = {.draft = draft, .copied = old};
    const bool prepared = old && hge_strings_parse(name, old, rewrite_entry, &rewriting) &&
                          hge_buffer_add_string(&rewriting.text, rewriting.copied) &&
                          add_new_entries(draft, &rewriting.text) &&
                          hge_text_encode(name, rewriting.text.data, &form, &replacement->bytes);
    hge_free(old);
    hge_buffer_free(&rewriting.name);
    hge_buffer_free(&rewriting.text);
    return prepared;
}

void hge_draft_free(Draft *draft)
{
    ARRAY_FREE(draft->changes);
    hge_map_free(&draft->by_name);
}
