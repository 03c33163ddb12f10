#include "hge/image/svg/document.h"

#include "hge/base/buffer.h"
#include "hge/base/file.h"

#include <expat.h>
#include <stdio.h>

typedef struct Builder {
    Svg *svg;
    XML_Parser parser;
    Element *open, **end; // where the next element goes
    int depth, lines_skipped;
    Buffer sheet;
} Builder;

bool hge_svg_spend(Svg *svg, int64_t steps)
{
    svg->steps_left -= steps;
    if (svg->steps_left < 0 && !svg->failed) {
        hge_error_in(svg->name, "drawing it takes more work than the limit for an SVG image of its "
                                "size; simplify it, or export it as PNG");
        svg->failed = true;
    }
    return !svg->failed;
}

void hge_svg_mention(Svg *svg, const Element *element, const char *format, ...)
{
    enum {
        MOST_MENTIONS = 20
    };
    char message[200];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    if (svg->failed || svg->mentioned.count >= MOST_MENTIONS ||
        hge_map_get(&svg->mentioned, message))
        return;
    char *kept = hge_arena_copy_text(&svg->memory, message, strlen(message));
    if (svg_has(svg, kept && hge_map_put(&svg->mentioned, kept, kept)))
        hge_warning_at(element ? element->place : (Place){.file = svg->name}, "%s", message);
}

const char *hge_svg_get(const Element *element, const char *name)
{
    for (const Property *property = element->properties; property; property = property->next) {
        if (property->name[0] == name[0] && same(property->name, name))
            return property->value;
    }
    return NULL;
}

void hge_svg_set(Svg *svg, Element *element, Property property)
{
    enum {
        MOST_PROPERTIES = 512 // which keeps every look-up short
    };
    Property **link = &element->properties;
    int count = 0;
    for (; *link && !same((*link)->name, property.name); count++)
        link = &(*link)->next;
    if (count >= MOST_PROPERTIES)
        hge_svg_mention(svg, element, "properties past the limit of %d are ignored",
                        MOST_PROPERTIES);
    if (!hge_svg_spend(svg, count) || count >= MOST_PROPERTIES)
        return;
    if (!*link && !svg_has(svg, (*link = hge_arena_alloc(&svg->memory, sizeof **link))))
        return;
    property.next = (*link)->next;
    if (property.priority >= (*link)->priority)
        **link = property;
}

Element *hge_svg_find(Svg *svg, const char *reference)
{
    if (reference && strncmp(reference, "url(", 4) == 0)
        reference += 4 + strspn(reference + 4, SPACES "'\"");
    char id[256];
    size_t length = reference && *reference == '#' ? strcspn(reference + 1, ")'\"") : sizeof id;
    if (length >= sizeof id)
        return NULL;
    while (length && reference[length] == ' ')
        length--;
    memcpy(id, reference + 1, length);
    id[length] = '\0';
    return hge_map_get(&svg->ids, id);
}

static const char *keep_trimmed(Svg *svg, const char *text)
{
    text = past_spaces(text);
    size_t length = strlen(text);
    while (length && strchr(SPACES, text[length - 1]))
        length--;
    const char *kept = hge_arena_copy_text(&svg->memory, text, length);
    return svg_has(svg, kept) ? kept : "";
}

static Place place_of(const Builder *builder)
{
    return (Place){builder->svg->name,
                   (int)XML_GetCurrentLineNumber(builder->parser) + builder->lines_skipped,
                   (int)XML_GetCurrentColumnNumber(builder->parser) + 1};
}

static void open_element(void *user, const char *name, const char **attributes)
{
    Builder *builder = user;
    Svg *svg = builder->svg;
    if (++builder->depth > MOST_NESTING && !svg->failed) {
        hge_error_at(place_of(builder), "this is nested deeper than the limit of %d", MOST_NESTING);
        svg->failed = true;
    }
    Element *element = svg->failed ? NULL : hge_arena_alloc(&svg->memory, sizeof *element);
    if (!svg_has(svg, element && ARRAY_PUSH(svg->elements, element))) {
        XML_StopParser(builder->parser, XML_FALSE);
        return;
    }
    *element = (Element){.name = keep_trimmed(svg, strncmp(name, "svg:", 4) ? name : name + 4),
                         .place = place_of(builder),
                         .parent = builder->open};
    *builder->end = builder->open = element;
    builder->end = &element->first;
    for (; *attributes; attributes += 2) {
        const char *colon = strchr(attributes[0], ':');
        if (!colon || same(colon, ":href")) // the rest are an editor's own notes
            hge_svg_set(svg, element,
                        (Property){.name = colon ? "href" : keep_trimmed(svg, attributes[0]),
                                   .value = keep_trimmed(svg, attributes[1]),
                                   .priority = !colon});
    }
    const char *id = hge_svg_get(element, "id");
    if (id && !hge_map_get(&svg->ids, id))
        svg_has(svg, hge_map_put(&svg->ids, id, element));
}

static void close_element(void *user, const char *name)
{
    (void)name;
    Builder *builder = user;
    if (builder->svg->failed)
        return;
    builder->depth--;
    builder->end = &builder->open->next;
    builder->open = builder->open->parent;
}

static void add_text(void *user, const char *text, int length)
{
    Builder *builder = user;
    if (builder->open && same(builder->open->name, "style"))
        svg_has(builder->svg, hge_buffer_add(&builder->sheet, text, (size_t)length));
}

// No text is drawn, and all markup is ASCII, so any code page can be read as if it were Latin-1.
static int read_as_latin1(void *user, const char *name, XML_Encoding *encoding)
{
    (void)user, (void)name;
    for (int byte = 0; byte < 256; byte++)
        encoding->map[byte] = byte;
    return XML_STATUS_OK;
}

static void parse_file(Builder *builder, const ImageFile *file)
{
    // XML allows nothing before its declaration, but files made from templates have blank lines.
    size_t start = 0;
    for (; start < file->size && file->bytes[start] && strchr(SPACES, file->bytes[start]); start++)
        builder->lines_skipped += file->bytes[start] == '\n';
    XML_SetUserData(builder->parser, builder);
    XML_SetElementHandler(builder->parser, open_element, close_element);
    XML_SetCharacterDataHandler(builder->parser, add_text);
    XML_SetUnknownEncodingHandler(builder->parser, read_as_latin1, NULL);
    if (XML_Parse(builder->parser, (const char *)file->bytes + start, (int)(file->size - start),
                  XML_TRUE) == XML_STATUS_OK ||
        builder->svg->failed)
        return;
    hge_error_at(place_of(builder), "the SVG image cannot be read as XML: %s",
                 XML_ErrorString(XML_GetErrorCode(builder->parser)));
    builder->svg->failed = true;
}

bool hge_svg_parse(Svg *svg, const ImageFile *file)
{
    if (!hge_check_file_size(file->name, file->size, MAX_TEXT_SIZE))
        return false;
    Builder builder = {.svg = svg, .parser = XML_ParserCreate(NULL), .end = &svg->root};
    if (svg_has(svg, builder.parser))
        parse_file(&builder, file);
    else
        hge_error_in(file->name, "there is not enough memory for the SVG image");
    XML_ParserFree(builder.parser);
    if (svg->root && !svg->failed && !same(svg->root->name, "svg")) {
        hge_error_at(svg->root->place,
                     "this is not an SVG image: it starts with <%.40s>, not <svg>",
                     svg->root->name);
        svg->failed = true;
    }
    if (!svg->failed)
        hge_svg_apply_styles(svg, hge_buffer_text(&builder.sheet));
    hge_buffer_free(&builder.sheet);
    return !svg->failed;
}

void hge_svg_free(Svg *svg)
{
    for (int i = 0; i < svg->elements.count; i++)
        hgeImage_Destroy(svg->elements.items[i]->picture);
    ARRAY_FREE(svg->elements);
    hge_map_free(&svg->ids);
    hge_map_free(&svg->mentioned);
    hge_arena_free(&svg->memory);
}
