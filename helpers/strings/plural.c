#include "helpers/strings/plural.h"

#include "hge/base/common.h"

#include <string.h>

const char *const hge_plural_names[PLURAL_COUNT] = {"zero", "one", "two", "few", "many", "other"};

// `modulus` is 0 for the number itself.
typedef struct Condition {
    Plural form;
    int modulus, low, high;
} Condition;

// The first condition that holds decides; if none does, the form is `otherwise`.
typedef struct Rule {
    const char *languages;
    Plural otherwise;
    Condition conditions[10];
} Rule;

#define MILLIONS                                                                                   \
    {OTHER, 0, 0, 0},                                                                              \
    {                                                                                              \
        MANY, 1000000, 0, 0                                                                        \
    }
#define TEENS(form)                                                                                \
    {                                                                                              \
        form, 100, 11, 14                                                                          \
    }

// clang-format off
static const Rule rules[] = {
    {" ja ko zh yue th vi id ms jv su km lo my bo dz ig yo wo to ", OTHER, {{OTHER, 0, 1, 1}}},
    {" pt-PT es it ca ", OTHER, {{ONE, 0, 1, 1}, MILLIONS}},
    {" fr pt ", OTHER, {{ONE, 0, 0, 1}, MILLIONS}},
    {" hi bn fa gu kn am as zu hy pa si ff ln mg ti ak kab ", OTHER, {{ONE, 0, 0, 1}}},
    {" ru uk be ", MANY, {TEENS(MANY), {ONE, 10, 1, 1}, {FEW, 10, 2, 4}}},
    {" pl ", MANY, {{ONE, 0, 1, 1}, TEENS(MANY), {FEW, 10, 2, 4}}},
    {" hr sr bs sh ", OTHER, {TEENS(OTHER), {ONE, 10, 1, 1}, {FEW, 10, 2, 4}}},
    {" cs sk ", OTHER, {{ONE, 0, 1, 1}, {FEW, 0, 2, 4}}},
    {" sl dsb hsb ", OTHER, {{ONE, 100, 1, 1}, {TWO, 100, 2, 2}, {FEW, 100, 3, 4}}},
    {" is mk ", OTHER, {TEENS(OTHER), {ONE, 10, 1, 1}}},
    {" lt ", OTHER, {{OTHER, 100, 11, 19}, {ONE, 10, 1, 1}, {FEW, 10, 2, 9}}},
    {" lv ", OTHER, {{ZERO, 100, 11, 19}, {ZERO, 10, 0, 0}, {ONE, 10, 1, 1}}},
    {" ro mo ", OTHER, {{ONE, 0, 1, 1}, {FEW, 0, 0, 0}, {FEW, 100, 1, 19}}},
    {" ar ", OTHER, {{ZERO, 0, 0, 0}, {ONE, 0, 1, 1}, {TWO, 0, 2, 2}, {FEW, 100, 3, 10}, {MANY, 100, 11, 99}}},
    {" he iw se iu ", OTHER, {{ONE, 0, 1, 1}, {TWO, 0, 2, 2}}},
    {" ga ", OTHER, {{ONE, 0, 1, 1}, {TWO, 0, 2, 2}, {FEW, 0, 3, 6}, {MANY, 0, 7, 10}}},
    {" gd ", OTHER, {{ONE, 0, 1, 1}, {ONE, 0, 11, 11}, {TWO, 0, 2, 2}, {TWO, 0, 12, 12}, {FEW, 0, 3, 19}}},
    {" cy ", OTHER, {{ZERO, 0, 0, 0}, {ONE, 0, 1, 1}, {TWO, 0, 2, 2}, {FEW, 0, 3, 3}, {MANY, 0, 6, 6}}},
    {" mt ", OTHER, {{ONE, 0, 1, 1}, {TWO, 0, 2, 2}, {FEW, 0, 0, 0}, {FEW, 100, 3, 10}, {MANY, 100, 11, 19}}},
    {" fil tl ceb ", ONE, {{OTHER, 10, 4, 4}, {OTHER, 10, 6, 6}, {OTHER, 10, 9, 9}}},
};
// clang-format on

static const Rule *rule_of(const char *language)
{
    static const Rule english = {"", OTHER, {{ONE, 0, 1, 1}}};
    // The whole tag first, then its language alone.
    const size_t lengths[] = {strlen(language), strcspn(language, "-")};
    for (int pass = 0; pass < COUNT_OF(lengths); pass++) {
        for (const Rule *rule = rules; rule < rules + COUNT_OF(rules); rule++) {
            for (const char *space = rule->languages; space[1]; space = strchr(space + 1, ' ')) {
                if (strncmp(space + 1, language, lengths[pass]) == 0 &&
                    space[1 + lengths[pass]] == ' ')
                    return rule;
            }
        }
    }
    return &english;
}

static Plural apply(const Rule *rule, uint64_t count)
{
    // The list ends at an all-zero condition, unless that is its first.
    for (const Condition *test = rule->conditions;
         test == rule->conditions || test->form || test->modulus; test++) {
        uint64_t value = test->modulus ? count % (uint64_t)test->modulus : count;
        if (value >= (uint64_t)test->low && value <= (uint64_t)test->high)
            return test->form;
    }
    return rule->otherwise;
}

Plural hge_plural_of(const char *language, int64_t count)
{
    return apply(rule_of(language), count < 0 ? -(uint64_t)count : (uint64_t)count);
}

unsigned hge_plurals_needed(const char *language)
{
    const Rule *rule = rule_of(language);
    unsigned forms = 0;
    for (uint64_t count = 0; count <= 101; count++)
        forms |= 1u << apply(rule, count);
    return forms;
}

size_t hge_plural_stem(const char *name)
{
    const char *dot = strrchr(name, '.');
    for (int form = 0; dot && form < PLURAL_COUNT; form++) {
        if (strcmp(dot + 1, hge_plural_names[form]) == 0)
            return (size_t)(dot - name);
    }
    return 0;
}
