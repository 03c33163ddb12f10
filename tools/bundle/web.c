// A page, the program as WebAssembly, and the game's files joined into one.
#include "bundle/bundle.h"
#include "bundle/credits.h"
#include "bundle/icon.h"
#include "bundle/parts.h"
#include "embedded.h"
#include "hge/base/hash.h"
#include "host.h"
#include "pack.h"

#include <string.h>

static bool prepare_link(Bundle *bundle, const Arguments *arguments, List *link_arguments)
{
    list_add(link_arguments, kept_printf("--js-library=%s/web/library.js", bundle->kit));
    Buffer settings = {0};
    const bool read = read_file(kept_printf("%s/web/link.txt", bundle->kit), &settings);
    for (char *line = read ? strtok(settings.data, "\n") : NULL; line; line = strtok(NULL, "\n")) {
        if (*line != '#')
            list_add(link_arguments, line);
    }
    hge_buffer_free(&settings);
    return read && choose_parts(bundle, arguments, link_arguments);
}

static bool plan(Bundle *bundle, const Arguments *arguments)
{
    (void)arguments;
    bundle->needs = "a browser with WebAssembly SIMD, and any web server";
    add_credit(bundle, "Emscripten and musl", "MIT", "licenses/Emscripten.txt");
    return plan_file(bundle, bundle->program, "game.js") &&
           plan_file(bundle, kept_printf("%s.wasm", without_extension(bundle->program)),
                     "game.wasm") &&
           plan_file(bundle, kept_printf("%s/web/hge.js", bundle->kit), "hge.js") &&
           plan_file(bundle, kept_printf("%s/licenses/Emscripten.txt", bundle->kit),
                     "licenses/Emscripten.txt");
}

// The version is a hash of all that the page fetches, so that no cache mixes two releases.
static bool write_page(const Bundle *bundle, const char *folder)
{
    Buffer data = {0}, json = {0};
    hge_buffer_printf(&json, "{\"name\": %s, \"files\": [", json_quoted(bundle->name));
    bool written = true;
    for (int i = 0; written && i < bundle->game_files; i++) {
        const size_t start = data.length;
        written = read_file(bundle->from.items[i], &data);
        hge_buffer_printf(&json, "%s\n[%s, %zu]", i ? "," : "", json_quoted(bundle->to.items[i]),
                          data.length - start);
    }
    written =
        written &&
        write_file(kept_printf("%s/game.data", folder), hge_buffer_text(&data), data.length) &&
        read_file(kept_printf("%s/game.wasm", folder), &data);
    hge_buffer_printf(&json, "], \"bytes\": %zu", data.length);
    written = written && read_file(kept_printf("%s/game.js", folder), &data) &&
              read_file(kept_printf("%s/hge.js", folder), &data);
    const char *version =
        kept_printf("%08x", (unsigned)hash_bytes(0, hge_buffer_text(&data), data.length));
    hge_buffer_printf(&json, ", \"version\": \"%s\"}", version);
    const char *page =
        fill_embedded("page.html", (const char *[]){"TITLE", html_escaped(bundle->title), "GAME",
                                                    json.data, "VERSION", version, NULL});
    hge_buffer_free(&data);
    hge_buffer_free(&json);
    return written && write_file(kept_printf("%s/index.html", folder), page, strlen(page));
}

// Hosts of games look for index.html at the top of the archive.
static bool finish(const Bundle *bundle, const char *folder, const char *archive)
{
    List names = {0};
    const bool finished = write_page(bundle, folder) &&
                          write_png_icon(bundle->icon, kept_printf("%s/icon.png", folder)) &&
                          list_tree(folder, &names) &&
                          write_pack(archive, folder, &names, (PackOptions){0});
    list_free(&names);
    return finished;
}

const Target web_target = {.name = "web",
                           .kit_platform = "web",
                           .program_extension = ".js",
                           .program_folder = "",
                           .archive_extension = ".zip",
                           .joins_game_files = true,
                           .prepare_link = prepare_link,
                           .plan = plan,
                           .finish = finish};
