// The sheet that an animated image is decoded into.
#include "hge/image/image.h"

#include "hge/base/common.h"
#include "hge/base/error.h"
#include "hge/base/memory.h"

#include <math.h>
#include <string.h>

enum {
    MOST_FRAMES = 65536
};

static hgeImageFrames *wrap(hgeImageFrames model)
{
    hgeImageFrames *frames = hge_alloc(1, sizeof *frames + (size_t)model.count * sizeof(float));
    if (!frames) {
        hgeImage_Destroy(model.sheet);
        return NULL;
    }
    *frames = model;
    frames->seconds = (float *)(frames + 1);
    return frames;
}

hgeImageFrames *hge_frames_create(const ImageFile *file, int width, int height, int count)
{
    if (!hge_check_image_size(file->name, width, height))
        return NULL;
    int most_columns = HGE_MAX_IMAGE_SIDE / width, most_rows = HGE_MAX_IMAGE_SIDE / height;
    int most = min_int(most_columns * most_rows, MOST_FRAMES);
    if (count > most) {
        hge_error_in(file->name,
                     "its %d frames of %dx%d are over the limit of %d, as they share one sheet of "
                     "at most %d pixels a side",
                     count, width, height, most, HGE_MAX_IMAGE_SIDE);
        return NULL;
    }
    // Close to a square, which any GPU can hold.
    int columns = clamp_int((int)ceil(sqrt((double)count * height / width)),
                            (count + most_rows - 1) / most_rows, min_int(count, most_columns));
    int rows = (count + columns - 1) / columns;
    hgeImage *sheet = hgeImage_Create(columns * width, rows * height);
    return sheet ? wrap((hgeImageFrames){sheet, width, height, count, columns, NULL, 1}) : NULL;
}

hgeImageFrames *hge_frames_from_still(hgeImage *image)
{
    return wrap((hgeImageFrames){image, image->width, image->height, 1, 1, NULL, 1});
}

void hge_frames_set(hgeImageFrames *frames, int index, const uint32_t *pixels, int milliseconds)
{
    // Browsers show a frame of 10 ms or less for 100, and artists judge their work there.
    frames->seconds[index] = (float)(milliseconds > 10 ? milliseconds : 100) / 1000;
    ptrdiff_t width = frames->width, pitch = frames->sheet->width;
    uint32_t *corner = frames->sheet->pixels + index / frames->columns * pitch * frames->height +
                       index % frames->columns * width;
    for (ptrdiff_t y = 0; y < frames->height; y++)
        memcpy(corner + y * pitch, pixels + y * width, (size_t)width * sizeof *pixels);
}

void hgeImageFrames_Destroy(hgeImageFrames *frames)
{
    if (frames)
        hgeImage_Destroy(frames->sheet);
    hge_free(frames);
}
