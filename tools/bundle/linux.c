#include "bundle/bundle.h"
#include "bundle/libraries.h"
#include "embedded.h"
#include "host.h"

#include <stdio.h>
#include <string.h>

#define COMMON_LICENSES "/usr/share/common-licenses/"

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
    bool planned = plan_file(bundle, library->path,
                             library->is_spare ? kept_printf("lib/spare/%s/%s", name, name)
                                               : kept_printf("lib/%s", name));
    if (starts_with(name, "libhge.") || starts_with(name, "libhge-")) {
        hge_buffer_printf(&bundle->credits, "%-28s hge " HGE_PROJECT_VERSION ": " HGE_LICENSE "\n",
                          name);
    } else if (package && path_kind(license) == PATH_FILE) {
        hge_buffer_printf(&bundle->credits, "%-28s %s: licenses/%s.txt\n", name,
                          library->version ? library->version : package, package);
        planned = planned && plan_license(bundle, license, package);
    } else {
        hge_buffer_printf(&bundle->credits, "%s\n", name);
        warn(library->path,
             "no licence was found for this library; add it to licenses/ before you ship");
    }
    return planned;
}

static bool plan(Bundle *bundle, const Arguments *arguments)
{
    (void)arguments;
    Libraries libraries = {0};
    bool planned = find_libraries(bundle->program, &libraries);
    for (int i = 0; planned && i < libraries.count; i++)
        planned = plan_library(bundle, &libraries.items[i]);
    bundle->name = file_name(bundle->program);
    bundle->platform = kept_printf("linux-%s", libraries.processor);
    bundle->needs = kept_printf("Linux on %s with glibc %d.%d or later", libraries.processor,
                                libraries.glibc[0], libraries.glibc[1]);
    free_libraries(&libraries);
    return planned;
}

static bool finish(const Bundle *bundle, const char *folder, const char *archive)
{
    const char *values[] = {"NAME",  bundle->name,  "PROGRAM",   shell_quoted(bundle->name),
                            "NEEDS", bundle->needs, "LIBRARIES", bundle->credits.data,
                            NULL};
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

const Target linux_target = {
    .program_folder = "bin/", .archive_extension = ".tar.gz", .plan = plan, .finish = finish};
