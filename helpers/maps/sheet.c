#include "helpers/maps/sheet.h"

#include "hge/base/common.h"
#include "hge/base/file.h"
#include "hge/base/number.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_CLIP_FRAMES = 1 << 22 // in all of a sheet's tags, with their repeats
};

typedef struct Cut {
    Area area, within; // in the image, and on the canvas
    bool rotated;
} Cut;

static Area read_area(Reading *reading, const Node *node, int lowest)
{
    const int most = HGE_MAX_IMAGE_SIDE;
    return (Area){hge_node_int(reading, node, "x", lowest, most, 0),
                  hge_node_int(reading, node, "y", lowest, most, 0),
                  hge_node_needed_int(reading, node, "w", 0, most),
                  hge_node_needed_int(reading, node, "h", 0, most)};
}

static Cut read_cut(Reading *reading, const Node *node, const hgeImage *image, Layout *canvas)
{
    const Node *frame = hge_node_list(node, "frame"),
               *within = hge_node_find(node, "spriteSourceSize"),
               *size = hge_node_find(node, "sourceSize");
    Cut cut = {.area = read_area(reading, frame, 0),
               .rotated = hge_node_bool(reading, node, "rotated", false)};
    cut.within =
        within ? read_area(reading, within, 0) : (Area){0, 0, cut.area.width, cut.area.height};
    // Aseprite counts its inner padding as part of a frame.
    int pad_x = max_int(cut.area.width - cut.within.width, 0) / 2,
        pad_y = max_int(cut.area.height - cut.within.height, 0) / 2;
    cut.area =
        (Area){cut.area.x + pad_x, cut.area.y + pad_y, min_int(cut.area.width, cut.within.width),
               min_int(cut.area.height, cut.within.height)};
    if (cut.area.x + (cut.rotated ? cut.area.height : cut.area.width) > image->width ||
        cut.area.y + (cut.rotated ? cut.area.width : cut.area.height) > image->height)
        hge_refuse(reading, frame, "this frame reaches outside the image of %dx%d", image->width,
                   image->height);
    Area whole = size ? read_area(reading, size, 0) : cut.area;
    canvas->width = max_int(canvas->width, max_int(whole.width, cut.within.x + cut.area.width));
    canvas->height = max_int(canvas->height, max_int(whole.height, cut.within.y + cut.area.height));
    return cut;
}

static bool are_alike(const Cut *a, const Cut *b)
{
    return memcmp(&a->area, &b->area, sizeof(Area)) == 0 &&
           memcmp(&a->within, &b->within, sizeof(Area)) == 0 && a->rotated == b->rotated;
}

static hgeImage *lay_out(Reading *reading, const Node *node, const hgeImage *source,
                         const Cut *cuts, int pieces, Layout *layout)
{
    hgeImage *image = reading->failed ? NULL : hge_layout_image(reading, node, layout, pieces);
    for (int i = 0; image && i < pieces; i++) {
        const Cut *cut = &cuts[i];
        Area to = hge_layout_piece(layout, i), from = cut->area;
        to.x += cut->within.x;
        to.y += cut->within.y;
        if (!cut->rotated)
            hge_copy_pixels(image, to.x, to.y, source, from);
        for (int n = 0; cut->rotated && n < from.width * from.height; n++) {
            int x = n % from.width, y = n / from.width; // it lies a quarter turn clockwise
            hge_copy_pixels(image, to.x + x, to.y + y, source,
                            (Area){from.x + from.height - 1 - y, from.y + x, 1, 1});
        }
        hge_layout_finish_piece(layout, image, i);
    }
    return image;
}

// The number in a name such as "hero 12.aseprite" if the rest is as in `model`; or else -1.
static int number_in(const char *name, const char *model)
{
    size_t start = strlen(model);
    while (start && !is_digit(model[start - 1]))
        start--;
    const char *ending = model + start;
    while (start && is_digit(model[start - 1]))
        start--;
    if (strncmp(name, model, start) != 0 || !is_digit(name[start]))
        return -1;
    char *end;
    long number = strtol(name + start, &end, 10);
    return strcmp(end, ending) == 0 && number < INT32_MAX ? (int)number : -1;
}

// A formatter may have sorted the keys of a hash, so frames that are numbered in one run go by
// their numbers. Gives the lowest of those, or -1 to go by the file's order.
static int first_number(const Node *list, int count)
{
    int lowest = INT32_MAX;
    for (const Node *node = list->first; node; node = node->next)
        lowest = min_int(lowest, number_in(node->name, list->first->name));
    bool *seen = lowest >= 0 ? hge_alloc((size_t)count, sizeof *seen) : NULL;
    lowest = seen ? lowest : -1;
    for (const Node *node = list->first; node && lowest >= 0; node = node->next) {
        int place = number_in(node->name, list->first->name) - lowest;
        if (place >= count || seen[place])
            lowest = -1;
        else
            seen[place] = true;
    }
    hge_free(seen);
    return lowest;
}

static hgeAnimationClip read_frames(Reading *reading, const Node *list, const hgeImage *image,
                                    const hgeImage *normals, Sheet *sheet)
{
    enum {
        LOOK_BACK = 256 // for a frame that is alike
    };
    int count = hge_node_count(list), pieces = 0, number = 0, first = first_number(list, count);
    hgeAnimationFrame *frames = hge_keep_array(reading, count, sizeof *frames);
    Cut *cuts = hge_alloc((size_t)count, sizeof *cuts);
    int *piece_of = hge_alloc((size_t)count, sizeof *piece_of);
    Layout layout = {1, 1, 1, 1, 1};
    reading->failed |= !cuts || !piece_of;
    for (const Node *node = hge_node_first(frames && cuts && piece_of ? list : NULL); node;
         node = node->next) {
        cuts[pieces] = read_cut(reading, node, image, &layout);
        int piece = max_int(pieces - LOOK_BACK, 0);
        while (!are_alike(&cuts[piece], &cuts[pieces]))
            piece++;
        pieces += piece == pieces;
        int place = first < 0 ? number : number_in(node->name, list->first->name) - first;
        piece_of[place] = piece;
        frames[place] = (hgeAnimationFrame){
            .seconds = (float)hge_node_int(reading, node, "duration", 0, INT32_MAX, 100) / 1000,
            .number = place};
        number++;
    }
    sheet->colours.image = lay_out(reading, list, image, cuts, pieces, &layout);
    sheet->normals.image = normals ? lay_out(reading, list, normals, cuts, pieces, &layout) : NULL;
    for (int i = 0; i < number; i++) {
        Area piece = hge_layout_piece(&layout, piece_of[i]);
        frames[i].x = (float)piece.x;
        frames[i].y = (float)piece.y;
    }
    hge_free(cuts);
    hge_free(piece_of);
    return (hgeAnimationClip){.width = (float)layout.width,
                              .height = (float)layout.height,
                              .frames = frames,
                              .frame_count = number};
}

// Each way of a ping-pong counts as one repeat, as it does in Aseprite.
static Tag read_tag(Reading *reading, const Node *node, const hgeAnimationClip *all, int *room)
{
    static const char *const directions[] = {"forward", "reverse", "pingpong", "pingpong_reverse",
                                             NULL};
    Tag tag = {hge_keep_string(reading, hge_node_text(node, "name", "")), *all};
    int from = hge_node_needed_int(reading, node, "from", 0, all->frame_count - 1),
        to = hge_node_needed_int(reading, node, "to", from, all->frame_count - 1),
        direction = hge_node_choice(reading, node, "direction", directions),
        repeats = hge_node_int(reading, node, "repeat", 0, 65535, 0), last = to - from;
    bool reverse = direction & 1, pingpong = direction >= 2 && last > 0;
    int64_t period = pingpong ? 2 * last : last + 1,
            count = !repeats ? period : (pingpong ? (int64_t)repeats * last + 1 : repeats * period);
    if (count > *room)
        hge_refuse(reading, node, "with their repeats, the tags pass the limit of %d frames",
                   MAX_CLIP_FRAMES);
    hgeAnimationFrame *frames =
        reading->failed ? NULL : hge_keep_array(reading, (int)count, sizeof *frames);
    for (int i = 0; frames && i < count; i++) {
        int64_t place = i % period > last ? period - i % period : i % period;
        frames[i] = all->frames[reverse ? to - place : from + place];
    }
    tag.clip.frames = frames;
    tag.clip.frame_count = frames ? (int)count : 0;
    tag.clip.mode = repeats ? HGE_ANIMATION_ONCE : 0;
    *room -= tag.clip.frame_count;
    return tag;
}

static hgeRect read_rect(Reading *reading, const Node *node, float x, float y)
{
    Area area = read_area(reading, node, -HGE_MAX_IMAGE_SIDE);
    x += (float)area.x;
    y += (float)area.y;
    return hgeRect_Make(x, y, x + (float)area.width, y + (float)area.height);
}

static void read_slices(Reading *reading, const Node *list, Sheet *sheet)
{
    int count = 0;
    for (const Node *node = hge_node_first(list); node; node = node->next)
        count += hge_node_count(hge_node_find(node, "keys"));
    sheet->keys = hge_keep_array(reading, count, sizeof(SliceKey));
    for (const Node *node = hge_node_first(sheet->keys ? list : NULL); node; node = node->next) {
        const char *name = hge_keep_string(reading, hge_node_text(node, "name", "")),
                   *data = hge_keep_string(reading, hge_node_text(node, "data", ""));
        for (const Node *key = hge_node_first(hge_node_find(node, "keys")); key; key = key->next) {
            const Node *center = hge_node_find(key, "center"), *pivot = hge_node_find(key, "pivot");
            hgeRect bounds = read_rect(reading, hge_node_list(key, "bounds"), 0, 0);
            sheet->keys[sheet->key_count++] = (SliceKey){
                name,
                hge_node_int(reading, key, "frame", 0, INT32_MAX, 0),
                {bounds,
                 center ? read_rect(reading, center, bounds.x1, bounds.y1) : (hgeRect){0},
                 {bounds.x1 + hge_node_float(reading, pivot, "x", 0),
                  bounds.y1 + hge_node_float(reading, pivot, "y", 0)},
                 data}};
        }
    }
}

// Old versions of Aseprite name the image by its full path on the artist's machine.
static const char *find_image(Reading *reading, const Node *named)
{
    const char *as_named = hge_keep_path(reading, named, named->text),
               *beside =
                   hge_keep_path(reading, named, named->text + hge_folder_length(named->text));
    return !hgeResource_Exists(as_named) && hgeResource_Exists(beside) ? beside : as_named;
}

void hge_read_sheet(Reading *reading, const Node *root, const char *normal_map, Sheet *sheet)
{
    const Node *frames = hge_node_find(root, "frames"), *meta = hge_node_find(root, "meta"),
               *named = hge_node_find(meta, "image"), *tags = hge_node_find(meta, "frameTags");
    if (!hge_node_first(frames) || !named) {
        hge_refuse(reading, root, "this is not a sheet from Aseprite: it has no %s",
                   hge_node_first(frames) ? "'image' in its 'meta'" : "'frames'");
        return;
    }
    sheet->colours.filename = find_image(reading, named);
    sheet->normals.filename = normal_map;
    hgeImage *image = hge_picture_read(reading, named, sheet->colours.filename, 0),
             *normals = normal_map ? hge_picture_read(reading, NULL, normal_map, 0) : NULL;
    if (image && normals && (normals->width != image->width || normals->height != image->height))
        hge_refuse(reading, named, "the normal map '%s' is %dx%d, but this image is %dx%d",
                   normal_map, normals->width, normals->height, image->width, image->height);
    sheet->tags = hge_keep_array(reading, hge_node_count(tags) + 1, sizeof(Tag));
    if (image && sheet->tags && !reading->failed) {
        sheet->tags[sheet->tag_count++].clip = read_frames(reading, frames, image, normals, sheet);
        int room = MAX_CLIP_FRAMES;
        for (const Node *node = hge_node_first(reading->failed ? NULL : tags); node;
             node = node->next)
            sheet->tags[sheet->tag_count++] = read_tag(reading, node, &sheet->tags[0].clip, &room);
        read_slices(reading, hge_node_find(meta, "slices"), sheet);
    }
    hgeImage_Destroy(image);
    hgeImage_Destroy(normals);
}
