// Unicode's bidirectional algorithm (UAX #9), for web games that leave out FriBidi, which is under
// the LGPL. The comments name its rules.
#include "helpers/font/truetype/bidi.h"

#include "hge/base/common.h"
#include "hge/base/memory.h"

#include <hb.h>
#include <string.h>

typedef enum Class {
    LEFT,
    RIGHT,
    ARABIC_LETTER,
    NUMBER,
    ARABIC_NUMBER,
    SIGN,
    UNIT,
    SEPARATOR,
    MARK,
    SPACE,
    NEUTRAL
} Class;

// The control characters that embed, override and isolate text.
enum {
    LRE = 0x202A,
    RLE,
    PDF,
    LRO,
    RLO,
    LRI = 0x2066,
    RLI,
    FSI,
    PDI
};

enum {
    MOST_OPEN_BRACKETS = 63,
    DEEPEST_LEVEL = 125
};

// A character of the paragraph. Those from LRE to RLO have none, once they have set the levels.
typedef struct Cell {
    uint32_t character;
    Class class;
    int index, level;
    int partner; // of an isolate: its PDI's cell, or else the number of cells
    bool is_resolved;
} Cell;

static ARRAY(Cell) cells;

// One isolating run sequence: the cells that are resolved together.
static ARRAY(int) members;
static ARRAY(Class) classes;
static ARRAY(int) closers; // for each opening bracket, its partner's index; otherwise 0

static bool is_embedding(uint32_t character)
{
    return character >= LRE && character <= RLO;
}

static bool is_isolate(uint32_t character)
{
    return character >= LRI && character <= FSI;
}

static hb_unicode_general_category_t category_of(uint32_t character)
{
    return hb_unicode_general_category(hb_unicode_funcs_get_default(), character);
}

static Class class_of(uint32_t c)
{
    const bool is_arabic = (c >= 0x600 && c <= 0x7BF) || (c >= 0x860 && c <= 0x8FF) ||
                           (c >= 0xFB50 && c <= 0xFDFF) || (c >= 0xFE70 && c <= 0xFEFE);
    if (c == 0x200E || c == 0x200F)
        return c == 0x200E ? LEFT : RIGHT;
    if (c == 0x61C)
        return ARABIC_LETTER;
    if (is_embedding(c) || is_isolate(c) || c == PDI)
        return NEUTRAL;
    if ((c >= '0' && c <= '9') || (c >= 0x6F0 && c <= 0x6F9))
        return NUMBER;
    if (c >= 0x660 && c <= 0x66C && c != 0x66A)
        return ARABIC_NUMBER;
    if (c == '+' || c == '-' || c == 0x2212)
        return SIGN;
    if (c == ',' || c == '.' || c == '/' || c == ':' || c == 0xA0 || c == 0x202F || c == 0x60C)
        return SEPARATOR;
    const hb_unicode_general_category_t category = category_of(c);
    if (c == '#' || c == '%' || c == 0xB0 || c == 0x66A || c == 0x2030 ||
        category == HB_UNICODE_GENERAL_CATEGORY_CURRENCY_SYMBOL)
        return UNIT;
    if (category == HB_UNICODE_GENERAL_CATEGORY_NON_SPACING_MARK ||
        category == HB_UNICODE_GENERAL_CATEGORY_ENCLOSING_MARK ||
        category == HB_UNICODE_GENERAL_CATEGORY_FORMAT)
        return MARK;
    if (is_arabic)
        return ARABIC_LETTER;
    if (hb_script_get_horizontal_direction(hb_unicode_script(hb_unicode_funcs_get_default(), c)) ==
        HB_DIRECTION_RTL)
        return RIGHT;
    if (category == HB_UNICODE_GENERAL_CATEGORY_SPACE_SEPARATOR)
        return SPACE;
    // HarfBuzz numbers the letters, marks and digits together.
    return category >= HB_UNICODE_GENERAL_CATEGORY_LOWERCASE_LETTER &&
                   category <= HB_UNICODE_GENERAL_CATEGORY_LETTER_NUMBER
               ? LEFT
               : NEUTRAL;
}

static void resolve_numbers(Class *class, int count, Class start)
{
    Class strong = start;
    for (int i = 0; i < count; i++) { // W1, W2
        class[i] = class[i] != MARK ? class[i] : (i ? class[i - 1] : start);
        strong = class[i] <= ARABIC_LETTER ? class[i] : strong;
        class[i] = class[i] == NUMBER && strong == ARABIC_LETTER ? ARABIC_NUMBER : class[i];
    }
    for (int i = 1; i + 1 < count; i++) { // W4
        if (class[i - 1] == class[i + 1] &&
            ((class[i - 1] == NUMBER && (class[i] == SIGN || class[i] == SEPARATOR)) ||
             (class[i - 1] == ARABIC_NUMBER && class[i] == SEPARATOR)))
            class[i] = class[i - 1];
    }
    for (int i = 1; i < count; i++) // W5
        class[i] = class[i] == UNIT && class[i - 1] == NUMBER ? NUMBER : class[i];
    for (int i = count - 2; i >= 0; i--)
        class[i] = class[i] == UNIT && class[i + 1] == NUMBER ? NUMBER : class[i];
    strong = start;
    for (int i = 0; i < count; i++) { // W3, W6, W7
        class[i] = class[i] == ARABIC_LETTER ? RIGHT : (class[i] >= SIGN ? NEUTRAL : class[i]);
        strong = class[i] <= RIGHT ? class[i] : strong;
        class[i] = class[i] == NUMBER && strong == LEFT ? LEFT : class[i];
    }
}

// Next to a neutral character, a number counts as running from right to left.
static Class direction_of(Class class)
{
    return class == LEFT || class == NEUTRAL ? class : RIGHT;
}

static void pair_brackets(int count)
{
    int open[MOST_OPEN_BRACKETS], depth = 0;
    for (int i = 0; i < count; i++) {
        closers.items[i] = 0;
        if (classes.items[i] != NEUTRAL)
            continue;
        const uint32_t character = cells.items[members.items[i]].character;
        const uint32_t mirror = hb_unicode_mirroring(hb_unicode_funcs_get_default(), character);
        if (category_of(character) == HB_UNICODE_GENERAL_CATEGORY_OPEN_PUNCTUATION &&
            mirror != character && depth < MOST_OPEN_BRACKETS) {
            open[depth++] = i;
            continue;
        }
        for (int at = depth - 1; at >= 0 && mirror != character; at--) {
            if (cells.items[members.items[open[at]]].character == mirror) {
                closers.items[open[at]] = i;
                depth = at;
                break;
            }
        }
    }
}

static void resolve_neutrals(Class *class, int count, Class base, Class start, Class finish)
{
    Class before = start;
    for (int i = 0; i < count; i++) { // N0
        Class inside = NEUTRAL;
        for (int at = i + 1; at < closers.items[i] && inside != base; at++)
            inside = class[at] == NEUTRAL ? inside : direction_of(class[at]);
        if (inside != NEUTRAL)
            class[i] = class[closers.items[i]] = inside == before ? inside : base;
        before = class[i] == NEUTRAL ? before : direction_of(class[i]);
    }
    for (int first = 0, end = 0; first < count; first = ++end) { // N1, N2
        while (end < count && class[end] == NEUTRAL)
            end++;
        const Class left = first ? direction_of(class[first - 1]) : start,
                    right = end < count ? direction_of(class[end]) : finish;
        for (int i = first; i < end; i++)
            class[i] = left == right ? left : base;
    }
}

// BD9. While an isolate is open, its `partner` is the one around it.
static void pair_isolates(void)
{
    Cell *cell = cells.items;
    int open = -1;
    for (int i = 0; i <= cells.count; i++) {
        for (bool closes = i == cells.count || cell[i].character == PDI; closes && open >= 0;
             closes = i == cells.count) {
            const int outer = cell[open].partner;
            cell[open].partner = i;
            open = outer;
        }
        if (i < cells.count && is_isolate(cell[i].character)) {
            cell[i].partner = open;
            open = i;
        }
    }
}

// P2: by its first letter outside any isolate.
static bool runs_from_right(int first, int end)
{
    const Cell *cell = cells.items;
    for (int i = first; i < end; i = is_isolate(cell[i].character) ? cell[i].partner : i + 1) {
        if (cell[i].class <= ARABIC_LETTER)
            return cell[i].class != LEFT;
    }
    return false;
}

typedef struct Embedding {
    int level;
    Class override; // NEUTRAL for none
    bool isolates;
} Embedding;

typedef struct Nesting {
    Embedding stack[DEEPEST_LEVEL + 2];
    int top, isolates;
    int excess_embeddings, excess_isolates; // beyond the deepest level
} Nesting;

// X2 to X5c
static void open_embedding(Nesting *nesting, uint32_t control, bool from_right)
{
    const int outer = nesting->stack[nesting->top].level;
    const int level = from_right ? (outer + 1) | 1 : (outer + 2) & ~1;
    if (level <= DEEPEST_LEVEL && !nesting->excess_embeddings && !nesting->excess_isolates) {
        const Class override = control == LRO ? LEFT : (control == RLO ? RIGHT : NEUTRAL);
        nesting->stack[++nesting->top] = (Embedding){level, override, is_isolate(control)};
        nesting->isolates += is_isolate(control);
    } else if (is_isolate(control)) {
        nesting->excess_isolates++;
    } else {
        nesting->excess_embeddings += !nesting->excess_isolates;
    }
}

// X6a, X7
static void close_embedding(Nesting *nesting, uint32_t control)
{
    if (nesting->excess_isolates) {
        nesting->excess_isolates -= control == PDI;
    } else if (control == PDI && nesting->isolates) {
        nesting->excess_embeddings = 0;
        nesting->isolates--;
        while (!nesting->stack[nesting->top--].isolates)
            continue;
    } else if (control == PDF && nesting->excess_embeddings) {
        nesting->excess_embeddings--;
    } else if (control == PDF && nesting->top && !nesting->stack[nesting->top].isolates) {
        nesting->top--;
    }
}

static void set_explicit_levels(int base_level)
{
    Nesting nesting = {.stack = {{base_level, NEUTRAL, false}}};
    for (int i = 0; i < cells.count; i++) {
        Cell *cell = &cells.items[i];
        const uint32_t c = cell->character;
        if (c == PDF || c == PDI)
            close_embedding(&nesting, c);
        const Embedding *around = &nesting.stack[nesting.top];
        cell->level = around->level;
        cell->class = around->override == NEUTRAL ? cell->class : around->override;
        if (c != PDF && (is_embedding(c) || is_isolate(c)))
            open_embedding(&nesting, c,
                           c == RLE || c == RLO || c == RLI ||
                               (c == FSI && runs_from_right(i + 1, cell->partner)));
    }
    int kept = 0;
    for (int i = 0; i < cells.count; i++) { // X9
        if (!is_embedding(cells.items[i].character))
            cells.items[kept++] = cells.items[i];
    }
    cells.count = kept;
}

static Class direction_at(int level)
{
    return level % 2 ? RIGHT : LEFT;
}

// X10: the cells of one level from `first` on, without what their isolates hold.
static void resolve_sequence(int first, int base_level, signed char *levels)
{
    Cell *cell = cells.items;
    const int level = cell[first].level;
    int count = 0, last = first;
    for (int i = first; i < cells.count && cell[i].level == level;) {
        members.items[count] = last = i;
        classes.items[count++] = cell[i].class;
        cell[i].is_resolved = true;
        const bool skips =
            is_isolate(cell[i].character) && i + 1 < cells.count && cell[i + 1].level > level;
        i = skips ? cell[i].partner : i + 1;
    }
    const bool is_open = last + 1 == cells.count || is_isolate(cell[last].character);
    const Class start = direction_at(max_int(level, first ? cell[first - 1].level : base_level));
    const Class finish = direction_at(max_int(level, is_open ? base_level : cell[last + 1].level));
    Class *class = classes.items;
    resolve_numbers(class, count, start);
    pair_brackets(count);
    resolve_neutrals(class, count, direction_at(level), start, finish);
    for (int i = 0; i < count; i++) { // I1, I2
        const int raised =
            level % 2 ? class[i] != RIGHT : (class[i] == RIGHT ? 1 : (class[i] == LEFT ? 0 : 2));
        levels[cell[members.items[i]].index] = (signed char)(level + raised);
    }
}

bool hge_bidi_find_levels(const uint32_t *characters, int count, signed char *levels)
{
    memset(levels, 0, (size_t)count);
    if (!ARRAY_RESERVE(cells, count) || !ARRAY_RESERVE(members, count) ||
        !ARRAY_RESERVE(classes, count) || !ARRAY_RESERVE(closers, count))
        return false;
    bool has_right = false;
    for (cells.count = 0; cells.count < count; cells.count++) {
        const uint32_t c = characters[cells.count];
        const Class class = class_of(c);
        cells.items[cells.count] = (Cell){.character = c, .class = class, .index = cells.count};
        has_right |= class == RIGHT || class == ARABIC_LETTER || c == RLE || c == RLO || c == RLI;
    }
    if (!has_right)
        return false;
    pair_isolates();
    const int base_level = runs_from_right(0, count);
    set_explicit_levels(base_level);
    pair_isolates(); // the cells have moved
    for (int i = 0; i < cells.count; i++) {
        if (!cells.items[i].is_resolved)
            resolve_sequence(i, base_level, levels);
    }
    for (int i = 0; i < count; i++) { // so that a control does not split a run
        if (is_embedding(characters[i]))
            levels[i] = (signed char)(i ? levels[i - 1] : base_level);
    }
    for (int i = count - 1; i >= 0; i--) { // L1
        const uint32_t c = characters[i];
        if (class_of(c) != SPACE && !is_embedding(c) && !is_isolate(c) && c != PDI)
            break;
        levels[i] = (signed char)base_level;
    }
    return base_level == 1;
}

void hge_bidi_free(void)
{
    ARRAY_FREE(cells);
    ARRAY_FREE(members);
    ARRAY_FREE(classes);
    ARRAY_FREE(closers);
}
