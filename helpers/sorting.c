#include "helpers/sorting.h"

enum {
    FEW = 48,
    DIGIT_BITS = 11,
    DIGITS = 3,
    DIGIT_VALUES = 1 << DIGIT_BITS
};

static void insertion_sort(SortItem *items, int count)
{
    for (int i = 1; i < count; i++) {
        SortItem item = items[i];
        int place = i;
        for (; place > 0 && items[place - 1].key > item.key; place--)
            items[place] = items[place - 1];
        items[place] = item;
    }
}

static uint32_t digit_of(SortItem item, int digit)
{
    return item.key >> digit * DIGIT_BITS & (DIGIT_VALUES - 1);
}

const SortItem *hge_sort_items(SortItem *items, int count)
{
    if (count <= FEW) {
        insertion_sort(items, count);
        return items;
    }
    SortItem *from = items, *to = items + count;
    for (int digit = 0; digit < DIGITS; digit++) {
        int places[DIGIT_VALUES] = {0};
        for (int i = 0; i < count; i++)
            places[digit_of(from[i], digit)]++;
        for (int value = 0, sum = 0; value < DIGIT_VALUES; value++) {
            sum += places[value];
            places[value] = sum - places[value];
        }
        for (int i = 0; i < count; i++)
            to[places[digit_of(from[i], digit)]++] = from[i];
        SortItem *sorted = to;
        to = from;
        from = sorted;
    }
    return from;
}
