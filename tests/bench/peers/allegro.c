// Allegro, with video bitmaps: a call a sprite while drawing is held, and batches of primitives.
#include "contender.h"

#include <allegro5/allegro.h>
#include <allegro5/allegro_primitives.h>
#include <string.h>

enum {
    BATCH = 4096,
    SMALLEST_TEXTURE = 16
};

static ALLEGRO_DISPLAY *display;
static ALLEGRO_BITMAP *bitmaps[MOST_TEXTURES];
static ALLEGRO_VERTEX vertices[BATCH * 4];
static int indices[BATCH * 6];
static bool as_primitives;
static int border; // of copied texels, where Allegro would filter a bitmap with its own padding

static uint32_t *row_of(const ALLEGRO_LOCKED_REGION *region, ptrdiff_t y)
{
    return (uint32_t *)((char *)region->data + y * region->pitch);
}

static ptrdiff_t within(int place, int size)
{
    return place < 0 ? 0 : (place < size ? place : size - 1);
}

static ALLEGRO_BITMAP *make_bitmap(const Scene *scene, const uint32_t *texels)
{
    const int width = scene->texture_width, height = scene->texture_height;
    border = width < SMALLEST_TEXTURE;
    ALLEGRO_BITMAP *bitmap = al_create_bitmap(width + 2 * border, height + 2 * border);
    const ALLEGRO_LOCKED_REGION *region =
        bitmap ? al_lock_bitmap(bitmap, ALLEGRO_PIXEL_FORMAT_ARGB_8888, ALLEGRO_LOCK_WRITEONLY)
               : NULL;
    if (!region)
        return NULL;
    for (int y = 0; y < height + 2 * border; y++) {
        for (int x = 0; x < width + 2 * border; x++)
            row_of(region, y)[x] =
                texels[within(y - border, height) * width + within(x - border, width)];
    }
    al_unlock_bitmap(bitmap);
    return bitmap;
}

const char *contender_open(const Scene *scene, const char *way)
{
    as_primitives = strcmp(way, "primitives") == 0;
    display = !scene->round && al_init() && al_init_primitives_addon()
                  ? al_create_display(scene->width, scene->height)
                  : NULL;
    if (!display)
        return NULL;
    al_set_new_bitmap_flags(ALLEGRO_VIDEO_BITMAP |
                            (scene->unfiltered ? 0 : ALLEGRO_MIN_LINEAR | ALLEGRO_MAG_LINEAR));
    for (int i = 0; i < scene->texture_count; i++) {
        bitmaps[i] = make_bitmap(scene, scene_texels(scene, i));
        if (!bitmaps[i])
            return NULL;
    }
    static const int corners[6] = {0, 1, 2, 2, 3, 0};
    for (int i = 0; i < BATCH * 6; i++)
        indices[i] = i / 6 * 4 + corners[i % 6];
    return "Allegro " ALLEGRO_VERSION_STR;
}

static ALLEGRO_COLOR color_of(uint32_t argb)
{
    return al_map_rgba((uint8_t)(argb >> 16), (uint8_t)(argb >> 8), (uint8_t)argb,
                       (uint8_t)(argb >> 24));
}

static void set_blender(bool additive)
{
    al_set_blender(ALLEGRO_ADD, ALLEGRO_ALPHA, additive ? ALLEGRO_ONE : ALLEGRO_INVERSE_ALPHA);
}

static void draw_held(const Scene *scene)
{
    for (int i = 0; i < scene->count; i++) {
        const Actor *actor = actor_move(scene, i);
        if (i == 0 || actor->additive != actor[-1].additive) {
            al_hold_bitmap_drawing(false); // the blender may not change while it is held
            set_blender(actor->additive);
            al_hold_bitmap_drawing(true);
        }
        const Picture *picture = &scene->pictures[actor->picture];
        al_draw_tinted_scaled_rotated_bitmap_region(
            bitmaps[picture->texture], picture->x + (float)border, picture->y + (float)border,
            picture->width, picture->height, color_of(actor->color), picture->width / 2,
            picture->height / 2, actor->x, actor->y, actor->scale, actor->scale, actor->angle, 0);
    }
    al_hold_bitmap_drawing(false);
}

static void draw_primitives(const Scene *scene)
{
    for (int i = 0, queued = 0; i < scene->count; i++) {
        const Actor *actor = actor_move(scene, i);
        const ALLEGRO_COLOR color = color_of(actor->color);
        Point places[4], texels[4];
        actor_get_corners(scene, actor, places, texels);
        for (int corner = 0; corner < 4; corner++)
            vertices[queued * 4 + corner] = (ALLEGRO_VERTEX){places[corner].x,
                                                             places[corner].y,
                                                             0,
                                                             texels[corner].x + (float)border,
                                                             texels[corner].y + (float)border,
                                                             color};
        if (++queued == BATCH || actor_ends_batch(scene, actor)) {
            set_blender(actor->additive);
            al_draw_indexed_prim(vertices, NULL, bitmaps[scene->pictures[actor->picture].texture],
                                 indices, queued * 6, ALLEGRO_PRIM_TRIANGLE_LIST);
            queued = 0;
        }
    }
}

void contender_draw(const Scene *scene)
{
    al_clear_to_color(color_of(BACKGROUND));
    if (as_primitives)
        draw_primitives(scene);
    else
        draw_held(scene);
    al_get_pixel(al_get_backbuffer(display), 0, 0);
}

bool contender_read(const Scene *scene, uint32_t *pixels)
{
    ALLEGRO_BITMAP *screen = al_get_backbuffer(display);
    const ALLEGRO_LOCKED_REGION *region =
        al_lock_bitmap(screen, ALLEGRO_PIXEL_FORMAT_ARGB_8888, ALLEGRO_LOCK_READONLY);
    if (!region)
        return false;
    for (ptrdiff_t y = 0; y < scene->height; y++)
        memcpy(pixels + y * scene->width, row_of(region, y), sizeof *pixels * scene->width);
    al_unlock_bitmap(screen);
    return true;
}

void contender_close(void)
{
    al_destroy_display(display);
}
