// The strings of a file to import, in the table's terms.
#pragma once

#include "helpers/strings/exchange/originals.h"
#include "helpers/strings/exchange/stamp.h"

#include <hge/designer.h>

typedef struct Offer {
    Place place;
    const Layer *layer;
    const char *name, *text;
    const char *original; // as it stood beside the translation; NULL if it did not
    Sent sent;
    bool is_fuzzy;
    bool is_vouched_for; // the translator says that it is right for that original
} Offer;

// The names that have one text as their original.
typedef struct Namesake {
    const char *name;
    const struct Namesake *next;
} Namesake;

typedef struct Offers {
    hgeStringTable *table;
    const Originals *originals;
    const hgeImportOptions *options;
    ARRAY(Offer) list;
    bool may_have_lost_letters; // it is CSV, which may have been saved in a code page
    Map by_text, by_earlier_text;
    Arena memory;
} Offers;

// Call it once the table and its originals are set.
bool hge_offers_begin(Offers *offers);
void hge_offers_free(Offers *offers);

// Each text is copied.
bool hge_offers_add(Offers *offers, Offer offer);

// For files that go by the original rather than by a name. An earlier original will do too.
const Namesake *hge_offers_namesakes(const Offers *offers, const char *original);

// The layer that takes a language, which may be the table's own. NULL on failure.
const Layer *hge_offers_layer(Offers *offers, const char *language);

// The file's language is the only column to take, or that of the PO file; it may be "".
bool hge_read_sheet_offers(Offers *offers, const TableFile *file);
bool hge_read_po_offers(Offers *offers, const TableFile *file);
