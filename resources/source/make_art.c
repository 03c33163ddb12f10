// Paints the examples' pictures, bitmap font and particle presets into the working directory.
#include <hge/helpers.h>
#include <hge/hge.h>

#include <math.h>
#include <stdio.h>

#define PI 3.14159265f

// The colour at a point, where both axes run from -1 to 1 across a frame. `phase` runs from 0 to 1
// through the frames of an animation.
typedef hgeColor (*Painter)(hgeVector at, float phase);

static hgeColor lit(uint32_t color, float light, bool inside)
{
    hgeColor result = hgeColor_Scale(hgeColor_FromHWColor(color), light);
    result.a = inside;
    return result;
}

static float sphere_light(hgeVector at)
{
    float height = sqrtf(fmaxf(1 - hgeVector_Dot(at, at), 0));
    return fmaxf(-0.45f * at.x - 0.55f * at.y + 0.7f * height, 0);
}

static hgeColor paint_ball(hgeVector at, float phase)
{
    (void)phase;
    bool stripe = fabsf(at.y + 0.3f * at.x * at.x - 0.15f) < 0.2f;
    return lit(stripe ? 0xFFFF7050 : 0xFFFFFFFF, 0.45f + 0.6f * sphere_light(at),
               hgeVector_Length(at) < 0.94f);
}

static hgeColor paint_glow(hgeVector at, float phase)
{
    (void)phase;
    float fade = fmaxf(1 - hgeVector_Dot(at, at) * 1.05f, 0);
    return hgeColor_Make(1, 1, 1, fade * fade * fade);
}

static hgeColor paint_ship(hgeVector at, float phase)
{
    (void)phase;
    float side = fabsf(at.y), light = at.y < 0 ? 1 : 0.78f;
    if (hgeVector_Length(hgeVector_Make((at.x - 0.18f) / 2.2f, at.y)) < 0.12f)
        return lit(0xFF40C8FF, 1 - 2.5f * at.y, true);
    if (at.x > -0.62f && side < 0.27f * sqrtf(fmaxf(0.92f - at.x, 0)) * (1 - 0.12f * at.x * at.x))
        return lit(at.x < -0.48f ? 0xFF566078 : 0xFFF0F4FF, light, true);
    bool wing = side < 0.82f && at.x < 0.45f - 1.15f * side && at.x > -0.3f - 0.62f * side;
    return lit(side > 0.62f ? 0xFFFFD060 : 0xFFF05848, light, wing);
}

static hgeColor paint_rock(hgeVector at, float phase)
{
    (void)phase;
    float angle = hgeVector_Angle(at);
    float radius =
        0.83f + 0.05f * sinf(3 * angle + 1) + 0.04f * sinf(5 * angle) + 0.02f * sinf(11 * angle);
    float reach = hgeVector_Length(at) / radius, light = 0.95f - 0.5f * powf(fminf(reach, 1), 4);
    light += 0.03f * sinf(17 * at.x + 3 * sinf(9 * at.y)) * sinf(15 * at.y + 3 * sinf(7 * at.x));
    hgeRandom craters = hgeRandom_Make(11);
    for (int i = 0; i < 8; i++) {
        hgeVector centre =
            hgeVector_Rotate(hgeVector_Make(0.24f * sqrtf((float)i + 0.3f), 0), (float)i * 2.4f);
        float within = hgeVector_Length(hgeVector_Subtract(at, centre)) /
                       hgeRandom_NextFloat(&craters, 0.07f, 0.19f);
        light *= within < 1 ? 0.78f - 0.2f * within * within : (within < 1.25f ? 1.1f : 1);
    }
    return lit(0xFFB4B0B8, light, reach < 1);
}

static hgeColor paint_gem(hgeVector at, float phase)
{
    float radius = at.y < -0.25f ? 0.75f + (at.y + 0.25f) * 0.8f : 0.75f * (0.9f - at.y) / 1.15f;
    float around = asinf(fmaxf(fminf(at.x / fmaxf(radius, 0.01f), 1), -1));
    // The middle of the facet that is seen here. One animation turns the gem by one facet.
    float facet = (floorf(around / (PI / 3) - phase) + 0.5f + phase) * (PI / 3);
    float light = (at.y < -0.25f ? 0.75f : 0.45f) + 0.65f * fmaxf(cosf(facet + 0.6f), 0);
    return lit(0xFF48E8A0, light, at.y > -0.7f && fabsf(at.x) < radius);
}

static hgeColor paint_tiles(hgeVector at, float phase)
{
    (void)phase;
    float edge = fmaxf(fabsf(fabsf(at.x) - 0.5f), fabsf(fabsf(at.y) - 0.5f));
    return lit((at.x < 0) == (at.y < 0) ? 0xFF4C7C98 : 0xFF3C6080,
               edge > 0.46f ? 0.6f : 1.1f - edge / 3, true);
}

// Up, then down.
static hgeColor paint_button(hgeVector at, float phase)
{
    float reach = hgeVector_Length(at);
    uint32_t color = reach > 0.7f ? 0xFF8090B0 : (phase > 0 ? 0xFF50F0A0 : 0xFF384860);
    return lit(color, 0.9f + (phase > 0 || reach > 0.7f ? -0.2f : 0.2f) * at.y, reach < 0.92f);
}

// Averages straight colours, so that a clear texel has its neighbours' colour and no dark fringe.
static uint32_t paint_texel(Painter painter, int x, int y, int size, float phase)
{
    enum {
        SAMPLES = 4
    };
    hgeColor sum = {0};
    for (int row = 0; row < SAMPLES; row++) {
        for (int column = 0; column < SAMPLES; column++) {
            float across = ((float)(x * SAMPLES + column) + 0.5f) / (float)(size * SAMPLES);
            float down = ((float)(y * SAMPLES + row) + 0.5f) / (float)(size * SAMPLES);
            sum = hgeColor_Add(
                sum, hgeColor_Clamp(painter(hgeVector_Make(across * 2 - 1, down * 2 - 1), phase)));
        }
    }
    return hgeColor_GetHWColor(hgeColor_Scale(sum, 1.0f / (SAMPLES * SAMPLES)));
}

static bool make_picture(const char *path, Painter painter, int size, int columns, int rows)
{
    hgeImage *image = hgeImage_Create(size * columns, size * rows);
    for (int y = 0; image && y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            int frame = y / size * columns + x / size;
            image->pixels[y * image->width + x] = paint_texel(
                painter, x % size, y % size, size, (float)frame / (float)(columns * rows));
        }
    }
    bool saved = image && hgeImage_Save(image, path);
    hgeImage_Destroy(image);
    return saved;
}

// Copies a glyph of the built-in font, made bolder and golden.
static void gild(const hgeSprite *glyph, hgeImage *sheet, int left, int top)
{
    const uint32_t *texels = hgeTexture_Lock(glyph->texture, true);
    int pitch = hgeTexture_GetWidth(glyph->texture);
    for (int y = 1; y < (int)glyph->th - 1; y++) {
        hgeColor gold = hgeColor_Lerp(hgeColor_Make(1, 1.3f, 1, 0),
                                      hgeColor_Make(1, 0.3f, -0.1f, 0), (float)y / glyph->th);
        for (int x = 1; x < (int)glyph->tw - 1; x++) {
            uint32_t boldest = 0;
            for (int i = 0; i < 9; i++) {
                uint32_t texel = texels[((int)glyph->ty + y + i / 3 - 1) * pitch + (int)glyph->tx +
                                        x + i % 3 - 1];
                boldest = texel > boldest ? texel : boldest;
            }
            sheet->pixels[(top + y) * sheet->width + left + x] =
                (boldest & 0xFF000000) | hgeColor_GetHWColor(gold);
        }
    }
    hgeTexture_Unlock(glyph->texture);
}

static bool make_title_font(void)
{
    hgeFont *font = hgeFont_CreateBuiltIn(76);
    hgeImage *sheet = hgeImage_Create(1024, 468);
    FILE *file = font && sheet ? fopen("title.fnt", "w") : NULL;
    if (file)
        fputs("[HGEFONT]\n\nBitmap=title.png\n\n", file);
    int x = 0, y = 0;
    for (char character[2] = " "; file && character[0] <= '~'; character[0]++) {
        const hgeSprite *glyph = hgeFont_GetSprite(font, (uint32_t)character[0]);
        int width = (int)glyph->tw, height = (int)glyph->th, pre = -(int)glyph->hot_x;
        if (x + width > sheet->width) {
            x = 0;
            y += height;
        }
        gild(glyph, sheet, x, y);
        int post = (int)hgeFont_GetStringWidth(font, character, false) + 2 - width - pre;
        fprintf(file, "Char=\"%s\",%d,%d,%d,%d,%d,%d\n", character, x, y, width, height, pre, post);
        x += width;
    }
    bool saved = file && fclose(file) == 0 && hgeImage_Save(sheet, "title.png");
    hgeImage_Destroy(sheet);
    hgeFont_Destroy(font);
    return saved;
}

static bool make_presets(void)
{
    const hgeParticleSystemInfo fire = {.emission = 400,
                                        .lifetime = -1,
                                        .particle_life = {0.5f, 1},
                                        .spread = 0.9f,
                                        .speed = {30, 110},
                                        .gravity = {-220, -120},
                                        .size = {1.1f, 0.2f, 0.4f},
                                        .color_start = {1, 0.55f, 0.15f, 0.5f},
                                        .color_end = {0.8f, 0.05f, 0.1f, 0},
                                        .color_variation = 0.4f};
    const hgeParticleSystemInfo burst = {.emission = 4000,
                                         .lifetime = 0.06f,
                                         .particle_life = {0.6f, 1.4f},
                                         .spread = 2 * PI,
                                         .speed = {40, 300},
                                         .gravity = {120, 160},
                                         .radial = {-140, -100},
                                         .size = {0.4f, 0.1f, 0.5f},
                                         .color_start = {0.5f, 0.9f, 1, 1},
                                         .color_end = {0.9f, 0.3f, 1, 0},
                                         .color_variation = 0.7f};
    return hgeParticleSystemInfo_Save(&fire, "fire.psi") &&
           hgeParticleSystemInfo_Save(&burst, "burst.psi");
}

int main(void)
{
    bool made = hgeSystem_Initiate(&(hgeConfig){.headless = true}) && make_title_font() &&
                make_presets() && make_picture("button.png", paint_button, 48, 2, 1) &&
                make_picture("ball.png", paint_ball, 32, 1, 1) &&
                make_picture("glow.png", paint_glow, 64, 1, 1) &&
                make_picture("ship.png", paint_ship, 64, 1, 1) &&
                make_picture("rock.png", paint_rock, 128, 1, 1) &&
                make_picture("gem.png", paint_gem, 48, 4, 2) &&
                make_picture("tiles.png", paint_tiles, 64, 1, 1);
    hgeSystem_Shutdown();
    return made ? 0 : 1;
}
