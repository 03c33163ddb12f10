// Image formats. ImageMagick writes the files, so that they are not of our own making.
#include "support.h"

enum {
    WIDTH = 22,
    HEIGHT = 14
};

typedef struct Format {
    const char *options, *file;
    int margin; // for what the format loses
    bool has_alpha;
} Format;

static const Format formats[] = {
    {"", "PNG32:a.png", 0, true},
    {"-interlace PNG", "PNG64:a.png", 0, true},
    {"", "PNG8:a.png", 0, true},
    {"-alpha off -quality 100", "a.jpg", 4, false},
    {"-alpha off -quality 100 -interlace JPEG", "a.jpg", 4, false},
    {"-alpha off -quality 100 -colorspace CMYK", "a.jpg", 6, false},
    {"-alpha off -quality 100 -colorspace CMYK -interlace JPEG", "a.jpg", 6, false},
    {"", "a.bmp", 0, true},
    {"-alpha off -type TrueColor", "BMP3:a.bmp", 0, false},
    {"-alpha off -type Palette -compress RLE", "BMP3:a.bmp", 0, false},
    {"-alpha off -type TrueColor", "BMP2:a.bmp", 0, false},
    {"-alpha off -type TrueColor", "DIB:a.dib", 0, false},
    {"-orient TopLeft", "a.tga", 0, true},
    {"-orient TopLeft -compress RLE", "a.tga", 0, true},
    {"-alpha off -flip -orient BottomLeft -type Palette", "a.tga", 0, false},
    {"-define dds:compression=none", "a.dds", 0, true},
    {"-alpha off -define dds:compression=dxt1", "a.dds", 8, false},
    {"-define dds:compression=dxt5", "a.dds", 8, true},
    {"-alpha off -define bmp:subtype=RGB565", "a.bmp", 8, false},
    {"", "a.gif", 0, true},
    {"-interlace GIF", "a.gif", 0, true},
    {"PNG32:b.png && cwebp -quiet -lossless b.png -o", "a.webp", 0, true},
    {"PNG32:b.png && qoiconv b.png", "a.qoi", 0, true},
    {"-alpha off PNG24:b.png && qoiconv b.png", "a.qoi", 0, false},
};

static uint32_t expected_pixel(int x, int y)
{
    static const uint32_t colors[] = {0xFFE03020, 0xFF30C040, 0xFF3060F0, 0x00F0D030};
    return colors[(x >= 8) + (y >= 8) * 2];
}

// Gives the file's bytes.
static uint8_t *make_file(const Format *format, size_t *size)
{
    uint32_t pixels[WIDTH * HEIGHT];
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        pixels[i] = expected_pixel(i % WIDTH, i / WIDTH);
    assert_true(hgeImage_Save(&(hgeImage){WIDTH, HEIGHT, pixels}, "source.png"));
    char command[256];
    snprintf(command, sizeof command, "convert source.png -strip %s %s", format->options,
             format->file);
    assert_int_equal(system(command), 0);
    uint8_t *bytes = hgeResource_Load(strstr(format->file, "a."), size);
    assert_non_null(bytes);
    return bytes;
}

TEST(every_format_loads_whatever_its_extension)
{
    for (const Format *format = formats; format < formats + COUNT(formats); format++) {
        size_t size;
        uint8_t *bytes = make_file(format, &size);
        write_file("wrong.gif", bytes, size);
        hgeImage *image = hgeImage_Load("wrong.gif");
        assert_quiet();
        assert_true(image->width == WIDTH && image->height == HEIGHT);
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            uint32_t wanted =
                expected_pixel(i % WIDTH, i / WIDTH) | (format->has_alpha ? 0 : 0xFF000000);
            uint32_t got =
                wanted >> 24 ? image->pixels[i] : (image->pixels[i] & 0xFF000000) | wanted;
            if (channel_difference(got, wanted) > format->margin)
                fail_msg("%s %s: pixel %d is %08X, not %08X", format->options, format->file, i, got,
                         wanted);
        }
        hgeImage_Destroy(image);
        hgeResource_Free(bytes);
    }
}

TEST(a_cut_file_is_refused_by_name_and_a_damaged_one_is_harmless)
{
    hgeRandom random = hgeRandom_Make(4);
    for (const Format *format = formats; format < formats + COUNT(formats); format++) {
        size_t size;
        uint8_t *bytes = make_file(format, &size), *copy = malloc(size);
        for (size_t cut = 0; cut < size * 7 / 10; cut += 1 + size / 40) {
            forget_logged();
            if (hgeImage_LoadMemory(bytes, cut, "hero.img"))
                fail_msg("%s %s loads from %zu of %zu bytes", format->options, format->file, cut,
                         size);
            assert_logged("hero.img: error: ");
        }
        for (int round = 0; round < 60; round++) {
            memcpy(copy, bytes, size);
            hgeImage_Destroy(hgeImage_LoadMemory(copy, mutate(&random, copy, size), NULL));
        }
        free(copy);
        hgeResource_Free(bytes);
    }
}

TEST(a_jpeg_without_its_huffman_tables_is_harmless)
{
    size_t size;
    uint8_t *bytes = make_file(&formats[4], &size);
    for (size_t i = 0; i + 1 < size; i++) {
        if (bytes[i] == 0xFF && bytes[i + 1] == 0xC4)
            bytes[i + 1] = 0xFE; // a comment
    }
    assert_null(hgeImage_LoadMemory(bytes, size, "bare.jpg"));
    assert_logged("bare.jpg: error: the JPEG image is damaged");
    hgeResource_Free(bytes);
}

TEST(an_image_over_the_limit_is_refused_from_its_header_alone)
{
    static const uint8_t png[33] = {0x89, 'P', 'N', 'G', [18] = 0x40, 0x01, [23] = 1};
    static const uint8_t jpeg[24] = {0xFF, 0xD8, 0xFF, 0xC0, 0, 17, 8, 0, 1, 0x40, 0x01};
    static const uint8_t bmp[54] = {'B', 'M', [14] = 40, [18] = 0x01, 0x40, [22] = 1};
    static const uint8_t tga[18] = {[2] = 2, [12] = 0x01, 0x40, 1, 0, 32};
    static const uint8_t dds[128] = {'D', 'D', 'S', ' ', [12] = 1, [16] = 0x01, 0x40};
    static const uint8_t gif[13] = {'G', 'I', 'F', '8', '9', 'a', 0x01, 0x40, 1};
    static const uint8_t qoi[22] = {'q', 'o', 'i', 'f', [6] = 0x40, 0x01, [11] = 1};
    static const uint8_t webp[30] = "RIFF\x16\0\0\0WEBPVP8X\x0A\0\0\0\2\0\0\0\0\x40";
    const uint8_t *const files[] = {png, jpeg, bmp, tga, dds, gif, qoi, webp};
    const size_t sizes[] = {sizeof png, sizeof jpeg, sizeof bmp, sizeof tga,
                            sizeof dds, sizeof gif,  sizeof qoi, sizeof webp};
    for (int i = 0; i < COUNT(files); i++) {
        assert_null(hgeImage_LoadMemory(files[i], sizes[i], "vast"));
        assert_string_equal(
            hgeSystem_GetErrorMessage(),
            "vast: error: a size of 16385x1 is outside the limit of 1 to 16384 pixels a side");
    }
}

static uint32_t dxt_pixel(char variant, const uint8_t *block, size_t size, int index)
{
    uint8_t file[128 + 16] = {
        'D', 'D', 'S', ' ', [12] = 4, [16] = 4, [80] = 4, [84] = 'D', 'X', 'T', (uint8_t)variant};
    memcpy(file + 128, block, size);
    hgeImage *image = hgeImage_LoadMemory(file, 128 + size, NULL);
    assert_non_null(image);
    uint32_t pixel = image->pixels[index];
    hgeImage_Destroy(image);
    return pixel;
}

TEST(each_dxt_variant_decodes_its_alpha)
{
    // Dark red and blue, and pixels that use the four colours in turn.
    const uint8_t block[16] = {0x88, 0x00, 0x02, [8] = 0x00, 0x40, 0x1F, 0x00, 0xE4};
    assert_int_equal(dxt_pixel('3', block, 16, 0), 0x88420000);
    assert_int_equal(dxt_pixel('2', block, 16, 0), 0x887C0000);
    assert_int_equal(dxt_pixel('5', block, 16, 0), 0x75420000);
    assert_int_equal(dxt_pixel('4', block, 16, 0), 0x75900000);
    assert_int_equal(dxt_pixel('1', block + 8, 8, 3), 0xFF1600AA);
    assert_int_equal(dxt_pixel('1', (uint8_t[8]){0x1F, 0x00, 0x00, 0x40, 0xE4}, 8, 3), 0);
}

TEST(textures_load_from_files_and_memory_with_straight_alpha)
{
    start(4, 4);
    size_t size;
    uint8_t *bytes = make_file(&formats[0], &size);
    const hgeTexture textures[] = {hgeTexture_Load("A.PNG"),
                                   hgeTexture_LoadMemory(bytes, size, NULL, NULL)};
    for (int i = 0; i < COUNT(textures); i++) {
        assert_int_equal(hgeTexture_GetHeight(textures[i]), HEIGHT);
        assert_int_equal(hgeTexture_Lock(textures[i], true)[WIDTH * HEIGHT - 1], 0x00F0D030);
    }
    write_text("notes.png", "Remember to draw the hero.");
    assert_false(hgeTexture_Load("notes.png").id);
    assert_logged("notes.png: error: not a PNG, JPEG, WebP, GIF, QOI, SVG, BMP, TGA or DDS image");
    hgeResource_Free(bytes);
}

TEST(a_saved_bmp_keeps_its_alpha_and_has_none_if_it_is_opaque)
{
    uint32_t pixels[][3] = {{0x80FF0000, 0x0000FF00, 0xFF0000FF},
                            {0x00112233, 0, 0},
                            {0xFF102030, 0xFF000000, 0xFFFFFFFF}};
    for (int i = 0; i < COUNT(pixels); i++) {
        assert_true(hgeImage_Save(&(hgeImage){1, 3, pixels[i]}, "a.bmp"));
        assert_int_equal(read_text("a.bmp")[28], i == 2 ? 24 : 32);
        assert_int_equal(system("convert a.bmp PNG32:a.png"), 0);
        for (int converted = 0; converted < (i == 1 ? 1 : 2); converted++) {
            hgeImage *image = hgeImage_Load(converted ? "a.png" : "a.bmp");
            assert_non_null(image);
            assert_memory_equal(image->pixels, pixels[i], sizeof pixels[i]);
            hgeImage_Destroy(image);
        }
    }
}

// clang-format off
RUN_TESTS(
    CASE(every_format_loads_whatever_its_extension),
    CASE(a_cut_file_is_refused_by_name_and_a_damaged_one_is_harmless),
    CASE(a_jpeg_without_its_huffman_tables_is_harmless),
    CASE(an_image_over_the_limit_is_refused_from_its_header_alone),
    CASE(each_dxt_variant_decodes_its_alpha),
    CASE(textures_load_from_files_and_memory_with_straight_alpha),
    CASE(a_saved_bmp_keeps_its_alpha_and_has_none_if_it_is_opaque))
