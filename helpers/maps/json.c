#include "helpers/maps/document.h"

#include <cJSON.h>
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

static Node *convert(Walker *walker, const cJSON *item, int depth)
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
    if (has_children && depth == MAX_NESTING) {
        hge_error_at(place, "this is nested deeper than the limit of %d", MAX_NESTING);
        return NULL;
    }
    bool is_numbers = holds_only_numbers(item);
    for (start += is_numbers; is_numbers && *walker->at && *walker->at != ']';)
        advance(walker);
    size_t length =
        (has_children && !is_numbers) || cJSON_IsNull(item) ? 0 : (size_t)(walker->at - start);
    if (cJSON_IsString(item)) {
        start = item->valuestring;
        length = strlen(start);
    }
    Node *node = hge_arena_alloc(walker->nodes, sizeof *node);
    if (!node)
        return NULL;
    *node = (Node){.name = hge_arena_copy_text(walker->nodes, name, strlen(name)),
                   .text = hge_arena_copy_text(walker->nodes, start, length),
                   .place = place,
                   .is_value = !has_children};
    Node **end = &node->first;
    for (const cJSON *child = is_numbers ? NULL : item->child; child; child = child->next) {
        if (!(*end = convert(walker, child, depth + 1)))
            return NULL;
        end = cJSON_IsNull(child) ? (*end = NULL, end) : &(*end)->next;
    }
    return node->name && node->text ? node : NULL;
}

Node *hge_parse_json(Arena *nodes, const char *filename, const char *text)
{
    Walker walker = {nodes, text, {filename, 1, 1}};
    const char *end = text;
    cJSON *root = cJSON_ParseWithOpts(text, &end, true);
    Node *node = root ? convert(&walker, root, 0) : NULL;
    if (!root) {
        while (walker.at < end && *walker.at)
            advance(&walker);
        hge_error_at(walker.place, "this is not valid JSON");
    }
    cJSON_Delete(root);
    return node;
}
