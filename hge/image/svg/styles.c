// CSS: style attributes, and <style> rules that select by element name, class and id.
#include "hge/image/svg/document.h"

#include <stdio.h>

#define NAME_ENDS SPACES ".#>"

// A priority holds, from its lowest bits up, a rule's place in the sheet and then these.
#define BY_NAME ((int64_t)1 << 30)
#define BY_CLASS ((int64_t)1 << 38)
#define BY_ID ((int64_t)1 << 46)
#define INLINE ((int64_t)1 << 56)
#define IMPORTANT ((int64_t)1 << 57)

enum {
    LONGEST_SELECTOR = 255
};

typedef struct Rule {
    const char *selector;
    const Property *declarations;
    int64_t priority;
    struct Rule *next; // with the same key
} Rule;

// Cuts `*text` at the next `separator`, and gives the piece before it without outer spaces.
static char *take_until(char **text, char separator)
{
    char *start = *text + strspn(*text, SPACES), *end = strchr(start, separator);
    *text = end ? end + 1 : start + strlen(start);
    for (end = end ? end : *text; end > start && strchr(SPACES, end[-1]);)
        end--;
    *end = '\0';
    return start;
}

static char *copy_without_comments(Svg *svg, const char *text)
{
    char *copy = hge_arena_copy_text(&svg->memory, text, strlen(text));
    for (char *start = copy; start && (start = strstr(start, "/*"));) {
        const char *end = strstr(start + 2, "*/");
        memset(start, ' ', end ? (size_t)(end + 2 - start) : strlen(start));
    }
    return svg_has(svg, copy) ? copy : NULL;
}

static const Property *read_declarations(Svg *svg, char *text)
{
    Property *first = NULL, **end = &first;
    while (text && *text) {
        char *rest = take_until(&text, ';');
        const char *name = take_until(&rest, ':'), *value = take_until(&rest, '!');
        if (strncmp(name, "--", 2) == 0)
            hge_svg_mention(svg, NULL, "CSS variables are ignored");
        // Figma repeats each colour in a wider colour space, for programs that have one.
        if (!*value || strncmp(value, "color(", 6) == 0)
            continue;
        if (!svg_has(svg, (*end = hge_arena_alloc(&svg->memory, sizeof **end))))
            break;
        **end = (Property){name, value, *rest ? IMPORTANT : 0, NULL};
        end = &(*end)->next;
    }
    return first;
}

static void declare(Svg *svg, Element *element, const Property *declaration, int64_t priority)
{
    for (; declaration && hge_svg_spend(svg, 1); declaration = declaration->next)
        hge_svg_set(svg, element,
                    (Property){declaration->name, declaration->value,
                               declaration->priority + priority, NULL});
}

static bool has_word(const char *words, const char *word, size_t length)
{
    for (size_t size; words && *(words = past_spaces(words)); words += size) {
        size = strcspn(words, SPACES);
        if (size == length && memcmp(words, word, length) == 0)
            return true;
    }
    return false;
}

// Matches the selector up to `end` from right to left: first the element, then its ancestors.
static bool matches(Svg *svg, const char *selector, const char *end, const Element *element)
{
    const char *start = end;
    while (start > selector && !strchr(SPACES ">", start[-1]))
        start--;
    for (const char *part = start; part < end;) {
        bool has_mark = *part == '.' || *part == '#';
        const char *own =
            has_mark ? hge_svg_get(element, *part == '.' ? "class" : "id") : element->name;
        size_t length = strcspn(part + has_mark, NAME_ENDS);
        if (!hge_svg_spend(svg, own ? (int64_t)strlen(own) : 1) ||
            (*part != '*' && !has_word(own, part + has_mark, length)))
            return false;
        part += has_mark + length;
    }
    bool needs_parent = false;
    for (; start > selector && strchr(SPACES ">", start[-1]); start--)
        needs_parent |= start[-1] == '>';
    if (start == selector)
        return true;
    for (element = element->parent; element; element = needs_parent ? NULL : element->parent) {
        if (matches(svg, selector, start, element))
            return true;
    }
    return false;
}

// Rules are filed under the last part of their selector, such as ".st0", so that an element need
// not try them all.
static void add_rule(Svg *svg, Map *rules, Rule model)
{
    if (strpbrk(model.selector, ":[+~\\") || strlen(model.selector) > LONGEST_SELECTOR) {
        hge_svg_mention(svg, NULL,
                        "the style rule for '%.60s' is ignored: only element names, "
                        "classes and ids can select",
                        model.selector);
        return;
    }
    const char *key = model.selector;
    for (const char *at = key; *(at += strspn(at, SPACES ">"));
         at += 1 + strcspn(at + 1, NAME_ENDS)) {
        key = at;
        if (*at != '*')
            model.priority += *at == '#' ? BY_ID : (*at == '.' ? BY_CLASS : BY_NAME);
    }
    model.next = hge_map_get(rules, key);
    Rule *rule = hge_arena_alloc(&svg->memory, sizeof *rule);
    if (svg_has(svg, rule && hge_map_put(rules, key, rule)))
        *rule = model;
}

// Rules such as @media, @font-face and @keyframes do not apply to a still picture.
static char *past_at_rule(char *text)
{
    for (int depth = 0; *text; text++) {
        depth += (*text == '{') - (*text == '}');
        if (depth <= 0 && (*text == '}' || *text == ';'))
            return text + 1;
    }
    return text;
}

static void read_sheet(Svg *svg, Map *rules, char *text)
{
    for (int64_t order = 2; text && !svg->failed && *(text += strspn(text, SPACES)); order++) {
        if (strncmp(text, "@import", 7) == 0)
            hge_svg_mention(svg, NULL, "the style sheet that @import names is not read");
        if (*text == '@') {
            text = past_at_rule(text);
            continue;
        }
        char *selectors = take_until(&text, '{');
        const Property *declarations = read_declarations(svg, take_until(&text, '}'));
        while (*selectors)
            add_rule(svg, rules, (Rule){take_until(&selectors, ','), declarations, order, NULL});
    }
}

// Tries the rules that are filed under `mark` and any of the words.
static void apply_rules(Svg *svg, const Map *rules, Element *element, const char *mark,
                        const char *words)
{
    for (size_t size; words && *(words = past_spaces(words)); words += size) {
        size = strcspn(words, SPACES);
        char key[LONGEST_SELECTOR + 2];
        snprintf(key, sizeof key, "%s%.*s", mark, (int)size, words);
        for (const Rule *rule = hge_map_get(rules, key); rule && !svg->failed; rule = rule->next) {
            if (matches(svg, rule->selector, rule->selector + strlen(rule->selector), element))
                declare(svg, element, rule->declarations, rule->priority);
        }
    }
}

void hge_svg_apply_styles(Svg *svg, const char *sheet)
{
    Map rules = {0};
    read_sheet(svg, &rules, copy_without_comments(svg, sheet));
    for (int i = 0; i < svg->elements.count && !svg->failed; i++) {
        Element *element = svg->elements.items[i];
        const char *style = hge_svg_get(element, "style");
        if (rules.count) {
            apply_rules(svg, &rules, element, "", "*");
            apply_rules(svg, &rules, element, "", element->name);
            apply_rules(svg, &rules, element, ".", hge_svg_get(element, "class"));
            apply_rules(svg, &rules, element, "#", hge_svg_get(element, "id"));
        }
        if (style)
            declare(svg, element, read_declarations(svg, copy_without_comments(svg, style)),
                    INLINE);
    }
    hge_map_free(&rules);
}
