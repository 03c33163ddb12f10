#include "bundle/parts.h"

#include "bundle/contents.h"
#include "hge/base/signatures.h"

#include <string.h>

typedef struct Part {
    const char *name;       // as in meson.build's `stand_ins`
    const char *extensions; // each with a space after it
    bool (*reads)(const void *bytes, size_t size);
    bool is_lgpl; // so it is linked only when it is asked for
} Part;

// hge leaves it to their libraries to know these kinds of file.

static bool is_zip(const void *bytes, size_t size)
{
    return hge_has_mark(bytes, size, 0, "PK\3\4");
}

static bool is_tracker_music(const void *bytes, size_t size)
{
    return hge_has_mark(bytes, size, 0, "IMPM") || hge_has_mark(bytes, size, 0, "MO3") ||
           hge_has_mark(bytes, size, 0, "Extended Module") ||
           hge_has_mark(bytes, size, 44, "SCRM") || hge_has_mark(bytes, size, 1080, "M.K.");
}

static bool is_font(const void *bytes, size_t size)
{
    const char *head = bytes;
    // TrueType has its version, its count of tables, and the first one's name.
    return (size > 12 && memcmp(head, "\0\1\0\0\0", 5) == 0 && head[5] > 4 && head[12] >= 'A') ||
           hge_has_mark(bytes, size, 0, "OTTO") || hge_has_mark(bytes, size, 0, "ttcf") ||
           hge_has_mark(bytes, size, 0, "wOF");
}

// Zero bytes are passed over, for UTF-16.
static bool has_word(const char *text, size_t size, const char *word)
{
    size_t matched = 0;
    for (size_t at = 0; at < size && word[matched]; at++) {
        if (text[at])
            matched = text[at] == word[matched] ? matched + 1 : text[at] == *word;
    }
    return !word[matched];
}

static bool is_svg(const void *bytes, size_t size)
{
    return hge_is_xml(bytes, size) && has_word(bytes, size, "<svg");
}

// A resource script of any name may declare a ready shader, which has no file.
static bool declares_shader(const void *bytes, size_t size)
{
    return has_word(bytes, size, "Shader");
}

static const Part parts[] = {
    {"flac", ".flac ", hge_is_flac, false},
    {"fribidi", "", NULL, true},
    {"gif", ".gif ", hge_is_gif, false},
    {"mp3", "", NULL, true},
    {"opus", ".opus ", hge_is_opus, false},
    {"packs", ".zip ", is_zip, false},
    {"regex", ".world ", NULL, false},
    {"shaders", ".compiled ", declares_shader, false},
    {"svg", ".svg ", is_svg, false},
    {"tracker", ".669 .dbm .far .it .med .mo3 .mod .mptm .mtm .okt .s3m .stm .ult .umx .xm ",
     is_tracker_music, false},
    {"truetype", ".otf .ttc .ttf .woff .woff2 ", is_font, false},
    {"vorbis", "", hge_is_vorbis, false},
    {"webp", ".webp ", hge_is_webp, false},
    {"xlsx", ".xlsx ", NULL, false},
};

static void use(Bundle *bundle, const char *part)
{
    if (!list_has(&bundle->parts, part))
        list_add(&bundle->parts, part);
}

// hge reads a file by its content, whatever it is called.
static bool use_parts_for(Bundle *bundle, const Content *file)
{
    const char *extension = strrchr(file_name(file->name), '.');
    for (const Part *part = parts; part < parts + COUNT_OF(parts); part++) {
        if ((extension && strstr(part->extensions, kept_printf("%s ", lower_case(extension)))) ||
            (part->reads && part->reads(file->head, file->size)))
            use(bundle, part->name);
    }
    if (file->is_locked && has_extension(file->name, ".ogg"))
        use(bundle, "vorbis");
    if (file->is_locked && has_extension(file->name, ".res"))
        use(bundle, "shaders");
    return true;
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
    visit_game_files(bundle, use_parts_for);
    for (const Part *part = parts; part < parts + COUNT_OF(parts); part++) {
        if (!list_has(&bundle->parts, part->name))
            list_add(link_arguments,
                     kept_printf("%s/lib/libhge-without-%s.a", bundle->kit, part->name));
    }
    return true;
}
