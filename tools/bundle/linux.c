#include "bundle/bundle.h"
#include "bundle/compiled.h"
#include "bundle/credits.h"
#include "bundle/kit.h"
#include "bundle/libraries.h"
#include "bundle/stubs.h"
#include "embedded.h"
#include "hge/base/os.h"
#include "host.h"
#include "shaders.h"

#include <stdio.h>
#include <string.h>

#define COMMON_LICENSES "/usr/share/common-licenses/"
#define THAI_DICTIONARY "/usr/share/libthai/thbrk.tri"

// Debian's copyright files point to one copy of each of the long licences.
static bool plan_license(Bundle *bundle, const char *path, const char *package)
{
    Buffer text = {0};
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
    hge_buffer_free(&text);
    return planned;
}

static bool plan_library(Bundle *bundle, const Library *library)
{
    const char *name = library->name, *package = library->package,
               *license = kept_printf("/usr/share/doc/%s/copyright", package ? package : "");
    if (library->is_stub) {
        list_add(&bundle->stubs, library->path);
        add_credit(bundle, kept_printf("%s (empty)", name), "Zlib", HGE_LICENSE);
        return true;
    }
    bool planned = plan_file(bundle, library->path,
                             library->is_spare ? kept_printf("lib/spare/%s/%s", name, name)
                                               : kept_printf("lib/%s", name));
    if (is_in_kit(find_kit("linux"), library->path)) {
        bundle->kit = find_kit("linux");
    } else if (starts_with(name, "libhge.") || starts_with(name, "libhge-")) {
        add_credit(bundle, name, "Zlib", HGE_LICENSE);
    } else if (package && path_kind(license) == PATH_FILE) {
        add_credit(bundle,
                   kept_printf("%s, of %s", name, library->version ? library->version : package),
                   NULL, kept_printf("%s.txt", package));
        planned = planned && plan_license(bundle, license, package);
        // Debian keeps libthai's dictionary in a package of its own.
        if (starts_with(name, "libthai.") && path_kind(THAI_DICTIONARY) == PATH_FILE)
            planned = planned && plan_file(bundle, THAI_DICTIONARY, "bin/thbrk.tri");
    } else {
        add_unknown_credit(bundle, library->path);
    }
    return planned;
}

static bool plan_libraries(Bundle *bundle, const char *program, Libraries *libraries)
{
    bool planned = find_libraries(program, libraries);
    for (int i = 0; planned && i < libraries->count; i++) {
        if (!list_has(&bundle->from, libraries->items[i].path))
            planned = plan_library(bundle, &libraries->items[i]);
    }
    return planned;
}

// Raises `glibc` to the version that the compiler needs.
static bool plan_compiler(Bundle *bundle, int glibc[2])
{
    const char *path = bundle->kit ? kept_printf("%s/lib/" HGE_COMPILER_NAME, bundle->kit)
                                   : shader_compiler_path();
    if (!path || path_kind(path) != PATH_FILE)
        return report_missing_compiler(bundle);
    Libraries libraries = {.glibc = {glibc[0], glibc[1]}};
    bool planned = plan_file(bundle, path, "bin/" HGE_COMPILER_NAME) &&
                   plan_libraries(bundle, path, &libraries);
    memcpy(glibc, libraries.glibc, sizeof libraries.glibc);
    free_libraries(&libraries);
    // Debian has these only as archives, so they are within it.
    static const char *const packages[] = {"glslang-dev", "spirv-tools"};
    for (int i = 0; planned && !bundle->kit && i < COUNT_OF(packages); i++) {
        const char *license = kept_printf("/usr/share/doc/%s/copyright", packages[i]);
        if (path_kind(license) != PATH_FILE) {
            add_unknown_credit(bundle, packages[i]);
            continue;
        }
        add_credit(bundle, kept_printf(HGE_COMPILER_NAME ", with %s", packages[i]), NULL,
                   kept_printf("%s.txt", packages[i]));
        planned = plan_license(bundle, license, packages[i]);
    }
    return planned;
}

static bool prepare_link(Bundle *bundle, const Arguments *arguments, List *link_arguments)
{
    (void)bundle, (void)arguments;
    list_add(link_arguments, "-s");
    return true;
}

static bool plan(Bundle *bundle, const Arguments *arguments)
{
    if (bundle->kit)
        hge_os_set_variable("LD_LIBRARY_PATH", kept_printf("%s/lib", bundle->kit));
    Libraries libraries = {0};
    bool planned =
        plan_file(bundle, bundle->program, kept_printf("bin/%s", file_name(bundle->program))) &&
        plan_libraries(bundle, bundle->program, &libraries) &&
        (!choose_compiler(bundle, arguments) || plan_compiler(bundle, libraries.glibc));
    bundle->platform = kept_printf("linux-%s", libraries.processor);
    bundle->needs = kept_printf("Linux on %s with glibc %d.%d or later", libraries.processor,
                                libraries.glibc[0], libraries.glibc[1]);
    free_libraries(&libraries);
    return planned;
}

static bool finish(const Bundle *bundle, const char *folder, const char *archive)
{
    const char *values[] = {"NAME",  bundle->name,  "PROGRAM", shell_quoted(bundle->name),
                            "NEEDS", bundle->needs, NULL};
    for (int i = 0; i < bundle->stubs.count; i++) {
        const char *original = bundle->stubs.items[i];
        if (!write_stub(original, kept_printf("%s/lib/%s", folder, file_name(original))))
            return false;
    }
    const char *launcher = fill_embedded("launcher.sh", values),
               *readme = fill_embedded("readme.txt", values);
    if (!write_file(kept_printf("%s/README.txt", folder), readme, strlen(readme)) ||
        !write_program(kept_printf("%s/%s", folder, bundle->name), launcher, strlen(launcher)))
        return false;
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
                           archive,
                           "--",
                           file_name(folder),
                           NULL};
    return run_program(words, &(Launch){.folder = folder_of(folder)}) == 0 ||
           fail(file_name(archive), "tar could not write the archive");
}

const Target linux_target = {.name = "linux",
                             .kit_platform = "linux-x86_64",
                             .program_folder = "bin/",
                             .archive_extension = ".tar.gz",
                             .prepare_link = prepare_link,
                             .plan = plan,
                             .finish = finish};
