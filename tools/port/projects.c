// Project files: what their readers share, and the two formats that are lines of text.
#include "game.h"

#include <stdlib.h>
#include <string.h>

Program *programs_add(Programs *programs, const char *name, const char *project)
{
    programs->items = hge_realloc(programs->items, (size_t)programs->count + 1, sizeof(Program));
    programs->items[programs->count] = (Program){.name = name, .project = project};
    return &programs->items[programs->count++];
}

// Gives where it ends. The quotes of NAME="text" are a part of it, however they are escaped.
static const char *read_word(const char *text, const char *separators, Buffer *word)
{
    for (bool quoted = false, in_value = false;
         *text && (quoted || in_value || !strchr(separators, *text)); text++) {
        const size_t slashes = strspn(text, "\\");
        const bool is_escaped = slashes && text[slashes] == '"' &&
                                (in_value || !quoted || !strchr(separators, text[slashes + 1]));
        text += is_escaped ? slashes : 0;
        const bool opens_value = word->length && word->data[word->length - 1] == '=' &&
                                 (is_escaped || (!quoted && text[1] != '\\'));
        if (*text == '"' && !in_value && !opens_value && !is_escaped) {
            quoted = !quoted;
            continue;
        }
        in_value = *text == '"' ? !in_value && opens_value : in_value;
        hge_buffer_add(word, text, 1);
    }
    return text;
}

List split_words(const char *text, const char *separators)
{
    List words = {0};
    while (*(text += strspn(text, separators))) {
        Buffer word = {0};
        text = read_word(text, separators, &word);
        while (word.length && word.data[word.length - 1] == ' ')
            word.data[--word.length] = '\0';
        if (word.length)
            list_add(&words, word.data + strspn(word.data, " "));
        hge_buffer_free(&word);
    }
    return words;
}

// That of the nearest solution at or above the project.
static const char *solution_folder(const Game *game, const char *folder)
{
    for (const char *above = folder; above; above = join_path(above, "..")) {
        for (const File *file = game->files; file && file < game->files + game->file_count;
             file++) {
            if (has_extension(file->key, ".sln") && strcmp(folder_of(file->name), above) == 0)
                return above;
        }
    }
    return folder;
}

static const char *expand(const Game *game, const char *folder, const char *path)
{
    const char *lower = lower_case(path), *rest = strchr(path, ')');
    if (starts_with(lower, "$(solutiondir)"))
        return join_path(solution_folder(game, folder), kept_printf("./%s", rest + 1));
    if (starts_with(lower, "$(projectdir)") || starts_with(lower, "$(msbuildthisfiledirectory)"))
        return join_path(folder, kept_printf("./%s", rest + 1));
    return join_path(folder, path);
}

const char *project_source(const Game *game, const Program *program, const char *folder,
                           const char *path)
{
    if (!is_unit(path))
        return NULL;
    const File *file = game_file(game, expand(game, folder, path));
    if (!file)
        file = game_search(game, path, program->project);
    return file && !file->is_engine ? file->name : NULL;
}

void project_add_source(const Game *game, Program *program, const char *folder, const char *path,
                        const Settings *own)
{
    const char *unit = project_source(game, program, folder, path);
    program->missing += is_unit(path) && !game_file(game, expand(game, folder, path));
    if (unit)
        list_add_once(&program->units, unit);
    if (unit && own)
        *own_settings(program, unit) = *own;
}

void settings_add_folder(const Game *game, Settings *settings, const char *folder, const char *path)
{
    const char *found = game_folder(game, expand(game, folder, path));
    if (found)
        list_add_once(&settings->include_folders, found);
}

// Authors kept their debug settings working, which many did not do for the others.
const char *choose_configuration(const Game *game, const List *names, const List *linking_hge)
{
    const char *best = "", *kind = game->wants_release ? "release" : "debug";
    int best_score = -1;
    for (int i = 0; i < names->count; i++) {
        const char *name = lower_case(names->items[i]);
        const int score = (strstr(name, kind) ? (game->wants_release ? 16 : 4) : 0) +
                          8 * list_has(linking_hge, names->items[i]) + 2 * !strstr(name, "64") +
                          (strcspn(name, "|") == strlen(kind));
        if (score > best_score) {
            best = names->items[i];
            best_score = score;
        }
    }
    return best;
}

static List lines_of(const Game *game, const File *file)
{
    List lines = {0};
    for (const char *at = game_text(game, file); *at; at += strspn(at, "\n")) {
        size_t length = strcspn(at, "\n");
        list_add(&lines, kept_printf("%.*s", (int)length, at));
        at += length;
    }
    return lines;
}

static const char *unquoted(const char *text)
{
    List words = split_words(text, "\n");
    const char *word = words.count ? words.items[0] : "";
    list_free(&words);
    return word;
}

// Of `!IF "$(CFG)" == "game - Win32 Debug"`, "Debug". NULL for any other line.
static const char *dsp_configuration(const char *line)
{
    const char *name = *line == '!' && strstr(line, "$(CFG)") ? strstr(line, " - Win32 ") : NULL;
    name = name ? name + strlen(" - Win32 ") : NULL;
    return name ? kept_printf("%.*s", (int)strcspn(name, "\""), name) : NULL;
}

// Visual C++ 6.
static void read_dsp(const Game *game, const File *file, Programs *programs)
{
    Program *program = programs_add(programs, without_extension(file_name(file->name)), file->name);
    const char *folder = folder_of(file->name), *source = NULL;
    List names = {0};
    List lines = lines_of(game, file);
    for (int i = 0; i < lines.count; i++) {
        if (dsp_configuration(lines.items[i]))
            list_add_once(&names, dsp_configuration(lines.items[i]));
    }
    const char *chosen = choose_configuration(game, &names, &(List){0});
    program->settings.is_debug = strstr(lower_case(chosen), "debug") != NULL;
    list_free(&names);
    bool in_other = false, in_sources = false;
    Settings own = {0};
    for (int i = 0; i < lines.count; i++) {
        const char *line = lines.items[i];
        Settings *settings = in_sources ? &own : &program->settings, taken = {0};
        if (*line == '!') {
            in_other = dsp_configuration(line) && dsp_configuration(line) != chosen;
        } else if (starts_with(line, "# TARGTYPE")) {
            program->is_library = strstr(line, "Library") != NULL;
            program->is_windowed = !strstr(line, "Console");
        } else if (starts_with(line, "# ADD CPP") && !in_other) {
            settings_add_options(game, settings, folder, line);
        } else if (starts_with(line, "# SUBTRACT CPP") && !in_other) {
            settings_add_options(game, &taken, folder, line);
            settings_subtract(settings, &taken);
        } else if (starts_with(line, "SOURCE=")) {
            source = unquoted(line + strlen("SOURCE="));
            in_sources = true;
            own = (Settings){0};
        } else if (starts_with(line, "# PROP Exclude_From_Build 1") && !in_other) {
            source = NULL;
        }
        if (source && (starts_with(line, "# End Source") || i + 1 == lines.count))
            project_add_source(game, program, folder, source, &own);
    }
    list_free(&lines);
}

static void add_dev_options(const Game *game, Settings *settings, const char *folder,
                            const char *value)
{
    value = *value == '"' ? unquoted(value) : value;
    for (const char *end; (end = strstr(value, "_@@_")); value = end + strlen("_@@_"))
        settings_add_options(game, settings, folder,
                             kept_printf("%.*s", (int)(end - value), value));
    settings_add_options(game, settings, folder, value);
}

// A unit's section keeps a command even while it is not used.
typedef struct DevUnit {
    long number;
    const char *source, *command;
    bool uses_command, is_cpp;
} DevUnit;

static void add_dev_unit(const Game *game, Program *program, const DevUnit *unit)
{
    const char *folder = folder_of(program->project);
    Settings own = {.language = unit->is_cpp ? LANGUAGE_CPP : LANGUAGE_BY_NAME};
    if (unit->uses_command && unit->command) {
        add_dev_options(game, &own, folder, unit->command);
        own.drops_defines = !strstr(unit->command, "FLAGS)");
    }
    project_add_source(game, program, folder, unit->source, &own);
}

// Dev-C++, which leaves the sections of removed files behind, numbered above UnitCount.
static void read_dev(const Game *game, const File *file, Programs *programs)
{
    Program *program = programs_add(programs, without_extension(file_name(file->name)), file->name);
    const char *folder = folder_of(file->name);
    program->is_mingw = true;
    long unit_count = 1000000;
    DevUnit unit = {0};
    List lines = lines_of(game, file);
    list_add(&lines, "[End]");
    for (int i = 0; i < lines.count; i++) {
        const char *line = lines.items[i], *equals = strchr(line, '=');
        const char *value = equals ? equals + 1 : "";
        List parts = {0};
        if (*line == '[') {
            if (unit.source && unit.number && unit.number <= unit_count)
                add_dev_unit(game, program, &unit);
            unit = (DevUnit){0};
            unit.number = starts_with(line, "[Unit") ? strtol(line + strlen("[Unit"), NULL, 10) : 0;
        } else if (starts_with(line, "FileName=")) {
            unit.source = unquoted(value);
        } else if (starts_with(line, "Compile=0")) {
            unit.source = NULL;
        } else if (starts_with(line, "CompileCpp=")) {
            unit.is_cpp = *unquoted(value) == '1';
        } else if (starts_with(line, "OverrideBuildCmd=")) {
            unit.uses_command = *unquoted(value) == '1';
        } else if (starts_with(line, "BuildCmd=")) {
            unit.command = value;
        } else if (starts_with(line, "UnitCount=")) {
            unit_count = strtol(unquoted(value), NULL, 10);
        } else if (starts_with(line, "Type=")) {
            program->is_library = *unquoted(value) >= '2';
        } else if (starts_with(line, "Includes=")) {
            parts = split_words(unquoted(value), ";");
            for (int part = 0; part < parts.count; part++)
                settings_add_folder(game, &program->settings, folder, parts.items[part]);
        } else if (starts_with(line, "Compiler=") || starts_with(line, "CppCompiler=")) {
            add_dev_options(game, &program->settings, folder, value);
        }
        list_free(&parts);
    }
    list_free(&lines);
}

void read_projects(const Game *game, Programs *programs)
{
    // The newest kind first, as it wins a tie.
    static const struct {
        const char *extension;
        void (*read)(const Game *, const File *, Programs *);
    } kinds[] = {{".vcxproj", read_xml_project},
                 {".vcproj", read_xml_project},
                 {".cbp", read_xml_project},
                 {".dsp", read_dsp},
                 {".dev", read_dev}};
    read_cmake_lists(game, programs);
    for (int kind = 0; kind < COUNT_OF(kinds); kind++) {
        for (const File *file = game->files; file && file < game->files + game->file_count;
             file++) {
            if (has_extension(file->key, kinds[kind].extension))
                kinds[kind].read(game, file, programs);
        }
    }
    for (int i = 0; i < programs->count; i++)
        resolve_settings(&programs->items[i]);
}
