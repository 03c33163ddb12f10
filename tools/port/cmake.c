// The commands of CMakeLists.txt that name sources, defines and folders, as they ran on Windows.
#include "game.h"

#include <ctype.h>
#include <fnmatch.h>
#include <string.h>

enum {
    MAX_DEPTH = 64,
    MAX_VALUE = 1 << 20
};

// What ${CMAKE_SOURCE_DIR} and the like start with: the game's folder.
#define TOP "<top>/"

typedef struct Scope {
    const Game *game;
    Programs *programs;
    List *visited;
    const char *file, *folder;
    List variables;   // a name and its value, in turn; the last of a name counts
    Program shared;   // what this folder's later targets start with
    Program *sources; // whose parts hold the properties that this file gives to sources
} Scope;

static void read_lists(Scope scope, const File *file);

static const char *value_of(const Scope *scope, const char *name)
{
    for (int i = scope->variables.count - 2; i >= 0; i -= 2) {
        if (strcmp(scope->variables.items[i], name) == 0)
            return scope->variables.items[i + 1];
    }
    return "";
}

static void set(Scope *scope, const char *name, const char *value)
{
    list_add(&scope->variables, name);
    list_add(&scope->variables, strlen(value) < MAX_VALUE ? value : "");
}

static const char *joined(const char *start, const char *const *words)
{
    Buffer text = {0};
    hge_buffer_printf(&text, "%s", start);
    for (; *words && !is_among(*words, "CACHE PARENT_SCOPE"); words++)
        hge_buffer_printf(&text, "%s%s", text.length ? ";" : "", *words);
    const char *kept = keep(text.data, NULL);
    hge_buffer_free(&text);
    return kept;
}

// A path from the game's folder, or as it is if it is not in there.
static const char *from_top(const Scope *scope, const char *path)
{
    const char *inside = starts_with(path, TOP) ? join_path(".", path + strlen(TOP))
                                                : join_path(scope->folder, path);
    return inside ? inside : path;
}

static const char *glob(const Scope *scope, const char *const *patterns, bool recursive)
{
    List found = {0};
    for (; *patterns; patterns++) {
        const char *pattern = lower_case(from_top(scope, *patterns));
        for (int i = 0; i < scope->game->file_count; i++) {
            const File *file = &scope->game->files[i];
            if (fnmatch(pattern, file->key, recursive ? 0 : FNM_PATHNAME) == 0)
                list_add(&found, kept_printf(TOP "%s", file->name));
        }
    }
    const char *names = found.count ? joined("", found.items) : "";
    list_free(&found);
    return names;
}

// What it is depends on a command's or a property's name, in small letters.
static void add_setting(const Scope *scope, Settings *settings, const char *kind, const char *word)
{
    if (strstr(kind, "include_directories"))
        settings_add_folder(scope->game, settings, ".", from_top(scope, word));
    else if (is_among(kind, "language"))
        settings->language = is_among(word, "C") ? LANGUAGE_C : LANGUAGE_CPP;
    else if (strstr(kind, "definitions") && !strchr("-/", *word))
        settings_add_define(settings, word);
    else if (strstr(kind, "definitions") || strstr(kind, "compile_"))
        settings_add_options(scope->game, settings, scope->folder, word);
}

static void add_to_target(const Scope *scope, Program *target, const char *command,
                          const char *const *words)
{
    const List *defines = &target->settings.defines;
    for (bool is_public = false; *words; words++) {
        const int known = defines->count;
        if (is_among(*words, "PUBLIC PRIVATE INTERFACE"))
            is_public = !is_among(*words, "PRIVATE");
        else if (is_among(command, "add_executable add_library target_sources"))
            project_add_source(scope->game, target, ".", from_top(scope, *words), NULL);
        else
            add_setting(scope, &target->settings, command, *words);
        if (is_public && defines->count > known)
            list_add(&target->public_defines, defines->items[known]);
    }
}

// A value that is a list has been taken apart, so a property's ends where the next is named.
static void add_properties(const Scope *scope, Settings *settings, const char *const *words)
{
    for (const char *property = ""; *words; words++) {
        const char *lower = lower_case(*words);
        if (is_among(lower, "compile_definitions compile_flags compile_options generated "
                            "header_file_only include_directories language link_flags "
                            "object_depends output_name") ||
            is_among(lower, scope->game->wants_release ? "compile_definitions_release"
                                                       : "compile_definitions_debug")) {
            property = lower;
        } else if (starts_with(lower, "compile_definitions_")) {
            property = "";
        } else if (is_among(property, "header_file_only")) {
            settings->is_left_out = is_among(lower, "1 on true yes");
        } else {
            List values = split_words(*words, ";");
            for (int i = 0; i < values.count; i++)
                add_setting(scope, settings, property, values.items[i]);
            list_free(&values);
        }
    }
}

// `names` are of sources or of targets, and end at the word before the properties.
static void set_properties(const Scope *scope, bool of_sources, const char *const *names)
{
    const char *const *properties = names;
    while (*properties && !is_among(*properties, "PROPERTIES PROPERTY"))
        properties++;
    for (; names < properties; names++) {
        const char *unit =
            project_source(scope->game, scope->sources, ".", from_top(scope, *names));
        if (of_sources && unit)
            add_properties(scope, own_settings(scope->sources, unit), properties);
        for (int i = 0; !of_sources && i < scope->programs->count; i++) {
            if (scope->programs->items[i].name == *names)
                add_properties(scope, &scope->programs->items[i].settings, properties);
        }
    }
}

// A source's properties hold for the targets of the same file, whichever comes first there.
static void give_out_properties(const Scope *scope)
{
    for (int index = 0; index < scope->programs->count; index++) {
        Program *target = &scope->programs->items[index];
        if (target->project != scope->file)
            continue;
        List units = target->units;
        target->units = (List){0};
        for (int i = 0; i < units.count; i++) {
            const Settings *own = settings_for(scope->sources, units.items[i]);
            if (!own->is_left_out) {
                list_add(&target->units, units.items[i]);
                *own_settings(target, units.items[i]) = *own;
            }
        }
        list_free(&units);
    }
}

static List copy_of(const List *list)
{
    List copy = {0};
    for (int i = 0; i < list->count; i++)
        list_add(&copy, list->items[i]);
    return copy;
}

// `words` has at least one.
static void run_command(Scope *scope, const char *command, const char *const *words)
{
    const char *here = kept_printf(TOP "%s", scope->folder);
    if (is_among(command, "project")) {
        set(scope, "PROJECT_NAME", words[0]);
        set(scope, "PROJECT_SOURCE_DIR", here);
        set(scope, kept_printf("%s_SOURCE_DIR", words[0]), here);
    } else if (is_among(command, "set")) {
        set(scope, words[0], joined("", words + 1));
    } else if (is_among(command, "list") && is_among(words[0], "APPEND") && words[1]) {
        set(scope, words[1], joined(value_of(scope, words[1]), words + 2));
    } else if (is_among(command, "file") && starts_with(words[0], "GLOB") && words[1]) {
        set(scope, words[1], glob(scope, words + 2, is_among(words[0], "GLOB_RECURSE")));
    } else if (is_among(command, "aux_source_directory") && words[1]) {
        const char *pattern[] = {kept_printf("%s/*", words[0]), NULL};
        set(scope, words[1],
            kept_printf("%s;%s", value_of(scope, words[1]), glob(scope, pattern, false)));
    } else if (is_among(command, "add_definitions add_compile_definitions add_compile_options "
                                 "include_directories")) {
        add_to_target(scope, &scope->shared, command, words);
        for (int i = 0; i < scope->programs->count; i++) {
            if (scope->programs->items[i].project == scope->file)
                add_to_target(scope, &scope->programs->items[i], command, words);
        }
    } else if (is_among(command, "add_executable add_library")) {
        Program *target = programs_add(scope->programs, words[0], scope->file);
        target->is_library = is_among(command, "add_library");
        target->is_windowed = words[1] && is_among(words[1], "WIN32");
        target->settings.is_debug = scope->shared.settings.is_debug;
        target->settings.defines = copy_of(&scope->shared.settings.defines);
        target->settings.include_folders = copy_of(&scope->shared.settings.include_folders);
        target->settings.forced_includes = copy_of(&scope->shared.settings.forced_includes);
        target->settings.standard =
            is_among(value_of(scope, "CMAKE_CXX_STANDARD"), "17 20") ? 17 : 0;
        add_to_target(scope, target, command, words + 1);
    } else if (is_among(command, "target_sources target_compile_definitions target_compile_options "
                                 "target_include_directories")) {
        for (int i = 0; i < scope->programs->count; i++) {
            if (scope->programs->items[i].name == words[0])
                add_to_target(scope, &scope->programs->items[i], command, words + 1);
        }
    } else if (is_among(command, "set_source_files_properties set_target_properties")) {
        set_properties(scope, is_among(command, "set_source_files_properties"), words);
    } else if (is_among(command, "set_property") && is_among(words[0], "SOURCE TARGET")) {
        set_properties(scope, is_among(words[0], "SOURCE"), words + 1);
    } else if (is_among(command, "add_subdirectory")) {
        read_lists(*scope,
                   game_file(scope->game, join_path(from_top(scope, words[0]), "CMakeLists.txt")));
    }
}

// Any condition but a variable, or NOT one, is taken to hold.
static bool holds(const Scope *scope, const char *const *words)
{
    if (words[0] && is_among(words[0], "NOT"))
        return words[1] && !words[2] ? !holds(scope, words + 1) : true;
    if (!words[0] || words[1] || is_among(words[0], "WIN32 MSVC 1 ON TRUE"))
        return true;
    const char *value = lower_case(value_of(scope, words[0]));
    return *value && !is_among(value, "0 off no false");
}

// Up to the closing parenthesis, with variables filled in and lists taken apart.
static List read_arguments(const Scope *scope, const char **cursor)
{
    Buffer text = {0};
    const char *at = *cursor;
    bool quoted = false;
    for (int depth = 0; *at && (quoted || (depth += (*at == '(') - (*at == ')')) >= 0); at++) {
        if (*at == '#' && !quoted) {
            at += strcspn(at, "\n") - 1;
        } else if (starts_with(at, "${") && strchr(at, '}') && text.length < MAX_VALUE) {
            const char *end = strchr(at, '}');
            hge_buffer_printf(&text, "%s",
                              value_of(scope, kept_printf("%.*s", (int)(end - at - 2), at + 2)));
            at = end;
        } else {
            quoted ^= *at == '"' && at[-1] != '\\';
            hge_buffer_add(&text, at, 1);
        }
    }
    *cursor = at;
    List words = split_words(text.data ? text.data : "", " \t\n;");
    hge_buffer_free(&text);
    return words;
}

static void read_lists(Scope scope, const File *file)
{
    if (!file || list_has(scope.visited, file->name))
        return;
    list_add(scope.visited, file->name);
    scope.file = scope.shared.project = file->name;
    scope.folder = folder_of(file->name);
    Program sources = {.project = file->name};
    scope.sources = &sources;
    scope.shared.settings.forced_includes = copy_of(&scope.shared.settings.forced_includes);
    scope.shared.settings.undefines = (List){0};
    scope.variables = copy_of(&scope.variables);
    scope.shared.settings.defines = copy_of(&scope.shared.settings.defines);
    scope.shared.settings.include_folders = copy_of(&scope.shared.settings.include_folders);
    const char *here = kept_printf(TOP "%s", scope.folder);
    set(&scope, "CMAKE_CURRENT_SOURCE_DIR", here);
    set(&scope, "CMAKE_CURRENT_LIST_DIR", here);
    if (!*value_of(&scope, "CMAKE_SOURCE_DIR"))
        set(&scope, "CMAKE_SOURCE_DIR", here);

    enum {
        RUNNING,
        WAITING,
        OVER
    } branches[MAX_DEPTH + 1] = {RUNNING};
    int depth = 0;
    for (const char *at = game_text(scope.game, file); *at; at += *at != '\0') {
        const char *start = at;
        if (*at == '#')
            at += strcspn(at, "\n");
        while (isalnum((unsigned char)*at) || *at == '_')
            at++;
        const char *after = at + strspn(at, " \t");
        if (*after != '(')
            continue;
        const char *command = lower_case(kept_printf("%.*s", (int)(at - start), start));
        at = after + 1;
        static const char *const none[] = {NULL};
        List list = read_arguments(&scope, &at);
        const char *const *words = list.count ? list.items : none;
        if (is_among(command, "if function macro") && depth < MAX_DEPTH) {
            bool skipped = branches[depth++] != RUNNING || *command != 'i';
            branches[depth] = skipped ? OVER : (holds(&scope, words) ? RUNNING : WAITING);
        } else if (is_among(command, "else elseif") && depth) {
            branches[depth] = branches[depth] != WAITING
                                  ? OVER
                                  : (!command[4] || holds(&scope, words) ? RUNNING : WAITING);
        } else if (is_among(command, "endif endfunction endmacro")) {
            depth -= depth > 0;
        } else if (branches[depth] == RUNNING && list.count) {
            run_command(&scope, command, words);
        }
        list_free(&list);
    }
    give_out_properties(&scope);
    list_free(&scope.variables);
}

void read_cmake_lists(const Game *game, Programs *programs)
{
    List visited = {0};
    // The outer ones first, as they hand their variables down.
    for (size_t length = 0; length < 512; length++) {
        for (const File *file = game->files; file && file < game->files + game->file_count;
             file++) {
            if (strlen(file->key) == length && strcmp(file_name(file->key), "cmakelists.txt") == 0)
                read_lists((Scope){.game = game, .programs = programs, .visited = &visited}, file);
        }
    }
    list_free(&visited);
}
