#include "bundle/parts.h"

#include "hge/base/os.h"
#include "host.h"

#include <string.h>

#ifdef HGE_HAS_ZIP
#include <zip.h>
#endif

enum {
    HEAD_SIZE = 1084 // a MOD file's mark ends here
};

typedef struct Part {
    const char *name;       // as in meson.build's `stand_ins`
    const char *extensions; // each with a space after it
    struct {
        size_t at;
        const char *text;
    } marks[5];
    bool is_lgpl; // so it is linked only when it is asked for
} Part;

static const Part parts[] = {
    {"flac", ".flac ", {{0, "fLaC"}, {29, "FLAC"}}, false},
    {"fribidi", "", {{0}}, true},
    {"gif", ".gif ", {{0, "GIF8"}}, false},
    {"mp3", "", {{0}}, true},
    {"opus", ".opus ", {{28, "Opus"}}, false},
    {"packs", ".zip ", {{0, "PK\3\4"}}, false},
    {"regex", ".world ", {{0}}, false},
    {"shaders", ".compiled ", {{0}}, false},
    {"svg", ".svg ", {{0, "<svg"}}, false},
    {"tracker",
     ".669 .dbm .far .it .med .mo3 .mod .mptm .mtm .okt .s3m .stm .ult .umx .xm ",
     {{0, "IMPM"}, {0, "Extended Module"}, {0, "MO3"}, {44, "SCRM"}, {1080, "M.K."}},
     false},
    {"truetype", ".otf .ttc .ttf .woff .woff2 ", {{0, "OTTO"}, {0, "ttcf"}, {0, "wOF"}}, false},
    {"vorbis", "", {{29, "vorbis"}}, false},
    {"webp", ".webp ", {{8, "WEBP"}}, false},
    {"xlsx", ".xlsx ", {{0}}, false},
};

// The start of the file that is being looked at, padded with zeros to HEAD_SIZE.
static char head[1 << 20];

static void use(Bundle *bundle, const char *part)
{
    if (!list_has(&bundle->parts, part))
        list_add(&bundle->parts, part);
}

// hge reads a file by its content, whatever it is called.
static void use_parts_for(Bundle *bundle, const char *name)
{
    const char *extension = strrchr(file_name(name), '.');
    for (const Part *part = parts; part < parts + COUNT_OF(parts); part++) {
        bool is_needed =
            extension && strstr(part->extensions, kept_printf("%s ", lower_case(extension)));
        for (int i = 0; i < COUNT_OF(part->marks) && part->marks[i].text; i++)
            is_needed |= memcmp(head + part->marks[i].at, part->marks[i].text,
                                strlen(part->marks[i].text)) == 0;
        if (is_needed)
            use(bundle, part->name);
    }
    if (memcmp(head, "\0\1\0\0\0", 5) == 0 && head[5] > 4 && head[12] >= 'A')
        use(bundle, "truetype"); // its version, its count of tables, and the first one's name
}

// A resource script of any name may declare a ready shader, which has no file.
static void look_in_text(Bundle *bundle, const char *text, size_t size)
{
    static const char word[] = "Shader";
    for (size_t at = 0, matched = 0; at < size; at++) {
        matched =
            text[at] == word[matched] ? matched + 1 : (text[at] ? text[at] == *word : matched);
        if (matched == strlen(word)) { // zero bytes were passed over, for UTF-16
            use(bundle, "shaders");
            return;
        }
    }
}

// Of an entry with a password, only the name is known.
static void look_in_pack(Bundle *bundle, const char *path)
{
#ifdef HGE_HAS_ZIP
    zip_t *pack = zip_open(path, ZIP_RDONLY, NULL);
    for (zip_int64_t i = 0; pack && i < zip_get_num_entries(pack, 0); i++) {
        memset(head, 0, HEAD_SIZE);
        const char *name = zip_get_name(pack, (zip_uint64_t)i, 0);
        zip_file_t *entry = zip_fopen_index(pack, (zip_uint64_t)i, 0);
        if (entry) {
            const zip_int64_t size = zip_fread(entry, head, sizeof head);
            look_in_text(bundle, head, size > 0 ? (size_t)size : 0);
            zip_fclose(entry);
        } else if (name && has_extension(name, ".ogg")) {
            use(bundle, "vorbis");
        } else if (name && has_extension(name, ".res")) {
            use(bundle, "shaders");
        }
        use_parts_for(bundle, name ? name : "");
    }
    if (pack)
        zip_discard(pack);
#else
    (void)bundle, (void)path;
#endif
}

static void look_at(Bundle *bundle, const char *path, const char *name)
{
    memset(head, 0, HEAD_SIZE);
    FILE *file = hge_os_open(path, "rb");
    const size_t size = file ? fread(head, 1, sizeof head, file) : 0;
    if (file)
        fclose(file);
    use_parts_for(bundle, name);
    look_in_text(bundle, head, size);
    if (size && starts_with(head, "PK"))
        look_in_pack(bundle, path);
}

static bool use_asked(Bundle *bundle, const char *name)
{
    Buffer known = {0};
    bool found = false;
    for (const Part *part = parts; part < parts + COUNT_OF(parts); part++) {
        hge_buffer_printf(&known, "%s, ", part->name);
        if (strcmp(name, part->name) == 0 || (part->is_lgpl && strcmp(name, "lgpl") == 0)) {
            use(bundle, part->name);
            found = true;
        }
    }
    if (!found)
        fail(NULL, "--with takes %sor lgpl, not '%s'", known.data, name);
    hge_buffer_free(&known);
    return found;
}

bool choose_parts(Bundle *bundle, const Arguments *arguments, List *link_arguments)
{
    for (int i = 0; i < arguments->names.count; i++) {
        if (strcmp(arguments->names.items[i], "with") == 0 &&
            !use_asked(bundle, arguments->values.items[i]))
            return false;
    }
    for (int i = 0; i < bundle->game_files; i++)
        look_at(bundle, bundle->from.items[i], bundle->to.items[i]);
    for (const Part *part = parts; part < parts + COUNT_OF(parts); part++) {
        if (!list_has(&bundle->parts, part->name))
            list_add(link_arguments,
                     kept_printf("%s/lib/libhge-without-%s.a", bundle->kit, part->name));
    }
    return true;
}
