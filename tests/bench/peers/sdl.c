// SDL_Renderer, in software and on GL: with a call a sprite, and with batches of geometry.
#include "contender.h"

#include <SDL.h>

enum {
    BATCH = 4096,
    SIDES = 32 // of a circle
};

static SDL_Window *window;
static SDL_Surface *surface;
static SDL_Renderer *renderer;
static SDL_Texture *textures[MOST_TEXTURES];
static SDL_Vertex vertices[BATCH * 4];
static int indices[BATCH * 6];
static bool as_geometry;

const char *contender_open(const Scene *scene, const char *way)
{
    const bool software = SDL_strstr(way, "software");
    as_geometry = SDL_strstr(way, "geometry");
    if (scene->round && !as_geometry)
        return NULL;
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, software ? "software" : "opengl");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, software ? "0" : "1");
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, scene->unfiltered ? "nearest" : "linear");
    if (software) {
        surface = SDL_CreateRGBSurfaceWithFormat(0, scene->width, scene->height, 32,
                                                 SDL_PIXELFORMAT_RGB888);
        renderer = SDL_CreateSoftwareRenderer(surface);
    } else if (SDL_VideoInit("offscreen") == 0) {
        window = SDL_CreateWindow("", 0, 0, scene->width, scene->height, SDL_WINDOW_OPENGL);
        renderer = window ? SDL_CreateRenderer(window, -1, SDL_RENDERER_ACCELERATED) : NULL;
    }
    if (!renderer)
        return NULL;
    for (int i = 0; i < scene->texture_count; i++) {
        textures[i] =
            SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC,
                              scene->texture_width, scene->texture_height);
        SDL_UpdateTexture(textures[i], NULL, scene_texels(scene, i), scene->texture_width * 4);
    }
    static const int corners[6] = {0, 1, 2, 2, 3, 0};
    for (int i = 0; i < BATCH * 6; i++) {
        const int fan = i / 3 / (SIDES - 2), triangle = i / 3 % (SIDES - 2);
        indices[i] = scene->round ? fan * SIDES + (i % 3 ? triangle + i % 3 : 0)
                                  : i / 6 * 4 + corners[i % 6];
    }
    static char name[32];
    SDL_version version;
    SDL_GetVersion(&version);
    SDL_snprintf(name, sizeof name, "SDL %d.%d", version.major, version.minor);
    return name;
}

static SDL_Color color_of(uint32_t argb)
{
    return (SDL_Color){(Uint8)(argb >> 16), (Uint8)(argb >> 8), (Uint8)argb, (Uint8)(argb >> 24)};
}

static SDL_Texture *prepare_texture(const Scene *scene, const Actor *actor)
{
    SDL_Texture *texture = textures[scene->pictures[actor->picture].texture];
    SDL_SetTextureBlendMode(texture, actor->additive ? SDL_BLENDMODE_ADD : SDL_BLENDMODE_BLEND);
    return texture;
}

static void draw_copies(const Scene *scene)
{
    for (int i = 0; i < scene->count; i++) {
        const Actor *actor = actor_move(scene, i);
        SDL_Texture *texture = prepare_texture(scene, actor);
        SDL_Color color = color_of(actor->color);
        SDL_SetTextureColorMod(texture, color.r, color.g, color.b);
        SDL_SetTextureAlphaMod(texture, color.a);
        const Picture *picture = &scene->pictures[actor->picture];
        SDL_Rect from = {(int)picture->x, (int)picture->y, (int)picture->width,
                         (int)picture->height};
        float width = picture->width * actor->scale, height = picture->height * actor->scale;
        SDL_FRect to = {actor->x - width / 2, actor->y - height / 2, width, height};
        if (scene->transformed)
            SDL_RenderCopyExF(renderer, texture, &from, &to, actor->angle * 180 / M_PI, NULL,
                              SDL_FLIP_NONE);
        else
            SDL_RenderCopyF(renderer, texture, &from, &to);
    }
}

static void draw_geometry(const Scene *scene)
{
    const Point texel = {1 / (float)scene->texture_width, 1 / (float)scene->texture_height};
    for (int i = 0, queued = 0; i < scene->count; i++) {
        const Actor *actor = actor_move(scene, i);
        Point places[4], texels[4];
        actor_get_corners(scene, actor, places, texels);
        for (int corner = 0; corner < 4; corner++)
            vertices[queued * 4 + corner] =
                (SDL_Vertex){{places[corner].x, places[corner].y},
                             color_of(actor->color),
                             {texels[corner].x * texel.x, texels[corner].y * texel.y}};
        if (++queued == BATCH || actor_ends_batch(scene, actor)) {
            SDL_RenderGeometry(renderer, prepare_texture(scene, actor), vertices, queued * 4,
                               indices, queued * 6);
            queued = 0;
        }
    }
}

// SDL has no circles, so each is a fan of triangles, with no smoothing.
static void draw_circles(const Scene *scene)
{
    Point rim[SIDES];
    for (int side = 0; side < SIDES; side++) {
        const float angle = (float)(side * 2 * M_PI / SIDES);
        rim[side] = (Point){cosf(angle), sinf(angle)};
    }
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
    for (int i = 0, queued = 0; i < scene->count; i++) {
        const Actor *actor = actor_move(scene, i);
        for (int side = 0; side < SIDES; side++)
            vertices[queued * SIDES + side] =
                (SDL_Vertex){.position = {actor->x + rim[side].x * actor->scale,
                                          actor->y + rim[side].y * actor->scale},
                             .color = color_of(actor->color)};
        if (++queued == BATCH * 2 / SIDES || i + 1 == scene->count) {
            SDL_RenderGeometry(renderer, NULL, vertices, queued * SIDES, indices,
                               queued * (SIDES - 2) * 3);
            queued = 0;
        }
    }
}

void contender_draw(const Scene *scene)
{
    SDL_Color color = color_of(BACKGROUND);
    SDL_SetRenderDrawColor(renderer, color.r, color.g, color.b, color.a);
    SDL_RenderClear(renderer);
    if (scene->round)
        draw_circles(scene);
    else if (as_geometry)
        draw_geometry(scene);
    else
        draw_copies(scene);
    uint32_t pixel;
    SDL_RenderReadPixels(renderer, &(SDL_Rect){0, 0, 1, 1}, SDL_PIXELFORMAT_ARGB8888, &pixel,
                         sizeof pixel);
}

bool contender_read(const Scene *scene, uint32_t *pixels)
{
    return SDL_RenderReadPixels(renderer, NULL, SDL_PIXELFORMAT_ARGB8888, pixels,
                                scene->width * 4) == 0;
}

void contender_close(void)
{
    SDL_DestroyRenderer(renderer);
    SDL_FreeSurface(surface);
    if (window)
        SDL_DestroyWindow(window);
    SDL_VideoQuit();
}
