#include "helpers/documents/document.h"

#include "hge/base/number.h"
#include "hge/base/text.h"
#include "hge/resource/text_file.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define BLANKS " \t\n"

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

const Node *hge_node_items(const Node *node, const char *name)
{
    return hge_node_first(hge_node_find(node, name));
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
    static const char *const words[] = {"false", "true", "0", "1", "", NULL};
    const Node *value = hge_node_find(node, name);
    int index = value ? hge_word_index(value->text, words) : fallback;
    if (index < 0)
        refuse_value(reading, value, "true, false, 1 or 0");
    return index < 0 ? fallback : index % 2;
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

int hge_word_index(const char *word, const char *const *words)
{
    for (int i = 0; words[i]; i++) {
        if (strcmp(words[i], word) == 0)
            return i;
    }
    return -1;
}

int hge_node_choice(Reading *reading, const Node *node, const char *name, const char *const *words)
{
    const Node *value = hge_node_find(node, name);
    int index = value && *value->text ? hge_word_index(value->text, words) : 0;
    if (index < 0)
        hge_mention(reading, value, "hge does not know the %s '%.*s', and takes it as '%s'", name,
                    hge_quotable_length(value->text, strlen(value->text)), value->text, words[0]);
    return index < 0 ? 0 : index;
}

void hge_mention_unknown(Reading *reading, const Node *node, const char *owner, const char *known)
{
    for (const Node *child = hge_node_first(node); child; child = child->next) {
        char word[40];
        if (snprintf(word, sizeof word, " %s ", child->name) >= (int)sizeof word ||
            !strstr(known, word))
            hge_mention(reading, child, "hge does not know '%.*s' in %s, and ignores it",
                        hge_quotable_length(child->name, strlen(child->name)), child->name, owner);
    }
}

bool hge_next_number(const char **text, double *number)
{
    *text += strspn(*text, BLANKS ",");
    return hge_parse_number(text, number) && fabs(*number) <= 1e9;
}

void hge_node_floats(Reading *reading, const Node *node, const char *name, float *numbers,
                     int count)
{
    const Node *value = hge_node_find(node, name);
    const char *at = value ? value->text : "";
    double number;
    for (int i = 0; value && i < count; i++) {
        if (!hge_next_number(&at, &number)) {
            hge_refuse(reading, value, "'%s' must be a list of %d numbers", name, count);
            return;
        }
        numbers[i] = (float)number;
    }
}

bool hge_node_base64(Reading *reading, const Node *node, Buffer *bytes)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint32_t bits = 0;
    int bit_count = 0;
    for (const char *at = node->text; *(at += strspn(at, BLANKS "\r=")); at++) {
        const char *digit = strchr(digits, *at);
        if (!digit)
            return hge_refuse(reading, node, "the data is not valid base64");
        bits = bits << 6 | (uint32_t)(digit - digits);
        if ((bit_count += 6) >= 8)
            hge_buffer_add_char(bytes, (char)(bits >> (bit_count -= 8)));
    }
    reading->failed |= bytes->failed;
    return !bytes->failed;
}
