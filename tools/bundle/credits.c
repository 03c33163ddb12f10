#include "bundle/credits.h"

#include "embedded.h"
#include "host.h"

#include <string.h>

void add_credit(Bundle *bundle, const char *what, const char *license, const char *place)
{
    hge_buffer_printf(&bundle->credits, "%-30s %-14s %s\n", what, license ? license : "see",
                      file_name(place));
    list_add(&bundle->licenses, license ? license : "");
}

void add_unknown_credit(Bundle *bundle, const char *path)
{
    hge_buffer_printf(&bundle->credits, "%s\n", file_name(path));
    warn(short_path(path),
         "no licence was found for this library; add it to licenses/ before you ship");
}

bool write_credits(const Bundle *bundle, const char *folder)
{
    const bool has_lgpl = list_has(&bundle->licenses, "LGPL-2.1"),
               is_linked_in = bundle->target == &web_target;
    Buffer asks = {0};
    if (list_has(&bundle->licenses, "FTL"))
        hge_buffer_add_string(&asks, "- FTL: credit FreeType. This game uses FreeType, which is "
                                     "copyright The FreeType\n  Project (freetype.org).\n");
    if (has_lgpl)
        hge_buffer_add_string(&asks, "- LGPL: pass the library's source on. It is in sources/. Do "
                                     "not forbid players to replace\n  the library, or to reverse "
                                     "engineer the game in order to do so.\n");
    if (has_lgpl)
        hge_buffer_add_string(&asks, is_linked_in
                                         ? "  It is linked into game.wasm, so also offer the "
                                           "game's object files or its source.\n"
                                         : "  Each is a file of its own, which can be replaced.\n");
    if (list_has(&bundle->licenses, ""))
        hge_buffer_add_string(&asks, "- Some of those marked \"see\" are under the LGPL. Each is a "
                                     "file of its own, which can be\n  replaced. Offer players the "
                                     "source of the package and version that is listed.\n");
    const char *text =
        fill_embedded("credits.txt", (const char *[]){"NAME", bundle->name, "LIBRARIES",
                                                      hge_buffer_text(&bundle->credits), "ASKS",
                                                      hge_buffer_text(&asks), NULL});
    hge_buffer_free(&asks);
    return write_file(kept_printf("%s/" LICENSE_LIST, folder), text, strlen(text));
}
