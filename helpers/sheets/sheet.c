#include "helpers/sheets/sheet.h"

#include "hge/base/common.h"
#include "hge/base/suggest.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_CLIP_FRAMES = 1 << 22, // in all of a sheet's tags, with their repeats
    // A copy of each frame's edge lies around it, for what samples past a sprite's rectangle: a
    // quad made from it, or a shader.
    BORDER = 1
};

static int compare_heights(const void *first, const void *second)
{
    const Frame *a = *(const Frame *const *)first, *b = *(const Frame *const *)second;
    return a->area.height != b->area.height ? b->area.height - a->area.height : (a > b) - (a < b);
}

// Puts the frames in rows, the tallest first. Gives the size that they take.
static Area pack(Frame **frames, int count)
{
    double total = 0;
    for (int i = 0; i < count; i++)
        total +=
            (double)(frames[i]->area.width + 2 * BORDER) * (frames[i]->area.height + 2 * BORDER);
    qsort((void *)frames, (size_t)count, sizeof(Frame *), compare_heights);
    Area used = {0};
    double square = sqrt(total);
    for (int i = 0, x = 0, y = 0; i < count && used.height <= HGE_MAX_IMAGE_SIDE; i++) {
        Area *area = &frames[i]->area;
        if (x >= square || x + area->width + 2 * BORDER > HGE_MAX_IMAGE_SIDE) {
            x = 0;
            y = used.height;
        }
        area->x = x + BORDER;
        area->y = y + BORDER;
        x += area->width + 2 * BORDER;
        used.width = max_int(used.width, x);
        used.height = max_int(used.height, y + area->height + 2 * BORDER);
    }
    return used;
}

bool hge_sheet_lay_out(Reading *reading, const Node *node, Sheet *sheet, int tag_count)
{
    Frame **unique = hge_scratch_array(reading, sheet->frame_count, sizeof(Frame *));
    sheet->tags = hge_keep_array(reading, tag_count + 1, sizeof(Tag));
    if (reading->failed)
        return false;
    int count = 0;
    for (int i = 0; i < sheet->frame_count; i++) {
        if (sheet->frames[i].twin == i)
            unique[count++] = &sheet->frames[i];
    }
    Area size = pack(unique, count);
    if (max_int(size.width, size.height) > HGE_MAX_IMAGE_SIDE)
        return hge_refuse(reading, node,
                          "untrimmed, its %d frame%s of up to %dx%d would pass the limit of %d "
                          "pixels a side for one texture",
                          count, count == 1 ? "" : "s", unique[0]->area.width,
                          unique[0]->area.height, HGE_MAX_IMAGE_SIDE);
    for (int i = 0; i < sheet->frame_count; i++)
        sheet->frames[i].area = sheet->frames[sheet->frames[i].twin].area;
    reading->failed |= !(sheet->colours.image = hgeImage_Create(size.width, size.height));
    if (sheet->normals.filename && !reading->failed)
        reading->failed |= !(sheet->normals.image = hgeImage_Create(size.width, size.height));
    hge_sheet_add_tag(reading, node, sheet, (TagRange){.to = sheet->frame_count - 1});
    return !reading->failed;
}

// Each way of a ping-pong counts as one repeat, as it does in Aseprite.
void hge_sheet_add_tag(Reading *reading, const Node *node, Sheet *sheet, TagRange range)
{
    int last = range.to - range.from, repeats = range.repeats;
    bool pingpong = (range.direction & PLAY_PINGPONG) && last > 0;
    int64_t period = pingpong ? 2 * last : last + 1,
            count = !repeats ? period : (pingpong ? (int64_t)repeats * last + 1 : repeats * period);
    if (!reading->failed && count > MAX_CLIP_FRAMES - sheet->clip_frames)
        hge_refuse(reading, node, "with their repeats, the tags pass the limit of %d frames",
                   MAX_CLIP_FRAMES);
    hgeAnimationFrame *frames =
        reading->failed ? NULL : hge_keep_array(reading, (int)count, sizeof *frames);
    if (!frames)
        return;
    hgeAnimationClip clip = {
        .frames = frames, .frame_count = (int)count, .mode = repeats ? HGE_ANIMATION_ONCE : 0};
    for (int i = 0; i < count; i++) {
        int place = (int)(i % period > last ? period - i % period : i % period);
        int number = range.direction & PLAY_REVERSE ? range.to - place : range.from + place;
        Area area = sheet->frames[number].area;
        frames[i] =
            (hgeAnimationFrame){(float)area.x, (float)area.y,     sheet->frames[number].seconds,
                                number,        (float)area.width, (float)area.height};
        clip.width = max_float(clip.width, frames[i].width);
        clip.height = max_float(clip.height, frames[i].height);
    }
    sheet->clip_frames += clip.frame_count;
    sheet->tags[sheet->tag_count++] = (Tag){range.name, clip};
}

int hge_sheet_find_layer(Reading *reading, const Node *node, const Sheet *sheet, const char *name)
{
    if (!name || reading->failed)
        return -1;
    Suggestion suggestion = hge_suggestion_for(name);
    for (int i = 0; i < sheet->layer_count; i++) {
        if (strcmp(sheet->layers[i], name) == 0)
            return i;
        hge_suggestion_consider(&suggestion, sheet->layers[i]);
    }
    hge_refuse(reading, node, "the sheet has no layer '%s'%s", name,
               sheet->layer_count ? suggestion.text : "; export it with Split Layers");
    return -1;
}

static void add_border(hgeImage *image, Area area)
{
    int right = area.x + area.width, bottom = area.y + area.height;
    for (int y = area.y; y < bottom; y++) {
        *pixel_of(image, area.x - 1, y) = *pixel_of(image, area.x, y);
        *pixel_of(image, right, y) = *pixel_of(image, right - 1, y);
    }
    for (int x = area.x - 1; x <= right; x++) {
        *pixel_of(image, x, area.y - 1) = *pixel_of(image, x, area.y);
        *pixel_of(image, x, bottom) = *pixel_of(image, x, bottom - 1);
    }
}

void hge_sheet_add_borders(Sheet *sheet)
{
    for (int i = 0; i < sheet->frame_count; i++) {
        add_border(sheet->colours.image, sheet->frames[i].area);
        if (sheet->normals.image)
            add_border(sheet->normals.image, sheet->frames[i].area);
    }
}
