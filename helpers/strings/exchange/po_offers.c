// Importing from a PO file, whose messages may go by a string's name or by its original.
#include "helpers/strings/exchange/offers.h"

#include "helpers/strings/gettext/catalogue.h"

typedef struct Reader {
    Offers *offers;
    Catalogue catalogue;
    const Layer *own, *layer;
    Map shared_ids, shared_contexts; // that several messages have
    Map named;                       // the strings that some message gives by name
    Buffer name, full;
} Reader;

static const char *with_form(Reader *reader, const char *stem, size_t length, Plural form)
{
    hge_buffer_truncate(&reader->full, 0);
    hge_buffer_printf(&reader->full, "%.*s.%s", (int)length, stem, hge_plural_names[form]);
    return hge_buffer_text(&reader->full);
}

// The original that a message would translate under this name, or NULL.
static const hgeNamedString *original_named(Reader *reader, const Message *message,
                                            const char *name)
{
    const hgeStringTable *table = reader->offers->table;
    const hgeNamedString *plural =
        *message->plural_id
            ? hge_table_original(table, with_form(reader, name, strlen(name), OTHER))
            : NULL;
    return plural ? plural : hge_table_original(table, name);
}

static const char *last_id(const Message *message)
{
    return *message->plural_id ? message->plural_id : message->id;
}

// NULL if the message gives no name that the table has. The name may be in `reader->name`.
static const char *name_in_table(Reader *reader, const Message *message)
{
    if (*message->stamp && *message->context)
        return message->context;
    if (!*message->context)
        return original_named(reader, message, message->id) ? message->id : NULL;
    hge_buffer_truncate(&reader->name, 0);
    hge_buffer_printf(&reader->name, "%s|%s", message->context, message->id);
    if (original_named(reader, message, hge_buffer_text(&reader->name)))
        return hge_buffer_text(&reader->name);
    // A context such as "menu" may be a string's name by chance.
    const hgeNamedString *original = original_named(reader, message, message->context);
    const bool is_name = original && (strcmp(original->string, last_id(message)) == 0 ||
                                      reader->catalogue.contexts_are_names ||
                                      (!hge_map_get(&reader->shared_contexts, message->context) &&
                                       !hge_map_get(&reader->offers->by_text, last_id(message))));
    return is_name ? message->context : NULL;
}

// What a form's translator saw in the place of the table's original. NULL if there is no telling.
static const char *id_for(const Reader *reader, const Message *message, const char *name)
{
    const hgeNamedString *original = hge_table_original(reader->offers->table, name);
    if (!*message->plural_id)
        return message->id;
    const char *form = original ? original->name + hge_plural_stem(original->name) : "";
    if (strcmp(form, ".one") == 0)
        return message->id;
    return strcmp(form, ".other") == 0 ? message->plural_id : NULL;
}

static bool offer_text(Reader *reader, const Message *message, Offer offer, bool id_is_name)
{
    offer.place = message->place;
    offer.original = id_is_name ? NULL : id_for(reader, message, offer.name);
    offer.sent = hge_read_stamp(message->stamp, offer.layer->language);
    offer.is_fuzzy = message->is_fuzzy;
    offer.is_vouched_for = !message->is_fuzzy && offer.original;
    return !*offer.text || hge_offers_add(reader->offers, offer);
}

static bool offer_message(Reader *reader, const Message *message, const char *name, size_t length,
                          bool id_is_name)
{
    Offer offer = {.layer = reader->layer, .name = name, .text = message->texts[0]};
    if (!*message->plural_id)
        return offer_text(reader, message, offer, id_is_name);
    for (Plural form = ZERO; form < PLURAL_COUNT; form++) {
        offer.name = with_form(reader, name, length, form);
        offer.text = hge_message_form(&reader->catalogue, message, form);
        if (reader->full.failed || !offer_text(reader, message, offer, id_is_name))
            return false;
    }
    return true;
}

static bool is_translated(const Message *message)
{
    for (int i = 0; i < message->text_count; i++) {
        if (*message->texts[i])
            return true;
    }
    return false;
}

static bool offer_original(Reader *reader, const Message *message, const char *name,
                           const char *text)
{
    return hge_offers_add(
        reader->offers,
        (Offer){.place = message->place, .layer = reader->own, .name = name, .text = text});
}

// A table with no strings takes every msgid, and any other those that are translated.
static bool offer_new_message(Reader *reader, const Message *message)
{
    hge_buffer_truncate(&reader->name, 0);
    if (!hge_add_message_name(&reader->name, &reader->catalogue, message))
        return false;
    const char *name = reader->name.data;
    const size_t length = reader->name.length;
    const bool is_used = is_translated(message) && !message->is_fuzzy;
    bool going = true;
    // NOLINTNEXTLINE(clang-analyzer-core.NullDereference): a message always has an id
    if (*message->id && (is_used ? reader->layer != reader->own : !reader->own->count)) {
        going = !*message->plural_id
                    ? offer_original(reader, message, name, message->id)
                    : offer_original(reader, message, with_form(reader, name, length, ONE),
                                     message->id) &&
                          offer_original(reader, message, with_form(reader, name, length, OTHER),
                                         message->plural_id);
    }
    return going && offer_message(reader, message, name, length, false);
}

static bool offer_by_text(Reader *reader, const Message *message)
{
    // Where contexts tell two uses of a text apart, the text alone cannot.
    const bool is_clear = !*message->context || !hge_map_get(&reader->shared_ids, message->id);
    bool is_found = false;
    for (const Namesake *namesake =
             is_clear ? hge_offers_namesakes(reader->offers, last_id(message)) : NULL;
         namesake; namesake = namesake->next) {
        const size_t stem = hge_table_plural_stem(reader->offers->table, namesake->name);
        const bool fits =
            !*message->plural_id || (stem && strcmp(namesake->name + stem, ".other") == 0);
        is_found |= fits;
        if (fits && !hge_map_get(&reader->named, namesake->name) &&
            !offer_message(reader, message, namesake->name, stem, false))
            return false;
    }
    return is_found || offer_new_message(reader, message);
}

// Other strings with the same original get the translation too, unless they have a message.
static bool offer_any_message(Reader *reader, const Message *message)
{
    const char *name = name_in_table(reader, message);
    if (!name)
        return offer_by_text(reader, message);
    const hgeNamedString *original = original_named(reader, message, name);
    const bool id_is_name =
        name == message->id && (!original || strcmp(original->string, last_id(message)) != 0);
    return offer_message(reader, message, name, strlen(name), id_is_name) &&
           (name != message->id || id_is_name || offer_by_text(reader, message));
}

static bool note_use(Map *shared, Map *seen, const char *text, Message *message)
{
    return hge_map_put(hge_map_get(seen, text) ? shared : seen, text, message);
}

static bool survey(Reader *reader)
{
    Map ids = {0}, contexts = {0};
    bool going = true;
    for (int i = 0; going && i < reader->catalogue.messages.count; i++) {
        Message *message = &reader->catalogue.messages.items[i];
        going = note_use(&reader->shared_ids, &ids, message->id, message) &&
                note_use(&reader->shared_contexts, &contexts, message->context, message);
    }
    for (int i = 0; going && i < reader->catalogue.messages.count; i++) {
        Message *message = &reader->catalogue.messages.items[i];
        const char *name = name_in_table(reader, message);
        const hgeNamedString *original = name ? original_named(reader, message, name) : NULL;
        going = !original || hge_map_put(&reader->named, original->name, message);
    }
    hge_map_free(&ids);
    hge_map_free(&contexts);
    return going;
}

static bool check_language(const Catalogue *catalogue)
{
    for (int i = 0; !*catalogue->language && i < catalogue->messages.count; i++) {
        if (is_translated(&catalogue->messages.items[i])) {
            hge_error_at(catalogue->messages.items[i].place,
                         "the file's header names no language; give one with --language");
            return false;
        }
    }
    return true;
}

bool hge_read_po_offers(Offers *offers, const TableFile *file)
{
    Reader reader = {.offers = offers, .own = offers->table->layers.items[0]};
    bool going = hge_catalogue_read(&reader.catalogue, file) && check_language(&reader.catalogue);
    // Unless hge exported it, an en.po does not change the msgids that other files go by.
    reader.layer = going ? (reader.catalogue.contexts_are_names
                                ? hge_offers_layer(offers, reader.catalogue.language)
                                : hge_table_layer(offers->table, reader.catalogue.language))
                         : NULL;
    going = reader.layer && survey(&reader);
    for (int i = 0; going && i < reader.catalogue.messages.count; i++)
        going = offer_any_message(&reader, &reader.catalogue.messages.items[i]) &&
                !reader.name.failed && !reader.full.failed;
    hge_catalogue_free(&reader.catalogue);
    hge_map_free(&reader.shared_ids);
    hge_map_free(&reader.shared_contexts);
    hge_map_free(&reader.named);
    hge_buffer_free(&reader.name);
    hge_buffer_free(&reader.full);
    return going;
}
