#include "helpers/documents/parsers.h"

#include "hge/base/buffer.h"

#include <expat.h>
#include <string.h>

typedef struct Builder {
    XML_Parser parser;
    Arena *nodes;
    const char *filename;
    Node *root, *open[MAX_NESTING], **ends[MAX_NESTING + 1];
    int depth;
    Buffer text;
    bool stopped;
} Builder;

static Place place_of(const Builder *builder)
{
    return (Place){builder->filename, (int)XML_GetCurrentLineNumber(builder->parser),
                   (int)XML_GetCurrentColumnNumber(builder->parser) + 1};
}

static void stop(Builder *builder)
{
    builder->stopped = true;
    XML_StopParser(builder->parser, XML_FALSE);
}

// `value` is NULL for an element.
static Node *add_node(Builder *builder, const char *name, const char *value)
{
    Node *node = builder->stopped ? NULL : hge_arena_alloc(builder->nodes, sizeof *node);
    if (node) {
        *node =
            (Node){.name = hge_arena_copy_text(builder->nodes, name, strlen(name)),
                   .text = value ? hge_arena_copy_text(builder->nodes, value, strlen(value)) : "",
                   .place = place_of(builder),
                   .is_value = value != NULL};
    }
    if (!node || !node->name || !node->text) {
        stop(builder);
        return NULL;
    }
    *builder->ends[builder->depth] = node;
    builder->ends[builder->depth] = &node->next;
    return node;
}

static void open_element(void *user, const char *name, const char **attributes)
{
    Builder *builder = user;
    if (builder->depth == MAX_NESTING && !builder->stopped) {
        hge_error_at(place_of(builder), "this is nested deeper than the limit of %d", MAX_NESTING);
        stop(builder);
    }
    Node *node = add_node(builder, name, NULL);
    if (!node)
        return;
    builder->open[builder->depth++] = node;
    builder->ends[builder->depth] = &node->first;
    hge_buffer_truncate(&builder->text, 0);
    for (; *attributes; attributes += 2)
        add_node(builder, attributes[0], attributes[1]);
}

static void close_element(void *user, const char *name)
{
    (void)name;
    Builder *builder = user;
    if (builder->stopped)
        return;
    Node *node = builder->open[--builder->depth];
    if (builder->text.length)
        node->text = hge_arena_copy_text(builder->nodes, builder->text.data, builder->text.length);
    if (!node->text)
        stop(builder);
    hge_buffer_truncate(&builder->text, 0);
}

static void add_text(void *user, const char *text, int length)
{
    Builder *builder = user;
    if (!builder->stopped && !hge_buffer_add(&builder->text, text, (size_t)length))
        stop(builder);
}

Node *hge_parse_xml(Arena *nodes, const char *filename, const char *text)
{
    // The text has been decoded already, whatever its declaration says.
    Builder builder = {.parser = XML_ParserCreate("UTF-8"), .nodes = nodes, .filename = filename};
    if (!builder.parser) {
        hge_error_in(filename, "out of memory");
        return NULL;
    }
    builder.ends[0] = &builder.root;
    XML_SetUserData(builder.parser, &builder);
    XML_SetElementHandler(builder.parser, open_element, close_element);
    XML_SetCharacterDataHandler(builder.parser, add_text);
    // Blank lines before the declaration are not XML, but are harmless.
    size_t blanks = strspn(text, " \t\n"), skipped = 0;
    const char *end = strncmp(text + blanks, "<?xml", 5) == 0 ? strstr(text, "?>") : NULL;
    if (blanks && end) {
        skipped = (size_t)(end + 2 - text);
        XML_Parse(builder.parser, text, (int)blanks, XML_FALSE);
    }
    bool parsed = XML_Parse(builder.parser, text + skipped, (int)strlen(text + skipped),
                            XML_TRUE) == XML_STATUS_OK;
    enum XML_Error fault = XML_GetErrorCode(builder.parser);
    bool too_large = fault == XML_ERROR_NO_MEMORY || fault == XML_ERROR_AMPLIFICATION_LIMIT_BREACH;
    if (!parsed && !builder.stopped)
        hge_error_at(place_of(&builder), "%s%s",
                     too_large ? "" : "this is not valid XML: ", XML_ErrorString(fault));
    XML_ParserFree(builder.parser);
    hge_buffer_free(&builder.text);
    return parsed && !builder.stopped ? builder.root : NULL;
}
