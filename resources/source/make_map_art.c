// Paints the tiles, hills and sprite sheet of maps/, under the working directory.
#include <hge/helpers.h>
#include <hge/hge.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define PI 3.14159265f

enum {
    TILE = 16,
    CANVAS = 24 // of the slime
};

// From 0 to 15.
static int speckle(int x, int y)
{
    uint32_t mixed = (uint32_t)x * 0x9E3779B1u ^ (uint32_t)y * 0x85EBCA6Bu;
    return (int)((mixed ^ mixed >> 15) * 0xC2B2AE35u >> 28);
}

// `depth` is how far the pixel is below the grass.
static uint32_t earth(int x, int y, int depth)
{
    int turf = 3 + speckle(x, 0) / 6, grain = speckle(x / 2, y / 2 + 1);
    if (depth <= turf)
        return depth < 0 ? 0 : (depth == 0 ? 0xFF9CE060 : (depth < turf ? 0xFF58B048 : 0xFF3C6838));
    return grain == 0 ? 0xFFA87C58 : (grain < 3 ? 0xFF70492F : 0xFF85593A);
}

static uint32_t plank(int x, int y)
{
    bool is_edge = y == 4 || x == 15;
    return y > 4 ? 0 : (is_edge ? 0xFF7A4E28 : (y == 0 ? 0xFFF0C888 : 0xFFC89858));
}

static uint32_t flower(int x, int y)
{
    int distance = abs(x - 8) + abs(y - 8);
    if (distance <= 2)
        return distance ? 0xFFFF7898 : 0xFFFFF0A0;
    return (x == 8 && y > 8) || (y > 11 && y < 15 && x == 23 - y) ? 0xFF3C9040 : 0;
}

static uint32_t wave(int x, int y, int frame)
{
    int surface = (int)lrintf(4 + 1.2f * sinf(2 * PI * (float)(x + 4 * frame) / TILE));
    return y < surface ? 0 : (y == surface ? 0xFFE0F8FF : 0xFF3880D8);
}

static uint32_t coin(int x, int y, int frame)
{
    float half_width = 1.5f + 3.5f * fabsf(cosf(PI * (float)frame / 4));
    float distance = hypotf(((float)x - 7.5f) / half_width, ((float)y - 7.5f) / 5.5f);
    return distance > 1 ? 0
                        : (distance > 0.72f ? 0xFFC88018 : (x + y < 14 ? 0xFFFFF4A8 : 0xFFFFD030));
}

static uint32_t tile_pixel(int tile, int x, int y)
{
    switch (tile) {
    case 0:
        return earth(x, y, y);
    case 1:
        return earth(x, y, TILE);
    case 2: // a slope, and what is under it
        return earth(x, y, x + y - 15);
    case 3:
        return earth(x, y, x + y + 1);
    case 4:
        return plank(x, y);
    case 5:
        return x % 2 && x > 2 && x < 13 && y > 13 - speckle(x, 3) / 3 ? 0xFF48A044 : 0;
    case 6:
        return flower(x, y);
    case 7:
        return 0xFF3880D8;
    default:
        return tile < 12 ? wave(x, y, tile - 8) : coin(x, y, tile - 12);
    }
}

static uint32_t tileset_pixel(int x, int y)
{
    return tile_pixel(y / TILE * 4 + x / TILE, x % TILE, y % TILE);
}

static uint32_t hill_pixel(int x, int y)
{
    float angle = 2 * PI * (float)x / 256;
    int depth = y - (int)(36 + 20 * sinf(angle) + 11 * sinf(3 * angle + 1) + 3 * sinf(7 * angle));
    bool is_lit = depth < 3 || (depth < 9 && (x + y) % 2);
    return depth < 0 ? 0 : (is_lit ? 0xFFD0F0D0 : 0xFFA0D0B0);
}

static bool paint(const char *path, int width, int height, uint32_t (*pixel)(int x, int y))
{
    hgeImage *image = hgeImage_Create(width, height);
    for (int i = 0; image && i < width * height; i++)
        image->pixels[i] = pixel(i % width, i / width);
    bool saved = image && hgeImage_Save(image, path);
    hgeImage_Destroy(image);
    return saved;
}

typedef struct Pose {
    int width, height, lift, milliseconds;
    bool blinks;
} Pose;

static const Pose poses[] = {
    {16, 12, 0, 900, false}, {16, 12, 0, 120, true},  {16, 11, 0, 500, false}, // idle
    {18, 10, 0, 90, false},  {16, 12, 0, 70, false},  {14, 14, 2, 110, false}, // hop
    {14, 15, 0, 80, false},  {12, 18, 0, 200, false},                          // jump
};

enum {
    POSES = sizeof poses / sizeof *poses
};

// From the top left of the pose itself: the sheet is trimmed.
static uint32_t slime_pixel(int sheet_x, int y)
{
    const Pose *pose = &poses[sheet_x / CANVAS];
    int x = sheet_x % CANVAS, eyes = pose->height / 2 - 1;
    float across = (2 * (float)x + 1) / (float)pose->width - 1,
          down = 1.45f * ((float)y + 0.5f) / (float)pose->height - 1;
    float distance = hypotf(across, down);
    if (distance > 1 || y >= pose->height)
        return 0;
    if ((x == pose->width - 4 || x == pose->width - 8) && y <= eyes + 2 &&
        y >= eyes + 2 * pose->blinks)
        return 0xFF301848;
    if (distance > 0.86f || y == pose->height - 1)
        return 0xFF7030A0;
    return hypotf(across + 0.38f, down + 0.45f) < 0.2f ? 0xFFFFE8FF
                                                       : (down > 0.1f ? 0xFFB858E0 : 0xFFD080F8);
}

// As Aseprite's "Export Sprite Sheet" writes it.
static bool describe_sheet(const char *path)
{
    FILE *file = fopen(path, "w");
    if (!file)
        return false;
    fputs("{ \"frames\": {\n", file);
    for (int i = 0; i < POSES; i++) {
        const Pose *pose = &poses[i];
        fprintf(file,
                "   \"slime %d\": {\n"
                "    \"frame\": { \"x\": %d, \"y\": 0, \"w\": %d, \"h\": %d },\n"
                "    \"rotated\": false,\n"
                "    \"trimmed\": true,\n"
                "    \"spriteSourceSize\": { \"x\": %d, \"y\": %d, \"w\": %d, \"h\": %d },\n"
                "    \"sourceSize\": { \"w\": %d, \"h\": %d },\n"
                "    \"duration\": %d\n"
                "   }%s\n",
                i, i * CANVAS, pose->width, pose->height, (CANVAS - pose->width) / 2,
                CANVAS - pose->height - pose->lift, pose->width, pose->height, CANVAS, CANVAS,
                pose->milliseconds, i + 1 < POSES ? "," : "");
    }
    fputs(" },\n"
          " \"meta\": {\n"
          "  \"image\": \"slime.png\",\n"
          "  \"frameTags\": [\n"
          "   { \"name\": \"idle\", \"from\": 0, \"to\": 2, \"direction\": \"forward\" },\n"
          "   { \"name\": \"hop\", \"from\": 3, \"to\": 5, \"direction\": \"pingpong\" },\n"
          "   { \"name\": \"jump\", \"from\": 6, \"to\": 7, \"direction\": \"forward\", "
          "\"repeat\": \"1\" }\n"
          "  ],\n"
          "  \"slices\": [\n"
          "   { \"name\": \"body\", \"keys\": [\n"
          "    { \"frame\": 0, \"bounds\": { \"x\": 6, \"y\": 13, \"w\": 12, \"h\": 11 }, "
          "\"pivot\": { \"x\": 6, \"y\": 11 } },\n"
          "    { \"frame\": 6, \"bounds\": { \"x\": 7, \"y\": 8, \"w\": 10, \"h\": 16 }, "
          "\"pivot\": { \"x\": 5, \"y\": 16 } }\n"
          "   ] }\n"
          "  ]\n"
          " }\n"
          "}\n",
          file);
    return fclose(file) == 0;
}

int main(void)
{
    return !(paint("maps/meadow.png", 4 * TILE, 4 * TILE, tileset_pixel) &&
             paint("maps/hills.png", 256, 192, hill_pixel) &&
             paint("maps/slime.png", POSES * CANVAS, CANVAS, slime_pixel) &&
             describe_sheet("maps/slime.json"));
}
