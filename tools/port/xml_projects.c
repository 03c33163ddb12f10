// .vcxproj, .vcproj and .cbp. Each is read twice: for its configurations, and for the chosen one.
#include "game.h"

#include <expat.h>
#include <stdlib.h>
#include <string.h>

typedef struct Survey {
    List names, linking_hge;
    const char *open; // the configuration whose element is open, or NULL
    int depth, open_depth;
    bool in_libraries;
} Survey;

typedef struct Reader {
    const Game *game;
    Program *program;
    const char *folder, *chosen;
    const char *source;               // whose element is open, unless it is left out of the build
    bool names_targets, names_chosen; // that source
    Settings own;                     // that source's
    int depth, source_depth;
    int other_depth;    // of the open element that is for another configuration or tool, or 0
    bool is_for_linker; // that element
    List other_folders; // which may hold a header that the chosen one's do not
    Buffer content;
} Reader;

static const char *attribute(const char **attributes, const char *name)
{
    while (*attributes && strcmp(*attributes, name) != 0)
        attributes += 2;
    return *attributes ? attributes[1] : "";
}

// The one that an element is for, such as "Debug|Win32"; or "".
static const char *configuration_of(const char *name, const char **attributes)
{
    if (is_among(name, "Configuration FileConfiguration") && *attribute(attributes, "Name"))
        return keep(attribute(attributes, "Name"), NULL);
    if (is_among(name, "Target"))
        return keep(attribute(attributes, "title"), NULL);
    const char *asked = strstr(attribute(attributes, "Condition"), "$(Configuration)");
    const char *value = asked ? strstr(asked, "==") : NULL;
    value = value ? value + strspn(value, "= '") : "";
    return kept_printf("%.*s", (int)strcspn(value, "'"), value);
}

static void note_libraries(Survey *survey, const char *text)
{
    if (survey->open && strstr(lower_case(text), "hge"))
        list_add_once(&survey->linking_hge, survey->open);
}

static void survey_start(void *user, const char *name, const char **attributes)
{
    Survey *survey = user;
    const char *configuration = configuration_of(name, attributes);
    survey->depth++;
    if (!survey->open && *configuration) {
        list_add_once(&survey->names, configuration);
        survey->open = configuration;
        survey->open_depth = survey->depth;
    }
    survey->in_libraries = is_among(name, "AdditionalDependencies");
    note_libraries(survey, attribute(attributes, "AdditionalDependencies"));
    note_libraries(survey, attribute(attributes, "library"));
    if (starts_with(attribute(attributes, "option"), "-l"))
        note_libraries(survey, attribute(attributes, "option"));
}

static void survey_text(void *user, const char *text, int length)
{
    if (((Survey *)user)->in_libraries)
        note_libraries(user, kept_printf("%.*s", length, text));
}

static void survey_end(void *user, const char *name)
{
    Survey *survey = user;
    (void)name;
    survey->in_libraries = false;
    survey->open = survey->depth-- == survey->open_depth ? NULL : survey->open;
}

static Settings *open_settings(Reader *reader)
{
    return reader->source_depth ? &reader->own : &reader->program->settings;
}

// A source's list adds to the project's: in a .vcxproj if it says so, in a .vcproj unless it says
// not.
static bool drops_inherited(const Reader *reader, const char *value)
{
    return has_extension(reader->program->project, ".vcxproj")
               ? !strstr(value, "%(")
               : strstr(lower_case(value), "$(noinherit)") != NULL;
}

static void take_list(Reader *reader, const char *name, const char *value)
{
    Settings *settings = open_settings(reader);
    const bool is_folders = is_among(name, "AdditionalIncludeDirectories IncludePath"),
               is_defines = is_among(name, "PreprocessorDefinitions"),
               is_forced = is_among(name, "ForcedIncludeFiles");
    if (reader->other_depth && (!is_folders || reader->source_depth))
        return;
    settings->drops_defines |= is_defines && drops_inherited(reader, value);
    settings->drops_forced_includes |= is_forced && drops_inherited(reader, value);
    List parts = split_words(value, ";,\n");
    for (int i = 0; i < parts.count; i++) {
        const char *part = parts.items[i];
        if (is_folders && reader->other_depth)
            list_add_once(&reader->other_folders, part);
        else if (is_folders)
            settings_add_folder(reader->game, settings, reader->folder, part);
        else if (is_defines)
            settings_add_define(settings, part);
        else if (is_forced && !starts_with(part, "%(") && part[strlen(part) - 1] != ')')
            list_add_once(&settings->forced_includes, part);
        else if (is_among(name, "UndefinePreprocessorDefinitions"))
            list_add_once(&settings->undefines, part);
    }
    list_free(&parts);
}

// These are elements in a .vcxproj and attributes in a .vcproj.
static void take_setting(Reader *reader, const char *name, const char *value)
{
    Settings *settings = open_settings(reader);
    take_list(reader, name, value);
    if (is_among(name, "SubSystem") && reader->is_for_linker)
        reader->program->is_windowed = is_among(value, "2 Windows");
    if (reader->other_depth)
        return;
    if (is_among(name, "AdditionalOptions"))
        settings_add_options(reader->game, settings, reader->folder, value);
    if (is_among(name, "ConfigurationType"))
        reader->program->is_library = !is_among(value, "1 Application");
    if (is_among(name, "ExcludedFromBuild") && is_among(lower_case(value), "true 1"))
        reader->source = NULL;
    if (is_among(name, "LanguageStandard") && starts_with(value, "stdcpp"))
        settings->standard = is_among(value, "stdcpp14") ? 14 : 17;
    if (is_among(name, "CompileAs") && is_among(value, "1 CompileAsC 2 CompileAsCpp"))
        settings->language = is_among(value, "1 CompileAsC") ? LANGUAGE_C : LANGUAGE_CPP;
    if (is_among(name, "CharacterSet") && is_among(value, "1 Unicode")) {
        settings_add_define(settings, "UNICODE");
        settings_add_define(settings, "_UNICODE");
    }
}

static void take_code_blocks_option(Reader *reader, const char **attributes)
{
    const char *target = attribute(attributes, "target"),
               *compiler = attribute(attributes, "compiler");
    reader->names_targets |= *target != '\0';
    reader->names_chosen |= strcmp(target, reader->chosen) == 0;
    if (is_among(attribute(attributes, "compile"), "0"))
        reader->source = NULL;
    reader->program->is_library |= is_among(attribute(attributes, "type"), "2 3");
    if (reader->source_depth && is_among(attribute(attributes, "compilerVar"), "CPP"))
        reader->own.language = LANGUAGE_CPP;
    const char *command = attribute(attributes, "buildCommand");
    if (reader->source_depth && *command && is_among(attribute(attributes, "use"), "1")) {
        settings_add_options(reader->game, &reader->own, reader->folder, command);
        reader->own.drops_defines = !strstr(command, "$options");
    }
    if (*compiler && !reader->source_depth)
        reader->program->is_mingw = !starts_with(compiler, "msvc");
}

static void take_code_blocks(Reader *reader, const char *name, const char **attributes)
{
    if (strcmp(name, "Add") == 0 && *attribute(attributes, "directory"))
        take_setting(reader, "IncludePath", attribute(attributes, "directory"));
    else if (strcmp(name, "Add") == 0 && !reader->other_depth)
        settings_add_options(reader->game, open_settings(reader), reader->folder,
                             attribute(attributes, "option"));
    else if (strcmp(name, "Option") == 0 && !reader->other_depth)
        take_code_blocks_option(reader, attributes);
}

static bool is_for_other(const Reader *reader, const char *name, const char **attributes)
{
    const char *configuration = configuration_of(name, attributes), *chosen = reader->chosen;
    const bool has_platforms = strchr(configuration, '|') && strchr(chosen, '|');
    const size_t length = strcspn(chosen, "|");
    if (has_platforms)
        return strcmp(configuration, chosen) != 0;
    if (*configuration)
        return strcspn(configuration, "|") != length || strncmp(configuration, chosen, length) != 0;
    return (strstr(attribute(attributes, "Condition"), "x64") && !strstr(chosen, "x64")) ||
           is_among(name, "ResourceCompile Midl Link Lib") ||
           (is_among(name, "Tool") && starts_with(attribute(attributes, "Name"), "VC") &&
            !is_among(attribute(attributes, "Name"), "VCCLCompilerTool"));
}

static void on_start(void *user, const char *name, const char **attributes)
{
    Reader *reader = user;
    reader->depth++;
    reader->content.length = 0;
    if (!reader->other_depth && is_for_other(reader, name, attributes)) {
        reader->other_depth = reader->depth;
        reader->is_for_linker =
            is_among(name, "Link") || is_among(attribute(attributes, "Name"), "VCLinkerTool");
    }

    static const char *const sources[][2] = {
        {"ClCompile", "Include"}, {"File", "RelativePath"}, {"Unit", "filename"}};
    for (int i = 0; i < COUNT_OF(sources); i++) {
        if (strcmp(name, sources[i][0]) == 0 && *attribute(attributes, sources[i][1]) &&
            !reader->source_depth && !reader->other_depth) {
            reader->source = keep(attribute(attributes, sources[i][1]), NULL);
            reader->source_depth = reader->depth;
            reader->names_targets = reader->names_chosen = false;
            reader->own = (Settings){0};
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
    if (reader->depth == reader->source_depth && reader->source &&
        (!reader->names_targets || reader->names_chosen))
        project_add_source(reader->game, reader->program, reader->folder, reader->source,
                           &reader->own);
    reader->source_depth *= reader->depth != reader->source_depth;
    reader->other_depth *= reader->depth != reader->other_depth;
    reader->depth--;
}

static bool parse(const File *file, const char *text, void *user, XML_StartElementHandler start,
                  XML_CharacterDataHandler characters, XML_EndElementHandler end)
{
    XML_Parser parser = XML_ParserCreate("UTF-8"); // whatever it declares, it is decoded now
    if (!parser) {
        fail(NULL, "out of memory");
        exit(EXIT_FAULTS);
    }
    XML_SetUserData(parser, user);
    XML_SetElementHandler(parser, start, end);
    XML_SetCharacterDataHandler(parser, characters);
    const bool is_whole = XML_Parse(parser, text, (int)strlen(text), true) == XML_STATUS_OK;
    if (!is_whole)
        warn(kept_printf("%s:%lu", short_path(file->path), XML_GetCurrentLineNumber(parser)),
             "%s; this project is passed over", XML_ErrorString(XML_GetErrorCode(parser)));
    XML_ParserFree(parser);
    return is_whole;
}

void read_xml_project(const Game *game, const File *file, Programs *programs)
{
    const char *text = game_text(game, file);
    Survey survey = {0};
    if (parse(file, text, &survey, survey_start, survey_text, survey_end)) {
        Reader reader = {
            .game = game,
            .program = programs_add(programs, without_extension(file_name(file->name)), file->name),
            .folder = folder_of(file->name),
            .chosen = choose_configuration(game, &survey.names, &survey.linking_hge)};
        reader.program->is_mingw = has_extension(file->key, ".cbp");
        parse(file, text, &reader, on_start, on_text, on_end);
        reader.program->settings.is_debug |=
            !reader.program->is_mingw && strstr(lower_case(reader.chosen), "debug");
        for (int i = 0; i < reader.other_folders.count; i++)
            settings_add_folder(game, &reader.program->settings, reader.folder,
                                reader.other_folders.items[i]);
        list_free(&reader.other_folders);
        hge_buffer_free(&reader.content);
    }
    list_free(&survey.names);
    list_free(&survey.linking_hge);
}
