// Builds a port, repairing its copies of the sources until the compiler has nothing more to say.
#include "messages.h"
#include "output.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    MOST_ROUNDS = 25
};

// "clang" or "clang++", which may be installed only with its version in its name. NULL if neither.
static const char *find_clang(const char *name)
{
    const char *found = find_program(name);
    for (int version = 40; !found && version >= 10; version--)
        found = find_program(kept_printf("%s-%d", name, version));
    return found;
}

// Where this hge's own pkg-config files are: in its build folder, or installed around it.
static const char *package_path(void)
{
    const char *own = own_path(), *others = getenv("PKG_CONFIG_PATH");
    static const char *const places[] = {"../meson-uninstalled", "../" HGE_LIBDIR "/pkgconfig"};
    for (int i = 0; own && i < COUNT_OF(places); i++) {
        const char *folder = real_path(kept_printf("%s/%s", folder_of(own), places[i]));
        if (folder)
            return others && *others ? kept_printf("%s:%s", folder, others) : folder;
    }
    return others ? others : "";
}

static bool set_up(const Port *port, Buffer *log)
{
    static const char *const needed[] = {"meson", "ninja", "pkg-config"};
    for (int i = 0; i < COUNT_OF(needed); i++) {
        if (!find_program(needed[i]))
            return fail(NULL, "building a port needs %s, which is not installed", needed[i]);
    }
    List variables = {0};
    list_add(&variables, kept_printf("PKG_CONFIG_PATH=%s", package_path()));
    if (!getenv("CXX") && find_clang("clang++") && find_clang("clang")) {
        list_add(&variables, kept_printf("CXX=%s", find_clang("clang++")));
        list_add(&variables, kept_printf("CC=%s", find_clang("clang")));
    } else if (!getenv("CXX")) {
        warn(NULL, "Clang is not installed; other compilers accept much less of Microsoft's C++");
    }
    const char *words[] = {"meson", "setup", "build", "-Db_colorout=never", NULL};
    const Launch launch = {port->out, variables.items, log, log};
    bool ready =
        remove_tree(kept_printf("%s/build", port->out)) && run_program(words, &launch) == 0;
    if (!ready)
        fail(NULL, "Meson could not set the port up:\n%s", log->data ? log->data : "");
    list_free(&variables);
    return ready;
}

bool build_port(Port *port)
{
    Buffer log = {0};
    const char *words[] = {
        "ninja", "-C", "build", "-k0", port->jobs ? kept_printf("-j%d", port->jobs) : NULL, NULL};
    const char *variables[] = {"LC_ALL=C.UTF-8", NULL};
    const Launch launch = {port->out, variables, &log, &log};
    bool going = set_up(port, &log), built = false;
    for (int round = 1; going; round++) {
        if (round == 1)
            printf("Compiling %d source%s\n", port->program.units.count,
                   plural(port->program.units.count));
        else
            printf("Compiling again, with repairs\n");
        fflush(stdout);
        hge_buffer_free(&log);
        built = run_program(words, &launch) == 0;
        hge_buffer_add(&log, "", 0);
        Messages messages = read_messages(port, log.data);
        write_file(kept_printf("%s/build.log", port->out), log.data, log.length);
        going = round < MOST_ROUNDS && repair(port, &messages);
        if (!going && !built)
            explain(port, &messages);
        if (going && !write_project(port))
            going = built = false;
        free(messages.items);
    }
    for (int i = 0; built && i + 1 < port->lost_headers.count; i += 2)
        warn(port->lost_headers.items[i], "there is no header %s, but nothing needed it",
             port->lost_headers.items[i + 1]);
    hge_buffer_free(&log);
    return built;
}
