// What the image formats share. A decoder reports its own failure, and gives NULL.
#pragma once

#include <hge/image.h>

typedef struct ImageFile {
    const char *name;
    const uint8_t *bytes;
    size_t size;
} ImageFile;

// `name` may be NULL.
bool hge_check_image_size(const char *name, int64_t width, int64_t height);

// Reports that the file ends too soon.
hgeImage *hge_image_is_cut(const ImageFile *file);

// For the formats that SDL_image reads. The second frees the surface, or reports that it is NULL.
struct SDL_RWops;
struct SDL_Surface *hge_surface_load(const ImageFile *file,
                                     struct SDL_Surface *(*load)(struct SDL_RWops *));
hgeImage *hge_image_from_surface(const ImageFile *file, const char *type,
                                 struct SDL_Surface *loaded);

hgeImage *hge_decode_png(const ImageFile *file);
hgeImage *hge_decode_bmp(const ImageFile *file);
hgeImage *hge_decode_dib(const ImageFile *file);
hgeImage *hge_decode_jpeg(const ImageFile *file);
hgeImage *hge_decode_tga(const ImageFile *file);
hgeImage *hge_decode_dds(const ImageFile *file);

// The next mip level: each pixel is the average of a square of four.
hgeImage *hge_image_halve(const hgeImage *image);
