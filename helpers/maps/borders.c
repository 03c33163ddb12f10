#include "helpers/maps/borders.h"

#include "hge/base/common.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct Use {
    int ring_x, ring_y; // 1, or 0 where the texture should repeat instead
    Look from;
    Look *look;
} Use;

static int compare_uses(const void *a, const void *b)
{
    return memcmp(a, b, offsetof(Use, look));
}

// Filtering mixes in the colour of clear pixels, so they take that of a neighbour.
static uint32_t color_at(const hgeImage *image, Area area, int x, int y)
{
    static const int steps[9][2] = {{0, 0},   {-1, 0}, {1, 0},  {0, -1}, {0, 1},
                                    {-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
    x = clamp_int(x, 0, area.width - 1);
    y = clamp_int(y, 0, area.height - 1);
    for (int i = 0; i < COUNT_OF(steps); i++) {
        uint32_t near = *pixel_of(image, area.x + clamp_int(x + steps[i][0], 0, area.width - 1),
                                  area.y + clamp_int(y + steps[i][1], 0, area.height - 1));
        if (near >> 24)
            return i ? near & 0xFFFFFF : near;
    }
    return 0;
}

static int copy_picture(Reading *reading, Content *content, int number, const Use *uses, int count,
                        Area size)
{
    Picture from = content->pictures.items[number - 1],
            to = {.filename = from.filename, .image = hgeImage_Create(size.width, size.height)};
    for (const Use *use = uses; to.image && use < uses + count; use++) {
        Area area = use->look->area;
        for (int y = -use->ring_y; y < area.height + use->ring_y; y++) {
            for (int x = -use->ring_x; x < area.width + use->ring_x; x++)
                *pixel_of(to.image, area.x + x, area.y + y) =
                    color_at(from.image, use->from.area, x, y);
        }
    }
    if (!to.image || !ARRAY_PUSH(content->pictures, to)) {
        hge_picture_free(&to);
        reading->failed = true;
    }
    return content->pictures.count;
}

static void lay_out(Reading *reading, const Node *root, Content *content, const Use *uses,
                    int count)
{
    double total = 0;
    for (int i = 0; i < count; i++)
        total += (double)(uses[i].from.area.width + 2) * (uses[i].from.area.height + 2);
    Area used = {0};
    for (int i = 0, x = 0, y = 0; i < count && used.height <= HGE_MAX_IMAGE_SIDE; i++) {
        Area *area = &uses[i].look->area;
        if (i && compare_uses(&uses[i - 1], &uses[i]) == 0) {
            *area = uses[i - 1].look->area;
            continue;
        }
        if (x >= sqrt(total) || x + area->width + 2 > HGE_MAX_IMAGE_SIDE) {
            x = 0;
            y = used.height;
        }
        area->x = x + uses->ring_x;
        area->y = y + uses->ring_y;
        x += area->width + 2 * uses->ring_x;
        used.width = max_int(used.width, x);
        used.height = max_int(used.height, y + area->height + 2 * uses->ring_y);
    }
    if (max_int(used.width, used.height) > HGE_MAX_IMAGE_SIDE) {
        hge_refuse(reading, root,
                   "with borders, a tileset would pass the limit of %d pixels a side",
                   HGE_MAX_IMAGE_SIDE);
        return;
    }
    int picture = copy_picture(reading, content, uses->from.picture, uses, count, used),
        normals = uses->from.normal_picture
                      ? copy_picture(reading, content, uses->from.normal_picture, uses, count, used)
                      : 0;
    for (int i = 0; i < count; i++)
        *uses[i].look = (Look){picture, normals, uses[i].look->area};
}

void hge_add_borders(Reading *reading, const Node *root, Content *content)
{
    Use *uses =
        hge_scratch_array(reading, content->tiles.count + content->layers.count, sizeof *uses);
    int count = 0, originals = content->pictures.count;
    if (!uses)
        return;
    for (int i = 0; i < content->tiles.count; i++)
        uses[count++] = (Use){1, 1, content->tiles.items[i]->look, &content->tiles.items[i]->look};
    for (int i = 0; i < content->layers.count; i++) {
        Backdrop *backdrop = &content->layers.items[i]->backdrop;
        bool is_tiled = backdrop->part.x2 > (float)backdrop->look.area.width ||
                        backdrop->part.y2 > (float)backdrop->look.area.height;
        if (backdrop->look.picture)
            uses[count++] =
                (Use){!backdrop->repeat_x && !is_tiled, !backdrop->repeat_y && !is_tiled,
                      backdrop->look, &backdrop->look};
    }
    qsort(uses, (size_t)count, sizeof *uses, compare_uses);
    for (int i = 0, end = 0; i < count && !reading->failed; i = end) {
        while (end < count && memcmp(&uses[i], &uses[end], offsetof(Use, from.area)) == 0)
            end++;
        lay_out(reading, root, content, uses + i, end - i);
    }
    for (int i = 0; i < originals; i++)
        hge_picture_free(&content->pictures.items[i]);
}
