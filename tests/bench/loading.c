// A loading screen at 60 frames a second, while large images load.
#include "bench.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    SIDE = 2048,
    MOST_FRAMES = 1 << 16,
    IDLE_FRAMES = 240
};

#define LATE 0.020 // seconds from one frame to the next

static const char *const files[] = {"painting.png", "sheet.png"};

// A shaded picture with some grain; the sheet's is cut into discs with soft edges.
static bool write_image(const char *path, bool is_sheet)
{
    hgeImage *image = hgeImage_Create(SIDE, SIDE);
    hgeRandom random = hgeRandom_Make(1);
    for (uint32_t y = 0; image && y < SIDE; y++) {
        for (uint32_t x = 0; x < SIDE; x++) {
            const float edge = 60 - hypotf((float)(x % 128) - 64, (float)(y % 128) - 64);
            const uint32_t alpha = is_sheet ? (uint32_t)fminf(fmaxf(edge * 32, 0), 255) : 255;
            const uint32_t grain = (uint32_t)hgeRandom_NextInt(&random, 0, 7) * 0x010101;
            const uint32_t color = (x / 9 << 16 | y / 9 << 8 | (x + y) / 18) + grain;
            image->pixels[y * SIDE + x] = alpha ? alpha << 24 | color : 0;
        }
    }
    const bool written = image && hgeImage_Save(image, path);
    hgeImage_Destroy(image);
    return written;
}

static bool write_images(void)
{
    bool written = true;
    for (int i = 0; i < 2; i++) {
        char *path = hgeResource_MakePath(files[i]);
        written = written && path && write_image(path, i == 1);
        hgeResource_Free(path);
    }
    puts("{}");
    return written;
}

// A loader uses no threads while a game has one of these.
static const char *usual_path(const char *filename, void *user)
{
    (void)filename, (void)user;
    return NULL;
}

static double main_thread_time(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static void draw_screen(float progress)
{
    hgeGfx_BeginScene(HGE_SCREEN);
    hgeGfx_Clear(0xFF182028);
    hgeShape_Arc(640, 300, 60, (float)hgeTimer_GetTime() * 6, 4,
                 (hgePen){.color = ~0u, .width = 8});
    hgeShape_Rect(140, 500, 1000 * progress, 24, (hgePen){.color = 0xFF60C0E0});
    hgeGfx_EndScene();
}

static bool run_screen(const char *way, hgeTexture *textures, int count)
{
    static double work[MOST_FRAMES];
    const bool is_idle = strcmp(way, "idle") == 0, is_plain = strcmp(way, "plain") == 0;
    hgeLoader *loader = hgeLoader_Create();
    for (int i = 0; i < count && !is_idle && !is_plain; i++)
        hgeTexture_LoadLater(loader, files[i % 2], NULL, &textures[i]);
    const int least_frames = is_idle ? IDLE_FRAMES : (is_plain ? count : 0);
    const double start = bench_now();
    int frames = 0, on_time = 0;
    for (; frames < MOST_FRAMES && (frames < least_frames || !hgeLoader_IsDone(loader)); frames++) {
        const double began = bench_now(), worked = main_thread_time();
        if (is_plain)
            textures[frames] = hgeTexture_Load(files[frames % 2]);
        draw_screen(hgeLoader_GetProgress(loader));
        hgeSystem_NextFrame();
        work[frames] = main_thread_time() - worked;
        on_time += bench_now() - began <= LATE;
    }
    const double seconds = bench_now() - start;
    hgeLoader_Destroy(loader);
    bench_median(work, frames); // which sorts them
    printf(
        "{\"seconds\": %.3f, \"frames\": %d, \"on_time\": %d, \"work\": %.5f, \"memory\": %.3f}\n",
        seconds, frames, on_time, work[frames * 99 / 100],
        bench_peak_kib() * 1024 / ((double)count * SIDE * SIDE * sizeof(uint32_t)));
    return is_idle || textures[count - 1].id;
}

bool bench_loading(const char *way, int count, const char *folder)
{
    if (!hgeResource_SetFolder(folder))
        return false;
    if (strcmp(way, "write") == 0)
        return write_images();
    if (strcmp(way, "unthreaded") == 0)
        hgeResource_SetPathFunc(usual_path, NULL);
    hgeTexture *textures = calloc((size_t)count, sizeof *textures);
    const hgeConfig config = {.width = 1280, .height = 720, .fps = 60, .run_unfocused = true};
    bool ran = textures && hgeSystem_Initiate(&config);
    for (int i = 0; ran && i < 10; i++) {
        draw_screen(0);
        hgeSystem_NextFrame();
    }
    ran = ran && run_screen(way, textures, count);
    hgeSystem_Shutdown();
    free(textures);
    return ran;
}
