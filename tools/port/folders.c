// The folder that a game ran from is the one from which the most files that it names are found.
#include "game.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum {
    LARGEST_SCRIPT = 1 << 20
};

static bool looks_like_path(const char *text)
{
    const char *dot = strrchr(text, '.');
    return strlen(text) < 260 && !strpbrk(text, "\n<>|?\"") &&
           (strpbrk(text, "/\\") || (dot && dot > text && dot[1] && !strchr(dot, ' ')));
}

static void add_name(List *names, const char *text)
{
    // Of a name that is put together at run time, the folder is still known.
    const char *name = lower_case(text), *hole = strpbrk(name, "%*");
    if (hole)
        name = kept_printf("%s/", folder_of(kept_printf("%.*s", (int)(hole - name), name)));
    if (looks_like_path(name) && name[strspn(name, "./")])
        list_add_once(names, name);
}

static List names_in_sources(const Port *port)
{
    List names = {0};
    for (int i = 0; i < port->program.reached.count; i++) {
        File *file = game_file(&port->game, port->program.reached.items[i]);
        for (const Token *token = game_source(&port->game, file)->tokens; token->kind; token++) {
            const char *quote = strchr(token->text, '"');
            if (token->kind == TOKEN_LITERAL && quote && quote[1])
                add_name(&names, kept_printf("%.*s", (int)strlen(quote) - 2, quote + 1));
        }
    }
    return names;
}

// Resource scripts and the like name files too.
static void add_names_in(const Game *game, const File *file, List *names)
{
    struct stat status;
    Buffer bytes = {0};
    if (stat(file->path, &status) == 0 && status.st_size < LARGEST_SCRIPT &&
        read_file(file->path, &bytes) && bytes.length && strlen(bytes.data) == bytes.length) {
        List words = split_words(game_text(game, file), " \t\n=,;{}");
        for (int i = 0; i < words.count; i++)
            add_name(names, words.items[i]);
        list_free(&words);
    }
    hge_buffer_free(&bytes);
}

static bool resolves(const Game *game, const char *folder, const char *name)
{
    const char *path = join_path(folder, name);
    return game_file(game, path) || game_folder(game, path);
}

static List candidate_folders(const Game *game, const List *names)
{
    List folders = {0};
    list_add(&folders, ".");
    for (int i = 0; i < game->file_count; i++) {
        for (const char *folder = folder_of(game->files[i].name); !list_has(&folders, folder);
             folder = folder_of(folder))
            list_add(&folders, folder);
    }
    // The executable's folder is often not kept, and then names lead up out of nowhere.
    const char *below = "";
    for (int i = 0; i < names->count; i++) {
        if (starts_with(names->items[i], "../") && strlen(below) < strlen("bin/bin"))
            below = starts_with(names->items[i], "../../") ? "bin/bin" : "bin";
    }
    for (int i = 0, count = folders.count; *below && i < count; i++)
        list_add_once(&folders, join_path(folders.items[i], below));
    return folders;
}

// NULL if no name is found anywhere.
static const char *best_folder(const Port *port, const List *folders, const List *names)
{
    const char *best = NULL;
    size_t best_score = 0;
    for (int i = 0; i < folders->count; i++) {
        const char *folder = folders->items[i];
        size_t found = 0;
        for (int name = 0; name < names->count; name++)
            found += resolves(&port->game, folder, names->items[name]);
        size_t score = found << 16 | (size_t)resolves(&port->game, folder, "hge.dll") << 15 |
                       (size_t)(game_folder(&port->game, folder) != NULL) << 14 |
                       shared_start(kept_printf("%s/", folder), port->program.entry);
        if (found && score > best_score) {
            best = folder;
            best_score = score;
        }
    }
    return best;
}

void choose_run_folder(Port *port)
{
    const Game *game = &port->game;
    List names = names_in_sources(port), folders = candidate_folders(game, &names), read = {0},
         left = {0};
    for (int i = 0, count = names.count; i < folders.count; i++) {
        for (int name = 0; name < count; name++) {
            const File *file = game_file(game, join_path(folders.items[i], names.items[name]));
            if (file && !is_code(file->key) && !list_has(&read, file->name)) {
                list_add(&read, file->name);
                add_names_in(game, file, &names);
            }
        }
    }
    if (!port->run_folder)
        port->run_folder = best_folder(port, &folders, &names);
    if (!port->run_folder)
        port->run_folder =
            folder_of(port->program.project ? port->program.project : port->program.entry);
    // From Visual Studio, HGE's names started at the executable and fopen()'s at the project.
    for (int i = 0; i < names.count; i++) {
        if (!resolves(game, port->run_folder, names.items[i]))
            list_add(&left, names.items[i]);
    }
    port->other_folder = best_folder(port, &folders, &left);
    list_free(&names);
    list_free(&folders);
    list_free(&read);
    list_free(&left);
}
