// hge port: builds a game that was written for HGE, Visual C++ and Windows.
#include "encoding.h"
#include "output.h"

#include <stdio.h>
#include <string.h>

typedef struct Request {
    const char *game, *program, *run_folder;
    List libraries;
    int code_page;
    bool list, no_build, force;
} Request;

// Gives an exit status, or -1 to go on.
static int read_options(const Arguments *arguments, Request *request, Port *port)
{
    const char *code_page = option(arguments, "code-page");
    *request = (Request){.game = arguments->words[0],
                         .program = option(arguments, "program"),
                         .run_folder = option(arguments, "run-folder"),
                         .code_page = code_page ? code_page_named(code_page) : 0,
                         .list = option(arguments, "list"),
                         .no_build = option(arguments, "no-build"),
                         .force = option(arguments, "force")};
    port->out = option(arguments, "out");
    port->tolerant = !option(arguments, "no-tolerance");
    port->pads_textures = option(arguments, "pad-textures");
    if (!int_option(arguments, "fps", 0, 1000, &port->frame_rate) ||
        !int_option(arguments, "jobs", 1, 1024, &port->jobs))
        return EXIT_USAGE;
    if (code_page && !request->code_page)
        return usage_error("there is no code page %s; give a number such as 936 or 1251",
                           code_page);
    if (arguments->word_count != 1)
        return usage_error("port needs one folder, the game's");
    if (!request->list && (!port->out || !*port->out))
        return usage_error("port needs --out DIR");
    for (int i = 0; i < arguments->names.count; i++) {
        const char *folder = arguments->values.items[i];
        if (strcmp(arguments->names.items[i], "with") != 0)
            continue;
        if (path_kind(folder) != PATH_FOLDER)
            return !fail(folder, "there is no such folder");
        list_add_once(&request->libraries, real_path(folder));
    }
    return -1;
}

static void list_programs(FILE *to, const Programs *programs)
{
    for (const Program *program = programs->items;
         program && program < programs->items + programs->count; program++) {
        if (!program->is_sample)
            fprintf(to, "  %-24s %s\n", program->name,
                    program->project ? program->project : program->entry);
    }
}

static bool answers_to(const Program *program, const char *name)
{
    const char *names[] = {program->name, program->entry, program->project ? program->project : "",
                           folder_of(program->entry)};
    for (int i = 0; i < COUNT_OF(names); i++) {
        if (lower_case(names[i]) == lower_case(name))
            return true;
    }
    return false;
}

// One that a solution lists wins over the old copies that lie about.
static bool is_in_solution(const Game *game, const Program *program)
{
    bool listed = false;
    for (const File *file = game->files; program->project && file < game->files + game->file_count;
         file++) {
        List words = has_extension(file->key, ".sln") ? split_words(game_text(game, file), ",\n")
                                                      : (List){0};
        for (int i = 0; i < words.count; i++) {
            const File *project = game_file(game, join_path(folder_of(file->name), words.items[i]));
            listed |= project && project->name == program->project;
        }
        list_free(&words);
    }
    return listed;
}

static bool choose_program(Port *port, const Programs *programs, const char *name)
{
    int matches = 0, in_solutions = 0;
    const Program *chosen = NULL, *in_solution = NULL;
    bool one_name = true;
    for (const Program *program = programs->items;
         program && program < programs->items + programs->count; program++) {
        if (name ? !answers_to(program, name) : program->is_sample)
            continue;
        one_name &= !chosen || chosen->name == program->name;
        chosen = program;
        matches++;
        if (is_in_solution(&port->game, program) && ++in_solutions)
            in_solution = program;
    }
    if (matches > 1)
        chosen = one_name && in_solutions == 1 ? in_solution : NULL;
    if (chosen) {
        port->program = *chosen;
        return true;
    }
    fail(short_path(port->game.folder), "%s; choose one of these with --program:",
         matches ? "there are several programs"
                 : kept_printf("there is no program called %s", name));
    list_programs(stderr, programs);
    return false;
}

// With links resolved as far as it exists.
static const char *resolved(const char *path)
{
    const char *real = real_path(path);
    if (real)
        return real;
    const char *above = resolved(folder_of(path)), *name = file_name(path);
    if (!*name || is_among(name, ". .."))
        return *name && name[1] ? folder_of(above) : above;
    return kept_printf("%s/%s", above[1] ? above : "", name);
}

static bool is_within(const char *path, const char *folder)
{
    return starts_with(kept_printf("%s/", path), kept_printf("%s/", folder[1] ? folder : ""));
}

static bool take_run_folder(Port *port, const char *given)
{
    const char *game = port->game.folder, *inside = game_folder(&port->game, join_path(".", given));
    const char *real = real_path(inside ? kept_printf("%s/%s", game, inside) : given);
    if (!real)
        real = real_path(kept_printf("%s/%s", game, given));
    if (!inside && (!real || path_kind(real) != PATH_FOLDER))
        return fail(given, "there is no such folder");
    if (!inside && is_within(real, game))
        inside = join_path(".", kept_printf(".%s", real + strlen(game)));
    port->run_folder = inside ? inside : ".";
    port->data_outside = inside ? NULL : real;
    return true;
}

static bool make_port(Port *port, const Request *request)
{
    port->out = resolved(absolute_path(port->out));
    if (request->run_folder && !take_run_folder(port, request->run_folder))
        return false;
    const char *originals[] = {port->game.folder, port->data_outside};
    for (int i = 0; i < COUNT_OF(originals) && originals[i]; i++) {
        if (is_within(port->out, originals[i]) || is_within(originals[i], port->out))
            return fail(
                short_path(port->out),
                "the port must be apart from the game's folder, in which nothing may change");
    }
    if (!port->data_outside)
        choose_run_folder(port);
    const Program *program = &port->program;
    const char *ran_in = port->data_outside
                             ? port->data_outside
                             : resolved(kept_printf("%s/%s", port->game.folder, port->run_folder));
    printf("Porting %s, from %s\n", program->name,
           program->project ? program->project : program->entry);
    if (!request->run_folder)
        printf("Guessing that it ran in %s; --run-folder says otherwise\n", short_path(ran_in));
    if (!request->code_page)
        printf("Guessing code page %d; --code-page says otherwise\n", port->game.code_page);
    if (!port->pads_textures && (port->pads_textures = is_for_direct3d9(port)))
        printf("Guessing that it used HGE's Direct3D 9 fork, so textures are padded; "
               "HGE_PAD_TEXTURES=0 says otherwise\n");
    if ((port->has_debug_heap = was_played_as_debug_build(port)))
        printf("Guessing that it was played as a debug build, so new memory is not zero; "
               "HGE_PORT_DEBUG_HEAP=0 says otherwise\n");
    port->program.settings.is_debug &= !port->game.wants_release;
    fflush(stdout);
    if (!open_output(port, request->force) || !write_project(port) || !write_overlay(port))
        return false;
    if (request->no_build)
        return true;
    return build_port(port) && printf("Play it with %s/run\n", short_path(port->out)) > 0;
}

static int run_port(const Arguments *arguments)
{
    static Port port = {.frame_rate = 500};
    static Request request;
    int status = read_options(arguments, &request, &port);
    if (status >= 0)
        return status;
    if (path_kind(request.game) != PATH_FOLDER)
        return !fail(request.game, "there is no such folder");
    if (!game_open(&port.game, real_path(request.game), request.code_page))
        return EXIT_FAULTS;
    port.game.wants_release = option(arguments, "release");
    for (int i = 0; i < request.libraries.count; i++) {
        if (!game_add_library(&port.game, request.libraries.items[i]))
            return EXIT_FAULTS;
    }
    Programs programs = find_programs(&port.game);
    if (!programs.count)
        return !fail(request.game,
                     "no source here has a WinMain() or main() of a program that includes hge.h");
    if (request.list) {
        list_programs(stdout, &programs);
        return 0;
    }
    if (!choose_program(&port, &programs, request.program))
        return EXIT_USAGE;
    return make_port(&port, &request) ? 0 : EXIT_FAULTS;
}

const Command port_command = {
    .name = "port",
    .summary = "Builds a game that was written for HGE",
    .usage = "GAME_DIR --out DIR\nGAME_DIR --list",
    .details = "Builds a game that was written for HGE, from its untouched sources. DIR gets a "
               "Meson project,\n"
               "and DIR/run plays it. Nothing in GAME_DIR changes: what the game writes goes to "
               "DIR/files.",
    .options = {{"out", "DIR", "where the port goes"},
                {"program", "NAME",
                 "which program, if there are several: its name, project or main source"},
                {"list", NULL, "lists the programs"},
                {"with", "FOLDER", "the sources of a library that the game lacks; may be repeated"},
                {"run-folder", "FOLDER", "where the game ran from, if it is guessed wrongly"},
                {"code-page", "NUMBER",
                 "of its text, such as 936 or 1251, if it is guessed wrongly"},
                {"release", NULL, "reads the project's release settings, not its debug ones"},
                {"fps", "N", "the frame rate if the game sets none; 500 without this"},
                {"pad-textures", NULL,
                 "to powers of two, for a game whose backgrounds look cropped"},
                {"no-tolerance", NULL, "lets the faults that Windows let pass crash the game"},
                {"no-build", NULL, "only writes the project"},
                {"jobs", "N", "compiles that many sources at once"},
                {"force", NULL, "writes over edits to an earlier port"}},
    .run = run_port,
};
