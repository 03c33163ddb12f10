#include "helpers/strings/exchange/offers.h"

static bool add_namesake(Offers *offers, Map *map, const char *text, const char *name)
{
    const Namesake *first = hge_map_get(map, text);
    if (!*text || hge_is_setting(name))
        return true;
    Namesake *namesake = hge_arena_alloc(&offers->memory, sizeof *namesake);
    if (namesake)
        *namesake = (Namesake){name, first};
    return namesake && hge_map_put(map, text, namesake);
}

bool hge_offers_begin(Offers *offers)
{
    bool going = true;
    const Layer *own = offers->table->layers.items[0];
    for (const hgeNamedString *entry = own->first; going && entry; entry = entry->next)
        going = add_namesake(offers, &offers->by_text, entry->string, entry->name);
    for (int i = 0; going && i < offers->originals->records.count; i++) {
        const Record *record = offers->originals->records.items[i];
        if (hge_layer_find(own, record->name) && !hge_map_get(&offers->by_text, record->original))
            going = add_namesake(offers, &offers->by_earlier_text, record->original, record->name);
    }
    return going;
}

void hge_offers_free(Offers *offers)
{
    ARRAY_FREE(offers->list);
    hge_map_free(&offers->by_text);
    hge_map_free(&offers->by_earlier_text);
    hge_arena_free(&offers->memory);
}

// A table has only \n for a line break.
static bool keep(Offers *offers, const char **text)
{
    char *copy = hge_arena_copy_text(&offers->memory, *text, strlen(*text));
    if (copy)
        hge_unify_line_breaks(copy);
    *text = copy;
    return copy != NULL;
}

bool hge_offers_add(Offers *offers, Offer offer)
{
    const Offer *last = offers->list.count ? &offers->list.items[offers->list.count - 1] : NULL;
    const bool is_same_file = last && strcmp(last->place.file, offer.place.file) == 0;
    if (is_same_file)
        offer.place.file = last->place.file;
    return (is_same_file || keep(offers, &offer.place.file)) && keep(offers, &offer.name) &&
           keep(offers, &offer.text) && (!offer.original || keep(offers, &offer.original)) &&
           ARRAY_PUSH(offers->list, offer);
}

const Namesake *hge_offers_namesakes(const Offers *offers, const char *original)
{
    const Namesake *present = hge_map_get(&offers->by_text, original);
    return present ? present : hge_map_get(&offers->by_earlier_text, original);
}

const Layer *hge_offers_layer(Offers *offers, const char *language)
{
    const Layer *layer = hge_table_layer(offers->table, language),
                *own = offers->table->layers.items[0];
    return layer && !layer->count && strcmp(language, own->written_in) == 0 ? own : layer;
}
