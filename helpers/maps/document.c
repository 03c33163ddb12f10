#include "helpers/maps/document.h"

#include "hge/base/file.h"
#include "hge/base/number.h"
#include "hge/base/text.h"
#include "hge/resource/text_file.h"

#include <math.h>
#include <string.h>

#define BLANKS " \t\n"

void hge_reading_free(Reading *reading)
{
    hge_arena_free(&reading->nodes);
    ARRAY_FREE(reading->files);
}

bool hge_refuse(Reading *reading, const Node *node, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    hge_report(HGE_ERROR, node ? node->place : (Place){0}, format, arguments);
    va_end(arguments);
    reading->failed = true;
    return false;
}

void *hge_keep_array(Reading *reading, int count, size_t size)
{
    void *memory = hge_arena_alloc(reading->kept, (size_t)count * size);
    reading->failed |= !memory;
    return memory;
}

const char *hge_keep_string(Reading *reading, const char *text)
{
    const char *copy = *text ? hge_arena_copy_text(reading->kept, text, strlen(text)) : "";
    reading->failed |= !copy;
    return copy ? copy : "";
}

const char *hge_keep_path(Reading *reading, const Node *node, const char *name)
{
    bool stands_alone = !*name || *name == '/' || *name == '\\' || name[1] == ':';
    Buffer path = {0};
    hge_buffer_add(&path, node->place.file, stands_alone ? 0 : hge_folder_length(node->place.file));
    reading->failed |= !hge_buffer_add_string(&path, name);
    const char *kept = hge_keep_string(reading, hge_buffer_text(&path));
    hge_buffer_free(&path);
    return kept;
}

bool hge_need_file(Reading *reading, const Node *named_by, const char *filename)
{
    reading->failed |= !ARRAY_PUSH(reading->files, filename);
    return !named_by || hgeResource_Exists(filename) ||
           hge_refuse(reading, named_by, "there is no file '%s'", filename);
}

void hge_unwatch_files(Watched *watched, const void *user)
{
    hgeResource_Unwatch(user);
    hge_map_free(&watched->names);
    hge_arena_free(&watched->memory);
}

void hge_watch_files(Watched *watched, const Reading *reading, bool loaded, hgeReloadFunc reload,
                     void *user)
{
    if (loaded)
        hge_unwatch_files(watched, user);
    for (int i = 0; hgeResource_IsReloadEnabled() && i < reading->files.count; i++) {
        const char *name = reading->files.items[i];
        char *kept = hge_map_get(&watched->names, name)
                         ? NULL
                         : hge_arena_copy_text(&watched->memory, name, strlen(name));
        if (kept && hge_map_put(&watched->names, kept, kept))
            hgeResource_Watch(name, reload, user);
    }
}

const Node *hge_document_load(Reading *reading, const Node *named_by, const char *filename)
{
    if (!hge_need_file(reading, named_by, filename))
        return NULL;
    Attempt attempt = {0};
    hge_attempt_begin(&attempt);
    char *text = hge_text_load(filename, false, NULL);
    const Node *root = NULL;
    if (hge_attempt_end(&attempt) && text) {
        char first = text[strspn(text, BLANKS)];
        if (first == '<')
            root = hge_parse_xml(&reading->nodes, filename, text);
        else if (first == '{')
            root = hge_parse_json(&reading->nodes, filename, text);
        else
            hge_error_at((Place){filename, 1, 1}, "the file is %s",
                         first ? "neither XML nor a JSON object" : "empty");
    }
    hge_free(text);
    reading->failed |= !root;
    return root;
}

const Node *hge_node_find(const Node *node, const char *name)
{
    for (const Node *child = hge_node_first(node); child; child = child->next) {
        if (strcmp(child->name, name) == 0)
            return child;
    }
    return NULL;
}

int hge_node_count(const Node *node)
{
    int count = 0;
    for (const Node *child = hge_node_first(node); child; child = child->next)
        count++;
    return count;
}

const Node *hge_node_list(const Node *node, const char *name)
{
    const Node *array = hge_node_find(node, name);
    return array ? array : node;
}

bool hge_node_is(const Node *node, const char *name)
{
    return !node->is_value && (!*node->name || strcmp(node->name, name) == 0);
}

const char *hge_node_text(const Node *node, const char *name, const char *fallback)
{
    const Node *value = hge_node_find(node, name);
    return value ? value->text : fallback;
}

static void refuse_value(Reading *reading, const Node *value, const char *wanted)
{
    hge_refuse(reading, value, "'%s' must be %s, not '%.*s'", value->name, wanted,
               hge_quotable_length(value->text, strlen(value->text)), value->text);
}

bool hge_text_to_number(const char *text, double *number)
{
    text += strspn(text, BLANKS);
    return hge_parse_number(&text, number) && !text[strspn(text, BLANKS)];
}

bool hge_text_to_color(const char *text, uint32_t *color)
{
    text += *text == '#';
    size_t length = strlen(text);
    if ((length != 6 && length != 8) || !hge_parse_hex(&text, color) || *text)
        return false;
    *color |= length == 6 ? 0xFF000000 : 0;
    return true;
}

int hge_node_int(Reading *reading, const Node *node, const char *name, int low, int high,
                 int fallback)
{
    const Node *value = hge_node_find(node, name);
    double number;
    if (!value)
        return fallback;
    if (hge_text_to_number(value->text, &number) && number >= low && number <= high &&
        number == floor(number))
        return (int)number;
    char wanted[64];
    snprintf(wanted, sizeof wanted, "a whole number from %d to %d", low, high);
    refuse_value(reading, value, wanted);
    return fallback;
}

int hge_node_needed_int(Reading *reading, const Node *node, const char *name, int low, int high)
{
    if (!hge_node_find(node, name))
        hge_refuse(reading, node, "'%s' is missing here", name);
    return hge_node_int(reading, node, name, low, high, low);
}

float hge_node_float(Reading *reading, const Node *node, const char *name, float fallback)
{
    const Node *value = hge_node_find(node, name);
    double number;
    if (value && hge_text_to_number(value->text, &number) && fabs(number) <= 1e9)
        return (float)number;
    if (value)
        refuse_value(reading, value, "a number of at most a billion");
    return fallback;
}

bool hge_node_bool(Reading *reading, const Node *node, const char *name, bool fallback)
{
    static const char *const words[] = {"false", "true", "0", "1", NULL};
    return hge_node_find(node, name) ? hge_node_choice(reading, node, name, words) % 2 : fallback;
}

uint32_t hge_node_color(Reading *reading, const Node *node, const char *name, uint32_t fallback)
{
    const Node *value = hge_node_find(node, name);
    uint32_t color;
    if (value && hge_text_to_color(value->text, &color))
        return color;
    if (value && *value->text)
        refuse_value(reading, value, "a colour such as #ff8000");
    return fallback;
}

int hge_node_choice(Reading *reading, const Node *node, const char *name, const char *const *words)
{
    const Node *value = hge_node_find(node, name);
    if (!value || !*value->text)
        return 0;
    for (int i = 0; words[i]; i++) {
        if (strcmp(words[i], value->text) == 0)
            return i;
    }
    Buffer wanted = {0};
    for (int i = !*words[0]; words[i]; i++)
        hge_buffer_printf(&wanted, "%s%s", wanted.length ? (words[i + 1] ? ", " : " or ") : "",
                          words[i]);
    refuse_value(reading, value, hge_buffer_text(&wanted));
    hge_buffer_free(&wanted);
    return 0;
}
