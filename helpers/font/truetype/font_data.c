// Font files in memory. They are told apart by their content, as a name may come to mean another
// file when a pack is attached or the file is saved.
#include "helpers/font/truetype/face.h"

#include "hge/base/bytes.h"
#include "hge/base/error.h"

#include FT_TRUETYPE_TABLES_H

enum {
    LARGEST_UNPACKED_MIB = 256,
    WOFF_UNPACKED_SIZE_AT = 16
};

static FT_Library library;
static FontData *all_data;

FT_Library hge_freetype(void)
{
    return library;
}

static void close_library_if_unused(void)
{
    if (all_data)
        return;
    FT_Done_FreeType(library);
    library = NULL;
}

static bool is_woff(const FontData *data)
{
    return data->size >= WOFF_UNPACKED_SIZE_AT + 4 && memcmp(data->bytes, "wOF", 3) == 0;
}

// FreeType unpacks a WOFF for itself, but HarfBuzz needs the plain font too.
static bool unpack_woff(const char *name, FontData *data)
{
    if (read_be32(data->bytes + WOFF_UNPACKED_SIZE_AT) > (uint32_t)LARGEST_UNPACKED_MIB << 20) {
        hge_error_in(name, "unpacked, this font is over the limit of %d MiB", LARGEST_UNPACKED_MIB);
        return false;
    }
    FT_Face packed = NULL;
    FT_ULong size = 0;
    FT_Error error = FT_New_Memory_Face(library, data->bytes, (FT_Long)data->size, 0, &packed);
    error = error ? error : FT_Load_Sfnt_Table(packed, 0, 0, NULL, &size); // 0 is the whole file
    uint8_t *bytes = error ? NULL : hge_alloc(size, 1);
    error = bytes ? FT_Load_Sfnt_Table(packed, 0, 0, bytes, &size) : error;
    if (packed)
        FT_Done_Face(packed);
    if (error == FT_Err_Unimplemented_Feature)
        hge_error_in(name, "this FreeType was built without %s; use the font's .ttf or .otf file",
                     data->bytes[3] == '2' ? "Brotli, which WOFF2 needs"
                                           : "zlib, which WOFF needs");
    else if (error)
        hge_error_in(name, "this WOFF font is damaged");
    hge_free(data->bytes);
    data->bytes = bytes;
    data->size = size;
    return bytes && !error;
}

FontData *hge_font_data_create(const char *name, void *bytes, size_t size)
{
    uint64_t hash = hash_bytes(0, bytes, size);
    for (FontData *data = all_data; data; data = data->next) {
        if (data->hash == hash) {
            hge_free(bytes);
            data->users++;
            return data;
        }
    }
    bool has_library = library || FT_Init_FreeType(&library) == 0;
    if (!has_library)
        hge_error_in(name, "FreeType cannot start");
    FontData made = {bytes, size, hash, 1, all_data};
    FontData *data =
        has_library && (!is_woff(&made) || unpack_woff(name, &made)) ? NEW(FontData) : NULL;
    if (data) {
        *data = made;
        all_data = data;
    } else {
        hge_free(made.bytes);
        close_library_if_unused();
    }
    return data;
}

void hge_font_data_release(FontData *data)
{
    if (!data || --data->users)
        return;
    FontData **link = &all_data;
    while (*link != data)
        link = &(*link)->next;
    *link = data->next;
    hge_free(data->bytes);
    hge_free(data);
    close_library_if_unused();
}
