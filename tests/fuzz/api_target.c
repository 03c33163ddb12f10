// A sequence of drawing calls on the CPU renderer. The input's bytes choose the calls and their
// arguments, which include stale handles, NaN and sizes far outside the screen.
// Under the fuzzer, vector kernels on several threads must also draw what the scalar ones do.
#include "target.h"

#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    SLOTS = 4,
    MOST_CALLS = 48
};

typedef struct Calls {
    Input rest;
    hgeTexture textures[SLOTS];
    hgeTarget targets[SLOTS];
    hgeFont *font;
} Calls;

static int byte(Calls *calls)
{
    return calls->rest.size ? (calls->rest.size--, *calls->rest.bytes++) : 0;
}

static uint32_t word(Calls *calls)
{
    uint32_t value = 0;
    for (int i = 0; i < 4; i++)
        value = value << 8 | (uint32_t)byte(calls);
    return value;
}

static int whole(Calls *calls)
{
    static const int odd[] = {INT_MIN, INT_MAX, -1, -40, 16385, 1 << 24, -(1 << 24), 1 << 30};
    int choice = byte(calls);
    return choice < 248 ? choice / 3 : odd[choice - 248];
}

// Mostly from `low` to `high`.
static float number(Calls *calls, float low, float high)
{
    static const float odd[] = {0,     1,      NAN,  INFINITY, -INFINITY, FLT_MAX, -FLT_MAX, 1e-40f,
                                16384, -16384, 1e9f, -1e9f,    1e-4f,     900,     -900};
    int choice = byte(calls);
    if (choice < 255)
        return choice < 240 ? low + (high - low) * (float)choice / 240 : odd[choice - 240];
    uint32_t bits = word(calls);
    float any;
    memcpy(&any, &bits, sizeof any);
    return any;
}

// Arguments are read into arrays first, as C leaves their order open.
static const float *numbers(Calls *calls, float *out, int count, float low, float high)
{
    for (int i = 0; i < count; i++)
        out[i] = number(calls, low, high);
    return out;
}
#define NUMBERS(count, low, high) numbers(calls, (float[count]){0}, count, low, high)
#define PLACES(count) NUMBERS(count, -20, 100)

static hgeTexture any_texture(Calls *calls)
{
    int choice = byte(calls) % (2 * SLOTS + 1);
    if (choice >= SLOTS && choice < 2 * SLOTS)
        return hgeTarget_GetTexture(calls->targets[choice - SLOTS]);
    return choice < SLOTS ? calls->textures[choice] : HGE_NO_TEXTURE;
}

static void change_texture(Calls *calls)
{
    int choice = byte(calls), width = whole(calls), height = whole(calls);
    hgeTexture *texture = &calls->textures[choice % SLOTS];
    hgeTexture_Free(*texture);
    if (choice & 4)
        *texture = hgeTexture_Create(width, height);
    else if (choice & 8)
        *texture = hgeTexture_LoadEx("a.png", &(hgeTextureOptions){.mipmap = choice & 16});
}

static void change_target(Calls *calls)
{
    int choice = byte(calls), width = whole(calls), height = whole(calls);
    hgeTarget *target = &calls->targets[choice % SLOTS];
    hgeTarget_Free(*target);
    if (choice & 4)
        *target = hgeTarget_Create(
            width, height, &(hgeTargetOptions){.zbuffer = choice & 8, .alpha = choice & 16});
}

static void paint_texture(Calls *calls)
{
    hgeTexture texture = any_texture(calls);
    int left = whole(calls), top = whole(calls), width = whole(calls), height = whole(calls);
    uint32_t color = word(calls),
             *texels = hgeTexture_LockRect(texture, false, left, top, width, height);
    if (texels && width && height)
        texels[(height - 1) * hgeTexture_GetWidth(texture) + width - 1] = texels[0] = color;
    if (color & 1)
        hgeTexture_Unlock(texture);
}

static void change_scene(Calls *calls)
{
    int choice = byte(calls);
    hgeTarget target = choice & 4 ? HGE_SCREEN : calls->targets[choice % SLOTS];
    if (!(choice & 8))
        hgeGfx_EndScene();
    if (choice & 16)
        hgeImage_Destroy(hgeTarget_Read(target));
    if (!(choice & 32))
        hgeGfx_BeginScene(target);
}

static void change_state(Calls *calls)
{
    int choice = byte(calls);
    hgeGfx_SetTextureFilter(choice & 1);
    if (choice & 2) {
        int x = whole(calls), y = whole(calls), width = whole(calls), height = whole(calls);
        hgeGfx_SetClipping(x, y, width, height);
    }
    if (choice & 4) {
        const float *at = PLACES(4), *shape = NUMBERS(3, -3, 3);
        hgeGfx_SetTransform(at[0], at[1], at[2], at[3], shape[0], shape[1], shape[2]);
    }
    if (choice & 8)
        hgeGfx_Clear(word(calls));
}

static void draw_primitives(Calls *calls)
{
    int choice = byte(calls), blend = byte(calls), count = 1 + (choice >> 7), room = 0;
    hgePrimitive primitive = (hgePrimitive)(HGE_LINES + choice % 3);
    hgeTexture texture = any_texture(calls);
    hgeVertex vertices[8];
    for (int i = 0; i < count * (int)primitive; i++) {
        const float *at = PLACES(2), *rest = NUMBERS(3, -0.25f, 1.25f);
        vertices[i] = (hgeVertex){at[0], at[1], rest[0], word(calls), rest[1], rest[2]};
    }
    hgeVertex *batch = choice & 64 ? hgeGfx_StartBatch(primitive, texture, blend, &room) : NULL;
    if (batch) {
        memcpy(batch, vertices, (size_t)count * primitive * sizeof *batch);
        hgeGfx_FinishBatch(count);
    } else {
        hgeGfx_RenderPrimitives(primitive, vertices, count, texture, blend);
    }
}

static hgeSprite any_sprite(Calls *calls)
{
    const float *area = NUMBERS(4, -8, 52);
    hgeSprite sprite = hgeSprite_Make(any_texture(calls), area[0], area[1], area[2], area[3]);
    hgeSprite_SetColor(&sprite, word(calls));
    hgeSprite_SetBlendMode(&sprite, byte(calls));
    hgeSprite_SetZ(&sprite, number(calls, 0, 1));
    return sprite;
}

static void draw_sprite(Calls *calls)
{
    int choice = byte(calls) % 4;
    hgeSprite sprite = any_sprite(calls);
    const float *at = PLACES(8), *shape = NUMBERS(3, -3, 3);
    if (choice == 0)
        hgeSprite_Render(&sprite, at[0], at[1]);
    else if (choice == 1)
        hgeSprite_RenderEx(&sprite, at[0], at[1], shape[0], shape[1], shape[2]);
    else if (choice == 2)
        hgeSprite_RenderStretch(&sprite, at[0], at[1], at[2], at[3]);
    else
        hgeSprite_Render4V(&sprite, at[0], at[1], at[2], at[3], at[4], at[5], at[6], at[7]);
}

// Upright and at their own size, as most of a game's sprites are, which have kernels of their own.
static void draw_crowd(Calls *calls)
{
    int choice = byte(calls), count = 1 + byte(calls) % 12, x = byte(calls), y = byte(calls);
    int width = 1 + byte(calls) % (choice & 1 ? 8 : 40), height = 1 + byte(calls) % 32;
    hgeTexture texture = choice & 2 ? any_texture(calls) : calls->textures[0];
    hgeSprite sprite =
        hgeSprite_Make(texture, (float)(x % 8), (float)(y % 8), (float)width, (float)height);
    hgeSprite_SetColor(&sprite, choice & 4 ? word(calls) : 0xFFFFFFFF);
    hgeSprite_SetBlendMode(&sprite, choice & 8 ? byte(calls) : 0);
    hgeSprite_SetZ(&sprite, choice & 16 ? number(calls, 0, 1) : 0.5f);
    hgeSprite_SetFlip(&sprite, choice & 32, false, false);
    for (int i = 0; i < count; i++) {
        float shift = choice & 64 ? (float)i * 0.3f : 0;
        hgeSprite_Render(&sprite, (float)((x + i * 13) % 90 - 12) + shift,
                         (float)((y + i * 5) % 56 - 12) + shift);
    }
}

static void draw_text(Calls *calls)
{
    const float *at = PLACES(4), *shape = NUMBERS(2, -3, 3);
    char text[9] = "";
    for (int i = 0; i + 1 < COUNT(text); i++)
        text[i] = (char)byte(calls);
    hgeFont_SetScale(calls->font, shape[0]);
    hgeFont_SetRotation(calls->font, shape[1]);
    hgeFont_RenderBox(calls->font, at[0], at[1], at[2], at[3], byte(calls), text);
}

static void draw_lit(Calls *calls)
{
    hgeLighting *lighting = hgeLighting_Create();
    int choice = byte(calls);
    hgeSprite sprite = any_sprite(calls);
    hgeMaterial material = hgeMaterial_Make(word(calls));
    material.normal.map = any_texture(calls);
    material.roughness.value = number(calls, 0, 1);
    const float *at = PLACES(12), *shape = NUMBERS(4, 0, 3);
    hgeLighting_AddSpriteEx(lighting, &sprite, &material, at[0], at[1], shape[0], shape[1], 1);
    hgeLight light = hgeLight_MakeLamp(0xFFFFC080, shape[2], at[2]);
    light.kind = (hgeLightKind)(choice % 3);
    light.cone_angle = shape[3];
    light.casts_shadows = choice & 4;
    hgeLighting_AddLightAimed(lighting, &light, at[3], at[4], at[5], at[6], at[7]);
    // A wall of a real height takes a shadow map, which is slow.
    hgeLighting_AddOccluder(lighting, (hgeVector[]){{at[8], at[9]}, {at[10], at[11]}}, 2,
                            choice == 255 ? at[5] / 2 : 0);
    hgeLighting_Render(lighting);
    hgeLighting_Destroy(lighting);
}

static void draw_shape(Calls *calls)
{
    int choice = byte(calls);
    const float *at = PLACES(8);
    hgeVector points[] = {{at[0], at[1]}, {at[2], at[3]}, {at[4], at[5]}, {at[6], at[7]}};
    const float *shape = NUMBERS(3, -7, 7);
    hgePen pen = {.color = word(calls), .width = choice & 8 ? shape[0] : 0, .round = choice & 16};
    if (choice % 8 == 0)
        hgeShape_Rect(at[0], at[1], at[2], at[3], pen);
    else if (choice % 8 == 1)
        hgeShape_RoundRect(at[0], at[1], at[2], at[3], at[4], pen);
    else if (choice % 8 == 2)
        hgeShape_Ellipse(at[0], at[1], at[2], at[3], pen);
    else if (choice % 8 == 3)
        hgeShape_Arc(at[0], at[1], at[2], shape[1], shape[2], pen);
    else if (choice % 8 < 6)
        hgeShape_Polygon(points, COUNT(points), pen);
    else
        hgeShape_Polyline(points, COUNT(points), pen);
}

// Gives the screen, or NULL.
static hgeImage *draw(Input input)
{
    static void (*const steps[])(Calls *) = {
        change_texture, change_target, paint_texture, change_scene, change_state, draw_primitives,
        draw_sprite,    draw_crowd,    draw_crowd,    draw_text,    draw_lit,     draw_shape};
    static hgeFont *font;
    font = font ? font : hgeFont_CreateBuiltIn(10);
    Calls calls = {input, {hgeTexture_Load("a.png")}, .font = font};
    hgeGfx_BeginScene(HGE_SCREEN);
    for (int i = 0; i < MOST_CALLS && calls.rest.size; i++)
        steps[byte(&calls) % COUNT(steps)](&calls);
    hgeGfx_EndScene();
    for (int i = 0; i < SLOTS; i++) {
        hgeTexture_Free(calls.textures[i]);
        hgeTarget_Free(calls.targets[i]);
    }
    return hgeTarget_Read(HGE_SCREEN);
}

#ifdef FUZZING
// NULL if this processor lacks those kernels.
static hgeImage *draw_with(const char *kernels, const char *threads, Input input)
{
    setenv("HGE_SIMD", kernels, 1);
    setenv("HGE_THREADS", threads, 1);
    return initiate() ? draw(input) : NULL;
}

bool api_target(Input input)
{
    static const char *const kernels[] = {"sse2", "avx2", "avx512", "neon"};
    int last = input.size ? input.bytes[input.size - 1] : 0;
    hgeImage *fast = draw_with(kernels[last % COUNT(kernels)], last & 4 ? "2" : "1", input);
    hgeImage *plain = draw_with("none", "1", input);
    if (fast && plain &&
        memcmp(fast->pixels, plain->pixels,
               sizeof *plain->pixels * (size_t)(plain->width * plain->height)) != 0)
        broken("all kernels draw the same bytes");
    hgeImage_Destroy(fast);
    hgeImage_Destroy(plain);
    return true;
}
#else
bool api_target(Input input)
{
    hgeImage_Destroy(draw(input));
    return true;
}
#endif
