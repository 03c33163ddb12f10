// SDL_Renderer, on each of its back ends: with a call a sprite, and with batches of geometry.
#include "scene.h"

#include <SDL.h>
#include <math.h>

enum {
    BATCH = 4096
};

static SDL_Window *window;
static SDL_Surface *surface;
static SDL_Renderer *renderer;
static SDL_Texture *textures[MOST_TEXTURES];
static SDL_Vertex vertices[BATCH * 4];
static int indices[BATCH * 6];

static void close_sdl(void)
{
    if (renderer)
        SDL_DestroyRenderer(renderer);
    SDL_FreeSurface(surface);
    if (window)
        SDL_DestroyWindow(window);
    SDL_VideoQuit();
    renderer = NULL;
    surface = NULL;
    window = NULL;
}

static bool open_sdl(const Scene *scene, const char *driver)
{
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, driver);
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, SDL_strcmp(driver, "software") == 0 ? "0" : "1");
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
    if (SDL_strcmp(driver, "software") == 0) {
        surface = SDL_CreateRGBSurfaceWithFormat(0, SCREEN_WIDTH, SCREEN_HEIGHT, 32,
                                                 SDL_PIXELFORMAT_RGB888);
        renderer = SDL_CreateSoftwareRenderer(surface);
    } else if (SDL_VideoInit("offscreen") == 0) {
        SDL_GL_ResetAttributes();
        window = SDL_CreateWindow("", 0, 0, SCREEN_WIDTH, SCREEN_HEIGHT, SDL_WINDOW_OPENGL);
        renderer = window ? SDL_CreateRenderer(window, -1, SDL_RENDERER_ACCELERATED) : NULL;
    }
    if (!renderer) {
        close_sdl();
        return false;
    }
    for (int i = 0; i < scene->textures; i++) {
        textures[i] = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888,
                                        SDL_TEXTUREACCESS_STATIC, scene->size, scene->size);
        SDL_UpdateTexture(textures[i], NULL, scene->image->pixels, scene->size * 4);
    }
    static const int corners[6] = {0, 1, 2, 2, 3, 0};
    for (int i = 0; i < BATCH * 6; i++)
        indices[i] = i / 6 * 4 + corners[i % 6];
    return true;
}

static SDL_Color color_of(uint32_t argb)
{
    return (SDL_Color){(Uint8)(argb >> 16), (Uint8)(argb >> 8), (Uint8)argb, (Uint8)(argb >> 24)};
}

static void begin_frame(void)
{
    SDL_Color color = color_of(BACKGROUND);
    SDL_SetRenderDrawColor(renderer, color.r, color.g, color.b, color.a);
    SDL_RenderClear(renderer);
}

static void finish_frame(void)
{
    uint32_t pixel;
    SDL_RenderReadPixels(renderer, &(SDL_Rect){0, 0, 1, 1}, SDL_PIXELFORMAT_ARGB8888, &pixel,
                         sizeof pixel);
}

static SDL_Texture *prepare_texture(const Scene *scene, int actor)
{
    SDL_Texture *texture = textures[texture_of(scene, actor)];
    SDL_SetTextureBlendMode(texture,
                            is_additive(scene, actor) ? SDL_BLENDMODE_ADD : SDL_BLENDMODE_BLEND);
    return texture;
}

static void draw_copies(const Scene *scene)
{
    begin_frame();
    for (int i = 0; i < scene->count; i++) {
        Actor *actor = &scene->actors[i];
        actor_move(actor);
        SDL_Texture *texture = prepare_texture(scene, i);
        SDL_Color color = color_of(actor->color);
        SDL_SetTextureColorMod(texture, color.r, color.g, color.b);
        float size = (float)scene->size * actor->scale;
        SDL_FRect place = {actor->x - size / 2, actor->y - size / 2, size, size};
        if (scene->turning)
            SDL_RenderCopyExF(renderer, texture, NULL, &place, actor->angle * 180 / M_PI, NULL,
                              SDL_FLIP_NONE);
        else
            SDL_RenderCopyF(renderer, texture, NULL, &place);
    }
    finish_frame();
}

static void draw_geometry(const Scene *scene)
{
    static const SDL_FPoint corners[4] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    begin_frame();
    for (int i = 0, queued = 0; i < scene->count; i++) {
        Actor *actor = &scene->actors[i];
        actor_move(actor);
        float size = (float)scene->size * actor->scale;
        float cosine = scene->turning ? cosf(actor->angle) * size : size;
        float sine = scene->turning ? sinf(actor->angle) * size : 0;
        for (int corner = 0; corner < 4; corner++) {
            float x = corners[corner].x - 0.5f, y = corners[corner].y - 0.5f;
            SDL_FPoint at = {actor->x + x * cosine - y * sine, actor->y + x * sine + y * cosine};
            vertices[queued * 4 + corner] =
                (SDL_Vertex){at, color_of(actor->color), corners[corner]};
        }
        if (++queued == BATCH || scene->textures > 1 || i + 1 == scene->count) {
            SDL_RenderGeometry(renderer, prepare_texture(scene, i), vertices, queued * 4, indices,
                               queued * 6);
            queued = 0;
        }
    }
    finish_frame();
}

static hgeImage *read_screen(void)
{
    hgeImage *image = hgeImage_Create(SCREEN_WIDTH, SCREEN_HEIGHT);
    if (image)
        SDL_RenderReadPixels(renderer, NULL, SDL_PIXELFORMAT_ARGB8888, image->pixels,
                             SCREEN_WIDTH * 4);
    return image;
}

const Contender sdl_contenders[4] = {
    {"SDL software", "software", open_sdl, draw_copies, read_screen, close_sdl},
    {"SDL software geometry", "software", open_sdl, draw_geometry, read_screen, close_sdl},
    {"SDL GL", "opengl", open_sdl, draw_copies, read_screen, close_sdl},
    {"SDL GL geometry", "opengl", open_sdl, draw_geometry, read_screen, close_sdl},
};
