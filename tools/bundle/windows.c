#include "bundle/bundle.h"
#include "bundle/compiled.h"
#include "bundle/credits.h"
#include "bundle/dlls.h"
#include "bundle/icon.h"
#include "bundle/kit.h"
#include "host.h"
#include "pack.h"

#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#define SEARCH_VARIABLE "PATH"
#else
#define SEARCH_VARIABLE "WINEPATH"
#endif

typedef struct Search {
    List folders;
    List seen; // names in lower case
    const char *processor;
} Search;

static void list_folders(const Bundle *bundle, const char *chosen, List *folders)
{
    list_add(folders, folder_of(bundle->program));
    if (chosen)
        list_add(folders, absolute_path(chosen));
    for (const char *at = getenv(SEARCH_VARIABLE); at && *at;) {
        int length = (int)strcspn(at, ";");
        if (length)
            list_add(folders, absolute_path(kept_printf("%.*s", length, at)));
        at += length + (at[length] == ';');
    }
    if (find_kit("windows"))
        list_add(folders, kept_printf("%s/bin", find_kit("windows")));
}

// In any letter case, as Windows would.
static const char *find_dll(const Search *search, const char *name)
{
    const char *found = NULL;
    for (int i = 0; !found && i < search->folders.count; i++) {
        List names = {0};
        if (path_kind(search->folders.items[i]) == PATH_FOLDER)
            list_folder(search->folders.items[i], &names);
        for (int n = 0; n < names.count; n++) {
            if (lower_case(names.items[n]) == lower_case(name))
                found = kept_printf("%s/%s", search->folders.items[i], names.items[n]);
        }
        list_free(&names);
    }
    return found;
}

// The first line of a licence's file names the library's source.
static bool plan_license(Bundle *bundle, const char *dll)
{
    const char *name = file_name(dll), *place = kept_printf("licenses/%s.txt", name),
               *license = kept_printf("%s/../share/%s", folder_of(dll), place);
    if (is_in_kit(find_kit("windows"), dll)) {
        bundle->kit = find_kit("windows");
        return true;
    }
    if (starts_with(name, "libhge-")) {
        add_credit(bundle, name, "Zlib", HGE_LICENSE);
        return true;
    }
    if (path_kind(license) != PATH_FILE) {
        add_unknown_credit(bundle, dll);
        return true;
    }
    Buffer text = {0};
    bool planned = read_file(license, &text) && plan_file(bundle, license, place);
    if (planned)
        add_credit(bundle,
                   kept_printf("%s, of %.*s", name, (int)strcspn(text.data, "\r\n"), text.data),
                   NULL, place);
    hge_buffer_free(&text);
    return planned;
}

static bool plan_imports(Bundle *bundle, Search *search, const char *path)
{
    List names = {0};
    const char *processor = NULL;
    bool planned = read_imports(path, &names, &processor);
    search->processor = search->processor ? search->processor : processor;
    if (planned && strcmp(processor, search->processor) != 0)
        planned = fail(short_path(path), "this is for %s, but the program is for %s", processor,
                       search->processor);
    for (int i = 0; planned && i < names.count; i++) {
        const char *name = names.items[i];
        if (is_system_dll(name) || list_has(&search->seen, lower_case(name)))
            continue;
        list_add(&search->seen, lower_case(name));
        const char *dll = find_dll(search, name);
        planned =
            dll ? plan_file(bundle, dll, file_name(dll)) && plan_license(bundle, dll) &&
                      plan_imports(bundle, search, dll)
                : fail(short_path(path),
                       "it needs %s, which cannot be found; name its folder with --dlls", name);
    }
    list_free(&names);
    return planned;
}

static bool plan_compiler(Bundle *bundle, Search *search)
{
    const char *dll = find_dll(search, "libhge-glsl.dll");
    if (!dll)
        return report_missing_compiler(bundle);
    return plan_file(bundle, dll, file_name(dll)) && plan_license(bundle, dll) &&
           plan_imports(bundle, search, dll);
}

// Gives the program its icon, and no console window.
static bool prepare_link(Bundle *bundle, const Arguments *arguments, List *link_arguments)
{
    (void)arguments;
    static const char script[] = "1 ICON \"hge-icon.ico\"\n";
    list_add(link_arguments, "hge-icon.o");
    list_add(link_arguments, "-s");
    list_add(link_arguments, "-mwindows");
    const char *words[] = {"x86_64-w64-mingw32-windres", "--preprocessor=cat", "hge-icon.rc",
                           "hge-icon.o", NULL};
    return write_windows_icon(bundle->icon, kept_printf("%s/hge-icon.ico", bundle->build)) &&
           write_file(kept_printf("%s/hge-icon.rc", bundle->build), script, strlen(script)) &&
           run_program(words, &(Launch){.folder = bundle->build}) == 0;
}

static bool plan(Bundle *bundle, const Arguments *arguments)
{
    Search search = {0};
    list_folders(bundle, option(arguments, "dlls"), &search.folders);
    bool planned = plan_file(bundle, bundle->program, file_name(bundle->program)) &&
                   plan_imports(bundle, &search, bundle->program) &&
                   (!choose_compiler(bundle, arguments) || plan_compiler(bundle, &search));
    list_free(&search.folders);
    list_free(&search.seen);
    if (!planned)
        return false;
    bundle->platform = kept_printf("windows-%s", search.processor);
    bundle->needs = kept_printf("Windows on %s", search.processor);
    return true;
}

// An archive with such names would not unpack whole.
static bool check_names(const Bundle *bundle)
{
    Map seen = {0};
    bool good = true;
    for (int i = 0; good && i < bundle->to.count; i++) {
        const char *name = bundle->to.items[i], *from = short_path(bundle->from.items[i]);
        if (strpbrk(name, "\\:*?\"<>|"))
            good = fail(from, "a name on Windows can have none of \\ : * ? \" < > |");
        else if (hge_map_get(&seen, lower_case(name)))
            good = fail(from, "this and another file differ only in letter case, which Windows "
                              "cannot keep apart");
        hge_map_put(&seen, lower_case(name), &seen);
    }
    hge_map_free(&seen);
    return good;
}

static bool finish(const Bundle *bundle, const char *folder, const char *archive)
{
    List names = {0};
    const char *top = file_name(folder);
    for (int i = 0; i < bundle->to.count; i++)
        list_add(&names, kept_printf("%s/%s", top, bundle->to.items[i]));
    if (!hge_map_get(&bundle->sources, HGE_LICENSE))
        list_add(&names, kept_printf("%s/" HGE_LICENSE, top));
    if (!hge_map_get(&bundle->sources, LICENSE_LIST))
        list_add(&names, kept_printf("%s/" LICENSE_LIST, top));
    list_sort(&names);
    const bool finished =
        check_names(bundle) && write_pack(archive, folder_of(folder), &names, (PackOptions){0});
    list_free(&names);
    return finished;
}

const Target windows_target = {.name = "windows",
                               .kit_platform = "windows-x86_64",
                               .program_extension = ".exe",
                               .program_folder = "",
                               .archive_extension = ".zip",
                               .prepare_link = prepare_link,
                               .plan = plan,
                               .finish = finish};
