// Floors, walls and water.
#include "canvas.h"
#include "quest.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    TILE = 16,
    PATCH = 4 * TILE
};

static const uint32_t moss = 0x5C8A3C;
static const hgeVector upright = {0, 0.75f}; // a wall's face, which looks down the screen

static Area tiles_at(int tile, int across, int down)
{
    return (Area){tile % 16 * TILE, tile / 16 * TILE, across * TILE, down * TILE};
}

// Flecks in three tones, as a pixel artist would place them.
static float grain(int x, int y, int seed)
{
    return roundf(noise(x, y, 4, PATCH, seed) * 1.3f + hash(x, y, seed) * 0.7f) - 1;
}

// One stone of a pavement or a wall. `inset` is the distance from the joint around it.
static Texel stone(int x, int y, uint32_t color, int number, float inset)
{
    if (inset < 1)
        return (Texel){.color = mix(shade(color, 0.5f), 0x2A2440, 0.3f)};
    color = mix(color, hash(number, 1, 7) < 0.5f ? 0x887868 : 0x5C6C88, hash(number, 2, 7) * 0.45f);
    float tone = 0.86f + 0.24f * hash(number, 3, 7) + 0.045f * grain(x, y, 3);
    return (Texel){
        .color = shade(color, tone),
        .height = fminf(inset, 2) * 0.5f + 0.13f * grain(x, y, 3),
        .tilt = {(hash(number, 4, 7) - 0.5f) * 0.2f, (hash(number, 5, 7) - 0.5f) * 0.2f}};
}

// Stones in courses of one height, with joints at uneven places.
static Texel coursed(int x, int y, uint32_t color, int course, int length)
{
    int row = y / course, along = (x + (int)(hash(row, 0, length) * PATCH)) % PATCH;
    int start = 0, end = 0;
    while (end <= along) {
        start = end;
        end += length + (int)((hash(row, end, 2) - 0.5f) * (float)length * 0.8f);
        end = end > PATCH - length / 2 ? PATCH : end;
    }
    float across = fminf((float)(along - start), (float)(end - along));
    float down = fminf((float)(y % course), (float)(course - y % course));
    float inset = across + down < 3 ? 0 : fminf(across, down);
    bool chipped = inset == 1 && noise(x, y, 2, PATCH, 9) > 0.8f;
    Texel texel = stone(x, y, color, row * 100 + start, chipped ? 0 : inset);
    if (y % course == 1 && inset >= 1 && !chipped)
        texel.color = shade(texel.color, 1.12f);
    return texel;
}

static Texel overgrow(Texel texel, int x, int y, float amount)
{
    float growth = noise(x, y, 16, PATCH, 4) * 0.7f + noise(x, y, 4, PATCH, 5) * 0.3f;
    if (growth + amount - texel.height * 0.22f > 1) {
        texel.color = shade(moss, 0.75f + 0.13f * grain(x, y, 8) + 0.2f * texel.height);
        texel.height = 0.8f + 0.4f * hash(x, y, 1);
    }
    return texel;
}

// How much nearer one of some scattered points is than the next. Gives that one's number too.
static float cell_inset(hgeVector at, int size, int period, int *number)
{
    float nearest = 99, second = 99;
    int cells = period / size;
    for (int i = 0; i < 9; i++) {
        int column = (int)at.x / size + i % 3 - 1, row = (int)at.y / size + i / 3 - 1;
        int name = (column + cells) % cells + (row + cells) % cells * cells;
        hgeVector point = {(float)column + 0.15f + 0.7f * hash(name, 0, 1),
                           (float)row + 0.15f + 0.7f * hash(name, 1, 1)};
        float distance = hgeVector_Distance(at, hgeVector_Scale(point, (float)size));
        second = fminf(second, fmaxf(distance, nearest));
        *number = distance < nearest ? name : *number;
        nearest = fminf(nearest, distance);
    }
    return second - nearest;
}

static Texel paint_floor(int x, int y, int kind)
{
    int number = 0;
    hgeVector at = {(float)x, (float)y};
    if (kind == FLAGSTONES)
        return overgrow(coursed(x, y, 0x727486, 16, 20), x, y, 0.4f);
    if (kind == MARBLE) {
        int across = (x + y) % 32, down = (x - y + PATCH) % 32;
        number = (x + y) / 32 % 2 + (x - y + PATCH) / 32 % 2 * 2;
        return stone(x, y, number % 3 ? 0x505070 : 0x908898, number,
                     fminf(fminf((float)across, (float)(32 - across)),
                           fminf((float)down, (float)(32 - down))));
    }
    float inset = cell_inset(at, kind == COBBLES ? 8 : 16, PATCH, &number);
    Texel texel = stone(x, y, kind == COBBLES ? 0x687680 : 0x5C5260, number, inset * 1.1f);
    return kind == COBBLES ? overgrow(texel, x, y, 0.48f) : texel;
}

static Texel paint_bricks(int x, int y, int mossy)
{
    Texel texel = coursed(x, y, 0x9488A0, y < 24 ? 6 : 8, y < 24 ? 12 : 18);
    if (mossy)
        texel = overgrow(texel, x, y, 0.3f + 0.022f * (float)abs(y - 14));
    texel.color = shade(texel.color, y < 3 ? 0.55f + 0.13f * (float)y : (y > 29 ? 0.62f : 1));
    texel.tilt = hgeVector_Add(texel.tilt, upright);
    return texel;
}

static Texel paint_banner(int x, int y, int unused)
{
    (void)unused;
    float side = fabsf((float)x - 7.5f), hem = 23 + side * 0.9f - (float)y;
    if (y == 3 && side < 7)
        return (Texel){.color = 0xC8A050, .height = 2, .tilt = upright};
    if (y < 3 || side > 6 || hem < 0)
        return (Texel){0};
    float flame = side * 1.5f + fabsf((float)y - 14) * (y < 14 ? 0.7f : 1.3f);
    bool gilt = side > 5 || hem < 1.2f || (flame < 5 && flame > 1.9f);
    float fold = sinf((float)x * 1.3f);
    return (Texel){.color = shade(gilt ? 0xE8B850 : 0xB02838, 0.92f + 0.08f * fold),
                   .height = 1 + 0.4f * fold,
                   .tilt = upright};
}

// How far inside an arch a place is.
static float in_arch(int x, int y, float middle, float top, float radius, float bottom)
{
    float rise = fmaxf(top + radius - (float)y, 0);
    return fminf(radius - hypotf((float)x - middle, rise), bottom - (float)y);
}

static Texel arch_stones(int x, int y)
{
    float tone = y % 4 == 3 ? 0.7f : 1 + 0.05f * grain(x, y, 2);
    return (Texel){.color = shade(0xB0A4B0, tone), .height = 1.5f, .tilt = upright};
}

static Texel paint_opening(int x, int y, int kind)
{
    float inside = in_arch(x, y, 7.5f, 6, 5, 23);
    if (inside < 0.5f)
        return (Texel){.color = inside > -1 ? 0x241E34 : 0};
    if (kind == WINDOW) {
        bool bar = x == 7 || x == 8 || y == 14;
        return (Texel){.color = bar ? 0x241E34 : mix(0xB8DCFF, 0x4868C0, (float)(y - 6) / 18)};
    }
    if ((x == 6 && y > 16) || (x == 9 && y > 18))
        return (Texel){.color = 0xB09068};
    bool flame = (x == 6 && y > 13) || (x == 9 && y > 15);
    return (Texel){.color = flame ? 0xFFD070 : shade(0x603010, (float)(y - 6) / 18)};
}

static Texel paint_doorway(int x, int y, int unused)
{
    (void)unused;
    float inside = in_arch(x, y, 15.5f, 4, 12, 40);
    if (inside < 0.5f)
        return inside > -3 ? arch_stones(x, y) : (Texel){0};
    float depth = (floorf((float)y / 4) - 2) / 5;
    return (Texel){.color = shade(0x9890A0, clamp01(depth) * (y % 4 ? 0.55f : 1)), .tilt = upright};
}

static Texel paint_water(int x, int y, int frame)
{
    float across = (float)x * TURN / 32, down = (float)y * TURN / 32,
          time = (float)frame * TURN / 4;
    float wave = sinf(3 * down + 1.4f * sinf(across + time) + sinf(2 * across - down)) +
                 0.6f * sinf(2 * down - 2 * across - time);
    uint32_t color = wave > 1.3f ? 0x3C88A8 : (wave > 0.3f ? 0x205478 : 0x1A4468);
    return (Texel){.color = color, .height = wave * 0.3f};
}

static Texel paint_lava(int x, int y, int frame)
{
    float time = (float)frame * TURN / 4;
    float crust = noise(x, y, 16, 32, 21) * 0.45f + noise(x, y, 8, 32, 22) * 0.4f +
                  noise(x, y, 4, 32, 23) * 0.15f;
    float heat = 1 - fabsf(crust - 0.5f + 0.025f * sinf(time + (float)(x + y) * TURN / 32)) * 6;
    static const uint32_t glows[] = {0x701C18, 0x982818, 0xB83818, 0xD85018, 0xF88828};
    return (Texel){.color = glows[(int)(clamp01(heat) * clamp01(heat) * 4.7f)]};
}

// The distance from the nearest of a tile's edges.
static int from_edges(int x, int y, int edges)
{
    const int reach[] = {y, TILE - 1 - x, TILE - 1 - y, x};
    int nearest = TILE;
    for (int side = 0; side < 4; side++) {
        int next = reach[(side + 1) % 4], corner = reach[side] > next ? reach[side] : next;
        nearest = edges & NORTH << side && reach[side] < nearest ? reach[side] : nearest;
        nearest = edges & NORTH_EAST << side && corner < nearest ? corner : nearest;
    }
    return nearest;
}

static Texel paint_bank(int x, int y, int edges)
{
    int inset = from_edges(x, y, edges);
    if (inset < 2)
        return stone(x, y, 0xA8A0A8, x / 8 + y / 8 * 2, (x + y) % 8 == 4 ? 0 : 2);
    if (!(edges & NORTH) || y > 7)
        return (Texel){0};
    Texel face = coursed(x, y + 2, 0x686078, 4, 8);
    face.color = shade(face.color, 1.1f - (float)y * 0.07f);
    face.tilt = upright;
    return face;
}

static Texel paint_carpet(int x, int y, int edges)
{
    int inset = from_edges(x, y, edges), diamond = abs(x - 8) + abs(y - 8);
    uint32_t color = diamond == 6 || diamond < 2 ? 0xB84048 : 0x942838;
    if (inset < 5)
        color = inset == 1 || (inset == 3 && (x + y) % 2) ? 0xD8A850 : 0x701C30;
    return (Texel){.color = shade(color, 1 + 0.05f * grain(x, y, 6)),
                   .height = hash(x, y, 2) * 0.2f};
}

static Texel paint_planks(int x, int y, int unused)
{
    (void)unused;
    bool gap = x % 4 == 3, nail = x % 4 == 1 && y == x / 4 % 2 * 8 + 3;
    float tone = 0.85f + 0.25f * hash(x / 4, 0, 1) + 0.12f * hash(x, y / 4, 2);
    return (Texel){.color = gap || nail ? 0x402828 : shade(0xA07448, tone),
                   .height = gap ? 0 : 0.8f};
}

static Texel paint_grass(int x, int y, int number)
{
    for (int blade = 0; blade < 9; blade++) {
        float root_x = 3 + 9 * hash(blade, number, 1), length = 3 + 3 * hash(blade, number, 3);
        float up = 7 + floorf(8 * hash(blade / 3, number, 2)) - (float)y;
        float lean = (hash(blade, number, 4) - 0.5f) * up * up / length;
        if (up >= 0 && up < length && (int)(root_x + lean) == x)
            return (Texel){.color = mix(0x386030, 0x98C858, up / length), .tilt = upright};
    }
    return (Texel){0};
}

static Texel paint_litter(int x, int y, int number)
{
    if (number < 6)
        return paint_grass(x, y, number);
    bool mushrooms = number < 8;
    for (int i = 0; i < 4 - mushrooms; i++) {
        float dx = (float)x - floorf(3 + 10 * hash(i, number, 5));
        float dy = (float)y - floorf(3 + 9 * hash(i, number, 6));
        float radius = 1.1f + (float)mushrooms * 0.6f + 1.3f * hash(i, number, 7);
        float dome = radius * radius - dx * dx - dy * dy * 1.5f;
        if (mushrooms && dome > 0 && dy <= 0)
            return (Texel){.color = dy < 0 ? 0x48C0C8 : 0x287890, .height = 1};
        if (mushrooms && dx == 0 && dy > 0 && dy < 3)
            return (Texel){.color = 0x608880};
        if (!mushrooms && dome > 0)
            return (Texel){.color = shade(0xA09CA4, 0.95f - 0.1f * dy), .height = sqrtf(dome)};
        if (!mushrooms && dy > 0 && radius * radius - dx * dx > (dy - 1) * (dy - 1) * 1.5f)
            return (Texel){.color = 0x403C50};
    }
    return (Texel){0};
}

// The tops of walls are drawn without light, so their shading is painted.
static Texel paint_roof(int x, int y, int edges)
{
    static const uint32_t rim[] = {0x15121F, 0x565274, 0x423F5E, 0x3A3754, 0x2A2840, 0x100E1A};
    int inset = from_edges(x, y, edges);
    if (inset >= COUNT(rim))
        return (Texel){.color = (x + y / 4 * 4) % 8 && y % 4 ? 0x16142A : 0x131124};
    bool along = from_edges(x ^ 1, y, edges) == inset, joint = (along ? x : y) % 8 == 3;
    return (Texel){.color = shade(rim[inset], joint ? 0.68f : 1 + 0.07f * grain(x, y, 1))};
}

// A corner counts only between two sides with no edge, which leaves 47 different tiles.
static int without_hidden_corners(int edges)
{
    int sides = edges & 15;
    return edges & ~((sides | sides >> 1 | (sides & 1) << 3) << 4);
}

int roof_tile(int edges)
{
    int tile = ROOF;
    for (int other = 0; other < without_hidden_corners(edges); other++)
        tile += other == without_hidden_corners(other);
    return tile;
}

static void write_property(FILE *file, const char *name, const char *type, const char *value)
{
    fprintf(file, "   <property name=\"%s\" type=\"%s\" value=\"%s\"/>\n", name, type, value);
}

static void write_tile(FILE *file, int tile)
{
    int column = tile % 16, above = tile - tile / 16 % 2 * 16;
    bool wall = (tile >= BRICKS && tile < WATER && column < 8) || tile >= ROOF;
    bool liquid = tile >= WATER && tile < BANKS && column % 8 < 2, water = liquid && column < 8;
    bool glows =
        liquid || above == NICHE || above == WINDOW || tile == LITTER + 6 || tile == LITTER + 7;
    bool polished = water || (tile < BRICKS && column / 4 == MARBLE / 4);
    if (!wall && !glows && !polished)
        return;
    fprintf(file, " <tile id=\"%d\" type=\"%s\">\n  <properties>\n", tile,
            wall ? "wall" : (liquid ? "pit" : ""));
    if (glows)
        write_property(file, "glow", "float", water ? "0.2" : "0.8");
    if (polished)
        write_property(file, "roughness", "float", water ? "0.3" : "0.45");
    if (wall || liquid)
        write_property(file, "solid", "bool", "true");
    fputs(liquid ? "  </properties>\n  <animation>\n" : "  </properties>\n", file);
    for (int frame = 0; liquid && frame < 4; frame++)
        fprintf(file, "   <frame tileid=\"%d\" duration=\"220\"/>\n", tile + 2 * frame);
    fputs(liquid ? "  </animation>\n </tile>\n" : " </tile>\n", file);
}

static bool write_tileset(void)
{
    FILE *file = fopen("tiles.tsx", "w");
    if (!file)
        return false;
    fprintf(file,
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
            "<tileset version=\"1.8\" name=\"keep\" tilewidth=\"16\" tileheight=\"16\" "
            "tilecount=\"%d\" columns=\"16\">\n"
            " <properties>\n"
            "  <property name=\"normal_map\" type=\"file\" value=\"tiles-normal.png\"/>\n"
            " </properties>\n"
            " <image source=\"tiles.png\" width=\"256\" height=\"%d\"/>\n",
            TILE_COUNT, TILE_COUNT);
    for (int tile = 0; tile < TILE_COUNT; tile++)
        write_tile(file, tile);
    fputs("</tileset>\n", file);
    return fclose(file) == 0;
}

bool make_tiles(void)
{
    canvas_clear();
    for (int kind = FLAGSTONES; kind <= BASALT; kind += 4)
        canvas_paint(tiles_at(kind, 4, 4), paint_floor, kind, true);
    canvas_paint(tiles_at(BRICKS, 4, 2), paint_bricks, false, true);
    canvas_paint(tiles_at(MOSSY_BRICKS, 4, 2), paint_bricks, true, true);
    canvas_paint(tiles_at(BANNER, 1, 2), paint_banner, 0, false);
    canvas_paint(tiles_at(NICHE, 1, 2), paint_opening, NICHE, false);
    canvas_paint(tiles_at(WINDOW, 1, 2), paint_opening, WINDOW, false);
    canvas_paint(tiles_at(DOORWAY, 2, 2), paint_doorway, 0, false);
    canvas_paint(tiles_at(PLANKS, 1, 1), paint_planks, 0, true);
    for (int frame = 0; frame < 4; frame++) {
        canvas_paint(tiles_at(WATER + 2 * frame, 2, 2), paint_water, frame, true);
        canvas_paint(tiles_at(LAVA + 2 * frame, 2, 2), paint_lava, frame, true);
    }
    for (int i = 0; i < 16; i++) {
        canvas_paint(tiles_at(BANKS + i, 1, 1), paint_bank, i, false);
        canvas_paint(tiles_at(CARPET + i, 1, 1), paint_carpet, i, false);
        canvas_paint(tiles_at(LITTER + i, 1, 1), paint_litter, i, false);
    }
    for (int edges = 0; edges < 256; edges++)
        canvas_paint(tiles_at(roof_tile(edges), 1, 1), paint_roof, edges, false);
    return canvas_save("tiles", SHEET, TILE_COUNT, 2) && write_tileset();
}
