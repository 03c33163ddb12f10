#include "bundle/kit.h"

#include "bundle/compiled.h"
#include "bundle/credits.h"
#include "hge/base/hash.h"
#include "hge/base/os.h"
#include "host.h"

#include <stdio.h>
#include <string.h>

// packaging/kit/make.py puts them in the same place.
const char *find_kit(const char *target_name)
{
    const char *chosen = hge_os_variable("HGE_KITS");
    char *data = hge_os_data_folder();
    const char *kits = chosen && *chosen ? chosen : kept_printf("%s/hge/kits", data ? data : "");
    hge_free(data);
    const char *kit = real_path(kept_printf("%s/%s", kits, target_name));
    return kit && path_kind(kept_printf("%s/libraries.txt", kit)) == PATH_FILE ? kit : NULL;
}

bool is_in_kit(const char *kit, const char *path)
{
    const char *real = kit ? real_path(path) : NULL;
    return real && starts_with(real, kept_printf("%s/", kit));
}

// The answer's parts each end in a zero byte.
static const char *next_part(const Buffer *answer, size_t *at)
{
    const char *part = *at < answer->length ? answer->data + *at : "";
    *at += strlen(part) + 1;
    return *part ? keep(part, NULL) : NULL;
}

bool prepare_project(Bundle *bundle, const char *folder, const char *output, const char *chosen)
{
    const char *name = bundle->target->name;
    if (path_kind(kept_printf("%s/meson.build", folder)) != PATH_FILE)
        return fail(short_path(folder), "--for needs a folder with a meson.build in it");
    bundle->kit = find_kit(name);
    if (!bundle->kit)
        return fail(NULL, "there is no %s kit yet; in hge's own folder, run: ./dev kit %s", name,
                    name);
    const char *inputs = kept_printf("%s\n%s", real_path(folder), bundle->kit);
    bundle->build = kept_printf("%s/.build/%s-%08x", output, name,
                                (unsigned)hash_bytes(0, inputs, strlen(inputs)));
    fprintf(stderr, "Configuring for %s...\n", name);
    Buffer answer = {0};
    const char *words[] = {"python3", "-B",          kept_printf("%s/build_game.py", bundle->kit),
                           folder,    bundle->build, chosen,
                           NULL};
    const bool prepared = run_program(words, &(Launch){.output = &answer}) == 0;
    size_t at = 0;
    bundle->program = next_part(&answer, &at);
    bundle->title = next_part(&answer, &at);
    bundle->icon = next_part(&answer, &at);
    hge_buffer_free(&answer);
    return prepared && bundle->program && bundle->title;
}

// One argument to a line, as compilers read them from a file.
static bool write_arguments(const char *path, const List *arguments)
{
    Buffer text = {0};
    for (int i = 0; i < arguments->count; i++) {
        for (const char *at = arguments->items[i]; *at; at++)
            hge_buffer_printf(&text, "%s%c", strchr(" \t\n\\'\"", *at) ? "\\" : "", *at);
        hge_buffer_add_char(&text, '\n');
    }
    const bool written = write_file(path, hge_buffer_text(&text), text.length);
    hge_buffer_free(&text);
    return written;
}

bool link_project(Bundle *bundle, const Arguments *arguments)
{
    List link = {0};
    Buffer log = {0};
    const char *file = kept_printf("%s/hge-link-arguments", bundle->build);
    // Ninja does not know that the program depends on that file.
    bool linked = bundle->target->prepare_link(bundle, arguments, &link) &&
                  write_arguments(file, &link) && remove_tree(bundle->program);
    if (linked) {
        fprintf(stderr, "Building %s...\n", file_name(bundle->program));
        const char *words[] = {
            "ninja", "-C", bundle->build, "--", bundle->program + strlen(bundle->build) + 1, NULL};
        const char *variables[] = {kept_printf("HGE_LINK_ARGUMENTS=%s", file), NULL};
        linked = run_program(
                     words, &(Launch){.variables = variables, .output = &log, .errors = &log}) == 0;
        if (!linked)
            fail(NULL, "the game does not build for %s:\n%s", bundle->target->name,
                 hge_buffer_text(&log));
    }
    hge_buffer_free(&log);
    list_free(&link);
    return linked;
}

// `parts` has commas between them, and is "-" for a library that every game has.
static bool is_carried(const Bundle *bundle, const char *parts)
{
    bool carried =
        bundle->target == &web_target ? strcmp(parts, "-") == 0 : strcmp(parts, COMPILER_PART) != 0;
    for (int i = 0; i < bundle->parts.count; i++)
        carried |=
            strstr(kept_printf(",%s,", parts), kept_printf(",%s,", bundle->parts.items[i])) != NULL;
    return carried;
}

static bool plan_those_named(Bundle *bundle, const char *folder, const char *start,
                             const char *place)
{
    List names = {0};
    bool planned = list_folder(kept_printf("%s/%s", bundle->kit, folder), &names);
    for (int i = 0; planned && i < names.count; i++) {
        if (starts_with(names.items[i], start))
            planned =
                plan_file(bundle, kept_printf("%s/%s/%s", bundle->kit, folder, names.items[i]),
                          kept_printf("%s%s", place, names.items[i]));
    }
    list_free(&names);
    return planned;
}

bool plan_kit_licenses(Bundle *bundle)
{
    Buffer listing = {0};
    bool planned = read_file(kept_printf("%s/libraries.txt", bundle->kit), &listing) &&
                   plan_those_named(bundle, "share", "thbrk.tri", bundle->target->program_folder);
    char name[64], version[64], license[64], parts[256];
    for (int at = 0, length = 0; planned && sscanf(listing.data + at, "%63s %63s %63s %255s%n",
                                                   name, version, license, parts, &length) == 4;
         at += length) {
        if (!is_carried(bundle, parts))
            continue;
        const char *place = kept_printf("licenses/%s.txt", name);
        add_credit(bundle, kept_printf("%s %s", name, version), license, place);
        planned =
            plan_file(bundle, kept_printf("%s/%s", bundle->kit, place), place) &&
            plan_those_named(bundle, "sources", kept_printf("%s-", name), "licenses/sources/");
    }
    hge_buffer_free(&listing);
    return planned;
}
