// Unicode's bidirectional algorithm (UAX #9), for web games that leave out FriBidi, which is under
// the LGPL. It ignores the control characters that embed or isolate text, but not the marks LRM and
// RLM. The comments name its rules.
#include "helpers/font/truetype/bidi.h"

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

enum {
    MOST_OPEN_BRACKETS = 63
};

static ARRAY(Class) classes;
static ARRAY(int) closers; // for each opening bracket, its partner's index; otherwise 0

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

static void resolve_numbers(Class *class, int count, Class base)
{
    Class strong = base;
    for (int i = 0; i < count; i++) { // W1, W2
        class[i] = class[i] != MARK ? class[i] : (i ? class[i - 1] : base);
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
    strong = base;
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

static void pair_brackets(const uint32_t *characters, int count)
{
    int open[MOST_OPEN_BRACKETS], depth = 0;
    for (int i = 0; i < count; i++) {
        closers.items[i] = 0;
        const uint32_t mirror = hb_unicode_mirroring(hb_unicode_funcs_get_default(), characters[i]);
        if (category_of(characters[i]) == HB_UNICODE_GENERAL_CATEGORY_OPEN_PUNCTUATION &&
            mirror != characters[i] && depth < MOST_OPEN_BRACKETS) {
            open[depth++] = i;
            continue;
        }
        for (int at = depth - 1; at >= 0 && mirror != characters[i]; at--) {
            if (characters[open[at]] == mirror) {
                closers.items[open[at]] = i;
                depth = at;
                break;
            }
        }
    }
}

static void resolve_neutrals(Class *class, int count, Class base)
{
    Class before = base;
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
        const Class left = first ? direction_of(class[first - 1]) : base,
                    right = end < count ? direction_of(class[end]) : base;
        for (int i = first; i < end; i++)
            class[i] = left == right ? left : base;
    }
}

bool hge_bidi_find_levels(const uint32_t *characters, int count, signed char *levels)
{
    memset(levels, 0, (size_t)count);
    if (!ARRAY_RESERVE(classes, count) || !ARRAY_RESERVE(closers, count))
        return false;
    Class *class = classes.items, base = LEFT;
    bool has_right = false;
    for (int i = count - 1; i >= 0; i--) { // P2
        class[i] = class_of(characters[i]);
        base = class[i] <= ARABIC_LETTER ? direction_of(class[i]) : base;
        has_right |= class[i] == RIGHT || class[i] == ARABIC_LETTER;
    }
    if (!has_right)
        return false;
    resolve_numbers(class, count, base);
    pair_brackets(characters, count);
    resolve_neutrals(class, count, base);
    for (int i = 0; i < count; i++) // I1, I2
        levels[i] = (signed char)(class[i] == RIGHT ? 1 : (class[i] == base ? 0 : 2));
    return base == RIGHT;
}

void hge_bidi_free(void)
{
    ARRAY_FREE(classes);
    ARRAY_FREE(closers);
}
