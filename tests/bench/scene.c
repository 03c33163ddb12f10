#include "scene.h"

#include <hge/helpers.h>
#include <hge/hge.h>

#include <stdlib.h>
#include <string.h>

typedef struct Crowd {
    const char *name;
    int size, cpu_count, gpu_count;
    int textures; // used in turn
    bool turning, some_additive, translucent;
} Crowd;

static const Crowd crowds[] = {
    {"specks", .size = 4, .cpu_count = 100000, .gpu_count = 1000000, .textures = 1},
    {"bunnies", .size = 32, .cpu_count = 10000, .gpu_count = 100000, .textures = 1},
    {"hares", .size = 64, .cpu_count = 2000, .gpu_count = 20000, .textures = 1, .turning = true},
    {"mixed", .size = 16, .cpu_count = 20000, .gpu_count = 100000, .textures = 8,
     .some_additive = true},
    {"veils", .size = 256, .cpu_count = 100, .gpu_count = 1000, .textures = 1, .turning = true,
     .translucent = true},
};

enum {
    TILE = 32,
    TILE_PITCH = TILE + 2, // each has a border of copied texels, against its neighbours' colours
    TILE_KINDS = 16,       // of ground, and as many of what stands on it
    NO_TILE = 255,
    LAYERS = 3,
    MAP_SIDE = 256,
    VISIBLE_COLUMNS = SCREEN_WIDTH / TILE + 1,
    VISIBLE_ROWS = SCREEN_HEIGHT / TILE + 2,
};

static bool allocate(Scene *scene, int actors, int texture_width, int texture_height)
{
    scene->texture_width = texture_width;
    scene->texture_height = texture_height;
    scene->texels = calloc((size_t)texture_width * (size_t)texture_height, sizeof *scene->texels);
    scene->actors = calloc((size_t)actors, sizeof *scene->actors);
    return scene->texels && scene->actors;
}

// Of a disc that fills a square, with a soft edge two pixels wide.
static int disc_alpha(int x, int y, int size)
{
    float radius = (float)size / 2;
    return (int)((radius - hypotf((float)x + 0.5f - radius, (float)y + 0.5f - radius)) / 2 * 255);
}

static Actor make_actor(const Crowd *crowd, hgeRandom *random, int index)
{
    Actor actor = {.scale = 1,
                   .picture = (uint8_t)(index % crowd->textures),
                   .additive = crowd->some_additive && index % 5 == 0};
    actor.x = hgeRandom_NextFloat(random, 0, SCREEN_WIDTH);
    actor.y = hgeRandom_NextFloat(random, 0, SCREEN_HEIGHT);
    actor.speed_x = hgeRandom_NextFloat(random, -3, 3);
    actor.speed_y = hgeRandom_NextFloat(random, -3, 3);
    actor.color = 0xFF404040 | (uint32_t)hgeRandom_NextInt(random, 0, 0xFFFFFF);
    if (crowd->turning) {
        actor.angle = hgeRandom_NextFloat(random, 0, 6.283f);
        actor.spin = hgeRandom_NextFloat(random, -0.1f, 0.1f);
        actor.scale = hgeRandom_NextFloat(random, 0.5f, 2);
    }
    if (crowd->translucent)
        actor.color -= (uint32_t)hgeRandom_NextInt(random, 96, 192) << 24;
    return actor;
}

static bool make_crowd(Scene *scene, const Crowd *crowd, int count)
{
    const int size = crowd->size;
    if (!allocate(scene, count, size, size))
        return false;
    for (int y = 0; y < size; y++) {
        int shade = 255 - 96 * y / size;
        for (int x = 0; x < size; x++)
            scene->texels[y * size + x] = hgeARGB(disc_alpha(x, y, size), shade, shade, shade);
    }
    scene->texture_count = crowd->textures;
    for (int i = 0; i < crowd->textures; i++)
        scene->pictures[i] = (Picture){i, 0, 0, (float)size, (float)size};
    hgeRandom random = hgeRandom_Make(1);
    for (int i = 0; i < count; i++)
        scene->actors[i] = make_actor(crowd, &random, i);
    scene->count = count;
    scene->turning = crowd->turning;
    return true;
}

static int within_tile(int place)
{
    return place < 0 ? 0 : (place < TILE ? place : TILE - 1);
}

static void paint_tile(Scene *scene, int tile)
{
    const int kind = tile % TILE_KINDS, left = kind * TILE_PITCH + 1;
    const int top = tile / TILE_KINDS * TILE_PITCH + 1;
    scene->pictures[tile] = (Picture){0, (float)left, (float)top, TILE, TILE};
    for (int row = -1; row <= TILE; row++) {
        for (int column = -1; column <= TILE; column++) {
            int x = within_tile(column), y = within_tile(row), grain = (x / 4 ^ y / 4) * 6;
            scene->texels[(top + row) * scene->texture_width + left + column] =
                tile < TILE_KINDS
                    ? hgeARGB(255, 30 + kind * 5 + grain, 170 - kind * 6 + grain, 50 + grain)
                    : hgeARGB(disc_alpha(x, y, TILE), 250 - y * 3, 60 + kind * 11, 90 + x * 4);
        }
    }
}

// Opaque ground, and two layers that fill a third and a ninth of their cells.
static bool make_map(Scene *scene)
{
    scene->cells = malloc((size_t)LAYERS * MAP_SIDE * MAP_SIDE);
    if (!scene->cells || !allocate(scene, LAYERS * VISIBLE_COLUMNS * VISIBLE_ROWS,
                                   TILE_KINDS * TILE_PITCH, 2 * TILE_PITCH))
        return false;
    for (int tile = 0; tile < 2 * TILE_KINDS; tile++)
        paint_tile(scene, tile);
    hgeRandom random = hgeRandom_Make(1);
    uint8_t *cell = scene->cells;
    for (int layer = 0, one_in = 1; layer < LAYERS; layer++, one_in *= 3) {
        for (int i = 0; i < MAP_SIDE * MAP_SIDE; i++) {
            int kind = (int)hgeRandom_NextFloat(&random, 0, (float)(TILE_KINDS * one_in));
            *cell++ = kind < TILE_KINDS || !layer ? kind + (layer ? TILE_KINDS : 0) : NO_TILE;
        }
    }
    return true;
}

void scene_begin_frame(Scene *scene)
{
    if (!scene->cells)
        return;
    const float turn = 1 + (float)++scene->frame * 0.003f;
    const Point view = {3000 + 1000 * cosf(turn), 3000 + 1000 * sinf(turn)};
    const int left = (int)view.x / TILE, top = (int)view.y / TILE;
    scene->count = 0;
    for (int layer = 0; layer < LAYERS; layer++) {
        for (int row = top; row < top + VISIBLE_ROWS; row++) {
            for (int column = left; column < left + VISIBLE_COLUMNS; column++) {
                uint8_t tile = scene->cells[(layer * MAP_SIDE + row) * MAP_SIDE + column];
                if (tile == NO_TILE)
                    continue;
                scene->actors[scene->count++] = (Actor){.x = ((float)column + 0.5f) * TILE - view.x,
                                                        .y = ((float)row + 0.5f) * TILE - view.y,
                                                        .scale = 1,
                                                        .color = 0xFFFFFFFF,
                                                        .picture = tile};
            }
        }
    }
}

// Fills a line with prose, and makes an actor of each glyph where hgeFont_Render() would put it.
static void set_line(Scene *scene, hgeFont *font, int row, const char **next)
{
    static const char prose[] =
        "The ferry left at 7:45, with a crate of quinces, two jugglers and the Major's zither. "
        "\"Is it far?\" asked Wren; nobody knew, and by evening the fog had swallowed both banks. ";
    TextLine *line = &scene->page[row];
    line->color = row % 3 ? 0xFFF0F0E0 : 0xFFFFD060;
    float pen = TEXT_MARGIN;
    for (int i = 0; i < LONGEST_LINE && pen < SCREEN_WIDTH - LINE_HEIGHT - TEXT_MARGIN; i++) {
        if (!*next || !**next)
            *next = prose;
        const char text[2] = {*(*next)++};
        const uint8_t letter = (uint8_t)text[0];
        const hgeSprite *glyph = hgeFont_GetSprite(font, letter);
        line->text[i] = text[0];
        scene->pictures[letter] = (Picture){0, glyph->tx, glyph->ty, glyph->tw, glyph->th};
        if (letter != ' ')
            scene->actors[scene->count++] =
                (Actor){.x = pen - glyph->hot_x + glyph->width / 2,
                        .y = (float)(row * LINE_HEIGHT) - glyph->hot_y + glyph->height / 2,
                        .scale = 1,
                        .color = line->color,
                        .picture = letter};
        pen += hgeFont_GetStringWidth(font, text, false);
    }
}

static bool make_page(Scene *scene)
{
    if (!hgeSystem_Initiate(&(hgeConfig){.headless = true}))
        return false;
    hgeFont *font = hgeFont_CreateBuiltIn(LINE_HEIGHT);
    const hgeTexture atlas = font ? hgeFont_GetSprite(font, 'A')->texture : HGE_NO_TEXTURE;
    const uint32_t *texels = hgeTexture_Lock(atlas, true);
    scene->page = calloc(PAGE_LINES, sizeof *scene->page);
    bool made = texels && scene->page &&
                allocate(scene, PAGE_LINES * LONGEST_LINE, hgeTexture_GetWidth(atlas),
                         hgeTexture_GetHeight(atlas));
    if (made)
        memcpy(scene->texels, texels,
               sizeof *texels * (size_t)scene->texture_width * (size_t)scene->texture_height);
    const char *next = NULL;
    for (int row = 0; made && row < PAGE_LINES; row++)
        set_line(scene, font, row, &next);
    hgeFont_Destroy(font);
    hgeSystem_Shutdown();
    return made;
}

bool scene_make(Scene *scene, const char *name, int count, bool for_gpu)
{
    *scene = (Scene){.texture_count = 1};
    for (const Crowd *crowd = crowds; crowd < crowds + sizeof crowds / sizeof *crowds; crowd++) {
        if (strcmp(name, crowd->name) == 0)
            return make_crowd(scene, crowd,
                              count ? count : (for_gpu ? crowd->gpu_count : crowd->cpu_count));
    }
    if (strcmp(name, "tiles") == 0)
        return make_map(scene);
    return strcmp(name, "text") == 0 && make_page(scene);
}

void scene_free(Scene *scene)
{
    free(scene->texels);
    free(scene->actors);
    free(scene->page);
    free(scene->cells);
}
