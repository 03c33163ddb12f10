// .vcxproj, .vcproj and .cbp. Authors kept their debug settings working, so those are the ones
// read; but any configuration may tell of an include folder.
#include "game.h"

#include <expat.h>
#include <stdlib.h>
#include <string.h>

typedef struct Reader {
    const Game *game;
    Program *program;
    const char *folder;
    const char *source; // whose element is open, unless it is left out of the build
    int depth, source_depth;
    int other_depth; // of the open element that is for another configuration, or 0
    bool has_debug;
    Buffer content;
} Reader;

static const char *attribute(const char **attributes, const char *name)
{
    while (*attributes && strcmp(*attributes, name) != 0)
        attributes += 2;
    return *attributes ? attributes[1] : "";
}

// These are elements in a .vcxproj and attributes in a .vcproj.
static void take_setting(Reader *reader, const char *name, const char *value)
{
    Program *program = reader->program;
    bool is_folders = is_among(name, "AdditionalIncludeDirectories IncludePath");
    if (reader->other_depth && !is_folders)
        return;
    List parts = split_words(value, ";,\n");
    for (int i = 0; i < parts.count; i++) {
        if (is_folders)
            project_add_folder(reader->game, program, reader->folder, parts.items[i]);
        else if (strcmp(name, "PreprocessorDefinitions") == 0)
            project_add_define(program, parts.items[i]);
    }
    list_free(&parts);
    if (strcmp(name, "ConfigurationType") == 0)
        program->is_library = !is_among(value, "1 Application");
    if (strcmp(name, "ExcludedFromBuild") == 0 && is_among(lower_case(value), "true 1"))
        reader->source = NULL;
    if (strcmp(name, "LanguageStandard") == 0 && starts_with(value, "stdcpp"))
        program->standard = is_among(value, "stdcpp14") ? 14 : 17;
    if (strcmp(name, "CharacterSet") == 0 && is_among(value, "1 Unicode")) {
        project_add_define(program, "UNICODE");
        project_add_define(program, "_UNICODE");
    }
}

static void take_code_blocks(Reader *reader, const char *name, const char **attributes)
{
    if (strcmp(name, "Add") == 0 && *attribute(attributes, "directory"))
        take_setting(reader, "IncludePath", attribute(attributes, "directory"));
    else if (strcmp(name, "Add") == 0 && !reader->other_depth)
        project_add_options(reader->game, reader->program, reader->folder,
                            attribute(attributes, "option"));
    else if (strcmp(name, "Option") == 0 && is_among(attribute(attributes, "compile"), "0"))
        reader->source = NULL;
    else if (strcmp(name, "Option") == 0 && is_among(attribute(attributes, "type"), "2 3"))
        reader->program->is_library = true;
}

static void on_start(void *user, const char *name, const char **attributes)
{
    Reader *reader = user;
    reader->depth++;
    reader->content.length = 0;
    const char *configuration = attribute(attributes, "Condition");
    if (is_among(name, "Configuration FileConfiguration Target"))
        configuration = attribute(attributes, *name == 'T' ? "title" : "Name");
    if (!reader->other_depth &&
        ((reader->has_debug && strstr(configuration, "Release")) || strstr(configuration, "|x64")))
        reader->other_depth = reader->depth;

    static const char *const sources[][2] = {
        {"ClCompile", "Include"}, {"File", "RelativePath"}, {"Unit", "filename"}};
    for (int i = 0; i < COUNT_OF(sources); i++) {
        if (strcmp(name, sources[i][0]) == 0 && *attribute(attributes, sources[i][1]) &&
            !reader->source_depth) {
            reader->source = keep(attribute(attributes, sources[i][1]), NULL);
            reader->source_depth = reader->depth;
        }
    }
    for (const char **pair = attributes; *pair; pair += 2)
        take_setting(reader, pair[0], pair[1]);
    take_code_blocks(reader, name, attributes);
}

static void on_text(void *user, const char *text, int length)
{
    hge_buffer_add(&((Reader *)user)->content, text, (size_t)length);
}

static void on_end(void *user, const char *name)
{
    Reader *reader = user;
    if (reader->content.length)
        take_setting(reader, name, reader->content.data);
    reader->content.length = 0;
    if (reader->depth == reader->source_depth && reader->source)
        project_add_source(reader->game, reader->program, reader->folder, reader->source);
    reader->source_depth *= reader->depth != reader->source_depth;
    reader->other_depth *= reader->depth != reader->other_depth;
    reader->depth--;
}

void read_xml_project(const Game *game, const File *file, Programs *programs)
{
    const char *text = game_text(game, file);
    Reader reader = {
        .game = game,
        .program = programs_add(programs, without_extension(file_name(file->name)), file->name),
        .folder = folder_of(file->name),
        .has_debug = strstr(text, "Debug") != NULL};
    XML_Parser parser = XML_ParserCreate("UTF-8"); // whatever it declares, it is decoded now
    if (!parser) {
        fail(NULL, "out of memory");
        exit(EXIT_FAULTS);
    }
    XML_SetUserData(parser, &reader);
    XML_SetElementHandler(parser, on_start, on_end);
    XML_SetCharacterDataHandler(parser, on_text);
    if (XML_Parse(parser, text, (int)strlen(text), true) != XML_STATUS_OK) {
        warn(kept_printf("%s:%lu", short_path(file->path), XML_GetCurrentLineNumber(parser)),
             "%s; this project is passed over", XML_ErrorString(XML_GetErrorCode(parser)));
        programs->count--;
    }
    XML_ParserFree(parser);
    hge_buffer_free(&reader.content);
}
