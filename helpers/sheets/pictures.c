#include "helpers/sheets/pictures.h"

#include "helpers/sheets/ase_draw.h"

#include <string.h>

static hgeImage *read_first_frame(Reading *reading, const Node *named_by, const char *filename)
{
    AseFile file;
    hgeImage *image = hge_ase_load(reading, named_by, filename, &file)
                          ? hgeImage_Create(file.width, file.height)
                          : NULL;
    if (image)
        hge_ase_draw(reading, &file, 0, -1, (Canvas){image->pixels, image->width});
    hge_ase_free(&file);
    return image;
}

hgeImage *hge_picture_read(Reading *reading, const Node *named_by, const char *filename)
{
    hgeImage *image = NULL;
    if (is_ase_name(filename))
        image = read_first_frame(reading, named_by, filename);
    else if (hge_need_file(reading, named_by, filename))
        image = hgeImage_Load(filename);
    reading->failed |= !image;
    return image;
}

bool hge_picture_upload(Picture *picture, Picture *old)
{
    const hgeImage *image = picture->image;
    if (!image)
        return true;
    bool fits = old && hgeTexture_IsValid(old->texture) &&
                strcmp(old->filename, picture->filename) == 0 &&
                hgeTexture_GetWidth(old->texture) == image->width &&
                hgeTexture_GetHeight(old->texture) == image->height;
    uint32_t *texels = fits ? hgeTexture_Lock(old->texture, false) : NULL;
    if (texels) {
        memcpy(texels, image->pixels,
               (size_t)image->width * (size_t)image->height * sizeof *texels);
        hgeTexture_Unlock(old->texture);
        picture->texture = old->texture;
        old->texture = HGE_NO_TEXTURE;
    } else if (!(picture->texture = hgeTexture_FromImage(image, NULL)).id) {
        return false;
    }
    hgeImage_Destroy(picture->image);
    picture->image = NULL;
    return true;
}

void hge_picture_free(Picture *picture)
{
    hgeImage_Destroy(picture->image);
    if (hgeTexture_IsValid(picture->texture))
        hgeTexture_Free(picture->texture);
    picture->image = NULL;
    picture->texture = HGE_NO_TEXTURE;
}
