// The kinds of each image format that are easy to get wrong, animated images, and refusals.
#include "support.h"

#include <unistd.h>

#define RED 0xFFFF0000
#define GREEN 0xFF00FF00
#define BLUE 0xFF0000FF
#define WHITE 0xFFFFFFFF

static void shell(const char *command)
{
    assert_int_equal(system(command), 0);
}

// Frees the image.
static void check_pixels(hgeImage *image, int width, const uint32_t *expected, int count)
{
    assert_quiet();
    assert_non_null(image);
    assert_int_equal(image->width, width);
    assert_int_equal(image->width * image->height, count);
    for (int i = 0; i < count; i++)
        assert_int_equal(image->pixels[i], expected[i]);
    hgeImage_Destroy(image);
}

#define assert_image(image, width, ...)                                                            \
    check_pixels(image, width, (uint32_t[]){__VA_ARGS__}, COUNT(((uint32_t[]){__VA_ARGS__})))
#define FROM_BYTES(bytes) hgeImage_LoadMemory(bytes, sizeof(bytes), "a")

TEST(a_png_with_a_transparent_colour_keeps_its_other_colours)
{
    assert_true(hgeImage_Save(&(hgeImage){3, 1, (uint32_t[]){0, 0xFF888888, WHITE}}, "in.png"));
    static const char *const kinds[] = {"0 -define png:bit-depth=4", "0 -define png:bit-depth=8",
                                        "0 -define png:bit-depth=16", "2 -define png:bit-depth=16"};
    for (int i = 0; i < COUNT(kinds); i++) {
        char command[200];
        snprintf(command, sizeof command,
                 "convert in.png -define png:color-type=%s a.png && grep -q tRNS a.png", kinds[i]);
        shell(command);
        assert_image(hgeImage_Load("a.png"), 3, 0, 0xFF888888, WHITE);
    }
}

TEST(libpng_prints_nothing_of_its_own)
{
    shell("convert -size 2x1 xc:red -set comment spoilt PNG24:a.png");
    size_t size;
    uint8_t *bytes = hgeResource_Load("a.png", &size);
    assert_non_null(bytes);
    FILE *printed = tmpfile();
    int kept = dup(STDERR_FILENO);
    assert_true(printed && kept >= 0);
    dup2(fileno(printed), STDERR_FILENO);
    for (size_t i = 0; i < size; i++) {
        bytes[i] ^= 1;
        hgeImage_Destroy(hgeImage_LoadMemory(bytes, size, "a.png"));
        bytes[i] ^= 1;
    }
    dup2(kept, STDERR_FILENO);
    close(kept);
    assert_int_equal(lseek(fileno(printed), 0, SEEK_END), 0);
    fclose(printed);
    assert_logged("a.png: error: the PNG image is damaged: IDAT");
    hgeResource_Free(bytes);
}

static void write_turned_jpeg(uint8_t orientation, bool big_endian)
{
    const uint8_t little[] = {'I',  'I', 42, 0, 8, 0, 0, 0, 1,           0,
                              0x12, 1,   3,  0, 1, 0, 0, 0, orientation, 0},
                  big[] = {'M', 'M',  0, 42, 0, 0, 0, 8, 0, 1,
                           1,   0x12, 0, 3,  0, 0, 0, 1, 0, orientation};
    uint8_t file[4096] = {0xFF, 0xD8, 0xFF, 0xE1, 0, 34, 'E', 'x', 'i', 'f'};
    size_t size;
    uint8_t *plain = hgeResource_Load("plain.jpg", &size);
    assert_true(plain && size < sizeof file - 36);
    memcpy(file + 12, big_endian ? big : little, sizeof big);
    memcpy(file + 38, plain + 2, size - 2);
    write_file("a.jpg", file, size + 36);
    hgeResource_Free(plain);
}

TEST(a_jpeg_is_turned_upright_unless_told_otherwise)
{
    shell("convert -size 5x3 xc: -fx '(i + 5 * j) / 15' plain.jpg");
    for (uint8_t orientation = 0; orientation <= 9; orientation++) {
        write_turned_jpeg(orientation, orientation % 2);
        shell("convert a.jpg -auto-orient PNG24:a.png");
        hgeImage *expected = hgeImage_Load("a.png");
        assert_non_null(expected);
        assert_int_equal(expected->width, orientation >= 5 && orientation <= 8 ? 3 : 5);
        check_pixels(hgeImage_Load("a.jpg"), expected->width, expected->pixels, 15);
        hgeImage_Destroy(expected);
    }
    write_turned_jpeg(6, false);
    hgeImage_IgnoreOrientation(true);
    hgeImage *stored = hgeImage_Load("a.jpg"), *plain = hgeImage_Load("plain.jpg");
    hgeImage_IgnoreOrientation(false);
    assert_non_null(plain);
    check_pixels(stored, 5, plain->pixels, 15);
    hgeImage_Destroy(plain);
}

// One column of two pixels, stored from the top down.
static hgeImage *masked_bmp(uint8_t bits, const uint32_t masks[4], uint32_t first, uint32_t second)
{
    uint8_t file[78] = {'B',  'M',  [10] = 70, [14] = 56, [18] = 1, [22] = 0xFE, 0xFF,
                        0xFF, 0xFF, 1,         0,         bits,     0,           3};
    memcpy(file + 54, masks, 16);
    memcpy(file + 70, (uint32_t[]){first, second}, 8);
    return FROM_BYTES(file);
}

TEST(a_bmps_masks_may_lie_anywhere_and_be_of_any_width)
{
    assert_image(masked_bmp(16, (uint32_t[]){0xF800, 0x7E0, 0x1F, 0}, 0xFFFF, 0x8410), 1, WHITE,
                 0xFF848284);
    assert_image(masked_bmp(16, (uint32_t[]){0xF00, 0xF0, 0xF, 0xF000}, 0x1234, 0xFF00), 1,
                 0x11223344, RED);
    assert_image(masked_bmp(32, (uint32_t[]){0xFF000000, 0xFF0, 0xFF0000, 0}, 0x12560340, 0xFF0), 1,
                 0xFF123456, GREEN);
    assert_image(masked_bmp(32, (uint32_t[]){0x3FF00000, 0xFFC00, 0x3FF, 0xC0000000}, 0x7FF80000,
                            0xC00003FF),
                 1, 0x55FF8000, BLUE);
}

TEST(a_tga_may_start_in_any_corner)
{
    uint8_t file[] = {[2] = 10, [12] = 2, 0, 2,   0, 24,   0,   0x00, 0, 0,
                      255,      0x81,     0, 255, 0, 0x00, 255, 0,    0};
    assert_image(FROM_BYTES(file), 2, GREEN, BLUE, RED, GREEN);
    file[17] = 0x10;
    assert_image(FROM_BYTES(file), 2, BLUE, GREEN, GREEN, RED);
    file[17] = 0x20;
    assert_image(FROM_BYTES(file), 2, RED, GREEN, GREEN, BLUE);
    file[17] = 0x30;
    assert_image(FROM_BYTES(file), 2, GREEN, RED, BLUE, GREEN);
}

TEST(a_tgas_palette_may_start_at_any_index)
{
    uint8_t file[] = {0, 1, 1, 7, 0, 2, 0, 24, [12] = 2, 0, 1, 0, 8, 0, 0, 0, 255, 255, 0, 0, 8, 7};
    assert_image(FROM_BYTES(file), 2, BLUE, RED);
    file[sizeof file - 1] = 6;
    assert_null(FROM_BYTES(file));
    assert_logged("a: error: the TGA image is damaged: a pixel is not in its palette");
}

TEST(a_tgas_alpha_counts_where_it_is_meant)
{
    uint8_t narrow[] = {[2] = 2, [12] = 2, 0, 1, 0, 16, 1, 0x00, 0xFC, 0x1F, 0x00};
    assert_image(FROM_BYTES(narrow), 2, RED, 0x000000FF);
    narrow[17] = 0;
    assert_image(FROM_BYTES(narrow), 2, RED, BLUE);

    uint8_t wide[22 + 495 + 26] = {[2] = 2, [12] = 1, 0, 1, 0, 32, 0, 0, 0, 0x40, 0x80};
    assert_image(FROM_BYTES(wide), 1, 0x80400000); // real alpha that is not declared
    wide[21] = 0;
    assert_image(FROM_BYTES(wide), 1, 0xFF400000); // padding
    wide[17] = 8;
    assert_image(FROM_BYTES(wide), 1, 0x00400000);
    memcpy(wide + 22 + 495, "\x16\0\0\0\0\0\0\0TRUEVISION-XFILE.", 26);
    wide[21] = 0x80;
    wide[22 + 494] = 2; // not alpha
    assert_image(FROM_BYTES(wide), 1, 0xFF400000);
    wide[22 + 494] = 4; // premultiplied
    assert_image(FROM_BYTES(wide), 1, 0x80800000);
}

// Two red pixels, then a patch on the second that is undone, one that is cleared, and one more.
static void write_gif(const char *loop)
{
    char command[400];
    snprintf(command, sizeof command,
             "convert -dispose none -delay 5 -size 2x1 xc:red -size 1x1 "
             "-dispose previous -delay 30 -page 2x1+1+0 xc:lime "
             "-dispose background -delay 0 -page 2x1+0+0 xc:blue "
             "-dispose none -delay 20 -page 2x1+1+0 xc:white %s a.gif && "
             "gif2webp -quiet a.gif -o a.webp",
             loop);
    shell(command);
}

TEST(an_animated_image_gives_whole_frames_with_their_times)
{
    static const uint32_t pixels[4][2] = {{RED, RED}, {RED, GREEN}, {BLUE, RED}, {0, WHITE}};
    static const double seconds[4] = {0.05, 0.3, 0.1, 0.2};
    write_gif("-loop 3");
    for (int webp = 0; webp < 2; webp++) {
        const char *name = webp ? "a.webp" : "a.gif";
        hgeImageFrames *frames = hgeImageFrames_Load(name);
        assert_non_null(frames);
        assert_true(frames->count == 4 && frames->width == 2 && frames->height == 1);
        assert_int_equal(frames->plays, 3);
        for (ptrdiff_t i = 0; i < 4; i++) {
            assert_memory_equal(frames->sheet->pixels + i / frames->columns * frames->sheet->width +
                                    i % frames->columns * 2,
                                pixels[i], sizeof pixels[i]);
            assert_near(frames->seconds[i], seconds[i], 1e-6);
        }
        hgeImageFrames_Destroy(frames);
        assert_image(hgeImage_Load(name), 2, RED, RED);
    }
}

TEST(a_gif_without_timing_is_one_picture_in_patches)
{
    shell("convert -page 2x1+0+0 xc:red -page 2x1+1+0 xc:blue -loop 1 a.gif");
    assert_image(hgeImage_Load("a.gif"), 2, RED, BLUE);
}

static uint32_t shown_after(hgeAnimation *animation, float seconds, int x)
{
    hgeAnimation_Update(animation, seconds);
    begin();
    hgeSprite_Render(&animation->sprite, 0, 0);
    hgeGfx_EndScene();
    return pixel_at(x, 0);
}

TEST(a_clip_plays_as_its_file_says_and_follows_a_reload)
{
    start(4, 4);
    hgeResource_EnableReload(true);
    write_gif("-loop 2");
    hgeAnimationClip *clip = hgeAnimationClip_Load("a.gif");
    hgeAnimation animation = hgeAnimation_FromClip(clip);
    assert_int_equal(shown_after(&animation, 0, 1), RED);
    assert_int_equal(shown_after(&animation, 0.06f, 1), GREEN);
    assert_int_equal(shown_after(&animation, 0.28f, 1), GREEN);
    assert_int_equal(shown_after(&animation, 0.02f, 0), BLUE);
    assert_int_equal(shown_after(&animation, 0.65f, 0), BLUE);
    assert_int_equal(shown_after(&animation, 9, 1), WHITE);
    assert_false(hgeAnimation_IsPlaying(&animation));

    shell("convert -size 3x1 xc:blue a.gif");
    WAIT_UNTIL(shown_after(&animation, 0, 2) == BLUE);
    shell("convert -size 3x1 xc:lime a.gif");
    WAIT_UNTIL(shown_after(&animation, 0, 2) == GREEN);
    assert_quiet();
    hgeAnimationClip_Destroy(clip);
    hgeResource_EnableReload(false);
    assert_null(hgeAnimationClip_Load("missing.gif"));
}

TEST(too_many_frames_are_refused_by_the_limit)
{
    shell("convert -delay 5 -page 9000x9000+0+0 xc:red -page 9000x9000+0+0 xc:blue a.gif");
    assert_null(hgeImageFrames_Load("a.gif"));
    assert_logged("a.gif: error: its 2 frames of 9000x9000 are over the limit of 1");
}

TEST(a_format_that_is_not_read_is_refused_by_its_name)
{
    shell(
        "convert xc:red a.psd && convert xc:red a.tiff && convert xc:red a.ico && "
        "convert xc:red a.pcx && printf application/x-krita >mimetype && zip -qX0 a.kra mimetype");
    write_file("a.xcf", "gimp xcf v011\0\0\0", 16);
    write_file("a.avif", "\0\0\0 ftypavif\0\0\0\0", 16);
    write_file("a.heic",
               "\0\0\0\x18"
               "ftypheic\0\0\0\0",
               16);
    static const char *const names[][2] = {{"a.psd", "a Photoshop document (PSD)"},
                                           {"a.tiff", "a TIFF image"},
                                           {"a.ico", "a Windows icon (ICO)"},
                                           {"a.pcx", "a PCX image"},
                                           {"a.kra", "a Krita document (KRA)"},
                                           {"a.xcf", "a GIMP document (XCF)"},
                                           {"a.avif", "an AVIF image"},
                                           {"a.heic", "an HEIC image"}};
    for (int i = 0; i < COUNT(names); i++) {
        char message[200];
        snprintf(message, sizeof message,
                 "%s: error: this is %s, which hge does not read; export it as PNG", names[i][0],
                 names[i][1]);
        assert_null(hgeImage_Load(names[i][0]));
        assert_string_equal(hgeSystem_GetErrorMessage(), message);
        forget_logged();
        char *path = hgeResource_MakePath(names[i][0]);
        assert_int_equal(hgeCheck_Path(path), 1);
        hgeResource_Free(path);
        assert_logged(message);
    }
    write_file("a.png", "fLaC\0\0\0\x22", 8);
    assert_null(hgeImage_Load("a.png"));
    assert_logged("a.png: error: this is a FLAC sound, not an image");
}

// An ICC profile with just a red primary.
static void write_profile(double x, double y)
{
    uint8_t profile[600] = {0,
                            0,
                            2,
                            88,
                            [8] = 2,
                            [12] = 'm',
                            'n',
                            't',
                            'r',
                            'R',
                            'G',
                            'B',
                            ' ',
                            'X',
                            'Y',
                            'Z',
                            ' ',
                            [36] = 'a',
                            'c',
                            's',
                            'p',
                            [70] = 0xF6,
                            0xD6,
                            0,
                            1,
                            0,
                            0,
                            0,
                            0,
                            0xD3,
                            0x2D,
                            [131] = 1,
                            'r',
                            'X',
                            'Y',
                            'Z',
                            [139] = 144,
                            [143] = 20,
                            'X',
                            'Y',
                            'Z',
                            ' ',
                            [154] = (uint8_t)(x * 256),
                            [158] = (uint8_t)(y * 256)};
    for (int i = 164; i < COUNT(profile); i++) // libpng drops one that compresses to very little
        profile[i] = (uint8_t)(i * i >> 2);
    write_file("a.icc", profile, sizeof profile);
    shell("convert xc:red -profile a.icc a.jpg && convert xc:red -profile a.icc PNG24:a.png && "
          "cwebp -quiet -metadata icc a.jpg -o a.webp");
}

TEST(a_colour_profile_is_mentioned_unless_it_is_srgb)
{
    static const char *const names[] = {"a.jpg", "a.png", "a.webp"};
    for (int is_p3 = 0; is_p3 < 2; is_p3++) {
        write_profile(is_p3 ? 0.515 : 0.436, is_p3 ? 0.241 : 0.222);
        for (int i = 0; i < COUNT(names); i++) {
            forget_logged();
            hgeImage *image = hgeImage_Load(names[i]);
            assert_non_null(image);
            hgeImage_Destroy(image);
            assert_int_equal(logged_count(), is_p3);
        }
    }
    assert_logged("a.webp: warning: its wide or unusual colour profile is not applied");
}

TEST(a_check_warns_of_an_image_that_some_cards_cannot_hold)
{
    char *folder = hgeResource_MakePath(".");
    shell("convert -size 2048x1 xc:red a.png");
    assert_int_equal(hgeCheck_Path(folder), 1);
    assert_quiet();
    shell("convert -size 1x2049 xc:red a.png && convert -size 4097x1 xc:red b.png && "
          "convert -delay 5 -page 1025x1025+0+0 xc:red -page 1025x1025+0+0 xc:blue c.gif");
    assert_int_equal(hgeCheck_Path(folder), 3);
    assert_logged("a.png: warning: it is 1x2049, and the oldest graphics cards hold no texture of "
                  "more than 2048");
    assert_logged("b.png: warning: it is 4097x1, and some graphics cards hold no texture of more "
                  "than 4096");
    assert_logged("c.gif: warning: its frames make a sheet of 2050x1025");
    hgeResource_Free(folder);
}

// clang-format off
RUN_TESTS(
    CASE(a_png_with_a_transparent_colour_keeps_its_other_colours),
    CASE(libpng_prints_nothing_of_its_own),
    CASE(a_jpeg_is_turned_upright_unless_told_otherwise),
    CASE(a_bmps_masks_may_lie_anywhere_and_be_of_any_width),
    CASE(a_tga_may_start_in_any_corner),
    CASE(a_tgas_palette_may_start_at_any_index),
    CASE(a_tgas_alpha_counts_where_it_is_meant),
    CASE(an_animated_image_gives_whole_frames_with_their_times),
    CASE(a_gif_without_timing_is_one_picture_in_patches),
    CASE(a_clip_plays_as_its_file_says_and_follows_a_reload),
    CASE(a_colour_profile_is_mentioned_unless_it_is_srgb),
    CASE(a_check_warns_of_an_image_that_some_cards_cannot_hold),
    CASE(too_many_frames_are_refused_by_the_limit),
    CASE(a_format_that_is_not_read_is_refused_by_its_name))
