// Maps are drawn as Tiled's own tmxrasterizer draws them, and read the same from its JSON.
#include "sound.h"

#define BACKGROUND 0xFF336699
#define QT "QT_QPA_PLATFORM=offscreen HOME=$PWD XDG_CONFIG_HOME=$PWD XDG_RUNTIME_DIR=$PWD "

static int over_background(uint32_t color, int shift)
{
    int alpha = (int)(color >> 24), own = (int)(color >> shift & 255);
    return (own * alpha + (int)(BACKGROUND >> shift & 255) * (255 - alpha) + 127) / 255;
}

// The greatest difference in any channel. (left, top) is where the reference starts in the world.
static int difference(const char *name, const hgeImage *reference, float left, float top,
                      const char *hidden, float seconds)
{
    hgeTileMap *map = hgeTileMap_Create(name);
    assert_quiet();
    hgeTileMap_ShowLayer(map, hgeTileMap_FindLayer(map, hidden), false);
    hgeTileMap_Update(map, seconds);
    hgeTarget target = hgeTarget_Create(reference->width, reference->height, NULL);
    hgeGfx_BeginScene(target);
    hgeGfx_Clear(BACKGROUND);
    hgeGfx_SetTransform(0, 0, -left, -top, 0, 1, 1);
    hgeTileMap_Render(map, hgeRect_Make(left, top, left + (float)reference->width,
                                        top + (float)reference->height));
    hgeGfx_EndScene();
    hgeImage *ours = hgeTarget_Read(target);
    int worst = 0, painted = 0;
    for (int i = 0; i < ours->width * ours->height; i++) {
        uint32_t color = reference->pixels[i];
        int apart = channel_difference(ours->pixels[i], hgeARGB(255, over_background(color, 16),
                                                                over_background(color, 8),
                                                                over_background(color, 0)));
        worst = apart > worst ? apart : worst;
        painted += color >> 24 != 0;
    }
    assert_true(painted > 100); // without its tileset, tmxrasterizer draws nothing and says nothing
    hgeImage_Destroy(ours);
    hgeTarget_Free(target);
    hgeTileMap_Destroy(map);
    return worst;
}

typedef struct Comparison {
    const char *name, *hidden;
    float left, top;
    int milliseconds;
    int rounding; // 0 unless something is translucent
} Comparison;

static void compare(Comparison map)
{
    char json[200];
    snprintf(json, sizeof json, "%s.json", map.name);
    shell(QT "tmxrasterizer --no-smoothing --hide-layer '%s' --advance-animations %d %s "
             "reference.png 2>/dev/null && " QT "tiled --export-map json %s %s 2>/dev/null",
          map.hidden ? map.hidden : "none", map.milliseconds, map.name, map.name, json);
    hgeImage *reference = hgeImage_Load("reference.png");
    assert_non_null(reference);
    for (int i = 0; i < 2; i++) {
        const char *name = i ? json : map.name;
        int worst = difference(name, reference, map.left, map.top, map.hidden,
                               (float)map.milliseconds / 1000);
        if (worst > map.rounding)
            fail_msg("%s differs from tmxrasterizer by %d", name, worst);
    }
    hgeImage_Destroy(reference);
}

static void copy_examples(void)
{
    shell("cp -rL /usr/share/doc/tiled/examples/. . && gunzip -rq .");
    start(8, 8);
}

TEST(tileds_own_examples_match)
{
    static const Comparison maps[] = {
        {.name = "desert.tmx"},
        {.name = "hexagonal-mini.tmx"},
        {.name = "isometric_staggered_grass_and_water.tmx", .rounding = 2},
        {.name = "isometric_grass_and_water.tmx", .rounding = 2},
        {.name = "orthogonal-outside.tmx", .hidden = "Objects"},
        {.name = "perspective_walls.tmx"},
        {.name = "rpg/island.tmx", .hidden = "Objects"},
        {.name = "sewer_automap/sewers.tmx"},
        {.name = "sewer_automap/rule_008.tmx", .hidden = "output_GroundEffects"},
        {.name = "sewers.tmx", .rounding = 1},
    };
    copy_examples();
    for (int i = 0; i < COUNT(maps); i++)
        compare(maps[i]);
}

TEST(templates_and_the_json_of_old_versions_load)
{
    copy_examples();
    hgeTileMap *map = hgeTileMap_Create("sticker-knight/map/sandbox.tmx"),
               *old = hgeTileMap_Create("sticker-knight/ui/title.json");
    assert_quiet();
    const hgeMapObject *hero = hgeTileMap_FindObject(map, "hero");
    assert_non_null(hero);
    assert_string_equal(hero->type, "hero");
    assert_int_equal(hero->tile->id, 21);
    assert_exactly(hero->height, 160);
    assert_non_null(hgeTileMap_GetObject(old, 0)->tile);
    hgeTileMap_Destroy(map);
    hgeTileMap_Destroy(old);
}

static void write_noise(const char *path, int width, int height)
{
    hgeRandom random = hgeRandom_Make(width * 100 + height);
    hgeImage *image = hgeImage_Create(width, height);
    for (int i = 0; i < width * height; i++)
        image->pixels[i] =
            i % 7 ? 0xFF000000 | (uint32_t)hgeRandom_NextInt(&random, 0, 0xFFFFFF) : 0;
    assert_true(hgeImage_Save(image, path));
    hgeImage_Destroy(image);
}

// Tiles 1 to 8 are 8x8, 9 to 12 are 8x14 with an offset, and 13 and 18 are images of their own.
static void write_map(const char *name, const char *attributes, const char *layers)
{
    write_noise("square.png", 40, 20);
    write_noise("tall.png", 32, 14);
    write_noise("one.png", 12, 6);
    write_noise("two.png", 4, 20);
    write_text("sets/tall.tsx",
               "<tileset name='tall' tilewidth='8' tileheight='14'><tileoffset x='3' y='-2'/>"
               "<image source='../tall.png'/></tileset>");
    char text[8000];
    snprintf(
        text, sizeof text,
        "<map version='1.8' %s width='4' height='3' tilewidth='8' tileheight='8'>"
        "<tileset firstgid='1' name='square' tilewidth='8' tileheight='8' margin='1' spacing='2'>"
        " <image source='square.png'/>"
        " <tile id='7'><animation><frame tileid='1' duration='100'/><frame tileid='4' "
        "duration='300'/>"
        " </animation></tile></tileset>"
        "<tileset firstgid='9' source='sets/tall.tsx'/>"
        "<tileset firstgid='13' name='both' tilewidth='12' tileheight='20' columns='0'>"
        " <tile id='0'><image source='one.png'/></tile><tile id='5'><image "
        "source='two.png'/></tile>"
        "</tileset>%s</map>",
        attributes, layers);
    write_text(name, text);
}

#define ORTHOGONAL "orientation='orthogonal'"
#define LAYER(attributes, data)                                                                    \
    "<layer width='4' height='3' " attributes "><data encoding='csv'>" data "</data></layer>"
#define PLAIN "1,2,3,4,5,6,7,0,0,3,2,1"

// Writes 12 tiles from `first` on, with the flips that each of their numbers stands for.
static const char *flipped_layer(int first, int kinds)
{
    static char text[500];
    char *at = text + sprintf(text, "<layer width='4' height='3'><data encoding='csv'>");
    for (uint32_t i = 0; i < 12; i++)
        at += sprintf(at, "%s%u", i ? "," : "", i << 29 | ((uint32_t)first + i % (uint32_t)kinds));
    sprintf(at, "</data></layer>");
    return text;
}

TEST(flips_match_in_each_order_and_layout)
{
    static const char *const layouts[] = {
        ORTHOGONAL " renderorder='right-down'", ORTHOGONAL " renderorder='left-down'",
        ORTHOGONAL " renderorder='right-up'", ORTHOGONAL " renderorder='left-up'",
        "orientation='isometric'"};
    start(8, 8);
    write_map("square.tmx", ORTHOGONAL, flipped_layer(1, 7));
    compare((Comparison){.name = "square.tmx"});
    for (int i = 0; i < COUNT(layouts); i++) {
        write_map("tall.tmx", layouts[i], flipped_layer(9, 4));
        compare((Comparison){.name = "tall.tmx"});
    }
}

TEST(staggered_and_hexagonal_maps_match_along_each_axis)
{
    start(8, 8);
    for (int i = 0; i < 8; i++) {
        char layout[200];
        snprintf(layout, sizeof layout,
                 "orientation='%s' hexsidelength='4' staggeraxis='%s' staggerindex='%s'",
                 i & 4 ? "hexagonal" : "staggered", i & 2 ? "x" : "y", i & 1 ? "even" : "odd");
        // On a hexagonal map, the last tile is turned by 180 degrees.
        write_map("s.tmx", layout,
                  i & 4 ? LAYER("", "9,10,2147483659,12,1,1073741826,3,9,10,0,11,805306369")
                        : flipped_layer(9, 4));
        compare((Comparison){.name = "s.tmx"});
    }
}

TEST(collections_animations_and_tile_objects_match)
{
    start(8, 8);
    write_map(
        "a.tmx", ORTHOGONAL,
        LAYER("", "8,0,8,0,13,0,0,18,0,2147483661,0,8") "<objectgroup><object id='1' gid='13' "
                                                        "x='9' y='22'/><object id='2' "
                                                        "gid='1073741842' x='12' y='20'/>"
                                                        "<object id='3' gid='9' x='20' y='4' "
                                                        "rotation='90'/><object id='4' gid='2' "
                                                        "x='0' y='9' visible='0'/>"
                                                        "</objectgroup>");
    compare((Comparison){.name = "a.tmx", .milliseconds = 50});
    compare((Comparison){.name = "a.tmx", .milliseconds = 550});
    write_map(
        "i.tmx", "orientation='isometric'",
        LAYER("", PLAIN) "<objectgroup draworder='index'><object id='1' gid='13' x='18' y='14'/>"
                         "<object id='2' gid='18' x='16' y='12'/></objectgroup>");
    compare((Comparison){.name = "i.tmx"});
}

TEST(groups_image_layers_and_tints_match)
{
    start(8, 8);
    write_map("g.tmx", ORTHOGONAL,
              "<imagelayer offsetx='2' offsety='1'><image source='tall.png'/></imagelayer>"
              "<group offsetx='3' offsety='5' tintcolor='#ff80c0'>" LAYER(
                  "offsetx='1'",
                  PLAIN) "<group opacity='0.6' offsety='2'><imagelayer tintcolor='#40ffff'><image "
                         "source='one.png'/></imagelayer></group>"
                         "</group>"
                         "<group visible='0'>" LAYER("", "1,1,1,1,1,1,1,1,1,1,1,1") "</group>");
    // Qt and hge each round a faded texel and the faded ground apart, so each is within 1 of exact.
    compare((Comparison){.name = "g.tmx", .rounding = 2});
    write_map("r.tmx", ORTHOGONAL,
              "<imagelayer repeatx='1' repeaty='1'><image source='one.png'/></imagelayer>"
              "<imagelayer repeatx='1' offsetx='0'><image source='two.png'/></imagelayer>");
    compare((Comparison){.name = "r.tmx"});
}

TEST(each_compression_matches)
{
    // The tiles of PLAIN, the first of them flipped.
    static const char *const forms[] = {
        "encoding='base64'>\n"
        "AQAAgAIAAAADAAAABAAAAAUAAAAGAAAABwAAAAAAAAAAAAAAAwAAAAIAAAABAAAA\n",
        "encoding='base64' compression='zlib'>\n"
        "eJxjZGBoYGJgYGAGYhYgZgViNiBmZ0AAkBxIDSMQAwAaaACj\n",
        "encoding='base64' compression='gzip'>\n"
        "H4sIAAAAAAACA2NkYGhgYmBgYAZiFiBmBWI2IGZnQACQHEgNIxADAPJPYqUwAAAA\n",
        "encoding='base64' compression='zstd'>\n"
        "KLUv/SAwbQEAZAIBAACAAgAAAAMAAAAEAAAABQAAAAYAAAAHAAMAAAACAAAAAQAAAAEAbmAM\n",
        "><tile gid='2147483649'/><tile gid='2'/><tile gid='3'/><tile gid='4'/><tile "
        "gid='5'/><tile gid='6'/><tile gid='7'/><tile/><tile/><tile gid='3'/><tile gid='2'/><tile "
        "gid='1'/>",
    };
    start(8, 8);
    write_map("csv.tmx", ORTHOGONAL, LAYER("", "2147483649,2,3,4,5,6,7,0,0,3,2,1"));
    compare((Comparison){.name = "csv.tmx"});
    hgeImage *reference = hgeImage_Load("reference.png");
    for (int i = 0; i < COUNT(forms); i++) {
        char layer[600];
        snprintf(layer, sizeof layer, "<layer width='4' height='3'><data %s</data></layer>",
                 forms[i]);
        write_map("packed.tmx", ORTHOGONAL, layer);
        assert_int_equal(difference("packed.tmx", reference, 0, 0, NULL, 0), 0);
        compare((Comparison){.name = "packed.tmx"});
    }
    hgeImage_Destroy(reference);
}

TEST(an_infinite_map_matches)
{
    start(8, 8);
    write_map("far.tmx", ORTHOGONAL " infinite='1'",
              "<layer width='4' height='3'><data encoding='csv'>"
              "<chunk x='-16' y='-16' width='4' height='3'>" PLAIN "</chunk>"
              "<chunk x='-2' y='-1' width='4' height='3'>" PLAIN "</chunk>"
              "<chunk x='28' y='13' width='4' height='3'>" PLAIN "</chunk></data></layer>");
    compare((Comparison){.name = "far.tmx", .left = -128, .top = -128});
}

// clang-format off
RUN_TESTS(
    CASE(tileds_own_examples_match),
    CASE(templates_and_the_json_of_old_versions_load),
    CASE(flips_match_in_each_order_and_layout),
    CASE(staggered_and_hexagonal_maps_match_along_each_axis),
    CASE(collections_animations_and_tile_objects_match),
    CASE(groups_image_layers_and_tints_match),
    CASE(each_compression_matches),
    CASE(an_infinite_map_matches))
