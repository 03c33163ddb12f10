// Reading maps, drawing only what is in view, and following their files.
#include "support.h"

#include <locale.h>

#define RED 0xFFFF0000
#define GREEN 0xFF00FF00
#define BLUE 0xFF0000FF
#define MAP(attributes, content)                                                                   \
    "<map orientation='orthogonal' width='2' height='2' tilewidth='4' tileheight='4' " attributes  \
    ">\n<tileset firstgid='1' source='t.tsx'/>\n" content "</map>"
#define LAYER(attributes, data)                                                                    \
    "<layer name='l' " attributes "><data encoding='csv'>" data "</data></layer>"

// Tile 5 is in the middle of eight red ones.
static void write_tiles(uint32_t middle)
{
    uint32_t pixels[12 * 12];
    for (int i = 0; i < COUNT(pixels); i++)
        pixels[i] = i % 12 / 4 == 1 && i / 48 == 1 ? middle : RED;
    assert_true(hgeImage_Save(&(hgeImage){12, 12, pixels}, "t.png"));
}

static hgeTileMap *map_from(const char *text)
{
    write_tiles(GREEN);
    write_text(
        "t.tsx",
        "<tileset name='t' tilewidth='4' tileheight='4'><image source='t.png'/>"
        "<tile id='4' type='grass'><properties><property name='speed' type='float' value='0.5'/>"
        "<property name='hp' type='int' value='1'/></properties></tile></tileset>");
    write_text("m.tmx", text);
    return hgeTileMap_Create("m.tmx");
}

static void assert_properties(hgeProperties properties)
{
    assert_string_equal(hgeProperties_GetString(properties, "story", ""), "one\ntwo ü");
    assert_exactly(hgeProperties_GetFloat(properties, "gravity", 0), 9.5);
    assert_int_equal(hgeProperties_GetInt(properties, "stats.hp", 0), -7);
    assert_true(hgeProperties_GetBool(properties, "dark", false));
    assert_int_equal(hgeProperties_GetColor(properties, "fog", 0), 0x80102030);
    assert_string_equal(hgeProperties_GetString(properties, "next", ""), "levels/../b.tmx");
    assert_int_equal(hgeProperties_Find(properties, "stats.hp")->type, HGE_PROPERTY_INT);
    assert_int_equal(hgeProperties_GetInt(properties, "story", 3), 3);
    assert_null(hgeProperties_Find(properties, "stats.mp"));
}

TEST(properties_of_every_type_read_the_same_from_both_forms_in_any_locale)
{
    assert_non_null(setlocale(LC_ALL, "de_DE.UTF-8"));
    write_text(
        "levels/a.tmx",
        "\xEF\xBB\xBF\r\n<?xml version='1.0'?>\r\n"
        "<map orientation='orthogonal' width='1' height='1' tilewidth='4' "
        "tileheight='4'><properties>"
        "<property name='story'>one\r\ntwo ü</property><property name='gravity' type='float' "
        "value='9.5'/>"
        "<property name='dark' type='bool' value='true'/><property name='fog' type='color' "
        "value='#80102030'/>"
        "<property name='next' type='file' value='../b.tmx'/><property name='stats' "
        "type='class'><properties>"
        "<property name='hp' type='int' value='-7'/></properties></property></properties></map>");
    write_text(
        "levels/a.tmj",
        "{\"orientation\":\"orthogonal\",\"width\":1,\"height\":1,\"tilewidth\":4,\"tileheight\":4,"
        "\"layers\":[],\"nothing\":null,\"properties\":["
        "{\"name\":\"story\",\"value\":\"one\\ntwo "
        "\\u00fc\"},{\"name\":\"gravity\",\"type\":\"float\",\"value\":9.5},"
        "{\"name\":\"dark\",\"type\":\"bool\",\"value\":true},{\"name\":\"fog\",\"type\":\"color\","
        "\"value\":\"#80102030\"},"
        "{\"name\":\"next\",\"type\":\"file\",\"value\":\"../b.tmx\"},"
        "{\"name\":\"stats\",\"type\":\"class\",\"value\":{\"hp\":-7}}]}");
    for (int i = 0; i < 2; i++) {
        hgeTileMap *map = hgeTileMap_Create(i ? "levels/a.tmj" : "levels/a.tmx");
        assert_quiet();
        assert_properties(hgeTileMap_GetInfo(map)->properties);
        hgeTileMap_Destroy(map);
    }
}

TEST(an_object_inherits_from_its_template_and_its_tile)
{
    write_text("kinds/bush.tx",
               "<template><tileset firstgid='10' source='../t.tsx'/>"
               "<object name='bush' gid='14' width='8' height='6'><properties>"
               "<property name='hp' type='int' value='2'/><property name='tag' value='a'/>"
               "</properties></object></template>");
    hgeTileMap *map = map_from(MAP(
        "", "<objectgroup offsetx='100'><object id='3' template='kinds/bush.tx' x='1' y='20' "
            "height='10'>"
            "<properties><property name='tag' value='b'/></properties></object></objectgroup>"));
    const hgeMapObject *bush = hgeTileMap_FindObjectById(map, 3);
    assert_ptr_equal(bush, hgeTileMap_FindObject(map, "bush"));
    assert_ptr_equal(bush->tile, hgeTileMap_FindTile(map, "grass"));
    assert_string_equal(bush->type, "grass");
    assert_exactly(hgeProperties_GetFloat(bush->properties, "speed", 0), 0.5);
    assert_int_equal(hgeProperties_GetInt(bush->properties, "hp", 0), 2);
    assert_string_equal(hgeProperties_GetString(bush->properties, "tag", ""), "b");
    assert_int_equal(bush->properties.count, 3);
    assert_memory_equal(&bush->bounds, ((float[]){101, 10, 109, 20}), 4 * sizeof(float));
    hgeTileMap_Destroy(map);
}

TEST(objects_have_their_outlines_in_the_world)
{
    hgeTileMap *map =
        map_from(MAP("", "<objectgroup><object x='10' y='10' width='4' height='2' rotation='90'/>"
                         "<object x='1' y='2'><polyline points='0,0 3.5,-1'/></object>"
                         "<object x='0' y='0' width='8' height='4'><ellipse/></object>"
                         "<object width='9' height='9'><text halign='center' valign='bottom' "
                         "color='#ff0000'>Hi</text></object>"
                         "</objectgroup>"));
    const hgeMapObject *objects = hgeTileMap_GetLayer(map, 0)->objects;
    assert_near(objects[0].bounds.x1, 8, 1e-4);
    assert_near(objects[0].bounds.y2, 14, 1e-4);
    assert_int_equal(objects[1].kind, HGE_OBJECT_POLYLINE);
    assert_exactly(objects[1].points[1].x, 4.5);
    assert_near(objects[2].bounds.y2, 4, 1e-4);
    assert_string_equal(objects[3].text, "Hi");
    assert_int_equal(objects[3].text_align, HGE_TEXT_CENTER | HGE_TEXT_BOTTOM);
    hgeTileMap_Destroy(map);

    map = map_from("<map orientation='isometric' width='2' height='3' tilewidth='8' tileheight='4'>"
                   "<objectgroup><object x='4' y='0' width='4' height='4'/></objectgroup></map>");
    hgeVector corner = hgeTileMap_CellToWorld(map, 2, 1),
              cell = hgeTileMap_WorldToCell(map, corner.x, corner.y);
    assert_true(hgeVector_Equal(corner, hgeVector_Make(16, 6)) &&
                hgeVector_Equal(cell, hgeVector_Make(2, 1)));
    assert_true(hgeVector_Equal(hgeTileMap_GetObject(map, 0)->points[2], corner));
    hgeTileMap_Destroy(map);
}

TEST(mistakes_are_named_with_their_lines)
{
    static const char *const cases[][2] = {
        {MAP("", LAYER("", "1,1,\n1,x")), "m.tmx:4:3: error: 'x' is not the number of a tile"},
        {MAP("", LAYER("", "1,1,1")),
         "m.tmx:3:18: error: the data has 3 tiles, but its size needs 4"},
        {MAP("", LAYER("opacity='0,5'", "1,1,1,1")),
         "m.tmx:3:1: error: 'opacity' must be a number"},
        {MAP("", "<layer><data encoding='base64' compression='zlib'>AAAA</data></layer>"),
         "compressed data is damaged"},
        {MAP("", "<tileset firstgid='50' source='gone.tsx'/>"),
         "m.tmx:3:1: error: there is no file 'gone.tsx'"},
        {MAP("", "<tileset firstgid='50' source='m.tmx'/>"), "this is not a tileset"},
        {MAP("", "<layer>\n</map>"), "m.tmx:4:3: error: this is not valid XML: mismatched tag"},
        {MAP("infinite='1'", "<layer><data><chunk width='99999' height='99999'/></data></layer>"),
         "limit of 16 million"},
        {"<map orientation='orthogonal' width='5000' height='5000' tilewidth='1' tileheight='1'/>",
         "limit of 16 million"},
        {"{\"a\": [1, 2], \"b\": \"}\\\"\",\n \"orientation\": \"round\"}",
         "m.tmx:2:2: error: hge does not know the orientation 'round'"},
        {"{\n\"a\": [1, 2,, 3]}", "m.tmx:2:12: error: this is not valid JSON"},
        {"", "m.tmx:1:1: error: the file is empty"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        forget_logged();
        assert_null(map_from(cases[i][0]));
        assert_logged(cases[i][1]);
        assert_int_equal(logged_count(), 1);
    }
}

TEST(nesting_has_a_limit)
{
    char xml[3000] = "", json[3000] = "{\"a\":";
    for (int i = 0; i < 300; i++)
        memcpy(xml + (ptrdiff_t)7 * i, "<group>", 8);
    memset(json + 5, '[', 300);
    memset(json + 305, ']', 300);
    json[605] = '}';
    assert_true(!map_from(xml) && !map_from(json));
    assert_logged("m.tmx:1:1793: error: this is nested deeper than the limit of 256");
    assert_logged("m.tmx:1:261: error: this is nested deeper than the limit of 256");
}

TEST(an_unknown_tile_costs_only_its_cell)
{
    hgeTileMap *map = map_from(MAP("", LAYER("", "1,99,5.0,0")));
    assert_logged("cell (1, 0) of the layer 'l' has tile 99, which is in no tileset");
    assert_string_equal(hgeTileMap_GetTileAt(map, hgeTileMap_FindLayer(map, "l"), 3.9f, 4)->type,
                        "grass");
    hgeTileMap_Destroy(map);
}

static hgeTileMap *lawn(const char *text)
{
    hgeTileMap *map = map_from(text);
    for (int i = 0; i < 100 * 100; i++)
        assert_true(hgeTileMap_SetTile(map, hgeTileMap_GetLayer(map, 0), i % 100 - 50, i / 100 - 50,
                                       hgeTileMap_FindTile(map, "grass"), i * 7 / 3 % 8));
    return map;
}

TEST(no_neighbour_or_gap_shows_at_any_camera_position)
{
    start(48, 32);
    hgeTileMap *map = lawn(MAP("infinite='1'", "<layer parallaxx='0.37' offsety='0.3'/>"));
    hgeRandom random = hgeRandom_Make(5);
    for (int i = 0; i < 400; i++) {
        float step = i % 2 ? 0.001f : 0.25f; // round places put pixels right on the edges
        hgeCamera camera = {.position = {step * (float)hgeRandom_NextInt(&random, -200, 200),
                                         step * (float)hgeRandom_NextInt(&random, -200, 200)},
                            .zoom =
                                i % 3 ? hgeRandom_NextFloat(&random, 0.3f, 9) : (float)(1 + i % 4),
                            .rotation = i % 5 ? 0 : hgeRandom_NextFloat(&random, 0, 6)};
        begin();
        hgeGfx_SetTextureFilter(i % 7 < 3);
        hgeCamera_Begin(&camera);
        hgeTileMap_Render(map, hgeCamera_GetVisible(&camera));
        hgeCamera_End();
        hgeGfx_EndScene();
        hgeImage *picture = hgeTarget_Read(HGE_SCREEN);
        for (int n = 0; n < picture->width * picture->height; n++)
            assert_int_equal(picture->pixels[n], GREEN);
        hgeImage_Destroy(picture);
    }
    hgeTileMap_Destroy(map);
}

typedef struct Seen {
    int count;
    hgeMapSprite last;
} Seen;

static void see(const hgeMapSprite *next, void *user)
{
    Seen *seen = user;
    *seen = (Seen){seen->count + 1, *next};
    hgeQuad quad = hgeSprite_GetQuad(&next->sprite, next->x, next->y, next->rotation, 1, 1);
    for (int i = 0; i < 4; i++)
        assert_near(hypotf(quad.v[i].x - next->corners[i].x, quad.v[i].y - next->corners[i].y), 0,
                    1e-3);
}

static Seen seen_in(hgeTileMap *map, hgeRect view)
{
    Seen seen = {0};
    hgeTileMap_VisitLayer(map, hgeTileMap_GetLayer(map, 0), view, see, &seen);
    return seen;
}

TEST(only_what_is_in_view_is_visited)
{
    hgeTileMap *map = lawn(MAP("infinite='1'", "<layer/>"));
    assert_int_equal(seen_in(map, hgeRect_Make(-8, -8, 8, 4)).count, 4 * 3);
    assert_int_equal(seen_in(map, hgeRect_Make(-8.5f, -8, 8, 4.5f)).count, 5 * 4);
    assert_int_equal(seen_in(map, hgeRect_Make(-1e30f, -1e30f, 1e30f, 1e30f)).count, 100 * 100);
    assert_int_equal(seen_in(map, hgeRect_Make(200, 0, 300, NAN)).count, 0);
    assert_exactly(hgeTileMap_GetInfo(map)->bounds.x1, -200);
    hgeTileMap_Destroy(map);
}

TEST(parallax_multiplies_through_groups_and_rests_at_its_origin)
{
    hgeTileMap *map =
        map_from(MAP("parallaxoriginx='10'",
                     "<group parallaxx='0.5'>" LAYER("parallaxx='0.5'", "5,0,0,0") "</group>"));
    assert_exactly(seen_in(map, hgeRect_Make(-90, -50, 110, 50)).last.x, 2);
    assert_exactly(seen_in(map, hgeRect_Make(-50, -10, 150, 90)).last.x, 2 + 40 * 0.75);
    assert_exactly(seen_in(map, hgeRect_Make(-50, -10, 150, 90)).last.y, 2);
    hgeTileMap_Destroy(map);
}

TEST(a_normal_map_is_laid_out_as_its_tiles_are)
{
    start(8, 8);
    write_tiles(BLUE);
    rename("t.png", "n.png");
    hgeTileMap *map = map_from(MAP(
        "",
        "<tileset firstgid='20' tilewidth='4' tileheight='4'><image source='t.png'/><properties>"
        "<property name='normal_map' type='file' value='n.png'/></properties></tileset>" LAYER(
            "", "24,0,0,0")));
    hgeMapSprite tile = seen_in(map, hgeRect_Make(0, 0, 8, 8)).last;
    int texel = (int)tile.sprite.ty * hgeTexture_GetWidth(tile.normal_map) + (int)tile.sprite.tx;
    assert_int_equal(hgeTexture_Lock(tile.sprite.texture, true)[texel], GREEN);
    assert_int_equal(hgeTexture_Lock(tile.normal_map, true)[texel], BLUE);
    hgeTileMap_Destroy(map);
}

static uint32_t first_pixel(hgeTileMap *map, const hgeMapLayer *layer)
{
    hgeGfx_SetOverlay(NULL, NULL);
    begin();
    hgeTileMap_RenderLayer(map, layer, hgeRect_Make(0, 0, 8, 8));
    hgeGfx_EndScene();
    return pixel_at(1, 1);
}

TEST(a_map_follows_its_files_and_survives_a_bad_save)
{
    hgeResource_EnableReload(true);
    start(8, 8);
    hgeTileMap *map = map_from(MAP("", LAYER("", "1,1,1,1")));
    const hgeMapLayer *layer = hgeTileMap_FindLayer(map, "l");
    const hgeMapTile *grass = hgeTileMap_FindTile(map, "grass");
    write_text("m.tmx", MAP("", "<group/>" LAYER("", "5,1,1,1")));
    WAIT_UNTIL(first_pixel(map, layer) == GREEN);
    write_tiles(BLUE);
    WAIT_UNTIL(first_pixel(map, layer) == BLUE);
    assert_true(hgeTexture_IsValid(grass->sprite.texture));
    write_text("m.tmx", MAP("", "<tileset firstgid='50' source='new.tsx'/>" LAYER("", "1,1,1,1")));
    WAIT_UNTIL(hgeResource_GetReloadError());
    assert_int_equal(first_pixel(map, layer), BLUE);
    for (int i = 0; i < 3; i++) { // each bad save is read once
        forget_logged();
        write_text("new.tsx", "<tileset");
        WAIT_UNTIL(logged_count());
        assert_int_equal(logged_count(), 1);
    }
    write_text("new.tsx", "<tileset/>");
    WAIT_UNTIL(first_pixel(map, layer) == RED);
    assert_null(hgeResource_GetReloadError());
    assert_int_equal(hgeTileMap_GetInfo(map)->revision, 3);
    assert_true(hgeTileMap_SetTile(map, layer, 0, 0, grass, 0) && first_pixel(map, layer) == BLUE);
    hgeTileMap_Destroy(map);
}

TEST(wrong_arguments_are_harmless)
{
    hgeTileMap *map = map_from(MAP("", LAYER("", "1,1,1,1"))), *other = hgeTileMap_Create("m.tmx");
    const hgeMapLayer *layer = hgeTileMap_GetLayer(map, 0);
    assert_false(hgeTileMap_SetTile(map, layer, 2, 0, NULL, 0));
    assert_false(hgeTileMap_SetTile(map, layer, 0, 0, hgeTileMap_FindTile(other, "grass"), 0));
    assert_null(hgeTileMap_GetTile(other, layer, 0, 0, NULL));
    assert_null(hgeTileMap_GetTileAt(map, layer, NAN, 1e30f));
    assert_true(!hgeTileMap_Create(NULL) && !hgeTileMap_FindLayer(NULL, "l") &&
                !hgeTileMap_FindObject(map, NULL));
    hgeTileMap_Render(NULL, hgeRect_Make(0, 0, 1, 1));
    assert_exactly(hgeTileMap_MoveBox(NULL, hgeRect_Make(0, 0, 1, 1), 3, 0, NULL).box.x1, 3);
    hgeTileMap_Destroy(map);
    hgeTileMap_Destroy(other);
}

TEST(a_damaged_map_loads_or_says_why_not)
{
    static const char *const sources[] = {
        MAP("infinite='1'",
            "<tileset firstgid='20' tilewidth='3' tileheight='5' margin='1'><image source='t.png'/>"
            "<tile id='1'><animation><frame tileid='0' "
            "duration='9'/></animation><objectgroup><object>"
            "<polygon points='0,0 1,2 3,1'/></object></objectgroup></tile></tileset>"
            "<group><layer><data encoding='csv'><chunk x='-1' y='2' width='2' "
            "height='1'>21,5</chunk></data></layer></group>"
            "<objectgroup><object gid='21' x='3' rotation='4'/></objectgroup>"),
        "{\"orientation\":\"isometric\",\"width\":2,\"height\":1,\"tilewidth\":4,\"tileheight\":4,"
        "\"tilesets\":[{\"firstgid\":1,\"tiles\":[{\"id\":3,\"image\":\"t.png\",\"x\":2,\"width\":"
        "5}]}],"
        "\"layers\":[{\"type\":\"tilelayer\",\"data\":[4,0]},{\"type\":\"imagelayer\",\"image\":"
        "\"t.png\",\"repeatx\":true},"
        "{\"type\":\"objectgroup\",\"objects\":[{\"polygon\":[{\"x\":1,\"y\":2}]}]}]}"};
    start(8, 8);
    hgeRandom random = hgeRandom_Make(9);
    for (int i = 0; i < 3000; i++) {
        const char *source = sources[i % 2];
        char text[1000];
        size_t size = (size_t)snprintf(text, sizeof text, "%s", source);
        if (i < 2)
            hgeTileMap_Destroy(map_from(source));
        else if (i % 4 < 2)
            size = mutate(&random, text, size);
        for (int n = 0; i > 1 && size && n < 20; n++) { // other numbers keep it well formed
            char *at = text + hgeRandom_NextInt(&random, 0, (int)size - 1);
            *at = (char)(*at >= '0' && *at <= '9' ? hgeRandom_NextInt(&random, '0', '9') : *at);
        }
        write_file("m.tmx", text, size);
        forget_logged();
        hgeTileMap *map = hgeTileMap_Create("m.tmx");
        assert_true(map || (i > 1 && logged_count()));
        hgeTileMap_Update(map, 1);
        begin();
        hgeTileMap_Render(map, hgeRect_Make(-50, -50, 50, 50));
        hgeGfx_EndScene();
        hgeTileMap_MoveBox(map, hgeRect_Make(-9, -9, -5, -5), 20, 20, NULL);
        hgeTileMap_Destroy(map);
    }
}

// clang-format off
RUN_TESTS(
    CASE(properties_of_every_type_read_the_same_from_both_forms_in_any_locale),
    CASE(an_object_inherits_from_its_template_and_its_tile),
    CASE(objects_have_their_outlines_in_the_world),
    CASE(mistakes_are_named_with_their_lines),
    CASE(nesting_has_a_limit),
    CASE(an_unknown_tile_costs_only_its_cell),
    CASE(no_neighbour_or_gap_shows_at_any_camera_position),
    CASE(only_what_is_in_view_is_visited),
    CASE(parallax_multiplies_through_groups_and_rests_at_its_origin),
    CASE(a_normal_map_is_laid_out_as_its_tiles_are),
    CASE(a_map_follows_its_files_and_survives_a_bad_save),
    CASE(wrong_arguments_are_harmless),
    CASE(a_damaged_map_loads_or_says_why_not))
