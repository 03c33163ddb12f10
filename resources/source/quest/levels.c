// Turns the plans into Tiled maps, choosing each tile by its neighbours.
//
//   # wall   t torch   b banner   n niche   W window   GG gate
//   . floor   , other floor   c carpet   - planks   ~ water or lava   l the same, with a light
//   1 to 6 hints, and the things in write_things()
#include "canvas.h"
#include "plans.h"
#include "quest.h"

#include <stdio.h>
#include <string.h>

typedef struct Level {
    const char *name;
    const char *const *plan;
    int floor, other_floor, bricks, liquid;
    const char *ambient, *music;
} Level;

static const Level levels[] = {
    {"title", title_plan, FLAGSTONES, COBBLES, MOSSY_BRICKS, WATER, "#ff404880", "keep"},
    {"gatehouse", gatehouse_plan, FLAGSTONES, COBBLES, MOSSY_BRICKS, WATER, "#ff485088", "keep"},
    {"cistern", cistern_plan, COBBLES, FLAGSTONES, MOSSY_BRICKS, WATER, "#ff406088", "keep"},
    {"forge", forge_plan, BASALT, FLAGSTONES, BRICKS, LAVA, "#ff605070", "keep"},
    {"beacon", beacon_plan, MARBLE, FLAGSTONES, BRICKS, WATER, "#ff585090", "gloom"},
};

static const Level *level;
static int width, height;

enum {
    NONE = -1
};

static bool is_one_of(int x, int y, const char *letters)
{
    bool inside = x >= 0 && y >= 0 && x < width && y < height;
    return strchr(letters, inside ? level->plan[y][x] : '#') != NULL;
}

static bool is_wall(int x, int y)
{
    return is_one_of(x, y, "#tbnWG");
}

// A wall shows a face two tiles high above open ground, and its top everywhere else.
static bool is_roof(int x, int y)
{
    return is_wall(x, y) && is_wall(x, y + 1) && is_wall(x, y + 2);
}

static bool is_sunken(int x, int y)
{
    return is_one_of(x, y, "~l-") || is_wall(x, y);
}

static bool is_carpet(int x, int y)
{
    return is_one_of(x, y, "c") || (is_one_of(x, y, "@X6") && is_one_of(x, y - 1, "c"));
}

static int edges_of(int x, int y, bool (*is_alike)(int x, int y))
{
    static const int ways[8][2] = {{0, -1}, {1, 0}, {0, 1},  {-1, 0},
                                   {1, -1}, {1, 1}, {-1, 1}, {-1, -1}};
    int edges = 0;
    for (int i = 0; i < 8; i++)
        edges |= is_alike(x + ways[i][0], y + ways[i][1]) ? 0 : 1 << i;
    return edges;
}

static int ground_at(int x, int y)
{
    if (is_wall(x, y))
        return is_roof(x, y) ? NONE : level->bricks + x % 4 + (is_wall(x, y + 1) ? 0 : 16);
    if (is_one_of(x, y, "~l"))
        return level->liquid + x % 2 + y % 2 * 16;
    if (is_one_of(x, y, "-"))
        return PLANKS;
    if (is_carpet(x, y))
        return CARPET + edges_of(x, y, is_carpet) % 16;
    return (is_one_of(x, y, ",") ? level->other_floor : level->floor) + x % 4 + y % 4 * 16;
}

static int hanging_at(int x, int y)
{
    if (is_one_of(x, y, "G"))
        return DOORWAY + is_one_of(x - 1, y, "G");
    if (is_one_of(x, y, "bn"))
        return is_one_of(x, y, "b") ? BANNER : NICHE;
    return is_one_of(x, y, "W") ? WINDOW : NONE;
}

static int detail_at(int x, int y)
{
    if (hanging_at(x, y) != NONE)
        return hanging_at(x, y) + 16;
    if (is_wall(x, y))
        return hanging_at(x, y + 1);
    if (is_one_of(x, y, "~l")) {
        int edges = edges_of(x, y, is_sunken) % 16;
        return edges ? BANKS + edges : NONE;
    }
    bool green = level->bricks == MOSSY_BRICKS;
    bool by_edge = edges_of(x, y, is_sunken) != 255;
    if (!is_one_of(x, y, ".,") || hash(x, y, 11) > (by_edge && green ? 0.45f : 0.08f))
        return NONE;
    int any = (int)(hash(x, y, 12) * 48);
    if (!green || hash(x, y, 13) < 0.2f)
        return LITTER + 8 + any % 8;
    return LITTER + (by_edge && hash(x, y, 13) > 0.88f ? 6 + any % 2 : any % 6);
}

static int roof_at(int x, int y)
{
    return is_roof(x, y) ? roof_tile(edges_of(x, y, is_roof)) : NONE;
}

static void write_layer(FILE *file, int id, const char *name, int (*tile_at)(int x, int y))
{
    fprintf(file,
            " <layer id=\"%d\" name=\"%s\" width=\"%d\" height=\"%d\">\n  <data encoding=\"csv\">",
            id, name, width, height);
    for (int i = 0; i < width * height; i++)
        fprintf(file, "%s%s%d", i ? "," : "", i % width ? "" : "\n",
                tile_at(i % width, i / width) + 1);
    fputs("\n</data>\n </layer>\n", file);
}

typedef struct Thing {
    const char *letter, *type, *name;
    int dx, dy;
} Thing;

static void write_things(FILE *file)
{
    const Thing things[] = {
        {"@", "hero", "", 0, 0},
        {"B", "brazier", "", 0, 0},
        {"F", "fire", "", 0, 0},
        {"P", "pillar", "", 0, 0},
        {"o", "pot", "", 0, 0},
        {"*", "gem", "", 0, 0},
        {"s", "shade", "", 0, 0},
        {"w", "watcher", "", 0, 0},
        {"X", "gloom", "", 8, 0},
        {"^", "spikes", "", 0, 0},
        {"k", "crystal", "", 0, 0},
        {"t", "torch", "", 0, 9},
        {"W", "moonlight", "", 0, 24},
        {"G", "gate", "", 8, 8},
        {"l", level->liquid == LAVA ? "heat" : "shimmer", "", 0, 0},
        {"1", "hint", "hint.move", 0, 0},
        {"2", "hint", "hint.throw", 64, 0},
        {"3", "hint", "hint.dash", 32, 0},
        {"4", "hint", "hint.across", 16, 0},
        {"5", "hint", "hint.spikes", 8, 0},
        {"6", "hint", "hint.gloom", 8, 16},
    };
    fputs(" <objectgroup id=\"4\" name=\"things\">\n", file);
    for (int i = 0; i < width * height; i++) {
        int x = i % width, y = i / width;
        for (const Thing *thing = things; thing < things + COUNT(things); thing++) {
            if (!is_one_of(x, y, thing->letter) || is_one_of(x - 1, y, "G"))
                continue;
            fprintf(
                file,
                "  <object id=\"%d\" name=\"%s\" type=\"%s\" x=\"%d\" y=\"%d\"><point/></object>\n",
                i + 1, thing->name, thing->type, x * 16 + 8 + thing->dx, y * 16 + 8 + thing->dy);
        }
    }
    fputs(" </objectgroup>\n", file);
}

static bool write_level(void)
{
    char path[32];
    snprintf(path, sizeof path, "%s.tmx", level->name);
    FILE *file = fopen(path, "w");
    if (!file)
        return false;
    fprintf(file,
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
            "<map version=\"1.8\" orientation=\"orthogonal\" renderorder=\"right-down\" "
            "width=\"%d\" height=\"%d\" tilewidth=\"16\" tileheight=\"16\" infinite=\"0\" "
            "nextlayerid=\"5\" nextobjectid=\"%d\">\n"
            " <properties>\n"
            "  <property name=\"ambient\" type=\"color\" value=\"%s\"/>\n"
            "  <property name=\"music\" value=\"%s\"/>\n"
            " </properties>\n"
            " <tileset firstgid=\"1\" source=\"tiles.tsx\"/>\n",
            width, height, width * height + 1, level->ambient, level->music);
    write_layer(file, 1, "ground", ground_at);
    write_layer(file, 2, "details", detail_at);
    write_layer(file, 3, "roof", roof_at);
    write_things(file);
    fputs("</map>\n", file);
    return fclose(file) == 0;
}

bool make_levels(void)
{
    for (level = levels; level < levels + COUNT(levels); level++) {
        width = (int)strlen(level->plan[0]);
        for (height = 0; level->plan[height];)
            height++;
        if (!write_level())
            return false;
    }
    return true;
}
