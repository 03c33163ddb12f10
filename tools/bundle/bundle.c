// hge bundle: a folder and an archive that run where hge is not installed.
#include "bundle/libraries.h"
#include "embedded.h"
#include "host.h"
#include "tool.h"

#include <stdio.h>
#include <string.h>

#define COMMON_LICENSES "/usr/share/common-licenses/"

typedef struct Bundle {
    const char *program, *name;
    Libraries libraries;
    List from, to; // files to copy, and their places in the bundle
    Text credits;
} Bundle;

static bool plan_file(Bundle *bundle, const char *from, const char *to)
{
    for (int i = 0; i < bundle->to.count; i++) {
        if (bundle->to.items[i] == to)
            return bundle->from.items[i] == from ||
                   fail(short_path(from), "this and %s would have one name in the bundle",
                        short_path(bundle->from.items[i]));
    }
    list_add(&bundle->from, from);
    list_add(&bundle->to, to);
    return true;
}

static bool plan_resources(Bundle *bundle, const char *path, const char *output)
{
    const char *real = real_path(path), *name = file_name(path);
    if (!real)
        return fail(short_path(path), "there is no such file or folder");
    if (path_kind(path) != PATH_FOLDER)
        return plan_file(bundle, path, kept_printf("bin/%s", name));
    if (strcmp(name, ".") == 0 || strcmp(name, "..") == 0)
        name = file_name(real);
    const char *real_output = real_path(output);
    if (starts_with(kept_printf("%s/", real_output ? real_output : output),
                    kept_printf("%s/", real)))
        return fail(short_path(path),
                    "the bundle would be inside this folder, and so inside itself; see --output");
    List names = {0};
    bool planned = list_tree(path, &names);
    for (int i = 0; planned && i < names.count; i++)
        planned = plan_file(bundle, kept_printf("%s/%s", path, names.items[i]),
                            kept_printf("bin/%s/%s", name, names.items[i]));
    list_free(&names);
    return planned;
}

// Debian's copyright files point to one copy of each of the long licences.
static bool plan_license(Bundle *bundle, const char *path, const char *package)
{
    Text text = {0};
    bool planned =
        read_file(path, &text) && plan_file(bundle, path, kept_printf("licenses/%s.txt", package));
    for (const char *at = text.data; planned && (at = strstr(at, COMMON_LICENSES));) {
        at += strlen(COMMON_LICENSES);
        int length = (int)strcspn(at, " \t\n/'\"`,;)>\xE2");
        const char *name = kept_printf("%.*s", length - (length && at[length - 1] == '.'), at),
                   *common = kept_printf(COMMON_LICENSES "%s", name);
        if (path_kind(common) == PATH_FILE)
            planned = plan_file(bundle, common, kept_printf("licenses/common-licenses/%s", name));
    }
    text_free(&text);
    return planned;
}

static bool plan_library(Bundle *bundle, const Library *library)
{
    const char *name = library->name, *package = library->package,
               *license = kept_printf("/usr/share/doc/%s/copyright", package ? package : "");
    bool planned = plan_file(bundle, library->path,
                             library->is_spare ? kept_printf("lib/spare/%s/%s", name, name)
                                               : kept_printf("lib/%s", name));
    if (starts_with(name, "libhge.") || starts_with(name, "libhge-")) {
        text_printf(&bundle->credits, "%-28s hge " HGE_PROJECT_VERSION ": licenses/hge.txt\n",
                    name);
    } else if (package && path_kind(license) == PATH_FILE) {
        text_printf(&bundle->credits, "%-28s %s: licenses/%s.txt\n", name,
                    library->version ? library->version : package, package);
        planned = planned && plan_license(bundle, license, package);
    } else {
        text_printf(&bundle->credits, "%s\n", name);
        warn(library->path,
             "no licence was found for this library; add it to licenses/ before you ship");
    }
    return planned;
}

static const char *glibc_of(const Bundle *bundle)
{
    return kept_printf("%d.%d", bundle->libraries.glibc[0], bundle->libraries.glibc[1]);
}

static bool fill_folder(const Bundle *bundle, const char *folder)
{
    bool filled = make_folders(kept_printf("%s/lib/spare", folder));
    for (int i = 0; filled && i < bundle->to.count; i++) {
        progress("Copying", i, bundle->to.count);
        filled =
            copy_file(bundle->from.items[i], kept_printf("%s/%s", folder, bundle->to.items[i]));
    }
    progress_end();
    const char *values[] = {"NAME",      bundle->name,
                            "PROGRAM",   shell_quoted(bundle->name),
                            "PROCESSOR", bundle->libraries.processor,
                            "GLIBC",     glibc_of(bundle),
                            "LIBRARIES", bundle->credits.data ? bundle->credits.data : "",
                            NULL};
    const char *launcher = fill_embedded("launcher.sh", values),
               *readme = fill_embedded("readme.txt", values);
    const Embedded *license = find_embedded("LICENSE");
    return filled &&
           write_file(kept_printf("%s/licenses/hge.txt", folder), license->data, license->size) &&
           write_file(kept_printf("%s/README.txt", folder), readme, strlen(readme)) &&
           write_program(kept_printf("%s/%s", folder, bundle->name), launcher, strlen(launcher));
}

// All is made in a draft folder, so that a failure leaves an earlier bundle as it was.
static bool write_bundle(const Bundle *bundle, const char *folder, const char *archive)
{
    const char *draft = draft_path(folder), *name = file_name(folder),
               *new_folder = kept_printf("%s/%s", draft, name),
               *new_archive = kept_printf("%s.tar.gz", new_folder);
    bool written = fill_folder(bundle, new_folder);
    if (written) {
        fprintf(stderr, "Compressing %d files...\n", bundle->to.count);
        const char *words[] = {"tar",
                               "--create",
                               "--gzip",
                               "--owner=0",
                               "--group=0",
                               "--numeric-owner",
                               "--mode=go+rX,go-w",
                               "--no-unquote",
                               "--file",
                               new_archive,
                               "--",
                               name,
                               NULL};
        written = run_program(words, &(Launch){.folder = draft}) == 0 ||
                  fail(short_path(archive), "tar could not write the archive");
    }
    written = written && remove_tree(folder) && move_path(new_folder, folder) &&
              move_path(new_archive, archive);
    remove_tree(draft);
    return written;
}

static bool make_bundle(Bundle *bundle, const Arguments *arguments)
{
    if (path_kind(bundle->program) != PATH_FILE)
        return fail(short_path(bundle->program),
                    "there is no such program; name the one that you built");
    if (!find_libraries(bundle->program, &bundle->libraries))
        return false;
    const char *output = absolute_path(option(arguments, "output") ? option(arguments, "output")
                                                                   : "dist"),
               *folder =
                   kept_printf("%s/%s-linux-%s", output, bundle->name, bundle->libraries.processor),
               *archive = kept_printf("%s.tar.gz", folder),
               *beside = kept_printf("%s/resources", folder_of(bundle->program));
    if (!may_write(folder, option(arguments, "force")) ||
        !may_write(archive, option(arguments, "force")))
        return false;
    if (path_kind(folder) != PATH_MISSING &&
        path_kind(kept_printf("%s/lib/spare", folder)) != PATH_FOLDER)
        return fail(short_path(folder),
                    "this is not an earlier bundle, so even --force leaves it alone");

    bool planned = plan_file(bundle, bundle->program, kept_printf("bin/%s", bundle->name));
    if (arguments->word_count == 1 && path_kind(beside) == PATH_FOLDER)
        planned = planned && plan_resources(bundle, beside, output);
    else if (arguments->word_count == 1)
        warn(short_path(bundle->program),
             "it has no resources folder beside it; name any files that it loads");
    for (int i = 1; planned && i < arguments->word_count; i++)
        planned = plan_resources(bundle, absolute_path(arguments->words[i]), output);
    for (int i = 0; planned && i < bundle->libraries.count; i++)
        planned = plan_library(bundle, &bundle->libraries.items[i]);
    if (!planned || !write_bundle(bundle, folder, archive))
        return false;
    printf("Wrote %s/ and %s\nIt needs Linux on %s with glibc %s or later.\n", short_path(folder),
           short_path(archive), bundle->libraries.processor, glibc_of(bundle));
    return true;
}

static int run_bundle(const Arguments *arguments)
{
    if (arguments->word_count < 1)
        return usage_error("bundle needs a built game, such as build/game");
    Bundle bundle = {.program = absolute_path(arguments->words[0])};
    bundle.name = file_name(bundle.program);
    bool made = make_bundle(&bundle, arguments);
    free_libraries(&bundle.libraries);
    list_free(&bundle.from);
    list_free(&bundle.to);
    text_free(&bundle.credits);
    return made ? 0 : EXIT_FAULTS;
}

const Command bundle_command = {
    .name = "bundle",
    .summary = "Makes a folder and an archive that run where hge is not installed",
    .usage = "PROGRAM [FILE|FOLDER...]",
    .details =
        "Gathers a built game, its libraries and their licences. The files and folders go beside\n"
        "the program; if none is named, the folder 'resources' that is beside it now does.",
    .options = {{"output", "FOLDER", "where to put them (dist)"},
                {"force", NULL, "replace an earlier bundle"}},
    .run = run_bundle,
};
