// From a PO file's messages to named strings.
#include "helpers/strings/gettext/catalogue.h"

#include "helpers/languages/languages.h"
#include "hge/base/map.h"
#include "hge/base/utf8.h"

#include <stdio.h>

enum {
    FIELD_SIZE = 1024
};

// `key` has its colon.
static const char *header_field(const Catalogue *catalogue, const char *key, char value[FIELD_SIZE])
{
    *value = '\0';
    const char *line = catalogue->header.text_count ? catalogue->header.texts[0] : "";
    for (; *line && !*value; line += strcspn(line, "\n"), line += *line == '\n') {
        const char *rest = hge_after_prefix(line, key);
        rest = rest ? rest + strspn(rest, " \t") : "";
        snprintf(value, FIELD_SIZE, "%.*s", (int)strcspn(rest, "\r\n"), rest);
    }
    return value;
}

static bool read_known_locale(const char *start, const char *end, char tag[LANGUAGE_TAG_SIZE])
{
    char found[LANGUAGE_TAG_SIZE];
    if (!hge_language_of_locale(start, (size_t)(end - start), found) ||
        !hge_language_is_known(found))
        return false;
    memcpy(tag, found, sizeof found);
    return true;
}

bool hge_language_in_po_name(const char *path, char tag[LANGUAGE_TAG_SIZE])
{
    if (!hge_has_extension(path, ".po"))
        return false;
    const char *folder = strstr(path, "LC_MESSAGES");
    const char *end = folder && folder > path ? folder - 1 : strrchr(path, '.'), *start = end;
    while (start > path && !strchr("./\\", start[-1]))
        start--;
    return read_known_locale(start, end, tag);
}

// The name of a file such as my.po may be a language's by chance, so the header counts for more.
static void find_language(Catalogue *catalogue, const TableFile *file)
{
    char value[FIELD_SIZE], in_name[LANGUAGE_TAG_SIZE] = "", *language = catalogue->language;
    snprintf(language, LANGUAGE_TAG_SIZE, "%s", file->language);
    if (*language)
        return;
    header_field(catalogue, "Language:", value);
    if (!hge_language_of_locale(value, strcspn(value, " "), language))
        hge_language_named(value, language);
    if (!hge_language_in_po_name(file->name, in_name))
        return;
    const bool agree = !*language || hge_same_language(in_name, language);
    if (agree && strlen(in_name) > strlen(language))
        memcpy(language, in_name, sizeof in_name);
    if (!agree && strcspn(in_name, "-") == 2)
        hge_warning_at(catalogue->header.place,
                       "the file's name says %s, but it is taken as %s, as its header says",
                       in_name, language);
}

static bool has_plurals(const Catalogue *catalogue)
{
    for (int i = 0; i < catalogue->messages.count; i++) {
        if (*catalogue->messages.items[i].plural_id)
            return true;
    }
    return false;
}

static void find_plural_forms(Catalogue *catalogue)
{
    char value[FIELD_SIZE];
    if (!hge_match_plural_forms(header_field(catalogue, "Plural-Forms:", value),
                                *catalogue->language ? catalogue->language : "en",
                                catalogue->index_of) &&
        has_plurals(catalogue))
        hge_error_at(
            catalogue->header.place,
            "the header's Plural-Forms is no formula like 'nplurals=2; plural=n != 1;': %s", value);
}

static bool find_use_of_contexts(Catalogue *catalogue)
{
    Map seen = {0};
    bool going = true;
    catalogue->contexts_are_names = true;
    for (int i = 0; going && catalogue->contexts_are_names && i < catalogue->messages.count; i++) {
        Message *message = &catalogue->messages.items[i];
        catalogue->contexts_are_names = *message->context && !hge_map_get(&seen, message->context);
        going = hge_map_put(&seen, message->context, message);
    }
    hge_map_free(&seen);
    return going;
}

bool hge_catalogue_read(Catalogue *catalogue, const TableFile *file)
{
    TextForm form = {0};
    char *text = hge_text_decode(file->name, file->bytes, file->size, file->raw_bytes, &form);
    const bool parsed = text && hge_po_parse(catalogue, hge_scanner_make(file->name, text),
                                             form.has_mark ? "" : form.encoding);
    hge_free(text);
    if (!parsed)
        return false;
    if (!catalogue->messages.count && !catalogue->header.text_count) {
        hge_error_in(file->name, "this PO file is empty: it has no header and no messages");
        return false;
    }
    find_language(catalogue, file);
    find_plural_forms(catalogue);
    return find_use_of_contexts(catalogue);
}

void hge_catalogue_free(Catalogue *catalogue)
{
    ARRAY_FREE(catalogue->messages);
    hge_arena_free(&catalogue->memory);
}

bool hge_add_message_name(Buffer *out, const Catalogue *catalogue, const Message *message)
{
    hge_buffer_add_string(out, message->context);
    if (*message->context && !catalogue->contexts_are_names)
        hge_buffer_add_char(out, '|');
    return hge_buffer_add_string(out, catalogue->contexts_are_names ? "" : message->id);
}

const char *hge_message_form(const Catalogue *catalogue, const Message *message, Plural form)
{
    const int index = catalogue->index_of[form];
    return index >= 0 && index < message->text_count ? message->texts[index] : "";
}

// A table's own file has every form that its language needs, and "other" in any case.
static const char *own_form(const Catalogue *catalogue, const Message *message, Plural form)
{
    const char *text = message->is_fuzzy ? "" : hge_message_form(catalogue, message, form);
    if (!*text && form == OTHER && !message->is_fuzzy)
        text = message->texts[message->text_count - 1];
    if (*text || (form != OTHER && catalogue->index_of[form] < 0))
        return text;
    return form == ONE ? message->id : message->plural_id;
}

static bool visit_text(const Message *message, const Buffer *name, const char *text,
                       StringVisitor visit, void *user)
{
    const StringEntry entry = hge_string_entry(message->place, hge_buffer_text(name), text);
    return !name->failed && (!*text || visit(&entry, user));
}

bool hge_catalogue_visit(const Catalogue *catalogue, bool is_own, StringVisitor visit, void *user)
{
    const StringEntry language =
        hge_string_entry(catalogue->header.place, "@language", catalogue->language);
    bool going = !is_own || !*catalogue->language || visit(&language, user);
    Buffer name = {0};
    for (int i = 0; going && i < catalogue->messages.count; i++) {
        const Message *message = &catalogue->messages.items[i];
        if (message->is_fuzzy && !is_own)
            continue;
        hge_buffer_truncate(&name, 0);
        hge_add_message_name(&name, catalogue, message);
        const size_t stem = name.length;
        const bool shows_original = is_own && (message->is_fuzzy || !*message->texts[0]);
        if (!*message->plural_id)
            going = visit_text(message, &name, shows_original ? message->id : message->texts[0],
                               visit, user);
        for (Plural form = ZERO; going && *message->plural_id && form < PLURAL_COUNT; form++) {
            hge_buffer_truncate(&name, stem);
            hge_buffer_printf(&name, ".%s", hge_plural_names[form]);
            going = visit_text(message, &name,
                               (is_own ? own_form : hge_message_form)(catalogue, message, form),
                               visit, user);
        }
    }
    hge_buffer_free(&name);
    return going;
}
