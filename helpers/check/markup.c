#include "helpers/check/markup.h"

#include "helpers/markup/icons.h"
#include "helpers/markup/tables.h"
#include "helpers/markup/tags.h"
#include "helpers/strings/exchange.h"
#include "helpers/strings/pieces.h"
#include "hge/base/common.h"

#include <hge/resource.h>

#include <string.h>

enum {
    MOST_DIFFERENT_TAGS = 64 // in one string and its original; any more are not compared
};

typedef struct Tally {
    Tag tag;
    int counts[2]; // in the original and in the translation
    int in_wording;
} Tally;

typedef struct Tallies {
    Tally items[MOST_DIFFERENT_TAGS];
    int count;
    int side;
} Tallies;

static void count_tag(Tallies *tallies, const Tag *tag)
{
    Tally *tally = tallies->items;
    while (tally < tallies->items + tallies->count &&
           (tally->tag.kind != tag->kind || strcmp(tally->tag.value, tag->value) != 0))
        tally++;
    if (tally == tallies->items + MOST_DIFFERENT_TAGS)
        return;
    if (tally == tallies->items + tallies->count)
        tallies->items[tallies->count++] = (Tally){.tag = *tag};
    tally->counts[tallies->side] = max_int(tally->counts[tallies->side], ++tally->in_wording);
}

// Only one branch of a choice is shown at a time, so the wording with the most of a tag counts.
static void count_tags(const char *wording, void *user)
{
    Tallies *tallies = user;
    for (int i = 0; i < tallies->count; i++)
        tallies->items[i].in_wording = 0;
    for (const char *at = wording; (at = strchr(at, '<')); at += at[1] == '<' ? 2 : 1) {
        Tag tag;
        if (hge_read_tag(at, &tag) && !tag.closes)
            count_tag(tallies, &tag);
    }
}

// Many scripts have no italics, so emphasis is the translator's choice. Icons and colours carry
// meaning.
static void report_difference(const hgeNamedString *entry, const Tally *tally)
{
    const bool is_emphasis = tally->tag.kind == TAG_BOLD || tally->tag.kind == TAG_ITALIC;
    char room[MAX_TAG_VALUE + 16];
    Buffer tag = BUFFER_ON(room);
    hge_add_tag(&tag, &tally->tag);
    if (!tally->counts[1])
        (is_emphasis ? hge_warning_at : hge_error_at)(place_of(entry), "'%s' lacks the tag %s",
                                                      entry->name, tag.data);
    else if (!tally->counts[0])
        (is_emphasis ? hge_warning_at : hge_error_at)(
            place_of(entry), "'%s' has the tag %s, which the original lacks", entry->name,
            tag.data);
    else if (tally->counts[0] != tally->counts[1])
        hge_warning_at(place_of(entry), "'%s' has %d of the tag %s, and the original has %d",
                       entry->name, tally->counts[1], tag.data, tally->counts[0]);
    hge_buffer_free(&tag);
}

static void compare_tags(const hgeStringTable *table, const hgeNamedString *entry)
{
    const hgeNamedString *original = hge_table_original(table, entry->name);
    if (!original || original == entry)
        return;
    Tallies tallies;
    tallies.count = tallies.side = 0;
    hge_each_wording(original->string, count_tags, &tallies);
    tallies.side = 1;
    hge_each_wording(entry->string, count_tags, &tallies);
    for (int i = 0; i < tallies.count; i++)
        report_difference(entry, &tallies.items[i]);
}

static bool is_icon_setting(const hgeNamedString *entry)
{
    return strncmp(entry->name, ICON_SETTING, strlen(ICON_SETTING)) == 0;
}

void hge_check_markup(const hgeStringTable *table, const Layer *layer)
{
    const Layer *own = table->layers.items[0];
    const hgeNamedString *misplaced =
        table->has_markup || layer == own ? NULL : hge_layer_find(layer, "@markup");
    if (misplaced && hge_has_markup(layer))
        hge_warning_at(place_of(misplaced),
                       "@markup has no effect here; it belongs in the default language");
    hge_markup_verify(own, layer);
    for (const hgeNamedString *entry = table->has_markup ? layer->first : NULL; entry;
         entry = entry->next) {
        if (is_icon_setting(entry))
            hgeTexture_Free(hge_load_icon(entry).texture);
        else if (!hge_is_setting(entry->name))
            compare_tags(table, entry);
    }
}

int hge_count_icons_found(const hgeStringTable *table)
{
    int count = 0;
    for (const hgeNamedString *entry = table->has_markup ? hgeStringTable_GetFirst(table) : NULL;
         entry; entry = entry->next) {
        char *filename = is_icon_setting(entry)
                             ? hge_copy_text(entry->string, strcspn(entry->string, ","))
                             : NULL;
        count += filename && *filename && hgeResource_Exists(filename);
        hge_free(filename);
    }
    return count;
}
