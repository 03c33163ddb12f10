// What a PO file of gettext holds.
#pragma once

#include "helpers/languages/plural.h"
#include "helpers/strings/formats.h"
#include "hge/base/language_tag.h"
#include "hge/base/memory.h"

#define PO_STAMP_COMMENT "# hge: "

enum {
    MOST_PLURAL_FORMS = 8
};

typedef struct Message {
    Place place;                          // of its msgstr
    const char *context, *id, *plural_id; // "" where there is none
    const char *texts[MOST_PLURAL_FORMS];
    int text_count;
    bool is_fuzzy;
    const char *stamp; // "" unless hge exported it
} Message;

typedef struct Catalogue {
    ARRAY(Message) messages;
    Message header;
    char language[LANGUAGE_TAG_SIZE]; // "" if nothing says
    bool contexts_are_names;          // each message has one of its own
    int index_of[PLURAL_COUNT];       // of the msgstr for each of the CLDR's forms, or -1
    Arena memory;
} Catalogue;

// Fills in the messages and the header. A bad message is reported and left out. `code_page` is that
// of escaped bytes.
bool hge_po_parse(Catalogue *catalogue, Scanner scanner, const char *code_page);

// The language is the file's `language`, or else from the header, or else from the file's name.
// Free the catalogue even if this fails.
bool hge_catalogue_read(Catalogue *catalogue, const TableFile *file);
void hge_catalogue_free(Catalogue *catalogue);

// As in de.po, menu.pt_BR.po or de/LC_MESSAGES/menu.po.
bool hge_language_in_po_name(const char *path, char tag[LANGUAGE_TAG_SIZE]);

// Finds which msgstr the header's Plural-Forms, which may be "", has for each of the CLDR's forms.
// False if it cannot be understood.
bool hge_match_plural_forms(const char *plural_forms, const char *language,
                            int index_of[PLURAL_COUNT]);

// The name that a message has without a table to go by: its context if those are names, or else
// "context|id", or else its id.
bool hge_add_message_name(Buffer *out, const Catalogue *catalogue, const Message *message);

// "" if it is not translated.
const char *hge_message_form(const Catalogue *catalogue, const Message *message, Plural form);

// Visits the translations as a table's entries. A table's own file has an entry for every message,
// with the original where there is no translation.
bool hge_catalogue_visit(const Catalogue *catalogue, bool is_own, StringVisitor visit, void *user);
