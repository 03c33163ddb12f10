#include "bundle/stubs.h"

#include "host.h"
#include "tool.h"

#include <stdio.h>
#include <string.h>

static const struct {
    const char *name, *user;
    const char *calls[5]; // by which a game could reach it through that user
} unused[] = {
    {"libfluidsynth.", "libSDL2_mixer", {"Mix_LoadMUS"}},
    {"libtiff.", "libSDL2_image", {" IMG_Load\n", "IMG_Load_RW", "IMG_LoadT", "IMG_LoadAnim"}},
    // Where those two stay: the parts under the GPL are a command line and a compression for faxes.
    {"libreadline.", "libfluidsynth", {NULL}},
    {"libjbig.", "libtiff", {NULL}},
};

static bool list_symbols(const char *path, Buffer *table)
{
    const Launch launch = {.variables = (const char *[]){"LC_ALL=C", NULL}, .output = table};
    return run_program((const char *[]){"objdump", "-T", path, NULL}, &launch) == 0;
}

static bool is_unused(const Library *library, const char *symbols, const List *programs_needs,
                      const Libraries *libraries)
{
    for (int kind = 0; kind < COUNT_OF(unused); kind++) {
        bool is_so = starts_with(library->name, unused[kind].name) &&
                     !list_has(programs_needs, library->name);
        for (const char *const *call = unused[kind].calls; *call; call++)
            is_so &= !strstr(symbols, *call);
        for (int i = 0; i < libraries->count; i++)
            is_so &= !list_has(&libraries->items[i].needs, library->name) ||
                     starts_with(libraries->items[i].name, unused[kind].user);
        if (is_so)
            return true;
    }
    return false;
}

static void reach(const Libraries *libraries, const List *needs, List *reached)
{
    for (const Library *library = libraries->items; library < libraries->items + libraries->count;
         library++) {
        if (!list_has(needs, library->name) || list_has(reached, library->name))
            continue;
        list_add(reached, library->name);
        if (!library->is_stub)
            reach(libraries, &library->needs, reached);
    }
}

void choose_stubs(const char *program, const List *programs_needs, Libraries *libraries)
{
    Buffer symbols = {0};
    List reached = {0};
    if (libraries->count)
        list_symbols(program, &symbols);
    for (int i = 0; i < libraries->count; i++)
        libraries->items[i].is_stub =
            is_unused(&libraries->items[i], hge_buffer_text(&symbols), programs_needs, libraries);
    reach(libraries, programs_needs, &reached);
    int kept = 0;
    for (int i = 0; i < libraries->count; i++) {
        Library *library = &libraries->items[i];
        if (library->is_stub || !list_has(&reached, library->name))
            list_free(&library->needs);
        if (list_has(&reached, library->name))
            libraries->items[kept++] = *library;
    }
    libraries->count = kept;
    hge_buffer_free(&symbols);
    list_free(&reached);
}

// The loader checks each function's version too, so the stub has the original's.
static void describe_functions(char *table, Buffer *source, Buffer *script)
{
    List names = {0}, versions = {0}, seen = {0};
    for (char *line = strtok(table, "\n"); line; line = strtok(NULL, "\n")) {
        const char *text = strstr(line, " DF .text");
        char version[128], name[128];
        if (!text || sscanf(text, " DF .text %*x %127s %127[A-Za-z0-9_]", version, name) != 2 ||
            *version == '(')
            continue;
        hge_buffer_printf(source, "long %s(void) { return 0; }\n", name);
        list_add(&names, name);
        list_add(&versions, version);
    }
    for (int i = 0; i < versions.count; i++) {
        if (list_has(&seen, versions.items[i]) || strcmp(versions.items[i], "Base") == 0)
            continue;
        list_add(&seen, versions.items[i]);
        hge_buffer_printf(script, "%s {\n", versions.items[i]);
        for (int n = i; n < names.count; n++) {
            if (versions.items[n] == versions.items[i])
                hge_buffer_printf(script, "%s;\n", names.items[n]);
        }
        hge_buffer_add_string(script, "};\n");
    }
    hge_buffer_add_string(script, seen.count ? "" : "{ *; };\n");
    list_free(&names);
    list_free(&versions);
    list_free(&seen);
}

bool write_stub(const char *original, const char *path)
{
    Buffer table = {0}, source = {0}, script = {0};
    const char *source_file = kept_printf("%s.c", path), *script_file = kept_printf("%s.map", path);
    bool written = list_symbols(original, &table);
    if (written)
        describe_functions(table.data, &source, &script);
    const char *words[] = {
        "cc",       "-shared",   "-nostdlib", "-s", "-Xlinker",  "--version-script",
        "-Xlinker", script_file, "-o",        path, source_file, NULL};
    written = written && write_file(source_file, hge_buffer_text(&source), source.length) &&
              write_file(script_file, script.data, script.length) &&
              run_program(words, NULL) == 0 && remove_tree(source_file) && remove_tree(script_file);
    hge_buffer_free(&table);
    hge_buffer_free(&source);
    hge_buffer_free(&script);
    return written || fail(file_name(path), "cannot build an empty library to stand in for this");
}
