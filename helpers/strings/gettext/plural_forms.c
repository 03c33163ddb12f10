// gettext numbers a language's plural forms by an expression in C, and the CLDR names them. Trying
// both on the same numbers tells which is which.
#include "helpers/strings/gettext/catalogue.h"

#include "hge/base/common.h"
#include "hge/base/number.h"

enum {
    DEEPEST = 64,
    MILLION = 1000000
};

typedef struct Evaluation {
    const char *at;
    uint64_t n;
    int depth;
    bool failed;
} Evaluation;

static bool accept(Evaluation *evaluation, const char *token)
{
    evaluation->at += strspn(evaluation->at, " \t");
    if (evaluation->failed || strncmp(evaluation->at, token, strlen(token)) != 0)
        return false;
    evaluation->at += strlen(token);
    return true;
}

static uint64_t expression(Evaluation *evaluation);

static uint64_t operand(Evaluation *evaluation)
{
    int negations = 0, number = 0;
    while (accept(evaluation, "!"))
        negations++;
    uint64_t value = evaluation->n;
    if (accept(evaluation, "(")) {
        value = expression(evaluation);
        evaluation->failed |= !accept(evaluation, ")");
    } else if (!accept(evaluation, "n")) {
        evaluation->failed |= !hge_parse_int(&evaluation->at, 0, INT32_MAX, &number);
        value = (uint64_t)number;
    }
    return negations ? (value != 0) != (negations % 2) : value;
}

static uint64_t apply(const char *symbol, uint64_t a, uint64_t b)
{
    const bool or_equal = symbol[1] == '=' && a == b;
    switch (*symbol) {
    case '|':
        return a || b;
    case '&':
        return a && b;
    case '=':
        return a == b;
    case '!':
        return a != b;
    case '<':
        return a < b || or_equal;
    case '>':
        return a > b || or_equal;
    case '+':
        return a + b;
    case '-':
        return a - b;
    case '*':
        return a * b;
    case '/':
        return b ? a / b : 0;
    default:
        return b ? a % b : 0;
    }
}

// From the loosest to the tightest.
static const char *const operators[][5] = {
    {"||"}, {"&&"}, {"==", "!="}, {"<=", ">=", "<", ">"}, {"+", "-"}, {"*", "/", "%"}};

static const char *accept_operator(Evaluation *evaluation, int level)
{
    const char *const *symbol = operators[level];
    while (*symbol && !accept(evaluation, *symbol))
        symbol++;
    return *symbol;
}

static uint64_t operation(Evaluation *evaluation, int level)
{
    if (level == COUNT_OF(operators))
        return operand(evaluation);
    uint64_t value = operation(evaluation, level + 1);
    for (const char *symbol; (symbol = accept_operator(evaluation, level));)
        value = apply(symbol, value, operation(evaluation, level + 1));
    return value;
}

static uint64_t expression(Evaluation *evaluation)
{
    evaluation->failed |= ++evaluation->depth > DEEPEST;
    uint64_t value = operation(evaluation, 0);
    if (accept(evaluation, "?")) {
        const uint64_t if_so = expression(evaluation);
        evaluation->failed |= !accept(evaluation, ":");
        const uint64_t otherwise = expression(evaluation);
        value = value ? if_so : otherwise;
    }
    evaluation->depth--;
    return value;
}

// -1 if the formula is wrong.
static int index_for(const char *formula, int n)
{
    Evaluation evaluation = {.at = formula, .n = (uint64_t)n};
    const uint64_t index = expression(&evaluation);
    const bool is_whole = accept(&evaluation, ";") || !*evaluation.at;
    return !evaluation.failed && is_whole && index < MOST_PLURAL_FORMS ? (int)index : -1;
}

// What follows "plural=", or NULL for none or for a template's stand-in.
static const char *formula_in(const char *plural_forms)
{
    for (const char *at = plural_forms; (at = strstr(at, "plural"));) {
        at += strlen("plural");
        at += strspn(at, " \t");
        if (*at == '=')
            return strstr(at, "EXPRESSION") ? NULL : at + 1;
    }
    return NULL;
}

static void use_order_of_cldr(const char *language, int index_of[PLURAL_COUNT])
{
    const unsigned needed = hge_plurals_needed(language);
    for (int form = 0, next = 0; form < PLURAL_COUNT; form++)
        index_of[form] = needed >> form & 1 ? next++ : -1;
}

// Where the two disagree, as on whether 0 is singular, a form goes with most of its numbers, and
// then with the lower index.
bool hge_match_plural_forms(const char *plural_forms, const char *language,
                            int index_of[PLURAL_COUNT])
{
    use_order_of_cldr(language, index_of);
    const char *formula = formula_in(plural_forms);
    if (!formula)
        return true;
    const PluralRule rule = hge_plural_rule(language);
    int votes[PLURAL_COUNT][MOST_PLURAL_FORMS] = {0}, unused = 0;
    for (int n = 0; n <= PLURAL_SAMPLES; n++) {
        const int index = index_for(formula, n);
        if (index < 0)
            return false;
        votes[hge_plural_of(rule, n)][index] += n ? 2 : 1;
        unused = max_int(unused, index + 1);
    }
    for (int form = 0; form < PLURAL_COUNT; form++) {
        for (int index = 0, most = 0; index < MOST_PLURAL_FORMS; index++) {
            index_of[form] = votes[form][index] > most ? index : index_of[form];
            most = max_int(most, votes[form][index]);
        }
    }
    const Plural of_millions = hge_plural_of(rule, MILLION);
    if (index_of[of_millions] < 0 && index_for(formula, MILLION) != index_of[OTHER])
        index_of[of_millions] = index_for(formula, MILLION);
    // Russian and Polish have "other" only for fractions, which some files give a last form.
    if (index_of[OTHER] < 0)
        index_of[OTHER] = unused;
    return true;
}
