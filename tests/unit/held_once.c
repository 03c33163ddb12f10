// A texture keeps no second copy of its pixels, and yet a lock gives exactly what the file had.
#include "support.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

// Every pair of an alpha and a channel's value, with runs of one colour between them.
static hgeImage *every_texel(void)
{
    hgeImage *image = hgeImage_Create(700, 256);
    hgeRandom random = hgeRandom_Make(3);
    for (uint32_t alpha = 0; alpha < 256; alpha++) {
        uint32_t *row = image->pixels + (size_t)alpha * 700;
        for (uint32_t x = 0; x < 256; x++)
            row[x] = alpha << 24 | x << 16 | (255 - x) << 8 | (x * 7 & 255);
        for (int x = 256; x < 700; x++) {
            const uint32_t color =
                x % 5 ? row[x - 1] : (uint32_t)hgeRandom_NextInt(&random, 0, 1 << 24);
            row[x] = (uint32_t)hgeRandom_NextInt(&random, 0, 255) << 24 | (color & 0xFFFFFF);
        }
    }
    return image;
}

static void assert_holds(hgeTexture texture, const hgeImage *image)
{
    const uint32_t *texels = hgeTexture_Lock(texture, true);
    assert_non_null(texels);
    for (ptrdiff_t y = 0; y < image->height; y++)
        assert_memory_equal(texels + y * hgeTexture_GetWidth(texture),
                            image->pixels + y * image->width,
                            (size_t)image->width * sizeof *texels);
}

TEST(a_lock_gives_back_every_bit_however_the_texture_was_made)
{
    hgeImage *image = every_texel();
    assert_true(hgeImage_Save(image, "a.png"));
    size_t size = 0;
    void *file = hgeResource_Load("a.png", &size);
    for (int kind = 0; kind < 4; kind++) {
        start_with((hgeConfig){.pad_textures = kind & 1, .direct3d_sampling = kind & 2});
        const hgeTextureOptions options = {.mipmap = kind == 1};
        assert_holds(hgeTexture_LoadEx("a.png", &options), image);
        assert_holds(hgeTexture_LoadMemory(file, size, NULL, &options), image);
        assert_holds(hgeTexture_FromImage(image, &options), image);
        const hgeTexture replaced = hgeTexture_Create(1, 1);
        assert_true(hgeTexture_SetImage(replaced, image));
        assert_holds(replaced, image);
        hgeSystem_Shutdown();
    }
    hgeResource_Free(file);
    hgeImage_Destroy(image);
}

static void draw(hgeTexture texture)
{
    const hgeSprite sprite = hgeSprite_FromTexture(texture);
    begin();
    hgeSprite_Render(&sprite, 0, 0);
    hgeGfx_EndScene();
}

TEST(a_locks_pointer_lasts_and_changes_show_only_after_unlocking)
{
    static uint32_t pixels[32 * 32] = {0x80FF0000, 0xFF00FF00, 0x00123456};
    assert_true(hgeImage_Save(&(hgeImage){32, 32, pixels}, "a.png"));
    start(8, 8);
    const hgeTexture texture = hgeTexture_Load("a.png");
    draw(texture);
    uint32_t *texel = hgeTexture_LockRect(texture, false, 1, 0, 1, 1);
    *texel = 0xFF0000FF;
    draw(texture);
    assert_pixel(1, 0, 0xFF00FF00);
    hgeTexture_Unlock(texture);
    draw(texture);
    assert_pixel(0, 0, 0xFF800000);
    assert_pixel(1, 0, 0xFF0000FF);
    assert_ptr_equal(hgeTexture_Lock(texture, true) + 1, texel);
    assert_int_equal(texel[1], 0x00123456);
}

TEST(textures_take_less_than_a_quarter_more_than_their_texels)
{
#ifdef __GLIBC__
    enum {
        SIDE = 512,
        COPIES = 8
    };
    hgeImage *image = hgeImage_Create(SIDE, SIDE);
    for (uint32_t i = 0; i < SIDE * SIDE; i++)
        image->pixels[i] = (i % SIDE / 2) << 24 | (i % SIDE * 0x010305 & 0xFFFFFF);
    assert_true(hgeImage_Save(image, "a.png"));
    hgeImage_Destroy(image);
    start(8, 8);
    draw(hgeTexture_Load("a.png"));
    const struct mallinfo2 before = mallinfo2();
    for (int i = 0; i < COPIES; i++)
        draw(hgeTexture_Load("a.png"));
    const struct mallinfo2 after = mallinfo2();
    if (!after.uordblks)
        return; // a sanitizer has its own heap
    const size_t taken = after.uordblks + after.hblkhd - before.uordblks - before.hblkhd;
    assert_in_range(taken, 1, (size_t)COPIES * SIDE * SIDE * 4 * 5 / 4);
#endif
}

// clang-format off
RUN_TESTS(
    CASE(a_lock_gives_back_every_bit_however_the_texture_was_made),
    CASE(a_locks_pointer_lasts_and_changes_show_only_after_unlocking),
    CASE(textures_take_less_than_a_quarter_more_than_their_texels))
