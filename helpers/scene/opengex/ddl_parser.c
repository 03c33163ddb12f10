// OpenDDL's structures.
#include "helpers/scene/opengex/literals.h"

#include "hge/base/common.h"

#include <hge/lit.h>

#include <string.h>

enum {
    DEEPEST_NESTING = 256,
    MOST_VALUES = 1 << 27, // more than a text file has room for
};

typedef struct Parser {
    DdlFile *file;
    Scanner scanner;
    Buffer text;
    ARRAY(DdlNumber) numbers;
    ARRAY(const char *) texts;
} Parser;

typedef struct Primitive {
    const char *names; // between spaces
    DdlKind kind;
    int bits;
} Primitive;

static const Primitive primitives[] = {
    {" float float32 f f32 ", DDL_FLOAT, 32},
    {" double float64 d f64 ", DDL_FLOAT, 64},
    {" half float16 h f16 ", DDL_FLOAT, 16},
    {" unsigned_int8 uint8 u8 ", DDL_UNSIGNED, 8},
    {" unsigned_int16 uint16 u16 ", DDL_UNSIGNED, 16},
    {" unsigned_int32 uint32 u32 ", DDL_UNSIGNED, 32},
    {" unsigned_int64 uint64 u64 ", DDL_UNSIGNED, 64},
    {" int8 i8 ", DDL_INT, 8},
    {" int16 i16 ", DDL_INT, 16},
    {" int32 i32 ", DDL_INT, 32},
    {" int64 i64 ", DDL_INT, 64},
    {" bool b ", DDL_BOOL, 1},
    {" string s ", DDL_STRING, 0},
    {" ref r ", DDL_REFERENCE, 0},
    {" type t ", DDL_TYPE, 0},
    {" base64 z ", DDL_BASE64, 0},
};

static const Primitive *primitive_named(const char *type)
{
    for (int i = 0; i < COUNT_OF(primitives); i++) {
        for (const char *at = primitives[i].names; (at = strstr(at, type)); at++) {
            if (at[-1] == ' ' && at[strlen(type)] == ' ')
                return &primitives[i];
        }
    }
    return NULL;
}

// `prefix` counts the signs before it that belong to it.
static const char *take_word(Parser *parser, size_t prefix, const char *what)
{
    Scanner *scanner = &parser->scanner;
    size_t length = hge_ddl_word_length(scanner->at + prefix);
    if (!length) {
        hge_scan_expected(scanner, what);
        return NULL;
    }
    scanner->at += prefix + length;
    return hge_arena_copy_text(&parser->file->memory, scanner->at - prefix - length,
                               prefix + length);
}

static const char *take_text(Parser *parser, DdlKind kind)
{
    if (!hge_ddl_read_text(&parser->scanner, kind, &parser->text))
        return NULL;
    return hge_arena_copy_text(&parser->file->memory, hge_buffer_text(&parser->text),
                               parser->text.length);
}

static bool read_value(Parser *parser, Ddl *data)
{
    data->count++;
    if (data->kind >= DDL_STRING) {
        const char *text = take_text(parser, data->kind);
        return text && ARRAY_PUSH(parser->texts, text);
    }
    double value;
    if (!hge_ddl_read_number(&parser->scanner, data->kind, data->bits, &value))
        return false;
    DdlNumber number = {.real = (float)value};
    if (data->kind != DDL_FLOAT)
        number.whole = value < 0 || value > UINT32_MAX ? UINT32_MAX : (uint32_t)value;
    return ARRAY_PUSH(parser->numbers, number);
}

// Up to and past its '}'. It stops before the value numbered `stop`, if it comes to that.
static bool read_list(Parser *parser, Ddl *data, bool of_subarrays, int stop)
{
    Scanner *scanner = &parser->scanner;
    if (hge_ddl_accept(scanner, '}'))
        return true;
    do {
        hge_ddl_skip_filler(scanner);
        if (!of_subarrays) {
            if (data->count == stop || !read_value(parser, data))
                return false;
            continue;
        }
        scanner->at += hge_ddl_word_length(scanner->at); // its state, which nothing of ours has
        const Scanner start = *scanner;
        int before = data->count;
        if (!hge_ddl_expect(scanner, '{', "'{' to start a subarray") ||
            !read_list(parser, data, false, stop))
            return false;
        if (data->count - before != data->width) {
            hge_error_at(hge_scan_place(&start), "this subarray has %d values, not %d",
                         data->count - before, data->width);
            return false;
        }
    } while (hge_ddl_accept(scanner, ','));
    return hge_ddl_expect(scanner, '}', "',' or '}'");
}

static void *keep(Parser *parser, const void *items, int count, size_t size)
{
    void *kept = hge_arena_alloc(&parser->file->memory, (size_t)count * size + 1);
    return kept && count ? memcpy(kept, items, (size_t)count * size) : kept;
}

// Counting is many times quicker than reading, so too large a mesh is refused at once.
static bool check_vertex_count(const Ddl *data)
{
    if (!hge_ddl_is(data->parent, "VertexArray"))
        return true;
    int count = 1;
    const char *at = data->values.at;
    for (int depth = 1; depth && *at && *at != '"' && *at != '\''; at++) {
        if (*at == '/') {
            Scanner comment = hge_scanner_make(NULL, at);
            hge_ddl_skip_filler(&comment);
            at = comment.at > at ? comment.at - 1 : at;
            continue;
        }
        depth += (*at == '{') - (*at == '}');
        count += *at == ',' && depth == 1;
    }
    if (count > HGE_MAX_MESH_VERTICES)
        hge_error_at(data->parent->place, "a mesh of %d vertices is over the limit of %d", count,
                     HGE_MAX_MESH_VERTICES);
    return count <= HGE_MAX_MESH_VERTICES;
}

static bool read_values(Parser *parser, Ddl *data)
{
    data->values = parser->scanner;
    parser->numbers.count = parser->texts.count = 0;
    return check_vertex_count(data) && read_list(parser, data, data->width > 0, -1) &&
           (data->kind >= DDL_STRING
                ? (data->texts =
                       keep(parser, parser->texts.items, data->count, sizeof(const char *))) != NULL
                : (data->numbers = keep(parser, parser->numbers.items, data->count,
                                        sizeof(DdlNumber))) != NULL);
}

static bool read_property(Parser *parser, Ddl *structure)
{
    Scanner *scanner = &parser->scanner;
    DdlProperty *property = hge_arena_alloc(&parser->file->memory, sizeof *property);
    hge_ddl_skip_filler(scanner);
    if (!property || !(property->name = take_word(parser, 0, "a property's name")))
        return false;
    property->next = structure->properties;
    property->number = 1;
    structure->properties = property;
    if (!hge_ddl_accept(scanner, '='))
        return true;
    hge_ddl_skip_filler(scanner);
    char first = *scanner->at;
    if (first == '"' || first == '$' || first == '%')
        return (property->text = take_text(parser, first == '"' ? DDL_STRING : DDL_REFERENCE)) !=
               NULL;
    if (!hge_ddl_word_length(scanner->at)) {
        bool is_decimal = scanner->at[strspn(scanner->at, "0123456789+-_")] != 'x';
        return hge_ddl_read_number(scanner, is_decimal ? DDL_FLOAT : DDL_INT, 64,
                                   &property->number);
    }
    const char *word = take_text(parser, DDL_BASE64);
    property->number = word && strncmp(word, "true", 4) == 0;
    return word != NULL;
}

static bool read_properties(Parser *parser, Ddl *structure)
{
    Scanner *scanner = &parser->scanner;
    if (!hge_ddl_accept(scanner, '(') || hge_ddl_accept(scanner, ')'))
        return true;
    do {
        if (!read_property(parser, structure))
            return false;
    } while (hge_ddl_accept(scanner, ','));
    return hge_ddl_expect(scanner, ')', "',' or ')'");
}

static bool read_width(Parser *parser, Ddl *data)
{
    Scanner *scanner = &parser->scanner;
    double width = 0;
    if (!hge_ddl_accept(scanner, '['))
        return true;
    if (!hge_ddl_read_number(scanner, DDL_UNSIGNED, 32, &width) ||
        !hge_ddl_expect(scanner, ']', "']'"))
        return false;
    if (width < 1 || width > MOST_VALUES) {
        hge_error_at(data->place, "a subarray cannot have %.0f values", width);
        return false;
    }
    data->width = (int)width;
    hge_ddl_accept(scanner, '*');
    return true;
}

static bool read_name(Parser *parser, Ddl *structure)
{
    hge_ddl_skip_filler(&parser->scanner);
    char scope = *parser->scanner.at;
    if (scope != '$' && scope != '%')
        return true;
    if (!(structure->name = take_word(parser, 1, "a name")) || scope == '%')
        return structure->name != NULL;
    const Ddl *first = hge_map_get(&parser->file->globals, structure->name);
    if (first)
        hge_error_at(structure->place, "%.60s is already the name of the structure on line %d",
                     first->name, first->place.line);
    return !first && hge_map_put(&parser->file->globals, structure->name, structure);
}

static bool read_children(Parser *parser, Ddl *parent, int depth);

static bool read_structure(Parser *parser, Ddl *structure, int depth)
{
    structure->place = hge_scan_place(&parser->scanner);
    if (depth > DEEPEST_NESTING) {
        hge_error_at(structure->place, "structures are nested beyond the limit of %d",
                     DEEPEST_NESTING);
        return false;
    }
    if (!(structure->type = take_word(parser, 0, depth > 1 ? "a structure or '}'" : "a structure")))
        return false;
    const Primitive *primitive = primitive_named(structure->type);
    if (!primitive)
        return read_name(parser, structure) && read_properties(parser, structure) &&
               hge_ddl_expect(&parser->scanner, '{', "'{'") &&
               read_children(parser, structure, depth);
    structure->kind = primitive->kind;
    structure->bits = primitive->bits;
    return read_width(parser, structure) && read_name(parser, structure) &&
           hge_ddl_expect(&parser->scanner, '{', "'{'") && read_values(parser, structure);
}

static bool read_children(Parser *parser, Ddl *parent, int depth)
{
    for (Ddl **link = &parent->first_child;; link = &(*link)->next) {
        hge_ddl_skip_filler(&parser->scanner);
        if (depth && hge_scan_accept(&parser->scanner, '}'))
            return true;
        if (!*parser->scanner.at) {
            if (depth)
                hge_error_at(parent->place, "the '{' of this %.60s is never closed", parent->type);
            return !depth;
        }
        if (!(*link = hge_arena_alloc(&parser->file->memory, sizeof **link)))
            return false;
        (*link)->parent = parent;
        if (!read_structure(parser, *link, depth + 1))
            return false;
    }
}

static void free_parser(Parser *parser)
{
    hge_buffer_free(&parser->text);
    ARRAY_FREE(parser->numbers);
    ARRAY_FREE(parser->texts);
}

bool hge_ddl_parse(DdlFile *file, const char *name, const char *text)
{
    Parser parser = {.file = file, .scanner = hge_scanner_make(name, text)};
    file->root.type = "file";
    bool parsed = read_children(&parser, &file->root, 0);
    free_parser(&parser);
    return parsed;
}

// Keeping every value's place would take more memory than the values, so they are read again.
Place hge_ddl_value_place(const Ddl *data, int index)
{
    DdlFile scratch = {0};
    Parser parser = {.file = &scratch, .scanner = data->values};
    Ddl again = *data;
    again.count = 0;
    read_list(&parser, &again, again.width > 0, index);
    free_parser(&parser);
    hge_ddl_free(&scratch);
    return hge_scan_place(&parser.scanner);
}
