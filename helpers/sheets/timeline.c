#include "helpers/sheets/timeline.h"

#include "hge/base/common.h"
#include "hge/base/number.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_DIGITS = 6,
    MOST_SEARCHES = 1 << 22, // of an entry's name for that of a tag or a layer
    NUMBER_MARK = '\1'       // takes the number's place in a series
};

static bool is_letter(char byte)
{
    return (byte | 32) >= 'a' && (byte | 32) <= 'z';
}

static void cut(char *from, size_t length)
{
    memmove(from, from + length, strlen(from + length) + 1);
}

static bool is_word_at(const char *name, const char *at, size_t length)
{
    return (at == name || !(is_letter(at[-1]) || is_digit(at[-1]))) && !is_letter(at[length]) &&
           !(is_digit(at[length]) && is_digit(at[length - 1]));
}

// Where `word` stands in `name` as a word of its own, straight after `before`; or NULL.
static char *find_word(char *name, const char *word, char before)
{
    for (char *at = name; *word && (at = strstr(at, word)); at++) {
        if (is_word_at(name, at, strlen(word)) && (!before || (at > name && at[-1] == before)))
            return at;
    }
    return NULL;
}

// Takes the longest of some names out of `name`, and gives its index or -1. They lie `stride`
// bytes apart. One that follows `sign`, as in Aseprite's own pattern, beats any that does not.
static int take_listed(char *name, const void *names, size_t stride, int count, char sign)
{
    int best = -1;
    char *found = NULL;
    size_t length = 0;
    for (int pass = 0; pass < (strchr(name, sign) ? 1 : 2) && !found; pass++) {
        for (int i = 0; i < count; i++) {
            const char *word = *(const char *const *)((const char *)names + (size_t)i * stride);
            char *at =
                strlen(word) > length ? find_word(name, word, (char)(pass ? 0 : sign)) : NULL;
            if (at) {
                best = i;
                found = at;
                length = strlen(word);
            }
        }
    }
    if (found)
        cut(found, length);
    return best;
}

static int take_bracketed_layer(Reading *reading, Timeline *timeline, char *name)
{
    char *open = strstr(name, " ("), *close = open ? strrchr(open, ')') : NULL;
    if (!close)
        return -1;
    *close = '\0';
    int index = timeline->layers.count - 1;
    while (index >= 0 && strcmp(timeline->layers.items[index], open + 2) != 0)
        index--;
    if (index < 0 && timeline->layers.count < MAX_SHEET_LAYERS) {
        index = timeline->layers.count;
        reading->failed |= !ARRAY_PUSH(timeline->layers, hge_keep_string(reading, open + 2));
    }
    *close = ')';
    cut(open, (size_t)(close + 1 - open));
    return index;
}

static int take_number(char *name)
{
    char *end = name + strlen(name);
    while (end > name && !is_digit(end[-1]))
        end--;
    char *start = end;
    while (start > name && is_digit(start[-1]))
        start--;
    if (start == end || end - start > MOST_DIGITS)
        return -1;
    int number = (int)strtol(start, NULL, 10);
    *start = NUMBER_MARK;
    cut(start + 1, (size_t)(end - start - 1));
    return number;
}

// With `by_parts`, looks for a layer and a tag too.
static void parse_name(Reading *reading, Timeline *timeline, Entry *entry, int listed_layers,
                       bool by_parts)
{
    char *name = hge_arena_copy_text(&reading->nodes, entry->name, strlen(entry->name));
    reading->failed |= !name;
    if (!name)
        return;
    char *dot = strrchr(name, '.');
    if (dot && is_letter(dot[1]) && !strpbrk(dot, " )/_-"))
        *dot = '\0';
    entry->layer = entry->tag = -1;
    if (by_parts) {
        bool is_tag_marked = strstr(name, " #");
        if (is_tag_marked || !strchr(name, '('))
            entry->tag = take_listed(name, timeline->tags.items, sizeof(TagRange),
                                     timeline->tags.count, '#');
        entry->layer = take_listed(name, (const void *)timeline->layers.items, sizeof(char *),
                                   listed_layers, '(');
        if (entry->layer < 0)
            entry->layer = take_bracketed_layer(reading, timeline, name);
    }
    entry->number = take_number(name);
    entry->series = name;
}

static int compare_entries(const void *first, const void *second)
{
    const Entry *a = first, *b = second;
    const int apart[] = {a->sprite - b->sprite, a->frame - b->frame, a->layer - b->layer,
                         a->order - b->order};
    int i = 0;
    while (i < COUNT_OF(apart) - 1 && !apart[i])
        i++;
    return apart[i];
}

// Gives false if two entries then claim the same frame. Those of tags that overlap may do so, and
// so may split layers, as two of them can have one name.
static bool sort(Timeline *timeline)
{
    Entry *entries = timeline->entries.items;
    qsort(entries, (size_t)timeline->entries.count, sizeof *entries, compare_entries);
    for (int i = 1; i < timeline->entries.count; i++) {
        const Entry *a = &entries[i - 1], *b = &entries[i];
        if (a->sprite == b->sprite && a->frame == b->frame && a->tag == b->tag &&
            (!timeline->is_split || (a->number < 0 && a->layer == b->layer)))
            return false;
    }
    return true;
}

// Makes a sprite of each series, and gives how many there are.
static int go_by_series(Reading *reading, Timeline *timeline)
{
    Map firsts = {0};
    int count = 0;
    for (int i = 0; i < timeline->entries.count; i++) {
        Entry *entry = &timeline->entries.items[i];
        const Entry *first = hge_map_get(&firsts, entry->series);
        reading->failed |= !first && !hge_map_put(&firsts, entry->series, entry);
        entry->sprite = first ? first->sprite : count++;
        entry->frame = max_int(entry->number, 0);
    }
    hge_map_free(&firsts);
    return count;
}

static void go_by_order(Timeline *timeline)
{
    for (int i = 0; i < timeline->entries.count; i++) {
        Entry *entry = &timeline->entries.items[i];
        entry->sprite = 0;
        entry->frame = entry->order;
    }
    sort(timeline);
    // Each layer's entries follow one another, from the first frame on.
    for (int i = 0; timeline->is_split && i < timeline->entries.count; i++) {
        Entry *entry = &timeline->entries.items[i];
        entry->frame = i && entry[-1].layer == entry->layer ? entry[-1].frame + 1 : 0;
    }
    sort(timeline);
}

static void make_tags(Reading *reading, Timeline *timeline, int sprites)
{
    timeline->tag_sprites = hge_scratch_array(reading, sprites, sizeof(int));
    const Entry *entries = timeline->entries.items;
    for (int i = 0; i < timeline->entries.count && !reading->failed; i++) {
        const char *name = entries[i].series, *marked = strstr(name, " #");
        name = marked ? marked + 2 : name;
        int length = (int)strcspn(name, (char[]){NUMBER_MARK, '\0'});
        const char *after = name[length] ? name + length + 1 : "";
        while (length && strchr(" _-./(", name[length - 1]))
            length--;
        if ((i && entries[i - 1].sprite == entries[i].sprite) || !length ||
            (entries[i].number < 0 && !marked))
            continue;
        timeline->tag_sprites[timeline->tags.count] = entries[i].sprite;
        TagRange tag = {hge_keep_printf(reading, "%.*s%s", length, name, after + (*after == ')')),
                        0, INT32_MAX, 0, 0};
        reading->failed |= !ARRAY_PUSH(timeline->tags, tag);
    }
}

// The tags of several sprites are listed one sprite after another, each in the timeline's order.
static bool share_out_tags(Timeline *timeline, int sprites)
{
    const TagRange *tags = timeline->tags.items;
    int sprite = 0;
    for (int i = 1; i < timeline->tags.count; i++) {
        sprite += tags[i].from <= tags[i - 1].from &&
                  (tags[i].from < tags[i - 1].from || tags[i].to >= tags[i - 1].to);
        timeline->tag_sprites[i] = sprite;
    }
    if (sprite != sprites - 1)
        memset(timeline->tag_sprites, 0, (size_t)timeline->tags.count * sizeof(int));
    return sprite == sprites - 1;
}

typedef struct Span {
    int low, high;
} Span;

static Span span_of_tags(const Timeline *timeline)
{
    Span span = {INT32_MAX, 0};
    for (int i = 0; i < timeline->tags.count; i++)
        span = (Span){min_int(span.low, timeline->tags.items[i].from),
                      max_int(span.high, timeline->tags.items[i].to)};
    return span;
}

// When one tag is exported, its frames may be numbered from 0. Gives that tag's first frame.
static int start_of_only_tag(Reading *reading, const Timeline *timeline, int length)
{
    int start = 0, fitting = 0, beyond = 0;
    for (int i = 0; i < timeline->tags.count; i++) {
        const TagRange *tag = &timeline->tags.items[i];
        beyond += tag->from >= length;
        if (tag->to - tag->from + 1 == length)
            start = fitting++ ? start : tag->from;
    }
    if (beyond && fitting > 1)
        hge_mention(reading, timeline->node,
                    "one tag seems to have been exported, but nothing says which, so the first of "
                    "that length is assumed; turn on Split Tags when you export");
    return beyond ? start : 0;
}

// What must be added to the numbers in the names to give frames of the timeline.
static int shift_of_numbers(Reading *reading, const Timeline *timeline)
{
    const Entry *first = timeline->entries.items, *last = first + timeline->entries.count - 1;
    Span tags = span_of_tags(timeline);
    int length = last->frame - first->frame + 1;
    if (first->frame == 0)
        return tags.high >= length && first->tag < 0 ? start_of_only_tag(reading, timeline, length)
                                                     : 0;
    if (tags.high < length && tags.low < first->frame)
        return -first->frame; // numbered from 1, or from wherever a selection began
    return 0;
}

// For names such as "hero #walk 0", whose numbers start again in each tag.
static void go_by_tags(Timeline *timeline)
{
    bool from_one = true, overshoots = false;
    for (int i = 0; i < timeline->entries.count; i++) {
        const Entry *entry = &timeline->entries.items[i];
        const TagRange *tag = entry->tag < 0 ? NULL : &timeline->tags.items[entry->tag];
        from_one &= entry->number != 0;
        overshoots |= tag && entry->number > tag->to - tag->from;
    }
    for (int i = 0; i < timeline->entries.count; i++) {
        Entry *entry = &timeline->entries.items[i];
        entry->sprite = 0;
        entry->frame = max_int(entry->number - (from_one && overshoots), 0) +
                       (entry->tag < 0 ? 0 : timeline->tags.items[entry->tag].from);
    }
}

// Whether the names have tags, and some number is not one of the timeline's in its tag.
static bool is_numbered_by_tag(const Timeline *timeline)
{
    for (int shift = 0; shift < 2; shift++) {
        bool fits = true;
        for (int i = 0; fits && i < timeline->entries.count; i++) {
            const Entry *entry = &timeline->entries.items[i];
            const TagRange *tag = entry->tag < 0 ? NULL : &timeline->tags.items[entry->tag];
            fits = !tag || (entry->number - shift >= tag->from && entry->number - shift <= tag->to);
        }
        if (fits)
            return false;
    }
    return true;
}

static void parse_names(Reading *reading, Timeline *timeline, bool by_parts)
{
    int listed = timeline->layers.count, count = timeline->entries.count;
    by_parts &= (int64_t)count * (listed + timeline->tags.count) <= MOST_SEARCHES;
    Entry *entries = timeline->entries.items;
    timeline->is_split = false;
    for (int i = 0; i < count && !reading->failed; i++) {
        parse_name(reading, timeline, &entries[i], listed, by_parts);
        timeline->is_split |= entries[i].layer != entries[0].layer;
    }
}

static void place_with_tags(Reading *reading, Timeline *timeline)
{
    Entry *entries = timeline->entries.items;
    int count = timeline->entries.count, tagged = 0;
    bool one_tag = true;
    for (int i = 0; i < count; i++) {
        tagged += entries[i].tag >= 0;
        one_tag &= entries[i].tag == entries[0].tag;
    }
    // A sprite may simply be called what one of its tags is called.
    if (tagged && one_tag && !strchr(entries[0].name, '#') && count > span_of_tags(timeline).high) {
        for (int i = 0; i < count; i++)
            entries[i].tag = -1;
        tagged = 0;
    }
    int sprites = go_by_series(reading, timeline);
    bool is_by_tag = is_numbered_by_tag(timeline);
    if (is_by_tag)
        go_by_tags(timeline);
    for (int i = 0; tagged && i < count; i++)
        entries[i].sprite = 0;
    if ((tagged || sprites == 1) && sort(timeline)) {
        int shift = is_by_tag ? 0 : shift_of_numbers(reading, timeline);
        for (int i = 0; i < count; i++)
            entries[i].frame += shift;
        return;
    }
    bool has_numbers = entries[0].number >= 0 && sprites < count;
    if (!tagged && has_numbers && sort(timeline) && share_out_tags(timeline, sprites))
        return;
    go_by_order(timeline);
    if (span_of_tags(timeline).high > entries[count - 1].frame || (has_numbers && sprites > 1))
        hge_mention(
            reading, timeline->node,
            "the frames' names do not tell which frames the tags mean, so they are taken in "
            "the file's order; export with Aseprite's default Item Filename");
}

void hge_sort_entries(Reading *reading, Timeline *timeline)
{
    parse_names(reading, timeline, timeline->is_aseprite);
    timeline->tag_sprites = hge_scratch_array(reading, timeline->tags.count, sizeof(int));
    if (reading->failed)
        return;
    if (timeline->tags.count) {
        place_with_tags(reading, timeline);
        return;
    }
    int sprites = go_by_series(reading, timeline);
    // Bare numbers among other names do not make a series.
    bool has_bare_number = false;
    for (int i = 0; i < timeline->entries.count; i++)
        has_bare_number |=
            strcmp(timeline->entries.items[i].series, (char[]){NUMBER_MARK, '\0'}) == 0;
    if (!sort(timeline) || (has_bare_number && sprites > 1 && timeline->is_aseprite))
        go_by_order(timeline);
    else if (sprites > 1 || !timeline->is_aseprite || strstr(timeline->entries.items->name, " #"))
        make_tags(reading, timeline, sprites);
}
