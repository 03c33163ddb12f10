// hge pack: a folder as a ZIP file that hgeResource_AttachPack() reads.
#include "pack.h"

#include "hge/base/file.h"
#include "host.h"
#include "shaders.h"
#include "shipping.h"
#include "tool.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef HGE_HAS_ZIP
#include <zip.h>

static void show_progress(zip_t *pack, double share, void *unused)
{
    (void)unused;
    int count = (int)zip_get_num_entries(pack, 0);
    progress("Packing", (int)(share * count), count);
}

// Deflating these again gains nothing, and costs time whenever they are loaded.
static bool is_compressed(const char *name)
{
    static const char *const extensions[] = {".png", ".jpg",  ".jpeg", ".ogg",
                                             ".mp3", ".flac", ".zip"};
    bool found = false;
    for (int i = 0; i < COUNT_OF(extensions); i++)
        found |= has_extension(name, extensions[i]);
    return found;
}

// `source` is made from the file at `path`, and may be NULL.
static bool add_entry(zip_t *pack, zip_source_t *source, const char *path, const char *name,
                      const char *password)
{
    zip_int64_t index = source ? zip_file_add(pack, name, source, ZIP_FL_ENC_GUESS) : -1;
    if (index < 0)
        zip_source_free(source);
    return (index >= 0 &&
            zip_set_file_compression(pack, (zip_uint64_t)index,
                                     is_compressed(name) ? ZIP_CM_STORE : ZIP_CM_DEFLATE, 0) == 0 &&
            (!password || zip_file_set_encryption(pack, (zip_uint64_t)index, ZIP_EM_TRAD_PKWARE,
                                                  password) == 0)) ||
           fail(short_path(path), "cannot pack the file: %s", zip_strerror(pack));
}

static bool add_file(zip_t *pack, const char *path, const char *name, PackOptions options)
{
    const char *password = options.password, *compiled_name = kept_printf("%s.compiled", name);
    if (!add_entry(pack, zip_source_file(pack, path, 0, 0), path, name, password))
        return false;
    if (!options.compiles_shaders)
        return true;
    Buffer bytes = {0};
    // libzip reads it only as the pack is closed, and then frees it.
    return compile_if_shader(path, &bytes) &&
           (!bytes.length || add_entry(pack, zip_source_buffer(pack, bytes.data, bytes.length, 1),
                                       path, compiled_name, password));
}

// libzip writes beside the file and renames, so a failure leaves an old pack whole.
bool write_pack(const char *path, const char *folder, const List *names, PackOptions options)
{
    zip_t *pack = zip_open(path, ZIP_CREATE | ZIP_TRUNCATE, NULL);
    if (!pack)
        return fail(short_path(path), "cannot write the file");
    bool written = true;
    for (int i = 0; written && i < names->count; i++)
        written =
            add_file(pack, kept_printf("%s/%s", folder, names->items[i]), names->items[i], options);
    zip_register_progress_callback_with_state(pack, 0.001, show_progress, NULL, NULL);
    written = written && (zip_close(pack) == 0 ||
                          fail(short_path(path), "cannot write the file: %s", zip_strerror(pack)));
    progress_end();
    if (!written)
        zip_discard(pack);
    return written;
}
#else
bool write_pack(const char *path, const char *folder, const List *names, PackOptions options)
{
    (void)folder, (void)names, (void)options;
    return fail(short_path(path), "packs need libzip, and this hge was built without it");
}
#endif

// A game finds files in any letter case, so it could reach only one of two such.
static bool differ_in_more_than_case(const char *folder, const List *names)
{
    bool differ = true;
    for (int i = 0; differ && i < names->count; i++) {
        char *key = hge_path_key(names->items[i]);
        Buffer marked = {0};
        hge_buffer_printf(&marked, "\n%s", key); // like no other kept string
        keep(marked.data, &differ);
        hge_buffer_free(&marked);
        hge_free(key);
        if (!differ)
            fail(short_path(kept_printf("%s/%s", folder, names->items[i])),
                 "another file's name differs from this only in letter case");
    }
    return differ;
}

static int run_pack(const Arguments *arguments)
{
    if (arguments->word_count != 2 || path_kind(arguments->words[0]) == PATH_FOLDER)
        return usage_error("pack needs a file to write, such as data.zip, and then a folder");
    const char *path = absolute_path(arguments->words[0]),
               *folder = absolute_path(arguments->words[1]),
               *password = option(arguments, "password");
    List found = {0}, names = {0};
    bool made =
        may_write(path, option(arguments, "force")) && list_shipped(folder, arguments, &found);
    const char *old_pack = real_path(path);
    for (int i = 0; i < found.count; i++) {
        const char *file = kept_printf("%s/%s", folder, found.items[i]);
        if (!is_compiled_shader(file) && (!old_pack || real_path(file) != old_pack))
            list_add(&names, found.items[i]);
    }
    made = made && (names.count || fail(short_path(folder), "there are no files to pack")) &&
           differ_in_more_than_case(folder, &names) && make_folders(folder_of(path)) &&
           write_pack(path, folder, &names,
                      (PackOptions){password && *password ? password : NULL, true});
    if (made)
        printf("Wrote %s: %d file%s\n", short_path(path), names.count, plural(names.count));
    list_free(&found);
    list_free(&names);
    return made ? 0 : EXIT_FAULTS;
}

const Command pack_command = {
    .name = "pack",
    .summary = "Puts a folder of resources into one file",
    .usage = "OUTPUT.zip FOLDER",
    .details = "Packs what is under FOLDER, for hgeResource_AttachPack(). Hidden files, backups, "
               "source art\n"
               "and links that leave the project are left out, and named. FOLDER/.hgeignore can "
               "change that.",
    .options = {{"password", "TEXT", "lock it as HGE's packs are, which stops only casual looks"},
                SHIPPING_OPTIONS,
                {"force", NULL, "write over the pack"}},
    .run = run_pack,
};
