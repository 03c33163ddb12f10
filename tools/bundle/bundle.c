// hge bundle: a folder and an archive that run where hge is not installed.
#include "bundle/bundle.h"

#include "bundle/compiled.h"
#include "bundle/credits.h"
#include "bundle/kit.h"
#include "embedded.h"
#include "host.h"
#include "shaders.h"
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
    for (int i = 0; planned && i < names.count; i++) {
        const char *file = kept_printf("%s/%s", path, names.items[i]);
        planned =
            is_compiled_shader(file) ||
            plan_file(bundle, file,
                      kept_printf("%s%s/%s", bundle->target->program_folder, name, names.items[i]));
    }
    list_free(&names);
    return planned;
}

static bool fill_folder(const Bundle *bundle, const char *folder)
{
    bool filled = true;
    const int first = bundle->target->joins_game_files ? bundle->game_files : 0;
    for (int i = first; filled && i < bundle->to.count; i++) {
        progress("Copying", i, bundle->to.count);
        filled =
            copy_file(bundle->from.items[i], kept_printf("%s/%s", folder, bundle->to.items[i]));
    }
    progress_end();
    const Embedded *license = find_embedded("LICENSE");
    return filled && write_credits(bundle, folder) &&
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

// Those that are named, or else the folder "resources".
static bool plan_game_files(Bundle *bundle, const char *project, const char *output,
                            const Arguments *arguments)
{
    const char *usual = kept_printf("%s/resources", folder_of(bundle->program));
    if (project && path_kind(usual) != PATH_FOLDER)
        usual = kept_printf("%s/resources", project);
    bool planned = true;
    if (arguments->word_count == 1 && path_kind(usual) == PATH_FOLDER)
        planned = plan_resources(bundle, usual, output, arguments);
    else if (arguments->word_count == 1)
        warn(short_path(project ? project : bundle->program),
             "it has no resources folder beside it; name any files that it loads");
    for (int i = 1; planned && i < arguments->word_count; i++)
        planned = plan_resources(bundle, absolute_path(arguments->words[i]), output, arguments);
    bundle->game_files = bundle->to.count;
    return planned && compile_shader_files(bundle);
}

// The icon's name is what the game gives to hge, so it is looked for at the end of the files'
// names.
static const char *find_icon(const Bundle *bundle)
{
    const char *ending = lower_case(kept_printf("/%s", bundle->icon ? bundle->icon : "icon.png"));
    for (int i = 0; i < bundle->game_files; i++) {
        const char *path = lower_case(bundle->from.items[i]);
        if (strlen(path) >= strlen(ending) &&
            strcmp(path + strlen(path) - strlen(ending), ending) == 0)
            return bundle->from.items[i];
    }
    return NULL;
}

static void take_name(Bundle *bundle)
{
    const char *name = file_name(bundle->program);
    bundle->name = bundle->target->program_extension ? without_extension(name) : name;
}

static const char *folder_in(const char *output, const Bundle *bundle)
{
    return kept_printf("%s/%s-%s", output, bundle->name, bundle->platform);
}

static const char *archive_in(const char *output, const Bundle *bundle)
{
    return kept_printf("%s%s", folder_in(output, bundle), bundle->target->archive_extension);
}

static bool may_write_bundle(const Bundle *bundle, const char *output, const Arguments *arguments)
{
    const char *folder = folder_in(output, bundle);
    return may_write(folder, option(arguments, "force")) &&
           may_write(archive_in(output, bundle), option(arguments, "force")) &&
           (path_kind(folder) == PATH_MISSING ||
            path_kind(kept_printf("%s/" HGE_LICENSE, folder)) == PATH_FILE ||
            fail(short_path(folder),
                 "this is not an earlier bundle, so even --force leaves it alone"));
}

static bool build_project(Bundle *bundle, const char *project, const char *output,
                          const Arguments *arguments)
{
    if (!prepare_project(bundle, project, output, option(arguments, "program")))
        return false;
    take_name(bundle);
    bundle->platform = bundle->target->kit_platform;
    if (!may_write_bundle(bundle, output, arguments) ||
        !plan_game_files(bundle, project, output, arguments))
        return false;
    const char *title = option(arguments, "title"), *icon = option(arguments, "icon");
    bundle->title = title ? title : bundle->title;
    bundle->icon = icon ? absolute_path(icon) : find_icon(bundle);
    return link_project(bundle, arguments) &&
           (bundle->target != &web_target || compile_shader_constants(bundle));
}

static bool make_bundle(Bundle *bundle, const Arguments *arguments)
{
    const Target *target = bundle->target;
    const char *output =
        absolute_path(option(arguments, "output") ? option(arguments, "output") : "dist");
    add_credit(bundle, "hge " HGE_PROJECT_VERSION, "Zlib", HGE_LICENSE);
    bundle->scratch = draft_path(kept_printf("%s/shaders", output));
    const bool is_ready = option(arguments, "for")
                              ? build_project(bundle, bundle->program, output, arguments)
                              : plan_game_files(bundle, NULL, output, arguments);
    if (!is_ready || !plan_compiled_shaders(bundle))
        return false;
    if (target->joins_game_files)
        hge_map_free(&bundle->sources); // so they may have the same names as the page's files
    take_name(bundle);
    if (!target->plan(bundle, arguments) || (bundle->kit && !plan_kit_licenses(bundle)) ||
        !may_write_bundle(bundle, output, arguments))
        return false;
    const char *folder = folder_in(output, bundle), *archive = archive_in(output, bundle);
    if (!write_bundle(bundle, folder, archive))
        return false;
    printf("Wrote %s/ and %s\nIt needs %s.\n", short_path(folder), short_path(archive),
           bundle->needs);
    return true;
}

static const Target *target_named(const char *name)
{
#ifndef _WIN32
    if (strcmp(name, "linux") == 0)
        return &linux_target;
#endif
    if (strcmp(name, "windows") == 0)
        return &windows_target;
    return strcmp(name, "web") == 0 ? &web_target : NULL;
}

static const Target *target_of(const char *program)
{
    if (path_kind(program) != PATH_FILE) {
        fail(short_path(program), "%s",
             path_kind(program) == PATH_FOLDER
                 ? "to build a project, add --for linux, --for windows or --for web"
                 : "there is no such program; name the one that you built");
        return NULL;
    }
    const Target *target = target_named(has_extension(program, ".exe") ? "windows" : "linux");
    if (!target)
        fail(short_path(program), "this is no .exe file; a bundle for Linux is made on Linux");
    return target;
}

static int run_bundle(const Arguments *arguments)
{
    const char *system = option(arguments, "for");
    if (arguments->word_count < 1)
        return usage_error("bundle needs a project's folder and --for, or a built game");
    if (system && !target_named(system))
        return usage_error("--for takes linux, windows or web, not '%s'", system);
    Bundle bundle = {.program = absolute_path(arguments->words[0])};
    bundle.target = system ? target_named(system) : target_of(bundle.program);
    report_start(false, false);
    bool made = bundle.target && make_bundle(&bundle, arguments);
    if (bundle.scratch)
        remove_tree(bundle.scratch);
    List *lists[] = {&bundle.from, &bundle.to, &bundle.parts, &bundle.licenses, &bundle.stubs};
    for (int i = 0; i < COUNT_OF(lists); i++)
        list_free(lists[i]);
    hge_map_free(&bundle.sources);
    hge_buffer_free(&bundle.credits);
    hge_buffer_free(&bundle.shaders);
    return made ? 0 : EXIT_FAULTS;
}

const Command bundle_command = {
    .name = "bundle",
    .summary = "Makes a folder and an archive for players on Linux, Windows or the web",
    .usage = "FOLDER --for linux|windows|web [FILE|FOLDER...]\nPROGRAM [FILE|FOLDER...]",
    .details =
        "With --for, builds the Meson project in FOLDER against the kit that ./dev kit has made.\n"
        "Otherwise takes a program that you have built, with the libraries of this machine.\n"
        "The files and folders go beside the program; if none is named, the folder 'resources'\n"
        "does. Folders lose what hge pack would leave out.",
    .options = {{"for", "SYSTEM", "linux, windows or web"},
                {"output", "FOLDER", "where to put them (dist)"},
                {"program", "NAME", "which of the project's programs is the game"},
                {"title", "TEXT", "of the page while it loads, if the source does not show it"},
                {"icon", "FILE", "of the page or the .exe, likewise"},
                {"with", "PART", "add a part that nothing in the game calls for; may be repeated"},
                {"dlls", "FOLDER", "where the DLLs of a Windows program are, if not beside it"},
                SHIPPING_OPTIONS,
                {"force", NULL, "replace an earlier bundle"}},
    .run = run_bundle,
};
