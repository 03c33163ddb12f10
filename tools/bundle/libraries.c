#include "bundle/libraries.h"

#include "bundle/stubs.h"
#include "host.h"
#include "tool.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const never_carried[] = {"ld-linux",
                                            "ld64.",
                                            "libc.so",
                                            "libm.so",
                                            "libmvec.so",
                                            "libdl.so",
                                            "libpthread.so",
                                            "librt.so",
                                            "libresolv.so",
                                            "libutil.so",
                                            "libanl.so",
                                            "libGL.so",
                                            "libGLX",
                                            "libGLES",
                                            "libGLdispatch",
                                            "libEGL",
                                            "libOpenGL",
                                            "libvulkan",
                                            NULL};

// What talks to the machine's display, sound and fonts, or is loaded by its drivers too. An older
// copy of ours in front of the machine's own would break those.
static const char *const shared_with_drivers[] = {
    "libX",          "libxcb",     "libxkbcommon", "libwayland",
    "libdecor",      "libdrm",     "libgbm",       "libasound",
    "libpulse",      "libjack",    "libpipewire",  "libsndio",
    "libsamplerate", "libdbus",    "libudev",      "libfontconfig",
    "libharfbuzz",   "libfribidi", "libglib",      "libgobject",
    "libgmodule",    "libstdc++",  "libgcc_s",     "libz.so",
    "libzstd",       "libexpat",   "libtinfo",     NULL};

static bool is_among(const char *name, const char *const *starts)
{
    while (*starts && !starts_with(name, *starts))
        starts++;
    return *starts;
}

// Gives the program's exit status, and adds what it prints to `lines`, without their indents.
static int ask(const char *const *words, List *lines)
{
    Buffer output = {0}, errors = {0};
    int status =
        run_program(words, &(Launch){.variables = (const char *[]){"LC_ALL=C", "LD_PRELOAD", NULL},
                                     .output = &output,
                                     .errors = &errors});
    for (char *line = strtok(output.data, "\n"); line; line = strtok(NULL, "\n"))
        list_add(lines, line + strspn(line, " \t"));
    hge_buffer_free(&output);
    hge_buffer_free(&errors);
    return status;
}

static void need_glibc(Libraries *libraries, const char *version)
{
    int wanted[2] = {2, 36}; // for GLIBC_ABI_DT_RELR
    char *end;
    if (!starts_with(version, "ABI_DT_RELR")) {
        wanted[0] = (int)strtol(version, &end, 10);
        wanted[1] = *end == '.' ? (int)strtol(end + 1, NULL, 10) : 0;
    }
    int *oldest = libraries->glibc;
    if (wanted[0] > oldest[0] || (wanted[0] == oldest[0] && wanted[1] > oldest[1]))
        memcpy(oldest, wanted, sizeof wanted);
}

static bool read_headers(Libraries *libraries, const char *path, List *needs)
{
    List lines = {0};
    int status = ask((const char *[]){"objdump", "-p", path, NULL}, &lines);
    bool in_references = false;
    for (int i = 0; i < lines.count; i++) {
        const char *line = lines.items[i], *space = strrchr(line, ' '),
                   *last_word = space ? space + 1 : line;
        in_references |= starts_with(line, "Version References");
        if (starts_with(line, "NEEDED"))
            list_add(needs, last_word);
        else if (in_references && starts_with(last_word, "GLIBC_"))
            need_glibc(libraries, last_word + strlen("GLIBC_"));
    }
    list_free(&lines);
    return status == 0 ||
           (status > 0 && fail(short_path(path), "this is not a Linux program or library"));
}

// From a line such as "libz.so.1 => /lib/libz.so.1 (0x7f00)".
static bool add_library(Libraries *libraries, const char *program, const char *line)
{
    const char *arrow = strstr(line, " => "), *address = strrchr(line, '(');
    if (!arrow && *line == '/' && !is_among(file_name(line), never_carried))
        return fail(short_path(program),
                    "it names a library by its full path, which a bundle cannot follow: %s", line);
    if (!arrow)
        return true;
    const char *name = kept_printf("%.*s", (int)(arrow - line), line);
    if (!address || address < arrow + 5)
        return fail(short_path(program),
                    "it needs %s, which cannot be found; set LD_LIBRARY_PATH to its folder", name);
    if (is_among(file_name(name), never_carried))
        return true;
    if (strchr(name, '/'))
        return fail(short_path(program),
                    "it names a library by a path, which a bundle cannot follow: %s", name);
    libraries->items = hge_realloc(libraries->items, (size_t)libraries->count + 1, sizeof(Library));
    libraries->items[libraries->count++] =
        (Library){.name = name, .path = kept_printf("%.*s", (int)(address - arrow - 5), arrow + 4)};
    return true;
}

static void make_spare(Libraries *libraries, Library *library)
{
    library->is_spare = true;
    for (Library *other = libraries->items; other < libraries->items + libraries->count; other++) {
        if (!other->is_spare && list_has(&library->needs, other->name))
            make_spare(libraries, other);
    }
}

// dpkg may know a file under /lib that is really under /usr/lib.
static const char *without_usr(const char *path)
{
    return starts_with(path, "/usr/") ? path + 4 : path;
}

static const char *packaged_path(const Library *library)
{
    const char *real = real_path(library->path);
    return without_usr(real ? real : library->path);
}

static void find_packages(Libraries *libraries)
{
    List words = {0}, owners = {0}, versions = {0};
    list_add(&words, "dpkg-query");
    list_add(&words, "--search");
    for (int i = 0; i < libraries->count; i++) {
        list_add(&words, packaged_path(&libraries->items[i]));
        list_add(&words, kept_printf("/usr%s", packaged_path(&libraries->items[i])));
    }
    if (find_program("dpkg-query")) {
        ask(words.items, &owners);
        ask((const char *[]){"dpkg-query", "--show",
                             "--showformat=${Package} ${source:Package} ${source:Version}\\n",
                             NULL},
            &versions);
    }
    for (Library *library = libraries->items; library < libraries->items + libraries->count;
         library++) {
        const char *path = packaged_path(library);
        for (int i = 0; i < owners.count; i++) {
            const char *line = owners.items[i], *colon = strstr(line, ": ");
            if (colon && !starts_with(line, "diversion") &&
                strcmp(without_usr(colon + 2), path) == 0)
                library->package = kept_printf("%.*s", (int)strcspn(line, ":,"), line);
        }
        const char *start = kept_printf("%s ", library->package ? library->package : "");
        for (int i = 0; i < versions.count; i++) {
            if (starts_with(versions.items[i], start))
                library->version = versions.items[i] + strlen(start);
        }
    }
    list_free(&words);
    list_free(&owners);
    list_free(&versions);
}

bool find_libraries(const char *program, Libraries *libraries)
{
    List needs = {0}, lines = {0}, machine = {0};
    bool found = read_headers(libraries, program, &needs) &&
                 ask((const char *[]){"uname", "-m", NULL}, &machine) == 0;
    libraries->processor = machine.count ? machine.items[0] : "unknown";
    if (found && needs.count && ask((const char *[]){"ldd", program, NULL}, &lines) != 0)
        found = fail(short_path(program), "this is not a program for this machine");
    for (int i = 0; found && i < lines.count; i++)
        found = add_library(libraries, program, lines.items[i]);
    for (int i = 0; found && i < libraries->count; i++) {
        progress("Reading libraries", i, libraries->count);
        found = read_headers(libraries, libraries->items[i].path, &libraries->items[i].needs);
    }
    progress_end();
    if (found)
        choose_stubs(program, &needs, libraries);
    for (int i = 0; i < libraries->count; i++) {
        if (is_among(libraries->items[i].name, shared_with_drivers))
            make_spare(libraries, &libraries->items[i]);
    }
    if (found)
        find_packages(libraries);
    list_free(&needs);
    list_free(&lines);
    list_free(&machine);
    return found;
}

void free_libraries(Libraries *libraries)
{
    for (int i = 0; i < libraries->count; i++)
        list_free(&libraries->items[i].needs);
    free(libraries->items);
    *libraries = (Libraries){0};
}
