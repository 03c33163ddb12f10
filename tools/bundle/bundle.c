// hge bundle: a folder and an archive that run where hge is not installed.
#include "bundle/bundle.h"

#include "embedded.h"
#include "host.h"
#include "shipping.h"

#include <stdio.h>
#include <string.h>

bool plan_file(Bundle *bundle, const char *from, const char *to)
{
    const char *other = hge_map_get(&bundle->sources, to);
    if (other)
        return strcmp(other, from) == 0 ||
               fail(short_path(from), "this and %s would have one name in the bundle",
                    short_path(other));
    hge_map_put(&bundle->sources, to, (void *)keep(from, NULL));
    list_add(&bundle->from, from);
    list_add(&bundle->to, to);
    return true;
}

static bool plan_resources(Bundle *bundle, const char *path, const char *output,
                           const Arguments *arguments)
{
    const char *real = real_path(path), *name = file_name(path);
    if (!real)
        return fail(short_path(path), "there is no such file or folder");
    if (path_kind(path) != PATH_FOLDER)
        return plan_file(bundle, path, kept_printf("%s%s", bundle->target->program_folder, name));
    if (strcmp(name, ".") == 0 || strcmp(name, "..") == 0)
        name = file_name(real);
    const char *real_output = real_path(output);
    if (starts_with(kept_printf("%s/", real_output ? real_output : output),
                    kept_printf("%s/", real)))
        return fail(short_path(path),
                    "the bundle would be inside this folder, and so inside itself; see --output");
    List names = {0};
    bool planned = list_shipped(path, arguments, &names);
    for (int i = 0; planned && i < names.count; i++)
        planned =
            plan_file(bundle, kept_printf("%s/%s", path, names.items[i]),
                      kept_printf("%s%s/%s", bundle->target->program_folder, name, names.items[i]));
    list_free(&names);
    return planned;
}

static bool fill_folder(const Bundle *bundle, const char *folder)
{
    bool filled = true;
    for (int i = 0; filled && i < bundle->to.count; i++) {
        progress("Copying", i, bundle->to.count);
        filled =
            copy_file(bundle->from.items[i], kept_printf("%s/%s", folder, bundle->to.items[i]));
    }
    progress_end();
    const Embedded *license = find_embedded("LICENSE");
    return filled &&
           write_file(kept_printf("%s/" HGE_LICENSE, folder), license->data, license->size);
}

// All is made in a draft folder, so that a failure leaves an earlier bundle as it was.
static bool write_bundle(const Bundle *bundle, const char *folder, const char *archive)
{
    const char *draft = draft_path(folder),
               *new_folder = kept_printf("%s/%s", draft, file_name(folder)),
               *new_archive = kept_printf("%s/%s", draft, file_name(archive));
    bool written = fill_folder(bundle, new_folder) &&
                   bundle->target->finish(bundle, new_folder, new_archive) && remove_tree(folder) &&
                   move_path(new_folder, folder) && move_path(new_archive, archive);
    remove_tree(draft);
    return written;
}

static bool make_bundle(Bundle *bundle, const Arguments *arguments)
{
    const Target *target = bundle->target;
    const char *own_place = kept_printf("%s%s", target->program_folder, file_name(bundle->program));
    if (!plan_file(bundle, bundle->program, own_place) || !target->plan(bundle, arguments))
        return false;
    const char *output = absolute_path(option(arguments, "output") ? option(arguments, "output")
                                                                   : "dist"),
               *folder = kept_printf("%s/%s-%s", output, bundle->name, bundle->platform),
               *archive = kept_printf("%s%s", folder, target->archive_extension),
               *beside = kept_printf("%s/resources", folder_of(bundle->program));
    if (!may_write(folder, option(arguments, "force")) ||
        !may_write(archive, option(arguments, "force")))
        return false;
    if (path_kind(folder) != PATH_MISSING &&
        path_kind(kept_printf("%s/" HGE_LICENSE, folder)) != PATH_FILE)
        return fail(short_path(folder),
                    "this is not an earlier bundle, so even --force leaves it alone");

    bool planned = true;
    if (arguments->word_count == 1 && path_kind(beside) == PATH_FOLDER)
        planned = plan_resources(bundle, beside, output, arguments);
    else if (arguments->word_count == 1)
        warn(short_path(bundle->program),
             "it has no resources folder beside it; name any files that it loads");
    for (int i = 1; planned && i < arguments->word_count; i++)
        planned = plan_resources(bundle, absolute_path(arguments->words[i]), output, arguments);
    if (!planned || !write_bundle(bundle, folder, archive))
        return false;
    printf("Wrote %s/ and %s\nIt needs %s.\n", short_path(folder), short_path(archive),
           bundle->needs);
    return true;
}

static const Target *target_of(const char *program)
{
    if (path_kind(program) != PATH_FILE) {
        fail(short_path(program), "there is no such program; name the one that you built");
        return NULL;
    }
    if (has_extension(program, ".exe"))
        return &windows_target;
#ifdef _WIN32
    fail(short_path(program), "this is no .exe file; a bundle for Linux is made on Linux");
    return NULL;
#else
    return &linux_target;
#endif
}

static int run_bundle(const Arguments *arguments)
{
    if (arguments->word_count < 1)
        return usage_error("bundle needs a built game, such as build/game");
    Bundle bundle = {.program = absolute_path(arguments->words[0])};
    bundle.target = target_of(bundle.program);
    hge_buffer_add(&bundle.credits, "", 0);
    bool made = bundle.target && make_bundle(&bundle, arguments);
    list_free(&bundle.from);
    list_free(&bundle.to);
    hge_map_free(&bundle.sources);
    hge_buffer_free(&bundle.credits);
    return made ? 0 : EXIT_FAULTS;
}

const Command bundle_command = {
    .name = "bundle",
    .summary = "Makes a folder and an archive that run where hge is not installed",
    .usage = "PROGRAM [FILE|FOLDER...]",
    .details =
        "Gathers a built game, its libraries and their licences. The files and folders go beside\n"
        "the program; if none is named, the folder 'resources' that is beside it now does.\n"
        "Folders lose what hge pack would leave out.\n"
        "A program whose name ends in .exe is bundled for Windows.",
    .options = {{"output", "FOLDER", "where to put them (dist)"},
                {"dlls", "FOLDER", "where the DLLs of a Windows program are, if not beside it"},
                SHIPPING_OPTIONS,
                {"force", NULL, "replace an earlier bundle"}},
    .run = run_bundle,
};
