// What one ready shader costs over 1280 by 720 pixels, on the renderer that HGE_RENDERER names.
#include "bench.h"

#include <hge/sprite.h>

#include <stdio.h>

enum {
    WIDTH = 1280,
    HEIGHT = 720,
    COLORS = 16,
    TABLE_SIDE = 16,
    MOST_FRAMES = 200
};

static uint32_t color_number(int number)
{
    return 0xFF000000 | (uint32_t)(number + 1) * 0x9E3779B1u >> 8;
}

// Discs in stripes of the palette's colours, with clear texels between them.
static uint32_t picture_texel(int x, int y)
{
    const int across = x % 80 - 40, down = y % 80 - 40;
    return across * across + down * down < 34 * 34 ? color_number((x / 5 + y / 9) % COLORS) : 0;
}

static uint32_t palette_texel(int x, int y)
{
    return color_number(y * COLORS + x);
}

static uint32_t table_texel(int x, int y)
{
    return 0xFF000000 | (uint32_t)(x % TABLE_SIDE * 15 << 16 | y * 17 << 8 | x / TABLE_SIDE * 12);
}

static hgeTexture texture_from(int width, int height, uint32_t (*texel)(int x, int y))
{
    hgeImage *image = hgeImage_Create(width, height);
    for (int i = 0; image && i < width * height; i++)
        image->pixels[i] = texel(i % width, i / width);
    const hgeTexture texture = hgeTexture_FromImage(image, NULL);
    hgeImage_Destroy(image);
    return texture;
}

static hgeShader make_shader(hgeReadyShader which)
{
    const hgeShader shader = hgeShader_CreateReady(which);
    if (which == HGE_SHADER_GRADE)
        hgeShader_SetTexture(shader, "table",
                             texture_from(TABLE_SIDE * TABLE_SIDE, TABLE_SIDE, table_texel));
    else if (which == HGE_SHADER_PALETTE)
        hgeShader_SetTexture(shader, "palette", texture_from(COLORS, 2, palette_texel));
    else if (which == HGE_SHADER_DISSOLVE)
        hgeShader_SetFloat(shader, "amount", 0.4f);
    return shader;
}

// A target is read, as GL draws only when it must. `speck` has one pixel, so that is cheap.
static void wait_for(hgeTarget scene, hgeTarget speck)
{
    const hgeSprite sprite = hgeSprite_Make(hgeTarget_GetTexture(scene), 0, 0, 1, 1);
    hgeGfx_BeginScene(speck);
    hgeSprite_Render(&sprite, 0, 0);
    hgeGfx_EndScene();
    hgeImage_Destroy(hgeTarget_Read(speck));
}

// Those from the outline on are for sprites, and are drawn as one. The others go over a scene.
bool bench_shader(int which, int frames)
{
    if (frames < 1 || frames > MOST_FRAMES ||
        !hgeSystem_Initiate(&(hgeConfig){.width = WIDTH, .height = HEIGHT, .headless = true}))
        return false;
    const hgeShader shader = make_shader((hgeReadyShader)which);
    const hgeSprite picture = hgeSprite_FromTexture(texture_from(WIDTH, HEIGHT, picture_texel));
    const hgeTarget scene = hgeTarget_Create(WIDTH, HEIGHT, NULL),
                    speck = hgeTarget_Create(1, 1, NULL);
    double times[MOST_FRAMES], cpu_times[MOST_FRAMES];
    for (int frame = -1; frame < frames; frame++) { // the first warms up
        hgeGfx_BeginScene(scene);
        hgeGfx_Clear(0xFF203040);
        if (which < HGE_SHADER_OUTLINE)
            hgeSprite_Render(&picture, 0, 0);
        hgeGfx_EndScene();
        wait_for(scene, speck);
        const double start = bench_now(), cpu_start = bench_cpu_time();
        hgeGfx_BeginScene(scene);
        if (which < HGE_SHADER_OUTLINE) {
            hgeGfx_ApplyShaders(&shader, 1);
        } else {
            hgeGfx_SetShader(shader);
            hgeSprite_Render(&picture, 0, 0);
        }
        hgeGfx_EndScene();
        wait_for(scene, speck);
        times[frame > 0 ? frame : 0] = (bench_now() - start) * 1000;
        cpu_times[frame > 0 ? frame : 0] = (bench_cpu_time() - cpu_start) * 1000;
    }
    if (shader.id)
        printf("{\"name\": \"%s\", \"ms\": %.4f, \"cpu_ms\": %.4f}\n", hgeSystem_GetRendererName(),
               bench_median(times, frames), bench_median(cpu_times, frames));
    hgeSystem_Shutdown();
    return shader.id != 0;
}
