// A sheet from an .aseprite file.
#include "helpers/sheets/readers.h"

#include "helpers/sheets/ase_draw.h"
#include "hge/base/common.h"

#include <string.h>

// Linked cels share their data, so comparing addresses finds the frames that hold a pose.
static bool are_twins(const AseFile *file, const AseFrame *a, const AseFrame *b)
{
    bool alike = a->cel_count == b->cel_count && a->palette == b->palette;
    for (int i = 0; alike && i < a->cel_count; i++) {
        const AseCel *one = &file->cels.items[a->first_cel + i],
                     *other = &file->cels.items[b->first_cel + i];
        alike = one->data == other->data && one->x == other->x && one->y == other->y &&
                one->opacity == other->opacity && one->z_index == other->z_index;
    }
    return alike;
}

static void describe(Reading *reading, const AseFile *file, Sheet *sheet)
{
    sheet->frames = hge_keep_array(reading, file->frames.count, sizeof(Frame));
    sheet->layers = hge_keep_array(reading, file->layers.count, sizeof(char *));
    sheet->keys = hge_keep_array(reading, file->keys.count, sizeof(SliceKey));
    if (reading->failed)
        return;
    for (int i = 0; i < file->frames.count; i++) {
        const AseFrame *frames = file->frames.items;
        int twin = sheet->normals.filename ? i : max_int(i - TWIN_SEARCH, 0);
        while (!are_twins(file, &frames[twin], &frames[i]))
            twin++;
        sheet->frames[sheet->frame_count++] =
            (Frame){.name = hge_keep_printf(reading, "%d", i),
                    .area = {0, 0, file->width, file->height},
                    .seconds = (float)frames[i].milliseconds / 1000,
                    .timeline = i,
                    .twin = twin == i ? i : sheet->frames[twin].twin};
    }
    for (int i = 0; i < file->layers.count; i++)
        sheet->layers[sheet->layer_count++] = file->layers.items[i].name;
    for (int i = 0; i < file->keys.count; i++)
        sheet->keys[sheet->key_count++] = file->keys.items[i];
}

static void paint(Reading *reading, AseFile *file, int only, const Sheet *sheet, hgeImage *image)
{
    for (int i = 0; i < sheet->frame_count && !reading->failed; i++) {
        Area area = sheet->frames[i].area;
        if (sheet->frames[i].twin == i)
            hge_ase_draw(reading, file, i, only,
                         (Canvas){pixel_of(image, area.x, area.y), image->width});
    }
}

static void paint_normals_from_frames(Reading *reading, const AseFile *colours, const Sheet *sheet)
{
    AseFile file;
    if (hge_ase_load(reading, NULL, sheet->normals.filename, &file) &&
        (file.width != colours->width || file.height != colours->height ||
         file.frames.count != sheet->frame_count))
        hge_refuse(reading, &file.node,
                   "this normal map has %d frames of %dx%d, but the sheet has %d of %dx%d",
                   file.frames.count, file.width, file.height, sheet->frame_count, colours->width,
                   colours->height);
    paint(reading, &file, -1, sheet, sheet->normals.image);
    hge_ase_free(&file);
}

static void paint_normals_from_strip(Reading *reading, const AseFile *file, const Sheet *sheet)
{
    hgeImage *strip = hge_picture_read(reading, NULL, sheet->normals.filename);
    int width = file->width * sheet->frame_count;
    if (strip && (strip->width != width || strip->height != file->height))
        hge_refuse(reading, &file->node,
                   "the normal map '%s' is %dx%d, but these frames side by side are %dx%d",
                   sheet->normals.filename, strip->width, strip->height, width, file->height);
    for (int i = 0; strip && !reading->failed && i < sheet->frame_count; i++) {
        Area area = sheet->frames[i].area;
        for (int y = 0; y < area.height; y++)
            memcpy(pixel_of(sheet->normals.image, area.x, area.y + y),
                   pixel_of(strip, i * area.width, y), (size_t)area.width * sizeof(uint32_t));
    }
    hgeImage_Destroy(strip);
}

void hge_read_ase_sheet(Reading *reading, const char *filename, hgeAsepriteOptions options,
                        Sheet *sheet)
{
    sheet->colours.filename = filename;
    sheet->normals.filename = options.normal_map;
    AseFile file;
    if (hge_ase_load(reading, NULL, filename, &file))
        describe(reading, &file, sheet);
    int only = hge_sheet_find_layer(reading, &file.node, sheet, options.layer);
    if (hge_sheet_lay_out(reading, &file.node, sheet, file.tags.count)) {
        paint(reading, &file, only, sheet, sheet->colours.image);
        if (options.normal_map)
            (is_ase_name(options.normal_map) ? paint_normals_from_frames
                                             : paint_normals_from_strip)(reading, &file, sheet);
        for (int i = 0; i < file.tags.count; i++) {
            TagRange tag = file.tags.items[i];
            tag.to = min_int(tag.to, sheet->frame_count - 1);
            if (tag.from <= tag.to)
                hge_sheet_add_tag(reading, &file.node, sheet, tag);
            else
                hge_mention(reading, &file.node, "the tag '%.60s' has no frames, and is left out",
                            tag.name);
        }
    }
    hge_ase_free(&file);
}
