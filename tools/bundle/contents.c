#include "bundle/contents.h"

#include "hge/base/os.h"
#include "hge/base/signatures.h"

#ifdef HGE_HAS_ZIP
#include <zip.h>
#endif

typedef bool Visit(Bundle *bundle, const Content *file);

static char head[1 << 20];

static bool visit_pack(Bundle *bundle, const char *path, Visit *visit)
{
    bool goes_on = true;
#ifdef HGE_HAS_ZIP
    zip_t *pack = zip_open(path, ZIP_RDONLY, NULL);
    for (zip_int64_t i = 0; pack && goes_on && i < zip_get_num_entries(pack, 0); i++) {
        const char *name = zip_get_name(pack, (zip_uint64_t)i, 0);
        zip_file_t *entry = zip_fopen_index(pack, (zip_uint64_t)i, 0);
        const zip_int64_t size = entry ? zip_fread(entry, head, sizeof head) : 0;
        const Content file = {name ? name : "", NULL, head, size > 0 ? (size_t)size : 0, !entry};
        if (entry)
            zip_fclose(entry);
        goes_on = visit(bundle, &file);
    }
    if (pack)
        zip_discard(pack);
#else
    (void)bundle, (void)path, (void)visit;
#endif
    return goes_on;
}

bool visit_game_files(Bundle *bundle, Visit *visit)
{
    bool goes_on = true;
    for (int i = 0; goes_on && i < bundle->game_files; i++) {
        const char *path = bundle->from.items[i];
        FILE *file = hge_os_open(path, "rb");
        const size_t size = file ? fread(head, 1, sizeof head, file) : 0;
        if (file)
            fclose(file);
        goes_on = visit(bundle, &(Content){bundle->to.items[i], path, head, size, false}) &&
                  (!hge_has_mark(head, size, 0, "PK") || visit_pack(bundle, path, visit));
    }
    return goes_on;
}
