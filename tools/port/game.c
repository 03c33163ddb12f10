// The files of a game, found as Windows would find them.
#include "game.h"

#include "encoding.h"

#include <stdlib.h>
#include <string.h>

bool is_among(const char *word, const char *spaced_words)
{
    size_t length = strlen(word);
    for (const char *at = spaced_words; length && (at = strstr(at, word)); at++) {
        if ((at == spaced_words || at[-1] == ' ') && (!at[length] || at[length] == ' '))
            return true;
    }
    return false;
}

void list_add_once(List *list, const char *item)
{
    if (!list_has(list, item))
        list_add(list, item);
}

void list_add_all(List *list, const List *items)
{
    for (int i = 0; i < items->count; i++)
        list_add_once(list, items->items[i]);
}

bool is_unit(const char *name)
{
    const char *dot = strrchr(name, '.');
    return dot && is_among(lower_case(dot), ".c .cc .cpp .cxx");
}

bool is_code(const char *name)
{
    const char *dot = strrchr(name, '.');
    return is_unit(name) || (dot && is_among(lower_case(dot), ".h .hh .hpp .hxx .inl"));
}

size_t shared_start(const char *first, const char *second)
{
    size_t shared = 0;
    for (size_t i = 0; first[i] && first[i] == second[i]; i++)
        shared = first[i] == '/' ? i + 1 : shared;
    return shared;
}

const char *join_path(const char *folder, const char *path)
{
    if (*path == '/' || *path == '\\' || (*path && path[1] == ':'))
        return NULL;
    Buffer made = {0};
    hge_buffer_add(&made, "", 0);
    bool is_inside = true;
    for (const char *at = kept_printf("%s/%s", folder, path); *at; at += strspn(at, "/\\")) {
        size_t length = strcspn(at, "/\\");
        if (length == 2 && starts_with(at, "..")) {
            is_inside &= made.length > 0;
            const char *slash = strrchr(made.data, '/');
            made.data[made.length = slash ? (size_t)(slash - made.data) : 0] = '\0';
        } else if (length > 1 || (length && *at != '.')) {
            hge_buffer_printf(&made, "%s%.*s", made.length ? "/" : "", (int)length, at);
        }
        at += length;
    }
    const char *joined = is_inside ? keep(made.length ? made.data : ".", NULL) : NULL;
    hge_buffer_free(&made);
    return joined;
}

static File *first_from(const Game *game, const char *key)
{
    int low = 0, high = game->file_count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (strcmp(game->files[middle].key, key) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low < game->file_count ? &game->files[low] : NULL;
}

File *game_file(const Game *game, const char *name)
{
    const char *key = name ? lower_case(name) : "";
    File *file = first_from(game, key);
    // A checkout on this system may have two spellings.
    for (File *other = file;
         name && other && other < game->files + game->file_count && other->key == key; other++)
        file = strcmp(other->name, name) == 0 ? other : file;
    return file && file->key == key ? file : NULL;
}

const char *game_folder(const Game *game, const char *name)
{
    if (!name || strcmp(name, ".") == 0)
        return name;
    const char *start = kept_printf("%s/", lower_case(name));
    const File *file = first_from(game, start);
    return file && starts_with(file->key, start)
               ? kept_printf("%.*s", (int)strlen(name), file->name)
               : NULL;
}

// How many whole parts two paths share at their ends.
static size_t shared_end(const char *first, const char *second)
{
    size_t a = strlen(first), b = strlen(second), parts = 0;
    for (; a && b && first[a - 1] == second[b - 1]; a--, b--)
        parts += first[a - 1] == '/';
    return parts + ((!a || first[a - 1] == '/') && (!b || second[b - 1] == '/'));
}

File *game_search(const Game *game, const char *path, const char *near)
{
    File *best = NULL;
    size_t best_score = 0;
    path = lower_case(path);
    for (File *file = game->files; file && file < game->files + game->file_count; file++) {
        size_t parts = shared_end(file->key, path);
        size_t score =
            parts << 24 | shared_start(file->name, near) << 12 | (~strlen(file->name) & 4095);
        if (parts && score > best_score) {
            best = file;
            best_score = score;
        }
    }
    return best;
}

static Buffer read_decoded(const Game *game, const File *file, bool *is_plain_utf8)
{
    Buffer bytes = {0};
    hge_buffer_add(&bytes, "", 0);
    read_file(file->path, &bytes);
    Buffer text = decode(&bytes, game->code_page, is_plain_utf8);
    hge_buffer_free(&bytes);
    return text;
}

const char *game_text(const Game *game, const File *file)
{
    bool is_plain_utf8;
    Buffer text = read_decoded(game, file, &is_plain_utf8);
    const char *kept = keep(text.data, NULL);
    hge_buffer_free(&text);
    return kept;
}

Source *game_source(const Game *game, File *file)
{
    if (!file->source) {
        bool is_plain_utf8;
        file->source = source_create(read_decoded(game, file, &is_plain_utf8));
        file->source->is_plain_utf8 = is_plain_utf8;
    }
    return file->source;
}

Source *reached_source(const Port *port, int index)
{
    return game_source(&port->game, game_file(&port->game, port->program.reached.items[index]));
}

bool mentions(const Port *port, const char *words)
{
    for (int i = 0; i < port->program.reached.count; i++) {
        for (const Token *token = reached_source(port, i)->tokens; token->kind; token++) {
            if (token->kind == TOKEN_WORD && is_among(token->text, words))
                return true;
        }
    }
    return false;
}

static bool has_beside(const Game *game, const File *file, const char *name)
{
    return game_file(game, join_path(folder_of(file->name), name)) != NULL;
}

// By name alone. The plainer names count only among their fellows.
static bool is_engine(const Game *game, const File *file)
{
    const char *stem = without_extension(file_name(file->key));
    if (!is_code(file->key))
        return false;
    if (is_among(stem, "hgeanim hgecolor hgedistort hgefont hgegui hgeguictrls hgeparticle "
                       "hgepmanager hgerect hgeresource hgesprite hgestrings hgevector hge_impl"))
        return true;
    if (is_among(stem, "demo graphics ini input power random resource sound system timer"))
        return is_unit(file->key) && has_beside(game, file, "hge_impl.h");
    if (is_among(stem, "parser resources"))
        return has_beside(game, file, "hgeresource.cpp");
    return strcmp(file_name(file->key), "hge.h") == 0;
}

static int compare_files(const void *first, const void *second)
{
    const File *a = first, *b = second;
    return a->key != b->key ? strcmp(a->key, b->key) : strcmp(a->name, b->name);
}

static int guess_code_page(const char *folder, const List *names)
{
    CodePageEvidence evidence = {0};
    for (int i = 0; i < names->count; i++) {
        Buffer bytes = {0};
        if (is_code(names->items[i]) &&
            read_file(kept_printf("%s/%s", folder, names->items[i]), &bytes) && bytes.length)
            code_page_gather(&evidence, &bytes);
        hge_buffer_free(&bytes);
    }
    const int code_page = code_page_guess(&evidence);
    hge_buffer_free(&evidence.lines);
    return code_page;
}

static void add_files(Game *game, const char *folder, const List *names, const char *library)
{
    game->files =
        hge_realloc(game->files, (size_t)game->file_count + (size_t)names->count + 1, sizeof(File));
    for (int i = 0; i < names->count; i++) {
        const Buffer bytes = {.data = (char *)names->items[i], .length = strlen(names->items[i])};
        bool is_plain_utf8;
        Buffer decoded = decode(&bytes, game->code_page, &is_plain_utf8);
        const char *name = join_path(library ? library : ".", decoded.data);
        if (name && !strpbrk(name, "\n\t"))
            game->files[game->file_count++] =
                (File){.path = kept_printf("%s/%s", folder, names->items[i]),
                       .name = name,
                       .key = lower_case(name),
                       .is_added = library != NULL};
        hge_buffer_free(&decoded);
    }
    qsort(game->files, (size_t)game->file_count, sizeof(File), compare_files);
    for (int i = 0; i < game->file_count; i++)
        game->files[i].is_engine = is_engine(game, &game->files[i]);
}

bool game_open(Game *game, const char *folder, int code_page)
{
    List names = {0};
    bool listed =
        list_tree(folder, &names) && (code_page || (code_page = guess_code_page(folder, &names)));
    if (listed) {
        *game = (Game){.folder = folder, .code_page = code_page};
        add_files(game, folder, &names, NULL);
    }
    list_free(&names);
    return listed;
}

bool game_add_library(Game *game, const char *folder)
{
    List names = {0};
    bool listed = list_tree(folder, &names);
    if (listed)
        add_files(game, folder, &names, kept_printf("libraries/%s", file_name(folder)));
    list_free(&names);
    return listed;
}
