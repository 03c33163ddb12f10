#include "helpers/documents/parsers.h"

#include <cJSON.h>
#include <errno.h>
#include <string.h>

// cJSON keeps no positions, so the text is walked in step with its tree. That also gives numbers
// as they were written.
typedef struct Walker {
    Arena *nodes;
    const char *at;
    Place place;
} Walker;

static void advance(Walker *walker)
{
    if (*walker->at == '\n')
        walker->place = (Place){walker->place.file, walker->place.line + 1, 1};
    else
        walker->place.column += (*walker->at & 0xC0) != 0x80;
    walker->at += *walker->at != '\0';
}

static void skip_to_next_value(Walker *walker)
{
    while (*walker->at && ((unsigned char)*walker->at <= ' ' || strchr(",:]}", *walker->at)))
        advance(walker);
}

static void skip_token(Walker *walker)
{
    char first = *walker->at;
    advance(walker);
    if (first == '"') {
        for (; *walker->at && *walker->at != '"'; advance(walker)) {
            if (*walker->at == '\\')
                advance(walker);
        }
        advance(walker);
    } else if (first != '{' && first != '[') {
        while ((unsigned char)*walker->at > ' ' && !strchr(",]}", *walker->at))
            advance(walker);
    }
}

static bool holds_only_numbers(const cJSON *item)
{
    for (const cJSON *child = item->child; child; child = child->next) {
        if (!cJSON_IsNumber(child))
            return false;
    }
    return cJSON_IsArray(item) && item->child;
}

// Python writes 7 as 7.0 once it has been a float, and ids are compared as text.
static size_t without_empty_fraction(const char *number, size_t length)
{
    const size_t whole = strspn(number, "-0123456789");
    return number[whole] == '.' && whole + 1 + strspn(number + whole + 1, "0") == length ? whole
                                                                                         : length;
}

static Node *convert(Walker *walker, const cJSON *item)
{
    skip_to_next_value(walker);
    Place place = walker->place;
    if (item->string) {
        skip_token(walker);
        skip_to_next_value(walker);
    }
    const char *start = walker->at, *name = item->string ? item->string : "";
    skip_token(walker);
    bool has_children = cJSON_IsObject(item) || cJSON_IsArray(item);
    bool is_numbers = holds_only_numbers(item);
    for (start += is_numbers; is_numbers && *walker->at && *walker->at != ']';)
        advance(walker);
    size_t length =
        (has_children && !is_numbers) || cJSON_IsNull(item) ? 0 : (size_t)(walker->at - start);
    if (cJSON_IsString(item)) {
        start = item->valuestring;
        length = strlen(start);
    } else if (cJSON_IsNumber(item)) {
        length = without_empty_fraction(start, length);
    }
    Node *node = hge_arena_alloc(walker->nodes, sizeof *node);
    if (!node)
        return NULL;
    *node = (Node){.name = hge_arena_copy_text(walker->nodes, name, strlen(name)),
                   .text = hge_arena_copy_text(walker->nodes, start, length),
                   .place = place,
                   .is_value = !has_children,
                   .is_array = cJSON_IsArray(item)};
    Node **end = &node->first;
    for (const cJSON *child = is_numbers ? NULL : item->child; child; child = child->next) {
        if (!(*end = convert(walker, child)))
            return NULL;
        end = cJSON_IsNull(child) && child->string ? (*end = NULL, end) : &(*end)->next;
    }
    return node->name && node->text ? node : NULL;
}

// cJSON takes 80 bytes for each number, and the walker needs none of them. So a long row of whole
// numbers, which is a layer's tiles, is given to it as a 0 and blanks.
static char *hide_tiles(char *inside)
{
    enum {
        LONG_ROW = 256
    };
    size_t length = strspn(inside, "0123456789, \t\n");
    if (length < LONG_ROW || inside[length] != ']' || !memchr(inside, ',', length))
        return inside;
    memset(inside, ' ', length);
    *inside = '0';
    return inside + length;
}

// Gives the first bracket that is nested too deeply, or NULL.
static const char *prepare(char *at)
{
    for (int depth = 0; *(at += strcspn(at, "\"[]{}"));) {
        char sign = *at++;
        if (sign == '"') {
            for (; *at && *at != '"'; at++)
                at += *at == '\\' && at[1];
            at += *at == '"';
        } else if (sign == ']' || sign == '}') {
            depth--;
        } else if (++depth > MAX_NESTING) {
            return at - 1;
        } else if (sign == '[') {
            at = hide_tiles(at);
        }
    }
    return NULL;
}

Node *hge_parse_json(Arena *nodes, const char *filename, const char *text)
{
    Walker walker = {nodes, text, {filename, 1, 1}};
    char *copy = hge_copy_string(text);
    if (!copy)
        return NULL;
    const char *end = prepare(copy);
    bool too_deep = end != NULL;
    errno = 0; // cJSON has no other way to tell that memory ran out
    cJSON *root = too_deep ? NULL : cJSON_ParseWithOpts(copy, &end, true);
    bool starved = !root && errno == ENOMEM;
    const char *fault = text + (end - copy);
    hge_free(copy);
    while (!root && walker.at < fault && *walker.at)
        advance(&walker);
    if (too_deep)
        hge_error_at(walker.place, "this is nested deeper than the limit of %d", MAX_NESTING);
    else if (starved)
        hge_error_in(filename, "out of memory");
    else if (!root)
        hge_error_at(walker.place, "this is not valid JSON");
    Node *node = root ? convert(&walker, root) : NULL;
    cJSON_Delete(root);
    return node;
}
