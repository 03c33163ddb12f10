// PNG, through libpng. SDL_image stands in where that is missing, but it lets libpng print, and
// before 2.8.3 it gets the colours of some images wrong.
#include "hge/image/image.h"

#include "hge/base/bytes.h"
#include "hge/base/error.h"

#include <string.h>

enum {
    SIGNATURE = 8,
    CHUNK_FRAME = 12,
    AT_DEPTH = 24,
    AT_COLOR_TYPE = 25,
    HEADER_END = 33,
    BEST_DEFLATE_RATIO = 1032
};

static bool has_chunk(const ImageFile *file, const char *type)
{
    for (uint64_t at = SIGNATURE; at + CHUNK_FRAME <= file->size;
         at += CHUNK_FRAME + (uint64_t)read_be32(file->bytes + at)) {
        if (memcmp(file->bytes + at + 4, type, 4) == 0)
            return true;
    }
    return false;
}

bool hge_png_is_animated(const ImageFile *file)
{
    return has_chunk(file, "acTL");
}

#ifdef HGE_HAS_PNG
#include <png.h>

typedef struct Reader {
    const ImageFile *file;
    size_t at;
} Reader;

static void read_bytes(png_structp png, png_bytep bytes, size_t size)
{
    Reader *reader = png_get_io_ptr(png);
    if (size > reader->file->size - reader->at) {
        hge_image_is_cut(reader->file);
        png_longjmp(png, 1);
    }
    memcpy(bytes, reader->file->bytes + reader->at, size);
    reader->at += size;
}

static void fail(png_structp png, png_const_charp cause)
{
    const Reader *reader = png_get_error_ptr(png);
    hge_image_is_damaged(reader->file, "PNG", cause);
    png_longjmp(png, 1);
}

// libpng's warnings are about chunks that do not change the pixels.
static void ignore_warning(png_structp png, png_const_charp text)
{
    (void)png, (void)text;
}

static void check_profile(png_structp png, png_infop info)
{
    png_charp name;
    png_bytep profile;
    png_uint_32 size;
    if (png_get_iCCP(png, info, &name, &(int){0}, &profile, &size))
        hge_check_color_profile(((const Reader *)png_get_io_ptr(png))->file, profile, size);
}

static bool read_pixels(png_structp png, png_infop info, hgeImage *image)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    // Text and previews are skipped unread, however large they are.
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_AS_DEFAULT, (png_const_bytep) "iCCP", 1);
    png_set_chunk_malloc_max(png, 0);
    png_read_info(png, info);
    check_profile(png, info);
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_bgr(png);
    png_set_add_alpha(png, 255, PNG_FILLER_AFTER);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    if (png_get_rowbytes(png, info) != (size_t)image->width * sizeof *image->pixels)
        png_error(png, "its header is not its first chunk");
    for (int pass = 0; pass < passes; pass++) {
        for (ptrdiff_t y = 0; y < image->height; y++)
            png_read_row(png, (png_bytep)(image->pixels + y * image->width), NULL);
    }
    return true;
}

static hgeImage *decode(const ImageFile *file, int width, int height)
{
    hgeImage *image = hgeImage_Create(width, height);
    if (!image)
        return NULL;
    Reader reader = {file, 0};
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, &reader, fail, ignore_warning);
    png_infop info = png_create_info_struct(png);
    png_set_read_fn(png, &reader, read_bytes);
    if (!info)
        hge_error_in(file->name, "there is not enough memory for the PNG image");
    if (!info || !read_pixels(png, info, image)) {
        hgeImage_Destroy(image);
        image = NULL;
    }
    png_destroy_read_struct(&png, &info, NULL);
    return image;
}
#else
#include <SDL_image.h>

static hgeImage *decode(const ImageFile *file, int width, int height)
{
    (void)width, (void)height;
    const SDL_version *version = IMG_Linked_Version();
    bool is_faulty =
        SDL_VERSIONNUM(version->major, version->minor, version->patch) < SDL_VERSIONNUM(2, 8, 3);
    if (is_faulty && (file->bytes[AT_COLOR_TYPE] == 0 || file->bytes[AT_DEPTH] == 16) &&
        has_chunk(file, "tRNS"))
        return hge_image_needs(file, "a grey or 16-bit PNG with a transparent colour", "libpng");
    if (!has_chunk(file, "IEND"))
        return hge_image_is_cut(file);
    return hge_decode_with_sdl(file, "PNG", IMG_LoadPNG_RW);
}
#endif

hgeImage *hge_decode_png(const ImageFile *file)
{
    if (file->size < HEADER_END)
        return hge_image_is_cut(file);
    int64_t width = read_be32(file->bytes + 16), height = read_be32(file->bytes + 20);
    if (!hge_check_image_size(file->name, width, height))
        return NULL;
    // A file too small to hold its pixels is refused before their memory is taken.
    if ((int64_t)file->size < width * height * file->bytes[AT_DEPTH] / 8 / BEST_DEFLATE_RATIO)
        return hge_image_is_cut(file);
    return decode(file, (int)width, (int)height);
}
