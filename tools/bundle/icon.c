#include "bundle/icon.h"

#include "embedded.h"
#include "hge/base/bytes.h"
#include "host.h"

enum {
    PAGE_ICON_SIDE = 64,
    SAMPLES = 8, // along each side of a pixel
    ICO_HEADER_SIZE = 6,
    ICO_ENTRY_SIZE = 16
};

static hgeImage *load(const char *source)
{
    const Embedded *own = find_embedded("gem.png");
    return source ? hgeImage_Load(source) : hgeImage_LoadMemory(own->data, own->size, own->name);
}

// Colours count by their alpha, so that clear pixels leave no fringe.
static uint32_t average(const hgeImage *image, int side, int x, int y)
{
    const int longest = max_int(image->width, image->height);
    uint32_t sums[4] = {0};
    for (int i = 0; i < SAMPLES * SAMPLES; i++) {
        const int u = (x * SAMPLES + i % SAMPLES) * longest / (side * SAMPLES) -
                      (longest - image->width) / 2,
                  v = (y * SAMPLES + i / SAMPLES) * longest / (side * SAMPLES) -
                      (longest - image->height) / 2;
        const bool is_inside = u >= 0 && v >= 0 && u < image->width && v < image->height;
        const uint32_t color = is_inside ? image->pixels[(ptrdiff_t)v * image->width + u] : 0;
        for (int channel = 0; channel < 3; channel++)
            sums[channel] += (color >> 8 * channel & 0xFF) * (color >> 24);
        sums[3] += color >> 24;
    }
    return sums[3] ? hgeARGB((int)(sums[3] / (SAMPLES * SAMPLES)), (int)(sums[2] / sums[3]),
                             (int)(sums[1] / sums[3]), (int)(sums[0] / sums[3]))
                   : 0;
}

static bool write_square(const hgeImage *image, int side, const char *path)
{
    hgeImage *square = image ? hgeImage_Create(side, side) : NULL;
    for (int i = 0; square && i < side * side; i++)
        square->pixels[i] = average(image, side, i % side, i / side);
    const bool written = square && hgeImage_Save(square, path);
    hgeImage_Destroy(square);
    return written;
}

bool write_png_icon(const char *source, const char *path)
{
    hgeImage *image = load(source);
    const bool written = write_square(image, PAGE_ICON_SIDE, path);
    hgeImage_Destroy(image);
    return written;
}

// An .ico file is a table of sizes, and then a PNG file for each.
bool write_windows_icon(const char *source, const char *path)
{
    if (source && has_extension(source, ".ico"))
        return copy_file(source, path);
    static const int sides[] = {256, 64, 48, 32, 16};
    uint8_t table[ICO_HEADER_SIZE + COUNT_OF(sides) * ICO_ENTRY_SIZE] = {0, 0, 1, 0,
                                                                         COUNT_OF(sides)};
    const char *png = kept_printf("%s.png", path);
    hgeImage *image = load(source);
    Buffer file = {0};
    bool written = hge_buffer_add(&file, (const char *)table, sizeof table);
    for (int i = 0; written && i < COUNT_OF(sides); i++) {
        const size_t start = file.length;
        written = write_square(image, sides[i], png) && read_file(png, &file);
        uint8_t *entry = (uint8_t *)file.data + ICO_HEADER_SIZE + (ptrdiff_t)i * ICO_ENTRY_SIZE;
        entry[0] = entry[1] = (uint8_t)sides[i]; // 256 is written as 0
        write_le32(entry + 4, 1 | 32 << 16);     // planes, and bits to a pixel
        write_le32(entry + 8, (uint32_t)(file.length - start));
        write_le32(entry + 12, (uint32_t)start);
    }
    written = written && write_file(path, file.data, file.length);
    hge_buffer_free(&file);
    hgeImage_Destroy(image);
    return written;
}
